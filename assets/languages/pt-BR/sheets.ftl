### The sheets that open beside the board. $name is always a player's name, and never "you".

## On several sheets.

sheet-discard = Descartar
sheet-give = Dar
sheet-take = Pegar
sheet-pick-good = Escolher { $good }
sheet-discard-good = Descartar { $good }
sheet-give-good = Dar { $good }
sheet-take-good = Pegar { $good }
sheet-pick-below = Escolha abaixo
sheet-tap-a-good = Toque em uma
sheet-choose-first = Escolha primeiro.

## Development cards and progress cards.

sheet-cards-title = Suas cartas
sheet-card-ready = Pronta para jogar.
sheet-card-one-a-turn = Uma carta por turno.
sheet-card-counts-by-itself = Conta sozinha.
sheet-card-play = Jogar
sheet-card-pick-below = Escolha { $count } abaixo
sheet-progress-title = Suas cartas de progresso
sheet-progress-swaps-left = Você ainda tem trocas neste turno.
sheet-progress-play-as-roll = Jogar e tirar { $number }
sheet-progress-red-die = Vermelho
sheet-progress-other-die = Outro dado

## Under the name of a rival or a track that can be chosen. Keep the digits: where the words do not fit, they stand alone.

sheet-choice-cards-left = { $count ->
        [1] resta { $count }
       *[other] restam { $count }
    }
sheet-choice-knights = { $count ->
        [1] { $count } cavaleiro
       *[other] { $count } cavaleiros
    }
sheet-choice-to-level = ao nível { $level }

## The swaps of a Forced Swap.

sheet-swap-title = Force uma troca
sheet-swap-explanation = Dê um recurso e receba a mercadoria que o rival escolher.
sheet-swap-choose-first = Primeiro escolha um rival e um recurso.
sheet-swap-confirm = Trocar

## Passing a shared device on.

sheet-cover-pass-to = Passe para { $name }
sheet-cover-to-discard = para descartar
sheet-cover-to-choose = para fazer uma escolha
sheet-cover-to-spend-gold = para gastar o ouro
sheet-cover-to-build = para construir entre turnos
sheet-cover-for-turn = para jogar o turno
sheet-cover-for-paired-turn = para jogar o turno em par
sheet-cover-to-go-on = para continuar
sheet-cover-reveal = Segure para ver
sheet-cover-keep-pressed = Segure o botão por um instante.

## Picking cards to discard, to give to a rival or to take from one.

sheet-discard-title = Descarte { $count } de { $total }
sheet-discard-title-take = Pegue { $count } de { $total }
sheet-discard-title-give = Dê { $count } de { $total }
sheet-discard-seven = Saiu um 7.
sheet-discard-card-played = { $name } jogou { $card }.
sheet-discard-whose-hand = Esta é a mão de { $name }.
sheet-discard-enough = Já basta.
sheet-discard-pick-more = Escolha mais { $count }.
sheet-discard-you-have-none = Você não tem mais { $good }.
sheet-discard-there-is-none = Não há mais { $good }.
sheet-discard-empty-tray = Cartas a entregar
sheet-discard-you-keep = Você guarda
sheet-discard-suggest = Sugerir

## Choosing what gold buys.

sheet-gold-title = { $count ->
        [1] Ouro! Escolha { $count } recurso
       *[other] Ouro! Escolha { $count } recursos
    }
sheet-gold-you-will-hold = Você vai ter
sheet-gold-enough = Já basta. Toque em uma carta escolhida para devolvê-la.
sheet-gold-bank-has-none = O banco não tem mais { $good }.

## One of the reader's knights.

sheet-knight-title = { $rank ->
        [1] Cavaleiro básico
        [2] Cavaleiro forte
       *[3] Cavaleiro poderoso
    }
sheet-knight-next = Outro cavaleiro
sheet-knight-move = Mover
sheet-knight-chase = Afugentar
sheet-knight-then-rests = e descansa
sheet-knight-nowhere-to-move = Suas rotas não levam a um vértice livre.

## What is known of one player.

sheet-player-bot = { $name }, bot { $level-lower }
sheet-player-points = { $count } de { $target } pontos
sheet-player-from-new-land = { $count } deles por terras novas
sheet-player-from-gifts = { $count } deles por presentes
sheet-player-from-trade-routes = { $count } deles por rotas comerciais
sheet-player-from-defending = { $count } deles por defender a ilha
sheet-player-from-merchant = { $count } deles pelo mercador
sheet-player-from-landmarks = { $count } deles por Monumentos
sheet-player-hand = { $count ->
        [1] { $count } carta na mão
       *[other] { $count } cartas na mão
    }
sheet-player-hand-and-limit = { $count ->
        [1] { $count } carta na mão; o 7 poupa até { $limit }
       *[other] { $count } cartas na mão; o 7 poupa até { $limit }
    }
sheet-player-development-cards = { $count ->
        [1] { $count } carta de desenvolvimento
       *[other] { $count } cartas de desenvolvimento
    }
sheet-player-army = { $count ->
        [1] { $largest ->
                [true] { $count } cavaleiro jogado: Maior Exército
               *[false] { $count } cavaleiro jogado
            }
       *[other] { $largest ->
                [true] { $count } cavaleiros jogados: Maior Exército
               *[false] { $count } cavaleiros jogados
            }
    }
sheet-player-route = Rota de { $length }
sheet-player-longest-route = Rota de { $length }: { $award }
sheet-player-stock = Restam: estradas { $roads }, aldeias { $towns }, cidades { $cities }
sheet-player-stock-with-ships = Restam: estradas { $roads }, navios { $ships }, aldeias { $towns }, cidades { $cities }
sheet-player-was-given = Ganhou { $gift }
sheet-player-defence = { $count ->
        [1] Defesa { $strength }, com { $count } cavaleiro
       *[other] Defesa { $strength }, com { $count } cavaleiros
    }
sheet-player-track = { $count ->
        [0] { $track-capital } nível { $level }
        [1] { $track-capital } nível { $level }, { $count } carta
       *[other] { $track-capital } nível { $level }, { $count } cartas
    }
sheet-player-track-with-metropolis = { $count ->
        [0] { $track-capital } nível { $level }, metrópole
        [1] { $track-capital } nível { $level }, metrópole, { $count } carta
       *[other] { $track-capital } nível { $level }, metrópole, { $count } cartas
    }
sheet-player-mute = Silenciar propostas
sheet-player-lend = Pôr um bot no lugar
sheet-player-only-host = Só o anfitrião da mesa pode fazer isso.
sheet-player-timer = Cronômetro
sheet-player-remove = Remover

## The replay of a finished game.

sheet-replay-start = Começo
sheet-replay-turn = Turno { $number }
sheet-replay-position = Posição na partida
sheet-replay-play-on = Jogar daqui
sheet-replay-not-begun = Aqui a partida ainda não começou. Avance um pouco.
sheet-replay-over = Aqui a partida já acabou. Volte um pouco.
sheet-replay-no-progress-cards = Sem cartas de progresso
sheet-replay-no-development-cards = Sem cartas de desenvolvimento
sheet-replay-better-move = Era melhor { $better }.
sheet-replay-open-hands = Mãos abertas
sheet-replay-as-player = Como { $name }
sheet-replay-play = Reproduzir
sheet-replay-pause = Pausar
sheet-replay-turn-before = Turno anterior
sheet-replay-move-before = Jogada anterior
sheet-replay-next-move = Próxima jogada
sheet-replay-next-turn = Próximo turno

## The end of a game.

sheet-result-winner = { $player-capital } venceu!
sheet-result-finish = Concluir
sheet-result-play-again = Jogar de novo
sheet-result-rematch = Revanche
sheet-result-review = Análise
sheet-result-replay = Replay
sheet-result-home = Início
sheet-result-no-record = O servidor não enviou o registro desta partida.
sheet-result-from-settlements = { $count } por aldeias
sheet-result-from-cities = { $count } por cidades
sheet-result-from-metropolises = { $count } por metrópoles
sheet-result-from-defending = { $count } por defender a ilha
sheet-result-from-merchant = { $count } pelo mercador
sheet-result-from-route = { $count } pela maior rota
sheet-result-from-army = { $count } pelo maior exército
sheet-result-from-new-land = { $count } por terras novas
sheet-result-from-gifts = { $count } por presentes
sheet-result-from-trade-routes = { $count } por rotas comerciais
sheet-result-from-landmarks = { $count } por Monumentos

## Choosing one thing: a heading of one line, and the reason under it.

sheet-task-deck = Escolha um baralho
sheet-task-deck-reason = Você empatou na melhor defesa e puxa uma carta de progresso.
sheet-task-draw = Puxar
sheet-task-relief = Pegue um recurso
sheet-task-relief-reason = Os dados não renderam nada, então sua ciência compensa.
sheet-task-swap = Dê uma mercadoria
sheet-task-swap-reason = { $name } força uma troca, por um recurso virado para baixo.
sheet-task-inform = Pegue uma carta
sheet-task-inform-reason = Estas são de { $name }.
sheet-task-discard = Descarte uma carta
sheet-task-discard-reason = Você pode ficar com { $count }.
sheet-task-decline = Dispensar

## Lessons and tips.

sheet-tip-skip = Pular
sheet-tip-skipped = Toque em Aprender quando quiser seguir daqui.
sheet-tip-learn-knights = Aprender com cavaleiros
sheet-tip-got-it = Entendi

## City improvements. $track is a track, and $level a number.

sheet-tracks-title = Suas cidades
sheet-tracks-wall = Muralha
sheet-tracks-draws = Puxe cartas com 1–{ $number } no vermelho.
sheet-tracks-metropolis = A metrópole, que vale 2 pontos.
sheet-tracks-metropolis-for-good = A metrópole é sua para sempre.
sheet-tracks-next = A seguir: { $brings }
sheet-tracks-level = { $track-capital } { $level }: { $brings }
sheet-tracks-complete = Completa. { $ability }
sheet-tracks-holder = { $name } tem a metrópole { $track-of }.
sheet-tracks-no-holder = Quem chegar primeiro ao nível { $level } ergue a metrópole { $track-of }.
sheet-tracks-improve = Melhorar { $track } por { $price }
sheet-tracks-buy = Comprar
sheet-tracks-have = tem { $count }
