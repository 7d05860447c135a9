//! The viewer's own offer, and how each rival has answered.

use bevy::prelude::{
    App, Commands, Condition, EventReader, IntoSystemConfigs, Query, Res, ResMut, Resource, Single, Update, With,
    in_state, not,
};
use egui::{Rect, vec2};
use quayholm_ai::Reason;
use quayholm_game::entities::{Active, Hand, Occasion, OpenOffer};
use quayholm_game::{Explained, Happened, TurnPhase};
use quayholm_rules::{Answer, BySeat, Fact, GameAction, Offer, Seat};

use super::frame::{SheetCanvas, draw_terms};
use super::trade::EditTrade;
use crate::control::Control;
use crate::screens::game::outbox::Outbox;
use crate::screens::game::placement::has_tool;
use crate::screens::game::query::GameQuery;
use crate::screens::game::schedule::ScopedState;
use crate::screens::game::sheet_slot::{Sheet, add_sheet};
use crate::sets::UiSet;
use crate::theme::{CARD, GAIN, GAP, INK, RADIUS, SOFT_INK, TIGHT, TOUCH};
use crate::widgets::{Button, Cut, Painter, Text, Token, square};
use crate::words::{InWords, Pictures, tr};

pub(super) fn plugin(app: &mut App) {
    app.init_table_state::<Reasons>().add_systems(Update, hear_reasons.in_set(UiSet::Listen));
    add_sheet(app, Sheet::OwnOffer, in_state(TurnPhase::Trading).and(viewer_has_offered).and(not(has_tool)), draw);
}

/// What bots have said of the open offer.
#[derive(Resource, Default)]
struct Reasons(BySeat<Option<Reason>>);

fn viewer_has_offered(offer: Query<&OpenOffer>, proposer: Query<(), (With<Active>, With<Hand>)>) -> bool {
    !offer.is_empty() && !proposer.is_empty()
}

fn hear_reasons(
    mut happened: EventReader<Happened>,
    mut explained: EventReader<Explained>,
    mut reasons: ResMut<Reasons>,
) {
    if happened.read().filter(|happened| matches!(happened.0, Fact::Offered { .. })).count() > 0 {
        *reasons = Reasons::default();
    }
    for explained in explained.read() {
        reasons.0[explained.seat] = Some(explained.reason);
    }
}

fn draw(
    mut commands: Commands,
    mut canvas: SheetCanvas,
    mut outbox: ResMut<Outbox>,
    (game, offer, reasons): (GameQuery, Single<&OpenOffer>, Res<Reasons>),
) {
    let (ref mut painter, mut rect) = canvas.painter(Sheet::OwnOffer);
    let mut buttons = rect.cut_bottom(TOUCH, TIGHT);
    draw_terms(painter, &mut rect, offer.terms, 34.0);
    painter.scroll(rect, "answers", |painter, column| {
        let mut rivals: Vec<_> = game.seats().without(game.active()).iter().collect();
        if rivals.len() > 3 {
            rivals.sort_by_key(|&rival| offer.agreed_by(rival).is_none());
        }
        for rival in rivals {
            draw_answer(painter, &mut outbox, &game, column.cut_top(TOUCH, 2.0), &offer, rival, reasons.0[rival]);
        }
    });
    if Button::new(Control::Withdraw, tr!("offer-withdraw"))
        .guarded()
        .show(painter, buttons.cut_left(buttons.width() / 2.0 - 2.0, TIGHT))
    {
        outbox.play(&game, [GameAction::WithdrawOffer]);
    }
    if Button::new(Control::ChangeOffer, tr!("offer-change")).guarded().show(painter, buttons) {
        commands.trigger(EditTrade::Offer(offer.terms));
    }
}

fn draw_answer(
    painter: &mut Painter,
    outbox: &mut Outbox,
    game: &GameQuery,
    row: Rect,
    offer: &Offer,
    partner: Seat,
    reason: Option<Reason>,
) {
    let name = game.name(partner);
    let mut face = row;
    if let Some((terms, view)) = offer.agreed_by(partner).zip(game.view()) {
        let deal = GameAction::TradePlayer { id: offer.id, partner, terms };
        let response = painter.control(
            row,
            Control::Deal(partner),
            &tr!("offer-deal-with", seat = partner.index() + 1, name = name),
        );
        face = painter.key_cap(&response, CARD, true);
        painter.outline(face, RADIUS, 2.0, GAIN);
        if painter.tapped(&response, view.check(deal).err().map(|why| why.in_words()).as_deref()) {
            outbox.play(game, [deal]);
        }
    }
    let mut face = face.shrink2(vec2(GAP, 2.0));
    let portrait = square(face.cut_left(36.0, GAP).center() - vec2(0.0, 1.0), 34.0);
    painter.badged_portrait(portrait, partner, name, *game.player(partner).controller);
    let (status, ink) = match offer.answers[partner] {
        None => (tr!("offer-answer-awaited"), SOFT_INK),
        Some(Answer::Reject) => (tr!("offer-answer-no"), SOFT_INK),
        Some(Answer::Accept) => (tr!("offer-answer-yes"), GAIN),
        Some(Answer::Counter(_)) => (tr!("offer-answer-counter"), GAIN),
    };
    let status = Text::body(status).heavy().colour(ink).right();
    painter.text(face.cut_right(painter.measure(&status, f32::INFINITY).x + 2.0, TIGHT), status);
    if let Some(Answer::Counter(theirs)) = offer.answers[partner] {
        let who = |seat| game.who(seat);
        let pictures = Pictures::new(&who);
        let terms = tr!("offer-counter-terms", get = pictures.cards(theirs.give), give = pictures.cards(theirs.want));
        let tokens = Token::sentence(&pictures.sentence(&terms));
        painter.prose(face, &painter.set_prose(&tokens, face.size()), INK);
    } else if let Some(reason) = reason {
        painter.text(face, Text::caption(&reason.in_words()).colour(SOFT_INK));
    } else if offer.answers[partner] == Some(Answer::Reject) && game.table().occasion == Occasion::Lesson {
        painter.text(face, Text::caption(tr!("offer-answer-in-lesson")).colour(SOFT_INK));
    } else {
        painter.text(face.at_most(vec2(f32::INFINITY, 26.0)), Text::body(name));
    }
}
