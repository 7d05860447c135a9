//! Buying and playing development cards.

use super::Referee;
use crate::{Cards, Chance, DevCard, Fact, FactSink, Good, Item, Play, Seat, Step};

/// The fewest soldiers that earn the award.
pub(crate) const ARMY_SIZE: u8 = 3;

impl<Sink: FactSink> Referee<'_, Sink> {
    pub(super) fn buy_devcard(&mut self, seat: Seat) {
        self.pay(seat, Item::Devcard.cost());
        self.public.flow.step = Step::Chance(Chance::Draw);
    }

    pub(super) fn draw(&mut self, seat: Seat, card: DevCard) {
        self.take_from_deck(seat, card);
        self.facts.emit(Fact::BoughtDevcard { seat, card: Some(card) });
        self.resume();
        self.check_for_win();
    }

    pub(super) fn take_from_deck(&mut self, seat: Seat, card: DevCard) {
        self.deck[card] -= 1;
        self.public.deck_size -= 1;
        self.hands[seat].devcards.add(card);
        self.public.players[seat].devcards += 1;
    }

    pub(super) fn play_devcard(&mut self, seat: Seat, play: Play) {
        let card = play.card();
        self.hands[seat].devcards.remove_oldest(card);
        self.public.players[seat].devcards -= 1;
        self.public.players[seat].played[card] += 1;
        self.public.flow.card_played |= card != DevCard::VictoryPoint;
        self.facts.emit(Fact::PlayedDevcard { seat, play });
        match play {
            Play::Soldier => {
                self.award_largest_army(seat);
                self.public.flow.step = Step::MoveRobber;
                self.check_for_win();
            }
            Play::RoadBuilding => self.grant_free_links(),
            Play::YearOfPlenty(cards) => self.take_from_bank(seat, cards),
            Play::Monopoly(resource) => self.levy(seat, resource.good(), u8::MAX),
            Play::VictoryPoint => {}
        }
    }

    fn award_largest_army(&mut self, seat: Seat) {
        let (old, count) = (self.public.largest_army, self.public.players[seat].soldiers());
        if count >= old.map_or(ARMY_SIZE, |holder| self.public.players[holder].soldiers() + 1) {
            self.public.largest_army = Some(seat);
            self.facts.emit(Fact::LargestArmyChanged { old, new: seat, count });
        }
    }

    /// Takes from each of `seat`'s rivals what they have of `good`, up to `most`.
    pub(super) fn levy(&mut self, seat: Seat, good: Good, most: u8) {
        for from in self.public.seats().without(seat).iter() {
            let cards = Cards::of_good(good, self.hands[from].cards.count_of(good).min(most));
            if !cards.is_empty() {
                self.hand_over(from, seat, cards);
                self.facts.emit(Fact::Levied { seat, from, cards });
            }
        }
    }
}
