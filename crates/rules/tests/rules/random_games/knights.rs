//! The battery with the expansion: its games, what it conserves, and the proof that the games reach all of it.

use std::collections::HashMap;
use std::mem::discriminant;
use std::sync::LazyLock;

use super::*;
use crate::candidates::variant;

/// Declares a test for each line, which plays a game under each preset at each seat count of its map; one that all
/// those games together pass; and a longer run.
macro_rules! battery {
    ($($line:ident: $map:literal, $rules:ident;)+) => {
        $(mod $line {
            use super::*;

            pub static MET: LazyLock<Met> = LazyLock::new(|| play($map, 0..1, $rules));

            #[test]
            fn stays_consistent() {
                LazyLock::force(&MET);
            }
        })+

        #[test]
        fn the_games_reach_every_card_task_command_and_fact() {
            assert_all_is_met(&[$(&$line::MET),+]);
        }

        #[test]
        #[ignore = "takes minutes"]
        fn ten_times_as_many_games_stay_consistent() {
            assert_all_is_met(&[$(&play($map, 1..11, $rules)),+]);
        }
    };
}

battery! {
    classic: "classic", as_they_come;
    classic_large: "classic-large", as_they_come;
    outer_isles: "outer-isles", as_they_come;
    the_veil: "the-veil", as_they_come;
    cinder_ring: "cinder-ring", as_they_come;
    thinning_fields: "thinning-fields", as_they_come;
    two_shores: "two-shores", as_they_come;
    wide_waters: "wide-waters", as_they_come;
    head_to_head: "head-to-head", as_they_come;
    past_the_dunes: "past-the-dunes", as_they_come;
    gift_rocks: "gift-rocks", as_they_come;
    broad_acres: "broad-acres", with_paired_turns;
    house_rules: "classic", with_house_rules;
    house_rules_at_sea: "wide-waters", with_house_rules;
}

const TASKS: &str = "ResolveTotal Draw Steal ChooseDeck LoseCity DiscardProgress TakeRelief PlaceMetropolis Retreat \
    Train SwapCommodity FirstPick GiveUpKnight PlaceTurncoat Rebuild Inform PayTribute";

fn play(map: &str, games: Range<u64>, change: fn(&mut Options)) -> Met {
    play_random_games(Map::named(map).unwrap(), Some(Expansion::Knights), games, change)
}

/// What some games have come across.
#[derive(Default)]
pub struct Met {
    /// How often each step or task has been owed.
    steps: HashMap<String, u32>,
    /// The tasks that a snapshot was read back with.
    tasks: HashSet<String>,
    /// The tasks in which the unseen cards were dealt another way.
    redealt_in: HashSet<String>,
    commands: HashSet<String>,
    facts: HashSet<String>,
    cards: HashSet<Progress>,
}

impl Met {
    /// Says whether the slow checks are due. The more often a step has been seen, the more seldom they are.
    pub fn is_due(&mut self, game: &Game, rng: &mut impl Rng) -> bool {
        let step = game.public().flow.step;
        if step == Step::Free {
            return rng.gen_ratio(1, 60);
        }
        let seen = self.steps.entry(asked_task(game.public()).map_or_else(|| variant(step), variant)).or_default();
        *seen += 1;
        rng.gen_ratio(1, 1 + seen.min(&mut 120).div_euclid(4))
    }
}

fn assert_all_is_met(lines: &[&Met]) {
    for card in Progress::ALL.iter().filter(|card| !card.is_landmark()) {
        assert!(lines.iter().any(|met| met.cards.contains(card)), "{card} was never played");
    }
    for task in TASKS.split_whitespace() {
        assert!(lines.iter().any(|met| met.tasks.contains(task)), "{task} was never met");
    }
    for task in ["FirstPick", "Inform", "SwapCommodity", "PayTribute", "DiscardProgress"] {
        assert!(lines.iter().any(|met| met.redealt_in.contains(task)), "no cards were dealt again in {task}");
    }
    let is_sent = |made| lines.iter().any(|met| met.commands.contains(&variant(made)));
    let is_missed = |action| !matches!(action, GameAction::Knights(made) if is_sent(made));
    assert_eq!(quayholm_rules::samples::knights_moves_where(&standard().board, is_missed), "");
    let is_told = |fact| lines.iter().any(|met| met.facts.contains(&variant(fact)));
    let is_missed = |fact| !matches!(fact, Fact::Knights(fact) if is_told(fact));
    assert_eq!(quayholm_rules::samples::knights_facts_where(&standard().board, is_missed), "");
}

pub fn asked_task(public: &Public) -> Option<Task> {
    if let Prompt::Task(task) = public.prompt(public.waiting_on().first()?)? { Some(task) } else { None }
}

/// Chooses a kind of command first, so that those with many places do not crowd out the rest. It is slow to end a
/// turn and to play a progress card, so that cities grow and cards pile up.
pub fn choose<'a>(choices: &'a [(Seat, GameAction)], rng: &mut impl Rng) -> Option<&'a (Seat, GameAction)> {
    let kind = |action: &GameAction| {
        (discriminant(action), if let GameAction::Knights(made) = action { Some(discriminant(made)) } else { None })
    };
    let weight = |action: &GameAction| match action {
        BuildTown(_) | BuildCity(_) => 400,
        GameAction::Knights(KnightsMove::Improve(_) | KnightsMove::Activate(_)) => 100,
        GameAction::Knights(KnightsMove::Displace { .. }) => 100,
        GameAction::Knights(KnightsMove::PlayProgress(_)) => 2,
        GameAction::Knights(KnightsMove::TradeCommodity { .. } | KnightsMove::MoveKnight { .. }) => 3,
        EndTurn | MoveShip { .. } | TradeOffer(_) => 5,
        _ => 15,
    };
    let kinds: Vec<_> = choices.chunk_by(|one, other| kind(&one.1) == kind(&other.1)).collect();
    kinds.choose_weighted(rng, |alike| weight(&alike[0].1)).ok()?.choose(rng)
}

/// Runs the slow checks that only a game with knights has.
pub fn check(game: &Game, ledger: &Ledger, met: &mut Met, rng: &mut impl Rng) {
    let (board, position) = (game.board(), game.position());
    let snapshot = position.snapshot(board);
    met.tasks.extend(snapshot.knights.tasks.first().map(|&(_, task)| variant(task)));
    decks_are_conserved(position, &snapshot);
    knights_twins::agree(board, position, ledger);
    secrecy::glimpses_open(board, position);
    if secrecy::dealing_again_shows_nothing(board, position, rng) {
        met.redealt_in.extend(asked_task(position.public()).map(variant));
    }
}

/// Notes `action`. A game never waits for chance, so this now and then goes through it on a copy, reading each step
/// back.
pub fn check_chance(game: &Game, seat: Seat, action: GameAction, met: &mut Met, rng: &mut impl Rng) {
    let mut is_due = rng.gen_ratio(1, 40);
    if let GameAction::Knights(made) = action {
        met.commands.insert(variant(made));
        if let KnightsMove::PlayProgress(play) = made {
            met.cards.insert(play.card());
            is_due = true;
        }
    }
    if is_due {
        let (board, mut position) = (game.board(), *game.position());
        position.play(board, seat, action, &mut ()).unwrap();
        while let Some(outcome) = position.outcome(rng.next_u64()) {
            the_snapshot_reads_back(board, &position);
            met.tasks.extend(position.snapshot(board).knights.tasks.iter().map(|&(_, task)| variant(task)));
            position.resolve(board, outcome, &mut ()).unwrap();
        }
    }
}

/// Asserts that each of the expansion's facts can be sent and told, whole and as an onlooker sees it.
pub fn check_facts(game: &Game, facts: &[Fact], met: &mut Met) {
    let (board, seats) = (game.board(), game.public().seats());
    for &whole in facts {
        let Fact::Knights(inner) = whole else { continue };
        met.facts.insert(variant(inner));
        for fact in [whole, whole.seen_by(None)] {
            assert_eq!(through_json(&fact.written(board)).on(board, seats), Some(fact));
            let text = narration::tell(fact, board).unwrap().text(|_| "You".into());
            assert!(text.ends_with('.') && !text.contains(" ."), "{text}");
        }
    }
}

pub fn pieces_are_conserved(public: &Public, built: IntersectionSet) {
    let (shared, mut taken) = (&public.knights, built);
    let (mut towns, mut cities) = (IntersectionSet::EMPTY, IntersectionSet::EMPTY);
    for seat in public.seats().iter() {
        let (own, player) = (&shared.players[seat], &public.players[seat]);
        for rank in 1..=3 {
            let placed = own.knights().iter().filter(|knight| knight.rank == rank).count();
            assert_eq!(placed + usize::from(own.in_stock(rank)), 2);
        }
        for knight in own.knights() {
            assert!((1..=3).contains(&knight.rank) && !taken.contains(knight.corner), "{knight:?}");
            assert!(seat == public.flow.active || knight.is_active() == knight.is_ready() && !knight.promoted);
            taken.insert(knight.corner);
        }
        assert_eq!((player.cities & shared.walls).len() + usize::from(public.left(seat, Item::Wall)), 3);
        let is_drawing = public.flow.phase == Phase::RollDice || public.winner().is_some();
        assert!(own.progress_cards() <= 4 || seat == public.flow.active || is_drawing);
        (towns, cities) = (towns | player.towns, cities | player.cities);
    }
    assert!((shared.walls - cities).is_empty() && (shared.fallen - towns).is_empty());
    for track in Track::ALL {
        let highest = public.seats().iter().map(|seat| shared.players[seat].level(track)).max().unwrap();
        let is_placing = asked_task(public) == Some(Task::PlaceMetropolis(track));
        let Some((holder, city)) = shared.metropolis(track) else {
            assert!(highest < 4 || is_placing);
            continue;
        };
        assert!(public.players[holder].cities.contains(city) && shared.metropolis_at(city) == Some(track));
        assert!(highest >= 4 && (shared.players[holder].level(track) == highest || is_placing));
    }
    assert!(!shared.robber_sleeps || public.robber.is_none() && public.pirate.is_none());
}

/// Asserts that each deck is 18 cards in all, and that no card is held or under a deck more often than it exists.
fn decks_are_conserved(position: &Position, snapshot: &Snapshot) {
    let public = position.public();
    let drawn = || snapshot.players.iter().flat_map(|player| &player.knights.progress).copied();
    assert!(ProgressCards::ALL.without(drawn().chain(snapshot.knights.under_decks.clone()).collect()).is_some());
    for track in Track::ALL {
        let out = drawn().filter(|card| card.track() == track).count();
        assert_eq!(out + usize::from(public.knights.deck_size(track)), 18);
        for seat in public.seats().iter() {
            let held = position.hand(seat).progress.of_track(track).count();
            assert_eq!(usize::from(public.knights.players[seat].progress_of(track)), held);
        }
    }
}
