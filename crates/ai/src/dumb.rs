//! The dumb bot: each turn it draws one plan, and follows it if it can.

use quayholm_rules::{GameAction, Item, Prompt};
use rand::seq::SliceRandom;

use crate::habits::{self, wanted};
use crate::situation::{Situation, pick};
use crate::{Intent, Proposal};

/// The plans that it draws from: a piece to build, or nothing. The plan for a road is as well met by a ship.
const PLANS: [Option<Item>; 4] = [Some(Item::Road), Some(Item::Town), Some(Item::City), None];
const PLAN_UTILITY: f32 = 0.5;

pub(crate) fn rate(intent: Intent, situation: &Situation) -> Option<Proposal> {
    let rng = &mut situation.rng();
    let town_sites = || situation.public.town_sites(situation.board, situation.seat).iter();
    let owed = match (intent, situation.prompt) {
        (Intent::Settle, Prompt::PlaceTown | Prompt::PlaceCity) => {
            pick(town_sites(), rng).map(|corner| habits::found(situation, corner))
        }
        (Intent::Discard, Prompt::Discard { count }) => {
            habits::any_kinds(situation.hand.cards, count, rng).map(GameAction::LooseCards)
        }
        (Intent::PickGold, Prompt::PickGold { count }) => {
            habits::any_kinds(situation.public.bank.resources(), count, rng).map(GameAction::PickGold)
        }
        (Intent::Rob, Prompt::MoveRobber) => {
            habits::send_robber(situation, pick(habits::good_robber_hexes(situation), rng))
        }
        (Intent::Rob, Prompt::Rob) => pick(situation.victims().iter(), rng).map(GameAction::RobPlayer),
        (Intent::Expand | Intent::Settle | Intent::Upgrade, Prompt::Play | Prompt::SpecialBuild) => {
            // Once it has built, its one draw for the turn is spent.
            let plan = PLANS.choose(rng)?.filter(|_| !situation.public.flow.built)?;
            let action = match (intent, plan) {
                (Intent::Expand, Item::Road) => habits::any_link(situation, rng),
                (Intent::Settle, Item::Town) if situation.can_build(plan) => {
                    situation.towards(GameAction::BuildTown(pick(town_sites(), rng)?))
                }
                (Intent::Upgrade, Item::City) if situation.can_build(plan) => {
                    let towns = situation.public.city_sites(situation.seat);
                    situation.towards(GameAction::BuildCity(pick(towns.iter(), rng)?))
                }
                _ => None,
            };
            return wanted(action, PLAN_UTILITY);
        }
        _ => return habits::rate(intent, situation),
    };
    wanted(owed, Proposal::CERTAIN)
}
