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
        player.cards = Cards::of_good(Good::Coin, 3) + Cards::of_good(Good::Cloth, 2);
        player.knights.levels.insert(Track::Politics, 3);
        player.knights.progress = vec![Progress::MarketDay];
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

#[test]
fn they_evict_a_knight_from_the_site_that_they_could_settle() {
    for level in LEVELS {
        let Table { game, .. } = Table::stage_with_knights(level, 1, |_| {});
        let (board, public) = (game.board(), game.public());
        let is_clear = |corner| board.ways(corner).iter().all(|&(_, far)| public.building_owner(far).is_none());
        let ends = public.recruit_sites(A).iter().flat_map(|end| board.ways(end));
        let &(road, site) = { ends }.find(|&&(_, far)| public.building_owner(far).is_none() && is_clear(far)).unwrap();
        let &(rivals_road, _) = board.ways(site).iter().find(|&&(edge, _)| edge != road).unwrap();
        let mut table = Table::stage_with_knights(level, 1, |snapshot| {
            snapshot.options.player_trades = false;
            let [own, rival, ..] = &mut snapshot.players[..] else { unreachable!() };
            (own.cards, own.knights.progress) = (Item::Town.cost(), vec![Progress::Eviction]);
            own.roads.push(board.edge_at(road));
            rival.roads.push(board.edge_at(rivals_road));
            rival.knights.knights = vec![Knight::new(board.intersection_at(site), 2, Readiness::Inactive)];
        });
        table.finish_turn();
        assert!(table.game.public().players[A].towns.contains(site), "{level}");
    }
}
