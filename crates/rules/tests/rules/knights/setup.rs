//! What is in the box, and the setup.

use super::*;

fn dealt(map: &str, seats: usize) -> Game {
    let map = Map::named(map).unwrap();
    Game::deal(map, map.options_with(Preset::Standard, Some(Expansion::Knights)), seats, Secret::from_seed(1)).unwrap()
}

/// Plays both rounds for two. A's city touches pasture, fields and forest.
fn set_up(stage: Stage) -> Table {
    let mut table = stage.asleep().seats(2).placing();
    table.play(A, town("c1")).play(A, road("c1 c2")).play(B, town("e3")).play(B, road("e3 e4"));
    table.asks(B, Prompt::PlaceCity).refuses(B, town("f7"), Owed(Prompt::PlaceCity));
    table.play(B, city("f7")).play(B, road("f7 f6")).play(A, city("c7")).play(A, road("c7 c8")).clone()
}

#[test]
fn the_bank_adds_12_of_each_commodity_or_18_for_five_and_six() {
    for seats in 2..=4 {
        assert_eq!(dealt("classic", seats).public().bank, Cards::each(19) + cards("12 cloth 12 coin 12 paper"));
    }
    for seats in 5..=6 {
        assert_eq!(dealt("classic-large", seats).public().bank, Cards::each(24) + cards("18 cloth 18 coin 18 paper"));
    }
}

#[test]
fn a_game_starts_with_full_stocks_and_decks_and_no_level_at_any_size() {
    for game in [dealt("classic", 3), dealt("classic-large", 6)] {
        let (public, shared) = (game.public(), game.public().knights);
        assert_eq!((public.options.target, shared.barbarians, shared.merchant), (13, 0, None));
        assert_eq!(Track::ALL.map(|track| (shared.deck_size(track), shared.metropolis(track))), [(18, None); 3]);
        for seat in public.seats().iter() {
            assert_eq!([1, 2, 3].map(|rank| shared.players[seat].in_stock(rank)), [2; 3]);
            assert_eq!(Track::ALL.map(|track| shared.players[seat].level(track)), [0; 3]);
            assert_eq!(public.left(seat, Item::Wall), 3);
        }
    }
}

#[test]
fn each_deck_has_its_cards_in_their_numbers() {
    let deck = |track| {
        let kinds = ProgressCards::ALL.kinds().filter(|card| card.track() == track);
        kinds.map(|card| format!("{} {card}", ProgressCards::ALL.count(card))).collect::<Vec<_>>().join(", ")
    };
    let science = "2 Foresight, 2 Scaffolding, 1 Wall Crew, 2 Number Swap, 2 Bumper Crop, 2 Rich Seam, 2 City Grant, \
        2 Road Crew, 2 Training, 1 Science Landmark";
    let trade = "2 Forced Swap, 2 First Pick, 6 Market Stall, 2 Market Day, 4 Resource Levy, 2 Commodity Levy";
    let politics = "2 Shakedown, 2 Turncoat, 2 Road Closure, 2 Eviction, 2 Spoilage, 3 Informant, 2 Muster, 2 Tribute, \
        1 Civic Landmark";
    assert_eq!([Science, Trade, Politics].map(deck), [science, trade, politics]);
}

#[test]
fn there_are_no_development_cards_and_no_army() {
    let mut table = expanded().rich(A).knights(A, "c0 1 ready, c2 1 ready, c4 2 ready").trading();
    table.refuses(A, BuyDevcard, NoDevcards).refuses(A, SOLDIER, CardNotHeld).play(A, chase("c4", "c7"));
    assert_eq!((table.public().deck_size, table.public().largest_army, table.score(A)), (0, None, 0));
}

#[test]
fn the_second_round_places_a_city_which_yields_one_resource_for_each_hex() {
    let mut table = set_up(expanded());
    table.asks(A, Prompt::Roll).has(A, "1 wool 1 grain 1 lumber").has(B, "1 ore");
    assert_eq!([table.score(A), table.score(B)], [3, 3]);
}

#[test]
fn the_tournament_start_adds_only_a_third_road() {
    let mut table = set_up(expanded().options(|options| options.tournament_start = true));
    table.play(A, road("c8 c9")).play(B, road("e4 e5")).asks(A, Prompt::Roll).has(A, "1 wool 1 grain 1 lumber");
    assert_eq!([table.score(A), table.score(B)], [3, 3]);
}

#[test]
fn robber_and_pirate_start_off_the_board_on_every_map() {
    for map in Map::built_in() {
        let game = dealt(map.name(), *map.seats().start());
        assert_eq!((game.public().robber, game.public().pirate), (None, None), "{}", map.name());
    }
}
