### What a host, or the link to it, tells a player.
###
### "The host" is the program that runs the games, on a server or on somebody's device. "The table's host" is the person
### who opened a table. $name and $host are people's names, as plain text, unless a comment says otherwise.

## Entering, and taking a seat.

notice-not-entered = Primeiro entre no saguão ou retome uma partida.
notice-already-entered = Você já entrou.
notice-name-taken = Alguém aqui já tem esse nome.
notice-blank-name = O nome precisa ter algo visível.
notice-sprawling-name = Esse nome invadiria outros textos.
notice-wrong-token = O servidor não conhece mais essa partida.
notice-wrong-password = Essa não é a senha da mesa.
notice-password-waits = Sua última tentativa de senha ainda está na fila.
notice-removed = O anfitrião removeu você dessa mesa.
notice-no-more-guests = O anfitrião não aceita mais convidados deste aparelho.
notice-no-such-game = Essa mesa já começou ou fechou.
notice-no-free-seat = Essa mesa não tem lugar livre.
notice-already-seated = Você já tem um lugar.
notice-not-seated = Você não tem lugar em nenhuma mesa.
notice-too-many-tables = { $count ->
        [1] O servidor está cheio: ele aceita { $count } mesa.
       *[other] O servidor está cheio: ele aceita { $count } mesas.
    }

## Setting a table.

notice-not-host = Só o anfitrião da mesa pode fazer isso.
notice-not-started = A partida ainda não começou.
notice-no-such-person = Ninguém mais na mesa tem esse nome.
notice-no-such-map = O servidor não tem esse mapa.
notice-needs-update = { $name } precisa de um Quayholm mais novo para essa partida.
notice-no-such-bot = O servidor não tem esse bot.
notice-bot-seat-taken = Um bot precisa de um lugar livre.
notice-map-too-small = Esse mapa tem lugar para no máximo { $count }.
notice-bad-timer = O cronômetro vai de 1 a { $count } segundos.
notice-wrong-seats = Não dá para jogar essa partida: este mapa é para { $fewest } a { $most } jogadores, não { $seats }.
notice-low-target = Não dá para jogar essa partida: a meta mínima é de { $least } pontos, não { $target }.
notice-bad-setup = Não dá para jogar essa partida: { $cause }.
notice-bad-map = Não dá para usar esse mapa: { $cause }.
notice-bad-map-title = Não dá para mostrar o título desse mapa: o texto deve ter uma só linha, de 1 a { $count } caracteres.

## Codes and watching.

notice-wrong-code = Nenhuma mesa tem esse código. Talvez ela tenha fechado antes de começar.
notice-full = Essa mesa está cheia.
notice-started = Essa partida já começou.
notice-finished = Essa partida já acabou.
notice-too-new = Essa partida precisa de um Quayholm mais novo: atualize-o neste aparelho.
notice-nothing-to-watch = Nenhuma partida aberta a espectadores tem esse código.
notice-too-many-watchers = { $count ->
        [1] Essa partida tem { $count } espectador e não aceita mais.
       *[other] Essa partida tem { $count } espectadores e não aceita mais.
    }
notice-only-watching = Você está só assistindo.

## Strangers.

notice-no-matches = Este servidor não monta partidas entre desconhecidos.
notice-already-finding = Você já está buscando uma partida, aqui ou em outro aparelho.
notice-no-bots-yet = { $count ->
        [1] Os bots são oferecidos após { $count } segundo de busca.
       *[other] Os bots são oferecidos após { $count } segundos de busca.
    }
notice-ratings-unreadable = O servidor não consegue ler os ratings no momento.
notice-match-has-no-host = Uma partida entre desconhecidos não tem anfitrião.

## In a game.

notice-game-underway = A partida já começou.
notice-not-your-seat = Esse lugar não é seu.
notice-off-the-board = Esse local não fica no tabuleiro.
notice-stale-move = Essa resposta chegou tarde demais.
notice-illegal-move = Essa jogada é contra as regras.
notice-game-too-long = Esta partida chegou ao limite de { $count } jogadas e não pode continuar.
notice-cannot-take-back = Essa jogada não pode ser desfeita.
notice-enough-taking-back = Chega de mudar de ideia neste turno.
notice-enough-offers = Chega de propostas neste turno.
notice-enough-timer-changes = Chega de mudanças neste turno.
notice-not-absent = Só o lugar de quem está ausente pode ser emprestado.
notice-no-such-device = Nenhum outro aparelho tem alguém com esse nome.
notice-host-will-return = Essa pessoa reassume a mesa quando voltar. Até lá, ponha um bot no lugar dela.

## Lines of chat.

notice-update-to-see-more = Este servidor tem mapas e mesas que precisam de um Quayholm mais novo. Atualize-o para vê-los.
notice-removed-from-table = O anfitrião removeu { $name }.
notice-removed-from-game = { $host } removeu { $name }, e um bot segue jogando.
notice-left-for-good = { $name } saiu, e um bot segue jogando.
notice-timer-set = { $seconds ->
        [1] { $host } ajustou o cronômetro para { $seconds } segundo.
       *[other] { $host } ajustou o cronômetro para { $seconds } segundos.
    }
notice-timer-stopped = { $host } desligou o cronômetro.
notice-cannot-save = O servidor não consegue salvar a partida agora, então ela aguarda. Nada foi perdido.
notice-saved-again = A partida foi salva e continua.

## Dismissals.

notice-banned = Este servidor baniu você.
notice-you-were-removed = O anfitrião removeu você desta partida.
notice-you-left = Você saiu. Seu lugar fica guardado.
notice-seat-taken-up = Seu lugar foi assumido em outra conexão.
notice-table-closed = A mesa fechou.
notice-cannot-open-game = O servidor não consegue abrir os arquivos dessa partida.
notice-too-many-guesses = Tentativas erradas demais.
notice-too-many-connections = { $count ->
        [1] O servidor está cheio: ele aceita { $count } conexão.
       *[other] O servidor está cheio: ele aceita { $count } conexões.
    }
notice-too-many-from-address = { $count ->
        [1] O servidor aceita { $count } conexão por endereço.
       *[other] O servidor aceita { $count } conexões por endereço.
    }
notice-fast-dialling = { $count ->
        [1] Rápido demais: no máximo { $count } nova conexão por segundo de um mesmo endereço.
       *[other] Rápido demais: no máximo { $count } novas conexões por segundo de um mesmo endereço.
    }
notice-fast-actions = { $count ->
        [1] Rápido demais: no máximo { $count } ação por segundo.
       *[other] Rápido demais: no máximo { $count } ações por segundo.
    }
notice-fast-commands = Rápido demais: no máximo { $count } comandos podem esperar por uma mesa.
notice-fast-rejoins = Rápido demais: no máximo uma retomada por segundo.
notice-fast-watchers = Rápido demais: no máximo um novo espectador por segundo.
notice-slow-reading = Lento demais: no máximo { $count } mensagens podem ficar sem leitura.
notice-slow-entry = { $count ->
        [1] Lento demais: entre ou retome em até { $count } segundo.
       *[other] Lento demais: entre ou retome em até { $count } segundos.
    }
notice-older-host = O servidor usa a versão { $host }, e este aparelho, a { $device }: atualize o Quayholm no servidor.
notice-older-device = O servidor usa a versão { $host }, e este aparelho, a { $device }: atualize o Quayholm neste aparelho.
notice-bad-message = O servidor não entende o que este aparelho enviou. { $cause }

## What a client finds out by itself, and no host sends.

notice-update-host = As versões são diferentes: atualize o Quayholm no servidor.
notice-update-device = As versões são diferentes: atualize o Quayholm neste aparelho.
notice-no-invitations = Esse servidor não tem convites: atualize o Quayholm nele.
notice-nonsense = O servidor enviou algo sem sentido: { $cause }.
notice-cannot-connect = Este aparelho não consegue fazer essa conexão.
notice-hung-up = o servidor encerrou a conexão
notice-no-answer = não houve resposta
notice-fell-silent = o servidor parou de responder
notice-unreachable = o servidor não responde
notice-slept = a página estava suspensa

## What was typed for a host or a table, and cannot be used.

typed-will-not-do = Assim não dá: { $cause }.
typed-bad-text = o texto deve ter uma só linha, de 1 a { $count } caracteres
typed-bad-code = deve ter { $count } letras e números
typed-bad-address = um endereço é algo como 192.168.1.20, example.org:7829 ou wss://example.org
typed-bad-invitation = um convite é um link com ?table= ou um código de dez letras e números
