//! Carrying out the commands of a game with knights, and working through the tasks that they leave.

mod barbarians;
mod cities;
mod event_die;
mod pieces;

use super::Referee;
use crate::knights::Duty;
use crate::{Cards, Chance, Fact, FactSink, Item, KnightsFact, KnightsMove, Readiness, Seat, Step, Task};

impl<Sink: FactSink> Referee<'_, Sink> {
    #[inline(never)]
    pub(super) fn apply_knights(&mut self, seat: Seat, made: KnightsMove) {
        use KnightsMove::*;
        // The discards of progress cards are owed together, and stay in the queue until nobody is over the limit.
        let is_answer = self.public.flow.step == Step::Task && !matches!(made, DiscardProgress(_));
        let task = is_answer.then(|| self.public.knights.duties.remove(0).task);
        match (made, task) {
            (TradeCommodity { give, take }, _) => self.trade_with_bank(seat, give, take),
            (BuildWall(corner), _) => self.build_wall(seat, corner, Item::Wall.cost()),
            (Improve(track), _) => self.improve(seat, track, 0),
            (Recruit(corner), _) => self.recruit(seat, corner, 1, Readiness::Inactive, Item::Knight.cost()),
            (Activate(corner), _) => self.activate(seat, corner, Item::Activation.cost()),
            (Promote(corner), None) => self.promote(seat, corner, Item::Promotion.cost()),
            (Promote(corner), Some(_)) => self.promote(seat, corner, Cards::NONE),
            (MoveKnight { from, to }, _) => self.move_knight(seat, from, to),
            (Displace { from, to }, _) => self.displace(seat, from, to),
            (Chase { knight, to }, _) => self.chase(seat, knight, to),
            (PlayProgress(play), _) => self.play_progress(seat, play),
            (DiscardProgress(card), _) => self.discard_progress(seat, card),
            (ForceSwap { partner, give }, _) => self.force_swap(seat, partner, give),
            (ChooseDeck(track), _) => self.public.flow.step = Step::Chance(Chance::Progress(seat, track)),
            (LoseCity(corner), _) => self.pillage(seat, corner),
            (TakeRelief(resource), _) => self.take_relief(seat, resource),
            (PlaceMetropolis(corner), Some(Task::PlaceMetropolis(track))) => self.place_metropolis(seat, track, corner),
            (Retreat(corner), _) => self.retreat(seat, corner),
            (GiveCards(cards), Some(Task::SwapCommodity)) => self.finish_swap(seat, cards),
            (GiveCards(cards), _) => self.pay_tribute(seat, cards),
            (TakeCards(cards), Some(Task::FirstPick(owner))) => self.take_first_pick(seat, owner, cards),
            (GiveUpKnight(corner), _) => self.give_up_knight(seat, corner),
            (PlaceTurncoat { corner, rank }, Some(Task::PlaceTurncoat { active, .. })) => {
                self.place_turncoat(seat, corner, rank, active);
            }
            (Rebuild(edge), Some(Task::Rebuild { ship })) => self.rebuild(seat, edge, ship),
            (TakeProgress(card), Some(Task::Inform(owner))) => self.take_progress(seat, owner, card),
            (Decline, _) => self.decline(seat),
            (PlaceMetropolis(_) | TakeCards(_) | PlaceTurncoat { .. } | Rebuild(_) | TakeProgress(_), _) => {
                unreachable!("an answer is to its own task")
            }
        }
    }

    /// Returns the step that the queue of tasks calls for, if it has one to go before any gold or eruption.
    /// Tasks with no answer lapse on the way.
    pub(super) fn next_task(&mut self) -> Option<Step> {
        loop {
            let Duty { seat, task } = self.public.knights.duty()?;
            let is_asked = match task {
                Task::TakeRelief if self.public.gold_is_due() && !self.public.bank.resources().is_empty() => {
                    return None;
                }
                Task::DiscardProgress => !self.public.progress_discarders().is_empty(),
                _ => self.view(seat).can_answer(task),
            };
            if is_asked {
                return Some(Step::Task);
            }
            self.public.knights.duties.remove(0);
            match task {
                Task::Draw(track) if self.public.knights.deck_size(track) > 0 => {
                    return Some(Step::Chance(Chance::Progress(seat, track)));
                }
                Task::Steal(victim) => return Some(Step::Chance(Chance::Steal(victim))),
                Task::ResolveTotal => {
                    self.resolve_total_with_relief();
                    return Some(self.public.flow.step);
                }
                _ => {}
            }
        }
    }

    /// Asks `task` of `seat` if it has an answer. The points that hang on the pieces wait for that answer.
    pub(super) fn ask_or_score(&mut self, seat: Seat, task: Task) {
        if self.view(seat).can_answer(task) {
            self.ask(seat, task);
        } else {
            self.decline(seat);
        }
    }

    pub(super) fn ask(&mut self, seat: Seat, task: Task) {
        self.public.knights.owe(seat, task);
        self.resume();
    }

    /// Ends an effect whose last, optional part is left out.
    fn decline(&mut self, seat: Seat) {
        self.public.knights.closed_edge = None;
        self.hands[seat].shown_progress = Default::default();
        self.score_and_resume();
    }

    /// Ends what lasts for one turn, or for one slot between turns.
    #[inline(never)]
    pub(super) fn end_knights_turn(&mut self) {
        let knights = &mut self.public.knights;
        for knight in knights.players[self.public.flow.active].knights.iter_mut() {
            knight.promoted = false;
            if knight.is_active() {
                knight.readiness = Readiness::Ready;
            }
        }
        Seat::all().for_each(|seat| knights.players[seat].swaps_due = 0);
        if !std::mem::take(&mut knights.market_day).is_empty() {
            self.public.retabulate(self.board);
        }
    }

    pub(super) fn tell(&mut self, fact: KnightsFact) {
        self.facts.emit(Fact::Knights(fact));
    }
}
