//! The one sentence that says what to do, or whom the game is waiting for.

use bevy::prelude::{App, IntoSystemConfigs, Query, Res, ResMut, Update};
use quayholm_game::entities::{Asked, Dice, EventDie};
use quayholm_rules::{Cards, DevCard, GameAction, Illegal, Item, Phase, Prompt, Step, View};

use super::dice::draw_dice;
use super::knights_prompt;
use super::repeat::draw_repeat;
use super::sets::DockSet;
use crate::board::animation::{Animation, Tumble};
use crate::screens::game::board::describe_spot;
use crate::screens::game::layout::Layout;
use crate::screens::game::outbox::Outbox;
use crate::screens::game::placement::{Placing, Plan, Tool};
use crate::screens::game::query::GameQuery;
use crate::screens::game::sheets::lacks_the_cards;
use crate::theme::{INK, SOFT_INK, TIGHT};
use crate::widgets::{Canvas, Cut, Text, square};
use crate::words::{Term, harbour, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(DockSet::Prompt));
}

fn draw(
    mut canvas: Canvas,
    mut outbox: ResMut<Outbox>,
    (game, placing, layout): (GameQuery, Placing, Res<Layout>),
    dice: Query<(&Dice, Option<&EventDie>, Option<&Animation<Tumble>>)>,
) {
    let (painter, mut line) = (&mut canvas.painter("prompt"), layout.dock().prompt);
    for (dice, event, tumble) in &dice {
        draw_dice(painter, &mut line, **dice, event.map(|face| **face), tumble.map_or(1.0, Animation::progress));
    }
    if placing.tool().is_none() {
        draw_repeat(painter, &mut line, &game, &mut outbox);
    }
    let active = game.player(game.active());
    if game.prompt().is_none() && active.controller.level().is_some() && game.finished().is_none() {
        painter.badged_portrait(
            square(line.cut_left(42.0, TIGHT).center(), 40.0),
            active.seat(),
            active.name,
            *active.controller,
        );
    }
    let ink = if game.prompt().is_some() { INK } else { SOFT_INK };
    painter.text(line.with_min_x(line.left() + 4.0), Text::body(&prompt_words(&game, &placing)).heavy().colour(ink));
}

pub fn prompt_words(game: &GameQuery, placing: &Placing) -> String {
    let Some((view, prompt)) = game.view().zip(game.prompt()) else { return waiting(game) };
    if let Some(described) = placing.spot.and_then(|spot| describe_spot(game, spot)) {
        return described;
    }
    let player = game.who(view.seat);
    match &placing.plan {
        Some(plan) => planned(player, view, plan),
        None => asked(player, view, prompt),
    }
}

fn asked(player: Term, view: View, prompt: Prompt) -> String {
    let ships = view.board.has_ships();
    match prompt {
        Prompt::RollForFirst => tr!("prompt-roll-for-first", player = player),
        Prompt::PlaceTown if view.public.players[view.seat].towns.is_empty() => {
            tr!("prompt-first-town", player = player)
        }
        Prompt::PlaceTown => tr!("prompt-second-town", player = player),
        Prompt::PlaceCity => tr!("prompt-place-city", player = player),
        Prompt::PlaceLink if ships => tr!("prompt-place-road-or-ship", player = player),
        Prompt::PlaceLink => tr!("prompt-place-road", player = player),
        Prompt::FreeLink { left: 1 } if ships => tr!("prompt-second-free-road-or-ship", player = player),
        Prompt::FreeLink { left: 1 } => tr!("prompt-second-free-road", player = player),
        Prompt::FreeLink { .. } if ships => tr!("prompt-first-free-road-or-ship", player = player),
        Prompt::FreeLink { .. } => tr!("prompt-first-free-road", player = player),
        Prompt::PlacePort => {
            let resource = view.public.next_port(view.board).and_then(|port| port.resource);
            tr!("prompt-place-harbour", player = player, harbour = harbour(resource))
        }
        Prompt::PickGold { .. } => tr!("prompt-pick-gold", player = player),
        Prompt::RollVolcano => tr!("prompt-roll-volcano", player = player),
        Prompt::SwapChit => tr!("prompt-move-number", player = player),
        Prompt::SpecialBuild => tr!("prompt-build-between-turns", player = player),
        Prompt::Roll => tr!("prompt-roll", player = player),
        Prompt::Discard { count } => {
            tr!("prompt-discard", player = player, count = count, total = view.hand.cards.total())
        }
        Prompt::MoveRobber if view.board.has_pirate() => tr!("prompt-move-robber-or-pirate", player = player),
        Prompt::MoveRobber => tr!("prompt-move-robber", player = player),
        Prompt::Rob => tr!("prompt-rob", player = player),
        Prompt::Answer { .. } if lacks_the_cards(view) => tr!("prompt-cannot-accept-offer", player = player),
        Prompt::Answer { .. } => tr!("prompt-answer-offer", player = player),
        Prompt::Task(task) => knights_prompt::order(player, task),
        _ if view.check(GameAction::ClaimVictory).is_ok() => tr!("prompt-claim-victory", player = player),
        _ if must_end_trading(view) => tr!("prompt-trade-then-build", player = player),
        _ if must_shed_progress(view) => tr!("prompt-shed-progress", player = player),
        _ if view.public.is_paired_turn() => tr!("prompt-paired-turn", player = player),
        _ if view.check_banking().is_err() => tr!("prompt-build-or-end", player = player),
        _ => tr!("prompt-trade-build-or-end", player = player),
    }
}

fn planned(player: Term, view: View, plan: &Plan) -> String {
    let given = |action: &GameAction| {
        let lot = |(give, _)| Cards::of_good(give, view.public.players[view.seat].rate_of(give));
        action.traded_with_bank().map_or(Cards::NONE, lot)
    };
    let traded: Cards = plan.first.iter().map(given).sum();
    match plan.tool {
        Tool::Sail(_) => tr!("prompt-sail", player = player),
        Tool::Link => asked(player, view, Prompt::FreeLink { left: 2 }),
        Tool::March(_) => tr!("prompt-march", player = player),
        Tool::Chase(_) => tr!("prompt-chase", player = player),
        Tool::Card(card) => knights_prompt::target(player, card),
        Tool::SwapWith(tile) => tr!("prompt-swap-with", player = player, face = view.public.face(tile)),
        Tool::Build(Item::Devcard) if traded.is_empty() => tr!("prompt-buy-card", player = player),
        Tool::Build(Item::Devcard) => tr!("prompt-trade-and-buy-card", player = player, cards = traded),
        Tool::Build(Item::Activation) if traded.is_empty() => tr!("prompt-activate", player = player),
        Tool::Build(Item::Activation) => tr!("prompt-trade-and-activate", player = player, cards = traded),
        Tool::Build(Item::Promotion) if traded.is_empty() => tr!("prompt-promote", player = player),
        Tool::Build(Item::Promotion) => tr!("prompt-trade-and-promote", player = player, cards = traded),
        Tool::Build(item) if traded.is_empty() => tr!("prompt-place-item", player = player, item = item),
        Tool::Build(Item::Knight) => tr!("prompt-trade-and-recruit", player = player, cards = traded),
        Tool::Build(item) => tr!("prompt-trade-and-build", player = player, cards = traded, item = item),
        _ => asked(player, view, Prompt::MoveRobber),
    }
}

fn waiting(game: &GameQuery) -> String {
    let flow = &game.public().flow;
    let active = Term::named(game.name(game.active()));
    let asked = game.who_all(game.seats_where(|player| player.asked.is_some()));
    let away = game.seats_where(|player| player.asked.is_some() && player.is_away());
    match flow.step {
        _ if flow.phase == Phase::Ended => tr!("prompt-game-over").into(),
        _ if !away.is_empty() => tr!("prompt-waiting-to-reconnect", players = game.who_all(away)),
        Step::Discards => tr!("prompt-waiting-to-discard", players = asked),
        Step::PickGold => tr!("prompt-waiting-to-spend-gold", players = asked),
        Step::Task => match game.players().find_map(|player| player.asked) {
            Some(&Asked(Prompt::Task(task))) => knights_prompt::awaited(asked, task),
            _ => tr!("prompt-waiting", players = asked),
        },
        _ if flow.phase == Phase::SpecialBuild => tr!("prompt-may-build", player = active),
        _ if flow.offer.is_some() => tr!("prompt-waiting", players = asked),
        Step::MoveRobber | Step::Rob => tr!("prompt-is-robbing", player = active),
        _ if game.public().is_paired_turn() => tr!("prompt-has-paired-turn", player = active),
        _ if flow.phase == Phase::DetermineFirstPlayer => tr!("prompt-is-rolling", player = active),
        _ if flow.phase.is_opening() => tr!("prompt-is-placing", player = active),
        _ => tr!("prompt-is-playing", player = active),
    }
}

/// Says whether the rules hold anything back until trading is ended.
pub fn must_end_trading(view: View) -> bool {
    [view.check(GameAction::EndTurn), view.check_banking(), view.check_card(DevCard::Soldier)]
        .contains(&Err(Illegal::StillTrading))
}

/// Says whether the turn cannot end for holding too many progress cards.
pub fn must_shed_progress(view: View) -> bool {
    view.check(GameAction::EndTurn) == Err(Illegal::TooManyProgressCards)
}
