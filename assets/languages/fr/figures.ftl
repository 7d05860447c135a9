## The strip that shows how near the barbarians are.

barbarians-your-city-at-risk = Ville en péril
barbarians-cities-safe = Villes sûres
barbarians-others-at-risk = en péril
barbarians-threat = { $count ->
        [one] Les barbares sont à { $count } case, avec une force de { $strength } contre une défense de { $defence }.
       *[other] Les barbares sont à { $count } cases, avec une force de { $strength } contre une défense de { $defence }.
    }
barbarians-nobody-would-lose = En l’état, personne ne perdrait de ville.
barbarians-would-lose = { $players-id ->
        [you] En l’état, tu perdrais une ville.
        [many] En l’état, ça coûterait une ville à { $players-stressed }.
       *[other] En l’état, { $players } perdrait une ville.
    }

## An attack. $player may be "you", and $players is a list of two or more that may include "you".

attack-begins = Les barbares attaquent !
attack-held = L’île tient bon !
attack-lost = Les barbares gagnent !
attack-odds = Force { $strength } contre { $defence }.
attack-no-city-lost = Aucune ville n’est perdue.
attack-best-defender = { $player-id ->
        [you] { $player-capital } gagnes un point pour la meilleure défense.
       *[other] { $player-capital } gagne un point pour la meilleure défense.
    }
attack-best-defenders = Une carte progrès par personne pour { $players-stressed }.
attack-city-lost = { $player-id ->
        [you] { $player-capital } perds une ville.
       *[other] { $player-capital } perd une ville.
    }
attack-cities-lost = Une ville de moins pour { $players-stressed }.

## The charts' keys and scales. "Usual" is what fair dice give on average.

figures-key-got = reçu
figures-key-blocked = bloqué
figures-key-usual = moyenne
figures-first-turn = Tour { $turn }

## The dice. $total is what two dice add up to.

figures-dice-too-soon = Il est trop tôt pour juger les dés.
figures-dice-as-usual = Chaque numéro est sorti à peu près autant que la moyenne.
figures-dice-oddest = Le { $total } est sorti { $count } fois, contre { $usual } en moyenne.
figures-dice-bar = Le { $total } est sorti { $count } fois, contre { $usual } en moyenne.
figures-dice-rolls = { $count ->
        [one] { $count } lancer
       *[other] { $count } lancers
    }
figures-dice-rolls-of-deck = { $count ->
        [one] { $count } lancer, { $left } dans la pioche
       *[other] { $count } lancers, { $left } dans la pioche
    }

## The seal. All luck follows from a secret, which is sealed as the game begins and checked when it ends.

figures-seal-unopened = Scellé : tous les lancers à venir seront vérifiés avec ce sceau en fin de partie.
figures-seal-verified = Vérifié : les { $count } lancers découlent tous du secret scellé.
figures-seal-partly-checked = { $count ->
        [one] Vérifié en partie : le secret scellé donne le dernier lancer, mais le reste n’est pas vérifié.
       *[other] Vérifié en partie : le secret scellé donne les { $count } derniers lancers, mais le reste n’est pas vérifié.
    }
figures-seal-unverified = Non vérifié : aucun sceau ne permet de contrôler les dés de cette partie.
figures-seal-staged = Les dés étaient arrangés pour la leçon.
figures-seal-wrong-secret = Dés non conformes : le secret n’est pas celui qui a été scellé.
figures-seal-altered = Dés non conformes : le tirage du coup { $number } ne vient pas du secret.
figures-seal-rewritten = Dés non conformes : le relevé de l’hôte diffère de ce qui a été joué.

## Everybody's hands.

figures-hands-note = D’après ce que tout le monde a vu. Un vol laisse une fourchette.
figures-hands-holding = { $name }, au minimum : { $least } ; au maximum : { $most }

## Luck. $player may be "you", and $robbed is a number of cards.

figures-luck-as-usual = { $player-id ->
        [you] { $player-capital } as reçu des dés autant de cartes que la moyenne.
       *[other] { $player-capital } a reçu des dés autant de cartes que la moyenne.
    }
figures-luck-as-usual-robbed = { $player-id ->
        [you] { $player-capital } as reçu des dés autant de cartes que la moyenne, et le voleur en a pris ou bloqué { $robbed }.
       *[other] { $player-capital } a reçu des dés autant de cartes que la moyenne, et le voleur en a pris ou bloqué { $robbed }.
    }
figures-luck-more = { $player-id ->
        [you] { $count ->
                [one] { $player-capital } as reçu des dés { $count } carte de plus que la moyenne.
               *[other] { $player-capital } as reçu des dés { $count } cartes de plus que la moyenne.
            }
       *[other] { $count ->
                [one] { $player-capital } a reçu des dés { $count } carte de plus que la moyenne.
               *[other] { $player-capital } a reçu des dés { $count } cartes de plus que la moyenne.
            }
    }
figures-luck-more-robbed = { $player-id ->
        [you] { $count ->
                [one] { $player-capital } as reçu des dés { $count } carte de plus que la moyenne, et le voleur en a pris ou bloqué { $robbed }.
               *[other] { $player-capital } as reçu des dés { $count } cartes de plus que la moyenne, et le voleur en a pris ou bloqué { $robbed }.
            }
       *[other] { $count ->
                [one] { $player-capital } a reçu des dés { $count } carte de plus que la moyenne, et le voleur en a pris ou bloqué { $robbed }.
               *[other] { $player-capital } a reçu des dés { $count } cartes de plus que la moyenne, et le voleur en a pris ou bloqué { $robbed }.
            }
    }
figures-luck-fewer = { $player-id ->
        [you] { $count ->
                [one] { $player-capital } as reçu des dés { $count } carte de moins que la moyenne.
               *[other] { $player-capital } as reçu des dés { $count } cartes de moins que la moyenne.
            }
       *[other] { $count ->
                [one] { $player-capital } a reçu des dés { $count } carte de moins que la moyenne.
               *[other] { $player-capital } a reçu des dés { $count } cartes de moins que la moyenne.
            }
    }
figures-luck-fewer-robbed = { $player-id ->
        [you] { $count ->
                [one] { $player-capital } as reçu des dés { $count } carte de moins que la moyenne, et le voleur en a pris ou bloqué { $robbed }.
               *[other] { $player-capital } as reçu des dés { $count } cartes de moins que la moyenne, et le voleur en a pris ou bloqué { $robbed }.
            }
       *[other] { $count ->
                [one] { $player-capital } a reçu des dés { $count } carte de moins que la moyenne, et le voleur en a pris ou bloqué { $robbed }.
               *[other] { $player-capital } a reçu des dés { $count } cartes de moins que la moyenne, et le voleur en a pris ou bloqué { $robbed }.
            }
    }
figures-luck-got = Reçu
figures-luck-usual = Moyenne
figures-luck-dice = Dés
figures-luck-robber = Voleur
figures-luck-note = En cartes. Moyenne : ce que des dés moyens auraient donné aux mêmes bâtiments.

## A game's totals: four headings, each with the labels of its rows. All have one line of about 18 letters.

figures-totals-cards-from = Origine des cartes
figures-totals-from-land = Terres
figures-totals-from-players = Joueurs
figures-totals-from-bank = Banque
figures-totals-from-thefts = Vols
figures-totals-from-cards = Cartes jouées
figures-totals-trades = Échanges
figures-totals-with-players = Entre joueurs
figures-totals-with-bank = Avec la banque
figures-totals-robber = Le voleur
figures-totals-robbed = Vols subis
figures-totals-blocked = Lancers bloqués
figures-totals-discarded = Cartes défaussées
figures-totals-lost-to-sevens = Perdues sur un 7
figures-totals-knights = Chevaliers
figures-totals-progress = Cartes progrès
figures-totals-recruited = Chevaliers placés
figures-totals-pillaged = Villes perdues
