//! Where pieces may go, and what they cost.

use crate::stage::*;

#[test]
fn each_purchase_pays_its_cost_to_the_bank() {
    let purchases = [
        (road("c4 c5"), "1 brick 1 lumber"),
        (town("c4"), "1 brick 1 grain 1 lumber 1 wool"),
        (city("c2"), "2 grain 3 ore"),
        (BuyDevcard, "1 grain 1 ore 1 wool"),
    ];
    for (purchase, cost) in purchases {
        let stage = standard().towns(A, "c2").roads(A, "c2-c4");
        stage.clone().trading().refuses(A, purchase, Illegal::CannotAfford { short: cards(cost) });
        let mut table = stage.hand(A, cost).trading();
        table.play(A, purchase);
        assert_eq!((table.hand(A), table.public().bank), (Cards::NONE, Cards::each(19)));
    }
}

#[test]
fn a_road_cannot_go_on_from_a_rivals_town() {
    let mut table = standard().roads(A, "c2-c4").towns(B, "c4").rich(A).trading();
    table.refuses(A, road("c4 c5"), Illegal::NotConnected).refuses(A, road("c4 d4"), Illegal::NotConnected);
}

#[test]
fn a_rivals_town_blocks_a_road_that_was_there_first() {
    let mut table = standard().roads(A, "d4 c4").roads(B, "c2-c4").rich(A).rich(B).trading();
    table.play(A, town("c4")).pass_to(B).refuses(B, road("c4 c5"), Illegal::NotConnected);
}

#[test]
fn a_road_may_run_up_to_a_rivals_town() {
    let mut table = standard().roads(A, "c2 c3").towns(B, "c4").rich(A).trading();
    assert_eq!(table.play(A, road("c3 c4")).length(A), 2);
}

#[test]
fn a_road_may_lie_between_desert_and_sea() {
    let mut layout = island();
    let shore = layout.tiles.iter_mut().find(|tile| tile.at == hex("a5")).unwrap();
    (shore.terrain, shore.chit) = (Terrain::Desert, None);
    let mut table = Stage::new(&layout, STANDARD, 4).roads(A, "b4 a4").rich(A).trading();
    assert_eq!(table.play(A, road("a4 a5")).length(A), 2);
}

#[test]
fn an_edge_takes_one_road() {
    standard().towns(A, "c4").roads(B, "c4 c5").rich(A).trading().refuses(A, road("c4 c5"), Illegal::Occupied);
}

#[test]
fn a_town_needs_its_owners_road_and_its_distance() {
    let mut table = standard().towns(A, "c2").roads(A, "c2 c3").roads(B, "c4-c6").rich(A).trading();
    let to = table.board.find_intersection(corner("c2")).unwrap();
    table.refuses(A, town("c3"), Illegal::TooClose { to }).refuses(A, town("c5"), Illegal::NotConnected);
}

#[test]
fn a_city_replaces_only_its_owners_town_even_a_new_one() {
    let mut table = standard().roads(A, "c3 c4").cities(A, "c0").towns(B, "c8").rich(A).trading();
    for at in ["c0", "c4", "c8"] {
        table.refuses(A, city(at), Illegal::NotYourTown);
    }
    assert_eq!(table.play(A, town("c4")).play(A, city("c4")).score(A), 4);
}

#[test]
fn a_sixth_town_must_wait_for_a_city_to_free_one() {
    let mut table = standard().towns(A, "c0 c2 c4 c6 c8").roads(A, "c8-c10").rich(A).trading();
    table.refuses(A, town("c10"), Illegal::NoneLeft(Item::Town)).play(A, city("c0")).play(A, town("c10"));
    assert_eq!(table.score(A), 7);
}

#[test]
fn there_is_no_fifth_city_or_sixteenth_road() {
    let stage = standard().options(|options| options.target = 15).cities(A, "c0 c2 c4 c6").towns(A, "c8");
    let mut table = stage.roads(A, "c0-c10 d10-d6").longest_route(A).rich(A).trading();
    table.refuses(A, city("c8"), Illegal::NoneLeft(Item::City));
    table.refuses(A, road("d6 d5"), Illegal::NoneLeft(Item::Road));
}

#[test]
fn buying_from_an_empty_deck_leaves_cards_phase_and_offer_alone() {
    let deck: Vec<_> = standard().board.deck().singly().collect();
    let mut table = standard().devcards(B, &deck).rich(A).trading();
    table.play(A, offer("1 ore", "1 wool")).refuses(A, BuyDevcard, Illegal::NoneLeft(Item::Devcard));
    assert_eq!((table.hand(A), table.flow().phase), (Cards::each(5), Phase::Trading));
    assert!(table.flow().offer.is_some());
}
