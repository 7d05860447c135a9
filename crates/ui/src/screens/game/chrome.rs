//! What the other parts lie on: the sea and the paper. And the way to the menu.

use bevy::prelude::{App, IntoSystemConfigs, Res, ResMut, Update};

use super::layout::Layout;
use super::schedule::{BackSet, Layer};
use crate::art::Icon;
use crate::control::Control;
use crate::dialogs::Dialogs;
use crate::menus::MenuDialog;
use crate::navigation::{Back, back_is_pressed};
use crate::theme::SHEET_RADIUS;
use crate::widgets::{Button, Canvas};
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            go_back.in_set(BackSet::Menu).run_if(back_is_pressed),
            draw_sea.in_set(Layer::Sea),
            draw_paper.in_set(Layer::Paper),
            draw_menu_button.in_set(Layer::Menu),
        ),
    );
}

fn go_back(mut back: ResMut<Back>, mut dialogs: Dialogs) {
    back.take();
    dialogs.open(MenuDialog);
}

fn draw_sea(mut canvas: Canvas) {
    canvas.painter("sea").sea();
}

fn draw_paper(mut canvas: Canvas, layout: Res<Layout>) {
    let painter = &mut canvas.painter("paper");
    for (index, &panel) in layout.panels.iter().enumerate() {
        painter.panel(panel, SHEET_RADIUS, index);
    }
}

fn draw_menu_button(mut canvas: Canvas, mut dialogs: Dialogs, layout: Res<Layout>) {
    if Button::icon_only(Control::Menu, tr!("common-menu"), Icon::Menu)
        .on_sea()
        .show(&mut canvas.painter("menu"), layout.menu)
    {
        dialogs.open(MenuDialog);
    }
}
