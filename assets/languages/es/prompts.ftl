### The one line above the hand that says what to do, or whom the game is waiting for.
###
### Room is tight: two short lines on a phone, beside the dice. None ends in a full stop.
### In an order, $player is the person who is to act. They are "you" if nobody else plays at this device, and are
### otherwise called by name.

## Orders: what the game asks.

prompt-roll-for-first = { $player-id ->
        [you] Tira para ver quién empieza
       *[other] { $player }, tira para ver quién empieza
    }
prompt-first-town = { $player-id ->
        [you] Coloca tu primer poblado
       *[other] { $player }, coloca tu primer poblado
    }
prompt-second-town = { $player-id ->
        [you] Coloca tu segundo poblado
       *[other] { $player }, coloca tu segundo poblado
    }
prompt-place-city = { $player-id ->
        [you] Coloca tu ciudad
       *[other] { $player }, coloca tu ciudad
    }
prompt-place-road-or-ship = { $player-id ->
        [you] Coloca un camino o un barco
       *[other] { $player }, coloca un camino o un barco
    }
prompt-place-road = { $player-id ->
        [you] Coloca un camino
       *[other] { $player }, coloca un camino
    }
prompt-second-free-road-or-ship = { $player-id ->
        [you] Coloca tu segundo camino o barco gratis
       *[other] { $player }, coloca tu segundo camino o barco gratis
    }
prompt-second-free-road = { $player-id ->
        [you] Coloca tu segundo camino gratis
       *[other] { $player }, coloca tu segundo camino gratis
    }
prompt-first-free-road-or-ship = { $player-id ->
        [you] Coloca tu primer camino o barco gratis
       *[other] { $player }, coloca tu primer camino o barco gratis
    }
prompt-first-free-road = { $player-id ->
        [you] Coloca tu primer camino gratis
       *[other] { $player }, coloca tu primer camino gratis
    }
prompt-place-harbour = { $player-id ->
        [you] Coloca el { $harbour }
       *[other] { $player }, coloca el { $harbour }
    }
prompt-pick-gold = { $player-id ->
        [you] Elige qué compras con tu oro
       *[other] { $player }, elige qué compras con tu oro
    }
prompt-roll-volcano = { $player-id ->
        [you] El volcán estalla: tira por la lava
       *[other] { $player }, el volcán estalla: tira por la lava
    }
prompt-move-number = { $player-id ->
        [you] Elige qué número pasa a la casilla nueva
       *[other] { $player }, elige qué número pasa a la casilla nueva
    }
prompt-build-between-turns = { $player-id ->
        [you] Entre turnos: construye si quieres
       *[other] { $player }, entre turnos: construye si quieres
    }
prompt-roll = { $player-id ->
        [you] Te toca: tira los dados
       *[other] { $player }, te toca: tira los dados
    }
prompt-discard = { $player-id ->
        [you] Descarta { $count } de tus { $total } cartas
       *[other] { $player }, descarta { $count } de tus { $total } cartas
    }
prompt-move-robber-or-pirate = { $player-id ->
        [you] Mueve el ladrón o el pirata
       *[other] { $player }, mueve el ladrón o el pirata
    }
prompt-move-robber = { $player-id ->
        [you] Mueve el ladrón
       *[other] { $player }, mueve el ladrón
    }
prompt-rob = { $player-id ->
        [you] Elige a quién robar
       *[other] { $player }, elige a quién robar
    }
prompt-cannot-accept-offer = { $player-id ->
        [you] Te faltan cartas para esta oferta
       *[other] { $player }, te faltan cartas para esta oferta
    }
prompt-answer-offer = { $player-id ->
        [you] Responde a la oferta
       *[other] { $player }, responde a la oferta
    }
prompt-claim-victory = { $player-id ->
        [you] Canta victoria
       *[other] { $player }, canta victoria
    }
prompt-trade-then-build = { $player-id ->
        [you] Cambia con los demás y luego construye
       *[other] { $player }, cambia con los demás y luego construye
    }
prompt-shed-progress = { $player-id ->
        [you] Juega o descarta una carta de progreso
       *[other] { $player }, juega o descarta una carta de progreso
    }
prompt-paired-turn = { $player-id ->
        [you] Turno en pareja: banca, construir o terminar
       *[other] { $player }, turno en pareja: banca, construir o terminar
    }
prompt-build-or-end = { $player-id ->
        [you] Construye o termina tu turno
       *[other] { $player }, construye o termina tu turno
    }
prompt-trade-build-or-end = { $player-id ->
        [you] Cambia, construye o termina tu turno
       *[other] { $player }, cambia, construye o termina tu turno
    }

## Orders: the next step of a move that the person has begun.
## $cards is a list of cards that the bank takes first, such as "4 wood and 3 ore". $item is something to build.

prompt-sail = { $player-id ->
        [you] Elige adónde navega el barco
       *[other] { $player }, elige adónde navega el barco
    }
prompt-march = { $player-id ->
        [you] Elige adónde va el caballero
       *[other] { $player }, elige adónde va el caballero
    }
prompt-chase = { $player-id ->
        [you] Elige a qué casilla ahuyentarlo
       *[other] { $player }, elige a qué casilla ahuyentarlo
    }
prompt-swap-with = { $player-id ->
        [you] ¿Con cuál permutas { $face-the }?
       *[other] { $player }, ¿con cuál permutas { $face-the }?
    }
prompt-buy-card = { $player-id ->
        [you] ¿Comprar una carta de desarrollo?
       *[other] { $player }, ¿comprar una carta de desarrollo?
    }
prompt-trade-and-buy-card = { $player-id ->
        [you] ¿Cambiar { $cards } y comprar una carta?
       *[other] { $player }, ¿cambiar { $cards } y comprar una carta?
    }
prompt-activate = { $player-id ->
        [you] ¿Activar este caballero?
       *[other] { $player }, ¿activar este caballero?
    }
prompt-trade-and-activate = { $player-id ->
        [you] ¿Cambiar { $cards } y activar?
       *[other] { $player }, ¿cambiar { $cards } y activar?
    }
prompt-promote = { $player-id ->
        [you] ¿Ascender a este caballero?
       *[other] { $player }, ¿ascender a este caballero?
    }
prompt-trade-and-promote = { $player-id ->
        [you] ¿Cambiar { $cards } y ascender?
       *[other] { $player }, ¿cambiar { $cards } y ascender?
    }
prompt-place-item = { $player-id ->
        [you] Elige un lugar para tu { $item }
       *[other] { $player }, elige un lugar para tu { $item }
    }
prompt-trade-and-recruit = { $player-id ->
        [you] Cambia { $cards } y recluta un caballero
       *[other] { $player }, cambia { $cards } y recluta un caballero
    }
prompt-trade-and-build = { $player-id ->
        [you] Cambia { $cards } y construye { $item-a }
       *[other] { $player }, cambia { $cards } y construye { $item-a }
    }

## Orders in a game with knights.

prompt-choose-deck = { $player-id ->
        [you] Elige de qué mazo sacar
       *[other] { $player }, elige de qué mazo sacar
    }
prompt-lose-city = { $player-id ->
        [you] Elige qué ciudad pierdes
       *[other] { $player }, elige qué ciudad pierdes
    }
prompt-discard-progress = { $player-id ->
        [you] Descarta una carta de progreso
       *[other] { $player }, descarta una carta de progreso
    }
prompt-take-resource = { $player-id ->
        [you] Toma un recurso
       *[other] { $player }, toma un recurso
    }
prompt-place-metropolis = { $player-id ->
        [you] Elige una ciudad para tu metrópoli
       *[other] { $player }, elige una ciudad para tu metrópoli
    }
prompt-retreat = { $player-id ->
        [you] Expulsan a tu caballero: muévelo
       *[other] { $player }, expulsan a tu caballero: muévelo
    }
prompt-promote-second = { $player-id ->
        [you] ¿Ascender a otro caballero?
       *[other] { $player }, ¿ascender a otro caballero?
    }
prompt-give-commodity = { $player-id ->
        [you] Da una mercancía
       *[other] { $player }, da una mercancía
    }
prompt-take-cards = { $player-id ->
        [you] Elige qué cartas tomas
       *[other] { $player }, elige qué cartas tomas
    }
prompt-give-up-knight = { $player-id ->
        [you] { $card-capital }: elige qué caballero pierdes
       *[other] { $player }, { $card }: elige qué caballero pierdes
    }
prompt-place-new-knight = { $player-id ->
        [you] Coloca tu nuevo caballero
       *[other] { $player }, coloca tu nuevo caballero
    }
prompt-rebuild-road = { $player-id ->
        [you] Construye tu camino en otro lugar
       *[other] { $player }, construye tu camino en otro lugar
    }
prompt-rebuild-ship = { $player-id ->
        [you] Construye tu barco en otro lugar
       *[other] { $player }, construye tu barco en otro lugar
    }
prompt-take-progress = { $player-id ->
        [you] Toma una carta de progreso
       *[other] { $player }, toma una carta de progreso
    }
prompt-give-cards = { $player-id ->
        [you] Elige qué cartas das
       *[other] { $player }, elige qué cartas das
    }
prompt-choose = { $player-id ->
        [you] Te toca elegir
       *[other] { $player }, te toca elegir
    }

## Orders: what to point at on the board in order to play $card, a progress card.

prompt-card-city = { $player-id ->
        [you] { $card-capital }: elige una ciudad
       *[other] { $player }, { $card }: elige una ciudad
    }
prompt-card-town = { $player-id ->
        [you] { $card-capital }: elige un poblado
       *[other] { $player }, { $card }: elige un poblado
    }
prompt-card-knight = { $player-id ->
        [you] { $card-capital }: elige un caballero
       *[other] { $player }, { $card }: elige un caballero
    }
prompt-card-number = { $player-id ->
        [you] { $card-capital }: elige un número
       *[other] { $player }, { $card }: elige un número
    }
prompt-card-link = { $player-id ->
        [you] { $card-capital }: elige qué quitar
       *[other] { $player }, { $card }: elige qué quitar
    }
prompt-card-tile = { $player-id ->
        [you] { $card-capital }: elige una casilla
       *[other] { $player }, { $card }: elige una casilla
    }

## Waiting. $players is one player or a list of them, and may be or include "you". $player is one player's name.

prompt-waiting = { $players-id ->
        [you] Te están esperando
        [many] Aún por actuar: { $players }
       *[other] Esperando a { $players }
    }
prompt-waiting-to-discard = { $players-id ->
        [you] Falta que descartes
        [many] Aún por descartar: { $players }
       *[other] Falta que { $players } descarte
    }
prompt-waiting-to-give-up-city = { $players-id ->
        [you] Falta que cedas una ciudad
        [many] Aún por ceder una ciudad: { $players }
       *[other] Falta que { $players } ceda una ciudad
    }
prompt-waiting-to-retreat = { $players-id ->
        [you] Falta que te repliegues
        [many] Aún por replegarse: { $players }
       *[other] Falta que { $players } se repliegue
    }
prompt-waiting-to-give-up-knight = { $players-id ->
        [you] Falta que cedas un caballero
        [many] Aún por ceder un caballero: { $players }
       *[other] Falta que { $players } ceda un caballero
    }
prompt-waiting-to-pay = { $players-id ->
        [you] Falta que pagues
        [many] Aún por pagar: { $players }
       *[other] Falta que { $players } pague
    }
prompt-waiting-to-choose = { $players-id ->
        [you] Falta que elijas
        [many] Aún por elegir: { $players }
       *[other] Falta que { $players } elija
    }
prompt-waiting-to-reconnect = { $players-id ->
        [you] Falta que te reconectes
        [many] Aún por reconectarse: { $players }
       *[other] Falta que { $players } se reconecte
    }
prompt-waiting-to-spend-gold = { $players-id ->
        [you] Falta que gastes tu oro
        [many] Aún por gastar oro: { $players }
       *[other] Falta que { $players } gaste su oro
    }
prompt-may-build = { $player } puede construir entre turnos
prompt-is-robbing = { $player } está eligiendo a quién robar
prompt-has-paired-turn = { $player } tiene un turno en pareja
prompt-is-rolling = { $player } está tirando
prompt-is-placing = { $player } está eligiendo lugar
prompt-is-playing = { $player } está jugando
prompt-game-over = La partida ha terminado
prompt-as-sentence = { $prompt }.

## What a chosen place would bring, shown in place of the order until it is confirmed.
## $face is a tile, such as "ore 8". $players is one player or a list of them, and may be or include "you".

prompt-spot-yield = { $count ->
        [one] { $count } puntito: { $sources }
       *[other] { $count } puntitos: { $sources }
    }
prompt-spot-drives-off = { $rank ->
        [1] Expulsa al caballero básico de { $owner }
        [2] Expulsa al caballero fuerte de { $owner }
       *[other] Expulsa al caballero poderoso de { $owner }
    }
prompt-spot-merchant = Un punto, y { $good } a 2:1
prompt-spot-merchant-no-good = Un punto, y nada que cambiar
prompt-spot-takes-number = Se lleva { $face-the } para siempre
prompt-spot-no-ships = Ahí el pirata no encuentra barcos
prompt-spot-traps = { $players-id ->
        [you] El pirata te atrapa a ti
        [many] Presas del pirata: { $players }
       *[other] El pirata atrapa a { $players }
    }
prompt-spot-blocks = Bloquea { $face-the } para { $players-object }
prompt-spot-blocks-nobody = Bloquea { $face-the } sin afectar a nadie
