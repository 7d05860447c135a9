//! What a frame shows: its named controls and pictures, and its text.

use bevy::prelude::{Query, Res, ResMut, Resource};
use bevy_egui::{EguiContextSettings, EguiFullOutput};
use egui::accesskit::{NodeId, Role, Toggled};
use egui::{Rect, Shape, pos2};
use quayholm::testing::{Control, ShownControls};

/// One control, or any of a kind.
pub trait Target: Copy + std::fmt::Debug {
    fn matches(self, control: Control) -> bool;
}

impl Target for Control {
    fn matches(self, control: Control) -> bool {
        self == control
    }
}

/// Any control that passes a test, with the pattern that it was made from.
#[derive(Clone, Copy, Debug)]
pub struct Any(pub fn(Control) -> bool, #[allow(dead_code, reason = "it is for a failure's message")] pub &'static str);

impl Target for Any {
    fn matches(self, control: Control) -> bool {
        self.0(control)
    }
}

/// Makes an [`Any`] from a pattern of controls.
macro_rules! any {
    ($pattern:pat) => {
        $crate::screen::Any(
            |control| {
                #[allow(unused_imports)]
                use quayholm::testing::Control::*;
                matches!(control, $pattern)
            },
            stringify!($pattern),
        )
    };
}
pub(crate) use any;

pub const ANY_PLACE: Any = any!(Place(_));

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Screen {
    pub things: Vec<Thing>,
    /// The texts, in the order that they were drawn.
    pub texts: Vec<String>,
    /// The bounds of everything that was painted.
    pub shapes: Vec<Rect>,
    pub focus: Option<Control>,
    /// What a screen reader is given and can reach: labels, and plain text.
    pub spoken: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Thing {
    pub control: Control,
    pub label: String,
    /// Its place, in dp.
    pub rect: Rect,
    pub is_control: bool,
    pub enabled: bool,
    pub is_on: bool,
}

impl Screen {
    pub fn all(&self, target: impl Target) -> impl DoubleEndedIterator<Item = &Thing> {
        self.things.iter().filter(move |thing| target.matches(thing.control))
    }

    pub fn has(&self, target: impl Target) -> bool {
        self.all(target).next().is_some()
    }

    pub fn offers(&self, target: impl Target) -> bool {
        self.all(target).any(|thing| thing.enabled)
    }

    /// Says whether a screen reader would find something whose label starts with `words`.
    pub fn reads(&self, words: &str) -> bool {
        self.things.iter().any(|thing| thing.label.starts_with(words))
    }

    pub fn says(&self, words: &str) -> bool {
        self.texts.concat().contains(words)
    }
}

pub fn capture(
    outputs: Query<(&EguiFullOutput, &EguiContextSettings)>,
    shown: Res<ShownControls>,
    mut screen: ResMut<Screen>,
) {
    let Ok((EguiFullOutput(Some(output)), settings)) = outputs.get_single() else { return };
    let nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
    let control_of = |node: NodeId| shown.0.iter().find(|(id, _)| id.value() == node.0).map(|&(_, control)| control);
    screen.focus = output.platform_output.accesskit_update.as_ref().and_then(|update| control_of(update.focus));
    let reachable = nodes.clone().filter(|(_, node)| !node.is_hidden());
    screen.spoken = reachable.filter_map(|(_, node)| Some(node.label().or(node.value())?.to_owned())).collect();
    screen.spoken.sort();
    screen.things = nodes
        .filter_map(|(id, node)| {
            let bounds = node.bounds()?;
            let corners = [(bounds.x0, bounds.y0), (bounds.x1, bounds.y1)];
            Some(Thing {
                control: control_of(*id)?,
                label: node.label()?.to_owned(),
                rect: Rect::from_points(&corners.map(|(x, y)| pos2(x as f32, y as f32) * settings.scale_factor)),
                is_control: node.role() == Role::Button,
                enabled: !node.is_disabled(),
                is_on: node.toggled() == Some(Toggled::True),
            })
        })
        .collect();
    screen.things.sort_by_key(|thing| (thing.rect.top() as i32, thing.rect.left() as i32, thing.label.clone()));
    let text = |shape: &Shape| if let Shape::Text(text) = shape { Some(text.galley.text().to_owned()) } else { None };
    screen.shapes =
        output.shapes.iter().map(|clipped| clipped.shape.visual_bounding_rect()).filter(Rect::is_finite).collect();
    screen.texts = output.shapes.iter().filter_map(|clipped| text(&clipped.shape)).collect();
}
