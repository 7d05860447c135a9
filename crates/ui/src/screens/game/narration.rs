//! The log in sentences, worked out when it changes and not in every frame.

use std::sync::{Arc, OnceLock};

use bevy::prelude::{App, DetectChanges, IntoSystemConfigs, Ref, Res, ResMut, Resource, Single, Update};
use quayholm_game::entities::{Log, Table};
use quayholm_rules::narration::Narrator;
use quayholm_rules::{Board, Fact, Position, Seat, SeatSet};

use super::query::GameQuery;
use super::schedule::{GameUiSet, ScopedState};
use crate::settings::Spoken;
use crate::widgets::Token;
use crate::words::{Language, Sentence, Term, tell};

pub(super) fn plugin(app: &mut App) {
    app.init_table_state::<Narration>().add_systems(Update, (narrate, reword).chain().in_set(GameUiSet::Follow));
}

/// The sentences of the log.
#[derive(Resource, Default)]
pub struct Narration {
    /// A line for each fact of the log.
    lines: Vec<Line>,
    /// The narrator for the next fact.
    narrator: Option<Arc<Narrator>>,
    wording: Wording,
}

struct Line {
    fact: Fact,
    /// The hexes as they were before the fact. Lines share it until a hex changes.
    narrator: Arc<Narrator>,
    /// Worded when it is first drawn, since a replay makes the whole log anew at each step back.
    tokens: OnceLock<Vec<Token>>,
}

impl Line {
    fn tell(&self, board: &Board, who: &dyn Fn(Seat) -> Term) -> Option<Sentence> {
        match self.fact {
            // A slot in which nothing is built is not worth a line, and one in which something is needs none.
            Fact::SpecialBuildStarted { .. } => None,
            fact => tell(fact, board, &self.narrator, who),
        }
    }
}

/// What a sentence depends on besides its fact.
#[derive(Default, PartialEq)]
struct Wording {
    language: Language,
    people: SeatSet,
    names: Vec<String>,
}

fn narrate(mut narration: ResMut<Narration>, table: Single<(&Table, Ref<Log>)>) {
    let (Table { board, public, .. }, log) = table.into_inner();
    if !log.is_changed() {
        return;
    }
    // A change of viewer changes what earlier facts say, and a move can be taken back.
    if !narration.lines.iter().map(|line| &line.fact).eq(log.iter().take(narration.lines.len())) {
        *narration = Narration::default();
    }
    let Narration { lines, narrator, .. } = &mut *narration;
    let narrator = narrator.get_or_insert_with(|| {
        let start = Position::new(board, public.options, public.seats().len()).expect("it was set up so");
        Arc::new(Narrator::new(start.public()))
    });
    let mut after = Narrator::clone(narrator);
    for &fact in &log[lines.len()..] {
        lines.push(Line { fact, narrator: Arc::clone(narrator), tokens: OnceLock::new() });
        // Telling is how it follows the fog and the numbers. Its own English is not shown.
        after.tell(fact, board);
        if after != **narrator {
            *narrator = Arc::new(after.clone());
        }
    }
}

fn reword(mut narration: ResMut<Narration>, game: GameQuery, spoken: Res<Spoken>) {
    let names = game.seats().iter().map(|seat| game.name(seat).to_owned()).collect();
    let wording = Wording { language: spoken.0, people: game.people(), names };
    if narration.wording != wording {
        narration.wording = wording;
        narration.lines.iter_mut().for_each(|line| line.tokens = OnceLock::new());
    }
}

impl Narration {
    /// Lists the sentences that are worth telling, as plain text and with their places in the log, the latest first.
    pub fn latest_first(&self, game: &GameQuery) -> impl Iterator<Item = (usize, String)> {
        self.lines.iter().enumerate().rev().filter_map(|(place, line)| {
            Some((place, line.tell(game.board(), &|seat| Term::named(game.name(seat)))?.text()))
        })
    }

    /// Returns the sentence for the fact at `place` in the log, with a lone person here called "you". It is empty for
    /// a fact that is not worth telling.
    pub fn sentence(&self, game: &GameQuery, place: usize) -> Vec<Token> {
        let line = &self.lines[place];
        let word = || Token::sentence(&line.tell(game.board(), &|seat| game.who(seat)).unwrap_or_default());
        line.tokens.get_or_init(word).clone()
    }
}
