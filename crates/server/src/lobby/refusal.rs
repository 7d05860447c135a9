//! Refusing a command outside a game.

use quayholm_net::TableCode;
use quayholm_net::protocol::Notice;
use quayholm_rules::{BadSetup, Options, Seat};

use crate::outbox::{Outbox, remark};

/// A notice that says why a command changed nothing.
pub(crate) type Refusal = Notice;

/// Sends `refusal` to a client, which is dismissed if it has guessed wrong too often.
pub(crate) fn tell(client: &Outbox, refusal: Refusal, seat: Option<Seat>) {
    let is_a_guess = matches!(refusal, Refusal::WrongToken | Refusal::WrongPassword);
    client.refuse(refusal, seat);
    if is_a_guess {
        client.count_wrong_guess();
    }
}

/// Sends `refusal` as the answer to a table's code.
pub(crate) fn tell_invited(client: &Outbox, refusal: Refusal, code: TableCode) {
    let may_watch = matches!(refusal, Refusal::Started { may_watch: true }).then_some(code);
    let is_a_guess = refusal == Refusal::WrongCode;
    client.refuse_seat(refusal, may_watch);
    if is_a_guess {
        client.count_wrong_guess();
    }
}

pub(super) fn of_setup(fault: BadSetup) -> Refusal {
    match fault {
        BadSetup::Seats { seats, allowed } => {
            Refusal::WrongSeats { seats, fewest: *allowed.start(), most: *allowed.end() }
        }
        BadSetup::Target(target) => Refusal::LowTarget { target, least: Options::MIN_TARGET },
        other => Refusal::BadSetup(remark(other)),
    }
}
