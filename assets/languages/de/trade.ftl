### Trading with the bank and with the other players.

## Making up a trade.

trade-you-get = Du erhältst
trade-you-give = Du gibst
trade-you-get-cards = Du erhältst { $cards }
trade-you-give-cards = Du gibst { $cards }
trade-get-good = { $good } erhalten
trade-any-good = Eine beliebige
trade-any-good-or-pick = Eine beliebige, oder wähle unten
trade-with-bank = Bank
trade-with-players = Spieler
trade-swap = Tauschen
trade-offer = Anbieten
trade-send-counter = Konter senden

## Why a trade cannot be made. $good is a good.

trade-none-to-be-had = Es gibt { $good-none } mehr.
trade-none-to-give = Du kannst { $good-none } mehr geben.
trade-bank-rate = Die Bank nimmt { $count } { $good } für eine Karte.
trade-nothing-chosen = Wähle, was du erhältst und was du gibst.
trade-give-more = Gib mehr: Jede Karte der Bank kostet den Kurs eines Stapels.
trade-get-more = Das reicht für { $paid }. Wähle noch { $count } dazu.
trade-nothing-to-give = Dafür hast du nichts zu geben.

## Another player's offer. $name is the name of the player who makes it.

offer-title = { $name } will tauschen
offer-title-on-shared-device = { $asked }, tauschst du mit { $name }?
offer-mute = Angebote dieser Person stummschalten
offer-reject = Nein
offer-counter = Kontern
offer-accept = Annehmen
offer-counter-turned-down = { $players-id ->
        [you] { $name } lehnt deinen Konter ab.
       *[other] { $name } lehnt den Konter von { $players-dative } ab.
    }

## The reader's own offer, and each rival's answer.

offer-withdraw = Zurückziehen
offer-change = Ändern
offer-answer-awaited = Überlegt
offer-answer-no = Nein
offer-answer-yes = Ja: Tausch
offer-answer-counter = Tausch
offer-counter-terms = Nimm { $get }, gib { $give }
offer-answer-in-lesson = Das habe ich nicht. Versuch etwas anderes.
offer-deal-with = Mit Platz { $seat }, { $name }, tauschen
