### Playing with people at other devices. "The host" is the program that runs the games; "the table's host" is a person.
### People's and tables' names are plain text here, and are never "you".

## Play together, before there is a host.

together-title = Zusammen spielen
together-name-first = Nenne zuerst deinen Namen.
together-host = Hosten
together-type-address = Adresse eingeben
together-new-table = Neuer Tisch
together-open-tables = Offene Tische
together-find-game = Spiel suchen
together-have-code = Code eingeben
together-server-first = Tritt zuerst einem Server bei, per Adresse oder Link.
together-go-back = Zurück zu einem Spiel
together-forget-game = Spiel vergessen
together-forget-question = Dieses Spiel vergessen?
together-forget-detail = Du kannst deinen Platz dann nicht wieder einnehmen.
together-forget = Vergessen
together-nearby = In der Nähe
together-is-hosting = hostet in diesem Netzwerk
together-nobody-nearby = Noch niemand. Wer in diesem WLAN hostet, erscheint hier.
together-cannot-search = Dieses Gerät kann keine Hosts suchen. Gib eine Adresse ein.
together-moved = Der Host ist umgezogen
together-go-there = Dorthin
together-moved-detail = { $name } ist jetzt unter { $address }. Falls das jemand anderes ist, könnte diese Person deinen Platz übernehmen.
together-go-back-to = Zurück zu: { $table }
together-join-host = Bei { $name } mitspielen

## Hosting and connecting.

network-cannot-host = Hosten unmöglich
network-cannot-connect = Keine Verbindung
network-not-built-in = Dieses Quayholm hat kein Netzwerkspiel.
network-disconnected = Getrennt
network-host-no-folder = Dieses Gerät hat keinen Datenordner.
network-host-not-built-in = Das Quayholm auf diesem Gerät kann nicht hosten.
network-host-already = Ein anderes Quayholm auf diesem Gerät hostet schon.
network-host-port-taken = Ein anderes Programm auf diesem Gerät belegt Port { $port }.
network-host-failed = Dieses Gerät kann nicht hosten: { $cause }.
network-game-unknown = Dieser Host kennt das Spiel nicht.
lobby-connecting = Verbinde
lobby-no-luck = Bisher kein Glück: { $cause }. Neuer Versuch läuft.
lobby-maybe-offline = Vielleicht bist du offline, oder diese Seite hat keine Tische.

## Following an invitation.

invited-title = Du bist eingeladen
invited-take-seat = Platz nehmen
invited-to = An den Tisch { $code } bei { $address }
invited-cannot-join = Beitritt unmöglich
invited-no-host = Ein Code verrät nicht, wo sein Tisch steht. Tritt zuerst dem Host bei oder nutze den ganzen Link.
invited-watch-question = Beim Spiel zuschauen?
invited-watch-detail = Das Spiel läuft schon. Du kannst zuschauen, alle Hände bleiben verdeckt.
invited-watch = Zuschauen

## Inviting people.

invite-title = Einladen
invite-no-network = Dieses Gerät ist in keinem Netzwerk.
invite-copy-link = Link kopieren
invite-share = Teilen
invite-copied = Kopiert.
invite-qr-code = Der Link als QR-Code
invite-by-code = In der App: { $address } beitreten und diesen Code eingeben.

## The names that tables and maps are given.

lobby-table-of = Tisch von { $name }
lobby-table-of-strangers = Spiel mit Fremden
lobby-map-brought = { $title } (mitgebracht)

## The list of tables.

lobby-tables = Tische
lobby-with-password = Mit Passwort
lobby-hosting-alone = Du hostest, aber dieses Gerät ist in keinem Netzwerk.
lobby-here-now = Gerade da
lobby-hosting = Du hostest. Andere finden dich unter „In der Nähe“ oder mit der Adresse { $addresses }
lobby-either-address = { $first } oder { $next }
lobby-join-table = Beitreten: { $table }
lobby-seats-taken = { $map }, { $taken } von { $seats } Plätzen belegt
lobby-and-more = { $names } und { $count } weitere

## A table that has not started.

lobby-start = Starten
lobby-invite = Freunde einladen
lobby-no-free-seat = Es ist kein Platz frei.
name-guest = Gast
lobby-add-guest = Weitere Person an diesem Gerät
lobby-turn-timer = Zugzeit
lobby-bots-pause = Bots machen kurze Pausen
lobby-unlisted = Nur auf Einladung
lobby-watchable = Zuschauen erlaubt
lobby-host-too-old = Dafür braucht der Host ein neueres Quayholm.
lobby-add-bot = Bot dazu
lobby-remove-bot = Bot entfernen
lobby-change-level = Stärke ändern
lobby-change-colour = Farbe ändern
lobby-open-seat = Freier Platz
lobby-only-host = Das kann nur { $name }.
lobby-waiting-for-host = Warten auf { $name }
lobby-remove-person = { $name } entfernen
lobby-seat-of-guest = { $name }, bei { $user }
lobby-seat-of-bot = { $level-id ->
        [dumb] { $name }, dummer Bot
        [random] { $name }, Zufalls-Bot
        [smart] { $name }, schlauer Bot
        [beginner] { $name }, Anfänger-Bot
        [casual] { $name }, Hobby-Bot
        [skilled] { $name }, geübter Bot
        [expert] { $name }, Experten-Bot
       *[master] { $name }, Meister-Bot
    }
lobby-somebody-else = Jemand anderes
lobby-no-table = Du sitzt an keinem Tisch.
lobby-host-too-old-for-map = Für diesen Spielplan braucht der Host ein neueres Quayholm.
lobby-map-too-long = Die Datei dieses Spielplans ist zu lang für einen Tisch.

## How a table's host keeps order.

order-timer-detail = So viel Zeit haben alle pro Zug. Danach werden harmlose Aktionen für sie ausgeführt.
order-timer-off = Aus
order-timer-minutes = { $count } Min.
order-remove-question = Person entfernen?
order-remove = Entfernen
order-remove-from-game = Ein Bot übernimmt für { $name } und alle anderen am selben Gerät. Sie können nicht zurückkehren.
order-remove-guest = { $name } verliert den Platz, und { $user } kann niemanden mehr mitbringen.
order-remove-from-table = { $name } und alle anderen am selben Gerät verlassen den Tisch und können nicht zurückkehren.

## Finding a game among strangers.

finding-terms = Standardregeln mit Zugzeit. Spiele unter Menschen werden gewertet, und wer geht, verliert.
ratings-title = Wertung
finding-players = Spieler
finding-stop = Stopp
finding-fill-with-bots = Mit Bots füllen
finding-no-bots-yet = Bots gibt es nach einer halben Minute.
finding-closer-match = Warten auf passendere Gegner
finding-missing = { $count ->
        [one] Es fehlt noch { $count }
       *[other] Es fehlen noch { $count }
    }
finding-wish = { $map }, { $count } Spieler
finding-not-here = { $address } vermittelt keine Spiele mit Fremden. Tritt einem Server bei, der das tut.

## Ratings. A key is the secret that a rating belongs to.

ratings-leaders = Rangliste
ratings-history = Meine Spiele
ratings-key = Schlüssel
ratings-none = Noch keine gewerteten Spiele.
ratings-show-key = Schlüssel zeigen
ratings-copy-key = Schlüssel kopieren
ratings-other-key = Schlüssel eines anderen Geräts
ratings-bad-key = Das ist kein Schlüssel
ratings-change-question = Schlüssel wechseln?
ratings-change-detail = Der Schlüssel dieses Geräts geht samt Wertung verloren, wenn du keine Kopie hast.
ratings-change = Wechseln
ratings-about-key = Deine Wertung gehört zu einem Schlüssel auf diesem Gerät. Gib ihn auf einem anderen Gerät ein, um dort als du zu spielen. Das können alle, die ihn haben, und ein verlorener ist für immer weg.
ratings-games = { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }
ratings-rivals = Mit { $names }
ratings-place = Platz { $place } von { $count }
ratings-place-on = Platz { $place } von { $count }, { $date }
ratings-date = { $month ->
        [1] { $day }. Jan. { $year }
        [2] { $day }. Feb. { $year }
        [3] { $day }. März { $year }
        [4] { $day }. Apr. { $year }
        [5] { $day }. Mai { $year }
        [6] { $day }. Juni { $year }
        [7] { $day }. Juli { $year }
        [8] { $day }. Aug. { $year }
        [9] { $day }. Sept. { $year }
        [10] { $day }. Okt. { $year }
        [11] { $day }. Nov. { $year }
       *[12] { $day }. Dez. { $year }
    }

## Chat.

chat-title = Chat
chat-type = Nachricht schreiben
chat-empty = Noch hat niemand etwas gesagt.
chat-host-program = Das Host-Programm
chat-muted = Stumm
chat-line = { $name }: { $text }
chat-mute = { $name } stummschalten
chat-hear = { $name } wieder hören
chat-hello = Hallo!
chat-good-luck = Viel Glück
chat-nice-move = Guter Zug
chat-thanks = Danke
chat-hang-on = Moment
chat-good-game = Gutes Spiel

## During a game.

network-sending = Aktion wird gesendet
network-reconnecting = Verbinde neu mit dem Host
network-time-left = noch { $time }
