//! Things in flight. The game has already moved on, so motion never delays input.

use bevy::prelude::{
    App, ButtonInput, EventReader, IntoSystemConfigs, MouseButton, Real, Res, ResMut, Resource, Time, Touches, Update,
};
use egui::emath::easing;
use egui::{Pos2, Rect, vec2};
use quayholm_game::entities::Building;
use quayholm_game::{Happened, Pace, TakenBack};
use quayholm_rules::{Board, Cards, Fact, Resource as Good, Seat};

use super::layout::Layout;
use super::scene::Scene;
use crate::UiSet;
use crate::chart::{ChartTile, Lens, Located, Piece};
use crate::pen::{Pen, square};
use crate::settings::Settings;
use crate::theme::{GOLD, INK, WARNING, WHITE, faded};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Motion>().add_systems(Update, note_facts.in_set(UiSet::Listen));
}

/// In seconds, as all times here are.
const DICE: f32 = 0.6;
const LIFT: f32 = 1.0;
const DROP: f32 = 0.25;
const HOP: f32 = 0.45;
const FLIGHT: f32 = 0.4;
const AWARD: f32 = 0.9;
const PULSE: f32 = 0.6;
const STAGGER: f32 = 0.06;
const MOST_IN_FLIGHT: usize = 8;

/// What has just happened, each with how long ago.
#[derive(Resource, Default)]
pub(super) struct Motion(Vec<(Fact, f32)>);

fn note_facts(
    mut happened: EventReader<Happened>,
    mut taken_back: EventReader<TakenBack>,
    mut motion: ResMut<Motion>,
    (time, settings, pace): (Res<Time<Real>>, Res<Settings>, Res<Pace>),
    (touches, mouse): (Res<Touches>, Res<ButtonInput<MouseButton>>),
) {
    let skipped = touches.any_just_pressed() || mouse.just_pressed(MouseButton::Left) || taken_back.read().count() > 0;
    if skipped || *pace == Pace::Instant && !happened.is_empty() {
        motion.0.clear();
    }
    motion.0.retain_mut(|(fact, age)| {
        *age += time.delta_secs();
        *age < lasts(fact)
    });
    motion.0.extend(happened.read().filter(|_| !settings.reduced_motion).map(|happened| (happened.0, 0.0)));
}

fn lasts(fact: &Fact) -> f32 {
    if matches!(fact, Fact::Rolled { .. } | Fact::Produced { .. } | Fact::Erupted { .. }) {
        DICE + LIFT
    } else {
        AWARD.max(FLIGHT + STAGGER * MOST_IN_FLIGHT as f32)
    }
}

/// The piece that `fact` put on the board, and its owner.
pub(super) fn placed(fact: &Fact, board: &Board) -> Option<(Piece, Seat)> {
    match *fact {
        Fact::BuiltRoad { seat, edge, .. } => Some((Piece::Road(board.edge_at(edge)), seat)),
        Fact::BuiltShip { seat, edge, .. } | Fact::MovedShip { seat, to: edge, .. } => {
            Some((Piece::Ship(board.edge_at(edge)), seat))
        }
        Fact::BuiltTown { seat, corner, .. } => {
            Some((Piece::Building(board.intersection_at(corner), Building::Town), seat))
        }
        Fact::BuiltCity { seat, corner, .. } => {
            Some((Piece::Building(board.intersection_at(corner), Building::City), seat))
        }
        _ => None,
    }
}

/// Where on the board `fact` happened, if anywhere.
pub(super) fn scene_of(fact: &Fact, board: &Board) -> Option<Pos2> {
    match *fact {
        Fact::RobberMoved { tile, .. }
        | Fact::PirateMoved { tile, .. }
        | Fact::DiscoverHex { tile, .. }
        | Fact::DiscoverChit { tile, .. }
        | Fact::SwappedChit { tile, .. }
        | Fact::Erupted { tile, .. } => Some(board.tile_at(tile).point()),
        Fact::PlacedPort { port, .. } => Some(board.edge_at(port.edge).point()),
        _ => placed(fact, board).map(|(piece, _)| piece.point()),
    }
}

impl Motion {
    /// Where something has happened in this very frame.
    pub fn fresh_scene(&self, board: &Board) -> Option<Pos2> {
        self.0.iter().filter(|(_, age)| *age == 0.0).find_map(|(fact, _)| scene_of(fact, board))
    }

    /// How far, from 0 to 1, the latest fact that passes `test` is through a motion of this length.
    fn progress(&self, length: f32, test: impl Fn(&Fact) -> bool) -> f32 {
        self.0.iter().rfind(|(fact, _)| test(fact)).map_or(1.0, |(_, age)| (age / length).min(1.0))
    }

    pub fn dice(&self) -> f32 {
        self.progress(DICE, |fact| matches!(fact, Fact::Rolled { .. }))
    }

    pub fn hop(&self, is_move: impl Fn(&Fact) -> bool) -> f32 {
        easing::cubic_out(self.progress(HOP, is_move))
    }

    /// Fog that thins away, lava that runs to a corner, and a ripple round a new piece.
    pub fn draw_weather(&self, pen: &mut Pen, board: &Board, lens: Lens) {
        for &(fact, age) in &self.0 {
            let gone = age / lasts(&fact);
            match fact {
                Fact::DiscoverHex { tile, .. } => {
                    let cloud = Rect::from_center_size(lens.place(&board.tile_at(tile)), vec2(0.93, 1.07) * lens.tile);
                    pen.tinted(cloud, "tiles/fog", faded(WHITE, (1.0 - gone).powi(2)));
                }
                Fact::Erupted { tile, corner, .. } => {
                    let (crater, end) = (lens.place(&board.tile_at(tile)), lens.place(&board.intersection_at(corner)));
                    let (front, heat) =
                        (crater.lerp(end, easing::cubic_out((gone * 3.0).min(1.0))), (3.0 - gone * 3.0).min(1.0));
                    for (width, colour) in [(0.26, WARNING), (0.13, GOLD)] {
                        pen.bar([crater, front], lens.tile * width, faded(colour, heat));
                        pen.disc(front, lens.tile * width * (0.6 + gone), faded(colour, heat));
                    }
                }
                _ => {
                    if let Some((piece, _)) = placed(&fact, board).filter(|_| age < PULSE) {
                        let spread = easing::cubic_out(age / PULSE);
                        pen.ring(
                            lens.place(&piece),
                            lens.tile * (0.2 + 0.45 * spread),
                            4.0,
                            faded(WHITE, 1.0 - spread),
                        );
                    }
                }
            }
        }
    }

    pub fn lift(&self, tile: &ChartTile) -> f32 {
        let pays = |fact: &Fact| matches!(fact, Fact::Rolled { dice, .. } if tile.chit == Some(dice[0] + dice[1]));
        let lifted = (self.progress(DICE + LIFT, |fact| pays(fact) && !tile.robbed) * (DICE + LIFT) - DICE) / LIFT;
        (lifted.min(1.0 - lifted) * 5.0).clamp(0.0, 1.0)
    }

    pub fn height(&self, piece: Piece, board: &Board) -> f32 {
        let fallen = self.progress(DROP, |fact| placed(fact, board).is_some_and(|(placed, _)| placed == piece));
        0.5 * (1.0 - easing::bounce_out(fallen))
    }

    pub fn draw_flights(&self, pen: &mut Pen, scene: &Scene, layout: &Layout, lens: Lens) {
        let home = |seat: Seat| match &layout.dock {
            Some(dock) if scene.viewer() == Some(seat) => dock.hand.center(),
            _ => layout.chips.get(seat.index()).map_or(Pos2::ZERO, |chip| chip.center()),
        };
        let bank = layout.ledger.unwrap_or(layout.board).center();
        let rolled = scene.public.flow.dice.map(|dice| dice[0] + dice[1]).filter(|_| scene.public.flow.turn > 0);
        for &(fact, age) in &self.0 {
            pen.animate();
            let mut fly = |cards: Cards, from: Pos2, to: Pos2| fly(pen, cards.singly().map(Some), |_| from, to, age);
            match fact {
                Fact::Discarded { seat, cards } => fly(cards, home(seat), bank),
                Fact::PickedGold { seat, cards } => fly(cards, bank, home(seat)),
                Fact::Levied { seat, from, cards } => fly(cards, home(from), home(seat)),
                Fact::Traded { seat, partner, terms } => {
                    fly(terms.give, home(seat), home(partner));
                    fly(terms.want, home(partner), home(seat));
                }
                Fact::TradedWithBank { seat, terms } => {
                    fly(terms.give, home(seat), bank);
                    fly(terms.want, bank, home(seat));
                }
                Fact::LongestRouteChanged { new: Some(seat), .. } => award(pen, "icons/route", layout, seat, age),
                Fact::LargestArmyChanged { new, .. } => award(pen, "icons/knight", layout, new, age),
                Fact::BoughtDevcard { seat, .. } => self::fly(pen, [None], |_| bank, home(seat), age),
                Fact::Robbed { thief, victim, .. } => self::fly(pen, [None], |_| home(victim), home(thief), age),
                Fact::Produced { seat, cards } => {
                    let source =
                        |good| source_of(scene, good, seat, rolled).map_or(bank, |point| lens.to_screen(point));
                    let delay = if rolled.is_some() { DICE } else { 0.0 };
                    self::fly(pen, cards.singly().map(Some), source, home(seat), age - delay);
                }
                _ => {}
            }
        }
    }
}

/// A medal swells over the board, and then flies to its winner's chip.
fn award(pen: &mut Pen, icon: &str, layout: &Layout, seat: Seat, age: f32) {
    let (swollen, flown) =
        (easing::back_out((age / AWARD * 3.0).min(1.0)), easing::cubic_out((age / AWARD * 3.0 - 2.0).max(0.0)));
    let centre = layout.board.center().lerp(layout.chips[seat.index()].center(), flown);
    let radius = (44.0 * swollen - 32.0 * flown).max(4.0);
    pen.disc(centre, radius, INK);
    pen.disc(centre, radius - 2.5, GOLD);
    pen.tinted(square(centre, (radius * 0.3).round() * 4.0), icon, INK);
}

fn source_of(scene: &Scene, good: Option<Good>, seat: Seat, rolled: Option<u8>) -> Option<Pos2> {
    let pays = |tile: &&ChartTile| {
        let touched = scene.board.find_tile(tile.at).is_some_and(|id| scene.public.yield_of(scene.board, id, seat) > 0);
        tile.terrain.resource() == good && rolled.is_none_or(|_| tile.chit == rolled) && touched
    };
    scene.chart.tiles.iter().find(pays).map(|tile| tile.at.point())
}

fn fly(
    pen: &mut Pen,
    cards: impl IntoIterator<Item = Option<Good>>,
    from: impl Fn(Option<Good>) -> Pos2,
    to: Pos2,
    age: f32,
) {
    for (place, card) in cards.into_iter().take(MOST_IN_FLIGHT).enumerate() {
        let flown = (age - place as f32 * STAGGER) / FLIGHT;
        if (0.0..1.0).contains(&flown) {
            pen.loose_card(from(card).lerp(to, easing::quadratic_out(flown)), card);
        }
    }
}
