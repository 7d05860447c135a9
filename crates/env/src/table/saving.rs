//! A table as plain data, to go to another process.

use std::sync::Arc;

use quayholm_ai::{Bot, Level};
use quayholm_rules::{Position, Record, Snapshot};
use serde::{Deserialize, Serialize};

use super::Table;
use crate::{Error, Rules};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedTable {
    record: String,
    players: Vec<Option<Level>>,
    awaiting_chance: Option<Snapshot>,
    taken: Vec<i64>,
    offers: (u32, u8),
}

impl Table {
    pub fn save(&self) -> SavedTable {
        SavedTable {
            record: self.record.to_json(),
            players: self.bots.iter().map(|bot| bot.as_ref().map(Bot::level)).collect(),
            awaiting_chance: self.awaiting_chance.as_ref().map(|position| position.snapshot(self.board())),
            taken: self.choice.taken.iter().map(|&action| action.into()).collect(),
            offers: self.offers,
        }
    }

    /// Makes a table that goes on just as the saved one would.
    pub fn restore(rules: &Arc<Rules>, saved: &SavedTable) -> Result<Self, Error> {
        let record = Record::read(saved.record.as_bytes())?;
        let (game, seats) = (record.game(), [saved.players.len(), rules.config.seats]);
        let is_alike = game.public().options == rules.options && rules.map.could_deal(game.board());
        if !is_alike || seats != [game.public().seats().len(); 2] {
            return Err(Error::OtherRules);
        }
        let awaiting = saved.awaiting_chance.as_ref().map(|snapshot| Position::from_snapshot(game.board(), snapshot));
        let awaiting_chance = awaiting.transpose()?.map(Box::new);
        let history = record.history();
        let mut table = Self { offers: saved.offers, awaiting_chance, ..Self::around(rules, record, &saved.players) };
        table.tell(&history);
        table.await_caller();
        for &action in &saved.taken {
            table.take(table.check(action)?);
        }
        Ok(table)
    }
}
