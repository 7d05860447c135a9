//! Picking so many cards from a hand: half of it after a seven or a Spoilage, a Tribute, or a rival's for First Pick.

use bevy::prelude::{App, Condition, ResMut, Resource, Trigger, in_state};
use egui::vec2;
use quayholm_ai::coach::suggest_discard;
use quayholm_game::TurnPhase;
use quayholm_rules::{Cards, GameAction, Good, KnightsMove, Phase, Progress, Prompt, Task, View};

use super::frame::{BUTTONS, SheetCanvas};
use crate::control::Control;
use crate::screens::game::outbox::Outbox;
use crate::screens::game::placement::Suggested;
use crate::screens::game::query::GameQuery;
use crate::screens::game::schedule::{ScopedState, viewer_is_asked};
use crate::screens::game::sheet_slot::{Sheet, add_sheet};
use crate::theme::{GAP, SOFT_INK, TIGHT};
use crate::widgets::{Button, Cut, Picked, RESOURCES, Stack, Text, Tray};
use crate::words::{InWords, tr};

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

/// What is done with the cards.
#[derive(Clone, Copy, Hash)]
enum Deed {
    Discard,
    Take,
    Give,
}

impl Deed {
    fn verb(self) -> &'static str {
        match self {
            Self::Discard => tr!("sheet-discard"),
            Self::Take => tr!("sheet-take"),
            Self::Give => tr!("sheet-give"),
        }
    }

    fn stack_name(self) -> fn(Good) -> String {
        match self {
            Self::Discard => |good| tr!("sheet-discard-good", good = good),
            Self::Take => |good| tr!("sheet-take-good", good = good),
            Self::Give => |good| tr!("sheet-give-good", good = good),
        }
    }

    fn title(self, count: u32, total: u32) -> String {
        match self {
            Self::Discard => tr!("sheet-discard-title", count = count, total = total),
            Self::Take => tr!("sheet-discard-title-take", count = count, total = total),
            Self::Give => tr!("sheet-discard-title-give", count = count, total = total),
        }
    }
}

/// What is asked for, and why.
struct Demand {
    deed: Deed,
    cause: String,
    pile: Cards,
    count: u32,
    action: fn(Cards) -> GameAction,
}

impl Demand {
    fn of(game: &GameQuery, view: View) -> Option<Self> {
        let (pile, active) = (view.hand.cards, game.name(game.active()));
        let played = |card: Progress| tr!("sheet-discard-card-played", name = active, card = card);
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
                let cause = if is_seven { tr!("sheet-discard-seven").into() } else { played(Progress::Spoilage) };
                Self { deed: Deed::Discard, cause, pile, count: count.into(), action: GameAction::LooseCards }
            }
            Prompt::Task(Task::FirstPick(owner)) => Self {
                deed: Deed::Take,
                cause: tr!("sheet-discard-whose-hand", name = game.name(owner)),
                pile: view.hand.shown_cards,
                count: count()?,
                action: |cards| KnightsMove::TakeCards(cards).into(),
            },
            _ => Self {
                deed: Deed::Give,
                cause: played(Progress::Tribute),
                pile,
                count: count()?,
                action: |cards| KnightsMove::GiveCards(cards).into(),
            },
        })
    }
}

fn draw(mut canvas: SheetCanvas, mut chosen: ResMut<Chosen>, mut outbox: ResMut<Outbox>, game: GameQuery) {
    let Some(view) = game.view() else { return };
    let Some(Demand { deed, cause, pile, count, action }) = Demand::of(&game, view) else { return };
    let (ref mut painter, mut rect) = canvas.painter((Sheet::Discard, deed, count));
    let (tray, verb) = (&mut chosen.0, deed.verb());
    let wanted = count - tray.total();
    let mut buttons = rect.cut_bottom(BUTTONS, GAP);

    painter.text(rect.cut_top(34.0, 0.0).shrink2(vec2(TIGHT, 0.0)), Text::heading(&deed.title(count, pile.total())));
    let (enough, more) = (tr!("sheet-discard-enough"), tr!("sheet-discard-pick-more", count = wanted));
    let status = format!("{cause} {}", if wanted == 0 { enough } else { &more });
    let lines = if view.public.has_knights() { 40.0 } else { 24.0 };
    painter.text(rect.cut_top(lines, TIGHT).shrink2(vec2(TIGHT, 0.0)), Text::body(&status).colour(SOFT_INK));
    let kept = |good: Good| {
        let left = (pile - *tray).count_of(good);
        let why_not = if left == 0 {
            Some(if pile == view.hand.cards {
                tr!("sheet-discard-you-have-none", good = good)
            } else {
                tr!("sheet-discard-there-is-none", good = good)
            })
        } else {
            (wanted == 0).then(|| enough.into())
        };
        Stack { count: Some(left), why_not, ..Stack::default() }
    };
    let picked = if view.public.has_knights() {
        let tray = Tray { name: verb, cards: *tray, when_empty: tr!("sheet-tap-a-good") };
        painter.picker(rect.cut_top(rect.height().min(150.0), 0.0), tray, Control::give, deed.stack_name(), kept)
    } else {
        let taken_back =
            painter.tray(rect.cut_top(52.0, TIGHT), *tray, tr!("sheet-discard-empty-tray")).map(Picked::Tray);
        painter
            .text(rect.cut_top(24.0, 0.0).shrink2(vec2(TIGHT, 0.0)), Text::body(tr!("sheet-discard-you-keep")).heavy());
        let row = rect.cut_top(rect.height().min(84.0), 0.0);
        painter.stacks(row, RESOURCES, Control::give, deed.stack_name(), kept).map(Picked::Stack).or(taken_back)
    };
    match picked {
        Some(Picked::Stack(good)) => *tray += good.into(),
        Some(Picked::Tray(good)) => *tray -= good.into(),
        None => {}
    }

    let is_discard = matches!(game.prompt(), Some(Prompt::Discard { .. }));
    if is_discard
        && Button::new(Control::Suggest, tr!("sheet-discard-suggest"))
            .show(painter, buttons.cut_left(buttons.width() * 0.42, TIGHT))
    {
        // A full tray is replaced, since there would be nothing to add to it.
        let chosen = if wanted == 0 { Cards::NONE } else { *tray };
        *tray = suggest_discard(view, game.log(), chosen).unwrap_or(*tray);
    }
    let (control, action) = (if is_discard { Control::Discard } else { Control::Answer }, action(*tray));
    let verdict = match view.check(action) {
        Err(_) if !is_discard => Err(more),
        verdict => verdict.map_err(|why| why.in_words()),
    };
    if Button::new(control, verb).primary().guarded().unless(verdict).show(painter, buttons) {
        outbox.play(&game, [action]);
    }
}
