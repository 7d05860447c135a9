//! Passing a shared device on. It shows only what the whole table knows.

use egui::{Rect, vec2};
use quayholm_rules::{Cards, Fact, Prompt, Seat};

use super::TIGHT;
use crate::pen::{Cut, Pen, Text, Token, counted};
use crate::play::scene::Scene;
use crate::play::{Desk, Order};
use crate::theme::{ACTION, GAP, INK, RADIUS, RECESSED, SOFT_INK, WHITE, faded};

/// In seconds: too long for a stray tap, too short to be a chore.
const HOLD: f64 = 0.35;

pub(super) fn draw(pen: &mut Pen, desk: &mut Desk, mut rect: Rect, seat: Seat) {
    let scene = desk.scene;
    let button = rect.cut_bottom(60.0, GAP);
    let mut title = rect.cut_top(76.0, GAP).shrink2(vec2(TIGHT, 0.0));
    pen.badge(title.cut_left(52.0, 12.0).center(), 52.0, seat);
    let why = match scene.cast[seat.index()].asked {
        Some(Prompt::Discard { .. }) => "to discard",
        Some(Prompt::PickGold { .. }) => "to spend their gold",
        Some(Prompt::SpecialBuild) => "to build between turns",
        Some(Prompt::Roll) => "for their turn",
        _ => "to go on",
    };
    pen.text(title.cut_top(50.0, 0.0), Text::heading(&format!("Pass to {}", scene.name(seat))));
    pen.text(title, Text::body(why).colour(SOFT_INK));
    pen.fill(rect, RADIUS, RECESSED);
    let inside = rect.shrink2(vec2(12.0, TIGHT));
    pen.prose(inside, &pen.set_prose(&recap(scene, seat), inside.size()), INK);

    let response = pen.control(button, "Hold to reveal");
    let face = pen.key_cap(&response, ACTION, true);
    if response.is_pointer_button_down_on() {
        let held = pen.entrance("hold", HOLD);
        pen.fill(face.with_max_x(egui::lerp(face.x_range(), held)), RADIUS, faded(WHITE, 0.25));
        if held == 1.0 {
            desk.order = Some(Order::Uncover(seat));
        }
    }
    pen.text(face.shrink(TIGHT), Text::sized("Hold to reveal", 18.0).heavy().colour(WHITE).centred());
    pen.tapped(&response, None).then(|| pen.notice.say("Keep it pressed for a moment.", Some(button)));
}

/// What `seat` has gained and lost since the others began to play.
fn recap(scene: &Scene, seat: Seat) -> Vec<Token> {
    let turns = scene.log.chunk_by(|_, next| !matches!(next, Fact::TurnStarted { .. })).rev();
    let own = |turn: &&[Fact]| matches!(turn[0], Fact::TurnStarted { seat: active, .. } if active == seat);
    let (mut got, mut lost, mut stolen) = (Cards::NONE, Cards::NONE, 0);
    for &fact in turns.skip_while(own).take_while(|turn| !own(turn)).flatten() {
        match fact {
            Fact::Produced { seat: whose, cards } | Fact::PickedGold { seat: whose, cards } if whose == seat => {
                got += cards
            }
            Fact::Discarded { seat: whose, cards } | Fact::Levied { from: whose, cards, .. } if whose == seat => {
                lost += cards
            }
            Fact::Traded { partner, terms, .. } if partner == seat => {
                (got, lost) = (got + terms.give, lost + terms.want)
            }
            Fact::Robbed { victim, .. } if victim == seat => stolen = u8::saturating_add(stolen, 1),
            _ => {}
        }
    }
    let mut tokens: Vec<_> = Token::words("Since your last turn you got ").chain(Token::cards(got)).collect();
    if !lost.is_empty() {
        tokens.extend(Token::words(", and gave up ").chain(Token::cards(lost)));
    }
    let ending = if stolen > 0 { format!(". The robber took {}.", counted(stolen, "card")) } else { ".".into() };
    tokens.extend(Token::words(&ending));
    tokens
}
