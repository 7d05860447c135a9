//! Undo and Hint, which float at the board's lower corners.

use egui::{Align2, Key, Modifiers, Rect};
use quayholm_ai::coach::Hint;
use quayholm_rules::{Cards, GameAction, Item, Play, Terms, View};

use super::draft::Tool;
use super::layout::{Layout, News};
use super::scene::Spot;
use super::sheets::Sheet;
use super::{Desk, Order};
use crate::chart::Lens;
use crate::notice::WIDEST_BUBBLE;
use crate::pen::{Button, Pen, square};
use crate::theme::{GAP, TOUCH};

/// A hint that is on show.
pub(super) struct Advice {
    words: String,
    /// How the label starts of the control that would follow it.
    pub control: Option<String>,
}

pub(super) fn draw(pen: &mut Pen, desk: &mut Desk, layout: &Layout, lens: Lens) {
    let scene = desk.scene;
    let Some(view) = scene.view.filter(|_| scene.prompt().is_some() && desk.tip.is_none()) else { return };
    if scene.may_take_back {
        let tapped = Button::icon_only("Undo", "icons/undo").show(pen, layout.corners.undo);
        if (tapped || pen.pressed_with(Modifiers::COMMAND, Key::Z)) && desk.outbox.is_empty() {
            desk.order = Some(Order::TakeBack(view.seat));
        }
    }
    if pen.ui.input(|input| input.pointer.any_pressed()) {
        desk.draft.advice = None;
    }
    if view.public.options.hints
        && Button::icon_only("Hint", "icons/hint").on_sea().key(Key::H).show(pen, layout.corners.hint)
        && let Some(Hint { action, victim, words, .. }) = desk.hint(view)
    {
        desk.prepare(view, action);
        (desk.draft.victim, desk.draft.advice) = (victim, Some(Advice { words, control: control_for(action) }));
    }
    if let Some(advice) = &desk.draft.advice {
        let marked = desk.draft.spot.map(|spot| square(lens.place(&spot), lens.tile));
        pen.bubble(place_advice(pen, layout, &advice.words, marked), &advice.words);
    }
}

/// In the log's place or at the top of the board, or at its foot if that would hide what is marked.
fn place_advice(pen: &Pen, layout: &Layout, words: &str, marked: Option<Rect>) -> Rect {
    let board = layout.board.shrink(GAP);
    let afloat = |side: Align2| side.align_size_within_rect(pen.bubble_size(words, WIDEST_BUBBLE), board);
    let usual = match layout.news {
        News::Bar(log) | News::Whole(log) => {
            log.with_max_y(log.top() + pen.bubble_size(words, log.width()).y.max(TOUCH))
        }
        News::Line(..) => afloat(Align2::CENTER_TOP),
    };
    if marked.is_some_and(|marked| marked.intersects(usual)) { afloat(Align2::CENTER_BOTTOM) } else { usual }
}

/// For the moves that need no choices made first.
fn control_for(action: GameAction) -> Option<String> {
    let label = match action {
        GameAction::TradePlayer { partner, .. } => return Some(format!("Deal with seat {},", partner.index() + 1)),
        GameAction::RejectOffer { .. } => "No",
        GameAction::AcceptOffer { .. } => "Accept",
        GameAction::WithdrawOffer => "Withdraw",
        _ => return None,
    };
    Some(label.to_owned())
}

impl Desk<'_> {
    /// A card that has been chosen, and waits for its place on the board.
    fn card_in_play(&self) -> Option<GameAction> {
        self.draft.plan.as_ref()?.first.iter().copied().find(|action| matches!(action, GameAction::PlayDevcard(_)))
    }

    fn hint(&self, view: View) -> Option<Hint> {
        match self.card_in_play() {
            Some(card) => Hint::after(view, self.scene.log, card),
            None => Hint::new(view, self.scene.log),
        }
    }

    /// Makes all the choices that `action` needs, and leaves the last press to the person.
    fn prepare(&mut self, view: View, action: GameAction) {
        if self.card_in_play().is_none() {
            self.draft.clear();
        }
        let tool = match action {
            _ if self.tool().is_some() => None,
            GameAction::BuildRoad(_) => Some(Tool::Build(Item::Road)),
            GameAction::BuildShip(_) => Some(Tool::Build(Item::Ship)),
            GameAction::BuildTown(_) => Some(Tool::Build(Item::Town)),
            GameAction::BuildCity(_) => Some(Tool::Build(Item::City)),
            GameAction::BuyDevcard => Some(Tool::Build(Item::Devcard)),
            GameAction::MoveShip { from, .. } => Some(Tool::Sail(from)),
            _ => None,
        };
        let draft = &mut *self.draft;
        tool.inspect(|&tool| draft.take_up(tool, Vec::new()));
        (draft.spot, draft.prefers_ship) = (Spot::of(action, view.board), matches!(action, GameAction::BuildShip(_)));
        match action {
            GameAction::LooseCards(cards) | GameAction::PickGold(cards) => draft.tray = cards,
            GameAction::TradeOffer(terms) => (draft.sheet, draft.terms) = (Some(Sheet::Trade), terms),
            GameAction::CounterOffer { terms, .. } => {
                (draft.sheet, draft.terms) = (Some(Sheet::Counter(view.seat)), terms)
            }
            GameAction::TradeBank { give, take } => {
                let give = Cards::of(give, view.public.players[view.seat].rate(give));
                (draft.sheet, draft.terms, draft.with_bank) =
                    (Some(Sheet::Trade), Terms { give, want: Cards::one(take) }, true);
            }
            GameAction::PlayDevcard(play) => {
                draft.sheet = Some(Sheet::Card(play.card()));
                draft.named = match play {
                    Play::YearOfPlenty(cards) => cards,
                    Play::Monopoly(good) => Cards::one(good),
                    _ => Cards::NONE,
                };
            }
            _ => {}
        }
    }
}
