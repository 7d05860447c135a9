### The web page around the game. It has no Fluent of its own, so these hold only text and plain variables.

page-description = Siedle. Handle. Baue. Gewinne.
page-loading = Wird geladen
page-moves = Züge
page-done = Fertig
page-cancel = Abbrechen
page-share-title = Spiel Quayholm mit mir

## Why the game does not run.

page-needs-webgl = Quayholm braucht WebGL2. In diesem Browser fehlt es oder ist ausgeschaltet.
page-cannot-load = Quayholm konnte nicht geladen werden ({ $cause }). Lade die Seite neu, um es noch einmal zu versuchen.
page-stopped = Quayholm wurde wegen eines Fehlers beendet. Lade die Seite neu, um nach deinem letzten Zug weiterzuspielen.

## Why nothing is saved. Each is the $cause of storage-nothing-kept, and follows "Quayholm: ".

page-storage-full = Der Speicher dieses Browsers ist voll
page-storage-blocked = Dieser Browser sperrt seinen Speicher
