//! Filling an observation in from a view.

use std::mem::discriminant;

use quayholm_rules::{
    Answer, Cards, Face, GameAction, Gift, Good, Id, IdSet, KnightsMove, Port, Progress, ProgressCards, Prompt,
    Resource, Seat, Terms, Terrain, Track, View, pips,
};
use strum::VariantArray;

use super::layout::{EVENTS, GIFTS, Observations, PHASES, PROMPTS, Part, RESOURCES_AND_ANY, TASKS};
use crate::Actions;
use crate::choice::Choice;
use crate::slices::Sizes;

/// The start of an observation: the hexes and harbours, which all seats share and few moves change.
#[derive(Clone, Debug)]
pub(crate) struct Scenery {
    numbers: Vec<u8>,
    /// Whether there is no fog to lift, and no number or harbour to place.
    is_complete: bool,
}

impl Scenery {
    pub fn outlasts(&self, made: GameAction) -> bool {
        self.is_complete && !matches!(made, GameAction::Knights(KnightsMove::PlayProgress(_)))
    }
}

impl Observations {
    pub(crate) fn scenery(&self, view: View) -> Scenery {
        let (View { board, public, .. }, mut numbers) = (view, vec![0; self.starts[Part::Robber as usize]]);
        Writer { layout: self, view, out: &mut numbers }.board();
        let is_known = |face: Face| face.terrain != Terrain::Fog && !face.is_numberless();
        let is_complete = public.next_port(board).is_none() && board.tiles().all(|tile| is_known(public.face(tile)));
        Scenery { numbers, is_complete }
    }

    /// Fills `out`, which has this layout's size. `choice` is the seat's move so far, if it is making one.
    pub(crate) fn write(
        &self,
        view: View,
        scenery: &Scenery,
        choice: Option<(&Choice, &Actions)>,
        offers_left: u8,
        out: &mut [u8],
    ) {
        let (start, rest) = out.split_at_mut(scenery.numbers.len());
        start.copy_from_slice(&scenery.numbers);
        rest.fill(0);
        let mut writer = Writer { layout: self, view, out };
        view.public.seats().iter().for_each(|seat| writer.player(seat));
        writer.moment();
        if self.sizes.has_paired_turns {
            *writer.at(Part::PairedTurn, 0) = view.public.is_paired_turn().into();
        }
        if self.sizes.has_extras {
            writer.extras();
        }
        if self.sizes.has_trades {
            writer.offer(offers_left);
        }
        if self.sizes.has_knights {
            writer.knights();
            view.public.seats().iter().for_each(|seat| writer.knights_player(seat));
        } else {
            writer.devcards();
        }
        if let Some((choice, actions)) = choice.filter(|(choice, _)| !choice.taken.is_empty()) {
            writer.cards(Part::ChosenCards, 0, choice.cards(actions));
            let places =
                choice.taken.iter().filter_map(|&action| usize::from(action).checked_sub(actions.openers().start));
            writer.flags(Part::Chosen, places);
        }
    }
}

struct Writer<'a> {
    layout: &'a Observations,
    view: View<'a>,
    out: &'a mut [u8],
}

impl Writer<'_> {
    fn at(&mut self, part: Part, place: usize) -> &mut u8 {
        &mut self.out[self.layout.starts[part as usize] + place]
    }

    /// Writes a row of a part whose rows are all as long as this one.
    fn row<const LENGTH: usize>(&mut self, part: Part, row: usize, values: [u8; LENGTH]) {
        self.out[self.layout.starts[part as usize] + row * LENGTH..][..LENGTH].copy_from_slice(&values);
    }

    fn flags(&mut self, part: Part, places: impl IntoIterator<Item = usize>) {
        places.into_iter().for_each(|place| *self.at(part, place) = 1);
    }

    fn places<I: Id, const WORDS: usize>(&mut self, part: Part, row: usize, length: usize, places: &IdSet<I, WORDS>) {
        places.write_flags(&mut self.out[self.layout.starts[part as usize] + row * length..][..length]);
    }

    fn cards(&mut self, part: Part, row: usize, cards: Cards) {
        self.goods(part, row, Good::ALL.map(|good| cards.count_of(good)));
    }

    /// Writes a row with a number for each good that the game has.
    fn goods(&mut self, part: Part, row: usize, all @ [a, b, c, d, e, ..]: [u8; 8]) {
        if self.layout.sizes.has_knights { self.row(part, row, all) } else { self.row(part, row, [a, b, c, d, e]) }
    }

    fn terms(&mut self, part: Part, row: usize, terms: Terms) {
        self.cards(part, 2 * row, terms.give);
        self.cards(part, 2 * row + 1, terms.want);
    }

    fn row_of(&self, seat: Seat) -> usize {
        self.layout.sizes.seen_from(self.view.seat, seat)
    }

    fn board(&mut self) {
        let View { board, public, .. } = self.view;
        for tile in board.tiles() {
            let face = public.face(tile);
            *self.at(Part::Terrain, tile.index() * Terrain::VARIANTS.len() + face.terrain as usize) = 1;
            if let Some(number) = face.chit {
                *self.at(Part::Number, tile.index()) = number;
                let (column, dots) = (column(face.terrain.resource()), pips(number));
                for corner in board.corners(tile) {
                    *self.at(Part::SiteDots, corner.index() * RESOURCES_AND_ANY + column) += dots;
                }
            }
        }
        for Port { edge, resource, .. } in public.ports(board) {
            self.flags(Part::Harbours, board.ends(edge).map(|end| end.index() * RESOURCES_AND_ANY + column(resource)));
        }
        self.flags(Part::NextHarbour, public.next_port(board).map(|port| column(port.resource)));
    }

    fn extras(&mut self) {
        let (View { board, public, seat, .. }, Sizes { hexes, corners, .. }) = (self.view, self.layout.sizes);
        *self.at(Part::PirateInUse, 0) = board.has_pirate().into();
        self.places(Part::BarredCorners, 0, corners, &board.barred_from_setup());
        self.places(Part::BarredCorners, 1, corners, &board.closed_corners());
        self.places(Part::Barren, 0, hexes, &public.spent_donors());
        for corner in board.regions().flat_map(|(_, corners)| corners.iter()) {
            *self.at(Part::RegionBonus, corner.index()) =
                board.region_bonus_at(corner, public.players[seat].buildings());
        }
        let kind = |gift| {
            if let Gift::Harbour(resource) = gift { 2 + column(resource) } else { usize::from(gift == Gift::Card) }
        };
        self.flags(Part::Gifts, public.gifts(board).map(|(edge, gift)| edge.index() * GIFTS + kind(gift)));
    }

    fn player(&mut self, seat: Seat) {
        let (public, row, Sizes { corners, edges, .. }) = (self.view.public, self.row_of(seat), self.layout.sizes);
        let (player, score) = (&public.players[seat], if row == 0 { self.view.score() } else { public.score(seat) });
        self.places(Part::Towns, row, corners, &player.towns);
        self.places(Part::Cities, row, corners, &player.cities);
        self.places(Part::Roads, row, edges, &player.roads);
        if self.layout.sizes.has_ships {
            self.places(Part::Ships, row, edges, &player.ships);
        }
        *self.at(Part::Points, row) = score.total();
        *self.at(Part::HandSizes, row) = player.hand_size;
        self.goods(Part::Rates, row, Good::ALL.map(|good| player.rate_of(good)));
        self.row(Part::Stock, row, [player.stock.roads, player.stock.ships, player.stock.towns, player.stock.cities]);
        *self.at(Part::Route, row) = player.route_length;
        self.row(
            Part::Awards,
            row,
            [public.longest_route, public.largest_army].map(|holder| (holder == Some(seat)).into()),
        );
    }

    fn moment(&mut self) {
        let View { public, hand, .. } = self.view;
        let (flow, prompt) = (&public.flow, self.view.prompt());
        self.flags(Part::Robber, public.robber.map(Id::index));
        self.flags(Part::Pirate, public.pirate.filter(|_| self.layout.sizes.has_ships).map(Id::index));
        *self.at(Part::Active, self.row_of(flow.active)) = 1;
        self.cards(Part::Hand, 0, hand.cards);
        self.cards(Part::Bank, 0, public.bank);
        *self.at(Part::Target, 0) = public.options.target;
        self.row(Part::Dice, 0, flow.dice.unwrap_or_default());
        self.flags(Part::Phase, kind_among(&PHASES, &flow.phase));
        self.flags(Part::Prompt, prompt.and_then(|prompt| kind_among(&PROMPTS, &prompt)));
        if let Some(Prompt::Discard { count } | Prompt::PickGold { count } | Prompt::FreeLink { left: count }) = prompt
        {
            *self.at(Part::Owed, 0) = count;
        }
        self.row(Part::Spent, 0, [flow.card_played, flow.built, flow.ship_moved].map(u8::from));
    }

    fn devcards(&mut self) {
        let View { public, hand, .. } = self.view;
        for seat in public.seats().iter() {
            *self.at(Part::DevcardCounts, self.row_of(seat)) = public.players[seat].devcards;
            self.row(Part::Played, self.row_of(seat), public.players[seat].played.0);
        }
        self.row(Part::Devcards, 0, hand.devcards.held().0);
        self.row(Part::Devcards, 1, hand.devcards.fresh().0);
        *self.at(Part::Deck, 0) = public.deck_size;
    }

    fn offer(&mut self, offers_left: u8) {
        *self.at(Part::OffersLeft, 0) = offers_left;
        let Some(offer) = &self.view.public.flow.offer else { return };
        self.terms(Part::Offer, 0, offer.terms);
        for seat in self.view.public.seats().iter() {
            let (row, answer) = (self.row_of(seat), offer.answers[seat]);
            if let Some(Answer::Counter(terms)) = answer {
                self.terms(Part::Counters, row, terms);
            }
            let kinds = [Answer::Accept, Answer::Counter(offer.terms), Answer::Reject];
            self.flags(Part::Answers, answer.and_then(|answer| kind_among(&kinds, &answer)).map(|kind| 3 * row + kind));
        }
    }

    fn knights(&mut self) {
        let (View { public, hand, .. }, corners) = (self.view, self.layout.sizes.corners);
        let knights = &public.knights;
        self.places(Part::Walls, 0, corners, &knights.walls);
        self.places(Part::Fallen, 0, corners, &knights.fallen);
        let metropolis = |track| Some(track as usize * corners + knights.metropolis(track)?.1.index());
        self.flags(Part::Metropolises, Track::ALL.into_iter().filter_map(metropolis));
        if let Some((holder, tile)) = knights.merchant {
            *self.at(Part::Merchant, self.row_of(holder)) = 1;
            *self.at(Part::MerchantHex, tile.index()) = 1;
        }
        let threat = [knights.barbarians, public.barbarian_strength(), knights.defence(), knights.robber_sleeps.into()];
        self.row(Part::Barbarians, 0, threat);
        self.flags(Part::Event, knights.event.and_then(|face| kind_among(&EVENTS, &face)));
        self.row(Part::Decks, 0, Track::ALL.map(|track| knights.deck_size(track)));
        if let Some(Prompt::Task(task)) = self.view.prompt() {
            self.flags(Part::Task, kind_among(&TASKS, &task));
        }
        self.progress(Part::Progress, hand.progress);
        self.progress(Part::ShownProgress, hand.shown_progress);
        self.cards(Part::ShownCards, 0, hand.shown_cards);
    }

    fn progress(&mut self, part: Part, cards: ProgressCards) {
        Progress::ALL.iter().for_each(|&card| *self.at(part, card as usize) = cards.count(card));
    }

    fn knights_player(&mut self, seat: Seat) {
        let (player, row) = (&self.view.public.knights.players[seat], self.row_of(seat));
        let corners = self.layout.sizes.corners;
        for knight in player.knights() {
            *self.at(Part::Knights, row * corners + knight.corner.index()) = knight.rank;
            for (plane, holds) in [knight.is_active(), knight.is_ready(), knight.promoted].into_iter().enumerate() {
                *self.at(Part::Readiness, plane * corners + knight.corner.index()) = holds.into();
            }
        }
        self.row(Part::Levels, row, Track::ALL.map(|track| player.level(track)));
        self.row(Part::ProgressCounts, row, Track::ALL.map(|track| player.progress_of(track)));
        *self.at(Part::DefenderPoints, row) = player.defender_points;
        *self.at(Part::SwapsDue, row) = player.swaps_due;
    }
}

fn column(resource: Option<Resource>) -> usize {
    resource.map_or(RESOURCES_AND_ANY - 1, |resource| resource as usize)
}

fn kind_among<T>(kinds: &[T], value: &T) -> Option<usize> {
    kinds.iter().position(|kind| discriminant(kind) == discriminant(value))
}
