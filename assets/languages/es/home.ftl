### Home, saved games, and setting up a game.

## Home. Most buttons are half a phone wide.

home-motto = Coloniza. Comercia. Construye. Gana.
home-continue = Continuar
home-rejoin = Volver
home-quick-game = Partida rápida
home-new-game = Nueva partida
home-learn = Aprender
home-play-together = Jugar en grupo
home-saved-games = Mis partidas
home-how-to-play = Cómo jugar
home-quit-question = ¿Salir de Quayholm?
home-quit-detail = La isla seguirá aquí cuando vuelvas.
home-quit = Salir
home-rejoin-table = Volver a { $table }

## Saved games.

saved-title = Mis partidas
saved-open-file = Abrir archivo
saved-none-yet = Las partidas se guardan aquí mientras juegas.
saved-download = Descargar partida
saved-delete-game = Borrar partida
saved-delete-question = ¿Borrar esta partida?
saved-delete-detail = No se podrá recuperar.
saved-delete = Borrar
saved-cannot-open = No se puede abrir la partida
saved-lesson = Aprender
saved-second-try = Retomada de otra partida
saved-unverified = Dados sin verificar
saved-with-knights = Caballeros y bárbaros
saved-left-alone = { $cause }.

    El archivo se ha dejado como está.
saved-tally = ganaste { $won } de { $played }
saved-against = Contra nivel { $level }
saved-won = Ganó { $player }
saved-just-begun = { $map }, recién empezada
saved-at-turn = { $map }, turno { $turn }
saved-open-game = Abrir partida: { $state }
saved-date = { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    } { $year }, { $time }

## New game.

new-game-title = Nueva partida
new-game-start = Empezar
new-game-choose-map = Elige un mapa
new-game-house-rules = Reglas caseras
new-game-players = Jugadores
new-game-seat-colour = Color del asiento { $number }
new-game-seat-name = Nombre del asiento { $number }
new-game-seat-player = Quién juega en el asiento { $number }

## The parts of New game that a network table has too.

form-base-game = Juego base
form-knights = Caballeros
form-about-knights = Una partida más larga: recluta caballeros contra los bárbaros y mejora tus ciudades.
form-map-with-knights = { $map } con caballeros
form-who-sits-here = ¿Quién juega aquí?
form-classic-bots = Bots clásicos
form-plays-here = Juega en este dispositivo.
form-your-colour = Tu color
form-colour-taken = { $player } tiene ese color.
form-change-map = Cambiar mapa
form-own-map = Un mapa tuyo.
form-give-name = Escribe tu nombre
form-your-name = Tu nombre
form-about-name = Cómo te llamarán los demás
form-bad-file-detail = No se abre. Toca y verás por qué.
form-bad-file = No se puede abrir { $file }
form-map-facts = { $players } jugadores, { $points } puntos
form-map-facts-range = { $fewest }-{ $most } jugadores, { $points } puntos

## House rules. Each switch has a name, on one line, and an effect: what it does when it is on.

house-target = Puntos para ganar
house-hand-limit = Límite de mano
house-hand-limit-effect = { $walls ->
        [true] Con más de { $limit }, un 7 quita la mitad. Las murallas lo suben.
       *[false] Con más de { $limit }, un 7 quita la mitad.
    }
house-player-trading = Cambios con rivales
house-player-trading-effect = Los jugadores comercian entre sí.
house-hints = Pistas
house-hints-effect = Todos pueden consultar al entrenador.
house-card-counter = Contador de cartas
house-card-counter-effect = Muestra lo que se sabe de cada mano.
house-friendly-robber = Ladrón amable
house-friendly-robber-effect = Perdona a quien no pase de 2 puntos.
house-balanced-dice = Dados equilibrados
house-balanced-dice-effect = Cada 36 tiradas siguen el promedio.
house-head-start = Inicio rápido
house-head-start-effect = Empiezas con ciudad y tercer camino.
house-knights-head-start = Inicio rápido
house-knights-head-start-effect = Empiezas con un tercer camino.
house-shuffled-numbers = Números mezclados
house-shuffled-numbers-effect = Al azar, no en la espiral habitual.
house-build-at-once = Construir sin esperar
house-build-at-once-effect = Sin pulsar antes Fin de cambios.
house-late-trades = Cambiar tras construir
house-late-trades-effect = Cambia y construye en cualquier orden.
house-cards-any-time = Cartas cuando quieras
house-cards-any-time-effect = Juega cualquiera, aun antes de tirar.
house-cards-while-trading = Cartas al comerciar
house-cards-while-trading-effect = Las de progreso no tienen que esperar.
house-early-bank = La banca abre antes
house-early-bank-effect = Úsala mientras cambias con otros.
house-instant-win = Victoria directa
house-instant-win-effect = Ganas sin tener que cantar victoria.
house-instant-rewards = Premios inmediatos
house-instant-rewards-effect = Oro y rutas comerciales cuentan ya.
house-paired-turns = Turnos en pareja
house-paired-turns-effect = Con 5-6, en su lugar juega otro más.
house-turn-order = El orden del turno
house-any-order = Orden libre
house-trade-then-build = Primero cambiar
house-between-turns = Construir entre turnos
house-between-turns-effect = Tras cada turno, construyen los demás.
house-between-turns-never = Nunca
house-between-turns-five-or-six = Con 5-6
house-between-turns-always = Siempre

## Starting a game, and leaving one. Home is the first screen.

new-game-cannot-start = La partida no puede empezar: { $cause }.
new-game-map-missing = Falta el mapa { $file }. Elige otro en Nueva partida.
leaving-question = ¿Salir de la partida?
leaving-leave = Salir
leaving-as-host = Tú alojas la partida: todos quedarán sin conexión hasta que vuelvas a ella desde Inicio.
leaving-seat-waits = Tu asiento te esperará. Vuelve desde Inicio.
leaving-loses-match = Un bot ocupa tu asiento y pierdes la partida.
leaving-costs-nothing = No podrás volver. Salir no baja tu puntuación.
leaving-unsaved = No se pudo guardar: se perderán las últimas jugadas.
