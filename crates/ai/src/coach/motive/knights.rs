//! The reasons for the moves of a game with knights.

use quayholm_rules::{Cards, IntersectionId, Knights, KnightsMove, ProgressPlay, Prompt, Public, Task, Track, View};

use super::{Adviser, Motive, buildings, hands, robbing};
use crate::coach::sites::dots;

impl Adviser<'_> {
    pub(super) fn knights_motive(self, made: KnightsMove) -> Motive {
        use KnightsMove::*;
        let view @ View { public, seat, .. } = self.view;
        match made {
            BuildWall(_) => Motive::WallSpares { cards: public.discard_limit(seat).saturating_add(2) },
            Improve(track) => level(view, track),
            Recruit(_) | PlaceTurncoat { .. } => {
                self.defence(made).unwrap_or_else(|| Motive::HelpsOnceActive { steps: steps_away(public) })
            }
            Activate(_) | Promote(_) => self.defence(made).unwrap_or_else(|| strength_against_defence(public)),
            MoveKnight { from, to } => self.march(made, from, to),
            Displace { from, to } => self.march(made, from, to),
            Chase { to, .. } => robbing::blockade(view, to, None),
            PlayProgress(play) => self.progress_motive(play),
            DiscardProgress(_) => Motive::OverProgressLimit { limit: Knights::PROGRESS_LIMIT },
            ForceSwap { give, .. } => Motive::SwapSpare { good: give },
            ChooseDeck(_) => Motive::BestDeck,
            LoseCity(corner) => Motive::CityLeastMissed { dots: dots(view, corner) },
            TakeRelief(resource) => hands::gift(view, Cards::one(resource)),
            TakeCards(cards) => hands::gift(view, cards),
            PlaceMetropolis(_) => Motive::MetropolisIsSafe,
            Retreat(_) => Motive::BestRetreat,
            GiveCards(cards) => hands::discard(view, cards),
            GiveUpKnight(_) => Motive::KnightLeastMissed,
            Rebuild(_) => Motive::FreeRebuild,
            TakeProgress(_) => Motive::BestOfTheirs,
            Decline if matches!(view.prompt(), Some(Prompt::Task(Task::Inform(_)))) => Motive::NoneOfTheirs,
            Decline => Motive::NoGoodChoice,
            _ => Motive::Best,
        }
    }

    fn progress_motive(self, play: ProgressPlay) -> Motive {
        use ProgressPlay::*;
        let view @ View { board, public, seat, hand, .. } = self.view;
        let in_rivals_hands = public.full_bank(board) - public.bank - hand.cards;
        let gained = || Some(self.suppose(play.into())?.hand(seat).cards).filter(|after| after.contains(hand.cards));
        match play {
            Foresight([red, other]) => match public.income(red + other, seat) {
                cards if cards.is_empty() => Motive::StarvesRivals,
                cards => Motive::Brings { cards },
            },
            Scaffolding(track) => level(view, track),
            WallCrew(corner) => self.knights_motive(KnightsMove::BuildWall(corner)),
            NumberSwap(_) => Motive::BetterNumber,
            BumperCrop | RichSeam => Motive::Brings { cards: gained().map_or(Cards::NONE, |after| after - hand.cards) },
            CityGrant(corner) => buildings::city(view, corner),
            RoadCrew => self.links(play.into()),
            Training(_) | Muster => {
                self.defence(KnightsMove::PlayProgress(play)).unwrap_or_else(|| strength_against_defence(public))
            }
            ForcedSwap => Motive::GainsCommodities,
            FirstPick(_) | Tribute => Motive::TakesFromLeaders,
            MarketStall(_) if public.score(seat).merchant > 0 => Motive::BetterStall,
            MarketStall(_) => Motive::MerchantPoint,
            MarketDay(good) => Motive::MarketDay { cards: Cards::of_good(good, hand.cards.count_of(good)) },
            ResourceLevy(resource) => {
                Motive::RivalsHold { cards: Cards::of(resource, in_rivals_hands.count(resource)) }
            }
            CommodityLevy(good) => Motive::RivalsHold { cards: Cards::of_good(good, in_rivals_hands.count_of(good)) },
            Shakedown(tile) => robbing::blockade(view, tile, None),
            Turncoat(_) => Motive::WeakensRival,
            RoadClosure(edge) if public.link_owner(edge) == Some(seat) => Motive::MovesOwnLink,
            RoadClosure(_) => Motive::SetsBackRoute,
            Eviction(_) => Motive::ClearsRoute,
            Spoilage => Motive::HalvesHands,
            Informant(_) => Motive::TakesProgress,
            _ => Motive::Best,
        }
    }

    /// Says so if `made` would save the seat's city from the barbarians, or earn it their reward.
    fn defence(self, made: KnightsMove) -> Option<Motive> {
        let (View { public, seat, .. }, after) = (self.view, self.suppose(made.into())?);
        let is_best = |public: &Public| public.would_be_rewarded().iter().eq([seat]);
        if public.would_be_pillaged().contains(seat) && !after.public().would_be_pillaged().contains(seat) {
            Some(Motive::SavesCity { steps: steps_away(public) })
        } else {
            (is_best(after.public()) && !is_best(public)).then_some(Motive::BestDefender)
        }
    }

    fn march(self, made: KnightsMove, from: IntersectionId, to: IntersectionId) -> Motive {
        let View { board, public, seat, .. } = self.view;
        let after = self.suppose(made.into()).map_or(*public, |position| *position.public());
        let is_cut = |rival| after.players[rival].route_length < public.players[rival].route_length;
        if after.town_sites(board, seat).contains(from) {
            Motive::FreesCorner
        } else if public.seats().iter().any(is_cut) {
            Motive::CutsRoute
        } else if after.players[seat].route_length > public.players[seat].route_length {
            Motive::JoinsRoute
        } else if !after.chase_sites(board, seat, to).is_empty() {
            Motive::CanChase
        } else {
            Motive::GuardsLand
        }
    }
}

fn level(View { public, seat, .. }: View, track: Track) -> Motive {
    match public.knights.players[seat].level(track) + 1 {
        level if public.wins_metropolis(seat, track, level) => Motive::EarnsMetropolis,
        Track::LAST_LEVEL if public.knights.metropolis(track).is_some_and(|(holder, _)| holder == seat) => {
            Motive::KeepsMetropolis
        }
        Track::ABILITY_LEVEL => match track {
            Track::Science => Motive::ScienceAbility,
            Track::Trade => Motive::TradeAbility,
            _ => Motive::PoliticsAbility,
        },
        level => Motive::DrawsMore { track, die: Track::draws_up_to(level) },
    }
}

fn steps_away(public: &Public) -> u8 {
    Knights::ATTACK_AT - public.knights.barbarians
}

fn strength_against_defence(public: &Public) -> Motive {
    let (strength, defence) = (public.barbarian_strength(), public.knights.defence());
    Motive::BarbariansNear { steps: steps_away(public), strength, defence }
}
