//! The event die, the progress cards that it deals, and the roll's total that waits for them.

use crate::play::Referee;
use crate::{Cards, EventFace, FactSink, Knights, KnightsFact, Progress, Resource, Seat, Task, Track};

impl<Sink: FactSink> Referee<'_, Sink> {
    pub(in crate::play) fn roll_event(&mut self, seat: Seat, face: EventFace) {
        let knights = &mut self.public.knights;
        knights.event = Some(face);
        knights.barbarians += u8::from(face == EventFace::Barbarians);
        let barbarians = knights.barbarians;
        self.tell(KnightsFact::EventRolled { seat, face, barbarians });
        match face.track() {
            Some(track) => self.deal_progress(track),
            None if barbarians == Knights::ATTACK_AT => self.attack(),
            None => {}
        }
        self.public.knights.owe(seat, Task::DiscardProgress);
        self.public.knights.owe(seat, Task::ResolveTotal);
        self.win_or_resume();
    }

    fn deal_progress(&mut self, track: Track) {
        let [red, _] = self.public.flow.dice.expect("the numbered dice come first");
        for seat in self.public.turn_order() {
            if red <= Track::draws_up_to(self.public.knights.players[seat].level(track)) {
                self.public.knights.owe(seat, Task::Draw(track));
            }
        }
    }

    pub(in crate::play) fn draw_progress(&mut self, seat: Seat, card: Progress) {
        self.progress_decks.draw(card);
        if card.is_landmark() {
            self.public.knights.landmarks[card.track() as usize] = Some(seat);
        } else {
            self.add_progress(seat, card);
        }
        self.tell(KnightsFact::DrewProgress { seat, track: card.track(), card: Some(card) });
        self.win_or_resume();
    }

    pub(super) fn discard_progress(&mut self, seat: Seat, card: Progress) {
        self.remove_progress(seat, card);
        self.progress_decks.put_under(card);
        self.tell(KnightsFact::DiscardedProgress { seat, track: card.track(), card: Some(card) });
        self.resume();
    }

    pub(in crate::play) fn add_progress(&mut self, seat: Seat, card: Progress) {
        self.hands[seat].progress.add(card);
        self.public.knights.players[seat].progress[card.track() as usize] += 1;
    }

    pub(in crate::play) fn remove_progress(&mut self, seat: Seat, card: Progress) {
        self.hands[seat].progress.remove(card);
        self.public.knights.players[seat].progress[card.track() as usize] -= 1;
    }

    /// Resolves the roll's total, and owes Relief to each scientist whom it brings nothing.
    pub(super) fn resolve_total_with_relief(&mut self) {
        let [red, other] = self.public.flow.dice.expect("a total is that of a roll");
        if red + other == 7 {
            return self.roll_seven();
        }
        let wealth = |public: &crate::Public, seat| (public.players[seat].hand_size, public.flow.gold[seat]);
        let before = crate::BySeat::from_fn(|seat| wealth(self.public, seat));
        self.produce(red + other);
        for seat in self.public.turn_order() {
            if self.public.knights.players[seat].has_ability(Track::Science)
                && wealth(self.public, seat) == before[seat]
            {
                self.public.knights.owe(seat, Task::TakeRelief);
            }
        }
        self.resume();
    }

    pub(super) fn take_relief(&mut self, seat: Seat, resource: Resource) {
        let cards = Cards::one(resource);
        self.take_from_bank(seat, cards);
        self.tell(KnightsFact::TookRelief { seat, cards });
        self.resume();
    }
}
