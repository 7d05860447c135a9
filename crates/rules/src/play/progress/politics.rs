//! The cards of the politics deck.

use super::{Rule, only_if, rivals, rivals_ahead};
use crate::play::Referee;
use crate::{
    Cards, EdgeId, Fact, FactSink, Illegal, IntersectionId, Item, KnightsFact, Progress, Readiness, Seat, SeatSet,
    Step, Task, TileId, View,
};

pub(super) struct Shakedown;

impl Rule for Shakedown {
    type Choice = TileId;

    fn choices(View { board, public, seat, .. }: View) -> impl Iterator<Item = TileId> {
        public.thief_sites(board, seat, public.land()).iter().filter(|_| !public.knights.robber_sleeps)
    }

    fn refusal(_: View) -> Illegal {
        Illegal::RobberSleeps
    }

    fn play(referee: &mut Referee<impl FactSink>, seat: Seat, tile: TileId) {
        referee.public.put_robber(referee.board, tile);
        referee.facts.emit(Fact::RobberMoved { seat, tile });
        let victims = referee.public.victims(referee.board, tile, seat);
        for victim in referee.public.turn_order().filter(|&rival| victims.contains(rival)) {
            referee.public.knights.owe(seat, Task::Steal(victim));
        }
        referee.resume();
    }
}

pub(super) struct Turncoat;

impl Rule for Turncoat {
    type Choice = Seat;

    fn choices(view: View) -> impl Iterator<Item = Seat> {
        rivals(view).filter(|rival| !view.public.knights.players[rival].knights().is_empty()).iter()
    }

    fn refusal(_: View) -> Illegal {
        Illegal::NoRivalHasKnights
    }

    fn play(referee: &mut Referee<impl FactSink>, _: Seat, rival: Seat) {
        referee.ask(rival, Task::GiveUpKnight);
    }
}

impl<Sink: FactSink> Referee<'_, Sink> {
    pub(in crate::play) fn give_up_knight(&mut self, owner: Seat, corner: IntersectionId) {
        let knight = self.public.lift_knight(self.board, owner, corner);
        self.tell(KnightsFact::LostKnight { seat: owner, corner, rank: knight.rank });
        let task = Task::PlaceTurncoat { rank: knight.rank, active: knight.is_active() };
        self.ask_or_score(self.public.flow.active, task);
    }

    pub(in crate::play) fn place_turncoat(&mut self, seat: Seat, corner: IntersectionId, rank: u8, active: bool) {
        self.recruit(seat, corner, rank, if active { Readiness::Ready } else { Readiness::Inactive }, Cards::NONE);
    }
}

pub(super) struct RoadClosure;

impl Rule for RoadClosure {
    type Choice = EdgeId;

    fn choices(View { board, public, .. }: View) -> impl Iterator<Item = EdgeId> {
        public.seats().iter().flat_map(move |owner| {
            public.players[owner].links().iter().filter(move |&edge| public.link_is_open(board, owner, edge))
        })
    }

    fn refusal(_: View) -> Illegal {
        Illegal::NoOpenLink
    }

    fn play(referee: &mut Referee<impl FactSink>, seat: Seat, edge: EdgeId) {
        let (board, public) = (referee.board, &mut *referee.public);
        let (owner, ship) = (public.link_owner(edge).expect("a link lies there"), public.ship_owner(edge).is_some());
        if ship {
            public.lift_ship(board, owner, edge)
        } else {
            public.lift_road(board, owner, edge)
        }
        public.fresh_ships.remove(edge);
        public.remeasure_routes(board, SeatSet::only(owner));
        referee.tell(KnightsFact::RemovedLink { seat, owner, edge, ship });
        if owner == seat {
            referee.public.knights.closed_edge = Some(edge);
            referee.ask_or_score(seat, Task::Rebuild { ship });
        } else {
            referee.score_and_resume();
        }
    }
}

impl<Sink: FactSink> Referee<'_, Sink> {
    pub(in crate::play) fn rebuild(&mut self, seat: Seat, edge: EdgeId, ship: bool) {
        self.public.knights.closed_edge = None;
        if ship { self.build_ship(seat, edge) } else { self.build_road(seat, edge) }
    }
}

pub(super) struct Eviction;

impl Rule for Eviction {
    type Choice = IntersectionId;

    fn choices(View { public, seat, .. }: View) -> impl Iterator<Item = IntersectionId> {
        let player = &public.players[seat];
        (public.rival_knights(seat, |_| true) & (player.reach | player.ship_reach)).iter()
    }

    fn refusal(_: View) -> Illegal {
        Illegal::NoKnightToEvict
    }

    fn play(referee: &mut Referee<impl FactSink>, seat: Seat, corner: IntersectionId) {
        let owner = referee.drive_off(seat, corner);
        referee.await_retreat(owner);
    }
}

pub(super) struct Spoilage;

impl Spoilage {
    fn victims(view: View) -> SeatSet {
        rivals_ahead(view, 0, 2)
    }
}

impl Rule for Spoilage {
    type Choice = ();

    fn choices(view: View) -> impl Iterator<Item = ()> {
        only_if(!Self::victims(view).is_empty())
    }

    fn refusal(_: View) -> Illegal {
        Illegal::NothingToSpoil
    }

    fn play(referee: &mut Referee<impl FactSink>, seat: Seat, (): ()) {
        for rival in Self::victims(referee.view(seat)).iter() {
            referee.public.flow.discards[rival] = referee.public.players[rival].hand_size / 2;
        }
        referee.public.flow.step = Step::Discards;
    }
}

pub(super) struct Informant;

impl Rule for Informant {
    type Choice = Seat;

    fn choices(view: View) -> impl Iterator<Item = Seat> {
        rivals(view).filter(|rival| view.public.knights.players[rival].progress_cards() > 0).iter()
    }

    fn refusal(_: View) -> Illegal {
        Illegal::NoRivalHasProgress
    }

    fn play(referee: &mut Referee<impl FactSink>, seat: Seat, owner: Seat) {
        let cards = referee.hands[owner].progress;
        referee.hands[seat].shown_progress = cards;
        referee.tell(KnightsFact::SawProgress { seat, owner, cards: Some(cards) });
        referee.ask(seat, Task::Inform(owner));
    }
}

impl<Sink: FactSink> Referee<'_, Sink> {
    pub(in crate::play) fn take_progress(&mut self, seat: Seat, from: Seat, card: Progress) {
        self.hands[seat].shown_progress = Default::default();
        self.remove_progress(from, card);
        self.add_progress(seat, card);
        self.tell(KnightsFact::TookProgress { seat, from, track: card.track(), card: Some(card) });
        self.resume();
    }
}

pub(super) struct Muster;

impl Rule for Muster {
    type Choice = ();

    fn choices(view: View) -> impl Iterator<Item = ()> {
        only_if(view.has_site(Item::Activation))
    }

    fn refusal(_: View) -> Illegal {
        Illegal::NoSite(Item::Activation)
    }

    fn play(referee: &mut Referee<impl FactSink>, seat: Seat, (): ()) {
        referee.public.inactive_knights(seat).iter().for_each(|corner| referee.activate(seat, corner, Cards::NONE));
    }
}

pub(super) struct Tribute;

impl Tribute {
    fn payers(view: View) -> SeatSet {
        rivals_ahead(view, 1, 1)
    }
}

impl Rule for Tribute {
    type Choice = ();

    fn choices(view: View) -> impl Iterator<Item = ()> {
        only_if(!Self::payers(view).is_empty())
    }

    fn refusal(_: View) -> Illegal {
        Illegal::NoLeaderHasCards
    }

    fn play(referee: &mut Referee<impl FactSink>, seat: Seat, (): ()) {
        let payers = Self::payers(referee.view(seat));
        for rival in referee.public.turn_order().filter(|&rival| payers.contains(rival)) {
            referee.public.knights.owe(rival, Task::PayTribute);
        }
        referee.resume();
    }
}

impl<Sink: FactSink> Referee<'_, Sink> {
    pub(in crate::play) fn pay_tribute(&mut self, payer: Seat, cards: Cards) {
        self.hand_over_unseen(payer, self.public.flow.active, cards);
        self.resume();
    }
}
