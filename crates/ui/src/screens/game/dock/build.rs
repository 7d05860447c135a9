//! The row of things to buy, each with its cost, what is missing and how many are left.

use bevy::prelude::{App, Commands, IntoSystemConfigs, Res, Update, resource_equals};
use egui::{Key, KeyboardShortcut, Modifiers, Rect, vec2};
use quayholm_rules::{Cards, Item};

use super::rows::RowTaken;
use super::sets::DockSet;
use crate::art::Icon;
use crate::board::Located;
use crate::control::Control;
use crate::looks;
use crate::screens::game::layout::Layout;
use crate::screens::game::placement::{Placing, Tool, take_up};
use crate::screens::game::prices::trades_for;
use crate::screens::game::query::GameQuery;
use crate::screens::game::schedule::ClearChoices;
use crate::theme::{ACTION, CARD, INK, RADIUS, RECESSED, SOFT_INK, TIGHT, TOUCH};
use crate::widgets::{Canvas, Cut, Painter, Text, square};
use crate::words::{InWords, tr};

const ITEMS: [Item; 7] = [Item::Road, Item::Ship, Item::Town, Item::City, Item::Devcard, Item::Knight, Item::Wall];
const KEYS: [Key; 6] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(DockSet::Build).run_if(resource_equals(RowTaken(false))));
}

fn draw(mut commands: Commands, mut canvas: Canvas, mut placing: Placing, game: GameQuery, layout: Res<Layout>) {
    let (painter, rect, tool) = (&mut canvas.painter("build"), layout.dock().build, placing.tool());
    let is_sold = |&item: &Item| match item {
        Item::Ship => game.board().has_ships(),
        Item::Devcard => !game.public().has_knights(),
        Item::Knight | Item::Wall => game.public().has_knights(),
        _ => true,
    };
    // The wall is the one left out of a narrow row, since the sheet of improvements sells it too.
    let room = if game.public().has_knights() {
        ((rect.width() + TIGHT + 0.1) / (TOUCH + TIGHT)) as usize
    } else {
        KEYS.len()
    };
    let items = ITEMS.into_iter().filter(is_sold).take(room);
    for ((place, item), key) in rect.columns(items.clone().count(), TIGHT).zip(items).zip(KEYS) {
        let free = tool == Some(Tool::Link) && matches!(item, Item::Road | Item::Ship);
        let trades = game.live_view().map_err(String::from);
        let trades = trades
            .and_then(|view| if free { Ok(Vec::new()) } else { trades_for(view, item).map_err(|why| why.in_words()) });
        let held = if free { placing.link() == item } else { tool == Some(Tool::Build(item)) };
        let response = painter.control(place, Control::Buy(item), &tr!("dock-buy", item = item));
        let lit = trades.is_ok() || held;
        let face = painter.key_cap(&response, if lit { CARD } else { RECESSED }, lit);
        if held {
            painter.outline(face, RADIUS, 3.0, ACTION);
        }
        draw_face(painter, &game, face.with_max_y(face.top() + place.height() - 3.0), item, lit, free);
        if trades.as_ref().is_ok_and(|trades| !trades.is_empty()) && face.width() > 76.0 {
            painter.tinted(square(face.left_top() + vec2(12.0, 13.0), 14.0), Icon::Bank, ACTION);
        }
        painter.explain(&response, place, || tr!("dock-cost", item = item, cards = item.cost()));
        let key = KeyboardShortcut::new(Modifiers::NONE, key);
        if painter.tapped_or_keyed(&response, Some(key), trades.as_ref().err().map(String::as_str)) {
            match trades {
                _ if free => prefer(&mut placing, &game, item),
                Ok(trades) if !held => take_up(&mut commands, Tool::Build(item), trades),
                _ => commands.trigger(ClearChoices),
            }
        }
    }
}

/// Makes `item` the kind of free link to place. A ghost that stands on a coast turns into the other kind of link.
fn prefer(placing: &mut Placing, game: &GameQuery, item: Item) {
    placing.prefers_ship = item == Item::Ship;
    let at = placing.spot.map(|spot| spot.point());
    placing.spot = placing.spots(game).into_iter().find(|spot| Some(spot.point()) == at);
}

fn draw_face(painter: &mut Painter, game: &GameQuery, face: Rect, item: Item, lit: bool, free: bool) {
    let seat = game.viewer().unwrap_or_else(|| game.active());
    let name = looks::item(item).1;
    let left = game.public().left(seat, item).to_string();
    painter.lettering(
        face.right_top() + vec2(if face.width() < 56.0 { -10.0 } else { -12.0 }, 13.0),
        Text::caption(&left).colour(SOFT_INK),
    );

    let mut face = face.shrink2(vec2(3.0, 4.0));
    let paying = game.view().filter(|_| game.public().flow.turn > 0 && !free);
    let missing = paying.map_or(Cards::NONE, |view| view.hand.cards.short_of(item.cost()));
    painter.cost(face.cut_bottom(if face.width() < 56.0 { 32.0 } else { 21.0 }, 0.0), item.cost(), missing);
    // The row has all its names or none.
    if ITEMS.into_iter().all(|item| painter.fits(&Text::caption(looks::item(item).1), face.width())) {
        painter
            .text(face.cut_bottom(17.0, 0.0), Text::caption(name).colour(if lit { INK } else { SOFT_INK }).centred());
    }
    let side = (face.height() + 2.0).min(face.width() - 20.0).min(42.0);
    let aside = (face.right() - 19.0 - side / 2.0 - face.center().x).min(0.0);
    painter.item(square(face.center() + vec2(aside, 1.0), side), item, seat, if lit { 1.0 } else { 0.6 });
}
