//! A template for bot authors: `cargo run --example custom_bot`.
//!
//! A behaviour is a scorer, which says how much the bot wants it, and an action, which sends the move.
//! This one founds settlements on the corner with the most pips, and leaves all else to the smart bot.

use bevy::prelude::*;
use big_brain::prelude::*;
use quayholm_ai::Level;
use quayholm_game::entities::Table;
use quayholm_game::{ActionRequest, Mind, Sitter, StartGame, Think, headless_app, stock_thinker};
use quayholm_rules::{BadSetup, GameAction, Map, Options, View, pips};

const TURN_LIMIT: u32 = 1000;

#[derive(Component, Clone, Debug, ScorerBuilder)]
struct SeesRichCorner;

#[derive(Component, Clone, Debug, ActionBuilder)]
struct SettleRichCorner;

/// The decision itself: a plain function of what the seat may see.
fn richest_corner(view: View) -> Option<(GameAction, u8)> {
    let rated = view.legal_actions().into_iter().filter_map(|action| {
        let GameAction::BuildTown(corner) = action else { return None };
        let chits = view.board.tiles_at(corner).iter().filter_map(|&tile| view.board.chit(tile));
        Some((action, chits.map(pips).sum()))
    });
    rated.max_by_key(|&(_, pips)| pips)
}

fn score(mut scorers: Query<(&Actor, &mut Score), With<SeesRichCorner>>, minds: Query<&Mind>) {
    for (&Actor(bot), mut score) in &mut scorers {
        // `to_move` is `None` unless the game is waiting for this bot.
        let wanted = minds.get(bot).ok().and_then(Mind::to_move).and_then(richest_corner).is_some();
        score.set(if wanted { 1.0 } else { 0.0 });
    }
}

fn act(
    mut actions: Query<(&Actor, &mut ActionState), With<SettleRichCorner>>,
    mut minds: Query<&mut Mind>,
    mut requests: EventWriter<ActionRequest>,
) {
    for (&Actor(bot), mut state) in &mut actions {
        let Ok(mut mind) = minds.get_mut(bot) else { continue };
        match (state.clone(), mind.to_move().and_then(richest_corner)) {
            (ActionState::Requested, Some((action, pips))) => {
                println!("Prospector settles on {pips} pips.");
                requests.send(mind.request(action));
                *state = ActionState::Success;
            }
            // Always answer `Cancelled`, or the thinker waits for ever.
            (ActionState::Requested | ActionState::Cancelled, _) => *state = ActionState::Failure,
            _ => {}
        }
    }
}

fn main() -> Result<(), BadSetup> {
    let mut app = headless_app();
    app.add_systems(Think, (score.in_set(BigBrainSet::Scorers), act.in_set(BigBrainSet::Actions)));

    // The highest score wins and a tie goes to the earlier behaviour, so ours comes before the stock ones.
    let thinker = stock_thinker(Thinker::build().when(SeesRichCorner, SettleRichCorner));
    let names = ["Prospector", "Blue", "White"];
    let mut sitters = names.map(|name| Sitter::bot(name, Level::Smart)).to_vec();
    sitters[0] = sitters[0].clone().thinking(thinker);
    app.world_mut().send_event(StartGame::seeded(Map::classic(), Options::default(), sitters, 7)?);

    let mut tables = app.world_mut().query::<&Table>();
    let public = loop {
        app.update();
        let public = &tables.single(app.world()).public;
        if public.winner().is_some() || public.flow.turn >= TURN_LIMIT {
            break public;
        }
    };
    for (seat, name) in public.seats().iter().zip(names) {
        println!("{name}: {} points", public.score(seat).total());
    }
    Ok(())
}
