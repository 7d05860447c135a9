//! The reasons for where the robber or the pirate goes, and for whom to rob.

use quayholm_rules::{Cards, Face, Fact, Seat, TileId, View};

use super::{Motive, Target};
use crate::coach::Holding;
use crate::coach::goal::Goal;
use crate::coach::sites::dots;

pub(super) fn blockade(view: View, tile: TileId, victim: Option<Seat>) -> Motive {
    let View { board, public, seat, .. } = view;
    let stake = |seat| public.yield_of(board, tile, seat);
    let hit = public.seats().without(seat).filter(|rival| stake(rival) > 0);
    let is_land = public.terrain(tile).is_land();
    let harm = match (public.chit(tile).zip(hit.first()), victim) {
        (Some((chit, first)), _) => {
            let target = match hit.len() {
                1 => rival(view, first),
                count if hit.iter().any(|seat| leads(view, seat)) => Target::LeaderAnd { others: count - 1 },
                count => Target::Rivals { count },
            };
            match hit.iter().map(|seat| public.harvest(board, tile, seat)).sum::<Cards>() {
                Cards::NONE => Motive::CostsGold { target, gold: hit.iter().map(stake).sum(), number: chit },
                cards if cards.commodities().is_empty() => Motive::CostsGoods { target, cards, number: chit },
                cards => Motive::CostsCards { target, cards: cards.total(), number: chit },
            }
        }
        (None, Some(victim)) if is_land => Motive::Robs { target: rival(view, victim) },
        (None, Some(victim)) => Motive::RobsAtSea { target: rival(view, victim) },
        (None, None) if !is_land => Motive::RobberStays,
        (None, None) if stake(seat) == 0 => Motive::BlocksNoneOfYours,
        (None, None) => Motive::LeastHarm,
    };
    match blocked_hex(view).filter(|_| is_land) {
        Some(hex) => Motive::Frees { hex }.and(harm),
        None => harm,
    }
}

pub(super) fn theft(view: View, history: &[Fact], victim: Seat) -> Motive {
    let (cards, points) = (view.hand.cards, view.public.score(victim).total());
    let certain = Holding::track(view.board, view.public, history)[victim].least;
    let lacking = Goal::nearest(Goal::all(view), cards).map_or(Cards::NONE, |goal| goal.lacking(cards));
    let wanted = lacking.goods().map(|(good, _)| good).find(|&good| certain.count_of(good) > 0);
    let others = view.victims().without(victim);
    match wanted {
        Some(good) if leads(view, victim) => Motive::LeaderHolds { points, good },
        None if leads(view, victim) => Motive::Leader { points },
        Some(good) => Motive::VictimHolds { good },
        None if others.is_empty() => Motive::OnlyVictim,
        None if others.iter().all(|other| view.public.score(other).total() < points) => {
            Motive::StrongestVictim { points }
        }
        None if others.iter().all(|other| earnings(view, other) < earnings(view, victim)) => Motive::RichestVictim,
        None if !certain.is_empty() => Motive::SureToHold { goods: certain },
        None => Motive::WorthSlowing { points },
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

fn rival(view: View, seat: Seat) -> Target {
    if leads(view, seat) { Target::Leader } else { Target::Rival { points: view.public.score(seat).total() } }
}
