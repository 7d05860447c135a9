//! The reason for a move in this very position.

mod buildings;
mod devcards;
mod english;
mod hands;
mod kinds;
mod knights;
mod links;
mod robbing;
mod trades;

use quayholm_rules::{Cards, Fact, GameAction, Good, KnightsMove, Play, Position, Seat, View, pips};
use rand::SeedableRng;
use rand_xoshiro::SplitMix64;

pub use self::kinds::{Destination, Motive, Target};
use crate::judge::Judge;
use crate::plan::{Effort, Plan, Planner};
use crate::{Bot, Reason};

/// All that one seat knows, and so all that a reason may draw on.
#[derive(Clone, Copy)]
pub(super) struct Adviser<'a> {
    pub view: View<'a>,
    pub history: &'a [Fact],
    /// The expert, which has been told that history.
    pub expert: &'a Bot,
}

impl Adviser<'_> {
    /// Gives the reason for `action`. The expert's own is `reason`, and `victim` is whom it would then rob.
    pub fn motive(self, action: GameAction, reason: Reason, victim: Option<Seat>) -> Motive {
        use GameAction::*;
        let view = self.view;
        match action {
            ClaimVictory | PlayDevcard(Play::VictoryPoint) => Motive::HasWon,
            _ if reason == Reason::Wins => Motive::Wins,
            BuildTown(corner) => buildings::settlement(view, corner),
            BuildCity(corner) if view.public.flow.phase.is_opening() => buildings::settlement(view, corner),
            BuildCity(corner) => buildings::city(view, corner),
            PlacePort(edge) => buildings::port(view, edge),
            SwapChit(tile) => buildings::donor(view, tile),
            BuildRoad(_) | BuildShip(_) | MoveShip { .. } | PlayDevcard(Play::RoadBuilding) => self.links(action),
            BuyDevcard => devcards::purchase(view),
            PlayDevcard(Play::Soldier) => devcards::knight(view),
            PlayDevcard(Play::Monopoly(good)) => devcards::levy(view, good),
            PlayDevcard(Play::YearOfPlenty(cards)) | PickGold(cards) => hands::gift(view, cards),
            LooseCards(cards) => hands::discard(view, cards),
            PlaceRobberPirate(tile) => robbing::blockade(view, tile, victim),
            RobPlayer(victim) => robbing::theft(view, self.history, victim),
            TradeBank { give, take } => trades::with_bank(view, give.good(), take.good(), reason),
            Knights(KnightsMove::TradeCommodity { give, take }) => trades::with_bank(view, give, take, reason),
            Knights(made) => self.knights_motive(made),
            TradeOffer(terms) | CounterOffer { terms, .. } | TradePlayer { terms, .. } => trades::gain(view, terms),
            AcceptOffer { .. } => trades::acceptance(view),
            RejectOffer { .. } => trades::refusal(view, reason),
            WithdrawOffer => trades::withdrawal(view),
            EndTrade => Motive::DoneTrading,
            EndTurn => hands::saving(view),
            RollDice if view.public.flow.phase.is_opening() => Motive::RollForFirst,
            RollDice => roll(view),
            RollVolcanoDice => Motive::RollForVolcano,
            _ => Motive::Best,
        }
    }

    /// Returns the position after `action`, with the hands that cannot be seen guessed.
    pub fn suppose(self, action: GameAction) -> Option<Position> {
        let mut position = self.guess();
        position.play(self.view.board, self.view.seat, action, &mut ()).ok().map(|()| position)
    }

    fn guess(self) -> Position {
        self.expert.memory.clone().unwrap_or_default().guess(self.view, &mut SplitMix64::seed_from_u64(0))
    }

    /// Lists the seat's plans, the best first.
    fn plans(self) -> Vec<Plan> {
        let position = &self.guess();
        let mut judge = Judge::new(self.view.board, position.public());
        judge.temper(position, self.view.seat);
        Planner::new(&judge, Effort::CAREFUL).sound_plans(&[*position], self.view.seat)
    }
}

fn roll(View { board, public, seat, .. }: View) -> Motive {
    let paying = board.tiles().filter(|&tile| public.robber != Some(tile) && public.yield_of(board, tile, seat) > 0);
    let chits: Vec<_> = paying.filter_map(|tile| public.chit(tile)).collect();
    match (2..=12).filter(|total| chits.contains(total)).map(pips).sum::<u8>() {
        0 => Motive::TurnBegins,
        rolls => Motive::RollsPay { rolls },
    }
}

/// Returns how many cards of `good` the seat's buildings earn in 36 rolls, the robber aside.
fn income(View { board, public, seat, .. }: View, good: impl Into<Good>) -> u32 {
    let good = good.into();
    let earned = |tile| public.harvest(board, tile, seat).count_of(good) * public.chit(tile).map_or(0, pips);
    board.tiles().map(|tile| u32::from(earned(tile))).sum()
}

/// Returns those of `cards` that none of the seat's buildings earns.
fn unearned(view: View, cards: Cards) -> Cards {
    cards.goods_singly().filter(|&good| income(view, good) == 0).collect()
}

#[cfg(test)]
mod tests {
    use quayholm_rules::{Expansion, Game, Hand, Map, Preset, Secret, samples};

    use super::*;

    #[test]
    fn every_action_has_a_motive_of_its_own() {
        let options = Map::classic().options_with(Preset::Standard, Some(Expansion::Knights));
        let game = Game::deal(Map::classic(), options, 2, Secret::from_seed(1)).unwrap();
        let cards = Cards::each(4) + Cards::of_good(Good::Coin, 4);
        let position = Position::imagine(game.board(), game.public(), |_| Hand::guessed(cards, Default::default()));
        let view = position.view(game.board(), Seat::new(0));
        let adviser = Adviser { view, history: &[], expert: &Bot::new(crate::Level::Expert, 0) };
        let is_stock = |action| adviser.motive(action, Reason::Plain(action), None) == Motive::Best;
        assert_eq!(samples::actions_where(game.board(), is_stock), "");
        assert_eq!(samples::knights_moves_where(game.board(), is_stock), "");
    }
}
