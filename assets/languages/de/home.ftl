### Home, saved games, and setting up a game.

## Home. Most buttons are half a phone wide.

home-motto = Siedle. Handle. Baue. Gewinne.
home-continue = Fortsetzen
home-rejoin = Zurückkehren
home-quick-game = Schnellstart
home-new-game = Neues Spiel
home-learn = Lernen
home-play-together = Zusammen spielen
home-saved-games = Spielstände
home-how-to-play = Spielregeln
home-quit-question = Quayholm beenden?
home-quit-detail = Die Insel wartet, bis du wiederkommst.
home-quit = Beenden
home-rejoin-table = Zurück zu: { $table }

## Saved games.

saved-title = Spielstände
saved-open-file = Datei öffnen
saved-none-yet = Hier werden deine Spiele laufend gesichert.
saved-download = Spiel herunterladen
saved-delete-game = Spiel löschen
saved-delete-question = Dieses Spiel löschen?
saved-delete-detail = Es lässt sich nicht zurückholen.
saved-delete = Löschen
saved-cannot-open = Spiel lässt sich nicht öffnen
saved-lesson = Lernen
saved-second-try = Aus anderem Spiel fortgesetzt
saved-unverified = Würfel ungeprüft
saved-with-knights = Ritter und Barbaren
saved-left-alone = { $cause }.

    Die Datei bleibt, wie sie ist.

saved-tally = { $won } von { $played } gewonnen
saved-against = Gegen { $level-bots }
saved-won = Sieg für { $player }
saved-just-begun = { $map }, eben begonnen
saved-at-turn = { $map }, Zug { $turn }
saved-open-game = Spiel öffnen: { $state }
saved-date = { $month ->
        [1] { $day }. Jan. { $year }, { $time }
        [2] { $day }. Feb. { $year }, { $time }
        [3] { $day }. März { $year }, { $time }
        [4] { $day }. Apr. { $year }, { $time }
        [5] { $day }. Mai { $year }, { $time }
        [6] { $day }. Juni { $year }, { $time }
        [7] { $day }. Juli { $year }, { $time }
        [8] { $day }. Aug. { $year }, { $time }
        [9] { $day }. Sept. { $year }, { $time }
        [10] { $day }. Okt. { $year }, { $time }
        [11] { $day }. Nov. { $year }, { $time }
       *[12] { $day }. Dez. { $year }, { $time }
    }

## New game.

new-game-title = Neues Spiel
new-game-start = Starten
new-game-choose-map = Spielplan wählen
new-game-house-rules = Hausregeln
new-game-players = Spieler
new-game-seat-colour = Farbe von Platz { $number }
new-game-seat-name = Name von Platz { $number }
new-game-seat-player = Wer auf Platz { $number } spielt

## The parts of New game that a network table has too.

form-base-game = Basisspiel
form-knights = Ritter
form-about-knights = Ein längeres Spiel: Stelle Ritter gegen die Barbaren auf und baue deine Städte aus.
form-map-with-knights = { $map } mit Rittern
form-who-sits-here = Wer sitzt hier?
form-classic-bots = Klassische Bots
form-plays-here = Spielt an diesem Gerät.
form-your-colour = Deine Farbe
form-colour-taken = { $player } hat diese Farbe.
form-change-map = Plan ändern
form-own-map = Ein eigener Spielplan.
form-give-name = Nenne deinen Namen
form-your-name = Dein Name
form-about-name = So nennen dich die anderen
form-bad-file-detail = Nicht zu öffnen. Tippe für den Grund.
form-bad-file = { $file } lässt sich nicht öffnen
form-map-facts = { $players } Spieler, { $points } Punkte
form-map-facts-range = { $fewest }–{ $most } Spieler, { $points } Punkte

## House rules. Each switch has a name, on one line, and an effect: what it does when it is on.

house-target = Punkte zum Sieg
house-hand-limit = Handlimit
house-hand-limit-effect = { $walls ->
        [true] Eine 7 halbiert mehr als { $limit } Karten. Mauern erhöhen das.
       *[false] Eine 7 halbiert mehr als { $limit } Karten.
    }
house-player-trading = Spielerhandel
house-player-trading-effect = Ihr dürft miteinander handeln.
house-hints = Tipps
house-hints-effect = Alle dürfen den Coach um Rat fragen.
house-card-counter = Kartenzähler
house-card-counter-effect = Zeigt, was von jeder Hand bekannt ist.
house-friendly-robber = Freundlicher Räuber
house-friendly-robber-effect = Verschont alle mit bis zu 2 Punkten.
house-balanced-dice = Faire Verteilung
house-balanced-dice-effect = Je 36 Würfe ergeben den Schnitt.
house-head-start = Starthilfe
house-head-start-effect = Start mit Stadt und dritter Straße.
house-knights-head-start = Starthilfe
house-knights-head-start-effect = Start mit einer dritten Straße.
house-shuffled-numbers = Gemischte Zahlen
house-shuffled-numbers-effect = Zufällig statt in der üblichen Spirale.
house-build-at-once = Sofort bauen
house-build-at-once-effect = Ohne erst „Handel beenden“ zu drücken.
house-late-trades = Handel nach dem Bauen
house-late-trades-effect = Handeln und bauen in freier Folge.
house-cards-any-time = Karten jederzeit
house-cards-any-time-effect = Spiele jede Karte, auch vor dem Wurf.
house-cards-while-trading = Karten beim Handeln
house-cards-while-trading-effect = Fortschrittskarten ohne Warten.
house-early-bank = Bank öffnet früh
house-early-bank-effect = Schon während des Spielerhandels.
house-instant-win = Sofortiger Sieg
house-instant-win-effect = Du gewinnst, ohne es anzusagen.
house-instant-rewards = Sofortiger Lohn
house-instant-rewards-effect = Gold und Handelswege zählen sofort.
house-paired-turns = Zusatzzüge
house-paired-turns-effect = Bei 5–6 zieht stattdessen noch jemand.
house-turn-order = Ablauf eines Zugs
house-any-order = Freie Folge
house-trade-then-build = Handeln, dann bauen
house-between-turns = Bauen zwischen Zügen
house-between-turns-effect = Nach jedem Zug dürfen die anderen bauen.
house-between-turns-never = Nie
house-between-turns-five-or-six = Bei 5–6
house-between-turns-always = Immer

## Starting a game, and leaving one. Home is the first screen.

new-game-cannot-start = Das Spiel kann nicht starten: { $cause }.
new-game-map-missing = Der Spielplan { $file } fehlt. Wähle unter „Neues Spiel“ einen anderen.
leaving-question = Spiel verlassen?
leaving-leave = Verlassen
leaving-as-host = Du hostest, also sind alle getrennt, bis du von der Startseite aus zurückkehrst.
leaving-seat-waits = Dein Platz wartet auf dich. Kehre von der Startseite aus zurück.
leaving-loses-match = Ein Bot übernimmt deinen Platz, und du verlierst das Spiel.
leaving-costs-nothing = Du kannst nicht zurückkehren. Deine Wertung bleibt gleich.
leaving-unsaved = Das Sichern ist gescheitert, die letzten Aktionen gehen also verloren.
