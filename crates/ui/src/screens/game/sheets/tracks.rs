//! City improvements: each track's levels, what the next one costs and brings, and who holds its metropolis.

use bevy::prelude::{App, Commands, ResMut, Trigger};
use egui::{Rect, Sense, vec2};
use quayholm_rules::{GameAction, Item, KnightsMove, Track, View};

use super::frame::{SheetCanvas, close_button};
use crate::art::Icon;
use crate::control::Control;
use crate::looks;
use crate::screens::game::outbox::Outbox;
use crate::screens::game::placement::{Suggested, Tool, take_up};
use crate::screens::game::prices::trades_for;
use crate::screens::game::query::GameQuery;
use crate::screens::game::sheet_slot::{ChosenSheet, Sheet, add_sheet, is_chosen};
use crate::theme::{ACTION, CARD, CREASE, GAP, INK, RECESSED, SOFT_INK, TIGHT, TOUCH};
use crate::widgets::{Button, Cut, Painter, Text, square};
use crate::words::{InWords, Noun, tr};

const BUTTON: f32 = 62.0;
/// The least and the usual width of a level.
const LEVEL: [f32; 2] = [16.0, 22.0];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(follow_suggestion);
    add_sheet(app, Sheet::Tracks, is_chosen(Sheet::Tracks), draw);
}

fn follow_suggestion(suggested: Trigger<Suggested>, mut sheet: ResMut<ChosenSheet>) {
    if let GameAction::Knights(KnightsMove::Improve(_)) = suggested.action {
        sheet.0 = Some(Sheet::Tracks);
    }
}

fn draw(
    mut commands: Commands,
    mut canvas: SheetCanvas,
    (mut sheet, mut outbox): (ResMut<ChosenSheet>, ResMut<Outbox>),
    game: GameQuery,
) {
    let Some(view) = game.view() else { return };
    let (ref mut painter, mut rect) = canvas.painter(Sheet::Tracks);
    let mut top = rect.cut_top(TOUCH, TIGHT);
    close_button(painter, &mut sheet, top.cut_right(TOUCH, TIGHT));
    let trades = trades_for(view, Item::Wall);
    let wall = Button::new(Control::Buy(Item::Wall), tr!("sheet-tracks-wall"))
        .icon(Icon::Wall)
        .unless(trades.as_ref().map(drop));
    if wall.show(painter, top.cut_right(84.0, TIGHT)) {
        take_up(&mut commands, Tool::Build(Item::Wall), trades.unwrap_or_default());
    }
    painter.text(top.with_min_x(top.left() + TIGHT), Text::heading(tr!("sheet-tracks-title")));

    let least = ((rect.height() - 2.0 * TIGHT) / 3.0).floor();
    painter.scroll(rect, "tracks", |painter, column| {
        for track in Track::ALL {
            let words = next_level(view, track);
            let words = Text::caption(&words).colour(SOFT_INK);
            let height = 28.0 + painter.measure(&words, column.width() - BUTTON - GAP).y + 2.0;
            let mut row = column.cut_top(height.max(least), if track == Track::Politics { 0.0 } else { TIGHT });
            painter.bar([row.left_top(), row.right_top()], 1.0, RECESSED);
            if draw_price(painter, view, row.cut_right(BUTTON, GAP).at_most(vec2(BUTTON, 64.0)), track) {
                outbox.play(&game, [KnightsMove::Improve(track).into()]);
            }
            draw_levels(painter, &game, view, row.cut_top(28.0, 0.0), track);
            painter.paragraph(&mut row, words, 0.0);
        }
    });
}

/// Says what `level` of `track` brings to the view's seat.
fn brings(view: View, track: Track, level: u8) -> String {
    let draws = tr!("sheet-tracks-draws", number = Track::draws_up_to(level));
    let holds_it = view.public.knights.metropolis(track).is_some_and(|(holder, _)| holder == view.seat);
    match level {
        Track::ABILITY_LEVEL => format!("{} {draws}", looks::ability(track)),
        Track::LAST_LEVEL if holds_it => format!("{} {draws}", tr!("sheet-tracks-metropolis-for-good")),
        _ if view.public.wins_metropolis(view.seat, track, level) => {
            format!("{} {draws}", tr!("sheet-tracks-metropolis"))
        }
        _ => draws,
    }
}

fn next_level(view: View, track: Track) -> String {
    match view.public.knights.players[view.seat].level(track) {
        Track::LAST_LEVEL => tr!("sheet-tracks-complete", ability = looks::ability(track)),
        level => tr!("sheet-tracks-next", brings = brings(view, track, level + 1)),
    }
}

/// Draws the track's name and five levels, and the badge of whoever holds its metropolis.
fn draw_levels(painter: &mut Painter, game: &GameQuery, view: View, mut row: Rect, track: Track) {
    let (style, reached) = (looks::track(track), view.public.knights.players[view.seat].level(track));
    painter.track_badge(row.cut_left(24.0, TIGHT).center(), 24.0, track);
    let holder = view.public.knights.metropolis(track).map(|(holder, _)| holder);
    let mut crown = row.cut_right(40.0, TIGHT);
    let response = painter.ui.interact(crown, painter.ui.id().with(("metropolis", track)), Sense::CLICK);
    painter.explain(&response, crown, || match holder {
        Some(holder) => tr!("sheet-tracks-holder", name = game.name(holder), track = track),
        None => tr!("sheet-tracks-no-holder", level = Track::METROPOLIS_LEVEL, track = track),
    });
    painter.tinted(
        square(crown.cut_left(20.0, 1.0).center(), 19.0),
        Icon::Metropolis,
        if holder.is_some() { INK } else { CREASE },
    );
    match holder {
        Some(holder) => painter.badge(crown.center(), 19.0, holder),
        None => painter.ring(crown.center(), 8.5, 1.5, CREASE),
    }

    let levels = row.cut_right(width_of_levels(painter, row.width()), TIGHT);
    let name = track.label();
    if painter.fits(&Text::body(&name).heavy(), row.width()) {
        painter.text(row, Text::body(&name).heavy());
    }
    for (cell, level) in levels.shrink2(vec2(0.0, 4.0)).columns(Track::LAST_LEVEL.into(), 2.0).zip(1u8..) {
        let (fill, ink) = if level <= reached { (style.fill, style.ink) } else { (RECESSED, SOFT_INK) };
        painter.fill(cell, if level <= reached { 4.0 } else { 10.0 }, fill);
        let digit = level.to_string();
        let digit = Text::caption(&digit).colour(ink);
        painter.lettering(cell.center(), if level <= reached { digit.heavy() } else { digit });
        let response = painter.ui.interact(cell, painter.ui.id().with((track, level)), Sense::CLICK);
        painter.explain(&response, cell, || {
            tr!("sheet-tracks-level", track = track, level = level, brings = brings(view, track, level))
        });
    }
}

/// Returns how much of `room` the levels take. They narrow if that lets every track's name stand beside them.
fn width_of_levels(painter: &Painter, room: f32) -> f32 {
    let [least, usual] = LEVEL.map(|level| level * f32::from(Track::LAST_LEVEL));
    let names = Track::ALL.map(|track| painter.measure(&painter.smallest(&track.label()).heavy(), f32::INFINITY).x);
    let left = room - TIGHT - names.into_iter().fold(0.0, f32::max).ceil() - 1.0;
    if left >= least { left.min(usual) } else { room.min(usual) }
}

/// Draws the button that buys the next level, with its price over what is in hand. Returns whether it was pressed.
fn draw_price(painter: &mut Painter, view: View, place: Rect, track: Track) -> bool {
    let Some(price) = view.public.knights.players[view.seat].price_of_next(track) else {
        painter.tinted(square(place.center(), 26.0), Icon::Check, ACTION);
        return false;
    };
    let (good, why_not) = (track.commodity(), view.check_improvement(track).err().map(|why| why.in_words()));
    let response =
        painter.control(place, Control::Improve(track), &tr!("sheet-tracks-improve", track = track, price = price));
    let lit = why_not.is_none();
    let mut face = painter.key_cap(&response, if lit { CARD } else { RECESSED }, lit).shrink2(vec2(3.0, 5.0));
    let words = if lit {
        tr!("sheet-tracks-buy").into()
    } else {
        tr!("sheet-tracks-have", count = view.hand.cards.count_of(good))
    };
    let words = if lit { Text::body(&words).heavy().colour(ACTION) } else { Text::caption(&words).colour(SOFT_INK) };
    painter.text(face.cut_bottom(20.0, 0.0), words.centred());
    painter.counted_good(face, good, price.count_of(good));
    painter.tapped(&response, why_not.as_deref())
}
