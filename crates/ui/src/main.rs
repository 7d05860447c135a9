//! The desktop binary.

use std::error::Error;
use std::path::PathBuf;
use std::str::FromStr;

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::window::WindowResolution;
use bevy::winit::{EventLoopProxyWrapper, WakeUp};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use directories::ProjectDirs;
use quayholm::{Language, Launch, Lineup, NetworkAccess, Occupant, Services};
use quayholm_game::{ProgramCommand, Programs, SavedGame, StartGame, read_map};
use quayholm_rules::{Expansion, Map};
use strum::VariantNames;

const SIDES: std::ops::RangeInclusive<u16> = 320..=8192;

/// A game of island settlement
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// Go to the table that this link or code invites to, or take in the map that it holds
    #[arg(conflicts_with_all = ["seats", "seed", "map", "expansion", "load"])]
    invitation: Option<String>,
    /// Skip the home screen and seat these players, each `you`, a bot level or `exec:COMMAND`
    /// [example: you,casual,casual,skilled]
    #[arg(long, value_delimiter = ',')]
    seats: Vec<SeatChoice>,
    /// Skip the home screen and play the board and dice of this seed
    #[arg(long)]
    seed: Option<u64>,
    /// Skip the home screen and play this map: one of ours, such as outer-isles, or a file
    #[arg(long, value_name = "NAME|FILE")]
    map: Option<String>,
    /// Skip the home screen and play with these further rules
    #[arg(long, value_parser = expansion(), ignore_case = true)]
    expansion: Option<Expansion>,
    /// Skip the home screen and open this record
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seats", "seed", "map", "expansion"])]
    load: Option<PathBuf>,
    /// Keep games and settings here [default: the platform's data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Speak this language for one run: en, de, es, fr or pt-BR [default: the one in Settings, or the system's]
    #[arg(long, value_name = "TAG", value_parser = |tag: &str| Language::try_from(tag.to_owned()))]
    language: Option<Language>,
    /// The window's size, whose shape chooses the layout
    #[arg(long, value_name = "WIDTHxHEIGHT", default_value = "1280x720", value_parser = window_size)]
    size: Vec2,
}

#[derive(Clone)]
struct SeatChoice {
    occupant: Occupant,
    /// An outside bot, which plays for the occupant until it forfeits.
    program: Option<ProgramCommand>,
}

impl FromStr for SeatChoice {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.starts_with(ProgramCommand::PREFIX) {
            return Ok(Self { occupant: Occupant::Bot(quayholm_ai::Level::Expert), program: Some(text.parse()?) });
        }
        let occupant = text.parse().map_err(|choices| format!("{choices}, {}COMMAND", ProgramCommand::PREFIX))?;
        Ok(Self { occupant, program: None })
    }
}

/// Lists the outside bots, each with its seat and the name that it plays under.
fn programs(seats: &[SeatChoice]) -> impl Iterator<Item = (usize, String, &ProgramCommand)> {
    (0..)
        .zip(seats)
        .filter_map(|(seat, choice)| Some((seat, format!("Program {}", seat + 1), choice.program.as_ref()?)))
}

fn window_size(text: &str) -> Result<Vec2, String> {
    let side = |side: &str| side.parse().ok().filter(|side| SIDES.contains(side)).map(f32::from);
    (text.split_once(['x', 'X']).and_then(|(width, height)| Some(Vec2::new(side(width)?, side(height)?))))
        .ok_or_else(|| format!("give two numbers from {} to {}, such as 360x800", SIDES.start(), SIDES.end()))
}

fn expansion() -> impl TypedValueParser<Value = Expansion> {
    PossibleValuesParser::new(Expansion::VARIANTS).try_map(|name| name.parse::<Expansion>())
}

fn opening_game(arguments: &Arguments) -> Result<Option<StartGame>, Box<dyn Error>> {
    let Arguments { seats, seed, map, expansion, load, .. } = arguments;
    if let Some(file) = load {
        return Ok(Some(SavedGame::open(file)?.resume()));
    } else if seats.is_empty() && seed.is_none() && map.is_none() && expansion.is_none() {
        return Ok(None);
    }
    let map = match map {
        Some(name) => Map::named(name).cloned().map_or_else(|| read_map(name.as_ref()), Ok)?,
        None => Map::built_in().iter().find(|map| map.seats().contains(&seats.len())).unwrap_or(Map::classic()).clone(),
    };
    map.warnings().iter().for_each(|warning| eprintln!("warning: {}: {warning}", map.name()));
    let mut lineup = Lineup::of(&map, &seats.iter().map(|choice| choice.occupant).collect::<Vec<_>>());
    programs(seats).for_each(|(seat, name, _)| lineup.name(seat, &name));
    if seats.is_empty() {
        lineup = Lineup::default();
        lineup.move_to(&map);
    }
    lineup.set_expansion(&map, *expansion);
    let refuse = |error| Arguments::command().error(ErrorKind::ValueValidation, format!("--seats: {error}")).exit();
    Ok(Some(lineup.start(&map, *seed).unwrap_or_else(refuse)))
}

/// Makes Ctrl-C end the app as Bevy's own handler would, and wakes the app to see it. A second one does not wait.
fn hear_ctrl_c(proxy: Res<EventLoopProxyWrapper<WakeUp>>) {
    let (proxy, mut was_pressed) = (proxy.clone(), false);
    let handler = move || {
        if std::mem::replace(&mut was_pressed, true) {
            std::process::exit(130);
        }
        TerminalCtrlCHandlerPlugin::gracefully_exit();
        _ = proxy.send_event(WakeUp);
    };
    _ = ctrlc::set_handler(handler).inspect_err(|error| warn!("cannot hear Ctrl-C: {error}"));
}

fn main() -> AppExit {
    let arguments = Arguments::parse();
    let mut launch = Launch::default();
    launch.reach = NetworkAccess::local_network();
    launch.link = arguments.invitation.clone();
    (launch.usual_language, launch.language) = (Language::of_the_system(), arguments.language);
    launch.language.unwrap_or(launch.usual_language).speak();
    launch.senses.sound = true;
    launch.services = Services::desktop();
    launch.data_dir =
        (arguments.data_dir.clone()).or_else(|| Some(ProjectDirs::from("", "", "Quayholm")?.data_dir().to_owned()));
    launch.game = match opening_game(&arguments) {
        Ok(game) => game,
        Err(error) => {
            eprintln!("error: {error}");
            return AppExit::error();
        }
    };
    let window = Window {
        title: "Quayholm".into(),
        name: Some("quayholm".into()),
        resolution: WindowResolution::new(arguments.size.x, arguments.size.y),
        resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 320.0, ..default() },
        ..default()
    };
    let platform = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: Level::WARN, ..default() })
        .set(quayholm::renderer())
        .disable::<TerminalCtrlCHandlerPlugin>();
    quayholm::app(platform, launch)
        .insert_resource(Programs::from_iter(programs(&arguments.seats).map(|(_, name, it)| (name, it.clone()))))
        .add_systems(Startup, hear_ctrl_c)
        .add_systems(Update, TerminalCtrlCHandlerPlugin::exit_on_flag)
        .run()
}
