//! The coach's reasons in English.

use std::fmt::{self, Display};

use quayholm_rules::narration::{counted, harbour as harbour_name, list_separator};
use quayholm_rules::{Cards, Good, Terrain};

use super::{Destination, Motive, Target};
use crate::coach::goal::Aim;
use crate::coach::wording::corner_name;
use crate::purchase::Purchase;

impl Display for Motive {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = match *self {
            Self::Both(ref both) => format!("{}, and {}", both[0], both[1].to_string().trim_start_matches("it ")),
            Self::Best => "it does most for your chances".into(),
            Self::HasWon => "you have the points to win".into(),
            Self::Wins => "it leads to a win in this turn".into(),
            Self::DoneTrading => "you need no more trades, and building comes after them".into(),
            Self::RollForFirst => "the highest roll goes first".into(),
            Self::RollForVolcano => "the die picks the corner that the eruption hits".into(),
            Self::TurnBegins => "your turn begins with the dice".into(),
            Self::RollsPay { rolls: 1 } => "1 roll in 36 pays you".into(),
            Self::RollsPay { rolls } => format!("{rolls} rolls in 36 pay you"),
            Self::ExtraPoints { points, ref region } => {
                format!("it earns {} for {}", counted(points, "extra point"), region_name(region))
            }
            Self::NewGoods { goods } => format!("it adds the {} that you lack", kinds(goods)),
            Self::HarbourForPlenty { good } => format!("it gives you a 2:1 harbour for your {good}"),
            Self::NewHarbour { harbour } => format!("it gives you a {}", harbour_name(harbour)),
            Self::Pays { ref produce, dots } => {
                format!("it pays {}, with {}", produce_names(produce), counted(dots, "dot"))
            }
            Self::BestSiteLeft => "it is the most promising site that is left".into(),
            Self::Scores { points } => format!("it takes you to {points} points"),
            Self::CityAdds { goods } => format!("it adds {} to what you get there", kinds(goods)),
            Self::DoublesBest { ref produce } => {
                format!("it doubles the {} of your best settlement", produce_names(produce))
            }
            Self::Doubles { ref produce } => format!("it doubles the {} that you get there", produce_names(produce)),
            Self::HarbourSite { harbour, dots } => {
                format!("the best site for this {} then has {}", harbour_name(harbour), counted(dots, "dot"))
            }
            Self::AnyHarbourSite { dots } => {
                format!("the best site for this harbour then has {}", counted(dots, "dot"))
            }
            Self::NewLandPays { rolls } => format!("the new land then pays on {} in 36", counted(rolls, "roll")),
            Self::RouteGoesOn => "it takes your route further".into(),
            Self::TakesRoute { ships, length } => {
                format!("it takes {} with a length of {length}, for 2 points", award(ships))
            }
            Self::DefendsRoute { ships, length, rival } => {
                format!("it defends your {}, by {length} to {rival}", award(ships))
            }
            Self::NearsRoute { ships, links } => format!(
                "it leaves you {} short of {}",
                counted(links, if ships { "link" } else { "road" }),
                award(ships)
            ),
            Self::Opens { ref site } => format!("it opens {site} for a settlement"),
            Self::ReachesFog => "it reaches the fog, and uncovers a hex".into(),
            Self::HeadsFor { ref site, ships, links } => format!(
                "it heads for {site}, which takes {}",
                counted(links, if ships { "more ship" } else { "more road" })
            ),
            Self::RouteGrows { length } => format!("it makes your route {length} long"),
            Self::NearsFog => "it heads for the fog, where there may be land".into(),
            Self::RouteBranches => "it gives your route another way to grow".into(),
            Self::LandmarkWins { landmarks, unseen } => {
                format!("a Landmark would win, and your chance of one is {landmarks} in {unseen}")
            }
            Self::KnightForArmy => "one more Knight would be enough for Largest Army".into(),
            Self::KnightWouldFree { hex } => format!("a Knight would drive the robber off your {hex}"),
            Self::FarFrom { cards, aim } => {
                format!("you are still {} short of {aim}, and can buy this now", counted(cards, "card"))
            }
            Self::Unseen { knights, landmarks } => format!(
                "the unseen cards include {} and {}",
                counted(knights, "Knight"),
                counted(landmarks, "Landmark")
            ),
            Self::TakesArmyAndFrees { hex } => {
                format!("it takes Largest Army, and can drive the robber off your {hex}")
            }
            Self::TakesArmy => "it takes Largest Army, for 2 points".into(),
            Self::KnightFrees { hex } => format!("it lets you drive the robber off your {hex}"),
            Self::KnightRobs => "it lets you turn the robber on a rival".into(),
            Self::NearsArmy { knights } => {
                format!("it moves the robber, and leaves you {} short of Largest Army", counted(knights, "Knight"))
            }
            Self::GuardsArmy { knights } => {
                format!("it moves the robber, and guards your Largest Army with {knights} Knights")
            }
            Self::RivalsHold { cards } => format!("your rivals hold {cards}"),
            Self::ThenHold { cards } => format!("then you hold {cards}"),
            Self::KeepsAllFor { aim } => format!("you keep the cards for {aim}"),
            Self::KeepsTowards { cards, aim } => format!("you keep {cards} towards {aim}"),
            Self::KeepsSomeFor { kept, cost, aim } => format!("you keep {kept} of the {cost} cards for {aim}"),
            Self::Keeps { cards } => format!("you keep {cards}"),
            Self::NothingToSpend => "you have no cards left to spend".into(),
            Self::Save { aim, cards } => format!("save for {aim}, for which you lack {cards}"),
            Self::NothingToBuy => "nothing that you can buy now would help you".into(),
            Self::ThenLackOnly { cards, aim } => format!("then you lack only {cards} for {aim}"),
            Self::Nearer { aim } => format!("it brings you nearer to {aim}"),
            Self::Unearned { goods } => format!("none of your buildings earns {}", kinds(goods)),
            Self::CanPay { aim, too: false } => format!("then you can pay for {aim}"),
            Self::CanPay { aim, too: true } => format!("then you can pay for {aim} too"),
            Self::BankGets { aim, too: false } => format!("then bank trades get you {aim}"),
            Self::BankGets { aim, too: true } => format!("then bank trades get you {aim} too"),
            Self::SafeHand { cards } => format!("it brings your hand down to {cards} cards, safe from a 7"),
            Self::Frees { hex } => format!("it frees your {hex}"),
            Self::CostsGold { target, gold, number } => format!("it costs {target} {gold} gold on every {number}"),
            Self::CostsGoods { target, cards, number } => format!("it costs {target} {cards} on every {number}"),
            Self::CostsCards { target, cards, number } => format!("it costs {target} {cards} cards on every {number}"),
            Self::Robs { target } => format!("it lets you rob {target}"),
            Self::RobsAtSea { target } => format!("it lets you rob {target}, and holds up their ships"),
            Self::RobberStays => "it lets the robber stay where it is".into(),
            Self::BlocksNoneOfYours => "it blocks none of your own hexes".into(),
            Self::LeastHarm => "it does you the least harm there".into(),
            Self::LeaderHolds { points, good } => {
                format!("they lead with {points} points, and hold {good} that you need")
            }
            Self::Leader { points } => format!("they lead with {points} points"),
            Self::VictimHolds { good } => format!("they hold {good}, which you need"),
            Self::OnlyVictim => "nobody else there can be robbed".into(),
            Self::StrongestVictim { points } => format!("with {points} points they are the strongest rival there"),
            Self::RichestVictim => "their buildings earn the most of any rival there".into(),
            Self::SureToHold { goods } => format!("they are sure to hold {}", kinds(goods)),
            Self::WorthSlowing { points } => format!("with {points} points they are a rival worth slowing"),
            Self::MoreTrades { trades, aim } => format!("with {} you can pay for {aim}", counted(trades, "more trade")),
            Self::MoreCards { taken, given } => format!("you get {taken} cards for {given}"),
            Self::EasierToEarn { given, taken } => {
                format!("you earn {} more easily than {}", kinds(given), kinds(taken))
            }
            Self::CanSpare { cards } => format!("you can spare that, with {cards} in hand"),
            Self::MoreUse { taken, given } => {
                format!("you have more use for {} than for {}", kinds(taken), kinds(given))
            }
            Self::TermsSuit => "the terms suit you".into(),
            Self::NoOffer => "there is nothing on offer".into(),
            Self::CannotPay { cards } => format!("you lack {cards} to pay with"),
            Self::AboutToWin { points } => format!("that player shows {points} points, and is close to winning"),
            Self::Lopsided { given, taken } => format!("you would give {given} cards for {taken}"),
            Self::TradedEnough => "you have traded enough for one turn".into(),
            Self::Needed { goods, aim } => format!("you need your {} for {aim}", kinds(goods)),
            Self::PartnerAhead { theirs, ours } => {
                format!("it would help a player who leads you by {theirs} points to {ours}")
            }
            Self::TooLittleGain { taken, given } => {
                format!("you gain too little from the {} to hand a rival your {}", kinds(taken), kinds(given))
            }
            Self::NoTakers => "nobody has taken it up".into(),
            Self::PoorDeals { deals: 1 } => "the one deal on the table is not worth making".into(),
            Self::PoorDeals { deals } => format!("none of the {deals} deals on the table is worth making"),
            Self::WallSpares { cards } => format!("a 7 then spares a hand of {cards} cards"),
            Self::HelpsOnceActive { steps } => {
                format!("once it is active, it helps against the barbarians, {} away", counted(steps, "step"))
            }
            Self::SavesCity { steps } => {
                format!("as things stand, it saves your city from the barbarians, {} away", counted(steps, "step"))
            }
            Self::BestDefender => "as things stand, it makes you the best defender, for a point".into(),
            Self::BarbariansNear { steps, strength, defence } => format!(
                "the barbarians are {} away, with {strength} against a defence of {defence}",
                counted(steps, "step")
            ),
            Self::FreesCorner => "it frees that corner for a settlement".into(),
            Self::CutsRoute => "it cuts a rival's route".into(),
            Self::JoinsRoute => "it joins up your own route".into(),
            Self::CanChase => "from there it can chase the robber".into(),
            Self::GuardsLand => "it guards more of your land from there".into(),
            Self::BestRetreat => "it is of most use there".into(),
            Self::KnightLeastMissed => "it is the knight that you will miss least".into(),
            Self::CityLeastMissed { dots } => {
                format!("with {}, it is the city that you will miss least", counted(dots, "dot"))
            }
            Self::EarnsMetropolis => "it earns the metropolis, for 2 points".into(),
            Self::KeepsMetropolis => "nobody can then take your metropolis".into(),
            Self::MetropolisIsSafe => "it scores 2 points, and the barbarians can never pillage that city".into(),
            Self::ScienceAbility => "a roll that brings you nothing then gives you a resource".into(),
            Self::TradeAbility => "the bank then takes your commodities at 2:1".into(),
            Self::PoliticsAbility => "you can then promote knights to mighty".into(),
            Self::DrawsMore { track, die } => format!("you then draw {track} cards on a red die of up to {die}"),
            Self::OverProgressLimit { limit } => format!("you may keep only {limit}, and this one is worth least"),
            Self::SwapSpare { good } => format!("you can spare the {good}, and a commodity buys improvements"),
            Self::Brings { cards } => format!("it brings you {cards}"),
            Self::MarketDay { cards } => format!("you hold {cards} to trade at 2:1"),
            Self::BestDeck => "its cards are likely to do most for you".into(),
            Self::FreeRebuild => "it is free, and of more use there".into(),
            Self::BestOfTheirs => "it is the best of their cards for you".into(),
            Self::NoneOfTheirs => "none of their cards helps you".into(),
            Self::NoGoodChoice => "none of the choices would help you".into(),
            Self::StarvesRivals => "it keeps cards from your rivals".into(),
            Self::BetterNumber => "it brings the likelier number to where it helps you most".into(),
            Self::GainsCommodities => "you can turn spare resources into commodities".into(),
            Self::TakesFromLeaders => "it takes cards from those who lead you".into(),
            Self::BetterStall => "that resource is better to trade at 2:1".into(),
            Self::MerchantPoint => "the merchant is worth a point while you hold it".into(),
            Self::WeakensRival => "it weakens a rival against the barbarians, and may strengthen you".into(),
            Self::MovesOwnLink => "you can build it in a better place".into(),
            Self::SetsBackRoute => "it sets back a rival's route".into(),
            Self::ClearsRoute => "it clears your route of that knight".into(),
            Self::HalvesHands => "your nearest rivals lose half their cards".into(),
            Self::TakesProgress => "you can take the best of their progress cards".into(),
        };
        f.write_str(&words)
    }
}

impl Display for Aim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Item(item) => Purchase::Item(item).fmt(f),
            Self::Level(track) => Purchase::Level(track).fmt(f),
            Self::TownBeyond(link) => write!(f, "a {link} and a settlement"),
        }
    }
}

impl Display for Destination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let site = |numbers: &[u8]| corner_name(numbers).unwrap_or("a site".into());
        match self {
            Self::Corner { numbers } => f.write_str(&site(numbers)),
            Self::Bonus { numbers, region } => write!(f, "{} on {}", site(numbers), region_name(region)),
            Self::Harbour { numbers, resource } if numbers.is_empty() => write!(f, "the {}", harbour_name(*resource)),
            Self::Harbour { numbers, resource } => write!(f, "the {} at {}", harbour_name(*resource), site(numbers)),
        }
    }
}

impl Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Leader => f.write_str("the leader"),
            Self::Rival { points: points @ (8 | 11 | 18) } => write!(f, "an {points}-point rival"),
            Self::Rival { points } => write!(f, "a {points}-point rival"),
            Self::LeaderAnd { others: 1 } => f.write_str("the leader and a rival"),
            Self::LeaderAnd { others } => write!(f, "the leader and {others} others"),
            Self::Rivals { count } => write!(f, "{count} rivals"),
        }
    }
}

fn award(ships: bool) -> &'static str {
    if ships { "Longest Route" } else { "Longest Road" }
}

fn region_name(region: &Option<String>) -> &str {
    region.as_deref().unwrap_or("a new island")
}

fn produce_names(produce: &[Terrain]) -> String {
    listed(produce.iter().map(|terrain| terrain.resource().map_or(terrain.to_string(), |good| good.to_string())))
}

/// Names the kinds among `cards`, without their counts.
fn kinds(cards: Cards) -> String {
    listed(Good::SHOWN.into_iter().filter(|&good| cards.count_of(good) > 0))
}

/// Joins `things` as in "wood, ore and wool".
fn listed(things: impl IntoIterator<Item = impl Display>) -> String {
    let things: Vec<_> = things.into_iter().collect();
    things.iter().enumerate().map(|(place, thing)| format!("{}{thing}", list_separator(place, things.len()))).collect()
}
