### Trading with the bank and with the other players.

## Making up a trade.

# The names of the two sides. Each stands beside a row of cards, in very little room.
trade-you-get = You get
trade-you-give = You give
# For a screen reader. $cards is a list of cards.
trade-you-get-cards = You get { $cards }
trade-you-give-cards = You give { $cards }
# What a tap on a stack does. $good is a good.
trade-get-good = Get { $good }
# These stand in a side that is still empty. Room is tight.
trade-any-good = Any one good
trade-any-good-or-pick = Any one good, or pick below
# Whom to trade with. Room is tight.
trade-with-bank = Bank
trade-with-players = Players
# Verbs on buttons. Room is tight.
trade-swap = Swap
trade-offer = Offer
# A counter is a counter-offer.
trade-send-counter = Send counter

## Why a trade cannot be made. $good is a good.

trade-none-to-be-had = There is no more { $good } to be had.
trade-none-to-give = You have no { $good } left to give.
trade-bank-rate = The bank takes { $count } { $good } for one card.
trade-nothing-chosen = Pick what you get and what you give.
# Each good's stack shows its rate, such as 4:1.
trade-give-more = Give more: each card from the bank costs one stack's rate.
# Both are numbers of cards.
trade-get-more = That pays for { $paid }. Pick { $count } more to get.
trade-nothing-to-give = You have nothing to give for that.

## Another player's offer. $name is the name of the player who makes it.

offer-title = { $name } offers a trade
# $asked is the name of the person who is to answer.
offer-title-on-shared-device = { $asked }, will you trade with { $name }?
offer-mute = Mute offers from this player
# Three buttons side by side. "Counter" is a verb: to make a counter-offer.
offer-reject = No
offer-counter = Counter
offer-accept = Accept
# $players is one or more players, and may be "you".
offer-counter-turned-down = { $players-id ->
        [you] { $name } turned down your counter.
       *[other] { $name } turned down the counter from { $players }.
    }

## The reader's own offer, and each rival's answer.

# Verbs on buttons.
offer-withdraw = Withdraw
offer-change = Change
# At the end of a rival's row, where room is tight. "Deal" invites a tap that closes the trade.
offer-answer-awaited = Thinking
offer-answer-no = No
offer-answer-yes = Yes: deal
offer-answer-counter = Deal
# What a rival's counter would have the reader do. Both are lists of cards, drawn as pictures. Room is tight.
offer-counter-terms = Get { $get }, give { $give }
# A bot says this.
offer-answer-in-lesson = I do not have that. Try another good.
# For a screen reader. "Deal" is a verb, $seat a number and $name a rival's name.
offer-deal-with = Deal with seat { $seat }, { $name }
