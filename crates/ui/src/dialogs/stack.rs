//! The open dialogs, one over another.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::navigation::{Back, back_is_pressed};
use crate::sets::UiSet;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stack>().add_systems(
        Update,
        (go_back.in_set(UiSet::Listen).run_if(back_is_pressed), mark_the_top.in_set(UiSet::ChooseDialog)),
    );
}

/// Runs `draw` while the dialog on top is a `D`.
pub(crate) fn add_dialog<D: Component, Marker>(app: &mut App, draw: impl IntoSystemConfigs<Marker>) {
    let is_on_top = |dialog: Query<(), (With<D>, With<OnTop>)>| !dialog.is_empty();
    app.add_systems(Update, draw.in_set(UiSet::Dialog).run_if(is_on_top));
}

#[derive(Resource, Default)]
pub(crate) struct Stack(Vec<Entity>);

/// The marker of the dialog that is shown in this frame.
#[derive(Component)]
pub(crate) struct OnTop;

/// The way to open and close dialogs.
#[derive(SystemParam)]
pub(crate) struct Dialogs<'w, 's> {
    commands: Commands<'w, 's>,
    stack: ResMut<'w, Stack>,
    shown: Query<'w, 's, Entity, With<OnTop>>,
}

impl Dialogs<'_, '_> {
    pub fn open(&mut self, dialog: impl Component) {
        self.stack.0.push(self.commands.spawn(dialog).id());
    }

    /// Closes the dialog that is shown, and no other however often it is called.
    pub fn close(&mut self) {
        for dialog in self.stack.0.extract_if(.., |dialog| self.shown.contains(*dialog)) {
            self.commands.entity(dialog).despawn();
        }
    }

    pub fn close_all(&mut self) {
        for dialog in self.stack.0.drain(..) {
            self.commands.entity(dialog).despawn();
        }
    }

    pub fn any_open(&self) -> bool {
        !self.stack.0.is_empty()
    }
}

fn go_back(mut commands: Commands, mut stack: ResMut<Stack>, mut back: ResMut<Back>) {
    if let Some(dialog) = stack.0.pop() {
        back.take();
        commands.entity(dialog).despawn();
    }
}

fn mark_the_top(mut commands: Commands, stack: Res<Stack>, shown: Option<Single<Entity, With<OnTop>>>) {
    let (shown, top) = (shown.map(Single::into_inner), stack.0.last().copied());
    if shown != top {
        shown.inspect(|&dialog| _ = commands.entity(dialog).remove::<OnTop>());
        top.inspect(|&dialog| _ = commands.entity(dialog).insert(OnTop));
    }
}
