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
    actions.extend(knights_moves(board, public).into_iter().map(GameAction::Knights));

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

/// Lists the expansion's commands. Where it is not played all are wrong, and a few places stand for the rest.
fn knights_moves(board: &Board, public: &Public) -> Vec<KnightsMove> {
    use KnightsMove::*;
    let step = if public.has_knights() { 1 } else { 40 };
    let mut moves = vec![Decline];
    for corner in board.intersections().step_by(step) {
        moves.extend([BuildWall, Recruit, Activate, Promote].map(|made| made(corner)));
        moves.extend([LoseCity, PlaceMetropolis, Retreat, GiveUpKnight].map(|made| made(corner)));
        moves.extend((0..=4).map(|rank| PlaceTurncoat { corner, rank }));
    }
    // Every pair of corners is too many: these start from the active player's knights and one other corner.
    let knights = public.knights.players[public.flow.active].corners_where(|_| true);
    for from in knights.iter().chain(board.intersections().take(1)) {
        let corners = board.intersections().step_by(step);
        moves.extend(corners.flat_map(|to| [MoveKnight { from, to }, Displace { from, to }]));
        moves.extend(board.tiles().step_by(step).map(|to| Chase { knight: from, to }));
    }
    moves.extend(board.edges().step_by(step).map(Rebuild));
    moves.extend(Track::ALL.into_iter().flat_map(|track| [Improve(track), ChooseDeck(track)]));
    moves.extend(Progress::ALL.iter().flat_map(|&card| [DiscardProgress(card), TakeProgress(card)]));
    for give in Resource::ALL {
        moves.push(TakeRelief(give));
        moves.extend((0..MAX_SEATS).map(|seat| ForceSwap { partner: Seat::new(seat), give }));
    }
    for give in Good::ALL {
        moves.extend(Good::ALL.map(|take| TradeCommodity { give, take }));
        let pairs = Good::ALL.into_iter().filter(|&other| other >= give).map(|other| Cards::from_iter([give, other]));
        let bundles = pairs.chain([0, 1, 3].map(|count| Cards::of_good(give, count)));
        moves.extend(bundles.flat_map(|cards| [GiveCards(cards), TakeCards(cards)]));
    }
    moves.extend(progress_plays(board, public, step).into_iter().map(PlayProgress));
    moves
}

fn progress_plays(board: &Board, public: &Public, step: usize) -> Vec<ProgressPlay> {
    use ProgressPlay::*;
    let mut plays = vec![BumperCrop, RichSeam, RoadCrew, ForcedSwap, Spoilage, Muster, Tribute];
    plays.extend((0..=7).flat_map(|red| (0..=7).map(move |other| Foresight([red, other]))));
    plays.extend(Track::ALL.map(Scaffolding));
    plays.extend(Resource::ALL.map(ResourceLevy));
    plays.extend(Good::ALL.into_iter().flat_map(|good| [MarketDay(good), CommodityLevy(good)]));
    plays.extend((0..MAX_SEATS).map(Seat::new).flat_map(|seat| [FirstPick(seat), Turncoat(seat), Informant(seat)]));
    let corners = board.intersections().step_by(step);
    plays.extend(corners.flat_map(|at| [WallCrew(at), CityGrant(at), Training(at), Eviction(at)]));
    plays.extend(board.tiles().step_by(step).flat_map(|tile| [MarketStall(tile), Shakedown(tile)]));
    plays.extend(board.edges().step_by(step).map(RoadClosure));
    let hexes: TileSet = public.land().iter().step_by(step).chain(board.tiles().take(1)).collect();
    plays.extend(hexes.iter().flat_map(|one| hexes.iter().map(move |other| NumberSwap([one, other]))));
    plays
}

/// Makes a discard, a pick of gold, an offer and a counter-offer, drawn from the cards at hand so that the moment
/// decides their fate.
pub fn bundles(view: View, rng: &mut impl Rng) -> [GameAction; 4] {
    let held = view.hand.cards;
    let owed = Some(view.public.flow.discards[view.seat].into()).filter(|&owed| owed > 0);
    let half =
        held.goods_singly().choose_multiple(rng, owed.unwrap_or(held.total() as usize / 2)).into_iter().collect();
    let give = held.goods_singly().choose(rng).into_iter().collect();
    let terms = Terms { give, want: (*Good::ALL[..view.public.goods().len()].choose(rng).unwrap()).into() };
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

#[test]
fn every_command_and_progress_card_of_the_expansion_is_a_candidate() {
    let Table { board, position, .. } = standard().trading();
    let moves = knights_moves(&board, position.public());
    let tried: Vec<_> = moves.iter().map(variant).collect();
    let is_missed = |action| !matches!(action, GameAction::Knights(made) if tried.contains(&variant(made)));
    assert_eq!(quayholm_rules::samples::knights_moves_where(&board, is_missed), "");
    for &card in Progress::ALL.iter().filter(|card| !card.is_landmark()) {
        assert!(moves.iter().any(|made| matches!(made, KnightsMove::PlayProgress(play) if play.card() == card)));
    }
}
