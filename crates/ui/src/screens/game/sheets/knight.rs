//! One of the person's knights, and all that it can be told to do.

use bevy::prelude::{App, Commands, Res, ResMut};
use egui::{Rect, vec2};
use quayholm_rules::{Cards, GameAction, Illegal, IntersectionId, Item, KnightsMove, View};

use super::frame::{SheetCanvas, header};
use crate::art::Icon;
use crate::control::Control;
use crate::looks;
use crate::screens::game::chosen_knight::{ChosenKnight, choose_knight};
use crate::screens::game::outbox::Outbox;
use crate::screens::game::placement::{Placement, Plan, Tool, take_up};
use crate::screens::game::prices::trades_for;
use crate::screens::game::query::GameQuery;
use crate::screens::game::schedule::ClearChoices;
use crate::screens::game::sheet_slot::{ChosenSheet, Sheet, add_sheet, is_chosen};
use crate::screens::game::spot::Spot;
use crate::theme::{ACTION, CARD, GAP, INK, RECESSED, SOFT_INK, TIGHT, TOUCH};
use crate::widgets::{Button, Cut, Painter, Text, square};
use crate::words::{InWords, tr};

pub(super) fn plugin(app: &mut App) {
    add_sheet(app, Sheet::Knight, is_chosen(Sheet::Knight), draw);
}

fn draw(
    mut commands: Commands,
    mut canvas: SheetCanvas,
    (mut sheet, mut outbox, chosen): (ResMut<ChosenSheet>, ResMut<Outbox>, Res<ChosenKnight>),
    game: GameQuery,
) {
    let own = |(view, corner): (View<'_>, _)| view.public.knights.players[view.seat].knight_at(corner);
    let (Some(view), Some(knight)) = (game.view(), game.view().zip(chosen.0).and_then(own)) else {
        return sheet.close();
    };
    let (ref mut painter, mut rect) = canvas.painter(Sheet::Knight);
    let (corner, mut top) = (knight.corner, rect.cut_top(TOUCH, TIGHT));
    let picture = looks::knight(knight.rank, knight.is_active());
    painter.piece(square(top.cut_left(44.0, TIGHT).center(), 42.0), picture, view.seat, 1.0);
    header(painter, &mut sheet, &mut top, &tr!("sheet-knight-title", rank = knight.rank));
    let mut status = rect.cut_top(TOUCH, GAP);
    if let Some(next) = chosen.next(view).filter(|&next| next != corner)
        && Button::icon_only(Control::NextKnight, tr!("sheet-knight-next"), Icon::Next)
            .show(painter, status.cut_right(TOUCH, TIGHT))
    {
        choose_knight(&mut commands, next);
    }
    painter.text(status.shrink2(vec2(TIGHT, 0.0)), Text::body(looks::readiness(knight.readiness)).colour(SOFT_INK));

    let rect = rect.cut_top(rect.height().min(180.0), 0.0);
    let mut places = rect.rows(2, TIGHT).flat_map(|row| row.columns(2, TIGHT));
    let purchases = [
        (Item::Activation, Icon::Activate, KnightsMove::Activate(corner)),
        (Item::Promotion, Icon::Promote, KnightsMove::Promote(corner)),
    ];
    for ((item, icon, made), place) in purchases.into_iter().zip(&mut places) {
        let action = GameAction::from(made);
        let trades = match view.check(action) {
            Err(Illegal::CannotAfford { .. }) => trades_for(view, item),
            verdict => verdict.map(|()| Vec::new()),
        };
        let order = Order { control: Control::Buy(item), icon, name: looks::item(item).1, cost: item.cost() };
        match (order.show(painter, view, place, trades.as_ref().err().map(Illegal::in_words)), trades) {
            (true, Ok(first)) if first.is_empty() => outbox.play(&game, [action]),
            // The bank's part is told, and waits for Confirm.
            (true, Ok(first)) => {
                let (plan, spot) = (Some(Plan { tool: Tool::Build(item), first }), Spot::of(action, view.board));
                commands.trigger(ClearChoices);
                commands.insert_resource(Placement { plan, spot, ..Placement::default() });
            }
            _ => {}
        }
    }
    let (no_corner, no_target) = (tr!("sheet-knight-nowhere-to-move").into(), nothing_to_chase(view).in_words());
    let actions = [
        (Control::MoveKnight, Icon::Move, tr!("sheet-knight-move"), Tool::March(corner), no_corner),
        (Control::Chase, Icon::Chase, tr!("sheet-knight-chase"), Tool::Chase(corner), no_target),
    ];
    for ((control, icon, name, tool, nowhere), place) in actions.into_iter().zip(places) {
        let order = Order { control, icon, name, cost: Cards::NONE };
        if order.show(painter, view, place, why_not(&game, view, corner, tool, nowhere)) {
            take_up(&mut commands, tool, Vec::new());
        }
    }
}

fn nothing_to_chase(view: View) -> Illegal {
    if view.public.knights.robber_sleeps { Illegal::RobberSleeps } else { Illegal::NothingToChase }
}

fn why_not(game: &GameQuery, view: View, corner: IntersectionId, tool: Tool, nowhere: String) -> Option<String> {
    let unready = view.check_knight_ready(corner).err().map(|why| why.in_words());
    unready.or_else(|| game.knights_moves(|made| tool.makes(made.into())).is_empty().then_some(nowhere))
}

/// A button for one thing that a knight can be told, with its price.
struct Order {
    control: Control,
    icon: Icon,
    name: &'static str,
    cost: Cards,
}

impl Order {
    fn show(self, painter: &mut Painter, view: View, place: Rect, why_not: Option<String>) -> bool {
        let (response, lit) = (painter.control(place, self.control, self.name), why_not.is_none());
        let mut face = painter.key_cap(&response, if lit { CARD } else { RECESSED }, lit).shrink2(vec2(6.0, GAP));
        painter.tinted(square(face.cut_left(30.0, 2.0).center(), 28.0), self.icon, if lit { ACTION } else { SOFT_INK });
        let lower = face.cut_bottom(face.height() / 2.0, 0.0);
        painter.text(face, Text::body(self.name).heavy().colour(if lit { INK } else { SOFT_INK }).centred());
        match self.cost.is_empty() {
            true => _ = painter.text(lower, Text::caption(tr!("sheet-knight-then-rests")).colour(SOFT_INK).centred()),
            false => painter.cost(lower, self.cost, view.hand.cards.short_of(self.cost)),
        }
        painter.tapped(&response, why_not.as_deref())
    }
}
