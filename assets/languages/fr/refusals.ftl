## Entering, and taking a seat.

notice-not-entered = Entre d’abord dans le salon, ou reviens à une partie.
notice-already-entered = Tu es déjà dans le salon.
notice-name-taken = Quelqu’un ici porte déjà ce nom.
notice-blank-name = Un nom doit contenir quelque chose de visible.
notice-sprawling-name = Ce nom déborderait sur le reste du texte.
notice-wrong-token = L’hôte ne connaît plus cette partie.
notice-wrong-password = Ce n’est pas le mot de passe de la table.
notice-password-waits = Ton dernier essai de mot de passe attend encore son tour.
notice-removed = L’hôte de cette table t’en a retiré l’accès.
notice-no-more-guests = L’hôte de la table n’accepte plus d’invités de cet appareil.
notice-no-such-game = Cette table a commencé ou a fermé.
notice-no-free-seat = Cette table n’a plus de place libre.
notice-already-seated = Tu as déjà une place.
notice-not-seated = Tu n’as de place à aucune table.
notice-too-many-tables = { $count ->
        [one] L’hôte est complet : il accepte { $count } table.
       *[other] L’hôte est complet : il accepte { $count } tables.
    }

## Setting a table.

notice-not-host = C’est réservé à l’hôte de la table.
notice-not-started = La partie n’a pas commencé.
notice-no-such-person = Personne d’autre à cette table ne porte ce nom.
notice-no-such-map = L’hôte n’a pas ce plateau.
notice-needs-update = { $name } doit mettre Quayholm à jour pour cette partie.
notice-no-such-bot = L’hôte n’a pas ce bot.
notice-bot-seat-taken = Il faut une place libre pour un bot.
notice-map-too-small = Ce plateau accueille au plus { $count } joueurs.
notice-bad-timer = Le chrono va de 1 à { $count } secondes.
notice-wrong-seats = Partie impossible : ce plateau accueille de { $fewest } à { $most } joueurs, pas { $seats }.
notice-low-target = Partie impossible : on joue en { $least } points au moins, pas { $target }.
notice-bad-setup = Partie impossible : { $cause }.
notice-bad-map = Ce plateau est inutilisable : { $cause }.
notice-bad-map-title = Impossible d’afficher le titre de ce plateau : il doit tenir sur une ligne de 1 à { $count } caractères.

## Codes and watching.

notice-wrong-code = Aucune table n’a ce code. Elle a peut-être fermé avant de commencer.
notice-full = Cette table est complète.
notice-started = Cette partie a déjà commencé.
notice-finished = Cette partie est finie.
notice-too-new = Cette partie exige un Quayholm plus récent : mets-le à jour sur cet appareil.
notice-nothing-to-watch = Aucune partie ouverte aux spectateurs n’a ce code.
notice-too-many-watchers = { $count ->
        [one] Cette partie a { $count } spectateur, et n’en accepte pas plus.
       *[other] Cette partie a { $count } spectateurs, et n’en accepte pas plus.
    }
notice-only-watching = Tu ne fais que regarder.

## Strangers.

notice-no-matches = Cet hôte ne propose pas de parties entre inconnus.
notice-already-finding = Tu cherches déjà une partie, ici ou sur un autre appareil.
notice-no-bots-yet = { $count ->
        [one] Des bots sont proposés après { $count } seconde de recherche.
       *[other] Des bots sont proposés après { $count } secondes de recherche.
    }
notice-ratings-unreadable = L’hôte ne peut pas lire son classement pour l’instant.
notice-match-has-no-host = Une partie entre inconnus n’a pas d’hôte.

## In a game.

notice-game-underway = La partie a commencé.
notice-not-your-seat = Ce n’est pas ta place.
notice-off-the-board = Cet endroit n’est pas sur le plateau.
notice-stale-move = Cette réponse arrive trop tard.
notice-illegal-move = Ce coup est contraire aux règles.
notice-game-too-long = Cette partie a atteint la limite de { $count } coups, et ne peut pas continuer.
notice-cannot-take-back = Ce coup ne peut pas être annulé.
notice-enough-taking-back = Tu as assez changé d’avis pour ce tour.
notice-enough-offers = Ça fait assez d’offres pour ce tour.
notice-enough-timer-changes = Ça fait assez de changements pour ce tour.
notice-not-absent = On ne peut prêter que la place d’une personne absente.
notice-no-such-device = Personne ne porte ce nom sur un autre appareil.
notice-host-will-return = Cette personne redeviendra l’hôte à son retour. D’ici là, laisse un bot jouer à sa place.

## Lines of chat.

notice-update-to-see-more = Cet hôte a des plateaux et des tables qui exigent un Quayholm plus récent. Mets-le à jour pour les voir.
notice-removed-from-table = L’hôte de la table a exclu { $name }.
notice-removed-from-game = { $host } a exclu { $name }, et un bot prend le relais.
notice-left-for-good = { $name } a quitté la partie, et un bot prend le relais.
notice-timer-set = { $seconds ->
        [one] { $host } a réglé le chrono sur { $seconds } seconde.
       *[other] { $host } a réglé le chrono sur { $seconds } secondes.
    }
notice-timer-stopped = { $host } a arrêté le chrono.
notice-cannot-save = L’hôte ne peut pas sauvegarder pour l’instant : la partie attend. Rien n’est perdu.
notice-saved-again = La partie est sauvegardée, et reprend.

## Dismissals.

notice-banned = Cet hôte t’interdit l’accès.
notice-you-were-removed = L’hôte de la table t’a retiré l’accès à cette partie.
notice-you-left = Tu as quitté la partie. Ta place t’attend.
notice-seat-taken-up = Ta place a été reprise depuis une autre connexion.
notice-table-closed = La table a fermé.
notice-cannot-open-game = L’hôte ne peut pas ouvrir les fichiers de cette partie.
notice-too-many-guesses = Trop d’essais ratés.
notice-too-many-connections = { $count ->
        [one] L’hôte est complet : il accepte { $count } connexion.
       *[other] L’hôte est complet : il accepte { $count } connexions.
    }
notice-too-many-from-address = { $count ->
        [one] L’hôte accepte { $count } connexion par adresse.
       *[other] L’hôte accepte { $count } connexions par adresse.
    }
notice-fast-dialling = { $count ->
        [one] Trop vite : au plus { $count } nouvelle connexion par seconde et par adresse.
       *[other] Trop vite : au plus { $count } nouvelles connexions par seconde et par adresse.
    }
notice-fast-actions = { $count ->
        [one] Trop vite : au plus { $count } action par seconde.
       *[other] Trop vite : au plus { $count } actions par seconde.
    }
notice-fast-commands = Trop vite : au plus { $count } commandes en attente par table.
notice-fast-rejoins = Trop vite : au plus un retour par seconde.
notice-fast-watchers = Trop vite : au plus un nouveau spectateur par seconde.
notice-slow-reading = Trop lent : au plus { $count } messages non lus en attente.
notice-slow-entry = { $count ->
        [one] Trop lent : entre ou reviens en { $count } seconde au plus.
       *[other] Trop lent : entre ou reviens en { $count } secondes au plus.
    }
notice-older-host = L’hôte est en version { $host } et cet appareil en version { $device } : mets Quayholm à jour sur l’hôte.
notice-older-device = L’hôte est en version { $host } et cet appareil en version { $device } : mets Quayholm à jour sur cet appareil.
notice-bad-message = L’hôte ne peut pas utiliser ce que cet appareil a envoyé. { $cause }

## What a client finds out by itself, and no host sends.

notice-update-host = Les versions diffèrent : mets Quayholm à jour sur l’hôte.
notice-update-device = Les versions diffèrent : mets Quayholm à jour sur cet appareil.
notice-no-invitations = Cet hôte ne gère pas les invitations : mets son Quayholm à jour.
notice-nonsense = L’hôte a envoyé un message incompréhensible : { $cause }.
notice-cannot-connect = Cet appareil ne peut pas établir cette connexion.
notice-hung-up = l’hôte a raccroché
notice-no-answer = pas de réponse
notice-fell-silent = l’hôte s’est tu
notice-unreachable = l’hôte ne répond pas
notice-slept = la page était en veille

## What was typed for a host or a table, and cannot be used.

typed-will-not-do = Ça ne convient pas : { $cause }.
typed-bad-text = le texte doit tenir sur une ligne de 1 à { $count } caractères
typed-bad-code = il faut { $count } lettres et chiffres
typed-bad-address = une adresse ressemble à 192.168.1.20, example.org:7829 ou wss://example.org
typed-bad-invitation = une invitation est un lien contenant ?table= ou un code de dix lettres et chiffres
