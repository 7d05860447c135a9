//! Taking moves back, branching, and the seal through both.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::SplitMix64;

use crate::stage::*;

pub fn begin(map: &str, seed: u64) -> Record {
    let map = Map::named(map).unwrap();
    let game = Game::deal(map, map.options(Preset::Standard), 4, Secret::from_seed(seed)).unwrap();
    Record::new(game, vec![Entrant::new("Somebody", None); 4], 0)
}

pub fn play_any(record: &mut Record, rng: &mut SplitMix64) -> Option<(Seat, Vec<Fact>)> {
    let (seat, mut facts) = (record.game().public().waiting_on().first()?, Vec::new());
    let view = record.game().view(seat);
    let action = match view.prompt()? {
        Prompt::Discard { count } => {
            GameAction::LooseCards(view.hand.cards.goods_singly().take(count.into()).collect())
        }
        Prompt::PickGold { count } => GameAction::PickGold(view.public.bank.singly().take(count.into()).collect()),
        _ => *view.legal_actions().choose(rng).unwrap(),
    };
    record.play(seat, action, &mut facts).unwrap();
    Some((seat, facts))
}

#[test]
fn a_move_taken_back_leaves_no_trace_and_none_that_showed_anything_can_be() {
    let (rng, mut taken_back, mut fog_lifted) = (&mut SplitMix64::seed_from_u64(1), 0, 0);
    for map in ["classic", "the-veil", "thinning-fields"] {
        let mut record = begin(map, 1);
        for _ in 0..900 {
            let before = record.clone();
            let Some((seat, facts)) = play_any(&mut record, rng) else { break };
            let shows = |fact: &Fact| {
                use Fact::*;
                matches!(
                    fact,
                    Rolled { .. }
                        | BoughtDevcard { .. }
                        | Robbed { .. }
                        | DiscoverHex { .. }
                        | DiscoverChit { .. }
                        | Traded { .. }
                        | GameEnded { .. }
                )
            };
            fog_lifted += facts.iter().filter(|fact| matches!(fact, Fact::DiscoverHex { .. })).count();
            assert!(record.game().public().seats().without(seat).iter().all(|other| !record.may_take_back(other)));
            let mut undone = record.clone();
            if let Some(forgotten) = undone.take_back(seat) {
                assert!(!facts.iter().any(shows), "{facts:?}");
                assert_eq!(forgotten, facts.len());
                assert!(undone.to_json() == before.to_json());
                taken_back += 1;
            }
        }
        assert!(matches!(record.check_dice(), DiceCheck::Verified { rolls: 100.. }));
    }
    assert!(taken_back > 100 && fog_lifted > 0, "{taken_back}, {fog_lifted}");
}

#[test]
fn a_branch_keeps_the_past_and_has_sealed_luck_of_its_own() {
    let (mut record, rng) = (begin("classic", 2), &mut SplitMix64::seed_from_u64(2));
    (0..300).for_each(|_| _ = play_any(&mut record, rng));
    let built = record.played().position(|played| matches!(played.action, GameAction::BuildTown(_))).unwrap();
    let mut branch = record.branch(built + 1, record.players().to_vec(), Secret::from_seed(3)).unwrap();
    assert!(record.history().starts_with(&branch.history()) && branch.seal() != record.seal());
    assert!(!branch.may_take_back(branch.game().public().flow.active), "the past is not its own");
    assert_eq!(branch.check_dice(), DiceCheck::Unverified);

    (0..100).for_each(|_| _ = play_any(&mut branch, rng));
    let reread = Record::read(branch.to_json().as_bytes()).unwrap();
    assert_eq!(reread.replay(&mut ()), Ok(()));
    assert!(matches!(reread.check_dice(), DiceCheck::Partial { rolls: 10.., .. }));
    assert!(record.branch(301, record.players().to_vec(), Secret::from_seed(3)).is_none());
}
