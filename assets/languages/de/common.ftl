### Words that many screens use. Most are buttons.

common-back = Zurück
common-close = Schließen
common-cancel = Abbrechen
common-confirm = Bestätigen
common-done = Fertig
common-menu = Menü
common-settings = Optionen
common-cards = { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }

language-name = Deutsch
