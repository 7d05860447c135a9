//! Dialogs, which lie over any screen, and Back, which closes one layer at a time.

mod frame;
mod help;
mod keyboard;
mod occupant;
mod preferences;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::{
    App, AppExit, Commands, DetectChangesMut, EventReader, EventWriter, IntoSystemConfigs, Local, Res, ResMut,
    Resource, Update,
};
use egui::vec2;
use quayholm_game::{Online, SavedGame, Shelf};
use quayholm_net::Nearby;
use quayholm_rules::Seat;

use self::frame::Frame;
pub(crate) use self::keyboard::{Field, Typed};
use crate::pen::{Button, Canvas, Cut, Text};
use crate::settings::Settings;
use crate::shape::Shape;
use crate::theme::GAP;
use crate::together::{Chat, Errand, Stay, Visit};
use crate::{Senses, UiSet};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Dialogs>()
        .init_resource::<Back>()
        .add_event::<Typed>()
        .add_systems(Update, ((hear_back, warn_of_unsaved_moves).in_set(UiSet::Listen), draw.in_set(UiSet::Dialogs)));
}

#[derive(Clone, Debug)]
pub(crate) enum Dialog {
    Menu,
    Help { sea: bool },
    Settings,
    Leave,
    Quit,
    Occupant(Seat),
    Type(Typed),
    Chat,
    Forget(Visit),
    Moved(Visit, Nearby),
    Delete(SavedGame),
    Problem { title: &'static str, detail: String },
}

impl Dialog {
    pub fn typing(field: Field) -> Self {
        Self::Type(Typed { field, text: String::new() })
    }
}

/// The open dialogs. Only the last is shown.
#[derive(Resource, Default)]
pub(crate) struct Dialogs(Vec<Dialog>);

impl Dialogs {
    pub fn open(&mut self, dialog: Dialog) {
        self.0.push(dialog);
    }

    pub fn close_all(&mut self) {
        self.0.clear();
    }

    pub fn any_open(&self) -> bool {
        !self.0.is_empty()
    }
}

/// Whether Esc or the phone's Back was pressed in this frame, and no layer has yet closed for it.
#[derive(Resource, Default)]
pub(crate) struct Back(bool);

impl Back {
    pub fn take(&mut self) -> bool {
        std::mem::take(&mut self.0)
    }
}

fn hear_back(mut keys: EventReader<KeyboardInput>, mut back: ResMut<Back>, mut dialogs: ResMut<Dialogs>) {
    let is_back = |key: &&KeyboardInput| {
        key.state.is_pressed() && !key.repeat && matches!(key.logical_key, Key::Escape | Key::BrowserBack)
    };
    back.0 = keys.read().filter(is_back).count() > 0 && dialogs.0.pop().is_none();
}

/// Once for each spell of trouble. Play goes on, and every move tries again.
fn warn_of_unsaved_moves(shelf: Option<Res<Shelf>>, mut dialogs: ResMut<Dialogs>, mut warned: Local<bool>) {
    let Some(shelf) = shelf else { return };
    if let Some(cause) = shelf.trouble().filter(|_| !*warned) {
        let folder = shelf.folder().display();
        let detail = format!("You can play on, but nothing is being kept.\n\n{folder}: {cause}");
        dialogs.open(Dialog::Problem { title: "Cannot save", detail });
    }
    *warned = shelf.trouble().is_some();
}

fn draw(
    mut canvas: Canvas,
    mut dialogs: ResMut<Dialogs>,
    mut settings: ResMut<Settings>,
    mut shelf: Option<ResMut<Shelf>>,
    (online, stay, mut chat): (Option<Res<Online>>, Option<Res<Stay>>, ResMut<Chat>),
    senses: Res<Senses>,
    mut commands: Commands,
    mut exits: EventWriter<AppExit>,
) {
    let Some(dialog) = dialogs.0.last_mut() else { return };
    let frame = &mut Frame { pen: &mut canvas.pen("dialog"), close: false, open: None };
    frame.pen.manner.on_top = true;
    let mut edited = settings.clone();
    match dialog {
        Dialog::Menu => menu(frame),
        Dialog::Help { sea } => help::draw(frame, sea),
        Dialog::Settings => preferences::draw(frame, &mut edited, *senses),
        Dialog::Occupant(seat) => occupant::draw(frame, &mut edited.lineup.seats[seat.index()].occupant),
        Dialog::Type(typed) => {
            if keyboard::draw(frame, typed) {
                typed.text = typed.text.trim().to_owned();
                match typed.field {
                    Field::Seat(seat) => edited.lineup.seats[seat.index()].name.clone_from(&typed.text),
                    _ => _ = commands.send_event(typed.clone()),
                }
            }
        }
        Dialog::Chat => match online {
            Some(online) => {
                let body =
                    frame.begin("Chat", vec2(if frame.pen.shape() == Shape::Landscape { 680.0 } else { 400.0 }, 520.0));
                frame.open = chat.draw(frame.pen, body, &online.session());
            }
            None => frame.close = true,
        },
        Dialog::Leave => {
            let cost = match stay {
                Some(stay) if stay.is_hosting() && online.is_some() => {
                    Some("You are hosting, so everyone is cut off until you go back to it under Play together.")
                }
                Some(_) if online.is_some() => Some("Your seat will wait for you under Play together."),
                _ if shelf.is_some_and(|shelf| shelf.trouble().is_none()) => None,
                _ => Some("It could not be saved, so its last moves will be lost."),
            };
            if cost.is_none_or(|cost| frame.confirm("Leave this game?", cost, "Leave")) {
                commands.send_event(Errand::Depart);
                dialogs.close_all();
            }
        }
        Dialog::Moved(visit, host) => {
            let detail = format!(
                "{} is now at {}. If that is somebody else, they could take your seat.",
                host.name, host.address
            );
            if frame.confirm("The host has moved", &detail, "Go there") {
                commands.send_event(visit.resume_at(&host.address));
                frame.close = true;
            }
        }
        Dialog::Forget(visit) => {
            if frame.confirm("Forget this game?", "You will not be able to take your seat again.", "Forget") {
                edited.visits.retain(|other| other != visit);
                frame.close = true;
            }
        }
        Dialog::Delete(game) => {
            if frame.confirm("Delete this game?", "It cannot be brought back.", "Delete") {
                shelf.iter_mut().for_each(|shelf| shelf.delete(game));
                frame.close = true;
            }
        }
        Dialog::Problem { title, detail } => {
            let detail = Text::body(detail);
            let body = frame.begin(title, vec2(328.0, frame.pen.measure(&detail, 312.0).y + 12.0));
            frame.pen.scroll(body.shrink2(vec2(4.0, 0.0)), "problem", |pen, column| pen.paragraph(column, detail, 0.0));
        }
        Dialog::Quit => {
            if frame.confirm("Quit Quayholm?", "The island will be here when you return.", "Quit") {
                exits.send(AppExit::Success);
            }
        }
    }
    settings.set_if_neq(edited);
    if frame.close {
        dialogs.0.pop();
    }
    dialogs.0.extend(frame.open.take());
}

fn menu(frame: &mut Frame) {
    let entries = [
        ("Costs and rules", "icons/help", Dialog::Help { sea: false }),
        ("Settings", "icons/settings", Dialog::Settings),
        ("Home", "icons/home", Dialog::Leave),
    ];
    let body = frame.begin("Menu", vec2(300.0, entries.len() as f32 * (52.0 + GAP) - GAP));
    for (place, (label, icon, dialog)) in body.rows(entries.len(), GAP).zip(entries) {
        if Button::new(label).icon(icon).show(frame.pen, place) {
            frame.open = Some(dialog);
        }
    }
}
