### What the coach and the bots say.

## A hint: a `deed-`, a colon and a `motive-`. About 110 characters fit on a phone.

hint-sentence = { $deed-capital }: { $motive }.
hint-button = Pista

## Moves. Each opens a hint, and follows "chose to" and "It was better to" in the review, so write an infinitive.
## $site is a corner by its numbers ("6-9-4"), a hex ("ore 8") or the sea. $cards, $give and $want are lists of cards.
## $mark is `marked` for the move that the board shows, `unmarked` for a move that was made in its place, and
## `lookalike` if that one would otherwise read just the same.

deed-settle = poner un poblado en { $site-the }
deed-city = construir una ciudad en { $site-the }
deed-road = { $mark ->
        [unmarked] construir un camino
        [lookalike] construir otro camino
       *[marked] construir el camino marcado
    }
deed-ship = { $mark ->
        [unmarked] construir un barco
        [lookalike] construir otro barco
       *[marked] construir el barco marcado
    }
deed-sail = { $mark ->
        [unmarked] navegar a un lugar
        [lookalike] navegar a otro lugar
       *[marked] navegar al lugar marcado
    }
deed-harbour = { $mark ->
        [unmarked] poner el puerto en una costa
        [lookalike] poner el puerto en otra costa
       *[marked] poner el puerto en la costa marcada
    }
deed-take-number = llevarse { $site-the }
deed-send-pirate = poner el pirata en { $site-the }
deed-send-robber = poner el ladrón en { $site-the }
deed-rob = { $mark ->
        [lookalike] { $count ->
                [one] robar a otro rival con { $count } carta
               *[other] robar a otro rival con { $count } cartas
            }
       *[marked] { $count ->
                [one] robar al rival con { $count } carta
               *[other] robar al rival con { $count } cartas
            }
    }
deed-buy-card = comprar una carta de desarrollo
deed-play-for = jugar { $card } y tomar { $cards }
deed-play-on = jugar { $card } y pedir { $good }
deed-play = jugar { $card }
deed-discard = descartar { $cards }
deed-take = tomar { $cards }
deed-bank = dar a la banca { $give } por { $want }
deed-offer = ofrecer { $give } por { $want }
deed-counter = contraofertar { $give } por { $want }
deed-trade = cambiar { $give } por { $want }
deed-accept = aceptar
deed-accept-terms = aceptar { $give } por { $want }
deed-refuse = decir que no
deed-withdraw = retirar la oferta
deed-roll = tirar
deed-end-trade = terminar los cambios
deed-claim = cantar victoria
deed-end-turn = terminar el turno
deed-any = { $mark ->
        [unmarked] hacer una jugada
        [lookalike] hacer otra jugada
       *[marked] hacer la jugada marcada
    }
deed-wall = construir una muralla en { $site-the }
deed-improve = subir { $track } a nivel { $level }
deed-recruit = reclutar un caballero en { $site-the }
deed-activate = { $mark ->
        [unmarked] activar un caballero
        [lookalike] activar otro caballero
       *[marked] activar el caballero marcado
    }
deed-promote = { $mark ->
        [unmarked] ascender a un caballero
        [lookalike] ascender a otro caballero
       *[marked] ascender al caballero marcado
    }
deed-move-knight = mover un caballero hasta { $site-the }
deed-displace = expulsar al caballero en { $site-the }
deed-chase-pirate = ahuyentar al pirata hasta { $site-the }
deed-chase-robber = ahuyentar al ladrón hasta { $site-the }
deed-discard-progress = descartar { $card }
deed-force-swap = forzar el canje de 1 { $good }
deed-draw = sacar una carta de { $track }
deed-lose-city = ceder la ciudad en { $site-the }
deed-metropolis = poner la metrópoli en { $site-the }
deed-retreat = replegarse hasta { $site-the }
deed-give = dar { $cards }
deed-give-up-knight = { $mark ->
        [unmarked] ceder un caballero
        [lookalike] ceder otro caballero
       *[marked] ceder el caballero marcado
    }
deed-place-knight = colocar el caballero en { $site-the }
deed-rebuild = { $mark ->
        [unmarked] reconstruir en un lado
        [lookalike] reconstruir en otro lado
       *[marked] reconstruir en el lado marcado
    }
deed-take-progress = tomar { $card }
deed-pass = pasar
deed-progress-dice = jugar { $card } con { $red } en el dado rojo y { $other } en el otro
deed-progress-track = jugar { $card } en { $track }
deed-progress-site = jugar { $card } en { $site-the }
deed-progress-good = jugar { $card } y elegir { $good }
deed-progress-player = { $mark ->
        [lookalike] { $count ->
                [one] jugar { $card } contra otro rival con { $count } punto
               *[other] jugar { $card } contra otro rival con { $count } puntos
            }
       *[marked] { $count ->
                [one] jugar { $card } contra el rival con { $count } punto
               *[other] jugar { $card } contra el rival con { $count } puntos
            }
    }
deed-progress = jugar { $card }

## Where a move is made.

deed-site-number = el { $number }
deed-site-corner = { $mark ->
        [unmarked] un cruce
        [lookalike] otro cruce
       *[marked] el cruce marcado
    }
deed-site-sea = { $mark ->
        [unmarked] una casilla de mar
        [lookalike] otra casilla de mar
       *[marked] el mar marcado
    }
deed-site-other-corner = otro { $numbers }
deed-site-other-hex = otra casilla de { $hex }
deed-site-other-terrain = otra casilla de { $terrain }

## Why the coach advises a move. Each is a whole clause that follows the deed and a colon, and "it" is the deed.
## $aim is one of the `aim-` messages, $hex is a hex ("ore 8"), and $goods, $given and $taken list goods without counts.
## $cards is a list of cards ("2 wood and 1 ore"), unless the English counts with it.
## $second is true after the "and" of `motive-both`, where English leaves out the subject.

motive-both = { $first }, y { $next }

## Motives: the turn itself.

motive-best = es lo que más mejora tus opciones
motive-has-won = tienes los puntos para ganar
motive-wins = lleva a la victoria en este turno
motive-done-trading = no necesitas más cambios, y después se construye
motive-roll-for-first = empieza la tirada más alta
motive-roll-for-volcano = el dado elige qué cruce sufre la erupción
motive-turn-begins = tu turno empieza con los dados
motive-rolls-pay = cobras en { $rolls } de cada 36 tiradas

## Motives: buildings.

motive-extra-points = { $points ->
        [one] da { $points } punto extra por { $region }
       *[other] da { $points } puntos extra por { $region }
    }
motive-new-goods = aporta { $goods }, que no produces
motive-harbour-for-plenty = te da un puerto 2:1 para tu { $good }
motive-new-harbour = te da un { $harbour }
motive-pays = { $dots ->
        [one] da { $produce }, con { $dots } puntito
       *[other] da { $produce }, con { $dots } puntitos
    }
motive-best-site-left = es el lugar más prometedor que queda
motive-scores = te lleva a { $points } puntos
motive-city-adds = añade { $goods } a lo que recibes allí
motive-doubles-best = duplica la producción de { $produce } de tu mejor poblado
motive-doubles = duplica tu producción de { $produce } allí
motive-harbour-site = { $dots ->
        [one] así el mejor lugar de este { $harbour } tiene { $dots } puntito
       *[other] así el mejor lugar de este { $harbour } tiene { $dots } puntitos
    }
motive-any-harbour-site = { $dots ->
        [one] así el mejor lugar de este puerto tiene { $dots } puntito
       *[other] así el mejor lugar de este puerto tiene { $dots } puntitos
    }
motive-new-land-pays = así la tierra nueva produce en { $rolls } de cada 36 tiradas

## Motives: roads and ships.

motive-route-goes-on = prolonga tu ruta
motive-takes-route = { $ships ->
        [true] logra la Ruta más larga con { $length } tramos, y da 2 puntos
       *[false] logra el Camino más largo con { $length } tramos, y da 2 puntos
    }
motive-defends-route = { $ships ->
        [true] defiende tu Ruta más larga, por { $length } a { $rival }
       *[false] defiende tu Camino más largo, por { $length } a { $rival }
    }
motive-nears-route = { $links ->
        [one] { $ships ->
                [true] te deja a { $links } tramo de la Ruta más larga
               *[false] te deja a { $links } tramo del Camino más largo
            }
       *[other] { $ships ->
                [true] te deja a { $links } tramos de la Ruta más larga
               *[false] te deja a { $links } tramos del Camino más largo
            }
    }
motive-opens = abre { $site } para un poblado
motive-reaches-fog = llega a la niebla y descubre una casilla
motive-heads-for = { $ships ->
        [true] { $links ->
                [one] avanza hacia { $site }, a { $links } barco más
               *[other] avanza hacia { $site }, a { $links } barcos más
            }
       *[false] { $links ->
                [one] avanza hacia { $site }, a { $links } camino más
               *[other] avanza hacia { $site }, a { $links } caminos más
            }
    }
motive-route-grows = alarga tu ruta a { $length }
motive-nears-fog = avanza hacia la niebla, donde puede haber tierra
motive-route-branches = da a tu ruta otra vía para crecer

## Motives: development cards.

motive-landmark-wins = un Monumento te haría ganar, y tu probabilidad es de { $landmarks } entre { $unseen }
motive-knight-for-army = un Caballero más bastaría para el Mayor ejército
motive-knight-would-free = un Caballero echaría al ladrón de tu { $hex }
motive-far-from = { $cards ->
        [one] aún te falta { $cards } carta para { $aim }, y esto puedes comprarlo ya
       *[other] aún te faltan { $cards } cartas para { $aim }, y esto puedes comprarlo ya
    }
motive-unseen = entre las cartas no vistas hay { $knights ->
        [one] { $knights } Caballero
       *[other] { $knights } Caballeros
    } y { $landmarks ->
        [one] { $landmarks } Monumento
       *[other] { $landmarks } Monumentos
    }
motive-takes-army-and-frees = logra el Mayor ejército y puede echar al ladrón de tu { $hex }
motive-takes-army = logra el Mayor ejército, que da 2 puntos
motive-knight-frees = te permite echar al ladrón de tu { $hex }
motive-knight-robs = te permite lanzar al ladrón contra un rival
motive-nears-army = { $knights ->
        [one] mueve el ladrón y te deja a { $knights } Caballero del Mayor ejército
       *[other] mueve el ladrón y te deja a { $knights } Caballeros del Mayor ejército
    }
motive-guards-army = mueve el ladrón y protege tu Mayor ejército con { $knights } Caballeros
motive-rivals-hold = tus rivales tienen { $cards }

## Motives: cards in the hand.

motive-then-hold = así tendrás { $cards }
motive-keeps-all-for = conservas las cartas para { $aim }
motive-keeps-towards = conservas { $cards } para { $aim }
motive-keeps-some-for = conservas { $kept } de las { $cost } cartas para { $aim }
motive-keeps = conservas { $cards }
motive-nothing-to-spend = no te quedan cartas que gastar
motive-save = ahorra para { $aim }; aún necesitas { $cards }
motive-nothing-to-buy = nada de lo que puedes comprar ahora te ayudaría
motive-then-lack-only = así solo necesitarás { $cards } más para { $aim }
motive-nearer = te acerca a { $aim }
motive-unearned = tus edificios no producen { $goods }
motive-can-pay = { $too ->
        [true] así también puedes pagar { $aim }
       *[false] así puedes pagar { $aim }
    }
motive-bank-gets = { $too ->
        [true] así, cambiando con la banca, también consigues { $aim }
       *[false] así, cambiando con la banca, consigues { $aim }
    }
motive-safe-hand = baja tu mano a { $cards } cartas, a salvo de un 7

## Motives: the robber and the pirate.

motive-frees = libera tu { $hex }
motive-costs-gold = quita { $gold } de oro { $target } con cada { $number }
motive-costs-goods = quita { $cards } { $target } con cada { $number }
motive-costs-cards = { $cards ->
        [one] quita { $cards } carta { $target } con cada { $number }
       *[other] quita { $cards } cartas { $target } con cada { $number }
    }
motive-robs = te permite robar { $target }
motive-robs-at-sea = te permite robar { $target } y frena sus barcos
motive-robber-stays = deja al ladrón donde está
motive-blocks-none-of-yours = no bloquea ninguna casilla tuya
motive-least-harm = ahí es donde menos te perjudica
motive-leader-holds = va en cabeza con { $points } puntos y tiene { $good }, que necesitas
motive-leader = va en cabeza con { $points } puntos
motive-victim-holds = tiene { $good }, que necesitas
motive-only-victim = ahí no se puede robar a nadie más
motive-strongest-victim = con { $points } puntos, es tu rival más fuerte ahí
motive-richest-victim = sus edificios producen más que los de cualquier otro rival ahí
motive-sure-to-hold = seguro que tiene { $goods }
motive-worth-slowing = con { $points } puntos, conviene frenar su avance

## Motives: trades.

motive-more-trades = { $trades ->
        [one] con { $trades } cambio más puedes pagar { $aim }
       *[other] con { $trades } cambios más puedes pagar { $aim }
    }
motive-more-cards = recibes { $taken } cartas por { $given }
motive-easier-to-earn = te es más fácil producir { $given } que { $taken }
motive-can-spare = puedes permitírtelo, con { $cards } en la mano
motive-more-use = te conviene más tener { $taken } que { $given }
motive-terms-suit = las condiciones te convienen
motive-no-offer = no se ofrece nada
motive-cannot-pay = necesitarías { $cards } más para pagar
motive-about-to-win = tiene { $points } puntos a la vista y está cerca de ganar
motive-lopsided = darías { $given } cartas por { $taken }
motive-traded-enough = ya has cambiado bastante por este turno
motive-needed = necesitas conservar { $goods } para { $aim }
motive-partner-ahead = ayudaría a alguien que te gana por { $theirs } puntos a { $ours }
motive-too-little-gain = ganas muy poco con { $taken } como para darle { $given } a un rival
motive-no-takers = nadie la ha aceptado
motive-poor-deals = { $deals ->
        [one] el único trato sobre la mesa no vale la pena
       *[other] ninguno de los { $deals } tratos sobre la mesa vale la pena
    }

## Motives: knights and barbarians.

motive-wall-spares = así un 7 perdona una mano de { $cards } cartas
motive-helps-once-active = { $steps ->
        [one] una vez activo, ayuda contra los bárbaros, que están a { $steps } paso
       *[other] una vez activo, ayuda contra los bárbaros, que están a { $steps } pasos
    }
motive-saves-city = { $steps ->
        [one] por ahora, salva tu ciudad de los bárbaros, que están a { $steps } paso
       *[other] por ahora, salva tu ciudad de los bárbaros, que están a { $steps } pasos
    }
motive-best-defender = por ahora, te da la mejor defensa, que vale un punto
motive-barbarians-near = { $steps ->
        [one] los bárbaros están a { $steps } paso, con { $strength } contra una defensa de { $defence }
       *[other] los bárbaros están a { $steps } pasos, con { $strength } contra una defensa de { $defence }
    }
motive-frees-corner = libera ese cruce para un poblado
motive-cuts-route = corta la ruta de un rival
motive-joins-route = une tu propia ruta
motive-can-chase = desde ahí puede ahuyentar al ladrón
motive-guards-land = desde ahí protege más tierra tuya
motive-best-retreat = ahí es donde más sirve
motive-knight-least-missed = es el caballero que menos falta te hará
motive-city-least-missed = { $dots ->
        [one] con { $dots } puntito, es la ciudad que menos falta te hará
       *[other] con { $dots } puntitos, es la ciudad que menos falta te hará
    }

## Motives: city improvements.

motive-earns-metropolis = logra la metrópoli, que da 2 puntos
motive-keeps-metropolis = así nadie podrá quitarte la metrópoli
motive-metropolis-is-safe = da 2 puntos, y los bárbaros nunca podrán saquear esa ciudad
motive-science-ability = así, si una tirada no te da nada, recibes un recurso
motive-trade-ability = así la banca acepta tus mercancías a 2:1
motive-politics-ability = así podrás ascender caballeros a poderosos
motive-draws-more = así sacas cartas de { $track } hasta con un { $die } en el dado rojo

## Motives: progress cards.

motive-over-progress-limit = solo puedes conservar { $limit }, y esta es la que menos vale
motive-swap-spare = te sobra { $good }, y con mercancías se compran mejoras
motive-brings = te da { $cards }
motive-market-day = tienes { $cards } para cambiar a 2:1
motive-best-deck = sus cartas son las que más pueden ayudarte
motive-free-rebuild = es gratis, y ahí sirve más
motive-best-of-theirs = de sus cartas, es la mejor para ti
motive-none-of-theirs = ninguna de sus cartas te ayuda
motive-no-good-choice = ninguna opción te ayudaría
motive-starves-rivals = priva de cartas a tus rivales
motive-better-number = lleva el número más probable adonde más te ayuda
motive-gains-commodities = puedes convertir recursos sobrantes en mercancías
motive-takes-from-leaders = quita cartas a quienes van por delante de ti
motive-better-stall = conviene más cambiar ese recurso a 2:1
motive-merchant-point = el comerciante vale un punto mientras lo tengas
motive-weakens-rival = debilita a un rival ante los bárbaros y puede reforzarte
motive-moves-own-link = puedes construirlo en un lugar mejor
motive-sets-back-route = acorta la ruta de un rival
motive-clears-route = quita a ese caballero de tu ruta
motive-halves-hands = tus rivales más directos pierden la mitad de sus cartas
motive-takes-progress = puedes tomar su mejor carta de progreso

## What a motive names.

aim-item = { $item-a }
aim-level = un nivel de { $track }
aim-town-beyond = { $item-a } y un poblado
motive-new-island = una isla nueva
destination-bonus = { $site } en { $region }
destination-harbour-at = el { $harbour } en { $site }
destination-harbour = el { $harbour }
destination-unnumbered = un lugar
robbed-leader = al líder
robbed-rival = { $points ->
        [one] a un rival de { $points } punto
       *[other] a un rival de { $points } puntos
    }
robbed-leader-and = { $others ->
        [one] al líder y a un rival
       *[other] al líder y a otros { $others }
    }
robbed-rivals = a { $count } rivales

## The review of a finished game.

review-title = Análisis
review-tab-odds = Opciones
review-tab-points = Puntos
review-tab-cards = Cartas
review-tab-dice = Dados
review-tab-luck = Suerte
review-waiting = El entrenador está repasando la partida.
review-points = Puntos, incluidos los ocultos
review-chances = Opciones de ganar
review-no-mistakes = Sin errores serios. ¡Bien jugado!
review-mistakes = Errores, de mayor a menor
review-swings = Mala suerte y jugadas rivales
review-swing = Turno { $turn }: de { $from } a { $to }
review-mistake-heading = Turno { $turn }: { $from } pudo ser { $to }
review-mistake-heading-opening = Apertura: { $from } pudo ser { $to }
review-mistake = { $player-id ->
        [you] Decidiste { $made }. Era mejor { $better }.
       *[other] { $player-capital } decidió { $made }. Era mejor { $better }.
    }
review-show = Ver
review-play-on = Jugar desde aquí

## What lowered a player's chance. $player, $rival and $partner are players, and any of them may be "you".

swing-roll-favoured = { $rival-id ->
        [you] Un { $total } te favoreció.
       *[other] Un { $total } favoreció a { $rival }.
    }
swing-roll-missed = { $player-id ->
        [you] Necesitabas algo mejor que un { $total }.
       *[other] { $player-capital } necesitaba algo mejor que un { $total }.
    }
swing-discard = { $player-id ->
        [you] Tuviste que descartar { $count } cartas por un 7.
       *[other] { $player-capital } tuvo que descartar { $count } cartas por un 7.
    }
swing-eruption = { $player-id ->
        [you] Perdiste un edificio por el volcán.
       *[other] { $player-capital } perdió un edificio por el volcán.
    }
swing-robber = { $player-id ->
        [you] Moviste el ladrón.
       *[other] { $player-capital } movió el ladrón.
    }
swing-pirate = { $player-id ->
        [you] Moviste el pirata.
       *[other] { $player-capital } movió el pirata.
    }
swing-theft = { $player-id ->
        [you] { $rival-id ->
                [you] Sufriste un robo de tu parte.
               *[other] Sufriste un robo de { $rival }.
            }
       *[other] { $rival-id ->
                [you] { $player-capital } sufrió un robo de tu parte.
               *[other] { $player-capital } sufrió un robo de { $rival }.
            }
    }
swing-card = { $player-id ->
        [you] Jugaste { $card }.
       *[other] { $player-capital } jugó { $card }.
    }
swing-bought-card = { $player-id ->
        [you] Compraste una carta de desarrollo.
       *[other] { $player-capital } compró una carta de desarrollo.
    }
swing-recruited = { $player-id ->
        [you] Reclutaste un caballero.
       *[other] { $player-capital } reclutó un caballero.
    }
swing-activated = { $player-id ->
        [you] Activaste un caballero.
       *[other] { $player-capital } activó un caballero.
    }
swing-promoted = { $player-id ->
        [you] Ascendiste a un caballero.
       *[other] { $player-capital } ascendió a un caballero.
    }
swing-built = { $player-id ->
        [you] Construiste { $item-a }.
       *[other] { $player-capital } construyó { $item-a }.
    }
swing-longest-route = { $player-id ->
        [you] Lograste la ruta más larga.
       *[other] { $player-capital } logró la ruta más larga.
    }
swing-largest-army = { $player-id ->
        [you] Lograste el mayor ejército.
       *[other] { $player-capital } logró el mayor ejército.
    }
swing-trade = { $player-id ->
        [you] { $partner-id ->
                [you] Cambiaste contigo.
               *[other] Cambiaste con { $partner }.
            }
       *[other] { $partner-id ->
                [you] { $player-capital } cambió contigo.
               *[other] { $player-capital } cambió con { $partner }.
            }
    }
swing-pillage = { $player-id ->
        [you] Perdiste una ciudad ante los bárbaros.
       *[other] { $player-capital } perdió una ciudad ante los bárbaros.
    }
swing-defender = { $player-id ->
        [you] Ganaste un punto por la mejor defensa.
       *[other] { $player-capital } ganó un punto por la mejor defensa.
    }
swing-progress = { $player-id ->
        [you] Jugaste { $card }.
       *[other] { $player-capital } jugó { $card }.
    }
swing-improvement = { $player-id ->
        [you] Mejoraste en { $track }.
       *[other] { $player-capital } mejoró en { $track }.
    }
swing-metropolis = { $player-id ->
        [you] Lograste la metrópoli de { $track }.
       *[other] { $player-capital } logró la metrópoli de { $track }.
    }
swing-march = { $player-id ->
        [you] Moviste un caballero.
       *[other] { $player-capital } movió un caballero.
    }
swing-other = La partida se complicó.
swing-decisive = { $cause } Eso decidió la partida.

## Why a bot makes a move, or refuses a trade, in its own voice. "You" is the player who made the offer.

reason-city-yields = { $dots ->
        [one] Una ciudad aquí duplica un cruce con { $dots } puntito.
       *[other] Una ciudad aquí duplica un cruce con { $dots } puntitos.
    }
reason-yields = { $dots ->
        [one] Aquí, { $item-a } da un punto, en un cruce con { $dots } puntito.
       *[other] Aquí, { $item-a } da un punto, en un cruce con { $dots } puntitos.
    }
reason-towards = Con esto consigo { $aim } en este turno.
reason-seeks = Me vendría bien tener { $cards }.
reason-counters = Así no, pero daría { $give } por { $want }.
reason-wins = Con esto gano la partida.
reason-good-trade = Este cambio mejora mis opciones.
reason-no-deal = Ninguna respuesta me conviene.
reason-about-to-win = Estás demasiado cerca de ganar.
reason-lopsided = Pides más cartas de las que das.
reason-traded-enough = Ya he cambiado bastante por este turno.
reason-partner-ahead = Ya me llevas ventaja.
reason-no-thanks = Ese cambio no es para mí.

## A bot's reasons for moves of which there is little to say.

reason-roll = Me toca tirar.
reason-town = Un poblado vale un punto.
reason-city = Una ciudad produce el doble que un poblado.
reason-link = Esto prolonga mi ruta.
reason-sail = Este barco sirve más allí.
reason-buy-card = Una carta de desarrollo es un buen uso para estos recursos.
reason-knight = Un caballero mueve el ladrón y refuerza mi ejército.
reason-road-crew = Me vienen bien dos caminos gratis.
reason-take = Estas cartas me sirven.
reason-levy = Quiero todo lo que haya de ese recurso.
reason-landmark = Esta carta puntúa al mostrarla.
reason-discard = Puedo prescindir de estas cartas.
reason-robber = Aquí debería molestar más a mis rivales que a mí.
reason-rob = Prefiero una carta de esa mano que de otra.
reason-number = Hay que mover un número, y este me sobra.
reason-harbour = En algún sitio hay que poner el puerto.
reason-bank = Tengo más de un recurso de lo que puedo usar.
reason-offer = Cambiaría con estas condiciones.
reason-accept = Esas condiciones me sirven.
reason-refuse = Prefiero no cambiar.
reason-end-trade = No quiero más cambios.
reason-claim = Tengo los puntos para ganar.
reason-end-turn = No quiero hacer nada más en este turno.
reason-legal = Es una jugada legal.
reason-commodity = Tengo más cartas de un tipo de las que puedo usar.
reason-wall = Una muralla protege más cartas mías ante un siete.
reason-improve = Una ciudad mejor saca más cartas de progreso.
reason-recruit = Quiero otro caballero contra los bárbaros.
reason-activate = Solo un caballero activo defiende.
reason-promote = Un caballero más fuerte cuenta más contra los bárbaros.
reason-march = Este caballero sirve más allí.
reason-displace = Ese caballero me estorba.
reason-chase = Allí debería molestar más a mis rivales que a mí.
reason-progress = Es buen momento para esta carta.
reason-give-up = Es lo que menos falta me hará.
reason-force-swap = Prefiero tener una mercancía.
reason-pick = Es lo que mejor puedo aprovechar.
reason-metropolis = Una metrópoli pone a salvo esta ciudad.
reason-rebuild = A mi ruta le conviene más ir por aquí.
reason-pass = Ninguna opción me ayudaría.
