//! The `serve` command: one of our bots as an outside bot, for another program's games.

use std::io::Write;
use std::sync::Arc;

use anyhow::{Context, ensure};
use quayholm_ai::{Bot, Level};
use quayholm_outside::protocol::{BASE_VERSION, Message, VERSION, WrittenView};
use quayholm_rules::{Board, Glimpse, Seat, WrittenAction};
use serde_json::Value;

use crate::flags::one_of;

#[derive(clap::Args)]
pub struct Arguments {
    /// The bot that answers
    #[arg(long, value_parser = one_of::<Level>(), ignore_case = true)]
    bot: Level,
}

struct Seated {
    bot: Bot,
    version: u32,
    board: Arc<Board>,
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
    match serde_json::from_str::<Message<Value>>(line)? {
        Message::Start { version, seat, seed, board } => {
            let is_known = (BASE_VERSION..=VERSION).contains(&version);
            ensure!(is_known, "the host speaks version {version}, and this bot versions {BASE_VERSION} to {VERSION}");
            *seated =
                Some(Seated { bot: Bot::new(level, seed), version, board: Board::from_layout(&board)?.into(), seat });
            Ok(None)
        }
        Message::Decide { view, events, .. } => {
            let Seated { bot, version, board, seat } = seated.as_mut().context("no game has started")?;
            events.into_iter().for_each(|event| bot.hear(event));
            let view = if *version == BASE_VERSION {
                serde_json::from_value::<WrittenView>(*view)?.position(board, *seat)?.owned_view(board, *seat)
            } else {
                let glimpse: Glimpse = serde_json::from_value(*view)?;
                ensure!(glimpse.seat() == Some(*seat), "the view is not this bot's");
                glimpse.open(board)?
            };
            let action = bot.decide(view.view()).context("the game is not waiting for this seat")?;
            Ok(Some(action.written(board)))
        }
    }
}
