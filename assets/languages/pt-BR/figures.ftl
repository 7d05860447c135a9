### The barbarians' threat, and the charts and tables of a game.

## The strip that shows how near the barbarians are.

barbarians-your-city-at-risk = Você em risco
barbarians-cities-safe = Tudo a salvo
barbarians-others-at-risk = em risco
barbarians-threat = { $count ->
        [1] Os bárbaros estão a { $count } passo, com força { $strength } contra defesa { $defence }.
       *[other] Os bárbaros estão a { $count } passos, com força { $strength } contra defesa { $defence }.
    }
barbarians-nobody-would-lose = Do jeito que está, ninguém perderia uma cidade.
barbarians-would-lose = { $players-id ->
        [many] Do jeito que está, { $players } perderiam uma cidade.
       *[other] Do jeito que está, { $players } perderia uma cidade.
    }

## An attack. $player may be "you", and $players is a list of two or more that may include "you".

attack-begins = Os bárbaros atacam!
attack-held = A ilha resiste!
attack-lost = Os bárbaros vencem!
attack-odds = Força { $strength } contra { $defence }.
attack-no-city-lost = Nenhuma cidade é perdida.
attack-best-defender = { $player-capital } ganha um ponto pela melhor defesa.
attack-best-defenders = { $players-capital } puxam uma carta de progresso cada.
attack-city-lost = { $player-capital } perde uma cidade.
attack-cities-lost = { $players-capital } perdem uma cidade cada.

## The charts' keys and scales. "Usual" is what fair dice give on average.

figures-key-got = ganhas
figures-key-blocked = bloqueadas
figures-key-usual = média
figures-first-turn = Turno { $turn }

## The dice. $total is what two dice add up to.

figures-dice-too-soon = Ainda é cedo para avaliar os dados.
figures-dice-as-usual = Todos os números saíram mais ou menos na média.
figures-dice-oddest = { $count ->
        [1] O { $total } saiu { $count } vez, quando a média seria { $usual }.
       *[other] O { $total } saiu { $count } vezes, quando a média seria { $usual }.
    }
figures-dice-bar = { $count ->
        [1] O { $total } saiu { $count } vez, quando a média seria { $usual }.
       *[other] O { $total } saiu { $count } vezes, quando a média seria { $usual }.
    }
figures-dice-rolls = { $count ->
        [1] { $count } rolagem
       *[other] { $count } rolagens
    }
figures-dice-rolls-of-deck = { $count ->
        [1] { $count } rolagem, { $left } no baralho
       *[other] { $count } rolagens, { $left } no baralho
    }

## The seal. All luck follows from a secret, which is sealed as the game begins and checked when it ends.

figures-seal-unopened = Lacrado: no fim da partida, cada rolagem daqui em diante é conferida com este lacre.
figures-seal-verified = Verificado: todas as { $count } rolagens vêm do segredo lacrado.
figures-seal-partly-checked = { $count ->
        [1] Verificado em parte: o segredo lacrado gera a última rolagem ({ $count }), mas o que veio antes não foi verificado.
       *[other] Verificado em parte: o segredo lacrado gera as últimas { $count } rolagens, mas o que veio antes não foi verificado.
    }
figures-seal-unverified = Não verificado: os dados desta partida não podem ser conferidos com um lacre.
figures-seal-staged = Os dados foram combinados para a lição.
figures-seal-wrong-secret = Os dados não conferem: o segredo não é o que foi lacrado.
figures-seal-altered = Os dados não conferem: a sorte da jogada { $number } não vem do segredo.
figures-seal-rewritten = Os dados não conferem: o registro do servidor difere do que foi jogado.

## Everybody's hands.

figures-hands-note = Contado pelo que todos viram. Um roubo deixa uma margem.
figures-hands-holding = { $name } tem no mínimo { $least } e no máximo { $most }

## Luck. $player may be "you", and $robbed is a number of cards.

figures-luck-as-usual = Os dados deram a { $player } a média exata de cartas.
figures-luck-as-usual-robbed = Os dados deram a { $player } a média exata de cartas, e o ladrão levou ou bloqueou { $robbed }.
figures-luck-more = { $count ->
        [1] Os dados deram a { $player } { $count } carta acima da média.
       *[other] Os dados deram a { $player } { $count } cartas acima da média.
    }
figures-luck-more-robbed = { $count ->
        [1] Os dados deram a { $player } { $count } carta acima da média, e o ladrão levou ou bloqueou { $robbed }.
       *[other] Os dados deram a { $player } { $count } cartas acima da média, e o ladrão levou ou bloqueou { $robbed }.
    }
figures-luck-fewer = { $count ->
        [1] Os dados deram a { $player } { $count } carta abaixo da média.
       *[other] Os dados deram a { $player } { $count } cartas abaixo da média.
    }
figures-luck-fewer-robbed = { $count ->
        [1] Os dados deram a { $player } { $count } carta abaixo da média, e o ladrão levou ou bloqueou { $robbed }.
       *[other] Os dados deram a { $player } { $count } cartas abaixo da média, e o ladrão levou ou bloqueou { $robbed }.
    }
figures-luck-got = Ganhas
figures-luck-usual = Média
figures-luck-dice = Dados
figures-luck-robber = Ladrão
figures-luck-note = Tudo em cartas. Média é o que dados medianos renderiam às mesmas construções.

## A game's totals: four headings, each with the labels of its rows. All have one line of about 18 letters.

figures-totals-cards-from = Origem das cartas
figures-totals-from-land = Terra
figures-totals-from-players = Jogadores
figures-totals-from-bank = Banco
figures-totals-from-thefts = Roubos
figures-totals-from-cards = Cartas jogadas
figures-totals-trades = Trocas
figures-totals-with-players = Com jogadores
figures-totals-with-bank = Com o banco
figures-totals-robber = O ladrão
figures-totals-robbed = Roubos sofridos
figures-totals-blocked = Bloqueios sofridos
figures-totals-discarded = Cartas descartadas
figures-totals-lost-to-sevens = Perdidas no 7
figures-totals-knights = Cavaleiros
figures-totals-progress = Cartas de progresso
figures-totals-recruited = Recrutados
figures-totals-pillaged = Cidades perdidas
