//! The cards of the science deck.

use super::{Rule, only_if};
use crate::Resource::{Grain, Ore};
use crate::play::Referee;
use crate::{
    Cards, Chance, Fact, FactSink, Illegal, IntersectionId, Item, KnightsFact, Phase, Resource, Seat, Step, Task,
    TileId, Track, View,
};

pub(super) struct Foresight;

impl Rule for Foresight {
    type Choice = [u8; 2];

    fn choices(_: View) -> impl Iterator<Item = [u8; 2]> {
        (1..=6).flat_map(|red| (1..=6).map(move |other| [red, other]))
    }

    fn play(referee: &mut Referee<impl FactSink>, seat: Seat, dice: [u8; 2]) {
        referee.enter(Phase::RollDice);
        referee.public.flow.dice = Some(dice);
        referee.facts.emit(Fact::Rolled { seat, dice });
        referee.public.flow.step = Step::Chance(Chance::EventDie);
    }
}

pub(super) struct Scaffolding;

impl Scaffolding {
    fn check(view: View, track: Track) -> Result<(), Illegal> {
        view.check_holds(view.public.improvement_price(view.seat, track)? - track.commodity().into())
    }
}

impl Rule for Scaffolding {
    type Choice = Track;

    fn choices(view: View) -> impl Iterator<Item = Track> {
        Track::ALL.into_iter().filter(move |&track| Self::check(view, track).is_ok())
    }

    fn refusal(view: View) -> Illegal {
        if view.public.players[view.seat].cities.is_empty() { Illegal::NeedsCity } else { Illegal::NoLevelInReach }
    }

    fn play(referee: &mut Referee<impl FactSink>, seat: Seat, track: Track) {
        referee.improve(seat, track, 1);
    }
}

pub(super) struct WallCrew;

impl Rule for WallCrew {
    type Choice = IntersectionId;

    fn choices(view: View) -> impl Iterator<Item = IntersectionId> {
        view.public.wall_sites(view.seat).iter().filter(move |_| view.check_left(Item::Wall).is_ok())
    }

    fn refusal(view: View) -> Illegal {
        view.check_left(Item::Wall).err().unwrap_or(Illegal::NoSite(Item::Wall))
    }

    fn play(referee: &mut Referee<impl FactSink>, seat: Seat, corner: IntersectionId) {
        referee.build_wall(seat, corner, Cards::NONE);
    }
}

pub(super) struct NumberSwap;

impl Rule for NumberSwap {
    type Choice = [TileId; 2];

    fn choices(View { public, .. }: View) -> impl Iterator<Item = [TileId; 2]> {
        let movable = public.land().filter(|tile| matches!(public.chit(tile), Some(3..=5 | 9..=11)));
        let pairs = movable.iter().flat_map(move |one| movable.iter().map(move |other| [one, other]));
        pairs.filter(|&[one, other]| public.chit(one) != public.chit(other))
    }

    fn refusal(_: View) -> Illegal {
        Illegal::NoNumbersToSwap
    }

    fn play(referee: &mut Referee<impl FactSink>, _: Seat, tiles: [TileId; 2]) {
        referee.public.chart.swap_chits(tiles);
        referee.public.retabulate(referee.board);
    }
}

pub(super) type BumperCrop = Gathering<{ Grain as usize }>;
pub(super) type RichSeam = Gathering<{ Ore as usize }>;

/// A card that takes two of one resource for each of its hexes that the player's buildings touch.
pub(super) struct Gathering<const RESOURCE: usize>;

impl<const RESOURCE: usize> Gathering<RESOURCE> {
    const RESOURCE: Resource = Resource::ALL[RESOURCE];

    fn hexes(View { board, public, seat, .. }: View) -> u8 {
        let yields = |tile| public.terrain(tile).resource() == Some(Self::RESOURCE);
        public.land().filter(|tile| yields(tile) && public.yield_of(board, tile, seat) > 0).len() as u8
    }

    fn cards(view: View) -> Cards {
        Cards::of(Self::RESOURCE, view.public.bank.count(Self::RESOURCE).min(2 * Self::hexes(view)))
    }
}

impl<const RESOURCE: usize> Rule for Gathering<RESOURCE> {
    type Choice = ();

    fn choices(view: View) -> impl Iterator<Item = ()> {
        only_if(!Self::cards(view).is_empty())
    }

    fn refusal(view: View) -> Illegal {
        match Self::hexes(view) {
            0 => Illegal::NoHexOf(Self::RESOURCE),
            hexes => Illegal::BankLacks { short: Cards::of(Self::RESOURCE, 2 * hexes) },
        }
    }

    fn play(referee: &mut Referee<impl FactSink>, seat: Seat, (): ()) {
        let cards = Self::cards(referee.view(seat));
        referee.take_from_bank(seat, cards);
        referee.tell(KnightsFact::Gathered { seat, cards });
    }
}

pub(super) struct CityGrant;

impl CityGrant {
    const PRICE: Cards = Cards::one(Grain).and(Ore, 2);

    fn check(view: View) -> Result<(), Illegal> {
        view.check_left(Item::City).and(view.check_holds(Self::PRICE))
    }
}

impl Rule for CityGrant {
    type Choice = IntersectionId;

    fn choices(view: View) -> impl Iterator<Item = IntersectionId> {
        view.public.city_sites(view.seat).iter().filter(move |_| Self::check(view).is_ok())
    }

    fn refusal(view: View) -> Illegal {
        Self::check(view).err().filter(|_| view.has_site(Item::City)).unwrap_or(Illegal::NoSite(Item::City))
    }

    fn play(referee: &mut Referee<impl FactSink>, seat: Seat, corner: IntersectionId) {
        referee.pay(seat, Self::PRICE);
        referee.raise_city(seat, corner, Self::PRICE);
    }
}

pub(super) struct RoadCrew;

impl Rule for RoadCrew {
    type Choice = ();

    fn choices(view: View) -> impl Iterator<Item = ()> {
        only_if(view.public.can_link(view.board, view.seat))
    }

    fn refusal(view: View) -> Illegal {
        view.check_left(Item::Road).err().unwrap_or(Illegal::NoSite(Item::Road))
    }

    fn play(referee: &mut Referee<impl FactSink>, _: Seat, (): ()) {
        referee.grant_free_links();
    }
}

pub(super) struct Training;

impl Rule for Training {
    type Choice = IntersectionId;

    fn choices(view: View) -> impl Iterator<Item = IntersectionId> {
        view.public.promotable_knights(view.seat).iter()
    }

    fn refusal(_: View) -> Illegal {
        Illegal::NoSite(Item::Promotion)
    }

    fn play(referee: &mut Referee<impl FactSink>, seat: Seat, corner: IntersectionId) {
        referee.public.knights.owe(seat, Task::Train);
        referee.promote(seat, corner, Cards::NONE);
    }
}
