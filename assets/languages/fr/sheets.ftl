## On several sheets.

sheet-discard = Défausser
sheet-give = Donner
sheet-take = Prendre
sheet-pick-good = Choisir { $good-of }
sheet-discard-good = Défausser { $good-of }
sheet-give-good = Donner { $good-of }
sheet-take-good = Prendre { $good-of }
sheet-pick-below = Choisis dessous
sheet-tap-a-good = Touche une carte
sheet-choose-first = Fais d’abord un choix.

## Development cards and progress cards.

sheet-cards-title = Tes cartes
sheet-card-ready = Prête à jouer.
sheet-card-one-a-turn = Une carte par tour.
sheet-card-counts-by-itself = Compte toute seule.
sheet-card-play = Jouer
sheet-card-pick-below = Choisis-en { $count }
sheet-progress-title = Tes cartes progrès
sheet-progress-swaps-left = Il te reste des trocs ce tour-ci.
sheet-progress-play-as-roll = Jouer comme un { $number }
sheet-progress-red-die = Dé rouge
sheet-progress-other-die = Autre dé

## Under the name of a rival or a track that can be chosen. Keep the digits: where the words do not fit, they stand alone.

sheet-choice-cards-left = reste { $count }
sheet-choice-knights = { $count ->
        [one] { $count } chevalier
       *[other] { $count } chevaliers
    }
sheet-choice-to-level = au niveau { $level }

## The swaps of a Forced Swap.

sheet-swap-title = Forcer un troc
sheet-swap-explanation = Donne une ressource, et reçois une marchandise de son choix.
sheet-swap-choose-first = Choisis d’abord un adversaire et une ressource.
sheet-swap-confirm = Troquer

## Passing a shared device on.

sheet-cover-pass-to = Passe à { $name }
sheet-cover-to-discard = pour défausser
sheet-cover-to-choose = pour faire un choix
sheet-cover-to-spend-gold = pour dépenser son or
sheet-cover-to-build = pour construire entre deux tours
sheet-cover-for-turn = pour son tour
sheet-cover-for-paired-turn = pour son tour jumelé
sheet-cover-to-go-on = pour continuer
sheet-cover-reveal = Maintiens pour voir
sheet-cover-keep-pressed = Maintiens l’appui un instant.

## Picking cards to discard, to give to a rival or to take from one.

sheet-discard-title = Défausse { $count } sur { $total }
sheet-discard-title-take = Prends-en { $count } sur { $total }
sheet-discard-title-give = Donnes-en { $count } sur { $total }
sheet-discard-seven = Un 7 est sorti.
sheet-discard-card-played = { $name } a joué { $card }.
sheet-discard-whose-hand = { $name } montre sa main.
sheet-discard-enough = Le compte y est.
sheet-discard-pick-more = Encore { $count }.
sheet-discard-you-have-none = Tu n’as plus { $good-any }.
sheet-discard-there-is-none = Il n’y a plus { $good-any }.
sheet-discard-empty-tray = Cartes à céder
sheet-discard-you-keep = Tu gardes
sheet-discard-suggest = Suggérer

## Choosing what gold buys.

sheet-gold-title = { $count ->
        [one] De l’or ! Prends { $count } ressource
       *[other] De l’or ! Prends { $count } ressources
    }
sheet-gold-you-will-hold = Tu auras
sheet-gold-enough = Le compte y est. Touche une carte choisie pour la reposer.
sheet-gold-bank-has-none = La banque n’a plus { $good-any }.

## One of the reader's knights.

sheet-knight-title = { $rank ->
        [1] Chevalier simple
        [2] Chevalier fort
       *[3] Chevalier puissant
    }
sheet-knight-next = Chevalier suivant
sheet-knight-move = Bouger
sheet-knight-chase = Chasser
sheet-knight-then-rests = puis repos
sheet-knight-nowhere-to-move = Tes voies ne mènent à aucun croisement libre.

## What is known of one player.

sheet-player-bot = { $level-id ->
        [dumb] { $name }, bot nigaud
        [random] { $name }, bot aléatoire
        [smart] { $name }, bot malin
        [beginner] { $name }, bot débutant
        [casual] { $name }, bot amateur
        [skilled] { $name }, bot confirmé
        [expert] { $name }, bot expert
       *[master] { $name }, bot maître
    }
sheet-player-points = { $count ->
        [one] { $count } point sur { $target }
       *[other] { $count } points sur { $target }
    }
sheet-player-from-new-land = dont { $count } pour les nouvelles terres
sheet-player-from-gifts = dont { $count } pour les cadeaux
sheet-player-from-trade-routes = dont { $count } pour les liaisons
sheet-player-from-defending = dont { $count } pour la défense de l’île
sheet-player-from-merchant = dont { $count } pour le marchand
sheet-player-from-landmarks = dont { $count } pour les Monuments
sheet-player-hand = { $count ->
        [one] { $count } ressource en main
       *[other] { $count } ressources en main
    }
sheet-player-hand-and-limit = { $count ->
        [one] { $count } carte en main ; limite sur un 7 : { $limit }
       *[other] { $count } cartes en main ; limite sur un 7 : { $limit }
    }
sheet-player-development-cards = { $count ->
        [one] { $count } carte développement
       *[other] { $count } cartes développement
    }
sheet-player-army = { $count ->
        [one] { $largest ->
                [true] { $count } chevalier joué : Plus grande armée
               *[false] { $count } chevalier joué
            }
       *[other] { $largest ->
                [true] { $count } chevaliers joués : Plus grande armée
               *[false] { $count } chevaliers joués
            }
    }
sheet-player-route = Une voie de { $length }
sheet-player-longest-route = Une voie de { $length } : { $award }
sheet-player-stock = Reste : routes { $roads }, colonies { $towns }, villes { $cities }
sheet-player-stock-with-ships = Reste : routes { $roads }, bateaux { $ships }, colonies { $towns }, villes { $cities }
sheet-player-was-given = A reçu { $gift }
sheet-player-defence = { $count ->
        [one] Défense { $strength }, avec { $count } chevalier
       *[other] Défense { $strength }, avec { $count } chevaliers
    }
sheet-player-track = { $count ->
        [0] { $track-capital } niveau { $level }
        [one] { $track-capital } niveau { $level }, { $count } carte
       *[other] { $track-capital } niveau { $level }, { $count } cartes
    }
sheet-player-track-with-metropolis = { $count ->
        [0] { $track-capital } niveau { $level }, métropole
        [one] { $track-capital } niveau { $level }, métropole, { $count } carte
       *[other] { $track-capital } niveau { $level }, métropole, { $count } cartes
    }
sheet-player-mute = Ignorer ses offres
sheet-player-lend = Confier sa place à un bot
sheet-player-only-host = C’est réservé à l’hôte de la table.
sheet-player-timer = Chrono
sheet-player-remove = Exclure

## The replay of a finished game.

sheet-replay-start = Début
sheet-replay-turn = Tour { $number }
sheet-replay-position = Position dans la partie
sheet-replay-play-on = Reprendre d’ici
sheet-replay-not-begun = La partie n’a pas commencé ici. Avance un peu.
sheet-replay-over = La partie est finie ici. Recule un peu.
sheet-replay-no-progress-cards = Aucune carte progrès
sheet-replay-no-development-cards = Aucune carte développement
sheet-replay-better-move = Il valait mieux { $better }.
sheet-replay-open-hands = Mains visibles
sheet-replay-as-player = Vue : { $name }
sheet-replay-play = Lecture
sheet-replay-pause = Pause
sheet-replay-turn-before = Tour précédent
sheet-replay-move-before = Coup précédent
sheet-replay-next-move = Coup suivant
sheet-replay-next-turn = Tour suivant

## The end of a game.

sheet-result-winner = { $player-id ->
        [you] Tu gagnes !
       *[other] { $player } gagne !
    }
sheet-result-finish = Terminer
sheet-result-play-again = Rejouer
sheet-result-rematch = Revanche
sheet-result-review = Analyse
sheet-result-replay = Revoir
sheet-result-home = Accueil
sheet-result-no-record = L’hôte n’a pas envoyé le relevé de cette partie.
sheet-result-from-settlements = { $count } pour les colonies
sheet-result-from-cities = { $count } pour les villes
sheet-result-from-metropolises = { $count } pour les métropoles
sheet-result-from-defending = { $count } pour la défense de l’île
sheet-result-from-merchant = { $count } pour le marchand
sheet-result-from-route = { $count } pour la Plus longue voie
sheet-result-from-army = { $count } pour la Plus grande armée
sheet-result-from-new-land = { $count } pour les nouvelles terres
sheet-result-from-gifts = { $count } pour les cadeaux
sheet-result-from-trade-routes = { $count } pour les liaisons
sheet-result-from-landmarks = { $count } pour les Monuments

## Choosing one thing: a heading of one line, and the reason under it.

sheet-task-deck = Choisis une pioche
sheet-task-deck-reason = Tu partages la meilleure défense, et pioches une carte progrès.
sheet-task-draw = Piocher
sheet-task-relief = Prends une ressource
sheet-task-relief-reason = Les dés ne t’ont rien donné : ta science y pourvoit.
sheet-task-swap = Donne une marchandise
sheet-task-swap-reason = { $name } force un troc, contre une ressource face cachée.
sheet-task-inform = Prends une carte
sheet-task-inform-reason = Ces cartes sont à { $name }.
sheet-task-discard = Défausse une carte
sheet-task-discard-reason = Tu peux en garder { $count }.
sheet-task-decline = Non merci

## Lessons and tips.

sheet-tip-skip = Passer
sheet-tip-skipped = « Apprendre » reprendra ici quand tu voudras.
sheet-tip-learn-knights = Apprendre les chevaliers
sheet-tip-got-it = Compris

## City improvements. $track is a track, and $level a number.

sheet-tracks-title = Tes villes
sheet-tracks-wall = Rempart
sheet-tracks-draws = Pioche sur 1–{ $number } au dé rouge.
sheet-tracks-metropolis = La métropole, qui vaut 2 points.
sheet-tracks-metropolis-for-good = La métropole est à toi pour de bon.
sheet-tracks-next = Ensuite : { $brings }
sheet-tracks-level = { $track-capital } { $level } : { $brings }
sheet-tracks-complete = Terminé. { $ability }
sheet-tracks-holder = { $name } a la métropole { $track-of }.
sheet-tracks-no-holder = Le premier au niveau { $level } bâtit la métropole { $track-of }.
sheet-tracks-improve = Améliorer { $track-the } pour { $price }
sheet-tracks-buy = Acheter
sheet-tracks-have = tu as { $count }
