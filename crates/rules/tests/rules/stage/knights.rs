//! Staging games with knights, and short spellings of their commands.

use super::notation::named;
use super::*;

type WrittenPlay = ProgressPlay<TileAt, IntersectionAt, EdgeAt>;

/// Stages four seats on [`island`] with the expansion, under Standard and with the robber awake.
pub fn expanded() -> Stage {
    standard().expanded()
}

/// Reads progress cards such as `"Muster RoadCrew"`.
pub fn progress(names: &str) -> Vec<Progress> {
    names.split_whitespace().map(named).collect()
}

/// Declares a function for each command that names one corner.
macro_rules! at_a_corner {
    ($($name:ident: $made:ident,)+) => {
        $(pub fn $name(at: &str) -> WrittenAction {
            GameAction::Knights(KnightsMove::$made(corner(at)))
        })+
    };
}

at_a_corner! {
    wall: BuildWall,
    recruit: Recruit,
    activate: Activate,
    promote: Promote,
    lose_city: LoseCity,
    metropolis: PlaceMetropolis,
    retreat: Retreat,
    give_up: GiveUpKnight,
}

pub const DECLINE: WrittenAction = GameAction::Knights(KnightsMove::Decline);

pub fn improve(track: Track) -> WrittenAction {
    GameAction::Knights(KnightsMove::Improve(track))
}

pub fn march(from: &str, to: &str) -> WrittenAction {
    GameAction::Knights(KnightsMove::MoveKnight { from: corner(from), to: corner(to) })
}

pub fn displace(from: &str, to: &str) -> WrittenAction {
    GameAction::Knights(KnightsMove::Displace { from: corner(from), to: corner(to) })
}

pub fn chase(knight: &str, top: &str) -> WrittenAction {
    GameAction::Knights(KnightsMove::Chase { knight: corner(knight), to: hex(top) })
}

pub fn card(play: WrittenPlay) -> WrittenAction {
    GameAction::Knights(KnightsMove::PlayProgress(play))
}

pub fn shed(name: &str) -> WrittenAction {
    GameAction::Knights(KnightsMove::DiscardProgress(named(name)))
}

pub fn take_progress(name: &str) -> WrittenAction {
    GameAction::Knights(KnightsMove::TakeProgress(named(name)))
}

pub fn choose_deck(track: Track) -> WrittenAction {
    GameAction::Knights(KnightsMove::ChooseDeck(track))
}

pub fn relief(resource: Resource) -> WrittenAction {
    GameAction::Knights(KnightsMove::TakeRelief(resource))
}

pub fn force_swap(partner: Seat, give: Resource) -> WrittenAction {
    GameAction::Knights(KnightsMove::ForceSwap { partner, give })
}

pub fn give(counts: &str) -> WrittenAction {
    GameAction::Knights(KnightsMove::GiveCards(cards(counts)))
}

pub fn take(counts: &str) -> WrittenAction {
    GameAction::Knights(KnightsMove::TakeCards(cards(counts)))
}

pub fn turncoat(at: &str, rank: u8) -> WrittenAction {
    GameAction::Knights(KnightsMove::PlaceTurncoat { corner: corner(at), rank })
}

pub fn rebuild(ends: &str) -> WrittenAction {
    GameAction::Knights(KnightsMove::Rebuild(edge(ends)))
}

/// Spells an exchange with the bank of any two goods, such as `"wool"` for `"coin"`.
pub fn exchange(give: &str, take: &str) -> WrittenAction {
    let (give, take): (Good, Good) = (named(give), named(take));
    match give.resource().zip(take.resource()) {
        Some((give, take)) => bank(give, take),
        None => GameAction::Knights(KnightsMove::TradeCommodity { give, take }),
    }
}

/// Returns the refusal of a sender who lacks these cards.
pub fn short(counts: &str) -> Illegal {
    Illegal::CannotAfford { short: cards(counts) }
}

impl Stage {
    pub fn expanded(self) -> Self {
        self.options(|options| (options.expansion, options.target) = (Some(Expansion::Knights), 13))
    }

    /// Takes robber and pirate off the board, as they are before the first attack.
    pub fn asleep(self) -> Self {
        self.edit(|snapshot| {
            (snapshot.knights.robber_sleeps, snapshot.robber, snapshot.sea.pirate) = (true, None, None)
        })
    }

    /// Places knights such as `"c4 1, c6 2 ready"`: a corner, a rank and, unless it is inactive, its readiness.
    pub fn knights(self, seat: Seat, knights: &str) -> Self {
        let knights = knights.split(',').map(|knight| {
            let words: Vec<_> = knight.split_whitespace().collect();
            Knight::new(corner(words[0]), words[1].parse().unwrap(), named(words.get(2).unwrap_or(&"inactive")))
        });
        self.player(seat, |player| player.knights.knights.extend(knights))
    }

    pub fn walls(self, seat: Seat, at: &str) -> Self {
        self.player(seat, |player| player.knights.walls.extend(corners(at)))
    }

    pub fn fallen(self, seat: Seat, at: &str) -> Self {
        self.player(seat, |player| player.knights.fallen.extend(corners(at)))
    }

    pub fn level(self, seat: Seat, track: Track, level: u8) -> Self {
        self.player(seat, |player| _ = player.knights.levels.insert(track, level))
    }

    /// Gives `seat` a new city with `track`'s metropolis, and level 4.
    pub fn metropolis(self, seat: Seat, track: Track, at: &str) -> Self {
        let stage = self.cities(seat, at).level(seat, track, 4);
        stage.player(seat, |player| _ = player.knights.metropolises.insert(track, corner(at)))
    }

    pub fn holding(self, seat: Seat, names: &str) -> Self {
        self.player(seat, |player| player.knights.progress.extend(progress(names)))
    }

    /// Gives A, who alone may hold so many, all of `track`'s deck but the cards named.
    pub fn deck_keeps(self, track: Track, names: &str) -> Self {
        let rest = ProgressCards::ALL.without(progress(names).into_iter().collect()).unwrap();
        self.player(A, |player| player.knights.progress.extend(rest.of_track(track)))
    }

    pub fn defender_points(self, seat: Seat, points: u8) -> Self {
        self.player(seat, |player| player.knights.defender_points = points)
    }

    pub fn merchant(self, holder: Seat, top: &str) -> Self {
        self.edit(|snapshot| snapshot.knights.merchant = Some((holder, hex(top))))
    }

    pub fn barbarians(self, counter: u8) -> Self {
        self.edit(|snapshot| snapshot.knights.barbarians = counter)
    }

    /// Starts play with A's roll of `total`, on which the barbarians attack.
    #[track_caller]
    pub fn attacked(self, total: u8) -> Table {
        self.barbarians(6).before_roll().roll(A, total).clone()
    }

    /// Starts play with A's roll of `dice`, the red one first, and of `face`.
    #[track_caller]
    pub fn rolled(self, dice: [u8; 2], face: EventFace) -> Table {
        self.before_roll().play(A, RollDice).resolve(Outcome::Dice(dice)).resolve(Outcome::Event(face)).clone()
    }
}

impl Table {
    /// Asserts that `seat` is the next to draw, and deals them this card.
    #[track_caller]
    pub fn draws(&mut self, seat: Seat, name: &str) -> &mut Self {
        let card: Progress = named(name);
        assert_eq!(self.position.next(), Next::Chance(Chance::Progress(seat, card.track())));
        self.resolve(Outcome::Progress(card))
    }

    /// Asserts that the game waits for `seat` alone, and for this.
    #[track_caller]
    pub fn asks(&mut self, seat: Seat, prompt: Prompt) -> &mut Self {
        assert_eq!((self.public().waiting_on(), self.prompt(seat)), (SeatSet::from_iter([seat]), Some(prompt)));
        self
    }

    #[track_caller]
    pub fn owes(&mut self, seat: Seat, task: Task) -> &mut Self {
        self.asks(seat, Prompt::Task(task))
    }

    /// Asserts that nothing is owed in A's turn.
    #[track_caller]
    pub fn is_settled(&mut self) -> &mut Self {
        self.asks(A, Prompt::Play)
    }

    /// Asserts `seat`'s hand.
    #[track_caller]
    pub fn has(&mut self, seat: Seat, counts: &str) -> &mut Self {
        assert_eq!(self.hand(seat), cards(counts), "{seat:?}'s hand");
        self
    }

    /// Asserts `seat`'s progress cards.
    #[track_caller]
    pub fn holds(&mut self, seat: Seat, names: &str) -> &mut Self {
        let held: Vec<_> = self.position.hand(seat).progress.into();
        assert_eq!(held, Vec::from(ProgressCards::from_iter(progress(names))), "{seat:?}'s progress cards");
        self
    }

    /// Returns the owner, the rank and the readiness of the knight on a corner.
    pub fn knight(&self, at: &str) -> Option<(Seat, u8, Readiness)> {
        let (seat, knight) = self.public().knights.knight_at(self.corner(at))?;
        Some((seat, knight.rank, knight.readiness))
    }

    pub fn level(&self, seat: Seat, track: Track) -> u8 {
        self.public().knights.players[seat].level(track)
    }

    pub fn scores(&self) -> [u8; 4] {
        [A, B, C, D].map(|seat| self.score(seat))
    }

    pub fn legal(&self, seat: Seat) -> Vec<WrittenAction> {
        self.view(seat).legal_actions().into_iter().map(|action| action.written(&self.board)).collect()
    }

    /// Returns the links that A, who holds a Road Closure, could remove.
    pub fn open_links(&self) -> EdgeSet {
        let link = |play| if let ProgressPlay::RoadClosure(edge) = play { Some(edge) } else { None };
        self.view(A).progress_plays(Progress::RoadClosure).into_iter().filter_map(link).collect()
    }

    pub fn saw_route_change_hands(&self) -> bool {
        self.facts.iter().any(|fact| matches!(fact, Fact::LongestRouteChanged { .. }))
    }
}
