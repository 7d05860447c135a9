### What the coach and the bots say.

## A hint: a `deed-`, a colon and a `motive-`. About 110 characters fit on a phone.

hint-sentence = { $deed-capital }: { $motive }.
hint-button = Tipp

## Moves. Each opens a hint, and follows "chose to" and "It was better to" in the review, so write an infinitive.
## $site is a corner by its numbers ("6-9-4"), a hex ("ore 8") or the sea. $cards, $give and $want are lists of cards.
## $mark is `marked` for the move that the board shows, `unmarked` for a move that was made in its place, and
## `lookalike` if that one would otherwise read just the same.

deed-settle = an { $site-dative } siedeln
deed-city = an { $site-dative } eine Stadt bauen
deed-road = { $mark ->
        [unmarked] eine Straße bauen
        [lookalike] eine andere Straße bauen
       *[marked] die markierte Straße bauen
    }
deed-ship = { $mark ->
        [unmarked] ein Schiff bauen
        [lookalike] ein anderes Schiff bauen
       *[marked] das markierte Schiff bauen
    }
deed-sail = { $mark ->
        [unmarked] an eine Stelle segeln
        [lookalike] an eine andere Stelle segeln
       *[marked] an die markierte Stelle segeln
    }
deed-harbour = { $mark ->
        [unmarked] den Hafen an eine Küste setzen
        [lookalike] den Hafen an eine andere Küste setzen
       *[marked] den Hafen an die markierte Küste setzen
    }
deed-take-number = die Zahl von { $site-dative } nehmen
deed-send-pirate = den Seeräuber zu { $site-dative } schicken
deed-send-robber = den Räuber zu { $site-dative } schicken
deed-rob = { $mark ->
        [lookalike] { $count ->
                [one] eine andere Person mit { $count } Karte berauben
               *[other] eine andere Person mit { $count } Karten berauben
            }
       *[marked] { $count ->
                [one] die Person mit { $count } Karte berauben
               *[other] die Person mit { $count } Karten berauben
            }
    }
deed-buy-card = eine Entwicklungskarte kaufen
deed-play-for = { $card-a } für { $cards } spielen
deed-play-on = { $card-a } auf { $good } spielen
deed-play = { $card-a } spielen
deed-discard = { $cards } abwerfen
deed-take = { $cards } nehmen
deed-bank = der Bank { $give } für { $want } geben
deed-offer = { $give } für { $want } anbieten
deed-counter = mit { $give } für { $want } kontern
deed-trade = { $give } gegen { $want } tauschen
deed-accept = annehmen
deed-accept-terms = { $give } für { $want } annehmen
deed-refuse = ablehnen
deed-withdraw = das Angebot zurückziehen
deed-roll = würfeln
deed-end-trade = den Handel beenden
deed-claim = den Sieg ansagen
deed-end-turn = den Zug beenden
deed-any = { $mark ->
        [unmarked] eine Aktion ausführen
        [lookalike] eine andere Aktion ausführen
       *[marked] die markierte Aktion ausführen
    }
deed-wall = an { $site-dative } eine Mauer bauen
deed-improve = { $track } auf Stufe { $level } ausbauen
deed-recruit = an { $site-dative } einen Ritter anwerben
deed-activate = { $mark ->
        [unmarked] einen Ritter aktivieren
        [lookalike] einen anderen Ritter aktivieren
       *[marked] den markierten Ritter aktivieren
    }
deed-promote = { $mark ->
        [unmarked] einen Ritter aufwerten
        [lookalike] einen anderen Ritter aufwerten
       *[marked] den markierten Ritter aufwerten
    }
deed-move-knight = einen Ritter zu { $site-dative } ziehen
deed-displace = den Ritter an { $site-dative } vertreiben
deed-chase-pirate = den Seeräuber zu { $site-dative } verjagen
deed-chase-robber = den Räuber zu { $site-dative } verjagen
deed-discard-progress = { $card } abwerfen
deed-force-swap = einen Tausch für 1 { $good-single } erzwingen
deed-draw = eine { $track-prefix }karte ziehen
deed-lose-city = die Stadt an { $site-dative } aufgeben
deed-metropolis = die Metropole an { $site-dative } bauen
deed-retreat = zu { $site-dative } zurückweichen
deed-give = { $cards } geben
deed-give-up-knight = { $mark ->
        [unmarked] einen Ritter aufgeben
        [lookalike] einen anderen Ritter aufgeben
       *[marked] den markierten Ritter aufgeben
    }
deed-place-knight = den Ritter an { $site-dative } aufstellen
deed-rebuild = { $mark ->
        [unmarked] an einer Kante neu bauen
        [lookalike] an einer anderen Kante neu bauen
       *[marked] an der markierten Kante neu bauen
    }
deed-take-progress = { $card } nehmen
deed-pass = verzichten
deed-progress-dice = { $card } für eine rote { $red } und eine { $other } spielen
deed-progress-track = { $card } auf { $track } spielen
deed-progress-site = { $card } bei { $site-dative } spielen
deed-progress-good = { $card } auf { $good } spielen
deed-progress-player = { $mark ->
        [lookalike] { $count ->
                [one] { $card } gegen eine andere Person mit { $count } Punkt spielen
               *[other] { $card } gegen eine andere Person mit { $count } Punkten spielen
            }
       *[marked] { $count ->
                [one] { $card } gegen die Person mit { $count } Punkt spielen
               *[other] { $card } gegen die Person mit { $count } Punkten spielen
            }
    }
deed-progress = { $card } spielen

## Where a move is made.

deed-site-number = der { $number }
deed-site-corner = { $mark ->
        [unmarked] einer Kreuzung
        [lookalike] einer anderen Kreuzung
       *[marked] der markierten Kreuzung
    }
deed-site-sea = { $mark ->
        [unmarked] einem Meerfeld
        [lookalike] einem anderen Meerfeld
       *[marked] dem markierten Meerfeld
    }
deed-site-other-corner = einer anderen Kreuzung mit { $numbers }
deed-site-other-hex = einem anderen Feld mit { $hex }
deed-site-other-terrain = einem anderen Feld mit { $terrain }

## Why the coach advises a move. Each is a whole clause that follows the deed and a colon, and "it" is the deed.
## $aim is one of the `aim-` messages, $hex is a hex ("ore 8"), and $goods, $given and $taken list goods without counts.
## $cards is a list of cards ("2 wood and 1 ore"), unless the English counts with it.
## $second is true after the "and" of `motive-both`, where English leaves out the subject.

motive-both = { $first } und { $next }

## Motives: the turn itself.

motive-best = das hilft deinen Chancen am meisten
motive-has-won = du hast die Punkte zum Sieg
motive-wins = das führt in diesem Zug zum Sieg
motive-done-trading = du brauchst keinen Tausch mehr, und gebaut wird danach
motive-roll-for-first = der höchste Wurf beginnt
motive-roll-for-volcano = der Würfel bestimmt, welche Kreuzung der Ausbruch trifft
motive-turn-begins = dein Zug beginnt mit dem Würfeln
motive-rolls-pay = { $rolls ->
        [one] { $rolls } von 36 Würfen bringt dir etwas
       *[other] { $rolls } von 36 Würfen bringen dir etwas
    }

## Motives: buildings.

motive-extra-points = { $points ->
        [one] das bringt { $points } Extrapunkt auf { $region }
       *[other] das bringt { $points } Extrapunkte auf { $region }
    }
motive-new-goods = { $second ->
        [true] bringt dir endlich { $goods }
       *[false] das bringt dir endlich { $goods }
    }
motive-harbour-for-plenty = { $second ->
        [true] gibt dir einen 2:1-Hafen für deinen Vorrat an { $good }
       *[false] das gibt dir einen 2:1-Hafen für deinen Vorrat an { $good }
    }
motive-new-harbour = { $second ->
        [true] gibt dir einen { $harbour }
       *[false] das gibt dir einen { $harbour }
    }
motive-pays = { $second ->
        [true] liefert { $produce } mit { $dots } Pünktchen
       *[false] das liefert { $produce } mit { $dots } Pünktchen
    }
motive-best-site-left = das ist der beste Bauplatz, der noch frei ist
motive-scores = das bringt dich auf { $points } Punkte
motive-city-adds = das liefert dir dort zusätzlich { $goods }
motive-doubles-best = das verdoppelt { $produce } aus deiner besten Siedlung
motive-doubles = das verdoppelt dort deinen Ertrag an { $produce }
motive-harbour-site = der beste Bauplatz an diesem { $harbour } hat dann { $dots } Pünktchen
motive-any-harbour-site = der beste Bauplatz an diesem Hafen hat dann { $dots } Pünktchen
motive-new-land-pays = das neue Land liefert dann bei { $rolls } von 36 Würfen

## Motives: roads and ships.

motive-route-goes-on = das führt deine Route weiter
motive-takes-route = { $ships ->
        [true] das holt mit Länge { $length } die Längste Route und 2 Punkte
       *[false] das holt mit Länge { $length } die Längste Straße und 2 Punkte
    }
motive-defends-route = { $ships ->
        [true] das verteidigt deine Längste Route mit { $length } zu { $rival }
       *[false] das verteidigt deine Längste Straße mit { $length } zu { $rival }
    }
motive-nears-route = { $ships ->
        [true] { $links ->
                [one] zur Längsten Route fehlt dir dann noch { $links } Teil
               *[other] zur Längsten Route fehlen dir dann noch { $links } Teile
            }
       *[false] { $links ->
                [one] zur Längsten Straße fehlt dir dann noch { $links } Teil
               *[other] zur Längsten Straße fehlen dir dann noch { $links } Teile
            }
    }
motive-opens = das ermöglicht eine Siedlung an { $site }
motive-reaches-fog = das erreicht den Nebel und deckt ein Feld auf
motive-heads-for = { $ships ->
        [true] { $links ->
                [one] das führt zu { $site }, mit noch { $links } Schiff
               *[other] das führt zu { $site }, mit noch { $links } Schiffen
            }
       *[false] { $links ->
                [one] das führt zu { $site }, mit noch { $links } Straße
               *[other] das führt zu { $site }, mit noch { $links } Straßen
            }
    }
motive-route-grows = das bringt deine Route auf Länge { $length }
motive-nears-fog = das führt zum Nebel, wo Land liegen kann
motive-route-branches = das öffnet deiner Route eine weitere Richtung

## Motives: development cards.

motive-landmark-wins = ein Wahrzeichen wäre der Sieg, und die Chance darauf ist { $landmarks } von { $unseen }
motive-knight-for-army = ein Ritter mehr reicht für die Größte Rittermacht
motive-knight-would-free = ein Ritter würde den Räuber von { $hex-dative } verjagen
motive-far-from = { $cards ->
        [one] für { $aim } fehlt dir noch { $cards } Karte, und das hier geht sofort
       *[other] für { $aim } fehlen dir noch { $cards } Karten, und das hier geht sofort
    }
motive-unseen = unter den unbekannten Karten sind { $knights } Ritter und { $landmarks } Wahrzeichen
motive-takes-army-and-frees = das holt die Größte Rittermacht und kann den Räuber von { $hex-dative } verjagen
motive-takes-army = das holt die Größte Rittermacht und 2 Punkte
motive-knight-frees = so kannst du den Räuber von { $hex-dative } verjagen
motive-knight-robs = so kannst du den Räuber zu einem Gegner schicken
motive-nears-army = { $knights ->
        [one] das versetzt den Räuber, und zur Größten Rittermacht fehlt noch { $knights } Ritter
       *[other] das versetzt den Räuber, und zur Größten Rittermacht fehlen noch { $knights } Ritter
    }
motive-guards-army = das versetzt den Räuber und sichert deine Größte Rittermacht mit { $knights } Rittern
motive-rivals-hold = deine Gegner haben { $cards }

## Motives: cards in the hand.

motive-then-hold = dann hast du { $cards }
motive-keeps-all-for = du behältst die Karten für { $aim }
motive-keeps-towards = du behältst { $cards } für { $aim }
motive-keeps-some-for = du behältst { $kept } der { $cost } Karten für { $aim }
motive-keeps = du behältst { $cards }
motive-nothing-to-spend = du hast keine Karten mehr zum Ausgeben
motive-save = spare auf { $aim }, dafür brauchst du noch { $cards }
motive-nothing-to-buy = nichts, was du jetzt kaufen kannst, hilft dir
motive-then-lack-only = dann brauchst du für { $aim } nur noch { $cards }
motive-nearer = das hilft beim Sparen auf { $aim }
motive-unearned = keines deiner Gebäude liefert { $goods }
motive-can-pay = { $too ->
        [true] dann kannst du auch { $aim } bezahlen
       *[false] dann kannst du { $aim } bezahlen
    }
motive-bank-gets = { $too ->
        [true] dann reicht es über die Bank auch für { $aim }
       *[false] dann reicht es über die Bank für { $aim }
    }
motive-safe-hand = dann hast du nur noch { $cards } Karten und bist sicher vor der 7

## Motives: the robber and the pirate.

motive-frees = das befreit { $hex } für dich
motive-costs-gold = { $second ->
        [true] kostet { $target } { $gold } Gold bei jeder { $number }
       *[false] das kostet { $target } { $gold } Gold bei jeder { $number }
    }
motive-costs-goods = { $second ->
        [true] kostet { $target } { $cards } bei jeder { $number }
       *[false] das kostet { $target } { $cards } bei jeder { $number }
    }
motive-costs-cards = { $second ->
        [true] kostet { $target } { $cards } Karten bei jeder { $number }
       *[false] das kostet { $target } { $cards } Karten bei jeder { $number }
    }
motive-robs = { $second ->
        [true] lässt dich { $target } berauben
       *[false] das lässt dich { $target } berauben
    }
motive-robs-at-sea = das lässt dich { $target } berauben und hält dort die Schiffe fest
motive-robber-stays = das lässt den Räuber, wo er ist
motive-blocks-none-of-yours = { $second ->
        [true] blockiert keines deiner Felder
       *[false] das blockiert keines deiner Felder
    }
motive-least-harm = { $second ->
        [true] schadet dir dort am wenigsten
       *[false] das schadet dir dort am wenigsten
    }
motive-leader-holds = sie führt mit { $points } Punkten und hat { $good }, was du brauchst
motive-leader = sie führt mit { $points } Punkten
motive-victim-holds = sie hat { $good }, was du brauchst
motive-only-victim = dort lässt sich sonst niemand berauben
motive-strongest-victim = mit { $points } Punkten ist sie dort am stärksten
motive-richest-victim = ihre Gebäude bringen von allen Gegnern dort am meisten ein
motive-sure-to-hold = sie hat sicher { $goods }
motive-worth-slowing = bei { $points } Punkten lohnt es sich, sie zu bremsen

## Motives: trades.

motive-more-trades = tausche noch { $trades }-mal, dann kannst du { $aim } bezahlen
motive-more-cards = du erhältst { $taken } Karten für { $given }
motive-easier-to-earn = an { $given } kommst du leichter als an { $taken }
motive-can-spare = mit { $cards } auf der Hand kannst du das entbehren
motive-more-use = du kannst { $taken } besser gebrauchen als { $given }
motive-terms-suit = das Angebot passt dir
motive-no-offer = es liegt kein Angebot vor
motive-cannot-pay = zum Bezahlen brauchst du noch { $cards }
motive-about-to-win = diese Person zeigt { $points } Punkte und steht kurz vor dem Sieg
motive-lopsided = du würdest { $given } Karten für { $taken } geben
motive-traded-enough = du hast für einen Zug genug gehandelt
motive-needed = du brauchst { $goods } selbst für { $aim }
motive-partner-ahead = das hilft jemandem, der mit { $theirs } zu { $ours } Punkten vor dir liegt
motive-too-little-gain = mit { $taken } gewinnst du zu wenig, um einem Gegner { $given } zu überlassen
motive-no-takers = niemand ist darauf eingegangen
motive-poor-deals = { $deals ->
        [one] das einzige Angebot lohnt sich nicht
       *[other] keines der { $deals } Angebote lohnt sich
    }

## Motives: knights and barbarians.

motive-wall-spares = eine 7 verschont dann { $cards } Handkarten
motive-helps-once-active = { $steps ->
        [one] aktiviert hilft er gegen die Barbaren, die { $steps } Schritt entfernt sind
       *[other] aktiviert hilft er gegen die Barbaren, die { $steps } Schritte entfernt sind
    }
motive-saves-city = { $steps ->
        [one] das rettet derzeit deine Stadt vor den Barbaren, die { $steps } Schritt entfernt sind
       *[other] das rettet derzeit deine Stadt vor den Barbaren, die { $steps } Schritte entfernt sind
    }
motive-best-defender = das gibt dir derzeit die beste Abwehr und so einen Punkt
motive-barbarians-near = { $steps ->
        [one] die Barbaren sind { $steps } Schritt entfernt, mit { $strength } gegen Abwehr { $defence }
       *[other] die Barbaren sind { $steps } Schritte entfernt, mit { $strength } gegen Abwehr { $defence }
    }
motive-frees-corner = das macht die Kreuzung für eine Siedlung frei
motive-cuts-route = das unterbricht eine fremde Route
motive-joins-route = das verbindet deine eigene Route
motive-can-chase = von dort kann er den Räuber verjagen
motive-guards-land = von dort schützt er mehr von deinem Land
motive-best-retreat = dort nützt er am meisten
motive-knight-least-missed = dieser Ritter fehlt dir am wenigsten
motive-city-least-missed = mit { $dots } Pünktchen fehlt dir diese Stadt am wenigsten

## Motives: city improvements.

motive-earns-metropolis = das bringt die Metropole und 2 Punkte
motive-keeps-metropolis = dann kann dir niemand die Metropole nehmen
motive-metropolis-is-safe = das bringt 2 Punkte, und die Barbaren können diese Stadt nie plündern
motive-science-ability = ein Wurf ohne Ertrag bringt dir dann einen Rohstoff
motive-trade-ability = die Bank nimmt deine Handelswaren dann 2:1
motive-politics-ability = dann kannst du Ritter zu mächtigen aufwerten
motive-draws-more = dann ziehst du { $track-prefix }karten bis zur roten { $die }

## Motives: progress cards.

motive-over-progress-limit = du darfst nur { $limit } behalten, und diese ist am wenigsten wert
motive-swap-spare = du kannst { $good } entbehren, und Handelswaren bezahlen Ausbauten
motive-brings = das bringt dir { $cards }
motive-market-day = du hast { $cards } zum Tauschen für 2:1
motive-best-deck = diese Karten helfen dir wohl am meisten
motive-free-rebuild = das ist gratis und nützt dort mehr
motive-best-of-theirs = von diesen Karten ist das die beste für dich
motive-none-of-theirs = keine dieser Karten hilft dir
motive-no-good-choice = keine der Möglichkeiten hilft dir
motive-starves-rivals = so entgehen deinen Gegnern Karten
motive-better-number = das bringt die häufigere Zahl dorthin, wo sie dir am meisten hilft
motive-gains-commodities = so werden aus übrigen Rohstoffen Handelswaren
motive-takes-from-leaders = das nimmt denen Karten, die vor dir liegen
motive-better-stall = bei diesem Rohstoff lohnt sich 2:1 mehr
motive-merchant-point = der Händler zählt einen Punkt, solange du ihn hast
motive-weakens-rival = das schwächt einen Gegner gegen die Barbaren und kann dich stärken
motive-moves-own-link = du kannst an besserer Stelle neu bauen
motive-sets-back-route = das wirft eine fremde Route zurück
motive-clears-route = das räumt diesen Ritter von deiner Route
motive-halves-hands = deine schärfsten Gegner verlieren die Hälfte ihrer Karten
motive-takes-progress = du kannst dir ihre beste Fortschrittskarte nehmen

## What a motive names.

aim-item = { $item-a }
aim-level = eine Stufe { $track }
aim-town-beyond = { $item-a } und eine Siedlung
motive-new-island = einer neuen Insel
destination-bonus = { $site } auf { $region }
destination-harbour-at = einem { $harbour } bei { $site }
destination-harbour = einem { $harbour }
destination-unnumbered = einem Bauplatz
robbed-leader = die Nummer eins
robbed-rival = { $points ->
        [one] jemanden mit { $points } Punkt
       *[other] jemanden mit { $points } Punkten
    }
robbed-leader-and = { $others ->
        [one] die Nummer eins und noch jemanden
       *[other] die Nummer eins und { $others } andere
    }
robbed-rivals = { $count } Gegner

## The review of a finished game.

review-title = Analyse
review-tab-odds = Chance
review-tab-points = Punkte
review-tab-cards = Karten
review-tab-dice = Würfel
review-tab-luck = Glück
review-waiting = Der Coach geht das Spiel durch.
review-points = Punkte, samt verdeckten
review-chances = Siegchance
review-no-mistakes = Keine echten Fehler. Gut gespielt!
review-mistakes = Fehler, die teuersten zuerst
review-swings = Pech und gegnerische Züge
review-swing = Zug { $turn }: von { $from } auf { $to }
review-mistake-heading = Zug { $turn }: { $from } statt { $to }
review-mistake-heading-opening = Gründung: { $from } statt { $to }
review-mistake = { $player-id ->
        [you] { $player-capital } hast gewählt: { $made }. Besser: { $better }.
       *[other] { $player-capital } hat gewählt: { $made }. Besser: { $better }.
    }
review-show = Zeigen
review-play-on = Ab hier weiterspielen

## What lowered a player's chance. $player, $rival and $partner are players, and any of them may be "you".

swing-roll-favoured = Eine { $total } kam { $rival-dative } zugute.
swing-roll-missed = { $player-id ->
        [you] { $player-capital } hättest einen besseren Wurf als die { $total } gebraucht.
       *[other] { $player-capital } hätte einen besseren Wurf als die { $total } gebraucht.
    }
swing-discard = { $player-id ->
        [you] { $player-capital } musstest wegen einer Sieben { $count } Karten abwerfen.
       *[other] { $player-capital } musste wegen einer Sieben { $count } Karten abwerfen.
    }
swing-eruption = { $player-id ->
        [you] { $player-capital } hast ein Gebäude an den Vulkan verloren.
       *[other] { $player-capital } hat ein Gebäude an den Vulkan verloren.
    }
swing-robber = { $player-id ->
        [you] { $player-capital } hast den Räuber versetzt.
       *[other] { $player-capital } hat den Räuber versetzt.
    }
swing-pirate = { $player-id ->
        [you] { $player-capital } hast den Seeräuber versetzt.
       *[other] { $player-capital } hat den Seeräuber versetzt.
    }
swing-theft = { $player-id ->
        [you] { $player-capital } wurdest von { $rival-dative } beraubt.
       *[other] { $player-capital } wurde von { $rival-dative } beraubt.
    }
swing-card = { $player-id ->
        [you] { $player-capital } hast { $card-a } gespielt.
       *[other] { $player-capital } hat { $card-a } gespielt.
    }
swing-bought-card = { $player-id ->
        [you] { $player-capital } hast eine Entwicklungskarte gekauft.
       *[other] { $player-capital } hat eine Entwicklungskarte gekauft.
    }
swing-recruited = { $player-id ->
        [you] { $player-capital } hast einen Ritter angeworben.
       *[other] { $player-capital } hat einen Ritter angeworben.
    }
swing-activated = { $player-id ->
        [you] { $player-capital } hast einen Ritter aktiviert.
       *[other] { $player-capital } hat einen Ritter aktiviert.
    }
swing-promoted = { $player-id ->
        [you] { $player-capital } hast einen Ritter aufgewertet.
       *[other] { $player-capital } hat einen Ritter aufgewertet.
    }
swing-built = { $player-id ->
        [you] { $player-capital } hast { $item-a } gebaut.
       *[other] { $player-capital } hat { $item-a } gebaut.
    }
swing-longest-route = { $player-id ->
        [you] { $player-capital } hast die längste Route geholt.
       *[other] { $player-capital } hat die längste Route geholt.
    }
swing-largest-army = { $player-id ->
        [you] { $player-capital } hast die Größte Rittermacht geholt.
       *[other] { $player-capital } hat die Größte Rittermacht geholt.
    }
swing-trade = { $player-id ->
        [you] { $player-capital } hast mit { $partner-dative } getauscht.
       *[other] { $player-capital } hat mit { $partner-dative } getauscht.
    }
swing-pillage = { $player-id ->
        [you] { $player-capital } hast eine Stadt an die Barbaren verloren.
       *[other] { $player-capital } hat eine Stadt an die Barbaren verloren.
    }
swing-defender = { $player-id ->
        [you] { $player-capital } hast einen Punkt für die beste Abwehr erhalten.
       *[other] { $player-capital } hat einen Punkt für die beste Abwehr erhalten.
    }
swing-progress = { $player-id ->
        [you] { $player-capital } hast { $card } gespielt.
       *[other] { $player-capital } hat { $card } gespielt.
    }
swing-improvement = { $player-id ->
        [you] { $player-capital } hast { $track } ausgebaut.
       *[other] { $player-capital } hat { $track } ausgebaut.
    }
swing-metropolis = { $player-id ->
        [you] { $player-capital } hast die { $track-prefix }metropole geholt.
       *[other] { $player-capital } hat die { $track-prefix }metropole geholt.
    }
swing-march = { $player-id ->
        [you] { $player-capital } hast einen Ritter gezogen.
       *[other] { $player-capital } hat einen Ritter gezogen.
    }
swing-other = Das Blatt hat sich zum Schlechten gewendet.
swing-decisive = { $cause } Das hat das Spiel entschieden.

## Why a bot makes a move, or refuses a trade, in its own voice. "You" is the player who made the offer.

reason-city-yields = Eine Stadt verdoppelt hier eine Kreuzung mit { $dots } Pünktchen.
reason-yields = Für { $item-a } gibt es hier einen Punkt, an einer Kreuzung mit { $dots } Pünktchen.
reason-towards = So bekomme ich in diesem Zug { $aim }.
reason-seeks = Ich könnte { $cards } gut gebrauchen.
reason-counters = So nicht, aber ich würde { $give } für { $want } geben.
reason-wins = Damit gewinne ich.
reason-good-trade = Dieser Tausch verbessert meine Chancen.
reason-no-deal = Keine Antwort passt mir.
reason-about-to-win = Du bist dem Sieg zu nah.
reason-lopsided = Du willst mehr Karten, als du gibst.
reason-traded-enough = Ich habe für einen Zug genug gehandelt.
reason-partner-ahead = Du liegst schon vor mir.
reason-no-thanks = Dieser Tausch ist nichts für mich.

## A bot's reasons for moves of which there is little to say.

reason-roll = Ich bin mit Würfeln dran.
reason-town = Eine Siedlung zählt einen Punkt.
reason-city = Eine Stadt bringt doppelt so viel wie eine Siedlung.
reason-link = Das führt meine Route weiter.
reason-sail = Dort nützt dieses Schiff mehr.
reason-buy-card = In einer Entwicklungskarte sind diese Karten gut angelegt.
reason-knight = Ein Ritter versetzt den Räuber und stärkt meine Rittermacht.
reason-road-crew = Zwei Gratisstraßen kommen mir gelegen.
reason-take = Diese Karten kann ich gebrauchen.
reason-levy = Von diesem Rohstoff will ich alles, was ich kriegen kann.
reason-landmark = Diese Karte zählt, sobald ich sie zeige.
reason-discard = Auf diese Karten kann ich verzichten.
reason-robber = Hier stört er meine Gegner wohl mehr als mich.
reason-rob = Von dieser Person nehme ich am liebsten eine Karte.
reason-number = Eine Zahl muss weg, und diese kann ich entbehren.
reason-harbour = Irgendwo muss der Hafen ja hin.
reason-bank = Von einem Rohstoff habe ich mehr, als ich brauche.
reason-offer = So würde ich tauschen.
reason-accept = Das passt mir.
reason-refuse = Ich tausche lieber nicht.
reason-end-trade = Ich habe genug gehandelt.
reason-claim = Ich habe die Punkte zum Sieg.
reason-end-turn = Mehr habe ich in diesem Zug nicht vor.
reason-legal = Das ist erlaubt.
reason-commodity = Von einer Sorte habe ich mehr, als ich brauche.
reason-wall = Eine Mauer schützt mehr meiner Karten vor der Sieben.
reason-improve = Eine bessere Stadt bringt mehr Fortschrittskarten.
reason-recruit = Ich will noch einen Ritter gegen die Barbaren.
reason-activate = Nur ein aktiver Ritter verteidigt.
reason-promote = Ein stärkerer Ritter zählt mehr gegen die Barbaren.
reason-march = Dort nützt dieser Ritter mehr.
reason-displace = Dieser Ritter steht mir im Weg.
reason-chase = Dort stört er meine Gegner wohl mehr als mich.
reason-progress = Jetzt ist ein guter Moment für diese Karte.
reason-give-up = Das fehlt mir am wenigsten.
reason-force-swap = Eine Handelsware ist mir lieber.
reason-pick = Das kann ich am besten gebrauchen.
reason-metropolis = Als Metropole ist diese Stadt sicher.
reason-rebuild = Meine Route läuft besser hier entlang.
reason-pass = Keine der Möglichkeiten hilft mir.
