//! Bots as big-brain thinkers, and what happens when one misbehaves.

use std::time::Duration;

use bevy::prelude::*;
use big_brain::prelude::*;
use quayholm_ai::{Bot, Level};
use quayholm_game::{ActionRequest, Busy, Explained, Mind, Pace, Sitter, Think, stock_thinker};
use quayholm_rules::Resource::{Lumber, Ore};
use quayholm_rules::{
    Answer, Cards, DevCard, Game, GameAction, Map, Options, Phase, Play, Preset, Prompt, Secret, Step, Terms,
};

use crate::support::{A, B, C, FRAME, Harness, midgame, people};

#[test]
fn the_thinker_and_the_arena_choose_alike_at_every_decision() {
    let simple = [Level::Smart, Level::Random, Level::Dumb, Level::Smart];
    let strong = [Level::Expert, Level::Smart, Level::Expert, Level::Random];
    for (seed, preset, levels) in
        [(1, Preset::Standard, simple), (2, Preset::Strict, simple), (3, Preset::Standard, strong)]
    {
        play_beside_a_twin(Map::classic(), Options::preset(preset), &levels, seed);
    }
    let sea = Map::named("cinder-ring").unwrap();
    play_beside_a_twin(sea, sea.options(Preset::Strict), &strong, 4);
}

#[test]
fn the_master_searches_while_frames_go_on_and_chooses_as_in_the_arena() {
    let mut options = Options::default();
    options.target = Options::MIN_TARGET;
    assert!(play_beside_a_twin(Map::classic(), options, &[Level::Master, Level::Expert], 5) > 3);
}

/// Returns the most frames that one decision took.
fn play_beside_a_twin(map: &Map, options: Options, levels: &[Level], seed: u64) -> usize {
    let mut twin = Game::deal(map, options, levels.len(), Secret::from_seed(seed)).unwrap();
    let mut table = Harness::new(twin.clone(), levels.iter().map(|&level| Sitter::bot("Bot", level)).collect());
    let mut bots: Vec<_> = levels.iter().map(|&level| Bot::new(level, 1)).collect();
    let mut most_frames = 0;
    while let Some(seat) = twin.public().waiting_on().first() {
        let mut frames = 1..if levels[seat.index()].thinks_long() { usize::MAX } else { 4 };
        let (taken, played) =
            frames.find_map(|frame| Some((frame, table.frame().0.pop()?))).expect("the thinker moves promptly");
        let (expected, mut facts) = (bots[seat.index()].decide(twin.view(seat)).unwrap(), Vec::new());
        assert_eq!((played.seat, played.action), (seat, expected));
        twin.play(seat, expected, &mut facts).unwrap();
        twin.public().seats().iter().zip(&mut bots).for_each(|(seat, bot)| bot.observe(twin.view(seat), &facts));
        most_frames = most_frames.max(taken);
    }
    assert_eq!(table.public(), *twin.public());
    assert!(table.public().winner().is_some());
    most_frames
}

#[test]
fn paced_bots_leave_each_move_on_show_and_keep_the_app_awake() {
    let game = midgame(|snapshot| snapshot.flow.phase = Phase::BeforeRollDice);
    let sitters = vec![Sitter::bot("Bot", Level::Dumb), Sitter::person("B"), Sitter::person("C")];
    let mut table = Harness::with(game, sitters, |app| _ = app.insert_resource(Pace::Normal));
    let before = table.public().flow.actions;
    table.run_for(Duration::from_millis(1000));
    assert_eq!(table.public().flow.actions, before + 1, "only the roll so far");
    assert!(**table.app.world().resource::<Busy>());
    table.run_for(Duration::from_secs(5));
    assert_eq!(table.public().prompt(B), Some(Prompt::Roll));
    assert!(!**table.app.world().resource::<Busy>());
}

#[test]
fn bots_that_think_during_the_pause_play_the_same_game_as_instant_ones() {
    let moves = |pace: Pace| {
        let sitters = [Level::Expert, Level::Smart, Level::Expert].map(|level| Sitter::bot("Bot", level));
        let mut table = Harness::with(midgame(|_| {}), sitters.into(), |app| _ = app.insert_resource(pace));
        let played = (0..5_000).flat_map(|_| table.frame().0).map(|accepted| (accepted.seat, accepted.action));
        played.take(60).collect::<Vec<_>>()
    };
    let paced = moves(Pace::Fast);
    assert_eq!(paced.len(), 60);
    assert_eq!(paced, moves(Pace::Instant));
}

fn offer_to(second: Sitter) -> Harness {
    let game = midgame(|snapshot| {
        snapshot.players[0].cards = Cards::of(Lumber, 2);
        snapshot.players[1].cards = Cards::one(Ore);
        snapshot.players[2].cards = Cards::one(Ore);
    });
    let mut table = Harness::with(game, vec![Sitter::person("A"), second, Sitter::person("C")], scripted);
    table.play(A, GameAction::TradeOffer(Terms { give: Cards::of(Lumber, 2), want: Cards::one(Ore) }));
    table
}

#[test]
fn a_bot_that_never_answers_an_offer_refuses_it_within_two_seconds() {
    let mut table = offer_to(Sitter::bot("Mute", Level::Smart).thinking(Thinker::build().picker(Highest)));
    table.run_for(Duration::from_secs(1));
    assert_eq!(table.public().flow.offer.unwrap().answers[B], None, "without a behaviour no bot moves");
    table.run_for(Duration::from_secs(1));
    assert_eq!(table.public().flow.offer.unwrap().answers[B], Some(Answer::Reject));
}

#[test]
fn a_bot_that_accepts_at_once_does_not_shut_a_person_out() {
    let eager = Thinker::build().when(Prompted(Prompt::Answer { offer: 1 }), Sends(GameAction::AcceptOffer { id: 1 }));
    let mut table = offer_to(Sitter::bot("Eager", Level::Smart).thinking(stock_thinker(eager)));
    table.run_for(Duration::from_secs(30));
    let offer = table.public().flow.offer.unwrap();
    assert_eq!((offer.answers[B], offer.answers[C]), (Some(Answer::Accept), None));
    table.play(C, GameAction::AcceptOffer { id: 1 });
    table.play(A, GameAction::TradePlayer { id: 1, partner: C, terms: offer.terms });
    assert_eq!([B, C].map(|seat| table.public().players[seat].hand_size), [1, 2]);
}

#[test]
fn a_bot_that_fails_to_move_the_robber_is_helped_on_and_spends_one_knight() {
    let game = midgame(|snapshot| snapshot.players[0].devcards = vec![DevCard::Soldier; 2]);
    let robber = game.public().robber.unwrap();
    let stubborn = Thinker::build().when(Prompted(Prompt::MoveRobber), Sends(GameAction::PlaceRobberPirate(robber)));
    let mut sitters = people(3);
    sitters[0] = Sitter::bot("Stubborn", Level::Smart).thinking(stock_thinker(stubborn));
    let mut table = Harness::with(game, sitters, scripted);
    let played: Vec<_> = (0..20).flat_map(|_| table.frame().0).map(|accepted| accepted.action).collect();

    let public = table.public();
    assert_eq!(played[0], GameAction::PlayDevcard(Play::Soldier));
    assert_ne!(public.robber, Some(robber));
    assert_eq!((public.players[A].soldiers(), public.players[A].devcards), (1, 1));
    assert_eq!((public.flow.active, public.flow.step), (B, Step::Free));
}

#[test]
fn twelve_hours_away_changes_nothing_in_a_solo_game() {
    let sitters = vec![Sitter::person("A"), Sitter::bot("B", Level::Smart), Sitter::bot("C", Level::Dumb)];
    let mut table = Harness::new(midgame(|_| {}), sitters);
    let before = table.public();
    table.app.insert_resource(bevy::time::TimeUpdateStrategy::ManualDuration(Duration::from_secs(3600)));
    table.run_for(12 * FRAME);
    assert_eq!(table.public(), before);
    table.play(A, GameAction::EndTurn);
    table.run_for(20 * FRAME);
    assert_eq!(table.public().prompt(A), Some(Prompt::Roll), "the same bots play on");
}

#[derive(Component, Clone, Debug, ScorerBuilder)]
struct Prompted(Prompt);

#[derive(Component, Clone, Debug, ActionBuilder)]
struct Sends(GameAction);

fn scripted(app: &mut App) {
    let score = |mut scorers: Query<(&Actor, &Prompted, &mut Score)>, minds: Query<&Mind>| {
        for (actor, prompted, mut score) in &mut scorers {
            let prompt = minds.get(actor.0).unwrap().to_move().and_then(|view| view.prompt());
            score.set(f32::from(prompt == Some(prompted.0)));
        }
    };
    let act = |mut actions: Query<(&Actor, &Sends, &mut ActionState)>,
               mut minds: Query<&mut Mind>,
               mut requests: EventWriter<ActionRequest>| {
        for (actor, sends, mut state) in actions.iter_mut().filter(|action| *action.2 == ActionState::Requested) {
            requests.send(minds.get_mut(actor.0).unwrap().request(sends.0));
            *state = ActionState::Success;
        }
    };
    app.add_systems(Think, (score.in_set(BigBrainSet::Scorers), act.in_set(BigBrainSet::Actions)));
}

#[test]
fn an_expert_lets_a_person_answer_first_and_says_why_it_refuses() {
    let game = midgame(|snapshot| {
        (snapshot.players[0].cards, snapshot.players[1].cards) = (Cards::one(Lumber), Cards::of(Ore, 3))
    });
    let mut table = Harness::new(game, vec![Sitter::person("A"), Sitter::bot("B", Level::Expert), Sitter::person("C")]);
    table.play(A, GameAction::TradeOffer(Terms { give: Cards::one(Lumber), want: Cards::of(Ore, 3) }));
    table.run_for(Duration::from_secs(20));
    assert_eq!(table.public().flow.offer.unwrap().answers[B], None);
    assert!(!**table.app.world().resource::<Busy>());

    table.play(C, GameAction::RejectOffer { id: 1 });
    table.frame();
    assert!(matches!(table.public().flow.offer.unwrap().answers[B], Some(Answer::Reject | Answer::Counter(_))));
    let said: Vec<_> =
        table.app.world_mut().resource_mut::<Events<Explained>>().drain().map(|said| said.seat).collect();
    assert_eq!(said, [B]);
}
