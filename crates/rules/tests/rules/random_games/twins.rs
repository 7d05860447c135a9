//! A slow twin for each value that the rules keep up to date, worked out from the pieces alone.

use super::ledger::Ledger;
use crate::stage::*;

/// Asserts that each value which the rules keep agrees with its twin.
pub fn agree(board: &Board, public: &Public, ledger: &Ledger) {
    let counted = match public.flow.phase {
        Phase::Building | Phase::SpecialBuild => true,
        phase => phase.is_turn() && public.options.follow_ups == FollowUps::AtOnce,
    };
    // A Road Closure is scored once its link is rebuilt.
    let is_rebuilding = matches!(public.prompt(public.flow.active), Some(Prompt::Task(Task::Rebuild { .. })));
    if counted && !is_rebuilding && board.scores_trade_routes() {
        assert_eq!(public.trade_routes(), trade_routes(board, public, &ledger.links_laid));
    }
    for seat in public.seats().iter() {
        let (twin, player) = (Twin { board, public, seat }, &public.players[seat]);
        assert_eq!(player.route_length, twin.route_length(), "{seat:?}'s length");
        assert_eq!(public.town_sites(board, seat), twin.town_sites(), "{seat:?}'s town sites");
        // A starting road is tied to the building just placed, which the pieces alone do not tell.
        if public.flow.step != Step::SetupLink {
            assert_eq!(public.road_sites(board, seat), twin.road_sites(), "{seat:?}'s road sites");
            assert_eq!(public.ship_sites(board, seat), twin.ship_sites(), "{seat:?}'s ship sites");
        }
        assert_eq!(public.score(seat).islands, twin.island_points(), "{seat:?}'s island points");
        assert_eq!(public.gifts_of(board, seat).collect::<Vec<_>>(), twin.gifts(ledger), "{seat:?}'s gifts");
        assert_eq!(
            usize::from(public.score(seat).gifts),
            twin.gifts(ledger).iter().filter(|&&gift| gift == Gift::Point).count()
        );
        assert!(board.has_pirate() || public.pirate.is_none());
        for tile in board.tiles() {
            assert_eq!(public.yield_of(board, tile, seat), twin.yield_of(tile), "{seat:?}'s yield of {tile:?}");
            assert_eq!(public.victims(board, tile, seat), twin.victims(tile), "{seat:?}'s victims on {tile:?}");
        }
        for total in 2..=12 {
            assert_eq!(public.income(total, seat), twin.income(total), "{seat:?}'s income from {total}");
        }
        for &good in public.goods() {
            assert_eq!(player.rate_of(good), twin.rate(good, ledger), "{seat:?}'s rate for {good}");
        }
    }
}

/// Asserts that picking a move, or a card, finds what walking the whole list does.
pub fn picks_agree(view: View) {
    let listed = view.legal_actions();
    for place in 0..listed.len() + 2 {
        let picked = view.pick_legal(|count| {
            assert_eq!(count, listed.len());
            place
        });
        assert_eq!(picked, listed.get(place).copied());
    }
    for cards in [view.hand.cards, view.public.bank] {
        assert!((0..=cards.total() as usize).all(|place| cards.nth(place) == cards.singly().nth(place)), "{cards:?}");
    }
}

/// Asserts that playing picks does what listing the moves and sending one at a time does.
pub fn played_picks_agree(game: &Game, salt: usize) {
    // Now and then the place is past the end.
    let choose = |view: View, count: usize| {
        let noise = (salt + view.public.flow.actions as usize).wrapping_mul(0x9E37_79B9) >> 8;
        if noise.is_multiple_of(16) { count } else { noise / 16 % count.max(1) }
    };
    for seat in game.public().seats().iter() {
        let (mut fast, mut slow, mut fast_facts, mut slow_facts) = (game.clone(), game.clone(), Vec::new(), Vec::new());
        let moved = fast.play_picks(seat, choose, &mut fast_facts);
        while slow.public().flow.active == seat {
            let listed = slow.view(seat).legal_actions();
            let Some(&action) = listed.get(choose(slow.view(seat), listed.len())) else { break };
            slow.play(seat, action, &mut slow_facts).unwrap();
            if action == EndTurn {
                break;
            }
        }
        assert_eq!(fast_facts, slow_facts);
        assert!(fast.position() == slow.position() && moved == (slow.position() != game.position()));
    }
}

/// Asserts that each card of the deck is drawn by its own share of the random words.
pub fn draws_agree(board: &Board, position: &Position) {
    let (seat, mut bought) = (position.public().flow.active, *position);
    if bought.play(board, seat, BuyDevcard, &mut ()).is_ok() {
        let share = u64::MAX / bought.deck().total() as u64;
        for (place, card) in (0..).zip(bought.deck().singly()) {
            let drawn = bought.outcome(place * share + share / 2);
            assert!(drawn == Some(Outcome::Draw(card)) || bought.next() == Next::Over, "{drawn:?} for {card:?}");
        }
    }
}

/// Asserts that each of the 36 rolls comes of its own share of the random words.
pub fn rolls_agree(board: &Board, position: &Position) {
    let (seat, mut rolling) = (position.public().flow.active, *position);
    if !position.public().options.dice_deck && rolling.play(board, seat, RollDice, &mut ()).is_ok() {
        let share = u64::MAX / 36;
        for (place, dice) in (0..).zip((1..=6).flat_map(|one| (1..=6).map(move |other| [one, other]))) {
            assert_eq!(rolling.outcome(place * share + share / 2), Some(Outcome::Dice(dice)));
        }
    }
}

/// Finds the trade routes by listing every chain out of every building.
fn trade_routes(board: &Board, public: &Public, links_laid: &[EdgeId]) -> Vec<TradeRoute> {
    let buildings: Vec<_> = board.intersections().filter_map(|at| Some((at, public.building_owner(at)?))).collect();
    let mut routes = Vec::new();
    for &(from, ours) in &buildings {
        let mut found = Vec::new();
        chains(board, public, ours, &mut vec![from], EdgeSet::EMPTY, &mut found);
        for &(to, theirs) in
            buildings.iter().filter(|&&(to, _)| to > from && board.island_at(to) != board.island_at(from))
        {
            let owned = public.players[ours].links() | public.players[theirs].links();
            let joining =
                found.iter().filter(|&&(end, chain)| end == to && (chain - owned).is_empty()).map(|&(_, chain)| chain);
            let Some(fewest) = joining.clone().map(|chain| chain.len()).min() else { continue };
            let shortest = joining.filter(|chain| chain.len() == fewest).fold(EdgeSet::EMPTY, |all, chain| all | chain);
            let seat = match 2 * (shortest & public.players[ours].links()).len() {
                twice if twice > shortest.len() => ours,
                twice if twice < shortest.len() => theirs,
                _ => public.link_owner(*links_laid.iter().rfind(|&&edge| shortest.contains(edge)).unwrap()).unwrap(),
            };
            routes.push(TradeRoute { ends: [from, to], seat });
        }
    }
    routes
}

/// Follows `seat`'s links and those of at most one rival, from the end of `path` to the next building.
fn chains(
    board: &Board,
    public: &Public,
    seat: Seat,
    path: &mut Vec<IntersectionId>,
    chain: EdgeSet,
    found: &mut Vec<(IntersectionId, EdgeSet)>,
) {
    for &(edge, far) in board.ways(*path.last().unwrap()) {
        let Some(owner) = public.link_owner(edge).filter(|_| !path.contains(&far)) else { continue };
        if owner != seat && !(chain - public.players[seat].links() - public.players[owner].links()).is_empty() {
            continue;
        }
        let longer = chain | EdgeSet::from_iter([edge]);
        if public.building_owner(far).is_some() {
            found.push((far, longer));
        } else {
            path.push(far);
            chains(board, public, seat, path, longer, found);
            path.pop();
        }
    }
}

struct Twin<'a> {
    board: &'a Board,
    public: &'a Public,
    seat: Seat,
}

impl Twin<'_> {
    fn route_length(&self) -> u8 {
        let player = &self.public.players[self.seat];
        let starts: IntersectionSet = player.links().iter().flat_map(|link| self.board.ends(link)).collect();
        starts.iter().map(|corner| self.longest_walk(corner, player.links(), player.links())).max().unwrap_or(0)
    }

    fn longest_walk(&self, from: IntersectionId, allowed: EdgeSet, unused: EdgeSet) -> u8 {
        let player = &self.public.players[self.seat];
        let ways = self.board.ways(from).iter().filter(|&&(edge, _)| allowed.contains(edge) && unused.contains(edge));
        let lengths = ways.map(|&(edge, far)| {
            let onward = match self.public.building_owner(far) {
                Some(owner) if owner != self.seat => return 1,
                Some(_) => player.links(),
                None if self.meets_rival_knight(far) => return 1,
                None if player.ships.contains(edge) => player.ships,
                None => player.roads,
            };
            1 + self.longest_walk(far, onward, unused - EdgeSet::from_iter([edge]))
        });
        lengths.max().unwrap_or(0)
    }

    fn meets_rival_knight(&self, corner: IntersectionId) -> bool {
        self.public.knights.knight_at(corner).is_some_and(|(owner, _)| owner != self.seat)
    }

    fn meets(&self, corner: IntersectionId, links: EdgeSet) -> bool {
        self.board.ways(corner).iter().any(|&(edge, _)| links.contains(edge))
    }

    fn town_sites(&self) -> IntersectionSet {
        let (board, public) = (self.board, self.public);
        let empty = |corner| public.building_owner(corner).is_none();
        let touches =
            |corner, test: fn(Terrain) -> bool| board.tiles_at(corner).iter().any(|&tile| test(public.terrain(tile)));
        let (links, extras) = (public.players[self.seat].links(), board.extras());
        let is_closed = |corner| board.island_at(corner).is_some_and(|at| extras.closed_islands.contains(&at.index()));
        let allowed = |corner| match public.flow.phase.is_opening() {
            true => {
                board.island_at(corner).is_some_and(|island| board.island(island).start)
                    && !touches(corner, |terrain| matches!(terrain, Terrain::Fog | Terrain::Volcano))
                    && !extras.no_setup.contains(&board.intersection_at(corner))
                    && !extras.regions.iter().any(|region| self.touches(corner, region))
            }
            false => self.meets(corner, links),
        };
        (board.intersections())
            .filter(|&corner| allowed(corner) && touches(corner, Terrain::is_land) && !is_closed(corner))
            .filter(|&corner| public.knights.knight_at(corner).is_none())
            .filter(|&corner| empty(corner) && board.ways(corner).iter().all(|&(_, far)| empty(far)))
            .collect()
    }

    /// Returns the free edges that lead on from the seat's buildings or from `links`, and whose two hexes `fit`.
    fn link_sites(&self, links: EdgeSet, fit: impl Fn([TileId; 2]) -> bool) -> EdgeSet {
        let own = self.public.players[self.seat].buildings();
        let is_clear = |corner| self.public.building_owner(corner).is_none() && !self.meets_rival_knight(corner);
        let supports = |corner| own.contains(corner) || self.meets(corner, links) && is_clear(corner);
        (self.board.edges())
            .filter(|&edge| self.board.ends(edge).into_iter().any(supports) && fit(self.board.tiles_beside(edge)))
            .filter(|&edge| self.public.link_owner(edge).is_none())
            .collect()
    }

    fn road_sites(&self) -> EdgeSet {
        let by_land = |tiles: [TileId; 2]| tiles.into_iter().any(|tile| self.public.terrain(tile).is_land());
        self.link_sites(self.public.players[self.seat].roads, by_land)
    }

    fn ship_sites(&self) -> EdgeSet {
        self.link_sites(self.public.players[self.seat].ships, |tiles| {
            self.board.has_ships()
                && tiles.into_iter().any(|tile| self.public.terrain(tile) == Terrain::Sea)
                && tiles.into_iter().all(|tile| self.public.pirate != Some(tile))
        })
    }

    fn island_points(&self) -> u8 {
        let player = &self.public.players[self.seat];
        let settled = |&island: &IslandId| {
            self.board.island(island).tiles.iter().any(|tile| self.public.yield_of(self.board, tile, self.seat) > 0)
        };
        let abroad = self.board.islands().filter(|&island| !player.homes.contains(island));
        let is_in = |region: &&Region| player.buildings().iter().any(|corner| self.touches(corner, region));
        let for_regions: u8 = self.board.extras().regions.iter().filter(is_in).map(|region| region.bonus).sum();
        self.board.island_bonus() * abroad.filter(settled).count() as u8 + for_regions
    }

    fn touches(&self, corner: IntersectionId, region: &Region) -> bool {
        self.board.tiles_at(corner).iter().any(|&tile| region.tiles.contains(&self.board.tile_at(tile)))
    }

    fn gifts(&self, ledger: &Ledger) -> Vec<Gift> {
        let was_first = |(edge, _): &&(EdgeId, Gift)| ledger.first_ships.get(edge) == Some(&self.seat);
        self.board.gifts().iter().filter(was_first).map(|&(_, gift)| gift).collect()
    }

    fn yield_of(&self, tile: TileId) -> u8 {
        self.board.corners(tile).iter().map(|&corner| self.public.players[self.seat].yield_at(corner)).sum()
    }

    fn victims(&self, tile: TileId) -> SeatSet {
        let (board, public) = (self.board, self.public);
        let owners: SeatSet = match public.terrain(tile) {
            Terrain::Sea => board.sides(tile).iter().filter_map(|&side| public.ship_owner(side)).collect(),
            _ => board.corners(tile).iter().filter_map(|&corner| public.building_owner(corner)).collect(),
        };
        let spared = |seat| public.options.friendly_robber && public.score(seat).total() <= 2;
        owners.without(self.seat).filter(|seat| public.players[seat].hand_size > 0 && !spared(seat))
    }

    fn income(&self, total: u8) -> Cards {
        let (public, player) = (self.public, &self.public.players[self.seat]);
        let resources = |corners: IntersectionSet| {
            (corners.iter().flat_map(|corner| self.board.tiles_at(corner)))
                .filter(move |&&tile| public.chit(tile) == Some(total) && public.robber != Some(tile))
                .filter_map(|&tile| public.terrain(tile).resource())
        };
        let second_card = |resource: Resource| match resource {
            Lumber if public.has_knights() => Good::Paper,
            Ore if public.has_knights() => Good::Coin,
            Wool if public.has_knights() => Good::Cloth,
            _ => resource.good(),
        };
        resources(player.buildings()).map(Good::from).chain(resources(player.cities).map(second_card)).collect()
    }

    fn rate(&self, good: Good, ledger: &Ledger) -> u8 {
        let (public, seat) = (self.public, self.seat);
        let settled = |corner| public.building_owner(corner) == Some(seat);
        let has_port = |kind| {
            self.gifts(ledger).contains(&Gift::Harbour(kind))
                || (public.ports(self.board))
                    .any(|port| port.resource == kind && self.board.ends(port.edge).into_iter().any(settled))
        };
        let is_bargain = match good.resource() {
            None => public.knights.players[seat].level(Track::Trade) >= 3,
            kind => {
                let is_stall = |(holder, tile)| holder == seat && public.terrain(tile).resource() == kind;
                has_port(kind) || ledger.merchant.is_some_and(is_stall)
            }
        };
        match (is_bargain || ledger.market_days.contains(&(seat, good)), has_port(None)) {
            (true, _) => 2,
            (false, true) => 3,
            (false, false) => 4,
        }
    }
}
