//! The `maps` and `check-map` commands, and finding a map by its name or its file.

use std::borrow::Cow;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use clap::builder::PossibleValuesParser;
use quayholm_rules::Map;

#[derive(clap::Args)]
pub struct ListArguments {
    /// Print this map's file in place of the list
    #[arg(long, value_name = "NAME", value_parser = PossibleValuesParser::new(names()), ignore_case = true)]
    show: Option<String>,
    /// Print the file of a map that is made up from this seed
    #[arg(long, value_name = "SEED", conflicts_with = "show")]
    surprise: Option<u32>,
    /// How many that map is for
    #[arg(long, default_value_t = 4, requires = "surprise", value_parser = clap::value_parser!(u8).range(2..=6))]
    seats: u8,
    /// Give that map islets and ships
    #[arg(long, requires = "surprise")]
    sea: bool,
}

#[derive(clap::Args)]
pub struct CheckArguments {
    /// A map's TOML file
    file: PathBuf,
    /// Print the code by which the game takes the map in, and nothing else
    #[arg(long)]
    code: bool,
}

pub fn list(arguments: &ListArguments) -> anyhow::Result<()> {
    let mut out = std::io::stdout().lock();
    let made_up = arguments.surprise.map(|seed| Map::surprise(arguments.seats.into(), arguments.sea, seed));
    match arguments.show.as_deref().and_then(Map::named).or(made_up.as_ref()) {
        Some(map) => write!(out, "{}", map.source())?,
        None => names().try_for_each(|name| writeln!(out, "{name}"))?,
    }
    Ok(())
}

pub fn check(arguments: &CheckArguments) -> anyhow::Result<()> {
    let map = open(&arguments.file)?;
    map.check_winnable().with_context(|| arguments.file.display().to_string())?;
    warn_of(&map, &arguments.file);
    if arguments.code {
        return Ok(writeln!(std::io::stdout(), "{}", map.code())?);
    }
    let (title, seats, land) = (map.title(), map.seats(), map.preview().land().len());
    let (fewest, most, target) = (seats.start(), seats.end(), map.target());
    let players = if fewest == most { most.to_string() } else { format!("{fewest} to {most}") };
    let summary = format!("{land} hexes of land, for {players} players, to {target} points");
    Ok(writeln!(std::io::stdout(), "{title} is a sound map: {summary}.")?)
}

/// Finds a map by its name or its file. A built-in name comes before a file of that name, which `./` still reaches.
pub fn find(name_or_file: &Path) -> anyhow::Result<Cow<'static, Map>> {
    if let Some(map) = name_or_file.to_str().and_then(Map::named) {
        return Ok(Cow::Borrowed(map));
    }
    if !name_or_file.exists() {
        let names = names().collect::<Vec<_>>().join(", ");
        bail!("--map {}: there is no such file, and the built-in maps are {names}", name_or_file.display());
    }
    open(name_or_file).inspect(|map| warn_of(map, name_or_file)).map(Cow::Owned)
}

fn warn_of(map: &Map, path: &Path) {
    map.warnings().iter().for_each(|warning| _ = writeln!(std::io::stderr(), "warning: {}: {warning}", path.display()));
}

fn names() -> impl Iterator<Item = &'static str> {
    Map::built_in().iter().map(Map::name)
}

fn open(path: &Path) -> anyhow::Result<Map> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let read = || anyhow::Ok(Map::read(&name, File::open(path)?)?);
    read().with_context(|| path.display().to_string())
}
