//! The layout of an observation: one seat's view, as counts and flags. Seats are counted from the observer.

use std::mem::discriminant;

use quayholm_rules::{
    Answer, Cards, DevCard, EventFace, Face, GameAction, Gift, Good, Id, IdSet, KnightsMove, Phase, Port, Progress,
    ProgressCards, Prompt, Resource, Seat, Task, Terms, Terrain, Track, View, pips,
};
use strum::{EnumCount, VariantArray};

use crate::Actions;
use crate::choice::Choice;
use crate::slices::{Sizes, Slice, lay_out, total_size};

/// The five resources, and then gold or a harbour for any good.
const RESOURCES_AND_ANY: usize = Resource::ALL.len() + 1;
/// A point, a card, and then the harbours.
const GIFTS: usize = 2 + RESOURCES_AND_ANY;

const PHASES: [Phase; 9] = {
    use Phase::*;
    [
        DetermineFirstPlayer,
        PlacePorts,
        InitialPlacement,
        BeforeRollDice,
        RollDice,
        Trading,
        Building,
        SpecialBuild,
        Ended,
    ]
};
/// One prompt of each kind, whose numbers do not matter here. `TASKS` is the same.
const PROMPTS: [Prompt; 16] = {
    use Prompt::*;
    [
        RollForFirst,
        PlacePort,
        PlaceTown,
        PlaceCity,
        PlaceLink,
        Roll,
        Discard { count: 0 },
        MoveRobber,
        Rob,
        PickGold { count: 0 },
        RollVolcano,
        SwapChit,
        FreeLink { left: 0 },
        Play,
        SpecialBuild,
        Answer { offer: 0 },
    ]
};
const TASKS: [Task; 14] = {
    use Task::*;
    [
        ChooseDeck,
        LoseCity,
        DiscardProgress,
        TakeRelief,
        PlaceMetropolis(Track::Science),
        Retreat,
        Train,
        SwapCommodity,
        FirstPick(Seat::new(0)),
        GiveUpKnight,
        PlaceTurncoat { rank: 0, active: false },
        Rebuild { ship: false },
        Inform(Seat::new(0)),
        PayTribute,
    ]
};
const EVENTS: [EventFace; 4] = [EventFace::Science, EventFace::Trade, EventFace::Politics, EventFace::Barbarians];

#[derive(Clone, Copy, EnumCount, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum Part {
    Terrain,
    Number,
    SiteDots,
    Harbours,
    NextHarbour,
    Robber,
    Pirate,
    Towns,
    Cities,
    Roads,
    Ships,
    Points,
    HandSizes,
    Rates,
    Stock,
    Route,
    Awards,
    DevcardCounts,
    Played,
    Active,
    Hand,
    Devcards,
    Bank,
    Deck,
    Target,
    Dice,
    Phase,
    Prompt,
    Owed,
    Spent,
    Offer,
    Answers,
    Counters,
    OffersLeft,
    Knights,
    Readiness,
    Walls,
    Fallen,
    Metropolises,
    MerchantHex,
    Merchant,
    Levels,
    ProgressCounts,
    DefenderPoints,
    SwapsDue,
    Barbarians,
    Event,
    Decks,
    Task,
    Progress,
    ShownCards,
    ShownProgress,
    ChosenCards,
    Chosen,
    PairedTurn,
    PirateInUse,
    BarredCorners,
    Barren,
    RegionBonus,
    Gifts,
}

impl Part {
    fn shape(self, sizes: Sizes, actions: &Actions) -> Vec<usize> {
        let Sizes { hexes, corners, edges, seats, goods, has_ships, has_knights, has_trades, .. } = sizes;
        let only = |is_used: bool, shape: &[usize]| if is_used { shape.to_vec() } else { vec![0] };
        let (devcards, tracks) = (DevCard::ALL.len(), Track::ALL.len());
        match self {
            Self::Terrain => vec![hexes, Terrain::VARIANTS.len()],
            Self::Number | Self::Robber => vec![hexes],
            Self::Pirate => only(has_ships, &[hexes]),
            Self::SiteDots | Self::Harbours => vec![corners, RESOURCES_AND_ANY],
            Self::NextHarbour => only(sizes.has_harbours_to_place, &[RESOURCES_AND_ANY]),
            Self::Towns | Self::Cities => vec![seats, corners],
            Self::Roads => vec![seats, edges],
            Self::Ships => only(has_ships, &[seats, edges]),
            Self::Points | Self::HandSizes | Self::Route | Self::Active => vec![seats],
            Self::Rates => vec![seats, goods],
            Self::Stock => vec![seats, 4],
            Self::Awards => vec![seats, 2],
            Self::DevcardCounts => only(!has_knights, &[seats]),
            Self::Played => only(!has_knights, &[seats, devcards]),
            Self::Devcards => only(!has_knights, &[2, devcards]),
            Self::Deck => only(!has_knights, &[1]),
            Self::Hand | Self::Bank | Self::ChosenCards => vec![goods],
            Self::Target | Self::Owed => vec![1],
            Self::Dice => vec![2],
            Self::Phase => vec![PHASES.len()],
            Self::Prompt => vec![PROMPTS.len()],
            Self::Spent => vec![3],
            Self::Offer => only(has_trades, &[2, goods]),
            Self::Answers => only(has_trades, &[seats, 3]),
            Self::Counters => only(has_trades, &[seats, 2, goods]),
            Self::OffersLeft => only(has_trades, &[1]),
            Self::Knights => only(has_knights, &[seats, corners]),
            Self::Readiness | Self::Metropolises => only(has_knights, &[3, corners]),
            Self::Walls | Self::Fallen => only(has_knights, &[corners]),
            Self::MerchantHex => only(has_knights, &[hexes]),
            Self::Merchant | Self::DefenderPoints | Self::SwapsDue => only(has_knights, &[seats]),
            Self::Levels | Self::ProgressCounts => only(has_knights, &[seats, tracks]),
            Self::Barbarians | Self::Event => only(has_knights, &[4]),
            Self::Decks => only(has_knights, &[tracks]),
            Self::Task => only(has_knights, &[TASKS.len()]),
            Self::Progress | Self::ShownProgress => only(has_knights, &[Progress::ALL.len()]),
            Self::ShownCards => only(has_knights, &[goods]),
            Self::Chosen => vec![actions.openers().len()],
            Self::PairedTurn => only(sizes.has_paired_turns, &[1]),
            Self::PirateInUse => only(sizes.has_extras, &[1]),
            Self::BarredCorners => only(sizes.has_extras, &[2, corners]),
            Self::Barren => only(sizes.has_extras, &[hexes]),
            Self::RegionBonus => only(sizes.has_extras, &[corners]),
            Self::Gifts => only(sizes.has_extras && has_ships, &[edges, GIFTS]),
        }
    }
}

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

#[derive(Debug)]
pub struct Observations {
    slices: Vec<Slice>,
    starts: [usize; Part::COUNT],
    sizes: Sizes,
}

impl Observations {
    pub(crate) fn new(sizes: Sizes, actions: &Actions) -> Self {
        let slices = lay_out(Part::VARIANTS.iter().map(|part| (part.into(), part.shape(sizes, actions))));
        Self { starts: std::array::from_fn(|part| slices[part].start), slices, sizes }
    }

    pub fn size(&self) -> usize {
        total_size(&self.slices)
    }

    pub fn slices(&self) -> impl Iterator<Item = &Slice> {
        self.slices.iter().filter(|slice| slice.size() > 0)
    }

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
