### Trading with the bank and with the other players.

## Making up a trade.

trade-you-get = Recibes
trade-you-give = Das
trade-you-get-cards = Recibes { $cards }
trade-you-give-cards = Das { $cards }
trade-get-good = Pedir { $good }
trade-any-good = Una cualquiera
trade-any-good-or-pick = Una cualquiera, o elige abajo
trade-with-bank = Banca
trade-with-players = Jugadores
trade-swap = Cambiar
trade-offer = Ofrecer
trade-send-counter = Contraofertar

## Why a trade cannot be made. $good is a good.

trade-none-to-be-had = No hay más { $good } disponible.
trade-none-to-give = No te quedan cartas de { $good } para dar.
trade-bank-rate = { $count ->
        [one] La banca pide { $count } { $good } por una carta.
       *[other] La banca pide { $count } { $good-plural } por una carta.
    }
trade-nothing-chosen = Elige qué recibes y qué das.
trade-give-more = Da más: cada carta de la banca cuesta lo que marca un montón.
trade-get-more = Eso paga { $paid }. Elige { $count } más para recibir.
trade-nothing-to-give = No tienes nada que dar a cambio.

## Another player's offer. $name is the name of the player who makes it.

offer-title = { $name } ofrece un cambio
offer-title-on-shared-device = { $asked }, ¿cambias con { $name }?
offer-mute = Silenciar sus ofertas
offer-reject = No
offer-counter = Negociar
offer-accept = Aceptar
offer-counter-turned-down = { $players-id ->
        [you] { $name } rechazó tu contraoferta.
        [many] { $name } rechazó estas contraofertas: { $players }.
       *[other] { $name } rechazó la contraoferta de { $players }.
    }

## The reader's own offer, and each rival's answer.

offer-withdraw = Retirar
offer-change = Editar
offer-answer-awaited = Pensando
offer-answer-no = No
offer-answer-yes = Sí: cambiar
offer-answer-counter = Cambiar
offer-counter-terms = Recibes { $get }, das { $give }
offer-answer-in-lesson = No tengo eso. Prueba con otro recurso.
offer-deal-with = Cambiar con el asiento { $seat }, { $name }
