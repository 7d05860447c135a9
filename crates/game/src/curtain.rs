//! Whose cards the screen may show. On a shared device they vanish before it is passed on.

use bevy::prelude::*;
use quayholm_rules::{GameAction, Phase, Prompt, Public, Seat, SeatSet, View};

use crate::GameSet;
use crate::entities::{Covered, Edge, Hand, Intersection, Legal, Log, Player, Table, Tile};
use crate::projection::{Briefing, mirror};

pub(crate) fn plugin(app: &mut App) {
    app.add_event::<Uncover>().add_systems(
        PreUpdate,
        (show_one_hand, mark_legal_spots)
            .chain()
            .in_set(GameSet::Reveal)
            .run_if(on_event::<crate::authority::Update>.or(on_event::<Uncover>)),
    );
}

/// The [`Covered`] person confirms that they hold the device.
#[derive(Event, Clone, Copy, Debug)]
pub struct Uncover(pub Seat);

#[derive(Clone, Copy, PartialEq)]
enum Curtain {
    Open(Seat),
    PassTo(Seat),
    Closed,
}

impl Curtain {
    fn choose(public: &Public, people: SeatSet, looking: Option<Seat>) -> Self {
        let asked = people.filter(|seat| public.prompt(seat).is_some());
        let next = looking.filter(|&seat| asked.contains(seat)).or(asked.first());
        match (people.first(), next) {
            (Some(alone), _) if people.len() == 1 => Self::Open(alone),
            _ if public.flow.phase == Phase::Ended => Self::Closed,
            // Offers are answered round the table, with no hand showing.
            (_, Some(next)) if matches!(public.prompt(next), Some(Prompt::Answer { .. })) => Self::Closed,
            // Nothing is hidden before the first turn: even starting cards are dealt in the open.
            (_, Some(next)) if looking == Some(next) || public.flow.phase.is_opening() => Self::Open(next),
            (_, Some(next)) => Self::PassTo(next),
            _ => looking.filter(|&seat| seat == public.flow.active).map_or(Self::Closed, Self::Open),
        }
    }
}

fn show_one_hand(
    mut commands: Commands,
    mut uncovers: EventReader<Uncover>,
    table: Single<(&Table, &mut Log)>,
    people: Query<(Entity, &Player, &Briefing, Has<Hand>, Option<&Covered>)>,
) {
    let (table, mut log) = table.into_inner();
    let confirmed: SeatSet = uncovers.read().map(|uncover| uncover.0).collect();
    let looking = people.iter().find_map(|(_, &Player(seat), _, has_hand, covered)| {
        (has_hand || covered.is_some() && confirmed.contains(seat)).then_some(seat)
    });
    let curtain = Curtain::choose(&table.public, people.iter().map(|person| person.1.0).collect(), looking);

    if looking.is_some() {
        log.0.iter_mut().for_each(|fact| *fact = fact.seen_by(None));
    }
    for (entity, &Player(seat), briefing, _, covered) in &people {
        mirror(&mut commands, entity, covered, (curtain == Curtain::PassTo(seat)).then_some(Covered));
        if curtain == Curtain::Open(seat) {
            commands.entity(entity).insert(Hand(briefing.view.clone()));
            log.0.clone_from(&briefing.history);
        } else {
            commands.entity(entity).remove::<Hand>();
        }
    }
}

fn mark_legal_spots(
    mut commands: Commands,
    hand: Option<Single<&Hand>>,
    spots: Query<(Entity, AnyOf<(&Tile, &Intersection, &Edge)>, Option<&Legal>)>,
) {
    let view = hand.as_ref().map(|hand| hand.view()).filter(|view| view.prompt().is_some());
    let moves = view.map(moves_on_the_board).unwrap_or_default();
    for (entity, (tile, corner, edge), legal) in &spots {
        let is_here = |action: &&GameAction| match **action {
            GameAction::PlaceRobberPirate(id) | GameAction::SwapChit(id) => tile.is_some_and(|tile| tile.id == id),
            GameAction::BuildTown(id) | GameAction::BuildCity(id) => corner.is_some_and(|corner| corner.id == id),
            GameAction::BuildRoad(id)
            | GameAction::BuildShip(id)
            | GameAction::MoveShip { to: id, .. }
            | GameAction::PlacePort(id) => edge.is_some_and(|edge| edge.id == id),
            _ => false,
        };
        let here: Vec<_> = moves.iter().filter(is_here).copied().collect();
        mirror(&mut commands, entity, legal, (!here.is_empty()).then_some(Legal(here)));
    }
}

/// In a turn, cost and timing are left aside: a person picks the spot before paying or playing a card for it.
fn moves_on_the_board(view: View) -> Vec<GameAction> {
    let View { board, public, seat, .. } = view;
    if !matches!(view.prompt(), Some(Prompt::Roll | Prompt::Play | Prompt::SpecialBuild)) {
        return view.legal_actions();
    }
    let voyages = |from| view.ship_destinations(from).iter().map(move |to| GameAction::MoveShip { from, to });
    (public.town_sites(board, seat).iter().map(GameAction::BuildTown))
        .chain(public.players[seat].towns.iter().map(GameAction::BuildCity))
        .chain(public.road_sites(board, seat).iter().map(GameAction::BuildRoad))
        .chain(public.ship_sites(board, seat).iter().map(GameAction::BuildShip))
        .chain(view.movable_ships().iter().flat_map(voyages))
        .chain(view.robber_sites().iter().map(GameAction::PlaceRobberPirate))
        .collect()
}
