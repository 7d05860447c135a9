### What has happened in a game, in the past tense.
###
### In every message $player and $rival are players, and either may be "you". Each is drawn with a badge.
### $cards, $given, $wanted and $blocked are lists of goods, such as "2 wood and 1 ore" or "nothing". They are drawn as
### numbers with pictures, and read out as words. Keep them all in the sentence, in any order.
### $hex is a hex, such as "ore 8" or "the desert". A corner goes by its best hex.

## The log's panel.

log-open = Diário
log-tab-moves = Jogadas
log-tab-hands = Mãos
log-tab-bank = Banco
log-tab-dice = Dados
log-tab-luck = Sorte
log-empty = Quem tirar mais começa.
log-short-roll = { $total }:
log-short-gold = { $count } de ouro

## Turns.

log-rolled = { $player-capital } tirou { $total }.
log-rolled-same = { $players-capital } empataram em { $total } e rolam de novo.
log-goes-first = { $player-capital } tirou mais e começa.
log-began-turn = { $player-capital } começou o turno { $turn }.
log-began-paired-turn = { $player-capital } começou um turno em par.
log-chance-to-build = { $player-capital } teve a chance de construir.
log-won = { $count ->
        [1] { $player-capital } venceu com { $count } ponto.
       *[other] { $player-capital } venceu com { $count } pontos.
    }

## Building. $harbour is "3:1 harbour" or the like, and $place is an island's name.

log-placed-harbour = { $player-capital } colocou um { $harbour }.
log-no-room-for-harbour = Não havia espaço em { $place } para um { $harbour }.
log-built-ship = { $player-capital } construiu um navio.
log-moved-ship = { $player-capital } moveu um navio.
log-built-road = { $player-capital } construiu uma estrada.
log-built-town = { $player-capital } construiu uma aldeia perto { $hex-of }.
log-built-city = { $player-capital } construiu uma cidade perto { $hex-of }.

## What a roll brings.

log-got = { $player-capital } recebeu { $cards }.
log-robber-kept = O ladrão deixou { $player } sem { $cards }.
log-bank-ran-short = Faltou no banco: { $player } ficou sem { $cards }.
log-struck-gold = { $count ->
        [1] { $player-capital } achou ouro, que vale { $count } carta.
       *[other] { $player-capital } achou ouro, que vale { $count } cartas.
    }
log-picked-gold = { $player-capital } trocou ouro por { $cards }.
log-erupted = O { $hex } entrou em erupção, e a lava não atingiu nada.
log-erupted-town-lost = O { $hex } entrou em erupção, e { $player } perdeu uma aldeia.
log-erupted-city-shrunk = O { $hex } entrou em erupção, e { $player } viu uma cidade virar aldeia.
log-erupted-city-lost = O { $hex } entrou em erupção, e { $player } perdeu uma cidade.

## Exploring.

log-lifted-fog = { $player-capital } dissipou a névoa { $hex-of }.
log-lifted-fog-for-card = { $player-capital } dissipou a névoa { $hex-of } e recebeu { $cards }.
log-lifted-fog-for-any-card = { $player-capital } dissipou a névoa { $hex-of } e ganhou uma carta à escolha.
log-drew-number = { $player-capital } sorteou o número { $number } para { $terrain-the }.
log-moved-number = { $player-capital } levou o número { $number } { $from-of } para um novo terreno de { $to }.
log-took-gift = { $player-capital } navegou até um presente: { $gift }.
log-found-devcard = { $player-capital } achou { $card-a }.

## The robber and the pirate.

log-discarded = { $player-capital } descartou { $cards }.
log-moved-robber = { $player-capital } moveu o ladrão para { $hex-the }.
log-moved-pirate = { $player-capital } moveu o pirata.
log-stole = { $player-capital } roubou { $cards } de { $rival }.
log-stole-unseen = { $player-capital } roubou uma carta de { $rival }.

## Development cards. $card is the name of one.

log-bought-devcard = { $player-capital } comprou { $card-a }.
log-bought-devcard-unseen = { $player-capital } comprou uma carta de desenvolvimento.
log-played-devcard = { $player-capital } jogou { $card-a }.
log-played-devcard-for-cards = { $player-capital } jogou { $card-a } e pegou { $cards }.
log-played-devcard-on-good = { $player-capital } jogou { $card-a } e escolheu { $good }.
log-levied = { $player-capital } tomou { $cards } de { $rival }.

## Trading. $player parts with $given, and gets $wanted.

log-offered = { $player-capital } propôs { $given } por { $wanted }.
log-said-yes = { $player-capital } aceitou.
log-said-no = { $player-capital } recusou.
log-countered = { $player-capital } contrapropôs { $given } por { $wanted }.
log-withdrew-offer = { $player-capital } retirou a proposta.
log-traded = { $player-capital } deu { $given } a { $rival } por { $wanted }.
log-traded-with-bank = { $player-capital } deu { $given } ao banco por { $wanted }.

## Awards and bonuses. $place, $start and $end are the names of islands or regions.

log-took-longest-road = { $player-capital } conquistou a Maior Estrada, com { $count } estradas.
log-took-longest-route = { $player-capital } conquistou a Maior Rota, com { $count } estradas e navios.
log-took-largest-army = { $player-capital } conquistou o Maior Exército, com { $count } cavaleiros.
log-no-longest-road = Agora ninguém tem a Maior Estrada.
log-no-longest-route = Agora ninguém tem a Maior Rota.
log-bonus-earned = { $count ->
        [1] { $player-capital } ganhou { $count } ponto por colonizar { $place }.
       *[other] { $player-capital } ganhou { $count } pontos por colonizar { $place }.
    }
log-bonus-lost = { $count ->
        [1] { $player-capital } perdeu { $count } ponto da colônia em { $place }.
       *[other] { $player-capital } perdeu { $count } pontos da colônia em { $place }.
    }
log-opened-trade-route = { $player-capital } abriu uma rota comercial entre { $start } e { $end }.
log-took-trade-route = { $player-capital } tomou de { $rival } uma rota comercial entre { $start } e { $end }.
log-lost-trade-route = { $player-capital } perdeu uma rota comercial entre { $start } e { $end }.
log-the-sea = o mar

## The barbarians. $track is science, trade or politics, here and below.

log-event-die = O dado de eventos mostrou { $track }.
log-barbarians-closer = Os bárbaros se aproximaram: { $step } de { $steps }.
log-barbarians-driven-off = Os bárbaros atacaram com { $strength } contra { $defence } e foram repelidos.
log-barbarians-won = Os bárbaros atacaram com { $strength } contra { $defence } e venceram.
log-best-defender = { $player-capital } ganhou um ponto pela melhor defesa.
log-pillaged = { $player-capital } perdeu para os bárbaros a cidade perto { $hex-of }.
log-robber-woke = O ladrão acordou.
log-robber-and-pirate-woke = O ladrão e o pirata acordaram.

## Cities.

log-built-wall = { $player-capital } construiu uma muralha perto { $hex-of }.
log-improved = { $player-capital } subiu { $track } para o nível { $level }.
log-built-metropolis = { $player-capital } ergueu a metrópole { $track-of }.
log-took-metropolis = { $player-capital } tomou de { $rival } a metrópole { $track-of }.
log-took-relief = { $player-capital } não ganhou nada nos dados, então pegou { $cards }.

## Knights. $rank is 1, 2 or 3.

log-recruited-knight = { $rank ->
        [1] { $player-capital } recrutou um cavaleiro básico perto { $hex-of }.
        [2] { $player-capital } recrutou um cavaleiro forte perto { $hex-of }.
       *[3] { $player-capital } recrutou um cavaleiro poderoso perto { $hex-of }.
    }
log-activated-knight = { $player-capital } ativou um cavaleiro.
log-promoted-knight = { $rank ->
        [1] { $player-capital } promoveu um cavaleiro a básico.
        [2] { $player-capital } promoveu um cavaleiro a forte.
       *[3] { $player-capital } promoveu um cavaleiro a poderoso.
    }
log-moved-knight = { $player-capital } moveu um cavaleiro para perto { $hex-of }.
log-drove-off-knight = { $player-capital } expulsou um cavaleiro que { $rival } tinha colocado.
log-drew-knight-back = { $player-capital } recuou o cavaleiro para perto { $hex-of }.
log-lost-knight = { $rank ->
        [1] { $player-capital } perdeu um cavaleiro básico.
        [2] { $player-capital } perdeu um cavaleiro forte.
       *[3] { $player-capital } perdeu um cavaleiro poderoso.
    }
log-gave-chase = { $player-capital } mandou um cavaleiro afugentar o bandido.

## Progress cards. $card is the name of one. "Unseen" is for a reader who was not shown the cards.

log-drew-landmark = { $player-capital } puxou o { $card }, que vale um ponto.
log-drew-progress = { $player-capital } puxou { $card }.
log-drew-progress-unseen = { $player-capital } puxou uma carta de { $track }.
log-discarded-progress = { $player-capital } descartou { $card }.
log-discarded-progress-unseen = { $player-capital } descartou uma carta de { $track }.
log-played-progress = { $player-capital } jogou { $card }.
log-played-progress-on-hexes = { $player-capital } jogou { $card } { $first-in } e { $second-in }.
log-played-progress-for-merchant = { $player-capital } jogou { $card } e pôs o mercador { $hex-in }.
log-played-progress-on-good = { $player-capital } jogou { $card } e escolheu { $good }.
log-played-progress-on-player = { $player-capital } jogou { $card } contra { $rival }.
log-lost-road = { $player-capital } perdeu uma estrada.
log-lost-ship = { $player-capital } perdeu um navio.
log-forced-swap = { $player-capital } forçou uma troca com { $rival }.
log-forced-swap-failed = { $player-capital } tentou forçar uma troca, mas { $rival } não tinha mercadorias.
log-was-handed = { $player-capital } recebeu { $cards } de { $rival }.
log-was-handed-unseen = { $count ->
        [1] { $player-capital } recebeu { $count } carta de { $rival }.
       *[other] { $player-capital } recebeu { $count } cartas de { $rival }.
    }
log-saw-hand = { $player-capital } viu o que { $rival } tinha: { $cards }.
log-saw-hand-unseen = { $player-capital } viu as cartas que { $rival } tinha.
log-saw-progress = { $player-capital } viu o que { $rival } tinha: { $cards }.
log-saw-progress-unseen = { $player-capital } viu as cartas de progresso que { $rival } tinha.
log-took-progress = { $player-capital } tomou { $card } de { $rival }.
log-took-progress-unseen = { $player-capital } tomou de { $rival } uma carta de { $track }.

## The recap of what happened since the reader's last turn. In these $player is always somebody else.

recap-title = Enquanto você esperava
recap-open = Tudo o que aconteceu desde seu último turno
recap-income = Desde seu último turno, você recebeu { $cards }.
recap-income-blocked = Desde seu último turno, você recebeu { $cards }, e o ladrão bloqueou { $blocked }.
recap-discarded = Um 7 custou a você { $cards }.
recap-levied = { $player-capital } tomou { $cards } de você com um Confisco.
recap-added = { $player-capital } conseguiu { $things }.
recap-cities = { $count ->
        [1] uma cidade
       *[other] { $count } cidades
    }
recap-towns = { $count ->
        [1] uma aldeia
       *[other] { $count } aldeias
    }
recap-roads = { $count ->
        [1] uma estrada
       *[other] { $count } estradas
    }
recap-ships = { $count ->
        [1] um navio
       *[other] { $count } navios
    }
recap-cards = { $count ->
        [1] uma carta
       *[other] { $count } cartas
    }
recap-knights = { $count ->
        [1] um cavaleiro
       *[other] { $count } cavaleiros
    }
recap-walls = { $count ->
        [1] uma muralha
       *[other] { $count } muralhas
    }
recap-levels = { $count ->
        [1] um nível de cidade
       *[other] { $count } níveis de cidade
    }
