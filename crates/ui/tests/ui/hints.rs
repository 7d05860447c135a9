//! What a hint brings into view.

use quayholm::testing::Control;
use quayholm_game::StartGame;
use quayholm_game::entities::Log;
use quayholm_rules::{EventFace, Fact, KnightsFact, Phase, Progress, Step, Task};

use crate::device::{DESKTOP, Device};
use crate::screen::{Screen, any};
use crate::sea::read_tips;
use crate::stage::{BLUE, RED, sitters, with_knights};

/// Opens a game in which Red must discard one of `hand`, during Blue's roll.
fn discarding(hand: &[Progress]) -> Device {
    let game = with_knights(4, |snapshot| {
        let flow = &mut snapshot.flow;
        (flow.phase, flow.step, flow.dice, flow.active) = (Phase::RollDice, Step::Task, Some([1, 1]), BLUE);
        snapshot.knights.event = Some(EventFace::Science);
        snapshot.knights.tasks = vec![(BLUE, Task::DiscardProgress), (BLUE, Task::ResolveTotal)];
        snapshot.players[0].knights.progress = hand.to_vec();
    });
    let mut device = Device::playing(DESKTOP, StartGame::from_game(game, sitters(1), 1));
    read_tips(&mut device);
    device.frames(3);
    device
}

#[test]
fn the_card_that_a_hint_would_discard_is_scrolled_into_view() {
    let cards: Vec<_> = Progress::ALL.iter().copied().filter(|card| !card.is_landmark()).collect();
    let mut was_ever_hidden = false;
    for hand in cards.chunks_exact(5) {
        let mut device = discarding(hand);
        let before = device.screen().clone();
        device.tap(Control::Hint);
        device.frames(4);
        let after = device.screen().clone();
        device.tap(Control::Answer);
        let log = device.app.world_mut().query::<&Log>().single(device.app.world());
        let discarded = log.iter().find_map(|&fact| match fact {
            Fact::Knights(KnightsFact::DiscardedProgress { seat: RED, card, .. }) => card,
            _ => None,
        });

        let place = |screen: &Screen, control: Control| screen.all(control).next().unwrap().rect;
        let top = before.all(any!(Progress(_))).next().unwrap().rect.top();
        let is_in_view = |screen: &Screen| {
            let row = place(screen, Control::Progress(discarded.unwrap()));
            row.top() >= top - 1.0 && row.bottom() <= place(screen, Control::Answer).top()
        };
        assert!(is_in_view(&after), "{discarded:?} of {hand:?}");
        was_ever_hidden |= !is_in_view(&before);
    }
    assert!(was_ever_hidden, "no hand needed scrolling");
}
