//! Tests that each kind of fault is caught, by planting it in languages that are sound.

use super::calls::calls_in;
use super::fault::Fault::{self, *};
use super::messages::Messages;
use super::rules::{faults_of_english, faults_of_translation};

const SOURCE: &str = r#"
    term!("town");
    tr!("builds", player = player, item = item, turn = turn);
    tr!("cards", held = held);
    tr!("sound", on = on);
"#;
const ENGLISH: &str = "
town = settlement
builds = { $player-capital } built a { $item }.
cards = { $held ->
    [one] a card
   *[other] { many-cards }
  }
many-cards = { $held } cards
sound = { $on ->
    [true] On
   *[false] Off
  }
";
const GERMAN: &str = "
town = Siedlung
    .indefinite = eine Siedlung
builds = { $player-id ->
    [you] Du baust
   *[other] { $player } baut
  } { $item-indefinite }.
cards = { $held ->
    [0] keine Karte
    [one] eine Karte
   *[other] { many-cards }
  }
many-cards = { $held } Karten
sound = { $on ->
    [true] An
   *[false] Aus
  }
";

fn in_english(source: &str, english: &str) -> Vec<Fault> {
    Vec::from_iter(faults_of_english(&Messages::read(&[english]), &calls_in(source)))
}

/// Returns the faults of German once `from` is changed to `to`.
fn in_german(from: &str, to: &str) -> Vec<Fault> {
    assert!(GERMAN.contains(from));
    let (german, english) = (Messages::read(&[&GERMAN.replace(from, to)]), Messages::read(&[ENGLISH]));
    Vec::from_iter(faults_of_translation(&german, &english, &calls_in(SOURCE)))
}

#[test]
fn sound_languages_have_no_fault() {
    assert_eq!(in_english(SOURCE, ENGLISH), []);
    assert_eq!(in_german("baust", "baust in Zug { $turn }"), []);
    assert_eq!(in_german("$item-indefinite }", "$item-id ->\n [town] eine Siedlung\n *[city] eine Stadt\n }"), []);
    assert_eq!(in_german("Karten", "{ -karte(zahl: 2) }\n-karte = { $zahl ->\n *[2] Karten\n }"), []);
}

#[test]
fn english_and_the_source_must_agree() {
    let with = |call: &str| in_english(&format!("{SOURCE}{call}"), ENGLISH);
    assert_eq!(with(r#"tr!("city")"#), [Missing("city".into())]);
    assert_eq!(with(r#"tr!("builds", item = item)"#), [NotPassed("builds".into(), "player".into())]);
    assert_eq!(with(r#"tr!("cards")"#), [NotPassed("cards".into(), "held".into())]);
    assert_eq!(in_english(SOURCE, &format!("{ENGLISH}city = city")), [Unused("city".into())]);
}

#[test]
fn a_translation_has_the_messages_of_english() {
    assert_eq!(in_german("town =", "city ="), [Missing("town".into()), Extra("city".into())]);
    assert_eq!(in_german("town = Siedlung", "town ="), [Missing("town".into())]);
    assert_eq!(in_german("town =", "town = Dorf\ntown ="), [WrittenTwice("town".into())]);
}

#[test]
fn a_translation_shows_what_english_does_and_only_what_is_passed() {
    assert_eq!(in_german("baust", "baust { $place }"), [NotPassed("builds".into(), "place".into())]);
    assert_eq!(in_german("Karten", "{ $good }"), [NotPassed("cards".into(), "good".into())]);
    assert_eq!(in_german("{ $item-indefinite }", "etwas"), [Dropped("builds".into(), "item".into())]);
    assert_eq!(in_german("{ $player }", "Jemand"), [Dropped("builds".into(), "player".into())]);
}

#[test]
fn a_form_must_be_one_of_that_language() {
    assert_eq!(in_german("$item-indefinite", "$item-dative"), [UnknownForm("builds".into(), "item-dative".into())]);
    let borrowed = ENGLISH.replace("$item", "$item-indefinite");
    assert_eq!(in_english(SOURCE, &borrowed), [UnknownForm("builds".into(), "item-indefinite".into())]);
}

#[test]
fn a_key_must_be_able_to_match() {
    assert_eq!(in_german("[one]", "[eins]"), [WrongKey("cards".into(), "eins".into())]);
    assert_eq!(in_german("[true]", "[wahr]"), [WrongKey("sound".into(), "wahr".into())]);
    assert_eq!(in_english(SOURCE, &ENGLISH.replace("[other]", "[more]")), [WrongKey("cards".into(), "more".into())]);
}

#[test]
fn every_character_must_have_a_glyph() {
    assert_eq!(in_german("Karten", "Karten? →"), [Undrawable('→')]);
    assert_eq!(in_german("Karten", r#"Karten{ "\u202F" }"#), [Undrawable('\u{202F}')]);
}

#[test]
fn bad_syntax_and_broken_references_are_caught() {
    assert_eq!(in_german("town =", "oops = { $\ntown ="), [Syntax("oops = { $".into())]);
    for (reference, to) in [("dorf", "dorf"), ("-dorf", "-dorf"), ("builds", "builds"), ("NUMBER($turn)", "NUMBER")] {
        assert_eq!(in_german("baust", &format!("{{ {reference} }}")), [BrokenReference("builds".into(), to.into())]);
    }
}
