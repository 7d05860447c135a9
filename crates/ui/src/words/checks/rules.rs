//! What must hold between the source, English and a translation.

use std::collections::BTreeSet;

use egui::text::Fonts;
use egui::{FontFamily, FontId};

use super::calls::Call;
use super::fault::Fault;
use super::messages::{Message, Messages};
use crate::art::typefaces;
use crate::theme::{BODY, heavy};
use crate::words::terms::Term;

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

pub fn faults_of_english(english: &Messages, calls: &[Call]) -> BTreeSet<Fault> {
    let mut faults = faults_of_any(english, english, calls);
    let mut used = BTreeSet::new();
    for Call { id, .. } in calls {
        match english.by_id.get(id) {
            Some(message) => used.extend(message.included.iter().chain([id])),
            None => _ = faults.insert(Fault::Missing(id.clone())),
        }
    }
    faults.extend(english.by_id.keys().filter(|id| !used.contains(id)).cloned().map(Fault::Unused));
    faults
}

pub fn faults_of_translation(language: &Messages, english: &Messages, calls: &[Call]) -> BTreeSet<Fault> {
    let mut faults = faults_of_any(language, english, calls);
    faults.extend(language.by_id.keys().filter(|&id| !english.by_id.contains_key(id)).cloned().map(Fault::Extra));
    for (id, original) in &english.by_id {
        let Some(message) = language.by_id.get(id) else {
            faults.insert(Fault::Missing(id.clone()));
            continue;
        };
        let dropped = original.shown.iter().map(|variable| split(variable).0).filter(|name| !tells(message, name));
        faults.extend(dropped.map(|name| Fault::Dropped(id.clone(), name.to_owned())));
    }
    faults
}

fn faults_of_any(language: &Messages, english: &Messages, calls: &[Call]) -> BTreeSet<Fault> {
    let mut faults = language.faults.clone();
    faults.extend(undrawable(language.characters.iter().copied()).into_iter().map(Fault::Undrawable));
    for Call { id, arguments } in calls {
        let names = language.by_id.get(id).into_iter().flat_map(Message::variables).map(|variable| split(variable).0);
        let lacking = names.filter(|&name| !arguments.contains(name));
        faults.extend(lacking.map(|name| Fault::NotPassed(id.clone(), name.to_owned())));
    }
    let is_known = |form: &str| ["id", Term::CAPITAL].contains(&form) || language.forms.contains(form);
    for (id, message) in &language.by_id {
        let unknown = message.variables().filter(|variable| split(variable).1.is_some_and(|form| !is_known(form)));
        faults.extend(unknown.map(|variable| Fault::UnknownForm(id.clone(), variable.clone())));
        for (variable, keys) in message.selectors.iter().filter(|(variable, _)| split(variable).1.is_none()) {
            let english_keys = english.by_id.get(id).and_then(|original| original.selectors.get(variable));
            let wrong = keys.iter().filter(|key| !can_match(key, variable, english_keys));
            faults.extend(wrong.map(|key| Fault::WrongKey(id.clone(), key.clone())));
        }
    }
    faults
}

/// Splits a variable into its argument and its form, if any.
fn split(variable: &str) -> (&str, Option<&str>) {
    variable.split_once('-').map_or((variable, None), |(name, form)| (name, Some(form)))
}

/// Says whether `message` writes an argument out in some form, or has words of its own for each thing that it can be.
fn tells(message: &Message, argument: &str) -> bool {
    let mut ids = message.selectors.get(&format!("{argument}-id")).into_iter().flatten();
    message.shown.iter().any(|variable| split(variable).0 == argument)
        || ids.any(|id| !["you", "other", "many"].contains(&id.as_str()))
}

/// Says whether `variable` can ever be `key`. The source's types are not known here, so English shows what it holds.
fn can_match(key: &str, variable: &str, english_keys: Option<&BTreeSet<String>>) -> bool {
    let is_for_counts = |key: &str| PLURALS.contains(&key) || key.parse::<f64>().is_ok();
    match english_keys {
        _ if variable == "count" => is_for_counts(key),
        Some(keys) if keys.iter().any(|key| key != "other" && is_for_counts(key)) => is_for_counts(key),
        Some(keys) => key == "other" || keys.contains(key),
        None => is_for_counts(key) || ["true", "false"].contains(&key),
    }
}

/// Returns those of `characters` that either weight of our type lacks.
pub fn undrawable(characters: impl Iterator<Item = char>) -> Vec<char> {
    let fonts = Fonts::new(1.0, 2048, typefaces());
    let weights = [FontFamily::Proportional, heavy()].map(|family| FontId::new(BODY, family));
    // egui draws a question mark for what it lacks, and so denies having one.
    let asked = characters.filter(|letter| !matches!(letter, '?' | '\n'));
    asked.filter(|&letter| !weights.iter().all(|font| fonts.has_glyph(font, letter))).collect()
}
