//! The reasons for buying a development card, and for playing a Knight or a Levy.

use quayholm_rules::{Cards, DevCard, Item, Resource, View};

use super::Motive;
use super::hands::{purchase_made_possible, shelters};
use super::robbing::blocked_hex;
use crate::coach::goal::Goal;
use crate::memory::unseen_devcards;

/// The fewest knights that earn the award.
const ARMY_SIZE: u8 = 3;

pub(super) fn purchase(view: View) -> Motive {
    let (unseen, held, cards) = (unseen_devcards(view), view.hand.devcards.held(), view.hand.cards);
    let points = view.public.score(view.seat).total() + held[DevCard::VictoryPoint];

    let may_draw_knight = unseen[DevCard::Soldier] > 0;
    let building = Goal::nearest(Goal::all(view).into_iter().filter(|goal| goal.scores()), cards);
    if points + 1 >= view.public.options.target && unseen[DevCard::VictoryPoint] > 0 {
        Motive::LandmarkWins { landmarks: unseen[DevCard::VictoryPoint], unseen: unseen.total() }
    } else if may_draw_knight && knights_to_go(view) == Some(held[DevCard::Soldier] + 1) {
        Motive::KnightForArmy
    } else if let Some(hex) = blocked_hex(view).filter(|_| may_draw_knight && held[DevCard::Soldier] == 0) {
        Motive::KnightWouldFree { hex }
    } else if let Some(shelter) = shelters(view, cards.total().saturating_sub(Item::Devcard.cost().total())) {
        shelter
    } else if let Some(goal) =
        building.filter(|goal| goal.lacking(cards).total() > 1 && !goal.is_funded_by(view, cards))
    {
        Motive::FarFrom { cards: goal.lacking(cards).total(), aim: goal.aim() }
    } else {
        Motive::Unseen { knights: unseen[DevCard::Soldier], landmarks: unseen[DevCard::VictoryPoint] }
    }
}

pub(super) fn knight(view: View) -> Motive {
    let own = view.public.players[view.seat].soldiers();
    match (knights_to_go(view), blocked_hex(view)) {
        (Some(1), Some(hex)) => Motive::TakesArmyAndFrees { hex },
        (Some(1), None) => Motive::TakesArmy,
        (_, Some(hex)) => Motive::KnightFrees { hex },
        (Some(4..), None) => Motive::KnightRobs,
        (Some(to_go), None) => Motive::NearsArmy { knights: to_go - 1 },
        (None, None) => Motive::GuardsArmy { knights: own + 1 },
    }
}

pub(super) fn levy(view: View, good: Resource) -> Motive {
    // Whatever is neither in the bank nor in the seat's own hand is in a rival's.
    let haul = Cards::of(good, (view.board.bank() - view.public.bank - view.hand.cards).count(good));
    match purchase_made_possible(view, view.hand.cards + haul) {
        Some(purchase) => Motive::RivalsHold { cards: haul }.and(purchase),
        None => Motive::RivalsHold { cards: haul },
    }
}

/// Returns how many knights the seat must play to take the award, or `None` if it holds it.
fn knights_to_go(View { public, seat, .. }: View) -> Option<u8> {
    let needed = public.largest_army.map_or(ARMY_SIZE, |holder| public.players[holder].soldiers() + 1);
    (public.largest_army != Some(seat)).then(|| needed.saturating_sub(public.players[seat].soldiers()).max(1))
}
