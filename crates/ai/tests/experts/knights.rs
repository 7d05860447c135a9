//! Set positions with knights, and their right answers for every level that plans.

use quayholm_ai::Level;

use crate::table::*;

const LEVELS: [Level; 5] = [Level::Beginner, Level::Casual, Level::Skilled, Level::Expert, Level::Master];

/// Stages A's turn for each level on a few boards. Every seat has one knight, and only A's is inactive.
fn tables(change: impl Fn(&mut Snapshot)) -> impl Iterator<Item = (String, Table)> {
    LEVELS.into_iter().flat_map(|level| (1..4).map(move |seed| (level, seed))).map(move |(level, seed)| {
        let Table { game, .. } = Table::stage_with_knights(level, seed, |_| {});
        let table = Table::stage_with_knights(level, seed, |snapshot| {
            snapshot.options.player_trades = false;
            let mut taken = IntersectionSet::EMPTY;
            for (seat, player) in game.public().seats().iter().zip(&mut snapshot.players) {
                let post = (game.public().recruit_sites(seat) - taken).iter().next().unwrap();
                let readiness = if seat == A { Readiness::Inactive } else { Readiness::Ready };
                player.knights.knights = vec![Knight::new(game.board().intersection_at(post), 1, readiness)];
                taken.insert(post);
            }
            change(snapshot);
        });
        (format!("{level} on board {seed}"), table)
    })
}

#[test]
fn they_activate_a_knight_in_time_to_save_their_only_city() {
    let about_to_land = |snapshot: &mut Snapshot| {
        (snapshot.knights.barbarians, snapshot.players[0].cards) = (6, Cards::one(Grain));
    };
    for (case, mut table) in tables(about_to_land) {
        assert_eq!(table.game.public().would_be_pillaged(), SeatSet::only(A));
        table.finish_turn();
        assert_eq!(table.game.public().would_be_pillaged(), SeatSet::EMPTY, "{case}");
    }
}

#[test]
fn they_take_a_metropolis_that_they_can_pay_for() {
    let racing = |snapshot: &mut Snapshot| {
        snapshot.players[0].cards = Cards::of_good(Good::Paper, 4);
        for player in &mut snapshot.players[..2] {
            player.knights.levels.insert(Track::Science, 3);
        }
    };
    for (case, mut table) in tables(racing) {
        table.finish_turn();
        assert_eq!(table.game.public().score(A).metropolises, 2, "{case}");
    }
}

#[test]
fn they_find_a_win_that_takes_a_progress_card_and_a_trade_of_commodities() {
    let nearly_won = |snapshot: &mut Snapshot| {
        snapshot.options.target = 5;
        let player = &mut snapshot.players[0];
        player.cards = Cards::of_good(Good::Coin, 2) + Cards::of_good(Good::Cloth, 2);
        player.knights.levels.extend([(Track::Trade, 3), (Track::Politics, 3)]);
        player.knights.progress = vec![Progress::Scaffolding];
    };
    for (case, mut table) in tables(nearly_won).filter(|(case, _)| !case.starts_with("beginner")) {
        let moves = table.finish_turn();
        assert_eq!(table.game.public().winner(), Some(A), "{case}: {moves:?}");
    }
}

#[test]
fn they_keep_a_card_that_would_bring_nothing() {
    for (case, mut table) in tables(|snapshot| snapshot.players[0].knights.progress = vec![Progress::CommodityLevy]) {
        table.finish_turn();
        assert_eq!(table.progress_played(), [], "{case}");
    }
}
