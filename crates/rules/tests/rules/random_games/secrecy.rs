//! Whether what a seat is shown is all of its view, and nothing that it may not see.

use std::sync::Arc;

use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};

use crate::candidates::listable;
use crate::loading::through_json;
use crate::stage::*;

pub fn glimpses_open(board: &Arc<Board>, position: &Position) {
    for seat in position.public().seats().iter() {
        let opened = position.view(board, seat).glimpse().open(board);
        assert!(opened == Ok(position.owned_view(board, seat)), "{:?} for {seat:?}", opened.err());
    }
    let onlooker = through_json(&position.public().glimpse(board)).open(board).unwrap();
    assert!(onlooker.view().public == position.public() && *onlooker.view().hand == Hand::default());
}

/// Deals again what one seat cannot see, asserts that the seat cannot tell, and says whether anything changed.
pub fn dealing_again_shows_nothing(board: &Board, position: &Position, rng: &mut impl Rng) -> bool {
    let seat = position.public().seats().iter().choose(rng).unwrap();
    // The new hands may not fit an offer or a swap.
    let Ok(other) = Position::from_snapshot(board, &dealt_again(board, position, seat, rng)) else { return false };
    let [one, two] = [position, &other].map(|position| position.view(board, seat));
    assert_eq!(one.glimpse(), two.glimpse());
    assert_eq!(one.public.glimpse(board), two.public.glimpse(board));
    assert_eq!(one.legal_actions(), two.legal_actions());
    assert!(listable(board, one.public).into_iter().all(|action| one.check(action) == two.check(action)));
    other != *position
}

fn dealt_again(board: &Board, position: &Position, seat: Seat, rng: &mut impl Rng) -> Snapshot {
    let (mut snapshot, public) = (position.snapshot(board), position.public());
    let hiding = |shown: Option<Seat>| public.seats().without(seat).filter(|rival| Some(rival) != shown);
    let (hiding_cards, hiding_progress) = match public.prompt(seat) {
        Some(Prompt::Task(Task::FirstPick(owner))) => (hiding(Some(owner)), hiding(None)),
        Some(Prompt::Task(Task::Inform(owner))) => (hiding(None), hiding(Some(owner))),
        _ => (hiding(None), hiding(None)),
    };

    let mut cards: Vec<_> = hiding_cards.iter().flat_map(|rival| position.hand(rival).cards.goods_singly()).collect();
    cards.shuffle(rng);
    for rival in hiding_cards.iter() {
        let player = &mut snapshot.players[rival.index()];
        player.cards = cards.drain(..player.cards.total() as usize).collect();
        player.knights.face_down = player.knights.face_down.and_then(|_| player.cards.singly().choose(rng));
    }

    let seen = (public.seats() - hiding_progress).iter().flat_map(|shown| position.hand(shown).progress.singly());
    let unseen = ProgressCards::ALL.without(seen.chain(Progress::LANDMARKS).collect()).unwrap();
    let mut unseen: Vec<_> = unseen.singly().collect();
    unseen.shuffle(rng);
    let hidden =
        snapshot.players.iter_mut().enumerate().filter(|(rival, _)| hiding_progress.contains(Seat::new(*rival)));
    let hidden = hidden.flat_map(|(_, player)| &mut player.knights.progress).chain(&mut snapshot.knights.under_decks);
    for card in hidden.filter(|card| !card.is_landmark()) {
        *card = unseen.swap_remove(unseen.iter().position(|other| other.track() == card.track()).unwrap());
    }
    snapshot
}
