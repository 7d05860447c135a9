//! The main button. It never moves, and each phase offers its own use of it.

use bevy::prelude::{App, Condition, IntoSystemConfigs, Res, ResMut, Resource, Update, in_state};
use quayholm_game::{GamePhase, TurnPhase};
use quayholm_rules::{GameAction, Prompt};

use super::prompt::{must_end_trading, must_shed_progress, prompt_words};
use super::sets::DockSet;
use crate::control::Control;
use crate::screens::game::layout::Layout;
use crate::screens::game::outbox::Outbox;
use crate::screens::game::placement::{Placing, has_tool};
use crate::screens::game::query::GameQuery;
use crate::screens::game::schedule::{after_the_roll, viewer_is_asked};
use crate::screens::game::sheet_slot::{ChosenSheet, Sheet, ShownSheet};
use crate::widgets::{Button, Canvas};
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    let before_the_roll = in_state(GamePhase::DetermineFirstPlayer).or(in_state(TurnPhase::BeforeRollDice));
    // A later offer overrides an earlier one.
    let offers = (
        offer(Control::Roll, || tr!("dock-roll"), GameAction::RollDice)
            .run_if(before_the_roll.and(viewer_is_asked(|asked| matches!(asked, Prompt::Roll | Prompt::RollForFirst)))),
        offer(Control::Roll, || tr!("dock-roll"), GameAction::RollVolcanoDice)
            .run_if(in_state(TurnPhase::RollDice).and(viewer_is_asked(|asked| asked == Prompt::RollVolcano))),
        offer_ending.run_if(after_the_roll.and(viewer_is_asked(|asked| asked == Prompt::Play))),
        offer(Control::EndSpecialBuild, || tr!("common-done"), GameAction::EndTurn)
            .run_if(in_state(TurnPhase::SpecialBuild).and(viewer_is_asked(|asked| asked == Prompt::SpecialBuild))),
        offer_claim.run_if(in_state(GamePhase::PlayTurns).and(viewer_is_asked(|_| true))),
        offer_confirming.run_if(has_tool.or(viewer_is_asked(|asked| asked == Prompt::Rob))),
    );
    app.init_resource::<MainButton>().add_systems(Update, (offers.chain(), draw).chain().in_set(DockSet::MainButton));
}

/// What the button is for in this frame, if anything.
#[derive(Resource, Default)]
struct MainButton(Option<Purpose>);

struct Purpose {
    control: Control,
    label: &'static str,
    /// The moves that it makes, or what is still to be chosen.
    moves: Result<Vec<GameAction>, String>,
}

impl MainButton {
    fn offer(&mut self, control: Control, label: &'static str, action: GameAction) {
        self.0 = Some(Purpose { control, label, moves: Ok(vec![action]) });
    }
}

/// Returns a system that makes an offer. It asks for `label` each time, since the language can change.
fn offer(control: Control, label: fn() -> &'static str, action: GameAction) -> impl Fn(ResMut<MainButton>) {
    move |mut button| button.offer(control, label(), action)
}

fn offer_ending(mut button: ResMut<MainButton>, game: GameQuery) {
    match game.view().is_some_and(must_end_trading) {
        false if game.view().is_some_and(must_shed_progress) => {
            button.0 = Some(Purpose {
                control: Control::ShedProgress,
                label: tr!("dock-discard-card"),
                moves: Ok(Vec::new()),
            });
        }
        true => button.offer(Control::EndTrading, tr!("dock-done-trading"), GameAction::EndTrade),
        false => button.offer(Control::EndTurn, tr!("dock-end-turn"), GameAction::EndTurn),
    }
}

fn offer_claim(mut button: ResMut<MainButton>, game: GameQuery) {
    if game.view().is_some_and(|view| view.check(GameAction::ClaimVictory).is_ok()) {
        button.offer(Control::ClaimVictory, tr!("dock-claim-victory"), GameAction::ClaimVictory);
    }
}

fn offer_confirming(mut button: ResMut<MainButton>, game: GameQuery, placing: Placing) {
    let moves = placing.moves(&game).map_err(String::from);
    button.0 = Some(Purpose { control: Control::Confirm, label: tr!("common-confirm"), moves });
}

fn draw(
    mut canvas: Canvas,
    (mut button, mut outbox): (ResMut<MainButton>, ResMut<Outbox>),
    (game, mut placing): (GameQuery, Placing),
    (layout, sheet, mut chosen): (Res<Layout>, Res<ShownSheet>, ResMut<ChosenSheet>),
) {
    let Purpose { control, label, moves } = button.0.take().unwrap_or_else(|| Purpose {
        control: Control::Waiting,
        label: if game.finished().is_some() { tr!("dock-game-over") } else { tr!("dock-waiting") },
        moves: Err(tr!("prompt-as-sentence", prompt = prompt_words(&game, &placing))),
    });
    let button = Button::new(control, label).guarded().unless(moves.as_ref().map(drop).map_err(String::as_str));
    // A sheet has a button of its own that should stand out.
    let button = if sheet.0.is_some() { button.without_key() } else { button.primary() };
    match button.show(&mut canvas.painter("main button"), layout.dock().primary) {
        true if control == Control::ShedProgress => chosen.0 = Some(Sheet::Shed),
        true if !placing.go_on() => outbox.play(&game, moves.unwrap_or_default()),
        _ => {}
    }
}
