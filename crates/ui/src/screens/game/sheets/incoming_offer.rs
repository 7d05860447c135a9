//! Another player's offer, for a person at this device to answer.

use bevy::prelude::{
    App, Commands, Condition, IntoSystemConfigs, Query, Res, ResMut, Resource, Single, Update, With, in_state, not,
};
use egui::vec2;
use quayholm_game::TurnPhase;
use quayholm_game::entities::{Active, Asked, Controller, OpenOffer, Player};
use quayholm_rules::{BySeat, Cards, GameAction, Offer, Prompt, Seat, Terms};

use super::frame::{BUTTONS, SheetCanvas, draw_terms};
use super::trade::EditTrade;
use crate::art::Icon;
use crate::control::Control;
use crate::screens::game::outbox::{Outbox, UnaskedMoveSet};
use crate::screens::game::query::GameQuery;
use crate::screens::game::schedule::ScopedState;
use crate::screens::game::sheet_slot::{Sheet, add_sheet};
use crate::theme::{GAP, TIGHT, TOUCH};
use crate::widgets::{Button, Cut, Text};

pub(super) fn plugin(app: &mut App) {
    let trading = || in_state(TurnPhase::Trading).and(|players: People| to_answer(&players).is_some());
    app.init_game_state::<Muted>()
        .add_systems(Update, refuse_unseen.in_set(UnaskedMoveSet).run_if(trading().and(proposer_is_muted)));
    add_sheet(app, Sheet::IncomingOffer, trading().and(not(proposer_is_muted)), draw);
}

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
    to_answer(&players).inspect(|&seat| outbox.post(seat, [GameAction::RejectOffer { id: offer.id }]));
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
        muted.0[from] |= Button::icon_only(Control::MuteOffers, "Mute offers from this player", Icon::Mute)
            .show(painter, title.cut_right(TOUCH, TIGHT));
    }
    let (badge, words) = match game.is_you(seat) {
        true => (from, format!("{} offers a trade", game.name(from))),
        false => (seat, format!("{}, will you trade with {}?", game.name(seat), game.name(from))),
    };
    painter.badge(title.cut_left(28.0, GAP).center(), 28.0, badge);
    painter.text(title, Text::heading(&words));

    let mut buttons = rect.cut_bottom(BUTTONS, TIGHT);
    draw_terms(painter, &mut rect, terms.flipped(), TOUCH);
    if let Some(view) = game.view() {
        painter.counted_stacks(rect.at_most(vec2(f32::INFINITY, 62.0)), view.hand.cards);
    }
    // A double tap must not answer for the next person too.
    let settled = painter.elapsed(("answer", id, seat), 0.4) == 1.0;
    let accept = GameAction::AcceptOffer { id };
    if Button::new(Control::Reject, "No").show(painter, buttons.cut_left(buttons.width() * 0.24, TIGHT)) && settled {
        outbox.post(seat, [GameAction::RejectOffer { id }]);
    }
    if Button::new(Control::Counter, "Counter").show(painter, buttons.cut_left(buttons.width() * 0.46, TIGHT)) {
        let Terms { give, want } = terms.flipped();
        let lacking = game.view().map_or(Cards::NONE, |view| view.hand.cards.short_of(give));
        commands.trigger(EditTrade::Counter(seat, Terms { give: give - lacking, want }));
    }
    if Button::new(Control::Accept, "Accept")
        .primary()
        .unless(game.view().map_or(Ok(()), |view| view.check(accept)))
        .show(painter, buttons)
        && settled
    {
        outbox.post(seat, [accept]);
    }
}
