### Our own maps, the page that offers them, and sharing a map.

## Each map's title, blurb and places. A place is named inside a sentence, in this one form, so a name that needs no
## article is easiest.

map-classic-title = Classic
map-classic-blurb = One island, five goods and a race to ten points.
place-the-island = the island

map-classic-large-title = Classic Large
map-classic-large-blurb = A broader island with room for five or six.

map-outer-isles-title = Outer Isles
map-outer-isles-blurb = Sail from a crowded home to four islets, two of them rich in gold.
place-hearthland = Hearthland
place-gull-rock = Gull Rock
place-dawn-cay = Dawn Cay
place-seal-skerry = Seal Skerry
place-dusk-cay = Dusk Cay

map-the-veil-title = The Veil
map-the-veil-blurb = Fog hides both capes and whatever lies across the bay.
place-crescent-coast = Crescent Coast
place-the-veil = the Veil

map-cinder-ring-title = Cinder Ring
map-cinder-ring-blurb = Volcanoes pay in any good you like, and now and then take a settlement back.
place-ashmount = Ashmount
place-the-ember = the Ember
place-smoke-reef = Smoke Reef
place-glass-reef = Glass Reef

map-thinning-fields-title = Thinning Fields
map-thinning-fields-blurb = The outer islands have no numbers, and soon the only ones to be had come from home.
place-old-acre = Old Acre
place-north-fallow = North Fallow
place-east-fallow = East Fallow
place-west-fallow = West Fallow

map-two-shores-title = Two Shores
map-two-shores-blurb = Place the harbours yourselves, then score for every trade route across the sound.
place-westshore = Westshore
place-eastshore = Eastshore

map-wide-waters-title = Wide Waters
map-wide-waters-blurb = Three homelands circle a fog that hides gold and fire.
place-northreach = Northreach
place-eastreach = Eastreach
place-westreach = Westreach
place-the-smoulder = the Smoulder

map-head-to-head-title = Head to Head
map-head-to-head-blurb = A tight island for two, with a rich heart where nobody may start, and a lean bank.

map-past-the-dunes-title = Past the Dunes
map-past-the-dunes-blurb = Cross the desert or sail round it: the land beyond, and each islet, is worth 2 points.
place-greenshore = Greenshore
place-morning-key = Morning Key
place-evening-key = Evening Key
place-the-far-ridge = the Far Ridge

map-gift-rocks-title = Gift Rocks
map-gift-rocks-blurb = Nobody may settle the rocks, but the first ship to each finds a point, a card or a harbour.
place-longholm = Longholm
place-the-north-rocks = the North Rocks
place-the-south-rocks = the South Rocks

map-broad-acres-title = Broad Acres
map-broad-acres-blurb = A long game on wide land, with more pieces to build and a barren ridge down the middle.
place-the-acres = the Acres

## Names that the editor gives to new islands and regions, and to a new map.

place-driftwood-key = Driftwood Key
place-tern-isle = Tern Isle
place-saltmarsh = Saltmarsh
place-kelp-holm = Kelp Holm
place-far-cairn = Far Cairn
place-otter-point = Otter Point
place-windward = Windward
place-leeward = Leeward
place-last-light = Last Light
# Islands are numbered once the names have run out.
place-islet = Islet { $number }
place-the-far-side = the Far Side
place-the-outback = the Outback
place-the-uplands = the Uplands
place-the-marches = the Marches
place-the-wilds = the Wilds
map-untitled = My map

## Choosing a map.

maps-title = Choose a map
maps-open-file = Open a map's file
# This and the next two are each a third of a phone wide.
maps-make-one = Make one
maps-surprise-me = Surprise me
maps-paste-link = Paste a link
maps-cannot-use = Cannot use this map
# $map is a map's title.
maps-edit = Edit { $map }
maps-has-flaw = This map has a flaw

## Sharing a map.

map-share-title = Share this map
map-share-about = The link holds the whole map. They open it, or paste it under Choose a map.
map-share-copy = Copy link
map-share-send = Send link
map-share-download = Download its file
map-share-copied = Copied.
map-share-file = Its file is { $file }

## Surprise me, which makes up a map. "It" is the map.

surprise-one-island = One island
surprise-with-islets = With islets
surprise-players = Players
surprise-another = Another
surprise-change = Change it
surprise-play = Play on it
# The map's title.
surprise-title = Surprise { $number }
surprise-island-blurb = One island that nobody has seen before.
surprise-islets-blurb = A home, and islets worth 2 points each to settle.

## What a sign on the board says when it is tapped.

sign-gift = A gift for the first ship here: { $gift }.
sign-region = { $count ->
        [one] A building in this region is worth { $count } point more, once.
       *[other] A building in this region is worth { $count } points more, once.
    }
sign-no-setup = Nobody may start here.
sign-closed = Nobody may build on this island.
sign-barren = This land never gets a number.
sign-start = Games start on this island.
