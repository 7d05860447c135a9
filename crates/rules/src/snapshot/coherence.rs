//! Whether the parts of a position that came from outside agree well enough for play to go on.

use super::{BadSnapshot, require};
use crate::play::ARMY_SIZE;
use crate::{Answer, Board, BySeat, Chance, MAX_SEATS, Phase, Position, Public, Seat, SeatSet, Step, Stock};

/// Far beyond any game, and far enough from overflow that none can be played up to it.
const MAX_COUNT: u32 = 1 << 30;

pub(super) fn check(position: &Position, board: &Board) -> Result<(), BadSnapshot> {
    let public = &position.public;
    let flow = &public.flow;
    let mut named = [flow.active, flow.first].into_iter().chain(flow.contenders.iter());
    require(named.all(|seat| public.seats().contains(seat)), "it names a seat that nobody sits in")?;
    require(flow.turn.max(flow.actions).max(flow.offers) < MAX_COUNT, "it counts more moves than any game has")?;
    require(matches!(flow.dice, None | Some([1..=6, 1..=6])), "a die shows no face from 1 to 6")?;
    require(step_fits_phase(public), "the step that is owed does not belong to the phase")?;
    require(setup_is_in_step(public), "the pieces do not match how far the setup has come")?;
    require(discards_can_be_made(public), "the discards that are owed do not match the hands")?;
    require(step_can_be_taken(position, board), "the step that is owed cannot be taken")?;
    require(offer_stands(position), "the open offer or an answer to it could not have been made")?;
    require(public.route_leader().0 == public.longest_route, "the longest route is with the wrong player")?;
    require(army_is_earned(public), "the largest army is with the wrong player")
}

fn every_seat() -> SeatSet {
    SeatSet::table(MAX_SEATS as u8)
}

fn step_fits_phase(public: &Public) -> bool {
    let (phase, step) = (public.flow.phase, public.flow.step);
    let fits = match step {
        Step::Free => !matches!(phase, Phase::InitialPlacement | Phase::RollDice),
        Step::Chance(Chance::Dice) => matches!(phase, Phase::DetermineFirstPlayer | Phase::RollDice),
        Step::Chance(Chance::Draw) => phase == Phase::Building,
        Step::SetupBuilding | Step::SetupLink => phase == Phase::InitialPlacement,
        Step::Discards => phase == Phase::RollDice,
        Step::MoveRobber | Step::Rob | Step::Chance(Chance::Steal(_)) => phase.is_turn(),
        Step::FreeLink => phase.is_turn() && phase != Phase::RollDice,
    };
    fits && if step == Step::FreeLink { matches!(public.flow.free_links, 1 | 2) } else { public.flow.free_links == 0 }
}

fn setup_is_in_step(public: &Public) -> bool {
    let flow = &public.flow;
    let round = public.setup_round();
    match flow.phase {
        Phase::DetermineFirstPlayer => {
            let untouched = public.built.is_empty() && public.linked.is_empty() && flow.setup_goes == 0;
            untouched && flow.contenders.contains(flow.active)
        }
        Phase::InitialPlacement => {
            let placed = usize::from(flow.setup_goes) + usize::from(flow.step == Step::SetupLink);
            let modest = |seat: Seat| {
                let player = &public.players[seat];
                (player.towns | player.cities).len() <= 2 && Stock::FULL.roads - player.stock.roads <= 3
            };
            round < public.setup_rounds()
                && (round < 2 || flow.step == Step::SetupLink)
                && flow.active == public.setup_seat()
                && public.built.len() == placed.min(2 * public.seats().len())
                && public.seats().iter().all(modest)
        }
        _ => true,
    }
}

fn discards_can_be_made(public: &Public) -> bool {
    let owed = public.flow.discards;
    (public.flow.step == Step::Discards) == (owed != BySeat::default())
        && every_seat().iter().all(|seat| owed[seat] <= public.players[seat].hand_size)
}

fn step_can_be_taken(position: &Position, board: &Board) -> bool {
    let flow = &position.public.flow;
    let view = position.view(board, flow.active);
    match flow.step {
        Step::Free | Step::Discards => true,
        Step::Chance(Chance::Steal(victim)) => view.victims().contains(victim),
        Step::Chance(_) => position.outcome(0).is_some(),
        Step::FreeLink if view.public.players[flow.active].stock.roads == 0 => false,
        _ => !view.legal_actions().is_empty(),
    }
}

fn offer_stands(position: &Position) -> bool {
    let (public, flow) = (&position.public, &position.public.flow);
    let Some(offer) = &flow.offer else { return true };
    let could_make =
        |seat: Seat, terms: crate::Terms| terms.check().is_ok() && position.hands[seat].cards.contains(terms.give);
    let answer_stands = |seat: Seat| match offer.answers[seat] {
        None => true,
        Some(_) if !public.seats().without(flow.active).contains(seat) => false,
        Some(Answer::Reject) => true,
        Some(Answer::Accept) => could_make(seat, offer.terms.flipped()),
        Some(Answer::Counter(terms)) => could_make(seat, terms),
    };
    (flow.phase, flow.step, offer.id) == (Phase::Trading, Step::Free, flow.offers)
        && public.options.player_trades
        && could_make(flow.active, offer.terms)
        && every_seat().iter().all(answer_stands)
}

fn army_is_earned(public: &Public) -> bool {
    let most = public.seats().iter().map(|seat| public.players[seat].soldiers()).fold(0, u8::max);
    match public.largest_army {
        None => most < ARMY_SIZE,
        Some(holder) => most >= ARMY_SIZE && public.players[holder].soldiers() == most,
    }
}
