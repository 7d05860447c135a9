//! What a frame shows: its named controls and pictures, and its text.

use bevy::prelude::{Query, ResMut, Resource};
use bevy_egui::{EguiContextSettings, EguiFullOutput};
use egui::accesskit::Role;
use egui::{Rect, Shape, pos2};

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Screen {
    pub things: Vec<Thing>,
    /// In the order they were drawn.
    pub texts: Vec<String>,
    pub focus: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Thing {
    pub label: String,
    /// In dp.
    pub rect: Rect,
    pub is_control: bool,
    pub enabled: bool,
}

impl Screen {
    /// A label that ends in a space stands for any that starts so.
    pub fn all<'a>(&'a self, label: &'a str) -> impl DoubleEndedIterator<Item = &'a Thing> {
        self.things
            .iter()
            .filter(move |thing| thing.label == label || label.ends_with(' ') && thing.label.starts_with(label))
    }

    pub fn has(&self, label: &str) -> bool {
        self.all(label).next().is_some()
    }

    pub fn offers(&self, label: &str) -> bool {
        self.all(label).any(|thing| thing.enabled)
    }

    pub fn says(&self, words: &str) -> bool {
        self.texts.concat().contains(words)
    }
}

pub fn capture(outputs: Query<(&EguiFullOutput, &EguiContextSettings)>, mut screen: ResMut<Screen>) {
    let Ok((EguiFullOutput(Some(output)), settings)) = outputs.get_single() else { return };
    let nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
    let focus = output.platform_output.accesskit_update.as_ref().map(|update| update.focus);
    screen.focus = nodes.clone().find(|(id, _)| Some(*id) == focus).and_then(|(_, node)| node.label().map(Into::into));
    screen.things = nodes
        .filter_map(|(_, node)| {
            let bounds = node.bounds()?;
            let corners = [(bounds.x0, bounds.y0), (bounds.x1, bounds.y1)];
            Some(Thing {
                label: node.label()?.to_owned(),
                rect: Rect::from_points(&corners.map(|(x, y)| pos2(x as f32, y as f32) * settings.scale_factor)),
                is_control: node.role() == Role::Button,
                enabled: !node.is_disabled(),
            })
        })
        .collect();
    screen.things.sort_by_key(|thing| (thing.rect.top() as i32, thing.rect.left() as i32, thing.label.clone()));
    let text = |shape: &Shape| if let Shape::Text(text) = shape { Some(text.galley.text().to_owned()) } else { None };
    screen.texts = output.shapes.iter().filter_map(|clipped| text(&clipped.shape)).collect();
}
