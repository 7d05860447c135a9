//! What each brush is called, and what it does to a draft.

use egui::Pos2;
use quayholm_rules::draft::{Draft, Harbour, Number, Role};
use quayholm_rules::narration::capitalised;
use quayholm_rules::{EdgeAt, Gift, Resource, Terrain, TileAt};

use crate::board::{Located, hex_under};
use crate::control::{Brush, Toolbox};
use crate::words::{Noun, gift, harbour, tr};

/// How far from an edge a tap may land, in tile widths. A harbour's badge floats half a tile out.
const REACH: f32 = 0.8;

impl Toolbox {
    pub(super) fn brushes(self) -> Vec<Brush> {
        use Terrain::*;
        match self {
            Self::Land => {
                let terrains = [Sea, Gold, Volcano, Fog, Forest, Pasture, Fields, Hills, Mountains, Desert];
                [Brush::Terrain(None), Brush::Erase].into_iter().chain(terrains.map(Some).map(Brush::Terrain)).collect()
            }
            Self::Numbers => {
                let fixed = (2..=12).filter(|&chit| chit != 7).map(Number::Fixed);
                [Number::Shuffled].into_iter().chain(fixed).chain([Number::Numberless]).map(Brush::Number).collect()
            }
            Self::Coast => {
                let fixed = [None].into_iter().chain(Resource::SHOWN.map(Some)).map(Harbour::Fixed);
                let gifts = [Gift::Point, Gift::Card, Gift::Harbour(None)].map(Brush::Gift);
                [Harbour::Shuffled].into_iter().chain(fixed).map(Brush::Harbour).chain(gifts).collect()
            }
            Self::Marks => vec![
                Brush::Role(Role::Start),
                Brush::Role(Role::Closed),
                Brush::NoSetup,
                Brush::Region,
                Brush::Number(Number::Barren),
                Brush::Robber,
                Brush::Pirate,
            ],
        }
    }
}

impl Brush {
    /// Returns its name, and how it is used.
    pub(super) fn words(self) -> (String, &'static str) {
        let (name, how) = match self {
            Self::Terrain(None) => (tr!("brush-any-land").into(), tr!("brush-shuffled-hint")),
            Self::Terrain(Some(Terrain::Fog)) => (Terrain::Fog.label(), tr!("brush-fog-hint")),
            Self::Terrain(Some(terrain)) => (terrain.label(), tr!("brush-terrain-hint")),
            Self::Erase => (tr!("brush-erase").into(), tr!("brush-erase-hint")),
            Self::Number(Number::Fixed(chit)) => (tr!("brush-number", number = chit), tr!("brush-number-hint")),
            Self::Number(Number::Numberless) => (tr!("brush-numberless").into(), tr!("brush-numberless-hint")),
            Self::Number(Number::Barren) => (tr!("brush-barren").into(), tr!("brush-barren-hint")),
            Self::Number(_) => (tr!("brush-any-number").into(), tr!("brush-shuffled-hint")),
            Self::Harbour(Harbour::Fixed(resource)) => (harbour(resource).words(), tr!("brush-harbour-hint")),
            Self::Harbour(_) => (tr!("brush-any-harbour").into(), tr!("brush-any-harbour-hint")),
            Self::Gift(Gift::Harbour(_)) => (tr!("brush-harbour-gift").into(), tr!("brush-harbour-gift-hint")),
            Self::Gift(given) => (tr!("brush-gift", gift = gift(given)), tr!("brush-gift-hint")),
            Self::Role(Role::Start) => (tr!("brush-start").into(), tr!("brush-start-hint")),
            Self::Role(_) => (tr!("brush-closed").into(), tr!("brush-closed-hint")),
            Self::NoSetup => (tr!("brush-no-setup").into(), tr!("brush-no-setup-hint")),
            Self::Region => (tr!("brush-region").into(), tr!("brush-region-hint")),
            Self::Robber => (tr!("brush-robber").into(), tr!("brush-robber-hint")),
            Self::Pirate => (tr!("brush-pirate").into(), tr!("brush-pirate-hint")),
        };
        (capitalised(&name), how)
    }

    /// Says whether it paints all that a finger passes over, and not only where that lands.
    pub(super) fn is_dragged(self) -> bool {
        matches!(self, Self::Terrain(_) | Self::Erase | Self::Number(_) | Self::Region)
    }

    /// Applies it at `point`, in a stroke that began at `from` on the draft `before`.
    pub(super) fn apply(self, draft: &mut Draft, point: Pos2, (before, from): (&Draft, Pos2)) {
        let at = tile_under(point);
        let nearest = |edges: Vec<EdgeAt>| nearest_to(point, edges).filter(|edge| edge.point().distance(point) < REACH);
        match self {
            Self::Terrain(terrain) => draft.paint_land(at, terrain),
            Self::Erase => draft.erase(at),
            Self::Number(number) => draft.paint_number(at, number),
            Self::Harbour(kind) => {
                // A tap on a harbour's own water means that harbour.
                let moored =
                    draft.harbours().iter().map(|&(edge, _)| edge).find(|edge| edge.hexes().contains(&at.hex()));
                let edge = moored.filter(|_| draft.land_at(at).is_none()).or_else(|| nearest(draft.coast()));
                edge.into_iter().for_each(|edge| draft.toggle_harbour(edge, kind));
            }
            Self::Gift(gift) => nearest(draft.waterways()).into_iter().for_each(|edge| give(draft, edge, gift)),
            Self::Role(role) => draft.toggle_role(at, role),
            Self::Region => {
                draft
                    .set_in_region(at, !before.regions().iter().any(|region| region.tiles.contains(&tile_under(from))));
            }
            Self::NoSetup => {
                nearest_to(point, at.corners()).into_iter().for_each(|corner| draft.toggle_no_setup(corner))
            }
            Self::Robber => draft.toggle_robber(at),
            Self::Pirate => draft.toggle_pirate(at),
        }
    }
}

/// Toggles a gift. Each tap on the gift of a harbour makes it the next kind, and then takes it away.
fn give(draft: &mut Draft, edge: EdgeAt, gift: Gift) {
    let there = draft.gifts().iter().find(|&&(other, _)| other == edge).map(|&(_, there)| there);
    let next = match (gift, there) {
        (Gift::Harbour(_), Some(Gift::Harbour(kind))) => {
            let kinds = [None].into_iter().chain(Resource::SHOWN.map(Some));
            Gift::Harbour(kinds.skip_while(|&other| other != kind).nth(1).unwrap_or(kind))
        }
        _ => gift,
    };
    draft.toggle_gift(edge, next);
}

pub(super) fn tile_under(point: Pos2) -> TileAt {
    let hex = hex_under(point);
    TileAt(hex.x as i16, hex.y as i16)
}

fn nearest_to<Place: Located>(point: Pos2, places: impl IntoIterator<Item = Place>) -> Option<Place> {
    places.into_iter().min_by(|one, other| one.point().distance(point).total_cmp(&other.point().distance(point)))
}
