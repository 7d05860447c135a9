//! A move that is being made up on the board. Nothing here is paid for or sent until it is confirmed.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use quayholm_game::entities::Legal;
use quayholm_game::{GamePhase, Place, TurnPhase};
use quayholm_rules::{
    EdgeId, GameAction, IntersectionId, Item, KnightsMove, Progress, ProgressPlay, Prompt, Seat, SeatSet, Task, TileId,
};

use super::outbox::Outbox;
use super::query::GameQuery;
use super::schedule::{BackSet, ClearChoices, GameUiSet, ScopedState, viewer_is_asked};
use super::spot::Spot;
use crate::board::Located;
use crate::navigation::{Back, back_is_pressed};
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    let setup = || in_state(GamePhase::InitialPlacement);
    // A knight or a road crew may be played in any part of a turn.
    let turn = || in_state(GamePhase::PlayTurns).and(not(in_state(TurnPhase::SpecialBuild)));
    let owed = (
        owe(Tool::Harbour)
            .run_if(in_state(GamePhase::PlacePorts).and(viewer_is_asked(|asked| asked == Prompt::PlacePort))),
        owe(Tool::Build(Item::Town)).run_if(setup().and(viewer_is_asked(|asked| asked == Prompt::PlaceTown))),
        owe(Tool::Build(Item::City)).run_if(setup().and(viewer_is_asked(|asked| asked == Prompt::PlaceCity))),
        owe(Tool::Link).run_if(setup().and(viewer_is_asked(|asked| asked == Prompt::PlaceLink))),
        owe(Tool::Link).run_if(turn().and(viewer_is_asked(|asked| matches!(asked, Prompt::FreeLink { .. })))),
        owe(Tool::Robber).run_if(turn().and(viewer_is_asked(|asked| asked == Prompt::MoveRobber))),
        owe(Tool::Number).run_if(viewer_is_asked(|asked| asked == Prompt::SwapChit)),
        owe(Tool::Answer).run_if(viewer_is_asked(|asked| matches!(asked, Prompt::Task(task) if is_on_the_board(task)))),
    );
    app.init_choice::<Placement>().init_resource::<Allowed>().add_observer(follow_suggestion).add_systems(
        Update,
        (
            allow.in_set(GameUiSet::Follow),
            go_back.in_set(BackSet::Placement).run_if(back_is_pressed),
            owed.in_set(GameUiSet::Claim),
        ),
    );
}

/// What has been chosen so far.
#[derive(Resource, Default)]
pub struct Placement {
    pub plan: Option<Plan>,
    pub spot: Option<Spot>,
    pub victim: Option<Seat>,
    /// Whether a free link on a coast, where either could go, is a ship.
    pub prefers_ship: bool,
    /// The rank that a Turncoat's knight is to have, if not the highest.
    pub rank: Option<u8>,
}

/// Something that a person has set out to do, and the moves that must come before it.
#[derive(Clone)]
pub struct Plan {
    pub tool: Tool,
    pub first: Vec<GameAction>,
}

/// What a tap on the board is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Build(Item),
    /// A road or a ship that costs nothing.
    Link,
    Sail(EdgeId),
    Robber,
    Harbour,
    Number,
    /// A move or a displacement by the knight on this corner.
    March(IntersectionId),
    Chase(IntersectionId),
    /// A progress card that is played on the board.
    Card(Progress),
    /// The rest of a Number Swap that begins with this tile.
    SwapWith(TileId),
    /// The answer to a task.
    Answer,
}

/// Says whether `task` is answered by pointing at the board. The others have a sheet.
pub fn is_on_the_board(task: Task) -> bool {
    use Task::*;
    matches!(
        task,
        LoseCity | PlaceMetropolis(_) | Retreat | Train | GiveUpKnight | PlaceTurncoat { .. } | Rebuild { .. }
    )
}

impl Tool {
    /// Returns the tool that a person takes up in order to make `action`, if it needs one.
    fn for_action(action: GameAction) -> Option<Self> {
        Some(match action {
            GameAction::BuildRoad(_) => Self::Build(Item::Road),
            GameAction::BuildShip(_) => Self::Build(Item::Ship),
            GameAction::BuildTown(_) => Self::Build(Item::Town),
            GameAction::BuildCity(_) => Self::Build(Item::City),
            GameAction::BuyDevcard => Self::Build(Item::Devcard),
            GameAction::MoveShip { from, .. } => Self::Sail(from),
            GameAction::PlaceRobberPirate(_) => Self::Robber,
            GameAction::PlacePort(_) => Self::Harbour,
            GameAction::SwapChit(_) => Self::Number,
            GameAction::Knights(made) if Place::of(action).is_some() => Self::for_knights_move(made),
            _ => return None,
        })
    }

    fn for_knights_move(made: KnightsMove) -> Self {
        match made {
            KnightsMove::BuildWall(_) => Self::Build(Item::Wall),
            KnightsMove::Recruit(_) => Self::Build(Item::Knight),
            KnightsMove::Activate(_) => Self::Build(Item::Activation),
            KnightsMove::Promote(_) => Self::Build(Item::Promotion),
            KnightsMove::MoveKnight { from, .. } | KnightsMove::Displace { from, .. } => Self::March(from),
            KnightsMove::Chase { knight, .. } => Self::Chase(knight),
            KnightsMove::PlayProgress(ProgressPlay::NumberSwap([first, _])) => Self::SwapWith(first),
            KnightsMove::PlayProgress(play) => Self::Card(play.card()),
            _ => Self::Answer,
        }
    }

    pub fn makes(self, action: GameAction) -> bool {
        match (self, Self::for_action(action)) {
            (Self::Link, Some(Self::Build(Item::Road | Item::Ship))) => true,
            (Self::Card(Progress::NumberSwap), Some(Self::SwapWith(_))) => true,
            (Self::Answer, Some(Self::Build(Item::Promotion))) => true,
            (_, needed) => needed == Some(self),
        }
    }
}

/// Returns the rank of the knight that `action` places for a Turncoat.
pub fn turncoat_rank(action: GameAction) -> Option<u8> {
    if let GameAction::Knights(KnightsMove::PlaceTurncoat { rank, .. }) = action { Some(rank) } else { None }
}

/// What the game allows the person to do on the board in this frame.
#[derive(Resource, Default)]
pub struct Allowed {
    /// Whether they are asked for a move, and have none on its way.
    may_act: bool,
    /// The tool that the game has put in their hand.
    owed: Option<Tool>,
}

/// An event: a hint has proposed this move. Each part makes the choices that it needs, and leaves the last press to the
/// person.
#[derive(Event)]
pub struct Suggested {
    pub action: GameAction,
    pub victim: Option<Seat>,
}

/// Drops every other choice, and sets out to use `tool` once the moves in `first` are made.
pub fn take_up(commands: &mut Commands, tool: Tool, first: Vec<GameAction>) {
    commands.trigger(ClearChoices);
    commands.insert_resource(Placement { plan: Some(Plan { tool, first }), ..default() });
}

/// The [`Placement`], and what follows from it and from the entities that are [`Legal`].
#[derive(SystemParam, Deref, DerefMut)]
pub struct Placing<'w, 's> {
    #[deref]
    placement: ResMut<'w, Placement>,
    allowed: Res<'w, Allowed>,
    legal: Query<'w, 's, &'static Legal>,
}

impl Placing<'_, '_> {
    pub fn tool(&self) -> Option<Tool> {
        self.allowed.owed.or(self.plan.as_ref().map(|plan| plan.tool)).filter(|_| self.allowed.may_act)
    }

    /// Returns the kind of link that goes where either could.
    pub fn link(&self) -> Item {
        if self.prefers_ship { Item::Ship } else { Item::Road }
    }

    /// Lists the places where the tool can be used.
    pub fn spots(&self, game: &GameQuery) -> Vec<Spot> {
        let Some(tool) = self.tool() else { return Vec::new() };
        let moves = self.legal.iter().flat_map(|legal| legal.iter().copied()).filter(|&action| tool.makes(action));
        let mut spots: Vec<_> = moves.filter_map(|action| Spot::of(action, game.board())).collect();
        if let (Tool::Link, Some(seat)) = (tool, game.viewer()) {
            let item =
                |spot: &Spot| if matches!(spot.action, GameAction::BuildShip(_)) { Item::Ship } else { Item::Road };
            spots.retain(|spot| game.public().left(seat, item(spot)) > 0);
            let preferred: Vec<_> = spots.iter().filter(|spot| item(spot) == self.link()).map(Located::point).collect();
            spots.retain(|spot| item(spot) == self.link() || !preferred.contains(&spot.point()));
        }
        spots.retain(|spot| self.rank.is_none_or(|rank| turncoat_rank(spot.action) == Some(rank)));
        // Of several moves on one spot, such as a Turncoat's ranks, the first that is listed stands for them all.
        spots.dedup_by_key(|spot| spot.mark);
        spots
    }

    /// Goes on to the second tile, if the spot is the first of a Number Swap, and says whether it was.
    pub fn go_on(&mut self) -> bool {
        let first = self.spot.filter(|_| self.tool() == Some(Tool::Card(Progress::NumberSwap)));
        let Some(Place::Tile(tile)) = first.and_then(|spot| Place::of(spot.action)) else { return false };
        (self.plan, self.spot) = (Some(Plan { tool: Tool::SwapWith(tile), first: Vec::new() }), None);
        true
    }

    /// Returns who could be robbed where the robber is about to go, or has gone.
    pub fn victims(&self, game: &GameQuery) -> SeatSet {
        match (game.view(), self.spot.map(|spot| spot.action)) {
            (
                Some(view),
                Some(GameAction::PlaceRobberPirate(tile) | GameAction::Knights(KnightsMove::Chase { to: tile, .. })),
            ) => view.public.victims(view.board, tile, view.seat),
            (Some(view), _) if game.prompt() == Some(Prompt::Rob) => view.victims(),
            _ => SeatSet::EMPTY,
        }
    }

    /// Returns the only victim, or the chosen one.
    pub fn chosen_victim(&self, game: &GameQuery) -> Option<Seat> {
        let victims = self.victims(game);
        self.victim.filter(|&seat| victims.contains(seat)).or(victims.first().filter(|_| victims.len() == 1))
    }

    /// Returns the moves that Confirm would make, or what is still to be chosen.
    pub fn moves(&self, game: &GameQuery) -> Result<Vec<GameAction>, &'static str> {
        let mut moves = self.plan.as_ref().map(|plan| plan.first.clone()).unwrap_or_default();
        match self.tool() {
            None => {}
            Some(Tool::Build(Item::Devcard)) => moves.push(GameAction::BuyDevcard),
            Some(_) => moves.push(self.spot.ok_or(tr!("table-choose-place-first"))?.action),
        }
        if !self.victims(game).is_empty() {
            moves.push(GameAction::RobPlayer(self.chosen_victim(game).ok_or(tr!("table-choose-victim-first"))?));
        }
        Ok(moves)
    }

    /// Returns a card that has been chosen, and waits for its place on the board.
    pub fn card_in_play(&self) -> Option<GameAction> {
        self.plan.as_ref()?.first.iter().copied().find(|action| {
            matches!(action, GameAction::PlayDevcard(_) | GameAction::Knights(KnightsMove::PlayProgress(_)))
        })
    }
}

/// A run condition: a tap on the board is for something.
pub fn has_tool(placement: Res<Placement>, allowed: Res<Allowed>) -> bool {
    allowed.may_act && (allowed.owed.is_some() || placement.plan.is_some())
}

fn allow(mut allowed: ResMut<Allowed>, game: GameQuery, outbox: Res<Outbox>) {
    *allowed = Allowed { may_act: game.prompt().is_some() && outbox.is_empty(), owed: None };
}

fn owe(tool: Tool) -> impl Fn(ResMut<Allowed>) {
    move |mut allowed| allowed.owed = Some(tool)
}

fn go_back(mut placement: ResMut<Placement>, mut back: ResMut<Back>) {
    if placement.spot.take().is_some() || placement.plan.take().is_some() {
        back.take();
    }
}

fn follow_suggestion(suggested: Trigger<Suggested>, mut placing: Placing, game: GameQuery) {
    let Suggested { action, victim } = *suggested;
    if let Some(tool) = Tool::for_action(action).filter(|_| placing.tool().is_none()) {
        placing.plan = Some(Plan { tool, first: Vec::new() });
    }
    placing.spot = Spot::of(action, game.board());
    placing.rank = turncoat_rank(action);
    (placing.victim, placing.prefers_ship) = (victim, matches!(action, GameAction::BuildShip(_)));
}

#[cfg(test)]
mod tests {
    use quayholm_rules::{Map, samples};

    use super::{Spot, Tool};

    #[test]
    fn every_action_with_a_spot_has_a_tool() {
        let board = &Map::classic().preview();
        let is_stranded = |action| Spot::of(action, board).is_some() && Tool::for_action(action).is_none();
        assert_eq!(samples::actions_where(board, is_stranded), "");
        let needs_a_task = |action| Tool::for_action(action) == Some(Tool::Answer);
        assert_eq!(samples::knights_moves_where(board, is_stranded), "");
        assert_eq!(
            samples::knights_moves_where(board, needs_a_task),
            "LoseCity PlaceMetropolis Retreat GiveUpKnight PlaceTurncoat Rebuild"
        );
    }
}
