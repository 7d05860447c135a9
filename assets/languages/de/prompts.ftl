### The one line above the hand that says what to do, or whom the game is waiting for.
###
### Room is tight: two short lines on a phone, beside the dice. None ends in a full stop.
### In an order, $player is the person who is to act. They are "you" if nobody else plays at this device, and are
### otherwise called by name.

## Orders: what the game asks.

prompt-roll-for-first = { $player-id ->
        [you] Würfle aus, wer beginnt
       *[other] { $player }, würfle aus, wer beginnt
    }
prompt-first-town = { $player-id ->
        [you] Setze deine erste Siedlung
       *[other] { $player }, setze deine erste Siedlung
    }
prompt-second-town = { $player-id ->
        [you] Setze deine zweite Siedlung
       *[other] { $player }, setze deine zweite Siedlung
    }
prompt-place-city = { $player-id ->
        [you] Setze deine Stadt
       *[other] { $player }, setze deine Stadt
    }
prompt-place-road-or-ship = { $player-id ->
        [you] Setze Straße oder Schiff
       *[other] { $player }, setze Straße oder Schiff
    }
prompt-place-road = { $player-id ->
        [you] Setze eine Straße
       *[other] { $player }, setze eine Straße
    }
prompt-second-free-road-or-ship = { $player-id ->
        [you] Setze gratis Straße oder Schiff (2 von 2)
       *[other] { $player }, setze gratis Straße oder Schiff (2 von 2)
    }
prompt-second-free-road = { $player-id ->
        [you] Setze deine zweite Gratisstraße
       *[other] { $player }, setze deine zweite Gratisstraße
    }
prompt-first-free-road-or-ship = { $player-id ->
        [you] Setze gratis Straße oder Schiff (1 von 2)
       *[other] { $player }, setze gratis Straße oder Schiff (1 von 2)
    }
prompt-first-free-road = { $player-id ->
        [you] Setze deine erste Gratisstraße
       *[other] { $player }, setze deine erste Gratisstraße
    }
prompt-place-harbour = { $player-id ->
        [you] Setze den { $harbour }
       *[other] { $player }, setze den { $harbour }
    }
prompt-pick-gold = { $player-id ->
        [you] Tausche dein Gold ein
       *[other] { $player }, tausche dein Gold ein
    }
prompt-roll-volcano = { $player-id ->
        [you] Der Vulkan bricht aus: Würfle für die Lava
       *[other] { $player }, der Vulkan bricht aus: Würfle für die Lava
    }
prompt-move-number = { $player-id ->
        [you] Wähle eine Zahl für das neue Feld
       *[other] { $player }, wähle eine Zahl für das neue Feld
    }
prompt-build-between-turns = { $player-id ->
        [you] Zwischen den Zügen: Baue, wenn du magst
       *[other] { $player }, zwischen den Zügen: Baue, wenn du magst
    }
prompt-roll = { $player-id ->
        [you] Du bist dran: Würfle
       *[other] { $player }, du bist dran: Würfle
    }
prompt-discard = { $player-id ->
        [you] Wirf { $count } deiner { $total } Karten ab
       *[other] { $player }, wirf { $count } deiner { $total } Karten ab
    }
prompt-move-robber-or-pirate = { $player-id ->
        [you] Versetze Räuber oder Seeräuber
       *[other] { $player }, versetze Räuber oder Seeräuber
    }
prompt-move-robber = { $player-id ->
        [you] Versetze den Räuber
       *[other] { $player }, versetze den Räuber
    }
prompt-rob = { $player-id ->
        [you] Wähle, wen du beraubst
       *[other] { $player }, wähle, wen du beraubst
    }
prompt-cannot-accept-offer = { $player-id ->
        [you] Für dieses Angebot fehlen dir Karten
       *[other] { $player }, für dieses Angebot fehlen dir Karten
    }
prompt-answer-offer = { $player-id ->
        [you] Antworte auf das Angebot
       *[other] { $player }, antworte auf das Angebot
    }
prompt-claim-victory = { $player-id ->
        [you] Sag deinen Sieg an
       *[other] { $player }, sag deinen Sieg an
    }
prompt-trade-then-build = { $player-id ->
        [you] Handle mit den anderen, dann baue
       *[other] { $player }, handle mit den anderen, dann baue
    }
prompt-shed-progress = { $player-id ->
        [you] Spiele eine Fortschrittskarte oder wirf eine ab
       *[other] { $player }, spiele eine Fortschrittskarte oder wirf eine ab
    }
prompt-paired-turn = { $player-id ->
        [you] Zusatzzug: Nutze die Bank, baue oder beende ihn
       *[other] { $player }, Zusatzzug: Nutze die Bank, baue oder beende ihn
    }
prompt-build-or-end = { $player-id ->
        [you] Baue oder beende deinen Zug
       *[other] { $player }, baue oder beende deinen Zug
    }
prompt-trade-build-or-end = { $player-id ->
        [you] Handle, baue oder beende deinen Zug
       *[other] { $player }, handle, baue oder beende deinen Zug
    }

## Orders: the next step of a move that the person has begun.
## $cards is a list of cards that the bank takes first, such as "4 wood and 3 ore". $item is something to build.

prompt-sail = { $player-id ->
        [you] Wähle, wohin das Schiff segelt
       *[other] { $player }, wähle, wohin das Schiff segelt
    }
prompt-march = { $player-id ->
        [you] Wähle, wohin der Ritter zieht
       *[other] { $player }, wähle, wohin der Ritter zieht
    }
prompt-chase = { $player-id ->
        [you] Wähle, wohin du ihn verjagst
       *[other] { $player }, wähle, wohin du ihn verjagst
    }
prompt-swap-with = { $player-id ->
        [you] { $face-capital } womit tauschen?
       *[other] { $player }, { $face } womit tauschen?
    }
prompt-buy-card = { $player-id ->
        [you] Eine Entwicklungskarte kaufen?
       *[other] { $player }, eine Entwicklungskarte kaufen?
    }
prompt-trade-and-buy-card = { $player-id ->
        [you] { $cards } tauschen und Karte kaufen?
       *[other] { $player }, { $cards } tauschen und Karte kaufen?
    }
prompt-activate = { $player-id ->
        [you] Diesen Ritter aktivieren?
       *[other] { $player }, diesen Ritter aktivieren?
    }
prompt-trade-and-activate = { $player-id ->
        [you] { $cards } tauschen und aktivieren?
       *[other] { $player }, { $cards } tauschen und aktivieren?
    }
prompt-promote = { $player-id ->
        [you] Diesen Ritter aufwerten?
       *[other] { $player }, diesen Ritter aufwerten?
    }
prompt-trade-and-promote = { $player-id ->
        [you] { $cards } tauschen und aufwerten?
       *[other] { $player }, { $cards } tauschen und aufwerten?
    }
prompt-place-item = { $player-id ->
        [you] Wähle einen Platz für { $item-your }
       *[other] { $player }, wähle einen Platz für { $item-your }
    }
prompt-trade-and-recruit = { $player-id ->
        [you] Tausche { $cards } und wirb einen Ritter an
       *[other] { $player }, tausche { $cards } und wirb einen Ritter an
    }
prompt-trade-and-build = { $player-id ->
        [you] Tausche { $cards } und baue { $item-a }
       *[other] { $player }, tausche { $cards } und baue { $item-a }
    }

## Orders in a game with knights.

prompt-choose-deck = { $player-id ->
        [you] Wähle einen Stapel zum Ziehen
       *[other] { $player }, wähle einen Stapel zum Ziehen
    }
prompt-lose-city = { $player-id ->
        [you] Wähle die Stadt, die du verlierst
       *[other] { $player }, wähle die Stadt, die du verlierst
    }
prompt-discard-progress = { $player-id ->
        [you] Wirf eine Fortschrittskarte ab
       *[other] { $player }, wirf eine Fortschrittskarte ab
    }
prompt-take-resource = { $player-id ->
        [you] Nimm einen Rohstoff
       *[other] { $player }, nimm einen Rohstoff
    }
prompt-place-metropolis = { $player-id ->
        [you] Wähle eine Stadt für deine Metropole
       *[other] { $player }, wähle eine Stadt für deine Metropole
    }
prompt-retreat = { $player-id ->
        [you] Dein Ritter wird vertrieben: Ziehe ihn weg
       *[other] { $player }, dein Ritter wird vertrieben: Ziehe ihn weg
    }
prompt-promote-second = { $player-id ->
        [you] Einen zweiten Ritter aufwerten?
       *[other] { $player }, einen zweiten Ritter aufwerten?
    }
prompt-give-commodity = { $player-id ->
        [you] Gib eine Handelsware
       *[other] { $player }, gib eine Handelsware
    }
prompt-take-cards = { $player-id ->
        [you] Wähle, welche Karten du nimmst
       *[other] { $player }, wähle, welche Karten du nimmst
    }
prompt-give-up-knight = { $player-id ->
        [you] { $card-capital }: Wähle, welcher Ritter geht
       *[other] { $player }, { $card }: Wähle, welcher Ritter geht
    }
prompt-place-new-knight = { $player-id ->
        [you] Setze deinen neuen Ritter
       *[other] { $player }, setze deinen neuen Ritter
    }
prompt-rebuild-road = { $player-id ->
        [you] Baue deine Straße anderswo
       *[other] { $player }, baue deine Straße anderswo
    }
prompt-rebuild-ship = { $player-id ->
        [you] Baue dein Schiff anderswo
       *[other] { $player }, baue dein Schiff anderswo
    }
prompt-take-progress = { $player-id ->
        [you] Nimm eine Fortschrittskarte
       *[other] { $player }, nimm eine Fortschrittskarte
    }
prompt-give-cards = { $player-id ->
        [you] Wähle, welche Karten du gibst
       *[other] { $player }, wähle, welche Karten du gibst
    }
prompt-choose = { $player-id ->
        [you] Triff deine Wahl
       *[other] { $player }, triff deine Wahl
    }

## Orders: what to point at on the board in order to play $card, a progress card.

prompt-card-city = { $player-id ->
        [you] { $card-capital }: Wähle eine Stadt
       *[other] { $player }, { $card }: Wähle eine Stadt
    }
prompt-card-town = { $player-id ->
        [you] { $card-capital }: Wähle eine Siedlung
       *[other] { $player }, { $card }: Wähle eine Siedlung
    }
prompt-card-knight = { $player-id ->
        [you] { $card-capital }: Wähle einen Ritter
       *[other] { $player }, { $card }: Wähle einen Ritter
    }
prompt-card-number = { $player-id ->
        [you] { $card-capital }: Wähle eine Zahl
       *[other] { $player }, { $card }: Wähle eine Zahl
    }
prompt-card-link = { $player-id ->
        [you] { $card-capital }: Wähle, was du entfernst
       *[other] { $player }, { $card }: Wähle, was du entfernst
    }
prompt-card-tile = { $player-id ->
        [you] { $card-capital }: Wähle ein Feld
       *[other] { $player }, { $card }: Wähle ein Feld
    }

## Waiting. $players is one player or a list of them, and may be or include "you". $player is one player's name.

prompt-waiting = Warten auf { $players-accusative }
prompt-waiting-to-discard = Abwerfen: Warten auf { $players-accusative }
prompt-waiting-to-give-up-city = Stadt aufgeben: Warten auf { $players-accusative }
prompt-waiting-to-retreat = Rückzug: Warten auf { $players-accusative }
prompt-waiting-to-give-up-knight = Ritter aufgeben: Warten auf { $players-accusative }
prompt-waiting-to-pay = Warten auf die Zahlung von { $players-dative }
prompt-waiting-to-choose = Warten auf die Wahl von { $players-dative }
prompt-waiting-to-reconnect = Warten auf die Verbindung zu { $players-dative }
prompt-waiting-to-spend-gold = Gold eintauschen: Warten auf { $players-accusative }
prompt-may-build = { $player } darf zwischen den Zügen bauen
prompt-is-robbing = { $player } wählt, wer beraubt wird
prompt-has-paired-turn = { $player } hat einen Zusatzzug
prompt-is-rolling = { $player } würfelt
prompt-is-placing = { $player } wählt einen Platz
prompt-is-playing = { $player } ist am Zug
prompt-game-over = Das Spiel ist vorbei
prompt-as-sentence = { $prompt }.

## What a chosen place would bring, shown in place of the order until it is confirmed.
## $face is a tile, such as "ore 8". $players is one player or a list of them, and may be or include "you".

prompt-spot-yield = { $count } Pünktchen: { $sources }
prompt-spot-drives-off = { $rank ->
        [1] Vertreibt den einfachen Ritter von { $owner }
        [2] Vertreibt den starken Ritter von { $owner }
       *[3] Vertreibt den mächtigen Ritter von { $owner }
    }
prompt-spot-merchant = Ein Punkt und { $good } zum Kurs 2:1
prompt-spot-merchant-no-good = Ein Punkt, aber nichts zu tauschen
prompt-spot-takes-number = Nimmt { $face-dative } für immer die Zahl
prompt-spot-no-ships = Der Seeräuber findet dort keine Schiffe
prompt-spot-traps = Der Seeräuber hält { $players-accusative } fest
prompt-spot-blocks = Blockiert { $face } für { $players-accusative }
prompt-spot-blocks-nobody = Blockiert { $face } für niemanden
