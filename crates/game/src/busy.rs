//! Says when the game needs more frames.

use bevy::prelude::*;

use crate::authority::Authority;
use crate::hand_privacy::Uncover;
use crate::mind::Mind;
use crate::online::Online;
use crate::replay::Rewind;
use crate::requests::{ActionRequest, TakeBack};
use crate::resigning::Resign;
use crate::start::{LeaveGame, StartGame};
use crate::storage::Storage;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Busy>().add_systems(PostUpdate, note_work_left);
}

/// Whether the game would change in the next frame with no input. An app that draws on demand must then ask for one.
#[derive(Resource, Default, PartialEq, Deref)]
pub struct Busy(bool);

fn note_work_left(
    mut busy: ResMut<Busy>,
    mut requests: (EventReader<ActionRequest>, EventReader<TakeBack>, EventReader<Rewind>),
    mut orders: (EventReader<StartGame>, EventReader<LeaveGame>, EventReader<Uncover>),
    mut resignations: EventReader<Resign>,
    authority: Option<Res<Authority>>,
    storage: Option<Res<Storage>>,
    online: Option<Res<Online>>,
    minds: Query<&Mind>,
) {
    let requested =
        requests.0.read().count() + requests.1.read().count() + requests.2.read().count() + resignations.read().count();
    let sent = requested + orders.0.read().count() + orders.1.read().count() + orders.2.read().count();
    let queued = authority.is_some_and(|authority| authority.has_requests());
    let saving = storage.is_some_and(|storage| !storage.is_idle());
    let hearing = online.is_some_and(|online| online.has_more());
    busy.set_if_neq(Busy(sent > 0 || queued || saving || hearing || minds.iter().any(Mind::is_asked)));
}
