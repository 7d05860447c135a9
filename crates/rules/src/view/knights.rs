//! Judging and listing the commands of a game with knights.

use super::timing::Kind;
use super::{View, require};
use crate::{
    GameAction, Illegal, IntersectionId, IntersectionSet, Item, Knight, KnightsMove, KnightsPlayer, Progress,
    ProgressPlay, Prompt, Resource, Seat, Track,
};

impl View<'_> {
    /// Checks whether this seat could buy the next level of `track` now.
    pub fn check_improvement(&self, track: Track) -> Result<(), Illegal> {
        self.may_with_knights(Kind::Build)?;
        self.check_holds(self.public.improvement_price(self.seat, track)?)
    }

    /// Checks whether this seat's knight on `corner` may take an action now, if it has one to take.
    pub fn check_knight_ready(&self, corner: IntersectionId) -> Result<(), Illegal> {
        self.may_with_knights(Kind::Move)?;
        let knight = self.own_knight(corner)?;
        require(knight.is_active(), Illegal::KnightInactive)?;
        require(knight.is_ready(), Illegal::JustActivated)
    }

    /// Checks whether this seat could play `card` now, with some choice.
    pub fn check_progress(&self, card: Progress) -> Result<(), Illegal> {
        self.check_progress_timing(card)?;
        card.for_each_play(*self, &mut |_| {})
    }

    /// Lists the ways in which this seat could play `card` now.
    pub fn progress_plays(&self, card: Progress) -> Vec<ProgressPlay> {
        let mut plays = Vec::new();
        _ = self.check_progress_timing(card).and_then(|()| card.for_each_play(*self, &mut |play| plays.push(play)));
        plays
    }

    pub(super) fn check_knights_move(&self, made: KnightsMove) -> Result<(), Illegal> {
        use KnightsMove::*;
        let (board, public, seat) = (self.board, self.public, self.seat);
        require(public.has_knights(), Illegal::NoKnights)?;
        if let Some(Prompt::Task(task)) = self.prompt() {
            return self.check_answer(task, made);
        }
        match made {
            TradeCommodity { give, take } => {
                self.check_bank_trade(give, take)?;
                require(GameAction::bank_trade(give, take) == made.into(), Illegal::NoCommodity)
            }
            BuildWall(corner) => {
                self.check_purchase(Item::Wall)?;
                require(public.wall_sites(seat).contains(corner), Illegal::NotAWallSite)
            }
            Improve(track) => self.check_improvement(track),
            Recruit(corner) => {
                self.check_purchase(Item::Knight)?;
                self.check_empty(corner)?;
                require(public.chart.ashore.contains(corner), Illegal::NotLand)?;
                require(public.recruit_sites(seat).contains(corner), Illegal::NotConnected)
            }
            Activate(corner) => {
                self.may(Kind::Build)?;
                require(!self.own_knight(corner)?.is_active(), Illegal::AlreadyActive)?;
                self.check_holds(Item::Activation.cost())
            }
            Promote(corner) => {
                self.may(Kind::Build)?;
                public.check_promotion(seat, self.own_knight(corner)?)?;
                self.check_holds(Item::Promotion.cost())
            }
            MoveKnight { from, to } => {
                self.check_knight_ready(from)?;
                self.check_empty(to)?;
                require(public.knight_destinations(board, seat, from).contains(to), Illegal::NoPath)
            }
            Displace { from, to } => {
                self.check_knight_ready(from)?;
                let rank = self.own_knight(from)?.rank;
                require(public.rival_knights(seat, |knight| knight.rank < rank).contains(to), Illegal::NotWeaker)?;
                require(public.displaceable(board, seat, from).contains(to), Illegal::NoPath)
            }
            Chase { knight, to } => {
                self.check_knight_ready(knight)?;
                let sites = public.chase_sites(board, seat, knight);
                require(!sites.is_empty(), Illegal::NothingToChase)?;
                require(sites.contains(to), Illegal::NotAChoice)
            }
            PlayProgress(play) => {
                self.check_progress_timing(play.card())?;
                let mut is_listed = false;
                play.card().for_each_play(*self, &mut |listed| is_listed |= listed == play)?;
                require(is_listed, Illegal::NotAChoice)
            }
            DiscardProgress(card) => {
                self.check_progress_discard()?;
                require(self.hand.progress.count(card) > 0, Illegal::CardNotHeld)
            }
            ForceSwap { partner, give } => self.check_forced_swap(partner, give),
            ChooseDeck(_)
            | LoseCity(_)
            | TakeRelief(_)
            | PlaceMetropolis(_)
            | Retreat(_)
            | GiveCards(_)
            | TakeCards(_)
            | GiveUpKnight(_)
            | PlaceTurncoat { .. }
            | Rebuild(_)
            | TakeProgress(_)
            | Decline => Err(self.unasked()),
        }
    }

    /// Lists what the expansion lets a seat do that is free to act, but for trades with the bank.
    #[inline(never)]
    pub(super) fn find_knights_moves(&self, found: &mut dyn FnMut(KnightsMove)) {
        if self.allows(Kind::Build) {
            self.find_knights_purchases(found);
        }
        if self.allows(Kind::Move) {
            let ready = self.own().knights().iter().filter(|knight| knight.is_ready());
            ready.for_each(|knight| self.find_knight_actions(knight.corner, found));
        }
        for card in self.hand.progress.kinds() {
            if self.check_progress_timing(card).is_ok() {
                _ = card.for_each_play(*self, &mut |play| found(KnightsMove::PlayProgress(play)));
            }
            if self.check_progress_discard().is_ok() {
                found(KnightsMove::DiscardProgress(card));
            }
        }
        for partner in self.public.seats().iter().filter(|&rival| self.public.knights.players[rival].swaps_due > 0) {
            let gives = Resource::ALL.into_iter().filter(|&give| self.check_forced_swap(partner, give).is_ok());
            gives.for_each(|give| found(KnightsMove::ForceSwap { partner, give }));
        }
    }

    /// Returns where one of the expansion's items could go, cost and stock aside.
    pub(super) fn knights_sites(&self, item: Item) -> IntersectionSet {
        match item {
            Item::Wall => self.public.wall_sites(self.seat),
            Item::Knight => self.public.recruit_sites(self.seat),
            Item::Activation => self.public.inactive_knights(self.seat),
            Item::Promotion => self.public.promotable_knights(self.seat),
            Item::Road | Item::Ship | Item::Town | Item::City | Item::Devcard => IntersectionSet::EMPTY,
        }
    }

    fn find_knights_purchases(&self, found: &mut dyn FnMut(KnightsMove)) {
        let mut find = |item, buy: fn(IntersectionId) -> KnightsMove| {
            if self.can_buy(item) {
                self.knights_sites(item).iter().map(buy).for_each(&mut *found);
            }
        };
        find(Item::Wall, KnightsMove::BuildWall);
        find(Item::Knight, KnightsMove::Recruit);
        find(Item::Activation, KnightsMove::Activate);
        find(Item::Promotion, KnightsMove::Promote);
        let tracks = Track::ALL.into_iter().filter(|&track| self.check_improvement(track).is_ok());
        tracks.map(KnightsMove::Improve).for_each(found);
    }

    fn find_knight_actions(&self, from: IntersectionId, found: &mut dyn FnMut(KnightsMove)) {
        let (board, public, seat) = (self.board, self.public, self.seat);
        public.knight_destinations(board, seat, from).iter().for_each(|to| found(KnightsMove::MoveKnight { from, to }));
        public.displaceable(board, seat, from).iter().for_each(|to| found(KnightsMove::Displace { from, to }));
        public.chase_sites(board, seat, from).iter().for_each(|to| found(KnightsMove::Chase { knight: from, to }));
    }

    fn own(&self) -> &KnightsPlayer {
        &self.public.knights.players[self.seat]
    }

    fn own_knight(&self, corner: IntersectionId) -> Result<Knight, Illegal> {
        self.own().knight_at(corner).ok_or(Illegal::NotYourKnight)
    }

    fn may_with_knights(&self, kind: Kind) -> Result<(), Illegal> {
        require(self.public.has_knights(), Illegal::NoKnights)?;
        self.may(kind)
    }

    pub(super) fn check_empty(&self, corner: IntersectionId) -> Result<(), Illegal> {
        let is_taken = self.public.built.contains(corner) || self.public.knights.knight_at(corner).is_some();
        require(!is_taken, Illegal::Occupied)
    }

    fn check_progress_timing(&self, card: Progress) -> Result<(), Illegal> {
        self.may_with_knights(if card == Progress::Foresight { Kind::Roll } else { Kind::Progress })?;
        require(self.hand.progress.count(card) > 0, Illegal::CardNotHeld)
    }

    fn check_progress_discard(&self) -> Result<(), Illegal> {
        self.may(Kind::Progress)?;
        require(self.own().over_progress_limit(), Illegal::WithinProgressLimit)
    }

    fn check_forced_swap(&self, partner: Seat, give: Resource) -> Result<(), Illegal> {
        self.may(Kind::Progress)?;
        require(self.public.knights.players[partner].swaps_due > 0, Illegal::NoSwapDue)?;
        self.check_holds(give.good().into())
    }

    /// Says whether the limit on progress cards keeps this seat from ending its turn.
    #[inline(always)]
    pub(super) fn must_shed_progress(&self) -> bool {
        self.public.has_knights() && self.own().over_progress_limit()
    }
}
