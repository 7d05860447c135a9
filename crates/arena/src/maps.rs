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
}

#[derive(clap::Args)]
pub struct CheckArguments {
    /// A map's TOML file
    file: PathBuf,
}

pub fn list(arguments: &ListArguments) -> anyhow::Result<()> {
    let mut out = std::io::stdout().lock();
    match arguments.show.as_deref().and_then(Map::named) {
        Some(map) => write!(out, "{}", map.source())?,
        None => names().try_for_each(|name| writeln!(out, "{name}"))?,
    }
    Ok(())
}

pub fn check(arguments: &CheckArguments) -> anyhow::Result<()> {
    let map = open(&arguments.file)?;
    let (title, seats, land) = (map.title(), map.seats(), map.preview().land().len());
    let (fewest, most, target) = (seats.start(), seats.end(), map.target());
    let summary = format!("{land} hexes of land, for {fewest} to {most} players, to {target} points");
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
    open(name_or_file).map(Cow::Owned)
}

fn names() -> impl Iterator<Item = &'static str> {
    Map::built_in().iter().map(Map::name)
}

fn open(path: &Path) -> anyhow::Result<Map> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let read = || anyhow::Ok(Map::read(&name, File::open(path)?)?);
    read().with_context(|| path.display().to_string())
}
