### What has happened in a game, in the past tense.
###
### In every message $player and $rival are players, and either may be "you". Each is drawn with a badge.
### $cards, $given, $wanted and $blocked are lists of goods, such as "2 wood and 1 ore" or "nothing". They are drawn as
### numbers with pictures, and read out as words. Keep them all in the sentence, in any order.
### $hex is a hex, such as "ore 8" or "the desert". A corner goes by its best hex.

## The log's panel.

# The button that opens the log.
log-open = Log
# Five tabs share a phone's width, so each has about eight letters.
log-tab-moves = Moves
log-tab-hands = Hands
log-tab-bank = Bank
log-tab-dice = Dice
log-tab-luck = Luck
log-empty = The highest roll goes first.
# Where there is no room for sentences, this goes before each player's badge and what the roll paid them.
log-short-roll = { $total }:
log-short-gold = { $count } gold

## Turns.

log-rolled = { $player-capital } rolled { $total }.
# $players is a list of two or more, which may include "you".
log-rolled-same = { $players-capital } tied on { $total }, and must roll again.
log-goes-first = { $player-capital } won the roll to go first.
log-began-turn = { $player-capital } began turn { $turn }.
log-began-paired-turn = { $player-capital } began a paired turn.
log-chance-to-build = { $player-capital } had a chance to build.
log-won = { $count ->
        [one] { $player-capital } won with { $count } point.
       *[other] { $player-capital } won with { $count } points.
    }

## Building. $harbour is "3:1 harbour" or the like, and $place is an island's name.

log-placed-harbour = { $player-capital } placed a { $harbour }.
log-no-room-for-harbour = There was no room on { $place } for a { $harbour }.
log-built-ship = { $player-capital } built a ship.
log-moved-ship = { $player-capital } moved a ship.
log-built-road = { $player-capital } built a road.
log-built-town = { $player-capital } built a settlement by { $hex }.
log-built-city = { $player-capital } built a city by { $hex }.

## What a roll brings.

log-got = { $player-capital } got { $cards }.
log-robber-kept = The robber kept { $cards } from { $player }.
log-bank-ran-short = The bank ran short: { $player } missed { $cards }.
log-struck-gold = { $count ->
        [one] { $player-capital } struck gold, worth { $count } card.
       *[other] { $player-capital } struck gold, worth { $count } cards.
    }
log-picked-gold = { $player-capital } turned gold into { $cards }.
# Here and in the next three, $hex is a volcano with its number: "volcano 5".
log-erupted = The { $hex } erupted, and the lava hit nothing.
log-erupted-town-lost = The { $hex } erupted, and { $player } lost a settlement.
log-erupted-city-shrunk = The { $hex } erupted, and { $player } saw a city shrink to a settlement.
log-erupted-city-lost = The { $hex } erupted, and { $player } lost a city.

## Exploring.

log-lifted-fog = { $player-capital } lifted the fog from { $hex }.
log-lifted-fog-for-card = { $player-capital } lifted the fog from { $hex }, and got { $cards }.
log-lifted-fog-for-any-card = { $player-capital } lifted the fog from { $hex }, and earned a card of any kind.
log-drew-number = { $player-capital } drew the number { $number } for the { $terrain }.
# $from and $to are terrains.
log-moved-number = { $player-capital } moved the number { $number } from the { $from } to the new { $to }.
# $gift is "a point", "a card" or "a 3:1 harbour".
log-took-gift = { $player-capital } sailed to a gift: { $gift }.
# $card is the name of a development card.
log-found-devcard = { $player-capital } found a { $card }.

## The robber and the pirate.

log-discarded = { $player-capital } discarded { $cards }.
log-moved-robber = { $player-capital } moved the robber to { $hex }.
log-moved-pirate = { $player-capital } moved the pirate.
log-stole = { $player-capital } stole { $cards } from { $rival }.
log-stole-unseen = { $player-capital } stole a card from { $rival }.

## Development cards. $card is the name of one.

log-bought-devcard = { $player-capital } bought a { $card }.
log-bought-devcard-unseen = { $player-capital } bought a development card.
log-played-devcard = { $player-capital } played a { $card }.
log-played-devcard-for-cards = { $player-capital } played a { $card } for { $cards }.
log-played-devcard-on-good = { $player-capital } played a { $card } on { $good }.
log-levied = { $player-capital } took { $cards } from { $rival }.

## Trading. $player parts with $given, and gets $wanted.

log-offered = { $player-capital } offered { $given } for { $wanted }.
log-said-yes = { $player-capital } said yes.
log-said-no = { $player-capital } said no.
log-countered = { $player-capital } countered with { $given } for { $wanted }.
log-withdrew-offer = { $player-capital } withdrew the offer.
log-traded = { $player-capital } gave { $rival } { $given } for { $wanted }.
log-traded-with-bank = { $player-capital } gave the bank { $given } for { $wanted }.

## Awards and bonuses. $place, $start and $end are the names of islands or regions.

# $count is never 1 in these three.
log-took-longest-road = { $player-capital } took Longest Road, with { $count } roads.
log-took-longest-route = { $player-capital } took Longest Route, with { $count } roads and ships.
log-took-largest-army = { $player-capital } took Largest Army, with { $count } knights.
log-no-longest-road = Nobody holds Longest Road now.
log-no-longest-route = Nobody holds Longest Route now.
log-bonus-earned = { $count ->
        [one] { $player-capital } earned { $count } point for settling { $place }.
       *[other] { $player-capital } earned { $count } points for settling { $place }.
    }
log-bonus-lost = { $count ->
        [one] { $player-capital } lost { $count } point for settling { $place }.
       *[other] { $player-capital } lost { $count } points for settling { $place }.
    }
log-opened-trade-route = { $player-capital } opened a trade route between { $start } and { $end }.
log-took-trade-route = { $player-capital } took a trade route between { $start } and { $end } from { $rival }.
log-lost-trade-route = { $player-capital } lost a trade route between { $start } and { $end }.
# Stands for $start or $end in the three above, where that end is on no island.
log-the-sea = the sea

## The barbarians. $track is science, trade or politics, here and below.

log-event-die = The event die showed { $track }.
log-barbarians-closer = The barbarians sailed closer: { $step } of { $steps }.
log-barbarians-driven-off = The barbarians attacked with { $strength } against { $defence }, and were driven off.
log-barbarians-won = The barbarians attacked with { $strength } against { $defence }, and won.
log-best-defender = { $player-capital } earned a point as the best defender.
log-pillaged = { $player-capital } lost the city by { $hex } to the barbarians.
log-robber-woke = The robber woke.
log-robber-and-pirate-woke = The robber and the pirate woke.

## Cities.

log-built-wall = { $player-capital } built a wall by { $hex }.
log-improved = { $player-capital } raised { $track } to level { $level }.
log-built-metropolis = { $player-capital } built the { $track } metropolis.
log-took-metropolis = { $player-capital } took the { $track } metropolis from { $rival }.
log-took-relief = { $player-capital } got nothing from the roll, and so took { $cards }.

## Knights. $rank is 1, 2 or 3.

log-recruited-knight = { $rank ->
        [1] { $player-capital } recruited a basic knight by { $hex }.
        [2] { $player-capital } recruited a strong knight by { $hex }.
       *[3] { $player-capital } recruited a mighty knight by { $hex }.
    }
log-activated-knight = { $player-capital } activated a knight.
log-promoted-knight = { $rank ->
        [1] { $player-capital } promoted a knight to basic.
        [2] { $player-capital } promoted a knight to strong.
       *[3] { $player-capital } promoted a knight to mighty.
    }
log-moved-knight = { $player-capital } moved a knight to { $hex }.
log-drove-off-knight = { $player-capital } drove off a knight that { $rival } had placed.
log-drew-knight-back = { $player-capital } drew the knight back to { $hex }.
log-lost-knight = { $rank ->
        [1] { $player-capital } lost a basic knight.
        [2] { $player-capital } lost a strong knight.
       *[3] { $player-capital } lost a mighty knight.
    }
# The knight chases the robber or the pirate away.
log-gave-chase = { $player-capital } sent a knight to give chase.

## Progress cards. $card is the name of one. "Unseen" is for a reader who was not shown the cards.

log-drew-landmark = { $player-capital } drew the { $card }, worth a point.
log-drew-progress = { $player-capital } drew { $card }.
log-drew-progress-unseen = { $player-capital } drew a { $track } card.
log-discarded-progress = { $player-capital } discarded { $card }.
log-discarded-progress-unseen = { $player-capital } discarded a { $track } card.
log-played-progress = { $player-capital } played { $card }.
# $first and $second are hexes.
log-played-progress-on-hexes = { $player-capital } played { $card } on { $first } and { $second }.
log-played-progress-for-merchant = { $player-capital } played { $card }, and put the merchant on { $hex }.
log-played-progress-on-good = { $player-capital } played { $card } on { $good }.
log-played-progress-on-player = { $player-capital } played { $card } on { $rival }.
log-lost-road = { $player-capital } lost a road.
log-lost-ship = { $player-capital } lost a ship.
log-forced-swap = { $player-capital } forced a swap on { $rival }.
log-forced-swap-failed = { $player-capital } tried to force a swap, but { $rival } had no commodity.
log-was-handed = { $player-capital } got { $cards } from { $rival }.
log-was-handed-unseen = { $count ->
        [one] { $player-capital } got { $count } card from { $rival }.
       *[other] { $player-capital } got { $count } cards from { $rival }.
    }
log-saw-hand = { $player-capital } saw that { $rival } held { $cards }.
log-saw-hand-unseen = { $player-capital } saw the cards that { $rival } held.
# Here $cards is a list of the names of progress cards.
log-saw-progress = { $player-capital } saw that { $rival } held { $cards }.
log-saw-progress-unseen = { $player-capital } saw the progress cards that { $rival } held.
log-took-progress = { $player-capital } took { $card } from { $rival }.
log-took-progress-unseen = { $player-capital } took a { $track } card from { $rival }.

## The recap of what happened since the reader's last turn. In these $player is always somebody else.

recap-title = While you waited
# What a screen reader calls the button that opens it.
recap-open = All that happened since your last turn
recap-income = Since your last turn you got { $cards }.
recap-income-blocked = Since your last turn you got { $cards }, and the robber blocked { $blocked }.
recap-discarded = A 7 cost you { $cards }.
# Levy is the name of a development card.
recap-levied = { $player-capital } took your { $cards } with a Levy.
# $things is a list of the eight messages that follow. They are used only here, so write them as this verb's object.
recap-added = { $player-capital } added { $things }.
recap-cities = { $count ->
        [one] a city
       *[other] { $count } cities
    }
recap-towns = { $count ->
        [one] a settlement
       *[other] { $count } settlements
    }
recap-roads = { $count ->
        [one] a road
       *[other] { $count } roads
    }
recap-ships = { $count ->
        [one] a ship
       *[other] { $count } ships
    }
recap-cards = { $count ->
        [one] a card
       *[other] { $count } cards
    }
recap-knights = { $count ->
        [one] a knight
       *[other] { $count } knights
    }
recap-walls = { $count ->
        [one] a wall
       *[other] { $count } walls
    }
recap-levels = { $count ->
        [one] a city level
       *[other] { $count } city levels
    }
