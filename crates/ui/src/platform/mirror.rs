//! The screen as JSON, for a platform that AccessKit does not reach.

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiContextSettings, EguiFullOutput, EguiInput, EguiPostUpdateSet, EguiPreUpdateSet};
use egui::accesskit::{Action, ActionRequest, Node, NodeId, Role, Toggled};
use serde::Serialize;
use serde_json::json;

use super::abilities::{DeviceEvent, Services};
use super::screen_reader::window_tree;
use crate::widgets::ShownControls;
use crate::words::Catalogue;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Commentary>()
        .add_systems(
            PreUpdate,
            hear_presses.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass).run_if(is_mirrored),
        )
        .add_systems(
            PostUpdate,
            send.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput).run_if(is_mirrored),
        );
}

/// A run condition: the platform mirrors the screen.
pub(crate) fn is_mirrored(services: Res<Services>) -> bool {
    services.mirror.is_some()
}

/// What a game says aloud, whether or not the screen has room for it.
#[derive(Resource, Default, Serialize)]
pub(crate) struct Commentary {
    pub prompt: String,
    /// The latest sentences of the log, each with its place there, the oldest first.
    pub log: Vec<(usize, String)>,
}

fn hear_presses(mut events: EventReader<DeviceEvent>, window: Single<(&mut EguiContext, &mut EguiInput)>) {
    let (mut context, mut input) = window.into_inner();
    context.get_mut().enable_accesskit();
    for event in events.read() {
        if let &DeviceEvent::Press(id) = event {
            let request = ActionRequest { action: Action::Click, target: NodeId(id), data: None };
            input.events.push(egui::Event::AccessKitActionRequest(request));
        }
    }
}

fn send(
    window: Single<(&EguiFullOutput, &EguiContextSettings)>,
    (services, shown, commentary): (Res<Services>, Res<ShownControls>, Res<Commentary>),
    mut sent: Local<String>,
) {
    let (EguiFullOutput(output), settings) = *window;
    let Some(drawn) = output.as_ref().and_then(|output| output.platform_output.accesskit_update.as_ref()) else {
        return;
    };
    let thing = |(id, node): &(NodeId, Node)| {
        let area = node.bounds().filter(|_| node.role() != Role::Window)?;
        let control =
            shown.0.iter().find(|(shown, _)| shown.value() == id.0).map(|(_, control)| format!("{control:?}"));
        let role = match node.role() {
            Role::Button => "button",
            Role::Label => "text",
            _ => "img",
        };
        let area = [area.x0, area.y0, area.width(), area.height()];
        Some(json!({
            // JavaScript's numbers are too short for it.
            "id": id.0.to_string(),
            "role": role,
            "name": node.label().or(node.value())?,
            "control": control,
            "disabled": node.is_disabled(),
            "pressed": node.toggled().map(|state| state == Toggled::True),
            "area": area.map(|length| (length * f64::from(settings.scale_factor)).round()),
        }))
    };
    let things: Vec<_> = window_tree(drawn, NodeId(0), "").nodes.iter().filter_map(thing).collect();
    let language = Catalogue::spoken().language.tag();
    let screen = json!({"language": language, "things": things, "commentary": *commentary}).to_string();
    if let Some(mirror) = services.mirror.filter(|_| screen != *sent) {
        mirror(&screen);
        *sent = screen;
    }
}
