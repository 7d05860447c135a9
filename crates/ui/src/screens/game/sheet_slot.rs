//! The one place for a sheet. Each sheet claims it when its moment has come, and the most pressing claim wins.

use bevy::prelude::*;

use super::schedule::{BackSet, GameUiSet, Layer, ScopedState, reset};
use crate::navigation::{Back, back_is_pressed};

pub(super) fn plugin(app: &mut App) {
    app.init_choice::<ChosenSheet>().init_resource::<ShownSheet>().add_systems(
        Update,
        (reset::<ShownSheet>.in_set(GameUiSet::Follow), go_back.in_set(BackSet::Sheet).run_if(back_is_pressed)),
    );
}

/// A sheet, the most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Sheet {
    Trade,
    Cards,
    Card,
    ProgressCards,
    ProgressCard,
    /// The choice of a progress card to discard in one's own turn.
    Shed,
    ForcedSwaps,
    Tracks,
    Knight,
    Log,
    Player,
    Recap,
    Chat,
    // The rest are called for by the game, and cannot be closed.
    Tip,
    /// A tip about the dock, which lies over the board instead.
    DockTip,
    Replay,
    Cover,
    Discard,
    Gold,
    Task,
    IncomingOffer,
    Result,
    OwnOffer,
}

/// The sheet that the person has opened.
#[derive(Resource, Default)]
pub struct ChosenSheet(pub Option<Sheet>);

impl ChosenSheet {
    /// Closes it. One card's sheet returns to the list.
    pub fn close(&mut self) {
        self.0 = match self.0 {
            Some(Sheet::Card) => Some(Sheet::Cards),
            Some(Sheet::ProgressCard) => Some(Sheet::ProgressCards),
            _ => None,
        };
    }
}

/// The sheet that has the place in this frame.
#[derive(Resource, Default)]
pub struct ShownSheet(pub Option<Sheet>);

/// Has `sheet` claim the place whenever `when` holds, and runs `draw` while it has it.
pub fn add_sheet<When, Draw>(
    app: &mut App,
    sheet: Sheet,
    when: impl Condition<When>,
    draw: impl IntoSystemConfigs<Draw>,
) {
    let claim = move |mut shown: ResMut<ShownSheet>| shown.0 = shown.0.into_iter().chain([sheet]).min();
    let has_the_place = move |shown: Res<ShownSheet>| shown.0 == Some(sheet);
    app.add_systems(
        Update,
        (claim.in_set(GameUiSet::Claim).run_if(when), draw.in_set(Layer::Sheet).run_if(has_the_place)),
    );
}

/// A run condition: the person has opened `sheet`.
pub fn is_chosen(sheet: Sheet) -> impl Fn(Res<ChosenSheet>) -> bool + Clone {
    move |chosen| chosen.0 == Some(sheet)
}

fn go_back(mut chosen: ResMut<ChosenSheet>, mut back: ResMut<Back>) {
    if chosen.0.is_some() && back.take() {
        chosen.close();
    }
}
