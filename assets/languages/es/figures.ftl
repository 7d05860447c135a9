### The barbarians' threat, and the charts and tables of a game.

## The strip that shows how near the barbarians are.

barbarians-your-city-at-risk = Ciudad expuesta
barbarians-cities-safe = Sin peligro
barbarians-others-at-risk = en riesgo
barbarians-threat = { $count ->
        [one] Los bárbaros están a { $count } paso, con fuerza { $strength } contra una defensa de { $defence }.
       *[other] Los bárbaros están a { $count } pasos, con fuerza { $strength } contra una defensa de { $defence }.
    }
barbarians-nobody-would-lose = Por ahora, nadie perdería una ciudad.
barbarians-would-lose = { $players-id ->
        [you] Por ahora, { $players } perderías una ciudad.
        [many] Por ahora, se perdería una ciudad por cabeza: { $players }.
       *[other] Por ahora, { $players } perdería una ciudad.
    }

## An attack. $player may be "you", and $players is a list of two or more that may include "you".

attack-begins = ¡Atacan los bárbaros!
attack-held = ¡La isla resiste!
attack-lost = ¡Ganan los bárbaros!
attack-odds = Fuerza { $strength } contra { $defence }.
attack-no-city-lost = No se pierde ninguna ciudad.
attack-best-defender = { $player-id ->
        [you] { $player-capital } ganas un punto por la mejor defensa.
       *[other] { $player-capital } gana un punto por la mejor defensa.
    }
attack-best-defenders = Una carta de progreso por cabeza para { $players-object }.
attack-city-lost = { $player-id ->
        [you] { $player-capital } pierdes una ciudad.
       *[other] { $player-capital } pierde una ciudad.
    }
attack-cities-lost = Cae una ciudad por cabeza: { $players }.

## The charts' keys and scales. "Usual" is what fair dice give on average.

figures-key-got = recibidas
figures-key-blocked = bloqueadas
figures-key-usual = normal
figures-first-turn = Turno { $turn }

## The dice. $total is what two dice add up to.

figures-dice-too-soon = Es pronto para decir cómo van los dados.
figures-dice-as-usual = Cada número ha salido más o menos lo normal.
figures-dice-oddest = { $count ->
        [one] El { $total } ha salido { $count } vez; lo normal sería { $usual }.
       *[other] El { $total } ha salido { $count } veces; lo normal sería { $usual }.
    }
figures-dice-bar = { $count ->
        [one] El { $total } salió { $count } vez; lo normal sería { $usual }.
       *[other] El { $total } salió { $count } veces; lo normal sería { $usual }.
    }
figures-dice-rolls = { $count ->
        [one] { $count } tirada
       *[other] { $count } tiradas
    }
figures-dice-rolls-of-deck = { $count ->
        [one] { $count } tirada, { $left } en el mazo
       *[other] { $count } tiradas, { $left } en el mazo
    }

## The seal. All luck follows from a secret, which is sealed as the game begins and checked when it ends.

figures-seal-unopened = Sellado: al final de la partida, cada tirada desde ahora se comprueba con esto.
figures-seal-verified = Verificado: las { $count } tiradas salen del secreto sellado.
figures-seal-partly-checked = { $count ->
        [one] Verificado en parte: el secreto sellado da { $count } tirada, la última, pero lo anterior queda sin verificar.
       *[other] Verificado en parte: el secreto sellado da las últimas { $count } tiradas, pero lo anterior queda sin verificar.
    }
figures-seal-unverified = Sin verificar: los dados de esta partida no se pueden comprobar con un sello.
figures-seal-staged = Los dados estaban preparados para la lección.
figures-seal-wrong-secret = Los dados no cuadran: el secreto no es el que se selló.
figures-seal-altered = Los dados no cuadran: el azar de la jugada { $number } no sale del secreto.
figures-seal-rewritten = Los dados no cuadran: el registro del servidor difiere de lo jugado.

## Everybody's hands.

figures-hands-note = Según lo que todos vieron. Un robo deja un margen.
figures-hands-holding = { $name } tiene como mínimo { $least } y como máximo { $most }

## Luck. $player may be "you", and $robbed is a number of cards.

figures-luck-as-usual = { $player-id ->
        [you] Los dados te dieron justo las cartas normales.
       *[other] Los dados dieron a { $player } justo las cartas normales.
    }
figures-luck-as-usual-robbed = { $player-id ->
        [you] Los dados te dieron justo las cartas normales, y el ladrón robó o bloqueó { $robbed }.
       *[other] Los dados dieron a { $player } justo las cartas normales, y el ladrón robó o bloqueó { $robbed }.
    }
figures-luck-more = { $player-id ->
        [you] { $count ->
                [one] Los dados te dieron { $count } carta más de lo normal.
               *[other] Los dados te dieron { $count } cartas más de lo normal.
            }
       *[other] { $count ->
                [one] Los dados dieron a { $player } { $count } carta más de lo normal.
               *[other] Los dados dieron a { $player } { $count } cartas más de lo normal.
            }
    }
figures-luck-more-robbed = { $player-id ->
        [you] { $count ->
                [one] Los dados te dieron { $count } carta más de lo normal, y el ladrón robó o bloqueó { $robbed }.
               *[other] Los dados te dieron { $count } cartas más de lo normal, y el ladrón robó o bloqueó { $robbed }.
            }
       *[other] { $count ->
                [one] Los dados dieron a { $player } { $count } carta más de lo normal, y el ladrón robó o bloqueó { $robbed }.
               *[other] Los dados dieron a { $player } { $count } cartas más de lo normal, y el ladrón robó o bloqueó { $robbed }.
            }
    }
figures-luck-fewer = { $player-id ->
        [you] { $count ->
                [one] Los dados te dieron { $count } carta menos de lo normal.
               *[other] Los dados te dieron { $count } cartas menos de lo normal.
            }
       *[other] { $count ->
                [one] Los dados dieron a { $player } { $count } carta menos de lo normal.
               *[other] Los dados dieron a { $player } { $count } cartas menos de lo normal.
            }
    }
figures-luck-fewer-robbed = { $player-id ->
        [you] { $count ->
                [one] Los dados te dieron { $count } carta menos de lo normal, y el ladrón robó o bloqueó { $robbed }.
               *[other] Los dados te dieron { $count } cartas menos de lo normal, y el ladrón robó o bloqueó { $robbed }.
            }
       *[other] { $count ->
                [one] Los dados dieron a { $player } { $count } carta menos de lo normal, y el ladrón robó o bloqueó { $robbed }.
               *[other] Los dados dieron a { $player } { $count } cartas menos de lo normal, y el ladrón robó o bloqueó { $robbed }.
            }
    }
figures-luck-got = Real
figures-luck-usual = Normal
figures-luck-dice = Dados
figures-luck-robber = Ladrón
figures-luck-note = Todo en cartas. Normal es lo que unos dados promedio habrían dado a los mismos edificios.

## A game's totals: four headings, each with the labels of its rows. All have one line of about 18 letters.

figures-totals-cards-from = Cartas de
figures-totals-from-land = La tierra
figures-totals-from-players = Jugadores
figures-totals-from-bank = La banca
figures-totals-from-thefts = Robos
figures-totals-from-cards = Cartas jugadas
figures-totals-trades = Cambios
figures-totals-with-players = Con jugadores
figures-totals-with-bank = Con la banca
figures-totals-robber = El ladrón
figures-totals-robbed = Robos sufridos
figures-totals-blocked = Tiradas bloqueadas
figures-totals-discarded = Cartas descartadas
figures-totals-lost-to-sevens = Perdidas por el 7
figures-totals-knights = Caballeros
figures-totals-progress = Cartas de progreso
figures-totals-recruited = Caballeros puestos
figures-totals-pillaged = Ciudades perdidas
