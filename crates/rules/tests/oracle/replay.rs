//! Playing one recorded game, up to its first difference.

use quayholm_rules::{GameAction, Options, Outcome, Play, Position, Seat, Terms};
use serde_json::Value;

use crate::observe;
use crate::places::{Places, pick};
use crate::record::{Game, Keys, Move, Step};

/// Plays a recorded game by our rules, up to its first difference.
/// The error names the game's seed, the step (counted from 0) and the key that differs.
pub fn replay(game: &Game) -> Result<(), String> {
    let seed = &game.seed;
    let mut replay = Replay::start(game).map_err(|why| format!("seed {seed}, before the first step: {why}"))?;
    for (number, step) in game.steps.iter().chain(&game.disputed).enumerate() {
        let disputed = if number == game.steps.len() { ", disputed" } else { "" };
        replay.step(step).map_err(|why| format!("seed {seed}, step {number} ({:?}{disputed}): {why}", step.action))?;
    }
    if game.end == "won" && replay.position.public().winner().is_none() {
        return Err(format!("seed {seed}, after the last step: end is \"won\", but nobody has won"));
    }
    Ok(())
}

struct Replay {
    places: Places,
    position: Position,
}

impl Replay {
    /// Sets the game up, and rolls for the first player.
    /// Records begin with seat 0's first town, so that seat wins the roll to go first.
    fn start(game: &Game) -> Result<Self, String> {
        let places = Places::of(game)?;
        let position = Position::new(&places.board, Options::default(), game.players).map_err(|why| why.to_string())?;
        let mut replay = Self { places, position };
        for seat in position.public().seats().iter() {
            replay.play(seat, GameAction::RollDice)?;
            replay.resolve(Outcome::Dice(if seat.index() == 0 { [6, 6] } else { [1, 1] }))?;
        }
        Ok(replay)
    }

    fn step(&mut self, step: &Step) -> Result<(), String> {
        compare("legal", &step.legal, &observe::legal(&self.position, &self.places, step.seat))?;
        let may_offer = self.position.view(&self.places.board, step.seat).check_offering();
        if may_offer.is_ok() != step.legal.contains_key("end") {
            return Err(format!("offers are allowed exactly when legal.end is, but ours are {may_offer:?}"));
        }
        self.make(step.seat, step.action)?;
        compare("after", &step.after, &observe::after(&self.position, &self.places))
    }

    fn make(&mut self, seat: Seat, action: Move) -> Result<(), String> {
        use GameAction::*;
        match action {
            Move::Settlement { corner } => self.play(seat, BuildTown(pick(&self.places.corners, corner)?)),
            Move::City { corner } => self.play(seat, BuildCity(pick(&self.places.corners, corner)?)),
            Move::Road { edge } => self.play(seat, BuildRoad(pick(&self.places.edges, edge)?)),
            Move::Roll { dice } => {
                self.play(seat, RollDice)?;
                self.resolve(Outcome::Dice(dice))
            }
            Move::Discard { cards } => self.play(seat, LooseCards(cards.into())),
            Move::Robber { hex, victim, stolen } => {
                self.play(seat, PlaceRobberPirate(pick(&self.places.tiles, hex)?))?;
                victim.map_or(Ok(()), |victim| self.play(seat, RobPlayer(victim)))?;
                stolen.map_or(Ok(()), |card| self.resolve(Outcome::Steal(card.into())))
            }
            Move::Buy { card } => {
                self.play(seat, BuyDevcard)?;
                self.resolve(Outcome::Draw(card.into()))
            }
            Move::Knight => self.play(seat, PlayDevcard(Play::Soldier)),
            Move::RoadBuilding => self.play(seat, PlayDevcard(Play::RoadBuilding)),
            Move::YearOfPlenty { cards } => self.play(seat, PlayDevcard(Play::YearOfPlenty(cards.into()))),
            Move::Monopoly { resource } => self.play(seat, PlayDevcard(Play::Monopoly(resource.into()))),
            Move::BankTrade { give, rate, get } => match self.position.public().players[seat].rate(give.into()) {
                ours if ours != rate => Err(format!("rate is recorded as {rate}, but ours is {ours}")),
                _ => self.play(seat, TradeBank { give: give.into(), take: get.into() }),
            },
            Move::PlayerTrade { with: partner, give, get } => {
                let terms = Terms { give: give.into(), want: get.into() };
                self.play(seat, TradeOffer(terms))?;
                let id = self.position.public().flow.offers;
                self.play(partner, AcceptOffer { id })?;
                self.play(seat, TradePlayer { id, partner, terms })
            }
            Move::End => self.play(seat, EndTurn),
        }
    }

    fn play(&mut self, seat: Seat, action: GameAction) -> Result<(), String> {
        let played = self.position.play(&self.places.board, seat, action, &mut ());
        played.map_err(|why| format!("{action:?} from {seat:?} is refused: {why:?}"))
    }

    fn resolve(&mut self, outcome: Outcome) -> Result<(), String> {
        let resolved = self.position.resolve(&self.places.board, outcome, &mut ());
        resolved.map_err(|_| format!("{outcome:?} cannot come up"))
    }
}

/// Compares the recorded keys with ours, and reports the first that differs.
/// A key that only one side has is a difference too.
fn compare(part: &str, recorded: &Keys, ours: &Keys) -> Result<(), String> {
    let Some(key) = recorded.keys().chain(ours.keys()).find(|&key| recorded.get(key) != ours.get(key)) else {
        return Ok(());
    };
    let show = |keys: &Keys| keys.get(key).map_or("absent".to_owned(), Value::to_string);
    Err(format!("{part}.{key} is recorded as {}, but ours is {}", show(recorded), show(ours)))
}
