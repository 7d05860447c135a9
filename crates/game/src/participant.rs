//! The one form of who sits in a seat. Records and the network have their own, which are converted here.

use quayholm_net::protocol::Occupant;
use quayholm_rules::Entrant;

use crate::entities::Controller;

/// Whoever sits in a seat: a name, and who makes the moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Participant {
    pub name: String,
    pub controller: Controller,
}

impl Participant {
    pub fn new(name: impl Into<String>, controller: Controller) -> Self {
        Self { name: name.into(), controller }
    }

    /// Reads a seat of a network table. A person, or a bot of a level that is not known here, is remote.
    pub fn from_wire(occupant: &Occupant) -> Self {
        let level = if let Occupant::Bot { level, .. } = occupant { level.parse().ok() } else { None };
        Self::new(&**occupant.name(), level.map_or(Controller::Remote, Controller::Bot))
    }

    /// Reads a seat of a record. The error is the name of a level that is not known here.
    pub(crate) fn from_entrant(entrant: &Entrant) -> Result<Self, &str> {
        let bot = entrant.bot().map(|level| level.parse().map_err(|_| level)).transpose()?;
        Ok(Self::new(entrant.name(), bot.map_or(Controller::Local, Controller::Bot)))
    }

    pub(crate) fn entrant(&self) -> Entrant {
        Entrant::new(&self.name, self.controller.level().map(|level| level.to_string()).as_deref())
    }
}
