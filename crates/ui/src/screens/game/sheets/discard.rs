//! Picking so many cards from a hand: half of it after a seven or a Spoilage, a Tribute, or a rival's for First Pick.

use bevy::prelude::{App, Condition, ResMut, Resource, Trigger, in_state};
use egui::vec2;
use quayholm_ai::coach::suggest_discard;
use quayholm_game::TurnPhase;
use quayholm_rules::{Cards, GameAction, KnightsMove, Phase, Prompt, Task, View};

use super::frame::{BUTTONS, SheetCanvas};
use crate::control::Control;
use crate::screens::game::outbox::Outbox;
use crate::screens::game::placement::Suggested;
use crate::screens::game::query::GameQuery;
use crate::screens::game::schedule::{ScopedState, viewer_is_asked};
use crate::screens::game::sheet_slot::{Sheet, add_sheet};
use crate::theme::{GAP, SOFT_INK, TIGHT};
use crate::widgets::{Button, Cut, Picked, RESOURCES, Stack, Text, Tray};

pub(super) fn plugin(app: &mut App) {
    app.init_choice::<Chosen>().add_observer(follow_suggestion);
    // Progress cards ask for cards too, after the roll.
    let is_rolled = in_state(TurnPhase::RollDice).or(in_state(TurnPhase::Trading)).or(in_state(TurnPhase::Building));
    add_sheet(app, Sheet::Discard, is_rolled.and(viewer_is_asked(asks_for_cards)), draw);
}

pub fn asks_for_cards(prompt: Prompt) -> bool {
    matches!(prompt, Prompt::Discard { .. } | Prompt::Task(Task::PayTribute | Task::FirstPick(_)))
}

/// The cards that have been picked.
#[derive(Resource, Default)]
struct Chosen(Cards);

fn follow_suggestion(suggested: Trigger<Suggested>, mut chosen: ResMut<Chosen>) {
    use KnightsMove::{GiveCards, TakeCards};
    if let GameAction::LooseCards(cards) | GameAction::Knights(GiveCards(cards) | TakeCards(cards)) = suggested.action {
        chosen.0 = cards;
    }
}

/// What is asked for, and why.
struct Demand {
    verb: &'static str,
    cause: String,
    pile: Cards,
    count: u32,
    action: fn(Cards) -> GameAction,
}

impl Demand {
    fn of(game: &GameQuery, view: View) -> Option<Self> {
        let (pile, active) = (view.hand.cards, game.name(game.active()));
        let listed = |made| {
            if let KnightsMove::GiveCards(cards) | KnightsMove::TakeCards(cards) = made {
                Some(cards.total())
            } else {
                None
            }
        };
        let count = || game.knights_moves(|_| true).into_iter().find_map(listed);
        Some(match game.prompt()? {
            Prompt::Discard { count } => {
                let is_seven = view.public.flow.phase == Phase::RollDice;
                let cause = if is_seven { "A 7 was rolled.".into() } else { format!("{active} played Spoilage.") };
                Self { verb: "Discard", cause, pile, count: count.into(), action: GameAction::LooseCards }
            }
            Prompt::Task(Task::FirstPick(owner)) => Self {
                verb: "Take",
                cause: format!("This is {}'s hand.", game.name(owner)),
                pile: view.hand.shown_cards,
                count: count()?,
                action: |cards| KnightsMove::TakeCards(cards).into(),
            },
            _ => Self {
                verb: "Give",
                cause: format!("{active} played Tribute."),
                pile,
                count: count()?,
                action: |cards| KnightsMove::GiveCards(cards).into(),
            },
        })
    }
}

fn draw(mut canvas: SheetCanvas, mut chosen: ResMut<Chosen>, mut outbox: ResMut<Outbox>, game: GameQuery) {
    let Some(view) = game.view() else { return };
    let Some(Demand { verb, cause, pile, count, action }) = Demand::of(&game, view) else { return };
    let (ref mut painter, mut rect) = canvas.painter((Sheet::Discard, verb, count));
    let tray = &mut chosen.0;
    let wanted = count - tray.total();
    let mut buttons = rect.cut_bottom(BUTTONS, GAP);

    painter.text(
        rect.cut_top(34.0, 0.0).shrink2(vec2(TIGHT, 0.0)),
        Text::heading(&format!("{verb} {count} of {}", pile.total())),
    );
    let status = if wanted == 0 { format!("{cause} That is enough.") } else { format!("{cause} Pick {wanted} more.") };
    let lines = if view.public.has_knights() { 40.0 } else { 24.0 };
    painter.text(rect.cut_top(lines, TIGHT).shrink2(vec2(TIGHT, 0.0)), Text::body(&status).colour(SOFT_INK));
    let kept = |good| {
        let left = (pile - *tray).count_of(good);
        let why_not = if left == 0 {
            Some(if pile == view.hand.cards {
                format!("You have no {good} left.")
            } else {
                format!("There is no {good} left.")
            })
        } else {
            (wanted == 0).then(|| "That is enough.".into())
        };
        Stack { count: Some(left), why_not, ..Stack::default() }
    };
    let picked = if view.public.has_knights() {
        let tray = Tray { name: verb, cards: *tray, when_empty: "Tap a good" };
        painter.picker(rect.cut_top(rect.height().min(150.0), 0.0), tray, Control::give, verb, kept)
    } else {
        let taken_back = painter.tray(rect.cut_top(52.0, TIGHT), *tray, "Cards to give up").map(Picked::Tray);
        painter.text(rect.cut_top(24.0, 0.0).shrink2(vec2(TIGHT, 0.0)), Text::body("You keep").heavy());
        let row = rect.cut_top(rect.height().min(84.0), 0.0);
        painter.stacks(row, RESOURCES, Control::give, verb, kept).map(Picked::Stack).or(taken_back)
    };
    match picked {
        Some(Picked::Stack(good)) => *tray += good.into(),
        Some(Picked::Tray(good)) => *tray -= good.into(),
        None => {}
    }

    let is_discard = matches!(game.prompt(), Some(Prompt::Discard { .. }));
    if is_discard
        && Button::new(Control::Suggest, "Suggest").show(painter, buttons.cut_left(buttons.width() * 0.42, TIGHT))
    {
        // A full tray is replaced, since there would be nothing to add to it.
        let chosen = if wanted == 0 { Cards::NONE } else { *tray };
        *tray = suggest_discard(view, game.log(), chosen).unwrap_or(*tray);
    }
    let (control, action) = (if is_discard { Control::Discard } else { Control::Answer }, action(*tray));
    let verdict = match view.check(action) {
        Err(_) if !is_discard => Err(format!("Pick {wanted} more.")),
        verdict => verdict.map_err(|why| why.to_string()),
    };
    if Button::new(control, verb).primary().guarded().unless(verdict).show(painter, buttons) {
        outbox.play(&game, [action]);
    }
}
