//! The facts of the base game and of the sea.

use quayholm_rules::narration::Narrator;
use quayholm_rules::{Answer, Board, Cards, Fact, Play, Reward, Ruin, Terms, Withholder};

use super::sentence::Pictures;
use crate::words::macros::{term, tr};
use crate::words::maps::place_name;
use crate::words::nouns::{gift, harbour};
use crate::words::terms::Term;

pub(super) fn message(fact: Fact, board: &Board, narrator: &Narrator, pictures: &Pictures) -> Option<String> {
    use Fact::*;
    let (who, goods) = (|seat| pictures.player(seat), |cards| pictures.cards(cards));
    let (hex, site) = (|tile| narrator.face(tile), |corner| narrator.site(board, corner));
    let isle = |island| place(&board.island(island).name);
    let settled = |seat, place: Term, points: u8, gained| match gained {
        true => tr!("log-bonus-earned", player = who(seat), count = points, place = place),
        false => tr!("log-bonus-lost", player = who(seat), count = points, place = place),
    };
    Some(match fact {
        Rolled { seat, dice } => tr!("log-rolled", player = who(seat), total = dice[0] + dice[1]),
        RolledSame { total, seats } => {
            tr!("log-rolled-same", players = Term::list(seats.iter().map(who)), total = total)
        }
        FirstPlayerDetermined { seat } => tr!("log-goes-first", player = who(seat)),
        TurnStarted { seat, turn } => tr!("log-began-turn", player = who(seat), turn = turn),
        PairedTurnStarted { seat } => tr!("log-began-paired-turn", player = who(seat)),
        SpecialBuildStarted { seat } => tr!("log-chance-to-build", player = who(seat)),
        GameEnded { winner, scores, .. } => tr!("log-won", player = who(winner), count = scores[winner]),

        PlacedPort { seat, port } => tr!("log-placed-harbour", player = who(seat), harbour = harbour(port.resource)),
        PortDiscarded { port } => {
            tr!("log-no-room-for-harbour", place = isle(port.island), harbour = harbour(port.resource))
        }
        BuiltShip { seat, .. } => tr!("log-built-ship", player = who(seat)),
        MovedShip { seat, .. } => tr!("log-moved-ship", player = who(seat)),
        BuiltRoad { seat, .. } => tr!("log-built-road", player = who(seat)),
        BuiltTown { seat, corner, .. } => tr!("log-built-town", player = who(seat), hex = site(corner)),
        BuiltCity { seat, corner, .. } => tr!("log-built-city", player = who(seat), hex = site(corner)),

        Produced { seat, cards } => tr!("log-got", player = who(seat), cards = goods(cards)),
        Withheld { seat, cards, by } => match by {
            Withholder::Robber => tr!("log-robber-kept", player = who(seat), cards = goods(cards)),
            Withholder::Bank => tr!("log-bank-ran-short", player = who(seat), cards = goods(cards)),
        },
        EarnedGold { seat, picks } => tr!("log-struck-gold", player = who(seat), count = picks),
        PickedGold { seat, cards } => tr!("log-picked-gold", player = who(seat), cards = goods(cards)),
        Erupted { tile, loss, .. } => match loss {
            None => tr!("log-erupted", hex = hex(tile)),
            Some((seat, Ruin::Town)) => tr!("log-erupted-town-lost", hex = hex(tile), player = who(seat)),
            Some((seat, Ruin::CityToTown)) => tr!("log-erupted-city-shrunk", hex = hex(tile), player = who(seat)),
            Some((seat, Ruin::City)) => tr!("log-erupted-city-lost", hex = hex(tile), player = who(seat)),
        },

        DiscoverHex { seat, face, reward, .. } => match reward {
            None => tr!("log-lifted-fog", player = who(seat), hex = face),
            Some(Reward::Pick) => tr!("log-lifted-fog-for-any-card", player = who(seat), hex = face),
            Some(Reward::Card(card)) => {
                tr!("log-lifted-fog-for-card", player = who(seat), hex = face, cards = goods(Cards::one(card)))
            }
        },
        DiscoverChit { seat, tile, chit } => {
            tr!("log-drew-number", player = who(seat), number = chit, terrain = hex(tile).terrain)
        }
        SwappedChit { seat, donor, tile, chit } => {
            let [from, to] = [donor, tile].map(|tile| hex(tile).terrain);
            tr!("log-moved-number", player = who(seat), number = chit, from = from, to = to)
        }
        TookGift { seat, gift: taken, .. } => tr!("log-took-gift", player = who(seat), gift = gift(taken)),
        FoundDevcard { seat, card } => tr!("log-found-devcard", player = who(seat), card = card?),

        Discarded { seat, cards } => tr!("log-discarded", player = who(seat), cards = goods(cards)),
        RobberMoved { seat, tile } => tr!("log-moved-robber", player = who(seat), hex = hex(tile)),
        PirateMoved { seat, .. } => tr!("log-moved-pirate", player = who(seat)),
        Robbed { thief, victim, card } => match card {
            Some(card) => tr!("log-stole", player = who(thief), rival = who(victim), cards = goods(Cards::one(card))),
            None => tr!("log-stole-unseen", player = who(thief), rival = who(victim)),
        },

        BoughtDevcard { seat, card: Some(card) } => tr!("log-bought-devcard", player = who(seat), card = card),
        BoughtDevcard { seat, card: None } => tr!("log-bought-devcard-unseen", player = who(seat)),
        PlayedDevcard { seat, play } => match play {
            Play::YearOfPlenty(cards) => {
                tr!("log-played-devcard-for-cards", player = who(seat), card = play.card(), cards = goods(cards))
            }
            Play::Monopoly(good) => {
                tr!("log-played-devcard-on-good", player = who(seat), card = play.card(), good = good)
            }
            Play::Soldier | Play::RoadBuilding | Play::VictoryPoint => {
                tr!("log-played-devcard", player = who(seat), card = play.card())
            }
        },
        Levied { seat, from, cards } => tr!("log-levied", player = who(seat), rival = who(from), cards = goods(cards)),

        Offered { seat, terms: Terms { give, want }, .. } => {
            tr!("log-offered", player = who(seat), given = goods(give), wanted = goods(want))
        }
        Answered { seat, answer } => match answer {
            Answer::Accept => tr!("log-said-yes", player = who(seat)),
            Answer::Reject => tr!("log-said-no", player = who(seat)),
            Answer::Counter(Terms { give, want }) => {
                tr!("log-countered", player = who(seat), given = goods(give), wanted = goods(want))
            }
        },
        OfferWithdrawn { seat } => tr!("log-withdrew-offer", player = who(seat)),
        Traded { seat, partner, terms: Terms { give, want } } => {
            tr!("log-traded", player = who(seat), rival = who(partner), given = goods(give), wanted = goods(want))
        }
        TradedWithBank { seat, terms: Terms { give, want } } => {
            tr!("log-traded-with-bank", player = who(seat), given = goods(give), wanted = goods(want))
        }

        LongestRouteChanged { new, length, .. } => match (new, board.has_ships()) {
            (Some(seat), true) => tr!("log-took-longest-route", player = who(seat), count = length),
            (Some(seat), false) => tr!("log-took-longest-road", player = who(seat), count = length),
            (None, true) => tr!("log-no-longest-route").to_owned(),
            (None, false) => tr!("log-no-longest-road").to_owned(),
        },
        LargestArmyChanged { new, count, .. } => tr!("log-took-largest-army", player = who(new), count = count),
        IslandBonusChanged { seat, island, points, gained } => settled(seat, isle(island), points, gained),
        RegionBonusChanged { seat, region, gained } => {
            let (region, _) = board.regions().nth(region.into())?;
            settled(seat, place(&region.name), region.bonus, gained)
        }
        TradeRoutesChanged { ends, old, new } => {
            let [one, other] = ends.map(|end| board.island_at(end).map_or_else(|| term!("log-the-sea"), isle));
            match (old, new) {
                (Some(old), Some(new)) => {
                    tr!("log-took-trade-route", player = who(new), rival = who(old), start = one, end = other)
                }
                (None, seat) => tr!("log-opened-trade-route", player = who(seat?), start = one, end = other),
                (Some(seat), None) => tr!("log-lost-trade-route", player = who(seat), start = one, end = other),
            }
        }
        _ => return None,
    })
}

fn place(name: &str) -> Term {
    Pictures::foreign(&place_name(name))
}
