### Playing with people at other devices. "The host" is the program that runs the games; "the table's host" is a person.
### People's and tables' names are plain text here, and are never "you".

## Play together, before there is a host.

together-title = Jogar em grupo
together-name-first = Primeiro digite seu nome.
together-host = Hospedar
together-type-address = Digitar endereço
together-new-table = Nova mesa
together-open-tables = Mesas abertas
together-find-game = Buscar partida
together-have-code = Tenho um código
together-server-first = Primeiro entre em um servidor, pelo endereço ou por um link.
together-go-back = Voltar a uma partida
together-forget-game = Esquecer esta partida
together-forget-question = Esquecer esta partida?
together-forget-detail = Você não poderá retomar seu lugar.
together-forget = Esquecer
together-nearby = Jogos por perto
together-is-hosting = está hospedando nesta rede
together-nobody-nearby = Ninguém ainda. Quem hospedar neste Wi-Fi aparece aqui.
together-cannot-search = Este aparelho não consegue buscar servidores. Digite um endereço.
together-moved = O servidor se mudou
together-go-there = Ir até lá
together-moved-detail = { $name } agora está em { $address }. Se for outra pessoa, ela poderá tomar seu lugar.
together-go-back-to = Voltar para { $table }
together-join-host = Jogar com { $name }

## Hosting and connecting.

network-cannot-host = Erro ao hospedar
network-cannot-connect = Erro ao conectar
network-not-built-in = Este Quayholm não tem jogo em rede.
network-disconnected = Sem conexão
network-host-no-folder = Este aparelho não tem pasta de dados.
network-host-not-built-in = O Quayholm deste aparelho não pode hospedar.
network-host-already = Outro Quayholm neste aparelho já está hospedando.
network-host-port-taken = Outro programa neste aparelho está usando a porta { $port }.
network-host-failed = Este aparelho não pode hospedar: { $cause }.
network-game-unknown = Este servidor não conhece essa partida.
lobby-connecting = Conectando
lobby-no-luck = Nada até agora: { $cause }. Ainda tentando.
lobby-maybe-offline = Talvez você esteja offline, ou este site não tenha mesas.

## Following an invitation.

invited-title = Convite para você
invited-take-seat = Sentar à mesa
invited-to = Para a mesa { $code }, em { $address }
invited-cannot-join = Erro ao entrar
invited-no-host = O código não diz onde a mesa está. Entre no servidor dela primeiro, ou use o link completo.
invited-watch-question = Assistir à partida?
invited-watch-detail = Essa partida já começou. Você pode assistir, com todas as mãos ocultas.
invited-watch = Assistir

## Inviting people.

invite-title = Convidar
invite-no-network = Este aparelho não está em nenhuma rede.
invite-copy-link = Copiar link
invite-share = Enviar
invite-copied = Copiado.
invite-qr-code = O link como código QR
invite-by-code = No app, basta entrar em { $address } e digitar este código.

## The names that tables and maps are given.

lobby-table-of = Mesa de { $name }
lobby-table-of-strangers = Partida com desconhecidos
lobby-map-brought = { $title } (do anfitrião)

## The list of tables.

lobby-tables = Mesas
lobby-with-password = Com senha
lobby-hosting-alone = Você está hospedando, mas este aparelho não está em nenhuma rede.
lobby-here-now = Aqui agora
lobby-hosting = Você está hospedando. Os outros acham você em Jogos por perto, ou digitam { $addresses }
lobby-either-address = { $first } ou { $next }
lobby-join-table = Entrar: { $table }
lobby-seats-taken = { $map }, { $taken } de { $seats } lugares ocupados
lobby-and-more = { $names } e mais { $count }

## A table that has not started.

lobby-start = Começar
lobby-invite = Convidar amigos
lobby-no-free-seat = Não há lugar livre.
name-guest = Convidado
lobby-add-guest = Outra pessoa neste aparelho
lobby-turn-timer = Cronômetro
lobby-bots-pause = Bots pausam entre jogadas
lobby-unlisted = Só com convite
lobby-watchable = Permitir espectadores
lobby-host-too-old = O servidor precisa de um Quayholm mais novo para isso.
lobby-add-bot = Pôr bot
lobby-remove-bot = Remover bot
lobby-change-level = Mudar nível
lobby-change-colour = Mudar cor
lobby-open-seat = Lugar livre
lobby-only-host = Só { $name } pode fazer isso.
lobby-waiting-for-host = Esperando { $name }
lobby-remove-person = Remover { $name }
lobby-seat-of-guest = { $name }, com { $user }
lobby-seat-of-bot = { $name }, bot { $level-lower }
lobby-somebody-else = Outra pessoa
lobby-no-table = Você não está em nenhuma mesa.
lobby-host-too-old-for-map = O servidor precisa de um Quayholm mais novo para esse mapa.
lobby-map-too-long = O arquivo desse mapa é longo demais para levar a uma mesa.

## How a table's host keeps order.

order-timer-detail = Todos têm esse tempo a cada turno. Depois disso, são feitas jogadas automáticas inofensivas.
order-timer-off = Sem
order-timer-minutes = { $count } min
order-remove-question = Remover a pessoa?
order-remove = Remover
order-remove-from-game = Um bot substitui { $name } e quem mais estiver no mesmo aparelho. Não será possível voltar.
order-remove-guest = { $name } perde o lugar, e { $user } não pode trazer mais ninguém.
order-remove-from-table = { $name } e quem mais estiver no mesmo aparelho saem desta mesa e não podem voltar.

## Finding a game among strangers.

finding-terms = Regras padrão, com cronômetro. Partidas entre pessoas valem rating, e quem sai perde.
ratings-title = Ratings
finding-players = Jogadores
finding-stop = Parar
finding-fill-with-bots = Completar com bots
finding-no-bots-yet = Os bots são oferecidos após meio minuto.
finding-closer-match = Esperando rivais do seu nível
finding-missing = Esperando mais { $count }
finding-wish = { $map }, { $count } jogadores
finding-not-here = { $address } não monta partidas entre desconhecidos. Entre em um servidor que monte.

## Ratings. A key is the secret that a rating belongs to.

ratings-leaders = Líderes
ratings-history = Meus jogos
ratings-key = Minha chave
ratings-none = Nenhuma partida com rating ainda.
ratings-show-key = Ver minha chave
ratings-copy-key = Copiar minha chave
ratings-other-key = Usar chave de outro aparelho
ratings-bad-key = Chave inválida
ratings-change-question = Mudar de chave?
ratings-change-detail = A chave deste aparelho será esquecida, junto com os ratings dela, a menos que você tenha uma cópia.
ratings-change = Mudar
ratings-about-key = Seu rating pertence a uma chave neste aparelho. Digite-a em outro para jogar lá como você. Quem a tiver pode fazer o mesmo, e uma chave perdida não pode ser recuperada.
ratings-games = { $count ->
        [1] { $count } partida
       *[other] { $count } partidas
    }
ratings-rivals = Com { $names }
ratings-place = { $place }º de { $count }
ratings-place-on = { $place }º de { $count }, { $date }
ratings-date = { $day } { $month ->
        [1] jan
        [2] fev
        [3] mar
        [4] abr
        [5] mai
        [6] jun
        [7] jul
        [8] ago
        [9] set
        [10] out
        [11] nov
       *[12] dez
    } { $year }

## Chat.

chat-title = Chat
chat-type = Digite uma mensagem
chat-empty = Ninguém falou ainda.
chat-host-program = O servidor
chat-muted = Silenciado
chat-line = { $name }: { $text }
chat-mute = Silenciar { $name }
chat-hear = Ouvir { $name }
chat-hello = Olá!
chat-good-luck = Boa sorte
chat-nice-move = Boa jogada
chat-thanks = Valeu
chat-hang-on = Peraí
chat-good-game = Bom jogo

## During a game.

network-sending = Enviando jogada
network-reconnecting = Reconectando ao servidor
network-time-left = Restam { $time }
