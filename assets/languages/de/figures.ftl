### The barbarians' threat, and the charts and tables of a game.

## The strip that shows how near the barbarians are.

barbarians-your-city-at-risk = Stadt bedroht
barbarians-cities-safe = Städte sicher
barbarians-others-at-risk = bedroht
barbarians-threat = { $count ->
        [one] Die Barbaren sind { $count } Schritt entfernt, mit Stärke { $strength } gegen Abwehr { $defence }.
       *[other] Die Barbaren sind { $count } Schritte entfernt, mit Stärke { $strength } gegen Abwehr { $defence }.
    }
barbarians-nobody-would-lose = Derzeit würde niemand eine Stadt verlieren.
barbarians-would-lose = { $players-id ->
        [many] Derzeit würde das { $players-accusative } je eine Stadt kosten.
       *[other] Derzeit würde das { $players-accusative } eine Stadt kosten.
    }

## An attack. $player may be "you", and $players is a list of two or more that may include "you".

attack-begins = Die Barbaren greifen an!
attack-held = Die Insel hält stand!
attack-lost = Die Barbaren siegen!
attack-odds = Stärke { $strength } gegen { $defence }.
attack-no-city-lost = Keine Stadt geht verloren.
attack-best-defender = { $player-id ->
        [you] { $player-capital } erhältst einen Punkt für die beste Abwehr.
       *[other] { $player-capital } erhält einen Punkt für die beste Abwehr.
    }
attack-best-defenders = Je eine Fortschrittskarte für { $players-accusative }.
attack-city-lost = { $player-id ->
        [you] { $player-capital } verlierst eine Stadt.
       *[other] { $player-capital } verliert eine Stadt.
    }
attack-cities-lost = Das kostet { $players-accusative } je eine Stadt.

## The charts' keys and scales. "Usual" is what fair dice give on average.

figures-key-got = erhalten
figures-key-blocked = blockiert
figures-key-usual = üblich
figures-first-turn = Zug { $turn }

## The dice. $total is what two dice add up to.

figures-dice-too-soon = Noch lässt sich nicht sagen, wie die Würfel fallen.
figures-dice-as-usual = Jede Zahl fiel etwa so oft wie üblich.
figures-dice-oddest = Die { $total } fiel { $count }-mal, üblich wäre { $usual }-mal.
figures-dice-bar = Die { $total } fiel { $count }-mal, üblich wäre { $usual }-mal.
figures-dice-rolls = { $count ->
        [one] { $count } Wurf
       *[other] { $count } Würfe
    }
figures-dice-rolls-of-deck = { $count ->
        [one] { $count } Wurf, noch { $left } im Stapel
       *[other] { $count } Würfe, noch { $left } im Stapel
    }

## The seal. All luck follows from a secret, which is sealed as the game begins and checked when it ends.

figures-seal-unopened = Versiegelt: Jeder Wurf ab jetzt wird am Spielende hieran geprüft.
figures-seal-verified = Geprüft: Alle { $count } Würfe folgen aus dem versiegelten Geheimnis.
figures-seal-partly-checked = { $count ->
        [one] Teils geprüft: Das versiegelte Geheimnis ergibt { $count } Wurf am Schluss, alles davor ist ungeprüft.
       *[other] Teils geprüft: Das versiegelte Geheimnis ergibt die letzten { $count } Würfe, alles davor ist ungeprüft.
    }
figures-seal-unverified = Ungeprüft: Die Würfel dieses Spiels lassen sich an keinem Siegel prüfen.
figures-seal-staged = Die Würfe waren für die Lektion vorgegeben.
figures-seal-wrong-secret = Prüfung gescheitert: Das Geheimnis ist nicht das versiegelte.
figures-seal-altered = Prüfung gescheitert: Der Zufall in Aktion { $number } folgt nicht aus dem Geheimnis.
figures-seal-rewritten = Prüfung gescheitert: Die Aufzeichnung des Hosts weicht vom Gespielten ab.

## Everybody's hands.

figures-hands-note = Gezählt nach dem, was alle sahen. Ein Raub lässt eine Spanne offen.
figures-hands-holding = { $name } hat mindestens { $least }, höchstens { $most }

## Luck. $player may be "you", and $robbed is a number of cards.

figures-luck-as-usual = Die Würfel gaben { $player-dative } genau die üblichen Karten.
figures-luck-as-usual-robbed = Die Würfel gaben { $player-dative } genau die üblichen Karten, der Räuber nahm oder blockierte { $robbed }.
figures-luck-more = { $count ->
        [one] Die Würfel gaben { $player-dative } { $count } Karte mehr als üblich.
       *[other] Die Würfel gaben { $player-dative } { $count } Karten mehr als üblich.
    }
figures-luck-more-robbed = { $count ->
        [one] Die Würfel gaben { $player-dative } { $count } Karte mehr als üblich, der Räuber nahm oder blockierte { $robbed }.
       *[other] Die Würfel gaben { $player-dative } { $count } Karten mehr als üblich, der Räuber nahm oder blockierte { $robbed }.
    }
figures-luck-fewer = { $count ->
        [one] Die Würfel gaben { $player-dative } { $count } Karte weniger als üblich.
       *[other] Die Würfel gaben { $player-dative } { $count } Karten weniger als üblich.
    }
figures-luck-fewer-robbed = { $count ->
        [one] Die Würfel gaben { $player-dative } { $count } Karte weniger als üblich, der Räuber nahm oder blockierte { $robbed }.
       *[other] Die Würfel gaben { $player-dative } { $count } Karten weniger als üblich, der Räuber nahm oder blockierte { $robbed }.
    }
figures-luck-got = Erhalten
figures-luck-usual = Üblich
figures-luck-dice = Würfel
figures-luck-robber = Räuber
figures-luck-note = Alles in Karten. Üblich ist, was dieselben Gebäude im Schnitt gebracht hätten.

## A game's totals: four headings, each with the labels of its rows. All have one line of about 18 letters.

figures-totals-cards-from = Karten durch
figures-totals-from-land = Erträge
figures-totals-from-players = Spieler
figures-totals-from-bank = Die Bank
figures-totals-from-thefts = Raub
figures-totals-from-cards = Gespielte Karten
figures-totals-trades = Handel
figures-totals-with-players = Mit Spielern
figures-totals-with-bank = Mit der Bank
figures-totals-robber = Der Räuber
figures-totals-robbed = Beraubt worden
figures-totals-blocked = Blockierte Würfe
figures-totals-discarded = Karten abgeworfen
figures-totals-lost-to-sevens = Bei 7 verloren
figures-totals-knights = Ritter
figures-totals-progress = Fortschrittskarten
figures-totals-recruited = Ritter gesetzt
figures-totals-pillaged = Städte verloren
