//! The answers to each task of a game with knights. One list serves both to judge and to offer them.

use super::View;
use crate::{EdgeSet, Illegal, KnightsMove, Prompt, Task, Track};

impl View<'_> {
    /// Goes through this seat's answers to `task`, but for declining it.
    pub(crate) fn find_task_answers(&self, task: Task, found: &mut dyn FnMut(KnightsMove)) {
        use KnightsMove::*;
        let Self { board, public, seat, hand } = *self;
        let (knights, own) = (&public.knights, &public.knights.players[seat]);
        match task {
            Task::ResolveTotal | Task::Draw(_) | Task::Steal(_) => {}
            Task::ChooseDeck => {
                Track::ALL.into_iter().filter(|&track| knights.deck_size(track) > 0).map(ChooseDeck).for_each(found);
            }
            Task::LoseCity => public.free_cities(seat).iter().map(LoseCity).for_each(found),
            Task::DiscardProgress => hand.progress.kinds().map(DiscardProgress).for_each(found),
            Task::TakeRelief => public.bank.kinds().map(|(resource, _)| TakeRelief(resource)).for_each(found),
            Task::PlaceMetropolis(_) => public.free_cities(seat).iter().map(PlaceMetropolis).for_each(found),
            Task::Retreat => {
                let corners = knights.displaced.map(|knight| public.knight_destinations(board, seat, knight.corner));
                corners.unwrap_or_default().iter().map(Retreat).for_each(found);
            }
            Task::Train => public.promotable_knights(seat).iter().map(Promote).for_each(found),
            Task::SwapCommodity => {
                hand.cards.commodities().goods().map(|(good, _)| GiveCards(good.into())).for_each(found);
            }
            Task::FirstPick(_) => hand.shown_cards.pairs().map(TakeCards).for_each(found),
            Task::GiveUpKnight => own.knights().iter().map(|knight| GiveUpKnight(knight.corner)).for_each(found),
            Task::PlaceTurncoat { rank, .. } => {
                for rank in (1..=rank).rev().filter(|&rank| own.in_stock(rank) > 0) {
                    public.recruit_sites(seat).iter().for_each(|corner| found(PlaceTurncoat { corner, rank }));
                }
            }
            Task::Rebuild { ship } => self.rebuild_sites(ship).iter().map(Rebuild).for_each(found),
            Task::Inform(_) => hand.shown_progress.kinds().map(TakeProgress).for_each(found),
            Task::PayTribute => hand.cards.pairs().map(GiveCards).for_each(found),
        }
    }

    /// Says whether this seat has an answer to `task` other than to decline it.
    pub(crate) fn can_answer(&self, task: Task) -> bool {
        let mut any = false;
        self.find_task_answers(task, &mut |_| any = true);
        any
    }

    /// Lists the answers to the task that this seat is asked, if it is asked one.
    #[inline(never)]
    pub(super) fn find_asked_answers(&self, found: &mut dyn FnMut(KnightsMove)) {
        let Some(Prompt::Task(task)) = self.prompt() else { return };
        self.find_task_answers(task, found);
        if task.is_optional() {
            found(KnightsMove::Decline);
        }
    }

    pub(super) fn check_answer(&self, task: Task, made: KnightsMove) -> Result<(), Illegal> {
        let (mut is_listed, mut is_like_one) = (false, false);
        self.find_asked_answers(&mut |answer| {
            is_listed |= answer == made;
            is_like_one |= std::mem::discriminant(&answer) == std::mem::discriminant(&made);
        });
        match (is_listed, is_like_one) {
            (true, _) => Ok(()),
            (false, true) => Err(Illegal::NotAChoice),
            (false, false) => Err(Illegal::Owed(Prompt::Task(task))),
        }
    }

    fn rebuild_sites(&self, ship: bool) -> EdgeSet {
        let Self { board, public, seat, .. } = *self;
        let stock = public.players[seat].stock;
        let sites = match ship {
            true if stock.ships > 0 => public.ship_sites(board, seat),
            false if stock.roads > 0 => public.road_sites(board, seat),
            _ => EdgeSet::EMPTY,
        };
        sites - public.knights.closed_edge.into_iter().collect()
    }
}
