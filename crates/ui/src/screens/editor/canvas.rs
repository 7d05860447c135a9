//! The water that is painted on: strokes, and the view.

use egui::{PointerButton, Pos2, Rect, Response, Sense, Vec2, vec2};
use quayholm_rules::draft::Draft;

use super::picture;
use super::work::Work;
use crate::art::Icon;
use crate::board::{BoardTransform, Located, Zoom};
use crate::control::{Brush, Control};
use crate::theme::{GAP, TOUCH};
use crate::widgets::{Button, Cut, Painter, square};
use crate::words::tr;

/// The least of the plane that is in view, and the room that is kept round the land, in tile widths.
const FIELD: Vec2 = vec2(8.6, 7.6);
const MARGIN: f32 = 1.7;
/// The distance between the points of a stroke that are painted, in tile widths.
const STEP: f32 = 0.3;

#[derive(Default)]
pub(super) struct View {
    zoom: Zoom,
    touch: Touch,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Touch {
    #[default]
    None,
    /// A stroke, with where it began and where it has got to.
    Stroke([Pos2; 2]),
    /// A pinch, until the last of its fingers has lifted.
    Pinch,
}

pub(super) fn draw(painter: &mut Painter, rect: Rect, view: &mut View, brush: Brush, work: &mut Work) {
    let painter = &mut painter.within(rect, "canvas");
    painter.describe(rect, Control::Canvas, tr!("editor-canvas"));
    let response = painter.ui.interact(rect, painter.ui.id().with("strokes"), Sense::CLICK | Sense::DRAG);
    // The view keeps still under a finger, since it goes by the last whole step.
    let bounds = bounds(&work.settled.draft);
    let fit = BoardTransform::fitting(bounds, rect);
    let pans = [PointerButton::Secondary, PointerButton::Middle].into_iter().any(|button| response.dragged_by(button));
    view.zoom.steer(&response, fit, if pans { response.drag_delta() } else { Vec2::ZERO });
    view.zoom.confine(fit, bounds);
    let transform = view.zoom.transform(fit, rect);
    view.touch = follow(view.touch, &response, transform, brush, work);

    let (draft, verdict) = work.checked();
    picture::draw(painter, rect, draft, verdict, transform);
    let corner = rect.shrink(GAP).cut_right(TOUCH, 0.0).cut_bottom(TOUCH, 0.0);
    if view.zoom.0.is_some() && Button::icon_only(Control::Fit, tr!("editor-fit"), Icon::Fit).show(painter, corner) {
        view.zoom = Zoom::default();
    }
}

fn bounds(draft: &Draft) -> Rect {
    let land = draft.land().map(|(at, ..)| square(at.point(), 2.0 * MARGIN));
    land.fold(Rect::from_center_size(Pos2::ZERO, FIELD), Rect::union)
}

/// Takes in this frame's touches, and returns what goes on.
fn follow(touch: Touch, response: &Response, transform: BoardTransform, brush: Brush, work: &mut Work) -> Touch {
    let (is_pinched, is_down, origin, at) = response.ctx.input(|input| {
        let pointer = &input.pointer;
        (input.multi_touch().is_some(), pointer.primary_down(), pointer.press_origin(), pointer.interact_pos())
    });
    if is_pinched || touch == Touch::Pinch {
        work.current = work.settled.clone();
        return if is_pinched || is_down { Touch::Pinch } else { Touch::None };
    }
    let on_plane = |on_screen| transform.to_plane(response.rect.clamp(on_screen));
    let is_pressed = response.is_pointer_button_down_on() && is_down || response.clicked();
    let [from, last] = match (touch, origin.or(at).map(on_plane)) {
        (Touch::Stroke(points), _) => points,
        (_, Some(from)) if is_pressed => {
            brush.apply(&mut work.current.draft, from, (&work.settled.draft, from));
            [from; 2]
        }
        _ => return Touch::None,
    };
    let now = at.map_or(last, on_plane);
    let steps = if brush.is_dragged() { (last.distance(now) / STEP).ceil() } else { 0.0 };
    for step in 1..=steps as u32 {
        brush.apply(&mut work.current.draft, last.lerp(now, step as f32 / steps), (&work.settled.draft, from));
    }
    work.follow_need_of_ships();
    if is_down {
        return Touch::Stroke([from, now]);
    }
    work.settle();
    Touch::None
}
