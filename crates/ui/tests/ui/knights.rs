//! Knights and barbarians: every move, card and task, each from the moment that it is about.

use std::collections::BTreeSet;

use bevy::prelude::{KeyCode, Vec2};
use quayholm::testing::{Control, Count, Tab};
use quayholm_game::StartGame;
use quayholm_game::entities::Log;
use quayholm_rules::{
    Cards, EventFace, Fact, Game, GameAction, Good, IntersectionAt, Item, Knight, KnightsFact, Phase, Progress,
    ProgressPlay, Prompt, Readiness, Resource, Seat, Snapshot, Step, Task, Terrain, Track,
};

use crate::device::{DESKTOP, Device, LANDSCAPE, PORTRAIT};
use crate::player::Player;
use crate::screen::{ANY_PLACE, any};
use crate::sea::read_tips;
use crate::stage::{BLUE, RED, sitters, with_knights};

/// Opens `game`, and reads any tips.
fn open(size: Vec2, people: usize, game: Game) -> Device {
    let mut device = Device::playing(size, StartGame::from_game(game, sitters(people), 1));
    if device.screen().has(Control::Reveal) {
        device.press(device.find(Control::Reveal), 3);
    }
    read_tips(&mut device);
    device
}

fn alone(size: Vec2, change: impl FnOnce(&mut Snapshot)) -> Device {
    open(size, 1, with_knights(4, change))
}

fn knights_facts(device: &mut Device) -> Vec<KnightsFact> {
    let log = device.app.world_mut().query::<&Log>().single(device.app.world());
    log.iter().filter_map(|&fact| if let Fact::Knights(fact) = fact { Some(fact) } else { None }).collect()
}

/// Gives Red a second road and knight, and stands Blue's knight at the end of that road, next to Red's first.
fn face_to_face(change: impl FnOnce(&mut Snapshot)) -> Game {
    let plain = with_knights(4, |_| {});
    let (board, public) = (plain.board(), plain.public());
    let post = public.knights.players[RED].knights()[0].corner;
    let free = |corner| public.building_owner(corner).is_none() && public.knights.knight_at(corner).is_none();
    let ways: Vec<_> = board.ways(post).iter().copied().filter(|&(_, far)| free(far)).collect();
    let [(road, corner), ..] = ways[..] else { panic!("the knight has no way on") };
    let (escape, _) = *board.ways(corner).iter().find(|&&(edge, far)| edge != road && free(far)).unwrap();
    let spare = public.recruit_sites(RED).iter().next().unwrap();
    with_knights(4, |snapshot| {
        let [red, blue, ..] = &mut snapshot.players[..] else { unreachable!() };
        red.roads.push(board.edge_at(road));
        red.knights.knights[0].rank = 2;
        red.knights.knights.push(Knight::new(board.intersection_at(spare), 1, Readiness::Inactive));
        blue.roads.push(board.edge_at(escape));
        blue.knights.knights[0].corner = board.intersection_at(corner);
        snapshot.robber =
            board.tiles_at(post).iter().find(|&&tile| public.chit(tile).is_some()).map(|&it| board.tile_at(it));
        change(snapshot);
    })
}

fn free_site_on(terrain: Terrain) -> IntersectionAt {
    let game = face_to_face(|_| {});
    let (board, public) = (game.board(), game.public());
    let is_free = |corner| public.building_owner(corner).is_none() && public.knights.knight_at(corner).is_none();
    let mut corners =
        board.tiles().filter(|&tile| public.terrain(tile) == terrain).flat_map(|tile| board.corners(tile));
    let site = corners.find(|&&corner| is_free(corner) && board.ways(corner).iter().all(|&(_, far)| is_free(far)));
    board.intersection_at(*site.unwrap())
}

/// Taps Red's knight of `rank`.
fn tap_knight(device: &mut Device, rank: u8) {
    let place = device.public().knights.players[RED].knights().iter().position(|knight| knight.rank == rank);
    device.tap(Control::OwnKnight(place.unwrap()));
}

/// Plays on until the active player is free again, and returns the names of the tasks that were asked on the way.
fn see_through(player: &mut Player) -> BTreeSet<String> {
    let mut tasks = BTreeSet::new();
    for _ in 0..200 {
        let public = player.device.public();
        if let Some(Prompt::Task(task)) = public.waiting_on().first().and_then(|seat| public.prompt(seat)) {
            tasks.insert(format!("{task:?}").chars().take_while(char::is_ascii_alphabetic).collect());
        }
        if player.device.screen().has(Control::EndTurn) && !player.device.screen().has(any!(Sending | Answer)) {
            return tasks;
        }
        player.step();
    }
    panic!("it is stuck at {:?}", player.device.screen().texts);
}

#[test]
fn every_progress_card_is_played_and_the_tasks_that_it_leaves_are_answered_on_a_shared_device() {
    let (mut tasks, mut players) = (
        BTreeSet::new(),
        [PORTRAIT, LANDSCAPE, DESKTOP].map(|size| Player::new(open(size, 4, with_knights(4, |_| {})), 1)),
    );
    for (place, &card) in Progress::ALL.iter().filter(|card| !card.is_landmark()).enumerate() {
        let player = &mut players[place % 3];
        let game = face_to_face(|snapshot| {
            snapshot.players[0].knights.progress = vec![card];
            snapshot.players[0].knights.levels.insert(Track::Politics, 3);
            snapshot.players[1].knights.progress = vec![Progress::MarketStall, Progress::ResourceLevy];
            match card {
                Progress::Foresight => snapshot.flow.phase = Phase::BeforeRollDice,
                // Only a road of one's own is built again.
                Progress::RoadClosure => snapshot.players[1..].iter_mut().for_each(|rival| rival.roads.clear()),
                Progress::BumperCrop => snapshot.players[0].towns.push(free_site_on(Terrain::Fields)),
                Progress::RichSeam => snapshot.players[0].towns.push(free_site_on(Terrain::Mountains)),
                Progress::Turncoat => _ = snapshot.players[0].knights.knights.pop(),
                _ => {}
            }
            if card == Progress::RoadClosure {
                snapshot.players[1..].iter_mut().for_each(|rival| rival.knights.knights.clear());
            }
        });
        player.device.start(StartGame::from_game(game, sitters(4), 1));
        player.device.press(player.device.find(Control::Reveal), 3);
        read_tips(&mut player.device);
        player.device.tap(Control::Cards);
        assert!(player.device.screen().says("Ready to play."), "{card}: {:?}", player.device.screen().texts);
        player.play(Control::Progress(card));
        tasks.extend(see_through(player));
        let is_it =
            |fact: &KnightsFact| matches!(fact, KnightsFact::PlayedProgress { play, .. } if play.card() == card);
        assert!(knights_facts(&mut player.device).iter().any(is_it), "{card} was not played");
    }
    assert_eq!(
        tasks.into_iter().collect::<Vec<_>>().join(" "),
        "FirstPick GiveUpKnight Inform PayTribute PlaceTurncoat Rebuild Retreat SwapCommodity Train"
    );
}

/// Returns a game in which `task` is asked of Red, in the middle of their roll.
fn owing(task: Task) -> Game {
    with_knights(4, |snapshot| {
        let (flow, is_discard) = (&mut snapshot.flow, task == Task::DiscardProgress);
        (flow.phase, flow.step, flow.dice) = (Phase::RollDice, Step::Task, Some([1, 1]));
        flow.active = if is_discard { BLUE } else { RED };
        snapshot.knights.event = Some(EventFace::Science);
        let rest_of_the_roll = [Task::DiscardProgress, Task::ResolveTotal].map(|task| (flow.active, task));
        snapshot.knights.tasks = match task {
            Task::TakeRelief => vec![(RED, task)],
            Task::DiscardProgress => rest_of_the_roll.into(),
            _ => [(RED, task)].into_iter().chain(rest_of_the_roll).collect(),
        };
        snapshot.players[0].knights.levels.insert(Track::Science, 3);
        if is_discard {
            snapshot.players[0].knights.progress =
                [[Progress::MarketStall; 4].as_slice(), &[Progress::Muster]].concat();
        }
    })
}

#[test]
fn each_task_of_a_roll_is_answered_by_hand_and_by_a_hint() {
    let answers: [(Task, &[Control], fn(&KnightsFact) -> bool); 4] = [
        (Task::ChooseDeck, &[Control::Track(Track::Politics)], |fact| {
            matches!(fact, KnightsFact::DrewProgress { seat: RED, .. })
        }),
        (Task::LoseCity, &[Control::Place(0)], |fact| matches!(fact, KnightsFact::Pillaged { seat: RED, .. })),
        (Task::TakeRelief, &[Control::Pick(Resource::Ore)], |fact| {
            matches!(fact, KnightsFact::TookRelief { seat: RED, .. })
        }),
        (Task::DiscardProgress, &[Control::Progress(Progress::Muster)], |fact| {
            matches!(fact, KnightsFact::DiscardedProgress { seat: RED, .. })
        }),
    ];
    for (task, by_hand, is_answer) in answers {
        for taps in [by_hand, &[Control::Hint]] {
            let mut device = open(PORTRAIT, 1, owing(task));
            assert!(!device.screen().offers(any!(Answer | Confirm)), "{task:?} is not answered for the person");
            device.tap_each(taps);
            device.tap(any!(Answer | Confirm));
            assert!(knights_facts(&mut device).iter().any(is_answer), "{task:?} by {taps:?}");
        }
    }
}

#[test]
fn a_knight_is_recruited_activated_and_promoted_and_each_is_undone() {
    let mut device = alone(PORTRAIT, |snapshot| snapshot.players[0].knights.knights.clear());
    let before = device.public();
    device.tap_each(&[Control::Buy(Item::Knight), Control::Place(0), Control::Confirm]);
    read_tips(&mut device);
    device.tap(Control::OwnKnight(0));
    assert!(device.screen().says("Basic knight") && device.screen().says("Inactive"));
    device.tap_each(&[Control::Buy(Item::Activation), Control::OwnKnight(0), Control::MoveKnight]);
    assert!(device.screen().says("cannot act in the turn it was activated"));
    device.tap(Control::Buy(Item::Promotion));
    assert_eq!(device.public().knights.players[RED].contribution(), 2);
    device.tap_each(&[Control::Undo; 3]);
    assert_eq!(device.public(), before);
}

#[test]
fn the_bank_makes_up_an_activation_only_once_that_is_confirmed() {
    let mut device = alone(PORTRAIT, |snapshot| {
        snapshot.players[0].cards = Cards::of_good(Good::Coin, 4);
        snapshot.players[0].knights.knights[0].readiness = Readiness::Inactive;
    });
    device.tap_each(&[Control::OwnKnight(0), Control::Buy(Item::Activation)]);
    assert!(device.screen().says("Trade 4 coin and activate?") && device.screen().reads("Hand of Red: 4 coin"));
    device.tap(Control::Confirm);
    device.frames(3);
    assert!(device.public().knights.players[RED].contribution() == 1 && device.screen().reads("Hand of Red: nothing"));
}

#[test]
fn a_knight_moves_displaces_and_chases() {
    let game = face_to_face(|_| {});
    let mut seen = BTreeSet::new();
    for place in 0.. {
        let mut device = open(DESKTOP, 1, game.clone());
        tap_knight(&mut device, 2);
        device.tap(Control::MoveKnight);
        if !device.screen().has(Control::Place(place)) {
            break;
        }
        device.tap(Control::Place(place));
        seen.insert(matches!(knights_facts(&mut device)[0], KnightsFact::Displaced { owner: BLUE, .. }));
    }
    assert!(seen.contains(&true));

    let mut device = open(PORTRAIT, 1, face_to_face(|snapshot| snapshot.players[1].knights.knights.clear()));
    tap_knight(&mut device, 2);
    device.tap_each(&[Control::MoveKnight, Control::Place(0), Control::Confirm]);
    assert!(matches!(knights_facts(&mut device)[..], [KnightsFact::MovedKnight { seat: RED, .. }]));

    let mut player = Player::new(open(PORTRAIT, 1, game.clone()), 1);
    tap_knight(&mut player.device, 2);
    player.device.tap(Control::Chase);
    see_through(&mut player);
    assert_ne!(player.device.public().robber, game.public().robber);
}

#[test]
fn the_tracks_say_what_the_next_level_costs_and_brings_and_the_fourth_places_a_metropolis() {
    let mut device = alone(PORTRAIT, |snapshot| {
        snapshot.players[0].knights.levels.extend([(Track::Science, 2), (Track::Politics, 3)]);
        snapshot.players[0].cards += Cards::of_good(Good::Coin, 2);
    });
    device.tap_each(&[Control::Buy(Item::Wall), Control::Place(0), Control::Confirm, Control::Player(RED)]);
    assert!(device.screen().says("a 7 spares 9") && device.screen().says("Politics level 3"));
    device.tap_each(&[Control::Close, Control::Tracks]);
    let screen = device.screen();
    assert!(screen.says(Track::Science.ability()) && screen.says("The metropolis, worth 2 points."));
    assert!(screen.reads("Improve science for 3 paper") && !screen.offers(Control::Improve(Track::Science)));
    device.tap_each(&[Control::Improve(Track::Politics), Control::Place(0), Control::Confirm]);
    assert_eq!(device.public().score(RED).metropolises, 2);
}

#[test]
fn keys_alone_order_a_knight_and_swap_two_numbers() {
    let mut device =
        open(DESKTOP, 1, face_to_face(|snapshot| snapshot.players[0].knights.progress = vec![Progress::NumberSwap]));
    device.keys(&[KeyCode::KeyK]);
    let first = device.screen().says("Strong knight");
    device.keys(&[KeyCode::KeyK]);
    assert!(device.screen().has(Control::Chase) && device.screen().says("Strong knight") != first);
    device.keys(&[KeyCode::KeyI]);
    assert!(device.screen().has(Control::Improve(Track::Trade)));
    device.tap_each(&[Control::Cards, Control::Progress(Progress::NumberSwap)]);
    device.keys(&[KeyCode::Enter, KeyCode::ArrowRight, KeyCode::Enter, KeyCode::ArrowRight, KeyCode::Enter]);
    assert!(matches!(
        knights_facts(&mut device)[..],
        [KnightsFact::PlayedProgress { play: ProgressPlay::NumberSwap(_), .. }]
    ));
}

#[test]
fn foresight_is_offered_beside_roll_and_a_card_that_cannot_be_played_says_why() {
    let mut device = alone(PORTRAIT, |snapshot| {
        snapshot.flow.phase = Phase::BeforeRollDice;
        snapshot.players[0].knights.progress = vec![Progress::Foresight, Progress::Muster];
    });
    device.tap_each(&[
        Control::Foresight,
        Control::More(Count::RedDie),
        Control::More(Count::OtherDie),
        Control::PlayCard,
    ]);
    device.frames(4);
    read_tips(&mut device);
    assert_eq!(device.public().flow.dice, Some([3, 5]));
    assert!(device.screen().has(Control::EndTurn), "{:?}", device.screen().texts);
    assert!(device.screen().all(Control::EventDie).any(|die| die.label.ends_with("Red die: 3")));
    device.tap_each(&[Control::Cards, Control::Progress(Progress::Muster)]);
    assert!(device.screen().says(Progress::Muster.sentence()) && device.screen().says("You have no inactive knight."));
    assert!(!device.screen().offers(Control::PlayCard));
}

#[test]
fn a_fifth_progress_card_must_go_before_the_turn_ends() {
    let mut device = alone(PORTRAIT, |snapshot| snapshot.players[0].knights.progress = vec![Progress::MarketStall; 5]);
    assert!(!device.screen().has(Control::EndTurn));
    device.tap_each(&[Control::ShedProgress, Control::Answer, Control::EndTurn]);
    assert!(device.public().flow.active != RED && device.public().knights.players[RED].progress_cards() == 4);
}

#[test]
fn a_turncoat_may_be_weaker_than_it_could_be_or_be_declined() {
    let offered = |size| {
        alone(size, |snapshot| {
            snapshot.flow.step = Step::Task;
            snapshot.knights.tasks = vec![(RED, Task::PlaceTurncoat { rank: 2, active: false })];
        })
    };
    for (taps, ranks) in [
        (&[Control::Place(0), Control::Confirm][..], 3),
        (&[Control::Place(0), Control::Rank(1), Control::Confirm], 2),
        (&[Control::Decline], 1),
    ] {
        let mut device = offered(LANDSCAPE);
        device.tap_each(taps);
        assert_eq!(device.public().knights.players[RED].knights().iter().map(|knight| knight.rank).sum::<u8>(), ranks);
        read_tips(&mut device);
        assert!(device.screen().has(Control::EndTurn), "{:?}", device.screen().texts);
    }
}

#[test]
fn commodities_are_traded_from_the_hand_and_taken_back_from_the_tray() {
    for size in [PORTRAIT, LANDSCAPE, DESKTOP] {
        let mut device = alone(size, |snapshot| snapshot.players[0].cards = Cards::of_good(Good::Coin, 4));
        let hand = device.screen().all(Control::Hand(RED)).next().unwrap().rect;
        device.tap_at(hand.right_center() - egui::vec2(10.0, 0.0));
        assert!(device.screen().reads("Take back one of 1 coin"));
        device.tap_each(&[Control::WithBank, Control::Get(Resource::Ore)]);
        let tray = device.screen().all(Control::Tray).next().unwrap().rect;
        device.tap_at(tray.center());
        device.tap_each(&[Control::GetCommodity(Good::Paper), Control::Swap]);
        assert!(device.screen().reads("Hand of Red: 1 paper"), "{size}");
    }
}

#[test]
fn the_strip_warns_of_a_lost_city_and_the_attack_tells_who_loses_one() {
    let unarmed = |snapshot: &mut Snapshot| {
        (snapshot.flow.phase, snapshot.knights.barbarians) = (Phase::BeforeRollDice, 6);
        snapshot.players[0].knights.knights.clear();
    };
    assert!(alone(PORTRAIT, |_| {}).screen().says("Cities safe"));
    let game = with_knights(4, unarmed);
    let attacks = |game: &Game| {
        let mut after = game.clone();
        after.play(RED, GameAction::RollDice, &mut ()).unwrap();
        after.public().knights.barbarians == 0
    };
    let dealt =
        |seed| Game::from_position((**game.board()).clone(), *game.position(), quayholm_rules::Secret::from_seed(seed));
    let mut device = open(PORTRAIT, 1, (0..).map(dealt).find(attacks).unwrap());
    assert!(device.screen().says("City at risk"));
    assert!(device.screen().reads("The barbarians are 1 step away, with strength 4 against a defence of 3."));
    device.tap(Control::Roll);
    assert!(device.screen().says("The barbarians attack!") && !device.screen().says("You lose a city."));
    device.frames(8);
    assert!(device.screen().says("The barbarians win!") && device.screen().says("You lose a city."));
    device.tap(Control::Attack);
    assert!(!device.screen().has(Control::Attack) && device.screen().has(ANY_PLACE));
    assert!(!device.screen().offers(Control::Confirm), "the tap that puts it away chooses no city");
}

#[test]
fn what_a_rival_holds_or_is_shown_changes_nothing_on_screen() {
    let hands = [(Good::Coin, Progress::Muster), (Good::Ore, Progress::Tribute)];
    let seen = |people, seats: [usize; 2], is_informed| {
        let game = with_knights(4, |snapshot| {
            for (seat, (good, card)) in seats.into_iter().zip(hands) {
                (snapshot.players[seat].cards, snapshot.players[seat].knights.progress) = (good.into(), vec![card]);
            }
            if is_informed {
                (snapshot.flow.step, snapshot.knights.tasks) = (Step::Task, vec![(RED, Task::Inform(BLUE))]);
            }
        });
        let mut device = Device::playing(PORTRAIT, StartGame::from_game(game, sitters(people), 1));
        read_tips(&mut device);
        let mut screens = vec![device.screen().clone()];
        for control in [Control::Player(BLUE), Control::Player(Seat::new(2)), Control::Log, Control::Tab(Tab::Hands)] {
            device.tap(control);
            screens.push(device.screen().clone());
        }
        screens
    };
    assert_eq!(seen(1, [1, 2], false), seen(1, [2, 1], false));
    assert_eq!(seen(4, [1, 2], true), seen(4, [2, 1], true), "behind the cover");
    assert_ne!(seen(1, [1, 2], true)[0], seen(1, [2, 1], true)[0], "the Informant's player does see");
}

#[test]
fn a_hint_leaves_the_barbarians_in_sight_and_is_read_out() {
    for size in [PORTRAIT, LANDSCAPE, DESKTOP] {
        let mut device = alone(size, |_| {});
        device.tap(Control::Hint);
        let [advice, strip] = [Control::Advice, Control::Barbarians].map(|it| device.screen().all(it).next().unwrap());
        assert!(!advice.rect.intersects(strip.rect) && advice.rect.top() >= 0.0, "{advice:?} over {strip:?}");
        assert!(advice.label.contains(": "), "{advice:?}");
    }
}
