//! The draft that is being worked on, its past, and what the checks make of it.

use bevy::prelude::*;
use quayholm_rules::draft::Draft;
use quayholm_rules::{Map, TileAt};
use serde::{Deserialize, Serialize};

use crate::map_catalog::{EditMap, is_own};
use crate::navigation::Screen;
use crate::sets::UiSet;
use crate::settings::Spoken;
use crate::words::{MapWords, sentence, tr};

const MOST_UNDOS: usize = 200;
const USUAL_ISLAND_BONUS: u8 = 2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Work>()
        .add_observer(open)
        .add_systems(Update, forget_verdict.in_set(UiSet::Prepare).run_if(resource_changed::<Spoken>));
}

/// A draft, and the name of the person's own map that saving it replaces.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Document {
    pub draft: Draft,
    pub file: Option<String>,
}

#[derive(Resource, Default)]
pub(super) struct Work {
    /// The document as it is, in the middle of a stroke too.
    pub current: Document,
    /// The document as the last whole step left it.
    pub settled: Document,
    past: Vec<Document>,
    future: Vec<Document>,
    /// The draft that was last checked, and the verdict on it.
    checked: Option<(Draft, Verdict)>,
}

pub(super) struct Verdict {
    /// The map, if the draft is a sound one.
    pub map: Option<Map>,
    pub has_warning: bool,
    pub words: String,
    /// The hexes that the words are about.
    pub hexes: Vec<TileAt>,
    /// The land that a trial found nobody to use.
    pub unused: Vec<TileAt>,
}

impl Verdict {
    fn on(draft: &Draft) -> Self {
        let (map, has_warning, words, hexes) = match draft.to_map("") {
            Err(_) if draft.land().next().is_none() => (None, false, tr!("editor-no-land-yet").into(), Vec::new()),
            Err(fault) => (None, true, sentence(&fault), fault.hexes),
            Ok(map) => match (map.warnings().first(), map.preview()) {
                (Some(warning), board) => {
                    let hexes = warning.hexes().iter().map(|&at| draft.place_of(&board, at)).collect();
                    (Some(map), true, sentence(warning), hexes)
                }
                (None, board) => {
                    let (tiles, harbours) = (board.land().len(), board.ports().len() + board.port_queue().len());
                    let words = tr!("editor-ready", tiles = tiles, harbours = harbours, points = draft.target);
                    (Some(map), false, words, Vec::new())
                }
            },
        };
        Self { map, has_warning, words, hexes, unused: Vec::new() }
    }
}

impl Work {
    pub fn starting_from(document: Document) -> Self {
        Self { settled: document.clone(), current: document, ..default() }
    }

    /// Returns the draft as it is, and the verdict on it.
    pub fn checked(&mut self) -> (&Draft, &mut Verdict) {
        let draft = &self.current.draft;
        self.checked.take_if(|(checked, _)| checked != draft);
        (draft, &mut self.checked.get_or_insert_with(|| (draft.clone(), Verdict::on(draft))).1)
    }

    pub fn verdict(&mut self) -> &mut Verdict {
        self.checked().1
    }

    /// Makes the changes since the last step one that can be undone.
    pub fn settle(&mut self) {
        if self.current != self.settled {
            self.past.push(std::mem::replace(&mut self.settled, self.current.clone()));
            self.past.drain(..self.past.len().saturating_sub(MOST_UNDOS));
            self.future.clear();
        }
    }

    /// Gives the draft ships and a reason to sail, if the stroke so far has made them needed; or takes them away.
    pub fn follow_need_of_ships(&mut self) {
        let (before, draft) = (&self.settled.draft, &mut self.current.draft);
        (draft.ships, draft.island_bonus) = match (before.needs_ships(), draft.needs_ships()) {
            (false, true) if !before.ships => (true, USUAL_ISLAND_BONUS),
            (true, false) if !draft.trade_routes && draft.pirate().is_none() => (false, 0),
            _ => (before.ships || draft.pirate().is_some(), before.island_bonus),
        };
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.future.extend(self.past.pop().map(|document| std::mem::replace(&mut self.settled, document)));
        self.current = self.settled.clone();
    }

    pub fn redo(&mut self) {
        self.past.extend(self.future.pop().map(|document| std::mem::replace(&mut self.settled, document)));
        self.current = self.settled.clone();
    }

    /// Notes the file that the draft is saved as, which is no step to undo.
    pub fn note_file(&mut self, name: Option<String>) {
        (self.current.file, self.settled.file) = (name.clone(), name);
    }
}

fn forget_verdict(mut work: ResMut<Work>) {
    work.checked = None;
}

/// Opens the editor. The draft that a map takes the place of is one undo away.
fn open(edit: Trigger<EditMap>, mut work: ResMut<Work>, mut screen: ResMut<NextState<Screen>>) {
    if let Some(map) = &edit.0 {
        let mut draft = Draft::from(map);
        let words = MapWords::of(map);
        (draft.title, draft.blurb) = (words.title(map).to_owned(), words.blurb(map).to_owned());
        work.current = Document { draft, file: is_own(map.name()).then(|| map.name().to_owned()) };
        work.settle();
    }
    screen.set(Screen::Editor);
}
