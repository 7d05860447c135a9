//! Tests that the source, English and every translation agree, so that no message fails when a player meets it.

mod calls;
mod fault;
mod messages;
mod page_calls;
mod planted;
mod rules;

use include_dir::{Dir, File, include_dir};
use quayholm_ai::Level;
use quayholm_rules::{DevCard, Good, Item, Progress, Resource, Terrain, Track};
use strum::VariantArray;

use self::calls::{Call, calls_in};
use self::messages::Messages;
use self::page_calls::page_calls;
use self::rules::{faults_of_english, faults_of_translation, undrawable};
use super::language::Language;
use super::nouns::Noun;
use crate::art::embedded_in;
use crate::palette::Colour;

static SOURCE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");

fn messages_of(language: Language) -> Messages {
    messages_in(embedded_in(&format!("languages/{}", language.tag())))
}

fn messages_in(files: impl Iterator<Item = &'static File<'static>>) -> Messages {
    let texts = files.map(|file| file.contents_utf8().expect("it is UTF-8").trim_start_matches('\u{FEFF}'));
    Messages::read(&Vec::from_iter(texts))
}

fn calls_under(folder: &Dir) -> Vec<Call> {
    let sources = folder.files().filter(|file| file.path().extension().is_some_and(|ending| ending == "rs"));
    let own = sources.flat_map(|file| calls_in(file.contents_utf8().expect("it is UTF-8")));
    own.chain(folder.dirs().flat_map(calls_under)).collect()
}

/// Lists the macros' calls, the page's, and one for each noun.
fn all_calls() -> Vec<Call> {
    fn of(nouns: &[impl Noun]) -> Vec<Call> {
        nouns.iter().map(|noun| Call::new(&noun.message_id(), &[])).collect()
    }
    use Item::*;
    let items = [Road, Ship, Town, City, Devcard, Wall, Knight, Activation, Promotion];
    let cards = [of(&Good::ALL), of(&Resource::ALL), of(&DevCard::ALL), of(Progress::ALL)];
    let others = [of(&items), of(&Track::ALL), of(Terrain::VARIANTS), of(Colour::VARIANTS), of(Level::VARIANTS)];
    cards.into_iter().chain(others).flatten().chain(calls_under(&SOURCE)).chain(page_calls()).collect()
}

#[track_caller]
fn assert_none(faults: impl IntoIterator<Item = impl std::fmt::Debug>) {
    let lines: Vec<_> = faults.into_iter().map(|fault| format!("{fault:?}")).collect();
    assert!(lines.is_empty(), "{} faults:\n{}", lines.len(), lines.join("\n"));
}

#[test]
fn english_has_just_the_messages_that_the_source_asks_for() {
    assert_none(faults_of_english(&messages_of(Language::English), &all_calls()));
}

#[test]
fn every_translation_agrees_with_english_and_the_source() {
    let (english, calls) = (messages_of(Language::English), all_calls());
    assert_none(Language::SHIPPED.iter().filter(|&&language| language != Language::English).flat_map(|&language| {
        let faults = faults_of_translation(&messages_of(language), &english, &calls);
        faults.into_iter().map(move |fault| (language, fault))
    }));
}

/// The page is given only `page.ftl`, so a message in another file is missing there.
#[test]
fn the_pages_file_has_just_the_messages_that_its_scripts_ask_for() {
    assert_none(Language::SHIPPED.iter().flat_map(|&language| {
        let files = embedded_in(&format!("languages/{}", language.tag()));
        let page = messages_in(files.filter(|file| file.path().ends_with("page.ftl")));
        faults_of_english(&page, &page_calls()).into_iter().map(move |fault| (language, fault))
    }));
}

#[test]
fn names_can_be_drawn_in_latin_greek_and_cyrillic() {
    let names = "Łucja Nguyễn GROẞ Œil Їжак Ђорђе Ёж Άρης Ώρα Ευφροσύνη ΐ";
    assert_none(undrawable(names.chars().chain('α'..='ω').chain('Α'..='Ρ').chain('Σ'..='Ω')));
}

#[test]
fn the_pseudo_language_can_be_drawn() {
    assert_none(undrawable(super::pseudo::stretch(&String::from_iter(' '..='~')).chars()));
}
