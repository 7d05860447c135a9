//! Whether the parts of a position that came from outside agree well enough for play to go on.

use super::{BadSnapshot, require};
use crate::play::ARMY_SIZE;
use crate::{Answer, Board, BySeat, Chance, MAX_SEATS, Phase, Position, Public, Seat, SeatSet, Step, Task};

/// The limit on a position's counts of turns, commands and offers.
/// It is far beyond any game, and far enough from overflow that none can be played up to it.
const MAX_COUNT: u32 = 1 << 30;

pub(super) fn check(position: &Position, board: &Board) -> Result<(), BadSnapshot> {
    let public = &position.public;
    let flow = &public.flow;
    let mut named = [flow.active, flow.first].into_iter().chain(flow.contenders.iter()).chain(flow.special_build_after);
    require(named.all(|seat| public.seats().contains(seat)), "it names a seat that nobody sits in")?;
    require(flow.turn.max(flow.actions).max(flow.offers) < MAX_COUNT, "it counts more moves than any game has")?;
    require(matches!(flow.dice, None | Some([1..=6, 1..=6])), "a die shows no face from 1 to 6")?;
    require(public.dice_deck_is_sound(), "the deck of rolls has lost cards that it never had")?;
    require(step_fits_phase(public), "the step that is owed does not belong to the phase")?;
    super::tasks::check(public, board)?;
    require(waiting_things_fit_step(public), "something waits that the step owed does not lead to")?;
    require(setup_is_in_step(public), "the pieces do not match how far the setup has come")?;
    require(discards_can_be_made(public), "the discards that are owed do not match the hands")?;
    require(step_can_be_taken(position, board), "the step that is owed cannot be taken")?;
    require(gifts_are_taken(public, board), "a ship lies on a gift that nobody has taken")?;
    require(offer_stands(position), "the open offer or an answer to it could not have been made")?;
    require(route_is_earned(public), "the longest route is with the wrong player")?;
    require(army_is_earned(public), "the largest army is with the wrong player")
}

fn every_seat() -> SeatSet {
    SeatSet::table(MAX_SEATS as u8)
}

fn step_fits_phase(public: &Public) -> bool {
    let (phase, step) = (public.flow.phase, public.flow.step);
    let links_are_laid =
        matches!(phase, Phase::BeforeRollDice | Phase::Trading | Phase::Building | Phase::SpecialBuild);
    let fits = match step {
        Step::Free => !matches!(phase, Phase::PlacePorts | Phase::InitialPlacement | Phase::RollDice),
        Step::Chance(Chance::Dice) => matches!(phase, Phase::DetermineFirstPlayer | Phase::RollDice),
        Step::Chance(Chance::Draw) => matches!(phase, Phase::Building | Phase::SpecialBuild),
        Step::SetupBuilding | Step::SetupLink => phase == Phase::InitialPlacement,
        Step::PlacePort => phase == Phase::PlacePorts,
        Step::Task | Step::Chance(Chance::EventDie | Chance::Progress(..)) => public.has_knights(),
        Step::Discards if public.has_knights() => matches!(phase, Phase::RollDice | Phase::Trading | Phase::Building),
        Step::Discards | Step::RollVolcano | Step::Chance(Chance::Volcano) => phase == Phase::RollDice,
        Step::MoveRobber | Step::Rob | Step::Chance(Chance::Steal(_)) => phase.is_turn(),
        Step::FreeLink => phase.is_turn() && phase != Phase::RollDice,
        Step::SwapChit | Step::Chance(Chance::Chit) => links_are_laid,
        Step::Chance(Chance::Fog | Chance::Gift) => links_are_laid || phase == Phase::InitialPlacement,
        Step::PickGold => links_are_laid || matches!(phase, Phase::InitialPlacement | Phase::RollDice),
    };
    let free_links = match step {
        Step::FreeLink => 1..=2,
        Step::SwapChit | Step::PickGold | Step::Chance(Chance::Fog | Chance::Chit | Chance::Gift) if links_are_laid => {
            0..=1
        }
        _ => 0..=0,
    };
    let slot_is_due = match public.flow.special_build_after {
        Some(last_turn) => match public.paired_with(last_turn) {
            Some(partner) => matches!(phase, Phase::Building | Phase::Ended) && partner == public.flow.active,
            None => phase == Phase::SpecialBuild && last_turn != public.flow.active,
        },
        None => phase != Phase::SpecialBuild,
    };
    fits && free_links.contains(&public.flow.free_links) && slot_is_due
}

fn waiting_things_fit_step(public: &Public) -> bool {
    let (flow, step) = (&public.flow, public.flow.step);
    let numbering = matches!(step, Step::SwapChit | Step::Chance(Chance::Chit));
    let erupting = matches!(step, Step::RollVolcano | Step::Chance(Chance::Volcano));
    let is_exploring =
        matches!(step, Step::Chance(Chance::Fog | Chance::Gift)) && flow.phase != Phase::InitialPlacement;
    let relieving = step == Step::Task && public.knights.duty().is_some_and(|duty| duty.task == Task::TakeRelief);
    let picking_in = |phase| step == Step::PickGold && flow.phase == phase;
    public.unveiling.is_some() == (step == Step::Chance(Chance::Fog))
        && (public.unnumbered.is_empty() != numbering || is_exploring)
        && (public.eruptions.is_empty() != erupting || picking_in(Phase::RollDice) || relieving)
        && (!flow.setup_link_waits || picking_in(Phase::InitialPlacement))
        && (!flow.pirate_robs || matches!(step, Step::Rob | Step::Chance(Chance::Steal(_))))
        && every_seat().iter().all(|seat| flow.gold[seat] == 0 || public.seats().contains(seat))
}

fn setup_is_in_step(public: &Public) -> bool {
    let flow = &public.flow;
    let round = public.setup_round();
    let untouched = public.built.is_empty() && public.linked.is_empty() && flow.setup_goes == 0;
    let has_begun = public.knights.players != BySeat::default() || !public.knights.market_day.is_empty();
    match flow.phase {
        phase if phase.is_opening() && has_begun => false,
        Phase::DetermineFirstPlayer => untouched && flow.contenders.contains(flow.active),
        Phase::PlacePorts => untouched,
        Phase::InitialPlacement => {
            let placed = usize::from(flow.setup_goes) + usize::from(flow.step != Step::SetupBuilding);
            let modest = |seat: Seat| {
                let player = &public.players[seat];
                player.buildings().len() <= 2 && player.links().len() <= 3
            };
            round < public.setup_rounds()
                && (round < 2 || flow.step != Step::SetupBuilding)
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
        Step::Free | Step::Discards | Step::Task => true,
        Step::Chance(Chance::Steal(victim)) => view.victims().contains(victim),
        Step::Chance(_) => position.outcome(0).is_some(),
        Step::PickGold => position.public.gold_is_due() && !position.public.bank.resources().is_empty(),
        _ => !view.legal_actions().is_empty(),
    }
}

/// A gift is taken once chance has dealt with all else that its ship found.
fn gifts_are_taken(public: &Public, board: &Board) -> bool {
    matches!(public.flow.step, Step::Chance(Chance::Fog | Chance::Chit))
        || public.gifts(board).all(|(edge, _)| public.ship_owner(edge).is_none())
}

fn offer_stands(position: &Position) -> bool {
    let (public, flow) = (&position.public, &position.public.flow);
    let Some(offer) = &flow.offer else { return true };
    let could_make = |seat: Seat, terms: crate::Terms| {
        public.check_terms(terms).is_ok() && position.hands[seat].cards.contains(terms.give)
    };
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

/// Says whether the award for the longest route is in the right hands.
/// The award is not judged until chance has dealt with what the newest link found, or while a piece that has left
/// the board may come back.
fn route_is_earned(public: &Public) -> bool {
    let task = public.knights.duty().map(|duty| duty.task);
    let piece_waits = matches!(task, Some(Task::Retreat | Task::PlaceTurncoat { .. } | Task::Rebuild { .. }));
    if piece_waits || matches!(public.flow.step, Step::Chance(Chance::Fog | Chance::Chit | Chance::Gift)) {
        public.longest_route.is_none_or(|seat| public.seats().contains(seat))
    } else {
        public.route_leader().0 == public.longest_route
    }
}

fn army_is_earned(public: &Public) -> bool {
    let most = public.seats().iter().map(|seat| public.players[seat].soldiers()).fold(0, u8::max);
    match public.largest_army {
        None => most < ARMY_SIZE,
        Some(holder) => most >= ARMY_SIZE && public.players[holder].soldiers() == most,
    }
}
