//! Telling a person that their counter was not taken. The game itself only moves on.

use bevy::prelude::{App, EventReader, IntoSystemConfigs, ResMut, Resource, Update};
use quayholm_game::Happened;
use quayholm_rules::{Answer, Fact, Seat, SeatSet};

use crate::screens::game::query::GameQuery;
use crate::screens::game::schedule::{GameUiSet, ScopedState};
use crate::widgets::Overlay;
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    app.init_table_state::<Counters>().add_systems(Update, follow.in_set(GameUiSet::Follow));
}

/// The people here who have countered an offer, with that offer's number and its maker.
#[derive(Resource, Default)]
struct Counters {
    by: SeatSet,
    offer: u32,
    to: Seat,
}

fn follow(
    mut happened: EventReader<Happened>,
    mut counters: ResMut<Counters>,
    mut overlay: ResMut<Overlay>,
    game: GameQuery,
) {
    let flow = &game.public().flow;
    for &Happened(fact) in happened.read().filter(|_| game.replay().is_none()) {
        match fact {
            Fact::Answered { seat, answer: Answer::Counter(_) } if game.people().contains(seat) => {
                *counters =
                    Counters { by: counters.by.iter().chain([seat]).collect(), offer: flow.offers, to: flow.active };
            }
            Fact::Traded { partner, .. } => counters.by = counters.by.without(partner),
            _ => {}
        }
    }
    if !counters.by.is_empty() && flow.offer.is_none_or(|offer| offer.id != counters.offer) {
        let (name, players) = (game.name(counters.to), game.who_all(counters.by));
        overlay.announce(tr!("offer-counter-turned-down", name = name, players = players));
        counters.by = SeatSet::EMPTY;
    }
}
