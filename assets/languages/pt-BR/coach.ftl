### What the coach and the bots say.

## A hint: a `deed-`, a colon and a `motive-`. About 110 characters fit on a phone.

hint-sentence = { $deed-capital }: { $motive }.
hint-button = Dica

## Moves. Each opens a hint, and follows "chose to" and "It was better to" in the review, so write an infinitive.
## $site is a corner by its numbers ("6-9-4"), a hex ("ore 8") or the sea. $cards, $give and $want are lists of cards.
## $mark is `marked` for the move that the board shows, `unmarked` for a move that was made in its place, and
## `lookalike` if that one would otherwise read just the same.

deed-settle = construir uma aldeia no { $site }
deed-city = construir uma cidade no { $site }
deed-road = { $mark ->
        [unmarked] construir uma estrada
        [lookalike] construir outra estrada
       *[marked] construir a estrada marcada
    }
deed-ship = { $mark ->
        [unmarked] construir um navio
        [lookalike] construir outro navio
       *[marked] construir o navio marcado
    }
deed-sail = { $mark ->
        [unmarked] navegar até um local
        [lookalike] navegar até outro local
       *[marked] navegar até o local marcado
    }
deed-harbour = { $mark ->
        [unmarked] pôr o porto em uma costa
        [lookalike] pôr o porto em outra costa
       *[marked] pôr o porto na costa marcada
    }
deed-take-number = { $site-id ->
        [numbered] tirar o número { $site-of }
        [bare] tirar o número { $site-of }
       *[other] tirar o número de { $site }
    }
deed-send-pirate = mandar o pirata para { $site-the }
deed-send-robber = mandar o ladrão para { $site-the }
deed-rob = { $mark ->
        [lookalike] { $count ->
                [1] roubar outro jogador com { $count } carta
               *[other] roubar outro jogador com { $count } cartas
            }
       *[marked] { $count ->
                [1] roubar quem tem { $count } carta
               *[other] roubar quem tem { $count } cartas
            }
    }
deed-buy-card = comprar uma carta de desenvolvimento
deed-play-for = jogar { $card } e pegar { $cards }
deed-play-on = jogar { $card } e escolher { $good }
deed-play = jogar { $card-a }
deed-discard = descartar { $cards }
deed-take = pegar { $cards }
deed-bank = dar { $give } ao banco por { $want }
deed-offer = propor { $give } por { $want }
deed-counter = contrapropor { $give } por { $want }
deed-trade = trocar { $give } por { $want }
deed-accept = aceitar
deed-accept-terms = aceitar { $give } por { $want }
deed-refuse = recusar
deed-withdraw = retirar a proposta
deed-roll = rolar os dados
deed-end-trade = terminar as trocas
deed-claim = declarar vitória
deed-end-turn = encerrar o turno
deed-any = { $mark ->
        [unmarked] fazer uma jogada
        [lookalike] fazer outra jogada
       *[marked] fazer a jogada marcada
    }
deed-wall = construir uma muralha no { $site }
deed-improve = subir { $track } para o nível { $level }
deed-recruit = recrutar um cavaleiro no { $site }
deed-activate = { $mark ->
        [unmarked] ativar um cavaleiro
        [lookalike] ativar outro cavaleiro
       *[marked] ativar o cavaleiro marcado
    }
deed-promote = { $mark ->
        [unmarked] promover um cavaleiro
        [lookalike] promover outro cavaleiro
       *[marked] promover o cavaleiro marcado
    }
deed-move-knight = mover um cavaleiro para o { $site }
deed-displace = expulsar o cavaleiro do { $site }
deed-chase-pirate = afugentar o pirata para { $site-the }
deed-chase-robber = afugentar o ladrão para { $site-the }
deed-discard-progress = descartar { $card }
deed-force-swap = forçar uma troca de 1 { $good }
deed-draw = puxar uma carta de { $track }
deed-lose-city = ceder a cidade do { $site }
deed-metropolis = pôr a metrópole no { $site }
deed-retreat = recuar para o { $site }
deed-give = dar { $cards }
deed-give-up-knight = { $mark ->
        [unmarked] ceder um cavaleiro
        [lookalike] ceder outro cavaleiro
       *[marked] ceder o cavaleiro marcado
    }
deed-place-knight = pôr o cavaleiro no { $site }
deed-rebuild = { $mark ->
        [unmarked] reconstruir em uma aresta
        [lookalike] reconstruir em outra aresta
       *[marked] reconstruir na aresta marcada
    }
deed-take-progress = pegar { $card }
deed-pass = dispensar
deed-progress-dice = jogar { $card } com { $red } no vermelho e { $other } no outro
deed-progress-track = jogar { $card } em { $track }
deed-progress-site = { $site-id ->
        [numbered] jogar { $card } { $site-in }
        [bare] jogar { $card } { $site-in }
        [many] jogar { $card } em { $site }
        [site-other-hex] jogar { $card } em { $site }
        [site-other-terrain] jogar { $card } em { $site }
       *[other] jogar { $card } no { $site }
    }
deed-progress-good = jogar { $card } e escolher { $good }
deed-progress-player = { $mark ->
        [lookalike] { $count ->
                [1] jogar { $card } contra outro jogador com { $count } ponto
               *[other] jogar { $card } contra outro jogador com { $count } pontos
            }
       *[marked] { $count ->
                [1] jogar { $card } contra quem tem { $count } ponto
               *[other] jogar { $card } contra quem tem { $count } pontos
            }
    }
deed-progress = jogar { $card }

## Where a move is made.

deed-site-number = { $number }
deed-site-corner = { $mark ->
        [unmarked] vértice
        [lookalike] outro vértice
       *[marked] vértice marcado
    }
deed-site-sea = { $mark ->
        [unmarked] um trecho de mar
        [lookalike] outro trecho de mar
       *[marked] o mar marcado
    }
deed-site-other-corner = outro { $numbers }
deed-site-other-hex = { $hex-another }
deed-site-other-terrain = { $terrain-another }

## Why the coach advises a move. Each is a whole clause that follows the deed and a colon, and "it" is the deed.
## $aim is one of the `aim-` messages, $hex is a hex ("ore 8"), and $goods, $given and $taken list goods without counts.
## $cards is a list of cards ("2 wood and 1 ore"), unless the English counts with it.
## $second is true after the "and" of `motive-both`, where English leaves out the subject.

motive-both = { $first }, e { $next }

## Motives: the turn itself.

motive-best = é o que mais ajuda suas chances
motive-has-won = você tem os pontos para vencer
motive-wins = leva à vitória neste turno
motive-done-trading = você não precisa de mais trocas, e construir vem depois delas
motive-roll-for-first = quem tirar mais começa
motive-roll-for-volcano = o dado sorteia o vértice que a erupção atinge
motive-turn-begins = seu turno começa por eles
motive-rolls-pay = { $rolls ->
        [1] { $rolls } rolagem em 36 rende algo a você
       *[other] { $rolls } rolagens em 36 rendem algo a você
    }

## Motives: buildings.

motive-extra-points = { $points ->
        [1] vale { $points } ponto extra por colonizar { $region }
       *[other] vale { $points } pontos extras por colonizar { $region }
    }
motive-new-goods = traz { $goods }, que você não produz
motive-harbour-for-plenty = dá um porto 2:1 para { $good-your }
motive-new-harbour = dá a você um { $harbour }
motive-pays = { $dots ->
        [1] rende { $produce }, com { $dots } bolinha
       *[other] rende { $produce }, com { $dots } bolinhas
    }
motive-best-site-left = é o local mais promissor que resta
motive-scores = leva você a { $points } pontos
motive-city-adds = soma { $goods } ao que você recebe ali
motive-doubles-best = dobra { $produce-the } da sua melhor aldeia
motive-doubles = dobra { $produce-the } que você recebe ali
motive-harbour-site = { $dots ->
        [1] o melhor local deste { $harbour } fica com { $dots } bolinha
       *[other] o melhor local deste { $harbour } fica com { $dots } bolinhas
    }
motive-any-harbour-site = { $dots ->
        [1] o melhor local deste porto fica com { $dots } bolinha
       *[other] o melhor local deste porto fica com { $dots } bolinhas
    }
motive-new-land-pays = a terra nova passa a render em { $rolls } de cada 36 rolagens

## Motives: roads and ships.

motive-route-goes-on = leva sua rota adiante
motive-takes-route = { $ships ->
        [true] conquista a Maior Rota, de tamanho { $length }, e vale 2 pontos
       *[false] conquista a Maior Estrada, de tamanho { $length }, e vale 2 pontos
    }
motive-defends-route = { $ships ->
        [true] defende sua Maior Rota, por { $length } a { $rival }
       *[false] defende sua Maior Estrada, por { $length } a { $rival }
    }
motive-nears-route = { $links ->
        [1] { $ships ->
                [true] deixa você a { $links } trecho da Maior Rota
               *[false] deixa você a { $links } estrada da Maior Estrada
            }
       *[other] { $ships ->
                [true] deixa você a { $links } trechos da Maior Rota
               *[false] deixa você a { $links } estradas da Maior Estrada
            }
    }
motive-opens = abre o { $site } para uma aldeia
motive-reaches-fog = alcança a névoa e revela o que há ali
motive-heads-for = { $links ->
        [1] { $ships ->
                [true] ruma para o { $site }, que pede mais { $links } navio
               *[false] ruma para o { $site }, que pede mais { $links } estrada
            }
       *[other] { $ships ->
                [true] ruma para o { $site }, que pede mais { $links } navios
               *[false] ruma para o { $site }, que pede mais { $links } estradas
            }
    }
motive-route-grows = deixa sua rota com tamanho { $length }
motive-nears-fog = ruma para a névoa, onde pode haver terra
motive-route-branches = dá à sua rota outro caminho para crescer

## Motives: development cards.

motive-landmark-wins = um Monumento daria a vitória, e sua chance é de { $landmarks } em { $unseen }
motive-knight-for-army = mais um Cavaleiro bastaria para o Maior Exército
motive-knight-would-free = um Cavaleiro livraria { $hex-your } do ladrão
motive-far-from = { $cards ->
        [1] ainda falta { $cards } carta para { $aim }, e esta já dá para comprar
       *[other] ainda faltam { $cards } cartas para { $aim }, e esta já dá para comprar
    }
motive-unseen = { $knights ->
        [1] { $landmarks ->
                [1] entre as cartas não vistas há { $knights } Cavaleiro e { $landmarks } Monumento
               *[other] entre as cartas não vistas há { $knights } Cavaleiro e { $landmarks } Monumentos
            }
       *[other] { $landmarks ->
                [1] entre as cartas não vistas há { $knights } Cavaleiros e { $landmarks } Monumento
               *[other] entre as cartas não vistas há { $knights } Cavaleiros e { $landmarks } Monumentos
            }
    }
motive-takes-army-and-frees = conquista o Maior Exército e pode livrar { $hex-your } do ladrão
motive-takes-army = conquista o Maior Exército, que vale 2 pontos
motive-knight-frees = permite livrar { $hex-your } do ladrão
motive-knight-robs = permite mandar o ladrão contra um rival
motive-nears-army = { $knights ->
        [1] move o ladrão e deixa você a { $knights } Cavaleiro do Maior Exército
       *[other] move o ladrão e deixa você a { $knights } Cavaleiros do Maior Exército
    }
motive-guards-army = move o ladrão e protege seu Maior Exército com { $knights } Cavaleiros
motive-rivals-hold = seus rivais têm { $cards }

## Motives: cards in the hand.

motive-then-hold = assim você fica com { $cards }
motive-keeps-all-for = você guarda as cartas para { $aim }
motive-keeps-towards = você guarda { $cards } para { $aim }
motive-keeps-some-for = você guarda { $kept } das { $cost } cartas para { $aim }
motive-keeps = você guarda { $cards }
motive-nothing-to-spend = você não tem mais cartas para gastar
motive-save = economize para { $aim }; você ainda precisa de { $cards }
motive-nothing-to-buy = nada que você possa comprar agora ajudaria
motive-then-lack-only = assim você só precisa de { $cards } para { $aim }
motive-nearer = deixa você mais perto de { $aim }
motive-unearned = nenhuma construção sua rende { $goods }
motive-can-pay = { $too ->
        [true] assim você também pode pagar { $aim }
       *[false] assim você pode pagar { $aim }
    }
motive-bank-gets = { $too ->
        [true] assim as trocas com o banco também rendem { $aim }
       *[false] assim as trocas com o banco rendem { $aim }
    }
motive-safe-hand = baixa sua mão para { $cards } cartas, a salvo do 7

## Motives: the robber and the pirate.

motive-frees = libera { $hex-your }
motive-costs-gold = { $target-id ->
        [leader-and] faz { $target } perderem { $gold } de ouro a cada { $number }
        [rivals] faz { $target } perderem { $gold } de ouro a cada { $number }
       *[other] faz { $target } perder { $gold } de ouro a cada { $number }
    }
motive-costs-goods = { $target-id ->
        [leader-and] faz { $target } perderem { $cards } a cada { $number }
        [rivals] faz { $target } perderem { $cards } a cada { $number }
       *[other] faz { $target } perder { $cards } a cada { $number }
    }
motive-costs-cards = { $target-id ->
        [leader-and] faz { $target } perderem { $cards } cartas a cada { $number }
        [rivals] faz { $target } perderem { $cards } cartas a cada { $number }
       *[other] faz { $target } perder { $cards } cartas a cada { $number }
    }
motive-robs = permite roubar { $target }
motive-robs-at-sea = permite roubar { $target } e travar os navios ali
motive-robber-stays = deixa o ladrão ficar onde está
motive-blocks-none-of-yours = não bloqueia nenhum terreno seu
motive-least-harm = ali prejudica menos você
motive-leader-holds = lidera com { $points } pontos e tem { $good }, de que você precisa
motive-leader = lidera com { $points } pontos
motive-victim-holds = tem { $good }, de que você precisa
motive-only-victim = não há mais ninguém para roubar ali
motive-strongest-victim = com { $points } pontos, é o rival mais forte ali
motive-richest-victim = é o rival dali cujas construções mais rendem
motive-sure-to-hold = com certeza tem { $goods }
motive-worth-slowing = com { $points } pontos, é um rival que vale a pena frear

## Motives: trades.

motive-more-trades = { $trades ->
        [1] com mais { $trades } troca você pode pagar { $aim }
       *[other] com mais { $trades } trocas você pode pagar { $aim }
    }
motive-more-cards = você recebe { $taken } cartas por { $given }
motive-easier-to-earn = para você é mais fácil produzir { $given } do que { $taken }
motive-can-spare = não vai fazer falta, com { $cards } na mão
motive-more-use = você precisa mais de { $taken } do que de { $given }
motive-terms-suit = os termos são bons para você
motive-no-offer = não há nada em oferta
motive-cannot-pay = você precisaria de mais { $cards } para pagar
motive-about-to-win = esse jogador mostra { $points } pontos e está perto de vencer
motive-lopsided = você daria { $given } cartas por { $taken }
motive-traded-enough = você já trocou bastante neste turno
motive-needed = você precisa de { $goods } para { $aim }
motive-partner-ahead = ajudaria quem está à sua frente, por { $theirs } pontos a { $ours }
motive-too-little-gain = você ganha pouco com { $taken } para entregar { $given } a um rival
motive-no-takers = ninguém aceitou
motive-poor-deals = { $deals ->
        [1] a única troca na mesa não vale a pena
       *[other] nenhuma das { $deals } trocas na mesa vale a pena
    }

## Motives: knights and barbarians.

motive-wall-spares = assim o 7 poupa uma mão de { $cards } cartas
motive-helps-once-active = { $steps ->
        [1] quando ativo, ajuda contra os bárbaros, que estão a { $steps } passo
       *[other] quando ativo, ajuda contra os bárbaros, que estão a { $steps } passos
    }
motive-saves-city = { $steps ->
        [1] do jeito que está, salva sua cidade dos bárbaros, que estão a { $steps } passo
       *[other] do jeito que está, salva sua cidade dos bárbaros, que estão a { $steps } passos
    }
motive-best-defender = do jeito que está, dá a você a melhor defesa, que vale um ponto
motive-barbarians-near = { $steps ->
        [1] os bárbaros estão a { $steps } passo, com { $strength } contra defesa { $defence }
       *[other] os bárbaros estão a { $steps } passos, com { $strength } contra defesa { $defence }
    }
motive-frees-corner = libera aquele vértice para uma aldeia
motive-cuts-route = corta a rota de um rival
motive-joins-route = emenda a sua rota
motive-can-chase = dali ele pode afugentar o ladrão
motive-guards-land = dali ele protege mais das suas terras
motive-best-retreat = é onde ele é mais útil
motive-knight-least-missed = é o cavaleiro que menos vai fazer falta
motive-city-least-missed = { $dots ->
        [1] com { $dots } bolinha, é a cidade que menos vai fazer falta
       *[other] com { $dots } bolinhas, é a cidade que menos vai fazer falta
    }

## Motives: city improvements.

motive-earns-metropolis = conquista a metrópole, que vale 2 pontos
motive-keeps-metropolis = assim ninguém pode tomar sua metrópole
motive-metropolis-is-safe = vale 2 pontos, e os bárbaros nunca poderão saquear essa cidade
motive-science-ability = assim uma rolagem que não render nada dá um recurso a você
motive-trade-ability = assim o banco aceita suas mercadorias a 2:1
motive-politics-ability = assim você pode promover cavaleiros a poderosos
motive-draws-more = assim você puxa cartas de { $track } com até { $die } no dado vermelho

## Motives: progress cards.

motive-over-progress-limit = você só pode guardar { $limit }, e esta é a que vale menos
motive-swap-spare = você tem { $good } de sobra, e mercadorias compram melhorias
motive-brings = rende { $cards }
motive-market-day = você tem { $cards } para trocar a 2:1
motive-best-deck = essas cartas tendem a ajudar mais você
motive-free-rebuild = é de graça, e mais útil ali
motive-best-of-theirs = das cartas do rival, é a melhor para você
motive-none-of-theirs = nenhuma carta do rival ajuda você
motive-no-good-choice = nenhuma das opções ajudaria você
motive-starves-rivals = deixa seus rivais com menos cartas
motive-better-number = leva o número mais provável para onde mais ajuda você
motive-gains-commodities = você pode converter recursos de sobra em mercadorias
motive-takes-from-leaders = tira cartas de quem está à sua frente
motive-better-stall = esse recurso é melhor para trocar a 2:1
motive-merchant-point = o mercador vale um ponto enquanto for seu
motive-weakens-rival = enfraquece um rival contra os bárbaros e pode fortalecer você
motive-moves-own-link = você pode reconstruir em um local melhor
motive-sets-back-route = atrasa a rota de um rival
motive-clears-route = tira aquele cavaleiro da sua rota
motive-halves-hands = seus rivais diretos perdem metade das cartas
motive-takes-progress = você pode pegar a melhor carta de progresso do rival

## What a motive names.

aim-item = { $item-a }
aim-level = um nível de { $track }
aim-town-beyond = { $item-a } e uma aldeia
motive-new-island = uma ilha nova
destination-bonus = { $site } em { $region }
destination-harbour-at = { $harbour } no { $site }
destination-harbour = { $harbour }
destination-unnumbered = local
robbed-leader = o líder
robbed-rival = { $points ->
        [1] um rival com { $points } ponto
       *[other] um rival com { $points } pontos
    }
robbed-leader-and = { $others ->
        [1] o líder e um rival
       *[other] o líder e mais { $others }
    }
robbed-rivals = { $count } rivais

## The review of a finished game.

review-title = Análise
review-tab-odds = Chance
review-tab-points = Pontos
review-tab-cards = Cartas
review-tab-dice = Dados
review-tab-luck = Sorte
review-waiting = O treinador está analisando a partida.
review-points = Pontos, incluindo os ocultos
review-chances = Chance de vencer
review-no-mistakes = Nenhum erro sério. Mandou bem!
review-mistakes = Erros, a partir do mais caro
review-swings = Azar e jogadas dos rivais
review-swing = Turno { $turn }: de { $from } para { $to }
review-mistake-heading = Turno { $turn }: { $from } podia ser { $to }
review-mistake-heading-opening = Abertura: { $from } podia ser { $to }
review-mistake = { $player-capital } escolheu { $made }. Era melhor { $better }.
review-show = Ver
review-play-on = Jogar daqui

## What lowered a player's chance. $player, $rival and $partner are players, and any of them may be "you".

swing-roll-favoured = Um { $total } nos dados favoreceu { $rival }.
swing-roll-missed = { $player-capital } precisava de algo melhor que { $total } nos dados.
swing-discard = { $player-capital } teve de descartar { $count } cartas em um 7.
swing-eruption = { $player-capital } perdeu uma construção para o vulcão.
swing-robber = { $player-capital } moveu o ladrão.
swing-pirate = { $player-capital } moveu o pirata.
swing-theft = { $rival-capital } roubou { $player }.
swing-card = { $player-capital } jogou { $card-a }.
swing-bought-card = { $player-capital } comprou uma carta de desenvolvimento.
swing-recruited = { $player-capital } recrutou um cavaleiro.
swing-activated = { $player-capital } ativou um cavaleiro.
swing-promoted = { $player-capital } promoveu um cavaleiro.
swing-built = { $player-capital } construiu { $item-a }.
swing-longest-route = { $player-capital } conquistou a maior rota.
swing-largest-army = { $player-capital } conquistou o maior exército.
swing-trade = { $player-capital } trocou com { $partner }.
swing-pillage = { $player-capital } perdeu uma cidade para os bárbaros.
swing-defender = { $player-capital } ganhou um ponto pela melhor defesa.
swing-progress = { $player-capital } jogou { $card }.
swing-improvement = { $player-capital } subiu de nível em { $track }.
swing-metropolis = { $player-capital } conquistou a metrópole { $track-of }.
swing-march = { $player-capital } moveu um cavaleiro.
swing-other = A partida tomou um rumo ruim.
swing-decisive = { $cause } Isso decidiu a partida.

## Why a bot makes a move, or refuses a trade, in its own voice. "You" is the player who made the offer.

reason-city-yields = { $dots ->
        [1] Uma cidade aqui dobra um vértice de { $dots } bolinha.
       *[other] Uma cidade aqui dobra um vértice de { $dots } bolinhas.
    }
reason-yields = { $dots ->
        [1] Construir { $item-a } aqui vale um ponto, em um vértice de { $dots } bolinha.
       *[other] Construir { $item-a } aqui vale um ponto, em um vértice de { $dots } bolinhas.
    }
reason-towards = Com isso consigo { $aim } neste turno.
reason-seeks = Eu faria bom uso de { $cards }.
reason-counters = Assim não, mas eu daria { $give } por { $want }.
reason-wins = Isso ganha a partida.
reason-good-trade = Esta troca melhora minhas chances.
reason-no-deal = Nenhuma resposta me agradou.
reason-about-to-win = Você está perto demais de vencer.
reason-lopsided = Você pede mais cartas do que dá.
reason-traded-enough = Já troquei bastante neste turno.
reason-partner-ahead = Você já está na minha frente.
reason-no-thanks = Essa troca não me interessa.

## A bot's reasons for moves of which there is little to say.

reason-roll = É minha vez de rolar.
reason-town = Uma aldeia vale um ponto.
reason-city = Uma cidade rende o dobro de uma aldeia.
reason-link = Isso leva minha rota adiante.
reason-sail = Este navio é mais útil ali.
reason-buy-card = Uma carta de desenvolvimento é um bom uso para estas cartas.
reason-knight = Um cavaleiro move o ladrão e reforça meu exército.
reason-road-crew = Duas estradas grátis vêm a calhar.
reason-take = Estas cartas me servem.
reason-levy = Quero o máximo possível desse recurso.
reason-landmark = Esta carta pontua quando é revelada.
reason-discard = Posso ficar sem estas cartas.
reason-robber = Aqui ele deve atrapalhar mais meus rivais do que a mim.
reason-rob = Prefiro a carta desse jogador à de outro.
reason-number = Um número precisa sair, e este não me faz falta.
reason-harbour = O porto tem que ficar em algum lugar.
reason-bank = Tenho um recurso sobrando.
reason-offer = Eu trocaria nestes termos.
reason-accept = Esses termos servem.
reason-refuse = Prefiro não trocar.
reason-end-trade = Terminei minhas trocas.
reason-claim = Tenho os pontos para vencer.
reason-end-turn = Não quero fazer mais nada neste turno.
reason-legal = É uma jogada válida.
reason-commodity = Tenho um tipo de carta sobrando.
reason-wall = Uma muralha protege mais cartas minhas do sete.
reason-improve = Uma cidade melhor puxa mais cartas de progresso.
reason-recruit = Quero mais um cavaleiro contra os bárbaros.
reason-activate = Só um cavaleiro ativo defende.
reason-promote = Um cavaleiro mais forte vale mais contra os bárbaros.
reason-march = Este cavaleiro é mais útil ali.
reason-displace = Aquele cavaleiro está no meu caminho.
reason-chase = Ali ele deve atrapalhar mais meus rivais do que a mim.
reason-progress = É um bom momento para esta carta.
reason-give-up = É o que menos vai me fazer falta.
reason-force-swap = Prefiro ter uma mercadoria.
reason-pick = É o que mais me serve.
reason-metropolis = Uma metrópole deixa esta cidade a salvo.
reason-rebuild = Minha rota fica melhor por aqui.
reason-pass = Nenhuma das opções me ajudaria.
