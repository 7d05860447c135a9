//! What a bot knows, and its ratings of what it could do.

use bevy::prelude::*;
use quayholm_ai::{Bot, Intent, Level, Proposal, Reason, Rival};
use quayholm_rules::{GameAction, OwnedView, Prompt, Seat, SeatSet, View};

use crate::authority::Authority;
use crate::background::Background;
use crate::entities::{Controller, Player, RemoteSeat};
use crate::requests::{Accepted, ActionRequest, Ticket};
use crate::seat_update::SeatUpdate;
use crate::sets::GameSet;
use crate::thinking::{BotJob, Ratings, Thinking};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Thinking>().add_event::<Lend>().add_event::<Explained>().add_systems(
        PreUpdate,
        (lend_seats, explain_answers, feed_minds, let_people_answer_first).chain().in_set(GameSet::Project),
    );
}

/// An order to have a bot play a remote person's seat, or to give it back.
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

/// What a bot knows. It is fed its own seat's updates and nothing else.
#[derive(Component)]
pub struct Mind {
    bot: Bot,
    /// The bot as it was before each of the latest moves that may still be taken back.
    earlier: Vec<Bot>,
    view: OwnedView,
    ticket: Ticket,
    /// Whether it is this bot's moment to move. Bots move one at a time, so that each sees the move before its own.
    pub(crate) has_floor: bool,
    awaits_reply: bool,
    /// Whether it only follows the game, ready to take over from a person.
    pub(crate) stands_by: bool,
    /// Whether it is waiting for a person to answer the same offer.
    defers: bool,
    /// The bot's ratings for the current view, once it has them.
    ratings: Option<Ratings>,
    /// The job that is under way, and whether it is urgent. One that fails rates nothing, and so leads to a pass.
    search: Option<(Background<Ratings>, bool)>,
}

impl Mind {
    /// Makes the mind of a bot that has been told all that is `known`. One with a rival's name has that rival's leaning.
    pub(crate) fn new(level: Level, name: &str, seed: u64, known: &SeatUpdate) -> Self {
        let (mut bot, view) = (Bot::new(level, seed), known.view.clone());
        if let Ok(rival) = name.parse::<Rival>() {
            bot = bot.leaning(rival.leaning());
        }
        bot.observe(view.view(), &known.facts);
        let (earlier, ticket, has_floor, awaits_reply, stands_by, defers) = default();
        Self { bot, earlier, view, ticket, has_floor, awaits_reply, stands_by, defers, ratings: None, search: None }
    }

    /// Returns the bot's view while it is its moment to move. At any other time its scorers should score zero.
    pub fn to_move(&self) -> Option<View<'_>> {
        self.has_floor.then(|| self.view.view())
    }

    /// Returns the built-in behaviour's proposal for `intent`, while it is the bot's moment to move.
    /// Its utility is the score that another behaviour has to match.
    pub fn proposal(&self, intent: Intent) -> Option<Proposal> {
        self.proposals().find(|&(rated, _)| self.has_floor && rated == intent).map(|(_, proposal)| proposal)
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

    /// Says whether the game is waiting for this bot.
    pub(crate) fn is_asked(&self) -> bool {
        !self.stands_by && !self.defers && self.view().prompt().is_some()
    }

    pub(crate) fn awaits_reply(&self) -> bool {
        self.awaits_reply
    }

    pub(crate) fn has_rated(&self) -> bool {
        self.ratings.is_some()
    }

    /// Sets about rating the current view, or takes the result. A short job is begun again as urgent once it `is_due`.
    pub(crate) fn ponder(&mut self, is_due: bool, thinking: &Thinking) {
        self.take_ratings();
        let is_urgent = is_due && !self.bot.level().thinks_long();
        if !self.has_rated() && self.search.as_ref().is_none_or(|&(_, was_urgent)| is_urgent && !was_urgent) {
            self.search = Some((thinking.0.start(self.job(is_urgent)), is_urgent));
            self.take_ratings();
        }
    }

    /// Has `start` rate the current view in place of the usual runner, unless that is already in hand.
    #[cfg(feature = "programs")]
    pub(crate) fn consult(&mut self, start: impl FnOnce(BotJob) -> Background<Ratings>) {
        if !self.has_rated() && self.search.is_none() {
            // As urgent, so that it is not begun again.
            self.search = Some((start(self.job(true)), true));
        }
    }

    fn job(&self, is_urgent: bool) -> BotJob {
        BotJob { bot: self.bot.clone(), view: self.view.clone(), is_urgent }
    }

    fn remember(&mut self, update: &SeatUpdate, authority: &Authority) {
        let view = update.view.view();
        if update.forgets > 0 {
            self.bot = self.earlier.pop().unwrap_or_else(|| {
                // The move was made before this mind was.
                let mut bot = self.bot.clone();
                bot.forget();
                bot.observe(view, &authority.history_of(Some(view.seat)));
                bot
            });
        } else if !authority.record().may_take_back(view.public.flow.active) {
            self.earlier.clear();
        } else if !update.facts.is_empty() {
            self.earlier.push(self.bot.clone());
        }
        self.bot.observe(view, &update.facts);
    }

    fn take_ratings(&mut self) {
        if let Some(ratings) = self.search.as_mut().and_then(|(search, _)| search.take()) {
            (self.ratings, self.search) = (Some(ratings), None);
        }
    }

    fn proposals(&self) -> impl Iterator<Item = (Intent, Proposal)> {
        self.ratings.iter().flatten().copied()
    }
}

fn lend_seats(mut lends: EventReader<Lend>, mut minds: Query<&mut Mind, With<RemoteSeat>>) {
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
            if let Some(authority) = &authority {
                mind.remember(update, authority);
            }
            (mind.ticket, mind.view) = (update.ticket, update.view.clone());
            (mind.has_floor, mind.ratings, mind.search) = (false, None, None);
        }
    }
}

/// Holds the bots that haggle back while a person has an offer to answer.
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
