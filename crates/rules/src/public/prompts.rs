//! Whom the game is waiting for, and for what.

use super::Public;
use crate::knights::Duty;
use crate::{BySeat, FollowUps, Phase, Prompt, Seat, SeatSet, Step, Task};

impl Public {
    /// Returns the seats that the game is waiting for. While an offer is open, that is whoever has not answered,
    /// although the active player need not wait for them and an answer may be changed.
    #[inline]
    pub fn waiting_on(&self) -> SeatSet {
        if self.is_plain_go() { SeatSet::only(self.flow.active) } else { self.waiting_on_anyone() }
    }

    /// Says whether the active player is free and has no offer open. Most moments are so, and they get a short cut.
    fn is_plain_go(&self) -> bool {
        self.flow.step == Step::Free && self.flow.offer.is_none() && self.flow.phase != Phase::Ended
    }

    fn waiting_on_anyone(&self) -> SeatSet {
        let flow = &self.flow;
        match flow.step {
            Step::Chance(_) => SeatSet::EMPTY,
            Step::Discards => SeatSet::from_fn(|seat| flow.discards[seat] > 0) & self.seats(),
            Step::PickGold => self.gold_picker().into_iter().collect(),
            Step::Task => match self.knights.duty() {
                Some(Duty { task: Task::DiscardProgress, .. }) => self.progress_discarders(),
                duty => duty.iter().map(|duty| duty.seat).collect(),
            },
            _ if flow.phase == Phase::Ended => SeatSet::EMPTY,
            _ => (flow.offer.as_ref())
                .map(|offer| self.seats().without(flow.active).filter(|seat| offer.answers[seat].is_none()))
                .filter(|silent| !silent.is_empty())
                .unwrap_or(SeatSet::only(flow.active)),
        }
    }

    /// Returns what the game is [waiting for](Self::waiting_on) from `seat`.
    #[inline(always)]
    pub fn prompt(&self, seat: Seat) -> Option<Prompt> {
        if self.is_plain_go() { (seat == self.flow.active).then(|| self.free_prompt()) } else { self.any_prompt(seat) }
    }

    fn free_prompt(&self) -> Prompt {
        match self.flow.phase {
            Phase::DetermineFirstPlayer => Prompt::RollForFirst,
            Phase::BeforeRollDice => Prompt::Roll,
            Phase::SpecialBuild => Prompt::SpecialBuild,
            _ => Prompt::Play,
        }
    }

    fn any_prompt(&self, seat: Seat) -> Option<Prompt> {
        let flow = &self.flow;
        if !self.waiting_on().contains(seat) {
            return None;
        }
        Some(match flow.step {
            Step::SetupBuilding if self.setup_city_due() => Prompt::PlaceCity,
            Step::SetupBuilding => Prompt::PlaceTown,
            Step::SetupLink => Prompt::PlaceLink,
            Step::Discards => Prompt::Discard { count: flow.discards[seat] },
            Step::MoveRobber => Prompt::MoveRobber,
            Step::Rob => Prompt::Rob,
            Step::FreeLink => Prompt::FreeLink { left: flow.free_links },
            Step::PlacePort => Prompt::PlacePort,
            Step::PickGold => Prompt::PickGold { count: self.gold_picks(seat) },
            Step::RollVolcano => Prompt::RollVolcano,
            Step::SwapChit => Prompt::SwapChit,
            Step::Task => Prompt::Task(self.knights.duty()?.task),
            Step::Free | Step::Chance(_) if seat == flow.active => self.free_prompt(),
            Step::Free | Step::Chance(_) => Prompt::Answer { offer: flow.offers },
        })
    }

    /// Returns how many cards `seat`'s gold would take now: its picks, or all that the bank has.
    pub fn gold_picks(&self, seat: Seat) -> u8 {
        self.flow.gold[seat].min(self.bank.resources().small_total())
    }

    pub(crate) fn owe_gold(&mut self, seat: Seat, picks: u8) {
        self.flow.gold[seat] = self.flow.gold[seat].saturating_add(picks);
    }

    /// Says whether there are picks that are not being saved for a roll.
    pub(crate) fn gold_is_due(&self) -> bool {
        self.flow.gold != BySeat::default()
            && (self.flow.phase == Phase::RollDice || self.options.follow_ups == FollowUps::AtOnce)
    }

    fn gold_picker(&self) -> Option<Seat> {
        self.turn_order().find(|&seat| self.flow.gold[seat] > 0)
    }

    /// Returns who must discard a progress card before the roll's total is resolved.
    pub(crate) fn progress_discarders(&self) -> SeatSet {
        self.seats().without(self.flow.active).filter(|seat| self.knights.players[seat].over_progress_limit())
    }

    /// Returns the round that the setup is in, counted from 0.
    pub(crate) fn setup_round(&self) -> u8 {
        self.flow.setup_goes / self.seat_count
    }

    pub(crate) fn setup_rounds(&self) -> u8 {
        if self.options.tournament_start { 3 } else { 2 }
    }

    /// Returns whose go it is in the setup: the second round runs backwards.
    pub(crate) fn setup_seat(&self) -> Seat {
        let place = self.flow.setup_goes % self.seat_count;
        let steps = if self.setup_round() == 1 { self.seat_count - 1 - place } else { place };
        self.flow.first.after(steps, self.seat_count)
    }

    pub(crate) fn setup_city_due(&self) -> bool {
        (self.options.tournament_start || self.has_knights()) && self.setup_round() == 1
    }
}
