### The barbarians' threat, and the charts and tables of a game.

## The strip that shows how near the barbarians are.

# These two have about twelve letters on a phone. The first is about the reader's own city.
barbarians-your-city-at-risk = City at risk
barbarians-cities-safe = Cities safe
# Follows the badges of one or more other players, and has about nine letters.
barbarians-others-at-risk = at risk
barbarians-threat = { $count ->
        [one] The barbarians are { $count } step away, with strength { $strength } against a defence of { $defence }.
       *[other] The barbarians are { $count } steps away, with strength { $strength } against a defence of { $defence }.
    }
barbarians-nobody-would-lose = As things stand, nobody would lose a city.
# $players is one player, "you", or a list.
barbarians-would-lose = As things stand, { $players } would lose a city.

## An attack. $player may be "you", and $players is a list of two or more that may include "you".

# The three titles have one line of about 25 letters.
attack-begins = The barbarians attack!
attack-held = The island holds!
attack-lost = The barbarians win!
attack-odds = Strength { $strength } against { $defence }.
attack-no-city-lost = No city is lost.
attack-best-defender = { $player-id ->
        [you] { $player-capital } earn a point as the best defender.
       *[other] { $player-capital } earns a point as the best defender.
    }
attack-best-defenders = { $players-capital } draw a progress card each.
attack-city-lost = { $player-id ->
        [you] { $player-capital } lose a city.
       *[other] { $player-capital } loses a city.
    }
attack-cities-lost = { $players-capital } lose a city each.

## The charts' keys and scales. "Usual" is what fair dice give on average.

# The three keys share one line. "Got" and "blocked" are said of cards.
figures-key-got = got
figures-key-blocked = blocked
figures-key-usual = usual
figures-first-turn = Turn { $turn }

## The dice. $total is what two dice add up to.

figures-dice-too-soon = It is too soon to say how the dice are running.
figures-dice-as-usual = Every number has come up about as often as usual.
figures-dice-oddest = { $count ->
        [one] The { $total } has come up { $count } time, where { $usual } would be usual.
       *[other] The { $total } has come up { $count } times, where { $usual } would be usual.
    }
# Here $usual is text, such as "4.5".
figures-dice-bar = { $count ->
        [one] { $total } came { $count } time, where { $usual } would be usual.
       *[other] { $total } came { $count } times, where { $usual } would be usual.
    }
figures-dice-rolls = { $count ->
        [one] { $count } roll
       *[other] { $count } rolls
    }
# For a game whose rolls are drawn from a deck. It has one line of about 30 letters.
figures-dice-rolls-of-deck = { $count ->
        [one] { $count } roll, { $left } left in the deck
       *[other] { $count } rolls, { $left } left in the deck
    }

## The seal. All luck follows from a secret, which is sealed as the game begins and checked when it ends.

# "This" is the seal, which is shown below as letters and digits.
figures-seal-unopened = Sealed: every roll from here on is checked against this when the game ends.
figures-seal-verified = Verified: all { $count } rolls follow from the sealed secret.
figures-seal-partly-checked = { $count ->
        [one] Partly checked: the sealed secret gives the last { $count } roll, but what came before is unverified.
       *[other] Partly checked: the sealed secret gives the last { $count } rolls, but what came before is unverified.
    }
figures-seal-unverified = Unverified: this game's dice cannot be checked against a seal.
figures-seal-staged = The dice were staged for the lesson.
figures-seal-wrong-secret = The dice fail: the secret is not the one that was sealed.
figures-seal-altered = The dice fail: the luck of move { $number } is not the secret's.
figures-seal-rewritten = The dice fail: the host's record differs from what was played.

## Everybody's hands.

figures-hands-note = Counted from what everybody saw. A theft leaves a range.
# For a screen reader. $name is a player's name, and $least and $most are lists of goods, or "nothing".
figures-hands-holding = { $name } holds from { $least } to { $most }

## Luck. $player may be "you", and $robbed is a number of cards.

figures-luck-as-usual = The dice gave { $player } just the usual cards.
figures-luck-as-usual-robbed = The dice gave { $player } just the usual cards, and the robber took or blocked { $robbed }.
figures-luck-more = { $count ->
        [one] The dice gave { $player } { $count } card more than usual.
       *[other] The dice gave { $player } { $count } cards more than usual.
    }
figures-luck-more-robbed = { $count ->
        [one] The dice gave { $player } { $count } card more than usual, and the robber took or blocked { $robbed }.
       *[other] The dice gave { $player } { $count } cards more than usual, and the robber took or blocked { $robbed }.
    }
figures-luck-fewer = { $count ->
        [one] The dice gave { $player } { $count } card fewer than usual.
       *[other] The dice gave { $player } { $count } cards fewer than usual.
    }
figures-luck-fewer-robbed = { $count ->
        [one] The dice gave { $player } { $count } card fewer than usual, and the robber took or blocked { $robbed }.
       *[other] The dice gave { $player } { $count } cards fewer than usual, and the robber took or blocked { $robbed }.
    }
# The heads of four columns, of about nine letters each.
figures-luck-got = Got
figures-luck-usual = Usual
figures-luck-dice = Dice
figures-luck-robber = Robber
# "Usual" is the head of the second column.
figures-luck-note = All in cards. Usual is what average dice would have paid the same buildings.

## A game's totals: four headings, each with the labels of its rows. All have one line of about 18 letters.

# A heading.
figures-totals-cards-from = Cards from
figures-totals-from-land = The land
figures-totals-from-players = Players
figures-totals-from-bank = The bank
figures-totals-from-thefts = Thefts
figures-totals-from-cards = Cards played
# A heading.
figures-totals-trades = Trades
figures-totals-with-players = With players
figures-totals-with-bank = With the bank
# A heading.
figures-totals-robber = The robber
figures-totals-robbed = Times robbed
figures-totals-blocked = Rolls blocked
figures-totals-discarded = Cards discarded
figures-totals-lost-to-sevens = Cards lost to 7s
# A heading.
figures-totals-knights = Knights
figures-totals-progress = Progress cards
figures-totals-recruited = Knights placed
figures-totals-pillaged = Cities lost
