## Play together, before there is a host.

together-title = Jouer ensemble
together-name-first = Donne d’abord ton nom.
together-host = Héberger
together-type-address = Saisir une adresse
together-new-table = Créer une table
together-open-tables = Tables ouvertes
together-find-game = Trouver une partie
together-have-code = J’ai un code
together-server-first = Rejoins d’abord un serveur, par son adresse ou un lien.
together-go-back = Revenir à une partie
together-forget-game = Oublier cette partie
together-forget-question = Oublier cette partie ?
together-forget-detail = Tu ne pourras plus reprendre ta place.
together-forget = Oublier
together-nearby = À proximité
together-is-hosting = héberge sur ce réseau
together-nobody-nearby = Personne pour l’instant. Qui héberge sur ce Wi-Fi apparaît ici.
together-cannot-search = Cet appareil ne peut pas chercher d’hôtes. Saisis une adresse.
together-moved = L’hôte a changé d’adresse
together-go-there = Y aller
together-moved-detail = { $name } est maintenant à l’adresse { $address }. Si c’est quelqu’un d’autre, on pourrait prendre ta place.
together-go-back-to = Revenir : { $table }
together-join-host = Rejoindre { $name }

## Hosting and connecting.

network-cannot-host = Impossible d’héberger
network-cannot-connect = Connexion impossible
network-not-built-in = Ce Quayholm n’a pas de jeu en réseau.
network-disconnected = Connexion perdue
network-host-no-folder = Cet appareil n’a pas de dossier de données.
network-host-not-built-in = Le Quayholm de cet appareil ne peut pas héberger.
network-host-already = Un autre Quayholm héberge déjà sur cet appareil.
network-host-port-taken = Un autre programme de cet appareil utilise le port { $port }.
network-host-failed = Cet appareil ne peut pas héberger : { $cause }.
network-game-unknown = Cet hôte ne connaît pas cette partie.
lobby-connecting = Connexion
lobby-no-luck = Rien pour l’instant : { $cause }. Nouvel essai en cours.
lobby-maybe-offline = Tu es peut-être hors ligne, ou ce site n’a pas de tables.

## Following an invitation.

invited-title = On t’invite
invited-take-seat = Prendre place
invited-to = À la table { $code }, sur { $address }
invited-cannot-join = Impossible de rejoindre
invited-no-host = Un code ne dit pas où est sa table. Rejoins d’abord son hôte, ou utilise le lien complet.
invited-watch-question = Regarder la partie ?
invited-watch-detail = Cette partie a déjà commencé. Tu peux la regarder, sans voir les mains.
invited-watch = Regarder

## Inviting people.

invite-title = Inviter
invite-no-network = Cet appareil n’est sur aucun réseau.
invite-copy-link = Copier le lien
invite-share = Partager
invite-copied = Copié.
invite-qr-code = Le lien en code QR
invite-by-code = Dans l’appli, il faut rejoindre { $address } et donner ce code.

## The names that tables and maps are given.

lobby-table-of = Chez { $name }
lobby-table-of-strangers = Une partie entre inconnus
lobby-map-brought = { $title } (de l’hôte)

## The list of tables.

lobby-tables = Tables
lobby-with-password = Avec mot de passe
lobby-hosting-alone = Tu héberges, mais cet appareil n’est sur aucun réseau.
lobby-here-now = En ligne
lobby-hosting = Tu héberges. Les autres te trouvent sous « À proximité », ou saisissent { $addresses }
lobby-either-address = { $first } ou { $next }
lobby-join-table = Rejoindre : { $table }
lobby-seats-taken = { $taken ->
        [one] { $map }, { $taken } place prise sur { $seats }
       *[other] { $map }, { $taken } places prises sur { $seats }
    }
lobby-and-more = { $count ->
        [one] { $names } et { $count } autre
       *[other] { $names } et { $count } autres
    }

## A table that has not started.

lobby-start = Jouer
lobby-invite = Inviter des amis
lobby-no-free-seat = Il n’y a plus de place libre.
name-guest = Invité
lobby-add-guest = Une autre personne sur cet appareil
lobby-turn-timer = Chrono
lobby-bots-pause = Pause entre les coups des bots
lobby-unlisted = Sur invitation
lobby-watchable = Spectateurs admis
lobby-host-too-old = Pour cela, l’hôte doit mettre Quayholm à jour.
lobby-add-bot = + Bot
lobby-remove-bot = Retirer le bot
lobby-change-level = Changer de niveau
lobby-change-colour = Changer de couleur
lobby-open-seat = Place libre
lobby-only-host = C’est à { $name } de le faire.
lobby-waiting-for-host = On attend { $name }
lobby-remove-person = Exclure { $name }
lobby-seat-of-guest = { $name }, avec { $user }
lobby-seat-of-bot = { $level-id ->
        [dumb] { $name }, bot nigaud
        [random] { $name }, bot aléatoire
        [smart] { $name }, bot malin
        [beginner] { $name }, bot débutant
        [casual] { $name }, bot amateur
        [skilled] { $name }, bot confirmé
        [expert] { $name }, bot expert
       *[master] { $name }, bot maître
    }
lobby-somebody-else = Quelqu’un d’autre
lobby-no-table = Tu n’es à aucune table.
lobby-host-too-old-for-map = Pour ce plateau, l’hôte doit mettre Quayholm à jour.
lobby-map-too-long = Le fichier de ce plateau est trop long pour une table.

## How a table's host keeps order.

order-timer-detail = Chacun dispose de ce temps par tour. Ensuite, des coups sans risque sont joués à sa place.
order-timer-off = Sans
order-timer-minutes = { $count } min
order-remove-question = Exclure cette personne ?
order-remove = Exclure
order-remove-from-game = Un bot remplace { $name } et toute autre personne sur son appareil, sans retour possible.
order-remove-guest = { $name } perd sa place, et { $user } ne peut plus amener personne.
order-remove-from-table = { $name } et toute autre personne sur son appareil quittent cette table, sans retour possible.

## Finding a game among strangers.

finding-terms = Règles standard, avec chrono. Les parties entre humains sont classées, et qui part perd.
ratings-title = Classement
finding-players = Joueurs
finding-stop = Arrêter
finding-fill-with-bots = Ajouter des bots
finding-no-bots-yet = Des bots sont proposés après 30 secondes.
finding-closer-match = Recherche d’un niveau plus proche
finding-missing = { $count ->
        [one] Il manque { $count } personne
       *[other] Il manque { $count } personnes
    }
finding-wish = { $map }, { $count } joueurs
finding-not-here = { $address } ne propose pas de parties entre inconnus. Rejoins un serveur qui le fait.

## Ratings. A key is the secret that a rating belongs to.

ratings-leaders = Meilleurs
ratings-history = Mes parties
ratings-key = Ma clé
ratings-none = Pas encore de partie classée.
ratings-show-key = Afficher ma clé
ratings-copy-key = Copier ma clé
ratings-other-key = Utiliser la clé d’un autre appareil
ratings-bad-key = Ce n’est pas une clé
ratings-change-question = Changer de clé ?
ratings-change-detail = La clé de cet appareil sera oubliée, et son classement avec, sauf si tu en as une copie.
ratings-change = Changer
ratings-about-key = Ton classement est lié à une clé sur cet appareil. Saisis-la sur un autre pour y jouer sous ton identité. Quiconque l’a peut en faire autant, et une clé perdue ne se retrouve pas.
ratings-games = { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
ratings-rivals = Avec { $names }
ratings-place = Rang { $place } sur { $count }
ratings-place-on = Rang { $place } sur { $count }, { $date }
ratings-date = { $day } { $month ->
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
    } { $year }

## Chat.

chat-title = Tchat
chat-type = Écris un message
chat-empty = Personne n’a encore parlé.
chat-host-program = Le programme hôte
chat-muted = Masqué
chat-line = { $name } : { $text }
chat-mute = Ignorer { $name }
chat-hear = Écouter { $name }
chat-hello = Salut !
chat-good-luck = Bonne chance
chat-nice-move = Joli coup
chat-thanks = Merci
chat-hang-on = Un instant
chat-good-game = Belle partie

## During a game.

network-sending = Envoi du coup
network-reconnecting = Reconnexion à l’hôte
network-time-left = Reste { $time }
