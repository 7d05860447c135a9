### The help, the menu of a game, and what the game's things are for.

## A knight's readiness.

readiness-inactive = Inactive: it neither defends nor acts.
readiness-active = Active: it defends, and can act next turn.
readiness-ready = Ready: it defends, and can act.

## What each development card does. It is printed on the card, so room is tight.

effect-soldier = Move the robber and steal a card.
effect-road-building = Build two roads or ships for free.
effect-year-of-plenty = Take any two goods from the bank.
effect-monopoly = Name a good; everyone gives you all of theirs.
effect-victory-point = One point, which the others cannot see.

## What each progress card does, likewise.

effect-foresight = Instead of rolling, choose what both numbered dice show.
effect-scaffolding = Buy one city improvement for one commodity less.
effect-wall-crew = Build a wall for free.
effect-number-swap = Swap two numbers on the board, but no 2, 6, 8 or 12.
effect-bumper-crop = Take 2 grain for each field that your buildings touch.
effect-rich-seam = Take 2 ore for each mountain that your buildings touch.
effect-city-grant = Build a city for 1 grain and 2 ore.
effect-road-crew = Build two roads for free, or ships where there are any.
effect-training = Promote one or two knights for free.
effect-landmark = One point, from the moment it is drawn.
effect-forced-swap = This turn, make each rival swap a commodity for a resource of yours.
effect-first-pick = See the hand of a rival with more points, and take any 2 cards.
effect-market-stall = Put the merchant by your building, for a point and that tile's resource at 2:1.
effect-market-day = For the rest of this turn, give one good to the bank at 2:1.
effect-resource-levy = Name a resource, and take 2 of it from each rival.
effect-commodity-levy = Name a commodity, and take 1 of it from each rival.
effect-shakedown = Move the robber, and steal a card from every rival on that tile.
effect-turncoat = A rival gives up a knight, and you may place one as strong.
effect-road-closure = Remove a road or ship with an open end; if it is yours, build it elsewhere.
effect-eviction = Drive a rival's knight off a corner that your route touches.
effect-spoilage = Each rival with at least your points discards half their hand.
effect-informant = See a rival's progress cards, and take one.
effect-muster = Activate all your knights for free.
effect-tribute = Each rival with more points gives you 2 cards of their choice.

## What level 3 of each track allows.

ability-science = When a roll other than 7 brings you nothing, take any resource.
ability-trade = Give commodities to the bank at 2:1.
ability-politics = Promote knights to mighty.

## What can be bought, on the narrow buttons under the hand. "Activate" and "Promote" are verbs, done to a knight.

short-name-road = Road
short-name-ship = Ship
short-name-town = Settlement
short-name-city = City
short-name-knight = Knight
short-name-activation = Activate
short-name-promotion = Promote
short-name-wall = Wall
short-name-devcard = Card

## Kinds of player: each level of bot's title and what to expect of it, and what a rival leans to. Each has one short line.

bot-title-dumb = Dumb bot
bot-about-dumb = Harmless, and half asleep.
bot-title-random = Random bot
bot-about-random = Any legal move, with no plan.
bot-title-smart = Smart bot
bot-about-smart = Fixed rules, and never trades.
bot-title-beginner = Beginner bot
bot-about-beginner = Still learning. Easy to beat.
bot-title-casual = Casual bot
bot-about-casual = A friendly game with fair trades.
bot-title-skilled = Skilled bot
bot-about-skilled = Makes you work for a win.
bot-title-expert = Expert bot
bot-about-expert = Counts cards. Hard to beat.
bot-title-master = Master bot
bot-about-master = Looks ahead. The strongest.
bot-loves-roads = Loves long roads
bot-loves-cities = Loves cities
bot-loves-cards = Loves cards
bot-loves-harbours = Loves harbours
# A seat that a person plays.
not-a-bot = Person

## The menu of a game.

game-menu-help = Costs and rules
game-menu-invite = Invite to watch
# Leaves the game for the first screen.
game-menu-home = Home
# A verb: give up the game.
game-menu-resign = Resign
game-menu-resign-offline = There is no connection to the host just now.
game-menu-resign-old-host = The host needs a newer Quayholm for that.
game-menu-resign-question = Resign?
game-menu-resign-detail = A bot takes your seat for the rest of the game. You can stay and watch.

## The help.

help-title = Costs and rules
# Three tabs share the width of a phone.
help-tab-every-game = Every game
help-tab-some-maps = Some maps
help-tab-knights = Knights
# A button. "It" is the game with knights and barbarians.
help-learn-knights = Learn it in a short game

## What each purchase is for, under its name and price.

help-use-ship = Joins your ships or buildings, on sea maps.
help-use-road = Joins your roads or buildings.
help-use-town = 1 point. On your road, two edges from any building.
help-use-city = 2 points. Replaces a settlement and collects double.
help-use-devcard = A development card.
help-use-knight = Basic and inactive, on a free corner of your routes. You have two of each rank.
help-use-activation = The knight defends at once, and can act from your next turn.
help-use-promotion = One rank up, once a turn for each knight. Mighty needs politics 3.
help-use-wall = One to a city, three in all. Each lets you hold 2 more cards on a 7.

## The rules of every game. Most entries are a heading and its text.

help-winning = Winning
help-points = Points
help-points-usual = Be the first to reach the target, usually { $count } points, on your own turn.
help-points-here = Be the first to reach the target, here { $count } points, on your own turn.
help-longest-road = Longest Road
help-longest-road-text = 2 points for the longest unbroken road of 5 or more. A rival's building cuts a road.
help-largest-army = Largest Army
help-largest-army-text = 2 points for having played the most knights, and at least 3.
help-playing = Playing
help-starting = Starting
help-starting-text = Everyone places a settlement and a road, then again in reverse order. Your second settlement brings one of each good around it.
help-starting-tournament = Everyone places a settlement and a road, then a city and a road in reverse order, then a third road. Your city brings one of each good around it.
help-turn = A turn
help-turn-text = Roll, then trade and build as much as you like. Tiles with the number rolled pay every building beside them. The more dots a number has, the more often it comes.
help-seven = A seven
help-seven-text = Anyone holding more than { $count } goods discards half. Then move the robber, whose tile pays nothing, and steal a card from someone built beside it.
help-seven-friendly = Anyone holding more than { $count } goods discards half. Then move the robber, whose tile pays nothing, and steal a card from someone built beside it. It spares anyone on 2 points or fewer.
help-trading = Trading with players
help-trading-text = On your turn, make an offer. Each player may accept, counter or say no, and you choose whom to deal with.
# "It" is trading with players.
help-trading-off = It is switched off under House rules.
help-bank = Trading with the bank
help-bank-text = Give 4 of one good for 1 of another. A building at a harbour makes that 3, or 2 for the harbour's own good.
help-devcards = Development cards
help-devcards-text = Play one a turn, before or after rolling, but not on the turn you bought it.
help-devcards-strict = Play one a turn, once you have finished trading, but not on the turn you bought it. A knight may also come before the roll.

## The rules of knights and barbarians.

help-knights-changes = What changes
help-knights-points = Points
help-knights-points-text = The usual target is 13. There are no development cards and no Largest Army; metropolises, defending, Landmarks and the merchant score instead.
help-knights-starting = Starting
help-knights-starting-text = Your second building is a city. It brings one resource of each tile around it.
help-knights-dice = Three dice
help-knights-dice-text = The event die is settled first: three faces show the ship, and one each track. Then the total pays as usual.
help-knights-robber = The robber sleeps
help-knights-robber-text = Until the first attack, a 7 only makes large hands discard.
help-knights-defence = Defence
help-knights-attack = After an attack
help-knights-attack-text = If the island holds, the best defender earns a point, or those who tie draw a progress card each. A lost city becomes a settlement; a metropolis is never lost. Every knight is then inactive.
help-knights-action = A knight's action
help-knights-action-text = A knight that was active when your turn began may move along your routes, drive off a weaker knight, or chase the robber or the pirate from beside it and steal. It is then inactive.
help-knights-blocking = Blocking
help-knights-blocking-text = Active or not, a knight cuts a rival's route, and nobody can build on its corner.
help-knights-cities = Cities
help-knights-levels = Levels
help-knights-levels-text = A level costs its number in the track's commodity, and you need a city. Level 1 draws on a red die of 1 or 2, and each level adds one.
# $good is a commodity, and $ability is one of the `ability-` sentences.
help-knights-track = Paid in { $good }. From level 3: { $ability }
help-knights-metropolis = Metropolises
help-knights-metropolis-text = The first to level 4 adds 2 points to a city, and the first to level 5 takes or keeps them for good. Both levels need a city without a metropolis, unless you hold that track's.
help-knights-decks = The three decks

## What some maps and the expansion add: a heading and its text, in the help and once as a tip.

topic-ships = Ships
topic-ships-text = A ship costs wood and wool, and goes on water as a road goes on land. Roads and ships join only at your own buildings, and both count for the longest route.
topic-moving-ships = Moving a ship
topic-moving-ships-text = Once a turn you may move a ship from the open end of a line, unless you have just built it. Tap the ship, then its new place.
topic-pirate = The pirate
topic-pirate-text = In place of the robber you may send the pirate to any sea tile. It steals from someone with a ship there, and no ship can come or go beside it.
topic-gold = Gold
topic-gold-text = A gold mine pays in whatever good you choose: one for a settlement and two for a city.
topic-volcanoes = Volcanoes
topic-volcanoes-text = A volcano pays like gold, and then erupts. A die picks one of its corners: a settlement there is lost, and a city shrinks to a settlement.
topic-fog = Fog
topic-fog-text = Reach a corner of fog with a road or a ship to see what lies under it. Land that produces pays its finder one card.
topic-missing-numbers = Tiles with no number
topic-missing-numbers-text = Reach such a tile with a road or a ship and it draws a number. When none are left to draw, you must move one from a home island, and that tile never pays again.
topic-placing-harbours = Placing harbours
topic-placing-harbours-text = On this map the players take turns to place the harbours before they settle. A harbour is nobody's: it serves whoever builds at its piers.
topic-trade-routes = Trade routes
topic-trade-routes-text = Join two buildings on different islands with an unbroken line for 1 point. If they have different owners, whoever built more of the line scores.
topic-new-islands = New islands
topic-new-islands-text = Each island that you did not start on is worth bonus points, for as long as you have a building there.
topic-regions = Regions
topic-regions-text = Land with a golden rim is worth bonus points, once for each region, for as long as you have a building beside it. Nobody starts there.
topic-gifts = Gifts
topic-gifts-text = The first ship on a golden parcel takes it for good: a point, a free development card, or a harbour's rate with no need to build there. You may then move the ship on.
topic-paired-turns = Paired turns
topic-paired-turns-text = With five or six, the third seat to the left plays after each turn. They do not roll or trade with players, but may do all else, and can win then.
topic-between-turns = Building between turns
topic-between-turns-text = After every turn, each other player may build and buy cards with what is in hand. Nobody may trade, play a card or win then.
topic-barbarians = The barbarians
topic-barbarians-text = Each ship on the event die brings them a step closer, and the seventh is an attack. If the cities then outnumber the ranks of all active knights, whoever defended least loses a city.
topic-knights = Knights
topic-knights-text = Tap your knight to activate, promote or move it. It defends only while active, which its sword shows, and the points on its shield are its rank.
topic-improvements = Commodities
topic-improvements-text = Cities on forest, pasture and mountains make paper, cloth and coin. Spend them under Improve: levels win progress cards, and the first to level 4 gets a metropolis.
topic-progress-cards = Progress cards
topic-progress-cards-text = You draw one when the event die shows a track and the red die is low enough for your level. Play any number under Cards after your roll, and keep 4 at most.
