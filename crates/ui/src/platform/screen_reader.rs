//! The bridge from egui's labels to Bevy's AccessKit adapter, which bevy_egui 0.33 lacks.

use bevy::a11y::{AccessibilityRequested, ActionRequest, ManageAccessibilityUpdates};
use bevy::prelude::*;
use bevy::winit::accessibility::AccessKitAdapters;
use bevy_egui::{EguiContext, EguiFullOutput, EguiInput, EguiPostUpdateSet, EguiPreUpdateSet};
use egui::accesskit::{Node, NodeId, Role, TreeUpdate};

pub(super) fn plugin(app: &mut App) {
    let is_read = |requested: Res<AccessibilityRequested>| requested.get();
    app.add_event::<ActionRequest>()
        .add_systems(Startup, |mut by_bevy: ResMut<ManageAccessibilityUpdates>| by_bevy.set(false))
        .add_systems(
            PreUpdate,
            hear_requests.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass).run_if(is_read),
        )
        .add_systems(
            PostUpdate,
            send_tree.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput).run_if(is_read),
        );
}

/// Has egui keep its labels, and hands it the reader's requests to press or to focus something.
fn hear_requests(mut requests: EventReader<ActionRequest>, window: Single<(&mut EguiContext, &mut EguiInput)>) {
    let (mut context, mut input) = window.into_inner();
    context.get_mut().enable_accesskit();
    input.events.extend(requests.read().map(|request| egui::Event::AccessKitActionRequest(request.0.clone())));
}

fn send_tree(adapters: Option<NonSendMut<AccessKitAdapters>>, window: Single<(Entity, &Window, &EguiFullOutput)>) {
    let (entity, window, EguiFullOutput(output)) = *window;
    let drawn = output.as_ref().and_then(|output| output.platform_output.accesskit_update.as_ref());
    if let (Some(mut adapters), Some(drawn)) = (adapters, drawn)
        && let Some(adapter) = adapters.get_mut(&entity)
    {
        adapter.update_if_active(|| window_tree(drawn, NodeId(entity.to_bits()), &window.title));
    }
}

/// Returns what egui has drawn as the children of the window that Bevy announced, less what is covered or said twice.
pub(super) fn window_tree(drawn: &TreeUpdate, window: NodeId, title: &str) -> TreeUpdate {
    let find = |wanted: NodeId| drawn.nodes.iter().find(|(id, _)| *id == wanted).cloned();
    let mut root = drawn.tree.as_ref().and_then(|tree| find(tree.root)).map_or(Node::new(Role::Window), |root| root.1);
    let mut nodes: Vec<_> = root.children().iter().filter_map(|&id| find(id)).collect();
    nodes.retain(|(_, node)| !node.is_hidden());

    let labelled: Vec<_> = nodes.iter().filter_map(|(_, node)| node.label().and(node.bounds())).collect();
    let is_said_by_a_label = |node: &Node| {
        node.role() == Role::Label
            && node.bounds().is_some_and(|text| labelled.iter().any(|&control| control.union(text) == control))
    };
    nodes.retain(|(_, node)| !is_said_by_a_label(node));

    let children: Vec<_> = nodes.iter().map(|&(id, _)| id).collect();
    // AccessKit panics if the focus is not in the tree.
    let focus = if children.contains(&drawn.focus) { drawn.focus } else { window };
    root.set_children(children);
    root.set_label(title);
    nodes.push((window, root));
    TreeUpdate { nodes, tree: None, focus }
}

#[cfg(test)]
mod tests {
    use egui::accesskit::{Node, NodeId, Rect, Role, Tree, TreeUpdate};

    use super::window_tree;

    #[test]
    fn the_window_holds_what_is_on_top_once_and_never_a_lost_focus() {
        let node = |role, top: f64| {
            let mut node = Node::new(role);
            node.set_bounds(Rect::new(0.0, top, 100.0, top + 50.0));
            if role == Role::Button {
                node.set_label("Roll");
            }
            node
        };
        let [root, button, its_text, covered, other_text, window] = [0, 1, 2, 3, 4, 9].map(NodeId);
        let (mut top, mut hidden) = (Node::new(Role::Window), node(Role::Button, 100.0));
        top.set_children([button, its_text, covered, other_text]);
        hidden.set_hidden();
        let nodes = vec![
            (other_text, node(Role::Label, 100.0)),
            (covered, hidden),
            (root, top),
            (its_text, node(Role::Label, 0.0)),
            (button, node(Role::Button, 0.0)),
        ];
        for (focus, kept_focus) in [(button, button), (covered, window), (root, window)] {
            let tree =
                window_tree(&TreeUpdate { nodes: nodes.clone(), tree: Some(Tree::new(root)), focus }, window, "Q");
            assert_eq!(tree.nodes.iter().map(|&(id, _)| id).collect::<Vec<_>>(), [button, other_text, window]);
            assert_eq!((tree.nodes[2].1.children(), tree.focus), (&[button, other_text][..], kept_focus));
        }
    }
}
