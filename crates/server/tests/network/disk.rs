//! A disk that refuses writes: the game waits, and nothing that was announced is lost.

use std::path::{Path, PathBuf};

use quayholm_net::Remark;
use quayholm_net::protocol::Command;
use quayholm_rules::{GameAction, Prompt, Seat};

use crate::support::guest::{Guest, options, play_until, start};
use crate::wire::Host;

/// A file that stands where a table's folder of games should be, until it is dropped.
struct Blockage(PathBuf);

impl Blockage {
    fn of_the_table_in(data: &Path) -> Self {
        let games = data.join("tables").read_dir().unwrap().next().unwrap().unwrap().path().join("games");
        std::fs::rename(&games, games.with_extension("aside")).unwrap();
        std::fs::write(&games, "").unwrap();
        Self(games)
    }
}

impl Drop for Blockage {
    fn drop(&mut self) {
        std::fs::remove_file(&self.0).unwrap();
        // The table may make the folder again at any moment.
        std::fs::create_dir_all(&self.0).unwrap();
        for old in self.0.with_extension("aside").read_dir().unwrap().flatten() {
            _ = std::fs::hard_link(old.path(), self.0.join(old.file_name()));
        }
    }
}

/// Starts a game, and has Ann roll while nothing can be saved. Returns how many moves were announced.
fn held_game(host: &Host) -> ([Guest; 2], Blockage, u32) {
    let mut guests = ["Ann", "Bo"].map(|who| Guest::enter(host.address, who));
    start(&mut guests, options("classic", 10), 0);
    play_until(&mut guests, |guests| {
        guests[0].public().prompt(Seat::new(0)) == Some(Prompt::Roll) && guests[0].public().flow.turn > 0
    });
    let (blockage, moves) = (Blockage::of_the_table_in(host.folder.path()), guests[0].public().flow.actions);
    assert!(guests[0].step());
    guests.iter_mut().for_each(|guest| guest.wait(|guest| guest.chat.concat().contains("cannot save")));
    // Any news of the move would come before this.
    guests[0].send(Command::Chat { text: Remark::new("Still here").unwrap() });
    guests[0].wait(|ann| ann.chat.concat().contains("Still here"));
    (guests, blockage, moves)
}

#[test]
fn a_move_is_announced_only_once_it_is_saved_and_then_play_goes_on() {
    let host = Host::start();
    let ([mut ann, bo], blockage, moves) = held_game(&host);
    let end = Command::Act { seat: Seat::new(0), ticket: ann.seats[0].ticket + 1, action: GameAction::EndTurn };
    assert!(ann.refusal(end).contains("cannot save"));
    let mut bo = Guest::dial(host.address, "Bo", bo.session.token().cloned());
    bo.wait(|bo| bo.chat.concat().contains("cannot save"));
    assert_eq!((ann.public().flow.actions, bo.times_seated), (moves, 0));

    drop(blockage);
    bo.wait(|bo| bo.times_seated == 1);
    ann.wait(|ann| ann.public().flow.actions == moves + 1);
    assert!(ann.public() == bo.public() && ann.chat.concat().contains("goes on"));
    play_until(&mut [ann, bo], |guests| guests[0].public().flow.actions > moves + 10);
}

#[test]
fn a_server_that_stops_with_the_disk_full_has_announced_nothing_that_it_loses() {
    let host = Host::start();
    let ([ann, _bo], blockage, moves) = held_game(&host);
    drop(host.server);
    drop(blockage);
    let host = Host::with(host.folder, |_| {});
    let mut back = Guest::dial(host.address, "Ann", ann.session.token().cloned());
    back.wait(|ann| ann.times_seated == 1);
    assert_eq!((back.public(), back.public().flow.actions), (ann.public(), moves));
}
