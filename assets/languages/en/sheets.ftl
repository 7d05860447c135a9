### The sheets that open beside the board. $name is always a player's name, and never "you".

## On several sheets.

# Verbs on buttons, which act on cards.
sheet-discard = Discard
sheet-give = Give
sheet-take = Take
# What a tap on a stack does. $good is a good.
sheet-pick-good = Pick { $good }
sheet-discard-good = Discard { $good }
sheet-give-good = Give { $good }
sheet-take-good = Take { $good }
# These stand in an empty tray for cards. Room is tight.
sheet-pick-below = Pick below
sheet-tap-a-good = Tap a good
sheet-choose-first = Choose one first.

## Development cards and progress cards.

sheet-cards-title = Your cards
sheet-card-ready = Ready to play.
sheet-card-one-a-turn = One card a turn.
sheet-card-counts-by-itself = Counts by itself.
# A verb: to play a card.
sheet-card-play = Play
# $count is a number of goods.
sheet-card-pick-below = Pick { $count } below
sheet-progress-title = Your progress cards
sheet-progress-swaps-left = You have swaps left in this turn.
# A button. $number is the sum of the two dice.
sheet-progress-play-as-roll = Play as a roll of { $number }
sheet-progress-red-die = Red die
sheet-progress-other-die = Other die

## Under the name of a rival or a track that can be chosen. Keep the digits: where the words do not fit, they stand alone.

# The cards in a track's deck.
sheet-choice-cards-left = { $count } left
sheet-choice-knights = { $count ->
        [one] { $count } knight
       *[other] { $count } knights
    }
# $level is the number that a track would rise to.
sheet-choice-to-level = to level { $level }

## The swaps of a Forced Swap.

sheet-swap-title = Force a swap
sheet-swap-explanation = Give a resource, and get a commodity of their choice.
sheet-swap-choose-first = Choose a rival and a resource first.
# A verb on a button.
sheet-swap-confirm = Swap

## Passing a shared device on.

sheet-cover-pass-to = Pass to { $name }
# Why that player needs the device: a line of its own under the heading above. It may be a sentence of its own.
sheet-cover-to-discard = to discard
sheet-cover-to-choose = to make a choice
sheet-cover-to-spend-gold = to spend their gold
sheet-cover-to-build = to build between turns
sheet-cover-for-turn = for their turn
sheet-cover-for-paired-turn = for their paired turn
sheet-cover-to-go-on = to go on
# A button that shows the player's hand when it is held down.
sheet-cover-reveal = Hold to reveal
sheet-cover-keep-pressed = Keep it pressed for a moment.

## Picking cards to discard, to give to a rival or to take from one.

# Headings of one line. $count cards are to be picked out of $total.
sheet-discard-title = Discard { $count } of { $total }
sheet-discard-title-take = Take { $count } of { $total }
sheet-discard-title-give = Give { $count } of { $total }
# One of these three causes shares a line with one of the two sentences after them.
sheet-discard-seven = A 7 was rolled.
# $card is a progress card.
sheet-discard-card-played = { $name } played { $card }.
sheet-discard-whose-hand = This is { $name }'s hand.
sheet-discard-enough = That is enough.
sheet-discard-pick-more = Pick { $count } more.
# $good is a good.
sheet-discard-you-have-none = You have no { $good } left.
sheet-discard-there-is-none = There is no { $good } left.
sheet-discard-empty-tray = Cards to give up
# Over the cards that have not been picked.
sheet-discard-you-keep = You keep
# A verb on a button.
sheet-discard-suggest = Suggest

## Choosing what gold buys.

sheet-gold-title = { $count ->
        [one] Gold! Pick { $count } good
       *[other] Gold! Pick { $count } goods
    }
# Over the hand as it will be.
sheet-gold-you-will-hold = You will hold
sheet-gold-enough = That is enough. Tap a picked card to put it back.
# $good is a good.
sheet-gold-bank-has-none = The bank has no more { $good }.

## One of the reader's knights.

sheet-knight-title = { $rank ->
        [1] Basic knight
        [2] Strong knight
       *[3] Mighty knight
    }
sheet-knight-next = Next knight
# Verbs on buttons. To chase is to drive the robber or the pirate away.
sheet-knight-move = Move
sheet-knight-chase = Chase
# Under either verb: the knight is inactive afterwards. Room is tight.
sheet-knight-then-rests = then rests
sheet-knight-nowhere-to-move = Your routes lead to no free corner.

## What is known of one player.

# A heading. $level is a level of bot.
sheet-player-bot = { $level-id ->
        [dumb] { $name }, dumb bot
        [random] { $name }, random bot
        [smart] { $name }, smart bot
        [beginner] { $name }, beginner bot
        [casual] { $name }, casual bot
        [skilled] { $name }, skilled bot
        [expert] { $name }, expert bot
       *[master] { $name }, master bot
    }
sheet-player-points = { $count } of { $target } points
# These follow the line above, and count points.
sheet-player-from-new-land = { $count } of them from new land
sheet-player-from-gifts = { $count } of them from gifts
sheet-player-from-trade-routes = { $count } of them from trade routes
sheet-player-from-defending = { $count } of them from defending the island
sheet-player-from-merchant = { $count } of them from the merchant
sheet-player-from-landmarks = { $count } of them from Landmarks
sheet-player-hand = { $count ->
        [one] { $count } good in hand
       *[other] { $count } goods in hand
    }
# $limit is the most cards that they may hold without discarding on a 7.
sheet-player-hand-and-limit = { $count ->
        [one] { $count } good in hand; a 7 spares { $limit }
       *[other] { $count } goods in hand; a 7 spares { $limit }
    }
sheet-player-development-cards = { $count ->
        [one] { $count } development card
       *[other] { $count } development cards
    }
sheet-player-army = { $count ->
        [one] { $count } knight played
       *[other] { $count } knights played
    }{ $largest ->
        [true] : Largest Army
       *[false] { "" }
    }
sheet-player-route = A route of { $length }
# $award is plain text: "Longest Road" or "Longest Route".
sheet-player-longest-route = A route of { $length }: { $award }
# How many of each piece they have still to build.
sheet-player-stock = Left: roads { $roads }, settlements { $towns }, cities { $cities }
sheet-player-stock-with-ships = Left: roads { $roads }, ships { $ships }, settlements { $towns }, cities { $cities }
# $gift is a gift, such as "a 3:1 harbour".
sheet-player-was-given = Was given { $gift }
# $strength is a number.
sheet-player-defence = { $count ->
        [one] Defence { $strength }, with { $count } knight
       *[other] Defence { $strength }, with { $count } knights
    }
# $track is a track, $level a number, and $count how many of that track's progress cards they hold.
sheet-player-track = { $count ->
        [0] { $track-capital } level { $level }
        [one] { $track-capital } level { $level }, { $count } card
       *[other] { $track-capital } level { $level }, { $count } cards
    }
sheet-player-track-with-metropolis = { $count ->
        [0] { $track-capital } level { $level }, metropolis
        [one] { $track-capital } level { $level }, metropolis, { $count } card
       *[other] { $track-capital } level { $level }, metropolis, { $count } cards
    }
sheet-player-mute = Mute their offers
sheet-player-lend = Let a bot play for them
sheet-player-only-host = Only the table's host can do that.
# Two buttons side by side. "Remove" sends the person away from the table.
sheet-player-timer = Turn timer
sheet-player-remove = Remove

## The replay of a finished game.

# Beside the slider, in very little room. "Start" is a noun.
sheet-replay-start = Start
sheet-replay-turn = Turn { $number }
sheet-replay-position = Position in the game
sheet-replay-play-on = Play on from here
sheet-replay-not-begun = The game has not begun here. Go on a little.
sheet-replay-over = The game is over here. Go back a little.
sheet-replay-no-progress-cards = No progress cards
sheet-replay-no-development-cards = No development cards
# $better is a move, such as "end the turn".
sheet-replay-better-move = It was better to { $better }.
# A button that says whose view is shown. With open hands, everybody's cards show.
sheet-replay-open-hands = Open hands
sheet-replay-as-player = As { $name }
# The buttons, as on a video player. "Turn" and "move" are nouns.
sheet-replay-play = Play
sheet-replay-pause = Pause
sheet-replay-turn-before = Turn before
sheet-replay-move-before = Move before
sheet-replay-next-move = Next move
sheet-replay-next-turn = Next turn

## The end of a game.

# $player may be "you".
sheet-result-winner = { $player-id ->
        [you] You win!
       *[other] { $player } wins!
    }
# Buttons, with little room. "Finish" ends a lesson, and "Review" opens the game's figures and turning points.
sheet-result-finish = Finish
sheet-result-play-again = Play again
sheet-result-rematch = Rematch
sheet-result-review = Review
sheet-result-replay = Replay
# The first screen.
sheet-result-home = Home
sheet-result-no-record = The host has not sent the record of this game.
# These count points.
sheet-result-from-settlements = { $count } from settlements
sheet-result-from-cities = { $count } from cities
sheet-result-from-metropolises = { $count } from metropolises
sheet-result-from-defending = { $count } from defending the island
sheet-result-from-merchant = { $count } from the merchant
sheet-result-from-route = { $count } from the longest route
sheet-result-from-army = { $count } from the largest army
sheet-result-from-new-land = { $count } from new land
sheet-result-from-gifts = { $count } from gifts
sheet-result-from-trade-routes = { $count } from trade routes
sheet-result-from-landmarks = { $count } from Landmarks

## Choosing one thing: a heading of one line, and the reason under it.

sheet-task-deck = Choose a deck
sheet-task-deck-reason = You shared the best defence, and draw a progress card.
# A verb on a button: to draw a card.
sheet-task-draw = Draw
sheet-task-relief = Take a resource
sheet-task-relief-reason = The roll brought you nothing, so your science provides.
sheet-task-swap = Give a commodity
sheet-task-swap-reason = { $name } forces a swap, for a resource that lies face down.
sheet-task-inform = Take a card
# "These" are progress cards.
sheet-task-inform-reason = These are { $name }'s.
sheet-task-discard = Discard a card
# $count is a number of progress cards.
sheet-task-discard-reason = You may keep { $count }.
sheet-task-decline = No thanks

## Lessons and tips.

# A narrow button that leaves the lesson.
sheet-tip-skip = Skip
# "Learn" is the button on the first screen.
sheet-tip-skipped = Learn will go on from here whenever you like.
sheet-tip-learn-knights = Learn knights instead
sheet-tip-got-it = Got it

## City improvements. $track is a track, and $level a number.

sheet-tracks-title = Your cities
# A narrow button that builds a city wall.
sheet-tracks-wall = Wall
# The red die must show from 1 to $number.
sheet-tracks-draws = Draw cards on a red 1–{ $number }.
# What a level brings.
sheet-tracks-metropolis = The metropolis, worth 2 points.
sheet-tracks-metropolis-for-good = The metropolis is yours for good.
# $brings is one or two whole sentences, such as the three above.
sheet-tracks-next = Next: { $brings }
sheet-tracks-level = { $track-capital } { $level }: { $brings }
# The track is at its last level. $ability is a whole sentence.
sheet-tracks-complete = Complete. { $ability }
sheet-tracks-holder = { $name } holds the { $track } metropolis.
sheet-tracks-no-holder = The first to level { $level } builds the { $track } metropolis.
# For a screen reader. $price is a list of cards.
sheet-tracks-improve = Improve { $track } for { $price }
# Under a price, with room for about eight letters: a verb, or else how many of that good the reader has.
sheet-tracks-buy = Buy
sheet-tracks-have = have { $count }
