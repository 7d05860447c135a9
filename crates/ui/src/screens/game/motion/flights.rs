//! Cards that fly between the players, the bank and the land.

use bevy::prelude::{App, EventReader, IntoSystemConfigs, Query, Res, Update, any_with_component, on_event};
use egui::Pos2;
use egui::emath::easing;
use quayholm_game::Happened;
use quayholm_game::entities::{Chit, Dice, Tile};
use quayholm_rules::{Cards, Fact, Good, KnightsFact, Seat};

use super::clock::{Animator, add_animation};
use crate::board::animation::{Animation, DICE, Kind};
use crate::screens::game::board::BoardView;
use crate::screens::game::layout::Layout;
use crate::screens::game::query::GameQuery;
use crate::screens::game::schedule::Layer;
use crate::widgets::Canvas;

/// The seconds that one card is in the air, and between two cards.
const FLIGHT: f32 = 0.4;
const STAGGER: f32 = 0.06;
const MOST_IN_FLIGHT: usize = 8;

pub(super) fn plugin(app: &mut App) {
    add_animation::<Flight, _>(app, launch.run_if(on_event::<Happened>));
    app.add_systems(Update, draw.in_set(Layer::Flights).run_if(any_with_component::<Animation<Flight>>));
}

/// Some cards on their way, one after another. One with no good is face down.
struct Flight {
    cards: Vec<Option<Good>>,
    from: End,
    to: End,
}

#[derive(Clone, Copy, PartialEq)]
enum End {
    Player(Seat),
    Bank,
    /// The tiles that have paid this seat.
    Land(Seat),
}

impl Kind for Flight {
    const SECONDS: f32 = DICE + FLIGHT + STAGGER * MOST_IN_FLIGHT as f32;
    const OWNS_ENTITY: bool = true;
}

fn flights_of(fact: Fact) -> Vec<Flight> {
    use End::*;
    let open = |cards: Cards, from, to| Flight {
        cards: cards.goods_singly().take(MOST_IN_FLIGHT).map(Some).collect(),
        from,
        to,
    };
    let hidden = |from, to| Flight { cards: vec![None], from, to };
    match fact {
        Fact::Discarded { seat, cards } => vec![open(cards, Player(seat), Bank)],
        Fact::PickedGold { seat, cards } => vec![open(cards, Bank, Player(seat))],
        Fact::Produced { seat, cards } => vec![open(cards, Land(seat), Player(seat))],
        Fact::Levied { seat, from, cards } => vec![open(cards, Player(from), Player(seat))],
        Fact::Traded { seat, partner, terms } => {
            vec![open(terms.give, Player(seat), Player(partner)), open(terms.want, Player(partner), Player(seat))]
        }
        Fact::TradedWithBank { seat, terms } => {
            vec![open(terms.give, Player(seat), Bank), open(terms.want, Bank, Player(seat))]
        }
        Fact::BoughtDevcard { seat, .. } | Fact::FoundDevcard { seat, .. } => vec![hidden(Bank, Player(seat))],
        Fact::Robbed { thief, victim, .. } => vec![hidden(Player(victim), Player(thief))],
        Fact::Knights(KnightsFact::TookRelief { seat, cards } | KnightsFact::Gathered { seat, cards }) => {
            vec![open(cards, Bank, Player(seat))]
        }
        Fact::Knights(KnightsFact::DrewProgress { seat, .. }) => vec![hidden(Bank, Player(seat))],
        Fact::Knights(KnightsFact::DiscardedProgress { seat, .. }) => vec![hidden(Player(seat), Bank)],
        Fact::Knights(KnightsFact::TookProgress { seat, from, .. }) => vec![hidden(Player(from), Player(seat))],
        Fact::Knights(KnightsFact::Handed { from, to, count, .. }) => {
            vec![Flight { cards: vec![None; count.into()], from: Player(from), to: Player(to) }]
        }
        _ => Vec::new(),
    }
}

fn launch(mut animator: Animator, mut happened: EventReader<Happened>) {
    happened.read().flat_map(|happened| flights_of(happened.0)).for_each(|flight| animator.spawn(flight));
}

fn draw(
    mut canvas: Canvas,
    game: GameQuery,
    (layout, view): (Res<Layout>, Res<BoardView>),
    flights: Query<&Animation<Flight>>,
    (tiles, dice): (Query<(&Tile, Option<&Chit>)>, Query<&Dice>),
) {
    let painter = &mut canvas.painter("flights");
    let bank = layout.bank.unwrap_or(layout.board).center();
    let rolled = dice.iter().next().map(|dice| dice[0] + dice[1]).filter(|_| game.public().flow.turn > 0);
    let place = |end, card| match (end, &layout.dock) {
        (End::Bank, _) => bank,
        (End::Player(seat), Some(dock)) if game.viewer() == Some(seat) => dock.hand.center(),
        (End::Player(seat), _) => layout.chips.get(seat.index()).map_or(Pos2::ZERO, |chip| chip.center()),
        (End::Land(seat), _) => {
            let pays = |(tile, chit): &(&Tile, Option<&Chit>)| {
                tile.terrain.resource().is_some_and(|own| [Some(own.good()), own.commodity()].contains(&card))
                    && rolled.is_none_or(|rolled| *chit == Some(&Chit(rolled)))
                    && game.public().yield_of(game.board(), tile.id, seat) > 0
            };
            tiles.iter().find(pays).map_or(bank, |(tile, _)| view.transform.place(&tile.at))
        }
    };
    for Animation { kind: Flight { cards, from, to }, age } in &flights {
        let delay = if matches!(from, End::Land(_)) && rolled.is_some() { DICE } else { 0.0 };
        for (index, &card) in cards.iter().enumerate() {
            let flown = (age - delay - index as f32 * STAGGER) / FLIGHT;
            if (0.0..1.0).contains(&flown) {
                painter.loose_card(place(*from, card).lerp(place(*to, card), easing::quadratic_out(flown)), card);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use quayholm_rules::{Map, samples};

    #[test]
    fn only_facts_that_hand_nothing_over_send_no_card_flying() {
        assert_eq!(
            samples::facts_where(&Map::classic().preview(), |fact| super::flights_of(fact).is_empty()),
            "PhaseChanged Rolled RolledSame FirstPlayerDetermined TurnStarted SpecialBuildStarted PlacedPort \
             PortDiscarded BuiltShip MovedShip BuiltRoad BuiltTown BuiltCity Withheld EarnedGold Erupted DiscoverHex \
             DiscoverChit SwappedChit RobberMoved PirateMoved PlayedDevcard Offered Answered OfferWithdrawn \
             LongestRouteChanged LargestArmyChanged IslandBonusChanged TradeRoutesChanged GameEnded Knights \
             PairedTurnStarted RegionBonusChanged TookGift"
        );
        // An onlooker is told of a stolen commodity as of any other theft.
        assert_eq!(
            samples::knights_facts_where(&Map::classic().preview(), |fact| super::flights_of(fact.seen_by(None))
                .is_empty()),
            "EventRolled Attacked EarnedDefenderPoint Pillaged RobberWoke PlayedProgress BuiltWall Improved \
             PlacedMetropolis Recruited Activated Promoted MovedKnight Displaced Retreated LostKnight Chased RemovedLink \
             ForcedSwap SawHand SawProgress"
        );
    }
}
