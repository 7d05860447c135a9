//! The reasons for roads and ships: the longest route, the site that they head for, and what they discover.

use quayholm_rules::narration::{counted, harbour};
use quayholm_rules::{GameAction, IntersectionId, Item, Play, Position, Prompt, Terrain, View};

use super::Adviser;
use crate::coach::sites::{Site, bonus, dots, within_reach};
use crate::coach::wording::numbers;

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
    pub(super) fn links(self, action: GameAction) -> String {
        let view = self.view;
        let Some(position) = self.once_laid(action) else { return "it takes your route further".into() };
        let after = position.view(view.board, view.seat);
        let (holder, length) = (view.public.longest_route, after.public.players[view.seat].route_length);
        let award = if view.board.has_ships() { "Longest Route" } else { "Longest Road" };
        if holder != Some(view.seat) && after.public.longest_route == Some(view.seat) {
            return format!("it takes {award} with a length of {length}, for 2 points");
        }
        let rivals = view.public.seats().without(view.seat);
        let best_rival = rivals.iter().map(|rival| view.public.players[rival].route_length).max().unwrap_or(0);
        let grows = length > view.public.players[view.seat].route_length;
        let to_go = (best_rival + 1).max(AWARDED_LENGTH).saturating_sub(length);
        let piece = if view.board.has_ships() { "link" } else { "road" };
        let race = match holder {
            _ if !grows => None,
            Some(holder) if holder == view.seat => (length <= best_rival + 1 + CLOSE_RACE)
                .then(|| format!("it defends your {award}, by {length} to {best_rival}")),
            _ => (1..=CLOSE_RACE)
                .contains(&to_go)
                .then(|| format!("it leaves you {} short of {award}", counted(to_go, piece))),
        };
        match (self.heading(action, after), race) {
            (Some(site), _) if site.away == 0 => format!("it opens {} for a settlement", name(view, site.corner)),
            (site, Some(race)) if site.is_none_or(|site| bonus(view, site.corner).is_none()) => race,
            _ if touches_fog(view, after) => "it reaches the fog, and uncovers a hex".into(),
            (Some(site), _) => {
                let links = counted(site.away, &format!("more {}", site.link));
                format!("it heads for {}, which takes {links}", name(view, site.corner))
            }
            _ if grows => format!("it makes your route {length} long"),
            _ if nears_fog(view, after) => "it heads for the fog, where there may be land".into(),
            _ => "it gives your route another way to grow".into(),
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

fn name(view: View, corner: IntersectionId) -> String {
    let numbers = numbers(view, corner);
    let site = numbers.as_deref().unwrap_or("a site");
    if let Some((_, place)) = bonus(view, corner) {
        return format!("{site} on {place}");
    }
    match view.public.port_at(view.board, corner) {
        Some(port) if numbers.is_none() => format!("the {}", harbour(port.resource)),
        Some(port) => format!("the {} at {site}", harbour(port.resource)),
        None => site.into(),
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
