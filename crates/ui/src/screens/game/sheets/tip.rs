//! A lesson, or a page of the help, the first time that its subject comes up.

use bevy::prelude::{App, Commands, Condition, IntoSystemConfigs, Res, ResMut, Resource, Update, not};
use egui::vec2;
use quayholm_game::entities::Occasion;
use strum::VariantArray;

use super::frame::{BUTTONS, SheetCanvas};
use crate::art::Icon;
use crate::control::Control;
use crate::learning::Learn;
use crate::leaving::LeaveFrom;
use crate::lessons::Lesson;
use crate::screens::game::attack::AttackDisplay;
use crate::screens::game::outbox::{Outbox, nothing_is_on_its_way};
use crate::screens::game::placement::{Placement, has_tool};
use crate::screens::game::query::GameQuery;
use crate::screens::game::schedule::GameUiSet;
use crate::screens::game::sheet_slot::{Sheet, add_sheet};
use crate::sets::UiSet;
use crate::settings::Settings;
use crate::theme::{GAP, TIGHT, TOUCH};
use crate::topics::Topic;
use crate::widgets::{Button, Cut, Text};
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    let is_about_the_dock = |due: Res<DueTip>| due.subject.is_some();
    let plays_on = is_about_the_dock.and(not(nothing_is_on_its_way).or(has_tool));
    app.init_resource::<DueTip>().add_systems(
        Update,
        (find_due_tip.in_set(GameUiSet::Reopen), take_as_read.in_set(UiSet::Send).run_if(plays_on)),
    );
    add_sheet(app, Sheet::Tip, tip_is_due.and(not(is_about_the_dock)), draw);
    add_sheet(app, Sheet::DockTip, is_about_the_dock, draw);
}

/// The tip that is to be read before anything else.
#[derive(Resource, Default)]
pub struct DueTip {
    tip: Option<Tip>,
    /// The part of the dock that it describes.
    subject: Option<Control>,
}

/// A run condition: there is a tip to be read.
pub fn tip_is_due(due: Res<DueTip>) -> bool {
    due.tip.is_some()
}

fn find_due_tip(
    mut due: ResMut<DueTip>,
    game: GameQuery,
    settings: Res<Settings>,
    outbox: Res<Outbox>,
    attack: Res<AttackDisplay>,
    placement: Res<Placement>,
) {
    let tip = Tip::due(&game, &settings).filter(|_| outbox.is_empty() && !attack.is_on_show());
    let subject =
        if let (Some(Tip::Lesson(lesson)), Some(seat)) = (tip, game.viewer()) { lesson.subject(seat) } else { None };
    // One about the dock would cover the places to choose from, so it waits.
    *due = if subject.is_some() && placement.plan.is_some() { DueTip::default() } else { DueTip { tip, subject } };
}

/// A lesson that leaves the dock in reach must not come back each turn for somebody who just does as it says.
fn take_as_read(due: Res<DueTip>, mut settings: ResMut<Settings>) {
    if let Some(tip) = due.tip {
        tip.mark_read(&mut settings);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Tip {
    Lesson(Lesson),
    Topic(Topic),
}

impl Tip {
    /// Returns a lesson or topic that has come up and that this device has not been told about.
    fn due(game: &GameQuery, settings: &Settings) -> Option<Self> {
        let (view, prompt) = game.view().zip(game.prompt())?;
        let lessons = if game.table().occasion == Occasion::Lesson { Lesson::VARIANTS } else { &[] };
        let lesson =
            lessons.iter().find(|lesson| !settings.lessons_seen.contains(lesson) && lesson.is_due(view, prompt));
        let is_new =
            |topic: &&Topic| !settings.tips_seen.contains(topic) && (lessons.is_empty() || !topic.is_about_knights());
        let topic = || Topic::VARIANTS.iter().filter(is_new).find(|topic| topic.is_met(view, prompt));
        lesson.copied().map(Self::Lesson).or_else(|| topic().copied().map(Self::Topic))
    }

    fn mark_read(self, settings: &mut Settings) {
        match self {
            Self::Topic(topic) => settings.tips_seen.insert(topic),
            Self::Lesson(lesson) => {
                settings.tips_seen.extend(lesson.covers());
                settings.lessons_seen.insert(lesson)
            }
        };
    }
}

fn draw(
    mut commands: Commands,
    mut canvas: SheetCanvas,
    mut settings: ResMut<Settings>,
    due: Res<DueTip>,
    game: GameQuery,
) {
    let Some(tip) = due.tip else { return };
    let (ref mut painter, mut rect) = canvas.painter((Sheet::Tip, tip));
    painter.overlay.spotlight = due.subject;
    let mut buttons = rect.cut_bottom(BUTTONS, TIGHT);
    let (picture, name, words) = match tip {
        Tip::Topic(topic) => topic.page(),
        Tip::Lesson(lesson) => {
            if Button::new(Control::SkipLesson, tr!("sheet-tip-skip"))
                .guarded()
                .show(painter, buttons.cut_left(buttons.width() * 0.3, TIGHT))
            {
                painter.overlay.announce(tr!("sheet-tip-skipped").into());
                commands.trigger(LeaveFrom::Sheet);
            }
            // Somebody who knows the base game finds that out in the opening.
            if game.public().flow.turn == 0
                && Button::new(Control::LearnKnights, tr!("sheet-tip-learn-knights"))
                    .icon(Icon::Shield)
                    .guarded()
                    .show(painter, rect.cut_bottom(TOUCH, TIGHT))
            {
                commands.trigger(Learn::Knights);
            }
            lesson.page()
        }
    };
    if Button::new(Control::GotIt, tr!("sheet-tip-got-it")).primary().guarded().show(painter, buttons) {
        tip.mark_read(&mut settings);
    }
    let mut rect = rect.shrink2(vec2(TIGHT, 0.0));
    let mut title = rect.cut_top(56.0, TIGHT);
    painter.illustration(title.cut_left(56.0, GAP), picture);
    painter.text(title, Text::heading(name));
    if painter.measure(&painter.smallest(words), rect.width()).y > rect.height() + 1.0 {
        return painter.scroll(rect, "tip", |painter, column| painter.paragraph(column, Text::caption(words), 0.0));
    }
    let words = Text::body(words);
    painter.text(rect.cut_top(rect.height().min(painter.measure(&words, rect.width()).y + 12.0), 0.0), words);
}
