## A hint: a `deed-`, a colon and a `motive-`. About 110 characters fit on a phone.

hint-sentence = { $deed-capital } : { $motive }.
hint-button = Conseil

## Moves. Each opens a hint, and follows "chose to" and "It was better to" in the review, so write an infinitive.
## $site is a corner by its numbers ("6-9-4"), a hex ("ore 8") or the sea. $cards, $give and $want are lists of cards.
## $mark is `marked` for the move that the board shows, `unmarked` for a move that was made in its place, and
## `lookalike` if that one would otherwise read just the same.

deed-settle = fonder une colonie sur { $site-the }
deed-city = bâtir une ville sur { $site-the }
deed-road = { $mark ->
        [unmarked] construire une route
        [lookalike] construire une autre route
       *[marked] construire la route indiquée
    }
deed-ship = { $mark ->
        [unmarked] construire un bateau
        [lookalike] construire un autre bateau
       *[marked] construire le bateau indiqué
    }
deed-sail = { $mark ->
        [unmarked] déplacer un bateau
        [lookalike] naviguer vers un autre endroit
       *[marked] naviguer vers l’endroit indiqué
    }
deed-harbour = { $mark ->
        [unmarked] placer le port sur une côte
        [lookalike] placer le port sur une autre côte
       *[marked] placer le port sur la côte indiquée
    }
deed-take-number = prendre le numéro posé sur { $site-the }
deed-send-pirate = envoyer le pirate sur { $site-the }
deed-send-robber = envoyer le voleur sur { $site-the }
deed-rob = { $mark ->
        [lookalike] { $count ->
                [one] voler un autre adversaire qui a { $count } carte
               *[other] voler un autre adversaire qui a { $count } cartes
            }
       *[marked] { $count ->
                [one] voler l’adversaire qui a { $count } carte
               *[other] voler l’adversaire qui a { $count } cartes
            }
    }
deed-buy-card = acheter une carte développement
deed-play-for = jouer { $card } pour { $cards }
deed-play-on = jouer { $card } sur { $good-the }
deed-play = jouer { $card }
deed-discard = défausser { $cards }
deed-take = prendre { $cards }
deed-bank = donner { $give } à la banque contre { $want }
deed-offer = proposer { $give } contre { $want }
deed-counter = proposer plutôt { $give } contre { $want }
deed-trade = échanger { $give } contre { $want }
deed-accept = accepter
deed-accept-terms = accepter { $give } contre { $want }
deed-refuse = refuser
deed-withdraw = retirer l’offre
deed-roll = lancer les dés
deed-end-trade = finir les échanges
deed-claim = déclarer la victoire
deed-end-turn = finir le tour
deed-any = { $mark ->
        [unmarked] jouer un coup
        [lookalike] jouer un autre coup
       *[marked] jouer le coup indiqué
    }
deed-wall = bâtir un rempart sur { $site-the }
deed-improve = porter { $track-the } au niveau { $level }
deed-recruit = recruter un chevalier sur { $site-the }
deed-activate = { $mark ->
        [unmarked] activer un chevalier
        [lookalike] activer un autre chevalier
       *[marked] activer le chevalier indiqué
    }
deed-promote = { $mark ->
        [unmarked] promouvoir un chevalier
        [lookalike] promouvoir un autre chevalier
       *[marked] promouvoir le chevalier indiqué
    }
deed-move-knight = déplacer un chevalier sur { $site-the }
deed-displace = déloger le chevalier sur { $site-the }
deed-chase-pirate = chasser le pirate vers { $site-the }
deed-chase-robber = chasser le voleur vers { $site-the }
deed-discard-progress = défausser { $card }
deed-force-swap = forcer un troc avec 1 { $good }
deed-draw = piocher une carte { $track }
deed-lose-city = sacrifier la ville sur { $site-the }
deed-metropolis = placer la métropole sur { $site-the }
deed-retreat = battre en retraite sur { $site-the }
deed-give = donner { $cards }
deed-give-up-knight = { $mark ->
        [unmarked] sacrifier un chevalier
        [lookalike] sacrifier un autre chevalier
       *[marked] sacrifier le chevalier indiqué
    }
deed-place-knight = placer le chevalier sur { $site-the }
deed-rebuild = { $mark ->
        [unmarked] reconstruire sur une arête
        [lookalike] reconstruire sur une autre arête
       *[marked] reconstruire sur l’arête indiquée
    }
deed-take-progress = prendre { $card }
deed-pass = passer
deed-progress-dice = jouer { $card } pour un { $red } rouge et un { $other }
deed-progress-track = jouer { $card } sur { $track-the }
deed-progress-site = jouer { $card } sur { $site-the }
deed-progress-good = jouer { $card } sur { $good-the }
deed-progress-player = { $mark ->
        [lookalike] { $count ->
                [one] jouer { $card } contre un autre adversaire à { $count } point
               *[other] jouer { $card } contre un autre adversaire à { $count } points
            }
       *[marked] { $count ->
                [one] jouer { $card } contre l’adversaire à { $count } point
               *[other] jouer { $card } contre l’adversaire à { $count } points
            }
    }
deed-progress = jouer { $card }

## Where a move is made.

deed-site-number = le { $number }
deed-site-corner = { $mark ->
        [unmarked] un croisement
        [lookalike] un autre croisement
       *[marked] le croisement indiqué
    }
deed-site-sea = { $mark ->
        [unmarked] une tuile de mer
        [lookalike] une autre tuile de mer
       *[marked] la tuile de mer indiquée
    }
deed-site-other-corner = un autre { $numbers }
deed-site-other-hex = une autre tuile { $hex }
deed-site-other-terrain = une autre tuile { $terrain }

## Why the coach advises a move. Each is a whole clause that follows the deed and a colon, and "it" is the deed.
## $aim is one of the `aim-` messages, $hex is a hex ("ore 8"), and $goods, $given and $taken list goods without counts.
## $cards is a list of cards ("2 wood and 1 ore"), unless the English counts with it.
## $second is true after the "and" of `motive-both`, where English leaves out the subject.

motive-both = { $first }, et { $next }

## Motives: the turn itself.

motive-best = c’est ce qui augmente le plus tes chances
motive-has-won = tu as assez de points pour gagner
motive-wins = ça mène à la victoire dès ce tour
motive-done-trading = tu n’as plus rien à échanger, et on construit ensuite
motive-roll-for-first = le plus haut lancer commence
motive-roll-for-volcano = le dé désigne le croisement frappé par l’éruption
motive-turn-begins = ton tour commence par les dés
motive-rolls-pay = { $rolls ->
        [one] { $rolls } lancer sur 36 te rapporte des cartes
       *[other] { $rolls } lancers sur 36 te rapportent des cartes
    }

## Motives: buildings.

motive-extra-points = { $points ->
        [one] ça vaut { $points } point de plus pour { $region }
       *[other] ça vaut { $points } points de plus pour { $region }
    }
motive-new-goods = { $second ->
        [true] t’apporte { $goods-of }, que tu n’as pas
       *[false] ça t’apporte { $goods-of }, que tu n’as pas
    }
motive-harbour-for-plenty = { $second ->
        [true] te donne un port 2:1 pour { $good-your }
       *[false] ça te donne un port 2:1 pour { $good-your }
    }
motive-new-harbour = { $second ->
        [true] te donne un { $harbour }
       *[false] ça te donne un { $harbour }
    }
motive-pays = { $second ->
        [true] { $dots ->
                [one] rapporte { $produce-of }, avec { $dots } pastille
               *[other] rapporte { $produce-of }, avec { $dots } pastilles
            }
       *[false] { $dots ->
                [one] ça rapporte { $produce-of }, avec { $dots } pastille
               *[other] ça rapporte { $produce-of }, avec { $dots } pastilles
            }
    }
motive-best-site-left = c’est le meilleur emplacement qui reste
motive-scores = ça te porte à { $points } points
motive-city-adds = ça ajoute { $goods-of } à ce que tu y récoltes
motive-doubles-best = ça double { $produce-the } de ta meilleure colonie
motive-doubles = ça double { $produce-the } que tu y récoltes
motive-harbour-site = { $dots ->
        [one] le meilleur emplacement de ce { $harbour } aura { $dots } pastille
       *[other] le meilleur emplacement de ce { $harbour } aura { $dots } pastilles
    }
motive-any-harbour-site = { $dots ->
        [one] le meilleur emplacement de ce port aura { $dots } pastille
       *[other] le meilleur emplacement de ce port aura { $dots } pastilles
    }
motive-new-land-pays = la nouvelle terre produira { $rolls } fois sur 36

## Motives: roads and ships.

motive-route-goes-on = ça prolonge ta voie
motive-takes-route = { $ships ->
        [true] ça te donne la Plus longue voie (longueur { $length }), soit 2 points
       *[false] ça te donne la Plus longue route (longueur { $length }), soit 2 points
    }
motive-defends-route = { $ships ->
        [true] ça défend ta Plus longue voie, à { $length } contre { $rival }
       *[false] ça défend ta Plus longue route, à { $length } contre { $rival }
    }
motive-nears-route = { $ships ->
        [true] { $links ->
                [one] tu seras à { $links } tronçon de la Plus longue voie
               *[other] tu seras à { $links } tronçons de la Plus longue voie
            }
       *[false] { $links ->
                [one] tu seras à { $links } route de la Plus longue route
               *[other] tu seras à { $links } routes de la Plus longue route
            }
    }
motive-opens = ça ouvre { $site } à une colonie
motive-reaches-fog = ça atteint la brume et dévoile une tuile
motive-heads-for = { $ships ->
        [true] { $links ->
                [one] ça mène vers { $site }, à encore { $links } bateau
               *[other] ça mène vers { $site }, à encore { $links } bateaux
            }
       *[false] { $links ->
                [one] ça mène vers { $site }, à encore { $links } route
               *[other] ça mène vers { $site }, à encore { $links } routes
            }
    }
motive-route-grows = ça porte ta voie à une longueur de { $length }
motive-nears-fog = ça mène vers la brume, qui cache peut-être une terre
motive-route-branches = ça donne à ta voie un autre débouché

## Motives: development cards.

motive-landmark-wins = { $landmarks ->
        [one] un Monument te ferait gagner, et tu as { $landmarks } chance sur { $unseen }
       *[other] un Monument te ferait gagner, et tu as { $landmarks } chances sur { $unseen }
    }
motive-knight-for-army = un Chevalier de plus suffirait pour la Plus grande armée
motive-knight-would-free = un Chevalier chasserait le voleur de { $hex-your }
motive-far-from = { $cards ->
        [one] il te manque { $cards } carte pour { $aim }, et cet achat est à ta portée
       *[other] il te manque { $cards } cartes pour { $aim }, et cet achat est à ta portée
    }
motive-unseen = les cartes cachées comptent { $knights ->
        [one] { $knights } Chevalier
       *[other] { $knights } Chevaliers
    } et { $landmarks ->
        [one] { $landmarks } Monument
       *[other] { $landmarks } Monuments
    }
motive-takes-army-and-frees = ça te donne la Plus grande armée, et peut chasser le voleur de { $hex-your }
motive-takes-army = ça te donne la Plus grande armée, soit 2 points
motive-knight-frees = tu pourras chasser le voleur de { $hex-your }
motive-knight-robs = tu pourras envoyer le voleur chez un adversaire
motive-nears-army = { $knights ->
        [one] ça déplace le voleur, et te met à { $knights } Chevalier de la Plus grande armée
       *[other] ça déplace le voleur, et te met à { $knights } Chevaliers de la Plus grande armée
    }
motive-guards-army = ça déplace le voleur, et protège ta Plus grande armée avec { $knights } Chevaliers
motive-rivals-hold = { $cards-id ->
        [none] tes adversaires n’en ont pas
       *[other] tes adversaires ont { $cards }
    }

## Motives: cards in the hand.

motive-then-hold = { $cards-id ->
        [none] tu n’auras plus rien
       *[other] tu auras alors { $cards }
    }
motive-keeps-all-for = tu gardes de quoi payer { $aim }
motive-keeps-towards = tu gardes { $cards } pour { $aim }
motive-keeps-some-for = tu gardes { $kept } des { $cost } cartes pour { $aim }
motive-keeps = { $cards-id ->
        [none] tu ne gardes rien
       *[other] tu gardes { $cards }
    }
motive-nothing-to-spend = tu n’as plus de cartes à dépenser
motive-save = économise pour { $aim }, car il te manque { $cards }
motive-nothing-to-buy = aucun achat à ta portée ne t’aiderait
motive-then-lack-only = il ne te manquera que { $cards } pour { $aim }
motive-nearer = ça te rapproche d’{ $aim }
motive-unearned = aucun de tes bâtiments ne produit { $goods-any }
motive-can-pay = { $too ->
        [true] tu pourras aussi payer { $aim }
       *[false] tu pourras alors payer { $aim }
    }
motive-bank-gets = { $too ->
        [true] avec la banque, tu auras aussi { $aim }
       *[false] avec la banque, tu auras alors { $aim }
    }
motive-safe-hand = ça ramène ta main à { $cards } cartes, à l’abri d’un 7

## Motives: the robber and the pirate.

motive-frees = ça libère { $hex-your }
motive-costs-gold = { $second ->
        [true] coûte { $gold } or à { $target } à chaque { $number }
       *[false] ça coûte { $gold } or à { $target } à chaque { $number }
    }
motive-costs-goods = { $second ->
        [true] coûte { $cards } à { $target } à chaque { $number }
       *[false] ça coûte { $cards } à { $target } à chaque { $number }
    }
motive-costs-cards = { $second ->
        [true] { $cards ->
                [one] coûte { $cards } carte à { $target } à chaque { $number }
               *[other] coûte { $cards } cartes à { $target } à chaque { $number }
            }
       *[false] { $cards ->
                [one] ça coûte { $cards } carte à { $target } à chaque { $number }
               *[other] ça coûte { $cards } cartes à { $target } à chaque { $number }
            }
    }
motive-robs = { $second ->
        [true] te permet de voler { $target }
       *[false] ça te permet de voler { $target }
    }
motive-robs-at-sea = ça te permet de voler { $target }, et de bloquer des bateaux
motive-robber-stays = ça laisse le voleur où il est
motive-blocks-none-of-yours = { $second ->
        [true] ne bloque aucune de tes tuiles
       *[false] ça ne bloque aucune de tes tuiles
    }
motive-least-harm = { $second ->
        [true] te gêne moins qu’ailleurs
       *[false] ça te gêne moins qu’ailleurs
    }
motive-leader-holds = cet adversaire mène avec { $points } points et a { $good-of }, qu’il te faut
motive-leader = cet adversaire mène avec { $points } points
motive-victim-holds = cet adversaire a { $good-of }, qu’il te faut
motive-only-victim = il n’y a personne d’autre à voler ici
motive-strongest-victim = avec { $points } points, c’est ton principal adversaire ici
motive-richest-victim = ses bâtiments produisent plus que ceux des autres adversaires ici
motive-sure-to-hold = cet adversaire a forcément { $goods-of }
motive-worth-slowing = avec { $points } points, c’est un adversaire à freiner

## Motives: trades.

motive-more-trades = { $trades ->
        [one] encore { $trades } échange et tu pourras payer { $aim }
       *[other] encore { $trades } échanges et tu pourras payer { $aim }
    }
motive-more-cards = tu reçois { $taken } cartes contre { $given }
motive-easier-to-earn = tu obtiens plus facilement { $given-of } que { $taken-of }
motive-can-spare = tu peux t’en passer, avec { $cards } en main
motive-more-use = tu as plus besoin { $taken-any } que { $given-any }
motive-terms-suit = ces conditions t’arrangent
motive-no-offer = il n’y a aucune offre
motive-cannot-pay = il te manque { $cards } pour payer
motive-about-to-win = cet adversaire affiche { $points } points et approche de la victoire
motive-lopsided = tu donnerais { $given } cartes contre { $taken }
motive-traded-enough = tu as assez échangé pour ce tour
motive-needed = il te faut { $goods-your } pour { $aim }
motive-partner-ahead = ça aiderait quelqu’un qui te devance, { $theirs } points à { $ours }
motive-too-little-gain = tu gagnes trop peu avec { $taken-the } pour céder { $given-your }
motive-no-takers = personne n’en a voulu
motive-poor-deals = { $deals ->
        [one] le seul échange proposé n’en vaut pas la peine
       *[other] aucun des { $deals } échanges proposés n’en vaut la peine
    }

## Motives: knights and barbarians.

motive-wall-spares = un 7 épargnera alors une main de { $cards } cartes
motive-helps-once-active = { $steps ->
        [one] une fois actif, il aidera contre les barbares, qui sont à { $steps } case
       *[other] une fois actif, il aidera contre les barbares, qui sont à { $steps } cases
    }
motive-saves-city = { $steps ->
        [one] en l’état, ça sauve ta ville des barbares, qui sont à { $steps } case
       *[other] en l’état, ça sauve ta ville des barbares, qui sont à { $steps } cases
    }
motive-best-defender = en l’état, ça te donne la meilleure défense, soit un point
motive-barbarians-near = { $steps ->
        [one] les barbares sont à { $steps } case, avec { $strength } contre une défense de { $defence }
       *[other] les barbares sont à { $steps } cases, avec { $strength } contre une défense de { $defence }
    }
motive-frees-corner = ça libère ce croisement pour une colonie
motive-cuts-route = ça coupe une voie adverse
motive-joins-route = ça raccorde ta voie
motive-can-chase = de là, il pourra chasser le voleur
motive-guards-land = de là, il protège mieux tes terres
motive-best-retreat = c’est là qu’il sert le plus
motive-knight-least-missed = c’est le chevalier qui te manquera le moins
motive-city-least-missed = { $dots ->
        [one] avec { $dots } pastille, c’est la ville qui te manquera le moins
       *[other] avec { $dots } pastilles, c’est la ville qui te manquera le moins
    }

## Motives: city improvements.

motive-earns-metropolis = ça te donne la métropole, soit 2 points
motive-keeps-metropolis = personne ne pourra plus te prendre ta métropole
motive-metropolis-is-safe = ça vaut 2 points, et les barbares ne pourront jamais piller cette ville
motive-science-ability = un lancer qui ne te rapporte rien te donnera une ressource
motive-trade-ability = la banque prendra tes marchandises à 2:1
motive-politics-ability = tu pourras avoir des chevaliers puissants
motive-draws-more = tu piocheras des cartes { $track } jusqu’à { $die } au dé rouge

## Motives: progress cards.

motive-over-progress-limit = tu ne peux en garder que { $limit }, et celle-ci vaut le moins
motive-swap-spare = tu peux te passer { $good-any }, et une marchandise paie des améliorations
motive-brings = ça te rapporte { $cards }
motive-market-day = tu as { $cards } à échanger à 2:1
motive-best-deck = ces cartes ont le plus de chances de t’aider
motive-free-rebuild = c’est gratuit, et plus utile ici
motive-best-of-theirs = c’est celle de ses cartes qui te sert le plus
motive-none-of-theirs = aucune de ses cartes ne te sert
motive-no-good-choice = aucun de ces choix ne t’aiderait
motive-starves-rivals = ça prive tes adversaires de cartes
motive-better-number = ça met le numéro le plus fréquent là où il t’aide le plus
motive-gains-commodities = tu peux changer tes ressources en trop en marchandises
motive-takes-from-leaders = ça prend des cartes à ceux qui te devancent
motive-better-stall = mieux vaut échanger cette ressource-là à 2:1
motive-merchant-point = le marchand vaut un point tant que tu le gardes
motive-weakens-rival = ça affaiblit un adversaire face aux barbares, et peut te renforcer
motive-moves-own-link = tu pourras reconstruire à un meilleur endroit
motive-sets-back-route = ça fait reculer une voie adverse
motive-clears-route = ça débarrasse ta voie de ce chevalier
motive-halves-hands = tes plus proches adversaires perdent la moitié de leurs cartes
motive-takes-progress = tu pourras prendre sa meilleure carte progrès

## What a motive names.

aim-item = { $item-a }
aim-level = un niveau en { $track }
aim-town-beyond = { $item-a } et une colonie
motive-new-island = une nouvelle île
destination-bonus = { $site } sur { $region }
destination-harbour-at = le { $harbour } sur { $site }
destination-harbour = le { $harbour }
destination-unnumbered = un emplacement
robbed-leader = l’adversaire en tête
robbed-rival = { $points ->
        [one] un adversaire à { $points } point
       *[other] un adversaire à { $points } points
    }
robbed-leader-and = { $others ->
        [one] l’adversaire en tête et un autre
       *[other] l’adversaire en tête et { $others } autres
    }
robbed-rivals = { $count } adversaires

## The review of a finished game.

review-title = Analyse
review-tab-odds = Chances
review-tab-points = Points
review-tab-cards = Cartes
review-tab-dice = Dés
review-tab-luck = Veine
review-waiting = Le coach analyse la partie.
review-points = Points, même cachés
review-chances = Chances de gagner
review-no-mistakes = Aucune vraie erreur. Bien joué !
review-mistakes = Erreurs, en partant de la pire
review-swings = Malchance et coups adverses
review-swing = Tour { $turn } : de { $from } à { $to }
review-mistake-heading = Tour { $turn } : { $from } au lieu de { $to }
review-mistake-heading-opening = Début : { $from } au lieu de { $to }
review-mistake = { $player-id ->
        [you] { $player-capital } as choisi ceci : { $made }. Il valait mieux { $better }.
       *[other] { $player-capital } a choisi ceci : { $made }. Il valait mieux { $better }.
    }
review-show = Voir
review-play-on = Reprendre d’ici

## What lowered a player's chance. $player, $rival and $partner are players, and any of them may be "you".

swing-roll-favoured = { $rival-id ->
        [you] Un { $total } t’a donné l’avantage.
       *[other] Un { $total } a favorisé { $rival }.
    }
swing-roll-missed = { $player-id ->
        [you] Il te fallait mieux qu’un { $total }.
       *[other] Il fallait à { $player } mieux qu’un { $total }.
    }
swing-discard = { $player-id ->
        [you] { $player-capital } as dû défausser { $count } cartes sur un 7.
       *[other] { $player-capital } a dû défausser { $count } cartes sur un 7.
    }
swing-eruption = { $player-id ->
        [you] { $player-capital } as perdu un bâtiment dans l’éruption.
       *[other] { $player-capital } a perdu un bâtiment dans l’éruption.
    }
swing-robber = { $player-id ->
        [you] { $player-capital } as déplacé le voleur.
       *[other] { $player-capital } a déplacé le voleur.
    }
swing-pirate = { $player-id ->
        [you] { $player-capital } as déplacé le pirate.
       *[other] { $player-capital } a déplacé le pirate.
    }
swing-theft = { $rival-id ->
        [you] { $player-id ->
                [you] { $rival-capital } as volé une carte dans ta main.
               *[other] { $rival-capital } as volé une carte à { $player }.
            }
       *[other] { $player-id ->
                [you] { $rival-capital } a volé une carte dans ta main.
               *[other] { $rival-capital } a volé une carte à { $player }.
            }
    }
swing-card = { $player-id ->
        [you] { $player-capital } as joué une carte { $card }.
       *[other] { $player-capital } a joué une carte { $card }.
    }
swing-bought-card = { $player-id ->
        [you] { $player-capital } as acheté une carte développement.
       *[other] { $player-capital } a acheté une carte développement.
    }
swing-recruited = { $player-id ->
        [you] { $player-capital } as recruté un chevalier.
       *[other] { $player-capital } a recruté un chevalier.
    }
swing-activated = { $player-id ->
        [you] { $player-capital } as activé un chevalier.
       *[other] { $player-capital } a activé un chevalier.
    }
swing-promoted = { $player-id ->
        [you] { $player-capital } as promu un chevalier.
       *[other] { $player-capital } a promu un chevalier.
    }
swing-built = { $player-id ->
        [you] { $player-capital } as construit { $item-a }.
       *[other] { $player-capital } a construit { $item-a }.
    }
swing-longest-route = { $player-id ->
        [you] { $player-capital } as pris la Plus longue voie.
       *[other] { $player-capital } a pris la Plus longue voie.
    }
swing-largest-army = { $player-id ->
        [you] { $player-capital } as pris la Plus grande armée.
       *[other] { $player-capital } a pris la Plus grande armée.
    }
swing-trade = { $player-id ->
        [you] { $player-capital } as échangé avec { $partner-stressed }.
       *[other] { $player-capital } a échangé avec { $partner-stressed }.
    }
swing-pillage = { $player-id ->
        [you] { $player-capital } as perdu une ville face aux barbares.
       *[other] { $player-capital } a perdu une ville face aux barbares.
    }
swing-defender = { $player-id ->
        [you] { $player-capital } as gagné un point pour la meilleure défense.
       *[other] { $player-capital } a gagné un point pour la meilleure défense.
    }
swing-progress = { $player-id ->
        [you] { $player-capital } as joué { $card }.
       *[other] { $player-capital } a joué { $card }.
    }
swing-improvement = { $player-id ->
        [you] { $player-capital } as progressé en { $track }.
       *[other] { $player-capital } a progressé en { $track }.
    }
swing-metropolis = { $player-id ->
        [you] { $player-capital } as pris la métropole { $track-of }.
       *[other] { $player-capital } a pris la métropole { $track-of }.
    }
swing-march = { $player-id ->
        [you] { $player-capital } as déplacé un chevalier.
       *[other] { $player-capital } a déplacé un chevalier.
    }
swing-other = La partie a mal tourné.
swing-decisive = { $cause } La partie s’est jouée là.

## Why a bot makes a move, or refuses a trade, in its own voice. "You" is the player who made the offer.

reason-city-yields = { $dots ->
        [one] Une ville ici double un croisement à { $dots } pastille.
       *[other] Une ville ici double un croisement à { $dots } pastilles.
    }
reason-yields = { $dots ->
        [one] Ici, { $item-a } vaut un point, sur un croisement à { $dots } pastille.
       *[other] Ici, { $item-a } vaut un point, sur un croisement à { $dots } pastilles.
    }
reason-towards = Ça me donne { $aim } dès ce tour.
reason-seeks = J’aurais bien besoin de { $cards }.
reason-counters = Pas à ce prix, mais je donnerais { $give } contre { $want }.
reason-wins = Avec ça, je gagne la partie.
reason-good-trade = Cet échange augmente mes chances.
reason-no-deal = Aucune réponse ne me convient.
reason-about-to-win = Tu es trop près de gagner.
reason-lopsided = Tu demandes plus de cartes que tu n’en donnes.
reason-traded-enough = J’ai assez échangé pour ce tour.
reason-partner-ahead = Tu es déjà devant moi.
reason-no-thanks = Cet échange ne me dit rien.

## A bot's reasons for moves of which there is little to say.

reason-roll = À moi de lancer.
reason-town = Une colonie vaut un point.
reason-city = Une ville produit deux fois plus qu’une colonie.
reason-link = Ça prolonge ma voie.
reason-sail = Ce bateau sera plus utile là-bas.
reason-buy-card = Autant changer ces ressources en carte développement.
reason-knight = Un chevalier déplace le voleur et grossit mon armée.
reason-road-crew = Deux routes gratuites me seront utiles.
reason-take = Ces cartes me serviront.
reason-levy = Je veux le plus possible de cette ressource.
reason-landmark = Cette carte compte dès qu’elle est montrée.
reason-discard = Je peux me passer de ces cartes.
reason-robber = Ici, il devrait gêner mes adversaires plus que moi.
reason-rob = Je préfère prendre une carte dans cette main-là.
reason-number = Il faut déplacer un numéro, et je peux me passer de celui-ci.
reason-harbour = Il faut bien mettre le port quelque part.
reason-bank = J’ai une ressource à ne savoir qu’en faire.
reason-offer = J’échangerais à ces conditions.
reason-accept = Ces conditions me vont.
reason-refuse = Je préfère ne pas échanger.
reason-end-trade = J’ai fini mes échanges.
reason-claim = J’ai assez de points pour gagner.
reason-end-turn = Je n’ai plus rien à faire ce tour-ci.
reason-legal = C’est un coup permis.
reason-commodity = J’ai trop de cartes d’une même sorte.
reason-wall = Un rempart protège plus de cartes d’un 7.
reason-improve = Une ville améliorée donne plus de cartes progrès.
reason-recruit = Je veux un chevalier de plus contre les barbares.
reason-activate = Seul un chevalier actif défend.
reason-promote = Un chevalier plus fort pèse plus contre les barbares.
reason-march = Ce chevalier sera plus utile là-bas.
reason-displace = Ce chevalier me barre le passage.
reason-chase = Là-bas, il devrait gêner mes adversaires plus que moi.
reason-progress = C’est le bon moment pour cette carte.
reason-give-up = C’est ce qui me manquera le moins.
reason-force-swap = Je préfère avoir une marchandise.
reason-pick = C’est ce qui me servira le plus.
reason-metropolis = Une métropole met cette ville à l’abri.
reason-rebuild = Ma voie sera mieux par ici.
reason-pass = Aucun de ces choix ne m’aiderait.
