//! What follows from the log, worked out when it changes and not in every frame.

use std::sync::OnceLock;

use bevy::prelude::{App, DetectChanges, IntoSystemConfigs, Ref, ResMut, Resource, Single, Update};
use quayholm_ai::coach::{Holding, Luck};
use quayholm_game::entities::{Log, Table};
use quayholm_rules::narration::{Narrator, Phrase, Sentence};
use quayholm_rules::{BySeat, Fact, Position};

use super::query::GameQuery;
use super::schedule::{GameUiSet, ScopedState};
use crate::widgets::Token;

pub(super) fn plugin(app: &mut App) {
    app.init_table_state::<Narration>().add_systems(Update, narrate.in_set(GameUiSet::Follow));
}

/// The log in sentences, and the figures that follow from it.
#[derive(Resource, Default)]
pub struct Narration {
    told: Vec<Fact>,
    narrator: Option<Narrator>,
    /// The sentence for each fact of the log, which is empty for one that is not worth telling.
    sentences: Vec<Sentence>,
    holdings: OnceLock<BySeat<Holding>>,
    luck: OnceLock<BySeat<Luck>>,
}

fn narrate(mut narration: ResMut<Narration>, table: Single<(&Table, Ref<Log>)>) {
    let (Table { board, public, .. }, log) = table.into_inner();
    if !log.is_changed() {
        return;
    }
    // A change of viewer changes what earlier facts say, and a move can be taken back.
    if !log.starts_with(&narration.told) {
        *narration = Narration::default();
    }
    let Narration { told, narrator, sentences, holdings, luck } = &mut *narration;
    let narrator = narrator.get_or_insert_with(|| {
        Narrator::new(Position::new(board, public.options, public.seats().len()).expect("it was set up so").public())
    });
    for &fact in &log[told.len()..] {
        // A slot in which nothing is built is not worth a line, and one in which something is needs none.
        let sentence = narrator.tell(fact, board).filter(|_| !matches!(fact, Fact::SpecialBuildStarted { .. }));
        sentences.push(sentence.unwrap_or_default());
        told.push(fact);
    }
    (*holdings, *luck) = Default::default();
}

impl Narration {
    pub fn holdings(&self, game: &GameQuery) -> &BySeat<Holding> {
        self.holdings.get_or_init(|| Holding::track(game.board(), game.public(), game.log()))
    }

    pub fn luck(&self, game: &GameQuery) -> &BySeat<Luck> {
        self.luck.get_or_init(|| Luck::of(game.board(), game.public(), game.log()))
    }

    /// Lists the sentences that are worth telling, as plain text and with their places in the log, the latest first.
    pub fn latest_first(&self, game: &GameQuery) -> impl Iterator<Item = (usize, String)> {
        let told = self.sentences.iter().enumerate().rev().filter(|(_, sentence)| !sentence.phrases().is_empty());
        told.map(|(place, sentence)| (place, sentence.text(|seat| game.name(seat).to_owned())))
    }

    /// Returns the sentence for the fact at `place` in the log.
    pub fn sentence(&self, game: &GameQuery, place: usize) -> Vec<Token> {
        tokens(game, &self.sentences[place])
    }
}

/// Returns `sentence` ready to be drawn, with a lone person here called "you".
pub fn tokens(game: &GameQuery, sentence: &Sentence) -> Vec<Token> {
    let mut tokens = Vec::new();
    for phrase in sentence.phrases() {
        match *phrase {
            Phrase::Words(ref words) => tokens.extend(Token::words(words)),
            Phrase::Cards(cards) => tokens.extend(Token::cards(cards)),
            Phrase::Player(seat) => {
                let you = if tokens.is_empty() { "You" } else { "you" };
                tokens.push(Token::Name(seat, if game.is_you(seat) { you } else { game.name(seat) }.to_owned()));
            }
        }
    }
    tokens
}
