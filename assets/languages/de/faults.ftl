### What is wrong with a map, a table or a file. A fault is a clause, with no capital and no full stop of its own.

## Around a fault.

fault-sentence = { $cause }.
fault-on-line = Fehler in Zeile { $line }: { $cause }
fault-in-file = { $file }: { $cause }

## Why a game cannot start.

fault-wrong-seats = dieser Spielplan ist für { $fewest } bis { $most } Spieler, nicht für { $seats }
fault-low-target = ein Spiel geht bis mindestens { $least } Punkte, nicht bis { $target }

## What is amiss with a map that can be dealt. The editor has room for two or three short lines.

fault-no-income = niemand kann gewinnen, denn kein Bauland hat eine Zahl: Vergib welche
fault-target-out-of-reach = niemand erreicht { $target } Punkte, denn es gibt nur { $most }: Senke das Ziel
fault-target-barely-in-reach = { $target } Punkte sind kaum erreichbar, Spiele enden womöglich nie: Sicherer sind { $likely }
fault-reds-touch = eine 6 oder 8 liegt neben einer anderen, das ergibt eine sehr reiche Kreuzung

## A map's code, which is what its link holds. Keep QMAP1- and .END as they are.

fault-not-a-code = das ist kein Spielplan-Code, denn der beginnt mit QMAP1-
fault-code-too-long = der Code ist zu lang: Erlaubt sind { $limit } Zeichen
fault-code-cut = der Code ist unvollständig: Kopiere ihn noch einmal, bis zum .END am Schluss
fault-code-damaged = der Code ist beschädigt: Kopiere ihn noch einmal

## Why a map cannot be played. $island is a name. A port is a harbour.

fault-no-land = es gibt noch kein Land
fault-too-many-numbers = diese Liste hat { $count } Zahlen: Kürze sie auf höchstens { $limit }
fault-crowded-port = dieser Hafen berührt Nebel oder teilt eine Kreuzung oder ein Meerfeld mit einem anderen
fault-gift-without-ships = nur Schiffe holen Geschenke, und der Spielplan hat keine
fault-gift-out-of-reach = keine Linie aus { $ships } Schiffen erreicht dieses Geschenk
fault-no-start-island = zu wenig Platz zum Start: Es gibt keine Startinsel (`start = true`)
fault-too-little-room = zu wenig Platz zum Start: { $seats } Spieler brauchen { $needed } Kreuzungen, die Startinseln haben { $room }
fault-missing-good = keine Startinsel liefert { $good }
fault-island-without-ships = { $island } ist unerreichbar: Der Spielplan hat keine Schiffe
fault-island-out-of-reach = { $island } ist unerreichbar: Keine Linie aus { $ships } Schiffen führt hin
fault-reds-together = auf { $island } lassen sich die Sechsen und Achten nicht trennen
fault-board-too-large = der Spielplan ist zu groß: Erlaubt sind { $hexes } Felder mit { $edges } Kanten, samt Meer
fault-bad-name = ein Titel oder Name muss eine Zeile mit 1 bis { $limit } Zeichen sein
fault-too-many-islands = es gibt zu viele Inseln: Erlaubt sind { $limit }
fault-fog-without-ships = Nebel kann Meer verbergen, daher braucht ein Spielplan mit Nebel Schiffe
fault-deck-too-large = der Stapel fasst höchstens { $limit } Karten
fault-bad-regions = erlaubt sind { $limit } Regionen, jede mit etwas Land und einem Bonus von 1 bis { $bonus }
fault-too-many-gifts = es gibt zu viele Geschenke: Erlaubt sind { $limit }
fault-bad-gift = ein Geschenk braucht eine eigene Kante am Meer, mit Feldern auf beiden Seiten

## Why a file cannot be opened. "It" is the file, and $cause is in English. A record is a saved game.

fault-file-empty = die Datei ist leer
fault-file-too-large = die Datei ist zu groß: Erlaubt sind { $limit }
fault-file-too-deep = die Datei ist zu tief verschachtelt: Erlaubt sind 127 Ebenen
fault-file-cut = die Datei ist unvollständig
fault-file-foreign = die Datei ist kein Quayholm-Spielstand
fault-file-inheritance = die Datei ist beschädigt: Sie erbt mehr Aktionen, als sie enthält
fault-file-checksum = die Datei wurde verändert: Die Prüfsumme stimmt nicht
fault-file-unreadable = die Datei ist nicht lesbar: { $cause }
fault-file-not-json = die Datei ist kein gültiges JSON: { $cause }
fault-file-damaged = die Datei ist beschädigt: { $cause }
fault-file-board-damaged = der Spielplan darin ist beschädigt: { $cause }
fault-file-position-damaged = die Stellung darin ist beschädigt: { $cause }
fault-file-edited = die Datei wurde verändert: { $cause }
fault-file-dice-edited = die Datei wurde verändert. { $cause }
fault-file-newer-version = die Datei hat Version { $version } und stammt aus einem neueren Quayholm; dieses liest bis Version { $newest }
fault-file-unknown-bot = die Datei braucht den Bot { $bot }, der diesem Quayholm fehlt
fault-file-newer = die Datei stammt aus einem neueren Quayholm

## Trouble with the data folder.

storage-cannot-save = Sichern unmöglich
storage-nothing-kept = Du kannst weiterspielen, aber nichts wird gesichert.

    { $folder }: { $cause }

storage-cannot-read-settings = Optionen nicht lesbar
storage-left-alone = Die Datei bleibt, wie sie ist, und Änderungen werden nicht gesichert.
storage-unread = { $file }: { $cause }.

    { $sequel }

storage-settings-set-aside = Sie wird als { $file } beiseitegelegt, und die Optionen werden zurückgesetzt.
storage-cannot-read-draft = Entwurf nicht lesbar
storage-draft-out-of-bounds = der Entwurf liegt außerhalb jedes Spielplans
storage-draft-set-aside = Die Datei wird als { $file } beiseitegelegt.
