//! Talking to the table, by quick phrases or typed lines.

use std::collections::{HashSet, VecDeque};

use bevy::prelude::{App, EventReader, IntoSystemConfigs, Res, ResMut, Resource, Update, resource_exists};
use egui::{Rect, vec2};
use quayholm_game::{Heard, Online};
use quayholm_net::protocol::Command;
use quayholm_net::{Name, Remark, Session};

use crate::UiSet;
use crate::dialogs::{Dialog, Dialogs, Field, Typed};
use crate::notice::Notice;
use crate::pen::{Button, Cut, Pen, Text};
use crate::theme::{ACTION, GAP, INK, SOFT_INK, TOUCH, WARNING, WHITE};

const PHRASES: [&str; 6] = ["Hello!", "Good luck", "Nice move", "Thanks", "One moment", "Good game"];
const KEPT: usize = 100;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Chat>().add_systems(Update, converse.in_set(UiSet::Listen).run_if(resource_exists::<Online>));
}

#[derive(Resource, Default)]
pub(crate) struct Chat {
    latest_first: VecDeque<(Option<Name>, Remark)>,
    muted: HashSet<Name>,
    unread: bool,
}

fn converse(
    mut heard: EventReader<Heard>,
    mut typed: EventReader<Typed>,
    mut chat: ResMut<Chat>,
    mut notice: ResMut<Notice>,
    (online, dialogs): (Res<Online>, Res<Dialogs>),
) {
    let session = online.session();
    for typed in typed.read().filter(|typed| typed.field == Field::Chat) {
        say(&session, &typed.text);
    }
    for heard in heard.read() {
        let Heard::Chat { from, text } = heard else { continue };
        if from.as_ref().is_none_or(|from| !chat.muted.contains(from) && from != session.name()) && !dialogs.any_open()
        {
            notice.announce(format!("{}: {text}", speaker(from)));
            chat.unread = true;
        }
        chat.latest_first.push_front((from.clone(), text.clone()));
        chat.latest_first.truncate(KEPT);
    }
}

fn say(session: &Session, words: &str) {
    _ = Remark::new(words).map(|text| session.send(&Command::Chat { text }));
}

fn speaker(from: &Option<Name>) -> &str {
    from.as_deref().unwrap_or("The host program")
}

impl Chat {
    pub fn button(&self, pen: &mut Pen, rect: Rect, dialogs: &mut Dialogs) {
        if Button::icon_only("Chat", "icons/chat").show(pen, rect) {
            dialogs.open(Dialog::Chat);
        }
        if self.unread {
            pen.disc(rect.right_top() + vec2(-6.0, 6.0), 7.0, WHITE);
            pen.disc(rect.right_top() + vec2(-6.0, 6.0), 5.5, WARNING);
        }
    }

    /// Returns the dialog to open over it, if any.
    pub fn draw(&mut self, pen: &mut Pen, mut body: Rect, session: &Session) -> Option<Dialog> {
        self.unread = false;
        let wide = body.width() > body.height() * 1.5;
        let mut buttons = if wide { body.cut_right(260.0, 12.0) } else { body };
        let types =
            Button::new("Type a message").icon("icons/edit").primary().show(pen, buttons.cut_bottom(TOUCH, 4.0));
        for phrases in PHRASES.chunks(2).rev() {
            for (place, phrase) in buttons.cut_bottom(TOUCH, 4.0).columns(2, 4.0).zip(phrases) {
                if Button::new(phrase).show(pen, place) {
                    say(session, phrase);
                }
            }
        }
        self.draw_lines(pen, if wide { body } else { buttons }, session.name());
        types.then(|| Dialog::typing(Field::Chat))
    }

    /// A muted person's lines give way to one row, from which they can be heard again.
    fn draw_lines(&mut self, pen: &mut Pen, rect: Rect, own: &Name) {
        if self.latest_first.is_empty() {
            pen.text(rect, Text::body("Nobody has spoken yet.").colour(SOFT_INK).centred());
        }
        let mut met = HashSet::new();
        pen.scroll(rect, "chat", |pen, column| {
            for (from, text) in &self.latest_first {
                let muted = from.as_ref().is_some_and(|from| self.muted.contains(from));
                let rival = from.as_ref().filter(|&from| from != own && met.insert(from));
                if muted && rival.is_none() {
                    continue;
                }
                let mut line = *column;
                let side = line.cut_right(TOUCH, GAP).cut_top(TOUCH, 0.0);
                pen.paragraph(&mut line, Text::caption(speaker(from)).heavy().colour(ACTION), 0.0);
                pen.paragraph(
                    &mut line,
                    Text::body(if muted { "Muted" } else { text }).colour(if muted { SOFT_INK } else { INK }),
                    0.0,
                );
                column.min.y = line.top().max(if rival.is_some() { side.bottom() } else { 0.0 }) + GAP;
                let Some(rival) = rival else { continue };
                let (verb, icon) = if muted { ("Hear", "icons/chat") } else { ("Mute", "icons/mute") };
                if Button::icon_only(&format!("{verb} {rival}"), icon).show(pen, side) && !self.muted.remove(rival) {
                    self.muted.insert(rival.clone());
                }
            }
        });
    }
}
