//! What each seat may learn in a game with knights.

use super::*;
use crate::candidates::listable;

/// Plays `script` on the two stages, and returns who can tell the games apart afterwards: by the facts that they were
/// told, their glimpse, their legal moves or their refusals. Nobody who is not seated can unless all can.
#[track_caller]
fn who_can_tell<T>(cases: [T; 2], script: impl Fn(T) -> Table) -> Vec<Seat> {
    let tables = cases.map(script);
    let told = |table: &Table, viewer| table.facts.iter().map(|fact| fact.seen_by(viewer)).collect::<Vec<_>>();
    let can_tell = |&seat: &Seat| {
        let [one, other] = tables.each_ref().map(|table| {
            let view = table.view(seat);
            let verdicts: Vec<_> = listable(view.board, view.public).into_iter().map(|made| view.check(made)).collect();
            (told(table, Some(seat)), view.glimpse(), view.legal_actions(), verdicts)
        });
        one != other
    };
    let seats: Vec<_> = [A, B, C, D].into_iter().filter(can_tell).collect();
    let [one, other] = tables.each_ref().map(|table| (told(table, None), table.public().glimpse(&table.board)));
    assert_eq!(one != other, seats.len() == 4, "an onlooker knows more or less than everybody does");
    seats
}

/// Stages B, who leads, with `hand`. D has the rest of six cards, so that the bank is the same for any.
fn leader_with(hand: &str) -> Stage {
    let rest = cards("2 ore 2 wool 1 coin 1 paper") - cards(hand);
    expanded().towns(B, "c0").hand(B, hand).player(D, |player| player.cards = rest)
}

#[test]
fn a_hand_shows_one_total_and_not_how_much_is_commodities() {
    let script = |hand| leader_with(hand).holding(A, "ForcedSwap FirstPick Tribute CommodityLevy").trading();
    assert_eq!(who_can_tell(["2 ore", "1 coin 1 paper"], script), [B, D]);
}

#[test]
fn everyone_sees_which_decks_cards_are_from_and_only_the_owner_which_cards() {
    let script = |name| expanded().holding(B, name).holding(A, "Informant").trading();
    assert_eq!(who_can_tell(["Muster", "Tribute"], script), [B]);
    assert_eq!(who_can_tell(["Muster", "Training"], script), [A, B, C, D]);
}

#[test]
fn nobody_sees_a_decks_order() {
    let script = |names| expanded().edit(|snapshot| snapshot.knights.under_decks = progress(names)).trading();
    assert_eq!(who_can_tell(["Muster Tribute", "Tribute Eviction Muster"], script), []);
}

#[test]
fn only_the_owner_learns_a_card_drawn_unless_it_is_a_landmark() {
    let script = |name| expanded().level(B, Politics, 1).rolled([1, 1], EventFace::Politics).draws(B, name).clone();
    assert_eq!(who_can_tell(["Muster", "Tribute"], script), [B]);
    assert_eq!(who_can_tell(["Muster", "CivicLandmark"], script), [A, B, C, D]);
}

#[test]
fn only_the_owner_learns_a_card_discarded() {
    let stage = expanded().holding(A, "Muster Muster Tribute Tribute Eviction");
    assert_eq!(who_can_tell(["Muster", "Tribute"], |name| stage.clone().trading().play(A, shed(name)).clone()), [A]);
}

#[test]
fn only_the_two_parties_see_what_an_informant_sees_and_takes() {
    let looking =
        |names| expanded().holding(A, "Informant").holding(B, names).trading().play(A, card(Informant(B))).clone();
    assert_eq!(who_can_tell(["Muster", "Tribute"], looking), [A, B]);
    let taking = |name| looking("Muster Tribute").play(A, take_progress(name)).clone();
    assert_eq!(who_can_tell(["Muster", "Tribute"], taking), [A, B]);
}

#[test]
fn an_informant_and_a_first_pick_show_nothing_else_of_the_rivals() {
    let informing = |hand| {
        leader_with(hand).holding(A, "Informant").holding(B, "Muster").trading().play(A, card(Informant(B))).clone()
    };
    assert_eq!(who_can_tell(["2 ore", "2 wool"], informing), [B, D]);
    let picking = |name| {
        leader_with("2 ore").holding(A, "FirstPick").holding(B, name).trading().play(A, card(FirstPick(B))).clone()
    };
    assert_eq!(who_can_tell(["Muster", "Tribute"], picking), [B]);
}

#[test]
fn what_was_shown_is_out_of_view_once_the_choice_is_made() {
    let stage = leader_with("2 ore 1 coin").holding(A, "Informant FirstPick").holding(B, "Muster Tribute");
    for answer in [DECLINE, take_progress("Muster")] {
        let mut table = stage.clone().trading();
        table.play(A, card(FirstPick(B))).play(A, take("2 ore")).play(A, card(Informant(B))).play(A, answer);
        assert!(table.view(A).hand.shown_cards.is_empty() && table.view(A).hand.shown_progress.is_empty());
    }
}

#[test]
fn only_the_two_parties_see_what_first_pick_shows_and_takes() {
    let looking = |hand| leader_with(hand).holding(A, "FirstPick").trading().play(A, card(FirstPick(B))).clone();
    assert_eq!(who_can_tell(["2 ore", "1 coin 1 wool"], looking), [A, B, D]);
    let taking = |counts| looking("2 ore 1 coin").play(A, take(counts)).clone();
    assert_eq!(who_can_tell(["2 ore", "1 ore 1 coin"], taking), [A, B]);
}

#[test]
fn only_the_two_parties_see_a_tribute() {
    let stage = leader_with("2 ore 1 coin").holding(A, "Tribute");
    let paying = |counts| stage.clone().trading().play(A, card(Tribute)).play(B, give(counts)).clone();
    assert_eq!(who_can_tell(["2 ore", "1 ore 1 coin"], paying), [A, B]);
}

#[test]
fn a_forced_swaps_resource_is_face_down_until_the_commodity_is_given() {
    let passing = |hand, resource| {
        let mut table = leader_with(hand).hand(A, "1 brick 1 grain").holding(A, "ForcedSwap").trading();
        table.play(A, card(ForcedSwap)).play(A, force_swap(B, resource)).clone()
    };
    assert_eq!(who_can_tell([Brick, Grain], |resource| passing("1 coin", resource)), [A]);
    assert_eq!(who_can_tell([Brick, Grain], |resource| passing("1 ore", resource)), []);
    assert_eq!(who_can_tell(["1 coin 1 ore", "1 coin 1 paper"], |hand| passing(hand, Brick)), [B, D]);
    let swapping = |resource, counts| passing("1 coin 1 paper", resource).play(B, give(counts)).clone();
    assert_eq!(who_can_tell([Brick, Grain], |resource| swapping(resource, "1 coin")), [A, B]);
    assert_eq!(who_can_tell(["1 coin", "1 paper"], |counts| swapping(Brick, counts)), [A, B]);
}

#[test]
fn others_cannot_tell_a_stolen_commodity_from_a_resource() {
    let stage = leader_with("1 ore 1 coin").holding(A, "Shakedown");
    let robbing =
        |good| stage.clone().trading().play(A, card(Shakedown(hex("c1")))).resolve(Outcome::theft_of(good)).clone();
    assert_eq!(who_can_tell([Good::Ore, Good::Coin], robbing), [A, B]);
}

#[test]
fn levies_relief_and_spoilage_are_told_to_all() {
    let stage = leader_with("2 ore 1 coin 1 wool").level(C, Science, 3).holding(A, "Spoilage CommodityLevy");
    let mut table = stage.before_roll();
    table.roll(A, 2).play(C, relief(Brick)).play(A, card(CommodityLevy(Good::Coin)));
    table.play(A, card(Spoilage)).play(B, discard("1 wool"));
    for public in [
        Fact::Knights(KnightsFact::TookRelief { seat: C, cards: cards("1 brick") }),
        Fact::Levied { seat: A, from: B, cards: cards("1 coin") },
        Fact::Discarded { seat: B, cards: cards("1 wool") },
    ] {
        assert!(table.facts.iter().any(|fact| fact.seen_by(None) == public), "{public:?}");
    }
}
