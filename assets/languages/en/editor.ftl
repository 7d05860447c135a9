### The editor of maps.

## The page. Its four buttons and four tabs are each a quarter of a phone wide.

editor-undo = Undo
editor-redo = Redo
# Why Undo or Redo does nothing.
editor-no-such-step = There is no such step.
editor-rules = Rules
editor-try = Try it
editor-share = Share
editor-save = Save
editor-canvas = The map
# A verb: zooms out to the whole map.
editor-fit = Fit
editor-tab-land = Land
editor-tab-numbers = Numbers
editor-tab-coast = Coast
editor-tab-marks = Marks
# Spreads harbours along it.
editor-fill-coast = Fill the coast
editor-no-land-yet = Drag on the water to paint land.
editor-ready = Ready to play: { $tiles ->
        [one] { $tiles } tile
       *[other] { $tiles } tiles
    }, { $harbours ->
        [one] { $harbours } harbour
       *[other] { $harbours } harbours
    }, to { $points } points.

## Brushes. Each has a name, whose first letter is made a capital, and a hint on its use. The two share one short line.

editor-brush-caption = { $name }: { $how }
brush-any-land = any land
# For any land, and for any number.
brush-shuffled-hint = shuffled for each game
brush-fog-hint = land or sea, found in play
brush-terrain-hint = drag to paint
brush-erase = erase
brush-erase-hint = drag to take tiles away
brush-number = number { $number }
brush-number-hint = tap land to fix it there
brush-numberless = no number yet
brush-numberless-hint = it comes when reached
brush-barren = barren
brush-barren-hint = land that never gets a number
brush-any-number = any number
brush-harbour-hint = tap the coast
brush-any-harbour = any harbour
brush-any-harbour-hint = tap the coast; its kind is shuffled
brush-harbour-gift = gift of a harbour
brush-harbour-gift-hint = tap again for other kinds
# $gift is "a point" or "a card".
brush-gift = gift of { $gift }
brush-gift-hint = for the first ship there
brush-start = start island
brush-start-hint = tap one to start games there
brush-closed = closed island
brush-closed-hint = nobody may build there
brush-no-setup = barred corner
brush-no-setup-hint = nobody may start there
brush-region = region
brush-region-hint = land worth bonus points
brush-robber = robber
brush-robber-hint = tap where it starts
brush-pirate = pirate
brush-pirate-hint = tap the sea where it starts

## The map's rules.

editor-rules-title = The map's rules
editor-map-title = Title
editor-map-title-detail = Its title
editor-blurb = How it plays
editor-blurb-detail = One sentence, for the list of maps
editor-fewest-players = Fewest players
editor-most-players = Most players
editor-target = Points to win
editor-start-afresh = Start afresh
editor-delete-map = Delete map
editor-delete-question = Delete this map?
editor-delete-detail = It leaves the list of maps. The draft stays here until you start another.
editor-delete = Delete
editor-at-sea = At sea
editor-ships = Ships
editor-pirate = A pirate
editor-trade-routes = Points for trade routes
editor-island-bonus = Bonus for a new island
editor-pieces = Each player's pieces
editor-roads = Roads
editor-settlements = Settlements
editor-cities = Cities
editor-bank-and-deck = The bank and the deck
editor-large-supply = Enough for five or six
editor-bank = Cards of each good
# $region is a place's name.
editor-region-bonus = Bonus for { $region }
# $card is a development card.
editor-deck-cards = { $card-capital } cards

## Try it: bots play on the map.

trial-title = Bots try it
trial-wins = Wins by starting order
# The player who starts first. Room is tight.
trial-first = First
trial-second = Second
trial-third = Third
trial-fourth = Fourth
trial-fifth = Fifth
trial-sixth = Sixth
trial-all-used = All the land was used.
# Casual is a level of bot.
trial-progress = { $played } of { $games } games, of { $bots } casual bots
trial-length = { $count ->
        [one] A game takes about { $count } round.
       *[other] A game takes about { $count } rounds.
    }
trial-unfinished = { $count ->
        [one] { $count } game never ended: try a lower target.
       *[other] { $count } games never ended: try a lower target.
    }
trial-unused = { $count ->
        [one] Hardly anybody used { $count } tile, now darkened on the map.
       *[other] Hardly anybody used { $count } tiles, now darkened on the map.
    }
