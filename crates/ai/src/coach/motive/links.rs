//! The reasons for roads and ships: the longest route, the site that they head for, and what they discover.

use quayholm_rules::{GameAction, IntersectionId, Item, Play, Position, Prompt, Terrain, View};

use super::{Adviser, Destination, Motive};
use crate::coach::sites::{Site, bonus, dots, numbers, within_reach};

/// The shortest route that earns the award.
const AWARDED_LENGTH: u8 = 5;
/// The gap between two routes, in links, within which the award is being fought for.
const CLOSE_RACE: u8 = 2;
/// The share of a site's worth that is left with each link still to be laid.
const NEARNESS: f32 = 0.65;
/// The worths of a harbour and of a point, in dots.
const HARBOUR_WORTH: u8 = 2;
const POINT_WORTH: u8 = 4;

impl Adviser<'_> {
    /// Gives the reason for one road or ship, a ship's move, or both links of a Road Crew.
    pub(super) fn links(self, action: GameAction) -> Motive {
        let view = self.view;
        let Some(position) = self.once_laid(action) else { return Motive::RouteGoesOn };
        let after = position.view(view.board, view.seat);
        let (holder, length) = (view.public.longest_route, after.public.players[view.seat].route_length);
        let ships = view.board.has_ships();
        if holder != Some(view.seat) && after.public.longest_route == Some(view.seat) {
            return Motive::TakesRoute { ships, length };
        }
        let rivals = view.public.seats().without(view.seat);
        let best_rival = rivals.iter().map(|rival| view.public.players[rival].route_length).max().unwrap_or(0);
        let grows = length > view.public.players[view.seat].route_length;
        let to_go = (best_rival + 1).max(AWARDED_LENGTH).saturating_sub(length);
        let race = match holder {
            _ if !grows => None,
            Some(holder) if holder == view.seat => (length <= best_rival + 1 + CLOSE_RACE)
                .then_some(Motive::DefendsRoute { ships, length, rival: best_rival }),
            _ => (1..=CLOSE_RACE).contains(&to_go).then_some(Motive::NearsRoute { ships, links: to_go }),
        };
        match (self.heading(action, after), race) {
            (Some(site), _) if site.away == 0 => Motive::Opens { site: destination(view, site.corner) },
            (site, Some(race)) if site.is_none_or(|site| bonus(view, site.corner).is_none()) => race,
            _ if touches_fog(view, after) => Motive::ReachesFog,
            (Some(site), _) => Motive::HeadsFor {
                site: destination(view, site.corner),
                ships: site.link == Item::Ship,
                links: site.away,
            },
            _ if grows => Motive::RouteGrows { length },
            _ if nears_fog(view, after) => Motive::NearsFog,
            _ => Motive::RouteBranches,
        }
    }

    fn once_laid(self, action: GameAction) -> Option<Position> {
        let (mut position, seat) = (self.suppose(action)?, self.view.seat);
        while action == GameAction::PlayDevcard(Play::RoadBuilding)
            && matches!(position.public().prompt(seat), Some(Prompt::FreeLink { .. }))
        {
            let link = self.expert.weigh(position.view(self.view.board, seat))?.action;
            position.play(self.view.board, seat, link, &mut ()).ok()?;
        }
        Some(position)
    }

    /// Returns the site that `action` brings nearer: the one that the turn's plan settles on, or else the best.
    fn heading(self, action: GameAction, after: View) -> Option<Site> {
        let (view, before) = (self.view, within_reach(self.view));
        let is_nearer = |site: &Site| before.iter().all(|old| old.corner != site.corner || old.away > site.away);
        let sites: Vec<_> = within_reach(after).into_iter().filter(is_nearer).collect();
        let plan = self.plans().into_iter().find(|plan| plan.first() == action);
        let is_planned =
            |site: &&Site| plan.as_ref().is_some_and(|plan| plan.moves.contains(&GameAction::BuildTown(site.corner)));
        let worth = |site: &&Site| {
            let harbour = HARBOUR_WORTH * u8::from(view.public.port_at(view.board, site.corner).is_some());
            let bonus = POINT_WORTH.saturating_mul(bonus(view, site.corner).map_or(0, |(points, _)| points));
            f32::from(bonus.saturating_add(1 + dots(view, site.corner) + harbour)) * NEARNESS.powi(site.away.into())
        };
        let best = || sites.iter().max_by(|one, other| worth(one).total_cmp(&worth(other)));
        sites.iter().find(is_planned).or_else(best).copied().filter(|_| can_settle_again(view))
    }
}

/// Says whether the seat has a settlement to place, or can free one by building a city.
fn can_settle_again(view: View) -> bool {
    [Item::Town, Item::City].into_iter().any(|item| view.public.left(view.seat, item) > 0)
}

fn destination(view: View, corner: IntersectionId) -> Destination {
    let numbers = numbers(view, corner);
    match (bonus(view, corner), view.public.port_at(view.board, corner)) {
        (Some((_, region)), _) => Destination::Bonus { numbers, region: region.map(str::to_owned) },
        (None, Some(port)) => Destination::Harbour { numbers, resource: port.resource },
        (None, None) => Destination::Corner { numbers },
    }
}

/// Lists the ends of the links that the seat has `after` and had not `before`.
fn new_ends(before: View, after: View) -> impl Iterator<Item = IntersectionId> {
    let [old, new] = [before, after].map(|view| view.public.players[view.seat].links());
    (new - old).iter().flat_map(|edge| before.board.ends(edge))
}

fn is_by_fog(view: View, corner: IntersectionId) -> bool {
    view.board.tiles_at(corner).iter().any(|&tile| view.public.terrain(tile) == Terrain::Fog)
}

fn touches_fog(before: View, after: View) -> bool {
    new_ends(before, after).any(|end| is_by_fog(before, end))
}

fn nears_fog(before: View, after: View) -> bool {
    new_ends(before, after).any(|end| before.board.ways(end).iter().any(|&(_, far)| is_by_fog(before, far)))
}
