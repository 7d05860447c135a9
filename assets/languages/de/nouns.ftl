### The names of things. `docs/languages.md` says how a message asks for their forms.
###
### Glossary: Rohstoff (resource, good), Handelsware (commodity), Karte (card), Spielplan or Plan (map), Feld (tile),
### Kreuzung (corner), Pünktchen (dots), Zug (turn), Aktion (move), Zusatzzug (paired turn), Räuber, Seeräuber,
### Längste Straße, Längste Route, Größte Rittermacht, Handelsweg (trade route), Bereich (track), Stufe (level),
### ausbauen (improve), aufwerten (promote), abwerfen (discard), Host (the program), Tischleitung (the table's host).
###
### Forms: `a` and `your` are accusative, `the` is accusative with the article, `dative` has the article too, `none` is
### "kein ...", `single` follows a 1, `prefix` begins a compound, and `bots` follows "gegen".
### In coach.ftl, sites and destinations are dative; aims and the robbed are accusative. The log is in the present tense.

## The reader, as a sentence names them.

person-you = du
    .accusative = dich
    .dative = dir

## Lists and numbers.

list-comma = { $first }, { $next }
list-and = { $first } und { $last }
decimal-mark = ,
percent = { $number } %

## Cards in a hand.

good-lumber = Holz
    .none = kein Holz
good-brick = Lehm
    .none = keinen Lehm
good-wool = Wolle
    .none = keine Wolle
    .prefix = Woll
good-grain = Getreide
    .none = kein Getreide
good-ore = Erz
    .none = kein Erz
good-paper = Papier
    .none = kein Papier
good-cloth = Tuch
    .none = kein Tuch
good-coin = Münzen
    .none = keine Münzen
    .single = Münze
cards-of-a-good = { $count ->
        [one] { $count } { $good-single }
       *[other] { $count } { $good }
    }
cards-none = nichts

## What can be bought.

item-road = Straße
    .a = eine Straße
    .your = deine Straße
item-ship = Schiff
    .a = ein Schiff
    .your = dein Schiff
item-town = Siedlung
    .a = eine Siedlung
    .your = deine Siedlung
item-city = Stadt
    .a = eine Stadt
    .your = deine Stadt
item-devcard = Entwicklungskarte
    .a = eine Entwicklungskarte
    .your = deine Entwicklungskarte
item-wall = Mauer
    .a = eine Mauer
    .your = deine Mauer
item-knight = Ritter
    .a = einen Ritter
    .your = deinen Ritter
item-activation = Aktivierung
    .a = eine Aktivierung
    .your = deine Aktivierung
item-promotion = Aufwertung
    .a = eine Aufwertung
    .your = deine Aufwertung

## Development cards. These names are our own.

devcard-soldier = Ritter
    .a = einen Ritter
devcard-road-building = Bautrupp
    .a = einen Bautrupp
devcard-year-of-plenty = Glücksfall
    .a = einen Glücksfall
devcard-monopoly = Abgabe
    .a = eine Abgabe
devcard-victory-point = Wahrzeichen
    .a = ein Wahrzeichen

## Progress cards. These names are our own too.

progress-foresight = Weitblick
progress-scaffolding = Baugerüst
progress-wall-crew = Maurertrupp
progress-number-swap = Zahlentausch
progress-bumper-crop = Rekordernte
progress-rich-seam = Reiche Ader
progress-city-grant = Bauzuschuss
progress-road-crew = Bautrupp
progress-training = Ausbildung
progress-science-landmark = Wahrzeichen des Wissens
progress-forced-swap = Zwangstausch
progress-first-pick = Erste Wahl
progress-market-stall = Marktstand
progress-market-day = Markttag
progress-resource-levy = Rohstoffabgabe
progress-commodity-levy = Warenabgabe
progress-shakedown = Beutezug
progress-turncoat = Überläufer
progress-road-closure = Straßensperre
progress-eviction = Räumung
progress-spoilage = Fäulnis
progress-informant = Spitzel
progress-muster = Appell
progress-tribute = Tribut
progress-civic-landmark = Wahrzeichen der Stadt

## The tracks of city improvements.

track-science = Wissenschaft
    .prefix = Wissenschafts
track-trade = Handel
    .prefix = Handels
track-politics = Politik

## Hexes.

terrain-forest = Wald
    .the = den Wald
    .dative = dem Wald
terrain-pasture = Weideland
    .the = das Weideland
    .dative = dem Weideland
terrain-fields = Ackerland
    .the = das Ackerland
    .dative = dem Ackerland
terrain-hills = Hügelland
    .the = das Hügelland
    .dative = dem Hügelland
terrain-mountains = Gebirge
    .the = das Gebirge
    .dative = dem Gebirge
terrain-desert = Wüste
    .the = die Wüste
    .dative = der Wüste
terrain-gold = Gold
    .the = die Goldmine
    .dative = der Goldmine
terrain-volcano = Vulkan
    .the = den Vulkan
    .dative = dem Vulkan
terrain-sea = Meer
    .the = das Meer
    .dative = dem Meer
terrain-fog = Nebel
    .the = den Nebel
    .dative = dem Nebel
face-numbered = { $kind } { $number }
face-bare = { $terrain-the }
    .dative = { $terrain-dative }

## Harbours and gifts.

harbour-general = 3:1-Hafen
harbour-special = 2:1-{ $good-prefix }hafen
gift-point = ein Punkt
    .accusative = einen Punkt
gift-card = eine Karte
gift-harbour = ein { $harbour }
    .accusative = einen { $harbour }

## Players' colours.

colour-red = Rot
colour-blue = Blau
colour-white = Weiß
colour-amber = Ocker
colour-plum = Lila
colour-mint = Mint

## The levels of bot.

level-dumb = Dumm
    .bots = dumme Bots
level-random = Zufall
    .bots = Zufalls-Bots
level-smart = Schlau
    .bots = schlaue Bots
level-beginner = Anfänger
    .bots = Anfänger-Bots
level-casual = Hobby
    .bots = Hobby-Bots
level-skilled = Geübt
    .bots = geübte Bots
level-expert = Experte
    .bots = Experten-Bots
level-master = Meister
    .bots = Meister-Bots
