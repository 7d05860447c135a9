//! The reasons for where the robber or the pirate goes, and for whom to rob.

use quayholm_rules::{Cards, Face, Fact, Seat, TileId, View};

use crate::coach::Holding;
use crate::coach::goal::Goal;
use crate::coach::sites::dots;
use crate::coach::wording::goods;

pub(super) fn blockade(view: View, tile: TileId, victim: Option<Seat>) -> String {
    let View { board, public, seat, .. } = view;
    let stake = |seat| public.yield_of(board, tile, seat);
    let hit = public.seats().without(seat).filter(|rival| stake(rival) > 0);
    let is_land = public.terrain(tile).is_land();
    let harm = match (public.chit(tile).zip(hit.first()), victim) {
        (Some((chit, first)), _) => {
            let whom = match hit.len() {
                1 => rival(view, first),
                2 if hit.iter().any(|seat| leads(view, seat)) => "the leader and a rival".into(),
                count if hit.iter().any(|seat| leads(view, seat)) => format!("the leader and {} others", count - 1),
                count => format!("{count} rivals"),
            };
            match hit.iter().map(|seat| public.harvest(board, tile, seat)).sum::<Cards>() {
                Cards::NONE => format!("costs {whom} {} gold on every {chit}", hit.iter().map(stake).sum::<u8>()),
                cards if cards.commodities().is_empty() => format!("costs {whom} {cards} on every {chit}"),
                cards => format!("costs {whom} {} cards on every {chit}", cards.total()),
            }
        }
        (None, Some(victim)) if is_land => format!("lets you rob {}", rival(view, victim)),
        (None, Some(victim)) => format!("lets you rob {}, and holds up their ships", rival(view, victim)),
        (None, None) if !is_land => "lets the robber stay where it is".into(),
        (None, None) if stake(seat) == 0 => "blocks none of your own hexes".into(),
        (None, None) => "does you the least harm there".into(),
    };
    match blocked_hex(view).filter(|_| is_land) {
        Some(hex) => format!("it frees your {hex}, and {harm}"),
        None => format!("it {harm}"),
    }
}

pub(super) fn theft(view: View, history: &[Fact], victim: Seat) -> String {
    let (cards, points) = (view.hand.cards, view.public.score(victim).total());
    let certain = Holding::track(view.board, view.public, history)[victim].least;
    let lacking = Goal::nearest(Goal::all(view), cards).map_or(Cards::NONE, |goal| goal.lacking(cards));
    let wanted = lacking.goods().map(|(good, _)| good).find(|&good| certain.count_of(good) > 0);
    let others = view.victims().without(victim);
    match wanted {
        Some(good) if leads(view, victim) => format!("they lead with {points} points, and hold {good} that you need"),
        None if leads(view, victim) => format!("they lead with {points} points"),
        Some(good) => format!("they hold {good}, which you need"),
        None if others.is_empty() => "nobody else there can be robbed".into(),
        None if others.iter().all(|other| view.public.score(other).total() < points) => {
            format!("with {points} points they are the strongest rival there")
        }
        None if others.iter().all(|other| earnings(view, other) < earnings(view, victim)) => {
            "their buildings earn the most of any rival there".into()
        }
        None if !certain.is_empty() => format!("they are sure to hold {}", goods(certain)),
        None => format!("with {points} points they are a rival worth slowing"),
    }
}

/// Returns the seat's own hex that the robber keeps from paying, if there is one.
pub(super) fn blocked_hex(View { board, public, seat, .. }: View) -> Option<Face> {
    let tile = public.robber.filter(|&tile| public.yield_of(board, tile, seat) > 0)?;
    Some(public.face(tile)).filter(|face| face.chit.is_some())
}

/// Says whether `rival` shows more points than anybody else, the view's own hidden ones counted.
fn leads(view: View, rival: Seat) -> bool {
    let points = |seat| if seat == view.seat { view.score() } else { view.public.score(seat) }.total();
    view.public.seats().without(rival).iter().all(|other| points(other) < points(rival))
}

/// Returns how many cards `seat`'s buildings earn in 36 rolls, the robber aside.
fn earnings(view: View, seat: Seat) -> u32 {
    let player = &view.public.players[seat];
    player.buildings().iter().map(|corner| u32::from(player.yield_at(corner) * dots(view, corner))).sum()
}

fn rival(view: View, seat: Seat) -> String {
    match view.public.score(seat).total() {
        _ if leads(view, seat) => "the leader".into(),
        points @ (8 | 11 | 18) => format!("an {points}-point rival"),
        points => format!("a {points}-point rival"),
    }
}
