### What has happened in a game, in the past tense.
###
### In every message $player and $rival are players, and either may be "you". Each is drawn with a badge.
### $cards, $given, $wanted and $blocked are lists of goods, such as "2 wood and 1 ore" or "nothing". They are drawn as
### numbers with pictures, and read out as words. Keep them all in the sentence, in any order.
### $hex is a hex, such as "ore 8" or "the desert". A corner goes by its best hex.

## The log's panel.

log-open = Diario
log-tab-moves = Jugadas
log-tab-hands = Manos
log-tab-bank = Banca
log-tab-dice = Dados
log-tab-luck = Suerte
log-empty = Empieza la tirada más alta.
log-short-roll = { $total }:
log-short-gold = { $count } de oro

## Turns.

log-rolled = { $player-id ->
        [you] { $player-capital } sacaste un { $total }.
       *[other] { $player-capital } sacó un { $total }.
    }
log-rolled-same = Empate a { $total } entre { $players }: hay que volver a tirar.
log-goes-first = { $player-id ->
        [you] { $player-capital } ganaste la tirada para empezar.
       *[other] { $player-capital } ganó la tirada para empezar.
    }
log-began-turn = { $player-id ->
        [you] { $player-capital } empezaste el turno { $turn }.
       *[other] { $player-capital } empezó el turno { $turn }.
    }
log-began-paired-turn = { $player-id ->
        [you] { $player-capital } empezaste un turno en pareja.
       *[other] { $player-capital } empezó un turno en pareja.
    }
log-chance-to-build = { $player-id ->
        [you] { $player-capital } tuviste ocasión de construir.
       *[other] { $player-capital } tuvo ocasión de construir.
    }
log-won = { $player-id ->
        [you] { $count ->
                [one] { $player-capital } ganaste con { $count } punto.
               *[other] { $player-capital } ganaste con { $count } puntos.
            }
       *[other] { $count ->
                [one] { $player-capital } ganó con { $count } punto.
               *[other] { $player-capital } ganó con { $count } puntos.
            }
    }

## Building. $harbour is "3:1 harbour" or the like, and $place is an island's name.

log-placed-harbour = { $player-id ->
        [you] { $player-capital } colocaste un { $harbour }.
       *[other] { $player-capital } colocó un { $harbour }.
    }
log-no-room-for-harbour = No había sitio en { $place } para un { $harbour }.
log-built-ship = { $player-id ->
        [you] { $player-capital } construiste un barco.
       *[other] { $player-capital } construyó un barco.
    }
log-moved-ship = { $player-id ->
        [you] { $player-capital } moviste un barco.
       *[other] { $player-capital } movió un barco.
    }
log-built-road = { $player-id ->
        [you] { $player-capital } construiste un camino.
       *[other] { $player-capital } construyó un camino.
    }
log-built-town = { $player-id ->
        [you] { $player-capital } construiste un poblado junto { $hex-to }.
       *[other] { $player-capital } construyó un poblado junto { $hex-to }.
    }
log-built-city = { $player-id ->
        [you] { $player-capital } construiste una ciudad junto { $hex-to }.
       *[other] { $player-capital } construyó una ciudad junto { $hex-to }.
    }

## What a roll brings.

log-got = { $player-id ->
        [you] { $player-capital } recibiste { $cards }.
       *[other] { $player-capital } recibió { $cards }.
    }
log-robber-kept = { $player-id ->
        [you] El ladrón te bloqueó { $cards } a { $player-object }.
       *[other] El ladrón le bloqueó { $cards } a { $player-object }.
    }
log-bank-ran-short = { $player-id ->
        [you] La banca no tenía suficiente: { $player } te quedaste sin { $cards }.
       *[other] La banca no tenía suficiente: { $player } se quedó sin { $cards }.
    }
log-struck-gold = { $player-id ->
        [you] { $count ->
                [one] { $player-capital } encontraste oro por valor de { $count } carta.
               *[other] { $player-capital } encontraste oro por valor de { $count } cartas.
            }
       *[other] { $count ->
                [one] { $player-capital } encontró oro por valor de { $count } carta.
               *[other] { $player-capital } encontró oro por valor de { $count } cartas.
            }
    }
log-picked-gold = { $player-id ->
        [you] { $player-capital } convertiste oro en { $cards }.
       *[other] { $player-capital } convirtió oro en { $cards }.
    }
log-erupted = Estalló { $hex-the }, y la lava no alcanzó nada.
log-erupted-town-lost = { $player-id ->
        [you] Estalló { $hex-the }, y { $player } perdiste un poblado.
       *[other] Estalló { $hex-the }, y { $player } perdió un poblado.
    }
log-erupted-city-shrunk = { $player-id ->
        [you] Estalló { $hex-the }, y { $player } viste una ciudad reducida a poblado.
       *[other] Estalló { $hex-the }, y { $player } vio una ciudad reducida a poblado.
    }
log-erupted-city-lost = { $player-id ->
        [you] Estalló { $hex-the }, y { $player } perdiste una ciudad.
       *[other] Estalló { $hex-the }, y { $player } perdió una ciudad.
    }

## Exploring.

log-lifted-fog = { $player-id ->
        [you] { $player-capital } descubriste { $hex-the } bajo la niebla.
       *[other] { $player-capital } descubrió { $hex-the } bajo la niebla.
    }
log-lifted-fog-for-card = { $player-id ->
        [you] { $player-capital } descubriste { $hex-the } bajo la niebla y recibiste { $cards }.
       *[other] { $player-capital } descubrió { $hex-the } bajo la niebla y recibió { $cards }.
    }
log-lifted-fog-for-any-card = { $player-id ->
        [you] { $player-capital } descubriste { $hex-the } bajo la niebla y ganaste una carta a elegir.
       *[other] { $player-capital } descubrió { $hex-the } bajo la niebla y ganó una carta a elegir.
    }
log-drew-number = { $player-id ->
        [you] { $player-capital } sacaste el número { $number } para { $terrain-the }.
       *[other] { $player-capital } sacó el número { $number } para { $terrain-the }.
    }
log-moved-number = { $player-id ->
        [you] { $player-capital } llevaste el número { $number } desde { $from-the } a la nueva casilla de { $to }.
       *[other] { $player-capital } llevó el número { $number } desde { $from-the } a la nueva casilla de { $to }.
    }
log-took-gift = { $player-id ->
        [you] { $player-capital } navegaste hasta un regalo: { $gift }.
       *[other] { $player-capital } navegó hasta un regalo: { $gift }.
    }
log-found-devcard = { $player-id ->
        [you] { $player-capital } encontraste una carta de { $card }.
       *[other] { $player-capital } encontró una carta de { $card }.
    }

## The robber and the pirate.

log-discarded = { $player-id ->
        [you] { $player-capital } descartaste { $cards }.
       *[other] { $player-capital } descartó { $cards }.
    }
log-moved-robber = { $player-id ->
        [you] { $player-capital } moviste el ladrón { $hex-to }.
       *[other] { $player-capital } movió el ladrón { $hex-to }.
    }
log-moved-pirate = { $player-id ->
        [you] { $player-capital } moviste el pirata.
       *[other] { $player-capital } movió el pirata.
    }
log-stole = { $rival-id ->
        [you] { $player-id ->
                [you] { $player-capital } te robaste { $cards } a { $rival-object }.
               *[other] { $player-capital } te robó { $cards } a { $rival-object }.
            }
       *[other] { $player-id ->
                [you] { $player-capital } le robaste { $cards } a { $rival-object }.
               *[other] { $player-capital } le robó { $cards } a { $rival-object }.
            }
    }
log-stole-unseen = { $rival-id ->
        [you] { $player-id ->
                [you] { $player-capital } te robaste una carta a { $rival-object }.
               *[other] { $player-capital } te robó una carta a { $rival-object }.
            }
       *[other] { $player-id ->
                [you] { $player-capital } le robaste una carta a { $rival-object }.
               *[other] { $player-capital } le robó una carta a { $rival-object }.
            }
    }

## Development cards. $card is the name of one.

log-bought-devcard = { $player-id ->
        [you] { $player-capital } compraste una carta de { $card }.
       *[other] { $player-capital } compró una carta de { $card }.
    }
log-bought-devcard-unseen = { $player-id ->
        [you] { $player-capital } compraste una carta de desarrollo.
       *[other] { $player-capital } compró una carta de desarrollo.
    }
log-played-devcard = { $player-id ->
        [you] { $player-capital } jugaste { $card }.
       *[other] { $player-capital } jugó { $card }.
    }
log-played-devcard-for-cards = { $player-id ->
        [you] { $player-capital } jugaste { $card } y tomaste { $cards }.
       *[other] { $player-capital } jugó { $card } y tomó { $cards }.
    }
log-played-devcard-on-good = { $player-id ->
        [you] { $player-capital } jugaste { $card } y pediste { $good }.
       *[other] { $player-capital } jugó { $card } y pidió { $good }.
    }
log-levied = { $rival-id ->
        [you] { $player-id ->
                [you] { $player-capital } te quitaste { $cards } a { $rival-object }.
               *[other] { $player-capital } te quitó { $cards } a { $rival-object }.
            }
       *[other] { $player-id ->
                [you] { $player-capital } le quitaste { $cards } a { $rival-object }.
               *[other] { $player-capital } le quitó { $cards } a { $rival-object }.
            }
    }

## Trading. $player parts with $given, and gets $wanted.

log-offered = { $player-id ->
        [you] { $player-capital } ofreciste { $given } por { $wanted }.
       *[other] { $player-capital } ofreció { $given } por { $wanted }.
    }
log-said-yes = { $player-id ->
        [you] { $player-capital } dijiste que sí.
       *[other] { $player-capital } dijo que sí.
    }
log-said-no = { $player-id ->
        [you] { $player-capital } dijiste que no.
       *[other] { $player-capital } dijo que no.
    }
log-countered = { $player-id ->
        [you] { $player-capital } contraofertaste { $given } por { $wanted }.
       *[other] { $player-capital } contraofertó { $given } por { $wanted }.
    }
log-withdrew-offer = { $player-id ->
        [you] { $player-capital } retiraste la oferta.
       *[other] { $player-capital } retiró la oferta.
    }
log-traded = { $rival-id ->
        [you] { $player-id ->
                [you] { $player-capital } te diste a { $rival-object } { $given } por { $wanted }.
               *[other] { $player-capital } te dio a { $rival-object } { $given } por { $wanted }.
            }
       *[other] { $player-id ->
                [you] { $player-capital } le diste a { $rival-object } { $given } por { $wanted }.
               *[other] { $player-capital } le dio a { $rival-object } { $given } por { $wanted }.
            }
    }
log-traded-with-bank = { $player-id ->
        [you] { $player-capital } diste a la banca { $given } por { $wanted }.
       *[other] { $player-capital } dio a la banca { $given } por { $wanted }.
    }

## Awards and bonuses. $place, $start and $end are the names of islands or regions.

log-took-longest-road = { $player-id ->
        [you] { $player-capital } lograste el Camino más largo, con { $count } caminos.
       *[other] { $player-capital } logró el Camino más largo, con { $count } caminos.
    }
log-took-longest-route = { $player-id ->
        [you] { $player-capital } lograste la Ruta más larga, con { $count } caminos y barcos.
       *[other] { $player-capital } logró la Ruta más larga, con { $count } caminos y barcos.
    }
log-took-largest-army = { $player-id ->
        [you] { $player-capital } lograste el Mayor ejército, con { $count } caballeros.
       *[other] { $player-capital } logró el Mayor ejército, con { $count } caballeros.
    }
log-no-longest-road = Ahora nadie tiene el Camino más largo.
log-no-longest-route = Ahora nadie tiene la Ruta más larga.
log-bonus-earned = { $player-id ->
        [you] { $count ->
                [one] { $player-capital } ganaste { $count } punto por poblar { $place }.
               *[other] { $player-capital } ganaste { $count } puntos por poblar { $place }.
            }
       *[other] { $count ->
                [one] { $player-capital } ganó { $count } punto por poblar { $place }.
               *[other] { $player-capital } ganó { $count } puntos por poblar { $place }.
            }
    }
log-bonus-lost = { $player-id ->
        [you] { $count ->
                [one] { $player-capital } perdiste { $count } punto ganado por poblar { $place }.
               *[other] { $player-capital } perdiste { $count } puntos ganados por poblar { $place }.
            }
       *[other] { $count ->
                [one] { $player-capital } perdió { $count } punto ganado por poblar { $place }.
               *[other] { $player-capital } perdió { $count } puntos ganados por poblar { $place }.
            }
    }
log-opened-trade-route = { $player-id ->
        [you] { $player-capital } abriste una ruta comercial entre { $start } y { $end }.
       *[other] { $player-capital } abrió una ruta comercial entre { $start } y { $end }.
    }
log-took-trade-route = { $rival-id ->
        [you] { $player-id ->
                [you] { $player-capital } te quitaste a { $rival-object } una ruta comercial entre { $start } y { $end }.
               *[other] { $player-capital } te quitó a { $rival-object } una ruta comercial entre { $start } y { $end }.
            }
       *[other] { $player-id ->
                [you] { $player-capital } le quitaste a { $rival-object } una ruta comercial entre { $start } y { $end }.
               *[other] { $player-capital } le quitó a { $rival-object } una ruta comercial entre { $start } y { $end }.
            }
    }
log-lost-trade-route = { $player-id ->
        [you] { $player-capital } perdiste una ruta comercial entre { $start } y { $end }.
       *[other] { $player-capital } perdió una ruta comercial entre { $start } y { $end }.
    }
log-the-sea = el mar

## The barbarians. $track is science, trade or politics, here and below.

log-event-die = En el dado de eventos salió { $track }.
log-barbarians-closer = Los bárbaros se acercaron: { $step } de { $steps }.
log-barbarians-driven-off = Los bárbaros atacaron con { $strength } contra { $defence } y fueron rechazados.
log-barbarians-won = Los bárbaros atacaron con { $strength } contra { $defence } y ganaron.
log-best-defender = { $player-id ->
        [you] { $player-capital } ganaste un punto por la mejor defensa.
       *[other] { $player-capital } ganó un punto por la mejor defensa.
    }
log-pillaged = { $player-id ->
        [you] { $player-capital } perdiste ante los bárbaros la ciudad junto { $hex-to }.
       *[other] { $player-capital } perdió ante los bárbaros la ciudad junto { $hex-to }.
    }
log-robber-woke = El ladrón despertó.
log-robber-and-pirate-woke = El ladrón y el pirata despertaron.

## Cities.

log-built-wall = { $player-id ->
        [you] { $player-capital } construiste una muralla junto { $hex-to }.
       *[other] { $player-capital } construyó una muralla junto { $hex-to }.
    }
log-improved = { $player-id ->
        [you] { $player-capital } subiste { $track } a nivel { $level }.
       *[other] { $player-capital } subió { $track } a nivel { $level }.
    }
log-built-metropolis = { $player-id ->
        [you] { $player-capital } construiste la metrópoli de { $track }.
       *[other] { $player-capital } construyó la metrópoli de { $track }.
    }
log-took-metropolis = { $rival-id ->
        [you] { $player-id ->
                [you] { $player-capital } te quitaste a { $rival-object } la metrópoli de { $track }.
               *[other] { $player-capital } te quitó a { $rival-object } la metrópoli de { $track }.
            }
       *[other] { $player-id ->
                [you] { $player-capital } le quitaste a { $rival-object } la metrópoli de { $track }.
               *[other] { $player-capital } le quitó a { $rival-object } la metrópoli de { $track }.
            }
    }
log-took-relief = { $player-id ->
        [you] { $player-capital } no recibiste nada en la tirada, así que tomaste { $cards }.
       *[other] { $player-capital } no recibió nada en la tirada, así que tomó { $cards }.
    }

## Knights. $rank is 1, 2 or 3.

log-recruited-knight = { $player-id ->
        [you] { $rank ->
                [1] { $player-capital } reclutaste un caballero básico junto { $hex-to }.
                [2] { $player-capital } reclutaste un caballero fuerte junto { $hex-to }.
               *[3] { $player-capital } reclutaste un caballero poderoso junto { $hex-to }.
            }
       *[other] { $rank ->
                [1] { $player-capital } reclutó un caballero básico junto { $hex-to }.
                [2] { $player-capital } reclutó un caballero fuerte junto { $hex-to }.
               *[3] { $player-capital } reclutó un caballero poderoso junto { $hex-to }.
            }
    }
log-activated-knight = { $player-id ->
        [you] { $player-capital } activaste un caballero.
       *[other] { $player-capital } activó un caballero.
    }
log-promoted-knight = { $player-id ->
        [you] { $rank ->
                [1] { $player-capital } ascendiste un caballero a básico.
                [2] { $player-capital } ascendiste un caballero a fuerte.
               *[3] { $player-capital } ascendiste un caballero a poderoso.
            }
       *[other] { $rank ->
                [1] { $player-capital } ascendió un caballero a básico.
                [2] { $player-capital } ascendió un caballero a fuerte.
               *[3] { $player-capital } ascendió un caballero a poderoso.
            }
    }
log-moved-knight = { $player-id ->
        [you] { $player-capital } moviste un caballero junto { $hex-to }.
       *[other] { $player-capital } movió un caballero junto { $hex-to }.
    }
log-drove-off-knight = { $rival-id ->
        [you] { $player-id ->
                [you] { $player-capital } te expulsaste un caballero a { $rival-object }.
               *[other] { $player-capital } te expulsó un caballero a { $rival-object }.
            }
       *[other] { $player-id ->
                [you] { $player-capital } le expulsaste un caballero a { $rival-object }.
               *[other] { $player-capital } le expulsó un caballero a { $rival-object }.
            }
    }
log-drew-knight-back = { $player-id ->
        [you] { $player-capital } replegaste el caballero junto { $hex-to }.
       *[other] { $player-capital } replegó el caballero junto { $hex-to }.
    }
log-lost-knight = { $player-id ->
        [you] { $rank ->
                [1] { $player-capital } perdiste un caballero básico.
                [2] { $player-capital } perdiste un caballero fuerte.
               *[3] { $player-capital } perdiste un caballero poderoso.
            }
       *[other] { $rank ->
                [1] { $player-capital } perdió un caballero básico.
                [2] { $player-capital } perdió un caballero fuerte.
               *[3] { $player-capital } perdió un caballero poderoso.
            }
    }
log-gave-chase = { $player-id ->
        [you] { $player-capital } mandaste un caballero en persecución.
       *[other] { $player-capital } mandó un caballero en persecución.
    }

## Progress cards. $card is the name of one. "Unseen" is for a reader who was not shown the cards.

log-drew-landmark = { $player-id ->
        [you] { $player-capital } sacaste el { $card }, que vale un punto.
       *[other] { $player-capital } sacó el { $card }, que vale un punto.
    }
log-drew-progress = { $player-id ->
        [you] { $player-capital } sacaste { $card }.
       *[other] { $player-capital } sacó { $card }.
    }
log-drew-progress-unseen = { $player-id ->
        [you] { $player-capital } sacaste una carta de { $track }.
       *[other] { $player-capital } sacó una carta de { $track }.
    }
log-discarded-progress = { $player-id ->
        [you] { $player-capital } descartaste { $card }.
       *[other] { $player-capital } descartó { $card }.
    }
log-discarded-progress-unseen = { $player-id ->
        [you] { $player-capital } descartaste una carta de { $track }.
       *[other] { $player-capital } descartó una carta de { $track }.
    }
log-played-progress = { $player-id ->
        [you] { $player-capital } jugaste { $card }.
       *[other] { $player-capital } jugó { $card }.
    }
log-played-progress-on-hexes = { $player-id ->
        [you] { $player-capital } jugaste { $card } sobre { $first-the } y { $second-the }.
       *[other] { $player-capital } jugó { $card } sobre { $first-the } y { $second-the }.
    }
log-played-progress-for-merchant = { $player-id ->
        [you] { $player-capital } jugaste { $card } y pusiste el comerciante en { $hex-the }.
       *[other] { $player-capital } jugó { $card } y puso el comerciante en { $hex-the }.
    }
log-played-progress-on-good = { $player-id ->
        [you] { $player-capital } jugaste { $card } y elegiste { $good }.
       *[other] { $player-capital } jugó { $card } y eligió { $good }.
    }
log-played-progress-on-player = { $player-id ->
        [you] { $player-capital } jugaste { $card } contra { $rival-object }.
       *[other] { $player-capital } jugó { $card } contra { $rival-object }.
    }
log-lost-road = { $player-id ->
        [you] { $player-capital } perdiste un camino.
       *[other] { $player-capital } perdió un camino.
    }
log-lost-ship = { $player-id ->
        [you] { $player-capital } perdiste un barco.
       *[other] { $player-capital } perdió un barco.
    }
log-forced-swap = { $rival-id ->
        [you] { $player-id ->
                [you] { $player-capital } te impusiste un canje a { $rival-object }.
               *[other] { $player-capital } te impuso un canje a { $rival-object }.
            }
       *[other] { $player-id ->
                [you] { $player-capital } le impusiste un canje a { $rival-object }.
               *[other] { $player-capital } le impuso un canje a { $rival-object }.
            }
    }
log-forced-swap-failed = { $player-id ->
        [you] { $rival-id ->
                [you] { $player-capital } intentaste forzar un canje, pero { $rival } no tenías mercancías.
               *[other] { $player-capital } intentaste forzar un canje, pero { $rival } no tenía mercancías.
            }
       *[other] { $rival-id ->
                [you] { $player-capital } intentó forzar un canje, pero { $rival } no tenías mercancías.
               *[other] { $player-capital } intentó forzar un canje, pero { $rival } no tenía mercancías.
            }
    }
log-was-handed = { $player-id ->
        [you] { $player-capital } recibiste { $cards } de { $rival-object }.
       *[other] { $player-capital } recibió { $cards } de { $rival-object }.
    }
log-was-handed-unseen = { $player-id ->
        [you] { $count ->
                [one] { $player-capital } recibiste { $count } carta de { $rival-object }.
               *[other] { $player-capital } recibiste { $count } cartas de { $rival-object }.
            }
       *[other] { $count ->
                [one] { $player-capital } recibió { $count } carta de { $rival-object }.
               *[other] { $player-capital } recibió { $count } cartas de { $rival-object }.
            }
    }
log-saw-hand = { $player-id ->
        [you] { $rival-id ->
                [you] { $player-capital } viste la mano que { $rival } tenías: { $cards }.
               *[other] { $player-capital } viste la mano que { $rival } tenía: { $cards }.
            }
       *[other] { $rival-id ->
                [you] { $player-capital } vio la mano que { $rival } tenías: { $cards }.
               *[other] { $player-capital } vio la mano que { $rival } tenía: { $cards }.
            }
    }
log-saw-hand-unseen = { $player-id ->
        [you] { $rival-id ->
                [you] { $player-capital } viste las cartas que { $rival } tenías.
               *[other] { $player-capital } viste las cartas que { $rival } tenía.
            }
       *[other] { $rival-id ->
                [you] { $player-capital } vio las cartas que { $rival } tenías.
               *[other] { $player-capital } vio las cartas que { $rival } tenía.
            }
    }
log-saw-progress = { $player-id ->
        [you] { $rival-id ->
                [you] { $player-capital } viste que { $rival } tenías { $cards }.
               *[other] { $player-capital } viste que { $rival } tenía { $cards }.
            }
       *[other] { $rival-id ->
                [you] { $player-capital } vio que { $rival } tenías { $cards }.
               *[other] { $player-capital } vio que { $rival } tenía { $cards }.
            }
    }
log-saw-progress-unseen = { $player-id ->
        [you] { $rival-id ->
                [you] { $player-capital } viste las cartas de progreso que { $rival } tenías.
               *[other] { $player-capital } viste las cartas de progreso que { $rival } tenía.
            }
       *[other] { $rival-id ->
                [you] { $player-capital } vio las cartas de progreso que { $rival } tenías.
               *[other] { $player-capital } vio las cartas de progreso que { $rival } tenía.
            }
    }
log-took-progress = { $rival-id ->
        [you] { $player-id ->
                [you] { $player-capital } te quitaste { $card } a { $rival-object }.
               *[other] { $player-capital } te quitó { $card } a { $rival-object }.
            }
       *[other] { $player-id ->
                [you] { $player-capital } le quitaste { $card } a { $rival-object }.
               *[other] { $player-capital } le quitó { $card } a { $rival-object }.
            }
    }
log-took-progress-unseen = { $rival-id ->
        [you] { $player-id ->
                [you] { $player-capital } te quitaste una carta de { $track } a { $rival-object }.
               *[other] { $player-capital } te quitó una carta de { $track } a { $rival-object }.
            }
       *[other] { $player-id ->
                [you] { $player-capital } le quitaste una carta de { $track } a { $rival-object }.
               *[other] { $player-capital } le quitó una carta de { $track } a { $rival-object }.
            }
    }

## The recap of what happened since the reader's last turn. In these $player is always somebody else.

recap-title = Mientras esperabas
recap-open = Todo lo ocurrido desde tu último turno
recap-income = Desde tu último turno recibiste { $cards }.
recap-income-blocked = Desde tu último turno recibiste { $cards }, y el ladrón bloqueó { $blocked }.
recap-discarded = Un 7 te costó { $cards }.
recap-levied = { $player-capital } te quitó { $cards } con una Requisa.
recap-added = { $player-capital } sumó { $things }.
recap-cities = { $count ->
        [one] una ciudad
       *[other] { $count } ciudades
    }
recap-towns = { $count ->
        [one] un poblado
       *[other] { $count } poblados
    }
recap-roads = { $count ->
        [one] un camino
       *[other] { $count } caminos
    }
recap-ships = { $count ->
        [one] un barco
       *[other] { $count } barcos
    }
recap-cards = { $count ->
        [one] una carta
       *[other] { $count } cartas
    }
recap-knights = { $count ->
        [one] un caballero
       *[other] { $count } caballeros
    }
recap-walls = { $count ->
        [one] una muralla
       *[other] { $count } murallas
    }
recap-levels = { $count ->
        [one] un nivel de ciudad
       *[other] { $count } niveles de ciudad
    }
