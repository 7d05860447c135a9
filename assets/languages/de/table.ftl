### The table during a game: the dock of buttons, the players' chips, the bank and the board.

## The dock's buttons. Room is tight: three or four share the width of a phone.

dock-roll = Würfeln
dock-end-turn = Zug beenden
dock-done-trading = Handel beenden
dock-discard-card = Karte abwerfen
dock-claim-victory = Sieg ansagen
dock-waiting = Warten
dock-game-over = Spielende
dock-cards = Karten
dock-improve = Ausbau
dock-trade = Handeln
dock-decline = Nein danke
dock-pass = Passen bis zu mir
dock-stop-passing = Nicht mehr passen

## Why a button or a tap does nothing. Each is shown in a bubble.

dock-no-progress-cards = Du hast keine Fortschrittskarten. Mit Ausbauten bringt sie dir der Ereigniswürfel.
dock-no-devcards = Du hast keine Entwicklungskarten.
table-no-hand = Keine Hand ist zu sehen.
table-game-over = Das Spiel ist vorbei.
table-choose-place-first = Wähle zuerst eine der umkreisten Stellen.
table-choose-victim-first = Wähle zuerst, wen du beraubst.
table-must-move = Er muss auf ein anderes Feld.
table-choose-ringed-tile = Wähle eines der umkreisten Felder.
table-choose-ringed-place = Wähle eine der umkreisten Stellen.
table-cannot-afford = Dafür fehlen dir die Karten.
table-move-unsent = Gerade besteht keine Verbindung zum Host.
table-move-limit = Dieses Spiel hat die Grenze von { $count } Aktionen erreicht und kann nicht weitergehen.
table-move-refused = Diese Aktion wurde abgelehnt.

## The things to buy, the hand and the dice. Most of these are for a screen reader, or are shown in a bubble.

dock-buy = { $item-capital } kaufen
dock-cost = Für { $item-a } brauchst du { $cards }.
dock-hands-hidden = Hände sind verdeckt
dock-hand = Hand von { $player }: { $cards }
dock-trade-good = { $good } tauschen
dock-trade-card = Eine Karte tauschen
dock-good-held = { $count ->
        [one] Du hast { $count } { $good-single }. Die Bank nimmt { $rate } für 1 beliebige Karte.
       *[other] Du hast { $count } { $good }. Die Bank nimmt { $rate } für 1 beliebige Karte.
    }
dock-repeat-offer = Erneut { $give } für { $want } anbieten
dock-dice = Würfel: { $total }
dock-event-die = Ereigniswürfel: { $track }. Roter Würfel: { $red }
dock-event-die-barbarians = Ereigniswürfel: Barbaren. Roter Würfel: { $red }

## Choosing whom to rob, or the rank of a new knight. $player is a player's name.

dock-rob = Beraube { $player }
dock-rob-seat = Beraube Platz { $seat }, { $player }
dock-rank = { $rank ->
        [1] Einfach
        [2] Stark
       *[3] Mächtig
    }

## The players' chips. Room is very tight for all but the first.

chip-summary = { $points ->
        [one] { $cards ->
                [one] Platz { $seat }, { $player }: { $points } Punkt, { $cards } Karte
               *[other] Platz { $seat }, { $player }: { $points } Punkt, { $cards } Karten
            }
       *[other] { $cards ->
                [one] Platz { $seat }, { $player }: { $points } Punkte, { $cards } Karte
               *[other] Platz { $seat }, { $player }: { $points } Punkte, { $cards } Karten
            }
    }
chip-bot-plays = Bot spielt
chip-reconnecting = Verbindet neu
chip-away = Weg
chip-order = { $place }.

## The bank and the awards.

table-bank = Bank
table-target = Ziel: { $count } Punkte
table-longest-road = Längste Straße
table-longest-route = Längste Route
table-largest-army = Größte Rittermacht
table-metropolis-holder = { $track-prefix }metropole: { $player }
table-metropolis-unheld = { $track-prefix }metropole: noch frei
table-merchant-holder = Händler: { $player }
table-merchant-unheld = Händler: noch frei

## Buttons and cards that float over the board.

table-undo = Rückgängig
table-fit = Alles
table-zoom-in = Vergrößern
table-drew-card = Du hast { $card-a } gezogen
table-try-level = Gegen { $level-bots }
table-winning-run = { $count } Siege in Folge!
table-easier-game = Für ein leichteres Spiel
table-played-on = Ein neues Spiel ab hier, mit neuen Würfen. Das alte bleibt erhalten.

## Marks on the board, for a screen reader.

table-mark-happened = Hier ist es passiert
table-mark-own-knight = Dein Ritter
table-mark-ringed-place = Umkreiste Stelle
table-mark-movable-ship = Versetzbares Schiff

## What is under a resting mouse or finger on the board. $owner is a player's name.

caption-special-harbour = Hafen. Baue an einem Steg, um 2 { $good } gegen 1 beliebige Karte zu tauschen.
caption-general-harbour = Hafen. Baue an einem Steg, um 3 gleiche Karten gegen 1 andere zu tauschen.
caption-road = Straße von { $owner }.
caption-ship = Schiff von { $owner }.
caption-knight = { $rank ->
        [1] Einfacher Ritter von { $owner }.
        [2] Starker Ritter von { $owner }.
       *[3] Mächtiger Ritter von { $owner }.
    }
caption-town = Siedlung von { $owner }: 1 Punkt und 1 Karte je Feld.
caption-city = Stadt von { $owner }: 2 Punkte und 2 Karten je Feld.
caption-fallen-city = Gefallene Stadt von { $owner }. Bis zum Wiederaufbau zählt sie als Siedlung.
caption-metropolis = { $track-prefix }metropole von { $owner }: 4 Punkte und sicher vor den Barbaren.
caption-wall = Ihre Mauer schützt 2 Karten mehr vor einer 7.
caption-pirate = Der Seeräuber. Neben ihm kann kein Schiff kommen oder gehen.
caption-fog = Nebel. Erreiche ihn mit Straße oder Schiff, um zu sehen, was dort liegt.
caption-barren = { $terrain-capital }. Dieses Feld liefert nichts.
caption-will-pay = Liefert { $good }, sobald Straße oder Schiff eine Zahl bringen.
caption-will-pay-any = Liefert Rohstoffe nach Wahl, sobald Straße oder Schiff eine Zahl bringen.
caption-pays = Liefert { $good } bei einer { $number }, also in { $count } von 36 Würfen.
caption-pays-any = Liefert Rohstoffe nach Wahl bei einer { $number }, also in { $count } von 36 Würfen.
caption-erupts = Dann bricht der Vulkan aus.
caption-robbed = Der Räuber blockiert das Feld.
caption-commodity = Städte erhalten als zweite Karte { $good }.
caption-merchant = Händler von { $owner }: 1 Punkt und 2:1 für diesen Rohstoff.
