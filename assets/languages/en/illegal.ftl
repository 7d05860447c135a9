### Why the rules refuse a move.

## Refusals. Each is shown in a bubble, or under a button that cannot be pressed.

illegal-game-over = The game is over.
illegal-not-your-turn = It is not your turn.
illegal-others-discarding = Wait until the others have discarded.
illegal-others-picking = Wait until the others have chosen what their gold buys.
illegal-not-asked = That is not called for now.
illegal-roll-first = Roll the dice first.
illegal-already-rolled = You have already rolled.
illegal-still-trading = Finish trading first.
illegal-trading-over = Trading is over for this turn.
illegal-only-building = Between turns you may only build and buy cards.
illegal-occupied = Something already stands there.
illegal-too-close = That is too close to another building.
illegal-not-connected = That does not join your roads.
illegal-not-your-town = A city replaces one of your settlements.
illegal-not-land = That is not on land.
illegal-not-astart-island = You cannot start on that island.
illegal-unsafe-start = You cannot start beside fog or a volcano.
illegal-not-aport-site = A harbour goes on its own island's coast, clear of fog and of other harbours.
illegal-not-adonor = That tile cannot give up its number.
illegal-no-ships = There are no ships on this map.
illegal-not-sea = A ship needs water.
illegal-ship-not-connected = That does not join your ships or buildings.
illegal-pirate-blocks = The pirate holds those waters.
illegal-not-your-ship = You have no ship there.
illegal-one-ship-per-turn = You have already moved a ship this turn.
illegal-ship-just-built = A ship cannot move in the turn it was built.
illegal-ship-not-open = Only a ship at the open end of a line can move.
illegal-nowhere-to-sail = That ship has nowhere to go.
illegal-no-ship-can-move = You have no ship that is free to move.
illegal-bank-empty = The bank has no cards.
illegal-robber-must-move = The robber must move to another tile.
illegal-pirate-must-move = The pirate must move to another tile.
illegal-into-fog = Neither robber nor pirate goes into fog.
illegal-spared = Players with 2 points or fewer are spared.
illegal-not-avictim = That player cannot be robbed here.
illegal-card-not-held = You do not hold that card.
# Said of a development card.
illegal-bought-this-turn = Bought this turn.
illegal-one-card-per-turn = You have already played a card this turn.
illegal-victory-is-automatic = Points count by themselves in this game.
illegal-player-trades-off = Players do not trade with each other in this game.
illegal-one-sided = Each side must give something.
illegal-same-resource = The same good cannot be on both sides.
illegal-no-such-offer = That offer is closed.
illegal-own-offer = You cannot answer your own offer.
illegal-not-agreed = That player has not agreed to these terms.
illegal-no-knights = This game is played without knights and barbarians.
illegal-no-devcards = A game with knights has no development cards.
illegal-others-choosing = Wait until the others have chosen.
illegal-not-achoice = That is not one of the choices.
illegal-only-resources = Choose resources, not commodities.
illegal-no-commodity = That trade has no commodity in it.
illegal-fallen-city-first = Restore your fallen city first.
illegal-not-awall-site = A wall goes under one of your cities that has none.
illegal-needs-city = You need a city to improve.
illegal-needs-free-city = You need a city without a metropolis.
illegal-last-level = You have reached the last level.
illegal-not-your-knight = You have no knight there.
illegal-already-active = That knight is already active.
illegal-knight-inactive = Activate that knight first.
illegal-just-activated = A knight cannot act in the turn it was activated.
illegal-already-mighty = That knight is already mighty.
illegal-promoted-this-turn = That knight has already been promoted this turn.
illegal-needs-politics = Mighty knights need level 3 of politics.
illegal-no-path = Your routes do not lead there.
illegal-not-weaker = A knight can only displace a rival's weaker knight.
illegal-nothing-to-chase = That knight is not beside the robber or the pirate.
illegal-too-many-progress-cards = Play or discard progress cards until you hold 4.
illegal-within-progress-limit = You may discard a progress card only while you hold more than 4.
illegal-no-swap-due = You cannot force a swap on that player now.
illegal-no-level-in-reach = You cannot pay for any next level, even with one card less.
illegal-no-numbers-to-swap = No two numbers can be swapped.
illegal-no-rival-has-cards = No rival has a card.
illegal-no-leader-has-cards = No rival with more points than you has a card.
illegal-no-merchant-site = The merchant has nowhere new to go.
illegal-robber-sleeps = The robber sleeps until the barbarians' first attack.
illegal-no-rival-has-knights = No rival has a knight.
illegal-no-open-link = No road or ship has an open end.
illegal-no-knight-to-evict = No rival's knight stands on your routes.
illegal-nothing-to-spoil = No rival with at least your points has 2 cards.
illegal-no-rival-has-progress = No rival holds a progress card.
illegal-closed-island = Nobody may build on that island.
illegal-barred-start = You cannot start there on this map.
illegal-paired-turn = A paired turn has no roll, and no trades between players.
# For a refusal that has no words of its own.
illegal-other = The rules do not allow that.
# $cards is a list of cards, such as "2 wood and 1 ore".
illegal-cannot-afford = You need { $cards } more.
illegal-bank-lacks = The bank is short of { $cards }.
# $count is a number of cards.
illegal-wrong-count = Choose exactly { $count }.
# $count is a number of points.
illegal-too-few-points = You need { $count } more to win.
illegal-no-site = You have nowhere to put a { $item }.
illegal-no-hex-of = None of your buildings touches a tile that makes { $good }.
illegal-no-knight-of-rank = { $rank ->
        [1] Both your basic knights are on the board.
        [2] Both your strong knights are on the board.
       *[3] Both your mighty knights are on the board.
    }

## No piece is left.

illegal-none-left-road = All your roads are on the board.
illegal-none-left-ship = All your ships are on the board.
illegal-none-left-town = All your settlements are on the board. A city frees one.
illegal-none-left-city = All your cities are on the board.
illegal-none-left-devcard = The deck is empty.
illegal-none-left-wall = All your walls are on the board.
illegal-none-left-knight = Both your basic knights are on the board. A promotion frees one.
illegal-none-left-activation = You have no inactive knight.
illegal-none-left-promotion = None of your knights can be promoted now.

## Another step comes first.

illegal-owed-place-town = Place your settlement first.
illegal-owed-place-city = Place your city first.
illegal-owed-place-link = Place your road first.
illegal-owed-discard = Discard first.
illegal-owed-move-robber = Move the robber first.
illegal-owed-rob = Choose whom to rob first.
illegal-owed-place-port = Place the harbour first.
illegal-owed-pick-gold = Choose what your gold buys first.
illegal-owed-roll-volcano = Roll for the volcano first.
illegal-owed-swap-chit = Choose a number to move first.
illegal-owed-special-build = Finish building first.
illegal-owed-play = Finish your turn first.
illegal-owed-answer = Answer the offer first.
illegal-owed-resolve-total = Wait for the dice first.
illegal-owed-choose-deck = Choose a deck to draw from first.
illegal-owed-lose-city = Choose the city that is pillaged first.
illegal-owed-discard-progress = Discard a progress card first.
illegal-owed-take-relief = Choose a resource first.
illegal-owed-place-metropolis = Place your metropolis first.
illegal-owed-retreat = Move your displaced knight first.
illegal-owed-train = Promote a second knight first, or pass.
illegal-owed-swap-commodity = Give a commodity first.
illegal-owed-first-pick = Choose the cards to take first.
illegal-owed-give-up-knight = Choose the knight that leaves first.
illegal-owed-place-turncoat = Place your new knight first, or pass.
illegal-owed-rebuild-road = Rebuild your road first, or pass.
illegal-owed-rebuild-ship = Rebuild your ship first, or pass.
illegal-owed-inform = Take a progress card first, or pass.
illegal-owed-pay-tribute = Choose the cards to give first.
