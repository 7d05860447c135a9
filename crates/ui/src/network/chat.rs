//! Talking to the table, by quick phrases or typed lines.

use std::collections::{HashSet, VecDeque};

use bevy::ecs::system::SystemParam;
use bevy::prelude::{
    App, Commands, Component, EventReader, IntoSystemConfigs, Query, Res, ResMut, Resource, Update, resource_added,
    resource_exists,
};
use egui::{Rect, vec2};
use quayholm_game::entities::Table;
use quayholm_game::{Heard, Online};
use quayholm_net::protocol::Command;
use quayholm_net::{Name, Remark, Session};

use super::connection::Connection;
use crate::art::Icon;
use crate::control::Control;
use crate::dialogs::{DialogCanvas, Dialogs, Field, TextEntry, Typed, add_dialog};
use crate::sets::UiSet;
use crate::theme::{ACTION, GAP, INK, SOFT_INK, TIGHT, TOUCH, WARNING, WHITE};
use crate::widgets::{Button, Cut, Overlay, Painter, Text};

const PHRASES: [&str; 6] = ["Hello!", "Good luck", "Nice move", "Thanks", "Hang on", "Good game"];
const KEPT: usize = 100;

pub(super) fn plugin(app: &mut App) {
    let forget =
        (|mut commands: Commands| commands.insert_resource(Chat::default())).run_if(resource_added::<Connection>);
    app.init_resource::<Chat>()
        .add_systems(Update, (forget, converse.run_if(resource_exists::<Online>)).chain().in_set(UiSet::Listen));
    add_dialog::<ChatDialog, _>(app, draw_dialog);
}

#[derive(Component)]
struct ChatDialog;

#[derive(Resource, Default)]
pub(crate) struct Chat {
    latest_first: VecDeque<(Option<Name>, Remark)>,
    muted: HashSet<Name>,
    unread: bool,
    /// What people have said in a game, until its screen takes it to show beside them.
    pub fresh: Vec<(Name, Remark)>,
}

fn converse(
    mut heard: EventReader<Heard>,
    mut typed: EventReader<Typed>,
    mut chat: ResMut<Chat>,
    mut overlay: ResMut<Overlay>,
    (online, dialogs): (Res<Online>, Dialogs),
    tables: Query<&Table>,
) {
    let session = online.session();
    for typed in typed.read().filter(|typed| typed.field == Field::Chat) {
        say(&session, &typed.text);
    }
    for heard in heard.read() {
        let Heard::Chat { from, text } = heard else { continue };
        let is_muted = from.as_ref().is_some_and(|from| chat.muted.contains(from));
        let is_news = !is_muted && from.as_ref() != Some(session.name()) && !dialogs.any_open();
        chat.unread |= is_news;
        match from {
            Some(from) if !tables.is_empty() => chat.fresh.extend((!is_muted).then(|| (from.clone(), text.clone()))),
            _ if is_news => overlay.announce(format!("{}: {text}", speaker(from))),
            _ => {}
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

/// The button that opens the chat, with a dot when there is something unread.
#[derive(SystemParam)]
pub(crate) struct ChatButton<'w> {
    chat: Res<'w, Chat>,
}

impl ChatButton<'_> {
    /// Draws the button, and returns whether it was tapped.
    pub fn show(&self, painter: &mut Painter, rect: Rect) -> bool {
        let is_tapped = Button::icon_only(Control::Chat, "Chat", Icon::Chat).show(painter, rect);
        if self.chat.unread {
            painter.disc(rect.right_top() + vec2(-6.0, 6.0), 7.0, WHITE);
            painter.disc(rect.right_top() + vec2(-6.0, 6.0), 5.5, WARNING);
        }
        is_tapped
    }

    /// Draws the button for a screen with no board, where the chat is a dialog.
    pub fn show_for_dialog(&self, painter: &mut Painter, rect: Rect, dialogs: &mut Dialogs) {
        self.show(painter, rect).then(|| dialogs.open(ChatDialog));
    }
}

fn draw_dialog(mut canvas: DialogCanvas, mut panel: ChatPanel) {
    let (painter, dialogs) = &mut canvas.parts();
    if panel.online.is_none() {
        return dialogs.close();
    }
    let mut body = dialogs.frame(painter, "Chat", vec2(400.0, 440.0));
    let field = body.cut_bottom(TOUCH, TIGHT);
    panel.show(painter, field, body, dialogs);
}

/// The chat itself: what has been said, the phrases, and the way to type.
#[derive(SystemParam)]
pub(crate) struct ChatPanel<'w> {
    chat: ResMut<'w, Chat>,
    online: Option<Res<'w, Online>>,
}

impl ChatPanel<'_> {
    /// Draws the way to type in `field` and the rest in `rect`, and returns whether the person chose to say something.
    pub fn show(&mut self, painter: &mut Painter, field: Rect, mut rect: Rect, dialogs: &mut Dialogs) -> bool {
        let Some(session) = self.online.as_ref().map(|online| online.session()) else { return false };
        self.chat.unread = false;
        let mut speaks =
            Button::new(Control::TypeMessage, "Type a message").icon(Icon::Edit).primary().show(painter, field);
        speaks.then(|| dialogs.open(TextEntry::new(Field::Chat, "")));
        for row in (0..PHRASES.len()).step_by(3).rev() {
            for (place, phrase) in rect.cut_bottom(TOUCH, TIGHT).columns(3, TIGHT).zip(row..) {
                if Button::new(Control::Phrase(phrase), PHRASES[phrase]).show(painter, place) {
                    say(&session, PHRASES[phrase]);
                    speaks = true;
                }
            }
        }
        self.chat.draw_lines(painter, rect, session.name());
        speaks
    }
}

impl Chat {
    /// Draws what has been said, the latest first. A muted person's lines give way to one row, from which they can be
    /// heard again.
    fn draw_lines(&mut self, painter: &mut Painter, rect: Rect, own: &Name) {
        if self.latest_first.is_empty() {
            painter.text(rect, Text::body("Nobody has spoken yet.").colour(SOFT_INK).centred());
        }
        let mut met = HashSet::new();
        painter.scroll(rect, "chat", |painter, column| {
            for (from, text) in &self.latest_first {
                let muted = from.as_ref().is_some_and(|from| self.muted.contains(from));
                let rival = from.as_ref().filter(|&from| from != own && met.insert(from));
                if muted && rival.is_none() {
                    continue;
                }
                let mut line = *column;
                let side = line.cut_right(TOUCH, GAP).cut_top(TOUCH, 0.0);
                painter.paragraph(&mut line, Text::caption(speaker(from)).heavy().colour(ACTION), 0.0);
                painter.paragraph(
                    &mut line,
                    Text::body(if muted { "Muted" } else { text }).colour(if muted { SOFT_INK } else { INK }),
                    0.0,
                );
                column.min.y = line.top().max(if rival.is_some() { side.bottom() } else { 0.0 }) + GAP;
                let Some(rival) = rival else { continue };
                let (verb, icon) = if muted { ("Hear", Icon::Chat) } else { ("Mute", Icon::Mute) };
                let label = format!("{verb} {rival}");
                let button = Button::icon_only(Control::MuteSpeaker(met.len() - 1), &label, icon);
                if button.show(painter, side) && !self.muted.remove(rival) {
                    self.muted.insert(rival.clone());
                }
            }
        });
    }
}
