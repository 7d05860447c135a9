### Home, saved games, and setting up a game.

## Home. Most buttons are half a phone wide.

home-motto = Colonize. Troque. Construa. Vença.
home-continue = Continuar
home-rejoin = Retomar
home-quick-game = Jogo rápido
home-new-game = Novo jogo
home-learn = Aprender
home-play-together = Jogar em grupo
home-saved-games = Jogos salvos
home-how-to-play = Como jogar
home-quit-question = Sair do Quayholm?
home-quit-detail = A ilha estará aqui quando você voltar.
home-quit = Sair
home-rejoin-table = Retomar { $table }

## Saved games.

saved-title = Jogos salvos
saved-open-file = Abrir arquivo
saved-none-yet = Suas partidas ficam salvas aqui.
saved-download = Baixar partida
saved-delete-game = Excluir partida
saved-delete-question = Excluir esta partida?
saved-delete-detail = Não dá para recuperá-la depois.
saved-delete = Excluir
saved-cannot-open = Erro ao abrir a partida
saved-lesson = Aprender
saved-second-try = Continuação de outra partida
saved-unverified = Dados não verificados
saved-with-knights = Cavaleiros e bárbaros
saved-left-alone = { $cause }.

    O arquivo ficou como estava.
saved-tally = venceu { $won } de { $played }
saved-against = Contra bots { $level-plural }
saved-won = { $player } venceu
saved-just-begun = { $map }, no começo
saved-at-turn = { $map }, turno { $turn }
saved-open-game = Abrir partida: { $state }
saved-date = { $day } { $month ->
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
    } { $year }, { $time }

## New game.

new-game-title = Novo jogo
new-game-start = Começar
new-game-choose-map = Escolher mapa
new-game-house-rules = Regras da casa
new-game-players = Jogadores
new-game-seat-colour = Cor do lugar { $number }
new-game-seat-name = Nome no lugar { $number }
new-game-seat-player = Jogador no lugar { $number }

## The parts of New game that a network table has too.

form-base-game = Jogo base
form-knights = Cavaleiros
form-about-knights = Um jogo mais longo: recrute cavaleiros contra os bárbaros e melhore suas cidades.
form-map-with-knights = { $map } com cavaleiros
form-who-sits-here = Quem senta aqui?
form-classic-bots = Bots clássicos
form-plays-here = Joga neste aparelho.
form-your-colour = Sua cor
form-colour-taken = { $player } já tem essa cor.
form-change-map = Mudar mapa
form-own-map = Um mapa seu.
form-give-name = Digite seu nome
form-your-name = Seu nome
form-about-name = Como os outros vão chamar você
form-bad-file-detail = Não abre. Toque para ver por quê.
form-bad-file = Erro ao abrir { $file }
form-map-facts = { $players } jogadores, { $points } pontos
form-map-facts-range = { $fewest }-{ $most } jogadores, { $points } pontos

## House rules. Each switch has a name, on one line, and an effect: what it does when it is on.

house-target = Pontos para vencer
house-hand-limit = Limite da mão
house-hand-limit-effect = { $walls ->
        [true] Com mais de { $limit }, o 7 leva metade. Muralhas sobem o limite.
       *[false] Com mais de { $limit }, o 7 leva metade.
    }
house-player-trading = Trocas na mesa
house-player-trading-effect = Os jogadores podem trocar entre si.
house-hints = Dicas
house-hints-effect = Todos podem consultar o treinador.
house-card-counter = Contar cartas
house-card-counter-effect = Mostra o que se sabe de cada mão.
house-friendly-robber = Ladrão camarada
house-friendly-robber-effect = Poupa quem tem até 2 pontos.
house-balanced-dice = Dados equilibrados
house-balanced-dice-effect = Cada 36 rolagens seguem a média.
house-head-start = Largada rápida
house-head-start-effect = Comece com cidade e uma 3ª estrada.
house-knights-head-start = Largada rápida
house-knights-head-start-effect = Comece com uma 3ª estrada.
house-shuffled-numbers = Números sorteados
house-shuffled-numbers-effect = Ao acaso, sem a espiral de sempre.
house-build-at-once = Construir direto
house-build-at-once-effect = Sem apertar Fim das trocas antes.
house-late-trades = Trocar após construir
house-late-trades-effect = Troque e construa em qualquer ordem.
house-cards-any-time = Cartas a toda hora
house-cards-any-time-effect = Qualquer carta, até antes de rolar.
house-cards-while-trading = Cartas durante trocas
house-cards-while-trading-effect = Cartas de progresso sem espera.
house-early-bank = Banco abre cedo
house-early-bank-effect = Use-o nas trocas com jogadores.
house-instant-win = Vitória direta
house-instant-win-effect = Você vence sem precisar declarar.
house-instant-rewards = Prêmios na hora
house-instant-rewards-effect = Ouro e rotas comerciais valem já.
house-paired-turns = Turnos em par
house-paired-turns-effect = Com 5-6, vira o turno de um 2º jogador.
house-turn-order = A ordem do turno
house-any-order = Ordem livre
house-trade-then-build = Trocas primeiro
house-between-turns = Construir entre turnos
house-between-turns-effect = Após cada turno, os outros constroem.
house-between-turns-never = Nunca
house-between-turns-five-or-six = Com 5-6
house-between-turns-always = Sempre

## Starting a game, and leaving one. Home is the first screen.

new-game-cannot-start = A partida não pode começar: { $cause }.
new-game-map-missing = O mapa { $file } não foi encontrado. Escolha outro em Novo jogo.
leaving-question = Sair desta partida?
leaving-leave = Sair
leaving-as-host = Você está hospedando, então todos ficam sem conexão até você retomar a partida no Início.
leaving-seat-waits = Seu lugar fica guardado. Retome a partida no Início.
leaving-loses-match = Um bot assume seu lugar, e você perde a partida.
leaving-costs-nothing = Não dá para voltar a ela. Sair não afeta seu rating.
leaving-unsaved = Não foi possível salvá-la, então as últimas jogadas serão perdidas.
