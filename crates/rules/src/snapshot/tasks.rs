//! Whether the tasks of a game with knights that came from outside could be owed, and can be done.

use super::{BadSnapshot, require};
use crate::knights::Duty;
use crate::{Board, Chance, Knight, Phase, Position, Prompt, Public, Seat, Step, Task};

/// Checks all that the table shows of the tasks.
pub(super) fn check(public: &Public, board: &Board) -> Result<(), BadSnapshot> {
    let (flow, knights) = (&public.flow, &public.knights);
    require(queue_fits_step(public), "the tasks that are owed do not fit the step")?;
    require(knights.duties.iter().all(|&duty| could_be_owed(public, board, duty)), "a task could not be owed")?;
    let task = knights.duty().map(|duty| duty.task);
    let waiting = (knights.displaced.is_some(), knights.closed_edge.is_some());
    let awaited = (task == Some(Task::Retreat), matches!(task, Some(Task::Rebuild { .. })));
    require(waiting == awaited, "a knight or a link waits for a task that is not owed")?;
    let will_discard = knights.duties.iter().any(|duty| duty.task == Task::DiscardProgress);
    let may_exceed = |seat| will_discard || seat == flow.active && flow.phase != Phase::SpecialBuild;
    let within_limit = |seat| may_exceed(seat) || !knights.players[seat].over_progress_limit();
    require(
        flow.phase == Phase::Ended || public.seats().iter().all(within_limit),
        "a player holds too many progress cards",
    )?;
    require(knights.players[flow.active].swaps_due == 0, "a player cannot force a swap on themselves")?;
    let is_asleep = public.robber.is_none() && public.pirate.is_none() && flow.step != Step::MoveRobber;
    require(is_asleep || !knights.robber_sleeps, "robber and pirate are off the board while they sleep")
}

/// Checks what only the hands can tell.
pub(super) fn check_hands(position: &Position, board: &Board) -> Result<(), BadSnapshot> {
    let public = &position.public;
    let is_swapping = public.knights.duty().is_some_and(|duty| duty.task == Task::SwapCommodity);
    let passed_fits = |seat: Seat| match position.hands[seat].face_down {
        Some(resource) => is_swapping && seat == public.flow.active && position.hands[seat].cards.count(resource) > 0,
        None => !is_swapping || seat != public.flow.active,
    };
    require(public.seats().iter().all(passed_fits), "the card that is face down does not fit a swap")?;
    let can_answer = |seat| match public.prompt(seat) {
        Some(Prompt::Task(task)) => position.view(board, seat).can_answer(task),
        _ => true,
    };
    require(public.seats().iter().all(can_answer), "the task that is owed cannot be done")
}

fn queue_fits_step(public: &Public) -> bool {
    let (flow, duties) = (&public.flow, &public.knights.duties);
    let all = |test: fn(Task) -> bool| duties.iter().all(|duty| test(duty.task));
    let awaits_total = duties.split_last_chunk().is_some_and(|(before, last)| {
        let precedes = |duty: &Duty| matches!(duty.task, Task::Draw(_) | Task::ChooseDeck | Task::LoseCity);
        last.map(|duty| duty.task) == [Task::DiscardProgress, Task::ResolveTotal] && before.iter().all(precedes)
    });
    let is_rolled = flow.phase == Phase::RollDice && flow.dice.is_some() && public.has_knights();
    let is_playing = matches!(flow.phase, Phase::Trading | Phase::Building);
    let is_asking = !public.waiting_on().is_empty();
    match (flow.step, &duties[..]) {
        (Step::Chance(Chance::EventDie), []) => is_rolled,
        (Step::Chance(Chance::Progress(seat, _)), _) => is_rolled && awaits_total && public.seats().contains(seat),
        (Step::Task, []) => false,
        (Step::Task, [Duty { task: Task::PlaceMetropolis(_), .. }]) => is_playing || flow.phase == Phase::SpecialBuild,
        (Step::Task, _) if is_rolled => is_asking && (awaits_total || all(|task| task == Task::TakeRelief)),
        (Step::Task, [Duty { task, .. }]) => is_playing && is_from_a_move(*task),
        (Step::Task, _) => is_playing && all(|task| task == Task::PayTribute),
        (_, []) => true,
        (Step::PickGold, _) => is_rolled && all(|task| task == Task::TakeRelief),
        (Step::Chance(Chance::Steal(_)), _) => is_playing && all(|task| matches!(task, Task::Steal(_))),
        _ => false,
    }
}

/// Says whether it is asked after a knight's action or a progress card.
fn is_from_a_move(task: Task) -> bool {
    use Task::*;
    !matches!(task, ResolveTotal | Draw(_) | Steal(_) | ChooseDeck | LoseCity | DiscardProgress | TakeRelief)
}

fn could_be_owed(public: &Public, board: &Board, duty @ Duty { seat, task }: Duty) -> bool {
    let (active, knights) = (public.flow.active, &public.knights);
    let is_rival = |rival| public.seats().without(active).contains(rival);
    let fits = match task {
        Task::Draw(_) | Task::ChooseDeck | Task::LoseCity | Task::TakeRelief => public.seats().contains(seat),
        Task::Retreat => {
            is_rival(seat) && knights.displaced.is_some_and(|knight| knights.players[seat].in_stock(knight.rank) > 0)
        }
        Task::SwapCommodity | Task::GiveUpKnight | Task::PayTribute => is_rival(seat),
        Task::FirstPick(owner) | Task::Inform(owner) => seat == active && is_rival(owner),
        Task::Steal(victim) => {
            let victims = public.robber.map(|tile| public.victims(board, tile, active)).unwrap_or_default();
            seat == active && victims.contains(victim) && public.flow.step != Step::Chance(Chance::Steal(victim))
        }
        Task::PlaceMetropolis(track) => {
            seat == active && public.wins_metropolis(seat, track, knights.players[seat].level(track))
        }
        Task::PlaceTurncoat { rank, .. } => seat == active && rank <= Knight::MAX_RANK,
        Task::ResolveTotal | Task::DiscardProgress | Task::Train | Task::Rebuild { .. } => seat == active,
    };
    fits && knights.duties.iter().filter(|&&other| other == duty).count() == 1
}
