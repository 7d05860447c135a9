//! The row of things to buy, each with its cost, what is missing and how many are left.

use egui::{Key, Rect, vec2};
use quayholm_rules::{Cards, GameAction, Illegal, Item, Resource, View};

use crate::chart::Located;
use crate::pen::{Cut, Pen, Text, square};
use crate::play::Desk;
use crate::play::draft::Tool;
use crate::theme::{self, ACTION, CARD, INK, RADIUS, RECESSED, SOFT_INK};

const ITEMS: [Item; 5] = [Item::Road, Item::Ship, Item::Town, Item::City, Item::Devcard];
const KEYS: [Key; 5] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5];

pub(super) fn draw(pen: &mut Pen, desk: &mut Desk, rect: Rect) {
    let (scene, tool) = (desk.scene, desk.tool());
    let items = ITEMS.into_iter().filter(|&item| item != Item::Ship || scene.board.has_ships());
    for ((place, item), key) in rect.columns(items.clone().count(), 4.0).zip(items).zip(KEYS) {
        let free = tool == Some(Tool::Link) && matches!(item, Item::Road | Item::Ship);
        let trades = scene.live_view().map_err(String::from);
        let trades = trades
            .and_then(|view| if free { Ok(Vec::new()) } else { trades_for(view, item).map_err(|why| why.to_string()) });
        let held = if free { desk.draft.link() == item } else { tool == Some(Tool::Build(item)) };
        let response = pen.control(place, &format!("Buy a {item}"));
        let lit = trades.is_ok() || held;
        let face = pen.key_cap(&response, if lit { CARD } else { RECESSED }, lit);
        if held {
            pen.outline(face, RADIUS, 3.0, ACTION);
        }
        draw_face(pen, desk, face.with_max_y(face.top() + place.height() - 3.0), item, lit, free);
        if trades.as_ref().is_ok_and(|trades| !trades.is_empty()) && face.width() > 76.0 {
            pen.tinted(square(face.left_top() + vec2(12.0, 13.0), 14.0), "icons/bank", ACTION);
        }
        pen.explain(&response, place, || format!("A {item} costs {}.", item.cost()));
        if pen.tapped_or_keyed(&response, Some(key), trades.as_ref().err().map(String::as_str)) {
            match trades {
                _ if free => prefer(desk, item),
                Ok(trades) if !held => desk.draft.take_up(Tool::Build(item), trades),
                _ => desk.draft.clear(),
            }
        }
    }
}

/// A ghost that stands on a coast turns into the other kind of link.
fn prefer(desk: &mut Desk, item: Item) {
    desk.draft.prefers_ship = item == Item::Ship;
    let at = desk.draft.spot.map(|spot| spot.point());
    desk.draft.spot = desk.spots().into_iter().find(|spot| Some(spot.point()) == at);
}

fn draw_face(pen: &mut Pen, desk: &Desk, face: Rect, item: Item, lit: bool, free: bool) {
    let scene = desk.scene;
    let seat = scene.viewer().unwrap_or(scene.public.flow.active);
    let (picture, name) = theme::item(item);
    let left = scene.public.left(seat, item).to_string();
    pen.lettering(
        face.right_top() + vec2(if face.width() < 56.0 { -10.0 } else { -12.0 }, 13.0),
        Text::caption(&left).colour(SOFT_INK),
    );

    let mut face = face.shrink2(vec2(3.0, 4.0));
    let paying = scene.view.filter(|_| scene.public.flow.turn > 0 && !free);
    let missing = paying.map_or(Cards::NONE, |view| view.hand.cards.short_of(item.cost()));
    pen.cost(face.cut_bottom(if face.width() < 56.0 { 32.0 } else { 21.0 }, 0.0), item.cost(), missing);
    if pen.fits(&Text::caption(theme::item(Item::Town).1), face.width()) {
        pen.text(face.cut_bottom(17.0, 0.0), Text::caption(name).colour(if lit { INK } else { SOFT_INK }).centred());
    }
    let side = (face.height() + 2.0).min(face.width() - 20.0).min(42.0);
    let aside = (face.right() - 19.0 - side / 2.0 - face.center().x).min(0.0);
    pen.piece(square(face.center() + vec2(aside, 1.0), side), picture, seat, if lit { 1.0 } else { 0.6 });
}

/// The bank trades, perhaps none, after which `item` can be bought.
fn trades_for(view: View, item: Item) -> Result<Vec<GameAction>, Illegal> {
    let refusal = match view.check_item(item) {
        Ok(()) => return Ok(Vec::new()),
        Err(Illegal::CannotAfford { .. }) if !view.has_site(item) => return Err(Illegal::NoSite(item)),
        Err(refusal @ Illegal::CannotAfford { .. }) if view.check_banking().is_ok() => refusal,
        Err(refusal) => return Err(refusal),
    };
    let missing = view.hand.cards.short_of(item.cost());
    let mut spare = view.hand.cards + missing - item.cost();
    let rate = |good| view.public.players[view.seat].rate(good);
    let trade = |take| {
        let enough = Resource::ALL.into_iter().filter(|&good| spare.count(good) >= rate(good));
        let give = enough.min_by_key(|&good| (rate(good), std::cmp::Reverse(spare.count(good))))?;
        spare -= Cards::of(give, rate(give));
        Some(GameAction::TradeBank { give, take })
    };
    missing.singly().map(trade).collect::<Option<_>>().filter(|_| view.public.bank.contains(missing)).ok_or(refusal)
}
