//! Outside programs that choose the moves of bots.

use std::collections::HashMap;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use bevy::prelude::*;
use quayholm_ai::Proposal;
use quayholm_outside::Outsider;
pub use quayholm_outside::ProgramCommand;
use quayholm_rules::{Fact, OwnedView};

use crate::authority::Authority;
use crate::background::{Background, Reply};
use crate::entities::OutsideBot;
use crate::mind::Mind;
use crate::sets::GameSet;
use crate::thinking::{BotJob, Ratings};

pub(crate) fn plugin(app: &mut App) {
    let is_hosted = resource_exists::<Programs>.and(resource_exists::<Authority>);
    app.add_systems(PreUpdate, (start_programs, talk_to_programs).chain().after(GameSet::Project).run_if(is_hosted));
}

/// How long a program may take over a move. It is long, since the person at the table may be stepping through it.
const PATIENCE: Duration = Duration::from_secs(60);

/// Outside programs, by the names of the bots that they play for. If one forfeits, its bot plays on.
#[derive(Resource, Clone, Debug)]
pub struct Programs(HashMap<String, ProgramCommand>);

impl FromIterator<(String, ProgramCommand)> for Programs {
    fn from_iter<I: IntoIterator<Item = (String, ProgramCommand)>>(programs: I) -> Self {
        Self(programs.into_iter().collect())
    }
}

/// The way to a program's thread, which stops the program when this goes.
#[derive(Component)]
struct Channel {
    orders: Sender<Order>,
    /// How many facts of the history it has been sent.
    told: usize,
}

/// Something to do, once the program has heard the facts since the last order.
enum Order {
    Decide(Vec<Fact>, BotJob, Reply<Ratings>),
    Finish(Vec<Fact>, OwnedView),
}

fn start_programs(
    mut commands: Commands,
    bots: Query<(Entity, &Name, &Mind), Added<Mind>>,
    (programs, authority): (Res<Programs>, Res<Authority>),
) {
    for (bot, name, mind) in bots.iter().filter(|(.., mind)| !mind.stands_by) {
        let Some(command) = programs.0.get(name.as_str()).cloned() else { continue };
        let (record, (orders, inbox)) = (authority.record(), channel());
        let (view, seed) = (record.game().owned_view(mind.view().seat), record.bot_seed());
        crate::threads::spawn(move || run(&command, &view, seed, inbox));
        commands.entity(bot).insert((OutsideBot, Channel { orders, told: 0 }));
    }
}

fn talk_to_programs(
    mut commands: Commands,
    mut bots: Query<(Entity, &mut Mind, Option<&mut Channel>)>,
    authority: Res<Authority>,
) {
    // Only the bot that moves next, since another's move would make its answer stale.
    let next = bots.iter().filter(|(_, mind, _)| mind.is_asked()).map(|(_, mind, _)| mind.view().seat).min();
    for (bot, mut mind, channel) in &mut bots {
        let (Some(mut channel), seat) = (channel, mind.view().seat) else { continue };
        let Channel { orders, told } = &mut *channel;
        let mut news = || {
            let history = authority.history_of(Some(seat));
            history.iter().skip(std::mem::replace(told, history.len())).copied().collect()
        };
        if mind.view().public.winner().is_some() {
            _ = orders.send(Order::Finish(news(), authority.record().game().owned_view(seat)));
            commands.entity(bot).remove::<Channel>();
        } else if next == Some(seat) {
            mind.consult(|job| {
                let (reply, ratings) = Background::pending();
                _ = orders.send(Order::Decide(news(), job, reply));
                ratings
            });
        }
    }
}

fn run(command: &ProgramCommand, start: &OwnedView, seed: u64, orders: Receiver<Order>) {
    let forfeit = |fault| warn!("{command} forfeits, and a bot plays on: {fault:#}");
    let mut program = Outsider::start(command, start.view(), seed, PATIENCE).map_err(forfeit).ok();
    for order in orders {
        match order {
            Order::Decide(facts, job, reply) => {
                let view = job.view.view();
                let chosen = program.as_mut().and_then(|program| {
                    program.observe(view, &facts);
                    program.decide(view).map_err(forfeit).ok()
                });
                program.take_if(|_| chosen.is_none());
                reply.send_with(|cancel| chosen.map_or_else(|| job.run(cancel), |it| vec![Proposal::insisting_on(it)]));
            }
            Order::Finish(facts, end) => {
                if let Some(mut program) = program.take() {
                    program.observe(end.view(), &facts);
                    program.finish(end.view());
                }
            }
        }
    }
}
