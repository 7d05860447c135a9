//! The `serve` command: one of our bots as an outside bot, for another program's games.

use std::io::Write;

use anyhow::{Context, ensure};
use quayholm_ai::{Bot, Level};
use quayholm_rules::{Board, Seat, WrittenAction};

use crate::play::one_of;
use crate::protocol::{Message, VERSION};

#[derive(clap::Args)]
pub struct Arguments {
    /// The bot that answers
    #[arg(long, value_parser = one_of::<Level>(), ignore_case = true)]
    bot: Level,
}

struct Seated {
    bot: Bot,
    board: Board,
    seat: Seat,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let mut seated = None;
    for (number, line) in (1..).zip(std::io::stdin().lines()) {
        if let Some(action) = respond(arguments.bot, &mut seated, &line?).with_context(|| format!("line {number}"))? {
            writeln!(std::io::stdout(), "{}", serde_json::to_string(&action)?)?;
        }
    }
    Ok(())
}

fn respond(level: Level, seated: &mut Option<Seated>, line: &str) -> anyhow::Result<Option<WrittenAction>> {
    match serde_json::from_str(line)? {
        Message::Start { version, seat, seed, board } => {
            ensure!(version == VERSION, "the host speaks version {version}, and this bot version {VERSION}");
            *seated = Some(Seated { bot: Bot::new(level, seed), board: Board::from_layout(&board)?, seat });
            Ok(None)
        }
        Message::Decide { view, events, .. } => {
            let Seated { bot, board, seat } = seated.as_mut().context("no game has started")?;
            events.into_iter().for_each(|event| bot.hear(event));
            let position = view.position(board, *seat)?;
            let action = bot.decide(position.view(board, *seat)).context("the game is not waiting for this seat")?;
            Ok(Some(action.written(board)))
        }
    }
}
