//! The dialog of all that a draft settles besides its places.

use bevy::prelude::{App, Component, EventReader, IntoSystemConfigs, Res, ResMut, Update, World, in_state};
use egui::{Rect, vec2};
use quayholm_game::Storage;
use quayholm_rules::draft::Draft;
use quayholm_rules::{DevCard, Extras, Item, MAX_SEATS, Options, Resource, Supply};

use super::work::{Document, Work};
use crate::art::Icon;
use crate::control::{Control, Count, Switch};
use crate::dialogs::{Confirm, DialogCanvas, Dialogs, Field, TextEntry, Typed, add_dialog};
use crate::forms::house_rules::MAX_TARGET;
use crate::map_catalog::MapCatalog;
use crate::navigation::Screen;
use crate::sets::UiSet;
use crate::settings::Settings;
use crate::theme::{GAP, TIGHT, TOUCH};
use crate::widgets::{Button, Cut, Painter};
use crate::words::{draft_title, is_untitled, place_name, tr};

pub(super) fn plugin(app: &mut App) {
    add_dialog::<RulesDialog, _>(app, draw);
    app.add_systems(Update, take_typed.in_set(UiSet::Listen).run_if(in_state(Screen::Editor)));
}

#[derive(Component)]
pub(super) struct RulesDialog;

fn take_typed(mut typed: EventReader<Typed>, mut work: ResMut<Work>) {
    for Typed { field, text } in typed.read() {
        match field {
            Field::MapTitle if !text.is_empty() => work.current.draft.title.clone_from(text),
            Field::MapBlurb => work.current.draft.blurb.clone_from(text),
            _ => {}
        }
        work.settle();
    }
}

fn draw(mut canvas: DialogCanvas, mut work: ResMut<Work>, catalog: Res<MapCatalog>) {
    let (painter, dialogs) = &mut canvas.parts();
    let body = dialogs.frame(painter, tr!("editor-rules-title"), vec2(460.0, 680.0));
    painter.scroll(body, "rules", |painter, column| {
        draw_words(painter, column, &work.current.draft, dialogs);
        draw_basics(painter, column, &mut work.current.draft);
        let pair: Vec<_> = column.cut_top(TOUCH, GAP).columns(2, TIGHT).collect();
        if Button::new(Control::ClearDraft, tr!("editor-start-afresh")).show(painter, pair[0]) {
            work.current = Document::default();
            dialogs.close();
        }
        if let Some(name) = work.current.file.clone().filter(|name| catalog.named(name).is_some())
            && Button::new(Control::DeleteMap, tr!("editor-delete-map")).icon(Icon::Trash).show(painter, pair[1])
        {
            dialogs.open(confirm_deletion(name));
        }
        draw_sea(painter, column, &mut work.current.draft);
        draw_supply(painter, column, &mut work.current.draft);
    });
    work.settle();
}

fn row(column: &mut Rect) -> Rect {
    column.cut_top(TOUCH, TIGHT).shrink2(vec2(2.0, 0.0))
}

fn draw_words(painter: &mut Painter, column: &mut Rect, draft: &Draft, dialogs: &mut Dialogs) {
    let title = if is_untitled(&draft.title) { "" } else { &draft.title };
    if painter
        .entry(
            column.cut_top(60.0, TIGHT),
            Control::MapTitle,
            tr!("editor-map-title"),
            Icon::Edit,
            draft_title(&draft.title),
            tr!("editor-map-title-detail"),
        )
        .clicked()
    {
        dialogs.open(TextEntry::new(Field::MapTitle, title));
    }
    let blurb = if draft.blurb.is_empty() { tr!("editor-blurb-detail") } else { &draft.blurb };
    if painter
        .entry(
            column.cut_top(60.0, GAP),
            Control::MapBlurb,
            tr!("editor-blurb"),
            Icon::Edit,
            tr!("editor-blurb"),
            blurb,
        )
        .clicked()
    {
        dialogs.open(TextEntry::new(Field::MapBlurb, &draft.blurb));
    }
}

fn draw_basics(painter: &mut Painter, column: &mut Rect, draft: &mut Draft) {
    let [fewest, most] = &mut draft.seats;
    painter.stepper(row(column), Count::FewestSeats, tr!("editor-fewest-players"), fewest, 2..=MAX_SEATS as u8);
    *most = (*most).max(*fewest);
    painter.stepper(row(column), Count::MostSeats, tr!("editor-most-players"), most, 2..=MAX_SEATS as u8);
    *fewest = (*fewest).min(*most);
    painter.stepper(
        row(column),
        Count::Target,
        tr!("editor-target"),
        &mut draft.target,
        Options::MIN_TARGET..=MAX_TARGET,
    );
    for index in 0..draft.regions().len() {
        let (label, mut bonus) = (
            tr!("editor-region-bonus", region = place_name(&draft.regions()[index].name)),
            draft.regions()[index].bonus,
        );
        painter.stepper(row(column), Count::RegionBonus(index), &label, &mut bonus, 1..=Extras::MOST_BONUS);
        draft.set_region_bonus(index, bonus);
    }
}

fn draw_sea(painter: &mut Painter, column: &mut Rect, draft: &mut Draft) {
    painter.section(column, tr!("editor-at-sea"));
    painter.switch(row(column), Switch::Ships, tr!("editor-ships"), &mut draft.ships);
    if draft.ships {
        let mut has_pirate = !draft.no_pirate;
        painter.switch(row(column), Switch::Pirate, tr!("editor-pirate"), &mut has_pirate);
        draft.no_pirate = !has_pirate;
        painter.switch(row(column), Switch::TradeRoutes, tr!("editor-trade-routes"), &mut draft.trade_routes);
        painter.stepper(
            row(column),
            Count::IslandBonus,
            tr!("editor-island-bonus"),
            &mut draft.island_bonus,
            0..=Extras::MOST_BONUS,
        );
    }
}

fn draw_supply(painter: &mut Painter, column: &mut Rect, draft: &mut Draft) {
    painter.section(column, tr!("editor-pieces"));
    let (pieces, [fewest, most]) =
        (&mut draft.pieces, [Extras::FEWEST_PIECES, Extras::MOST_PIECES].map(|stock| stock.counts()));
    let kinds = [
        (Item::Road, tr!("editor-roads"), &mut pieces.roads),
        (Item::Ship, tr!("editor-ships"), &mut pieces.ships),
        (Item::Town, tr!("editor-settlements"), &mut pieces.towns),
        (Item::City, tr!("editor-cities"), &mut pieces.cities),
    ];
    for (kind, (item, label, count)) in
        kinds.into_iter().enumerate().filter(|(_, kind)| draft.ships || kind.0 != Item::Ship)
    {
        painter.stepper(row(column), Count::Pieces(item), label, count, fewest[kind]..=most[kind]);
    }
    painter.section(column, tr!("editor-bank-and-deck"));
    let mut is_large = draft.supply == Supply::Large;
    painter.switch(row(column), Switch::LargeSupply, tr!("editor-large-supply"), &mut is_large);
    draft.supply = if is_large { Supply::Large } else { Supply::Standard };
    let (usual_bank, usual_deck) = (draft.supply.bank().count(Resource::Ore), draft.supply.deck());
    let (mut bank, mut deck) = (draft.bank.unwrap_or(usual_bank), draft.deck.unwrap_or(usual_deck));
    painter.stepper(row(column), Count::Bank, tr!("editor-bank"), &mut bank, Extras::BANKS);
    for card in DevCard::ALL {
        let most = deck[card].saturating_add(Extras::MOST_DEVCARDS.saturating_sub(deck.total()) as u8);
        painter.stepper(
            row(column),
            Count::Deck(card),
            &tr!("editor-deck-cards", card = card),
            &mut deck[card],
            0..=most,
        );
    }
    if bank != draft.bank.unwrap_or(usual_bank) || deck != draft.deck.unwrap_or(usual_deck) {
        (draft.bank, draft.deck) = ((bank != usual_bank).then_some(bank), (deck != usual_deck).then_some(deck));
    }
}

fn confirm_deletion(name: String) -> Confirm {
    let delete = |world: &mut World, name: &str| {
        world.resource_scope::<MapCatalog, _>(|world, mut catalog| {
            catalog.delete(name, world.get_resource_mut::<Storage>().as_deref_mut());
        });
        world.resource_mut::<Work>().note_file(None);
        let lineup = &mut world.resource_mut::<Settings>().into_inner().lineup;
        (lineup.map == name).then(|| lineup.move_to(quayholm_rules::Map::classic()));
    };
    Confirm {
        question: tr!("editor-delete-question"),
        detail: tr!("editor-delete-detail").into(),
        button: (Control::Delete, tr!("editor-delete")),
        on_yes: Box::new(move |commands| {
            let name = name.clone();
            commands.queue(move |world: &mut World| delete(world, &name));
        }),
    }
}
