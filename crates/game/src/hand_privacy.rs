//! Whose cards the screen may show. On a shared device they vanish before it is passed on.

use bevy::prelude::*;
use quayholm_rules::{GameAction, KnightsMove, Phase, Prompt, Public, Seat, SeatSet, View};

use crate::entities::{Covered, Edge, Hand, Intersection, Legal, Log, Player, Resigned, Table, Tile};
use crate::place::Place;
use crate::projection::mirror;
use crate::replay::Replay;
use crate::seat_update::SeatUpdate;
use crate::sets::GameSet;

pub(crate) fn plugin(app: &mut App) {
    app.add_event::<Uncover>().add_systems(
        PreUpdate,
        (show_one_hand, mark_legal_spots)
            .chain()
            .in_set(GameSet::Reveal)
            .run_if(on_event::<SeatUpdate>.or(on_event::<Uncover>)),
    );
}

/// The [`Covered`] person's confirmation that they hold the device.
#[derive(Event, Clone, Copy, Debug)]
pub struct Uncover(pub Seat);

#[derive(Clone, Copy, PartialEq)]
enum Showing {
    HandOf(Seat),
    PassTo(Seat),
    Nothing,
}

impl Showing {
    fn choose(public: &Public, people: SeatSet, looking: Option<Seat>, was_shared: bool) -> Self {
        let asked = people.filter(|seat| public.prompt(seat).is_some());
        let next = looking.filter(|&seat| asked.contains(seat)).or(asked.first());
        match (people.first(), next) {
            // Whoever has just resigned still holds the device.
            (Some(alone), _) if people.len() == 1 && was_shared && looking.is_none() => Self::PassTo(alone),
            (Some(alone), _) if people.len() == 1 => Self::HandOf(alone),
            _ if public.flow.phase == Phase::Ended => Self::Nothing,
            // Offers are answered round the table, with no hand showing.
            (_, Some(next)) if matches!(public.prompt(next), Some(Prompt::Answer { .. })) => Self::Nothing,
            // Nothing is hidden before the first turn: even starting cards are dealt in the open.
            (_, Some(next)) if looking == Some(next) || public.flow.phase.is_opening() => Self::HandOf(next),
            (_, Some(next)) => Self::PassTo(next),
            _ => looking.filter(|&seat| seat == public.flow.active).map_or(Self::Nothing, Self::HandOf),
        }
    }
}

fn show_one_hand(
    mut commands: Commands,
    mut uncovers: EventReader<Uncover>,
    table: Single<(&Table, &mut Log)>,
    people: Query<(Entity, &Player, &SeatUpdate, Has<Hand>, Option<&Covered>)>,
    (resigned, replay): (Query<(), With<Resigned>>, Option<Res<Replay>>),
) {
    let was_shared = !resigned.is_empty() && table.0.public.winner().is_none() && replay.is_none();
    let (table, mut log) = table.into_inner();
    let confirmed: SeatSet = uncovers.read().map(|uncover| uncover.0).collect();
    let looking = people.iter().find_map(|(_, &Player(seat), _, has_hand, covered)| {
        (has_hand || covered.is_some() && confirmed.contains(seat)).then_some(seat)
    });
    let showing = Showing::choose(&table.public, people.iter().map(|person| person.1.0).collect(), looking, was_shared);

    if looking.is_some() {
        log.0.iter_mut().for_each(|fact| *fact = fact.seen_by(None));
    }
    for (entity, &Player(seat), known, _, covered) in &people {
        mirror(&mut commands, entity, covered, (showing == Showing::PassTo(seat)).then_some(Covered));
        if showing == Showing::HandOf(seat) {
            commands.entity(entity).insert(Hand(known.view.clone()));
            log.0.clone_from(&known.facts);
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
        let place = (tile.map(|tile| Place::Tile(tile.id)))
            .or(corner.map(|corner| Place::Corner(corner.id)))
            .or(edge.map(|edge| Place::Edge(edge.id)));
        let here: Vec<_> = moves.iter().copied().filter(|&action| Place::of(action) == place).collect();
        mirror(&mut commands, entity, legal, (!here.is_empty()).then_some(Legal(here)));
    }
}

/// Lists the moves whose spots are to be marked.
/// In a turn, cost and timing are left aside: a person picks the spot before paying or playing a card for it.
fn moves_on_the_board(view: View) -> Vec<GameAction> {
    let View { board, public, seat, .. } = view;
    if !matches!(view.prompt(), Some(Prompt::Roll | Prompt::Play | Prompt::SpecialBuild)) {
        return view.legal_actions();
    }
    let voyages = |from| view.ship_destinations(from).iter().map(move |to| GameAction::MoveShip { from, to });
    (public.town_sites(board, seat).iter().map(GameAction::BuildTown))
        .chain(public.city_sites(seat).iter().map(GameAction::BuildCity))
        .chain(public.road_sites(board, seat).iter().map(GameAction::BuildRoad))
        .chain(public.ship_sites(board, seat).iter().map(GameAction::BuildShip))
        .chain(view.movable_ships().iter().flat_map(voyages))
        .chain(view.robber_sites().iter().map(GameAction::PlaceRobberPirate))
        .chain(public.has_knights().then(|| knights_moves_on_the_board(view)).into_iter().flatten())
        .collect()
}

/// Lists what the expansion sells for a spot, cost and timing aside, and then its other moves that are legal now.
fn knights_moves_on_the_board(view: View) -> Vec<GameAction> {
    use KnightsMove::*;
    let View { public, seat, .. } = view;
    let mut moves: Vec<_> = (public.wall_sites(seat).iter().map(BuildWall))
        .chain(public.recruit_sites(seat).iter().map(Recruit))
        .chain(public.inactive_knights(seat).iter().map(Activate))
        .chain(public.promotable_knights(seat).iter().map(Promote))
        .map(GameAction::from)
        .collect();
    let mut others = view.legal_actions();
    others.retain(|action| matches!(action, GameAction::Knights(_)) && !moves.contains(action));
    moves.extend(others);
    moves
}
