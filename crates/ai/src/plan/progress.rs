//! When to play a progress card, and when to send a knight after the robber.

use quayholm_rules::{
    Cards, GameAction, Id, KnightsMove, Outcome, Phase, Position, Progress, ProgressPlay, Resource, Seat, TileId,
    Track, View, pips,
};

use super::{Plan, Planner, mean};
use crate::judge::{tile_pips, winner};
use crate::ranking::keep_best;

/// The share by which a card must raise its player's chance, over throwing it away, to have a purpose.
const PURPOSE: f32 = 0.002;
/// The most choices of one card that are judged, where a rough measure can sift them first.
const SIFTED: usize = 4;

impl Planner<'_> {
    /// Returns the plans for Foresight's best dice and for an ordinary roll, if the seat holds that card.
    pub(super) fn foresight_or_roll(&self, position: &Position, seat: Seat) -> Option<Vec<Plan>> {
        let view = position.view(self.board, seat);
        view.check_progress(Progress::Foresight).ok()?;
        let levels = |seat| Track::ALL.map(|track| view.public.knights.players[seat].level(track)).iter().sum::<u8>();
        let rivals = view.public.seats().without(seat);
        // A low red die deals more cards, to the rivals too.
        let wants_draws = usize::from(levels(seat)) * rivals.len() >= rivals.iter().map(levels).sum::<u8>().into();
        let dice = |total: u8| {
            let low = total.saturating_sub(6).max(1);
            if wants_draws { [low, total - low] } else { [total - low, low] }
        };
        let judge = |mut rolled: Box<Position>| {
            self.finish_event(&mut rolled);
            if self.effort.fine_points { self.outlook(&rolled, seat) } else { self.judge.odds(&rolled)[seat] }
        };
        let totals = (2..=12).filter(|&total| total != 7);
        let rolling = self.after(position, seat, GameAction::RollDice);
        let (mut sum, mut ways) = (0.0, 0.0);
        for total in totals.clone() {
            let mut rolled = rolling.clone();
            if rolled.resolve(self.board, Outcome::Dice(dice(total)), &mut ()).is_ok() {
                (sum, ways) = (sum + f32::from(pips(total)) * judge(rolled), ways + f32::from(pips(total)));
            }
        }
        let plays = totals.map(|total| GameAction::from(ProgressPlay::Foresight(dice(total))));
        let chosen = plays.map(|play| Plan::new([play], judge(self.after(position, seat, play))));
        let best = keep_best(chosen.collect(), 1, |plan| plan.chance);
        Some([Plan::new([GameAction::RollDice], sum / f32::max(ways, 1.0))].into_iter().chain(best).collect())
    }

    /// Adds to a turn's `plans` those that begin with a progress card, a forced swap or a chase, and gain by it.
    /// Each is a plan by itself, so that what it brings can be spent. A seat over the limit first plays or discards.
    pub(super) fn add_knights_openers(&self, guesses: &[Position], seat: Seat, plans: &mut Vec<Plan>) {
        let view = guesses[0].view(self.board, seat);
        let plain = plans.iter().map(|plan| plan.chance).fold(0.0, f32::max);
        if plain == 1.0 || view.public.flow.phase == Phase::SpecialBuild {
            return;
        }
        let must_shed = view.public.knights.players[seat].over_progress_limit();
        if must_shed {
            plans.clear();
        }
        // Chances in other guesses, or before the turn's purchases, compare only as gains.
        let mut add = |action: GameAction, [before, after]: [f32; 2]| {
            if after > before || must_shed {
                plans
                    .push(Plan::new([action], if after == 1.0 { after } else { (plain + after - before).min(0.9999) }));
            }
        };
        let (quick, mut baselines) = (self.quick(), vec![None; guesses.len()]);
        let mut baseline = |count: usize| {
            let mut known =
                |guess: usize| *baselines[guess].get_or_insert_with(|| quick.best_turn(&guesses[guess]).chance);
            (0..count).map(&mut known).sum::<f32>() / count as f32
        };
        for card in view.hand.progress.kinds() {
            let discard = KnightsMove::DiscardProgress(card).into();
            let plays = self.promising_plays(&guesses[0], seat, card);
            if plays.is_empty() && !must_shed {
                continue;
            }
            let guesses = &guesses[..if hangs_on_hidden_cards(card) { guesses.len() } else { 1 }];
            let (before, kept) = (baseline(guesses.len()), self.judge.odds(&guesses[0])[seat]);
            let thrown_away = before + self.judge.odds(&self.without_card(&guesses[0], seat, card))[seat] - kept;
            if must_shed {
                add(discard, [before, thrown_away]);
            }
            for play in plays {
                let after = mean(guesses, |guess| quick.turn_after_progress(guess, seat, play));
                if after > thrown_away * (1.0 + PURPOSE) {
                    add(play.into(), [before, after]);
                }
            }
        }
        if must_shed {
            return;
        }
        if let Some(swap) = self.next_swap(&guesses[0], seat) {
            let after = mean(guesses, |guess| quick.best_turn(&quick.finished(guess, seat, swap)).chance);
            add(swap, [baseline(guesses.len()), after]);
        }
        if let Some(chase) = self.best_chase(guesses, seat) {
            add(chase.first(), [mean(guesses, |guess| self.judge.odds(guess)[seat]), chase.chance]);
        }
    }

    /// Lists the few ways to play `card` that are worth a close look.
    fn promising_plays(&self, position: &Position, seat: Seat, card: Progress) -> Vec<ProgressPlay> {
        let view = position.view(self.board, seat);
        let mut plays = view.progress_plays(card);
        let (held, unseen) = (view.hand.cards, view.public.full_bank(self.board) - view.public.bank - view.hand.cards);
        let wide = self.effort.places + 1;
        match card {
            _ if plays.is_empty() => return plays,
            Progress::MarketDay | Progress::ResourceLevy | Progress::CommodityLevy => {
                let count = |play: &ProgressPlay| match *play {
                    ProgressPlay::MarketDay(good) if view.public.players[seat].rate_of(good) > 2 => {
                        held.count_of(good) / 2
                    }
                    ProgressPlay::ResourceLevy(resource) => unseen.count(resource),
                    ProgressPlay::CommodityLevy(good) => unseen.count_of(good),
                    _ => 0,
                };
                plays.retain(|play| count(play) > 0);
                return keep_best(plays, wide, |play| count(play).into());
            }
            Progress::NumberSwap => {
                let gain = |play: &ProgressPlay| match *play {
                    ProgressPlay::NumberSwap(tiles) if tiles[0].index() < tiles[1].index() => swap_gain(view, tiles),
                    _ => f32::MIN,
                };
                plays = keep_best(plays, SIFTED, gain);
            }
            Progress::Shakedown => {
                let tile =
                    |play: &ProgressPlay| if let ProgressPlay::Shakedown(tile) = *play { Some(tile) } else { None };
                let targets = self.targets(position, seat, plays.iter().filter_map(tile).collect());
                plays.retain(|play| targets.iter().take(SIFTED).any(|target| Some(target.tile) == tile(play)));
            }
            _ => {}
        }
        let chance = |&play: &ProgressPlay| self.judge.odds(&self.quick().finished(position, seat, play.into()))[seat];
        keep_best(plays, self.effort.places.div_ceil(2), chance)
    }

    fn turn_after_progress(&self, position: &Position, seat: Seat, play: ProgressPlay) -> f32 {
        let mut after = self.finished(position, seat, play.into());
        while let Some(swap) = self.next_swap(&after, seat).filter(|_| play == ProgressPlay::ForcedSwap) {
            after = self.finished(&after, seat, swap);
        }
        self.outlook(&after, seat)
    }

    /// Returns a swap that `seat` may force, of the resource that it can best spare, with the rival who holds most.
    fn next_swap(&self, position: &Position, seat: Seat) -> Option<GameAction> {
        let (public, cards) = (position.public(), position.hand(seat).cards);
        let size = |rival: &Seat| public.players[*rival].hand_size;
        let due = public.seats().filter(|rival| public.knights.players[rival].swaps_due > 0 && size(&rival) > 0);
        let partner = due.iter().max_by_key(size).filter(|_| winner(position).is_none())?;
        let left = |&give: &Resource| {
            self.judge.strength(&self.with_cards(position, &[(seat, cards - Cards::one(give))]), seat)
        };
        let give = keep_best(cards.kinds().map(|(resource, _)| resource).collect(), 1, left).pop()?;
        Some(KnightsMove::ForceSwap { partner, give }.into())
    }

    /// Returns the best chase, if a ready knight stands beside the robber or the pirate.
    fn best_chase(&self, guesses: &[Position], seat: Seat) -> Option<Plan> {
        let view = guesses[0].view(self.board, seat);
        let sites = |corner| view.public.chase_sites(self.board, seat, corner);
        let knights = view.public.knights.players[seat].knights().iter();
        let able =
            knights.filter(|knight| view.check_knight_ready(knight.corner).is_ok() && !sites(knight.corner).is_empty());
        // The weakest is least missed by the defence.
        let knight = able.min_by_key(|knight| knight.rank)?.corner;
        let plans = self.robberies_by(guesses, seat, sites(knight), |to| KnightsMove::Chase { knight, to }.into());
        keep_best(plans, 1, |plan| plan.chance).pop()
    }

    fn without_card(&self, position: &Position, seat: Seat, card: Progress) -> Position {
        Position::imagine(self.board, position.public(), |holder| {
            let mut hand = *position.hand(holder);
            if holder == seat {
                hand.progress.remove(card);
            }
            hand
        })
    }
}

fn hangs_on_hidden_cards(card: Progress) -> bool {
    use Progress::*;
    matches!(card, ForcedSwap | FirstPick | ResourceLevy | CommodityLevy | Shakedown | Informant | Tribute)
}

/// Returns the pips that the view's seat gains on its average rival if these hexes change numbers.
fn swap_gain(View { board, public, seat, .. }: View, [one, other]: [TileId; 2]) -> f32 {
    let rivals = public.seats().without(seat);
    let cards = |tile, seat| f32::from(public.yield_of(board, tile, seat));
    let stake =
        |tile| cards(tile, seat) - rivals.iter().map(|rival| cards(tile, rival)).sum::<f32>() / rivals.len() as f32;
    (tile_pips(public, other) - tile_pips(public, one)) * (stake(one) - stake(other))
}
