//! Recruiting, activating and promoting knights, and their actions.

use crate::play::Referee;
use crate::{Cards, FactSink, IntersectionId, Knight, KnightsFact, Readiness, Seat, Task, TileId};

impl<Sink: FactSink> Referee<'_, Sink> {
    pub(in crate::play) fn recruit(
        &mut self,
        seat: Seat,
        corner: IntersectionId,
        rank: u8,
        readiness: Readiness,
        paid: Cards,
    ) {
        self.pay(seat, paid);
        self.public.put_knight(self.board, seat, Knight::new(corner, rank, readiness));
        self.tell(KnightsFact::Recruited { seat, corner, rank, paid });
        self.score_and_resume();
    }

    pub(in crate::play) fn activate(&mut self, seat: Seat, corner: IntersectionId, paid: Cards) {
        self.pay(seat, paid);
        self.public.knights.players[seat].knight_mut(corner).readiness = Readiness::Active;
        self.tell(KnightsFact::Activated { seat, corner, paid });
    }

    pub(in crate::play) fn promote(&mut self, seat: Seat, corner: IntersectionId, paid: Cards) {
        self.pay(seat, paid);
        let knight = self.public.knights.players[seat].knight_mut(corner);
        (knight.rank, knight.promoted) = (knight.rank + 1, true);
        let rank = knight.rank;
        self.tell(KnightsFact::Promoted { seat, corner, rank, paid });
        self.resume();
    }

    pub(super) fn move_knight(&mut self, seat: Seat, from: IntersectionId, to: IntersectionId) {
        self.march(seat, from, to);
        self.score_and_resume();
    }

    pub(super) fn displace(&mut self, seat: Seat, from: IntersectionId, to: IntersectionId) {
        let owner = self.drive_off(seat, to);
        self.march(seat, from, to);
        self.await_retreat(owner);
    }

    pub(super) fn chase(&mut self, seat: Seat, corner: IntersectionId, tile: TileId) {
        self.spend_action(seat, corner);
        self.tell(KnightsFact::Chased { seat, corner });
        self.move_robber(seat, tile);
    }

    fn spend_action(&mut self, seat: Seat, corner: IntersectionId) {
        self.end_trading();
        self.public.knights.players[seat].knight_mut(corner).readiness = Readiness::Inactive;
    }

    fn march(&mut self, seat: Seat, from: IntersectionId, to: IntersectionId) {
        self.spend_action(seat, from);
        let knight = self.public.lift_knight(self.board, seat, from);
        self.public.put_knight(self.board, seat, knight.on(to));
        self.tell(KnightsFact::MovedKnight { seat, from, to });
    }

    /// Takes the rival knight on `corner` off the board until it retreats, and returns its owner.
    pub(in crate::play) fn drive_off(&mut self, seat: Seat, corner: IntersectionId) -> Seat {
        let (owner, _) = self.public.knights.knight_at(corner).expect("a knight stands there");
        self.public.knights.displaced = Some(self.public.lift_knight(self.board, owner, corner));
        self.tell(KnightsFact::Displaced { seat, owner, corner });
        owner
    }

    /// Asks `owner` where the displaced knight goes or, if there is nowhere, returns it to the stock.
    pub(in crate::play) fn await_retreat(&mut self, owner: Seat) {
        if self.view(owner).can_answer(Task::Retreat) {
            return self.ask(owner, Task::Retreat);
        }
        let Knight { corner, rank, .. } = self.take_displaced();
        self.tell(KnightsFact::LostKnight { seat: owner, corner, rank });
        self.score_and_resume();
    }

    pub(super) fn retreat(&mut self, seat: Seat, to: IntersectionId) {
        let knight = self.take_displaced();
        self.public.put_knight(self.board, seat, knight.on(to));
        self.tell(KnightsFact::Retreated { seat, from: knight.corner, to });
        self.score_and_resume();
    }

    fn take_displaced(&mut self) -> Knight {
        self.public.knights.displaced.take().expect("a knight was displaced")
    }
}
