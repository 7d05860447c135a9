//! What has happened, in sentences: the last move, and the whole log.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{App, IntoSystemConfigs, Res, ResMut, Resource, Single, Update};
use egui::{Rect, Sense, vec2};
use quayholm_game::entities::Bank;
use quayholm_rules::{Fact, KnightsFact};

use super::bank;
use super::board::Camera;
use super::figures::{dice, hands, luck};
use super::layout::{Layout, News};
use super::narration::Narration;
use super::places::place_of;
use super::query::GameQuery;
use super::schedule::Layer;
use super::sheet_slot::{ChosenSheet, Sheet, add_sheet, is_chosen};
use super::sheets::{SheetCanvas, close_button};
use crate::art::Icon;
use crate::control::{Control, Tab};
use crate::theme::{DEEP_SEA, GAP, INK, MIST, PAPER, RECESSED, SOFT_INK, TIGHT, TOUCH};
use crate::widgets::{Button, Canvas, Cut, FormFactor, Painter, Token, square};
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenTab>().add_systems(Update, draw_news.in_set(Layer::Log));
    add_sheet(app, Sheet::Log, is_chosen(Sheet::Log), draw_sheet);
}

#[derive(Resource, Default)]
struct OpenTab(Tab);

/// The log and the figures that follow from it, under tabs. All of it is public.
#[derive(SystemParam)]
struct Tabs<'w> {
    open: ResMut<'w, OpenTab>,
    camera: ResMut<'w, Camera>,
    narration: Res<'w, Narration>,
    bank: Single<'w, &'static Bank>,
}

impl Tabs<'_> {
    fn draw(&mut self, painter: &mut Painter, game: &GameQuery, header: Rect, body: Rect) {
        let (narration, has_tracker) = (&*self.narration, game.public().options.card_tracker);
        let hides_the_bank = painter.form_factor() != FormFactor::Desktop;
        let tabs = [
            (Tab::Moves, tr!("log-tab-moves")),
            (Tab::Hands, tr!("log-tab-hands")),
            (Tab::Bank, tr!("log-tab-bank")),
            (Tab::Dice, tr!("log-tab-dice")),
            (Tab::Luck, tr!("log-tab-luck")),
        ];
        let offered = tabs
            .into_iter()
            .filter(|&(tab, _)| (tab != Tab::Hands || has_tracker) && (tab != Tab::Bank || hides_the_bank));
        let offered: Vec<_> = offered.map(|(tab, label)| (tab, Control::Tab(tab), label)).collect();
        if offered.iter().all(|&(tab, ..)| tab != self.open.0) {
            self.open.0 = Tab::Moves;
        }
        painter.segments(header, &mut self.open.0, &offered);
        match self.open.0 {
            Tab::Hands => {
                painter.scroll(body, "hands", |painter, column| hands::draw_tracker(painter, game, narration, column));
            }
            Tab::Bank => bank::draw(painter, game, *self.bank, body.shrink(TIGHT)),
            Tab::Dice => painter.scroll(body, "dice", |painter, column| {
                dice::draw_lead(painter, game, column);
                dice::draw_rolls(painter, game, column.cut_top(124.0, 6.0));
                dice::draw_seal(painter, game, column);
            }),
            Tab::Luck => painter.scroll(body, "luck", |painter, column| {
                luck::draw_lead(painter, game, narration, column);
                luck::draw(painter, game, narration, column);
            }),
            Tab::Moves => draw_log(painter, game, narration, &mut self.camera, body),
        }
    }
}

fn draw_sheet(mut canvas: SheetCanvas, mut tabs: Tabs, mut chosen: ResMut<ChosenSheet>, game: GameQuery) {
    let (ref mut painter, mut rect) = canvas.painter(Sheet::Log);
    let mut header = rect.cut_top(TOUCH, TIGHT);
    // A narrow sheet needs all its width for the tabs, and has the log's own button to close it.
    if painter.form_factor() == FormFactor::Portrait {
        close_button(painter, &mut chosen, header.cut_right(TOUCH, TIGHT));
    }
    tabs.draw(painter, &game, header, rect);
}

/// How far past the bottom of the view the log is laid out. The rest follows as it is scrolled to.
const LOOK_AHEAD: f32 = 400.0;

fn draw_news(
    mut canvas: Canvas,
    mut tabs: Tabs,
    mut chosen: ResMut<ChosenSheet>,
    game: GameQuery,
    layout: Res<Layout>,
) {
    let painter = &mut canvas.painter("news");
    let opens = match layout.news {
        News::Whole(mut rect) => {
            let header = rect.cut_top(TOUCH, GAP);
            return tabs.draw(painter, &game, header, rect);
        }
        News::Bar(rect) => {
            let response = painter.control(rect, Control::Log, tr!("log-open"));
            let mut face = painter.key_cap(&response, DEEP_SEA, true).shrink2(vec2(10.0, 2.0));
            painter.tinted(square(face.cut_right(18.0, 4.0).center(), 18.0), Icon::Log, MIST);
            draw_last_move(painter, &game, &tabs.narration, face, PAPER);
            response.clicked()
        }
        News::Line(line, button) => {
            if let Some(line) = line {
                draw_last_move(
                    painter,
                    &game,
                    &tabs.narration,
                    line,
                    if layout.dock.is_some() { SOFT_INK } else { PAPER },
                );
            }
            Button::icon_only(Control::Log, tr!("log-open"), Icon::Log).on_sea().show(painter, button)
        }
    };
    if opens {
        chosen.0 = Some(Sheet::Log).filter(|&sheet| chosen.0 != Some(sheet));
    }
}

/// Draws the last move: the move itself, then as many of its results as fit, the viewer's first. A roll's payouts are
/// shortened until they all do.
fn draw_last_move(painter: &mut Painter, game: &GameQuery, narration: &Narration, rect: Rect, ink: egui::Color32) {
    let Some(start) = game.log().iter().rposition(is_move) else {
        let welcome: Vec<_> = Token::words(tr!("log-empty")).collect();
        return painter.prose(rect, &painter.set_prose(&welcome, rect.size()), ink);
    };
    let told = (start..game.log().len()).filter(|&place| !is_heading(place, game));
    let mut sentences: Vec<_> = told.map(|place| narration.sentence(game, place)).collect();
    let names_viewer = |token: &Token| matches!(token, Token::Name(seat, _) if Some(*seat) == game.viewer());
    sentences[1..].sort_by_key(|sentence| !sentence.iter().any(names_viewer));
    let (mut shown, left_out) = painter.as_many_as_fit(&sentences, rect.size());
    if let (Fact::Rolled { dice, .. }, 1..) = (game.log()[start], left_out) {
        let payouts = payouts(&game.log()[start..]);
        let with_lead = |lead| painter.as_many_as_fit(&[&[lead][..], &payouts].concat(), rect.size());
        shown = match with_lead(sentences.swap_remove(0)) {
            (whole, 0) => whole,
            _ => with_lead(Token::words(&tr!("log-short-roll", total = dice[0] + dice[1])).collect()).0,
        };
    }
    painter.prose(rect, &painter.set_prose(&shown, rect.size()), ink);
}

/// Returns what each seat got in `facts`, as its badge and its goods.
fn payouts(facts: &[Fact]) -> Vec<Vec<Token>> {
    let payout = |&fact: &Fact| {
        let (seat, what): (_, Vec<_>) = match fact {
            Fact::Produced { seat, cards } => (seat, Token::cards(cards).collect()),
            Fact::EarnedGold { seat, picks } => (seat, vec![Token::Word(tr!("log-short-gold", count = picks))]),
            _ => return None,
        };
        Some([Token::Name(seat, String::new())].into_iter().chain(what).collect())
    };
    facts.iter().filter_map(payout).collect()
}

/// Says whether `fact` is something that a player did, and not a result of that.
fn is_move(fact: &Fact) -> bool {
    use Fact::*;
    if let &Knights(fact) = fact {
        return is_knights_move(fact);
    }
    !matches!(
        fact,
        PhaseChanged { .. }
            | TurnStarted { .. }
            | RolledSame { .. }
            | FirstPlayerDetermined { .. }
            | Produced { .. }
            | Withheld { .. }
            | SpecialBuildStarted { .. }
            | PortDiscarded { .. }
            | EarnedGold { .. }
            | DiscoverHex { .. }
            | DiscoverChit { .. }
            | IslandBonusChanged { .. }
            | RegionBonusChanged { .. }
            | PairedTurnStarted { .. }
            | TookGift { .. }
            | FoundDevcard { .. }
            | TradeRoutesChanged { .. }
            | Levied { .. }
            | LongestRouteChanged { .. }
            | LargestArmyChanged { .. }
            | GameEnded { .. }
    )
}

fn is_knights_move(fact: KnightsFact) -> bool {
    use KnightsFact::*;
    match fact {
        // What costs nothing comes of a card, which is the move.
        BuiltWall { paid, .. } | Activated { paid, .. } | Promoted { paid, .. } => !paid.is_empty(),
        Attacked { .. } | Pillaged { .. } | DiscardedProgress { .. } | PlayedProgress { .. } | Improved { .. } => true,
        PlacedMetropolis { .. } | Recruited { .. } | MovedKnight { .. } | Retreated { .. } => true,
        RobbedCommodity { .. } | ForcedSwap { .. } | TookProgress { .. } => true,
        _ => false,
    }
}

fn is_heading(place: usize, game: &GameQuery) -> bool {
    matches!(game.log()[place], Fact::TurnStarted { .. })
}

/// Draws the whole log, the latest turn first, each read from top to bottom. A tap on a line points at where it
/// happened.
fn draw_log(painter: &mut Painter, game: &GameQuery, narration: &Narration, camera: &mut Camera, rect: Rect) {
    painter.scroll(rect, "log", |painter, column| {
        let places: Vec<_> = (0..game.log().len()).collect();
        let first_turn = places.iter().position(|&place| is_heading(place, game)).unwrap_or(places.len());
        let (opening, turns) = places.split_at(first_turn);
        // The opening is longer than the view, so it too is told a go at a time, the latest first.
        let begins_go = |place: usize| {
            matches!(game.log()[place], Fact::BuiltTown { .. } | Fact::BuiltCity { .. } | Fact::PlacedPort { .. })
        };
        let goes = opening.chunk_by(|_, &next| !begins_go(next)).rev();
        for &place in turns.chunk_by(|_, &next| !is_heading(next, game)).rev().chain(goes).flatten() {
            if place < first_turn && begins_go(place) {
                column.cut_top(GAP, 0.0);
            }
            let sentence = narration.sentence(game, place);
            if column.top() > rect.bottom() + LOOK_AHEAD {
                break;
            } else if sentence.is_empty() {
                continue;
            }
            let prose = painter.set_prose(&sentence, vec2(column.width() - 2.0 * GAP, f32::INFINITY));
            let heading = is_heading(place, game);
            let line = column.cut_top(prose.height + if heading { 6.0 } else { 0.0 }, 4.0);
            if heading {
                painter.fill(line, GAP, RECESSED);
            }
            painter.prose(line.shrink2(vec2(GAP, 0.0)), &prose, INK);
            if let Some(point) = place_of(&game.log()[place], game.board())
                && painter.ui.interact(line, painter.ui.id().with(place), Sense::CLICK).clicked()
            {
                camera.point_at(point, painter.now());
            }
        }
    });
}

#[cfg(test)]
mod tests {
    use quayholm_rules::{Map, samples};

    #[test]
    fn only_what_a_player_does_begins_the_last_move() {
        assert_eq!(
            samples::facts_where(&Map::classic().preview(), |fact| super::is_move(&fact)),
            "Rolled PlacedPort BuiltShip MovedShip BuiltRoad BuiltTown BuiltCity PickedGold Erupted SwappedChit \
             Discarded RobberMoved PirateMoved Robbed BoughtDevcard PlayedDevcard Offered Answered OfferWithdrawn \
             Traded TradedWithBank"
        );
        assert_eq!(
            samples::knights_facts_where(&Map::classic().preview(), |fact| !super::is_move(&fact)),
            "EventRolled EarnedDefenderPoint RobberWoke DrewProgress Displaced LostKnight Chased RemovedLink TookRelief \
             Gathered Handed SawHand SawProgress"
        );
    }
}
