## The page. Its four buttons and four tabs are each a quarter of a phone wide.

editor-undo = Annuler
editor-redo = Refaire
editor-no-such-step = Il n’y a pas d’autre étape.
editor-rules = Règles
editor-try = Tester
editor-share = Partager
editor-save = Sauver
editor-canvas = Le plateau
editor-fit = Cadrer
editor-tab-land = Terre
editor-tab-numbers = Numéros
editor-tab-coast = Côte
editor-tab-marks = Repères
editor-fill-coast = Garnir la côte
editor-no-land-yet = Glisse sur l’eau pour peindre la terre.
editor-ready = Prêt : { $tiles ->
        [one] { $tiles } tuile
       *[other] { $tiles } tuiles
    }, { $harbours ->
        [one] { $harbours } port
       *[other] { $harbours } ports
    }, en { $points } points.

## Brushes. Each has a name, whose first letter is made a capital, and a hint on its use. The two share one short line.

editor-brush-caption = { $name } : { $how }
brush-any-land = terre au hasard
brush-shuffled-hint = change à chaque partie
brush-fog-hint = terre ou mer, à découvrir en jeu
brush-terrain-hint = glisse pour peindre
brush-erase = gomme
brush-erase-hint = glisse pour ôter des tuiles
brush-number = numéro { $number }
brush-number-hint = touche une terre pour l’y fixer
brush-numberless = numéro à venir
brush-numberless-hint = il arrive quand on l’atteint
brush-barren = stérile
brush-barren-hint = terre qui n’a jamais de numéro
brush-any-number = numéro au hasard
brush-harbour-hint = touche la côte
brush-any-harbour = port au hasard
brush-any-harbour-hint = touche la côte ; son type varie
brush-harbour-gift = un port en cadeau
brush-harbour-gift-hint = retouche pour changer de type
brush-gift = { $gift } en cadeau
brush-gift-hint = pour le premier bateau
brush-start = île de départ
brush-start-hint = touche l’île où commencer
brush-closed = île fermée
brush-closed-hint = personne n’y construit
brush-no-setup = croisement interdit
brush-no-setup-hint = personne n’y commence
brush-region = région
brush-region-hint = terre à points bonus
brush-robber = voleur
brush-robber-hint = touche sa tuile de départ
brush-pirate = pirate
brush-pirate-hint = touche sa mer de départ

## The map's rules.

editor-rules-title = Règles du plateau
editor-map-title = Titre
editor-map-title-detail = Son titre
editor-blurb = Description
editor-blurb-detail = Une phrase, pour la liste des plateaux
editor-fewest-players = Joueurs au moins
editor-most-players = Joueurs au plus
editor-target = Points à atteindre
editor-start-afresh = Recommencer
editor-delete-map = Supprimer
editor-delete-question = Supprimer ce plateau ?
editor-delete-detail = Il quitte la liste des plateaux. Le brouillon reste ici tant que tu n’en commences pas un autre.
editor-delete = Supprimer
editor-at-sea = En mer
editor-ships = Bateaux
editor-pirate = Un pirate
editor-trade-routes = Points pour les liaisons
editor-island-bonus = Bonus par nouvelle île
editor-pieces = Pièces par joueur
editor-roads = Routes
editor-settlements = Colonies
editor-cities = Villes
editor-bank-and-deck = La banque et la pioche
editor-large-supply = Assez pour cinq ou six
editor-bank = Cartes par ressource
editor-region-bonus = Bonus pour { $region }
editor-deck-cards = Cartes { $card-capital }

## Try it: bots play on the map.

trial-title = Test par les bots
trial-wins = Victoires par ordre de jeu
trial-first = 1er
trial-second = 2e
trial-third = 3e
trial-fourth = 4e
trial-fifth = 5e
trial-sixth = 6e
trial-all-used = Toutes les terres ont servi.
trial-progress = { $played ->
        [one] { $played } partie sur { $games }, à { $bots } bots amateurs
       *[other] { $played } parties sur { $games }, à { $bots } bots amateurs
    }
trial-length = { $count ->
        [one] Une partie dure environ { $count } tour de table.
       *[other] Une partie dure environ { $count } tours de table.
    }
trial-unfinished = { $count ->
        [one] { $count } partie sans fin : baisse l’objectif.
       *[other] { $count } parties sans fin : baisse l’objectif.
    }
trial-unused = { $count ->
        [one] { $count } tuile n’a presque pas servi (en sombre sur le plateau).
       *[other] { $count } tuiles n’ont presque pas servi (en sombre sur le plateau).
    }
