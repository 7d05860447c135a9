### The table during a game: the dock of buttons, the players' chips, the bank and the board.

## The dock's buttons. Room is tight: three or four share the width of a phone.

dock-roll = Rolar
dock-end-turn = Encerrar
dock-done-trading = Fim das trocas
dock-discard-card = Descartar carta
dock-claim-victory = Declarar vitória
dock-waiting = Aguarde
dock-game-over = Fim de jogo
dock-cards = Cartas
dock-improve = Melhorar
dock-trade = Trocar
dock-decline = Dispensar
dock-pass = Passar até minha vez
dock-stop-passing = Parar de passar

## Why a button or a tap does nothing. Each is shown in a bubble.

dock-no-progress-cards = Você não tem cartas de progresso. Com melhorias, elas vêm do dado de eventos.
dock-no-devcards = Você não tem cartas de desenvolvimento.
table-no-hand = Nenhuma mão está à mostra.
table-game-over = A partida acabou.
table-choose-place-first = Primeiro escolha um dos locais circulados.
table-choose-victim-first = Primeiro escolha quem roubar.
table-must-move = Ele precisa mudar de lugar.
table-choose-ringed-tile = Escolha um dos terrenos circulados.
table-choose-ringed-place = Escolha um dos locais circulados.
table-cannot-afford = Você não tem cartas para isso.
table-move-unsent = Sem conexão com o servidor no momento.
table-move-limit = Esta partida chegou ao limite de { $count } jogadas e não pode continuar.
table-move-refused = Essa jogada foi recusada.

## The things to buy, the hand and the dice. Most of these are for a screen reader, or are shown in a bubble.

dock-buy = Comprar { $item-a }
dock-cost = Cada { $item } custa { $cards }.
dock-hands-hidden = Mãos ocultas
dock-hand = Mão de { $player }: { $cards }
dock-trade-good = Trocar { $good }
dock-trade-card = Trocar uma carta
dock-good-held = { $count ->
        [1] Você tem { $count } { $good }. O banco cobra { $rate } por 1 carta qualquer.
       *[other] Você tem { $count } { $good-plural }. O banco cobra { $rate } por 1 carta qualquer.
    }
dock-repeat-offer = Propor { $give } por { $want } de novo
dock-dice = Dados: { $total }
dock-event-die = Dado de eventos: { $track }. Dado vermelho: { $red }
dock-event-die-barbarians = Dado de eventos: os bárbaros. Dado vermelho: { $red }

## Choosing whom to rob, or the rank of a new knight. $player is a player's name.

dock-rob = Roubar { $player }
dock-rob-seat = Roubar o lugar { $seat }, { $player }
dock-rank = { $rank ->
        [1] Básico
        [2] Forte
       *[other] Poderoso
    }

## The players' chips. Room is very tight for all but the first.

chip-summary = { $points ->
        [1] { $cards ->
                [1] Lugar { $seat }, { $player }: { $points } ponto, { $cards } carta
               *[other] Lugar { $seat }, { $player }: { $points } ponto, { $cards } cartas
            }
       *[other] { $cards ->
                [1] Lugar { $seat }, { $player }: { $points } pontos, { $cards } carta
               *[other] Lugar { $seat }, { $player }: { $points } pontos, { $cards } cartas
            }
    }
chip-bot-plays = Bot joga
chip-reconnecting = Reconectando
chip-away = Ausente
chip-order = { $place }º

## The bank and the awards.

table-bank = Banco
table-target = Meta: { $count } pontos
table-longest-road = Maior Estrada
table-longest-route = Maior Rota
table-largest-army = Maior Exército
table-metropolis-holder = Metrópole { $track-of }: { $player }
table-metropolis-unheld = Metrópole { $track-of }: ainda sem dono
table-merchant-holder = Mercador: { $player }
table-merchant-unheld = Mercador: ainda sem dono

## Buttons and cards that float over the board.

table-undo = Desfazer
table-fit = Ajustar
table-zoom-in = Ampliar
table-drew-card = Você puxou { $card-a }
table-try-level = Contra bots { $level-plural }
table-winning-run = { $count } vitórias seguidas!
table-easier-game = Para um jogo mais fácil
table-played-on = Uma nova partida a partir daqui, com novos dados. A antiga fica salva.

## Marks on the board, for a screen reader.

table-mark-happened = Aconteceu aqui
table-mark-own-knight = Seu cavaleiro
table-mark-ringed-place = Local circulado
table-mark-movable-ship = Navio que pode se mover

## What is under a resting mouse or finger on the board. $owner is a player's name.

caption-special-harbour = Porto. Construa em um dos píeres para trocar 2 { $good-plural } por 1 carta qualquer.
caption-general-harbour = Porto. Construa em um dos píeres para trocar 3 cartas iguais por 1 qualquer.
caption-road = Estrada de { $owner }.
caption-ship = Navio de { $owner }.
caption-knight = { $rank ->
        [1] Cavaleiro básico de { $owner }.
        [2] Cavaleiro forte de { $owner }.
       *[other] Cavaleiro poderoso de { $owner }.
    }
caption-town = Aldeia de { $owner }: 1 ponto e 1 carta de cada terreno.
caption-city = Cidade de { $owner }: 2 pontos e 2 cartas de cada terreno.
caption-fallen-city = Cidade caída de { $owner }. Conta como aldeia até ser reconstruída.
caption-metropolis = Metrópole { $track-of } de { $owner }: 4 pontos, e a salvo dos bárbaros.
caption-wall = A muralha protege mais 2 cartas do 7.
caption-pirate = O pirata. Nenhum navio chega ou sai ao lado dele.
caption-fog = Névoa. Alcance-a com uma estrada ou um navio para ver o que há ali.
caption-barren = Este trecho de { $terrain } não rende nada.
caption-will-pay = Vai render { $good } quando uma estrada ou um navio trouxer um número.
caption-will-pay-any = Vai render qualquer recurso quando uma estrada ou um navio trouxer um número.
caption-pays = Rende { $good } quando sai { $number }, o que ocorre { $count } em 36 vezes.
caption-pays-any = Rende qualquer recurso quando sai { $number }, o que ocorre { $count } em 36 vezes.
caption-erupts = Depois entra em erupção.
caption-robbed = O ladrão o bloqueia.
caption-commodity = A segunda carta de uma cidade é { $good }.
caption-merchant = Mercador de { $owner }: 1 ponto, e 2:1 para este recurso.
