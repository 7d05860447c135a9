//! The whole state of a game, hidden cards included.

use std::sync::Arc;

use strum::VariantArray;

use crate::chance::below;
use crate::knights::ProgressDecks;
use crate::play::Referee;
use crate::{
    BadSetup, Board, BySeat, Cards, Chance, DevCounts, DevHand, EventFace, FactSink, GameAction, Illegal, Options,
    Outcome, OwnedView, Phase, Progress, ProgressCards, Public, Resource, Seat, SeatSet, Step, Task, Terrain, Track,
    View,
};

/// A player's cards, which only their owner sees.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hand {
    pub cards: Cards,
    pub devcards: DevHand,
    pub progress: ProgressCards,
    /// A rival's hand, while First Pick shows it to this player.
    pub shown_cards: Cards,
    /// A rival's progress cards, while an Informant shows them to this player.
    pub shown_progress: ProgressCards,
    /// The resource that this player has passed for a Forced Swap. It is still among their cards.
    pub face_down: Option<Resource>,
}

/// A moment in a game. It holds no shuffled order and no random generator, so it contains no future.
///
/// Methods that take a board expect the one that the position was made with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) public: Public,
    pub(crate) hands: BySeat<Hand>,
    pub(crate) deck: DevCounts,
    pub(crate) progress_decks: ProgressDecks,
}

/// Who or what moves next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Seats(SeatSet),
    Chance(Chance),
    Over,
}

impl Position {
    /// Sets up a game that is about to roll for the first player.
    pub fn new(board: &Board, options: Options, seats: usize) -> Result<Self, BadSetup> {
        if !board.seats().contains(&seats) {
            return Err(BadSetup::Seats { seats, allowed: board.seats() });
        }
        if options.target < Options::MIN_TARGET {
            return Err(BadSetup::Target(options.target));
        }
        Ok(Self::undealt(board, Public::new(board, options, seats as u8)))
    }

    /// Makes a position with empty hands and full decks, whatever `public` says of them.
    pub(crate) fn undealt(board: &Board, public: Public) -> Self {
        let unseen = if public.has_knights() { ProgressCards::ALL } else { ProgressCards::default() };
        let (deck, progress_decks) = (public.options.full_deck(board), ProgressDecks { unseen, ..Default::default() });
        Self { public, hands: BySeat::default(), deck, progress_decks }
    }

    /// Lets the active player see the cards that the task which is owed shows them, and no others.
    pub(crate) fn show_cards_for_task(&mut self) {
        let (seat, task) = (self.public.flow.active, self.public.knights.duty().map(|duty| duty.task));
        (self.hands[seat].shown_cards, self.hands[seat].shown_progress) = match task {
            Some(Task::FirstPick(owner)) => (self.hands[owner].cards, ProgressCards::default()),
            Some(Task::Inform(owner)) => (Cards::NONE, self.hands[owner].progress),
            _ => Default::default(),
        };
    }

    pub fn public(&self) -> &Public {
        &self.public
    }

    pub fn hand(&self, seat: Seat) -> &Hand {
        &self.hands[seat]
    }

    /// Returns the development cards that nobody has drawn.
    pub fn deck(&self) -> DevCounts {
        self.deck
    }

    /// Lists the cards that could be on top of `track`'s deck, each as likely as the next.
    pub fn possible_draws(&self, track: Track) -> impl Iterator<Item = Progress> + use<> {
        self.progress_decks.tops(track)
    }

    pub fn view<'a>(&'a self, board: &'a Board, seat: Seat) -> View<'a> {
        View::new(board, &self.public, seat, &self.hands[seat])
    }

    pub fn owned_view(&self, board: &Arc<Board>, seat: Seat) -> OwnedView {
        OwnedView { board: board.clone(), public: self.public, seat, hand: self.hands[seat] }
    }

    pub fn next(&self) -> Next {
        match self.public.flow.step {
            Step::Chance(chance) => Next::Chance(chance),
            _ if self.public.flow.phase == Phase::Ended => Next::Over,
            _ => Next::Seats(self.public.waiting_on()),
        }
    }

    /// Applies `action`, or refuses it and changes nothing.
    pub fn play(
        &mut self,
        board: &Board,
        seat: Seat,
        action: GameAction,
        facts: &mut impl FactSink,
    ) -> Result<(), Illegal> {
        self.view(board, seat).check_inline(action)?;
        Referee::new(self, board, facts).apply(seat, action);
        Ok(())
    }

    /// Applies `action` without checking it.
    /// It must be one that [`View::check`] accepts: any other may panic or leave nonsense.
    pub fn play_unchecked(&mut self, board: &Board, seat: Seat, action: GameAction, facts: &mut impl FactSink) {
        Referee::new(self, board, facts).apply(seat, action);
    }

    /// Returns the outcome that `noise`, a uniform random word, picks for the chance that is due, if one is.
    pub fn outcome(&self, noise: u64) -> Option<Outcome> {
        let Step::Chance(chance) = self.public.flow.step else { return None };
        self.outcome_of(chance, noise)
    }

    /// Lists all that the chance which is due could bring, each with the number of equally likely ways that it can.
    pub fn outcomes(&self) -> Vec<(Outcome, u32)> {
        let Step::Chance(chance) = self.public.flow.step else { return Vec::new() };
        let (ways, mut outcomes) = (self.ways(chance) as u128, Vec::<(Outcome, u32)>::new());
        // The middle of each way's share of the words.
        let noises = (0..ways).map(|way| (((2 * way + 1) << 63) / ways) as u64);
        for outcome in noises.filter_map(|noise| self.outcome_of(chance, noise)) {
            match outcomes.iter_mut().find(|(known, _)| *known == outcome) {
                Some((_, count)) => *count += 1,
                None => outcomes.push((outcome, 1)),
            }
        }
        outcomes
    }

    /// Returns how many equally likely ways `chance` has to come out.
    fn ways(&self, chance: Chance) -> usize {
        let undrawn = &self.public.undrawn;
        match chance {
            Chance::Dice => self.public.rolls_left().map_or(36, usize::from),
            Chance::Draw | Chance::Gift => self.deck.total(),
            Chance::Steal(victim) => self.hands[victim].cards.total() as usize,
            Chance::Fog => undrawn.fog_terrains.len() * undrawn.fog_chits.len().max(1),
            Chance::Chit => undrawn.reserve_chits.len(),
            Chance::Volcano | Chance::EventDie => 6,
            Chance::Progress(_, track) => self.possible_draws(track).count(),
        }
    }

    #[inline(always)]
    pub(crate) fn outcome_of(&self, chance: Chance, noise: u64) -> Option<Outcome> {
        match chance {
            Chance::Dice => self.public.roll_picked_by(noise).map(Outcome::Dice),
            Chance::Draw | Chance::Gift => self.deck.nth(below(noise, self.deck.total())).map(Outcome::Draw),
            Chance::Steal(victim) => {
                let cards = self.hands[victim].cards;
                cards.nth_good(below(noise, cards.small_total().into())).map(Outcome::theft_of)
            }
            Chance::Fog => {
                let (terrains, chits) = (self.public.undrawn.fog_terrains, self.public.undrawn.fog_chits);
                // One word picks a pair, so that an outcome never takes two.
                let ways = chits.len().max(1);
                let pair = below(noise, terrains.len() * ways);
                let terrain = Terrain::VARIANTS[usize::from(terrains.singly().nth(pair / ways)?)];
                Some(Outcome::Fog(terrain, chits.singly().nth(pair % ways).filter(|_| terrain.produces())))
            }
            Chance::Chit => {
                let reserve = self.public.undrawn.reserve_chits;
                reserve.singly().nth(below(noise, reserve.len())).map(Outcome::Chit)
            }
            Chance::Volcano => Some(Outcome::Volcano(below(noise, 6) as u8 + 1)),
            Chance::EventDie => Some(Outcome::Event(EventFace::DIE[below(noise, EventFace::DIE.len())])),
            Chance::Progress(_, track) => self.progress_decks.top_picked_by(track, noise).map(Outcome::Progress),
        }
    }

    /// Answers the chance that is due. An outcome that could not come up now is refused and changes nothing.
    pub fn resolve(&mut self, board: &Board, outcome: Outcome, facts: &mut impl FactSink) -> Result<(), Illegal> {
        Referee::new(self, board, facts).resolve(outcome)
    }
}
