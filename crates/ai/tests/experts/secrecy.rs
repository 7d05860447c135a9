//! No bot's move hangs on anything that its seat cannot see.

use quayholm_ai::{Bot, Level};
use rand::SeedableRng;
use rand::seq::{IteratorRandom, SliceRandom};
use rand_xoshiro::SplitMix64;
use strum::VariantArray;

use crate::table::*;

/// Returns the same game for all that `seat` can tell: the rivals' cards, the decks and the order of the fog are dealt
/// again, the dice have another secret, and the cards that passed between others are changed in the history.
pub fn reshuffled(table: &Table, seat: Seat, rng: &mut SplitMix64) -> (Game, Vec<Fact>) {
    let (position, public) = (table.game.position(), table.game.public());
    let rivals = public.seats().without(seat);
    let (hiding_cards, hiding_progress) = match public.prompt(seat) {
        Some(Prompt::Task(Task::FirstPick(shown))) => (rivals.without(shown), rivals),
        Some(Prompt::Task(Task::Inform(shown))) => (rivals, rivals.without(shown)),
        _ => (rivals, rivals),
    };
    let hands = |seats: SeatSet| seats.iter().map(|holder| position.hand(holder));
    let mut cards: Vec<_> = hands(hiding_cards).flat_map(|hand| hand.cards.goods_singly()).collect();
    let mut devcards: Vec<_> =
        hands(rivals).flat_map(|hand| hand.devcards.held().singly()).chain(position.deck().singly()).collect();
    let seen = hands(public.seats() - hiding_progress).flat_map(|hand| hand.progress.singly());
    let mut progress: Vec<_> =
        ProgressCards::ALL.without(seen.chain(Progress::LANDMARKS).collect()).unwrap().singly().collect();
    cards.shuffle(rng);
    devcards.shuffle(rng);
    progress.shuffle(rng);
    let mut layout = table.game.board().layout();
    layout.bags.fog_terrains.shuffle(rng);
    layout.bags.fog_chits.shuffle(rng);
    layout.bags.reserve_chits.shuffle(rng);
    let board = Board::from_layout(&layout).unwrap();
    let twin = Position::imagine(&board, public, |holder| {
        let real = *position.hand(holder);
        if holder == seat {
            return real;
        }
        let (player, mut held) = (&public.players[holder], DevCounts::default());
        devcards.drain(..usize::from(player.devcards)).for_each(|card| held[card] += 1);
        let mut hand = Hand::guessed(real.cards, held);
        if hiding_cards.contains(holder) {
            hand.cards = cards.drain(..usize::from(player.hand_size)).collect();
        }
        let like =
            |card: Progress| progress.swap_remove(progress.iter().position(|it| it.track() == card.track()).unwrap());
        hand.progress =
            if hiding_progress.contains(holder) { real.progress.singly().map(like).collect() } else { real.progress };
        hand
    });
    let history = table.history.iter().map(|&fact| retold(fact, seat, public, rng)).collect();
    (Game::from_position(board, twin, Secret::random(rng)), history)
}

/// Returns `fact` with other cards in it, wherever `viewer` is no party to them.
fn retold(mut fact: Fact, viewer: Seat, public: &Public, rng: &mut SplitMix64) -> Fact {
    use KnightsFact::*;
    let is_outside = |parties: [Seat; 2]| !parties.contains(&viewer);
    let goods = &Good::ALL[..if public.has_knights() { Good::ALL.len() } else { Resource::ALL.len() }];
    let any_progress = |track: Track, rng: &mut SplitMix64| {
        Progress::ALL.iter().copied().filter(|card| card.track() == track && !card.is_landmark()).choose(rng)
    };
    match &mut fact {
        &mut (Fact::Robbed { thief, victim, .. } | Fact::Knights(RobbedCommodity { thief, victim, .. }))
            if is_outside([thief, victim]) =>
        {
            let card = *goods.choose(rng).unwrap();
            return match card.resource() {
                None => Fact::Knights(RobbedCommodity { thief, victim, card }),
                card => Fact::Robbed { thief, victim, card },
            };
        }
        Fact::BoughtDevcard { seat, card } if *seat != viewer => *card = DevCard::ALL.choose(rng).copied(),
        Fact::Knights(DrewProgress { seat, track, card } | DiscardedProgress { seat, track, card })
            if *seat != viewer && !card.is_some_and(Progress::is_landmark) =>
        {
            *card = any_progress(*track, rng);
        }
        Fact::Knights(TookProgress { seat, from, track, card }) if is_outside([*seat, *from]) => {
            *card = any_progress(*track, rng);
        }
        Fact::Knights(SawProgress { seat, owner, cards }) if is_outside([*seat, *owner]) => {
            *cards = Some(any_progress(Track::Trade, rng).into_iter().collect());
        }
        Fact::Knights(Handed { from: seat, to: owner, cards, .. } | SawHand { seat, owner, cards })
            if is_outside([*seat, *owner]) =>
        {
            *cards = cards.map(|real| (0..real.total()).map(|_| *goods.choose(rng).unwrap()).collect());
        }
        _ => {}
    }
    fact
}

/// Checks each bot's move against its move in a reshuffled twin of the game, until `table`'s experts have finished.
/// The twin's bot hears its whole history at once, so this also shows that a resumed game goes on as it would have.
/// The master takes its time, so it is asked only where `asks_master` says.
///
/// Returns how often the master was compared, and how many twins differed from the game.
fn compare_with_twins(table: &mut Table, asks_master: impl Fn(&Table) -> bool) -> (u32, u32) {
    let (rng, mut compared, mut changed) = (&mut SplitMix64::seed_from_u64(1), 0, 0);
    let mut originals: Vec<_> = Level::VARIANTS.iter().map(|&level| (level, vec![Bot::new(level, 7); 4])).collect();
    let mut told = 0;
    while let Some(seat) = table.asked() {
        let (twin, history) = reshuffled(table, seat, rng);
        assert_eq!(twin.public(), table.game.public());
        changed += u32::from(twin.position() != table.game.position());
        for (level, bots) in &mut originals {
            for (hearer, bot) in table.game.public().seats().iter().zip(&mut *bots) {
                bot.observe(table.game.view(hearer), &table.history[told..]);
            }
            if *level == Level::Master && !asks_master(table) {
                continue;
            }
            let mut bot = Bot::new(*level, 7);
            bot.observe(twin.view(seat), &history);
            let original = bots[seat.index()].decide(table.game.view(seat));
            assert_eq!(bot.decide(twin.view(seat)), original, "{level} on {}", twin.board().title());
            compared += u32::from(*level == Level::Master);
        }
        told = table.history.len();
        table.step(seat);
    }
    (compared, changed)
}

#[test]
fn no_move_changes_when_all_that_a_seat_cannot_see_is_reshuffled() {
    for (name, preset) in [("classic", Preset::Standard), ("the-veil", Preset::Strict)] {
        let map = Map::named(name).unwrap();
        let mut table = Table::deal(map, map.options(preset), &[Level::Expert; 4], 7);
        let (compared, changed) = compare_with_twins(&mut table, |table| table.game.public().flow.actions % 47 == 5);
        assert!(compared > 5 && changed > 200, "{compared}, {changed}");
    }
}

#[test]
fn with_knights_no_move_changes_during_or_after_the_cards_that_look_into_hands() {
    let looks = [Progress::Informant, Progress::FirstPick, Progress::ForcedSwap];
    let mut table = Table::stage_with_knights(Level::Expert, 7, |snapshot| {
        for (rank, player) in (0..).zip(&mut snapshot.players) {
            player.cards = Good::ALL.into_iter().collect();
            player.knights.defender_points = rank;
            player.knights.progress = if rank < 2 { looks.to_vec() } else { vec![Progress::MarketStall] };
        }
    });
    let is_look = |fact: &Fact| {
        use KnightsFact::*;
        matches!(fact, Fact::Knights(SawHand { .. } | SawProgress { .. } | ForcedSwap { .. } | Handed { .. }))
    };
    let asks_master =
        |table: &Table| table.game.public().flow.actions % 97 == 5 || table.history.iter().rev().take(2).any(is_look);
    let (compared, changed) = compare_with_twins(&mut table, asks_master);
    assert!(compared > 10 && changed > 200, "{compared}, {changed}");
    assert!(looks.iter().all(|card| table.progress_played().contains(card)), "{:?}", table.progress_played());
}
