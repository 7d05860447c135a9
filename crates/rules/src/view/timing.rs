//! Which kinds of command the moment allows: the table of phases by actions.

use super::{View, require};
use crate::{BankTrade, CardTiming, DevCard, Illegal, Phase, Step, Victory};

/// The commands that are not owed steps, grouped by when they may be sent.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Roll,
    /// Building, buying and ending the turn.
    Build,
    /// Moving a ship, and a knight's action.
    Move,
    Card(DevCard),
    /// Playing or discarding a progress card, after the roll.
    Progress,
    Offer,
    /// Closing or withdrawing an offer, and ending trading.
    Haggle,
    Bank,
    Claim,
}

impl View<'_> {
    /// Says whether this seat is the active player and owes nothing.
    pub(super) fn is_free_to_act(&self) -> bool {
        self.owes(Step::Free) && self.public.flow.phase != Phase::Ended
    }

    #[cold]
    fn why_not_free(&self) -> Illegal {
        let flow = &self.public.flow;
        match self.prompt() {
            _ if flow.phase == Phase::Ended => Illegal::GameOver,
            Some(prompt) if flow.step != Step::Free => Illegal::Owed(prompt),
            _ if flow.active != self.seat => Illegal::NotYourTurn,
            _ if flow.step == Step::Discards => Illegal::OthersDiscarding,
            _ if flow.step == Step::PickGold => Illegal::OthersPicking,
            _ if flow.step == Step::Task => Illegal::OthersChoosing,
            _ => Illegal::NotAsked,
        }
    }

    pub(super) fn owes(&self, step: Step) -> bool {
        self.public.flow.step == step && self.public.flow.active == self.seat
    }

    /// Returns why a command that only answers an owed step is refused when that step is not owed.
    pub(super) fn unasked(&self) -> Illegal {
        if self.is_free_to_act() { Illegal::NotAsked } else { self.why_not_free() }
    }

    #[inline(always)]
    pub(super) fn may(&self, kind: Kind) -> Result<(), Illegal> {
        if !self.is_free_to_act() {
            return Err(self.why_not_free());
        }
        require(kind != Kind::Offer || self.public.options.player_trades, Illegal::PlayerTradesOff)?;
        self.phase_allows(kind)
    }

    /// Says whether the phase allows `kind`, for a seat that is free to act.
    #[inline(always)]
    pub(super) fn allows(&self, kind: Kind) -> bool {
        self.phase_allows(kind).is_ok()
    }

    /// Looks `kind` up in the table. It is inlined so that each caller keeps only its own row.
    #[inline(always)]
    fn phase_allows(&self, kind: Kind) -> Result<(), Illegal> {
        let options = &self.public.options;
        let cards_any_time = options.card_timing == CardTiming::AnyPhase;
        if let Kind::Claim | Kind::Card(DevCard::VictoryPoint) = kind {
            require(options.victory == Victory::Claimed, Illegal::VictoryIsAutomatic)?;
        }
        match self.public.flow.phase {
            Phase::BeforeRollDice => match kind {
                Kind::Roll | Kind::Claim | Kind::Card(DevCard::Soldier | DevCard::VictoryPoint) => Ok(()),
                Kind::Card(_) => require(cards_any_time, Illegal::RollFirst),
                Kind::Build | Kind::Move | Kind::Progress | Kind::Offer | Kind::Haggle | Kind::Bank => {
                    Err(Illegal::RollFirst)
                }
            },
            Phase::Trading => match kind {
                Kind::Roll => Err(Illegal::AlreadyRolled),
                Kind::Offer | Kind::Haggle => Ok(()),
                Kind::Build | Kind::Move | Kind::Claim => require(options.auto_end_trade, Illegal::StillTrading),
                Kind::Card(_) | Kind::Progress => require(cards_any_time, Illegal::StillTrading),
                Kind::Bank => require(options.bank_trade == BankTrade::WithOffers, Illegal::StillTrading),
            },
            Phase::Building => match kind {
                Kind::Roll | Kind::Offer if self.public.is_paired_turn() => Err(Illegal::PairedTurn),
                Kind::Bank if self.public.is_paired_turn() => Ok(()),
                Kind::Roll => Err(Illegal::AlreadyRolled),
                Kind::Build | Kind::Move | Kind::Claim | Kind::Card(_) | Kind::Progress => Ok(()),
                Kind::Bank if options.bank_trade == BankTrade::WhileBuilding => Ok(()),
                Kind::Offer | Kind::Bank => require(options.trading_after_building, Illegal::TradingOver),
                Kind::Haggle => Err(Illegal::TradingOver),
            },
            Phase::SpecialBuild => require(kind == Kind::Build, Illegal::OnlyBuilding),
            Phase::DetermineFirstPlayer => require(kind == Kind::Roll, Illegal::RollFirst),
            Phase::PlacePorts | Phase::InitialPlacement | Phase::RollDice | Phase::Ended => Err(Illegal::NotAsked),
        }
    }
}
