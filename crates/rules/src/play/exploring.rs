//! What a link finds where it ends: fog to lift, hexes to number, and gifts.

use super::Referee;
use crate::{Cards, Chance, DevCard, EdgeId, Face, Fact, FactSink, Gift, Phase, Reward, Seat, Step, TileId};

impl<Sink: FactSink> Referee<'_, Sink> {
    /// Carries out everything that follows from a link being placed or moved.
    pub(super) fn follow_link(&mut self, edge: EdgeId) {
        let chart = &self.public.chart;
        debug_assert_eq!(
            chart.numberless,
            self.board.tiles().filter(|&tile| chart.face(tile).is_numberless()).collect()
        );
        if !(chart.fog | chart.numberless).is_empty() {
            self.note_hexes_reached(edge);
        }
        self.explore();
    }

    fn note_hexes_reached(&mut self, edge: EdgeId) {
        let board = self.board;
        let reached = board.ends(edge).into_iter().flat_map(|end| board.tiles_at(end)).copied();
        self.public.unveiling = reached.clone().filter(|&tile| self.public.chart.fog.contains(tile)).min();
        reached.for_each(|tile| self.note_if_numberless(tile));
    }

    pub(super) fn lift_fog(&mut self, seat: Seat, face: Face) {
        let tile = self.public.unveiling.take().expect("fog is drawn for a hex that was reached");
        let undrawn = &mut self.public.undrawn;
        undrawn.fog_terrains.take(face.terrain as u8);
        face.chit.map(|chit| undrawn.fog_chits.take(chit));
        self.public.chart.set_face(self.board, tile, face);
        self.public.retabulate(self.board);

        let reward = match face.terrain.resource() {
            Some(resource) if self.public.bank.count(resource) > 0 => {
                self.take_from_bank(seat, Cards::one(resource));
                Some(Reward::Card(resource))
            }
            _ if face.terrain.yields_gold() => {
                self.public.owe_gold(seat, 1);
                Some(Reward::Pick)
            }
            _ => None,
        };
        self.facts.emit(Fact::DiscoverHex { seat, tile, face, reward });
        self.note_if_numberless(tile);
        self.explore();
    }

    pub(super) fn draw_chit(&mut self, seat: Seat, chit: u8) {
        self.public.undrawn.reserve_chits.take(chit);
        let tile = self.number_waiting_hex(chit);
        self.facts.emit(Fact::DiscoverChit { seat, tile, chit });
        self.explore();
    }

    pub(super) fn swap_chit(&mut self, seat: Seat, donor: TileId) {
        let chit = self.public.chit(donor).expect("a donor has a number");
        self.public.chart.set_chit(donor, None);
        self.public.spent_donors.insert(donor);
        let tile = self.number_waiting_hex(chit);
        self.facts.emit(Fact::SwappedChit { seat, donor, tile, chit });
        self.resume();
    }

    pub(super) fn draw_gift(&mut self, seat: Seat, card: DevCard) {
        self.take_from_deck(seat, card);
        self.facts.emit(Fact::FoundDevcard { seat, card: Some(card) });
        self.explore();
    }

    #[cold]
    fn open_gift(&mut self, seat: Seat, edge: EdgeId, gift: Gift) {
        self.facts.emit(Fact::TookGift { seat, edge, gift });
        if gift == Gift::Card && self.public.deck_size > 0 {
            self.public.flow.step = Step::Chance(Chance::Gift);
        } else {
            self.earn_gold(seat, (gift == Gift::Card).into());
            self.explore();
        }
    }

    fn note_if_numberless(&mut self, tile: TileId) {
        let public = &mut *self.public;
        if public.face(tile).is_numberless()
            && !public.spent_donors.contains(tile)
            && public.flow.phase != Phase::InitialPlacement
        {
            public.unnumbered.insert(tile);
        }
    }

    fn number_waiting_hex(&mut self, chit: u8) -> TileId {
        let tile = self.public.awaiting_chit().expect("a number is for a hex that waits");
        self.public.unnumbered.remove(tile);
        self.public.chart.set_chit(tile, Some(chit));
        self.public.retabulate(self.board);
        tile
    }

    /// Asks chance for the next fog, number or gift or, with none due, scores and moves on.
    /// Chance has its say before anything is scored.
    fn explore(&mut self) {
        if self.public.unveiling.is_some() {
            self.public.flow.step = Step::Chance(Chance::Fog);
        } else if !self.public.unnumbered.is_empty() && !self.public.undrawn.reserve_chits.is_empty() {
            self.public.flow.step = Step::Chance(Chance::Chit);
        } else if let Some((seat, edge, gift)) = self.public.take_reached_gift(self.board) {
            self.open_gift(seat, edge, gift);
        } else {
            self.score_and_resume();
        }
    }
}
