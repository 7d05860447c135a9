//! What the dumb and the smart bot do alike.

use quayholm_rules::{
    Cards, EdgeSet, GameAction, Good, IntersectionId, Item, KnightsMove, Play, Prompt, Terrain, TileId,
};
use rand::Rng;

use crate::situation::{Situation, pick};
use crate::{Intent, Proposal, Reason};

/// Rates the intents whose ratings do not depend on the bot's level.
pub(crate) fn rate(intent: Intent, situation: &Situation) -> Option<Proposal> {
    match (intent, situation.prompt) {
        (Intent::Claim, Prompt::Roll | Prompt::Play) => {
            let claims = [GameAction::ClaimVictory, GameAction::PlayDevcard(Play::VictoryPoint)];
            wanted(claims.into_iter().find(|&claim| situation.check(claim).is_ok()), Proposal::CERTAIN)
        }
        (Intent::Roll, Prompt::Roll | Prompt::RollForFirst | Prompt::RollVolcano)
        | (Intent::Answer, Prompt::Answer { .. }) => wanted(pass(situation), Proposal::CERTAIN),
        (Intent::Expand, Prompt::PlaceLink | Prompt::FreeLink { .. }) => {
            wanted(any_link(situation, &mut situation.rng()), Proposal::CERTAIN)
        }
        (Intent::Arrange, Prompt::PlacePort | Prompt::SwapChit) | (Intent::Choose, Prompt::Task(_)) => {
            wanted(pick(situation.legal_actions().into_iter(), &mut situation.rng()), Proposal::CERTAIN)
        }
        (Intent::EndTurn, Prompt::Play | Prompt::SpecialBuild) => wanted(pass(situation), 0.1),
        _ => None,
    }
}

pub(crate) fn wanted(action: Option<GameAction>, utility: f32) -> Option<Proposal> {
    action.map(|action| Proposal { action, utility, reason: Reason::Plain(action) })
}

/// Returns the move that does least, for the prompts that have one.
pub(crate) fn pass(situation: &Situation) -> Option<GameAction> {
    match situation.prompt {
        Prompt::Roll | Prompt::RollForFirst => Some(GameAction::RollDice),
        Prompt::Answer { offer } => Some(GameAction::RejectOffer { id: offer }),
        Prompt::RollVolcano => Some(GameAction::RollVolcanoDice),
        Prompt::Play | Prompt::SpecialBuild => situation.towards(GameAction::EndTurn).or_else(|| {
            let surplus = pick(situation.hand.progress.singly(), &mut situation.rng())?;
            situation.towards(KnightsMove::DiscardProgress(surplus).into())
        }),
        _ => None,
    }
}

/// Puts on `corner` whichever starting building is due.
pub(crate) fn found(situation: &Situation, corner: IntersectionId) -> GameAction {
    if situation.prompt == Prompt::PlaceCity { GameAction::BuildCity(corner) } else { GameAction::BuildTown(corner) }
}

/// Picks one of all the roads and ships that the seat owes, or can pay for.
pub(crate) fn any_link(situation: &Situation, rng: &mut impl Rng) -> Option<GameAction> {
    let (board, public, seat) = (situation.board, situation.public, situation.seat);
    let owed = matches!(situation.prompt, Prompt::PlaceLink | Prompt::FreeLink { .. });
    let available = |item| if owed { public.left(seat, item) > 0 } else { situation.can_build(item) };
    let roads = if available(Item::Road) { public.road_sites(board, seat) } else { EdgeSet::EMPTY };
    let ships = if available(Item::Ship) { public.ship_sites(board, seat) } else { EdgeSet::EMPTY };
    situation
        .towards(pick(roads.iter().map(GameAction::BuildRoad).chain(ships.iter().map(GameAction::BuildShip)), rng)?)
}

/// Lists in board order the legal hexes of land, deserts aside, where the robber would hurt an opponent.
pub(crate) fn good_robber_hexes(situation: &Situation) -> impl Iterator<Item = TileId> + Clone {
    let (board, public) = (situation.board, situation.public);
    let opponents = public.seats().without(situation.seat);
    situation.robber_sites().iter().filter(move |&tile| {
        public.land().contains(tile)
            && public.terrain(tile) != Terrain::Desert
            && opponents.iter().any(|seat| public.yield_of(board, tile, seat) > 0)
    })
}

/// Sends the robber to `choice`, or with none it or the pirate to any legal hex.
pub(crate) fn send_robber(situation: &Situation, choice: Option<TileId>) -> Option<GameAction> {
    choice.or_else(|| pick(situation.robber_sites().iter(), &mut situation.rng())).map(GameAction::PlaceRobberPirate)
}

/// Takes `count` cards out of `pile`, each of a random kind among those left.
pub(crate) fn any_kinds(pile: Cards, count: u8, rng: &mut impl Rng) -> Option<Cards> {
    draw_from(pile, count, |left, _| pick(left.goods(), rng).map(|(good, _)| good))
}

/// Takes `count` cards out of `pile`, one at a time. `choose` sees what is left and what is taken so far.
pub(crate) fn draw_from(pile: Cards, count: u8, mut choose: impl FnMut(Cards, Cards) -> Option<Good>) -> Option<Cards> {
    (0..count).try_fold(Cards::NONE, |taken, _| Some(taken + choose(pile - taken, taken)?.into()))
}
