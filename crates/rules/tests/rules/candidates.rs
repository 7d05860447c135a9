//! Commands to try, found without asking the rules what is legal.

use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};

use crate::stage::*;

/// Every command of the kinds that `legal_actions` lists, right or wrong.
pub fn listable(board: &Board, public: &Public) -> Vec<GameAction> {
    let seats = || (0..MAX_SEATS).map(Seat::new);
    let mut actions = vec![RollDice, BuyDevcard, WithdrawOffer, EndTrade, ClaimVictory, EndTurn];
    actions.extend(board.intersections().flat_map(|corner| [BuildTown(corner), BuildCity(corner)]));
    actions.extend(board.edges().map(BuildRoad));
    actions.extend(board.tiles().map(PlaceRobberPirate));
    actions.extend(seats().map(RobPlayer));

    let mut plays = vec![Play::Soldier, Play::RoadBuilding, Play::VictoryPoint, Play::YearOfPlenty(Cards::NONE)];
    for give in Resource::ALL {
        actions.extend(Resource::ALL.map(|take| TradeBank { give, take }));
        plays.push(Play::Monopoly(give));
        plays.extend([1, 3].map(|count| Play::YearOfPlenty(Cards::of(give, count))));
        let pairs =
            Resource::ALL.into_iter().filter(|&other| other >= give).map(|other| Cards::one(give).and(other, 1));
        plays.extend(pairs.map(Play::YearOfPlenty));
    }
    actions.extend(plays.into_iter().map(PlayDevcard));

    let mut deals = vec![Terms::default()];
    if let Some(offer) = public.flow.offer {
        deals.extend([offer.terms, offer.terms.flipped()]);
        deals.extend(seats().filter_map(|seat| match offer.answers[seat] {
            Some(Answer::Counter(terms)) => Some(terms.flipped()),
            _ => None,
        }));
    }
    for id in [public.flow.offers, public.flow.offers + 1] {
        actions.extend([AcceptOffer { id }, RejectOffer { id }]);
        actions.extend(seats().flat_map(|partner| deals.iter().map(move |&terms| TradePlayer { id, partner, terms })));
    }
    actions
}

/// A discard, an offer and a counter-offer, drawn from the seat's hand so that the moment decides their fate.
pub fn bundles(view: View, rng: &mut impl Rng) -> [GameAction; 3] {
    let held = view.hand.cards;
    let half = held.singly().choose_multiple(rng, held.total() as usize / 2).into_iter().collect();
    let give = held.singly().choose(rng).into_iter().collect();
    let terms = Terms { give, want: Cards::one(*Resource::ALL.choose(rng).unwrap()) };
    [LooseCards(half), TradeOffer(terms), CounterOffer { id: view.public.flow.offers, terms }]
}

/// The name of a command's or a fact's variant.
pub fn variant(value: impl std::fmt::Debug) -> String {
    format!("{value:?}").chars().take_while(char::is_ascii_alphanumeric).collect()
}
