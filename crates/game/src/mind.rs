//! What a bot knows, and its ratings of what it could do.

use std::sync::atomic::AtomicBool;

use bevy::prelude::*;
use quayholm_ai::{Bot, Intent, Proposal, Reason};
use quayholm_rules::{Fact, GameAction, OwnedView, Prompt, Seat, SeatSet, View};

use crate::authority::{Authority, Update as SeatUpdate};
use crate::entities::{Controller, Player, Postbox};
use crate::{Accepted, ActionRequest, Background, GameSet, Ticket};

pub(crate) fn plugin(app: &mut App) {
    app.add_event::<Lend>().add_event::<Explained>().add_systems(
        PreUpdate,
        (lend_seats, explain_answers, feed_minds, let_people_answer_first).chain().in_set(GameSet::Project),
    );
}

/// Has a bot play a remote person's seat, or gives it back.
#[derive(Event, Clone, Copy, Debug)]
pub struct Lend {
    pub seat: Seat,
    pub lent: bool,
}

/// Why a bot has just refused or countered an offer. It draws on public facts only.
#[derive(Event, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Explained {
    pub seat: Seat,
    pub reason: Reason,
}

type Ratings = Vec<(Intent, Proposal)>;

/// What a bot knows. It is fed its own seat's updates and nothing else.
#[derive(Component)]
pub struct Mind {
    bot: Bot,
    view: OwnedView,
    ticket: Ticket,
    /// Bots move one at a time, so that each sees the move before its own.
    pub(crate) has_floor: bool,
    awaits_reply: bool,
    /// Whether it only follows the game, ready to take over from a person.
    pub(crate) stands_by: bool,
    /// Whether it is waiting for a person to answer the same offer.
    defers: bool,
    /// For the current view.
    ratings: Option<Ratings>,
    /// One that fails rates nothing, and the seat then makes a harmless move.
    search: Option<Background<Ratings>>,
}

impl Mind {
    pub(crate) fn new(mut bot: Bot, view: OwnedView, history: &[Fact]) -> Self {
        bot.observe(view.view(), history);
        let (has_floor, awaits_reply, stands_by, defers) = default();
        Self { bot, view, ticket: default(), has_floor, awaits_reply, stands_by, defers, ratings: None, search: None }
    }

    /// The bot's view while it is its moment to move. At any other time its scorers should score zero.
    pub fn to_move(&self) -> Option<View<'_>> {
        self.has_floor.then(|| self.view.view())
    }

    /// Makes `action` the bot's move. Send the result as an event.
    #[must_use]
    pub fn request(&mut self, action: GameAction) -> ActionRequest {
        self.has_floor = false;
        self.awaits_reply = true;
        ActionRequest { seat: self.view().seat, ticket: self.ticket, action }
    }

    pub(crate) fn view(&self) -> View<'_> {
        self.view.view()
    }

    /// Whether the game is waiting for this bot.
    pub(crate) fn is_asked(&self) -> bool {
        !self.stands_by && !self.defers && self.view().prompt().is_some()
    }

    pub(crate) fn awaits_reply(&self) -> bool {
        self.awaits_reply
    }

    pub(crate) fn has_rated(&self) -> bool {
        self.ratings.is_some()
    }

    /// Rates the current view on another thread, so that the last move's motion stays smooth.
    /// Once its move `is_due` it finishes within this call, unless its level takes long.
    pub(crate) fn ponder(&mut self, is_due: bool) {
        if self.has_rated() {
            return;
        }
        self.ratings = if !is_due || self.bot.level().thinks_long() {
            let begin = || {
                let (bot, view) = (self.bot.clone(), self.view.clone());
                Background::begin(move |cancel| bot.rate_all(view.view(), cancel))
            };
            self.search.get_or_insert_with(begin).take()
        } else if let Some(search) = self.search.take() {
            Some(search.wait())
        } else {
            Some(self.bot.rate_all(self.view(), &AtomicBool::new(false)))
        };
    }

    pub(crate) fn proposal(&self, intent: Intent) -> Option<Proposal> {
        self.proposals().find(|&(rated, _)| self.has_floor && rated == intent).map(|(_, proposal)| proposal)
    }

    fn proposals(&self) -> impl Iterator<Item = (Intent, Proposal)> {
        self.ratings.iter().flatten().copied()
    }
}

fn lend_seats(mut lends: EventReader<Lend>, mut minds: Query<&mut Mind, With<Postbox>>) {
    for &Lend { seat, lent } in lends.read() {
        for mut mind in minds.iter_mut().filter(|mind| mind.view().seat == seat) {
            (mind.stands_by, mind.has_floor) = (!lent, false);
        }
    }
}

fn explain_answers(mut accepted: EventReader<Accepted>, mut explained: EventWriter<Explained>, minds: Query<&Mind>) {
    let declines = |request: &&Accepted| {
        matches!(request.action, GameAction::RejectOffer { .. } | GameAction::CounterOffer { .. })
    };
    for request in accepted.read().filter(declines) {
        let own =
            minds.iter().filter(|mind| mind.view().seat == request.seat && mind.awaits_reply).flat_map(Mind::proposals);
        let reasons =
            own.filter(|(_, proposal)| proposal.action == request.action).map(|(_, proposal)| proposal.reason);
        let telling = reasons.filter(|reason| !matches!(reason, Reason::Plain(_)));
        explained.send_batch(telling.map(|reason| Explained { seat: request.seat, reason }));
    }
}

fn feed_minds(mut updates: EventReader<SeatUpdate>, mut minds: Query<&mut Mind>, authority: Option<Res<Authority>>) {
    for update in updates.read() {
        let view = update.view.view();
        if let Some(mut mind) = minds.iter_mut().find(|mind| mind.view().seat == view.seat) {
            mind.awaits_reply &= mind.ticket == update.ticket && view.prompt().is_some();
            if let Some(authority) = authority.as_ref().filter(|_| update.forgets > 0) {
                mind.bot.forget();
                mind.bot.observe(view, &authority.history_of(Some(view.seat)));
            }
            mind.bot.observe(view, &update.facts);
            (mind.ticket, mind.view) = (update.ticket, update.view.clone());
            (mind.has_floor, mind.ratings, mind.search) = (false, None, None);
        }
    }
}

/// A bot that may say yes would otherwise always beat a person to it.
fn let_people_answer_first(mut players: Query<(&Player, &Controller, Option<&mut Mind>)>) {
    let is_person = |controller: &Controller, mind: Option<&Mind>| {
        !matches!(controller, Controller::Bot(_)) && mind.is_none_or(|mind| mind.stands_by)
    };
    let people: SeatSet = players
        .iter()
        .filter(|&(_, controller, mind)| is_person(controller, mind))
        .map(|(player, ..)| player.0)
        .collect();
    for mut mind in players.iter_mut().filter_map(|(.., mind)| mind) {
        let answering = |seat| matches!(mind.view().public.prompt(seat), Some(Prompt::Answer { .. }));
        let defers = mind.bot.level().remembers() && people.iter().any(answering);
        mind.defers = defers;
    }
}
