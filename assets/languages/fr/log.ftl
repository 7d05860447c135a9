## The log's panel.

log-open = Journal
log-tab-moves = Coups
log-tab-hands = Mains
log-tab-bank = Banque
log-tab-dice = Dés
log-tab-luck = Veine
log-empty = Le plus haut lancer commence.
log-short-roll = { $total } :
log-short-gold = { $count } or

## Turns.

log-rolled = { $player-id ->
        [you] { $player-capital } as fait { $total }.
       *[other] { $player-capital } a fait { $total }.
    }
log-rolled-same = Égalité à { $total } entre { $players-stressed } : il faut relancer.
log-goes-first = { $player-id ->
        [you] { $player-capital } as gagné le droit de commencer.
       *[other] { $player-capital } a gagné le droit de commencer.
    }
log-began-turn = { $player-id ->
        [you] { $player-capital } as commencé le tour { $turn }.
       *[other] { $player-capital } a commencé le tour { $turn }.
    }
log-began-paired-turn = { $player-id ->
        [you] { $player-capital } as commencé un tour jumelé.
       *[other] { $player-capital } a commencé un tour jumelé.
    }
log-chance-to-build = { $player-id ->
        [you] { $player-capital } as eu l’occasion de construire.
       *[other] { $player-capital } a eu l’occasion de construire.
    }
log-won = { $player-id ->
        [you] { $count ->
                [one] { $player-capital } as gagné avec { $count } point.
               *[other] { $player-capital } as gagné avec { $count } points.
            }
       *[other] { $count ->
                [one] { $player-capital } a gagné avec { $count } point.
               *[other] { $player-capital } a gagné avec { $count } points.
            }
    }

## Building. $harbour is "3:1 harbour" or the like, and $place is an island's name.

log-placed-harbour = { $player-id ->
        [you] { $player-capital } as placé un { $harbour }.
       *[other] { $player-capital } a placé un { $harbour }.
    }
log-no-room-for-harbour = Il n’y avait pas de place sur { $place } pour un { $harbour }.
log-built-ship = { $player-id ->
        [you] { $player-capital } as construit un bateau.
       *[other] { $player-capital } a construit un bateau.
    }
log-moved-ship = { $player-id ->
        [you] { $player-capital } as déplacé un bateau.
       *[other] { $player-capital } a déplacé un bateau.
    }
log-built-road = { $player-id ->
        [you] { $player-capital } as construit une route.
       *[other] { $player-capital } a construit une route.
    }
log-built-town = { $player-id ->
        [you] { $player-capital } as fondé une colonie près { $hex-of }.
       *[other] { $player-capital } a fondé une colonie près { $hex-of }.
    }
log-built-city = { $player-id ->
        [you] { $player-capital } as bâti une ville près { $hex-of }.
       *[other] { $player-capital } a bâti une ville près { $hex-of }.
    }

## What a roll brings.

log-got = { $player-id ->
        [you] { $player-capital } as reçu { $cards }.
       *[other] { $player-capital } a reçu { $cards }.
    }
log-robber-kept = { $player-id ->
        [you] { $player-capital } as manqué { $cards } à cause du voleur.
       *[other] { $player-capital } a manqué { $cards } à cause du voleur.
    }
log-bank-ran-short = { $player-id ->
        [you] La banque était à court : { $player } as manqué { $cards }.
       *[other] La banque était à court : { $player } a manqué { $cards }.
    }
log-struck-gold = { $player-id ->
        [you] { $count ->
                [one] { $player-capital } as trouvé de l’or, qui vaut { $count } carte.
               *[other] { $player-capital } as trouvé de l’or, qui vaut { $count } cartes.
            }
       *[other] { $count ->
                [one] { $player-capital } a trouvé de l’or, qui vaut { $count } carte.
               *[other] { $player-capital } a trouvé de l’or, qui vaut { $count } cartes.
            }
    }
log-picked-gold = { $player-id ->
        [you] { $player-capital } as changé ton or en { $cards }.
       *[other] { $player-capital } a changé son or en { $cards }.
    }
log-erupted = Éruption { $hex-of } : la lave n’a rien touché.
log-erupted-town-lost = { $player-id ->
        [you] Éruption { $hex-of } : { $player } as perdu une colonie.
       *[other] Éruption { $hex-of } : { $player } a perdu une colonie.
    }
log-erupted-city-shrunk = { $player-id ->
        [you] Éruption { $hex-of } : { $player } as vu une ville redevenir une colonie.
       *[other] Éruption { $hex-of } : { $player } a vu une ville redevenir une colonie.
    }
log-erupted-city-lost = { $player-id ->
        [you] Éruption { $hex-of } : { $player } as perdu une ville.
       *[other] Éruption { $hex-of } : { $player } a perdu une ville.
    }

## Exploring.

log-lifted-fog = { $player-id ->
        [you] { $player-capital } as découvert { $hex-the } sous la brume.
       *[other] { $player-capital } a découvert { $hex-the } sous la brume.
    }
log-lifted-fog-for-card = { $player-id ->
        [you] { $player-capital } as découvert { $hex-the } sous la brume, et reçu { $cards }.
       *[other] { $player-capital } a découvert { $hex-the } sous la brume, et reçu { $cards }.
    }
log-lifted-fog-for-any-card = { $player-id ->
        [you] { $player-capital } as découvert { $hex-the } sous la brume, et gagné une carte au choix.
       *[other] { $player-capital } a découvert { $hex-the } sous la brume, et gagné une carte au choix.
    }
log-drew-number = { $player-id ->
        [you] { $player-capital } as tiré le numéro { $number } pour { $terrain-the }.
       *[other] { $player-capital } a tiré le numéro { $number } pour { $terrain-the }.
    }
log-moved-number = { $player-id ->
        [you] { $player-capital } as déplacé le numéro { $number } { $from-of } vers la nouvelle tuile { $to }.
       *[other] { $player-capital } a déplacé le numéro { $number } { $from-of } vers la nouvelle tuile { $to }.
    }
log-took-gift = { $player-id ->
        [you] { $player-capital } as atteint un cadeau : { $gift }.
       *[other] { $player-capital } a atteint un cadeau : { $gift }.
    }
log-found-devcard = { $player-id ->
        [you] { $player-capital } as trouvé une carte { $card }.
       *[other] { $player-capital } a trouvé une carte { $card }.
    }

## The robber and the pirate.

log-discarded = { $player-id ->
        [you] { $player-capital } as défaussé { $cards }.
       *[other] { $player-capital } a défaussé { $cards }.
    }
log-moved-robber = { $player-id ->
        [you] { $player-capital } as déplacé le voleur sur { $hex-the }.
       *[other] { $player-capital } a déplacé le voleur sur { $hex-the }.
    }
log-moved-pirate = { $player-id ->
        [you] { $player-capital } as déplacé le pirate.
       *[other] { $player-capital } a déplacé le pirate.
    }
log-stole = { $player-id ->
        [you] { $rival-id ->
                [you] { $player-capital } as volé { $cards } chez { $rival-stressed }.
               *[other] { $player-capital } as volé { $cards } à { $rival }.
            }
       *[other] { $rival-id ->
                [you] { $player-capital } a volé { $cards } chez { $rival-stressed }.
               *[other] { $player-capital } a volé { $cards } à { $rival }.
            }
    }
log-stole-unseen = { $player-id ->
        [you] { $rival-id ->
                [you] { $player-capital } as volé une carte chez { $rival-stressed }.
               *[other] { $player-capital } as volé une carte à { $rival }.
            }
       *[other] { $rival-id ->
                [you] { $player-capital } a volé une carte chez { $rival-stressed }.
               *[other] { $player-capital } a volé une carte à { $rival }.
            }
    }

## Development cards. $card is the name of one.

log-bought-devcard = { $player-id ->
        [you] { $player-capital } as acheté une carte { $card }.
       *[other] { $player-capital } a acheté une carte { $card }.
    }
log-bought-devcard-unseen = { $player-id ->
        [you] { $player-capital } as acheté une carte développement.
       *[other] { $player-capital } a acheté une carte développement.
    }
log-played-devcard = { $player-id ->
        [you] { $player-capital } as joué une carte { $card }.
       *[other] { $player-capital } a joué une carte { $card }.
    }
log-played-devcard-for-cards = { $player-id ->
        [you] { $player-capital } as joué une carte { $card } pour { $cards }.
       *[other] { $player-capital } a joué une carte { $card } pour { $cards }.
    }
log-played-devcard-on-good = { $player-id ->
        [you] { $player-capital } as joué une carte { $card } sur { $good-the }.
       *[other] { $player-capital } a joué une carte { $card } sur { $good-the }.
    }
log-levied = { $player-id ->
        [you] { $player-capital } as prélevé { $cards } chez { $rival-stressed }.
       *[other] { $player-capital } a prélevé { $cards } chez { $rival-stressed }.
    }

## Trading. $player parts with $given, and gets $wanted.

log-offered = { $player-id ->
        [you] { $player-capital } as proposé { $given } contre { $wanted }.
       *[other] { $player-capital } a proposé { $given } contre { $wanted }.
    }
log-said-yes = { $player-id ->
        [you] { $player-capital } as dit oui.
       *[other] { $player-capital } a dit oui.
    }
log-said-no = { $player-id ->
        [you] { $player-capital } as dit non.
       *[other] { $player-capital } a dit non.
    }
log-countered = { $player-id ->
        [you] { $player-capital } as plutôt proposé { $given } contre { $wanted }.
       *[other] { $player-capital } a plutôt proposé { $given } contre { $wanted }.
    }
log-withdrew-offer = { $player-id ->
        [you] { $player-capital } as retiré l’offre.
       *[other] { $player-capital } a retiré l’offre.
    }
log-traded = { $player-id ->
        [you] { $player-capital } as échangé { $given } contre { $wanted } avec { $rival-stressed }.
       *[other] { $player-capital } a échangé { $given } contre { $wanted } avec { $rival-stressed }.
    }
log-traded-with-bank = { $player-id ->
        [you] { $player-capital } as donné { $given } à la banque contre { $wanted }.
       *[other] { $player-capital } a donné { $given } à la banque contre { $wanted }.
    }

## Awards and bonuses. $place, $start and $end are the names of islands or regions.

log-took-longest-road = { $player-id ->
        [you] { $player-capital } as pris la Plus longue route, avec { $count } routes.
       *[other] { $player-capital } a pris la Plus longue route, avec { $count } routes.
    }
log-took-longest-route = { $player-id ->
        [you] { $player-capital } as pris la Plus longue voie, avec { $count } routes et bateaux.
       *[other] { $player-capital } a pris la Plus longue voie, avec { $count } routes et bateaux.
    }
log-took-largest-army = { $player-id ->
        [you] { $player-capital } as pris la Plus grande armée, avec { $count } chevaliers.
       *[other] { $player-capital } a pris la Plus grande armée, avec { $count } chevaliers.
    }
log-no-longest-road = Plus personne n’a la Plus longue route.
log-no-longest-route = Plus personne n’a la Plus longue voie.
log-bonus-earned = { $player-id ->
        [you] { $count ->
                [one] { $player-capital } as gagné { $count } point en colonisant { $place }.
               *[other] { $player-capital } as gagné { $count } points en colonisant { $place }.
            }
       *[other] { $count ->
                [one] { $player-capital } a gagné { $count } point en colonisant { $place }.
               *[other] { $player-capital } a gagné { $count } points en colonisant { $place }.
            }
    }
log-bonus-lost = { $player-id ->
        [you] { $count ->
                [one] { $player-capital } as perdu { $count } point de bonus pour { $place }.
               *[other] { $player-capital } as perdu { $count } points de bonus pour { $place }.
            }
       *[other] { $count ->
                [one] { $player-capital } a perdu { $count } point de bonus pour { $place }.
               *[other] { $player-capital } a perdu { $count } points de bonus pour { $place }.
            }
    }
log-opened-trade-route = { $player-id ->
        [you] { $player-capital } as ouvert une liaison entre { $start } et { $end }.
       *[other] { $player-capital } a ouvert une liaison entre { $start } et { $end }.
    }
log-took-trade-route = { $player-id ->
        [you] { $rival-id ->
                [you] { $player-capital } as gagné sur { $rival-stressed } une liaison entre { $start } et { $end }.
               *[other] { $player-capital } as pris à { $rival } une liaison entre { $start } et { $end }.
            }
       *[other] { $rival-id ->
                [you] { $player-capital } a gagné sur { $rival-stressed } une liaison entre { $start } et { $end }.
               *[other] { $player-capital } a pris à { $rival } une liaison entre { $start } et { $end }.
            }
    }
log-lost-trade-route = { $player-id ->
        [you] { $player-capital } as perdu une liaison entre { $start } et { $end }.
       *[other] { $player-capital } a perdu une liaison entre { $start } et { $end }.
    }
log-the-sea = la mer

## The barbarians. $track is science, trade or politics, here and below.

log-event-die = Le dé d’événement a montré { $track-the }.
log-barbarians-closer = Les barbares se sont rapprochés : { $step } sur { $steps }.
log-barbarians-driven-off = Les barbares ont attaqué à { $strength } contre { $defence }, et ont été repoussés.
log-barbarians-won = Les barbares ont attaqué à { $strength } contre { $defence }, et ont gagné.
log-best-defender = { $player-id ->
        [you] { $player-capital } as gagné un point pour la meilleure défense.
       *[other] { $player-capital } a gagné un point pour la meilleure défense.
    }
log-pillaged = { $player-id ->
        [you] { $player-capital } as perdu la ville près { $hex-of } face aux barbares.
       *[other] { $player-capital } a perdu la ville près { $hex-of } face aux barbares.
    }
log-robber-woke = Le voleur s’est réveillé.
log-robber-and-pirate-woke = Le voleur et le pirate se sont réveillés.

## Cities.

log-built-wall = { $player-id ->
        [you] { $player-capital } as bâti un rempart près { $hex-of }.
       *[other] { $player-capital } a bâti un rempart près { $hex-of }.
    }
log-improved = { $player-id ->
        [you] { $player-capital } as porté { $track-the } au niveau { $level }.
       *[other] { $player-capital } a porté { $track-the } au niveau { $level }.
    }
log-built-metropolis = { $player-id ->
        [you] { $player-capital } as bâti la métropole { $track-of }.
       *[other] { $player-capital } a bâti la métropole { $track-of }.
    }
log-took-metropolis = { $player-id ->
        [you] { $rival-id ->
                [you] { $player-capital } as gagné sur { $rival-stressed } la métropole { $track-of }.
               *[other] { $player-capital } as pris à { $rival } la métropole { $track-of }.
            }
       *[other] { $rival-id ->
                [you] { $player-capital } a gagné sur { $rival-stressed } la métropole { $track-of }.
               *[other] { $player-capital } a pris à { $rival } la métropole { $track-of }.
            }
    }
log-took-relief = { $player-id ->
        [you] { $player-capital } n’as rien reçu des dés, et as donc pris { $cards }.
       *[other] { $player-capital } n’a rien reçu des dés, et a donc pris { $cards }.
    }

## Knights. $rank is 1, 2 or 3.

log-recruited-knight = { $player-id ->
        [you] { $rank ->
                [1] { $player-capital } as recruté un chevalier simple près { $hex-of }.
                [2] { $player-capital } as recruté un chevalier fort près { $hex-of }.
               *[3] { $player-capital } as recruté un chevalier puissant près { $hex-of }.
            }
       *[other] { $rank ->
                [1] { $player-capital } a recruté un chevalier simple près { $hex-of }.
                [2] { $player-capital } a recruté un chevalier fort près { $hex-of }.
               *[3] { $player-capital } a recruté un chevalier puissant près { $hex-of }.
            }
    }
log-activated-knight = { $player-id ->
        [you] { $player-capital } as activé un chevalier.
       *[other] { $player-capital } a activé un chevalier.
    }
log-promoted-knight = { $player-id ->
        [you] { $rank ->
                [1] { $player-capital } as promu un chevalier, désormais simple.
                [2] { $player-capital } as promu un chevalier, désormais fort.
               *[3] { $player-capital } as promu un chevalier, désormais puissant.
            }
       *[other] { $rank ->
                [1] { $player-capital } a promu un chevalier, désormais simple.
                [2] { $player-capital } a promu un chevalier, désormais fort.
               *[3] { $player-capital } a promu un chevalier, désormais puissant.
            }
    }
log-moved-knight = { $player-id ->
        [you] { $player-capital } as déplacé un chevalier près { $hex-of }.
       *[other] { $player-capital } a déplacé un chevalier près { $hex-of }.
    }
log-drove-off-knight = { $player-id ->
        [you] { $player-capital } as délogé un chevalier placé par { $rival-stressed }.
       *[other] { $player-capital } a délogé un chevalier placé par { $rival-stressed }.
    }
log-drew-knight-back = { $player-id ->
        [you] { $player-capital } as replié le chevalier près { $hex-of }.
       *[other] { $player-capital } a replié le chevalier près { $hex-of }.
    }
log-lost-knight = { $player-id ->
        [you] { $rank ->
                [1] { $player-capital } as perdu un chevalier simple.
                [2] { $player-capital } as perdu un chevalier fort.
               *[3] { $player-capital } as perdu un chevalier puissant.
            }
       *[other] { $rank ->
                [1] { $player-capital } a perdu un chevalier simple.
                [2] { $player-capital } a perdu un chevalier fort.
               *[3] { $player-capital } a perdu un chevalier puissant.
            }
    }
log-gave-chase = { $player-id ->
        [you] { $player-capital } as envoyé un chevalier donner la chasse.
       *[other] { $player-capital } a envoyé un chevalier donner la chasse.
    }

## Progress cards. $card is the name of one. "Unseen" is for a reader who was not shown the cards.

log-drew-landmark = { $player-id ->
        [you] { $player-capital } as pioché le { $card }, qui vaut un point.
       *[other] { $player-capital } a pioché le { $card }, qui vaut un point.
    }
log-drew-progress = { $player-id ->
        [you] { $player-capital } as pioché { $card }.
       *[other] { $player-capital } a pioché { $card }.
    }
log-drew-progress-unseen = { $player-id ->
        [you] { $player-capital } as pioché une carte { $track }.
       *[other] { $player-capital } a pioché une carte { $track }.
    }
log-discarded-progress = { $player-id ->
        [you] { $player-capital } as défaussé { $card }.
       *[other] { $player-capital } a défaussé { $card }.
    }
log-discarded-progress-unseen = { $player-id ->
        [you] { $player-capital } as défaussé une carte { $track }.
       *[other] { $player-capital } a défaussé une carte { $track }.
    }
log-played-progress = { $player-id ->
        [you] { $player-capital } as joué { $card }.
       *[other] { $player-capital } a joué { $card }.
    }
log-played-progress-on-hexes = { $player-id ->
        [you] { $player-capital } as joué { $card } sur { $first-the } et { $second-the }.
       *[other] { $player-capital } a joué { $card } sur { $first-the } et { $second-the }.
    }
log-played-progress-for-merchant = { $player-id ->
        [you] { $player-capital } as joué { $card }, et posé le marchand sur { $hex-the }.
       *[other] { $player-capital } a joué { $card }, et posé le marchand sur { $hex-the }.
    }
log-played-progress-on-good = { $player-id ->
        [you] { $player-capital } as joué { $card } sur { $good-the }.
       *[other] { $player-capital } a joué { $card } sur { $good-the }.
    }
log-played-progress-on-player = { $player-id ->
        [you] { $player-capital } as joué { $card } contre { $rival-stressed }.
       *[other] { $player-capital } a joué { $card } contre { $rival-stressed }.
    }
log-lost-road = { $player-id ->
        [you] { $player-capital } as perdu une route.
       *[other] { $player-capital } a perdu une route.
    }
log-lost-ship = { $player-id ->
        [you] { $player-capital } as perdu un bateau.
       *[other] { $player-capital } a perdu un bateau.
    }
log-forced-swap = { $player-id ->
        [you] { $player-capital } as forcé un troc avec { $rival-stressed }.
       *[other] { $player-capital } a forcé un troc avec { $rival-stressed }.
    }
log-forced-swap-failed = { $player-id ->
        [you] { $rival-id ->
                [you] { $player-capital } as voulu forcer un troc, mais { $rival } n’avais aucune marchandise.
               *[other] { $player-capital } as voulu forcer un troc, mais { $rival } n’avait aucune marchandise.
            }
       *[other] { $rival-id ->
                [you] { $player-capital } a voulu forcer un troc, mais { $rival } n’avais aucune marchandise.
               *[other] { $player-capital } a voulu forcer un troc, mais { $rival } n’avait aucune marchandise.
            }
    }
log-was-handed = { $player-id ->
        [you] { $rival-id ->
                [you] { $player-capital } as obtenu { $cards }, que { $rival } avais.
               *[other] { $player-capital } as obtenu { $cards }, que détenait { $rival }.
            }
       *[other] { $rival-id ->
                [you] { $player-capital } a obtenu { $cards }, que { $rival } avais.
               *[other] { $player-capital } a obtenu { $cards }, que détenait { $rival }.
            }
    }
log-was-handed-unseen = { $player-id ->
        [you] { $count ->
                [one] { $rival-id ->
                        [you] { $player-capital } as obtenu { $count } carte que { $rival } avais.
                       *[other] { $player-capital } as obtenu { $count } carte que détenait { $rival }.
                    }
               *[other] { $rival-id ->
                        [you] { $player-capital } as obtenu { $count } cartes que { $rival } avais.
                       *[other] { $player-capital } as obtenu { $count } cartes que détenait { $rival }.
                    }
            }
       *[other] { $count ->
                [one] { $rival-id ->
                        [you] { $player-capital } a obtenu { $count } carte que { $rival } avais.
                       *[other] { $player-capital } a obtenu { $count } carte que détenait { $rival }.
                    }
               *[other] { $rival-id ->
                        [you] { $player-capital } a obtenu { $count } cartes que { $rival } avais.
                       *[other] { $player-capital } a obtenu { $count } cartes que détenait { $rival }.
                    }
            }
    }
log-saw-hand = { $player-id ->
        [you] { $rival-id ->
                [you] { $player-capital } as vu ce que { $rival } avais : { $cards }.
               *[other] { $player-capital } as vu ce que détenait { $rival } : { $cards }.
            }
       *[other] { $rival-id ->
                [you] { $player-capital } a vu ce que { $rival } avais : { $cards }.
               *[other] { $player-capital } a vu ce que détenait { $rival } : { $cards }.
            }
    }
log-saw-hand-unseen = { $player-id ->
        [you] { $rival-id ->
                [you] { $player-capital } as vu les cartes que { $rival } avais.
               *[other] { $player-capital } as vu les cartes que détenait { $rival }.
            }
       *[other] { $rival-id ->
                [you] { $player-capital } a vu les cartes que { $rival } avais.
               *[other] { $player-capital } a vu les cartes que détenait { $rival }.
            }
    }
log-saw-progress = { $player-id ->
        [you] { $rival-id ->
                [you] { $player-capital } as vu ce que { $rival } avais : { $cards }.
               *[other] { $player-capital } as vu ce que détenait { $rival } : { $cards }.
            }
       *[other] { $rival-id ->
                [you] { $player-capital } a vu ce que { $rival } avais : { $cards }.
               *[other] { $player-capital } a vu ce que détenait { $rival } : { $cards }.
            }
    }
log-saw-progress-unseen = { $player-id ->
        [you] { $rival-id ->
                [you] { $player-capital } as vu les cartes progrès que { $rival } avais.
               *[other] { $player-capital } as vu les cartes progrès que détenait { $rival }.
            }
       *[other] { $rival-id ->
                [you] { $player-capital } a vu les cartes progrès que { $rival } avais.
               *[other] { $player-capital } a vu les cartes progrès que détenait { $rival }.
            }
    }
log-took-progress = { $player-id ->
        [you] { $rival-id ->
                [you] { $player-capital } as pris { $card } chez { $rival-stressed }.
               *[other] { $player-capital } as pris { $card } à { $rival }.
            }
       *[other] { $rival-id ->
                [you] { $player-capital } a pris { $card } chez { $rival-stressed }.
               *[other] { $player-capital } a pris { $card } à { $rival }.
            }
    }
log-took-progress-unseen = { $player-id ->
        [you] { $rival-id ->
                [you] { $player-capital } as pris une carte { $track } chez { $rival-stressed }.
               *[other] { $player-capital } as pris une carte { $track } à { $rival }.
            }
       *[other] { $rival-id ->
                [you] { $player-capital } a pris une carte { $track } chez { $rival-stressed }.
               *[other] { $player-capital } a pris une carte { $track } à { $rival }.
            }
    }

## The recap of what happened since the reader's last turn. In these $player is always somebody else.

recap-title = Pendant ce temps
recap-open = Tout ce qui s’est passé depuis ton dernier tour
recap-income = Reçu depuis ton dernier tour : { $cards }.
recap-income-blocked = Reçu depuis ton dernier tour : { $cards }. Le voleur a bloqué { $blocked }.
recap-discarded = Un 7 t’a coûté { $cards }.
recap-levied = { $player-capital } t’a pris { $cards } avec un Impôt.
recap-added = { $player-capital } a ajouté { $things }.
recap-cities = { $count ->
        [one] une ville
       *[other] { $count } villes
    }
recap-towns = { $count ->
        [one] une colonie
       *[other] { $count } colonies
    }
recap-roads = { $count ->
        [one] une route
       *[other] { $count } routes
    }
recap-ships = { $count ->
        [one] un bateau
       *[other] { $count } bateaux
    }
recap-cards = { $count ->
        [one] une carte
       *[other] { $count } cartes
    }
recap-knights = { $count ->
        [one] un chevalier
       *[other] { $count } chevaliers
    }
recap-walls = { $count ->
        [one] un rempart
       *[other] { $count } remparts
    }
recap-levels = { $count ->
        [one] un niveau de ville
       *[other] { $count } niveaux de ville
    }
