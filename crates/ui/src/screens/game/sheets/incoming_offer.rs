//! Another player's offer, for a person at this device to answer.

use std::ops::Range;
use std::time::Duration;

use bevy::prelude::{
    App, Commands, Condition, IntoSystemConfigs, Query, Real, Res, ResMut, Resource, Single, Time, Update, With,
    in_state, not,
};
use bevy_egui::EguiContexts;
use egui::vec2;
use quayholm_game::TurnPhase;
use quayholm_game::entities::{Active, Asked, Controller, Hand, OpenOffer, Player};
use quayholm_rules::{BySeat, GameAction, Offer, Prompt, Seat, View};
use rand::Rng;

use super::frame::{BUTTONS, SheetCanvas, draw_terms};
use super::trade::EditTrade;
use crate::art::Icon;
use crate::control::Control;
use crate::screens::game::outbox::{Outbox, UnaskedMoveSet};
use crate::screens::game::query::GameQuery;
use crate::screens::game::schedule::ScopedState;
use crate::screens::game::sheet_slot::{ChosenSheet, Sheet, add_sheet};
use crate::theme::{GAP, TIGHT, TOUCH};
use crate::widgets::{Button, Cut, Text, square};
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    let trading = || in_state(TurnPhase::Trading).and(|players: People| to_answer(&players).is_some());
    let unasked = (refuse_unseen.run_if(proposer_is_muted), refuse_after_a_while.run_if(cannot_pay));
    app.init_game_state::<Muted>()
        .init_choice::<RefusalDue>()
        .add_systems(Update, unasked.in_set(UnaskedMoveSet).run_if(trading()));
    add_sheet(app, Sheet::IncomingOffer, trading().and(not(proposer_is_muted)).and(not(cannot_pay)), draw);
}

/// The seconds before an offer that cannot be paid is refused. Among people that takes as long as a choice might, so
/// that it tells them nothing. Bots are not told the time.
const AMONG_PEOPLE: Range<f32> = 1.0..10.0;
const AMONG_BOTS: f32 = 0.5;

/// When the open offer is to be refused, on the real clock.
#[derive(Resource, Default)]
struct RefusalDue(Option<(u32, Duration)>);

/// The seats whose offers are refused unseen.
#[derive(Resource, Default)]
pub struct Muted(pub BySeat<bool>);

type People<'w, 's> = Query<'w, 's, (&'static Player, &'static Controller, &'static Asked)>;

/// Returns the first person at this device who has still to answer.
fn to_answer(players: &People) -> Option<Seat> {
    let here = players.iter().filter(|(_, controller, _)| **controller == Controller::Local);
    here.filter(|(.., asked)| matches!(asked.0, Prompt::Answer { .. })).map(|(player, ..)| player.0).min()
}

fn proposer_is_muted(muted: Res<Muted>, active: Query<&Player, With<Active>>) -> bool {
    active.iter().any(|player| muted.0[player.0])
}

fn refuse_unseen(mut outbox: ResMut<Outbox>, players: People, offer: Single<&OpenOffer>) {
    refuse(&mut outbox, &players, &offer);
}

fn refuse(outbox: &mut Outbox, players: &People, offer: &Offer) {
    to_answer(players).inspect(|&seat| outbox.post(seat, [GameAction::RejectOffer { id: offer.id }]));
}

/// Says whether the view's seat lacks what the open offer asks of it.
pub fn lacks_the_cards(view: View) -> bool {
    view.public.flow.offer.is_some_and(|offer| !view.hand.cards.contains(offer.terms.want))
}

/// A run condition: the person cannot accept. On a shared device no hand shows, and everybody is asked alike.
fn cannot_pay(hands: Query<&Hand>) -> bool {
    hands
        .iter()
        .map(Hand::view)
        .any(|view| matches!(view.prompt(), Some(Prompt::Answer { .. })) && lacks_the_cards(view))
}

fn refuse_after_a_while(
    (mut outbox, mut due, mut contexts): (ResMut<Outbox>, ResMut<RefusalDue>, EguiContexts),
    (players, controllers, offer): (People, Query<&Controller>, Single<&OpenOffer>),
    (time, chosen): (Res<Time<Real>>, Res<ChosenSheet>),
) {
    due.0.take_if(|(id, _)| *id != offer.id);
    let (_, at) = *due.0.get_or_insert_with(|| {
        let has_company = controllers.iter().any(|&controller| controller == Controller::Remote);
        let seconds = if has_company { as_a_person_might() } else { AMONG_BOTS };
        (offer.id, time.elapsed() + Duration::from_secs_f32(seconds))
    });
    // A hint may have set up a counter.
    if chosen.0 == Some(Sheet::Trade) {
        return;
    }
    contexts.try_ctx_mut().inspect(|context| context.request_repaint());
    if time.elapsed() >= at {
        refuse(&mut outbox, &players, &offer);
    }
}

/// Draws a number of seconds that is mostly short and now and then long, as people's answers are.
fn as_a_person_might() -> f32 {
    rand::thread_rng().gen_range(AMONG_PEOPLE.start.ln()..AMONG_PEOPLE.end.ln()).exp()
}

/// Draws the offer. On a shared device no hand shows, so the rules alone say whether its answerer can pay.
fn draw(
    mut commands: Commands,
    mut canvas: SheetCanvas,
    (mut outbox, mut muted): (ResMut<Outbox>, ResMut<Muted>),
    (game, players, offer): (GameQuery, People, Single<&OpenOffer>),
) {
    let (Some(seat), from, Offer { id, terms, .. }) = (to_answer(&players), game.active(), ***offer) else { return };
    let (ref mut painter, mut rect) = canvas.painter((Sheet::IncomingOffer, seat));
    let painter = &mut painter.within(painter.screen(), seat);
    let mut title = rect.cut_top(TOUCH, TIGHT);
    if *game.player(from).controller != Controller::Local {
        muted.0[from] |= Button::icon_only(Control::MuteOffers, tr!("offer-mute"), Icon::Mute)
            .show(painter, title.cut_right(TOUCH, TIGHT));
    }
    let (badge, words) = match game.is_you(seat) {
        true => (from, tr!("offer-title", name = game.name(from))),
        false => (seat, tr!("offer-title-on-shared-device", asked = game.name(seat), name = game.name(from))),
    };
    let portrait = square(title.cut_left(46.0, GAP).center(), 44.0);
    painter.badged_portrait(portrait, badge, game.name(badge), *game.player(badge).controller);
    painter.text(title, Text::heading(&words));

    let mut buttons = rect.cut_bottom(BUTTONS, TIGHT);
    draw_terms(painter, &mut rect, terms.flipped(), TOUCH);
    if let Some(view) = game.view() {
        painter.counted_stacks(rect.at_most(vec2(f32::INFINITY, 62.0)), view.public.goods(), view.hand.cards);
    }
    // A double tap must not answer for the next person too.
    let settled = painter.elapsed(("answer", id, seat), 0.4) == 1.0;
    let accept = GameAction::AcceptOffer { id };
    if Button::new(Control::Reject, tr!("offer-reject")).show(painter, buttons.cut_left(buttons.width() * 0.24, TIGHT))
        && settled
    {
        outbox.post(seat, [GameAction::RejectOffer { id }]);
    }
    if Button::new(Control::Counter, tr!("offer-counter"))
        .show(painter, buttons.cut_left(buttons.width() * 0.46, TIGHT))
    {
        commands.trigger(EditTrade::Counter(seat, terms.flipped()));
    }
    if Button::new(Control::Accept, tr!("offer-accept")).primary().show(painter, buttons) && settled {
        outbox.post(seat, [accept]);
    }
}
