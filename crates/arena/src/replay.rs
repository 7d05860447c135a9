//! The `replay` command.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use quayholm_rules::narration::Narrator;
use quayholm_rules::{DiceCheck, Fact, Record, Seat};

#[derive(clap::Args)]
pub struct Arguments {
    /// A record, from `play --save-dir` or from the game
    file: PathBuf,
    /// Print one JSON object in place of the story
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Summary<'a> {
    players: Vec<&'a str>,
    winner: Option<Seat>,
    turns: u32,
    actions: usize,
    dice_verified: bool,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let (record, facts, dice) = check(arguments).with_context(|| arguments.file.display().to_string())?;
    let game = record.game();
    let summary = Summary {
        players: record.players().iter().map(|player| player.name()).collect(),
        winner: game.public().winner(),
        turns: game.public().flow.turn,
        actions: record.moves(),
        dice_verified: matches!(dice, DiceCheck::Verified { .. }),
    };
    let mut out = std::io::stdout().lock();
    if arguments.json {
        return Ok(writeln!(out, "{}", serde_json::to_string(&summary)?)?);
    }
    // While a game can still be picked up, its hidden cards stay hidden.
    let told = facts.into_iter().map(|fact| if summary.winner.is_some() { fact } else { fact.seen_by(None) });
    let mut narrator = Narrator::new(record.start().public());
    for sentence in told.filter_map(|fact| narrator.tell(fact, game.board())) {
        writeln!(out, "{}", sentence.text(|seat| summary.players[seat.index()].to_owned()))?;
    }
    let state = if summary.winner.is_some() { "finished" } else { "unfinished" };
    writeln!(out, "\nAll {} actions of this {state} game follow the rules.\n{dice}", summary.actions)?;
    if let Some(seal) = record.seal() {
        writeln!(out, "The seal is {seal}, and holds from move {}.", record.inherited_moves() + 1)?;
    }
    Ok(())
}

fn check(arguments: &Arguments) -> anyhow::Result<(Record, Vec<Fact>, DiceCheck)> {
    let record = Record::read(File::open(&arguments.file)?)?;
    let mut facts = Vec::new();
    record.replay(&mut facts)?;
    let dice = record.check_dice();
    ensure!(!dice.has_failed(), dice);
    Ok((record, facts, dice))
}
