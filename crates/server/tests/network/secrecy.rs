//! What one client receives does not depend on anything that is hidden from it.

use quayholm_rules::Resource::{Brick, Lumber};
use quayholm_rules::{
    Cards, DevCard, GameAction, Good, Item, KnightsMove, Options, Play, Progress, ProgressPlay, Prompt, Resource, Seat,
    SeatSet, Task, Terms, TileId,
};
use serde_json::json;

use crate::staging::{BO, CODE, CY, Staged};
use crate::support::guest::{Guest, knights};
use crate::wire::Raw;

/// What Ann must not learn: the others' cards, the luck to come, and the others' tokens.
struct Hidden {
    hands: [Cards; 2],
    devcard: DevCard,
    luck: u64,
}

/// Stages Bo's turn, on a map with fog.
fn stage(hidden: &Hidden) -> Staged {
    Staged::new(Options::default(), hidden.luck, None, |snapshot| {
        (snapshot.players[1].cards, snapshot.players[1].devcards) =
            (Item::Devcard.cost() + hidden.hands[0], vec![DevCard::Soldier]);
        (snapshot.players[2].cards, snapshot.players[2].devcards) = (hidden.hands[1], vec![hidden.devcard]);
    })
}

/// Ann and a watcher, who keep every byte that they are sent, and Bo and Cy, who play.
struct Company {
    listeners: [Raw; 2],
    players: [Guest; 2],
}

impl Company {
    fn at(table: &Staged) -> Self {
        let [mut ann, mut watcher] = [(); 2].map(|()| Raw::greet_with(table.host.address, &["knights"]));
        ann.ask(&json!({"Rejoin": {"token": table.token(0)}}).to_string(), "Presence");
        watcher.ask(&json!({"Watch": {"code": CODE}}).to_string(), "Presence");
        Self { listeners: [ann, watcher], players: [1, 2].map(|seat| table.guest(seat)) }
    }

    /// Makes a move for Bo or Cy, and waits until all have heard of it.
    fn play(&mut self, seat: Seat, action: impl Into<GameAction>) {
        let mover = &mut self.players[seat.index() - 1];
        mover.play(action.into());
        let actions = mover.public().flow.actions;
        self.players.iter_mut().for_each(|player| player.wait(|player| player.public().flow.actions == actions));
        self.listeners.iter_mut().for_each(|listener| _ = listener.until("Update"));
    }

    fn heard(&self) -> Vec<String> {
        // The seal differs with the secret, as it must, and is a hash.
        let seal = self.players[0].session.seating().unwrap().seal.unwrap().to_string();
        self.listeners.iter().flat_map(|listener| &listener.heard).map(|message| message.replace(&seal, "")).collect()
    }
}

/// Has Bo offer, buy a card and rob Cy. Returns every byte that Ann and a watcher are sent, and what Bo then holds.
fn watch(hidden: &Hidden) -> (Vec<String>, String) {
    let table = stage(hidden);
    let mut company = Company::at(&table);
    let lair = lair_of_cy(&company.players[0]);
    for action in [
        GameAction::TradeOffer(Terms { give: Item::Devcard.cost(), want: Cards::one(Brick) }),
        GameAction::BuyDevcard,
        GameAction::PlayDevcard(Play::Soldier),
        GameAction::PlaceRobberPirate(lair),
        GameAction::RobPlayer(CY),
        GameAction::EndTurn,
    ] {
        company.play(BO, action);
    }
    let bo = &company.players[0];
    let theft = bo.history.iter().rev().find(|fact| matches!(fact, quayholm_rules::Fact::Robbed { .. }));
    (company.heard(), format!("{theft:?} {:?}", bo.seats[0].view.view().hand))
}

/// Returns a hex on which the robber would rob Cy alone.
fn lair_of_cy(bo: &Guest) -> TileId {
    let view = bo.seats[0].view.view();
    let is_cys = |&tile: &TileId| view.public.victims(view.board, tile, BO) == SeatSet::only(CY);
    view.public.land().iter().filter(|&tile| Some(tile) != view.public.robber).find(is_cys).unwrap()
}

#[test]
fn every_byte_that_a_client_receives_is_the_same_whatever_is_hidden_from_it() {
    let hands = [Cards::of(Brick, 3), Cards::of(Lumber, 3)];
    let (one, bo_in_one) = watch(&Hidden { hands, devcard: DevCard::VictoryPoint, luck: 1 });
    let (other, bo_in_other) = watch(&Hidden { hands: [hands[1], hands[0]], devcard: DevCard::Monopoly, luck: 2 });
    assert_ne!(bo_in_one, bo_in_other, "the two games do differ");
    assert!(one.concat().contains("Robbed") && one.concat().contains("BoughtDevcard"));
    assert_eq!(one, other);
}

/// Has Bo play Informant, First Pick, Forced Swap and Shakedown on Cy, who holds commodities and two of
/// `progress`. Returns every byte that Ann and a watcher are sent.
fn watch_knights(
    luck: u64,
    [held, passed]: [Resource; 2],
    [taken, left]: [Good; 2],
    progress: Progress,
) -> Vec<String> {
    let cards = Cards::of_good(taken, 3) + Cards::of_good(left, 1);
    let table = Staged::new(knights("the-veil", 13).rules, luck, None, |snapshot| {
        snapshot.knights.robber_sleeps = false;
        snapshot.knights.under_decks = vec![if luck == 1 { Progress::Training } else { Progress::RichSeam }];
        // Between them they hold the same in both games, since the bank is there for all to see.
        snapshot.players[1].cards = Cards::one(held) + Cards::one(passed) + Cards::of_good(left, 2);
        snapshot.players[1].knights.progress =
            vec![Progress::Informant, Progress::FirstPick, Progress::ForcedSwap, Progress::Shakedown];
        (snapshot.players[2].cards, snapshot.players[2].knights.progress) = (cards, vec![progress; 2]);
        snapshot.players[2].knights.defender_points = 1;
    });
    let mut company = Company::at(&table);
    let shown = |company: &Company| *company.players[0].seats[0].view.view().hand;
    company.play(BO, ProgressPlay::Informant(CY));
    assert_eq!(shown(&company).shown_progress.count(progress), 2);
    company.play(BO, KnightsMove::TakeProgress(progress));
    company.play(BO, ProgressPlay::FirstPick(CY));
    assert_eq!((shown(&company).shown_cards, shown(&company).shown_progress.is_empty()), (cards, true));
    company.play(BO, KnightsMove::TakeCards(Cards::of_good(taken, 2)));
    company.play(BO, ProgressPlay::ForcedSwap);
    company.play(BO, KnightsMove::ForceSwap { partner: CY, give: passed });
    let cy = company.players[1].seats[0].view.view();
    assert_eq!(cy.prompt(), Some(Prompt::Task(Task::SwapCommodity)));
    assert!(!json!(cy.glimpse())["position"]["players"].to_string().contains(json!(passed).as_str().unwrap()));
    company.play(CY, KnightsMove::GiveCards(Cards::of_good(left, 1)));
    company.play(BO, ProgressPlay::Shakedown(lair_of_cy(&company.players[0])));
    company.heard()
}

#[test]
fn what_progress_cards_show_and_move_reaches_only_their_two_parties() {
    let one = watch_knights(1, [Brick, Lumber], [Good::Coin, Good::Paper], Progress::Muster);
    let other = watch_knights(2, [Lumber, Brick], [Good::Paper, Good::Coin], Progress::Tribute);
    for fact in ["SawProgress", "TookProgress", "SawHand", "Handed", "has_commodity", "Robbed"] {
        assert!(one.concat().contains(fact), "{fact}");
    }
    assert_eq!(one, other);
}
