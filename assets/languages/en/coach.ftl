### What the coach and the bots say.

## A hint: a `deed-`, a colon and a `motive-`. About 110 characters fit on a phone.

hint-sentence = { $deed-capital }: { $motive }.
# The name of the light bulb button.
hint-button = Hint

## Moves. Each opens a hint, and follows "chose to" and "It was better to" in the review, so write an infinitive.
## $site is a corner by its numbers ("6-9-4"), a hex ("ore 8") or the sea. $cards, $give and $want are lists of cards.
## $mark is `marked` for the move that the board shows, `unmarked` for a move that was made in its place, and
## `lookalike` if that one would otherwise read just the same.

deed-settle = settle on { $site }
deed-city = build a city on { $site }
deed-road = { $mark ->
        [unmarked] build a road
        [lookalike] build a different road
       *[marked] build the marked road
    }
deed-ship = { $mark ->
        [unmarked] build a ship
        [lookalike] build a different ship
       *[marked] build the marked ship
    }
deed-sail = { $mark ->
        [unmarked] sail to a place
        [lookalike] sail to a different place
       *[marked] sail to the marked place
    }
deed-harbour = { $mark ->
        [unmarked] put the harbour on a coast
        [lookalike] put the harbour on a different coast
       *[marked] put the harbour on the marked coast
    }
deed-take-number = take the number from { $site }
deed-send-pirate = send the pirate to { $site }
deed-send-robber = send the robber to { $site }
deed-rob = { $mark ->
        [lookalike] { $count ->
                [one] rob another player with { $count } card
               *[other] rob another player with { $count } cards
            }
       *[marked] { $count ->
                [one] rob the player with { $count } card
               *[other] rob the player with { $count } cards
            }
    }
deed-buy-card = buy a development card
deed-play-for = play the { $card } for { $cards }
deed-play-on = play the { $card } on { $good }
deed-play = play the { $card }
deed-discard = discard { $cards }
deed-take = take { $cards }
deed-bank = give the bank { $give } for { $want }
deed-offer = offer { $give } for { $want }
deed-counter = counter with { $give } for { $want }
deed-trade = trade { $give } for { $want }
deed-accept = accept
# The reader receives $give, and pays $want.
deed-accept-terms = accept { $give } for { $want }
deed-refuse = say no
deed-withdraw = withdraw the offer
deed-roll = roll
deed-end-trade = finish trading
deed-claim = claim the victory
deed-end-turn = end the turn
deed-any = { $mark ->
        [unmarked] make a move
        [lookalike] make a different move
       *[marked] make the marked move
    }
deed-wall = build a wall on { $site }
deed-improve = raise { $track } to level { $level }
deed-recruit = recruit a knight on { $site }
deed-activate = { $mark ->
        [unmarked] activate a knight
        [lookalike] activate a different knight
       *[marked] activate the marked knight
    }
deed-promote = { $mark ->
        [unmarked] promote a knight
        [lookalike] promote a different knight
       *[marked] promote the marked knight
    }
deed-move-knight = move a knight to { $site }
deed-displace = displace the knight on { $site }
deed-chase-pirate = chase the pirate to { $site }
deed-chase-robber = chase the robber to { $site }
deed-discard-progress = discard { $card }
deed-force-swap = force a swap of 1 { $good }
deed-draw = draw a { $track } card
deed-lose-city = give up the city on { $site }
deed-metropolis = put the metropolis on { $site }
deed-retreat = retreat to { $site }
deed-give = give { $cards }
deed-give-up-knight = { $mark ->
        [unmarked] give up a knight
        [lookalike] give up a different knight
       *[marked] give up the marked knight
    }
deed-place-knight = place the knight on { $site }
deed-rebuild = { $mark ->
        [unmarked] rebuild on an edge
        [lookalike] rebuild on a different edge
       *[marked] rebuild on the marked edge
    }
deed-take-progress = take { $card }
deed-pass = pass
# $red and $other are what the two dice are to show.
deed-progress-dice = play { $card } for red { $red } and { $other }
deed-progress-track = play { $card } on { $track }
deed-progress-site = play { $card } on { $site }
deed-progress-good = play { $card } on { $good }
deed-progress-player = { $mark ->
        [lookalike] { $count ->
                [one] play { $card } on another player with { $count } point
               *[other] play { $card } on another player with { $count } points
            }
       *[marked] { $count ->
                [one] play { $card } on the player with { $count } point
               *[other] play { $card } on the player with { $count } points
            }
    }
deed-progress = play { $card }

## Where a move is made.

# A corner beside just one number.
deed-site-number = the { $number }
deed-site-corner = { $mark ->
        [unmarked] a corner
        [lookalike] a different corner
       *[marked] the marked corner
    }
deed-site-sea = { $mark ->
        [unmarked] a stretch of sea
        [lookalike] a different sea
       *[marked] the marked sea
    }
# A second corner with the same numbers ("6-9-4" or "8"), and a second hex of the same kind.
deed-site-other-corner = another { $numbers }
deed-site-other-hex = another { $hex }
deed-site-other-terrain = another { $terrain }

## Why the coach advises a move. Each is a whole clause that follows the deed and a colon, and "it" is the deed.
## $aim is one of the `aim-` messages, $hex is a hex ("ore 8"), and $goods, $given and $taken list goods without counts.
## $cards is a list of cards ("2 wood and 1 ore"), unless the English counts with it.
## $second is true after the "and" of `motive-both`, where English leaves out the subject.

motive-both = { $first }, and { $next }

## Motives: the turn itself.

motive-best = it does most for your chances
motive-has-won = you have the points to win
motive-wins = it leads to a win in this turn
motive-done-trading = you need no more trades, and building comes after them
motive-roll-for-first = the highest roll goes first
motive-roll-for-volcano = the die picks the corner that the eruption hits
motive-turn-begins = your turn begins with the dice
motive-rolls-pay = { $rolls ->
        [one] { $rolls } roll in 36 pays you
       *[other] { $rolls } rolls in 36 pay you
    }

## Motives: buildings.

# $region is the name of a region, or `motive-new-island`.
motive-extra-points = { $points ->
        [one] it earns { $points } extra point for { $region }
       *[other] it earns { $points } extra points for { $region }
    }
motive-new-goods = { $second ->
        [true] adds the { $goods } that you lack
       *[false] it adds the { $goods } that you lack
    }
motive-harbour-for-plenty = { $second ->
        [true] gives you a 2:1 harbour for your { $good }
       *[false] it gives you a 2:1 harbour for your { $good }
    }
motive-new-harbour = { $second ->
        [true] gives you a { $harbour }
       *[false] it gives you a { $harbour }
    }
# $produce lists goods or gold. The dots are those under the numbers.
motive-pays = { $second ->
        [true] { $dots ->
                [one] pays { $produce }, with { $dots } dot
               *[other] pays { $produce }, with { $dots } dots
            }
       *[false] { $dots ->
                [one] it pays { $produce }, with { $dots } dot
               *[other] it pays { $produce }, with { $dots } dots
            }
    }
motive-best-site-left = it is the most promising site that is left
motive-scores = it takes you to { $points } points
motive-city-adds = it adds { $goods } to what you get there
motive-doubles-best = it doubles the { $produce } of your best settlement
motive-doubles = it doubles the { $produce } that you get there
motive-harbour-site = { $dots ->
        [one] the best site for this { $harbour } then has { $dots } dot
       *[other] the best site for this { $harbour } then has { $dots } dots
    }
motive-any-harbour-site = { $dots ->
        [one] the best site for this harbour then has { $dots } dot
       *[other] the best site for this harbour then has { $dots } dots
    }
motive-new-land-pays = { $rolls ->
        [one] the new land then pays on { $rolls } roll in 36
       *[other] the new land then pays on { $rolls } rolls in 36
    }

## Motives: roads and ships.

motive-route-goes-on = it takes your route further
# $ships is true on a map with ships, where the award has another name.
motive-takes-route = { $ships ->
        [true] it takes Longest Route with a length of { $length }, for 2 points
       *[false] it takes Longest Road with a length of { $length }, for 2 points
    }
# $length and $rival are the lengths of the reader's route and of the best rival's.
motive-defends-route = { $ships ->
        [true] it defends your Longest Route, by { $length } to { $rival }
       *[false] it defends your Longest Road, by { $length } to { $rival }
    }
# A link is a road or a ship.
motive-nears-route = { $ships ->
        [true] { $links ->
                [one] it leaves you { $links } link short of Longest Route
               *[other] it leaves you { $links } links short of Longest Route
            }
       *[false] { $links ->
                [one] it leaves you { $links } road short of Longest Road
               *[other] it leaves you { $links } roads short of Longest Road
            }
    }
# $site is one of the `destination-` messages, or a corner by its numbers.
motive-opens = it opens { $site } for a settlement
motive-reaches-fog = it reaches the fog, and uncovers a hex
# $ships is true if the way there is by sea.
motive-heads-for = { $ships ->
        [true] { $links ->
                [one] it heads for { $site }, which takes { $links } more ship
               *[other] it heads for { $site }, which takes { $links } more ships
            }
       *[false] { $links ->
                [one] it heads for { $site }, which takes { $links } more road
               *[other] it heads for { $site }, which takes { $links } more roads
            }
    }
motive-route-grows = it makes your route { $length } long
motive-nears-fog = it heads for the fog, where there may be land
motive-route-branches = it gives your route another way to grow

## Motives: development cards.

motive-landmark-wins = a Landmark would win, and your chance of one is { $landmarks } in { $unseen }
motive-knight-for-army = one more Knight would be enough for Largest Army
motive-knight-would-free = a Knight would drive the robber off your { $hex }
motive-far-from = { $cards ->
        [one] you are still { $cards } card short of { $aim }, and can buy this now
       *[other] you are still { $cards } cards short of { $aim }, and can buy this now
    }
motive-unseen = the unseen cards include { $knights ->
        [one] { $knights } Knight
       *[other] { $knights } Knights
    } and { $landmarks ->
        [one] { $landmarks } Landmark
       *[other] { $landmarks } Landmarks
    }
motive-takes-army-and-frees = it takes Largest Army, and can drive the robber off your { $hex }
motive-takes-army = it takes Largest Army, for 2 points
motive-knight-frees = it lets you drive the robber off your { $hex }
motive-knight-robs = it lets you turn the robber on a rival
motive-nears-army = { $knights ->
        [one] it moves the robber, and leaves you { $knights } Knight short of Largest Army
       *[other] it moves the robber, and leaves you { $knights } Knights short of Largest Army
    }
motive-guards-army = it moves the robber, and guards your Largest Army with { $knights } Knights
motive-rivals-hold = your rivals hold { $cards }

## Motives: cards in the hand.

motive-then-hold = then you hold { $cards }
motive-keeps-all-for = you keep the cards for { $aim }
motive-keeps-towards = you keep { $cards } towards { $aim }
motive-keeps-some-for = you keep { $kept } of the { $cost } cards for { $aim }
motive-keeps = you keep { $cards }
motive-nothing-to-spend = you have no cards left to spend
# "Save" is advice to the reader.
motive-save = save for { $aim }, for which you lack { $cards }
motive-nothing-to-buy = nothing that you can buy now would help you
motive-then-lack-only = then you lack only { $cards } for { $aim }
motive-nearer = it brings you nearer to { $aim }
motive-unearned = none of your buildings earns { $goods }
# $too is true if the hand pays for another building as well.
motive-can-pay = { $too ->
        [true] then you can pay for { $aim } too
       *[false] then you can pay for { $aim }
    }
motive-bank-gets = { $too ->
        [true] then bank trades get you { $aim } too
       *[false] then bank trades get you { $aim }
    }
motive-safe-hand = it brings your hand down to { $cards } cards, safe from a 7

## Motives: the robber and the pirate.

motive-frees = it frees your { $hex }
# $target is one of the `robbed-` messages, and $number is a roll of the dice.
motive-costs-gold = { $second ->
        [true] costs { $target } { $gold } gold on every { $number }
       *[false] it costs { $target } { $gold } gold on every { $number }
    }
motive-costs-goods = { $second ->
        [true] costs { $target } { $cards } on every { $number }
       *[false] it costs { $target } { $cards } on every { $number }
    }
motive-costs-cards = { $second ->
        [true] costs { $target } { $cards } cards on every { $number }
       *[false] it costs { $target } { $cards } cards on every { $number }
    }
motive-robs = { $second ->
        [true] lets you rob { $target }
       *[false] it lets you rob { $target }
    }
motive-robs-at-sea = it lets you rob { $target }, and holds up their ships
motive-robber-stays = it lets the robber stay where it is
motive-blocks-none-of-yours = { $second ->
        [true] blocks none of your own hexes
       *[false] it blocks none of your own hexes
    }
motive-least-harm = { $second ->
        [true] does you the least harm there
       *[false] it does you the least harm there
    }
# Here and below, "they" is the one player to rob.
motive-leader-holds = they lead with { $points } points, and hold { $good } that you need
motive-leader = they lead with { $points } points
motive-victim-holds = they hold { $good }, which you need
motive-only-victim = nobody else there can be robbed
motive-strongest-victim = with { $points } points they are the strongest rival there
motive-richest-victim = their buildings earn the most of any rival there
motive-sure-to-hold = they are sure to hold { $goods }
motive-worth-slowing = with { $points } points they are a rival worth slowing

## Motives: trades.

motive-more-trades = { $trades ->
        [one] with { $trades } more trade you can pay for { $aim }
       *[other] with { $trades } more trades you can pay for { $aim }
    }
motive-more-cards = you get { $taken } cards for { $given }
motive-easier-to-earn = you earn { $given } more easily than { $taken }
motive-can-spare = you can spare that, with { $cards } in hand
motive-more-use = you have more use for { $taken } than for { $given }
motive-terms-suit = the terms suit you
motive-no-offer = there is nothing on offer
motive-cannot-pay = you lack { $cards } to pay with
motive-about-to-win = that player shows { $points } points, and is close to winning
motive-lopsided = you would give { $given } cards for { $taken }
motive-traded-enough = you have traded enough for one turn
motive-needed = you need your { $goods } for { $aim }
# $theirs and $ours are the two players' points.
motive-partner-ahead = it would help a player who leads you by { $theirs } points to { $ours }
motive-too-little-gain = you gain too little from the { $taken } to hand a rival your { $given }
motive-no-takers = nobody has taken it up
motive-poor-deals = { $deals ->
        [one] the one deal on the table is not worth making
       *[other] none of the { $deals } deals on the table is worth making
    }

## Motives: knights and barbarians.

motive-wall-spares = a 7 then spares a hand of { $cards } cards
motive-helps-once-active = { $steps ->
        [one] once it is active, it helps against the barbarians, { $steps } step away
       *[other] once it is active, it helps against the barbarians, { $steps } steps away
    }
motive-saves-city = { $steps ->
        [one] as things stand, it saves your city from the barbarians, { $steps } step away
       *[other] as things stand, it saves your city from the barbarians, { $steps } steps away
    }
motive-best-defender = as things stand, it makes you the best defender, for a point
motive-barbarians-near = { $steps ->
        [one] the barbarians are { $steps } step away, with { $strength } against a defence of { $defence }
       *[other] the barbarians are { $steps } steps away, with { $strength } against a defence of { $defence }
    }
motive-frees-corner = it frees that corner for a settlement
motive-cuts-route = it cuts a rival's route
motive-joins-route = it joins up your own route
motive-can-chase = from there it can chase the robber
motive-guards-land = it guards more of your land from there
motive-best-retreat = it is of most use there
motive-knight-least-missed = it is the knight that you will miss least
motive-city-least-missed = { $dots ->
        [one] with { $dots } dot, it is the city that you will miss least
       *[other] with { $dots } dots, it is the city that you will miss least
    }

## Motives: city improvements.

motive-earns-metropolis = it earns the metropolis, for 2 points
motive-keeps-metropolis = nobody can then take your metropolis
motive-metropolis-is-safe = it scores 2 points, and the barbarians can never pillage that city
motive-science-ability = a roll that brings you nothing then gives you a resource
motive-trade-ability = the bank then takes your commodities at 2:1
motive-politics-ability = you can then promote knights to mighty
motive-draws-more = you then draw { $track } cards on a red die of up to { $die }

## Motives: progress cards.

motive-over-progress-limit = you may keep only { $limit }, and this one is worth least
motive-swap-spare = you can spare the { $good }, and a commodity buys improvements
motive-brings = it brings you { $cards }
motive-market-day = you hold { $cards } to trade at 2:1
motive-best-deck = its cards are likely to do most for you
motive-free-rebuild = it is free, and of more use there
motive-best-of-theirs = it is the best of their cards for you
motive-none-of-theirs = none of their cards helps you
motive-no-good-choice = none of the choices would help you
motive-starves-rivals = it keeps cards from your rivals
motive-better-number = it brings the likelier number to where it helps you most
motive-gains-commodities = you can turn spare resources into commodities
motive-takes-from-leaders = it takes cards from those who lead you
motive-better-stall = that resource is better to trade at 2:1
motive-merchant-point = the merchant is worth a point while you hold it
motive-weakens-rival = it weakens a rival against the barbarians, and may strengthen you
motive-moves-own-link = you can build it in a better place
motive-sets-back-route = it sets back a rival's route
motive-clears-route = it clears your route of that knight
motive-halves-hands = your nearest rivals lose half their cards
motive-takes-progress = you can take the best of their progress cards

## What a motive names.

# What cards are wanted for.
aim-item = a { $item }
aim-level = a level of { $track }
# $item is the road or the ship that leads to the site.
aim-town-beyond = a { $item } and a settlement
motive-new-island = a new island
# Where a route heads. $site is a corner by its numbers, or `destination-unnumbered`.
destination-bonus = { $site } on { $region }
destination-harbour-at = the { $harbour } at { $site }
destination-harbour = the { $harbour }
destination-unnumbered = a site
# Whom the robber hurts. These stand only as the object of "it costs" and "it lets you rob".
robbed-leader = the leader
robbed-rival = { $points ->
        [8] an { $points }-point rival
        [11] an { $points }-point rival
        [18] an { $points }-point rival
       *[other] a { $points }-point rival
    }
robbed-leader-and = { $others ->
        [one] the leader and a rival
       *[other] the leader and { $others } others
    }
robbed-rivals = { $count } rivals

## The review of a finished game.

review-title = Review
# Five tabs share the width of a phone.
review-tab-odds = Odds
review-tab-points = Points
review-tab-cards = Cards
review-tab-dice = Dice
review-tab-luck = Luck
review-waiting = The coach is going through the game.
review-points = Points, hidden ones included
review-chances = Chance to win
review-no-mistakes = No real mistakes. Well played!
review-mistakes = Mistakes, the costliest first
review-swings = Bad luck and rivals' moves
# One short line each. $from and $to are chances to win, such as "40%".
review-swing = Turn { $turn }: { $from } fell to { $to }
review-mistake-heading = Turn { $turn }: { $from } could be { $to }
review-mistake-heading-opening = Opening: { $from } could be { $to }
# $player may be "you". $made and $better are `deed-` messages, which may stand after a colon if that reads better.
review-mistake = { $player-capital } chose to { $made }. It was better to { $better }.
# Two buttons side by side on a phone, the first the narrower. Both are verbs.
review-show = Show
review-play-on = Play on from here

## What lowered a player's chance. $player, $rival and $partner are players, and any of them may be "you".

swing-roll-favoured = A roll of { $total } favoured { $rival }.
swing-roll-missed = { $player-capital } needed a better roll than { $total }.
swing-discard = { $player-capital } had to discard { $count } cards on a 7.
swing-eruption = { $player-capital } lost a building to the volcano.
swing-robber = { $player-capital } moved the robber.
swing-pirate = { $player-capital } moved the pirate.
swing-theft = { $player-capital } got robbed by { $rival }.
swing-card = { $player-capital } played a { $card }.
swing-bought-card = { $player-capital } bought a development card.
swing-recruited = { $player-capital } recruited a knight.
swing-activated = { $player-capital } activated a knight.
swing-promoted = { $player-capital } promoted a knight.
swing-built = { $player-capital } built a { $item }.
swing-longest-route = { $player-capital } took the longest route.
swing-largest-army = { $player-capital } took the largest army.
swing-trade = { $player-capital } traded with { $partner }.
swing-pillage = { $player-capital } lost a city to the barbarians.
swing-defender = { $player-capital } earned a point as the best defender.
swing-progress = { $player-capital } played { $card }.
swing-improvement = { $player-capital } improved { $track }.
swing-metropolis = { $player-capital } took the { $track } metropolis.
swing-march = { $player-capital } moved a knight.
swing-other = The game took a turn for the worse.
# $cause is one of the sentences above.
swing-decisive = { $cause } That decided the game.

## Why a bot makes a move, or refuses a trade, in its own voice. "You" is the player who made the offer.

# The dots are those under the numbers.
reason-city-yields = A city here doubles a corner with { $dots } dots.
reason-yields = A { $item } here scores a point, on a corner with { $dots } dots.
# $aim is one of the `aim-` messages.
reason-towards = This gets me { $aim } in this turn.
# $cards, $give and $want are lists of cards.
reason-seeks = I could put { $cards } to good use.
reason-counters = Not on those terms, but I would give { $give } for { $want }.
reason-wins = This wins the game.
reason-good-trade = This trade improves my chances.
reason-no-deal = Nobody gave an answer that suits me.
reason-about-to-win = You are too close to winning.
reason-lopsided = You ask for more cards than you give.
reason-traded-enough = I have traded enough for one turn.
reason-partner-ahead = You are ahead of me already.
reason-no-thanks = That trade is not for me.

## A bot's reasons for moves of which there is little to say.

reason-roll = It is my roll.
reason-town = A settlement is worth a point.
reason-city = A city earns twice what a settlement does.
reason-link = This takes my route further.
reason-sail = This ship is of more use there.
reason-buy-card = A development card is a good use for these cards.
reason-knight = A knight moves the robber and adds to my army.
reason-road-crew = I have a use for two free roads.
reason-take = I can use these cards.
reason-levy = I want all of that resource that I can get.
reason-landmark = This card scores once it is shown.
reason-discard = I can do without these cards.
reason-robber = Here it should trouble my rivals more than me.
reason-rob = I would rather have that player's card than another's.
reason-number = A number has to move, and I can spare this one.
reason-harbour = The harbour has to go somewhere.
reason-bank = I have more of one resource than I can use.
reason-offer = I would trade on these terms.
reason-accept = Those terms will do.
reason-refuse = I would rather not trade.
reason-end-trade = I am done with trading.
reason-claim = I have the points to win.
reason-end-turn = There is nothing more that I want to do in this turn.
reason-legal = It is a legal move.
reason-commodity = I have more of one good than I can use.
reason-wall = A wall keeps more of my cards from a seven.
reason-improve = A better city draws more progress cards.
reason-recruit = I want another knight against the barbarians.
reason-activate = Only an active knight defends.
reason-promote = A stronger knight counts for more against the barbarians.
reason-march = This knight is of more use there.
reason-displace = That knight is in my way.
reason-chase = There it should trouble my rivals more than me.
reason-progress = This is a good moment for this card.
reason-give-up = This is what I will miss least.
reason-force-swap = I would rather have a commodity.
reason-pick = This is what I can use best.
reason-metropolis = A metropolis keeps this city safe.
reason-rebuild = My route is better off going this way.
reason-pass = None of the choices would help me.
