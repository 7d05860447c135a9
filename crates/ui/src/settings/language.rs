//! Which language is spoken.

use bevy::prelude::*;

use super::values::Settings;
use crate::sets::UiSet;
use crate::words::Language;

pub(super) fn plugin(app: &mut App) {
    // Once as the frame begins, and again when the settings may just have been read.
    app.init_resource::<Spoken>()
        .add_systems(PreStartup, choose)
        .add_systems(First, choose)
        .add_systems(Update, choose.after(UiSet::Listen).before(UiSet::Prepare));
}

/// What bears on the language besides the settings.
#[derive(Resource)]
pub(crate) struct Languages {
    pub usual: Language,
    pub for_this_run: Option<Language>,
}

/// The language now. Whatever keeps words from frame to frame writes them again when this changes.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Spoken(pub Language);

fn choose(languages: Res<Languages>, settings: Res<Settings>, mut spoken: ResMut<Spoken>) {
    spoken.set_if_neq(Spoken(languages.for_this_run.or(settings.language).unwrap_or(languages.usual)));
    spoken.0.speak();
}
