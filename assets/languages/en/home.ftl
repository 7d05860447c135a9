### Home, saved games, and setting up a game.

## Home. Most buttons are half a phone wide.

# One line.
home-motto = Settle an island. Trade. Build. Win.
home-continue = Continue
home-rejoin = Rejoin
home-quick-game = Quick game
home-new-game = New game
# A verb: it starts the game that teaches the rules.
home-learn = Learn
home-play-together = Play together
home-saved-games = Saved games
home-how-to-play = How to play
home-quit-question = Quit Quayholm?
home-quit-detail = The island will be here when you return.
home-quit = Quit
# $table is a table's name.
home-rejoin-table = Rejoin { $table }

## Saved games.

saved-title = Saved games
saved-open-file = Open a file
saved-none-yet = Games are kept here as you play them.
saved-download = Download game
saved-delete-game = Delete game
saved-delete-question = Delete this game?
saved-delete-detail = It cannot be brought back.
saved-delete = Delete
saved-cannot-open = Cannot open this game
# Marks a game that was begun with Home's Learn button.
saved-lesson = Learn
saved-second-try = Played on from another game
saved-unverified = Dice unverified
# The expansion's name.
saved-with-knights = Knights and barbarians
# $cause is a file's path and its fault.
saved-left-alone = { $cause }.

    The file has been left as it is.
# Games that the reader won. Room is tight.
saved-tally = won { $won } of { $played }
saved-against = Against { $level } bots
# $player is always a name.
saved-won = { $player } won
# $map is a map's title.
saved-just-begun = { $map }, just begun
saved-at-turn = { $map }, turn { $turn }
# For a screen reader. $state is one of the three lines above.
saved-open-game = Open game: { $state }
# $month is 1 to 12, and $time is like "21:05".
saved-date = { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }, { $time }

## New game.

new-game-title = New game
# A verb.
new-game-start = Start
new-game-choose-map = Choose a map
new-game-house-rules = House rules
new-game-players = Players
new-game-seat-colour = Colour of seat { $number }
new-game-seat-name = Name of seat { $number }
new-game-seat-player = Player in seat { $number }

## The parts of New game that a network table has too.

form-base-game = Base game
# The expansion's short name.
form-knights = Knights
form-about-knights = A longer game: raise knights against the barbarians, and improve your cities.
# $map is a map's title.
form-map-with-knights = { $map } with knights
form-who-sits-here = Who sits here?
form-classic-bots = Classic bots
form-plays-here = Plays on this device.
form-your-colour = Your colour
# $player is a name, or "Somebody else".
form-colour-taken = { $player } has that colour.
form-change-map = Change map
form-own-map = A map of your own.
form-give-name = Give your name
form-your-name = Your name
form-about-name = What the others will call you
form-bad-file-detail = Cannot be opened. Tap for why.
form-bad-file = Cannot open { $file }
# Under a map's title, on one short line. Every number is 2 or more.
form-map-facts = { $players } players, { $points } points
form-map-facts-range = { $fewest }-{ $most } players, { $points } points

## House rules. Each switch has a name, on one line, and an effect: what it does when it is on.

house-target = Points to win
house-hand-limit = Hand limit
house-hand-limit-effect = { $walls ->
        [true] A 7 halves a hand of more than { $limit }. Walls raise it.
       *[false] A 7 halves a hand of more than { $limit }.
    }
house-player-trading = Player trading
house-player-trading-effect = Players may trade with each other.
house-hints = Hints
house-hints-effect = Anyone may ask the coach for a move.
house-card-counter = Card counter
house-card-counter-effect = Shows what is known of each hand.
house-friendly-robber = Friendly robber
house-friendly-robber-effect = Spares anyone on 2 points or fewer.
house-balanced-dice = Balanced dice
house-balanced-dice-effect = Every 36 rolls come out as average.
house-head-start = Head start
house-head-start-effect = Begin with a city and a third road.
house-knights-head-start = Head start
house-knights-head-start-effect = Begin with a third road.
house-shuffled-numbers = Shuffled numbers
house-shuffled-numbers-effect = At random, not in the usual spiral.
house-build-at-once = Build straight away
# "Done trading" is a button in the game.
house-build-at-once-effect = No need to press Done trading first.
house-late-trades = Trade after building
house-late-trades-effect = Trade and build in any order.
house-cards-any-time = Cards at any time
house-cards-any-time-effect = Play any card, even before you roll.
house-cards-while-trading = Cards while trading
house-cards-while-trading-effect = Progress cards need not wait.
house-early-bank = Bank opens early
house-early-bank-effect = Use it while trading with players.
house-instant-win = Instant win
house-instant-win-effect = You win without having to claim it.
house-instant-rewards = Instant rewards
house-instant-rewards-effect = Gold and trade routes count at once.
house-paired-turns = Paired turns
house-paired-turns-effect = With 5-6, a second player's turn instead.
house-turn-order = The order of a turn
house-any-order = Any order
house-trade-then-build = Trade, then build
house-between-turns = Building between turns
house-between-turns-effect = After each turn, the others may build.
house-between-turns-never = Never
# With five or six players. A third of a phone wide.
house-between-turns-five-or-six = With 5-6
house-between-turns-always = Always

## Starting a game, and leaving one. Home is the first screen.

# $cause is a clause from faults.ftl.
new-game-cannot-start = The game cannot start: { $cause }.
new-game-map-missing = The map { $file } is missing. Choose another under New game.
leaving-question = Leave this game?
leaving-leave = Leave
leaving-as-host = You are hosting, so everyone is cut off until you rejoin it from Home.
leaving-seat-waits = Your seat will wait for you. Rejoin it from Home.
leaving-loses-match = A bot takes your seat, and you lose the game.
leaving-costs-nothing = You cannot come back to it. Leaving costs you no rating.
leaving-unsaved = It could not be saved, so its last moves will be lost.
