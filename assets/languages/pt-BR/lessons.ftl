### What the games of Learn teach.

## Each lesson is a heading and two sentences at most, on a small sheet. A word with a capital, such as Offer, Trade,
## Cards, Knight or Improve, is the label of a button, and Red is the colour that the learner goes by.

lesson-welcome = Terra à vista!
lesson-welcome-text = Você joga de Vermelho, em uma corrida até 6 pontos contra dois bots mansos. Os dados desta partida são combinados, para mostrar tudo bem rápido.
lesson-settle = Coloque uma aldeia
lesson-settle-text = Ela vale 1 ponto e colhe recursos dos terrenos que toca. Escolha um vértice circulado com números de muitas bolinhas, pois são os que mais saem.
lesson-road = Abra uma estrada
lesson-road-text = As próximas aldeias devem ficar nas suas estradas, a dois passos ou mais de qualquer outra. Aponte esta para terra livre.
lesson-settle-again = E mais uma
lesson-settle-again-text = Sua segunda aldeia rende na hora uma carta de cada terreno ao redor. Procure os recursos que faltam à primeira.
lesson-roll = Role e ganhe recursos
lesson-roll-text = Todo turno começa com os dados. Os terrenos com o número que sair rendem a todos que construíram ao lado, não importa quem rolou.
lesson-build = Construa
lesson-build-text = Cada botão abaixo da sua mão mostra um preço, com o que falta sublinhado em vermelho. Compre o que puder e encerre o turno, ou peça uma dica à lâmpada.
lesson-trade = Troque com os outros
lesson-trade-text = Falta um recurso? Toque em uma carta que está sobrando, escolha o que quer por ela e aperte Propor: estes bots aceitam sempre que podem.
lesson-bank = Troque com o banco
lesson-bank-text = Em Trocar, o banco sempre dá 1 recurso qualquer por 4 iguais. Construa em um porto e ele cobra só 3, ou 2.
lesson-discard = Cartas demais
lesson-discard-text = Quando sai um 7, quem tem mais de 7 cartas na mão perde metade. Gaste-as antes que aconteça de novo.
lesson-robber = O ladrão
lesson-robber-text = O 7 não rende nada, e você move o ladrão. Ponha-o no melhor terreno de um rival, que para de render, e roube uma carta dele.
lesson-card = Cartas de desenvolvimento
lesson-card-text = Lã, trigo e minério compram uma carta: cavaleiro, estradas grátis, recursos ou um ponto secreto. A partir do próximo turno, jogue-a em Cartas.
lesson-win = Rumo à vitória
lesson-win-text = Cada aldeia vale 1 ponto, e virar cidade dá mais 1. A maior estrada, de 5 ou mais, vale 2, assim como ter mais cavaleiros, a partir de 3.
lesson-knights-welcome = Cavaleiros e bárbaros
lesson-knights-welcome-text = Você joga de Vermelho, com uma aldeia e uma cidade, até 6 pontos e com dados combinados. Não há cartas de desenvolvimento, e um terceiro dado rola com os outros dois.
lesson-recruit = Recrute um cavaleiro
lesson-recruit-text = A barra sobre a ilha avisa que sua cidade está em risco: cada bot tem um cavaleiro, e você não. Aperte Cavaleiro e ponha um na sua estrada.
lesson-activate = Ative-o
lesson-activate-text = Um cavaleiro só defende quando está ativo, o que a espada mostra. Toque no seu cavaleiro na ilha e ative-o por um trigo.
lesson-promote = Tenha a melhor defesa
lesson-promote-text = Sua cidade está a salvo e, se a ilha resistir, quem mais defendeu ganha um ponto. Toque de novo no cavaleiro e promova-o, para que ele valha 2.
lesson-after-the-attack = Depois de um ataque
lesson-after-the-attack-text = Todos os cavaleiros ficam inativos, e os bárbaros recomeçam. O ladrão dormia até agora, e daqui em diante o 7 o move.
lesson-improve = Melhore suas cidades
lesson-improve-text = Uma cidade produz papel, tecido ou moeda no lugar da segunda madeira, lã ou minério. Aperte Melhorar e gaste seu papel em ciência.
lesson-orders = Cavaleiros em marcha
lesson-orders-text = Um cavaleiro ativo desde o início do seu turno pode andar pelas suas estradas, expulsar um mais fraco ou afugentar o ladrão ao lado. Depois fica inativo.
lesson-metropolis = Vença com uma metrópole
lesson-metropolis-text = Quem chega primeiro ao nível 4 de uma área ergue uma metrópole: mais 2 pontos, a salvo de ataques. Junte 4 papéis e, se a mão crescer, uma muralha protege mais 2 cartas do 7.
