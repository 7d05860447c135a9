//! What has happened, in sentences: the last move, and the whole log.

use egui::{Rect, Sense, vec2};
use quayholm_rules::narration::Phrase;
use quayholm_rules::{Fact, Seat};

use super::Desk;
use super::figures;
use super::layout::{Layout, News};
use super::motion::scene_of;
use super::scene::Scene;
use super::sheets::Sheet;
use crate::pen::{Button, Cut, Pen, Token, square};
use crate::theme::{DEEP_SEA, GAP, INK, MIST, PAPER, RECESSED, SOFT_INK, TOUCH};

/// How far past the bottom of the view the log is laid out. The rest follows as it is scrolled to.
const LOOK_AHEAD: f32 = 400.0;

pub(super) fn draw_news(pen: &mut Pen, desk: &mut Desk, layout: &Layout) {
    let opens = match layout.news {
        News::Whole(mut rect) => {
            let tabs = rect.cut_top(TOUCH, GAP);
            return figures::draw(&mut pen.within(pen.screen(), "figures"), desk, tabs, rect);
        }
        News::Bar(rect) => {
            let response = pen.control(rect, "Log");
            let mut face = pen.key_cap(&response, DEEP_SEA, true).shrink2(vec2(10.0, 2.0));
            pen.tinted(square(face.cut_right(18.0, 4.0).center(), 18.0), "icons/log", MIST);
            draw_last_move(pen, desk.scene, face, PAPER);
            response.clicked()
        }
        News::Line(line, button) => {
            if let Some(line) = line {
                draw_last_move(pen, desk.scene, line, if layout.dock.is_some() { SOFT_INK } else { PAPER });
            }
            Button::icon_only("Log", "icons/log").on_sea().show(pen, button)
        }
    };
    if opens {
        desk.draft.sheet = Some(Sheet::Log).filter(|&sheet| desk.draft.sheet != Some(sheet));
    }
}

/// The move itself, then as many of its results as fit, the viewer's first.
fn draw_last_move(pen: &mut Pen, scene: &Scene, rect: Rect, ink: egui::Color32) {
    let is_move = |fact: &Fact| {
        use Fact::*;
        !matches!(
            fact,
            PhaseChanged { .. }
                | TurnStarted { .. }
                | RolledSame { .. }
                | FirstPlayerDetermined { .. }
                | Produced { .. }
                | Withheld { .. }
                | SpecialBuildStarted { .. }
                | PortDiscarded { .. }
                | EarnedGold { .. }
                | DiscoverHex { .. }
                | DiscoverChit { .. }
                | IslandBonusChanged { .. }
                | TradeRoutesChanged { .. }
                | Levied { .. }
                | LongestRouteChanged { .. }
                | LargestArmyChanged { .. }
                | GameEnded { .. }
        )
    };
    let Some(start) = scene.log.iter().rposition(is_move) else {
        let welcome: Vec<_> = Token::words("The highest roll goes first.").collect();
        return pen.prose(rect, &pen.set_prose(&welcome, rect.size()), ink);
    };
    let told = (start..scene.log.len()).filter(|&place| !is_heading(place, scene));
    let mut sentences: Vec<_> = told.map(|place| scene.sentence(place)).collect();
    let names_viewer = |token: &Token| matches!(token, Token::Name(seat, _) if Some(*seat) == scene.viewer());
    sentences[1..].sort_by_key(|sentence| !sentence.iter().any(names_viewer));
    let shown = pen.as_many_as_fit(sentences, rect.size());
    pen.prose(rect, &pen.set_prose(&shown, rect.size()), ink);
}

fn is_heading(place: usize, scene: &Scene) -> bool {
    matches!(scene.log[place], Fact::TurnStarted { .. })
}

/// The latest turn first, each read from top to bottom. A tap on a line points at where it happened.
pub(super) fn draw_log(pen: &mut Pen, desk: &mut Desk, rect: Rect) {
    let scene = desk.scene;
    pen.scroll(rect, "log", |pen, column| {
        let places: Vec<_> = (0..scene.log.len()).collect();
        let first_turn = places.iter().position(|&place| is_heading(place, scene)).unwrap_or(places.len());
        let (opening, turns) = places.split_at(first_turn);
        // The opening is longer than the view, so it too is told a go at a time, the latest first.
        let begins_go = |place: usize| {
            matches!(scene.log[place], Fact::BuiltTown { .. } | Fact::BuiltCity { .. } | Fact::PlacedPort { .. })
        };
        let goes = opening.chunk_by(|_, &next| !begins_go(next)).rev();
        for &place in turns.chunk_by(|_, &next| !is_heading(next, scene)).rev().chain(goes).flatten() {
            if place < first_turn && begins_go(place) {
                column.cut_top(GAP, 0.0);
            }
            let sentence = scene.sentence(place);
            if column.top() > rect.bottom() + LOOK_AHEAD {
                break;
            } else if sentence.is_empty() {
                continue;
            }
            let prose = pen.set_prose(&sentence, vec2(column.width() - 2.0 * GAP, f32::INFINITY));
            let heading = is_heading(place, scene);
            let line = column.cut_top(prose.height + if heading { 6.0 } else { 0.0 }, 4.0);
            if heading {
                pen.fill(line, GAP, RECESSED);
            }
            pen.prose(line.shrink2(vec2(GAP, 0.0)), &prose, INK);
            if let Some(point) = scene_of(&scene.log[place], scene.board)
                && pen.ui.interact(line, pen.ui.id().with(place), Sense::CLICK).clicked()
            {
                desk.camera.point_at(point, pen.now());
            }
        }
    });
}

impl Scene<'_> {
    fn sentence(&self, place: usize) -> Vec<Token> {
        let mut tokens = Vec::new();
        for phrase in self.annals.sentences[place].phrases() {
            match phrase {
                Phrase::Words(words) => tokens.extend(Token::words(words)),
                Phrase::Player(seat) => tokens.push(self.token(*seat, tokens.is_empty())),
                Phrase::Cards(cards) => tokens.extend(Token::cards(*cards)),
            }
        }
        tokens
    }

    fn token(&self, seat: Seat, leads: bool) -> Token {
        let you = if leads { "You" } else { "you" };
        Token::Name(seat, if self.is_you(seat) { you } else { self.name(seat) }.to_owned())
    }
}
