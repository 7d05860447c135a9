common-back = Retour
common-close = Fermer
common-cancel = Annuler
common-confirm = Valider
common-done = OK
common-menu = Menu
common-settings = Réglages
common-cards = { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }

language-name = Français
