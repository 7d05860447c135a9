## Orders: what the game asks.

prompt-roll-for-first = { $player-id ->
        [you] Lance pour savoir qui commence
       *[other] { $player }, lance pour savoir qui commence
    }
prompt-first-town = { $player-id ->
        [you] Place ta première colonie
       *[other] { $player }, place ta première colonie
    }
prompt-second-town = { $player-id ->
        [you] Place ta deuxième colonie
       *[other] { $player }, place ta deuxième colonie
    }
prompt-place-city = { $player-id ->
        [you] Place ta ville
       *[other] { $player }, place ta ville
    }
prompt-place-road-or-ship = { $player-id ->
        [you] Place une route ou un bateau
       *[other] { $player }, place une route ou un bateau
    }
prompt-place-road = { $player-id ->
        [you] Place une route
       *[other] { $player }, place une route
    }
prompt-second-free-road-or-ship = { $player-id ->
        [you] Place une route ou un bateau gratuit (2/2)
       *[other] { $player }, place une route ou un bateau gratuit (2/2)
    }
prompt-second-free-road = { $player-id ->
        [you] Place ta deuxième route gratuite
       *[other] { $player }, place ta deuxième route gratuite
    }
prompt-first-free-road-or-ship = { $player-id ->
        [you] Place une route ou un bateau gratuit (1/2)
       *[other] { $player }, place une route ou un bateau gratuit (1/2)
    }
prompt-first-free-road = { $player-id ->
        [you] Place ta première route gratuite
       *[other] { $player }, place ta première route gratuite
    }
prompt-place-harbour = { $player-id ->
        [you] Place le { $harbour }
       *[other] { $player }, place le { $harbour }
    }
prompt-pick-gold = { $player-id ->
        [you] Choisis ce qu’achète ton or
       *[other] { $player }, choisis ce qu’achète ton or
    }
prompt-roll-volcano = { $player-id ->
        [you] Éruption : lance le dé pour la lave
       *[other] { $player }, éruption : lance le dé pour la lave
    }
prompt-move-number = { $player-id ->
        [you] Choisis un numéro pour la nouvelle tuile
       *[other] { $player }, choisis un numéro pour la nouvelle tuile
    }
prompt-build-between-turns = { $player-id ->
        [you] Entre deux tours : construis si tu veux
       *[other] { $player }, entre deux tours : construis si tu veux
    }
prompt-roll = { $player-id ->
        [you] À toi : lance les dés
       *[other] { $player }, à toi : lance les dés
    }
prompt-discard = { $player-id ->
        [you] Défausse { $count } de tes { $total } cartes
       *[other] { $player }, défausse { $count } de tes { $total } cartes
    }
prompt-move-robber-or-pirate = { $player-id ->
        [you] Déplace le voleur ou le pirate
       *[other] { $player }, déplace le voleur ou le pirate
    }
prompt-move-robber = { $player-id ->
        [you] Déplace le voleur
       *[other] { $player }, déplace le voleur
    }
prompt-rob = { $player-id ->
        [you] Choisis qui voler
       *[other] { $player }, choisis qui voler
    }
prompt-cannot-accept-offer = { $player-id ->
        [you] Il te manque des cartes pour cette offre
       *[other] { $player }, il te manque des cartes pour cette offre
    }
prompt-answer-offer = { $player-id ->
        [you] Réponds à l’offre
       *[other] { $player }, réponds à l’offre
    }
prompt-claim-victory = { $player-id ->
        [you] Déclare ta victoire
       *[other] { $player }, déclare ta victoire
    }
prompt-trade-then-build = { $player-id ->
        [you] Échange avec les autres, puis construis
       *[other] { $player }, échange avec les autres, puis construis
    }
prompt-shed-progress = { $player-id ->
        [you] Joue ou défausse une carte progrès
       *[other] { $player }, joue ou défausse une carte progrès
    }
prompt-paired-turn = { $player-id ->
        [you] Tour jumelé : banque, construction ou fin
       *[other] { $player }, tour jumelé : banque, construction ou fin
    }
prompt-build-or-end = { $player-id ->
        [you] Construis, ou finis ton tour
       *[other] { $player }, construis, ou finis ton tour
    }
prompt-trade-build-or-end = { $player-id ->
        [you] Échange, construis ou finis ton tour
       *[other] { $player }, échange, construis ou finis ton tour
    }

## Orders: the next step of a move that the person has begun.
## $cards is a list of cards that the bank takes first, such as "4 wood and 3 ore". $item is something to build.

prompt-sail = { $player-id ->
        [you] Choisis où va le bateau
       *[other] { $player }, choisis où va le bateau
    }
prompt-march = { $player-id ->
        [you] Choisis où va le chevalier
       *[other] { $player }, choisis où va le chevalier
    }
prompt-chase = { $player-id ->
        [you] Choisis vers quelle tuile le chasser
       *[other] { $player }, choisis vers quelle tuile le chasser
    }
prompt-swap-with = { $player-id ->
        [you] Permuter { $face-the } avec quoi ?
       *[other] { $player }, permuter { $face-the } avec quoi ?
    }
prompt-buy-card = { $player-id ->
        [you] Acheter une carte développement ?
       *[other] { $player }, acheter une carte développement ?
    }
prompt-trade-and-buy-card = { $player-id ->
        [you] Échanger { $cards } et acheter une carte ?
       *[other] { $player }, échanger { $cards } et acheter une carte ?
    }
prompt-activate = { $player-id ->
        [you] Activer ce chevalier ?
       *[other] { $player }, activer ce chevalier ?
    }
prompt-trade-and-activate = { $player-id ->
        [you] Échanger { $cards } et activer ?
       *[other] { $player }, échanger { $cards } et activer ?
    }
prompt-promote = { $player-id ->
        [you] Promouvoir ce chevalier ?
       *[other] { $player }, promouvoir ce chevalier ?
    }
prompt-trade-and-promote = { $player-id ->
        [you] Échanger { $cards } et promouvoir ?
       *[other] { $player }, échanger { $cards } et promouvoir ?
    }
prompt-place-item = { $player-id ->
        [you] Choisis où placer { $item-your }
       *[other] { $player }, choisis où placer { $item-your }
    }
prompt-trade-and-recruit = { $player-id ->
        [you] Échange { $cards } et recrute un chevalier
       *[other] { $player }, échange { $cards } et recrute un chevalier
    }
prompt-trade-and-build = { $player-id ->
        [you] Échange { $cards } et construis { $item-a }
       *[other] { $player }, échange { $cards } et construis { $item-a }
    }

## Orders in a game with knights.

prompt-choose-deck = { $player-id ->
        [you] Choisis une pioche
       *[other] { $player }, choisis une pioche
    }
prompt-lose-city = { $player-id ->
        [you] Choisis la ville que tu perds
       *[other] { $player }, choisis la ville que tu perds
    }
prompt-discard-progress = { $player-id ->
        [you] Défausse une carte progrès
       *[other] { $player }, défausse une carte progrès
    }
prompt-take-resource = { $player-id ->
        [you] Prends une ressource
       *[other] { $player }, prends une ressource
    }
prompt-place-metropolis = { $player-id ->
        [you] Choisis une ville pour ta métropole
       *[other] { $player }, choisis une ville pour ta métropole
    }
prompt-retreat = { $player-id ->
        [you] Ton chevalier est délogé : déplace-le
       *[other] { $player }, ton chevalier est délogé : déplace-le
    }
prompt-promote-second = { $player-id ->
        [you] Promouvoir un second chevalier ?
       *[other] { $player }, promouvoir un second chevalier ?
    }
prompt-give-commodity = { $player-id ->
        [you] Donne une marchandise
       *[other] { $player }, donne une marchandise
    }
prompt-take-cards = { $player-id ->
        [you] Choisis les cartes à prendre
       *[other] { $player }, choisis les cartes à prendre
    }
prompt-give-up-knight = { $player-id ->
        [you] { $card-capital } : choisis le chevalier à perdre
       *[other] { $player }, { $card } : choisis le chevalier à perdre
    }
prompt-place-new-knight = { $player-id ->
        [you] Place ton nouveau chevalier
       *[other] { $player }, place ton nouveau chevalier
    }
prompt-rebuild-road = { $player-id ->
        [you] Reconstruis ta route ailleurs
       *[other] { $player }, reconstruis ta route ailleurs
    }
prompt-rebuild-ship = { $player-id ->
        [you] Reconstruis ton bateau ailleurs
       *[other] { $player }, reconstruis ton bateau ailleurs
    }
prompt-take-progress = { $player-id ->
        [you] Prends une carte progrès
       *[other] { $player }, prends une carte progrès
    }
prompt-give-cards = { $player-id ->
        [you] Choisis les cartes à donner
       *[other] { $player }, choisis les cartes à donner
    }
prompt-choose = { $player-id ->
        [you] Fais ton choix
       *[other] { $player }, fais ton choix
    }

## Orders: what to point at on the board in order to play $card, a progress card.

prompt-card-city = { $player-id ->
        [you] { $card-capital } : choisis une ville
       *[other] { $player }, { $card } : choisis une ville
    }
prompt-card-town = { $player-id ->
        [you] { $card-capital } : choisis une colonie
       *[other] { $player }, { $card } : choisis une colonie
    }
prompt-card-knight = { $player-id ->
        [you] { $card-capital } : choisis un chevalier
       *[other] { $player }, { $card } : choisis un chevalier
    }
prompt-card-number = { $player-id ->
        [you] { $card-capital } : choisis un numéro
       *[other] { $player }, { $card } : choisis un numéro
    }
prompt-card-link = { $player-id ->
        [you] { $card-capital } : choisis quoi retirer
       *[other] { $player }, { $card } : choisis quoi retirer
    }
prompt-card-tile = { $player-id ->
        [you] { $card-capital } : choisis une tuile
       *[other] { $player }, { $card } : choisis une tuile
    }

## Waiting. $players is one player or a list of them, and may be or include "you". $player is one player's name.

prompt-waiting = { $players-id ->
        [you] On t’attend
       *[other] On attend { $players-stressed }
    }
prompt-waiting-to-discard = { $players-id ->
        [you] Défausse : on t’attend
       *[other] Défausse : on attend { $players-stressed }
    }
prompt-waiting-to-give-up-city = { $players-id ->
        [you] Ville à sacrifier : on t’attend
       *[other] Ville à sacrifier : on attend { $players-stressed }
    }
prompt-waiting-to-retreat = { $players-id ->
        [you] Retraite : on t’attend
       *[other] Retraite : on attend { $players-stressed }
    }
prompt-waiting-to-give-up-knight = { $players-id ->
        [you] Chevalier à sacrifier : on t’attend
       *[other] Chevalier à sacrifier : on attend { $players-stressed }
    }
prompt-waiting-to-pay = { $players-id ->
        [you] Paiement : on t’attend
       *[other] Paiement : on attend { $players-stressed }
    }
prompt-waiting-to-choose = { $players-id ->
        [you] Choix en cours : on t’attend
       *[other] Choix en cours : on attend { $players-stressed }
    }
prompt-waiting-to-reconnect = { $players-id ->
        [you] Reconnexion : on t’attend
       *[other] Reconnexion : on attend { $players-stressed }
    }
prompt-waiting-to-spend-gold = { $players-id ->
        [you] Or à dépenser : on t’attend
       *[other] Or à dépenser : on attend { $players-stressed }
    }
prompt-may-build = { $player } peut construire entre deux tours
prompt-is-robbing = { $player } choisit qui voler
prompt-has-paired-turn = { $player } joue un tour jumelé
prompt-is-rolling = { $player } lance les dés
prompt-is-placing = { $player } choisit un endroit
prompt-is-playing = { $player } joue
prompt-game-over = La partie est finie
prompt-as-sentence = { $prompt }.

## What a chosen place would bring, shown in place of the order until it is confirmed.
## $face is a tile, such as "ore 8". $players is one player or a list of them, and may be or include "you".

prompt-spot-yield = { $count ->
        [one] { $count } pastille : { $sources }
       *[other] { $count } pastilles : { $sources }
    }
prompt-spot-drives-off = { $rank ->
        [1] Déloge un chevalier simple ({ $owner })
        [2] Déloge un chevalier fort ({ $owner })
       *[other] Déloge un chevalier puissant ({ $owner })
    }
prompt-spot-merchant = Un point, et { $good-the } à 2:1
prompt-spot-merchant-no-good = Un point, et rien à échanger
prompt-spot-takes-number = Prend le numéro { $face-of } pour de bon
prompt-spot-no-ships = Le pirate n’y trouve aucun bateau
prompt-spot-traps = { $players-id ->
        [you] Le pirate te bloque
       *[other] Le pirate bloque { $players-stressed }
    }
prompt-spot-blocks = Bloque { $face-the } pour { $players-stressed }
prompt-spot-blocks-nobody = Bloque { $face-the } sans gêner personne
