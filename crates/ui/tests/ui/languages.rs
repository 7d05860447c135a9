//! Choosing a language, typing and showing names in other scripts, and fitting longer words on a phone.

use std::path::Path;

use quayholm::testing::Control::{self, *};
use quayholm::testing::{ReviewPage, Tab, Toolbox};
use quayholm::{Language, Launch};
use quayholm_ai::Level;
use quayholm_game::{Sitter, StartGame, Storage};
use quayholm_rules::{Cards, DevCard};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::device::{Device, PORTRAIT};
use crate::monkey::{INPUTS_A_VISIT, Monkey, before_an_attack};
use crate::proofreader::Proofreader;
use crate::screen::any;
use crate::stage::{RED, midgame, nearly_won, staged};

fn launch(folder: &Path, system: Language, for_this_run: Option<Language>) -> Device {
    let mut launch = Launch::default();
    (launch.usual_language, launch.language) = (system, for_this_run);
    Device::launched(PORTRAIT, launch, Some(Storage::new(folder)))
}

/// Returns what the home screen calls the settings, which tells the language.
fn word_for_settings(device: &Device) -> String {
    device.screen().all(Settings).next().unwrap().label.clone()
}

fn choose(device: &mut Device, language: Option<Language>) {
    device.tap_each(&[Settings, ChangeLanguage, Control::Language(language)]);
    let ticked = device.screen().all(any!(Language(_))).filter(|thing| thing.is_on);
    assert_eq!(ticked.map(|thing| thing.control).collect::<Vec<_>>(), [Control::Language(language)]);
    device.back();
    device.back();
}

#[test]
fn a_language_is_spoken_at_once_and_kept_until_the_systems_is_chosen_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut device = launch(folder.path(), Language::English, None);
    assert_eq!(word_for_settings(&device), "Settings");
    choose(&mut device, Some(Language::German));
    assert_eq!(word_for_settings(&device), "Optionen");
    drop(device);

    let mut device = launch(folder.path(), Language::Portuguese, None);
    assert_eq!(word_for_settings(&device), "Optionen");
    choose(&mut device, None);
    assert_eq!(word_for_settings(&device), "Ajustes");
    drop(device);
    assert_eq!(word_for_settings(&launch(folder.path(), Language::English, None)), "Settings");
}

#[test]
fn every_language_is_listed_by_its_own_name() {
    let folder = tempfile::tempdir().unwrap();
    let mut device = launch(folder.path(), Language::French, None);
    device.tap_each(&[Settings, ChangeLanguage]);
    let names: Vec<_> = device.screen().all(any!(Language(Some(_)))).map(|thing| thing.label.as_str()).collect();
    assert_eq!(names, ["English", "Deutsch", "Español", "Français", "Português (Brasil)"]);
}

#[test]
fn a_language_that_the_app_is_started_in_lasts_one_run_or_until_another_is_chosen() {
    let folder = tempfile::tempdir().unwrap();
    let mut device = launch(folder.path(), Language::English, Some(Language::German));
    assert_eq!(word_for_settings(&device), "Optionen");
    // Any change writes the settings.
    device.tap_each(&[Settings, Pace(quayholm_game::Pace::Fast)]);
    drop(device);
    assert_eq!(word_for_settings(&launch(folder.path(), Language::English, None)), "Settings");

    let mut device = launch(folder.path(), Language::English, Some(Language::German));
    choose(&mut device, None);
    assert_eq!(word_for_settings(&device), "Settings");
}

#[test]
fn the_keyboard_types_the_letters_of_every_language_and_their_capitals() {
    let mut device = Device::new(PORTRAIT, None, None);
    device.tap_each(&[NewGame, SeatName(RED), Letter('-'), Letter('A'), Accents]);
    assert_eq!(
        String::from_iter("äöüßáéíóúñ¿¡àâçèêëîïôùûœÿãõ".chars().filter(|&key| !device.screen().has(Letter(key)))),
        ""
    );
    device.tap(Shift);
    assert_eq!(
        String::from_iter("ÄÖÜẞÁÉÍÓÚÑÀÂÇÈÊËÎÏÔÙÛŒŸÃÕ".chars().filter(|&key| !device.screen().has(Letter(key)))),
        ""
    );
    assert!(!device.screen().says("‹"), "a key cannot be drawn");
    device.tap_each(&[Letter('Œ'), Letter('u'), Accents, Letter('ß'), Letter(' '), Accents, Letter('É'), DoneTyping]);
    assert!(device.screen().says("-AŒuß É"));
}

#[test]
fn greek_is_drawn_and_names_that_cannot_be_are_told_apart_and_still_read_out() {
    let bots = ["Ζωή", "李明", "李华"].map(|name| Sitter::bot(name, Level::Smart));
    let sitters = [Sitter::person("Ann")].into_iter().chain(bots).collect();
    let device = Device::playing(crate::device::DESKTOP, StartGame::from_game(staged(4, |_| {}), sitters, 1));
    let screen = device.screen();
    assert!(screen.says("Ζωή") && screen.says("‹EdnbWqmb›") && screen.says("‹EdnbGofb›"), "{:?}", screen.texts);
    assert!(!screen.says("李"));
    assert!(["李明", "李华"].iter().all(|name| screen.spoken.iter().any(|said| said.contains(name))));
}

/// Opens each screen before a game, and comes home.
fn walk_the_menus(device: &mut Device) {
    let walks: [&[Control]; 7] = [
        &[Settings],
        &[Help, MapRules, KnightsRules],
        &[NewGame, SeatName(RED), Accents, Signs],
        &[NewGame, SeatController(RED)],
        &[NewGame, HouseRules],
        &[PlayTogether],
        &[
            NewGame,
            ChangeMap,
            MakeMap,
            Toolbox(Toolbox::Numbers),
            Toolbox(Toolbox::Coast),
            Toolbox(Toolbox::Marks),
            DraftRules,
        ],
    ];
    for walk in walks {
        device.tap_each(walk);
        for _ in walk {
            if !device.screen().has(QuickGame) || device.screen().has(Close) {
                device.back();
            }
        }
    }
}

/// Opens the sheets of a game, and then the end of one.
fn walk_a_game(monkey: &mut Monkey, folder: &Path) {
    let walks: [&[Control]; 4] = [
        &[Trade, WithBank, WithPlayers],
        &[Control::Cards, Card(DevCard::Monopoly)],
        &[Log, Tab(Tab::Hands), Tab(Tab::Bank), Tab(Tab::Dice), Tab(Tab::Luck)],
        &[Menu, Resign],
    ];
    for walk in walks {
        monkey.device.start(midgame(1, |snapshot| {
            (snapshot.players[0].cards, snapshot.players[0].devcards) = (Cards::each(4), vec![DevCard::Monopoly]);
        }));
        monkey.device.tap_each(walk);
        monkey.go_home();
    }
    let (start, winning_move) = nearly_won(folder);
    monkey.device.start(start);
    monkey.device.play(RED, winning_move);
    monkey.device.wait_for(|screen| screen.has(Review));
    // The result ignores a tap that comes at once.
    monkey.device.frames(4);
    monkey.device.tap(Review);
    monkey
        .device
        .tap_each(&[ReviewPage::Points, ReviewPage::Cards, ReviewPage::Dice, ReviewPage::Luck].map(ReviewPage));
    monkey.go_home();
}

/// Lets the monkey loose, but keeps the phone upright and the settings as they are, and lets it type no English.
fn blunder(monkey: &mut Monkey) {
    for _ in 0..INPUTS_A_VISIT {
        monkey.act();
        if monkey.device.size() != PORTRAIT {
            monkey.device.rotate();
        }
        if monkey.device.screen().has(any!(ChangeLanguage | Backspace)) {
            monkey.device.back();
        }
    }
    monkey.go_home();
}

#[test]
fn longer_words_at_the_largest_size_fit_a_phone_and_none_is_english() {
    let offences = proofread(Language::Pseudo);
    assert!(offences.is_empty(), "{} offences:\n{}", offences.len(), offences.join("\n"));
}

#[test]
#[ignore = "takes minutes; it is for a change to a translation"]
fn every_translation_at_the_largest_size_fits_a_phone() {
    let translated = Language::SHIPPED.iter().filter(|&&language| language != Language::English);
    let offences: Vec<_> = translated.flat_map(|&language| proofread(language)).collect();
    assert!(offences.is_empty(), "{} offences:\n{}", offences.len(), offences.join("\n"));
}

/// Goes through the app in `language` on a phone, and returns what was wrong with its text.
fn proofread(language: Language) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    // Nothing slides in from outside the screen, and the person has a name.
    let settings = r#"{"version": 5, "text_size": "Largest", "reduced_motion": true, "name": "Red"}"#;
    std::fs::write(folder.path().join("settings.json"), settings).unwrap();
    let mut monkey = Monkey::new(launch(folder.path(), Language::English, Some(language)), 1);
    Proofreader::attach(&mut monkey.device, language);

    walk_the_menus(&mut monkey.device);
    walk_a_game(&mut monkey, folder.path());
    for visit in 0..5 {
        monkey.drop_in(visit, folder.path());
        blunder(&mut monkey);
    }
    monkey.device.start(before_an_attack(4, 1, &mut SmallRng::seed_from_u64(1)));
    blunder(&mut monkey);
    monkey.device.tap_each(&[NewGame, ChangeMap, MakeMap]);
    blunder(&mut monkey);

    let proofreader = monkey.device.app.world().resource::<Proofreader>();
    assert!(proofreader.texts_read.len() > 500, "only {} texts were read", proofreader.texts_read.len());
    proofreader.offences().into_iter().map(str::to_owned).collect()
}
