//! What the progress cards do. Each has one [`Rule`], which lists its choices and carries one out; the answers to
//! the tasks that it leaves stand beside that.

mod politics;
mod science;
mod trade;

use self::politics::*;
use self::science::*;
use self::trade::*;
use super::Referee;
use crate::{Cards, FactSink, Illegal, KnightsFact, Progress, ProgressPlay, Seat, SeatSet, View};

trait Rule {
    /// What its player chooses as they play it.
    type Choice;

    /// Lists the legal choices, timing aside.
    fn choices(view: View) -> impl Iterator<Item = Self::Choice>;

    /// Returns why there is no choice. It is asked only then.
    fn refusal(_: View) -> Illegal {
        Illegal::NotAChoice
    }

    fn play(referee: &mut Referee<impl FactSink>, seat: Seat, choice: Self::Choice);
}

/// Ties each card to the [`Rule`] and the [`ProgressPlay`] of its name: first those with a choice, then the others.
macro_rules! cards {
    ($($chosen:ident)*; $($plain:ident)*) => {
        impl<Tile, Corner, Edge> ProgressPlay<Tile, Corner, Edge> {
            pub const fn card(&self) -> Progress {
                match self {
                    $(Self::$chosen(_) => Progress::$chosen,)*
                    $(Self::$plain => Progress::$plain,)*
                }
            }
        }

        impl Progress {
            /// Goes through the ways to play it, timing aside, or says why there is none.
            pub(crate) fn for_each_play(self, view: View, found: &mut dyn FnMut(ProgressPlay)) -> Result<(), Illegal> {
                match self {
                    $(Self::$chosen => for_each_choice::<$chosen>(view, |pick| found(ProgressPlay::$chosen(pick))),)*
                    $(Self::$plain => for_each_choice::<$plain>(view, |()| found(ProgressPlay::$plain)),)*
                    Self::ScienceLandmark | Self::CivicLandmark => Err(Illegal::CardNotHeld),
                }
            }
        }

        fn carry_out(referee: &mut Referee<impl FactSink>, seat: Seat, play: ProgressPlay) {
            match play {
                $(ProgressPlay::$chosen(choice) => $chosen::play(referee, seat, choice),)*
                $(ProgressPlay::$plain => $plain::play(referee, seat, ()),)*
            }
        }
    };
}

cards! {
    Foresight Scaffolding WallCrew NumberSwap CityGrant Training FirstPick MarketStall MarketDay ResourceLevy
    CommodityLevy Shakedown Turncoat RoadClosure Eviction Informant;
    BumperCrop RichSeam RoadCrew ForcedSwap Spoilage Muster Tribute
}

fn for_each_choice<Card: Rule>(view: View, found: impl FnMut(Card::Choice)) -> Result<(), Illegal> {
    if Card::choices(view).map(found).count() > 0 { Ok(()) } else { Err(Card::refusal(view)) }
}

/// Returns the one choice of a card that needs none, if it may be played.
fn only_if(is_playable: bool) -> impl Iterator<Item = ()> {
    is_playable.then_some(()).into_iter()
}

fn rivals(view: View) -> SeatSet {
    view.public.seats().without(view.seat)
}

/// Returns the rivals who lead this seat by `lead` points or more, and hold at least so many `cards`.
fn rivals_ahead(view: View, lead: u8, cards: u8) -> SeatSet {
    let points = |seat| view.public.score(seat).total();
    rivals(view).filter(|rival| {
        points(rival) >= points(view.seat).saturating_add(lead) && view.public.players[rival].hand_size >= cards
    })
}

impl<Sink: FactSink> Referee<'_, Sink> {
    pub(super) fn play_progress(&mut self, seat: Seat, play: ProgressPlay) {
        self.remove_progress(seat, play.card());
        self.progress_decks.put_under(play.card());
        self.tell(KnightsFact::PlayedProgress { seat, play });
        carry_out(self, seat, play);
    }

    /// Moves cards that only the two parties see.
    fn hand_over_unseen(&mut self, from: Seat, to: Seat, cards: Cards) {
        self.hand_over(from, to, cards);
        self.tell(KnightsFact::Handed { from, to, count: cards.small_total(), cards: Some(cards) });
    }
}
