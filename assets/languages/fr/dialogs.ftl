## Settings.

settings-language = Langue
settings-language-of-the-system = Automatique ({ $language })
settings-text-size = Taille du texte
settings-pace = Rythme des bots
settings-pace-normal = Normal
settings-pace-fast = Rapide
settings-pace-instant = Immédiat
settings-sound = Son
settings-vibration = Vibrations
settings-reduced-motion = Moins d’animations
settings-keyboard = Jeu au clavier
settings-keys = Espace lance les dés, E finit le tour, T échange, C ouvre tes cartes, 1 à 6 construisent, M prend un bateau, K un chevalier, I ouvre les améliorations, H conseille et Ctrl+Z annule. Les flèches choisissent un endroit et Entrée valide. Tab mène à tout le reste.

## The keyboard on the screen.

keyboard-copy = Copier
keyboard-paste = Coller
keyboard-shift = Maj
keyboard-backspace = Effacer
keyboard-space = Espace
keyboard-nothing-to-copy = Rien n’est saisi.
keyboard-nothing-to-paste = Aucun texte à coller.
keyboard-too-long = { $count ->
        [one] Pas plus de { $count } caractère.
       *[other] Pas plus de { $count } caractères.
    }

## What an empty field says that it is for.

field-seat-name = Un nom
field-own-name = Ton nom
field-guest-name = Son nom
field-address = L’adresse de l’hôte
field-new-password = Choisis un mot de passe
field-password = Le mot de passe de la table
field-chat = Ton message
field-invitation = Code ou lien d’une table
field-key = La clé de ton autre appareil
field-map-title = Le titre du plateau
field-map-blurb = Une phrase pour le décrire
field-map-code = Colle le code ou le lien d’un plateau

## A number with a minus and a plus button. $label is plain text that names the number, such as "Players".

stepper-more = { $label } : plus
stepper-fewer = { $label } : moins
stepper-at-most = C’est le maximum.
stepper-at-least = C’est le minimum.

## The tray of cards that have been picked for a trade or a discard, as a screen reader names it.

tray-take-back = Reprendre { $good-the }
tray-take-back-one-of = Reprendre une carte parmi { $cards }
