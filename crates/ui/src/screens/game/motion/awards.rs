//! A medal swells over the board, and then flies to its winner's chip.

use bevy::prelude::{Added, App, Entity, EventReader, IntoSystemConfigs, Query, Res, Update, any_with_component};
use egui::emath::easing;
use quayholm_game::Happened;
use quayholm_game::entities::{LargestArmy, LongestRoute, Player};
use quayholm_rules::{Fact, KnightsFact};

use super::clock::{Animator, add_animation};
use crate::art::Icon;
use crate::board::JustChanged;
use crate::board::animation::{Animation, Kind};
use crate::screens::game::layout::Layout;
use crate::screens::game::schedule::Layer;
use crate::theme::{GOLD, INK};
use crate::widgets::{Canvas, square};

pub(super) fn plugin(app: &mut App) {
    add_animation::<Medal, _>(app, (award_medals, award_knights_medals));
    app.add_systems(Update, draw.in_set(Layer::Medals).run_if(any_with_component::<Animation<Medal>>));
}

struct Medal(Icon);

impl Kind for Medal {
    const SECONDS: f32 = 0.9;
}

fn award_medals(
    mut animator: Animator,
    mut routes: JustChanged<Added<LongestRoute>>,
    mut armies: JustChanged<Added<LargestArmy>>,
) {
    routes.read().into_iter().for_each(|player| animator.start(player, Medal(Icon::Route)));
    armies.read().into_iter().for_each(|player| animator.start(player, Medal(Icon::Knight)));
}

fn award_knights_medals(
    mut animator: Animator,
    mut happened: EventReader<Happened>,
    players: Query<(Entity, &Player)>,
) {
    for happened in happened.read() {
        let (seat, icon) = match happened.0 {
            Fact::Knights(KnightsFact::PlacedMetropolis { seat, .. }) => (seat, Icon::Metropolis),
            Fact::Knights(KnightsFact::DrewProgress { seat, card: Some(card), .. }) if card.is_landmark() => {
                (seat, Icon::Points)
            }
            _ => continue,
        };
        players
            .iter()
            .filter(|(_, player)| player.0 == seat)
            .for_each(|(player, _)| animator.start(player, Medal(icon)));
    }
}

fn draw(mut canvas: Canvas, layout: Res<Layout>, medals: Query<(&Player, &Animation<Medal>)>) {
    let painter = &mut canvas.painter("medals");
    for (&Player(seat), medal) in &medals {
        let thirds = medal.progress() * 3.0;
        let (swollen, flown) = (easing::back_out(thirds.min(1.0)), easing::cubic_out((thirds - 2.0).max(0.0)));
        let centre = layout.board.center().lerp(layout.chips[seat.index()].center(), flown);
        let radius = (44.0 * swollen - 32.0 * flown).max(4.0);
        painter.disc(centre, radius, INK);
        painter.disc(centre, radius - 2.5, GOLD);
        painter.tinted(square(centre, (radius * 0.3).round() * 4.0), medal.kind.0, INK);
    }
}
