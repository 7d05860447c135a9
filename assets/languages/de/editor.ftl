### The editor of maps.

## The page. Its four buttons and four tabs are each a quarter of a phone wide.

editor-undo = Zurück
editor-redo = Vor
editor-no-such-step = Da ist kein weiterer Schritt.
editor-rules = Regeln
editor-try = Testen
editor-share = Teilen
editor-save = Sichern
editor-canvas = Der Spielplan
editor-fit = Alles
editor-tab-land = Land
editor-tab-numbers = Zahlen
editor-tab-coast = Küste
editor-tab-marks = Marken
editor-fill-coast = Küste füllen
editor-no-land-yet = Zieh übers Wasser, um Land zu malen.
editor-ready = { $tiles ->
        [one] { $harbours ->
                [one] Spielbereit: { $tiles } Feld, { $harbours } Hafen, bis { $points } Punkte.
               *[other] Spielbereit: { $tiles } Feld, { $harbours } Häfen, bis { $points } Punkte.
            }
       *[other] { $harbours ->
                [one] Spielbereit: { $tiles } Felder, { $harbours } Hafen, bis { $points } Punkte.
               *[other] Spielbereit: { $tiles } Felder, { $harbours } Häfen, bis { $points } Punkte.
            }
    }

## Brushes. Each has a name, whose first letter is made a capital, and a hint on its use. The two share one short line.

editor-brush-caption = { $name }: { $how }
brush-any-land = beliebiges Land
brush-shuffled-hint = jedes Mal neu gemischt
brush-fog-hint = Land oder Meer, erst verdeckt
brush-terrain-hint = zum Malen ziehen
brush-erase = radieren
brush-erase-hint = ziehen entfernt Felder
brush-number = Zahl { $number }
brush-number-hint = zum Festlegen Land antippen
brush-numberless = noch ohne Zahl
brush-numberless-hint = sie kommt beim Erreichen
brush-barren = Ödland
brush-barren-hint = bekommt nie eine Zahl
brush-any-number = beliebige Zahl
brush-harbour-hint = Küste antippen
brush-any-harbour = beliebiger Hafen
brush-any-harbour-hint = Küste antippen, Art zufällig
brush-harbour-gift = Hafen als Geschenk
brush-harbour-gift-hint = erneut tippen: andere Art
brush-gift = { $gift } als Geschenk
brush-gift-hint = fürs erste Schiff dort
brush-start = Startinsel
brush-start-hint = antippen, um dort zu starten
brush-closed = gesperrte Insel
brush-closed-hint = hier baut niemand
brush-no-setup = gesperrte Kreuzung
brush-no-setup-hint = hier startet niemand
brush-region = Region
brush-region-hint = Land mit Bonuspunkten
brush-robber = Räuber
brush-robber-hint = Startfeld antippen
brush-pirate = Seeräuber
brush-pirate-hint = Startfeld im Meer antippen

## The map's rules.

editor-rules-title = Regeln des Spielplans
editor-map-title = Titel
editor-map-title-detail = Der Titel
editor-blurb = Beschreibung
editor-blurb-detail = Ein Satz für die Liste der Spielpläne
editor-fewest-players = Spieler mindestens
editor-most-players = Spieler maximal
editor-target = Punkte zum Sieg
editor-start-afresh = Neu anfangen
editor-delete-map = Plan löschen
editor-delete-question = Spielplan löschen?
editor-delete-detail = Er verschwindet aus der Liste. Der Entwurf bleibt hier, bis du einen neuen beginnst.
editor-delete = Löschen
editor-at-sea = Auf See
editor-ships = Schiffe
editor-pirate = Seeräuber
editor-trade-routes = Punkte für Handelswege
editor-island-bonus = Bonus für neue Insel
editor-pieces = Figuren pro Person
editor-roads = Straßen
editor-settlements = Siedlungen
editor-cities = Städte
editor-bank-and-deck = Bank und Stapel
editor-large-supply = Genug für fünf oder sechs
editor-bank = Karten je Sorte
editor-region-bonus = Bonus für { $region }
editor-deck-cards = { $card-capital }-Karten

## Try it: bots play on the map.

trial-title = Bots testen ihn
trial-wins = Siege nach Startplatz
trial-first = 1.
trial-second = 2.
trial-third = 3.
trial-fourth = 4.
trial-fifth = 5.
trial-sixth = 6.
trial-all-used = Alles Land wurde genutzt.
trial-progress = { $played } von { $games } Spielen mit { $bots } Hobby-Bots
trial-length = { $count ->
        [one] Ein Spiel dauert etwa { $count } Runde.
       *[other] Ein Spiel dauert etwa { $count } Runden.
    }
trial-unfinished = { $count ->
        [one] { $count } Spiel endete nie: Senke das Punkteziel.
       *[other] { $count } Spiele endeten nie: Senke das Punkteziel.
    }
trial-unused = { $count ->
        [one] { $count } Feld wurde kaum genutzt und ist nun abgedunkelt.
       *[other] { $count } Felder wurden kaum genutzt und sind nun abgedunkelt.
    }
