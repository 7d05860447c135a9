//! Offers, answers and counters. A trade is judged by the chances once the active player has spent its cards,
//! within limits that no evaluation overrides.

use std::cell::LazyCell;

use quayholm_rules::{Cards, GameAction, Good, Item, Offer, Position, Seat, SeatSet, Terms, View};

use crate::Reason;
use crate::judge::Odds;
use crate::memory::Dealings;
use crate::plan::{Planner, leaders, mean};
use crate::purchase::Purchase;
use crate::ranking::{best_first, keep_best};
use crate::search::Search;
use crate::situation::goods;
use crate::style::Style;

const COUNTERS_A_TURN: u8 = 1;
const TRADES_A_TURN: u8 = 2;
/// The most cards that one partner may be up over a whole game.
const CREDIT: i32 = 2;
/// The distance from the target, in points, within which a seat is about to win.
const DANGER: u8 = 2;
/// The share by which a trade must raise the bot's chance. Less could be an error of judgement.
const MARGIN: f32 = 0.02;
/// The margin for a counter. Proposing costs the table's time, so it asks for more.
const COUNTER_MARGIN: f32 = 0.04;
/// How many of the terms that look best in one guess are judged in all.
const SHORTLIST: usize = 4;
/// How many goods are considered for each side of a proposal, in a game that has eight.
const GOODS_A_SIDE: usize = 3;

/// A bot's judgement of trades at one decision. Terms are seen from the bot's side.
pub(crate) struct Haggler<'a> {
    pub view: View<'a>,
    pub planner: Planner<'a>,
    pub guesses: &'a [Position],
    pub dealings: &'a Dealings,
    pub style: Style,
    /// The master's search, for a second opinion on what it accepts and proposes.
    pub search: Option<&'a Search<'a>>,
}

impl Haggler<'_> {
    pub fn offer(&self) -> Option<(GameAction, Reason)> {
        let (_, terms) = self.best_deal()?;
        Some((GameAction::TradeOffer(terms), Reason::Seeks(terms.want)))
    }

    /// Returns the terms that are most worth offering, if any are, and who is likely to take them.
    pub fn best_deal(&self) -> Option<(Seat, Terms)> {
        let View { seat, public, .. } = self.view;
        if self.view.check_offering().is_err() || self.dealings.proposed_this_turn(seat) >= self.style.offers_a_turn {
            return None;
        }
        let (spare, wanted) = self.spare_and_wanted();
        let singles = || spare.iter().map(|&good| Cards::from(good));
        let pairs = singles().enumerate().flat_map(|(skip, one)| singles().skip(skip).map(move |other| one + other));
        let gives = singles().chain(pairs);
        let terms = gives.flat_map(|give| wanted.iter().map(move |&want| Terms { give, want: want.into() }));
        let terms = terms.filter(|&terms| !self.style.seeks_last_cards || self.completes_a_purchase(terms));
        let partners = public.seats().without(seat);
        let deals = terms.flat_map(|terms| partners.iter().map(move |partner| (partner, terms)));
        self.best_proposal(deals, self.style.offering_margin)
    }

    /// Lists the goods that the bot might give, and those that it might ask for.
    /// Eight goods make too many terms to judge, so one who counts cards takes those that matter least and most.
    fn spare_and_wanted(&self) -> (Vec<Good>, Vec<Good>) {
        let View { seat, hand, public, .. } = self.view;
        let (held, all) = (hand.cards.goods().map(|(good, _)| good).collect(), goods(public));
        if !public.has_knights() || !self.style.counts_cards {
            return (held, all.collect());
        }
        let strength = |position: &Position| self.planner.judge.strength(position, seat);
        let without =
            |&good: &Good| strength(&self.planner.with_cards(&self.guesses[0], &[(seat, hand.cards - good.into())]));
        let holder = |good: Good| {
            let rivals = public.seats().without(seat).iter();
            rivals.flat_map(|rival| Some((rival, self.holding(rival, good.into()).next()?.1))).next()
        };
        let with = |&(good, (rival, guess)): &(Good, (Seat, &Position))| {
            let after = self.traded(guess, rival, Terms { give: Cards::NONE, want: good.into() });
            if public.flow.active == seat { self.planner.outlook(&after, seat) } else { strength(&after) }
        };
        let wanted = keep_best(all.filter_map(|good| Some((good, holder(good)?))).collect(), GOODS_A_SIDE, with);
        (keep_best(held, GOODS_A_SIDE, without), wanted.into_iter().map(|(good, _)| good).collect())
    }

    /// Says whether the trade brings the last card for something that the bot has a place for.
    fn completes_a_purchase(&self, terms: Terms) -> bool {
        let (cards, Terms { give, want }) = (self.view.hand.cards, terms);
        let completes = |price| cards.short_of(price) == want && (cards + want).contains(price + give);
        let mut purchases = Purchase::all(self.view).chain([Item::Devcard.into()]);
        purchases.any(|purchase| purchase.price(self.view).is_some_and(completes) && purchase.is_open(self.view))
    }

    pub fn answer(&self, offer: &Offer) -> (GameAction, Reason) {
        let (id, partner, terms) = (offer.id, self.view.public.flow.active, offer.terms.flipped());
        let objection = self.objection(partner, terms);
        let accept = GameAction::AcceptOffer { id };
        if objection.is_none()
            && self.view.check(accept).is_ok()
            && self.is_worth(partner, terms, self.style.accepting_margin)
        {
            return (accept, Reason::GoodTrade);
        }
        if let Some(terms) = self.counter(partner, terms) {
            return (GameAction::CounterOffer { id, terms }, Reason::Counters(terms));
        }
        // The table hears this, so it is the same whether the bot lacks the cards or only the wish.
        let shown = |seat| self.view.public.score(seat).total();
        let otherwise = if shown(partner) > shown(self.view.seat) { Reason::PartnerAhead } else { Reason::NoThanks };
        (GameAction::RejectOffer { id }, objection.unwrap_or(otherwise))
    }

    /// Closes the bot's own offer with the best sound deal, or withdraws it, once everyone has answered.
    pub fn close(&self, offer: &Offer) -> (GameAction, Reason) {
        let agreed = self.view.public.seats().iter().filter_map(|partner| Some((partner, offer.agreed_by(partner)?)));
        let proper = |&(partner, terms): &(Seat, Terms)| {
            self.view.hand.cards.contains(terms.give) && self.objection(partner, terms).is_none()
        };
        let with_gain = |(partner, terms)| {
            let [before, after] = self.chances(partner, terms);
            (partner, terms, after / before - 1.0)
        };
        let mut deals: Vec<_> = agreed.filter(proper).map(with_gain).collect();
        best_first(&mut deals, |&(.., gain)| gain);
        // It keeps its word on its own terms, unless it can count that with this partner they are plainly harmful.
        let sound = |&(partner, terms, gain): &(Seat, Terms, f32)| {
            if terms == offer.terms {
                !self.style.counts_cards || gain > -MARGIN || self.is_worth(partner, terms, -MARGIN)
            } else {
                self.is_worth(partner, terms, MARGIN)
            }
        };
        match deals.into_iter().find(sound) {
            Some((partner, terms, _)) => (GameAction::TradePlayer { id: offer.id, partner, terms }, Reason::GoodTrade),
            None => (GameAction::WithdrawOffer, Reason::NoDeal),
        }
    }

    /// Returns the bot's chance to win if the trade that `action` offers or closes is made, or else with none.
    pub fn chance_after(&self, action: GameAction) -> f32 {
        match action {
            GameAction::TradePlayer { partner, terms, .. } => self.chances(partner, terms)[1],
            GameAction::TradeOffer(terms) => {
                let partners = self.view.public.seats().without(self.view.seat);
                partners.iter().map(|partner| self.chances(partner, terms)[1]).fold(0.0, f32::max)
            }
            _ => mean(self.guesses, |guess| self.planner.odds_after_turn(guess)[self.view.seat]),
        }
    }

    /// Returns the terms of a counter, if any is worth making: one of the cards asked for, in return for another card
    /// or for one more.
    fn counter(&self, partner: Seat, asked: Terms) -> Option<Terms> {
        if self.dealings.proposed_this_turn(self.view.seat) >= COUNTERS_A_TURN {
            return None;
        }
        let wants = self.spare_and_wanted().1.into_iter().flat_map(|good| [good.into(), asked.want + good.into()]);
        let terms = wants.flat_map(|want| asked.give.goods().map(move |(give, _)| Terms { give: give.into(), want }));
        self.best_proposal(terms.filter(|&terms| terms != asked).map(|terms| (partner, terms)), COUNTER_MARGIN)
            .map(|(_, terms)| terms)
    }

    /// Returns the terms that do most for the bot, of those that their partner is likely to be
    /// able and willing to meet; and that partner.
    fn best_proposal(&self, deals: impl Iterator<Item = (Seat, Terms)>, margin: f32) -> Option<(Seat, Terms)> {
        let seat = self.view.seat;
        let proper = |&(partner, terms): &(Seat, Terms)| {
            terms.check().is_ok()
                && self.view.hand.cards.contains(terms.give)
                && !self.dealings.was_spurned(seat, terms)
                && self.objection(partner, terms).is_none()
                && 2 * self.holding(partner, terms.want).count() >= self.guesses.len()
        };
        let before: LazyCell<Vec<Odds>, _> =
            LazyCell::new(|| self.guesses.iter().map(|guess| self.planner.odds_after_turn(guess)).collect());
        let mutual_gain = |(partner, terms): (Seat, Terms)| {
            let (guess, position) = self.holding(partner, terms.want).next()?;
            let after = self.planner.odds_after_turn(&self.traded(position, partner, terms));
            let gain = |seat| after[seat] / before[guess][seat] - 1.0;
            // One who cannot tell what the partner needs asks for no more cards than it gives.
            let tempts =
                if self.style.counts_cards { gain(partner) > MARGIN } else { terms.give.total() >= terms.want.total() };
            (gain(seat) > margin && tempts).then(|| (partner, terms, gain(seat)))
        };
        let mut deals: Vec<_> = deals.filter(proper).collect();
        // To one who does not count cards, any partner is as likely as the next.
        deals.dedup_by(|one, other| !self.style.counts_cards && one.1 == other.1);
        let mut deals: Vec<_> = deals.into_iter().filter_map(mutual_gain).collect();
        best_first(&mut deals, |&(.., gain)| gain);
        let sound =
            deals.into_iter().take(SHORTLIST).find(|&(partner, terms, _)| self.is_worth(partner, terms, margin));
        sound.map(|(partner, terms, _)| (partner, terms))
    }

    /// Returns why the bot would not trade on these terms whatever it held. It draws on public facts only.
    fn objection(&self, partner: Seat, terms: Terms) -> Option<Reason> {
        let View { public, seat, .. } = self.view;
        // Of several unplayed cards, one is likely to be a point.
        let points = public.score(partner).total() + u8::from(public.players[partner].devcards > 1);
        // The bot may choose to overpay in its own turn, but is not to be talked into it.
        let credit = if public.flow.active == seat { CREDIT } else { 0 };
        if points + DANGER >= public.options.target {
            Some(Reason::AboutToWin)
        } else if terms.give.total() > terms.want.total() && self.dealings.surplus_after(seat, partner, terms) < -credit
        {
            Some(Reason::Lopsided)
        } else {
            (self.dealings.closed_this_turn(seat) >= TRADES_A_TURN).then_some(Reason::TradedEnough)
        }
    }

    /// Says whether the trade raises the bot's chance by the share `margin`.
    fn is_worth(&self, partner: Seat, terms: Terms, margin: f32) -> bool {
        let [before, after] = self.chances(partner, terms);
        let trade = |position: &mut Position| {
            if position.hand(partner).cards.contains(terms.want) {
                *position = self.traded(position, partner, terms);
            }
        };
        let bar = before * (1.0 + margin);
        self.search.map_or(after > bar, |search| search.favours(bar, after, trade))
    }

    /// Returns the bot's chance without the trade and with it, over the guesses in which it can be made.
    fn chances(&self, partner: Seat, terms: Terms) -> [f32; 2] {
        let possible: Vec<Position> = self.holding(partner, terms.want).map(|(_, guess)| *guess).collect();
        if possible.is_empty() {
            return [1.0, 0.0];
        }
        let chance = |position: &Position| self.planner.odds_after_turn(position)[self.view.seat];
        [mean(&possible, chance), mean(&possible, |guess| chance(&self.traded(guess, partner, terms)))]
    }

    fn holding(&self, partner: Seat, cards: Cards) -> impl Iterator<Item = (usize, &Position)> {
        self.guesses.iter().enumerate().filter(move |(_, guess)| guess.hand(partner).cards.contains(cards))
    }

    /// Returns the position after a trade. A bot that does not mind what the partner gains leaves that side out.
    fn traded(&self, position: &Position, partner: Seat, terms: Terms) -> Position {
        let side = |seat, terms: Terms| (seat, position.hand(seat).cards - terms.give + terms.want);
        let sides = [side(self.view.seat, terms), side(partner, terms.flipped())];
        let public = self.view.public;
        let minds_partner = self.style.counts_cards || leaders(public, public.seats()) == SeatSet::only(partner);
        // With that side left out, the cards have to come from the bank.
        let is_one_sided = !minds_partner && public.bank.contains(terms.want);
        self.planner.with_cards(position, if is_one_sided { &sides[..1] } else { &sides })
    }
}
