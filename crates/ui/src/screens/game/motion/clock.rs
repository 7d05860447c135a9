//! Running animations to their end, or cutting them short.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiContexts;
use quayholm_game::entities::Table;
use quayholm_game::{Happened, Pace, TakenBack};

use crate::board::animation::{Animation, Kind};
use crate::sets::UiSet;
use crate::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    use MotionSet::*;
    app.init_resource::<CutShort>()
        .configure_sets(Update, (Advance, Start).chain().in_set(UiSet::Listen))
        .add_systems(Update, cut_short.in_set(UiSet::Listen).before(Advance));
}

/// Adds a kind of animation, and the system that starts it.
pub fn add_animation<K: Kind, Marker>(app: &mut App, start: impl IntoSystemConfigs<Marker>) {
    let advance = advance::<K>.in_set(MotionSet::Advance).run_if(any_with_component::<Animation<K>>);
    app.add_systems(Update, (advance, start.in_set(MotionSet::Start)));
}

/// The stages of animating. An animation starts after the others have aged, since the frame that it starts in may
/// follow a long sleep.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum MotionSet {
    Advance,
    Start,
}

/// The way to start an animation. It does nothing for a person who wants reduced motion.
#[derive(SystemParam)]
pub struct Animator<'w, 's> {
    commands: Commands<'w, 's>,
    settings: Res<'w, Settings>,
}

impl Animator<'_, '_> {
    pub fn start(&mut self, entity: Entity, kind: impl Kind) {
        if !self.settings.reduced_motion {
            self.commands.entity(entity).insert(Animation::new(kind));
        }
    }

    /// Starts a kind that [owns its entity](Kind::OWNS_ENTITY).
    pub fn spawn(&mut self, kind: impl Kind) {
        if !self.settings.reduced_motion {
            self.commands.spawn(Animation::new(kind));
        }
    }
}

/// Whether every animation ends in this frame.
#[derive(Resource, Default)]
struct CutShort(bool);

fn cut_short(
    mut cut_short: ResMut<CutShort>,
    (mut happened, mut taken_back): (EventReader<Happened>, EventReader<TakenBack>),
    (touches, mouse, pace): (Res<Touches>, Res<ButtonInput<MouseButton>>, Res<Pace>),
    new_table: Query<(), Added<Table>>,
) {
    let is_overtaken = happened.read().count() > 0 && *pace == Pace::Instant;
    let is_outdated = taken_back.read().count() > 0 || !new_table.is_empty();
    cut_short.0 = is_overtaken || is_outdated || touches.any_just_pressed() || mouse.just_pressed(MouseButton::Left);
}

fn advance<K: Kind>(
    mut commands: Commands,
    mut contexts: EguiContexts,
    mut animations: Query<(Entity, &mut Animation<K>)>,
    (time, cut_short): (Res<Time<Real>>, Res<CutShort>),
) {
    contexts.try_ctx_mut().inspect(|context| context.request_repaint());
    for (entity, mut animation) in &mut animations {
        animation.age += time.delta_secs();
        match cut_short.0 || animation.age >= K::SECONDS {
            true if K::OWNS_ENTITY => commands.entity(entity).despawn(),
            true => _ = commands.entity(entity).remove::<Animation<K>>(),
            false => {}
        }
    }
}
