### The table during a game: the dock of buttons, the players' chips, the bank and the board.

## The dock's buttons. Room is tight: three or four share the width of a phone.

# A verb: roll the dice.
dock-roll = Roll
dock-end-turn = End turn
dock-done-trading = Done trading
dock-discard-card = Discard a card
dock-claim-victory = Claim victory
dock-waiting = Waiting
dock-game-over = Game over
# Opens the person's development or progress cards.
dock-cards = Cards
# A verb: buy city improvements.
dock-improve = Improve
# A verb.
dock-trade = Trade
dock-decline = No thanks
# To pass is to skip the chances to build between turns.
dock-pass = Pass until my turn
dock-stop-passing = Stop passing

## Why a button or a tap does nothing. Each is shown in a bubble.

dock-no-progress-cards = You have no progress cards. Improvements win them from the event die.
dock-no-devcards = You have no development cards.
table-no-hand = No hand is showing.
table-game-over = The game is over.
table-choose-place-first = Choose one of the ringed places first.
table-choose-victim-first = Choose whom to rob first.
# "It" is the robber or the pirate.
table-must-move = It must move to another tile.
table-choose-ringed-tile = Choose one of the ringed tiles.
table-choose-ringed-place = Choose one of the ringed places.
table-cannot-afford = You do not have the cards for that.
table-move-unsent = There is no connection to the host just now.
table-move-limit = This game has reached the limit of { $count } moves, and cannot go on.
table-move-refused = That move was refused.

## The things to buy, the hand and the dice. Most of these are for a screen reader, or are shown in a bubble.

dock-buy = Buy a { $item }
# $cards is a list of cards.
dock-cost = A { $item } costs { $cards }.
dock-hands-hidden = Hands are hidden
# $player is a player's name, and $cards a list of cards.
dock-hand = Hand of { $player }: { $cards }
# A verb: begin a trade in which this good is given.
dock-trade-good = Trade { $good }
dock-trade-card = Trade a card
# $rate is 2, 3 or 4.
dock-good-held = You have { $count } { $good }. The bank takes { $rate } for any 1 good.
# A verb. $give and $want are lists of cards.
dock-repeat-offer = Offer { $give } for { $want } again
dock-dice = Dice: { $total }
dock-event-die = Event die: { $track }. Red die: { $red }
dock-event-die-barbarians = Event die: the barbarians. Red die: { $red }

## Choosing whom to rob, or the rank of a new knight. $player is a player's name.

# A verb. Room is tight: up to five share the width of a phone.
dock-rob = Rob { $player }
# The same for a screen reader. $seat is a number.
dock-rob-seat = Rob seat { $seat }, { $player }
# Under the picture of a knight. $rank is 1, 2 or 3.
dock-rank = { $rank ->
        [1] Basic
        [2] Strong
       *[other] Mighty
    }

## The players' chips. Room is very tight for all but the first.

# For a screen reader. $player is a player's name; the rest are numbers.
chip-summary = Seat { $seat }, { $player }: { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }
# A bot stands in for a person who has lost the connection.
chip-bot-plays = Bot plays
chip-reconnecting = Reconnecting
# The same, where there is room for about eight letters.
chip-away = Away
# A player's place in the order of play, from 1 to 6.
chip-order = { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }

## The bank and the awards.

table-bank = Bank
# The points that are needed to win, always more than 1. It shares a short line with "Bank".
table-target = { $count } points win
table-longest-road = Longest Road
# The same award on a map with ships.
table-longest-route = Longest Route
table-largest-army = Largest Army
# $player is the name of its holder.
table-metropolis-holder = The { $track } metropolis: { $player }
table-metropolis-unheld = The { $track } metropolis: nobody's yet
table-merchant-holder = The merchant: { $player }
table-merchant-unheld = The merchant: nobody's yet

## Buttons and cards that float over the board.

# A verb: take the last move back.
table-undo = Undo
# A verb: show the whole board.
table-fit = Fit
table-zoom-in = Zoom in
# For a screen reader. $card is a development or progress card.
table-drew-card = You drew a { $card }
# A button: play against bots of this level. Room is tight, and for the two lines that may stand above it.
table-try-level = Play { $level } bots
# $count is always more than 1.
table-winning-run = { $count } wins in a row!
table-easier-game = For an easier game
table-played-on = A new game from here, with fresh dice. The old one is kept.

## Marks on the board, for a screen reader.

table-mark-happened = It happened here
table-mark-own-knight = Your knight
table-mark-ringed-place = Ringed place
table-mark-movable-ship = Ship that can move

## What is under a resting mouse or finger on the board. $owner is a player's name.

caption-special-harbour = Harbour. Build at either pier to trade 2 { $good } for any 1 good.
caption-general-harbour = Harbour. Build at either pier to trade 3 of a good for any 1 other.
caption-road = { $owner }'s road.
caption-ship = { $owner }'s ship.
# $rank is 1, 2 or 3.
caption-knight = { $rank ->
        [1] { $owner }'s basic knight.
        [2] { $owner }'s strong knight.
       *[other] { $owner }'s mighty knight.
    }
caption-town = { $owner }'s settlement: 1 point, and 1 card from each tile.
caption-city = { $owner }'s city: 2 points, and 2 cards from each tile.
caption-fallen-city = { $owner }'s fallen city. It counts as a settlement until it is built again.
caption-metropolis = { $owner }'s { $track } metropolis: 4 points, and safe from the barbarians.
# It follows the caption of a city or a metropolis.
caption-wall = Its wall keeps 2 more cards safe from a 7.
caption-pirate = The pirate. No ship can come or go beside it.
caption-fog = Fog. Reach it with a road or a ship to see what is there.
caption-barren = This { $terrain } tile pays nothing.
# The subject of this and the next three is a tile.
caption-will-pay = Will pay { $good }, once a road or a ship brings it a number.
caption-will-pay-any = Will pay any good, once a road or a ship brings it a number.
caption-pays = Pays { $good } on a roll of { $number }, which comes { $count } in 36 times.
caption-pays-any = Pays any good on a roll of { $number }, which comes { $count } in 36 times.
# This and the rest follow a tile's caption. Here the tile is a volcano.
caption-erupts = Then it erupts.
caption-robbed = The robber blocks it.
caption-commodity = A city's second card is { $good }.
# "This" is the good that the tile pays.
caption-merchant = { $owner }'s merchant: 1 point, and 2:1 for this.
