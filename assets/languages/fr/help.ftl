## A knight's readiness.

readiness-inactive = Inactif : il ne défend pas et n’agit pas.
readiness-active = Actif : il défend, et peut agir au prochain tour.
readiness-ready = Prêt : il défend et peut agir.

## What each development card does. It is printed on the card, so room is tight.

effect-soldier = Déplace le voleur et vole une carte.
effect-road-building = Construis deux routes ou bateaux gratuits.
effect-year-of-plenty = Prends deux ressources à la banque.
effect-monopoly = Nomme une ressource : chacun te donne tout son stock.
effect-victory-point = Un point, que les autres ne voient pas.

## What each progress card does, likewise.

effect-foresight = Au lieu de lancer, choisis la valeur des deux dés chiffrés.
effect-scaffolding = Achète une amélioration pour une marchandise de moins.
effect-wall-crew = Construis un rempart gratuit.
effect-number-swap = Permute deux numéros, sauf les 2, 6, 8 et 12.
effect-bumper-crop = Prends 2 blés par champ que touchent tes bâtiments.
effect-rich-seam = Prends 2 minerais par montagne que touchent tes bâtiments.
effect-city-grant = Construis une ville pour 1 blé et 2 minerais.
effect-road-crew = Construis deux routes gratuites, ou des bateaux s’il y en a.
effect-training = Promeus un ou deux chevaliers gratuitement.
effect-landmark = Un point, dès qu’elle est piochée.
effect-forced-swap = Ce tour, impose à chaque adversaire un troc : ta ressource, sa marchandise.
effect-first-pick = Regarde la main d’un adversaire qui te devance, et prends 2 cartes.
effect-market-stall = Pose le marchand près d’un de tes bâtiments : 1 point et la ressource à 2:1.
effect-market-day = Ce tour, échange une sorte de carte à 2:1 avec la banque.
effect-resource-levy = Nomme une ressource et prends-en 2 à chaque adversaire.
effect-commodity-levy = Nomme une marchandise et prends-en 1 à chaque adversaire.
effect-shakedown = Déplace le voleur et vole une carte à chaque adversaire de la tuile.
effect-turncoat = Un adversaire perd un chevalier ; tu peux en placer un aussi fort.
effect-road-closure = Ôte une route ou un bateau en bout de ligne ; si c’est à toi, replace-le.
effect-eviction = Déloge un chevalier adverse d’un croisement que touche ta voie.
effect-spoilage = Tout adversaire qui a au moins tes points défausse la moitié de sa main.
effect-informant = Regarde les cartes progrès d’un adversaire, et prends-en une.
effect-muster = Active tous tes chevaliers gratuitement.
effect-tribute = Tout adversaire qui te devance te donne 2 cartes de son choix.

## What level 3 of each track allows.

ability-science = Si un lancer autre que 7 ne te rapporte rien, prends une ressource.
ability-trade = Échange tes marchandises à 2:1 avec la banque.
ability-politics = Tes chevaliers peuvent devenir puissants.

## What can be bought, on the narrow buttons under the hand. "Activate" and "Promote" are verbs, done to a knight.

short-name-road = Route
short-name-ship = Bateau
short-name-town = Colonie
short-name-city = Ville
short-name-knight = Chevalier
short-name-activation = Activer
short-name-promotion = Promouvoir
short-name-wall = Rempart
short-name-devcard = Carte

## Kinds of player: each level of bot's title and what to expect of it, and what a rival leans to. Each has one short line.

bot-title-dumb = Bot nigaud
bot-about-dumb = Inoffensif, à moitié endormi.
bot-title-random = Bot aléatoire
bot-about-random = Joue au hasard, sans plan.
bot-title-smart = Bot malin
bot-about-smart = Règles fixes, aucun échange.
bot-title-beginner = Bot débutant
bot-about-beginner = Il apprend. Facile à battre.
bot-title-casual = Bot amateur
bot-about-casual = Jeu amical, échanges honnêtes.
bot-title-skilled = Bot confirmé
bot-about-skilled = La victoire se mérite.
bot-title-expert = Bot expert
bot-about-expert = Compte les cartes. Coriace.
bot-title-master = Bot maître
bot-about-master = Il anticipe. Le plus fort.
bot-loves-roads = Aime les routes
bot-loves-cities = Aime les villes
bot-loves-cards = Aime les cartes
bot-loves-harbours = Aime les ports
not-a-bot = Humain

## The menu of a game.

game-menu-help = Coûts et règles
game-menu-invite = Inviter à regarder
game-menu-home = Accueil
game-menu-resign = Abandonner
game-menu-resign-offline = Pas de connexion à l’hôte pour l’instant.
game-menu-resign-old-host = Pour cela, l’hôte doit mettre Quayholm à jour.
game-menu-resign-question = Abandonner ?
game-menu-resign-detail = Un bot prend ta place jusqu’à la fin de la partie. Tu peux rester pour regarder.

## The help.

help-title = Coûts et règles
help-tab-every-game = Bases
help-tab-some-maps = Plateaux
help-tab-knights = Chevaliers
help-learn-knights = Apprendre en une partie courte

## What each purchase is for, under its name and price.

help-use-ship = Prolonge tes bateaux ou bâtiments, en mer.
help-use-road = Prolonge tes routes ou bâtiments.
help-use-town = 1 point. Sur ta route, à deux arêtes de tout bâtiment.
help-use-city = 2 points. Remplace une colonie et produit le double.
help-use-devcard = Une carte développement.
help-use-knight = Simple et inactif, sur un croisement libre de tes voies. Tu en as deux par rang.
help-use-activation = Le chevalier défend aussitôt, et peut agir dès ton prochain tour.
help-use-promotion = Un rang de plus, une fois par tour et par chevalier. Puissant exige politique 3.
help-use-wall = Un par ville, trois en tout. Chacun protège 2 cartes de plus d’un 7.

## The rules of every game. Most entries are a heading and its text.

help-winning = Gagner
help-points = Points
help-points-usual = Atteins l’objectif avant les autres pendant ton tour : { $count } points en général.
help-points-here = Atteins l’objectif avant les autres pendant ton tour : ici, { $count } points.
help-longest-road = Plus longue route
help-longest-road-text = 2 points pour la plus longue route continue, d’au moins 5 tronçons. Un bâtiment adverse coupe une route.
help-largest-army = Plus grande armée
help-largest-army-text = 2 points pour qui a joué le plus de chevaliers, et au moins 3.
help-playing = Jouer
help-starting = Mise en place
help-starting-text = Chacun place une colonie et une route, puis recommence dans l’ordre inverse. Ta deuxième colonie rapporte une ressource par tuile voisine.
help-starting-tournament = Chacun place une colonie et une route, puis une ville et une route dans l’ordre inverse, puis une troisième route. Ta ville rapporte une ressource par tuile voisine.
help-turn = Un tour
help-turn-text = Lance les dés, puis échange et construis autant que tu veux. Les tuiles du numéro sorti produisent pour tous les bâtiments voisins. Plus un numéro a de pastilles, plus il sort souvent.
help-seven = Un sept
help-seven-text = Qui a plus de { $count } cartes en main en défausse la moitié. Déplace ensuite le voleur, dont la tuile ne produit rien, et vole une carte à quelqu’un qui a bâti à côté.
help-seven-friendly = Qui a plus de { $count } cartes en main en défausse la moitié. Déplace ensuite le voleur, dont la tuile ne produit rien, et vole une carte à quelqu’un qui a bâti à côté. Il épargne qui a 2 points ou moins.
help-trading = Échanger entre joueurs
help-trading-text = À ton tour, fais une offre. Chacun peut accepter, négocier ou refuser, et tu choisis avec qui conclure.
help-trading-off = C’est désactivé dans les Règles maison.
help-bank = Échanger avec la banque
help-bank-text = Donne 4 cartes identiques contre 1 autre. Avec un bâtiment sur un port, il n’en faut que 3, ou 2 pour la ressource de ce port.
help-devcards = Cartes développement
help-devcards-text = Joues-en une par tour, avant ou après les dés, mais pas au tour de son achat.
help-devcards-strict = Joues-en une par tour, une fois tes échanges finis, mais pas au tour de son achat. Un chevalier peut aussi se jouer avant les dés.

## The rules of knights and barbarians.

help-knights-changes = Ce qui change
help-knights-points = Points
help-knights-points-text = L’objectif habituel est 13. Il n’y a ni cartes développement ni Plus grande armée ; à la place, les métropoles, la défense, les Monuments et le marchand donnent des points.
help-knights-starting = Mise en place
help-knights-starting-text = Ton deuxième bâtiment est une ville. Elle rapporte une ressource par tuile voisine.
help-knights-dice = Trois dés
help-knights-dice-text = Le dé d’événement compte en premier : trois faces montrent le navire, les autres un domaine chacune. Puis le total produit comme d’habitude.
help-knights-robber = Le voleur dort
help-knights-robber-text = Jusqu’à la première attaque, un 7 ne fait que réduire les grosses mains.
help-knights-defence = Défense
help-knights-attack = Après une attaque
help-knights-attack-text = Si l’île tient, la meilleure défense gagne un point ; en cas d’égalité, chacun des ex æquo pioche une carte progrès. Une ville perdue redevient une colonie ; une métropole n’est jamais perdue. Tous les chevaliers sont ensuite inactifs.
help-knights-action = L’action d’un chevalier
help-knights-action-text = Un chevalier actif au début de ton tour peut suivre tes voies, déloger un chevalier plus faible, ou chasser le voleur ou le pirate voisin et voler une carte. Il devient alors inactif.
help-knights-blocking = Blocage
help-knights-blocking-text = Actif ou non, un chevalier coupe une voie adverse, et personne ne peut bâtir sur son croisement.
help-knights-cities = Villes
help-knights-levels = Niveaux
help-knights-levels-text = Un niveau coûte autant de marchandises du domaine que son numéro, et il te faut une ville. Le niveau 1 fait piocher sur 1 ou 2 au dé rouge, et chaque niveau ajoute une face.
help-knights-track = Se paie en { $good }. Dès le niveau 3 : { $ability }
help-knights-metropolis = Métropoles
help-knights-metropolis-text = Le premier au niveau 4 ajoute 2 points à une ville, et le premier au niveau 5 les prend ou les garde pour de bon. Ces deux niveaux exigent une ville sans métropole, sauf si tu as celle du domaine.
help-knights-decks = Les trois pioches

## What some maps and the expansion add: a heading and its text, in the help and once as a tip.

topic-ships = Bateaux
topic-ships-text = Un bateau coûte du bois et de la laine, et va sur l’eau comme une route sur terre. Routes et bateaux ne se relient qu’à tes bâtiments, et comptent tous pour la Plus longue voie.
topic-moving-ships = Déplacer un bateau
topic-moving-ships-text = Une fois par tour, tu peux déplacer un bateau au bout libre d’une ligne, sauf si tu viens de le construire. Touche le bateau, puis sa destination.
topic-pirate = Le pirate
topic-pirate-text = Au lieu du voleur, tu peux envoyer le pirate sur une tuile de mer. Il vole quelqu’un qui y a un bateau, et aucun bateau ne peut arriver près de lui ni en partir.
topic-gold = Or
topic-gold-text = Une mine d’or donne les ressources de ton choix : une pour une colonie, deux pour une ville.
topic-volcanoes = Volcans
topic-volcanoes-text = Un volcan produit comme l’or, puis entre en éruption. Un dé désigne un de ses croisements : une colonie y est détruite, une ville y redevient une colonie.
topic-fog = Brume
topic-fog-text = Atteins un coin de brume avec une route ou un bateau pour voir ce qu’elle cache. Une terre qui produit donne une carte à qui la découvre.
topic-missing-numbers = Tuiles sans numéro
topic-missing-numbers-text = Atteins une telle tuile avec une route ou un bateau, et elle reçoit un numéro. Quand il n’en reste plus, tu dois en prendre un sur une île de départ, dont la tuile ne produira plus jamais.
topic-placing-harbours = Placer les ports
topic-placing-harbours-text = Sur ce plateau, les joueurs placent les ports à tour de rôle avant de s’installer. Un port n’est à personne : il sert à qui bâtit sur ses pontons.
topic-trade-routes = Liaisons commerciales
topic-trade-routes-text = Relie deux bâtiments d’îles différentes par une ligne continue pour gagner 1 point. S’ils sont à deux joueurs, le point va à qui a le plus construit de la ligne.
topic-new-islands = Nouvelles îles
topic-new-islands-text = Chaque île où tu n’as pas commencé vaut des points bonus, tant que tu y as un bâtiment.
topic-regions = Régions
topic-regions-text = Les terres bordées d’or valent des points bonus, une fois par région, tant que tu y as un bâtiment. Personne n’y commence.
topic-gifts = Cadeaux
topic-gifts-text = Le premier bateau sur un colis doré le garde pour de bon : un point, une carte développement gratuite, ou le taux d’un port sans avoir à y bâtir. Tu peux ensuite déplacer le bateau.
topic-paired-turns = Tours jumelés
topic-paired-turns-text = À cinq ou six, le troisième joueur à gauche joue après chaque tour. Il ne lance pas les dés et n’échange pas avec les autres, mais peut faire tout le reste, et même gagner.
topic-between-turns = Construire entre les tours
topic-between-turns-text = Après chaque tour, les autres peuvent construire et acheter des cartes avec ce qu’ils ont en main. Personne ne peut alors échanger, jouer une carte ni gagner.
topic-barbarians = Les barbares
topic-barbarians-text = Chaque navire au dé d’événement les rapproche d’une case, et au septième, ils attaquent. S’il y a alors plus de villes que de rangs de chevaliers actifs, la plus faible défense perd une ville.
topic-knights = Chevaliers
topic-knights-text = Touche ton chevalier pour l’activer, le promouvoir ou le déplacer. Il ne défend que s’il est actif, ce que montre son épée ; les pointes de son écu indiquent son rang.
topic-improvements = Marchandises
topic-improvements-text = Les villes sur forêt, pré et montagne produisent papier, tissu et monnaie. Dépense-les dans Améliorer : les niveaux donnent des cartes progrès, et le premier au niveau 4 obtient une métropole.
topic-progress-cards = Cartes progrès
topic-progress-cards-text = Tu en pioches une quand le dé d’événement montre un domaine et que le dé rouge est assez bas pour ton niveau. Après les dés, joues-en autant que tu veux dans Cartes, et gardes-en 4 au plus.
