//! What a person asks for that is not a move, and doing it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Commands, Res, ResMut};
use quayholm_game::{Online, Rewind, TakeBack, Uncover};
use quayholm_net::protocol::Command;
use quayholm_rules::Seat;

use super::scene::Scene;
use super::sheets::Tip;
use crate::atlas::Atlas;
use crate::dialogs::{Dialog, Dialogs};
use crate::pen::Pen;
use crate::settings::{Lineup, Settings};
use crate::together::{Errand, Stay};

pub(super) enum Order {
    Uncover(Seat),
    Dismiss(Tip),
    Lend(Seat),
    TakeBack(Seat),
    Rewind(Rewind),
    /// From there, as its viewer.
    PlayOn(Rewind),
    Rematch,
    Leave,
}

#[derive(SystemParam)]
pub(super) struct Steward<'w, 's> {
    commands: Commands<'w, 's>,
    atlas: Res<'w, Atlas>,
    online: Option<Res<'w, Online>>,
    stay: Option<Res<'w, Stay>>,
    pub settings: ResMut<'w, Settings>,
}

impl Steward<'_, '_> {
    pub fn carry_out(&mut self, order: Order, pen: &mut Pen, scene: &Scene, dialogs: &mut Dialogs) {
        let Self { commands, atlas, online, stay, settings } = self;
        match order {
            Order::Uncover(seat) => _ = commands.send_event(Uncover(seat)),
            Order::Dismiss(Tip::Topic(topic)) => _ = settings.tips_seen.insert(topic),
            Order::Dismiss(Tip::Lesson(lesson)) => _ = settings.lessons_seen.insert(lesson),
            Order::Lend(seat) => _ = online.as_ref().map(|online| online.session().send(&Command::Lend { seat })),
            Order::TakeBack(seat) => {
                _ = commands.send_event(TakeBack { seat, ticket: scene.cast[seat.index()].ticket })
            }
            Order::Rewind(rewind) => _ = commands.send_event(rewind),
            Order::PlayOn(Rewind { moves, viewer }) => {
                if let Some(start) = scene.finished.zip(viewer).and_then(|(game, seat)| game.play_on(moves, seat)) {
                    commands.remove_resource::<Online>();
                    commands.send_event(start);
                    pen.notice.announce("A new game from here, with fresh dice. The old one is kept.".into());
                }
            }
            Order::Leave if stay.as_ref().is_some_and(|stay| stay.is_hosting()) => dialogs.open(Dialog::Leave),
            Order::Leave => _ = commands.send_event(Errand::Depart),
            Order::Rematch if online.is_some() => _ = commands.send_event(Errand::PlayAgain),
            Order::Rematch => {
                let players = scene.cast.iter().map(|actor| (actor.name, actor.controller));
                // A board knows only its map's title, and the last map chosen is the likeliest of that title.
                let maps = atlas.named(&settings.lineup.map).into_iter().chain(&atlas.pages).map(|page| &page.map);
                let title = scene.board.title();
                let name = maps.into_iter().find(|map| map.title() == title).map_or(title, |map| map.name());
                Lineup::like(name, players, scene.public.options).begin(pen, atlas, commands);
            }
        }
    }
}
