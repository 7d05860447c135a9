## Each map's title, blurb and places. A place is named inside a sentence, in this one form, so a name that needs no
## article is easiest.

map-classic-title = Classique
map-classic-blurb = Une île, cinq ressources et une course à dix points.
place-the-island = l’île

map-classic-large-title = Grand classique
map-classic-large-blurb = Une île plus vaste, pour cinq ou six.

map-outer-isles-title = Îles du large
map-outer-isles-blurb = Quitte une île bondée pour quatre îlots, dont deux riches en or.
place-hearthland = Terre-Foyer
place-gull-rock = Roc-aux-Mouettes
place-dawn-cay = Caye-d’Aube
place-seal-skerry = Roc-aux-Phoques
place-dusk-cay = Caye-du-Couchant

map-the-veil-title = Le Voile
map-the-veil-blurb = La brume cache les deux caps et l’autre côté de la baie.
place-crescent-coast = la Côte du Croissant
place-the-veil = le Voile

map-cinder-ring-title = Anneau de cendre
map-cinder-ring-blurb = Les volcans donnent la ressource de ton choix, et reprennent parfois une colonie.
place-ashmount = Montcendre
place-the-ember = la Braise
place-smoke-reef = le Récif Fumant
place-glass-reef = le Récif de Verre

map-thinning-fields-title = Champs épuisés
map-thinning-fields-blurb = Les îles du large n’ont pas de numéros, et il faudra bientôt les prendre chez toi.
place-old-acre = Vieil-Arpent
place-north-fallow = la Friche Nord
place-east-fallow = la Friche Est
place-west-fallow = la Friche Ouest

map-two-shores-title = Deux rives
map-two-shores-blurb = Place les ports, puis marque un point par liaison à travers le détroit.
place-westshore = Rive-Ouest
place-eastshore = Rive-Est

map-wide-waters-title = Haute mer
map-wide-waters-blurb = Trois patries entourent une brume qui cache l’or et le feu.
place-northreach = Terre-du-Nord
place-eastreach = Terre-du-Levant
place-westreach = Terre-du-Ponant
place-the-smoulder = la Fournaise

map-head-to-head-title = Face à face
map-head-to-head-blurb = Une petite île pour deux, un cœur riche où nul ne commence, et une banque maigre.

map-past-the-dunes-title = Après les dunes
map-past-the-dunes-blurb = Traverse le désert ou contourne-le par la mer : l’autre côté et chaque îlot valent 2 points.
place-greenshore = Verterive
place-morning-key = l’Îlot du Matin
place-evening-key = l’Îlot du Soir
place-the-far-ridge = la Crête Lointaine

map-gift-rocks-title = Rocs aux cadeaux
map-gift-rocks-blurb = Nul ne s’installe sur les rocs, mais le premier bateau y trouve un point, une carte ou un port.
place-longholm = Longue-Île
place-the-north-rocks = les Rocs du Nord
place-the-south-rocks = les Rocs du Sud

map-broad-acres-title = Grands arpents
map-broad-acres-blurb = Une longue partie sur de vastes terres, avec plus de pièces et une crête stérile au milieu.
place-the-acres = les Arpents

## Names that the editor gives to new islands and regions, and to a new map.

place-driftwood-key = Bois-Flotté
place-tern-isle = l’Île aux Sternes
place-saltmarsh = Pré-Salé
place-kelp-holm = l’Îlot du Varech
place-far-cairn = Cairn-Perdu
place-otter-point = Pointe-aux-Loutres
place-windward = l’Île au Vent
place-leeward = l’Île sous le Vent
place-last-light = Dernière-Lueur
place-islet = l’Îlot { $number }
place-the-far-side = l’Autre Versant
place-the-outback = l’Arrière-Pays
place-the-uplands = les Hautes Terres
place-the-marches = les Confins
place-the-wilds = les Terres Sauvages
map-untitled = Mon plateau

## Choosing a map.

maps-title = Choisir un plateau
maps-open-file = Ouvrir un fichier
maps-make-one = Créer
maps-surprise-me = Surprise
maps-paste-link = Coller un lien
maps-cannot-use = Plateau inutilisable
maps-edit = Modifier { $map }
maps-has-flaw = Ce plateau a un défaut

## Sharing a map.

map-share-title = Partager ce plateau
map-share-about = Le lien contient tout le plateau. Il suffit de l’ouvrir, ou de le coller dans Choisir un plateau.
map-share-copy = Copier le lien
map-share-send = Envoyer le lien
map-share-download = Télécharger le fichier
map-share-copied = Copié.
map-share-file = Son fichier est { $file }

## Surprise me, which makes up a map. "It" is the map.

surprise-one-island = Une île
surprise-with-islets = Avec îlots
surprise-players = Joueurs
surprise-another = Un autre
surprise-change = Modifier
surprise-play = Y jouer
surprise-title = Surprise { $number }
surprise-island-blurb = Une île que personne n’a jamais vue.
surprise-islets-blurb = Une île de départ, et des îlots à coloniser pour 2 points chacun.

## What a sign on the board says when it is tapped.

sign-gift = Un cadeau pour le premier bateau ici : { $gift }.
sign-region = { $count ->
        [one] Un bâtiment dans cette région vaut { $count } point de plus, une seule fois.
       *[other] Un bâtiment dans cette région vaut { $count } points de plus, une seule fois.
    }
sign-no-setup = Personne ne peut commencer ici.
sign-closed = Personne ne peut construire sur cette île.
sign-barren = Cette terre n’a jamais de numéro.
sign-start = Les parties commencent sur cette île.
