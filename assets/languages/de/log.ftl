### What has happened in a game.
###
### In every message $player and $rival are players, and either may be "you". Each is drawn with a badge.
### $cards, $given, $wanted and $blocked are lists of goods, such as "2 wood and 1 ore" or "nothing". They are drawn as
### numbers with pictures, and read out as words. Keep them all in the sentence, in any order.
### $hex is a hex, such as "ore 8" or "the desert". A corner goes by its best hex.

## The log's panel.

log-open = Verlauf
log-tab-moves = Züge
log-tab-hands = Hände
log-tab-bank = Bank
log-tab-dice = Würfel
log-tab-luck = Glück
log-empty = Der höchste Wurf beginnt.
log-short-roll = { $total }:
log-short-gold = { $count } Gold

## Turns.

log-rolled = { $player-id ->
        [you] { $player-capital } würfelst eine { $total }.
       *[other] { $player-capital } würfelt eine { $total }.
    }
log-rolled-same = Gleichstand mit { $total }: ein neuer Wurf für { $players-accusative }.
log-goes-first = { $player-id ->
        [you] { $player-capital } würfelst am höchsten und beginnst.
       *[other] { $player-capital } würfelt am höchsten und beginnt.
    }
log-began-turn = { $player-id ->
        [you] { $player-capital } beginnst Zug { $turn }.
       *[other] { $player-capital } beginnt Zug { $turn }.
    }
log-began-paired-turn = { $player-id ->
        [you] { $player-capital } beginnst einen Zusatzzug.
       *[other] { $player-capital } beginnt einen Zusatzzug.
    }
log-chance-to-build = { $player-id ->
        [you] { $player-capital } darfst bauen.
       *[other] { $player-capital } darf bauen.
    }
log-won = { $player-id ->
        [you] { $count ->
                [one] { $player-capital } gewinnst mit { $count } Punkt.
               *[other] { $player-capital } gewinnst mit { $count } Punkten.
            }
       *[other] { $count ->
                [one] { $player-capital } gewinnt mit { $count } Punkt.
               *[other] { $player-capital } gewinnt mit { $count } Punkten.
            }
    }

## Building. $harbour is "3:1 harbour" or the like, and $place is an island's name.

log-placed-harbour = { $player-capital } setzt einen { $harbour }.
log-no-room-for-harbour = Auf { $place } ist kein Platz für einen { $harbour }.
log-built-ship = { $player-id ->
        [you] { $player-capital } baust ein Schiff.
       *[other] { $player-capital } baut ein Schiff.
    }
log-moved-ship = { $player-capital } versetzt ein Schiff.
log-built-road = { $player-id ->
        [you] { $player-capital } baust eine Straße.
       *[other] { $player-capital } baut eine Straße.
    }
log-built-town = { $player-id ->
        [you] { $player-capital } baust eine Siedlung bei { $hex-dative }.
       *[other] { $player-capital } baut eine Siedlung bei { $hex-dative }.
    }
log-built-city = { $player-id ->
        [you] { $player-capital } baust eine Stadt bei { $hex-dative }.
       *[other] { $player-capital } baut eine Stadt bei { $hex-dative }.
    }

## What a roll brings.

log-got = { $player-id ->
        [you] { $player-capital } erhältst { $cards }.
       *[other] { $player-capital } erhält { $cards }.
    }
log-robber-kept = Der Räuber blockiert { $cards } für { $player-accusative }.
log-bank-ran-short = Die Bank hat zu wenig: { $player-capital } verpasst { $cards }.
log-struck-gold = { $player-id ->
        [you] { $count ->
                [one] { $player-capital } findest Gold für { $count } Karte.
               *[other] { $player-capital } findest Gold für { $count } Karten.
            }
       *[other] { $count ->
                [one] { $player-capital } findet Gold für { $count } Karte.
               *[other] { $player-capital } findet Gold für { $count } Karten.
            }
    }
log-picked-gold = { $player-id ->
        [you] { $player-capital } tauschst Gold gegen { $cards }.
       *[other] { $player-capital } tauscht Gold gegen { $cards }.
    }
log-erupted = { $hex-capital } bricht aus, doch die Lava trifft nichts.
log-erupted-town-lost = { $player-id ->
        [you] { $hex-capital } bricht aus, und { $player } verlierst eine Siedlung.
       *[other] { $hex-capital } bricht aus, und { $player } verliert eine Siedlung.
    }
log-erupted-city-shrunk = { $hex-capital } bricht aus, und { $player-dative } bleibt von einer Stadt nur eine Siedlung.
log-erupted-city-lost = { $player-id ->
        [you] { $hex-capital } bricht aus, und { $player } verlierst eine Stadt.
       *[other] { $hex-capital } bricht aus, und { $player } verliert eine Stadt.
    }

## Exploring.

log-lifted-fog = { $player-id ->
        [you] { $player-capital } entdeckst im Nebel { $hex }.
       *[other] { $player-capital } entdeckt im Nebel { $hex }.
    }
log-lifted-fog-for-card = { $player-id ->
        [you] { $player-capital } entdeckst im Nebel { $hex } und erhältst { $cards }.
       *[other] { $player-capital } entdeckt im Nebel { $hex } und erhält { $cards }.
    }
log-lifted-fog-for-any-card = { $player-id ->
        [you] { $player-capital } entdeckst im Nebel { $hex } und erhältst eine Karte nach Wahl.
       *[other] { $player-capital } entdeckt im Nebel { $hex } und erhält eine Karte nach Wahl.
    }
log-drew-number = { $player-id ->
        [you] { $player-capital } ziehst die Zahl { $number } für { $terrain-the }.
       *[other] { $player-capital } zieht die Zahl { $number } für { $terrain-the }.
    }
log-moved-number = { $player-capital } versetzt die Zahl { $number } von { $from-dative } auf ein neues Feld: { $to }.
log-took-gift = { $player-id ->
        [you] { $player-capital } segelst zu einem Geschenk: { $gift }.
       *[other] { $player-capital } segelt zu einem Geschenk: { $gift }.
    }
log-found-devcard = { $player-id ->
        [you] { $player-capital } findest { $card-a }.
       *[other] { $player-capital } findet { $card-a }.
    }

## The robber and the pirate.

log-discarded = { $player-id ->
        [you] { $player-capital } wirfst { $cards } ab.
       *[other] { $player-capital } wirft { $cards } ab.
    }
log-moved-robber = { $player-capital } versetzt den Räuber auf { $hex }.
log-moved-pirate = { $player-capital } versetzt den Seeräuber.
log-stole = { $player-id ->
        [you] { $player-capital } raubst { $cards } von { $rival-dative }.
       *[other] { $player-capital } raubt { $cards } von { $rival-dative }.
    }
log-stole-unseen = { $player-id ->
        [you] { $player-capital } raubst eine Karte von { $rival-dative }.
       *[other] { $player-capital } raubt eine Karte von { $rival-dative }.
    }

## Development cards. $card is the name of one.

log-bought-devcard = { $player-id ->
        [you] { $player-capital } kaufst { $card-a }.
       *[other] { $player-capital } kauft { $card-a }.
    }
log-bought-devcard-unseen = { $player-id ->
        [you] { $player-capital } kaufst eine Entwicklungskarte.
       *[other] { $player-capital } kauft eine Entwicklungskarte.
    }
log-played-devcard = { $player-id ->
        [you] { $player-capital } spielst { $card-a }.
       *[other] { $player-capital } spielt { $card-a }.
    }
log-played-devcard-for-cards = { $player-id ->
        [you] { $player-capital } spielst { $card-a } für { $cards }.
       *[other] { $player-capital } spielt { $card-a } für { $cards }.
    }
log-played-devcard-on-good = { $player-id ->
        [you] { $player-capital } spielst { $card-a } auf { $good }.
       *[other] { $player-capital } spielt { $card-a } auf { $good }.
    }
log-levied = { $player-id ->
        [you] { $player-capital } nimmst { $cards } von { $rival-dative }.
       *[other] { $player-capital } nimmt { $cards } von { $rival-dative }.
    }

## Trading. $player parts with $given, and gets $wanted.

log-offered = { $player-id ->
        [you] { $player-capital } bietest { $given } für { $wanted }.
       *[other] { $player-capital } bietet { $given } für { $wanted }.
    }
log-said-yes = { $player-id ->
        [you] { $player-capital } sagst Ja.
       *[other] { $player-capital } sagt Ja.
    }
log-said-no = { $player-id ->
        [you] { $player-capital } sagst Nein.
       *[other] { $player-capital } sagt Nein.
    }
log-countered = { $player-id ->
        [you] { $player-capital } konterst mit { $given } für { $wanted }.
       *[other] { $player-capital } kontert mit { $given } für { $wanted }.
    }
log-withdrew-offer = { $player-id ->
        [you] { $player-capital } ziehst das Angebot zurück.
       *[other] { $player-capital } zieht das Angebot zurück.
    }
log-traded = { $player-id ->
        [you] { $player-capital } gibst { $rival-dative } { $given } für { $wanted }.
       *[other] { $player-capital } gibt { $rival-dative } { $given } für { $wanted }.
    }
log-traded-with-bank = { $player-id ->
        [you] { $player-capital } gibst der Bank { $given } für { $wanted }.
       *[other] { $player-capital } gibt der Bank { $given } für { $wanted }.
    }

## Awards and bonuses. $place, $start and $end are the names of islands or regions.

log-took-longest-road = { $player-id ->
        [you] { $player-capital } holst mit { $count } Straßen die Längste Straße.
       *[other] { $player-capital } holt mit { $count } Straßen die Längste Straße.
    }
log-took-longest-route = { $player-id ->
        [you] { $player-capital } holst mit { $count } Straßen und Schiffen die Längste Route.
       *[other] { $player-capital } holt mit { $count } Straßen und Schiffen die Längste Route.
    }
log-took-largest-army = { $player-id ->
        [you] { $player-capital } holst mit { $count } Rittern die Größte Rittermacht.
       *[other] { $player-capital } holt mit { $count } Rittern die Größte Rittermacht.
    }
log-no-longest-road = Niemand hat jetzt die Längste Straße.
log-no-longest-route = Niemand hat jetzt die Längste Route.
log-bonus-earned = { $player-id ->
        [you] { $count ->
                [one] { $player-capital } erhältst { $count } Punkt fürs Siedeln auf { $place }.
               *[other] { $player-capital } erhältst { $count } Punkte fürs Siedeln auf { $place }.
            }
       *[other] { $count ->
                [one] { $player-capital } erhält { $count } Punkt fürs Siedeln auf { $place }.
               *[other] { $player-capital } erhält { $count } Punkte fürs Siedeln auf { $place }.
            }
    }
log-bonus-lost = { $player-id ->
        [you] { $count ->
                [one] { $player-capital } verlierst { $count } Punkt fürs Siedeln auf { $place }.
               *[other] { $player-capital } verlierst { $count } Punkte fürs Siedeln auf { $place }.
            }
       *[other] { $count ->
                [one] { $player-capital } verliert { $count } Punkt fürs Siedeln auf { $place }.
               *[other] { $player-capital } verliert { $count } Punkte fürs Siedeln auf { $place }.
            }
    }
log-opened-trade-route = { $player-id ->
        [you] { $player-capital } eröffnest einen Handelsweg zwischen { $start } und { $end }.
       *[other] { $player-capital } eröffnet einen Handelsweg zwischen { $start } und { $end }.
    }
log-took-trade-route = { $player-id ->
        [you] { $player-capital } übernimmst von { $rival-dative } einen Handelsweg zwischen { $start } und { $end }.
       *[other] { $player-capital } übernimmt von { $rival-dative } einen Handelsweg zwischen { $start } und { $end }.
    }
log-lost-trade-route = { $player-id ->
        [you] { $player-capital } verlierst einen Handelsweg zwischen { $start } und { $end }.
       *[other] { $player-capital } verliert einen Handelsweg zwischen { $start } und { $end }.
    }
log-the-sea = dem Meer

## The barbarians. $track is science, trade or politics, here and below.

log-event-die = Der Ereigniswürfel zeigt { $track }.
log-barbarians-closer = Die Barbaren segeln näher: { $step } von { $steps }.
log-barbarians-driven-off = Die Barbaren greifen mit { $strength } gegen { $defence } an und werden abgewehrt.
log-barbarians-won = Die Barbaren greifen mit { $strength } gegen { $defence } an und siegen.
log-best-defender = { $player-id ->
        [you] { $player-capital } erhältst einen Punkt für die beste Abwehr.
       *[other] { $player-capital } erhält einen Punkt für die beste Abwehr.
    }
log-pillaged = { $player-id ->
        [you] { $player-capital } verlierst die Stadt bei { $hex-dative } an die Barbaren.
       *[other] { $player-capital } verliert die Stadt bei { $hex-dative } an die Barbaren.
    }
log-robber-woke = Der Räuber erwacht.
log-robber-and-pirate-woke = Räuber und Seeräuber erwachen.

## Cities.

log-built-wall = { $player-id ->
        [you] { $player-capital } baust eine Mauer bei { $hex-dative }.
       *[other] { $player-capital } baut eine Mauer bei { $hex-dative }.
    }
log-improved = { $player-id ->
        [you] { $player-capital } baust { $track } auf Stufe { $level } aus.
       *[other] { $player-capital } baut { $track } auf Stufe { $level } aus.
    }
log-built-metropolis = { $player-id ->
        [you] { $player-capital } baust die { $track-prefix }metropole.
       *[other] { $player-capital } baut die { $track-prefix }metropole.
    }
log-took-metropolis = { $player-id ->
        [you] { $player-capital } übernimmst die { $track-prefix }metropole von { $rival-dative }.
       *[other] { $player-capital } übernimmt die { $track-prefix }metropole von { $rival-dative }.
    }
log-took-relief = { $player-id ->
        [you] { $player-capital } gehst beim Wurf leer aus und nimmst dafür { $cards }.
       *[other] { $player-capital } geht beim Wurf leer aus und nimmt dafür { $cards }.
    }

## Knights. $rank is 1, 2 or 3.

log-recruited-knight = { $player-id ->
        [you] { $rank ->
                [1] { $player-capital } wirbst bei { $hex-dative } einen einfachen Ritter an.
                [2] { $player-capital } wirbst bei { $hex-dative } einen starken Ritter an.
               *[3] { $player-capital } wirbst bei { $hex-dative } einen mächtigen Ritter an.
            }
       *[other] { $rank ->
                [1] { $player-capital } wirbt bei { $hex-dative } einen einfachen Ritter an.
                [2] { $player-capital } wirbt bei { $hex-dative } einen starken Ritter an.
               *[3] { $player-capital } wirbt bei { $hex-dative } einen mächtigen Ritter an.
            }
    }
log-activated-knight = { $player-id ->
        [you] { $player-capital } aktivierst einen Ritter.
       *[other] { $player-capital } aktiviert einen Ritter.
    }
log-promoted-knight = { $player-id ->
        [you] { $rank ->
                [1] { $player-capital } wertest einen Ritter zum einfachen auf.
                [2] { $player-capital } wertest einen Ritter zum starken auf.
               *[3] { $player-capital } wertest einen Ritter zum mächtigen auf.
            }
       *[other] { $rank ->
                [1] { $player-capital } wertet einen Ritter zum einfachen auf.
                [2] { $player-capital } wertet einen Ritter zum starken auf.
               *[3] { $player-capital } wertet einen Ritter zum mächtigen auf.
            }
    }
log-moved-knight = { $player-id ->
        [you] { $player-capital } ziehst einen Ritter zu { $hex-dative }.
       *[other] { $player-capital } zieht einen Ritter zu { $hex-dative }.
    }
log-drove-off-knight = { $player-id ->
        [you] { $player-capital } vertreibst einen Ritter von { $rival-dative }.
       *[other] { $player-capital } vertreibt einen Ritter von { $rival-dative }.
    }
log-drew-knight-back = { $player-id ->
        [you] { $player-capital } ziehst den Ritter zu { $hex-dative } zurück.
       *[other] { $player-capital } zieht den Ritter zu { $hex-dative } zurück.
    }
log-lost-knight = { $player-id ->
        [you] { $rank ->
                [1] { $player-capital } verlierst einen einfachen Ritter.
                [2] { $player-capital } verlierst einen starken Ritter.
               *[3] { $player-capital } verlierst einen mächtigen Ritter.
            }
       *[other] { $rank ->
                [1] { $player-capital } verliert einen einfachen Ritter.
                [2] { $player-capital } verliert einen starken Ritter.
               *[3] { $player-capital } verliert einen mächtigen Ritter.
            }
    }
log-gave-chase = { $player-id ->
        [you] { $player-capital } schickst einen Ritter auf Räuberjagd.
       *[other] { $player-capital } schickt einen Ritter auf Räuberjagd.
    }

## Progress cards. $card is the name of one. "Unseen" is for a reader who was not shown the cards.

log-drew-landmark = { $player-id ->
        [you] { $player-capital } ziehst das { $card }, das einen Punkt zählt.
       *[other] { $player-capital } zieht das { $card }, das einen Punkt zählt.
    }
log-drew-progress = { $player-id ->
        [you] { $player-capital } ziehst { $card }.
       *[other] { $player-capital } zieht { $card }.
    }
log-drew-progress-unseen = { $player-id ->
        [you] { $player-capital } ziehst eine { $track-prefix }karte.
       *[other] { $player-capital } zieht eine { $track-prefix }karte.
    }
log-discarded-progress = { $player-id ->
        [you] { $player-capital } wirfst { $card } ab.
       *[other] { $player-capital } wirft { $card } ab.
    }
log-discarded-progress-unseen = { $player-id ->
        [you] { $player-capital } wirfst eine { $track-prefix }karte ab.
       *[other] { $player-capital } wirft eine { $track-prefix }karte ab.
    }
log-played-progress = { $player-id ->
        [you] { $player-capital } spielst { $card }.
       *[other] { $player-capital } spielt { $card }.
    }
log-played-progress-on-hexes = { $player-id ->
        [you] { $player-capital } spielst { $card } auf { $first } und { $second }.
       *[other] { $player-capital } spielt { $card } auf { $first } und { $second }.
    }
log-played-progress-for-merchant = { $player-id ->
        [you] { $player-capital } spielst { $card } und setzt den Händler auf { $hex }.
       *[other] { $player-capital } spielt { $card } und setzt den Händler auf { $hex }.
    }
log-played-progress-on-good = { $player-id ->
        [you] { $player-capital } spielst { $card } auf { $good }.
       *[other] { $player-capital } spielt { $card } auf { $good }.
    }
log-played-progress-on-player = { $player-id ->
        [you] { $player-capital } spielst { $card } gegen { $rival-accusative }.
       *[other] { $player-capital } spielt { $card } gegen { $rival-accusative }.
    }
log-lost-road = { $player-id ->
        [you] { $player-capital } verlierst eine Straße.
       *[other] { $player-capital } verliert eine Straße.
    }
log-lost-ship = { $player-id ->
        [you] { $player-capital } verlierst ein Schiff.
       *[other] { $player-capital } verliert ein Schiff.
    }
log-forced-swap = { $player-id ->
        [you] { $player-capital } zwingst { $rival-accusative } zum Tausch.
       *[other] { $player-capital } zwingt { $rival-accusative } zum Tausch.
    }
log-forced-swap-failed = { $player-id ->
        [you] { $player-capital } willst einen Tausch erzwingen, findest bei { $rival-dative } aber keine Handelsware.
       *[other] { $player-capital } will einen Tausch erzwingen, findet bei { $rival-dative } aber keine Handelsware.
    }
log-was-handed = { $player-id ->
        [you] { $player-capital } erhältst { $cards } von { $rival-dative }.
       *[other] { $player-capital } erhält { $cards } von { $rival-dative }.
    }
log-was-handed-unseen = { $player-id ->
        [you] { $count ->
                [one] { $player-capital } erhältst { $count } Karte von { $rival-dative }.
               *[other] { $player-capital } erhältst { $count } Karten von { $rival-dative }.
            }
       *[other] { $count ->
                [one] { $player-capital } erhält { $count } Karte von { $rival-dative }.
               *[other] { $player-capital } erhält { $count } Karten von { $rival-dative }.
            }
    }
log-saw-hand = { $player-id ->
        [you] { $player-capital } siehst bei { $rival-dative } { $cards }.
       *[other] { $player-capital } sieht bei { $rival-dative } { $cards }.
    }
log-saw-hand-unseen = { $player-id ->
        [you] { $player-capital } siehst die Handkarten von { $rival-dative }.
       *[other] { $player-capital } sieht die Handkarten von { $rival-dative }.
    }
log-saw-progress = { $player-id ->
        [you] { $player-capital } siehst bei { $rival-dative } { $cards }.
       *[other] { $player-capital } sieht bei { $rival-dative } { $cards }.
    }
log-saw-progress-unseen = { $player-id ->
        [you] { $player-capital } siehst die Fortschrittskarten von { $rival-dative }.
       *[other] { $player-capital } sieht die Fortschrittskarten von { $rival-dative }.
    }
log-took-progress = { $player-id ->
        [you] { $player-capital } nimmst { $card } von { $rival-dative }.
       *[other] { $player-capital } nimmt { $card } von { $rival-dative }.
    }
log-took-progress-unseen = { $player-id ->
        [you] { $player-capital } nimmst eine { $track-prefix }karte von { $rival-dative }.
       *[other] { $player-capital } nimmt eine { $track-prefix }karte von { $rival-dative }.
    }

## The recap of what happened since the reader's last turn. In these $player is always somebody else.

recap-title = Was inzwischen geschah
recap-open = Alles seit deinem letzten Zug
recap-income = Seit deinem letzten Zug hast du { $cards } erhalten.
recap-income-blocked = Seit deinem letzten Zug hast du { $cards } erhalten, der Räuber hat { $blocked } blockiert.
recap-discarded = Eine 7 kostet dich { $cards }.
recap-levied = { $player-capital } nimmt dir mit einer Abgabe { $cards }.
recap-added = { $player-capital } bekommt { $things } dazu.
recap-cities = { $count ->
        [one] eine Stadt
       *[other] { $count } Städte
    }
recap-towns = { $count ->
        [one] eine Siedlung
       *[other] { $count } Siedlungen
    }
recap-roads = { $count ->
        [one] eine Straße
       *[other] { $count } Straßen
    }
recap-ships = { $count ->
        [one] ein Schiff
       *[other] { $count } Schiffe
    }
recap-cards = { $count ->
        [one] eine Karte
       *[other] { $count } Karten
    }
recap-knights = { $count ->
        [one] einen Ritter
       *[other] { $count } Ritter
    }
recap-walls = { $count ->
        [one] eine Mauer
       *[other] { $count } Mauern
    }
recap-levels = { $count ->
        [one] eine Ausbaustufe
       *[other] { $count } Ausbaustufen
    }
