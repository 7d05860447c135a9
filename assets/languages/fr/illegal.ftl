## Refusals. Each is shown in a bubble, or under a button that cannot be pressed.

illegal-game-over = La partie est finie.
illegal-not-your-turn = Ce n’est pas ton tour.
illegal-others-discarding = Attends que les autres aient défaussé.
illegal-others-picking = Attends que les autres aient dépensé leur or.
illegal-not-asked = Ce n’est pas le moment.
illegal-roll-first = Lance d’abord les dés.
illegal-already-rolled = Tu as déjà lancé les dés.
illegal-still-trading = Finis d’abord les échanges.
illegal-trading-over = Les échanges sont finis pour ce tour.
illegal-only-building = Entre les tours, tu ne peux que construire et acheter des cartes.
illegal-occupied = L’endroit est déjà occupé.
illegal-too-close = C’est trop près d’un autre bâtiment.
illegal-not-connected = Ce n’est pas relié à tes routes.
illegal-not-your-town = Une ville remplace une de tes colonies.
illegal-not-land = Ce n’est pas sur la terre ferme.
illegal-not-astart-island = Tu ne peux pas commencer sur cette île.
illegal-unsafe-start = Tu ne peux pas commencer près de la brume ou d’un volcan.
illegal-not-aport-site = Un port va sur la côte de son île, à l’écart de la brume et des autres ports.
illegal-not-adonor = Cette tuile ne peut pas céder son numéro.
illegal-no-ships = Il n’y a pas de bateaux sur ce plateau.
illegal-not-sea = Un bateau a besoin d’eau.
illegal-ship-not-connected = Ce n’est pas relié à tes bateaux ni à tes bâtiments.
illegal-pirate-blocks = Le pirate tient ces eaux.
illegal-not-your-ship = Tu n’as pas de bateau ici.
illegal-one-ship-per-turn = Tu as déjà déplacé un bateau ce tour-ci.
illegal-ship-just-built = Un bateau ne bouge pas au tour de sa construction.
illegal-ship-not-open = Seul un bateau au bout libre d’une ligne peut bouger.
illegal-nowhere-to-sail = Ce bateau n’a nulle part où aller.
illegal-no-ship-can-move = Aucun de tes bateaux ne peut bouger.
illegal-bank-empty = La banque n’a plus de cartes.
illegal-robber-must-move = Le voleur doit changer de tuile.
illegal-pirate-must-move = Le pirate doit changer de tuile.
illegal-into-fog = Ni le voleur ni le pirate ne vont dans la brume.
illegal-spared = Les joueurs à 2 points ou moins sont épargnés.
illegal-not-avictim = Tu ne peux pas voler cet adversaire ici.
illegal-card-not-held = Tu n’as pas cette carte.
illegal-bought-this-turn = Achetée ce tour-ci.
illegal-one-card-per-turn = Tu as déjà joué une carte ce tour-ci.
illegal-victory-is-automatic = Les points comptent tout seuls dans cette partie.
illegal-player-trades-off = Pas d’échanges entre joueurs dans cette partie.
illegal-one-sided = Chaque côté doit donner quelque chose.
illegal-same-resource = La même carte ne peut pas être des deux côtés.
illegal-no-such-offer = Cette offre est close.
illegal-own-offer = Tu ne peux pas répondre à ta propre offre.
illegal-not-agreed = Cet adversaire n’a pas accepté ces conditions.
illegal-no-knights = Cette partie se joue sans chevaliers ni barbares.
illegal-no-devcards = Une partie avec chevaliers n’a pas de cartes développement.
illegal-others-choosing = Attends que les autres aient choisi.
illegal-not-achoice = Ce choix n’est pas proposé.
illegal-only-resources = Choisis des ressources, pas des marchandises.
illegal-no-commodity = Cet échange ne contient aucune marchandise.
illegal-fallen-city-first = Relève d’abord ta ville en ruine.
illegal-not-awall-site = Un rempart va sous une de tes villes qui n’en a pas.
illegal-needs-city = Il te faut une ville à améliorer.
illegal-needs-free-city = Il te faut une ville sans métropole.
illegal-last-level = Tu as atteint le dernier niveau.
illegal-not-your-knight = Tu n’as pas de chevalier ici.
illegal-already-active = Ce chevalier est déjà actif.
illegal-knight-inactive = Active d’abord ce chevalier.
illegal-just-activated = Un chevalier n’agit pas au tour de son activation.
illegal-already-mighty = Ce chevalier est déjà puissant.
illegal-promoted-this-turn = Ce chevalier a déjà été promu ce tour-ci.
illegal-needs-politics = Les chevaliers puissants exigent le niveau 3 en politique.
illegal-no-path = Tes voies ne mènent pas là.
illegal-not-weaker = Un chevalier ne déloge qu’un chevalier adverse plus faible.
illegal-nothing-to-chase = Ce chevalier n’est près ni du voleur ni du pirate.
illegal-too-many-progress-cards = Joue ou défausse des cartes progrès pour n’en garder que 4.
illegal-within-progress-limit = Tu ne peux défausser une carte progrès que si tu en as plus de 4.
illegal-no-swap-due = Tu ne peux pas imposer de troc à cet adversaire pour l’instant.
illegal-no-level-in-reach = Tu ne peux payer aucun niveau, même avec une carte de moins.
illegal-no-numbers-to-swap = Il n’y a pas deux numéros à permuter.
illegal-no-rival-has-cards = Aucun adversaire n’a de carte.
illegal-no-leader-has-cards = Aucun adversaire qui te devance n’a de carte.
illegal-no-merchant-site = Le marchand n’a nulle part ailleurs où aller.
illegal-robber-sleeps = Le voleur dort jusqu’à la première attaque des barbares.
illegal-no-rival-has-knights = Aucun adversaire n’a de chevalier.
illegal-no-open-link = Aucune route ni aucun bateau n’a de bout libre.
illegal-no-knight-to-evict = Aucun chevalier adverse n’est sur tes voies.
illegal-nothing-to-spoil = Aucun adversaire ayant au moins tes points n’a 2 cartes.
illegal-no-rival-has-progress = Aucun adversaire n’a de carte progrès.
illegal-closed-island = Personne ne peut construire sur cette île.
illegal-barred-start = Tu ne peux pas commencer là sur ce plateau.
illegal-paired-turn = Un tour jumelé n’a ni dés ni échanges entre joueurs.
illegal-other = Les règles ne le permettent pas.
illegal-cannot-afford = Il te manque { $cards }.
illegal-bank-lacks = Il manque { $cards } à la banque.
illegal-wrong-count = Choisis-en exactement { $count }.
illegal-too-few-points = { $count ->
        [one] Il te manque { $count } point pour gagner.
       *[other] Il te manque { $count } points pour gagner.
    }
illegal-no-site = Tu n’as nulle part où placer { $item-a }.
illegal-no-hex-of = Aucun de tes bâtiments ne touche une tuile qui produit { $good-of }.
illegal-no-knight-of-rank = { $rank ->
        [1] Tes deux chevaliers simples sont sur le plateau.
        [2] Tes deux chevaliers forts sont sur le plateau.
       *[3] Tes deux chevaliers puissants sont sur le plateau.
    }

## No piece is left.

illegal-none-left-road = Toutes tes routes sont sur le plateau.
illegal-none-left-ship = Tous tes bateaux sont sur le plateau.
illegal-none-left-town = Toutes tes colonies sont sur le plateau. Une ville en libère une.
illegal-none-left-city = Toutes tes villes sont sur le plateau.
illegal-none-left-devcard = La pioche est vide.
illegal-none-left-wall = Tous tes remparts sont sur le plateau.
illegal-none-left-knight = Tes deux chevaliers simples sont sur le plateau. Une promotion en libère un.
illegal-none-left-activation = Tu n’as aucun chevalier inactif.
illegal-none-left-promotion = Aucun de tes chevaliers ne peut être promu pour l’instant.

## Another step comes first.

illegal-owed-place-town = Place d’abord ta colonie.
illegal-owed-place-city = Place d’abord ta ville.
illegal-owed-place-link = Place d’abord ta route.
illegal-owed-discard = Défausse d’abord.
illegal-owed-move-robber = Déplace d’abord le voleur.
illegal-owed-rob = Choisis d’abord qui voler.
illegal-owed-place-port = Place d’abord le port.
illegal-owed-pick-gold = Dépense d’abord ton or.
illegal-owed-roll-volcano = Lance d’abord le dé du volcan.
illegal-owed-swap-chit = Choisis d’abord un numéro à déplacer.
illegal-owed-special-build = Finis d’abord de construire.
illegal-owed-play = Finis d’abord ton tour.
illegal-owed-answer = Réponds d’abord à l’offre.
illegal-owed-resolve-total = Attends d’abord les dés.
illegal-owed-choose-deck = Choisis d’abord une pioche.
illegal-owed-lose-city = Choisis d’abord la ville pillée.
illegal-owed-discard-progress = Défausse d’abord une carte progrès.
illegal-owed-take-relief = Choisis d’abord une ressource.
illegal-owed-place-metropolis = Place d’abord ta métropole.
illegal-owed-retreat = Déplace d’abord ton chevalier délogé.
illegal-owed-train = Promeus d’abord un second chevalier, ou passe.
illegal-owed-swap-commodity = Donne d’abord une marchandise.
illegal-owed-first-pick = Choisis d’abord les cartes à prendre.
illegal-owed-give-up-knight = Choisis d’abord le chevalier qui s’en va.
illegal-owed-place-turncoat = Place d’abord ton nouveau chevalier, ou passe.
illegal-owed-rebuild-road = Reconstruis d’abord ta route, ou passe.
illegal-owed-rebuild-ship = Reconstruis d’abord ton bateau, ou passe.
illegal-owed-inform = Prends d’abord une carte progrès, ou passe.
illegal-owed-pay-tribute = Choisis d’abord les cartes à donner.
