### The one line above the hand that says what to do, or whom the game is waiting for.
###
### Room is tight: two short lines on a phone, beside the dice. None ends in a full stop.
### In an order, $player is the person who is to act. They are "you" if nobody else plays at this device, and are
### otherwise called by name.

## Orders: what the game asks.

prompt-roll-for-first = { $player-id ->
        [you] Roll to see who goes first
       *[other] { $player }, roll to see who goes first
    }
prompt-first-town = { $player-id ->
        [you] Place your first settlement
       *[other] { $player }, place your first settlement
    }
prompt-second-town = { $player-id ->
        [you] Place your second settlement
       *[other] { $player }, place your second settlement
    }
prompt-place-city = { $player-id ->
        [you] Place your city
       *[other] { $player }, place your city
    }
prompt-place-road-or-ship = { $player-id ->
        [you] Place a road or ship
       *[other] { $player }, place a road or ship
    }
prompt-place-road = { $player-id ->
        [you] Place a road
       *[other] { $player }, place a road
    }
prompt-second-free-road-or-ship = { $player-id ->
        [you] Place your second free road or ship
       *[other] { $player }, place your second free road or ship
    }
prompt-second-free-road = { $player-id ->
        [you] Place your second free road
       *[other] { $player }, place your second free road
    }
prompt-first-free-road-or-ship = { $player-id ->
        [you] Place your first free road or ship
       *[other] { $player }, place your first free road or ship
    }
prompt-first-free-road = { $player-id ->
        [you] Place your first free road
       *[other] { $player }, place your first free road
    }
# $harbour is a harbour, such as "2:1 ore harbour".
prompt-place-harbour = { $player-id ->
        [you] Place the { $harbour }
       *[other] { $player }, place the { $harbour }
    }
prompt-pick-gold = { $player-id ->
        [you] Pick what your gold buys
       *[other] { $player }, pick what your gold buys
    }
prompt-roll-volcano = { $player-id ->
        [you] The volcano erupts: roll for the lava
       *[other] { $player }, the volcano erupts: roll for the lava
    }
prompt-move-number = { $player-id ->
        [you] Choose a number to move to the new tile
       *[other] { $player }, choose a number to move to the new tile
    }
prompt-build-between-turns = { $player-id ->
        [you] Between turns: build, if you like
       *[other] { $player }, between turns: build, if you like
    }
prompt-roll = { $player-id ->
        [you] Your turn: roll the dice
       *[other] { $player }, your turn: roll the dice
    }
# $total is always more than 1.
prompt-discard = { $player-id ->
        [you] Discard { $count } of your { $total } cards
       *[other] { $player }, discard { $count } of your { $total } cards
    }
prompt-move-robber-or-pirate = { $player-id ->
        [you] Move the robber or the pirate
       *[other] { $player }, move the robber or the pirate
    }
prompt-move-robber = { $player-id ->
        [you] Move the robber
       *[other] { $player }, move the robber
    }
prompt-rob = { $player-id ->
        [you] Choose whom to rob
       *[other] { $player }, choose whom to rob
    }
prompt-cannot-accept-offer = { $player-id ->
        [you] You lack the cards for this offer
       *[other] { $player }, you lack the cards for this offer
    }
prompt-answer-offer = { $player-id ->
        [you] Answer the offer
       *[other] { $player }, answer the offer
    }
prompt-claim-victory = { $player-id ->
        [you] Claim your victory
       *[other] { $player }, claim your victory
    }
prompt-trade-then-build = { $player-id ->
        [you] Trade with the others, then build
       *[other] { $player }, trade with the others, then build
    }
prompt-shed-progress = { $player-id ->
        [you] Play or discard a progress card
       *[other] { $player }, play or discard a progress card
    }
prompt-paired-turn = { $player-id ->
        [you] Paired turn: use the bank, build or end it
       *[other] { $player }, paired turn: use the bank, build or end it
    }
prompt-build-or-end = { $player-id ->
        [you] Build, or end your turn
       *[other] { $player }, build, or end your turn
    }
prompt-trade-build-or-end = { $player-id ->
        [you] Trade, build or end your turn
       *[other] { $player }, trade, build or end your turn
    }

## Orders: the next step of a move that the person has begun.
## $cards is a list of cards that the bank takes first, such as "4 wood and 3 ore". $item is something to build.

prompt-sail = { $player-id ->
        [you] Choose where the ship sails to
       *[other] { $player }, choose where the ship sails to
    }
prompt-march = { $player-id ->
        [you] Choose where the knight goes
       *[other] { $player }, choose where the knight goes
    }
# "It" is the robber or the pirate.
prompt-chase = { $player-id ->
        [you] Choose a tile to chase it to
       *[other] { $player }, choose a tile to chase it to
    }
# $face is a tile, such as "ore 8". Its number is swapped with that of another.
prompt-swap-with = { $player-id ->
        [you] Swap { $face } with which?
       *[other] { $player }, swap { $face } with which?
    }
prompt-buy-card = { $player-id ->
        [you] Buy a development card?
       *[other] { $player }, buy a development card?
    }
prompt-trade-and-buy-card = { $player-id ->
        [you] Trade { $cards } and buy a card?
       *[other] { $player }, trade { $cards } and buy a card?
    }
prompt-activate = { $player-id ->
        [you] Activate this knight?
       *[other] { $player }, activate this knight?
    }
prompt-trade-and-activate = { $player-id ->
        [you] Trade { $cards } and activate?
       *[other] { $player }, trade { $cards } and activate?
    }
prompt-promote = { $player-id ->
        [you] Promote this knight?
       *[other] { $player }, promote this knight?
    }
prompt-trade-and-promote = { $player-id ->
        [you] Trade { $cards } and promote?
       *[other] { $player }, trade { $cards } and promote?
    }
prompt-place-item = { $player-id ->
        [you] Choose a place for your { $item }
       *[other] { $player }, choose a place for your { $item }
    }
prompt-trade-and-recruit = { $player-id ->
        [you] Trade { $cards } and recruit a knight
       *[other] { $player }, trade { $cards } and recruit a knight
    }
prompt-trade-and-build = { $player-id ->
        [you] Trade { $cards } and build a { $item }
       *[other] { $player }, trade { $cards } and build a { $item }
    }

## Orders in a game with knights.

prompt-choose-deck = { $player-id ->
        [you] Choose a deck to draw from
       *[other] { $player }, choose a deck to draw from
    }
prompt-lose-city = { $player-id ->
        [you] Choose the city that you lose
       *[other] { $player }, choose the city that you lose
    }
prompt-discard-progress = { $player-id ->
        [you] Discard a progress card
       *[other] { $player }, discard a progress card
    }
prompt-take-resource = { $player-id ->
        [you] Take a resource
       *[other] { $player }, take a resource
    }
prompt-place-metropolis = { $player-id ->
        [you] Choose a city for your metropolis
       *[other] { $player }, choose a city for your metropolis
    }
prompt-retreat = { $player-id ->
        [you] Your knight is driven off: move it
       *[other] { $player }, your knight is driven off: move it
    }
prompt-promote-second = { $player-id ->
        [you] Promote a second knight?
       *[other] { $player }, promote a second knight?
    }
prompt-give-commodity = { $player-id ->
        [you] Give a commodity
       *[other] { $player }, give a commodity
    }
prompt-take-cards = { $player-id ->
        [you] Choose the cards to take
       *[other] { $player }, choose the cards to take
    }
# $card is the progress card Turncoat.
prompt-give-up-knight = { $player-id ->
        [you] { $card-capital }: choose a knight to lose
       *[other] { $player }, { $card }: choose a knight to lose
    }
prompt-place-new-knight = { $player-id ->
        [you] Place your new knight
       *[other] { $player }, place your new knight
    }
prompt-rebuild-road = { $player-id ->
        [you] Build your road elsewhere
       *[other] { $player }, build your road elsewhere
    }
prompt-rebuild-ship = { $player-id ->
        [you] Build your ship elsewhere
       *[other] { $player }, build your ship elsewhere
    }
prompt-take-progress = { $player-id ->
        [you] Take a progress card
       *[other] { $player }, take a progress card
    }
prompt-give-cards = { $player-id ->
        [you] Choose the cards to give
       *[other] { $player }, choose the cards to give
    }
prompt-choose = { $player-id ->
        [you] Make your choice
       *[other] { $player }, make your choice
    }

## Orders: what to point at on the board in order to play $card, a progress card.

prompt-card-city = { $player-id ->
        [you] { $card-capital }: choose a city
       *[other] { $player }, { $card }: choose a city
    }
prompt-card-town = { $player-id ->
        [you] { $card-capital }: choose a settlement
       *[other] { $player }, { $card }: choose a settlement
    }
prompt-card-knight = { $player-id ->
        [you] { $card-capital }: choose a knight
       *[other] { $player }, { $card }: choose a knight
    }
prompt-card-number = { $player-id ->
        [you] { $card-capital }: choose a number
       *[other] { $player }, { $card }: choose a number
    }
# A road or a ship is removed.
prompt-card-link = { $player-id ->
        [you] { $card-capital }: choose what to remove
       *[other] { $player }, { $card }: choose what to remove
    }
prompt-card-tile = { $player-id ->
        [you] { $card-capital }: choose a tile
       *[other] { $player }, { $card }: choose a tile
    }

## Waiting. $players is one player or a list of them, and may be or include "you". $player is one player's name.

prompt-waiting = Waiting for { $players }
prompt-waiting-to-discard = Waiting for { $players } to discard
prompt-waiting-to-give-up-city = Waiting for { $players } to give up a city
prompt-waiting-to-retreat = Waiting for { $players } to retreat
prompt-waiting-to-give-up-knight = Waiting for { $players } to give up a knight
prompt-waiting-to-pay = Waiting for { $players } to pay
prompt-waiting-to-choose = Waiting for { $players } to choose
prompt-waiting-to-reconnect = Waiting for { $players } to reconnect
prompt-waiting-to-spend-gold = Waiting for { $players } to spend gold
prompt-may-build = { $player } may build between turns
prompt-is-robbing = { $player } is choosing whom to rob
prompt-has-paired-turn = { $player } has a paired turn
prompt-is-rolling = { $player } is rolling
prompt-is-placing = { $player } is choosing a place
prompt-is-playing = { $player } is playing
prompt-game-over = The game is over
# Any line of this file, shown in a bubble as the reason why the main button does nothing.
prompt-as-sentence = { $prompt }.

## What a chosen place would bring, shown in place of the order until it is confirmed.
## $face is a tile, such as "ore 8". $players is one player or a list of them, and may be or include "you".

# The dots under the numbers around a corner. $sources lists its tiles and harbour: "ore 8, wood 5, 3:1 harbour".
prompt-spot-yield = { $count ->
        [one] { $count } dot: { $sources }
       *[other] { $count } dots: { $sources }
    }
# $owner is a player's name. $rank is 1, 2 or 3.
prompt-spot-drives-off = { $rank ->
        [1] Drives off { $owner }'s basic knight
        [2] Drives off { $owner }'s strong knight
       *[other] Drives off { $owner }'s mighty knight
    }
prompt-spot-merchant = A point, and { $good } at 2:1
prompt-spot-merchant-no-good = A point, and nothing to trade
# "For good" means for ever.
prompt-spot-takes-number = Takes the number from { $face } for good
prompt-spot-no-ships = The pirate finds no ships there
prompt-spot-traps = The pirate traps { $players }
# The robber does.
prompt-spot-blocks = Blocks { $face } for { $players }
prompt-spot-blocks-nobody = Blocks { $face } for nobody
