### The sheets that open beside the board. $name is always a player's name, and never "you".

## On several sheets.

sheet-discard = Descartar
sheet-give = Dar
sheet-take = Tomar
sheet-pick-good = Elegir { $good }
sheet-discard-good = Descartar { $good }
sheet-give-good = Dar { $good }
sheet-take-good = Tomar { $good }
sheet-pick-below = Elige abajo
sheet-tap-a-good = Toca una carta
sheet-choose-first = Primero elige una opción.

## Development cards and progress cards.

sheet-cards-title = Tus cartas
sheet-card-ready = Lista para jugar.
sheet-card-one-a-turn = Una carta por turno.
sheet-card-counts-by-itself = Cuenta por sí sola.
sheet-card-play = Jugar
sheet-card-pick-below = Elige { $count } abajo
sheet-progress-title = Tus cartas de progreso
sheet-progress-swaps-left = Te quedan canjes en este turno.
sheet-progress-play-as-roll = Jugar como tirada de { $number }
sheet-progress-red-die = Dado rojo
sheet-progress-other-die = Otro dado

## Under the name of a rival or a track that can be chosen. Keep the digits: where the words do not fit, they stand alone.

sheet-choice-cards-left = { $count ->
        [one] queda { $count }
       *[other] quedan { $count }
    }
sheet-choice-knights = { $count ->
        [one] { $count } caballero
       *[other] { $count } caballeros
    }
sheet-choice-to-level = a nivel { $level }

## The swaps of a Forced Swap.

sheet-swap-title = Forzar un canje
sheet-swap-explanation = Das un recurso y recibes la mercancía que elija tu rival.
sheet-swap-choose-first = Primero elige rival y recurso.
sheet-swap-confirm = Canjear

## Passing a shared device on.

sheet-cover-pass-to = Pásalo a { $name }
sheet-cover-to-discard = para que descarte
sheet-cover-to-choose = para que elija
sheet-cover-to-spend-gold = para que gaste su oro
sheet-cover-to-build = para construir entre turnos
sheet-cover-for-turn = para su turno
sheet-cover-for-paired-turn = para su turno en pareja
sheet-cover-to-go-on = para seguir
sheet-cover-reveal = Mantén para ver
sheet-cover-keep-pressed = Mantenlo pulsado un momento.

## Picking cards to discard, to give to a rival or to take from one.

sheet-discard-title = Descarta { $count } de { $total }
sheet-discard-title-take = Toma { $count } de { $total }
sheet-discard-title-give = Da { $count } de { $total }
sheet-discard-seven = Salió un 7.
sheet-discard-card-played = { $name } jugó { $card }.
sheet-discard-whose-hand = Es la mano de { $name }.
sheet-discard-enough = Con eso basta.
sheet-discard-pick-more = Elige { $count } más.
sheet-discard-you-have-none = No te quedan cartas de { $good }.
sheet-discard-there-is-none = No quedan cartas de { $good }.
sheet-discard-empty-tray = Cartas que entregas
sheet-discard-you-keep = Conservas
sheet-discard-suggest = Sugerir

## Choosing what gold buys.

sheet-gold-title = { $count ->
        [one] ¡Oro! Elige { $count } recurso
       *[other] ¡Oro! Elige { $count } recursos
    }
sheet-gold-you-will-hold = Tendrás
sheet-gold-enough = Con eso basta. Toca una carta elegida para devolverla.
sheet-gold-bank-has-none = La banca se quedó sin { $good }.

## One of the reader's knights.

sheet-knight-title = { $rank ->
        [1] Caballero básico
        [2] Caballero fuerte
       *[3] Caballero poderoso
    }
sheet-knight-next = Otro caballero
sheet-knight-move = Mover
sheet-knight-chase = Ahuyentar
sheet-knight-then-rests = y descansa
sheet-knight-nowhere-to-move = Tus rutas no llevan a ningún cruce libre.

## What is known of one player.

sheet-player-bot = { $level-id ->
        [dumb] { $name }, bot torpe
        [random] { $name }, bot al azar
        [smart] { $name }, bot listo
        [beginner] { $name }, bot novato
        [casual] { $name }, bot casual
        [skilled] { $name }, bot hábil
        [expert] { $name }, bot experto
       *[master] { $name }, bot maestro
    }
sheet-player-points = { $count } de { $target } puntos
sheet-player-from-new-land = { $count } de ellos por tierras nuevas
sheet-player-from-gifts = { $count } de ellos por regalos
sheet-player-from-trade-routes = { $count } de ellos por rutas comerciales
sheet-player-from-defending = { $count } de ellos por defender la isla
sheet-player-from-merchant = { $count } de ellos por el comerciante
sheet-player-from-landmarks = { $count } de ellos por Monumentos
sheet-player-hand = { $count ->
        [one] { $count } carta en mano
       *[other] { $count } cartas en mano
    }
sheet-player-hand-and-limit = { $count ->
        [one] { $count } carta en mano; un 7 perdona { $limit }
       *[other] { $count } cartas en mano; un 7 perdona { $limit }
    }
sheet-player-development-cards = { $count ->
        [one] { $count } carta de desarrollo
       *[other] { $count } cartas de desarrollo
    }
sheet-player-army = { $count ->
        [one] { $count } caballero jugado
       *[other] { $count } caballeros jugados
    }{ $largest ->
        [true] : Mayor ejército
       *[false] { "" }
    }
sheet-player-route = Ruta de { $length }
sheet-player-longest-route = Ruta de { $length }: { $award }
sheet-player-stock = Quedan: caminos { $roads }, poblados { $towns }, ciudades { $cities }
sheet-player-stock-with-ships = Quedan: caminos { $roads }, barcos { $ships }, poblados { $towns }, ciudades { $cities }
sheet-player-was-given = Recibió { $gift }
sheet-player-defence = { $count ->
        [one] Defensa { $strength }, con { $count } caballero
       *[other] Defensa { $strength }, con { $count } caballeros
    }
sheet-player-track = { $count ->
        [0] { $track-capital } nivel { $level }
        [one] { $track-capital } nivel { $level }, { $count } carta
       *[other] { $track-capital } nivel { $level }, { $count } cartas
    }
sheet-player-track-with-metropolis = { $count ->
        [0] { $track-capital } nivel { $level }, metrópoli
        [one] { $track-capital } nivel { $level }, metrópoli, { $count } carta
       *[other] { $track-capital } nivel { $level }, metrópoli, { $count } cartas
    }
sheet-player-mute = Silenciar sus ofertas
sheet-player-lend = Poner un bot en su lugar
sheet-player-only-host = Solo el anfitrión puede hacerlo.
sheet-player-timer = Reloj de turno
sheet-player-remove = Expulsar

## The replay of a finished game.

sheet-replay-start = Inicio
sheet-replay-turn = Turno { $number }
sheet-replay-position = Momento de la partida
sheet-replay-play-on = Jugar desde aquí
sheet-replay-not-begun = Aquí la partida aún no empieza. Avanza un poco.
sheet-replay-over = Aquí la partida ya terminó. Retrocede un poco.
sheet-replay-no-progress-cards = Sin cartas de progreso
sheet-replay-no-development-cards = Sin cartas de desarrollo
sheet-replay-better-move = Era mejor { $better }.
sheet-replay-open-hands = Manos visibles
sheet-replay-as-player = Como { $name }
sheet-replay-play = Reproducir
sheet-replay-pause = Pausa
sheet-replay-turn-before = Turno anterior
sheet-replay-move-before = Jugada anterior
sheet-replay-next-move = Jugada siguiente
sheet-replay-next-turn = Turno siguiente

## The end of a game.

sheet-result-winner = { $player-id ->
        [you] ¡Ganaste!
       *[other] ¡Gana { $player }!
    }
sheet-result-finish = Terminar
sheet-result-play-again = Otra partida
sheet-result-rematch = Revancha
sheet-result-review = Análisis
sheet-result-replay = Revivir
sheet-result-home = Inicio
sheet-result-no-record = El servidor no ha enviado el registro de esta partida.
sheet-result-from-settlements = { $count } por poblados
sheet-result-from-cities = { $count } por ciudades
sheet-result-from-metropolises = { $count } por metrópolis
sheet-result-from-defending = { $count } por defender la isla
sheet-result-from-merchant = { $count } por el comerciante
sheet-result-from-route = { $count } por la ruta más larga
sheet-result-from-army = { $count } por el mayor ejército
sheet-result-from-new-land = { $count } por tierras nuevas
sheet-result-from-gifts = { $count } por regalos
sheet-result-from-trade-routes = { $count } por rutas comerciales
sheet-result-from-landmarks = { $count } por Monumentos

## Choosing one thing: a heading of one line, and the reason under it.

sheet-task-deck = Elige un mazo
sheet-task-deck-reason = Empataste en la mejor defensa y sacas una carta de progreso.
sheet-task-draw = Sacar
sheet-task-relief = Toma un recurso
sheet-task-relief-reason = La tirada no te dio nada, así que tu ciencia provee.
sheet-task-swap = Da una mercancía
sheet-task-swap-reason = { $name } fuerza un canje, por un recurso que está boca abajo.
sheet-task-inform = Toma una carta
sheet-task-inform-reason = Estas son las de { $name }.
sheet-task-discard = Descarta una carta
sheet-task-discard-reason = Puedes conservar { $count }.
sheet-task-decline = No, gracias

## Lessons and tips.

sheet-tip-skip = Salir
sheet-tip-skipped = Con Aprender seguirás desde aquí cuando quieras.
sheet-tip-learn-knights = Mejor aprender Caballeros
sheet-tip-got-it = Entendido

## City improvements. $track is a track, and $level a number.

sheet-tracks-title = Tus ciudades
sheet-tracks-wall = Muralla
sheet-tracks-draws = Sacas cartas con 1–{ $number } en el dado rojo.
sheet-tracks-metropolis = La metrópoli, que vale 2 puntos.
sheet-tracks-metropolis-for-good = La metrópoli es tuya para siempre.
sheet-tracks-next = Luego: { $brings }
sheet-tracks-level = { $track-capital } { $level }: { $brings }
sheet-tracks-complete = Al máximo. { $ability }
sheet-tracks-holder = { $name } tiene la metrópoli de { $track }.
sheet-tracks-no-holder = Quien llegue antes al nivel { $level } construye la metrópoli de { $track }.
sheet-tracks-improve = Mejorar { $track } por { $price }
sheet-tracks-buy = Comprar
sheet-tracks-have = tienes { $count }
