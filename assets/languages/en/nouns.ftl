### The names of things. `docs/languages.md` says how a message asks for their forms.

## The reader, as a sentence names them.

person-you = you

## Lists and numbers.

list-comma = { $first }, { $next }
list-and = { $first } and { $last }
decimal-mark = .
percent = { $number }%

## Cards in a hand.

good-lumber = wood
good-brick = brick
good-wool = wool
good-grain = grain
good-ore = ore
good-paper = paper
good-cloth = cloth
good-coin = coin
cards-of-a-good = { $count } { $good }
cards-none = nothing

## What can be bought.

item-road = road
item-ship = ship
item-town = settlement
item-city = city
item-devcard = development card
item-wall = wall
item-knight = knight
item-activation = knight's activation
item-promotion = knight's promotion

## Development cards. These names are our own.

devcard-soldier = Knight
devcard-road-building = Road Crew
devcard-year-of-plenty = Windfall
devcard-monopoly = Levy
devcard-victory-point = Landmark

## Progress cards. These names are our own too.

progress-foresight = Foresight
progress-scaffolding = Scaffolding
progress-wall-crew = Wall Crew
progress-number-swap = Number Swap
progress-bumper-crop = Bumper Crop
progress-rich-seam = Rich Seam
progress-city-grant = City Grant
progress-road-crew = Road Crew
progress-training = Training
progress-science-landmark = Science Landmark
progress-forced-swap = Forced Swap
progress-first-pick = First Pick
progress-market-stall = Market Stall
progress-market-day = Market Day
progress-resource-levy = Resource Levy
progress-commodity-levy = Commodity Levy
progress-shakedown = Shakedown
progress-turncoat = Turncoat
progress-road-closure = Road Closure
progress-eviction = Eviction
progress-spoilage = Spoilage
progress-informant = Informant
progress-muster = Muster
progress-tribute = Tribute
progress-civic-landmark = Civic Landmark

## The tracks of city improvements.

track-science = science
track-trade = trade
track-politics = politics

## Hexes.

terrain-forest = forest
terrain-pasture = pasture
terrain-fields = fields
terrain-hills = hills
terrain-mountains = mountains
terrain-desert = desert
terrain-gold = gold
terrain-volcano = volcano
terrain-sea = sea
terrain-fog = fog
# A hex goes by its good, or else its terrain, and its number: "ore 8", "volcano 5".
face-numbered = { $kind } { $number }
face-bare = the { $terrain }

## Harbours and gifts.

harbour-general = 3:1 harbour
harbour-special = 2:1 { $good } harbour
gift-point = a point
gift-card = a card
gift-harbour = a { $harbour }

## Players' colours.

colour-red = Red
colour-blue = Blue
colour-white = White
colour-amber = Amber
colour-plum = Plum
colour-mint = Mint

## The levels of bot.

level-dumb = dumb
level-random = random
level-smart = smart
level-beginner = beginner
level-casual = casual
level-skilled = skilled
level-expert = expert
level-master = master
