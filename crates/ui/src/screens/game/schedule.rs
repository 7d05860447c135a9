//! When the parts of the game's screen run, and how long their state lasts.

use bevy::prelude::*;
use quayholm_game::entities::{Asked, Controller, Hand, Table};
use quayholm_game::{GamePhase, Replay, StartGame, Ticket, TurnPhase};
use quayholm_rules::{Prompt, Seat};

use crate::network::NetworkRequest;
use crate::sets::UiSet;
use crate::widgets::Overlay;

pub(super) fn plugin(app: &mut App) {
    use GameUiSet::*;
    let has_a_table = in_state(InGame).and(any_with_component::<Table>);
    app.add_computed_state::<InGame>()
        .add_sub_state::<Mode>()
        .add_observer(|_: Trigger<OnAdd, Table>, mut mode: ResMut<NextState<Mode>>| mode.set(Mode::Play))
        .configure_sets(
            Update,
            (Follow, Reopen, Back, Claim, Arrange, Draw).chain().in_set(UiSet::Screen).run_if(has_a_table),
        )
        .configure_sets(
            Update,
            (BackSet::Hint, BackSet::Sheet, BackSet::Placement, BackSet::Mode, BackSet::Menu).chain().in_set(Back),
        )
        .configure_sets(
            Update,
            {
                use Layer::*;
                (
                    Sea, Board, Paper, Banner, Sheet, Dock, Chips, Log, Bank, Connection, Flights, Medals, Menu, Undo,
                    Speech, Hint,
                )
            }
            .chain()
            .in_set(Draw)
            .run_if(not(in_state(Mode::Review))),
        )
        .add_systems(Update, follow_the_question.in_set(Follow));
}

/// The state in which a game is on the table, in any phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct InGame;

impl ComputedStates for InGame {
    type SourceStates = GamePhase;

    fn compute(phase: GamePhase) -> Option<Self> {
        (phase != GamePhase::Lobby).then_some(Self)
    }
}

/// What is being done with the game on the table.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(InGame = InGame)]
pub enum Mode {
    #[default]
    Play,
    Replay,
    Review,
}

/// The stages of the screen's frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameUiSet {
    /// The stage in which choices are dropped if their question has passed, and last frame's claims are forgotten.
    Follow,
    /// The stage in which a tip comes due, and a sheet that outlasts a question is chosen again.
    Reopen,
    /// The stage in which Back closes one layer.
    Back,
    /// The stage in which the parts that belong to this moment claim the sheet's place and the board's tool.
    Claim,
    /// The stage in which the layout is worked out.
    Arrange,
    Draw,
}

/// The layers that Back closes, the topmost first.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BackSet {
    Hint,
    Sheet,
    Placement,
    Mode,
    Menu,
}

/// The layers that are drawn, from the bottom up.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    Sea,
    Board,
    Paper,
    Banner,
    Sheet,
    Dock,
    Chips,
    Log,
    Bank,
    Connection,
    Flights,
    Medals,
    Menu,
    Undo,
    Speech,
    Hint,
}

/// A run condition: the dice are rolled and settled, and the turn goes on with trading or building.
pub fn after_the_roll(phase: Option<Res<State<TurnPhase>>>) -> bool {
    phase.is_some_and(|phase| matches!(phase.get(), TurnPhase::Trading | TurnPhase::Building))
}

/// A run condition: the person looking at the screen is asked something that passes `test`.
pub fn viewer_is_asked(
    test: fn(Prompt) -> bool,
) -> impl Fn(Query<&Asked, With<Hand>>, Option<Res<Replay>>) -> bool + Clone {
    move |asked, replay| replay.is_none() && asked.iter().any(|asked| test(asked.0))
}

/// An event that drops every half-made choice. It is triggered.
#[derive(Event)]
pub struct ClearChoices;

/// The ways to add a part's state, one for each of its three lifetimes. At the end of each it goes back to its default.
pub trait ScopedState {
    /// Adds state that lasts until the question changes, or [`ClearChoices`].
    fn init_choice<T: Resource + Default>(&mut self) -> &mut Self;
    /// Adds state that lasts until the table is laid afresh, as it is on a rejoin too.
    fn init_table_state<T: Resource + Default>(&mut self) -> &mut Self;
    /// Adds state that lasts until another game is played, through any rejoin.
    fn init_game_state<T: Resource + Default>(&mut self) -> &mut Self;
}

impl ScopedState for App {
    fn init_choice<T: Resource + Default>(&mut self) -> &mut Self {
        self.init_table_state::<T>().add_observer(|_: Trigger<ClearChoices>, state: ResMut<T>| reset(state))
    }

    fn init_table_state<T: Resource + Default>(&mut self) -> &mut Self {
        self.init_resource::<T>().add_observer(|_: Trigger<OnAdd, Table>, state: ResMut<T>| reset(state))
    }

    fn init_game_state<T: Resource + Default>(&mut self) -> &mut Self {
        let game_changes = on_event::<StartGame>.or(on_event::<NetworkRequest>);
        self.init_resource::<T>().add_systems(Update, reset::<T>.in_set(UiSet::Listen).run_if(game_changes))
    }
}

pub fn reset<T: Resource + Default>(mut state: ResMut<T>) {
    *state = T::default();
}

/// Starts afresh when a person here is asked something new, or another is looking.
fn follow_the_question(
    mut commands: Commands,
    mut overlay: ResMut<Overlay>,
    mut last_viewer: Local<Option<Seat>>,
    hand: Option<Single<&Hand>>,
    players: Query<(&Controller, Ref<Ticket>)>,
) {
    let people = || players.iter().filter(|(controller, _)| **controller == Controller::Local);
    let viewer = hand.map(|hand| hand.view().seat);
    let handed_over = std::mem::replace(&mut *last_viewer, viewer) != viewer;
    if handed_over || people().any(|(_, ticket)| ticket.is_changed()) {
        commands.trigger(ClearChoices);
    }
    if handed_over && people().count() > 1 {
        overlay.clear();
    }
}
