//! The reasons for buying a development card, and for playing a Knight or a Levy.

use quayholm_rules::narration::counted;
use quayholm_rules::{Cards, DevCard, Item, Resource, View};

use super::hands::{purchase_made_possible, shelters};
use super::robbing::blocked_hex;
use crate::coach::goal::Goal;
use crate::memory::unseen_devcards;

/// The fewest knights that earn the award.
const ARMY_SIZE: u8 = 3;

pub(super) fn purchase(view: View) -> String {
    let (unseen, held, cards) = (unseen_devcards(view), view.hand.devcards.held(), view.hand.cards);
    let points = view.public.score(view.seat).total() + held[DevCard::VictoryPoint];

    let may_draw_knight = unseen[DevCard::Soldier] > 0;
    let building = Goal::nearest(Goal::all(view).into_iter().filter(|goal| goal.scores()), cards);
    if points + 1 >= view.public.options.target && unseen[DevCard::VictoryPoint] > 0 {
        format!(
            "a Landmark would win, and your chance of one is {} in {}",
            unseen[DevCard::VictoryPoint],
            unseen.total()
        )
    } else if may_draw_knight && knights_to_go(view) == Some(held[DevCard::Soldier] + 1) {
        "one more Knight would be enough for Largest Army".into()
    } else if let Some(hex) = blocked_hex(view).filter(|_| may_draw_knight && held[DevCard::Soldier] == 0) {
        format!("a Knight would drive the robber off your {hex}")
    } else if let Some(shelter) = shelters(view, cards.total().saturating_sub(Item::Devcard.cost().total())) {
        shelter
    } else if let Some(goal) =
        building.filter(|goal| goal.lacking(cards).total() > 1 && !goal.is_funded_by(view, cards))
    {
        format!("you are still {} short of {goal}, and can buy this now", counted(goal.lacking(cards).total(), "card"))
    } else {
        let [knights, points] =
            [DevCard::Soldier, DevCard::VictoryPoint].map(|card| counted(unseen[card], &card.to_string()));
        format!("the unseen cards include {knights} and {points}")
    }
}

pub(super) fn knight(view: View) -> String {
    let own = view.public.players[view.seat].soldiers();
    match (knights_to_go(view), blocked_hex(view)) {
        (Some(1), Some(hex)) => format!("it takes Largest Army, and can drive the robber off your {hex}"),
        (Some(1), None) => "it takes Largest Army, for 2 points".into(),
        (_, Some(hex)) => format!("it lets you drive the robber off your {hex}"),
        (Some(4..), None) => "it lets you turn the robber on a rival".into(),
        (Some(to_go), None) => {
            format!("it moves the robber, and leaves you {} short of Largest Army", counted(to_go - 1, "Knight"))
        }
        (None, None) => format!("it moves the robber, and guards your Largest Army with {} Knights", own + 1),
    }
}

pub(super) fn levy(view: View, good: Resource) -> String {
    // Whatever is neither in the bank nor in the seat's own hand is in a rival's.
    let haul = Cards::of(good, (view.board.bank() - view.public.bank - view.hand.cards).count(good));
    match purchase_made_possible(view, view.hand.cards + haul) {
        Some(purchase) => format!("your rivals hold {haul}, and {purchase}"),
        None => format!("your rivals hold {haul}"),
    }
}

/// Returns how many knights the seat must play to take the award, or `None` if it holds it.
fn knights_to_go(View { public, seat, .. }: View) -> Option<u8> {
    let needed = public.largest_army.map_or(ARMY_SIZE, |holder| public.players[holder].soldiers() + 1);
    (public.largest_army != Some(seat)).then(|| needed.saturating_sub(public.players[seat].soldiers()).max(1))
}
