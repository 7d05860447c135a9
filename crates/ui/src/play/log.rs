//! What has happened, in sentences: the last move, and the whole log.

use egui::{Rect, vec2};
use quayholm_rules::narration::{Phrase, tell};
use quayholm_rules::{Fact, Seat};

use super::Desk;
use super::layout::{Layout, News};
use super::scene::Scene;
use super::sheets::Sheet;
use crate::pen::{Button, Cut, Pen, Token, square};
use crate::theme::{DEEP_SEA, GAP, INK, MIST, PAPER, RECESSED, SOFT_INK};

/// How far past the bottom of the view the log is laid out. The rest follows as it is scrolled to.
const LOOK_AHEAD: f32 = 400.0;

pub(super) fn draw_news(pen: &mut Pen, desk: &mut Desk, layout: &Layout) {
    let opens = match layout.news {
        News::Whole(rect) => return draw_log(pen, desk.scene, rect),
        News::Bar(rect) => {
            let response = pen.control(rect, "Log");
            let mut face = pen.key_cap(&response, DEEP_SEA, true).shrink2(vec2(10.0, 2.0));
            pen.tinted(square(face.cut_right(18.0, 4.0).center(), 18.0), "icons/log", MIST);
            draw_last_move(pen, desk.scene, face, PAPER);
            response.clicked()
        }
        News::Line(line, button) => {
            if let Some(line) = line {
                draw_last_move(pen, desk.scene, line, SOFT_INK);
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
    let told = scene.log[start..].iter().filter(|fact| !matches!(fact, Fact::TurnStarted { .. }));
    let mut sentences: Vec<_> = told.map(|&fact| scene.sentence(fact)).collect();
    let names_viewer = |token: &Token| matches!(token, Token::Name(seat, _) if Some(*seat) == scene.viewer());
    sentences[1..].sort_by_key(|sentence| !sentence.iter().any(names_viewer));
    let mut shown = sentences.remove(0);
    for sentence in sentences {
        let longer = [&shown[..], &[Token::Word(" ".into())], &sentence].concat();
        if !sentence.is_empty() && pen.set_prose(&longer, rect.size()).height <= rect.height() {
            shown = longer;
        }
    }
    pen.prose(rect, &pen.set_prose(&shown, rect.size()), ink);
}

/// The latest turn first, each read from top to bottom.
pub(super) fn draw_log(pen: &mut Pen, scene: &Scene, rect: Rect) {
    pen.scroll(rect, "log", |pen, column| {
        let turns = scene.log.chunk_by(|_, next| !matches!(next, Fact::TurnStarted { .. })).rev();
        // The setup is longer than the view, so its latest move has to come first.
        let parts = turns
            .flat_map(|turn| turn.rchunks(if matches!(turn[0], Fact::TurnStarted { .. }) { turn.len() } else { 1 }));
        for &fact in parts.flatten() {
            let sentence = scene.sentence(fact);
            if column.top() > rect.bottom() + LOOK_AHEAD {
                break;
            } else if sentence.is_empty() {
                continue;
            }
            let prose = pen.set_prose(&sentence, vec2(column.width() - 2.0 * GAP, f32::INFINITY));
            let heading = matches!(fact, Fact::TurnStarted { .. });
            let line = column.cut_top(prose.height + if heading { 6.0 } else { 0.0 }, 4.0);
            if heading {
                pen.fill(line, GAP, RECESSED);
            }
            pen.prose(line.shrink2(vec2(GAP, 0.0)), &prose, INK);
        }
    });
}

impl Scene<'_> {
    /// Empty for a fact that is not worth telling.
    pub fn sentence(&self, fact: Fact) -> Vec<Token> {
        let mut tokens = Vec::new();
        for phrase in tell(fact, self.board).unwrap_or_default().phrases() {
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
