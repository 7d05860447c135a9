//! What takes the place of the things to buy: a recap before the roll, the players who can be robbed, or the
//! ranks that a new knight may have.

use bevy::prelude::{App, Condition, IntoSystemConfigs, Res, ResMut, Resource, Update, in_state, not};
use quayholm_game::{GamePhase, TurnPhase};
use quayholm_rules::{Prompt, Task};

use super::sets::DockSet;
use crate::control::Control;
use crate::looks;
use crate::screens::game::layout::Layout;
use crate::screens::game::placement::{Placing, has_tool, turncoat_rank};
use crate::screens::game::query::GameQuery;
use crate::screens::game::schedule::{GameUiSet, reset, viewer_is_asked};
use crate::screens::game::sheet_slot::ChosenSheet;
use crate::screens::game::sheets;
use crate::theme::{ACTION, CARD, RADIUS, SOFT_INK};
use crate::widgets::{Canvas, Cut, Text, square};
use crate::words::{Term, tr};

pub(super) fn plugin(app: &mut App) {
    let about_to_roll = in_state(TurnPhase::BeforeRollDice).and(viewer_is_asked(|asked| asked == Prompt::Roll));
    let rows = (
        draw_recap.run_if(about_to_roll.and(not(has_tool))),
        draw_victims.run_if(in_state(GamePhase::PlayTurns).and(viewer_is_asked(|_| true))),
        draw_ranks.run_if(viewer_is_asked(|asked| matches!(asked, Prompt::Task(Task::PlaceTurncoat { .. })))),
    );
    app.init_resource::<RowTaken>()
        .add_systems(Update, (reset::<RowTaken>.in_set(GameUiSet::Follow), rows.in_set(DockSet::OtherRow)));
}

/// Whether something stands in the place of the things to buy in this frame.
#[derive(Resource, Default, PartialEq)]
pub struct RowTaken(pub bool);

fn draw_recap(
    mut canvas: Canvas,
    (mut taken, mut chosen): (ResMut<RowTaken>, ResMut<ChosenSheet>),
    game: GameQuery,
    layout: Res<Layout>,
) {
    let has_had_a_turn = game.public().flow.turn as usize > game.seats().len();
    if let Some(seat) = game.viewer().filter(|_| has_had_a_turn) {
        sheets::draw_recap(&mut canvas.painter("recap"), &mut chosen, &game, layout.dock().build, seat);
        taken.0 = true;
    }
}

fn draw_victims(
    mut canvas: Canvas,
    mut taken: ResMut<RowTaken>,
    mut placing: Placing,
    game: GameQuery,
    layout: Res<Layout>,
) {
    let (painter, rect, victims) = (&mut canvas.painter("victims"), layout.dock().build, placing.victims(&game));
    taken.0 |= !victims.is_empty();
    for (place, seat) in rect.columns(victims.len(), 4.0).zip(victims.iter()) {
        let victim = Term::named(game.name(seat));
        let label = tr!("dock-rob-seat", seat = seat.index() + 1, player = victim.clone());
        let response = painter.control(place, Control::Rob(seat), &label);
        let face = painter.key_cap(&response, CARD, true);
        if placing.chosen_victim(&game) == Some(seat) {
            painter.outline(face, RADIUS, 3.0, ACTION);
        }
        let mut face = face.shrink(5.0);
        painter.badge(face.cut_top(face.height() - 36.0, 0.0).center(), 21.0, seat);
        painter.text(face.cut_top(18.0, 0.0), Text::caption(&tr!("dock-rob", player = victim)).heavy().centred());
        let cards = tr!("common-cards", count = game.player(seat).holdings.cards);
        painter.text(face, Text::caption(&cards).colour(SOFT_INK).centred());
        if response.clicked() {
            placing.victim = Some(seat);
        }
    }
}

fn draw_ranks(
    mut canvas: Canvas,
    mut taken: ResMut<RowTaken>,
    mut placing: Placing,
    game: GameQuery,
    layout: Res<Layout>,
) {
    let mut ranks: Vec<_> =
        game.knights_moves(|_| true).into_iter().filter_map(|made| turncoat_rank(made.into())).collect();
    ranks.dedup();
    let (painter, Some(seat)) = (&mut canvas.painter("ranks"), game.viewer().filter(|_| ranks.len() > 1)) else {
        return;
    };
    taken.0 = true;
    for (place, &rank) in layout.dock().build.columns(ranks.len(), 4.0).zip(&ranks) {
        let name = tr!("dock-rank", rank = rank);
        let response = painter.control(place, Control::Rank(rank), &name);
        let mut face = painter.key_cap(&response, CARD, true);
        if placing.rank.unwrap_or(ranks[0]) == rank {
            painter.outline(face, RADIUS, 3.0, ACTION);
        }
        painter.text(face.cut_bottom(24.0, 0.0), Text::caption(&name).heavy().centred());
        painter.piece(square(face.center() + egui::vec2(3.0, 3.0), 36.0), looks::knight(rank, false), seat, 1.0);
        if response.clicked() {
            let at = placing.spot.map(|spot| spot.mark);
            placing.rank = Some(rank);
            placing.spot = placing.spots(&game).into_iter().find(|spot| Some(spot.mark) == at);
        }
    }
}
