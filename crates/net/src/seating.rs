//! A client's side of a started game, and the checks on what the host says of it.

use std::error::Error;
use std::sync::Arc;

use quayholm_rules::{Board, Fact, OwnedView, Record, Seal, Seat, SeatSet};

use crate::protocol::{Occupant, Presence, SeatUpdate};
use crate::witness::Witness;
use crate::{Name, Revealed};

/// The game that the device is in.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Seating {
    pub name: Name,
    pub board: Arc<Board>,
    pub players: Vec<Occupant>,
    /// The device's own seats. One that only watches has none.
    pub seats: SeatSet,
    pub presence: Vec<Presence>,
    pub host: Seat,
    pub seal: Option<Seal>,
    /// The game's record and the verdict on its dice, once the game is over.
    pub revealed: Option<Revealed>,
    witness: Witness,
}

impl Seating {
    /// Makes the seating from the host's first news of a game. `before` is the same game, if this is a rejoin.
    pub(crate) fn new(
        name: Name,
        board: Arc<Board>,
        players: Vec<Occupant>,
        seal: Option<Seal>,
        (news, is_watching): (&[SeatNews], bool),
        before: Option<&Self>,
    ) -> Self {
        let seats = if is_watching { SeatSet::EMPTY } else { seats_of(news) };
        let presence = vec![Presence::Here; players.len()];
        let witness = Witness::seated(before.map(|game| &game.witness), seal, &news[0].facts);
        Self { name, board, players, seats, presence, host: Seat::default(), seal, revealed: None, witness }
    }

    pub(crate) fn follow(&mut self, updates: &[SeatUpdate]) -> Result<Vec<SeatNews>, Box<dyn Error>> {
        let news = SeatNews::open(updates, &self.board, self.players.len(), self.seats.is_empty())?;
        (self.seats.is_empty() || seats_of(&news) == self.seats).then_some(()).ok_or("the seats have changed")?;
        self.witness.watch(&news[0].facts);
        Ok(news)
    }

    pub(crate) fn reveal(&mut self, record: Option<String>, last: &SeatNews) -> Result<(), Box<dyn Error>> {
        let Some(record) = record.map(|text| Record::read(text.as_bytes())).transpose()? else { return Ok(()) };
        let same_board = *record.game().board() == self.board;
        let revealed = self.witness.judge(record, last.view.view(), self.seats.first()).filter(|_| same_board);
        self.revealed = Some(revealed.ok_or("its record is of another game")?);
        Ok(())
    }
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SeatNews {
    pub view: OwnedView,
    pub facts: Vec<Fact>,
    pub ticket: u32,
    pub seconds_left: Option<u16>,
    /// How many of the latest facts to forget first, after a move was taken back.
    pub forgets: usize,
    pub may_take_back: bool,
}

impl SeatNews {
    pub(crate) fn open(
        updates: &[SeatUpdate],
        board: &Arc<Board>,
        players: usize,
        is_watching: bool,
    ) -> Result<Vec<Self>, Box<dyn Error>> {
        let open_one = |update: &SeatUpdate| -> Result<_, Box<dyn Error>> {
            (update.view.seat().is_none() == is_watching).then_some(()).ok_or("the view is somebody else's")?;
            let view = update.view.open(board)?;
            let seats = view.view().public.seats();
            let facts: Option<_> = update.facts.iter().map(|fact| fact.on(board, seats)).collect();
            let facts = facts.ok_or("something happened that cannot")?;
            let SeatUpdate { ticket, seconds_left, forgets, may_take_back, .. } = *update;
            Ok(Self { view, facts, ticket, seconds_left, forgets, may_take_back })
        };
        let news: Vec<_> = updates.iter().take(players + 1).map(open_one).collect::<Result<_, _>>()?;
        let public = news.first().ok_or("it gives this device no seat")?.view.view().public;
        let agree = news.iter().all(|other| other.view.view().public == public) && seats_of(&news).len() == news.len();
        if agree && public.seats().len() == players { Ok(news) } else { Err("the seats see different games".into()) }
    }
}

fn seats_of(news: &[SeatNews]) -> SeatSet {
    news.iter().map(|news| news.view.view().seat).collect()
}
