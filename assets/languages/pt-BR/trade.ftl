### Trading with the bank and with the other players.

## Making up a trade.

trade-you-get = Recebe
trade-you-give = Você dá
trade-you-get-cards = Você recebe { $cards }
trade-you-give-cards = Você dá { $cards }
trade-get-good = Receber { $good }
trade-any-good = Qualquer carta
trade-any-good-or-pick = Qualquer uma, ou escolha abaixo
trade-with-bank = Banco
trade-with-players = Jogadores
trade-swap = Trocar
trade-offer = Propor
trade-send-counter = Contrapropor

## Why a trade cannot be made. $good is a good.

trade-none-to-be-had = Não há mais { $good } disponível.
trade-none-to-give = Você não tem mais { $good } para dar.
trade-bank-rate = O banco cobra { $count } { $good-plural } por uma carta.
trade-nothing-chosen = Escolha o que receber e o que dar.
trade-give-more = Dê mais: cada carta do banco custa a taxa de uma pilha.
trade-get-more = Isso paga { $paid }. Escolha mais { $count } para receber.
trade-nothing-to-give = Você não tem o que dar por isso.

## Another player's offer. $name is the name of the player who makes it.

offer-title = { $name } propõe uma troca
offer-title-on-shared-device = { $asked }, quer trocar com { $name }?
offer-mute = Silenciar propostas deste jogador
offer-reject = Não
offer-counter = Negociar
offer-accept = Aceitar
offer-counter-turned-down = { $players-id ->
        [you] { $name } recusou sua contraproposta.
       *[other] { $name } recusou a contraproposta de { $players }.
    }

## The reader's own offer, and each rival's answer.

offer-withdraw = Retirar
offer-change = Mudar
offer-answer-awaited = Pensando
offer-answer-no = Não
offer-answer-yes = Sim: fechar
offer-answer-counter = Fechar
offer-counter-terms = Recebe { $get }, dá { $give }
offer-answer-in-lesson = Não tenho isso. Tente outro recurso.
offer-deal-with = Fechar com o lugar { $seat }, { $name }
