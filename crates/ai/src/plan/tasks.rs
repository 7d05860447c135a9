//! Answering the tasks of a game with knights, and getting past the event die in thought.

use quayholm_rules::{
    Chance, EventFace, GameAction, Knights, KnightsMove, Next, Outcome, Phase, Position, ProgressCards, Prompt, Seat,
    Step, Track,
};

use super::{Plan, Planner};

impl Planner<'_> {
    /// Lists a plan for each deck that a defender could draw from. The card is any that this guess leaves there.
    pub(super) fn deck_choices(&self, position: &Position, seat: Seat) -> Vec<Plan> {
        let plan = |track| {
            let action = KnightsMove::ChooseDeck(track).into();
            position.view(self.board, seat).check(action).ok()?;
            let drawing = self.after(position, seat, action);
            let tops: ProgressCards = position.possible_draws(track).collect();
            let share = |card| {
                let mut drawn = *drawing;
                drawn.resolve(self.board, Outcome::Progress(card), &mut ()).expect("the card could be on top");
                self.finish_event(&mut drawn);
                f32::from(tops.count(card)) * self.judge.odds(&drawn)[seat]
            };
            Some(Plan::new([action], tops.kinds().map(share).sum::<f32>() / tops.singly().count() as f32))
        };
        Track::ALL.into_iter().filter_map(plan).collect()
    }

    /// Returns the answer that a rival, or the seat itself, is taken to give to a step of the expansion's, if one is owed.
    pub(super) fn likely_answer(&self, position: &Position) -> Option<(Seat, GameAction)> {
        let public = position.public();
        let seat = public.waiting_on().first()?;
        match public.prompt(seat)? {
            Prompt::Task(_) => {
                let answers = position.view(self.board, seat).legal_actions();
                Some((seat, self.quick().shortlist(position, seat, answers).first()?.0))
            }
            Prompt::Discard { count } if public.flow.phase != Phase::RollDice => {
                Some((seat, GameAction::LooseCards(self.quick().best_discards(position, seat, count)[0])))
            }
            _ => None,
        }
    }

    /// Gives the event die, if it is due, a face that does as little as can be, so that rolls compare by their totals.
    fn pass_event_die(&self, position: &mut Position) {
        if position.next() == Next::Chance(Chance::EventDie) {
            let is_last_step = position.public().knights.barbarians + 1 == Knights::ATTACK_AT;
            let face = if is_last_step { EventFace::Politics } else { EventFace::Barbarians };
            position.resolve(self.board, Outcome::Event(face), &mut ()).expect("any face can come up");
        }
    }

    /// Carries `position` through the rest of a roll's event: its draws, and the tasks that it leaves.
    pub fn finish_event(&self, position: &mut Position) {
        self.pass_event_die(position);
        if matches!(position.public().flow.step, Step::Task | Step::Chance(Chance::Progress(..))) {
            self.quick().finish_steps(position, position.public().flow.active);
        }
    }
}
