//! Bots as big-brain thinkers: a scorer and an action for each intent, and the highest score wins.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use big_brain::prelude::*;
use quayholm_ai::{Bot, Intent, Proposal};
use quayholm_rules::{GameAction, OwnedView, Seat, View};

use crate::authority::Update as SeatUpdate;
use crate::entities::Postbox;
use crate::pacing::pause_is_over;
use crate::phases::underway;
use crate::{ActionRequest, GameSet, Ticket};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(BigBrainPlugin::new(Think))
        .add_event::<Lend>()
        .add_systems(PreUpdate, (lend_seats, feed_minds).in_set(GameSet::Project))
        .add_systems(Update, think.run_if(underway.and(pause_is_over)))
        .add_systems(Think, (score_urges.in_set(BigBrainSet::Scorers), pursue.in_set(BigBrainSet::Actions)));
}

/// The schedule that big-brain runs in. Add a behaviour's systems here, in `BigBrainSet::Scorers` and `Actions`.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Think;

/// A thinker needs this many passes to wake, drop a finished action, pick the next and start it.
const PASSES_PER_FRAME: usize = 5;

/// Has a bot play a remote person's seat, or gives it back.
#[derive(Event, Clone, Copy, Debug)]
pub struct Lend {
    pub seat: Seat,
    pub lent: bool,
}

/// What a bot knows. It is fed its own seat's updates and nothing else.
#[derive(Component)]
pub struct Mind {
    bot: Bot,
    view: OwnedView,
    ticket: Ticket,
    /// Bots move one at a time, so that each sees the move before its own.
    has_floor: bool,
    awaits_reply: bool,
    /// Whether it only follows the game, ready to take over from a person.
    stands_by: bool,
    /// For the current view; empty until the bot is first given the floor.
    ratings: Vec<(Intent, Option<Proposal>)>,
}

impl Mind {
    pub(crate) fn new(bot: Bot, view: OwnedView) -> Self {
        Self {
            bot,
            view,
            ticket: Ticket::default(),
            has_floor: false,
            awaits_reply: false,
            stands_by: false,
            ratings: Vec::new(),
        }
    }

    pub(crate) fn standing_by(bot: Bot, view: OwnedView) -> Self {
        Self { stands_by: true, ..Self::new(bot, view) }
    }

    /// Whether the game is waiting for this bot.
    pub(crate) fn is_asked(&self) -> bool {
        !self.stands_by && self.view().prompt().is_some()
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

    pub(crate) fn awaits_reply(&self) -> bool {
        self.awaits_reply
    }

    fn proposal(&mut self, intent: Intent) -> Option<Proposal> {
        if !self.has_floor {
            return None;
        }
        if self.ratings.is_empty() {
            self.ratings = Intent::ALL.iter().map(|&intent| (intent, self.bot.rate(intent, self.view()))).collect();
        }
        self.ratings.iter().find(|&&(rated, _)| rated == intent)?.1
    }
}

/// Completes `own`, which may hold no behaviours yet, with those of the built-in bots.
///
/// The highest score wins, and a tie goes to the earlier behaviour, as in `Bot::decide`.
/// The built-in ones score up to 1, which is what they give a step that is owed.
pub fn stock_thinker(own: ThinkerBuilder) -> ThinkerBuilder {
    Intent::ALL.iter().fold(own.picker(Highest), |thinker, &intent| thinker.when(Urge(intent), Pursue(intent)))
}

/// Scores how much the bot wants to act on an intent.
#[derive(Component, Clone, Debug, ScorerBuilder)]
struct Urge(Intent);

/// Sends the bot's best move for an intent.
#[derive(Component, Clone, Debug, ActionBuilder)]
struct Pursue(Intent);

fn lend_seats(mut lends: EventReader<Lend>, mut minds: Query<&mut Mind, With<Postbox>>) {
    for &Lend { seat, lent } in lends.read() {
        for mut mind in minds.iter_mut().filter(|mind| mind.view().seat == seat) {
            (mind.stands_by, mind.has_floor) = (!lent, false);
        }
    }
}

fn feed_minds(mut updates: EventReader<SeatUpdate>, mut minds: Query<&mut Mind>) {
    for update in updates.read() {
        if let Some(mut mind) = minds.iter_mut().find(|mind| mind.view().seat == update.view.view().seat) {
            mind.awaits_reply &= mind.ticket == update.ticket && update.view.view().prompt().is_some();
            mind.ticket = update.ticket;
            mind.view = update.view.clone();
            mind.has_floor = false;
            mind.ratings.clear();
        }
    }
}

/// Gives the floor to the first bot that is asked, and runs big-brain until it has moved.
fn think(world: &mut World, minds: &mut QueryState<(Entity, &mut Mind)>) {
    let asked = minds.iter_mut(world).filter(|(_, mind)| mind.is_asked());
    let Some((bot, mut mind)) = asked.min_by_key(|(_, mind)| mind.view().seat) else { return };
    mind.has_floor = !mind.awaits_reply;
    for _ in 0..PASSES_PER_FRAME {
        if world.get::<Mind>(bot).is_some_and(|mind| mind.has_floor) {
            world.run_schedule(Think);
        }
    }
}

fn score_urges(mut urges: Query<(&Actor, &Urge, &mut Score)>, mut minds: Query<&mut Mind>) {
    for (&Actor(actor), &Urge(intent), mut score) in &mut urges {
        let proposal = minds.get_mut(actor).ok().and_then(|mut mind| mind.proposal(intent));
        score.set(proposal.map_or(0.0, |proposal| proposal.utility));
    }
}

fn pursue(
    mut actions: Query<(&Actor, &Pursue, &mut ActionState)>,
    mut minds: Query<&mut Mind>,
    mut requests: EventWriter<ActionRequest>,
) {
    for (&Actor(actor), &Pursue(intent), mut state) in &mut actions {
        match *state {
            ActionState::Requested => {
                let request = minds.get_mut(actor).ok().and_then(|mut mind| {
                    let proposal = mind.proposal(intent)?;
                    Some(mind.request(proposal.action))
                });
                *state = if request.is_some() { ActionState::Success } else { ActionState::Failure };
                requests.send_batch(request);
            }
            // An action that ignores this hangs its thinker for ever.
            ActionState::Cancelled => *state = ActionState::Failure,
            _ => {}
        }
    }
}
