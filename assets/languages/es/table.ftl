### The table during a game: the dock of buttons, the players' chips, the bank and the board.

## The dock's buttons. Room is tight: three or four share the width of a phone.

dock-roll = Tirar
dock-end-turn = Terminar
dock-done-trading = Fin de cambios
dock-discard-card = Descartar una
dock-claim-victory = Cantar victoria
dock-waiting = Esperando
dock-game-over = Terminada
dock-cards = Cartas
dock-improve = Mejorar
dock-trade = Cambiar
dock-decline = No, gracias
dock-pass = Pasar hasta mi turno
dock-stop-passing = Dejar de pasar

## Why a button or a tap does nothing. Each is shown in a bubble.

dock-no-progress-cards = No tienes cartas de progreso. Con mejoras, el dado de eventos te las da.
dock-no-devcards = No tienes cartas de desarrollo.
table-no-hand = No hay ninguna mano a la vista.
table-game-over = La partida ha terminado.
table-choose-place-first = Primero elige un lugar marcado.
table-choose-victim-first = Primero elige a quién robar.
table-must-move = Debe ir a otra casilla.
table-choose-ringed-tile = Elige una casilla marcada.
table-choose-ringed-place = Elige un lugar marcado.
table-cannot-afford = Te faltan cartas para eso.
table-move-unsent = Ahora no hay conexión con el servidor.
table-move-limit = Esta partida llegó al límite de { $count } jugadas y no puede seguir.
table-move-refused = Esa jugada fue rechazada.

## The things to buy, the hand and the dice. Most of these are for a screen reader, or are shown in a bubble.

dock-buy = Comprar { $item-a }
dock-cost = Precio de { $item-a }: { $cards }.
dock-hands-hidden = Las manos están ocultas
dock-hand = Mano de { $player }: { $cards }
dock-trade-good = Cambiar { $good }
dock-trade-card = Cambiar una carta
dock-good-held = { $count ->
        [one] Tienes { $count } { $good }. La banca pide { $rate } por 1 carta de cualquier tipo.
       *[other] Tienes { $count } { $good-plural }. La banca pide { $rate } por 1 carta de cualquier tipo.
    }
dock-repeat-offer = Volver a ofrecer { $give } por { $want }
dock-dice = Dados: { $total }
dock-event-die = Dado de eventos: { $track }. Dado rojo: { $red }
dock-event-die-barbarians = Dado de eventos: los bárbaros. Dado rojo: { $red }

## Choosing whom to rob, or the rank of a new knight. $player is a player's name.

dock-rob = Robar a { $player }
dock-rob-seat = Robar al asiento { $seat }, { $player }
dock-rank = { $rank ->
        [1] Básico
        [2] Fuerte
       *[other] Poderoso
    }

## The players' chips. Room is very tight for all but the first.

chip-summary = Asiento { $seat }, { $player }: { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }, { $cards ->
        [one] { $cards } carta
       *[other] { $cards } cartas
    }
chip-bot-plays = Juega un bot
chip-reconnecting = Reconectando
chip-away = Ausente
chip-order = { $place }.º

## The bank and the awards.

table-bank = Banca
table-target = Meta: { $count } puntos
table-longest-road = Camino más largo
table-longest-route = Ruta más larga
table-largest-army = Mayor ejército
table-metropolis-holder = Metrópoli de { $track }: { $player }
table-metropolis-unheld = Metrópoli de { $track }: aún de nadie
table-merchant-holder = El comerciante: { $player }
table-merchant-unheld = El comerciante: aún de nadie

## Buttons and cards that float over the board.

table-undo = Deshacer
table-fit = Todo
table-zoom-in = Acercar
table-drew-card = Sacaste la carta { $card }
table-try-level = Jugar en nivel { $level }
table-winning-run = ¡{ $count } victorias seguidas!
table-easier-game = Para algo más fácil
table-played-on = Una partida nueva desde aquí, con otros dados. La anterior se conserva.

## Marks on the board, for a screen reader.

table-mark-happened = Ocurrió aquí
table-mark-own-knight = Tu caballero
table-mark-ringed-place = Lugar marcado
table-mark-movable-ship = Barco que puede moverse

## What is under a resting mouse or finger on the board. $owner is a player's name.

caption-special-harbour = Puerto. Construye en uno de sus muelles para cambiar 2 { $good-plural } por 1 carta de cualquier tipo.
caption-general-harbour = Puerto. Construye en uno de sus muelles para cambiar 3 cartas iguales por 1 de otro tipo.
caption-road = Camino de { $owner }.
caption-ship = Barco de { $owner }.
caption-knight = { $rank ->
        [1] Caballero básico de { $owner }.
        [2] Caballero fuerte de { $owner }.
       *[other] Caballero poderoso de { $owner }.
    }
caption-town = Poblado de { $owner }: 1 punto, y 1 carta de cada casilla.
caption-city = Ciudad de { $owner }: 2 puntos, y 2 cartas de cada casilla.
caption-fallen-city = Ciudad caída de { $owner }. Cuenta como poblado hasta que se reconstruya.
caption-metropolis = Metrópoli de { $track } de { $owner }: 4 puntos, y a salvo de los bárbaros.
caption-wall = Su muralla protege 2 cartas más ante un 7.
caption-pirate = El pirata. Ningún barco puede llegar a su lado ni irse.
caption-fog = Niebla. Llega con un camino o un barco para ver qué hay.
caption-barren = Esta casilla de { $terrain } no produce nada.
caption-will-pay = Dará { $good } cuando un camino o un barco le traiga un número.
caption-will-pay-any = Dará cualquier recurso cuando un camino o un barco le traiga un número.
caption-pays = Da { $good } con el { $number }, que sale { $count } de cada 36 veces.
caption-pays-any = Da cualquier recurso con el { $number }, que sale { $count } de cada 36 veces.
caption-erupts = Luego entra en erupción.
caption-robbed = El ladrón bloquea la casilla.
caption-commodity = La segunda carta de una ciudad es { $good }.
caption-merchant = Comerciante de { $owner }: 1 punto, y este recurso a 2:1.
