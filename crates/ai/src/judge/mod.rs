//! Judging a position by each seat's chance to win.
//!
//! One small network gives each seat a strength from its [features], and a softmax turns strengths into chances.
//! A position in the middle of a turn is judged as if the turn ended there.

mod atlas;
mod economy;
mod features;
mod gifts;
mod knights;
mod mastery;
pub(crate) mod net;
mod prospects;
mod route;
mod survey;
mod taste;

use std::cell::{Cell, RefCell};

use quayholm_rules::{Board, BySeat, DevCard, Phase, Position, Public, Seat, SeatSet};

pub(crate) use self::atlas::{Atlas, tile_pips};
pub(crate) use self::economy::Economy;
use self::features::Table;
pub(crate) use self::features::{Features, INITIAL_WEIGHTS};
use self::net::{Net, NetKind};
use self::prospects::Appraisal;
use self::survey::Survey;
pub(crate) use self::taste::Taste;

/// The factor on every chance in an unfinished game, which keeps the best of hopes below a win in hand.
const DOUBT: f32 = 0.999;
/// The lead in strength beyond which the odds are tempered.
/// At a much greater lead every move would round to the same certain win, and the leader would idle.
const WIDEST_LEAD: f32 = 5.0;

/// Each seat's chance to win.
pub(crate) type Odds = BySeat<f32>;

pub(crate) struct Judge<'a> {
    pub board: &'a Board,
    pub atlas: Atlas,
    pub net: &'a Net,
    /// The taste of the bot that judges, if it has one, and its bias where the decision stands.
    taste: Option<(Taste, f32)>,
    /// What strengths are multiplied by.
    sharpness: f32,
    surveys: BySeat<RefCell<Survey>>,
    appraisals: BySeat<RefCell<Option<Appraisal>>>,
    /// Each seat's latest features and strength. Many moves leave a rival's as they were.
    verdicts: BySeat<RefCell<Option<(Features, f32)>>>,
    work: Cell<u32>,
}

impl<'a> Judge<'a> {
    /// Makes a judge for positions that follow from `public`, with the shipped weights for its rules.
    /// Hexes that are discovered on the way still count as unknown.
    pub fn new(board: &'a Board, public: &Public) -> Self {
        Self::with_net(board, public, NetKind::Base.suited_to(&public.options).shipped())
    }

    pub fn with_net(board: &'a Board, public: &Public, net: &'a Net) -> Self {
        Self {
            board,
            atlas: Atlas::new(board, public),
            net,
            taste: None,
            sharpness: 1.0,
            surveys: BySeat::default(),
            appraisals: BySeat::default(),
            verdicts: BySeat::default(),
            work: Cell::new(0),
        }
    }

    /// Makes the odds vaguer, if `seat` is so far ahead in `position` that they could not tell its moves apart.
    pub fn temper(&mut self, position: &Position, seat: Seat) {
        let table = Table::new(self, position);
        let strength = |seat| self.net.strength(&table.features(seat));
        let best_rival = position.public().seats().without(seat).iter().map(strength).fold(f32::MIN, f32::max);
        self.sharpness = WIDEST_LEAD / (strength(seat) - best_rival).max(WIDEST_LEAD);
    }

    /// Has `taste` colour what follows from `position`. The chances in `position` itself stay true.
    pub fn adopt(&mut self, taste: Taste, position: &Position) {
        let so_far = taste.bias(&self.atlas, position);
        self.taste = Some((taste, so_far));
    }

    pub fn odds(&self, position: &Position) -> Odds {
        if let Some(winner) = winner(position) {
            return BySeat::from_fn(|seat| f32::from(seat == winner));
        }
        let table = Table::new(self, position);
        let odds = softmax(position.public().seats(), |seat| self.weigh(&table, seat) * self.sharpness);
        BySeat::from_fn(|seat| odds[seat] * DOUBT)
    }

    /// Returns a measure of `seat`'s chance that takes its rivals to stay as strong as they are in `start`.
    /// It is as cheap as [`Self::strength`], and as blind.
    pub fn chance_against(&self, start: &Position, seat: Seat) -> impl Fn(&Position) -> f32 + use<'_, 'a> {
        let (table, seats, mut strengths) = (Table::new(self, start), start.public().seats(), Odds::default());
        seats.without(seat).iter().for_each(|rival| strengths[rival] = self.weigh(&table, rival));
        move |position| match winner(position) {
            Some(winner) => f32::from(winner == seat),
            None => {
                let strength = |anyone| if anyone == seat { self.strength(position, seat) } else { strengths[anyone] };
                softmax(seats, |anyone| strength(anyone) * self.sharpness)[seat] * DOUBT
            }
        }
    }

    /// Returns `seat`'s strength in `position`.
    /// It is cheaper than [`Self::odds`] and blind to the harm done to rivals, so only good for ranking like moves.
    pub fn strength(&self, position: &Position, seat: Seat) -> f32 {
        if winner(position) == Some(seat) {
            return f32::MAX;
        }
        self.weigh(&Table::new(self, position), seat)
    }

    /// Lists the features of each seat in turn.
    pub fn features(&self, position: &Position) -> Vec<Box<[f32]>> {
        let table = Table::new(self, position);
        position.public().seats().iter().map(|seat| table.features(seat)[..].into()).collect()
    }

    /// Returns how many seats it has judged.
    pub fn work(&self) -> u32 {
        self.work.get()
    }

    fn weigh(&self, table: &Table, seat: Seat) -> f32 {
        self.work.set(self.work.get().saturating_add(1));
        let features = table.features(seat);
        let strength = match &mut *self.verdicts[seat].borrow_mut() {
            Some((known, strength)) if known.bytes() == features.bytes() => *strength,
            verdict => verdict.insert((features, self.net.strength(&features))).1,
        };
        let strength = strength + features.for_gifts;
        let taste = self.taste.as_ref().filter(|(taste, _)| taste.seat == seat);
        taste.map_or(strength, |(taste, so_far)| strength + taste.bias(&self.atlas, table.position) - so_far)
    }
}

pub(crate) fn softmax(seats: SeatSet, mut strength: impl FnMut(Seat) -> f32) -> Odds {
    let mut odds = Odds::default();
    seats.iter().for_each(|seat| odds[seat] = strength(seat));
    let greatest = seats.iter().map(|seat| odds[seat]).fold(f32::MIN, f32::max);
    seats.iter().for_each(|seat| odds[seat] = (odds[seat] - greatest).exp());
    let sum: f32 = seats.iter().map(|seat| odds[seat]).sum();
    BySeat::from_fn(|seat| odds[seat] / sum)
}

/// Returns `seat`'s score. Point cards count whether or not the rules want them shown first.
fn points(position: &Position, seat: Seat) -> u8 {
    position.public().score(seat).total() + position.hand(seat).devcards.held()[DevCard::VictoryPoint]
}

/// Returns who has won, or has only to claim it.
pub(crate) fn winner(position: &Position) -> Option<Seat> {
    let Public { flow, options, .. } = position.public();
    let won = flow.phase == Phase::Ended || flow.phase.is_turn() && points(position, flow.active) >= options.target;
    won.then_some(flow.active)
}
