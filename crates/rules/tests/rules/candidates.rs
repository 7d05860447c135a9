//! Commands to try, found without asking the rules what is legal.

use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};

use crate::stage::*;

/// Lists every command of the kinds that `legal_actions` lists, right or wrong.
pub fn listable(board: &Board, public: &Public) -> Vec<GameAction> {
    let seats = || (0..MAX_SEATS).map(Seat::new);
    let mut actions = vec![RollDice, BuyDevcard, WithdrawOffer, EndTrade, ClaimVictory, EndTurn, RollVolcanoDice];
    actions.extend(board.intersections().flat_map(|corner| [BuildTown(corner), BuildCity(corner)]));
    actions.extend(board.edges().flat_map(|edge| [BuildRoad(edge), BuildShip(edge), PlacePort(edge)]));
    actions.extend(board.tiles().flat_map(|tile| [PlaceRobberPirate(tile), SwapChit(tile)]));
    actions.extend(voyages(board, public));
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

/// Lists moves of ships to try. Every pair of edges is too many: these are from the active player's ships and one other
/// edge, to the edges that touch any of their pieces and a few that do not.
fn voyages(board: &Board, public: &Public) -> Vec<GameAction> {
    let player = &public.players[public.flow.active];
    let corners = player.links().iter().flat_map(|link| board.ends(link)).chain(player.buildings().iter());
    let near = corners.flat_map(|corner| board.ways(corner)).map(|&(edge, _)| edge);
    let berths: EdgeSet = near.filter(|_| board.has_ships()).chain(board.edges().step_by(50)).collect();
    let ships: EdgeSet = player.ships.iter().chain(board.edges().take(1)).collect();
    ships.iter().flat_map(|from| berths.iter().map(move |to| MoveShip { from, to })).collect()
}

/// Makes a discard, a pick of gold, an offer and a counter-offer, drawn from the cards at hand so that the moment
/// decides their fate.
pub fn bundles(view: View, rng: &mut impl Rng) -> [GameAction; 4] {
    let held = view.hand.cards;
    let half = held.singly().choose_multiple(rng, held.total() as usize / 2).into_iter().collect();
    let give = held.singly().choose(rng).into_iter().collect();
    let terms = Terms { give, want: Cards::one(*Resource::ALL.choose(rng).unwrap()) };
    let picks = view.public.gold_picks(view.seat).max(1);
    let picked = view.public.bank.singly().choose_multiple(rng, picks.into()).into_iter().collect();
    [LooseCards(half), PickGold(picked), TradeOffer(terms), CounterOffer { id: view.public.flow.offers, terms }]
}

/// Returns the name of a command's or a fact's variant.
pub fn variant(value: impl std::fmt::Debug) -> String {
    format!("{value:?}").chars().take_while(char::is_ascii_alphanumeric).collect()
}

#[test]
fn every_kind_of_command_is_a_candidate() {
    let game = Game::deal(Map::classic(), Options::default(), 2, Secret::from_seed(1)).unwrap();
    let bundles = bundles(game.view(Seat::new(0)), &mut rand::rngs::mock::StepRng::new(0, 0));
    let tried: Vec<_> = listable(game.board(), game.public()).into_iter().chain(bundles).map(variant).collect();
    assert_eq!(quayholm_rules::samples::actions_where(game.board(), |action| !tried.contains(&variant(action))), "");
}
