### French. The player is "tu". A no-break space stands before ? ! : ; and inside « ».
###
### Glossary: map and board = plateau (so that carte is always a card), tile = tuile, corner = croisement, edge = arête,
### dot = pastille, settlement = colonie, wall = rempart, route = voie, trade route = liaison, commodity = marchandise,
### track = domaine, ranks = simple, fort, puissant, rival = adversaire, seat = place, move = coup, hint = conseil.
###
### Forms: .the (le bois), .of (du bois), .any (de bois, d’argile), .a (une route), .your (ton argile), .plural, and
### .stressed (toi). No "de" or "que" stands before a player's name, since it could not be elided.

## The reader, as a sentence names them.

person-you = tu
    .stressed = toi

## Lists and numbers.

list-comma = { $first }, { $next }
list-and = { $first } et { $last }
decimal-mark = ,
percent = { $number } %

## Cards in a hand.

good-lumber = bois
    .the = le bois
    .of = du bois
    .any = de bois
    .your = ton bois
good-brick = argile
    .plural = argiles
    .the = l’argile
    .of = de l’argile
    .any = d’argile
    .your = ton argile
good-wool = laine
    .plural = laines
    .the = la laine
    .of = de la laine
    .any = de laine
    .your = ta laine
good-grain = blé
    .plural = blés
    .the = le blé
    .of = du blé
    .any = de blé
    .your = ton blé
good-ore = minerai
    .plural = minerais
    .the = le minerai
    .of = du minerai
    .any = de minerai
    .your = ton minerai
good-paper = papier
    .plural = papiers
    .the = le papier
    .of = du papier
    .any = de papier
    .your = ton papier
good-cloth = tissu
    .plural = tissus
    .the = le tissu
    .of = du tissu
    .any = de tissu
    .your = ton tissu
good-coin = monnaie
    .plural = monnaies
    .the = la monnaie
    .of = de la monnaie
    .any = de monnaie
    .your = ta monnaie
cards-of-a-good = { $count ->
        [one] { $count } { $good }
       *[other] { $count } { $good-plural }
    }
cards-none = rien

## What can be bought.

item-road = route
    .a = une route
    .your = ta route
item-ship = bateau
    .a = un bateau
    .your = ton bateau
item-town = colonie
    .a = une colonie
    .your = ta colonie
item-city = ville
    .a = une ville
    .your = ta ville
item-devcard = carte développement
    .a = une carte développement
    .your = ta carte développement
item-wall = rempart
    .a = un rempart
    .your = ton rempart
item-knight = chevalier
    .a = un chevalier
    .your = ton chevalier
item-activation = activation de chevalier
    .a = une activation de chevalier
    .your = ton activation de chevalier
item-promotion = promotion de chevalier
    .a = une promotion de chevalier
    .your = ta promotion de chevalier

## Development cards. These names are our own.

devcard-soldier = Chevalier
devcard-road-building = Cantonniers
devcard-year-of-plenty = Aubaine
devcard-monopoly = Impôt
devcard-victory-point = Monument

## Progress cards. These names are our own too.

progress-foresight = Prescience
progress-scaffolding = Échafaudage
progress-wall-crew = Maçons
progress-number-swap = Permutation
progress-bumper-crop = Belle moisson
progress-rich-seam = Riche filon
progress-city-grant = Subvention
progress-road-crew = Cantonniers
progress-training = Entraînement
progress-science-landmark = Monument savant
progress-forced-swap = Troc forcé
progress-first-pick = Premier choix
progress-market-stall = Étal
progress-market-day = Jour de marché
progress-resource-levy = Impôt en nature
progress-commodity-levy = Impôt marchand
progress-shakedown = Racket
progress-turncoat = Transfuge
progress-road-closure = Route barrée
progress-eviction = Expulsion
progress-spoilage = Gâchis
progress-informant = Mouchard
progress-muster = Ralliement
progress-tribute = Tribut
progress-civic-landmark = Monument civique

## The tracks of city improvements.

track-science = science
    .the = la science
    .of = de la science
track-trade = commerce
    .the = le commerce
    .of = du commerce
track-politics = politique
    .the = la politique
    .of = de la politique

## Hexes.

terrain-forest = forêt
    .the = la forêt
    .of = de la forêt
    .your = ta forêt
terrain-pasture = pré
    .the = le pré
    .of = du pré
    .your = ton pré
terrain-fields = champ
    .the = le champ
    .of = du champ
    .your = ton champ
terrain-hills = colline
    .the = la colline
    .of = de la colline
    .your = ta colline
terrain-mountains = montagne
    .the = la montagne
    .of = de la montagne
    .your = ta montagne
terrain-desert = désert
    .the = le désert
    .of = du désert
    .your = ton désert
terrain-gold = or
    .the = l’or
    .of = de l’or
    .your = ton or
terrain-volcano = volcan
    .the = le volcan
    .of = du volcan
    .your = ton volcan
terrain-sea = mer
    .the = la mer
    .of = de la mer
    .your = ta mer
terrain-fog = brume
    .the = la brume
    .of = de la brume
    .your = ta brume
face-numbered = { $kind } { $number }
    .the = { $kind-the } { $number }
    .of = { $kind-of } { $number }
    .your = { $kind-your } { $number }
face-bare = { $terrain-the }
    .of = { $terrain-of }
    .your = { $terrain-your }

## Harbours and gifts.

harbour-general = port 3:1
harbour-special = port { $good } 2:1
gift-point = un point
gift-card = une carte
gift-harbour = un { $harbour }

## Players' colours.

colour-red = Rouge
colour-blue = Bleu
colour-white = Blanc
colour-amber = Ambre
colour-plum = Prune
colour-mint = Menthe

## The levels of bot.

level-dumb = Nigaud
    .plural = nigauds
level-random = Aléatoire
    .plural = aléatoires
level-smart = Malin
    .plural = malins
level-beginner = Débutant
    .plural = débutants
level-casual = Amateur
    .plural = amateurs
level-skilled = Confirmé
    .plural = confirmés
level-expert = Expert
    .plural = experts
level-master = Maître
    .plural = maîtres
