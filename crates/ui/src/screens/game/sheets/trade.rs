//! Making up a trade, for the bank or for the other players: what the person gets above what they give.

use bevy::prelude::{
    App, Commands, Condition, Event, IntoSystemConfigs, Query, ResMut, Resource, Trigger, Update, With, Without,
};
use egui::Rect;
use quayholm_game::entities::{Active, Asked, OpenOffer, Player, Resigned};
use quayholm_rules::{Cards, GameAction, Good, Seat, Terms, View};

use super::frame::{BUTTONS, SheetCanvas, close_button, labelled};
use super::trade_terms::{bank_trades, in_lots, offers, only_payment, rate};
use crate::control::Control;
use crate::screens::game::outbox::{Outbox, UnaskedMoveSet};
use crate::screens::game::placement::Suggested;
use crate::screens::game::query::GameQuery;
use crate::screens::game::schedule::{ScopedState, after_the_roll};
use crate::screens::game::sheet_slot::{ChosenSheet, Sheet, add_sheet, is_chosen};
use crate::theme::{TIGHT, TOUCH};
use crate::widgets::{Button, Cut, Painter, Picked, RESOURCES, Stack, Tray};
use crate::words::{Term, tr};

/// The most of one good that can be picked where no other limit is known. No bank holds more.
const MOST_OF_A_GOOD: u8 = 24;

pub(super) fn plugin(app: &mut App) {
    app.init_choice::<Draft>()
        .init_table_state::<OtherOffers>()
        .add_observer(open)
        .add_observer(follow_suggestion)
        .add_systems(Update, offer_the_next_choice.in_set(UnaskedMoveSet));
    add_sheet(app, Sheet::Trade, after_the_roll.and(is_chosen(Sheet::Trade)), draw);
}

/// An event that opens the sheet with something filled in. It is triggered.
#[derive(Event, Clone, Copy)]
pub enum EditTrade {
    Blank,
    /// A trade that gives this good: to the players, or to the bank if they cannot be asked.
    Giving(Good),
    Offer(Terms),
    Bank(Terms),
    /// This seat's answer to the open offer.
    Counter(Seat, Terms),
}

/// The trade that is being made up.
#[derive(Resource, Default)]
struct Draft {
    terms: Terms,
    with_bank: bool,
    /// The seat that is answering an offer, if that is what this is for.
    countering: Option<Seat>,
}

/// The offers to make in turn, if everyone refuses the open one.
#[derive(Resource, Default)]
struct OtherOffers(Vec<GameAction>);

fn open(edit: Trigger<EditTrade>, mut draft: ResMut<Draft>, mut chosen: ResMut<ChosenSheet>, game: GameQuery) {
    let suits_the_bank = |view: View| {
        let rich = Good::ALL.iter().any(|&good| view.hand.cards.count_of(good) >= rate(view, good));
        view.check_offering().is_err() || rich && view.check_banking().is_ok()
    };
    chosen.0 = Some(Sheet::Trade);
    *draft = match *edit {
        EditTrade::Blank => Draft { with_bank: game.view().is_some_and(suits_the_bank), ..Draft::default() },
        EditTrade::Giving(good) => {
            let banking = game.view().filter(|view| view.check_offering().is_err());
            let give = banking.map_or(good.into(), |view| in_lots(view, good.into()));
            Draft { terms: Terms { give, want: Cards::NONE }, with_bank: banking.is_some(), countering: None }
        }
        EditTrade::Offer(terms) => Draft { terms, ..Draft::default() },
        EditTrade::Bank(terms) => Draft { terms, with_bank: true, countering: None },
        EditTrade::Counter(seat, terms) => Draft { terms, with_bank: false, countering: Some(seat) },
    };
}

fn follow_suggestion(suggested: Trigger<Suggested>, mut commands: Commands, game: GameQuery) {
    let Some(view) = game.view() else { return };
    commands.trigger(match suggested.action {
        GameAction::TradeOffer(terms) => EditTrade::Offer(terms),
        GameAction::CounterOffer { terms, .. } => EditTrade::Counter(view.seat, terms),
        action => {
            let Some((give, take)) = action.traded_with_bank() else { return };
            EditTrade::Bank(Terms { give: Cards::of_good(give, rate(view, give)), want: take.into() })
        }
    });
}

/// Goes on to the next of an open-ended offer's choices, once everybody has refused this one.
fn offer_the_next_choice(
    mut outbox: ResMut<Outbox>,
    mut others: ResMut<OtherOffers>,
    offer: Query<&OpenOffer>,
    proposer: Query<&Player, (With<Active>, With<Asked>, Without<Resigned>)>,
    players: Query<&Player>,
) {
    if !outbox.is_empty() {
        return;
    }
    let Ok(offer) = offer.get_single() else { return others.0.clear() };
    let is_unwanted = players.iter().all(|player| offer.agreed_by(player.0).is_none());
    if let Some(&Player(seat)) = proposer.iter().next().filter(|_| is_unwanted) {
        outbox.post(seat, others.0.pop());
    }
}

fn draw(
    mut canvas: SheetCanvas,
    (mut draft, mut chosen): (ResMut<Draft>, ResMut<ChosenSheet>),
    (mut outbox, mut others): (ResMut<Outbox>, ResMut<OtherOffers>),
    game: GameQuery,
) {
    let countering = draft.countering;
    let (ref mut painter, mut rect) = canvas.painter((Sheet::Trade, countering));
    let mut buttons = rect.cut_bottom(BUTTONS, TIGHT);
    // With two rows of goods to a side, only a gap tells the sides apart.
    let between = if game.public().has_knights() { 12.0 } else { TIGHT };
    let side = ((rect.height() - between) / 2.0).min(TOUCH + TIGHT + 84.0);
    let (view, goods) = (game.view(), game.public().goods());
    let banking = view.filter(|_| draft.with_bank);
    let open_ended = banking.is_none() && countering.is_none();
    let lot = |good| banking.map_or(1, |view| rate(view, good));
    let Terms { give, want } = &mut draft.terms;

    let hint = |other: Cards| match (open_ended && !other.is_empty(), game.public().has_knights()) {
        (true, false) => tr!("trade-any-good-or-pick"),
        (false, false) => tr!("sheet-pick-below"),
        (true, true) => tr!("trade-any-good"),
        (false, true) => tr!("sheet-tap-a-good"),
    };
    let on_offer = |good: Good| {
        let left = banking.map_or(MOST_OF_A_GOOD, |view| view.public.bank.count_of(good));
        Stack {
            count: banking.map(|_| left.saturating_sub(want.count_of(good))),
            why_not: (want.count_of(good) >= left).then(|| tr!("trade-none-to-be-had", good = good)),
            ..Stack::default()
        }
    };
    let tray = Tray { name: tr!("trade-you-get"), cards: *want, when_empty: hint(*give) };
    match draw_side(
        painter,
        rect.cut_top(side, between),
        goods,
        tray,
        Control::get,
        |good| tr!("trade-get-good", good = good),
        on_offer,
    ) {
        Some(Picked::Tray(good)) => *want -= good.into(),
        Some(Picked::Stack(good)) => {
            *want += good.into();
            *give -= Cards::of_good(good, give.count_of(good));
        }
        None => {}
    }

    let implied = banking.and_then(|view| only_payment(view, *want)).map(|price| Term::from(price).words());
    let in_hand = |good: Good| {
        let left = view.map(|view| view.hand.cards.count_of(good).saturating_sub(give.count_of(good)));
        let why_not = match left.unwrap_or(MOST_OF_A_GOOD.saturating_sub(give.count_of(good))) {
            0 => Some(tr!("trade-none-to-give", good = good)),
            left if left < lot(good) => Some(tr!("trade-bank-rate", count = lot(good), good = good)),
            _ => None,
        };
        Stack { count: left, tag: banking.map(|_| format!("{}:1", lot(good))), why_not }
    };
    let tray =
        Tray { name: tr!("trade-you-give"), cards: *give, when_empty: implied.as_deref().unwrap_or(hint(*want)) };
    match draw_side(
        painter,
        rect.cut_top(side, 0.0),
        goods,
        tray,
        Control::give,
        |good| tr!("sheet-give-good", good = good),
        in_hand,
    ) {
        Some(Picked::Tray(good)) => *give -= Cards::of_good(good, lot(good)),
        Some(Picked::Stack(good)) => {
            *give += Cards::of_good(good, lot(good));
            *want -= Cards::of_good(good, want.count_of(good));
        }
        None => {}
    }

    close_button(painter, &mut chosen, buttons.cut_left(TOUCH, TIGHT));
    match (countering, view) {
        (Some(seat), _) => counter_button(painter, &mut outbox, &game, buttons, seat, draft.terms),
        (None, Some(view)) => trade_buttons(painter, &mut outbox, &mut others, &mut draft, buttons, view),
        (None, None) => {}
    }
}

/// Draws one side of the trade: what has been picked, and the goods to pick from.
fn draw_side(
    painter: &mut Painter,
    mut rect: Rect,
    goods: &[Good],
    tray: Tray,
    control: fn(Good) -> Control,
    name: fn(Good) -> String,
    stack: impl Fn(Good) -> Stack,
) -> Option<Picked> {
    if goods != RESOURCES {
        return painter.picker(rect, tray, control, name, stack);
    }
    let row = labelled(painter, &mut rect, tray.name, TOUCH);
    let taken_back = painter.within(row, tray.name).tray(row, tray.cards, tray.when_empty).map(Picked::Tray);
    painter.stacks(rect, goods, control, name, stack).map(Picked::Stack).or(taken_back)
}

fn counter_button(painter: &mut Painter, outbox: &mut Outbox, game: &GameQuery, rect: Rect, seat: Seat, terms: Terms) {
    let action = GameAction::CounterOffer { id: game.public().flow.offers, terms };
    let verdict = game.view().map_or(terms.check(), |view| view.check(action));
    if Button::new(Control::SendCounter, tr!("trade-send-counter"))
        .primary()
        .guarded()
        .unless(verdict)
        .show(painter, rect)
    {
        outbox.post(seat, [action]);
    }
}

fn trade_buttons(
    painter: &mut Painter,
    outbox: &mut Outbox,
    others: &mut OtherOffers,
    draft: &mut Draft,
    mut rect: Rect,
    view: View,
) {
    if view.public.options.player_trades && !view.public.is_paired_turn() {
        let was_bank = draft.with_bank;
        painter.segments(
            rect.cut_left(rect.width() * 0.6, TIGHT),
            &mut draft.with_bank,
            &[
                (true, Control::WithBank, tr!("trade-with-bank")),
                (false, Control::WithPlayers, tr!("trade-with-players")),
            ],
        );
        if draft.with_bank != was_bank {
            let kinds = draft.terms.give.goods().map(|(good, _)| good).collect();
            draft.terms.give = if draft.with_bank { in_lots(view, kinds) } else { kinds };
        }
    }
    let (control, label, moves) = if draft.with_bank {
        (Control::Swap, tr!("trade-swap"), bank_trades(view, draft.terms))
    } else {
        (Control::Offer, tr!("trade-offer"), offers(view, draft.terms))
    };
    if Button::new(control, label).primary().guarded().unless(moves.as_ref().map(drop)).show(painter, rect) {
        let mut moves = moves.unwrap_or_default();
        if !draft.with_bank {
            others.0 = moves.split_off(1);
        }
        outbox.post(view.seat, moves);
    }
}
