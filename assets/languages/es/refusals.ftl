### What a host, or the link to it, tells a player.
###
### "The host" is the program that runs the games, on a server or on somebody's device. "The table's host" is the person
### who opened a table. $name and $host are people's names, as plain text, unless a comment says otherwise.

## Entering, and taking a seat.

notice-not-entered = Primero entra en la sala o vuelve a una partida.
notice-already-entered = Ya has entrado.
notice-name-taken = Alguien aquí ya tiene ese nombre.
notice-blank-name = Un nombre debe tener algo visible.
notice-sprawling-name = Ese nombre taparía otros textos.
notice-wrong-token = El servidor ya no conoce esa partida.
notice-wrong-password = Esa no es la contraseña de la mesa.
notice-password-waits = Tu último intento de contraseña sigue en espera.
notice-removed = El anfitrión de esa mesa te ha expulsado.
notice-no-more-guests = El anfitrión no admite más invitados de este dispositivo.
notice-no-such-game = Esa mesa ya empezó o se cerró.
notice-no-free-seat = Esa mesa no tiene asientos libres.
notice-already-seated = Ya tienes asiento.
notice-not-seated = No tienes asiento en ninguna mesa.
notice-too-many-tables = { $count ->
        [one] El servidor está lleno: admite { $count } mesa.
       *[other] El servidor está lleno: admite { $count } mesas.
    }

## Setting a table.

notice-not-host = Solo el anfitrión puede hacerlo.
notice-not-started = La partida no ha empezado.
notice-no-such-person = Nadie más en la mesa tiene ese nombre.
notice-no-such-map = El servidor no tiene ese mapa.
notice-needs-update = { $name } necesita un Quayholm más nuevo para esa partida.
notice-no-such-bot = El servidor no tiene ese bot.
notice-bot-seat-taken = Un bot necesita un asiento libre.
notice-map-too-small = Ese mapa admite a { $count } como máximo.
notice-bad-timer = El reloj de turno va de 1 a { $count } segundos.
notice-wrong-seats = No se puede jugar esa partida: este mapa admite de { $fewest } a { $most } jugadores, no { $seats }.
notice-low-target = No se puede jugar esa partida: se juega al menos a { $least } puntos, no a { $target }.
notice-bad-setup = No se puede jugar esa partida: { $cause }.
notice-bad-map = No se puede usar ese mapa: { $cause }.
notice-bad-map-title = No se puede mostrar el título de ese mapa: debe ser una línea de 1 a { $count } caracteres.

## Codes and watching.

notice-wrong-code = Ninguna mesa tiene ese código. Quizá se cerró antes de empezar.
notice-full = Esa mesa está llena.
notice-started = Esa partida ya empezó.
notice-finished = Esa partida ya terminó.
notice-too-new = Esa partida necesita un Quayholm más nuevo: actualízalo en este dispositivo.
notice-nothing-to-watch = Ninguna partida que se pueda mirar tiene ese código.
notice-too-many-watchers = { $count ->
        [one] Esa partida tiene { $count } espectador y no admite más.
       *[other] Esa partida tiene { $count } espectadores y no admite más.
    }
notice-only-watching = Solo estás mirando.

## Strangers.

notice-no-matches = Este servidor no organiza partidas entre desconocidos.
notice-already-finding = Ya estás buscando partida, aquí o en otro dispositivo.
notice-no-bots-yet = { $count ->
        [one] Se ofrecen bots tras { $count } segundo de búsqueda.
       *[other] Se ofrecen bots tras { $count } segundos de búsqueda.
    }
notice-ratings-unreadable = El servidor no puede leer sus puntuaciones ahora.
notice-match-has-no-host = Una partida entre desconocidos no tiene anfitrión.

## In a game.

notice-game-underway = La partida ya empezó.
notice-not-your-seat = Ese no es tu asiento.
notice-off-the-board = Ese lugar no está en el tablero.
notice-stale-move = Eso respondía a una pregunta que ya pasó.
notice-illegal-move = Esa jugada va contra las reglas.
notice-game-too-long = Esta partida llegó al límite de { $count } jugadas y no puede seguir.
notice-cannot-take-back = Esa jugada no se puede deshacer.
notice-enough-taking-back = Ya son bastantes cambios de idea por este turno.
notice-enough-offers = Ya son bastantes ofertas por este turno.
notice-enough-timer-changes = Ya son bastantes ajustes por este turno.
notice-not-absent = Solo se puede prestar el asiento de alguien ausente.
notice-no-such-device = En ningún otro dispositivo hay alguien con ese nombre.
notice-host-will-return = Esa persona dirigirá la mesa cuando vuelva. Mientras, pon un bot en su lugar.

## Lines of chat.

notice-update-to-see-more = Este servidor tiene mapas y mesas que necesitan un Quayholm más nuevo. Actualízalo para verlos.
notice-removed-from-table = El anfitrión ha expulsado a { $name }.
notice-removed-from-game = { $host } ha expulsado a { $name }, y sigue jugando un bot.
notice-left-for-good = { $name } se ha ido, y sigue jugando un bot.
notice-timer-set = { $seconds ->
        [one] { $host } ha puesto el reloj de turno en { $seconds } segundo.
       *[other] { $host } ha puesto el reloj de turno en { $seconds } segundos.
    }
notice-timer-stopped = { $host } ha parado el reloj de turno.
notice-cannot-save = El servidor no puede guardar la partida ahora, así que queda en espera. No se pierde nada.
notice-saved-again = La partida está guardada y continúa.

## Dismissals.

notice-banned = Este servidor te ha vetado.
notice-you-were-removed = El anfitrión te ha expulsado de esta partida.
notice-you-left = Has salido. Tu asiento te esperará.
notice-seat-taken-up = Tu asiento se ha ocupado desde otra conexión.
notice-table-closed = La mesa se ha cerrado.
notice-cannot-open-game = El servidor no puede abrir los archivos de esa partida.
notice-too-many-guesses = Demasiados intentos fallidos.
notice-too-many-connections = { $count ->
        [one] El servidor está lleno: admite { $count } conexión.
       *[other] El servidor está lleno: admite { $count } conexiones.
    }
notice-too-many-from-address = { $count ->
        [one] El servidor admite { $count } conexión por dirección.
       *[other] El servidor admite { $count } conexiones por dirección.
    }
notice-fast-dialling = { $count ->
        [one] Demasiado rápido: como máximo { $count } conexión nueva por segundo y dirección.
       *[other] Demasiado rápido: como máximo { $count } conexiones nuevas por segundo y dirección.
    }
notice-fast-actions = { $count ->
        [one] Demasiado rápido: como máximo { $count } acción por segundo.
       *[other] Demasiado rápido: como máximo { $count } acciones por segundo.
    }
notice-fast-commands = Demasiado rápido: como máximo { $count } órdenes en espera por mesa.
notice-fast-rejoins = Demasiado rápido: como máximo una reconexión por segundo.
notice-fast-watchers = Demasiado rápido: como máximo un espectador nuevo por segundo.
notice-slow-reading = Demasiado lento: como máximo { $count } mensajes sin leer.
notice-slow-entry = { $count ->
        [one] Demasiado lento: entra o vuelve en menos de { $count } segundo.
       *[other] Demasiado lento: entra o vuelve en menos de { $count } segundos.
    }
notice-older-host = El servidor usa la versión { $host } y este dispositivo la { $device }: actualiza Quayholm en el servidor.
notice-older-device = El servidor usa la versión { $host } y este dispositivo la { $device }: actualiza Quayholm en este dispositivo.
notice-bad-message = El servidor no puede usar lo que envió este dispositivo. { $cause }

## What a client finds out by itself, and no host sends.

notice-update-host = Las versiones no coinciden: actualiza Quayholm en el servidor.
notice-update-device = Las versiones no coinciden: actualiza Quayholm en este dispositivo.
notice-no-invitations = Ese servidor no tiene invitaciones: actualiza Quayholm en él.
notice-nonsense = El servidor envió algo sin sentido: { $cause }.
notice-cannot-connect = Este dispositivo no puede hacer esa conexión.
notice-hung-up = el servidor cortó la conexión
notice-no-answer = no hubo respuesta
notice-fell-silent = el servidor dejó de responder
notice-unreachable = el servidor no responde
notice-slept = la página estaba en reposo

## What was typed for a host or a table, and cannot be used.

typed-will-not-do = Eso no sirve: { $cause }.
typed-bad-text = el texto debe ser una línea de 1 a { $count } caracteres
typed-bad-code = debe tener { $count } letras y cifras
typed-bad-address = una dirección es como 192.168.1.20, example.org:7829 o wss://example.org
typed-bad-invitation = una invitación es un enlace que contiene ?table= o un código de diez letras y cifras
