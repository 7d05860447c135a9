//! Putting one mistake of a person's kind into a game of experts.

use std::ops::RangeInclusive;

use quayholm_rules::{GameAction, Play, Played, Position, Prompt, Seat, View};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::SplitMix64;
use strum::VariantArray;

use super::sizing::Fork;
use super::table::Table;
use crate::coach::discard::selections;
use crate::coach::sites::dots;

/// The chance that a planted mistake loses.
const SIZE: RangeInclusive<f32> = 0.10..=0.25;
/// How many turns the playouts that size a mistake last: two rounds.
const HORIZON: u32 = 8;
/// How many mistakes of one kind are tried in a game.
const TRIES: usize = 12;
/// The most mistakes of one kind, so that those which are easily come by do not crowd out the rest.
const MOST_OF_A_KIND: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Blunder {
    PoorStartingSite,
    EndsWithoutBuilding,
    HarmlessRobber,
    WastefulBankTrade,
    WrongPurchase,
    BadDiscard,
    WastedCard,
    BadTradeAccepted,
}

pub struct Planted {
    /// The game, played to its end by the experts after the mistake.
    pub table: Table,
    pub kind: Blunder,
    /// How many moves came before the mistake.
    pub moves: usize,
    pub loss: f32,
    fork: Fork,
}

impl Planted {
    /// Returns the share of wins that the mistake loses, in which the judge's odds have no part.
    pub fn loss_in_whole_games(&self) -> f32 {
        self.fork.loss(self.table.record.game().board(), 400, 72, 3)
    }
}

/// Plants in the game `clean` a mistake of the kind that has been `used` least, of those that it has room for.
pub fn plant(clean: &Table, pupil: Seat, seed: u64, used: impl Fn(Blunder) -> u32) -> Option<Planted> {
    let (board, rng) = (clean.record.game().board(), &mut SplitMix64::seed_from_u64(seed));
    let played: Vec<Played> = clean.record.played().collect();
    let before =
        |moves: usize| -> &Position { moves.checked_sub(1).map_or(clean.record.start(), |it| &played[it].after) };
    let mut kinds: Vec<_> = Blunder::VARIANTS.iter().copied().filter(|&kind| used(kind) < MOST_OF_A_KIND).collect();
    kinds.shuffle(rng);
    kinds.sort_by_key(|&kind| used(kind));
    kinds.into_iter().find_map(|kind| {
        let mut slips = Vec::new();
        for (moves, expert) in played.iter().enumerate().filter(|(_, played)| played.seat == pupil) {
            let options = kind.options(before(moves).view(board, pupil), expert.action);
            slips.extend(options.choose_multiple(rng, 3).map(|&slip| (moves, slip)));
        }
        slips.shuffle(rng);
        slips.into_iter().take(TRIES).find_map(|(moves, slip)| {
            let position = *before(moves);
            let mut ways = [played[moves].action, slip].map(|action| vec![(pupil, action)]);
            if let (GameAction::AcceptOffer { id }, Some(offer)) = (slip, position.public().flow.offer) {
                let active = position.public().flow.active;
                ways[0].push((active, GameAction::WithdrawOffer));
                ways[1].push((active, GameAction::TradePlayer { id, partner: pupil, terms: offer.terms }));
            }
            let fork = Fork { position, pupil, ways };
            // Short playouts sift. Fresh ones measure, so that a lucky sample does not pass for a big mistake.
            let loss = (fork.loss(board, HORIZON / 2, 8, 1) > SIZE.start() / 2.0)
                .then(|| fork.loss(board, HORIZON, 108, 2))
                .filter(|loss| SIZE.contains(loss))?;
            let mut table = clean.rewound(moves);
            fork.ways[1].iter().for_each(|&(seat, action)| table.play(seat, action));
            Some(Planted { table: table.finish(), kind, moves, loss, fork })
        })
    })
}

impl Blunder {
    /// Lists the moves of this kind that could be made in place of the `expert`'s.
    fn options(self, view: View, expert: GameAction) -> Vec<GameAction> {
        use GameAction::*;
        let buys = |action| matches!(action, BuildTown(_) | BuildCity(_) | BuildRoad(_) | BuyDevcard);
        let spends = buys(expert) || matches!(expert, TradeBank { .. } | PlayDevcard(_));
        let (is_free, mut actions) = (view.prompt() == Some(Prompt::Play), view.legal_actions());
        if let Some(Prompt::Discard { count }) = view.prompt() {
            actions.extend(selections(view.hand.cards, count.into()).into_iter().map(LooseCards));
        }
        actions.retain(|&action| {
            let is_of_kind = match (self, action) {
                // Nobody starts on the bare coast.
                (Self::PoorStartingSite, BuildTown(corner)) => !is_free && dots(view, corner) >= 6,
                (Self::EndsWithoutBuilding, EndTurn) => spends,
                (Self::HarmlessRobber, PlaceRobberPirate(_)) => true,
                (Self::WastefulBankTrade, TradeBank { .. }) => spends,
                (Self::WrongPurchase, _) => is_free && spends && buys(action),
                (Self::BadDiscard, LooseCards(_)) => true,
                (Self::WastedCard, PlayDevcard(Play::Monopoly(_) | Play::YearOfPlenty(_) | Play::RoadBuilding)) => {
                    !matches!(expert, TradeOffer(_) | TradePlayer { .. } | WithdrawOffer)
                }
                (Self::BadTradeAccepted, AcceptOffer { .. }) => matches!(expert, RejectOffer { .. }),
                _ => false,
            };
            is_of_kind && action != expert && view.check(action).is_ok()
        });
        actions
    }
}
