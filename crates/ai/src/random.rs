//! The random bot: the baseline that every other is measured against.

use quayholm_rules::{Cards, GameAction, Prompt, Resource, Terms};
use rand::Rng;
use rand::seq::SliceRandom;

use crate::habits::{self, wanted};
use crate::situation::{Situation, pick};
use crate::{Intent, Proposal};

pub(crate) fn rate(intent: Intent, situation: &Situation) -> Option<Proposal> {
    wanted((intent == Intent::Whim).then(|| any_move(situation))?, Proposal::CERTAIN)
}

/// Offers and counters are too many to list, so each counts as one move, on random one-for-one terms.
fn any_move(situation: &Situation) -> Option<GameAction> {
    let rng = &mut situation.rng();
    match situation.prompt {
        Prompt::Discard { count } => {
            let any_card = |left: Cards, _| pick(left.singly(), rng);
            return habits::draw_from(situation.hand.cards, count, any_card).map(GameAction::LooseCards);
        }
        Prompt::PickGold { count } => {
            return habits::any_kinds(situation.public.bank, count, rng).map(GameAction::PickGold);
        }
        _ => {}
    }
    let mut moves = situation.legal_actions();
    match situation.prompt {
        Prompt::Answer { offer: id } => {
            moves.extend(any_terms(situation, rng).map(|terms| GameAction::CounterOffer { id, terms }));
        }
        Prompt::Play if situation.check_offering().is_ok() => {
            moves.extend(any_terms(situation, rng).map(GameAction::TradeOffer));
        }
        _ => {}
    }
    moves.choose(rng).copied()
}

fn any_terms(situation: &Situation, rng: &mut impl Rng) -> Option<Terms> {
    let (give, _) = pick(situation.hand.cards.kinds(), rng)?;
    let want = pick(Resource::ALL.into_iter().filter(|&want| want != give), rng)?;
    Some(Terms { give: Cards::one(give), want: Cards::one(want) })
}
