//! The reasons for the moves of a game with knights.

use quayholm_rules::narration::counted;
use quayholm_rules::{Cards, IntersectionId, Knights, KnightsMove, ProgressPlay, Prompt, Public, Task, Track, View};

use super::{ANY_MOTIVE, Adviser, buildings, hands, robbing};
use crate::coach::sites::dots;

impl Adviser<'_> {
    pub(super) fn knights_motive(self, made: KnightsMove) -> String {
        use KnightsMove::*;
        let view @ View { public, seat, .. } = self.view;
        match made {
            BuildWall(_) => format!("a 7 then spares a hand of {} cards", public.discard_limit(seat).saturating_add(2)),
            Improve(track) => level(view, track),
            Recruit(_) | PlaceTurncoat { .. } => self.defence(made).unwrap_or_else(|| {
                format!("once it is active, it helps against the barbarians, {} away", steps_away(public))
            }),
            Activate(_) | Promote(_) => self.defence(made).unwrap_or_else(|| strength_against_defence(public)),
            MoveKnight { from, to } => self.march(made, from, to),
            Displace { from, to } => self.march(made, from, to),
            Chase { to, .. } => robbing::blockade(view, to, None),
            PlayProgress(play) => self.progress_motive(play),
            DiscardProgress(_) => format!("you may keep only {}, and this one is worth least", Knights::PROGRESS_LIMIT),
            ForceSwap { give, .. } => format!("you can spare the {give}, and a commodity buys improvements"),
            ChooseDeck(_) => "its cards are likely to do most for you".into(),
            LoseCity(corner) => {
                format!("with {}, it is the city that you will miss least", counted(dots(view, corner), "dot"))
            }
            TakeRelief(resource) => hands::gift(view, Cards::one(resource)),
            TakeCards(cards) => hands::gift(view, cards),
            PlaceMetropolis(_) => "it scores 2 points, and the barbarians can never pillage that city".into(),
            Retreat(_) => "it is of most use there".into(),
            GiveCards(cards) => hands::discard(view, cards),
            GiveUpKnight(_) => "it is the knight that you will miss least".into(),
            Rebuild(_) => "it is free, and of more use there".into(),
            TakeProgress(_) => "it is the best of their cards for you".into(),
            Decline if matches!(view.prompt(), Some(Prompt::Task(Task::Inform(_)))) => {
                "none of their cards helps you".into()
            }
            Decline => "none of the choices would help you".into(),
            _ => ANY_MOTIVE.into(),
        }
    }

    fn progress_motive(self, play: ProgressPlay) -> String {
        use ProgressPlay::*;
        let view @ View { board, public, seat, hand, .. } = self.view;
        let in_rivals_hands = public.full_bank(board) - public.bank - hand.cards;
        let gained = || Some(self.suppose(play.into())?.hand(seat).cards).filter(|after| after.contains(hand.cards));
        match play {
            Foresight([red, other]) => match public.income(red + other, seat) {
                cards if cards.is_empty() => "it keeps cards from your rivals".into(),
                cards => format!("it brings you {cards}"),
            },
            Scaffolding(track) => level(view, track),
            WallCrew(corner) => self.knights_motive(KnightsMove::BuildWall(corner)),
            NumberSwap(_) => "it brings the likelier number to where it helps you most".into(),
            BumperCrop | RichSeam => {
                format!("it brings you {}", gained().map_or(Cards::NONE, |after| after - hand.cards))
            }
            CityGrant(corner) => buildings::city(view, corner),
            RoadCrew => self.links(play.into()),
            Training(_) | Muster => {
                self.defence(KnightsMove::PlayProgress(play)).unwrap_or_else(|| strength_against_defence(public))
            }
            ForcedSwap => "you can turn spare resources into commodities".into(),
            FirstPick(_) | Tribute => "it takes cards from those who lead you".into(),
            MarketStall(_) if public.score(seat).merchant > 0 => "that resource is better to trade at 2:1".into(),
            MarketStall(_) => "the merchant is worth a point while you hold it".into(),
            MarketDay(good) => format!("you hold {} to trade at 2:1", Cards::of_good(good, hand.cards.count_of(good))),
            ResourceLevy(resource) => {
                format!("your rivals hold {}", Cards::of(resource, in_rivals_hands.count(resource)))
            }
            CommodityLevy(good) => format!("your rivals hold {}", Cards::of_good(good, in_rivals_hands.count_of(good))),
            Shakedown(tile) => robbing::blockade(view, tile, None),
            Turncoat(_) => "it weakens a rival against the barbarians, and may strengthen you".into(),
            RoadClosure(edge) if public.link_owner(edge) == Some(seat) => "you can build it in a better place".into(),
            RoadClosure(_) => "it sets back a rival's route".into(),
            Eviction(_) => "it clears your route of that knight".into(),
            Spoilage => "your nearest rivals lose half their cards".into(),
            Informant(_) => "you can take the best of their progress cards".into(),
            _ => ANY_MOTIVE.into(),
        }
    }

    /// Says so if `made` would save the seat's city from the barbarians, or earn it their reward.
    fn defence(self, made: KnightsMove) -> Option<String> {
        let (View { public, seat, .. }, after) = (self.view, self.suppose(made.into())?);
        let is_best = |public: &Public| public.would_be_rewarded().iter().eq([seat]);
        if public.would_be_pillaged().contains(seat) && !after.public().would_be_pillaged().contains(seat) {
            Some(format!("as things stand, it saves your city from the barbarians, {} away", steps_away(public)))
        } else {
            (is_best(after.public()) && !is_best(public))
                .then(|| "as things stand, it makes you the best defender, for a point".into())
        }
    }

    fn march(self, made: KnightsMove, from: IntersectionId, to: IntersectionId) -> String {
        let View { board, public, seat, .. } = self.view;
        let after = self.suppose(made.into()).map_or(*public, |position| *position.public());
        let is_cut = |rival| after.players[rival].route_length < public.players[rival].route_length;
        if after.town_sites(board, seat).contains(from) {
            "it frees that corner for a settlement"
        } else if public.seats().iter().any(is_cut) {
            "it cuts a rival's route"
        } else if after.players[seat].route_length > public.players[seat].route_length {
            "it joins up your own route"
        } else if !after.chase_sites(board, seat, to).is_empty() {
            "from there it can chase the robber"
        } else {
            "it guards more of your land from there"
        }
        .into()
    }
}

fn level(View { public, seat, .. }: View, track: Track) -> String {
    match public.knights.players[seat].level(track) + 1 {
        level if public.wins_metropolis(seat, track, level) => "it earns the metropolis, for 2 points".into(),
        Track::LAST_LEVEL if public.knights.metropolis(track).is_some_and(|(holder, _)| holder == seat) => {
            "nobody can then take your metropolis".into()
        }
        Track::ABILITY_LEVEL => match track {
            Track::Science => "a roll that brings you nothing then gives you a resource",
            Track::Trade => "the bank then takes your commodities at 2:1",
            _ => "you can then promote knights to mighty",
        }
        .into(),
        level => format!("you then draw {track} cards on a red die of up to {}", Track::draws_up_to(level)),
    }
}

fn steps_away(public: &Public) -> String {
    counted(Knights::ATTACK_AT - public.knights.barbarians, "step")
}

fn strength_against_defence(public: &Public) -> String {
    let (strength, defence) = (public.barbarian_strength(), public.knights.defence());
    format!("the barbarians are {} away, with {strength} against a defence of {defence}", steps_away(public))
}
