//! The one sentence that says what to do, or whom the game is waiting for.

use bevy::prelude::{App, IntoSystemConfigs, Query, Res, ResMut, Update};
use quayholm_game::entities::{Asked, Dice, EventDie};
use quayholm_rules::narration::{capitalised, harbour};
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
    let order = placing.plan.as_ref().map_or_else(|| asked(view, prompt), |plan| planned(view, plan));
    if game.is_you(view.seat) { capitalised(&order) } else { format!("{}, {order}", game.name(view.seat)) }
}

fn asked(view: View, prompt: Prompt) -> String {
    match prompt {
        Prompt::RollForFirst => "roll to see who goes first",
        Prompt::PlaceTown if view.public.players[view.seat].towns.is_empty() => "place your first settlement",
        Prompt::PlaceTown => "place your second settlement",
        Prompt::PlaceCity => "place your city",
        Prompt::PlaceLink => return format!("place a {}", link(view)),
        Prompt::FreeLink { left: 1 } => return format!("place your second free {}", link(view)),
        Prompt::FreeLink { .. } => return format!("place your first free {}", link(view)),
        Prompt::PlacePort => {
            return format!("place the {}", harbour(view.public.next_port(view.board).and_then(|port| port.resource)));
        }
        Prompt::PickGold { .. } => "pick what your gold buys",
        Prompt::RollVolcano => "the volcano erupts: roll for the lava",
        Prompt::SwapChit => "choose a number to move to the new tile",
        Prompt::SpecialBuild => "between turns: build, if you like",
        Prompt::Roll => "your turn: roll the dice",
        Prompt::Discard { count } => return format!("discard {count} of your {} cards", view.hand.cards.total()),
        Prompt::MoveRobber => thieves(view),
        Prompt::Rob => "choose whom to rob",
        Prompt::Answer { .. } if lacks_the_cards(view) => "you lack the cards for this offer",
        Prompt::Answer { .. } => "answer the offer",
        Prompt::Task(task) => knights_prompt::order(task),
        _ if view.check(GameAction::ClaimVictory).is_ok() => "claim your victory",
        _ if must_end_trading(view) => "trade with the others, then build",
        _ if must_shed_progress(view) => "play or discard a progress card",
        _ if view.public.is_paired_turn() => "paired turn: use the bank, build or end it",
        _ if view.check_banking().is_err() => "build, or end your turn",
        _ => "trade, build or end your turn",
    }
    .to_owned()
}

fn link(view: View) -> &'static str {
    if view.board.has_ships() { "road or ship" } else { "road" }
}

fn thieves(view: View) -> &'static str {
    if view.board.has_pirate() { "move the robber or the pirate" } else { "move the robber" }
}

fn planned(view: View, plan: &Plan) -> String {
    let given = |action: &GameAction| {
        let lot = |(give, _)| Cards::of_good(give, view.public.players[view.seat].rate_of(give));
        action.traded_with_bank().map_or(Cards::NONE, lot)
    };
    let traded: Cards = plan.first.iter().map(given).sum();
    match plan.tool {
        Tool::Sail(_) => "choose where the ship sails to".into(),
        Tool::Link => asked(view, Prompt::FreeLink { left: 2 }),
        Tool::Build(Item::Devcard) if traded.is_empty() => "buy a development card?".into(),
        Tool::Build(Item::Devcard) => format!("trade {traded} and buy a card?"),
        Tool::March(_) => "choose where the knight goes".into(),
        Tool::Chase(_) => "choose a tile to chase it to".into(),
        Tool::Card(card) => format!("{card}: {}", knights_prompt::target(card)),
        Tool::SwapWith(tile) => format!("swap {} with which?", view.public.face(tile)),
        Tool::Build(item @ (Item::Activation | Item::Promotion)) => {
            let deed = if item == Item::Activation { "activate" } else { "promote" };
            if traded.is_empty() { format!("{deed} this knight?") } else { format!("trade {traded} and {deed}?") }
        }
        Tool::Build(Item::Knight) if !traded.is_empty() => format!("trade {traded} and recruit a knight"),
        Tool::Build(item) if !traded.is_empty() => format!("trade {traded} and build a {item}"),
        Tool::Build(item) => format!("choose a place for your {item}"),
        _ => thieves(view).into(),
    }
}

fn waiting(game: &GameQuery) -> String {
    let flow = &game.public().flow;
    let (name, asked) = (game.name(game.active()), game.names(game.seats_where(|player| player.asked.is_some())));
    let away = game.seats_where(|player| player.asked.is_some() && player.is_away());
    match flow.step {
        _ if flow.phase == Phase::Ended => "The game is over".into(),
        _ if !away.is_empty() => format!("Waiting for {} to reconnect", game.names(away)),
        Step::Discards => format!("Waiting for {asked} to discard"),
        Step::PickGold => format!("Waiting for {asked} to spend gold"),
        Step::Task => match game.players().find_map(|player| player.asked) {
            Some(&Asked(Prompt::Task(task))) => format!("Waiting for {asked} to {}", knights_prompt::awaited(task)),
            _ => format!("Waiting for {asked}"),
        },
        _ if flow.phase == Phase::SpecialBuild => format!("{name} may build between turns"),
        _ if flow.offer.is_some() => format!("Waiting for {asked}"),
        Step::MoveRobber | Step::Rob => format!("{name} is choosing whom to rob"),
        _ if game.public().is_paired_turn() => format!("{name} has a paired turn"),
        _ if flow.phase == Phase::DetermineFirstPlayer => format!("{name} is rolling"),
        _ if flow.phase.is_opening() => format!("{name} is choosing a place"),
        _ => format!("{name} is playing"),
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
