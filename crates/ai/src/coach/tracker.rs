//! What public events prove about each hand. Where a bot guesses, this gives bounds, and so is never wrong.

use quayholm_rules::{Board, BySeat, Cards, Fact, Good, Play, Public, Resource, Seat, SeatSet};

use crate::Event;

const GOODS: usize = Good::ALL.len();

/// The bounds on one seat's hand. Of each good, it holds at least what `least` has and at most what `most` has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Holding {
    pub least: Cards,
    pub most: Cards,
}

/// Cards changing hands. `None` is the bank.
#[derive(Clone, Copy)]
enum Transfer {
    Seen {
        from: Option<Seat>,
        to: Option<Seat>,
        cards: Cards,
    },
    Theft {
        thief: Seat,
        victim: Seat,
    },
    /// The end of a Monopoly, after which `taker` holds all of a good that is in any hand.
    Levy {
        taker: Seat,
        good: Resource,
    },
}

/// The running counts and bounds of all the hands.
/// They are signed, because the sizes at the start are found by running the history backwards.
#[derive(Default)]
struct Bounds {
    seats: SeatSet,
    sizes: BySeat<i32>,
    in_hands: [i32; GOODS],
    least: BySeat<[i32; GOODS]>,
    most: BySeat<[i32; GOODS]>,
}

impl Holding {
    /// Works out everybody's holding, as an onlooker can know it.
    /// `history` leads to `public`, and need not go back to the start.
    pub fn track(board: &Board, public: &Public, history: &[Fact]) -> BySeat<Self> {
        let transfers = transfers(history);
        let in_hands = public.full_bank(board) - public.bank;
        let mut bounds = Bounds {
            seats: public.seats(),
            sizes: BySeat::from_fn(|seat| public.players[seat].hand_size.into()),
            in_hands: Good::ALL.map(|good| in_hands.count_of(good).into()),
            ..Bounds::default()
        };
        transfers.iter().for_each(|&transfer| bounds.count(transfer, -1));
        bounds.most = BySeat::from_fn(|_| bounds.in_hands);
        bounds.tighten();
        for transfer in transfers {
            bounds.count(transfer, 1);
            bounds.bound(transfer);
            bounds.tighten();
        }
        let cards = |counts: [i32; GOODS]| -> Cards {
            Good::ALL.into_iter().zip(counts).map(|(good, count)| Cards::of_good(good, count.clamp(0, 99) as u8)).sum()
        };
        BySeat::from_fn(|seat| Self { least: cards(bounds.least[seat]), most: cards(bounds.most[seat]) })
    }
}

fn transfers(history: &[Fact]) -> Vec<Transfer> {
    let (mut transfers, mut levy) = (Vec::new(), None);
    for event in history.iter().filter_map(|fact| Event::of(fact, None)) {
        transfers.extend(levy.take_if(|_| !matches!(event, Event::Levied { .. })));
        let mut exchange = |seat, partner, give, want| {
            transfers.push(Transfer::Seen { from: Some(seat), to: partner, cards: give });
            transfers.push(Transfer::Seen { from: partner, to: Some(seat), cards: want });
        };
        if let Some((seat, terms)) = event.with_bank() {
            exchange(seat, None, terms.give, terms.want);
        }
        match event {
            Event::Traded { seat, partner, terms } => exchange(seat, Some(partner), terms.give, terms.want),
            Event::Levied { seat, from, cards } => exchange(from, Some(seat), cards, Cards::NONE),
            Event::Robbed { thief, victim, .. } => transfers.push(Transfer::Theft { thief, victim }),
            Event::Handed { from: victim, to: thief, count, .. } => {
                transfers.extend(std::iter::repeat_n(Transfer::Theft { thief, victim }, count.into()));
            }
            Event::Played { seat, play: Play::Monopoly(good) } => levy = Some(Transfer::Levy { taker: seat, good }),
            _ => {}
        }
    }
    transfers.extend(levy);
    transfers
}

impl Bounds {
    /// Keeps the sizes of the hands and the total of each good, forwards or backwards by `sign`.
    fn count(&mut self, transfer: Transfer, sign: i32) {
        match transfer {
            Transfer::Seen { from, to, cards } => {
                for (seat, sign) in [(from, -sign), (to, sign)] {
                    let Some(seat) = seat else { continue };
                    for (good, count) in cards.goods() {
                        self.sizes[seat] += sign * i32::from(count);
                        self.in_hands[good as usize] += sign * i32::from(count);
                    }
                }
            }
            Transfer::Theft { thief, victim } => {
                self.sizes[thief] += sign;
                self.sizes[victim] -= sign;
            }
            Transfer::Levy { .. } => {}
        }
    }

    fn bound(&mut self, transfer: Transfer) {
        match transfer {
            Transfer::Seen { from, to, cards } => {
                for (seat, sign) in [(from, -1), (to, 1)] {
                    let Some(seat) = seat else { continue };
                    for (good, count) in cards.goods() {
                        self.least[seat][good as usize] += sign * i32::from(count);
                        self.most[seat][good as usize] += sign * i32::from(count);
                    }
                }
            }
            Transfer::Theft { thief, victim } => {
                for good in 0..GOODS {
                    self.most[thief][good] += i32::from(self.most[victim][good] > 0);
                    self.least[victim][good] -= 1;
                }
            }
            Transfer::Levy { taker, good } => {
                self.seats.without(taker).iter().for_each(|seat| self.most[seat][good as usize] = 0);
            }
        }
        self.seats.iter().for_each(|seat| self.least[seat] = self.least[seat].map(|least| least.max(0)));
    }

    /// Narrows the bounds by two sums: a hand's goods add up to its size, and a good's hands to what the bank lacks.
    fn tighten(&mut self) {
        let seats = self.seats;
        // Twice, since what one seat's size proves bears on the seats before it.
        for seat in seats.iter().chain(seats.iter()) {
            for good in 0..GOODS {
                let room = |bounds: &BySeat<[i32; GOODS]>| {
                    let other_goods = bounds[seat].iter().sum::<i32>() - bounds[seat][good];
                    let other_hands: i32 = seats.without(seat).iter().map(|other| bounds[other][good]).sum();
                    [self.sizes[seat] - other_goods, self.in_hands[good] - other_hands]
                };
                // Only a host that lies can make the bounds cross, and they must not run away then.
                let most = room(&self.least).into_iter().fold(self.most[seat][good], i32::min).max(0);
                self.least[seat][good] = room(&self.most).into_iter().fold(self.least[seat][good], i32::max).min(most);
                self.most[seat][good] = most;
            }
        }
    }
}
