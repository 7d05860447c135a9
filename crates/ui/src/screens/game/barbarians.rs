//! The strip that shows how near the barbarians are, their strength against the defence, and who stands to lose.

use bevy::prelude::{App, IntoSystemConfigs, Res, Single, Update, any_with_component};
use egui::{Rect, Sense, lerp, pos2, vec2};
use quayholm_game::entities::Barbarians;
use quayholm_rules::Knights;

use super::layout::Layout;
use super::query::GameQuery;
use super::schedule::Layer;
use crate::art::{Icon, PieceArt};
use crate::control::Control;
use crate::theme::{DEEP_SEA, GAP, GOLD, MIST, PAPER, RADIUS, SHALLOWS, TIGHT, WARNING, WHITE};
use crate::widgets::{Canvas, Cut, Painter, Text, square};
use crate::words::tr;

/// The steps from the island at which the warning turns red, at the latest.
const ALARM_STEPS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Layer::Chips).run_if(any_with_component::<Barbarians>));
}

fn draw(mut canvas: Canvas, game: GameQuery, layout: Res<Layout>, barbarians: Single<&Barbarians>) {
    let (painter, Some(strip), threat) = (&mut canvas.painter("barbarians"), layout.barbarians, **barbarians) else {
        return;
    };
    let words = in_words(&game, threat);
    painter.describe(strip, Control::Barbarians, &words);
    let response = painter.ui.interact(strip, painter.ui.id().with("strip"), Sense::CLICK);
    painter.explain(&response, strip, || words.clone());
    if response.clicked() {
        painter.overlay.say(words, Some(strip));
    }
    painter.fill(strip, RADIUS, DEEP_SEA);

    let mut rest = strip.shrink(2.0);
    if game.public().winner().is_none() {
        draw_stakes(painter, &game, rest.cut_right((rest.width() * 0.33).min(150.0), TIGHT), threat);
    }
    let mut odds = rest.cut_right(88.0, TIGHT);
    for (icon, value, width) in [(Icon::Barbarians, threat.strength, 46.0), (Icon::Shield, threat.defence, 42.0)] {
        let mut cell = odds.cut_left(width, 0.0);
        painter.tinted(square(cell.cut_left(19.0, 1.0).center(), 19.0), icon, MIST);
        let digits = value.to_string();
        let centre = cell.left_center() + vec2(1.0 + 5.0 * digits.len() as f32, 0.0);
        painter.lettering(centre, Text::sized(&digits, 18.0).heavy().colour(PAPER));
    }
    draw_approach(painter, rest, threat.steps);
}

/// Draws the ship on a line of steps, the last of which is the attack.
fn draw_approach(painter: &mut Painter, rect: Rect, steps: u8) {
    let way = rect.left() + 16.0..=rect.right() - 12.0;
    let at = |step: u8| pos2(lerp(way.clone(), f32::from(step) / f32::from(Knights::ATTACK_AT)), rect.center().y);
    painter.bar([at(0), at(Knights::ATTACK_AT)], 2.0, SHALLOWS);
    for step in 0..Knights::ATTACK_AT {
        painter.disc(at(step), if step > steps { 3.5 } else { 2.0 }, if step > steps { PAPER } else { SHALLOWS });
    }
    let to_go = (Knights::ATTACK_AT - steps).to_string();
    painter.picture(square(at(steps) - vec2(3.0, 2.0), 28.0), PieceArt::Barbarians);
    painter.disc(at(Knights::ATTACK_AT), 10.0, WHITE);
    painter.disc(at(Knights::ATTACK_AT), 8.8, WARNING);
    painter.lettering(at(Knights::ATTACK_AT), Text::caption(&to_go).heavy().colour(WHITE));
}

fn draw_stakes(painter: &mut Painter, game: &GameQuery, mut rect: Rect, threat: Barbarians) {
    if game.viewer().is_some_and(|seat| threat.at_risk.contains(seat)) {
        // Every attack leaves all at risk, so the alarm is kept for when the next could come within a round.
        let is_near = usize::from(Knights::ATTACK_AT - threat.steps) <= game.seats().len().max(ALARM_STEPS);
        let ink = if is_near { WHITE } else { GOLD };
        if is_near {
            painter.fill(rect, RADIUS - 2.0, WARNING);
        }
        painter.tinted(square(rect.cut_left(24.0, 0.0).center() + vec2(2.0, 0.0), 16.0), Icon::Warning, ink);
        painter.text(rect, Text::caption(tr!("barbarians-your-city-at-risk")).heavy().colour(ink).centred());
    } else if threat.at_risk.is_empty() {
        painter.text(rect, Text::caption(tr!("barbarians-cities-safe")).heavy().colour(MIST).centred());
    } else {
        let words = tr!("barbarians-others-at-risk");
        let smallest = painter.smallest(words).heavy();
        let width = painter.measure(&smallest, f32::INFINITY).x.ceil().min(rect.width() - 36.0).max(48.0 + GAP);
        painter.text(rect.cut_right(width, 2.0), Text::caption(words).heavy().colour(GOLD));
        let step = ((rect.width() - 20.0) / threat.at_risk.len() as f32).min(19.0);
        for (place, seat) in threat.at_risk.iter().enumerate() {
            painter.badge(rect.right_center() - vec2(11.0 + step * place as f32, 0.0), 18.0, seat);
        }
    }
}

fn in_words(game: &GameQuery, Barbarians { steps, strength, defence, at_risk, .. }: Barbarians) -> String {
    let threat = tr!("barbarians-threat", count = Knights::ATTACK_AT - steps, strength = strength, defence = defence);
    let stakes = match at_risk.is_empty() {
        true => tr!("barbarians-nobody-would-lose").to_owned(),
        false => tr!("barbarians-would-lose", players = game.who_all(at_risk)),
    };
    format!("{threat} {stakes}")
}
