//! Where to send the robber or the pirate, and whom to rob.

use quayholm_rules::{GameAction, Outcome, Position, Public, Seat, SeatSet, TileId, TileSet};

use super::{Plan, Planner, mean, prefer};
use crate::judge::{Odds, tile_pips};
use crate::ranking::keep_best;

/// The worth of a stolen card, in pips. `SELF_HARM` is how much more a seat minds its own loss than a rival's.
const CARD_WORTH: f32 = 4.0;
const SELF_HARM: f32 = 1.5;

#[derive(Clone, Copy)]
pub(super) struct Target {
    pub tile: TileId,
    victim: Option<Seat>,
}

impl Target {
    /// Lists the moves of the robbery, of which `send` makes the first.
    pub fn moves(self, send: impl Fn(TileId) -> GameAction) -> impl Iterator<Item = GameAction> {
        [send(self.tile)].into_iter().chain(self.victim.map(GameAction::RobPlayer))
    }
}

impl Planner<'_> {
    pub(super) fn robberies(&self, guesses: &[Position], seat: Seat) -> Vec<Plan> {
        let sites = guesses[0].public().robber_sites(self.board, seat);
        self.robberies_by(guesses, seat, sites, GameAction::PlaceRobberPirate)
    }

    /// Lists the plans for robbing on one of `sites`, by the move that `send` makes.
    pub(super) fn robberies_by(
        &self,
        guesses: &[Position],
        seat: Seat,
        sites: TileSet,
        send: impl Fn(TileId) -> GameAction,
    ) -> Vec<Plan> {
        let plan = |target: Target| {
            let chance = mean(guesses, |guess| {
                let sent = self.after(guess, seat, send(target.tile));
                match target.victim {
                    Some(victim) => self.after_theft(&sent, seat, victim),
                    None => self.judge.odds(&sent)[seat],
                }
            });
            Plan::new(target.moves(&send), chance)
        };
        self.targets(&guesses[0], seat, sites).into_iter().map(plan).collect()
    }

    /// Lists the hexes and victims that are worth judging, the most promising first.
    pub(super) fn targets(&self, position: &Position, seat: Seat, sites: TileSet) -> Vec<Target> {
        let public = position.public();
        let mut targets = Vec::new();
        for tile in sites.iter() {
            let victims = public.victims(self.board, tile, seat);
            targets.extend(victims.iter().map(|victim| Target { tile, victim: Some(victim) }));
            targets.extend(victims.is_empty().then_some(Target { tile, victim: None }));
        }
        if self.effort.goes_by_the_book {
            let leaders = leaders(public, public.seats().without(seat));
            let harms = |seat: Seat, tile| {
                if public.terrain(tile).is_land() {
                    public.yield_of(self.board, tile, seat) > 0
                } else {
                    self.board.sides(tile).iter().any(|&side| public.players[seat].ships.contains(side))
                }
            };
            prefer(&mut targets, |target| !harms(seat, target.tile));
            prefer(&mut targets, |target| leaders.iter().any(|leader| harms(leader, target.tile)));
            prefer(&mut targets, |target| target.victim.is_some_and(|victim| leaders.contains(victim)));
        }
        let odds = self.judge.odds(position);
        keep_best(targets, self.effort.robberies, |&target| self.promise(position, &odds, seat, target))
    }

    pub(super) fn thefts(&self, guesses: &[Position], seat: Seat) -> Vec<Plan> {
        let chance = |victim| mean(guesses, |guess| self.after_theft(guess, seat, victim));
        let victims = guesses[0].view(self.board, seat).victims();
        let victims = if self.effort.goes_by_the_book { leaders(guesses[0].public(), victims) } else { victims };
        victims.iter().map(|victim| Plan::new([GameAction::RobPlayer(victim)], chance(victim))).collect()
    }

    /// Returns a rough measure of a robbery, to choose those that are worth judging.
    fn promise(&self, position: &Position, odds: &Odds, thief: Seat, Target { tile, victim }: Target) -> f32 {
        let public = position.public();
        let threat = |seat: Seat| if seat == thief { -SELF_HARM } else { 0.1 + odds[seat] / (1.0 - odds[thief]) };
        let stakes =
            public.seats().iter().map(|seat| threat(seat) * f32::from(public.yield_of(self.board, tile, seat)));
        stakes.sum::<f32>() * tile_pips(public, tile) + victim.map_or(0.0, |victim| CARD_WORTH * (1.0 + threat(victim)))
    }

    fn after_theft(&self, position: &Position, thief: Seat, victim: Seat) -> f32 {
        let (reaching, cards) =
            (self.after(position, thief, GameAction::RobPlayer(victim)), position.hand(victim).cards);
        let share = |(good, count): (_, u8)| {
            let mut after = *reaching;
            after.resolve(self.board, Outcome::theft_of(good), &mut ()).expect("the victim holds that card");
            self.judge.odds(&after)[thief] * f32::from(count)
        };
        cards.goods().map(share).sum::<f32>() / cards.total() as f32
    }
}

/// Returns those of `seats` that show the most points.
pub(crate) fn leaders(public: &Public, seats: SeatSet) -> SeatSet {
    let points = |seat| public.score(seat).total();
    let most = seats.iter().map(points).max();
    seats.filter(|seat| Some(points(seat)) == most)
}
