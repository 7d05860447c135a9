### The web page around the game. It has no Fluent of its own, so these hold only text and plain variables.

page-description = Colonize. Troque. Construa. Vença.
page-loading = Carregando
page-moves = Jogadas
page-done = Pronto
page-cancel = Cancelar
page-share-title = Jogue Quayholm comigo

## Why the game does not run.

page-needs-webgl = O Quayholm precisa de WebGL2, que este navegador não tem ou desativou.
page-cannot-load = Não foi possível carregar o Quayholm ({ $cause }). Recarregue a página para tentar de novo.
page-stopped = O Quayholm parou por causa de um erro. Recarregue a página para continuar da sua última jogada.

## Why nothing is saved. Each is the $cause of storage-nothing-kept, and follows "Quayholm: ".

page-storage-full = o armazenamento deste navegador está cheio
page-storage-blocked = este navegador bloqueia o armazenamento
