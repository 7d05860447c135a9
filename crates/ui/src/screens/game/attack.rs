//! Showing an attack: the ship sails in, the two sides are weighed, and the outcome is told.

use bevy::prelude::{App, EventReader, IntoSystemConfigs, Res, ResMut, Resource, Single, Update, any_with_component};
use egui::emath::easing;
use egui::{Rect, vec2};
use quayholm_game::entities::Barbarians;
use quayholm_game::{Happened, Pace};
use quayholm_rules::{BySeat, Fact, KnightsFact, SeatSet};

use super::layout::Layout;
use super::query::GameQuery;
use super::schedule::{GameUiSet, Layer, ScopedState};
use crate::art::{Icon, PieceArt};
use crate::control::Control;
use crate::theme::{GAIN, GAP, INK, PAPER, RADIUS, SAND, SEA, SHEET_RADIUS, TIGHT, TITLE, WARNING, WHITE};
use crate::widgets::{Canvas, Cut, Painter, Text, square};
use crate::words::tr;

/// The seconds for which it stays, unless a tap comes first, and those in which the ship comes in and the sides meet.
const SHOWN_FOR: f64 = 4.8;
const APPROACH: f64 = 1.2;
const CLASH: f64 = 1.9;

pub(super) fn plugin(app: &mut App) {
    let systems = (notice.in_set(GameUiSet::Follow), draw.in_set(Layer::Medals));
    app.init_table_state::<AttackDisplay>().add_systems(Update, systems.run_if(any_with_component::<Barbarians>));
}

/// The attack that is on show, if any.
#[derive(Resource, Default)]
pub struct AttackDisplay {
    /// How things stood in the last frame. An attack has put the knights to rest by the time that it is heard of.
    before: Option<Barbarians>,
    shown: Option<Attack>,
}

impl AttackDisplay {
    pub fn is_on_show(&self) -> bool {
        self.shown.is_some()
    }
}

#[derive(Clone, Copy)]
struct Attack {
    turn: u32,
    strength: u8,
    defence: u8,
    contributions: BySeat<u8>,
    losers: SeatSet,
    rewarded: SeatSet,
}

fn notice(
    mut happened: EventReader<Happened>,
    mut display: ResMut<AttackDisplay>,
    (game, barbarians, pace): (GameQuery, Single<&Barbarians>, Res<Pace>),
) {
    let (before, turn) = (display.before.replace(**barbarians), game.public().flow.turn);
    // Bots that do not pause have soon left it behind.
    display.shown.take_if(|attack| attack.turn != turn && (*pace == Pace::Instant || game.replay().is_some()));
    for happened in happened.read() {
        if let (Fact::Knights(KnightsFact::Attacked { strength, defence, contributions }), Some(before)) =
            (happened.0, before)
        {
            let (losers, rewarded) = (before.at_risk, before.best_defenders);
            display.shown = Some(Attack { turn, strength, defence, contributions, losers, rewarded });
        }
    }
}

fn draw(mut canvas: Canvas, mut display: ResMut<AttackDisplay>, game: GameQuery, layout: Res<Layout>, pace: Res<Pace>) {
    let Some(attack) = display.shown else { return };
    let (painter, name) = (&mut canvas.painter("attack"), ("attack", attack.turn));
    let seconds = f64::from(painter.elapsed(name, SHOWN_FOR)) * SHOWN_FOR;
    let is_still = painter.options.reduced_motion || *pace == Pace::Instant;
    let along =
        |from: f64, to: f64| if is_still { 1.0 } else { ((seconds - from) / (to - from)).clamp(0.0, 1.0) as f32 };
    let (is_held, outcome) = (attack.defence >= attack.strength, outcome(&game, &attack));

    let card = layout.board.shrink(GAP).at_most(vec2(330.0, 244.0));
    painter.panel(card, SHEET_RADIUS, "attack");
    let (title, ink) = match is_held {
        _ if along(APPROACH, CLASH) < 1.0 => (tr!("attack-begins"), INK),
        true => (tr!("attack-held"), GAIN),
        false => (tr!("attack-lost"), WARNING),
    };
    let odds = tr!("attack-odds", strength = attack.strength, defence = attack.defence);
    painter.describe(card, Control::Attack, &format!("{odds} {outcome}"));
    let mut face = card.shrink(10.0);
    painter.text(face.cut_top(30.0, TIGHT), Text::heading(title).colour(ink).centred());
    let words = face.cut_bottom(46.0, TIGHT);
    if along(APPROACH, CLASH) == 1.0 {
        painter.text(words, Text::body(&outcome).heavy().centred());
    }
    let seats = game.seats();
    for (cell, seat) in face.cut_bottom(26.0, TIGHT).columns(seats.len(), 0.0).zip(seats.iter()) {
        painter.badge(cell.center() - vec2(9.0, 0.0), 20.0, seat);
        painter.lettering(cell.center() + vec2(11.0, 0.0), Text::body(&attack.contributions[seat].to_string()).heavy());
    }
    let (arrived, pushed) = (easing::cubic_out(along(0.0, APPROACH)), easing::back_out(along(APPROACH, CLASH)));
    draw_scene(&mut painter.within(face, "scene"), face, &attack, arrived, if is_held { -pushed } else { pushed });
    if seconds >= SHOWN_FOR || painter.ui.input(|input| input.pointer.any_pressed()) {
        display.shown = None;
        // A tip may be waiting for it.
        painter.animate();
    }
}

/// Draws the ship and the shore. `pushed` runs from 0 to 1 as the ship breaks through, or to -1 as it is thrown back.
fn draw_scene(painter: &mut Painter, rect: Rect, attack: &Attack, arrived: f32, pushed: f32) {
    painter.fill(rect, RADIUS, SEA);
    painter.fill(rect.with_min_x(rect.center().x + 22.0), RADIUS, SAND);
    let (side, middle) = ((rect.height() - 16.0).clamp(24.0, 76.0), rect.center());
    let shield = middle + vec2(30.0 + side * 0.45 + 8.0 * pushed.max(0.0), 0.0);
    painter.tinted(square(shield, side * 0.8), Icon::Shield, if pushed > 0.5 { WARNING } else { GAIN });
    let bob = (arrived * 9.0).sin() * 3.0 * (1.0 - arrived);
    let ship = middle + vec2(-rect.width() * 0.6 * (1.0 - arrived) - 26.0 + 24.0 * pushed, bob);
    painter.picture(square(ship, side), PieceArt::Barbarians);
    for (end, value, fill) in
        [(rect.left() + 26.0, attack.strength, WARNING), (rect.right() - 26.0, attack.defence, GAIN)]
    {
        let centre = egui::pos2(end, middle.y);
        painter.disc(centre, 21.0, PAPER);
        painter.disc(centre, 19.0, fill);
        painter.lettering(centre, Text::sized(&value.to_string(), TITLE - 4.0).heavy().colour(WHITE));
    }
}

fn outcome(game: &GameQuery, &Attack { losers, rewarded, .. }: &Attack) -> String {
    match (losers.len(), rewarded.len()) {
        (0, 0) => tr!("attack-no-city-lost").to_owned(),
        (0, 1) => tr!("attack-best-defender", player = game.who_all(rewarded)),
        (0, _) => tr!("attack-best-defenders", players = game.who_all(rewarded)),
        (1, _) => tr!("attack-city-lost", player = game.who_all(losers)),
        _ => tr!("attack-cities-lost", players = game.who_all(losers)),
    }
}
