//! The smart bot: a fixed list of priorities, of which it does the first that it can.

use std::cmp::Reverse;

use quayholm_rules::Resource::{Brick, Grain, Lumber, Wool};
use quayholm_rules::{
    Cards, DevCard, GameAction, IntersectionId, Item, KnightsMove, Play, Prompt, Resource, Seat, SeatSet, Terrain,
    TileId, Track,
};

use crate::habits::{self, wanted};
use crate::situation::{Situation, pick};
use crate::{Intent, Proposal};

pub(crate) fn rate(intent: Intent, situation: &Situation) -> Option<Proposal> {
    let (board, public, seat) = (situation.board, situation.public, situation.seat);
    match (intent, situation.prompt) {
        (Intent::Settle, Prompt::PlaceTown | Prompt::PlaceCity) => {
            wanted(opening_site(situation).map(|corner| habits::found(situation, corner)), Proposal::CERTAIN)
        }
        (Intent::Discard, Prompt::Discard { count }) => {
            let cards = situation.hand.cards.goods_singly().take(count.into()).collect();
            wanted(Some(GameAction::LooseCards(cards)), Proposal::CERTAIN)
        }
        (Intent::PickGold, Prompt::PickGold { count }) => {
            wanted(scarcest_in_bank(situation, count).map(GameAction::PickGold), Proposal::CERTAIN)
        }
        (Intent::Rob, Prompt::MoveRobber) => {
            wanted(habits::send_robber(situation, robber_target(situation)), Proposal::CERTAIN)
        }
        (Intent::Rob, Prompt::Rob) => {
            wanted(leader(situation, situation.victims()).map(GameAction::RobPlayer), Proposal::CERTAIN)
        }

        (Intent::Settle, _) if situation.can_build(Item::Town) => {
            wanted(situation.towards(GameAction::BuildTown(public.town_sites(board, seat).first()?)), 0.9)
        }
        (Intent::Upgrade, _) if situation.can_build(Item::City) => {
            wanted(situation.towards(GameAction::BuildCity(public.city_sites(seat).first()?)), 0.8)
        }
        (Intent::BuyCard, _) if situation.can_build(Item::Devcard) => {
            wanted(situation.towards(GameAction::BuyDevcard), 0.7)
        }
        (Intent::Defend, Prompt::Play | Prompt::SpecialBuild) if public.has_knights() => {
            wanted(defence(situation), 0.75)
        }
        (Intent::Improve, Prompt::Play | Prompt::SpecialBuild) if public.has_knights() => {
            wanted(Track::ALL.into_iter().find_map(|track| situation.towards(KnightsMove::Improve(track).into())), 0.7)
        }
        (Intent::PlayCard, Prompt::Play) if public.has_knights() => wanted(any_progress(situation), 0.6),
        (Intent::PlayCard, Prompt::Play) => wanted(oldest_playable_card(situation), 0.6),
        (Intent::Trade, Prompt::Play) => wanted(bank_trade(situation), 0.5),
        (Intent::Expand, _) if situation.can_link() => wanted(habits::any_link(situation, &mut situation.rng()), 0.4),
        _ => habits::rate(intent, situation),
    }
}

/// Picks an inland corner by hills or forest; failing that any inland corner; failing that any.
fn opening_site(situation: &Situation) -> Option<IntersectionId> {
    let board = situation.board;
    let terrains = |corner| board.tiles_at(corner).iter().map(|&tile| situation.public.terrain(tile));
    let sites = situation.public.town_sites(board, situation.seat).iter();
    let inner = sites.clone().filter(|&corner| terrains(corner).filter(|terrain| terrain.is_land()).count() == 3);
    let for_roads = inner
        .clone()
        .filter(|&corner| terrains(corner).any(|terrain| matches!(terrain, Terrain::Hills | Terrain::Forest)));
    let rng = &mut situation.rng();
    pick(for_roads, rng).or_else(|| pick(inner, rng)).or_else(|| pick(sites, rng))
}

/// Activates a knight; failing that recruits one, until it has as many as it has cities.
fn defence(situation: &Situation) -> Option<GameAction> {
    let (public, seat) = (situation.public, situation.seat);
    let wants_more = public.knights.players[seat].knights().len() < public.players[seat].cities.len();
    let activation = public.inactive_knights(seat).first().map(KnightsMove::Activate);
    let recruit = public.recruit_sites(seat).first().filter(|_| wants_more).map(KnightsMove::Recruit);
    [activation, recruit].into_iter().flatten().find_map(|made| situation.towards(made.into()))
}

fn any_progress(situation: &Situation) -> Option<GameAction> {
    let mut cards = situation.hand.progress.kinds();
    cards.find_map(|card| pick(situation.progress_plays(card).into_iter(), &mut situation.rng())).map(GameAction::from)
}

fn oldest_playable_card(situation: &Situation) -> Option<GameAction> {
    let devcards = &situation.hand.devcards;
    let held = devcards.oldest_first();
    let old = &held[..held.len() - devcards.fresh().total()];
    old.iter().filter(|_| !situation.public.flow.card_played).find_map(|card| {
        let play = match card {
            DevCard::Soldier => Play::Soldier,
            DevCard::RoadBuilding => Play::RoadBuilding,
            DevCard::YearOfPlenty => Play::YearOfPlenty(scarcest_in_bank(situation, situation.plenty_count())?),
            DevCard::Monopoly => Play::Monopoly(scarcest(situation.hand.cards, Cards::each(1))?),
            DevCard::VictoryPoint => return None,
        };
        situation.towards(GameAction::PlayDevcard(play))
    })
}

fn scarcest_in_bank(situation: &Situation, count: u8) -> Option<Cards> {
    habits::draw_from(situation.public.bank, count, |left, taken| {
        scarcest(situation.hand.cards + taken, left).map(Resource::good)
    })
}

/// Returns the first of the resources in `available` that `hand` has fewest of.
fn scarcest(hand: Cards, available: Cards) -> Option<Resource> {
    available.kinds().map(|(resource, _)| resource).min_by_key(|&resource| hand.count(resource))
}

fn bank_trade(situation: &Situation) -> Option<GameAction> {
    let hand = situation.hand.cards;
    let has = |resource| hand.count(resource);
    let pieces =
        [Item::Road, Item::Town, Item::City].into_iter().chain(situation.board.has_ships().then_some(Item::Ship));
    let stuck = !pieces.map(Item::cost).any(|cost| hand.contains(cost));
    let for_road = if has(Brick) == 0 { Brick } else { Lumber };
    let trades = [
        (has(Brick) >= 5 && has(Lumber) == 0, Brick, Lumber),
        (has(Lumber) >= 5 && has(Brick) == 0, Lumber, Brick),
        (has(Grain) >= 4 && stuck, Grain, for_road),
        (has(Wool) >= 4 && stuck, Wool, for_road),
    ];
    let mut due = trades.into_iter().filter(|&(due, _, take)| due && situation.public.bank.count(take) > 0);
    due.find_map(|(_, give, take)| situation.towards(GameAction::TradeBank { give, take }))
}

fn robber_target(situation: &Situation) -> Option<TileId> {
    let leader = leader(situation, situation.public.seats().without(situation.seat))?;
    let mut good = habits::good_robber_hexes(situation);
    good.clone().find(|&tile| situation.public.yield_of(situation.board, tile, leader) > 0).or_else(|| good.next())
}

/// Returns the one of `seats` with the highest public score, and the lowest seat on a tie.
fn leader(situation: &Situation, seats: SeatSet) -> Option<Seat> {
    seats.iter().min_by_key(|&seat| Reverse(situation.public.score(seat).total()))
}
