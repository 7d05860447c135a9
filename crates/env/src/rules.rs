//! What is chosen once for many games, and the layouts that follow from it.

use std::fs::File;
use std::sync::Arc;

use quayholm_rules::{Expansion, Game, Map, Options, Preset, Secret};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::slices::Sizes;
use crate::{Actions, Error, Geometry, Observations, TURN_LIMIT};

/// The choices as a caller gives them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Config {
    /// The name of a built-in map, or the path of a map's file.
    pub map: String,
    /// The text of that file, so that the choices mean the same on a machine that lacks it.
    pub map_text: Option<String>,
    pub seats: usize,
    pub preset: Preset,
    pub expansion: Option<Expansion>,
    pub trades: bool,
    /// Keys of [`Options`], with the values that they are to have.
    pub house_rules: serde_json::Map<String, Value>,
    /// The most offers that actions can make in one turn. Offers cost nothing, so a turn could otherwise last for ever.
    pub offers_a_turn: u8,
    /// The turns after which a game is cut short.
    pub max_turns: u32,
    /// Whether an action that is the only legal one is taken without asking.
    pub skip_forced: bool,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            map: Map::classic().name().into(),
            map_text: None,
            seats: 4,
            preset: Preset::Standard,
            expansion: None,
            trades: false,
            house_rules: serde_json::Map::new(),
            offers_a_turn: 3,
            max_turns: TURN_LIMIT,
            skip_forced: true,
        }
    }
}

impl Config {
    /// Returns the usual choices, with these keys changed.
    pub fn with(changes: &serde_json::Map<String, Value>) -> Result<Self, Error> {
        changed(Self::default(), changes)
    }
}

/// Choices that have been found sound.
#[derive(Debug)]
pub struct Rules {
    pub config: Config,
    pub actions: Actions,
    pub observations: Observations,
    pub geometry: Geometry,
    pub(crate) map: Map,
    pub(crate) options: Options,
}

impl Rules {
    pub fn new(mut config: Config) -> Result<Arc<Self>, Error> {
        let map = find_map(&mut config)?;
        let mut options = map.options_with(config.preset, config.expansion);
        options.player_trades = config.trades;
        let options = changed(options, &config.house_rules)?;
        let game = Game::deal(&map, options, config.seats, Secret::from_seed(0))?;
        let sizes = Sizes::of(game.board(), game.public());
        let actions = Actions::new(sizes);
        let (observations, geometry) = (Observations::new(sizes, &actions), Geometry::of(game.board()));
        Ok(Arc::new(Self { config, actions, observations, geometry, map, options }))
    }
}

/// Finds the map that `config` names, and leaves the text of its file there.
fn find_map(config: &mut Config) -> Result<Map, Error> {
    let name = &config.map;
    let read = match (&config.map_text, Map::named(name)) {
        (Some(text), _) => Map::read(name, text.as_bytes()),
        (None, Some(built_in)) => return Ok(built_in.clone()),
        (None, None) => {
            let built_in = Map::built_in().iter().map(Map::name).collect();
            Map::read(name, File::open(name).map_err(|cause| Error::NoMap { name: name.clone(), cause, built_in })?)
        }
    };
    let map = read.map_err(|fault| Error::Map(name.clone(), fault))?;
    config.map_text = Some(map.source().into());
    Ok(map)
}

/// Returns `usual` with these keys changed. They are taken one at a time, so that an error can name its key.
fn changed<T: Serialize + DeserializeOwned>(usual: T, changes: &serde_json::Map<String, Value>) -> Result<T, Error> {
    changes.iter().try_fold(usual, |so_far, (key, value)| {
        let mut written = serde_json::to_value(so_far).expect("options are plain data");
        written[key] = value.clone();
        serde_json::from_value(written).map_err(|fault| Error::Option(key.clone(), fault))
    })
}
