### Why the rules refuse a move.

## Refusals. Each is shown in a bubble, or under a button that cannot be pressed.

illegal-game-over = La partida ha terminado.
illegal-not-your-turn = No es tu turno.
illegal-others-discarding = Espera a que los demás descarten.
illegal-others-picking = Espera a que los demás elijan qué compran con su oro.
illegal-not-asked = Ahora no toca eso.
illegal-roll-first = Primero tira los dados.
illegal-already-rolled = Ya has tirado.
illegal-still-trading = Primero termina los cambios.
illegal-trading-over = Ya no hay cambios en este turno.
illegal-only-building = Entre turnos solo puedes construir y comprar cartas.
illegal-occupied = Ahí ya hay algo.
illegal-too-close = Está demasiado cerca de otro edificio.
illegal-not-connected = No se une a tus caminos.
illegal-not-your-town = Una ciudad sustituye a uno de tus poblados.
illegal-not-land = Eso no está en tierra.
illegal-not-astart-island = No puedes empezar en esa isla.
illegal-unsafe-start = No puedes empezar junto a la niebla o a un volcán.
illegal-not-aport-site = Un puerto va en la costa de su isla, apartado de la niebla y de otros puertos.
illegal-not-adonor = Esa casilla no puede ceder su número.
illegal-no-ships = En este mapa no hay barcos.
illegal-not-sea = Un barco necesita agua.
illegal-ship-not-connected = No se une a tus barcos ni a tus edificios.
illegal-pirate-blocks = El pirata domina esas aguas.
illegal-not-your-ship = Ahí no tienes ningún barco.
illegal-one-ship-per-turn = Ya moviste un barco en este turno.
illegal-ship-just-built = Un barco no se mueve en el turno en que se construye.
illegal-ship-not-open = Solo se mueve el barco del extremo libre de una línea.
illegal-nowhere-to-sail = Ese barco no tiene adónde ir.
illegal-no-ship-can-move = No tienes barcos que puedan moverse.
illegal-bank-empty = La banca no tiene cartas.
illegal-robber-must-move = El ladrón debe ir a otra casilla.
illegal-pirate-must-move = El pirata debe ir a otra casilla.
illegal-into-fog = Ni el ladrón ni el pirata entran en la niebla.
illegal-spared = Se perdona a quien tiene 2 puntos o menos.
illegal-not-avictim = Aquí no se le puede robar.
illegal-card-not-held = No tienes esa carta.
illegal-bought-this-turn = Comprada en este turno.
illegal-one-card-per-turn = Ya jugaste una carta en este turno.
illegal-victory-is-automatic = En esta partida los puntos cuentan solos.
illegal-player-trades-off = En esta partida no hay cambios entre jugadores.
illegal-one-sided = Cada parte debe dar algo.
illegal-same-resource = No puedes dar y pedir lo mismo.
illegal-no-such-offer = Esa oferta está cerrada.
illegal-own-offer = No puedes responder a tu propia oferta.
illegal-not-agreed = Ese rival no ha aceptado estas condiciones.
illegal-no-knights = Esta partida se juega sin caballeros ni bárbaros.
illegal-no-devcards = Con caballeros no hay cartas de desarrollo.
illegal-others-choosing = Espera a que los demás elijan.
illegal-not-achoice = Esa no es una de las opciones.
illegal-only-resources = Elige recursos, no mercancías.
illegal-no-commodity = En ese cambio no hay ninguna mercancía.
illegal-fallen-city-first = Primero reconstruye tu ciudad caída.
illegal-not-awall-site = Una muralla va en una ciudad tuya que no la tenga.
illegal-needs-city = Necesitas una ciudad que mejorar.
illegal-needs-free-city = Necesitas una ciudad sin metrópoli.
illegal-last-level = Ya estás en el último nivel.
illegal-not-your-knight = Ahí no tienes ningún caballero.
illegal-already-active = Ese caballero ya está activo.
illegal-knight-inactive = Primero activa ese caballero.
illegal-just-activated = Un caballero no actúa en el turno en que se activa.
illegal-already-mighty = Ese caballero ya es poderoso.
illegal-promoted-this-turn = Ese caballero ya ascendió en este turno.
illegal-needs-politics = Los caballeros poderosos exigen nivel 3 de política.
illegal-no-path = Tus rutas no llevan allí.
illegal-not-weaker = Un caballero solo expulsa a un caballero rival más débil.
illegal-nothing-to-chase = Ese caballero no está junto al ladrón ni al pirata.
illegal-too-many-progress-cards = Juega o descarta cartas de progreso hasta tener 4.
illegal-within-progress-limit = Solo puedes descartar cartas de progreso si tienes más de 4.
illegal-no-swap-due = Ahora no puedes imponerle un canje.
illegal-no-level-in-reach = No puedes pagar ningún nivel, ni con una carta menos.
illegal-no-numbers-to-swap = No hay dos números que permutar.
illegal-no-rival-has-cards = Ningún rival tiene cartas.
illegal-no-leader-has-cards = Ningún rival con más puntos que tú tiene cartas.
illegal-no-merchant-site = El comerciante no tiene otro lugar adonde ir.
illegal-robber-sleeps = El ladrón duerme hasta el primer ataque de los bárbaros.
illegal-no-rival-has-knights = Ningún rival tiene caballeros.
illegal-no-open-link = Ningún camino ni barco tiene un extremo libre.
illegal-no-knight-to-evict = No hay caballeros rivales en tus rutas.
illegal-nothing-to-spoil = Ningún rival con tus puntos o más tiene 2 cartas.
illegal-no-rival-has-progress = Ningún rival tiene cartas de progreso.
illegal-closed-island = Nadie puede construir en esa isla.
illegal-barred-start = En este mapa no puedes empezar ahí.
illegal-paired-turn = En un turno en pareja no se tira ni se cambia con jugadores.
illegal-other = Las reglas no lo permiten.
illegal-cannot-afford = Necesitas { $cards } más.
illegal-bank-lacks = La banca necesitaría { $cards } más.
illegal-wrong-count = Elige exactamente { $count }.
illegal-too-few-points = Necesitas { $count } más para ganar.
illegal-no-site = No tienes dónde poner { $item-a }.
illegal-no-hex-of = Ningún edificio tuyo toca una casilla que dé { $good }.
illegal-no-knight-of-rank = { $rank ->
        [1] Tus dos caballeros básicos están en el tablero.
        [2] Tus dos caballeros fuertes están en el tablero.
       *[3] Tus dos caballeros poderosos están en el tablero.
    }

## No piece is left.

illegal-none-left-road = Todos tus caminos están en el tablero.
illegal-none-left-ship = Todos tus barcos están en el tablero.
illegal-none-left-town = Todos tus poblados están en el tablero. Una ciudad libera uno.
illegal-none-left-city = Todas tus ciudades están en el tablero.
illegal-none-left-devcard = El mazo está vacío.
illegal-none-left-wall = Todas tus murallas están en el tablero.
illegal-none-left-knight = Tus dos caballeros básicos están en el tablero. Un ascenso libera uno.
illegal-none-left-activation = No tienes caballeros inactivos.
illegal-none-left-promotion = Ningún caballero tuyo puede ascender ahora.

## Another step comes first.

illegal-owed-place-town = Primero coloca tu poblado.
illegal-owed-place-city = Primero coloca tu ciudad.
illegal-owed-place-link = Primero coloca tu camino.
illegal-owed-discard = Primero descarta.
illegal-owed-move-robber = Primero mueve el ladrón.
illegal-owed-rob = Primero elige a quién robar.
illegal-owed-place-port = Primero coloca el puerto.
illegal-owed-pick-gold = Primero elige qué compras con tu oro.
illegal-owed-roll-volcano = Primero tira por el volcán.
illegal-owed-swap-chit = Primero elige qué número mover.
illegal-owed-special-build = Primero termina de construir.
illegal-owed-play = Primero termina tu turno.
illegal-owed-answer = Primero responde a la oferta.
illegal-owed-resolve-total = Primero espera a los dados.
illegal-owed-choose-deck = Primero elige de qué mazo sacar.
illegal-owed-lose-city = Primero elige qué ciudad es saqueada.
illegal-owed-discard-progress = Primero descarta una carta de progreso.
illegal-owed-take-relief = Primero elige un recurso.
illegal-owed-place-metropolis = Primero coloca tu metrópoli.
illegal-owed-retreat = Primero mueve tu caballero expulsado.
illegal-owed-train = Primero asciende a otro caballero, o pasa.
illegal-owed-swap-commodity = Primero da una mercancía.
illegal-owed-first-pick = Primero elige qué cartas tomas.
illegal-owed-give-up-knight = Primero elige qué caballero se va.
illegal-owed-place-turncoat = Primero coloca tu nuevo caballero, o pasa.
illegal-owed-rebuild-road = Primero reconstruye tu camino, o pasa.
illegal-owed-rebuild-ship = Primero reconstruye tu barco, o pasa.
illegal-owed-inform = Primero toma una carta de progreso, o pasa.
illegal-owed-pay-tribute = Primero elige qué cartas das.
