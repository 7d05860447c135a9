### The one line above the hand that says what to do, or whom the game is waiting for.
###
### Room is tight: two short lines on a phone, beside the dice. None ends in a full stop.
### In an order, $player is the person who is to act. They are "you" if nobody else plays at this device, and are
### otherwise called by name.

## Orders: what the game asks.

prompt-roll-for-first = { $player-id ->
        [you] Role para ver quem começa
       *[other] { $player }, role para ver quem começa
    }
prompt-first-town = { $player-id ->
        [you] Coloque sua primeira aldeia
       *[other] { $player }, coloque sua primeira aldeia
    }
prompt-second-town = { $player-id ->
        [you] Coloque sua segunda aldeia
       *[other] { $player }, coloque sua segunda aldeia
    }
prompt-place-city = { $player-id ->
        [you] Coloque sua cidade
       *[other] { $player }, coloque sua cidade
    }
prompt-place-road-or-ship = { $player-id ->
        [you] Coloque uma estrada ou navio
       *[other] { $player }, coloque uma estrada ou navio
    }
prompt-place-road = { $player-id ->
        [you] Coloque uma estrada
       *[other] { $player }, coloque uma estrada
    }
prompt-second-free-road-or-ship = { $player-id ->
        [you] Coloque a 2ª estrada ou navio grátis
       *[other] { $player }, coloque a 2ª estrada ou navio grátis
    }
prompt-second-free-road = { $player-id ->
        [you] Coloque a 2ª estrada grátis
       *[other] { $player }, coloque a 2ª estrada grátis
    }
prompt-first-free-road-or-ship = { $player-id ->
        [you] Coloque a 1ª estrada ou navio grátis
       *[other] { $player }, coloque a 1ª estrada ou navio grátis
    }
prompt-first-free-road = { $player-id ->
        [you] Coloque a 1ª estrada grátis
       *[other] { $player }, coloque a 1ª estrada grátis
    }
prompt-place-harbour = { $player-id ->
        [you] Coloque o { $harbour }
       *[other] { $player }, coloque o { $harbour }
    }
prompt-pick-gold = { $player-id ->
        [you] Escolha o que seu ouro compra
       *[other] { $player }, escolha o que seu ouro compra
    }
prompt-roll-volcano = { $player-id ->
        [you] Erupção: role o dado da lava
       *[other] { $player }, erupção: role o dado da lava
    }
prompt-move-number = { $player-id ->
        [you] Escolha um número para o novo terreno
       *[other] { $player }, escolha um número para o novo terreno
    }
prompt-build-between-turns = { $player-id ->
        [you] Entre turnos: construa, se quiser
       *[other] { $player }, entre turnos: construa, se quiser
    }
prompt-roll = { $player-id ->
        [you] Sua vez: role os dados
       *[other] { $player }, sua vez: role os dados
    }
prompt-discard = { $player-id ->
        [you] Descarte { $count } das suas { $total } cartas
       *[other] { $player }, descarte { $count } das suas { $total } cartas
    }
prompt-move-robber-or-pirate = { $player-id ->
        [you] Mova o ladrão ou o pirata
       *[other] { $player }, mova o ladrão ou o pirata
    }
prompt-move-robber = { $player-id ->
        [you] Mova o ladrão
       *[other] { $player }, mova o ladrão
    }
prompt-rob = { $player-id ->
        [you] Escolha quem roubar
       *[other] { $player }, escolha quem roubar
    }
prompt-cannot-accept-offer = { $player-id ->
        [you] Faltam cartas para esta proposta
       *[other] { $player }, faltam cartas para esta proposta
    }
prompt-answer-offer = { $player-id ->
        [you] Responda à proposta
       *[other] { $player }, responda à proposta
    }
prompt-claim-victory = { $player-id ->
        [you] Declare sua vitória
       *[other] { $player }, declare sua vitória
    }
prompt-trade-then-build = { $player-id ->
        [you] Troque com os outros, depois construa
       *[other] { $player }, troque com os outros, depois construa
    }
prompt-shed-progress = { $player-id ->
        [you] Jogue ou descarte uma carta de progresso
       *[other] { $player }, jogue ou descarte uma carta de progresso
    }
prompt-paired-turn = { $player-id ->
        [you] Turno em par: use o banco, construa ou encerre
       *[other] { $player }, turno em par: use o banco, construa ou encerre
    }
prompt-build-or-end = { $player-id ->
        [you] Construa ou encerre o turno
       *[other] { $player }, construa ou encerre o turno
    }
prompt-trade-build-or-end = { $player-id ->
        [you] Troque, construa ou encerre o turno
       *[other] { $player }, troque, construa ou encerre o turno
    }

## Orders: the next step of a move that the person has begun.
## $cards is a list of cards that the bank takes first, such as "4 wood and 3 ore". $item is something to build.

prompt-sail = { $player-id ->
        [you] Escolha para onde o navio vai
       *[other] { $player }, escolha para onde o navio vai
    }
prompt-march = { $player-id ->
        [you] Escolha para onde o cavaleiro vai
       *[other] { $player }, escolha para onde o cavaleiro vai
    }
prompt-chase = { $player-id ->
        [you] Escolha para onde afugentá-lo
       *[other] { $player }, escolha para onde afugentá-lo
    }
prompt-swap-with = { $player-id ->
        [you] Trocar { $face } por qual?
       *[other] { $player }, trocar { $face } por qual?
    }
prompt-buy-card = { $player-id ->
        [you] Comprar uma carta de desenvolvimento?
       *[other] { $player }, comprar uma carta de desenvolvimento?
    }
prompt-trade-and-buy-card = { $player-id ->
        [you] Trocar { $cards } e comprar uma carta?
       *[other] { $player }, trocar { $cards } e comprar uma carta?
    }
prompt-activate = { $player-id ->
        [you] Ativar este cavaleiro?
       *[other] { $player }, ativar este cavaleiro?
    }
prompt-trade-and-activate = { $player-id ->
        [you] Trocar { $cards } e ativar?
       *[other] { $player }, trocar { $cards } e ativar?
    }
prompt-promote = { $player-id ->
        [you] Promover este cavaleiro?
       *[other] { $player }, promover este cavaleiro?
    }
prompt-trade-and-promote = { $player-id ->
        [you] Trocar { $cards } e promover?
       *[other] { $player }, trocar { $cards } e promover?
    }
prompt-place-item = { $player-id ->
        [you] Escolha onde pôr { $item-your }
       *[other] { $player }, escolha onde pôr { $item-your }
    }
prompt-trade-and-recruit = { $player-id ->
        [you] Troque { $cards } e recrute um cavaleiro
       *[other] { $player }, troque { $cards } e recrute um cavaleiro
    }
prompt-trade-and-build = { $player-id ->
        [you] Troque { $cards } e construa { $item-a }
       *[other] { $player }, troque { $cards } e construa { $item-a }
    }

## Orders in a game with knights.

prompt-choose-deck = { $player-id ->
        [you] Escolha de qual baralho puxar
       *[other] { $player }, escolha de qual baralho puxar
    }
prompt-lose-city = { $player-id ->
        [you] Escolha a cidade que vai perder
       *[other] { $player }, escolha a cidade que vai perder
    }
prompt-discard-progress = { $player-id ->
        [you] Descarte uma carta de progresso
       *[other] { $player }, descarte uma carta de progresso
    }
prompt-take-resource = { $player-id ->
        [you] Pegue um recurso
       *[other] { $player }, pegue um recurso
    }
prompt-place-metropolis = { $player-id ->
        [you] Escolha a cidade da sua metrópole
       *[other] { $player }, escolha a cidade da sua metrópole
    }
prompt-retreat = { $player-id ->
        [you] Seu cavaleiro foi expulso: mova-o
       *[other] { $player }, seu cavaleiro foi expulso: mova-o
    }
prompt-promote-second = { $player-id ->
        [you] Promover um segundo cavaleiro?
       *[other] { $player }, promover um segundo cavaleiro?
    }
prompt-give-commodity = { $player-id ->
        [you] Dê uma mercadoria
       *[other] { $player }, dê uma mercadoria
    }
prompt-take-cards = { $player-id ->
        [you] Escolha as cartas que vai pegar
       *[other] { $player }, escolha as cartas que vai pegar
    }
prompt-give-up-knight = { $player-id ->
        [you] { $card-capital }: escolha o cavaleiro que sai
       *[other] { $player }, { $card }: escolha o cavaleiro que sai
    }
prompt-place-new-knight = { $player-id ->
        [you] Coloque seu novo cavaleiro
       *[other] { $player }, coloque seu novo cavaleiro
    }
prompt-rebuild-road = { $player-id ->
        [you] Construa sua estrada em outro local
       *[other] { $player }, construa sua estrada em outro local
    }
prompt-rebuild-ship = { $player-id ->
        [you] Construa seu navio em outro local
       *[other] { $player }, construa seu navio em outro local
    }
prompt-take-progress = { $player-id ->
        [you] Pegue uma carta de progresso
       *[other] { $player }, pegue uma carta de progresso
    }
prompt-give-cards = { $player-id ->
        [you] Escolha as cartas que vai dar
       *[other] { $player }, escolha as cartas que vai dar
    }
prompt-choose = { $player-id ->
        [you] Faça sua escolha
       *[other] { $player }, faça sua escolha
    }

## Orders: what to point at on the board in order to play $card, a progress card.

prompt-card-city = { $player-id ->
        [you] { $card-capital }: escolha uma cidade
       *[other] { $player }, { $card }: escolha uma cidade
    }
prompt-card-town = { $player-id ->
        [you] { $card-capital }: escolha uma aldeia
       *[other] { $player }, { $card }: escolha uma aldeia
    }
prompt-card-knight = { $player-id ->
        [you] { $card-capital }: escolha um cavaleiro
       *[other] { $player }, { $card }: escolha um cavaleiro
    }
prompt-card-number = { $player-id ->
        [you] { $card-capital }: escolha um número
       *[other] { $player }, { $card }: escolha um número
    }
prompt-card-link = { $player-id ->
        [you] { $card-capital }: escolha o que remover
       *[other] { $player }, { $card }: escolha o que remover
    }
prompt-card-tile = { $player-id ->
        [you] { $card-capital }: escolha um terreno
       *[other] { $player }, { $card }: escolha um terreno
    }

## Waiting. $players is one player or a list of them, and may be or include "you". $player is one player's name.

prompt-waiting = Esperando { $players }
prompt-waiting-to-discard = { $players-id ->
        [many] Esperando { $players } descartarem
       *[other] Esperando { $players } descartar
    }
prompt-waiting-to-give-up-city = { $players-id ->
        [many] Esperando { $players } cederem uma cidade
       *[other] Esperando { $players } ceder uma cidade
    }
prompt-waiting-to-retreat = { $players-id ->
        [many] Esperando { $players } recuarem
       *[other] Esperando { $players } recuar
    }
prompt-waiting-to-give-up-knight = { $players-id ->
        [many] Esperando { $players } cederem um cavaleiro
       *[other] Esperando { $players } ceder um cavaleiro
    }
prompt-waiting-to-pay = { $players-id ->
        [many] Esperando { $players } pagarem
       *[other] Esperando { $players } pagar
    }
prompt-waiting-to-choose = { $players-id ->
        [many] Esperando { $players } escolherem
       *[other] Esperando { $players } escolher
    }
prompt-waiting-to-reconnect = { $players-id ->
        [many] Esperando { $players } reconectarem
       *[other] Esperando { $players } reconectar
    }
prompt-waiting-to-spend-gold = { $players-id ->
        [many] Esperando { $players } gastarem o ouro
       *[other] Esperando { $players } gastar o ouro
    }
prompt-may-build = { $player } pode construir entre turnos
prompt-is-robbing = { $player } está escolhendo quem roubar
prompt-has-paired-turn = { $player } tem um turno em par
prompt-is-rolling = { $player } está rolando os dados
prompt-is-placing = { $player } está escolhendo um local
prompt-is-playing = { $player } está jogando
prompt-game-over = A partida acabou
prompt-as-sentence = { $prompt }.

## What a chosen place would bring, shown in place of the order until it is confirmed.
## $face is a tile, such as "ore 8". $players is one player or a list of them, and may be or include "you".

prompt-spot-yield = { $count ->
        [1] { $count } bolinha: { $sources }
       *[other] { $count } bolinhas: { $sources }
    }
prompt-spot-drives-off = { $rank ->
        [1] Expulsa o cavaleiro básico de { $owner }
        [2] Expulsa o cavaleiro forte de { $owner }
       *[other] Expulsa o cavaleiro poderoso de { $owner }
    }
prompt-spot-merchant = Um ponto, e { $good } a 2:1
prompt-spot-merchant-no-good = Um ponto, e nada para trocar
prompt-spot-takes-number = Tira o número { $face-of } para sempre
prompt-spot-no-ships = O pirata não acha navios ali
prompt-spot-traps = O pirata encurrala { $players }
prompt-spot-blocks = Bloqueia { $face } para { $players }
prompt-spot-blocks-nobody = Bloqueia { $face } sem afetar ninguém
