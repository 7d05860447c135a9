### What the games of Learn teach.

## Each lesson is a heading and two sentences at most, on a small sheet. A word with a capital, such as Offer, Trade,
## Cards, Knight or Improve, is the label of a button, and Red is the colour that the learner goes by.

lesson-welcome = Welcome ashore
lesson-welcome-text = You are Red, in a race to 6 points against two gentle bots. The dice in this game are staged, to show you everything quickly.
lesson-settle = Place a settlement
lesson-settle-text = It is worth 1 point, and collects goods from the tiles that it touches. Choose a ringed corner whose numbers have many dots, since those are rolled most.
lesson-road = Lay a road
lesson-road-text = Later settlements must stand on your own roads, two steps or more from any other. Point this one at open land.
lesson-settle-again = And one more
lesson-settle-again-text = Your second settlement pays at once, one card for each tile around it. Look for goods that your first one lacks.
lesson-roll = Roll for goods
lesson-roll-text = Every turn begins with a roll. Tiles with that number pay everyone who has built beside them, whoever rolled.
lesson-build = Build
lesson-build-text = Each button under your hand shows a price, with what you lack underlined in red. Buy what you can and end your turn, or ask the light bulb for a hint.
lesson-trade = Trade with the others
lesson-trade-text = Short of a good? Tap a card that you can spare, pick what you want for it and press Offer: these bots say yes whenever they can.
lesson-bank = Trade with the bank
lesson-bank-text = The bank always gives 1 of any good for 4 of a kind, under Trade. Build at a harbour and it asks only 3, or 2.
lesson-discard = Too many cards
lesson-discard-text = When a 7 is rolled, anyone with more than 7 goods gives up half. Spend them before it happens again.
lesson-robber = The robber
lesson-robber-text = A 7 pays nothing, and you move the robber. Put it on a rival's best tile, which stops paying, and steal one of their cards.
lesson-card = Development cards
lesson-card-text = Wool, grain and ore buy a card: a knight, free roads, goods or a secret point. From your next turn, play it under Cards.
lesson-win = Go for the win
lesson-win-text = Every settlement is 1 point, and making it a city adds 1 more. The longest road of 5 or more is worth 2, and so are the most knights, from 3.
lesson-knights-welcome = Knights and barbarians
lesson-knights-welcome-text = You are Red, with a settlement and a city, in a race to 6 points with staged dice. There are no development cards, and a third die is rolled with the other two.
lesson-recruit = Recruit a knight
lesson-recruit-text = The bar over the island warns that your city is at risk: the bots each have a knight, and you have none. Press Knight, and put one on your road.
lesson-activate = Activate it
lesson-activate-text = A knight defends only while it is active, which its sword shows. Tap your knight on the island, and activate it for a grain.
lesson-promote = Be the best defender
lesson-promote-text = Your city is safe, and if the island holds, whoever defended most earns a point. Tap your knight again and promote it, so that it counts 2.
lesson-after-the-attack = After an attack
lesson-after-the-attack-text = Every knight is inactive again, and the barbarians start afresh. The robber slept until now, and from here on a 7 moves it.
lesson-improve = Improve your cities
lesson-improve-text = A city makes paper, cloth or coin in place of its second wood, wool or ore. Press Improve, and spend your paper on science.
lesson-orders = Knights on the move
lesson-orders-text = A knight that was active when your turn began may move along your roads, drive off a weaker one, or chase the robber from beside it. That leaves it inactive.
lesson-metropolis = Win with a metropolis
lesson-metropolis-text = The first to level 4 of a track makes a city a metropolis: 2 more points, and safe from attack. Save 4 paper for it, and if your hand grows, a wall keeps 2 more cards from a 7.
