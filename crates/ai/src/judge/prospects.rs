//! Where a seat could settle next, and how far off that is.

use quayholm_rules::{IntersectionId, IntersectionSet, IslandSet, Public, Seat};

use super::survey::{FURTHEST_BY_SHIP, Ground};
use super::{Economy, Judge};

/// The share of a site's worth that is left, by the number of links that are still to be laid.
const NEARNESS: [f32; FURTHEST_BY_SHIP as usize + 1] = [1.0, 0.7, 0.47, 0.3, 0.2, 0.13, 0.08];
/// The share of a site's worth that is left if a rival could take it, or spoil it, first.
const CONTESTED: f32 = 0.6;
/// The worth of a point for a new island or a region, in pips.
const POINT_WORTH: f32 = 4.0;

/// A summary of the sites within one seat's reach. Worths are in pips.
/// Arrays are by links away, with everything from 3 on in the last place.
#[derive(Clone, Copy, Default)]
pub(super) struct Prospects {
    pub best: [f32; 4],
    pub count: [f32; 4],
    /// The three greatest worths, discounted for distance.
    pub top: [f32; 3],
    /// The site with the first of them, and its nearness.
    pub favourite: Option<(IntersectionId, f32)>,
    /// The number of links to the nearest site.
    pub nearest: Option<u8>,
    /// The greatest bonus for an island or a region, discounted for distance.
    pub bonus: f32,
    /// The number of edges that a link could go on at once.
    pub openings: f32,
}

impl Prospects {
    pub fn new(judge: &Judge, public: &Public, ground: &Ground, seat: Seat, economy: &Economy) -> Self {
        let appraiser = Appraiser::new(judge, public, ground, seat, economy);
        let mut survey = judge.surveys[seat].borrow_mut();
        let own_knights = public.knights.players[seat].corners_where(|_| true);
        let is_new = survey.refresh(judge, ground, &public.players[seat], own_knights);
        let mut latest = judge.appraisals[seat].borrow_mut();
        if let Some(known) = latest.as_ref().filter(|known| !is_new && known.appraiser == appraiser) {
            return known.prospects;
        }
        let mut prospects = Self { openings: survey.openings.into(), ..Self::default() };
        for &(corner, away) in &survey.sites {
            prospects.add(corner, away, appraiser.worth(judge, corner), appraiser.bonus(judge, corner));
        }
        *latest = Some(Appraisal { appraiser, prospects });
        prospects
    }

    fn add(&mut self, corner: IntersectionId, away: u8, worth: f32, bonus: u8) {
        let (ring, nearness) = (usize::from(away).min(3), NEARNESS[usize::from(away)]);
        self.best[ring] = self.best[ring].max(worth);
        self.count[ring] += 1.0;
        self.nearest.get_or_insert(away);
        self.bonus = self.bonus.max(nearness * f32::from(bonus));
        let mut rest = worth * nearness;
        if rest > self.top[0] {
            self.favourite = Some((corner, nearness));
        }
        for top in &mut self.top {
            (*top, rest) = (top.max(rest), top.min(rest));
        }
    }
}

/// One seat's latest prospects, which stand until its survey or what sites are worth to it changes.
pub(super) struct Appraisal {
    appraiser: Appraiser,
    prospects: Prospects,
}

/// What sites are worth to one seat.
#[derive(PartialEq)]
struct Appraiser {
    pips: [f32; 5],
    fetches: [f32; 5],
    /// The weight of a pip of each resource, which is greater for what the seat lacks.
    need: [f32; 5],
    rivals_sites: IntersectionSet,
    settled: IslandSet,
    buildings: IntersectionSet,
}

impl Appraiser {
    fn new(judge: &Judge, public: &Public, ground: &Ground, seat: Seat, economy: &Economy) -> Self {
        let (board, player) = (judge.board, &public.players[seat]);
        let rivals_sites = public.seats().without(seat).iter().map(|rival| ground.town_sites[rival]);
        let mut settled = player.homes;
        if board.island_bonus() > 0 {
            settled.extend(player.buildings().iter().filter_map(|corner| judge.atlas.site(corner).island));
        }
        Self {
            pips: economy.resource_pips(),
            fetches: std::array::from_fn(|resource| economy.fetches[resource]),
            need: economy.resource_pips().map(|pips| 0.75 + 2.0 / (3.0 + pips)),
            rivals_sites: rivals_sites.fold(IntersectionSet::EMPTY, |all, sites| all | sites),
            settled,
            buildings: player.buildings(),
        }
    }

    fn worth(&self, judge: &Judge, corner: IntersectionId) -> f32 {
        let (board, site) = (judge.board, judge.atlas.site(corner));
        let mut worth = site.other_pips + site.pips.iter().zip(self.need).map(|(pips, need)| pips * need).sum::<f32>();
        if let Some(port) = site.port {
            let gain = |kind: usize, fetches: f32| {
                (fetches - self.fetches[kind]).max(0.0) * (self.pips[kind] + site.pips[kind])
            };
            worth += match port.resource {
                Some(resource) => 1.2 * gain(resource as usize, 1.0 / 2.0),
                None => (0..5).map(|kind| gain(kind, 1.0 / 3.0)).sum(),
            };
        }
        worth += POINT_WORTH * f32::from(self.bonus(judge, corner));
        let threatened = |corner| self.rivals_sites.contains(corner);
        let contested = threatened(corner) || board.ways(corner).iter().any(|&(_, far)| threatened(far));
        // A site with no yield is still a point.
        (worth + 1.0) * if contested { CONTESTED } else { 1.0 }
    }

    /// Returns the points that a settlement on `corner` would earn for its island and its regions.
    fn bonus(&self, judge: &Judge, corner: IntersectionId) -> u8 {
        let is_new = judge.atlas.site(corner).island.is_some_and(|island| !self.settled.contains(island));
        judge.board.island_bonus() * u8::from(is_new) + judge.board.region_bonus_at(corner, self.buildings)
    }
}
