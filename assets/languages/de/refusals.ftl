### What a host, or the link to it, tells a player.
###
### "The host" is the program that runs the games, on a server or on somebody's device. "The table's host" is the person
### who opened a table. $name and $host are people's names, as plain text, unless a comment says otherwise.

## Entering, and taking a seat.

notice-not-entered = Betritt zuerst die Lobby oder kehre zu einem Spiel zurück.
notice-already-entered = Du bist schon da.
notice-name-taken = Hier heißt schon jemand so.
notice-blank-name = Ein Name braucht ein sichtbares Zeichen.
notice-sprawling-name = Dieser Name würde anderen Text überdecken.
notice-wrong-token = Der Host kennt dieses Spiel nicht mehr.
notice-wrong-password = Das ist nicht das Passwort des Tisches.
notice-password-waits = Dein letzter Passwortversuch wartet noch auf Prüfung.
notice-removed = Die Tischleitung hat dich von diesem Tisch entfernt.
notice-no-more-guests = Die Tischleitung nimmt von diesem Gerät keine Gäste mehr an.
notice-no-such-game = Dieser Tisch spielt schon oder ist geschlossen.
notice-no-free-seat = An diesem Tisch ist kein Platz frei.
notice-already-seated = Du hast schon einen Platz.
notice-not-seated = Du hast keinen Platz an einem Tisch.
notice-too-many-tables = { $count ->
        [one] Der Host ist voll: Er erlaubt { $count } Tisch.
       *[other] Der Host ist voll: Er erlaubt { $count } Tische.
    }

## Setting a table.

notice-not-host = Das darf nur die Tischleitung.
notice-not-started = Das Spiel hat noch nicht begonnen.
notice-no-such-person = Niemand sonst am Tisch heißt so.
notice-no-such-map = Der Host hat diesen Spielplan nicht.
notice-needs-update = { $name } braucht für dieses Spiel ein neueres Quayholm.
notice-no-such-bot = Der Host hat diesen Bot nicht.
notice-bot-seat-taken = Ein Bot braucht einen freien Platz.
notice-map-too-small = Dieser Spielplan hat höchstens { $count } Plätze.
notice-bad-timer = Die Zugzeit reicht von 1 bis { $count } Sekunden.
notice-wrong-seats = So lässt sich nicht spielen: Dieser Spielplan ist für { $fewest } bis { $most } Spieler, nicht für { $seats }.
notice-low-target = So lässt sich nicht spielen: Ein Spiel geht bis mindestens { $least } Punkte, nicht bis { $target }.
notice-bad-setup = So lässt sich nicht spielen: { $cause }.
notice-bad-map = Dieser Spielplan ist nicht nutzbar: { $cause }.
notice-bad-map-title = Der Titel des Spielplans lässt sich nicht anzeigen: Er muss eine Zeile mit 1 bis { $count } Zeichen sein.

## Codes and watching.

notice-wrong-code = Kein Tisch hat diesen Code. Vielleicht wurde er vor dem Start geschlossen.
notice-full = Dieser Tisch ist voll.
notice-started = Dieses Spiel läuft schon.
notice-finished = Dieses Spiel ist vorbei.
notice-too-new = Dieses Spiel braucht ein neueres Quayholm: Aktualisiere es auf diesem Gerät.
notice-nothing-to-watch = Kein Spiel zum Zuschauen hat diesen Code.
notice-too-many-watchers = Dieses Spiel hat { $count } Zuschauer, mehr geht nicht.
notice-only-watching = Du schaust nur zu.

## Strangers.

notice-no-matches = Dieser Host vermittelt keine Spiele mit Fremden.
notice-already-finding = Du suchst schon ein Spiel, hier oder auf einem anderen Gerät.
notice-no-bots-yet = { $count ->
        [one] Bots gibt es nach { $count } Sekunde Suche.
       *[other] Bots gibt es nach { $count } Sekunden Suche.
    }
notice-ratings-unreadable = Der Host kann seine Wertungen gerade nicht lesen.
notice-match-has-no-host = Ein Spiel mit Fremden hat keine Tischleitung.

## In a game.

notice-game-underway = Das Spiel hat begonnen.
notice-not-your-seat = Das ist nicht dein Platz.
notice-off-the-board = Diese Stelle liegt nicht auf dem Spielplan.
notice-stale-move = Diese Antwort kam zu spät.
notice-illegal-move = Diese Aktion ist gegen die Regeln.
notice-game-too-long = Dieses Spiel hat die Grenze von { $count } Aktionen erreicht und kann nicht weitergehen.
notice-cannot-take-back = Diese Aktion lässt sich nicht zurücknehmen.
notice-enough-taking-back = Genug umentschieden für einen Zug.
notice-enough-offers = Genug Angebote für einen Zug.
notice-enough-timer-changes = Genug Änderungen für einen Zug.
notice-not-absent = Nur Plätze von Abwesenden lassen sich verleihen.
notice-no-such-device = An keinem anderen Gerät heißt jemand so.
notice-host-will-return = Diese Person leitet den Tisch, sobald sie zurück ist. Lass bis dahin einen Bot für sie spielen.

## Lines of chat.

notice-update-to-see-more = Dieser Host hat Spielpläne und Tische, die ein neueres Quayholm brauchen. Aktualisiere es, um sie zu sehen.
notice-removed-from-table = Die Tischleitung hat { $name } entfernt.
notice-removed-from-game = { $host } hat { $name } entfernt, ein Bot spielt weiter.
notice-left-for-good = { $name } ist gegangen, ein Bot spielt weiter.
notice-timer-set = { $seconds ->
        [one] { $host } hat die Zugzeit auf { $seconds } Sekunde gestellt.
       *[other] { $host } hat die Zugzeit auf { $seconds } Sekunden gestellt.
    }
notice-timer-stopped = { $host } hat die Zugzeit ausgeschaltet.
notice-cannot-save = Der Host kann das Spiel gerade nicht sichern, daher pausiert es. Nichts geht verloren.
notice-saved-again = Das Spiel ist gesichert und geht weiter.

## Dismissals.

notice-banned = Dieser Host hat dich gesperrt.
notice-you-were-removed = Die Tischleitung hat dich aus diesem Spiel entfernt.
notice-you-left = Du bist gegangen. Dein Platz wartet.
notice-seat-taken-up = Dein Platz wurde über eine andere Verbindung eingenommen.
notice-table-closed = Der Tisch wurde geschlossen.
notice-cannot-open-game = Der Host kann die Dateien dieses Spiels nicht öffnen.
notice-too-many-guesses = Zu viele Fehlversuche.
notice-too-many-connections = { $count ->
        [one] Der Host ist voll: Er erlaubt { $count } Verbindung.
       *[other] Der Host ist voll: Er erlaubt { $count } Verbindungen.
    }
notice-too-many-from-address = { $count ->
        [one] Der Host erlaubt { $count } Verbindung je Adresse.
       *[other] Der Host erlaubt { $count } Verbindungen je Adresse.
    }
notice-fast-dialling = { $count ->
        [one] Zu schnell: höchstens { $count } neue Verbindung pro Sekunde je Adresse.
       *[other] Zu schnell: höchstens { $count } neue Verbindungen pro Sekunde je Adresse.
    }
notice-fast-actions = { $count ->
        [one] Zu schnell: höchstens { $count } Aktion pro Sekunde.
       *[other] Zu schnell: höchstens { $count } Aktionen pro Sekunde.
    }
notice-fast-commands = Zu schnell: Höchstens { $count } Befehle dürfen auf einen Tisch warten.
notice-fast-rejoins = Zu schnell: höchstens eine Rückkehr pro Sekunde.
notice-fast-watchers = Zu schnell: höchstens ein neuer Zuschauer pro Sekunde.
notice-slow-reading = Zu langsam: Höchstens { $count } Nachrichten dürfen ungelesen warten.
notice-slow-entry = { $count ->
        [one] Zu langsam: Tritt binnen { $count } Sekunde bei oder kehre zurück.
       *[other] Zu langsam: Tritt binnen { $count } Sekunden bei oder kehre zurück.
    }
notice-older-host = Der Host spricht Version { $host }, dieses Gerät Version { $device }: Aktualisiere Quayholm auf dem Host.
notice-older-device = Der Host spricht Version { $host }, dieses Gerät Version { $device }: Aktualisiere Quayholm auf diesem Gerät.
notice-bad-message = Der Host kann nicht verwenden, was dieses Gerät gesendet hat. { $cause }

## What a client finds out by itself, and no host sends.

notice-update-host = Die Versionen sind verschieden: Aktualisiere Quayholm auf dem Host.
notice-update-device = Die Versionen sind verschieden: Aktualisiere Quayholm auf diesem Gerät.
notice-no-invitations = Dieser Host kennt keine Einladungen: Aktualisiere dort Quayholm.
notice-nonsense = Der Host hat etwas Unverständliches gesendet: { $cause }.
notice-cannot-connect = Dieses Gerät kann diese Verbindung nicht herstellen.
notice-hung-up = Der Host hat die Verbindung getrennt
notice-no-answer = Es kam keine Antwort
notice-fell-silent = Der Host ist verstummt
notice-unreachable = Der Host antwortet nicht
notice-slept = Die Seite war im Ruhezustand

## What was typed for a host or a table, and cannot be used.

typed-will-not-do = So geht das nicht: { $cause }.
typed-bad-text = Der Text muss eine Zeile mit 1 bis { $count } Zeichen sein
typed-bad-code = Es müssen { $count } Buchstaben und Ziffern sein
typed-bad-address = Eine Adresse sieht aus wie 192.168.1.20, example.org:7829 oder wss://example.org
typed-bad-invitation = Eine Einladung ist ein Link mit ?table= darin oder ein Code aus zehn Buchstaben und Ziffern
