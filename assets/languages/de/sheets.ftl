### The sheets that open beside the board. $name is always a player's name, and never "you".

## On several sheets.

sheet-discard = Abwerfen
sheet-give = Geben
sheet-take = Nehmen
sheet-pick-good = { $good } wählen
sheet-discard-good = { $good } abwerfen
sheet-give-good = { $good } geben
sheet-take-good = { $good } nehmen
sheet-pick-below = Wähle unten
sheet-tap-a-good = Sorte antippen
sheet-choose-first = Triff zuerst eine Wahl.

## Development cards and progress cards.

sheet-cards-title = Deine Karten
sheet-card-ready = Spielbereit.
sheet-card-one-a-turn = Eine Karte pro Zug.
sheet-card-counts-by-itself = Zählt von selbst.
sheet-card-play = Spielen
sheet-card-pick-below = Wähle unten { $count }
sheet-progress-title = Deine Fortschrittskarten
sheet-progress-swaps-left = Du kannst in diesem Zug noch tauschen.
sheet-progress-play-as-roll = Als Wurf mit { $number } spielen
sheet-progress-red-die = Roter Würfel
sheet-progress-other-die = Anderer Würfel

## Under the name of a rival or a track that can be chosen. Keep the digits: where the words do not fit, they stand alone.

sheet-choice-cards-left = noch { $count }
sheet-choice-knights = { $count } Ritter
sheet-choice-to-level = auf Stufe { $level }

## The swaps of a Forced Swap.

sheet-swap-title = Tausch erzwingen
sheet-swap-explanation = Gib einen Rohstoff; die Handelsware dafür wählt der Gegner.
sheet-swap-choose-first = Wähle zuerst Gegner und Rohstoff.
sheet-swap-confirm = Tauschen

## Passing a shared device on.

sheet-cover-pass-to = Weiter an { $name }
sheet-cover-to-discard = zum Abwerfen
sheet-cover-to-choose = für eine Wahl
sheet-cover-to-spend-gold = um Gold einzutauschen
sheet-cover-to-build = zum Bauen zwischen den Zügen
sheet-cover-for-turn = für den nächsten Zug
sheet-cover-for-paired-turn = für den Zusatzzug
sheet-cover-to-go-on = zum Weiterspielen
sheet-cover-reveal = Halten zum Zeigen
sheet-cover-keep-pressed = Halte kurz gedrückt.

## Picking cards to discard, to give to a rival or to take from one.

sheet-discard-title = Wirf { $count } von { $total } ab
sheet-discard-title-take = Nimm { $count } von { $total }
sheet-discard-title-give = Gib { $count } von { $total }
sheet-discard-seven = Eine 7 ist gefallen.
sheet-discard-card-played = { $name } spielt { $card }.
sheet-discard-whose-hand = Die Hand von { $name }.
sheet-discard-enough = Das reicht.
sheet-discard-pick-more = Wähle noch { $count }.
sheet-discard-you-have-none = Du hast { $good-none } mehr.
sheet-discard-there-is-none = Es gibt { $good-none } mehr.
sheet-discard-empty-tray = Karten zum Abgeben
sheet-discard-you-keep = Du behältst
sheet-discard-suggest = Vorschlag

## Choosing what gold buys.

sheet-gold-title = { $count ->
        [one] Gold! Wähle { $count } Rohstoff
       *[other] Gold! Wähle { $count } Rohstoffe
    }
sheet-gold-you-will-hold = Dann hast du
sheet-gold-enough = Das reicht. Tippe auf eine gewählte Karte, um sie zurückzulegen.
sheet-gold-bank-has-none = Die Bank hat { $good-none } mehr.

## One of the reader's knights.

sheet-knight-title = { $rank ->
        [1] Einfacher Ritter
        [2] Starker Ritter
       *[3] Mächtiger Ritter
    }
sheet-knight-next = Nächster Ritter
sheet-knight-move = Ziehen
sheet-knight-chase = Verjagen
sheet-knight-then-rests = ruht danach
sheet-knight-nowhere-to-move = Deine Routen führen zu keiner freien Kreuzung.

## What is known of one player.

sheet-player-bot = { $level-id ->
        [dumb] { $name }, dummer Bot
        [random] { $name }, Zufalls-Bot
        [smart] { $name }, schlauer Bot
        [beginner] { $name }, Anfänger-Bot
        [casual] { $name }, Hobby-Bot
        [skilled] { $name }, geübter Bot
        [expert] { $name }, Experten-Bot
       *[master] { $name }, Meister-Bot
    }
sheet-player-points = { $count } von { $target } Punkten
sheet-player-from-new-land = davon { $count } für neues Land
sheet-player-from-gifts = davon { $count } für Geschenke
sheet-player-from-trade-routes = davon { $count } für Handelswege
sheet-player-from-defending = davon { $count } für die beste Abwehr
sheet-player-from-merchant = davon { $count } für den Händler
sheet-player-from-landmarks = davon { $count } für Wahrzeichen
sheet-player-hand = { $count ->
        [one] { $count } Handkarte
       *[other] { $count } Handkarten
    }
sheet-player-hand-and-limit = { $count ->
        [one] { $count } Handkarte; eine 7 verschont { $limit }
       *[other] { $count } Handkarten; eine 7 verschont { $limit }
    }
sheet-player-development-cards = { $count ->
        [one] { $count } Entwicklungskarte
       *[other] { $count } Entwicklungskarten
    }
sheet-player-army = { $largest ->
        [true] { $count } Ritter gespielt: Größte Rittermacht
       *[false] { $count } Ritter gespielt
    }
sheet-player-route = Route der Länge { $length }
sheet-player-longest-route = Route der Länge { $length }: { $award }
sheet-player-stock = Übrig: Straßen { $roads }, Siedlungen { $towns }, Städte { $cities }
sheet-player-stock-with-ships = Übrig: Straßen { $roads }, Schiffe { $ships }, Siedlungen { $towns }, Städte { $cities }
sheet-player-was-given = Bekam { $gift-accusative } geschenkt
sheet-player-defence = { $count ->
        [one] Abwehr { $strength }, mit { $count } Ritter
       *[other] Abwehr { $strength }, mit { $count } Rittern
    }
sheet-player-track = { $count ->
        [0] { $track-capital } Stufe { $level }
        [one] { $track-capital } Stufe { $level }, { $count } Karte
       *[other] { $track-capital } Stufe { $level }, { $count } Karten
    }
sheet-player-track-with-metropolis = { $count ->
        [0] { $track-capital } Stufe { $level }, Metropole
        [one] { $track-capital } Stufe { $level }, Metropole, { $count } Karte
       *[other] { $track-capital } Stufe { $level }, Metropole, { $count } Karten
    }
sheet-player-mute = Angebote stummschalten
sheet-player-lend = Bot übernehmen lassen
sheet-player-only-host = Das kann nur die Tischleitung.
sheet-player-timer = Zugzeit
sheet-player-remove = Entfernen

## The replay of a finished game.

sheet-replay-start = Start
sheet-replay-turn = Zug { $number }
sheet-replay-position = Stelle im Spiel
sheet-replay-play-on = Ab hier weiterspielen
sheet-replay-not-begun = Hier hat das Spiel noch nicht begonnen. Geh etwas vor.
sheet-replay-over = Hier ist das Spiel vorbei. Geh etwas zurück.
sheet-replay-no-progress-cards = Keine Fortschrittskarten
sheet-replay-no-development-cards = Keine Entwicklungskarten
sheet-replay-better-move = Besser: { $better }.
sheet-replay-open-hands = Offene Hände
sheet-replay-as-player = Als { $name }
sheet-replay-play = Abspielen
sheet-replay-pause = Pause
sheet-replay-turn-before = Voriger Zug
sheet-replay-move-before = Vorige Aktion
sheet-replay-next-move = Nächste Aktion
sheet-replay-next-turn = Nächster Zug

## The end of a game.

sheet-result-winner = { $player-id ->
        [you] Du gewinnst!
       *[other] { $player } gewinnt!
    }
sheet-result-finish = Fertig
sheet-result-play-again = Noch einmal
sheet-result-rematch = Revanche
sheet-result-review = Analyse
sheet-result-replay = Replay
sheet-result-home = Startseite
sheet-result-no-record = Der Host hat die Aufzeichnung dieses Spiels nicht gesendet.
sheet-result-from-settlements = { $count } für Siedlungen
sheet-result-from-cities = { $count } für Städte
sheet-result-from-metropolises = { $count } für Metropolen
sheet-result-from-defending = { $count } für die beste Abwehr
sheet-result-from-merchant = { $count } für den Händler
sheet-result-from-route = { $count } für die längste Route
sheet-result-from-army = { $count } für die Größte Rittermacht
sheet-result-from-new-land = { $count } für neues Land
sheet-result-from-gifts = { $count } für Geschenke
sheet-result-from-trade-routes = { $count } für Handelswege
sheet-result-from-landmarks = { $count } für Wahrzeichen

## Choosing one thing: a heading of one line, and the reason under it.

sheet-task-deck = Wähle einen Stapel
sheet-task-deck-reason = Du teilst dir die beste Abwehr und ziehst eine Fortschrittskarte.
sheet-task-draw = Ziehen
sheet-task-relief = Nimm einen Rohstoff
sheet-task-relief-reason = Der Wurf brachte dir nichts, also hilft deine Wissenschaft.
sheet-task-swap = Gib eine Handelsware
sheet-task-swap-reason = { $name } erzwingt einen Tausch gegen einen verdeckten Rohstoff.
sheet-task-inform = Nimm eine Karte
sheet-task-inform-reason = Diese gehören { $name }.
sheet-task-discard = Wirf eine Karte ab
sheet-task-discard-reason = Du darfst { $count } behalten.
sheet-task-decline = Nein danke

## Lessons and tips.

sheet-tip-skip = Später
sheet-tip-skipped = Mit „Lernen“ machst du jederzeit hier weiter.
sheet-tip-learn-knights = Lieber Ritter lernen
sheet-tip-got-it = Alles klar

## City improvements. $track is a track, and $level a number.

sheet-tracks-title = Deine Städte
sheet-tracks-wall = Mauer
sheet-tracks-draws = Ziehe Karten bei roter 1–{ $number }.
sheet-tracks-metropolis = Die Metropole, 2 Punkte wert.
sheet-tracks-metropolis-for-good = Die Metropole bleibt für immer dein.
sheet-tracks-next = Danach: { $brings }
sheet-tracks-level = { $track-capital } { $level }: { $brings }
sheet-tracks-complete = Fertig. { $ability }
sheet-tracks-holder = { $name } hat die { $track-prefix }metropole.
sheet-tracks-no-holder = Wer zuerst Stufe { $level } erreicht, baut die { $track-prefix }metropole.
sheet-tracks-improve = { $track-capital } für { $price } ausbauen
sheet-tracks-buy = Kaufen
sheet-tracks-have = hast { $count }
