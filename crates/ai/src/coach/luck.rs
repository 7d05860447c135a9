//! How the dice and the robber have treated each seat.

use std::collections::HashMap;

use quayholm_rules::{
    Board, BySeat, Fact, IntersectionId, KnightsFact, ProgressPlay, Public, Ruin, Seat, TileId, Withholder, pips,
};

/// One seat's luck, in cards, over the rolls of the turns so far.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Luck {
    /// What average dice would have paid to the buildings that stood at each roll, with no robber.
    pub expected: f32,
    pub received: u32,
    /// What the robber's tile did not pay.
    pub blocked: u32,
    pub stolen: u32,
}

/// Buildings and numbers, as they were at some moment.
struct Production {
    buildings: HashMap<IntersectionId, (Seat, u8)>,
    chits: HashMap<TileId, u8>,
}

impl Luck {
    /// Works out everybody's luck. `history` leads to `public`, and need not go back to the start.
    pub fn of(board: &Board, public: &Public, history: &[Fact]) -> BySeat<Self> {
        let (mut luck, mut production) = (BySeat::<Self>::default(), Production::of(board, public));
        let opening = |fact: &&Fact| public.flow.turn == 0 || !matches!(fact, Fact::TurnStarted { .. });
        let mut dots = None;
        for &fact in history[history.iter().take_while(opening).count()..].iter().rev() {
            match fact {
                Fact::Rolled { .. } => {
                    let dots = dots.get_or_insert_with(|| production.dots(board));
                    public.seats().iter().for_each(|seat| luck[seat].expected += dots[seat] / 36.0);
                }
                Fact::Produced { seat, cards } => luck[seat].received += cards.total(),
                Fact::EarnedGold { seat, picks } => luck[seat].received += u32::from(picks),
                Fact::Withheld { seat, cards, by: Withholder::Robber } => luck[seat].blocked += cards.total(),
                Fact::Robbed { victim, .. } | Fact::Knights(KnightsFact::RobbedCommodity { victim, .. }) => {
                    luck[victim].stolen += 1
                }
                _ if production.undo(fact) => dots = None,
                _ => {}
            }
        }
        luck
    }
}

impl Production {
    fn of(board: &Board, public: &Public) -> Self {
        let building = |corner| {
            let seat = public.building_owner(corner)?;
            Some((corner, (seat, public.players[seat].yield_at(corner))))
        };
        Self {
            buildings: board.intersections().filter_map(building).collect(),
            chits: board.tiles().filter_map(|tile| Some((tile, public.chit(tile)?))).collect(),
        }
    }

    /// Goes back to before `fact`, and returns whether that made a difference.
    fn undo(&mut self, fact: Fact) -> bool {
        match fact {
            Fact::BuiltTown { corner, .. } => _ = self.buildings.remove(&corner),
            Fact::BuiltCity { seat, corner, .. } => _ = self.buildings.insert(corner, (seat, 1)),
            Fact::Erupted { corner, loss: Some((seat, ruin)), .. } => {
                self.buildings.insert(corner, (seat, if ruin == Ruin::Town { 1 } else { 2 }));
            }
            Fact::DiscoverHex { tile, .. } | Fact::DiscoverChit { tile, .. } => _ = self.chits.remove(&tile),
            Fact::SwappedChit { donor, tile, chit, .. } => {
                self.chits.remove(&tile);
                self.chits.insert(donor, chit);
            }
            Fact::Knights(KnightsFact::Pillaged { seat, corner, .. }) => _ = self.buildings.insert(corner, (seat, 2)),
            Fact::Knights(KnightsFact::PlayedProgress { play: ProgressPlay::NumberSwap([one, other]), .. }) => {
                let swapped = [(one, other), (other, one)].map(|(tile, from)| Some((tile, *self.chits.get(&from)?)));
                self.chits.extend(swapped.into_iter().flatten());
            }
            _ => return false,
        }
        true
    }

    fn dots(&self, board: &Board) -> BySeat<f32> {
        let mut dots = BySeat::<f32>::default();
        for (&corner, &(seat, cards)) in &self.buildings {
            let chits = board.tiles_at(corner).iter().filter_map(|tile| self.chits.get(tile));
            dots[seat] += f32::from(cards * chits.copied().map(pips).sum::<u8>());
        }
        dots
    }
}

#[cfg(test)]
mod tests {
    use quayholm_rules::{Game, Map, Options, Secret, samples};

    use super::Production;

    #[test]
    fn only_facts_that_change_no_income_are_not_undone() {
        let game = Game::deal(Map::classic(), Options::default(), 2, Secret::from_seed(1)).unwrap();
        assert_eq!(
            samples::facts_where(game.board(), |fact| !Production::of(game.board(), game.public()).undo(fact)),
            "PhaseChanged Rolled RolledSame FirstPlayerDetermined TurnStarted SpecialBuildStarted PlacedPort \
             PortDiscarded BuiltShip MovedShip BuiltRoad Produced Withheld EarnedGold PickedGold Discarded \
             RobberMoved PirateMoved Robbed BoughtDevcard PlayedDevcard Levied Offered Answered OfferWithdrawn Traded \
             TradedWithBank LongestRouteChanged LargestArmyChanged IslandBonusChanged TradeRoutesChanged GameEnded \
             Knights PairedTurnStarted RegionBonusChanged TookGift FoundDevcard"
        );
        let is_undone = |fact| Production::of(game.board(), game.public()).undo(fact);
        assert_eq!(samples::knights_facts_where(game.board(), is_undone), "Pillaged");
    }
}
