//! Hint, which floats at a lower corner of the board, and the ring round the control to try next.

use bevy::prelude::{App, Commands, Condition, IntoSystemConfigs, Res, ResMut, Resource, Update, not};
use egui::{Align2, Rect, vec2};
use quayholm_ai::coach::Hint;
use quayholm_game::entities::Occasion;
use quayholm_rules::{Fact, GameAction, KnightsMove};

use super::board::BoardView;
use super::layout::{Layout, News};
use super::placement::{Placing, Suggested, has_tool};
use super::query::GameQuery;
use super::schedule::{BackSet, ClearChoices, GameUiSet, Layer, ScopedState, viewer_is_asked};
use super::sheet_slot::ShownSheet;
use super::sheets::tip_is_due;
use crate::art::Icon;
use crate::bubbles::WIDEST_BUBBLE;
use crate::control::Control;
use crate::lessons::Lesson;
use crate::navigation::{Back, back_is_pressed};
use crate::theme::{GAP, TIGHT, TOUCH};
use crate::widgets::{Button, Canvas, Overlay, Painter, square};
use crate::words::{InWords, tr};

pub(super) fn plugin(app: &mut App) {
    let is_asked = || viewer_is_asked(|_| true);
    app.init_choice::<ShownHint>().add_systems(
        Update,
        (
            go_back.in_set(BackSet::Hint).run_if(back_is_pressed),
            (point_at_next_step.run_if(is_asked().and(not(has_tool))), point_at_hint)
                .chain()
                .in_set(GameUiSet::Arrange),
            (draw_button, draw_words).chain().in_set(Layer::Hint).run_if(is_asked().and(not(tip_is_due))),
        ),
    );
}

/// The hint that is on show.
#[derive(Resource, Default)]
struct ShownHint(Option<Hint>);

fn go_back(mut commands: Commands, mut back: ResMut<Back>, hint: Res<ShownHint>) {
    if hint.0.is_some() && back.take() {
        commands.trigger(ClearChoices);
    }
}

fn draw_button(
    mut commands: Commands,
    mut canvas: Canvas,
    mut shown: ResMut<ShownHint>,
    (game, placing, layout): (GameQuery, Placing, Res<Layout>),
) {
    let painter = &mut canvas.painter("hint");
    if painter.ui.input(|input| input.pointer.any_pressed()) {
        shown.0 = None;
    }
    let Some(view) = game.view().filter(|view| view.public.options.hints) else { return };
    if !Button::icon_only(Control::Hint, tr!("hint-button"), Icon::Hint).on_sea().show(painter, layout.corners.hint) {
        return;
    }
    let card = placing.card_in_play();
    let Some(hint) = card.map_or_else(|| Hint::new(view, game.log()), |card| Hint::after(view, game.log(), card))
    else {
        return;
    };
    if card.is_none() {
        commands.trigger(ClearChoices);
    }
    commands.trigger(Suggested { action: hint.action, victim: hint.victim });
    commands.insert_resource(ShownHint(Some(hint)));
}

fn draw_words(mut canvas: Canvas, shown: Res<ShownHint>, placing: Placing, layout: Res<Layout>, board: Res<BoardView>) {
    let Some(words) = &shown.0.as_ref().map(Hint::in_words) else { return };
    let painter = &mut canvas.painter("advice");
    let marked = placing.spot.map(|spot| square(board.transform.place(&spot), board.transform.tile));
    let place = place_advice(painter, &layout, words, marked);
    // As plain text it would be taken for a part of the control that it covers, and not be read out.
    painter.describe(place, Control::Advice, words);
    painter.bubble(place, words);
}

/// Returns the place for a hint's words: in the log's place or at the top of the board, or at its foot if that would
/// hide what is marked.
fn place_advice(painter: &Painter, layout: &Layout, words: &str, marked: Option<Rect>) -> Rect {
    let board = layout.board.shrink(GAP);
    let afloat = |side: Align2| side.align_size_within_rect(painter.bubble_size(words, WIDEST_BUBBLE), board);
    let usual = match layout.news {
        News::Bar(log) | News::Whole(log) => {
            log.with_max_y(log.top() + painter.bubble_size(words, log.width()).y.max(TOUCH))
        }
        News::Line(..) => afloat(Align2::CENTER_TOP),
    };
    // The barbarians stay in sight, at the cost of the chips.
    let overlap = layout.barbarians.filter(|strip| strip.intersects(usual)).map(|strip| usual.bottom() - strip.top());
    let usual = usual.translate(vec2(0.0, -overlap.map_or(0.0, |overlap| overlap + TIGHT)));
    if marked.is_some_and(|marked| marked.intersects(usual)) { afloat(Align2::CENTER_BOTTOM) } else { usual }
}

fn point_at_hint(mut overlay: ResMut<Overlay>, shown: Res<ShownHint>) {
    if let Some(hint) = &shown.0 {
        overlay.spotlight = control_for(hint.action);
    }
}

/// Returns the control that makes `action`, where no choice leads to it and it is not the main button's.
fn control_for(action: GameAction) -> Option<Control> {
    match action {
        GameAction::TradePlayer { partner, .. } => Some(Control::Deal(partner)),
        GameAction::RejectOffer { .. } => Some(Control::Reject),
        GameAction::AcceptOffer { .. } => Some(Control::Accept),
        GameAction::WithdrawOffer => Some(Control::Withdraw),
        GameAction::Knights(KnightsMove::Improve(track)) => Some(Control::Improve(track)),
        GameAction::Knights(KnightsMove::Decline) => Some(Control::Decline),
        _ => None,
    }
}

/// Points a learner who has not set out to do anything at what to try.
fn point_at_next_step(mut overlay: ResMut<Overlay>, game: GameQuery, sheet: Res<ShownSheet>) {
    let Some(view) = game.view().filter(|_| sheet.0.is_none() && game.table().occasion == Occasion::Lesson) else {
        return;
    };
    let traded = |fact: &Fact| match *fact {
        Fact::Offered { seat, .. } | Fact::TradedWithBank { seat, .. } => seat == view.seat,
        _ => false,
    };
    overlay.spotlight = Lesson::next_step(view, game.log().iter().any(traded));
}

#[cfg(test)]
mod tests {
    use quayholm_rules::{Map, samples};

    use crate::screens::game::spot::Spot;

    #[test]
    fn a_hint_points_at_a_control_or_a_spot_unless_a_sheet_or_the_main_button_takes_it() {
        let board = &Map::classic().preview();
        assert_eq!(
            samples::actions_where(board, |action| super::control_for(action).is_none()
                && Spot::of(action, board).is_none()),
            "RollDice BuyDevcard PlayDevcard LooseCards RobPlayer PickGold RollVolcanoDice TradeOffer CounterOffer \
             EndTrade TradeBank ClaimVictory EndTurn"
        );
        assert_eq!(
            samples::knights_moves_where(board, |action| super::control_for(action).is_none()
                && Spot::of(action, board).is_none()),
            "TradeCommodity PlayProgress DiscardProgress ForceSwap ChooseDeck TakeRelief GiveCards TakeCards TakeProgress"
        );
    }
}
