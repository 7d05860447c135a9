//! Talking to the table, by quick phrases or typed lines.

use std::collections::{HashSet, VecDeque};

use bevy::ecs::system::SystemParam;
use bevy::prelude::{
    App, Commands, Component, EventReader, IntoSystemConfigs, Query, Res, ResMut, Resource, Update, resource_added,
    resource_exists,
};
use egui::{Rect, vec2};
use quayholm_ai::Reason;
use quayholm_game::entities::Table;
use quayholm_game::{Heard, Online};
use quayholm_net::protocol::{Command, Notice};
use quayholm_net::{Name, Remark, Session};

use super::connection::Connection;
use crate::art::Icon;
use crate::control::Control;
use crate::dialogs::{DialogCanvas, Dialogs, Field, TextEntry, Typed, add_dialog};
use crate::sets::UiSet;
use crate::theme::{ACTION, GAP, INK, SOFT_INK, TIGHT, TOUCH, WARNING, WHITE};
use crate::widgets::{Button, Cut, Overlay, Painter, Text};
use crate::words::{InWords, tr};

/// What a bot may say when it turns an offer down, but for a counter, which has a code.
const BOTS_PHRASES: [Reason; 5] =
    [Reason::AboutToWin, Reason::Lopsided, Reason::TradedEnough, Reason::PartnerAhead, Reason::NoThanks];
const KEPT: usize = 100;

pub(super) fn plugin(app: &mut App) {
    let forget =
        (|mut commands: Commands| commands.insert_resource(Chat::default())).run_if(resource_added::<Connection>);
    app.init_resource::<Chat>().add_systems(
        Update,
        (forget, send_and_receive.run_if(resource_exists::<Online>)).chain().in_set(UiSet::Listen),
    );
    add_dialog::<ChatDialog, _>(app, draw_dialog);
}

#[derive(Component)]
struct ChatDialog;

#[derive(Resource, Default)]
pub(crate) struct Chat {
    latest_first: VecDeque<(Option<Name>, Said)>,
    muted: HashSet<Name>,
    unread: bool,
    /// What people have said in a game, until its screen takes it to show beside them.
    pub fresh: Vec<(Name, String)>,
}

/// Lists the quick phrases, each as it travels and as it is read here.
fn phrases() -> [(&'static str, &'static str); 6] {
    [
        ("Hello!", tr!("chat-hello")),
        ("Good luck", tr!("chat-good-luck")),
        ("Nice move", tr!("chat-nice-move")),
        ("Thanks", tr!("chat-thanks")),
        ("Hang on", tr!("chat-hang-on")),
        ("Good game", tr!("chat-good-game")),
    ]
}

/// A line of chat, which is worded afresh whenever it is shown.
enum Said {
    Notice(Notice),
    Phrase(usize),
    Reason(Reason),
    Typed(Remark),
}

impl Said {
    fn recognise(text: &Remark, session: &Session) -> Self {
        let phrase = || phrases().iter().position(|&(english, _)| english == &**text).map(Self::Phrase);
        let reason = || BOTS_PHRASES.into_iter().find(|reason| reason.to_string() == **text).map(Self::Reason);
        let notice = session.code_of(text).cloned().map(Self::Notice);
        notice.or_else(phrase).or_else(reason).unwrap_or_else(|| Self::Typed(text.clone()))
    }
}

impl InWords for Said {
    fn in_words(&self) -> String {
        match self {
            Self::Notice(notice) => notice.in_words(),
            Self::Phrase(index) => phrases()[*index].1.into(),
            Self::Reason(reason) => reason.in_words(),
            Self::Typed(text) => text.to_string(),
        }
    }
}

fn send_and_receive(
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
        let said = Said::recognise(text, &session);
        let is_muted = from.as_ref().is_some_and(|from| chat.muted.contains(from));
        let is_news = !is_muted && from.as_ref() != Some(session.name()) && !dialogs.any_open();
        chat.unread |= is_news;
        match from {
            Some(from) if !tables.is_empty() => chat.fresh.extend((!is_muted).then(|| (from.clone(), said.in_words()))),
            _ if is_news => overlay.announce(tr!("chat-line", name = speaker(from), text = said.in_words())),
            _ => {}
        }
        chat.latest_first.push_front((from.clone(), said));
        chat.latest_first.truncate(KEPT);
    }
}

fn say(session: &Session, words: &str) {
    _ = Remark::new(words).map(|text| session.send(&Command::Chat { text }));
}

fn speaker(from: &Option<Name>) -> &str {
    from.as_deref().unwrap_or(tr!("chat-host-program"))
}

/// The button that opens the chat, with a dot when there is something unread.
#[derive(SystemParam)]
pub(crate) struct ChatButton<'w> {
    chat: Res<'w, Chat>,
}

impl ChatButton<'_> {
    /// Draws the button, and returns whether it was tapped.
    pub fn show(&self, painter: &mut Painter, rect: Rect) -> bool {
        let is_tapped = Button::icon_only(Control::Chat, tr!("chat-title"), Icon::Chat).show(painter, rect);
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
    let mut body = dialogs.frame(painter, tr!("chat-title"), vec2(400.0, 440.0));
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
            Button::new(Control::TypeMessage, tr!("chat-type")).icon(Icon::Edit).primary().show(painter, field);
        speaks.then(|| dialogs.open(TextEntry::new(Field::Chat, "")));
        let phrases = phrases();
        for row in (0..phrases.len()).step_by(3).rev() {
            for (place, phrase) in rect.cut_bottom(TOUCH, TIGHT).columns(3, TIGHT).zip(row..) {
                let (english, label) = phrases[phrase];
                if Button::new(Control::Phrase(phrase), label).show(painter, place) {
                    say(&session, english);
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
            painter.text(rect, Text::body(tr!("chat-empty")).colour(SOFT_INK).centred());
        }
        let mut met = HashSet::new();
        painter.scroll(rect, "chat", |painter, column| {
            for (from, said) in &self.latest_first {
                let muted = from.as_ref().is_some_and(|from| self.muted.contains(from));
                let rival = from.as_ref().filter(|&from| from != own && met.insert(from));
                if muted && rival.is_none() {
                    continue;
                }
                let mut line = *column;
                let side = line.cut_right(TOUCH, GAP).cut_top(TOUCH, 0.0);
                painter.paragraph(&mut line, Text::caption(speaker(from)).heavy().colour(ACTION), 0.0);
                let (words, ink) = if muted { (tr!("chat-muted").into(), SOFT_INK) } else { (said.in_words(), INK) };
                painter.paragraph(&mut line, Text::body(&words).colour(ink), 0.0);
                column.min.y = line.top().max(if rival.is_some() { side.bottom() } else { 0.0 }) + GAP;
                let Some(rival) = rival else { continue };
                let (label, icon) = match muted {
                    true => (tr!("chat-hear", name = &**rival), Icon::Chat),
                    false => (tr!("chat-mute", name = &**rival), Icon::Mute),
                };
                let button = Button::icon_only(Control::MuteSpeaker(met.len() - 1), &label, icon);
                if button.show(painter, side) && !self.muted.remove(rival) {
                    self.muted.insert(rival.clone());
                }
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Language;

    #[test]
    fn a_quick_phrase_is_read_in_the_language_of_the_moment_and_a_typed_line_as_it_is() {
        let session = Session::detached(Name::new("Ann").unwrap());
        let [phrase, typed] =
            ["Good luck", "Good grief"].map(|text| Said::recognise(&Remark::new(text).unwrap(), &session));
        assert_eq!(phrase.in_words(), "Good luck");
        Language::Pseudo.speak();
        assert_ne!(phrase.in_words(), "Good luck");
        assert_eq!(typed.in_words(), "Good grief");
    }
}
