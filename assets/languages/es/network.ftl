### Playing with people at other devices. "The host" is the program that runs the games; "the table's host" is a person.
### People's and tables' names are plain text here, and are never "you".

## Play together, before there is a host.

together-title = Jugar en grupo
together-name-first = Primero escribe tu nombre.
together-host = Alojar
together-type-address = Usar dirección
together-new-table = Nueva mesa
together-open-tables = Mesas abiertas
together-find-game = Buscar partida
together-have-code = Tengo un código
together-server-first = Primero únete a un servidor, con su dirección o un enlace.
together-go-back = Volver a una partida
together-forget-game = Olvidar esta partida
together-forget-question = ¿Olvidar esta partida?
together-forget-detail = No podrás volver a ocupar tu asiento.
together-forget = Olvidar
together-nearby = Cerca de ti
together-is-hosting = aloja partidas en esta red
together-nobody-nearby = Aún nadie. Quien aloje partidas en esta red wifi aparecerá aquí.
together-cannot-search = Este dispositivo no puede buscar servidores. Escribe una dirección.
together-moved = El servidor se ha movido
together-go-there = Ir allí
together-moved-detail = { $name } está ahora en { $address }. Si es otra persona, podría quedarse con tu asiento.
together-go-back-to = Volver a { $table }
together-join-host = Unirse a { $name }

## Hosting and connecting.

network-cannot-host = No se puede alojar
network-cannot-connect = No se puede conectar
network-not-built-in = Este Quayholm no tiene juego en red.
network-disconnected = Sin conexión
network-host-no-folder = Este dispositivo no tiene carpeta de datos.
network-host-not-built-in = El Quayholm de este dispositivo no puede alojar partidas.
network-host-already = Otro Quayholm ya aloja partidas en este dispositivo.
network-host-port-taken = Otro programa de este dispositivo usa el puerto { $port }.
network-host-failed = Este dispositivo no puede alojar partidas: { $cause }.
network-game-unknown = Este servidor no conoce esa partida.
lobby-connecting = Conectando
lobby-no-luck = Sin suerte por ahora: { $cause }. Se sigue intentando.
lobby-maybe-offline = Quizá no tengas conexión, o este sitio no tenga mesas.

## Following an invitation.

invited-title = Te han invitado
invited-take-seat = Sentarse
invited-to = A la mesa { $code }, en { $address }
invited-cannot-join = No puedes unirte
invited-no-host = Un código no dice dónde está su mesa. Únete primero a su servidor o usa el enlace completo.
invited-watch-question = ¿Mirar la partida?
invited-watch-detail = Esa partida ya empezó. Puedes mirarla, con todas las manos ocultas.
invited-watch = Mirar

## Inviting people.

invite-title = Invitar
invite-no-network = Este dispositivo no está en ninguna red.
invite-copy-link = Copiar enlace
invite-share = Enviar
invite-copied = Copiado.
invite-qr-code = El enlace como código QR
invite-by-code = En la app, deben unirse a { $address } y escribir este código.

## The names that tables and maps are given.

lobby-table-of = Mesa de { $name }
lobby-table-of-strangers = Partida con desconocidos
lobby-map-brought = { $title } (del anfitrión)

## The list of tables.

lobby-tables = Mesas
lobby-with-password = Con contraseña
lobby-hosting-alone = Alojas partidas, pero este dispositivo no está en ninguna red.
lobby-here-now = Presentes
lobby-hosting = Alojas partidas. Los demás te ven en Cerca de ti, o pueden escribir { $addresses }
lobby-either-address = { $first } o { $next }
lobby-join-table = Unirse a { $table }
lobby-seats-taken = { $map }, { $taken } de { $seats } asientos ocupados
lobby-and-more = { $names } y { $count } más

## A table that has not started.

lobby-start = Empezar
lobby-invite = Invitar amigos
lobby-no-free-seat = No hay asientos libres.
name-guest = Invitado
lobby-add-guest = Otra persona en este dispositivo
lobby-turn-timer = Reloj de turno
lobby-bots-pause = Los bots hacen pausas
lobby-unlisted = Solo con invitación
lobby-watchable = Se permite mirar
lobby-host-too-old = El servidor necesita un Quayholm más nuevo para eso.
lobby-add-bot = Poner bot
lobby-remove-bot = Quitar bot
lobby-change-level = Cambiar nivel
lobby-change-colour = Cambiar color
lobby-open-seat = Asiento libre
lobby-only-host = Solo { $name } puede hacerlo.
lobby-waiting-for-host = Esperando a { $name }
lobby-remove-person = Expulsar a { $name }
lobby-seat-of-guest = { $name }, con { $user }
lobby-seat-of-bot = { $level-id ->
        [dumb] { $name }, bot torpe
        [random] { $name }, bot al azar
        [smart] { $name }, bot listo
        [beginner] { $name }, bot novato
        [casual] { $name }, bot casual
        [skilled] { $name }, bot hábil
        [expert] { $name }, bot experto
       *[master] { $name }, bot maestro
    }
lobby-somebody-else = Otra persona
lobby-no-table = No estás en ninguna mesa.
lobby-host-too-old-for-map = El servidor necesita un Quayholm más nuevo para ese mapa.
lobby-map-too-long = El archivo de ese mapa es demasiado largo para llevarlo a una mesa.

## How a table's host keeps order.

order-timer-detail = Cada cual tiene este tiempo por turno. Después, se hacen jugadas inofensivas en su lugar.
order-timer-off = No
order-timer-minutes = { $count } min
order-remove-question = ¿Expulsar a esta persona?
order-remove = Expulsar
order-remove-from-game = Un bot sustituye a { $name } y a quien juegue en su dispositivo. No podrán volver.
order-remove-guest = { $name } pierde el asiento, y { $user } no podrá traer a más personas.
order-remove-from-table = { $name } y quien juegue en su dispositivo dejan esta mesa y no podrán volver.

## Finding a game among strangers.

finding-terms = Reglas estándar, con reloj de turno. Las partidas entre personas puntúan, y quien se va pierde.
ratings-title = Ranking
finding-players = Jugadores
finding-stop = Parar
finding-fill-with-bots = Llenar con bots
finding-no-bots-yet = Se ofrecen bots tras medio minuto.
finding-closer-match = Esperando rivales de tu nivel
finding-missing = Esperando a { $count } más
finding-wish = { $map }, { $count } jugadores
finding-not-here = { $address } no organiza partidas entre desconocidos. Únete a un servidor que lo haga.

## Ratings. A key is the secret that a rating belongs to.

ratings-leaders = Líderes
ratings-history = Historial
ratings-key = Mi clave
ratings-none = Aún no hay partidas puntuadas.
ratings-show-key = Ver mi clave
ratings-copy-key = Copiar mi clave
ratings-other-key = Usar clave de otro dispositivo
ratings-bad-key = Eso no es una clave
ratings-change-question = ¿Cambiar de clave?
ratings-change-detail = La clave de este dispositivo se olvida, y con ella su puntuación, salvo que tengas una copia.
ratings-change = Cambiar
ratings-about-key = Tu puntuación va unida a una clave de este dispositivo. Escríbela en otro para seguir siendo tú allí. Cualquiera que la tenga puede hacer lo mismo, y si se pierde no se recupera.
ratings-games = { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
ratings-rivals = Con { $names }
ratings-place = Puesto { $place } de { $count }
ratings-place-on = Puesto { $place } de { $count }, { $date }
ratings-date = { $day } { $month ->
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
    } { $year }

## Chat.

chat-title = Chat
chat-type = Escribe un mensaje
chat-empty = Nadie ha hablado aún.
chat-host-program = El servidor
chat-muted = Silenciado
chat-line = { $name }: { $text }
chat-mute = Silenciar a { $name }
chat-hear = Escuchar a { $name }
chat-hello = ¡Hola!
chat-good-luck = ¡Suerte!
chat-nice-move = Buena jugada
chat-thanks = Gracias
chat-hang-on = Ya voy
chat-good-game = Bien jugado

## During a game.

network-sending = Enviando jugada
network-reconnecting = Reconectando al servidor
network-time-left = Quedan { $time }
