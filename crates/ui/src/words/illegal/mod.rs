//! Why the rules refuse a move.

#[cfg(test)]
pub(super) mod tests;

use quayholm_rules::{Illegal, Item, Prompt, Task};

use super::in_words::InWords;
use super::macros::tr;

impl InWords for Illegal {
    fn in_words(&self) -> String {
        match *self {
            Self::Owed(prompt) => owed(prompt).into(),
            Self::CannotAfford { short } => tr!("illegal-cannot-afford", cards = short),
            Self::NoneLeft(item) | Self::NoSite(item @ (Item::Activation | Item::Promotion)) => none_left(item).into(),
            Self::NoSite(item) => tr!("illegal-no-site", item = item),
            Self::WrongCount { expected } => tr!("illegal-wrong-count", count = expected),
            Self::BankLacks { short } => tr!("illegal-bank-lacks", cards = short),
            Self::TooFewPoints { short } => tr!("illegal-too-few-points", count = short),
            Self::NoKnightOfRank(rank) => tr!("illegal-no-knight-of-rank", rank = rank),
            Self::NoHexOf(good) => tr!("illegal-no-hex-of", good = good),
            refusal => plain(refusal).into(),
        }
    }
}

fn plain(refusal: Illegal) -> &'static str {
    match refusal {
        Illegal::GameOver => tr!("illegal-game-over"),
        Illegal::NotYourTurn => tr!("illegal-not-your-turn"),
        Illegal::OthersDiscarding => tr!("illegal-others-discarding"),
        Illegal::OthersPicking => tr!("illegal-others-picking"),
        Illegal::NotAsked => tr!("illegal-not-asked"),
        Illegal::RollFirst => tr!("illegal-roll-first"),
        Illegal::AlreadyRolled => tr!("illegal-already-rolled"),
        Illegal::StillTrading => tr!("illegal-still-trading"),
        Illegal::TradingOver => tr!("illegal-trading-over"),
        Illegal::OnlyBuilding => tr!("illegal-only-building"),
        Illegal::Occupied => tr!("illegal-occupied"),
        Illegal::TooClose { .. } => tr!("illegal-too-close"),
        Illegal::NotConnected => tr!("illegal-not-connected"),
        Illegal::NotYourTown => tr!("illegal-not-your-town"),
        Illegal::NotLand => tr!("illegal-not-land"),
        Illegal::NotAStartIsland => tr!("illegal-not-astart-island"),
        Illegal::UnsafeStart => tr!("illegal-unsafe-start"),
        Illegal::NotAPortSite => tr!("illegal-not-aport-site"),
        Illegal::NotADonor => tr!("illegal-not-adonor"),
        Illegal::NoShips => tr!("illegal-no-ships"),
        Illegal::NotSea => tr!("illegal-not-sea"),
        Illegal::ShipNotConnected => tr!("illegal-ship-not-connected"),
        Illegal::PirateBlocks => tr!("illegal-pirate-blocks"),
        Illegal::NotYourShip => tr!("illegal-not-your-ship"),
        Illegal::OneShipPerTurn => tr!("illegal-one-ship-per-turn"),
        Illegal::ShipJustBuilt => tr!("illegal-ship-just-built"),
        Illegal::ShipNotOpen => tr!("illegal-ship-not-open"),
        Illegal::NowhereToSail => tr!("illegal-nowhere-to-sail"),
        Illegal::NoShipCanMove => tr!("illegal-no-ship-can-move"),
        Illegal::BankEmpty => tr!("illegal-bank-empty"),
        Illegal::RobberMustMove => tr!("illegal-robber-must-move"),
        Illegal::PirateMustMove => tr!("illegal-pirate-must-move"),
        Illegal::IntoFog => tr!("illegal-into-fog"),
        Illegal::Spared => tr!("illegal-spared"),
        Illegal::NotAVictim => tr!("illegal-not-avictim"),
        Illegal::CardNotHeld => tr!("illegal-card-not-held"),
        Illegal::BoughtThisTurn => tr!("illegal-bought-this-turn"),
        Illegal::OneCardPerTurn => tr!("illegal-one-card-per-turn"),
        Illegal::VictoryIsAutomatic => tr!("illegal-victory-is-automatic"),
        Illegal::PlayerTradesOff => tr!("illegal-player-trades-off"),
        Illegal::OneSided => tr!("illegal-one-sided"),
        Illegal::SameResource => tr!("illegal-same-resource"),
        Illegal::NoSuchOffer => tr!("illegal-no-such-offer"),
        Illegal::OwnOffer => tr!("illegal-own-offer"),
        Illegal::NotAgreed => tr!("illegal-not-agreed"),
        Illegal::NoKnights => tr!("illegal-no-knights"),
        Illegal::NoDevcards => tr!("illegal-no-devcards"),
        Illegal::OthersChoosing => tr!("illegal-others-choosing"),
        Illegal::NotAChoice => tr!("illegal-not-achoice"),
        Illegal::OnlyResources => tr!("illegal-only-resources"),
        Illegal::NoCommodity => tr!("illegal-no-commodity"),
        Illegal::FallenCityFirst => tr!("illegal-fallen-city-first"),
        Illegal::NotAWallSite => tr!("illegal-not-awall-site"),
        Illegal::NeedsCity => tr!("illegal-needs-city"),
        Illegal::NeedsFreeCity => tr!("illegal-needs-free-city"),
        Illegal::LastLevel => tr!("illegal-last-level"),
        Illegal::NotYourKnight => tr!("illegal-not-your-knight"),
        Illegal::AlreadyActive => tr!("illegal-already-active"),
        Illegal::KnightInactive => tr!("illegal-knight-inactive"),
        Illegal::JustActivated => tr!("illegal-just-activated"),
        Illegal::AlreadyMighty => tr!("illegal-already-mighty"),
        Illegal::PromotedThisTurn => tr!("illegal-promoted-this-turn"),
        Illegal::NeedsPolitics => tr!("illegal-needs-politics"),
        Illegal::NoPath => tr!("illegal-no-path"),
        Illegal::NotWeaker => tr!("illegal-not-weaker"),
        Illegal::NothingToChase => tr!("illegal-nothing-to-chase"),
        Illegal::TooManyProgressCards => tr!("illegal-too-many-progress-cards"),
        Illegal::WithinProgressLimit => tr!("illegal-within-progress-limit"),
        Illegal::NoSwapDue => tr!("illegal-no-swap-due"),
        Illegal::NoLevelInReach => tr!("illegal-no-level-in-reach"),
        Illegal::NoNumbersToSwap => tr!("illegal-no-numbers-to-swap"),
        Illegal::NoRivalHasCards => tr!("illegal-no-rival-has-cards"),
        Illegal::NoLeaderHasCards => tr!("illegal-no-leader-has-cards"),
        Illegal::NoMerchantSite => tr!("illegal-no-merchant-site"),
        Illegal::RobberSleeps => tr!("illegal-robber-sleeps"),
        Illegal::NoRivalHasKnights => tr!("illegal-no-rival-has-knights"),
        Illegal::NoOpenLink => tr!("illegal-no-open-link"),
        Illegal::NoKnightToEvict => tr!("illegal-no-knight-to-evict"),
        Illegal::NothingToSpoil => tr!("illegal-nothing-to-spoil"),
        Illegal::NoRivalHasProgress => tr!("illegal-no-rival-has-progress"),
        Illegal::ClosedIsland => tr!("illegal-closed-island"),
        Illegal::BarredStart => tr!("illegal-barred-start"),
        Illegal::PairedTurn => tr!("illegal-paired-turn"),
        _ => tr!("illegal-other"),
    }
}

fn none_left(item: Item) -> &'static str {
    match item {
        Item::Road => tr!("illegal-none-left-road"),
        Item::Ship => tr!("illegal-none-left-ship"),
        Item::Town => tr!("illegal-none-left-town"),
        Item::City => tr!("illegal-none-left-city"),
        Item::Devcard => tr!("illegal-none-left-devcard"),
        Item::Wall => tr!("illegal-none-left-wall"),
        Item::Knight => tr!("illegal-none-left-knight"),
        Item::Activation => tr!("illegal-none-left-activation"),
        Item::Promotion => tr!("illegal-none-left-promotion"),
        _ => tr!("illegal-other"),
    }
}

fn owed(prompt: Prompt) -> &'static str {
    match prompt {
        Prompt::RollForFirst | Prompt::Roll => tr!("illegal-roll-first"),
        Prompt::PlaceTown => tr!("illegal-owed-place-town"),
        Prompt::PlaceCity => tr!("illegal-owed-place-city"),
        Prompt::PlaceLink | Prompt::FreeLink { .. } => tr!("illegal-owed-place-link"),
        Prompt::Discard { .. } => tr!("illegal-owed-discard"),
        Prompt::MoveRobber => tr!("illegal-owed-move-robber"),
        Prompt::Rob => tr!("illegal-owed-rob"),
        Prompt::PlacePort => tr!("illegal-owed-place-port"),
        Prompt::PickGold { .. } => tr!("illegal-owed-pick-gold"),
        Prompt::RollVolcano => tr!("illegal-owed-roll-volcano"),
        Prompt::SwapChit => tr!("illegal-owed-swap-chit"),
        Prompt::SpecialBuild => tr!("illegal-owed-special-build"),
        Prompt::Play => tr!("illegal-owed-play"),
        Prompt::Answer { .. } => tr!("illegal-owed-answer"),
        Prompt::Task(task) => owed_task(task),
        _ => tr!("illegal-other"),
    }
}

fn owed_task(task: Task) -> &'static str {
    match task {
        Task::ResolveTotal | Task::Draw(_) | Task::Steal(_) => tr!("illegal-owed-resolve-total"),
        Task::ChooseDeck => tr!("illegal-owed-choose-deck"),
        Task::LoseCity => tr!("illegal-owed-lose-city"),
        Task::DiscardProgress => tr!("illegal-owed-discard-progress"),
        Task::TakeRelief => tr!("illegal-owed-take-relief"),
        Task::PlaceMetropolis(_) => tr!("illegal-owed-place-metropolis"),
        Task::Retreat => tr!("illegal-owed-retreat"),
        Task::Train => tr!("illegal-owed-train"),
        Task::SwapCommodity => tr!("illegal-owed-swap-commodity"),
        Task::FirstPick(_) => tr!("illegal-owed-first-pick"),
        Task::GiveUpKnight => tr!("illegal-owed-give-up-knight"),
        Task::PlaceTurncoat { .. } => tr!("illegal-owed-place-turncoat"),
        Task::Rebuild { ship: false } => tr!("illegal-owed-rebuild-road"),
        Task::Rebuild { ship: true } => tr!("illegal-owed-rebuild-ship"),
        Task::Inform(_) => tr!("illegal-owed-inform"),
        Task::PayTribute => tr!("illegal-owed-pay-tribute"),
        _ => tr!("illegal-other"),
    }
}
