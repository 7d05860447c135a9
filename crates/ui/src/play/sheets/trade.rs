//! Making up a trade, for the bank or for the other players: "You get" above "You give".

use egui::Rect;
use quayholm_rules::{Cards, GameAction, Resource, Seat, Terms, View};

use super::{BUTTONS, Sheet, TIGHT, close_button, labelled};
use crate::pen::{Button, Cut, Pen, Stack};
use crate::play::Desk;
use crate::theme::TOUCH;

/// More of one good than any bank holds.
const MOST_OF_A_GOOD: u8 = 24;

impl Desk<'_> {
    pub fn open_trade(&mut self) {
        let Some(view) = self.scene.view else { return };
        let rich = Resource::ALL.iter().any(|&good| view.hand.cards.count(good) >= rate(view, good));
        self.draft.clear();
        self.draft.sheet = Some(Sheet::Trade);
        self.draft.with_bank = view.check_offering().is_err() || rich && view.check_banking().is_ok();
    }
}

fn rate(view: View, good: Resource) -> u8 {
    view.public.players[view.seat].rate(good)
}

/// `countering` is the seat that is answering an offer, if that is what this is for.
pub(super) fn draw(pen: &mut Pen, desk: &mut Desk, mut rect: Rect, countering: Option<Seat>) {
    let mut buttons = rect.cut_bottom(BUTTONS, TIGHT);
    let stacks = ((rect.height() - 2.0 * TOUCH - 3.0 * TIGHT) / 2.0).min(84.0);
    let view = desk.scene.view;
    let banking = view.filter(|_| desk.draft.with_bank);
    let open_ended = banking.is_none() && countering.is_none();
    let lot = |good| banking.map_or(1, |view| rate(view, good));
    let Terms { give, want } = &mut desk.draft.terms;

    let hint =
        |other: Cards| if open_ended && !other.is_empty() { "Any one good, or pick below" } else { "Pick below" };
    let row = labelled(pen, &mut rect, "You get", TOUCH);
    if let Some(good) = pen.within(row, "get").tray(row, *want, hint(*give)) {
        *want -= Cards::one(good);
    }
    let on_offer = |good| {
        let left = banking.map_or(MOST_OF_A_GOOD, |view| view.public.bank.count(good));
        Stack {
            why_not: (want.count(good) >= left).then(|| format!("There is no more {good} to be had.")),
            ..Stack::default()
        }
    };
    if let Some(good) = pen.stacks(rect.cut_top(stacks, TIGHT), "Get", on_offer) {
        *want += Cards::one(good);
        *give -= Cards::of(good, give.count(good));
    }

    let row = labelled(pen, &mut rect, "You give", TOUCH);
    if let Some(good) = pen.within(row, "give").tray(row, *give, hint(*want)) {
        *give -= Cards::of(good, lot(good));
    }
    let in_hand = |good| {
        let left = view.map(|view| view.hand.cards.count(good).saturating_sub(give.count(good)));
        let why_not = match left.unwrap_or(MOST_OF_A_GOOD.saturating_sub(give.count(good))) {
            0 => Some(format!("You have no {good} left to give.")),
            left if left < lot(good) => Some(format!("The bank takes {} {good} for one card.", lot(good))),
            _ => None,
        };
        Stack { count: left, tag: banking.map(|_| format!("{}:1", lot(good))), why_not }
    };
    if let Some(good) = pen.stacks(rect.cut_top(stacks, 0.0), "Give", in_hand) {
        *give += Cards::of(good, lot(good));
        *want -= Cards::of(good, want.count(good));
    }

    close_button(pen, desk, buttons.cut_left(TOUCH, TIGHT));
    match (countering, view) {
        (Some(seat), _) => counter_button(pen, desk, buttons, seat),
        (None, Some(view)) => trade_buttons(pen, desk, buttons, view),
        (None, None) => {}
    }
}

fn counter_button(pen: &mut Pen, desk: &mut Desk, rect: Rect, seat: Seat) {
    let terms = desk.draft.terms;
    let action = GameAction::CounterOffer { id: desk.scene.public.flow.offers, terms };
    let verdict = desk.scene.view.map_or(terms.check(), |view| view.check(action));
    if Button::new("Send counter").primary().guarded().unless(verdict).show(pen, rect) {
        desk.outbox.post(seat, [action]);
    }
}

fn trade_buttons(pen: &mut Pen, desk: &mut Desk, mut rect: Rect, view: View) {
    let draft = &mut *desk.draft;
    if view.public.options.player_trades {
        let was_bank = draft.with_bank;
        pen.segments(
            rect.cut_left(rect.width() * 0.6, TIGHT),
            &mut draft.with_bank,
            &[(true, "Bank"), (false, "Players")],
        );
        if draft.with_bank != was_bank {
            draft.terms.give = Cards::NONE;
        }
    }
    let (label, moves) =
        if draft.with_bank { ("Swap", bank_trades(view, draft.terms)) } else { ("Offer", offers(view, draft.terms)) };
    if Button::new(label).primary().guarded().unless(moves.as_ref().map(drop)).show(pen, rect) {
        let mut moves = moves.unwrap_or_default();
        if !draft.with_bank {
            desk.outbox.other_offers = moves.split_off(1);
        }
        desk.play(moves);
    }
}

fn bank_trades(view: View, terms: Terms) -> Result<Vec<GameAction>, String> {
    view.check_banking().map_err(|why| why.to_string())?;
    let lots =
        terms.give.kinds().flat_map(|(good, count)| std::iter::repeat_n(good, (count / rate(view, good)).into()));
    match (lots.clone().count() as u32, terms.want.total()) {
        (0, 0) => Err("Pick what you get and what you give.".into()),
        (paid_for, wanted) if paid_for < wanted => {
            Err("Give more: each card from the bank costs one stack's rate.".into())
        }
        (paid_for, wanted) if paid_for > wanted => {
            Err(format!("That pays for {paid_for}. Pick {} more to get.", paid_for - wanted))
        }
        _ => Ok(lots.zip(terms.want.singly()).map(|(give, take)| GameAction::TradeBank { give, take }).collect()),
    }
}

/// A side that is left empty stands for any one good: each is offered in turn until somebody is willing.
fn offers(view: View, terms: Terms) -> Result<Vec<GameAction>, String> {
    let choices = |side: Cards| if side.is_empty() { Resource::SHOWN.map(Cards::one).to_vec() } else { vec![side] };
    let pairs = choices(terms.give)
        .into_iter()
        .flat_map(|give| choices(terms.want).into_iter().map(move |want| Terms { give, want }));
    let legal: Vec<_> = pairs.map(GameAction::TradeOffer).filter(|&offer| view.check(offer).is_ok()).collect();
    view.check_offering().map_err(|why| why.to_string())?;
    match legal[..] {
        _ if terms == Terms::default() => Err("Pick what you get and what you give.".into()),
        [] => Err("You have nothing to give for that.".into()),
        _ => Ok(legal),
    }
}
