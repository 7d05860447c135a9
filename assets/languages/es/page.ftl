### The web page around the game. It has no Fluent of its own, so these hold only text and plain variables.

page-description = Coloniza. Comercia. Construye. Gana.
page-loading = Cargando
page-moves = Jugadas
page-done = Listo
page-cancel = Cancelar
page-share-title = Juega a Quayholm conmigo

## Why the game does not run.

page-needs-webgl = Quayholm necesita WebGL2, y este navegador no lo tiene o lo tiene desactivado.
page-cannot-load = No se pudo cargar Quayholm ({ $cause }). Recarga la página para volver a intentarlo.
page-stopped = Quayholm se detuvo por un error. Recarga la página para seguir desde tu última jugada.

## Why nothing is saved. Each is the $cause of storage-nothing-kept, and follows "Quayholm: ".

page-storage-full = el almacenamiento de este navegador está lleno
page-storage-blocked = este navegador bloquea su almacenamiento
