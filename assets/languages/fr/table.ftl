## The dock's buttons. Room is tight: three or four share the width of a phone.

dock-roll = Lancer
dock-end-turn = Fin du tour
dock-done-trading = Fin des échanges
dock-discard-card = Défausser
dock-claim-victory = Déclarer victoire
dock-waiting = Attente
dock-game-over = Partie finie
dock-cards = Cartes
dock-improve = Améliorer
dock-trade = Échanger
dock-decline = Non merci
dock-pass = Passer jusqu’à mon tour
dock-stop-passing = Ne plus passer

## Why a button or a tap does nothing. Each is shown in a bubble.

dock-no-progress-cards = Tu n’as pas de carte progrès. Les améliorations en donnent, grâce au dé d’événement.
dock-no-devcards = Tu n’as pas de carte développement.
table-no-hand = Aucune main n’est visible.
table-game-over = La partie est finie.
table-choose-place-first = Choisis d’abord un des endroits cerclés.
table-choose-victim-first = Choisis d’abord qui voler.
table-must-move = Il doit changer de tuile.
table-choose-ringed-tile = Choisis une des tuiles cerclées.
table-choose-ringed-place = Choisis un des endroits cerclés.
table-cannot-afford = Tu n’as pas les cartes qu’il faut.
table-move-unsent = Pas de connexion à l’hôte pour l’instant.
table-move-limit = Cette partie a atteint la limite de { $count } coups, et ne peut pas continuer.
table-move-refused = Ce coup a été refusé.

## The things to buy, the hand and the dice. Most of these are for a screen reader, or are shown in a bubble.

dock-buy = Acheter { $item-a }
dock-cost = Pour { $item-a }, il faut { $cards }.
dock-hands-hidden = Les mains sont cachées
dock-hand = Main ({ $player }) : { $cards }
dock-trade-good = Échanger { $good-of }
dock-trade-card = Échanger une carte
dock-good-held = { $count ->
        [one] Tu as { $count } { $good }. La banque en prend { $rate } contre 1 carte au choix.
       *[other] Tu as { $count } { $good-plural }. La banque en prend { $rate } contre 1 carte au choix.
    }
dock-repeat-offer = Reproposer { $give } contre { $want }
dock-dice = Dés : { $total }
dock-event-die = Dé d’événement : { $track }. Dé rouge : { $red }
dock-event-die-barbarians = Dé d’événement : les barbares. Dé rouge : { $red }

## Choosing whom to rob, or the rank of a new knight. $player is a player's name.

dock-rob = Voler { $player }
dock-rob-seat = Voler la place { $seat }, { $player }
dock-rank = { $rank ->
        [1] Simple
        [2] Fort
       *[other] Puissant
    }

## The players' chips. Room is very tight for all but the first.

chip-summary = Place { $seat }, { $player } : { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    }
chip-bot-plays = Un bot joue
chip-reconnecting = Reconnexion
chip-away = Ailleurs
chip-order = { $place ->
        [1] 1er
       *[other] { $place }e
    }

## The bank and the awards.

table-bank = Banque
table-target = But : { $count } points
table-longest-road = Plus longue route
table-longest-route = Plus longue voie
table-largest-army = Plus grande armée
table-metropolis-holder = Métropole { $track-of } : { $player }
table-metropolis-unheld = Métropole { $track-of } : à prendre
table-merchant-holder = Le marchand : { $player }
table-merchant-unheld = Le marchand : à prendre

## Buttons and cards that float over the board.

table-undo = Annuler
table-fit = Cadrer
table-zoom-in = Zoomer
table-drew-card = Tu as pioché une carte { $card }
table-try-level = Défier les bots { $level-plural }
table-winning-run = { $count } victoires de suite !
table-easier-game = Pour une partie plus facile
table-played-on = Une nouvelle partie à partir d’ici, avec d’autres dés. L’ancienne est gardée.

## Marks on the board, for a screen reader.

table-mark-happened = C’est arrivé ici
table-mark-own-knight = Ton chevalier
table-mark-ringed-place = Endroit cerclé
table-mark-movable-ship = Bateau déplaçable

## What is under a resting mouse or finger on the board. $owner is a player's name.

caption-special-harbour = Port. Bâtis sur un de ses pontons pour échanger 2 { $good-plural } contre 1 carte au choix.
caption-general-harbour = Port. Bâtis sur un de ses pontons pour échanger 3 cartes identiques contre 1 autre.
caption-road = Route ({ $owner }).
caption-ship = Bateau ({ $owner }).
caption-knight = { $rank ->
        [1] Chevalier simple ({ $owner }).
        [2] Chevalier fort ({ $owner }).
       *[other] Chevalier puissant ({ $owner }).
    }
caption-town = Colonie ({ $owner }) : 1 point, et 1 carte par tuile.
caption-city = Ville ({ $owner }) : 2 points, et 2 cartes par tuile.
caption-fallen-city = Ville en ruine ({ $owner }). Elle compte comme une colonie jusqu’à sa reconstruction.
caption-metropolis = Métropole { $track-of } ({ $owner }) : 4 points, à l’abri des barbares.
caption-wall = Son rempart protège 2 cartes de plus d’un 7.
caption-pirate = Le pirate. Aucun bateau ne peut arriver près de lui ni en partir.
caption-fog = Brume. Atteins-la avec une route ou un bateau pour voir ce qu’elle cache.
caption-barren = Cette tuile { $terrain } ne produit rien.
caption-will-pay = Produira { $good-of } dès qu’une route ou un bateau lui apportera un numéro.
caption-will-pay-any = Produira une ressource au choix dès qu’une route ou un bateau lui apportera un numéro.
caption-pays = Produit { $good-of } sur un { $number }, qui sort { $count } fois sur 36.
caption-pays-any = Produit une ressource au choix sur un { $number }, qui sort { $count } fois sur 36.
caption-erupts = Puis il entre en éruption.
caption-robbed = Le voleur bloque cette tuile.
caption-commodity = Pour une ville, la seconde carte est { $good-of }.
caption-merchant = Marchand ({ $owner }) : 1 point, et cette ressource à 2:1.
