//! Showing a person the development card that they have just bought, or the progress card that they have drawn.

use bevy::prelude::{App, EventReader, IntoSystemConfigs, Res, ResMut, Resource, Update};
use egui::vec2;
use quayholm_game::Happened;
use quayholm_rules::{Fact, KnightsFact, Progress, Seat};

use super::layout::Layout;
use super::query::GameQuery;
use super::schedule::{GameUiSet, Layer, ScopedState};
use crate::art::Picture;
use crate::control::Control;
use crate::looks;
use crate::theme::{GAP, PAPER, SHEET_RADIUS, SOFT_INK};
use crate::widgets::{Canvas, Cut, Text, square};
use crate::words::{Term, tr};

/// The seconds for which it stays, unless a tap comes first.
const SHOWN_FOR: f64 = 3.5;

pub(super) fn plugin(app: &mut App) {
    app.init_table_state::<Drawn>().add_systems(Update, (notice.in_set(GameUiSet::Follow), draw.in_set(Layer::Medals)));
}

/// The card that is on show, and whose it is.
#[derive(Resource, Default)]
struct Drawn(Option<(Seat, Face)>);

#[derive(Clone)]
struct Face {
    picture: Picture,
    name: Term,
    words: &'static str,
}

/// Returns who drew a card in `fact`, and the card if the fact shows it.
fn draw_in(fact: Fact) -> Option<(Seat, Option<Face>)> {
    match fact {
        Fact::BoughtDevcard { seat, card } | Fact::FoundDevcard { seat, card } => Some((
            seat,
            card.map(|card| {
                let (picture, words) = looks::devcard(card);
                Face { picture: picture.into(), name: card.into(), words }
            }),
        )),
        Fact::Knights(KnightsFact::DrewProgress { seat, card, .. }) => {
            let face = |card: Progress| Face {
                picture: looks::progress(card).into(),
                name: card.into(),
                words: looks::progress_text(card),
            };
            Some((seat, card.map(face)))
        }
        _ => None,
    }
}

fn notice(mut happened: EventReader<Happened>, mut drawn: ResMut<Drawn>, game: GameQuery) {
    let own = |fact| draw_in(fact).filter(|&(seat, _)| Some(seat) == game.viewer());
    if happened.read().filter_map(|happened| own(happened.0)).count() > 0 && game.live_view().is_ok() {
        // The event is an onlooker's, and the log the drawer's own.
        drawn.0 = game.log().iter().rev().find_map(|&fact| own(fact)).and_then(|(seat, face)| Some((seat, face?)));
    }
    drawn.0.take_if(|(seat, _)| Some(*seat) != game.viewer());
}

fn draw(mut canvas: Canvas, mut drawn: ResMut<Drawn>, game: GameQuery, layout: Res<Layout>) {
    let Some((_, Face { picture, name: card, words })) = drawn.0.clone() else { return };
    let title = card.capital();
    let (painter, name) = (&mut canvas.painter("drawn card"), ("drawn", game.public().deck_size, &title));
    // It grows for a sentence that would not fit even in small letters.
    let height = (166.0 + GAP + painter.measure(&Text::caption(words), 196.0).y).max(230.0);
    let rect =
        layout.board.at_most(vec2(220.0, height)).translate(vec2(0.0, 16.0 * (1.0 - painter.entrance(name, 0.25))));
    painter.slab(rect, SHEET_RADIUS, PAPER);
    painter.describe(rect, Control::DrawnCard, &tr!("table-drew-card", card = card));
    let mut face = rect.shrink(12.0);
    painter.picture(square(face.cut_top(112.0, GAP).center(), 112.0), picture);
    painter.text(face.cut_top(30.0, 0.0), Text::heading(&title).centred());
    painter.text(face, Text::body(words).colour(SOFT_INK).centred());
    if painter.elapsed(name, SHOWN_FOR) == 1.0 || painter.ui.input(|input| input.pointer.any_pressed()) {
        drawn.0 = None;
    }
}
