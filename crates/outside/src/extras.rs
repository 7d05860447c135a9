//! What a bot is told only if it asks. One that does not ask sees none of this.

use quayholm_ai::Event;
use quayholm_env::Geometry;
use quayholm_rules::{EventFace, Fact, KnightsFact, Seat};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Adjacency,
    Dice,
    Result,
}

/// The line with which a bot asks. The topics are read apart, so that a wrong one is not taken for a wrong move.
#[derive(Deserialize)]
pub struct Request {
    pub ask: serde_json::Value,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ExtraMessage {
    Adjacency(Geometry),
    End { winner: Option<Seat>, points: Vec<u8>, events: Vec<SentEvent> },
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum SentEvent {
    Rolled {
        seat: Seat,
        dice: [u8; 2],
    },
    EventRolled {
        seat: Seat,
        face: EventFace,
    },
    #[serde(untagged)]
    Usual(Event),
}

impl SentEvent {
    pub fn of(fact: &Fact, viewer: Seat, with_dice: bool) -> Option<Self> {
        match *fact {
            Fact::Rolled { seat, dice } if with_dice => Some(Self::Rolled { seat, dice }),
            Fact::Knights(KnightsFact::EventRolled { seat, face, .. }) if with_dice => {
                Some(Self::EventRolled { seat, face })
            }
            _ => Event::of(fact, Some(viewer)).map(Self::Usual),
        }
    }
}
