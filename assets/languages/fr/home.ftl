## Home. Most buttons are half a phone wide.

home-motto = Colonise. Échange. Bâtis. Gagne.
home-continue = Continuer
home-rejoin = Revenir
home-quick-game = Partie rapide
home-new-game = Nouvelle partie
home-learn = Apprendre
home-play-together = Jouer ensemble
home-saved-games = Sauvegardes
home-how-to-play = Comment jouer
home-quit-question = Quitter Quayholm ?
home-quit-detail = L’île sera là à ton retour.
home-quit = Quitter
home-rejoin-table = Revenir : { $table }

## Saved games.

saved-title = Sauvegardes
saved-open-file = Ouvrir un fichier
saved-none-yet = Tes parties sont gardées ici au fil du jeu.
saved-download = Télécharger
saved-delete-game = Supprimer
saved-delete-question = Supprimer cette partie ?
saved-delete-detail = Elle sera perdue pour de bon.
saved-delete = Supprimer
saved-cannot-open = Impossible d’ouvrir la partie
saved-lesson = Leçon
saved-second-try = Reprise d’une autre partie
saved-unverified = Dés non vérifiés
saved-with-knights = Chevaliers et barbares
saved-left-alone = { $cause }.

    Le fichier est resté tel quel.

saved-tally = { $won ->
        [one] { $won } gagnée sur { $played }
       *[other] { $won } gagnées sur { $played }
    }
saved-against = Contre les bots { $level-plural }
saved-won = { $player } a gagné
saved-just-begun = { $map }, tout début
saved-at-turn = { $map }, tour { $turn }
saved-open-game = Ouvrir la partie : { $state }
saved-date = { $day } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } { $year }, { $time }

## New game.

new-game-title = Nouvelle partie
new-game-start = Jouer
new-game-choose-map = Choisir un plateau
new-game-house-rules = Règles maison
new-game-players = Joueurs
new-game-seat-colour = Couleur de la place { $number }
new-game-seat-name = Nom de la place { $number }
new-game-seat-player = Joueur de la place { $number }

## The parts of New game that a network table has too.

form-base-game = Jeu de base
form-knights = Chevaliers
form-about-knights = Une partie plus longue : lève des chevaliers contre les barbares et améliore tes villes.
form-map-with-knights = { $map } avec chevaliers
form-who-sits-here = Qui joue ici ?
form-classic-bots = Bots classiques
form-plays-here = Joue sur cet appareil.
form-your-colour = Ta couleur
form-colour-taken = { $player } a cette couleur.
form-change-map = Autre plateau
form-own-map = Un plateau à toi.
form-give-name = Donne ton nom
form-your-name = Ton nom
form-about-name = Celui que verront les autres
form-bad-file-detail = Illisible. Touche pour savoir pourquoi.
form-bad-file = Impossible d’ouvrir { $file }
form-map-facts = { $players } joueurs, { $points } points
form-map-facts-range = { $fewest }-{ $most } joueurs, { $points } points

## House rules. Each switch has a name, on one line, and an effect: what it does when it is on.

house-target = Points à atteindre
house-hand-limit = Limite de main
house-hand-limit-effect = { $walls ->
        [true] Un 7 ôte la moitié au-delà de { $limit } cartes. Les remparts aident.
       *[false] Un 7 ôte la moitié au-delà de { $limit } cartes.
    }
house-player-trading = Échanges entre joueurs
house-player-trading-effect = Les joueurs peuvent échanger.
house-hints = Conseils
house-hints-effect = Chacun peut consulter le coach.
house-card-counter = Compteur de cartes
house-card-counter-effect = Montre ce qu’on sait de chaque main.
house-friendly-robber = Voleur clément
house-friendly-robber-effect = Épargne qui a 2 points ou moins.
house-balanced-dice = Dés équilibrés
house-balanced-dice-effect = La moyenne exacte tous les 36 lancers.
house-head-start = Départ rapide
house-head-start-effect = Avec une ville et une troisième route.
house-knights-head-start = Départ rapide
house-knights-head-start-effect = Avec une troisième route.
house-shuffled-numbers = Numéros mélangés
house-shuffled-numbers-effect = Au hasard, et non en spirale.
house-build-at-once = Construire d’emblée
house-build-at-once-effect = Sans appuyer sur Fin des échanges.
house-late-trades = Échanges tardifs
house-late-trades-effect = Échange même après avoir construit.
house-cards-any-time = Cartes à tout moment
house-cards-any-time-effect = Toute carte se joue, même avant les dés.
house-cards-while-trading = Cartes durant les échanges
house-cards-while-trading-effect = Les cartes progrès n’attendent pas.
house-early-bank = Banque ouverte tôt
house-early-bank-effect = Même pendant les échanges entre joueurs.
house-instant-win = Victoire directe
house-instant-win-effect = Tu gagnes sans avoir à le déclarer.
house-instant-rewards = Gains immédiats
house-instant-rewards-effect = L’or et les liaisons comptent aussitôt.
house-paired-turns = Tours jumelés
house-paired-turns-effect = À 5-6, plutôt le tour d’un second joueur.
house-turn-order = L’ordre d’un tour
house-any-order = Ordre libre
house-trade-then-build = Échanger, puis bâtir
house-between-turns = Construire entre les tours
house-between-turns-effect = Après chaque tour, les autres bâtissent.
house-between-turns-never = Jamais
house-between-turns-five-or-six = À 5-6
house-between-turns-always = Toujours

## Starting a game, and leaving one. Home is the first screen.

new-game-cannot-start = La partie ne peut pas commencer : { $cause }.
new-game-map-missing = Le plateau { $file } est introuvable. Choisis-en un autre dans Nouvelle partie.
leaving-question = Quitter cette partie ?
leaving-leave = Quitter
leaving-as-host = Tu es l’hôte : tout le monde sera déconnecté jusqu’à ce que tu reviennes depuis l’Accueil.
leaving-seat-waits = Ta place t’attendra. Reviens-y depuis l’Accueil.
leaving-loses-match = Un bot prend ta place, et tu perds la partie.
leaving-costs-nothing = Tu ne pourras pas y revenir. Ton classement n’en souffrira pas.
leaving-unsaved = Elle n’a pas pu être sauvegardée : ses derniers coups seront perdus.
