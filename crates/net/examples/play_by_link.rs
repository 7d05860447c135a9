//! Seats an expert bot at the table that a link invites to, and plays to the end.
//!
//! `cargo run -p quayholm-net --example play_by_link -- LINK`

use std::error::Error;
use std::mem::take;
use std::sync::mpsc::channel;

use quayholm_ai::{Bot, Level};
use quayholm_net::{Errand, Invite, Name, News, Session, Status};

fn main() -> Result<(), Box<dyn Error>> {
    let Invite { host, code, .. } = std::env::args().nth(1).ok_or("give a table's link")?.parse()?;
    let (host, (wake, woken)) = (host.ok_or("give the whole link, not only its code")?, channel());
    let mut session = Session::open_for(Errand::Join(code), host, Name::new("Robin")?, None, move || _ = wake.send(()));
    let (mut history, mut answered, mut latest) = (Vec::new(), None, None);
    loop {
        let is_news = match session.poll() {
            Some(News::Seated(seats)) => {
                (history, answered, latest) = (Vec::new(), None, seats.into_iter().next());
                true
            }
            Some(News::Moved { seats, .. }) => {
                latest = seats.into_iter().next();
                true
            }
            Some(News::Refused { .. }) => answered.take().is_some(),
            Some(News::NoSeat { reason, .. }) => return Err(reason.to_string().into()),
            Some(_) => false,
            None => match session.status() {
                Status::Ended(why) => return Err(why.as_str().into()),
                _ => woken.recv().map(|()| false)?,
            },
        };
        let Some(news) = latest.as_mut().filter(|_| is_news) else { continue };
        history.splice(history.len().saturating_sub(take(&mut news.forgets)).., take(&mut news.facts));
        let (view, mut bot) = (news.view.view(), Bot::new(Level::Expert, 1));
        if let Some(winner) = view.public.winner() {
            println!("Seat {} won.", winner.index() + 1);
            return Ok(());
        }
        bot.observe(view, &history);
        // A ticket is good for one move, and others may move before ours has been heard.
        if let Some(action) = bot.decide(view).filter(|_| answered != Some(news.ticket)) {
            answered = session.act(view.seat, news.ticket, action).then_some(news.ticket);
        }
    }
}
