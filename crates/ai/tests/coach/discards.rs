//! The suggested discard.

use quayholm_ai::Level;
use quayholm_ai::coach::{Hint, suggest_discard};

use crate::table::*;

/// Stages a seven at which A holds `cards`, and has two settlements and no site for another.
fn seven(cards: Cards) -> Table {
    Table::stage(Level::Expert, 1, |snapshot| {
        (snapshot.flow.phase, snapshot.flow.step, snapshot.flow.active) = (Phase::RollDice, Step::Discards, B);
        (snapshot.flow.discards[A], snapshot.players[0].cards) = (cards.total() as u8 / 2, cards);
    })
}

fn suggested(cards: Cards, chosen: Cards) -> Option<Cards> {
    suggest_discard(seven(cards).game.view(A), &[], chosen)
}

#[test]
fn a_city_is_kept_though_its_stacks_are_the_tallest() {
    let spare = Cards::of(Wool, 2).and(Lumber, 1).and(Brick, 1);
    assert_eq!(suggested(Item::City.cost() + spare, Cards::NONE), Some(spare));
}

#[test]
fn most_of_a_city_is_kept_where_there_is_no_room_for_all() {
    let hand = Item::City.cost().and(Brick, 3);
    let kept = hand - suggested(hand, Cards::NONE).unwrap();
    assert!(kept.total() == 4 && Item::City.cost().contains(kept), "{kept}");
}

#[test]
fn what_was_chosen_stays_chosen_and_the_rest_is_spared_around_it() {
    let hand = Cards::of(Ore, 4).and(Grain, 2).and(Wool, 3).and(Brick, 1);
    assert_eq!(suggested(hand, Cards::one(Wool)), Some(hand - Item::City.cost()));
    let discard = suggested(hand, Cards::of(Ore, 3)).unwrap();
    assert!(discard.total() == 5 && discard.count(Ore) == 3 && (hand - discard).contains(Item::Devcard.cost()));
    assert_eq!(suggested(hand, Cards::of(Ore, 3).and(Grain, 2)), Some(Cards::of(Ore, 3).and(Grain, 2)));
}

#[test]
fn nothing_is_suggested_for_a_choice_that_cannot_be_completed_or_a_seat_that_owes_nothing() {
    let hand = Cards::of(Ore, 6).and(Grain, 2);
    assert_eq!(suggested(hand, Cards::one(Wool)), None);
    assert_eq!(suggested(hand, Cards::of(Ore, 5)), None);
    assert_eq!(suggest_discard(seven(hand).game.view(B), &[], Cards::NONE), None);
}

#[test]
fn in_whole_games_it_is_legal_agrees_with_the_hint_and_breaks_up_no_building() {
    let (mut discards, mut buildings) = (0, 0);
    for (name, seed) in ["classic", "outer-isles"].into_iter().flat_map(|name| (1..9).map(move |seed| (name, seed))) {
        let map = Map::named(name).unwrap();
        let levels = [Level::Expert, Level::Dumb, Level::Smart, Level::Dumb];
        let mut table = Table::deal(map, map.options(Preset::Standard), &levels, seed);
        while let Some(seat) = table.asked() {
            let view = table.game.view(seat);
            if let Some(discard) = suggest_discard(view, &table.history, Cards::NONE) {
                let (hand, action) = (view.hand.cards, GameAction::LooseCards(discard));
                assert_eq!(view.check(action), Ok(()));
                assert_eq!(Hint::new(view, &table.history).unwrap().action, action);
                for chosen in [Cards::NONE].into_iter().chain(hand.kinds().map(|(good, _)| Cards::one(good))) {
                    let kept = hand - suggest_discard(view, &table.history, chosen).unwrap();
                    let builds = |cards: Cards| {
                        let is_open = |&item: &Item| view.has_site(item) && view.public.left(seat, item) > 0;
                        let mut costs = [Item::City, Item::Town].into_iter().filter(is_open).map(Item::cost);
                        costs.any(|cost| cards.contains(cost) && cost.total() <= kept.total())
                    };
                    assert!((hand - chosen).contains(kept), "{kept} of {hand}, less {chosen}");
                    assert_eq!(builds(kept), builds(hand - chosen), "{kept} of {hand}, less {chosen}");
                    buildings += u32::from(builds(kept));
                }
                discards += 1;
            }
            table.step(seat);
        }
    }
    assert!(discards > 50 && buildings > 30, "{discards}, {buildings}");
}
