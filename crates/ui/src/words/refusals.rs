//! What a host tells a player, and why what was typed for one is refused.

use quayholm_ai::Reason;
use quayholm_net::protocol::Notice;
use quayholm_net::{BadAddress, BadCode, BadInvite, BadText, Session};

use super::in_words::InWords;
use super::macros::tr;

/// Returns a sentence that has just come from `session` in the reader's language, or as it is if it has no known code.
pub(crate) fn host_says(session: &Session, english: &str) -> String {
    session.code_of(english).map_or_else(|| english.to_owned(), InWords::in_words)
}

/// Says that what was typed cannot be used, and why.
pub(crate) fn will_not_do(why: impl InWords) -> String {
    tr!("typed-will-not-do", cause = why.in_words())
}

impl InWords for Notice {
    fn in_words(&self) -> String {
        use Notice::*;
        match self.clone() {
            NotEntered => tr!("notice-not-entered").into(),
            AlreadyEntered => tr!("notice-already-entered").into(),
            NameTaken => tr!("notice-name-taken").into(),
            BlankName => tr!("notice-blank-name").into(),
            SprawlingName => tr!("notice-sprawling-name").into(),
            WrongToken => tr!("notice-wrong-token").into(),
            WrongPassword => tr!("notice-wrong-password").into(),
            PasswordWaits => tr!("notice-password-waits").into(),
            Removed => tr!("notice-removed").into(),
            NoMoreGuests => tr!("notice-no-more-guests").into(),
            NoSuchGame => tr!("notice-no-such-game").into(),
            NoFreeSeat => tr!("notice-no-free-seat").into(),
            AlreadySeated => tr!("notice-already-seated").into(),
            NotSeated => tr!("notice-not-seated").into(),
            TooManyTables(count) => tr!("notice-too-many-tables", count = count),
            NotHost => tr!("notice-not-host").into(),
            NotStarted => tr!("notice-not-started").into(),
            NoSuchPerson => tr!("notice-no-such-person").into(),
            NoSuchMap => tr!("notice-no-such-map").into(),
            NeedsUpdate(name) => tr!("notice-needs-update", name = &*name),
            NoSuchBot => tr!("notice-no-such-bot").into(),
            BotSeatTaken => tr!("notice-bot-seat-taken").into(),
            MapTooSmall(count) => tr!("notice-map-too-small", count = count),
            BadTimer(count) => tr!("notice-bad-timer", count = count),
            WrongSeats { seats, fewest, most } => {
                tr!("notice-wrong-seats", seats = seats, fewest = fewest, most = most)
            }
            LowTarget { target, least } => tr!("notice-low-target", target = target, least = least),
            BadSetup(cause) => tr!("notice-bad-setup", cause = &*cause),
            BadMap(cause) => tr!("notice-bad-map", cause = &*cause),
            BadMapTitle(count) => tr!("notice-bad-map-title", count = count),
            WrongCode => tr!("notice-wrong-code").into(),
            Full => tr!("notice-full").into(),
            Started { .. } => tr!("notice-started").into(),
            Finished => tr!("notice-finished").into(),
            TooNew => tr!("notice-too-new").into(),
            NothingToWatch => tr!("notice-nothing-to-watch").into(),
            TooManyWatchers(count) => tr!("notice-too-many-watchers", count = count),
            OnlyWatching => tr!("notice-only-watching").into(),
            NoMatches => tr!("notice-no-matches").into(),
            AlreadyFinding => tr!("notice-already-finding").into(),
            NoBotsYet(count) => tr!("notice-no-bots-yet", count = count),
            RatingsUnreadable => tr!("notice-ratings-unreadable").into(),
            MatchHasNoHost => tr!("notice-match-has-no-host").into(),
            GameUnderway => tr!("notice-game-underway").into(),
            NotYourSeat => tr!("notice-not-your-seat").into(),
            OffTheBoard => tr!("notice-off-the-board").into(),
            StaleMove => tr!("notice-stale-move").into(),
            IllegalMove(_) => tr!("notice-illegal-move").into(),
            GameTooLong(count) => tr!("notice-game-too-long", count = count),
            CannotTakeBack => tr!("notice-cannot-take-back").into(),
            EnoughTakingBack => tr!("notice-enough-taking-back").into(),
            EnoughOffers => tr!("notice-enough-offers").into(),
            EnoughTimerChanges => tr!("notice-enough-timer-changes").into(),
            NotAbsent => tr!("notice-not-absent").into(),
            NoSuchDevice => tr!("notice-no-such-device").into(),
            HostWillReturn => tr!("notice-host-will-return").into(),
            UpdateToSeeMore => tr!("notice-update-to-see-more").into(),
            RemovedFromTable(name) => tr!("notice-removed-from-table", name = &*name),
            RemovedFromGame { host, name } => tr!("notice-removed-from-game", host = &*host, name = &*name),
            LeftForGood(name) => tr!("notice-left-for-good", name = &*name),
            TimerSet { host, seconds } => tr!("notice-timer-set", host = &*host, seconds = seconds),
            TimerStopped(host) => tr!("notice-timer-stopped", host = &*host),
            CannotSave => tr!("notice-cannot-save").into(),
            SavedAgain => tr!("notice-saved-again").into(),
            BotCounters(terms) => Reason::Counters(terms).in_words(),
            Banned => tr!("notice-banned").into(),
            YouWereRemoved => tr!("notice-you-were-removed").into(),
            YouLeft => tr!("notice-you-left").into(),
            SeatTakenUp => tr!("notice-seat-taken-up").into(),
            TableClosed => tr!("notice-table-closed").into(),
            CannotOpenGame => tr!("notice-cannot-open-game").into(),
            TooManyGuesses => tr!("notice-too-many-guesses").into(),
            TooManyConnections(count) => tr!("notice-too-many-connections", count = count),
            TooManyFromAddress(count) => tr!("notice-too-many-from-address", count = count),
            FastDialling(count) => tr!("notice-fast-dialling", count = count),
            FastActions(count) => tr!("notice-fast-actions", count = count),
            FastCommands(count) => tr!("notice-fast-commands", count = count),
            FastRejoins => tr!("notice-fast-rejoins").into(),
            FastWatchers => tr!("notice-fast-watchers").into(),
            SlowReading(count) => tr!("notice-slow-reading", count = count),
            SlowEntry(count) => tr!("notice-slow-entry", count = count),
            OlderHost { host, device } => tr!("notice-older-host", host = host, device = device),
            OlderDevice { host, device } => tr!("notice-older-device", host = host, device = device),
            BadMessage(cause) => tr!("notice-bad-message", cause = &*cause),
            UpdateHost => tr!("notice-update-host").into(),
            UpdateDevice => tr!("notice-update-device").into(),
            NoInvitations => tr!("notice-no-invitations").into(),
            Nonsense(cause) => tr!("notice-nonsense", cause = cause),
            CannotConnect => tr!("notice-cannot-connect").into(),
            HungUp => tr!("notice-hung-up").into(),
            NoAnswer => tr!("notice-no-answer").into(),
            FellSilent => tr!("notice-fell-silent").into(),
            Unreachable => tr!("notice-unreachable").into(),
            Slept => tr!("notice-slept").into(),
            newer => newer.to_string(),
        }
    }
}

impl InWords for BadText {
    fn in_words(&self) -> String {
        tr!("typed-bad-text", count = self.longest())
    }
}

impl InWords for BadCode {
    fn in_words(&self) -> String {
        tr!("typed-bad-code", count = self.length())
    }
}

impl InWords for BadAddress {
    fn in_words(&self) -> String {
        tr!("typed-bad-address").into()
    }
}

impl InWords for BadInvite {
    fn in_words(&self) -> String {
        tr!("typed-bad-invitation").into()
    }
}

#[cfg(test)]
mod tests {
    use quayholm_net::{Name, Session};

    use super::host_says;
    use crate::words::{Language, tr};

    #[test]
    fn a_known_code_is_worded_and_any_other_leaves_the_english() {
        Language::Pseudo.speak();
        let mut session = Session::detached(Name::new("Ann").unwrap());
        session.hear(r#"{"Chat": {"text": "Bo went.", "code": {"LeftForGood": "Bo"}}}"#);
        session.hear(r#"{"Chat": {"text": "It rains.", "code": {"Weather": "rain"}}}"#);
        session.hear(r#"{"Chat": {"text": "It snows."}}"#);
        assert_eq!(host_says(&session, "Bo went."), tr!("notice-left-for-good", name = "Bo"));
        assert_eq!(["It rains.", "It snows."].map(|text| host_says(&session, text)), ["It rains.", "It snows."]);
    }
}
