//! The cards of the trade deck.

use super::{Rule, only_if, rivals, rivals_ahead};
use crate::play::Referee;
use crate::{Cards, FactSink, Good, Illegal, KnightsFact, Resource, Seat, Task, TileId, View};

pub(super) struct ForcedSwap;

impl Rule for ForcedSwap {
    type Choice = ();

    fn choices(view: View) -> impl Iterator<Item = ()> {
        only_if(rivals(view).iter().any(|rival| view.public.players[rival].hand_size > 0))
    }

    fn refusal(_: View) -> Illegal {
        Illegal::NoRivalHasCards
    }

    fn play(referee: &mut Referee<impl FactSink>, seat: Seat, (): ()) {
        for rival in rivals(referee.view(seat)).iter() {
            let due = &mut referee.public.knights.players[rival].swaps_due;
            *due = due.saturating_add(1);
        }
    }
}

impl<Sink: FactSink> Referee<'_, Sink> {
    pub(in crate::play) fn force_swap(&mut self, seat: Seat, partner: Seat, give: Resource) {
        self.public.knights.players[partner].swaps_due -= 1;
        let has_commodity = self.view(partner).can_answer(Task::SwapCommodity);
        self.tell(KnightsFact::ForcedSwap { seat, partner, has_commodity });
        if has_commodity {
            self.hands[seat].face_down = Some(give);
            self.ask(partner, Task::SwapCommodity);
        }
    }

    pub(in crate::play) fn finish_swap(&mut self, partner: Seat, commodity: Cards) {
        let seat = self.public.flow.active;
        self.hand_over_unseen(partner, seat, commodity);
        // A position that a bot has imagined may not say what lies face down.
        if let Some(resource) = self.hands[seat].face_down.take() {
            self.hand_over_unseen(seat, partner, Cards::one(resource));
        }
        self.resume();
    }
}

pub(super) struct FirstPick;

impl Rule for FirstPick {
    type Choice = Seat;

    fn choices(view: View) -> impl Iterator<Item = Seat> {
        rivals_ahead(view, 1, 1).iter()
    }

    fn refusal(_: View) -> Illegal {
        Illegal::NoLeaderHasCards
    }

    fn play(referee: &mut Referee<impl FactSink>, seat: Seat, owner: Seat) {
        let cards = referee.hands[owner].cards;
        referee.hands[seat].shown_cards = cards;
        referee.tell(KnightsFact::SawHand { seat, owner, cards: Some(cards) });
        referee.ask(seat, Task::FirstPick(owner));
    }
}

impl<Sink: FactSink> Referee<'_, Sink> {
    pub(in crate::play) fn take_first_pick(&mut self, seat: Seat, owner: Seat, cards: Cards) {
        self.hands[seat].shown_cards = Cards::NONE;
        self.hand_over_unseen(owner, seat, cards);
        self.resume();
    }
}

pub(super) struct MarketStall;

impl Rule for MarketStall {
    type Choice = TileId;

    fn choices(View { board, public, seat, .. }: View) -> impl Iterator<Item = TileId> {
        let touched = (public.land() - public.chart.golden).filter(|tile| public.yield_of(board, tile, seat) > 0);
        touched.iter().filter(move |&tile| public.knights.merchant != Some((seat, tile)))
    }

    fn refusal(_: View) -> Illegal {
        Illegal::NoMerchantSite
    }

    fn play(referee: &mut Referee<impl FactSink>, seat: Seat, tile: TileId) {
        referee.public.knights.merchant = Some((seat, tile));
        referee.public.retabulate(referee.board);
        referee.check_for_win();
    }
}

pub(super) struct MarketDay;

impl Rule for MarketDay {
    type Choice = Good;

    fn choices(_: View) -> impl Iterator<Item = Good> {
        Good::ALL.into_iter()
    }

    fn play(referee: &mut Referee<impl FactSink>, _: Seat, good: Good) {
        let named = &mut referee.public.knights.market_day;
        *named = named.combine(good.into(), u8::max);
        referee.public.retabulate(referee.board);
    }
}

pub(super) struct ResourceLevy;

impl Rule for ResourceLevy {
    type Choice = Resource;

    fn choices(_: View) -> impl Iterator<Item = Resource> {
        Resource::ALL.into_iter()
    }

    fn play(referee: &mut Referee<impl FactSink>, seat: Seat, resource: Resource) {
        referee.levy(seat, resource.good(), 2);
    }
}

pub(super) struct CommodityLevy;

impl Rule for CommodityLevy {
    type Choice = Good;

    fn choices(_: View) -> impl Iterator<Item = Good> {
        Good::COMMODITIES.into_iter()
    }

    fn play(referee: &mut Referee<impl FactSink>, seat: Seat, commodity: Good) {
        referee.levy(seat, commodity, 1);
    }
}
