### The web page around the game. It has no Fluent of its own, so these hold only text and plain variables.

page-description = Colonise. Échange. Bâtis. Gagne.
page-loading = Chargement
page-moves = Coups
page-done = OK
page-cancel = Annuler
page-share-title = Joue à Quayholm avec moi

## Why the game does not run.

page-needs-webgl = Quayholm a besoin de WebGL2, qui est absent ou désactivé dans ce navigateur.
page-cannot-load = Quayholm n’a pas pu être chargé ({ $cause }). Recharge la page pour réessayer.
page-stopped = Quayholm s’est arrêté sur une erreur. Recharge la page pour reprendre à ton dernier coup.

## Why nothing is saved. Each is the $cause of storage-nothing-kept, and follows "Quayholm: ".

page-storage-full = le stockage de ce navigateur est plein
page-storage-blocked = ce navigateur bloque son stockage
