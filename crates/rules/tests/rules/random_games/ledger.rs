//! What can be known of a game from its facts alone.

use crate::stage::*;

#[derive(Default)]
pub struct Ledger {
    /// Every edge that a link has been put on, in order.
    pub links_laid: Vec<EdgeId>,
    /// Whose ship was the first on each edge.
    pub first_ships: std::collections::HashMap<EdgeId, Seat>,
    pub merchant: Option<(Seat, TileId)>,
    /// Who has named what for Market Day in this turn.
    pub market_days: Vec<(Seat, Good)>,
    /// Each seat's Defender points and Landmarks.
    pub lasting_points: BySeat<u8>,
    /// The holder of each track's metropolis.
    pub metropolises: [Option<Seat>; 3],
    hands: BySeat<Cards>,
    progress: BySeat<ProgressCards>,
}

impl Ledger {
    /// Enters `facts`, and asserts that what each seat sees of them accounts for its cards in `position`.
    pub fn enter(&mut self, facts: &[Fact], position: &Position) {
        facts.iter().for_each(|fact| self.enter_public(fact.seen_by(None)));
        for seat in position.public().seats().iter() {
            for fact in facts.iter().map(|fact| fact.seen_by(Some(seat))) {
                self.hands[seat] = follow(self.hands[seat], seat, fact);
                follow_progress(&mut self.progress[seat], seat, fact);
            }
            let (hand, followed) = (position.hand(seat), (self.hands[seat], self.progress[seat]));
            assert_eq!(followed, (hand.cards, hand.progress), "{facts:?} do not account for {seat:?}'s hand");
        }
    }

    fn enter_public(&mut self, fact: Fact) {
        use KnightsFact::*;
        if let Fact::BuiltShip { seat, edge, .. } | Fact::MovedShip { seat, to: edge, .. } = fact {
            self.first_ships.entry(edge).or_insert(seat);
        }
        match fact {
            Fact::BuiltRoad { edge, .. } | Fact::BuiltShip { edge, .. } | Fact::MovedShip { to: edge, .. } => {
                self.links_laid.push(edge);
            }
            Fact::TurnStarted { .. } | Fact::SpecialBuildStarted { .. } | Fact::PairedTurnStarted { .. } => {
                self.market_days.clear()
            }
            Fact::Knights(PlayedProgress { seat, play }) => match play {
                ProgressPlay::MarketDay(good) => self.market_days.push((seat, good)),
                ProgressPlay::MarketStall(tile) => self.merchant = Some((seat, tile)),
                _ => {}
            },
            // The only draw that an onlooker sees is a Landmark.
            Fact::Knights(EarnedDefenderPoint { seat } | DrewProgress { seat, card: Some(_), .. }) => {
                self.lasting_points[seat] += 1;
            }
            Fact::Knights(PlacedMetropolis { seat, track, .. }) => self.metropolises[track as usize] = Some(seat),
            _ => {}
        }
    }
}

/// Returns `me`'s hand after `fact`.
fn follow(hand: Cards, me: Seat, fact: Fact) -> Cards {
    match fact {
        Fact::BuiltRoad { seat, paid, .. }
        | Fact::BuiltShip { seat, paid, .. }
        | Fact::BuiltTown { seat, paid, .. }
        | Fact::BuiltCity { seat, paid, .. }
            if seat == me =>
        {
            hand - paid
        }
        Fact::BoughtDevcard { seat, .. } if seat == me => hand - Item::Devcard.cost(),
        Fact::Produced { seat, cards }
        | Fact::PickedGold { seat, cards }
        | Fact::Levied { seat, cards, .. }
        | Fact::PlayedDevcard { seat, play: Play::YearOfPlenty(cards) }
            if seat == me =>
        {
            hand + cards
        }
        Fact::DiscoverHex { seat, reward: Some(Reward::Card(card)), .. } if seat == me => hand + Cards::one(card),
        Fact::Discarded { seat, cards } | Fact::Levied { from: seat, cards, .. } if seat == me => hand - cards,
        Fact::Robbed { thief, card: Some(card), .. } if thief == me => hand + Cards::one(card),
        Fact::Robbed { card: Some(card), .. } => hand - Cards::one(card),
        Fact::Traded { seat, terms, .. } | Fact::TradedWithBank { seat, terms } if seat == me => {
            hand - terms.give + terms.want
        }
        Fact::Traded { partner, terms, .. } if partner == me => hand - terms.want + terms.give,
        Fact::Knights(fact) => follow_knights(hand, me, fact),
        _ => hand,
    }
}

fn follow_knights(hand: Cards, me: Seat, fact: KnightsFact) -> Cards {
    use KnightsFact::*;
    match fact {
        BuiltWall { seat, paid, .. }
        | Improved { seat, paid, .. }
        | Recruited { seat, paid, .. }
        | Activated { seat, paid, .. }
        | Promoted { seat, paid, .. }
            if seat == me =>
        {
            hand - paid
        }
        TookRelief { seat, cards } | Gathered { seat, cards } | Handed { to: seat, cards: Some(cards), .. }
            if seat == me =>
        {
            hand + cards
        }
        RobbedCommodity { thief, card, .. } if thief == me => hand + card.into(),
        // Anyone else who saw these would lose cards here that they still hold.
        RobbedCommodity { card, .. } => hand - card.into(),
        Handed { cards: Some(cards), .. } => hand - cards,
        _ => hand,
    }
}

fn follow_progress(held: &mut ProgressCards, me: Seat, fact: Fact) {
    use KnightsFact::*;
    let Fact::Knights(fact) = fact else { return };
    match fact {
        DrewProgress { card: Some(card), .. } if !card.is_landmark() => held.add(card),
        TookProgress { seat, card: Some(card), .. } if seat == me => held.add(card),
        TookProgress { card: Some(card), .. } | DiscardedProgress { card: Some(card), .. } => held.remove(card),
        PlayedProgress { seat, play } if seat == me => held.remove(play.card()),
        _ => {}
    }
}
