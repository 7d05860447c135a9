//! Remembering the games that this device has a seat in, so that it can go back after a restart.

use bevy::prelude::*;
use quayholm_game::Online;
use quayholm_game::entities::Table;
use quayholm_net::{Address, Name as UserName, Nearby, Status, Token};
use serde::{Deserialize, Serialize};

use super::{Errand, Stay};
use crate::UiSet;
use crate::notice::Notice;
use crate::settings::Settings;

const MOST_VISITS: usize = 20;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        remember.in_set(UiSet::Listen).run_if(resource_exists::<Online>.and(resource_exists::<Stay>)),
    );
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Visit {
    pub table: UserName,
    pub players: Vec<UserName>,
    /// `None` where this device is the host.
    address: Option<Address>,
    nearby: Option<UserName>,
    token: Token,
}

impl Visit {
    pub fn resume(&self) -> Errand {
        self.address.as_ref().map_or(Errand::Host(Some(self.token.clone())), |address| self.resume_at(address))
    }

    pub fn resume_at(&self, address: &Address) -> Errand {
        Errand::Join { address: address.clone(), nearby: self.nearby.clone(), token: Some(self.token.clone()) }
    }

    /// Where a host of the same name is, if ours is no longer where it was. Anybody can claim a name.
    pub fn moved_to<'a>(&self, hosts: &'a [Nearby]) -> Option<&'a Nearby> {
        let stayed = hosts.iter().any(|host| Some(&host.address) == self.address.as_ref());
        hosts.iter().find(|host| !stayed && Some(&host.name) == self.nearby.as_ref())
    }
}

fn remember(
    online: Res<Online>,
    mut stay: ResMut<Stay>,
    mut settings: ResMut<Settings>,
    mut notice: ResMut<Notice>,
    table: Query<&Table>,
) {
    let session = online.session();
    let Some(token) = session.token().filter(|_| *session.status() == Status::Connected) else { return };
    if stay.returning.take().is_some_and(|returning| returning != *token) {
        notice.say("This host does not know that game.", None);
    }
    let Some((game, table)) = session.seating().zip(table.get_single().ok()) else { return };
    let visit = Visit {
        table: game.name.clone(),
        players: game.players.iter().map(|player| player.name().clone()).collect(),
        address: (!stay.is_hosting()).then(|| stay.address.clone()),
        nearby: stay.nearby.clone(),
        token: token.clone(),
    };
    let others = settings.visits.iter().filter(|other| other.token != *token).cloned();
    let visits: Vec<_> =
        table.public.winner().is_none().then_some(visit).into_iter().chain(others).take(MOST_VISITS).collect();
    if settings.visits != visits {
        settings.visits = visits;
    }
}
