//! Why the coach advises a move.

use quayholm_ai::coach::{Aim, Destination, Motive, Target};
use quayholm_rules::{Cards, Good, Terrain};

use super::deeds::corner_name;
use crate::words::in_words::InWords;
use crate::words::macros::{term, tr};
use crate::words::maps::place_name;
use crate::words::nouns::{self, Noun};
use crate::words::terms::Term;

impl InWords for Motive {
    fn in_words(&self) -> String {
        clause(self, false)
    }
}

/// Words a motive, which may be the `second` of two.
fn clause(motive: &Motive, second: bool) -> String {
    match *motive {
        Motive::Both(ref both) => tr!("motive-both", first = clause(&both[0], false), next = clause(&both[1], true)),
        Motive::HasWon => tr!("motive-has-won").into(),
        Motive::Wins => tr!("motive-wins").into(),
        Motive::DoneTrading => tr!("motive-done-trading").into(),
        Motive::RollForFirst => tr!("motive-roll-for-first").into(),
        Motive::RollForVolcano => tr!("motive-roll-for-volcano").into(),
        Motive::TurnBegins => tr!("motive-turn-begins").into(),
        Motive::RollsPay { rolls } => tr!("motive-rolls-pay", rolls = rolls),
        Motive::ExtraPoints { points, ref region } => {
            tr!("motive-extra-points", points = points, region = region_name(region))
        }
        Motive::NewGoods { goods } => tr!("motive-new-goods", goods = kinds(goods), second = second),
        Motive::HarbourForPlenty { good } => tr!("motive-harbour-for-plenty", good = good, second = second),
        Motive::NewHarbour { harbour } => tr!("motive-new-harbour", harbour = nouns::harbour(harbour), second = second),
        Motive::Pays { ref produce, dots } => {
            tr!("motive-pays", produce = produce_names(produce), dots = dots, second = second)
        }
        Motive::BestSiteLeft => tr!("motive-best-site-left").into(),
        Motive::Scores { points } => tr!("motive-scores", points = points),
        Motive::CityAdds { goods } => tr!("motive-city-adds", goods = kinds(goods)),
        Motive::DoublesBest { ref produce } => tr!("motive-doubles-best", produce = produce_names(produce)),
        Motive::Doubles { ref produce } => tr!("motive-doubles", produce = produce_names(produce)),
        Motive::HarbourSite { harbour, dots } => {
            tr!("motive-harbour-site", harbour = nouns::harbour(harbour), dots = dots)
        }
        Motive::AnyHarbourSite { dots } => tr!("motive-any-harbour-site", dots = dots),
        Motive::NewLandPays { rolls } => tr!("motive-new-land-pays", rolls = rolls),
        Motive::RouteGoesOn => tr!("motive-route-goes-on").into(),
        Motive::TakesRoute { ships, length } => tr!("motive-takes-route", ships = ships, length = length),
        Motive::DefendsRoute { ships, length, rival } => {
            tr!("motive-defends-route", ships = ships, length = length, rival = rival)
        }
        Motive::NearsRoute { ships, links } => tr!("motive-nears-route", ships = ships, links = links),
        Motive::Opens { ref site } => tr!("motive-opens", site = site),
        Motive::ReachesFog => tr!("motive-reaches-fog").into(),
        Motive::HeadsFor { ref site, ships, links } => {
            tr!("motive-heads-for", site = site, ships = ships, links = links)
        }
        Motive::RouteGrows { length } => tr!("motive-route-grows", length = length),
        Motive::NearsFog => tr!("motive-nears-fog").into(),
        Motive::RouteBranches => tr!("motive-route-branches").into(),
        Motive::LandmarkWins { landmarks, unseen } => {
            tr!("motive-landmark-wins", landmarks = landmarks, unseen = unseen)
        }
        Motive::KnightForArmy => tr!("motive-knight-for-army").into(),
        Motive::KnightWouldFree { hex } => tr!("motive-knight-would-free", hex = hex),
        Motive::FarFrom { cards, aim } => tr!("motive-far-from", cards = cards, aim = aim),
        Motive::Unseen { knights, landmarks } => tr!("motive-unseen", knights = knights, landmarks = landmarks),
        Motive::TakesArmyAndFrees { hex } => tr!("motive-takes-army-and-frees", hex = hex),
        Motive::TakesArmy => tr!("motive-takes-army").into(),
        Motive::KnightFrees { hex } => tr!("motive-knight-frees", hex = hex),
        Motive::KnightRobs => tr!("motive-knight-robs").into(),
        Motive::NearsArmy { knights } => tr!("motive-nears-army", knights = knights),
        Motive::GuardsArmy { knights } => tr!("motive-guards-army", knights = knights),
        Motive::RivalsHold { cards } => tr!("motive-rivals-hold", cards = cards),
        Motive::ThenHold { cards } => tr!("motive-then-hold", cards = cards),
        Motive::KeepsAllFor { aim } => tr!("motive-keeps-all-for", aim = aim),
        Motive::KeepsTowards { cards, aim } => tr!("motive-keeps-towards", cards = cards, aim = aim),
        Motive::KeepsSomeFor { kept, cost, aim } => tr!("motive-keeps-some-for", kept = kept, cost = cost, aim = aim),
        Motive::Keeps { cards } => tr!("motive-keeps", cards = cards),
        Motive::NothingToSpend => tr!("motive-nothing-to-spend").into(),
        Motive::Save { aim, cards } => tr!("motive-save", aim = aim, cards = cards),
        Motive::NothingToBuy => tr!("motive-nothing-to-buy").into(),
        Motive::ThenLackOnly { cards, aim } => tr!("motive-then-lack-only", cards = cards, aim = aim),
        Motive::Nearer { aim } => tr!("motive-nearer", aim = aim),
        Motive::Unearned { goods } => tr!("motive-unearned", goods = kinds(goods)),
        Motive::CanPay { aim, too } => tr!("motive-can-pay", aim = aim, too = too),
        Motive::BankGets { aim, too } => tr!("motive-bank-gets", aim = aim, too = too),
        Motive::SafeHand { cards } => tr!("motive-safe-hand", cards = cards),
        Motive::Frees { hex } => tr!("motive-frees", hex = hex),
        Motive::CostsGold { target, gold, number } => {
            tr!("motive-costs-gold", target = target, gold = gold, number = number, second = second)
        }
        Motive::CostsGoods { target, cards, number } => {
            tr!("motive-costs-goods", target = target, cards = cards, number = number, second = second)
        }
        Motive::CostsCards { target, cards, number } => {
            tr!("motive-costs-cards", target = target, cards = cards, number = number, second = second)
        }
        Motive::Robs { target } => tr!("motive-robs", target = target, second = second),
        Motive::RobsAtSea { target } => tr!("motive-robs-at-sea", target = target),
        Motive::RobberStays => tr!("motive-robber-stays").into(),
        Motive::BlocksNoneOfYours => tr!("motive-blocks-none-of-yours", second = second),
        Motive::LeastHarm => tr!("motive-least-harm", second = second),
        Motive::LeaderHolds { points, good } => tr!("motive-leader-holds", points = points, good = good),
        Motive::Leader { points } => tr!("motive-leader", points = points),
        Motive::VictimHolds { good } => tr!("motive-victim-holds", good = good),
        Motive::OnlyVictim => tr!("motive-only-victim").into(),
        Motive::StrongestVictim { points } => tr!("motive-strongest-victim", points = points),
        Motive::RichestVictim => tr!("motive-richest-victim").into(),
        Motive::SureToHold { goods } => tr!("motive-sure-to-hold", goods = kinds(goods)),
        Motive::WorthSlowing { points } => tr!("motive-worth-slowing", points = points),
        Motive::MoreTrades { trades, aim } => tr!("motive-more-trades", trades = trades, aim = aim),
        Motive::MoreCards { taken, given } => tr!("motive-more-cards", taken = taken, given = given),
        Motive::EasierToEarn { given, taken } => {
            tr!("motive-easier-to-earn", given = kinds(given), taken = kinds(taken))
        }
        Motive::CanSpare { cards } => tr!("motive-can-spare", cards = cards),
        Motive::MoreUse { taken, given } => tr!("motive-more-use", taken = kinds(taken), given = kinds(given)),
        Motive::TermsSuit => tr!("motive-terms-suit").into(),
        Motive::NoOffer => tr!("motive-no-offer").into(),
        Motive::CannotPay { cards } => tr!("motive-cannot-pay", cards = cards),
        Motive::AboutToWin { points } => tr!("motive-about-to-win", points = points),
        Motive::Lopsided { given, taken } => tr!("motive-lopsided", given = given, taken = taken),
        Motive::TradedEnough => tr!("motive-traded-enough").into(),
        Motive::Needed { goods, aim } => tr!("motive-needed", goods = kinds(goods), aim = aim),
        Motive::PartnerAhead { theirs, ours } => tr!("motive-partner-ahead", theirs = theirs, ours = ours),
        Motive::TooLittleGain { taken, given } => {
            tr!("motive-too-little-gain", taken = kinds(taken), given = kinds(given))
        }
        Motive::NoTakers => tr!("motive-no-takers").into(),
        Motive::PoorDeals { deals } => tr!("motive-poor-deals", deals = deals),
        Motive::WallSpares { cards } => tr!("motive-wall-spares", cards = cards),
        Motive::HelpsOnceActive { steps } => tr!("motive-helps-once-active", steps = steps),
        Motive::SavesCity { steps } => tr!("motive-saves-city", steps = steps),
        Motive::BestDefender => tr!("motive-best-defender").into(),
        Motive::BarbariansNear { steps, strength, defence } => {
            tr!("motive-barbarians-near", steps = steps, strength = strength, defence = defence)
        }
        Motive::FreesCorner => tr!("motive-frees-corner").into(),
        Motive::CutsRoute => tr!("motive-cuts-route").into(),
        Motive::JoinsRoute => tr!("motive-joins-route").into(),
        Motive::CanChase => tr!("motive-can-chase").into(),
        Motive::GuardsLand => tr!("motive-guards-land").into(),
        Motive::BestRetreat => tr!("motive-best-retreat").into(),
        Motive::KnightLeastMissed => tr!("motive-knight-least-missed").into(),
        Motive::CityLeastMissed { dots } => tr!("motive-city-least-missed", dots = dots),
        Motive::EarnsMetropolis => tr!("motive-earns-metropolis").into(),
        Motive::KeepsMetropolis => tr!("motive-keeps-metropolis").into(),
        Motive::MetropolisIsSafe => tr!("motive-metropolis-is-safe").into(),
        Motive::ScienceAbility => tr!("motive-science-ability").into(),
        Motive::TradeAbility => tr!("motive-trade-ability").into(),
        Motive::PoliticsAbility => tr!("motive-politics-ability").into(),
        Motive::DrawsMore { track, die } => tr!("motive-draws-more", track = track, die = die),
        Motive::OverProgressLimit { limit } => tr!("motive-over-progress-limit", limit = limit),
        Motive::SwapSpare { good } => tr!("motive-swap-spare", good = good),
        Motive::Brings { cards } => tr!("motive-brings", cards = cards),
        Motive::MarketDay { cards } => tr!("motive-market-day", cards = cards),
        Motive::BestDeck => tr!("motive-best-deck").into(),
        Motive::FreeRebuild => tr!("motive-free-rebuild").into(),
        Motive::BestOfTheirs => tr!("motive-best-of-theirs").into(),
        Motive::NoneOfTheirs => tr!("motive-none-of-theirs").into(),
        Motive::NoGoodChoice => tr!("motive-no-good-choice").into(),
        Motive::StarvesRivals => tr!("motive-starves-rivals").into(),
        Motive::BetterNumber => tr!("motive-better-number").into(),
        Motive::GainsCommodities => tr!("motive-gains-commodities").into(),
        Motive::TakesFromLeaders => tr!("motive-takes-from-leaders").into(),
        Motive::BetterStall => tr!("motive-better-stall").into(),
        Motive::MerchantPoint => tr!("motive-merchant-point").into(),
        Motive::WeakensRival => tr!("motive-weakens-rival").into(),
        Motive::MovesOwnLink => tr!("motive-moves-own-link").into(),
        Motive::SetsBackRoute => tr!("motive-sets-back-route").into(),
        Motive::ClearsRoute => tr!("motive-clears-route").into(),
        Motive::HalvesHands => tr!("motive-halves-hands").into(),
        Motive::TakesProgress => tr!("motive-takes-progress").into(),
        _ => tr!("motive-best").into(),
    }
}

impl From<Aim> for Term {
    fn from(aim: Aim) -> Self {
        match aim {
            Aim::Item(item) => term!("aim-item", item = item),
            Aim::Level(track) => term!("aim-level", track = track),
            Aim::TownBeyond(link) => term!("aim-town-beyond", item = link),
            _ => Self::named(&aim.to_string()),
        }
    }
}

impl From<&Destination> for Term {
    fn from(destination: &Destination) -> Self {
        let site = |numbers: &[u8]| corner_name(numbers).unwrap_or_else(|| term!("destination-unnumbered"));
        match destination {
            Destination::Corner { numbers } => site(numbers),
            Destination::Bonus { numbers, region } => {
                term!("destination-bonus", site = site(numbers), region = region_name(region))
            }
            Destination::Harbour { numbers, resource } if numbers.is_empty() => {
                term!("destination-harbour", harbour = nouns::harbour(*resource))
            }
            Destination::Harbour { numbers, resource } => {
                term!("destination-harbour-at", harbour = nouns::harbour(*resource), site = site(numbers))
            }
            _ => site(&[]),
        }
    }
}

impl From<Target> for Term {
    fn from(target: Target) -> Self {
        match target {
            Target::Rival { points } => term!("robbed-rival", points = points),
            Target::LeaderAnd { others } => term!("robbed-leader-and", others = others),
            Target::Rivals { count } => term!("robbed-rivals", count = count),
            _ => term!("robbed-leader"),
        }
    }
}

fn region_name(region: &Option<String>) -> Term {
    region.as_deref().map_or_else(|| term!("motive-new-island"), |name| Term::named(&place_name(name)))
}

fn produce_names(produce: &[Terrain]) -> Term {
    Term::list(produce.iter().map(|terrain| terrain.resource().map_or_else(|| terrain.term(), Noun::term)))
}

/// Names the kinds among `cards`, without their counts.
fn kinds(cards: Cards) -> Term {
    Term::list(Good::SHOWN.into_iter().filter(|&good| cards.count_of(good) > 0).map(Noun::term))
}
