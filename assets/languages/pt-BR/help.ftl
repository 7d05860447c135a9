### The help, the menu of a game, and what the game's things are for.

## A knight's readiness.

readiness-inactive = Inativo: não defende nem age.
readiness-active = Ativo: defende e pode agir no próximo turno.
readiness-ready = Pronto: defende e pode agir.

## What each development card does. It is printed on the card, so room is tight.

effect-soldier = Mova o ladrão e roube uma carta.
effect-road-building = Construa duas estradas ou navios de graça.
effect-year-of-plenty = Pegue dois recursos quaisquer do banco.
effect-monopoly = Escolha um recurso; todos dão a você o que têm dele.
effect-victory-point = Um ponto, que os outros não veem.

## What each progress card does, likewise.

effect-foresight = Em vez de rolar, escolha o valor dos dois dados de número.
effect-scaffolding = Compre uma melhoria por uma mercadoria a menos.
effect-wall-crew = Construa uma muralha de graça.
effect-number-swap = Troque dois números do tabuleiro, exceto 2, 6, 8 e 12.
effect-bumper-crop = Pegue 2 trigos por campo que suas construções tocam.
effect-rich-seam = Pegue 2 minérios por montanha que suas construções tocam.
effect-city-grant = Construa uma cidade por 1 trigo e 2 minérios.
effect-road-crew = Construa duas estradas de graça, ou navios, se houver.
effect-training = Promova um ou dois cavaleiros de graça.
effect-landmark = Um ponto, assim que é puxada.
effect-forced-swap = Neste turno, faça cada rival trocar uma mercadoria por um recurso seu.
effect-first-pick = Veja a mão de um rival com mais pontos e pegue 2 cartas.
effect-market-stall = Ponha o mercador junto a uma construção sua: um ponto e o recurso dali a 2:1.
effect-market-day = Até o fim do turno, dê um tipo de carta ao banco a 2:1.
effect-resource-levy = Escolha um recurso e tome 2 dele de cada rival.
effect-commodity-levy = Escolha uma mercadoria e tome 1 dela de cada rival.
effect-shakedown = Mova o ladrão e roube uma carta de cada rival naquele terreno.
effect-turncoat = Um rival cede um cavaleiro, e você pode pôr um de mesma força.
effect-road-closure = Remova uma estrada ou navio de ponta livre; se for seu, ponha em outro local.
effect-eviction = Expulse um cavaleiro rival de um vértice que sua rota toca.
effect-spoilage = Cada rival com pelo menos os seus pontos descarta metade da mão.
effect-informant = Veja as cartas de progresso de um rival e pegue uma.
effect-muster = Ative todos os seus cavaleiros de graça.
effect-tribute = Cada rival com mais pontos escolhe 2 cartas e dá a você.

## What level 3 of each track allows.

ability-science = Se a rolagem não for 7 e não render nada, pegue um recurso.
ability-trade = Dê mercadorias ao banco a 2:1.
ability-politics = Promova cavaleiros a poderosos.

## What can be bought, on the narrow buttons under the hand. "Activate" and "Promote" are verbs, done to a knight.

short-name-road = Estrada
short-name-ship = Navio
short-name-town = Aldeia
short-name-city = Cidade
short-name-knight = Cavaleiro
short-name-activation = Ativar
short-name-promotion = Promover
short-name-wall = Muralha
short-name-devcard = Carta

## Kinds of player: each level of bot's title and what to expect of it, and what a rival leans to. Each has one short line.

bot-title-dumb = Bot bobo
bot-about-dumb = Inofensivo e meio sonolento.
bot-title-random = Bot aleatório
bot-about-random = Qualquer jogada válida, sem plano.
bot-title-smart = Bot esperto
bot-about-smart = Regras fixas, e nunca troca.
bot-title-beginner = Bot iniciante
bot-about-beginner = Aprendendo. Fácil de vencer.
bot-title-casual = Bot casual
bot-about-casual = Jogo amistoso, trocas justas.
bot-title-skilled = Bot avançado
bot-about-skilled = Faz você suar para vencer.
bot-title-expert = Bot craque
bot-about-expert = Conta cartas. Duro de vencer.
bot-title-master = Bot mestre
bot-about-master = Pensa adiante. O mais forte.
bot-loves-roads = Adora estradas longas
bot-loves-cities = Adora cidades
bot-loves-cards = Adora cartas
bot-loves-harbours = Adora portos
not-a-bot = Pessoa

## The menu of a game.

game-menu-help = Custos e regras
game-menu-invite = Convidar a assistir
game-menu-home = Início
game-menu-resign = Desistir
game-menu-resign-offline = Sem conexão com o servidor no momento.
game-menu-resign-old-host = O servidor precisa de um Quayholm mais novo para isso.
game-menu-resign-question = Desistir?
game-menu-resign-detail = Um bot assume seu lugar até o fim da partida. Você pode ficar e assistir.

## The help.

help-title = Custos e regras
help-tab-every-game = Todo jogo
help-tab-some-maps = Alguns mapas
help-tab-knights = Cavaleiros
help-learn-knights = Aprender em um jogo curto

## What each purchase is for, under its name and price.

help-use-ship = Liga-se a seus navios ou construções, em mapas de mar.
help-use-road = Liga-se a suas estradas ou construções.
help-use-town = 1 ponto. Na sua estrada, a duas arestas de qualquer construção.
help-use-city = 2 pontos. Substitui uma aldeia e colhe o dobro.
help-use-devcard = Uma carta de desenvolvimento.
help-use-knight = Básico e inativo, em um vértice livre das suas rotas. Você tem dois de cada patente.
help-use-activation = O cavaleiro já defende, e pode agir a partir do seu próximo turno.
help-use-promotion = Sobe uma patente, uma vez por turno para cada cavaleiro. Poderoso exige política 3.
help-use-wall = Uma por cidade, três ao todo. Cada uma protege mais 2 cartas do 7.

## The rules of every game. Most entries are a heading and its text.

help-winning = Como vencer
help-points = Pontos
help-points-usual = Vence quem chegar primeiro à meta, em geral { $count } pontos, no próprio turno.
help-points-here = Vence quem chegar primeiro à meta, aqui { $count } pontos, no próprio turno.
help-longest-road = Maior Estrada
help-longest-road-text = 2 pontos pela maior estrada contínua, de 5 ou mais. Uma construção rival corta a estrada.
help-largest-army = Maior Exército
help-largest-army-text = 2 pontos para quem jogou mais cavaleiros, no mínimo 3.
help-playing = Como jogar
help-starting = O começo
help-starting-text = Todos colocam uma aldeia e uma estrada, e repetem na ordem inversa. Sua segunda aldeia rende um de cada recurso ao redor.
help-starting-tournament = Todos colocam uma aldeia e uma estrada, depois uma cidade e uma estrada na ordem inversa, e então uma terceira estrada. Sua cidade rende um de cada recurso ao redor.
help-turn = Um turno
help-turn-text = Role os dados, depois troque e construa à vontade. Os terrenos com o número que saiu rendem a todas as construções ao lado. Quanto mais bolinhas um número tem, mais ele sai.
help-seven = O sete
help-seven-text = Quem tem mais de { $count } cartas na mão descarta metade. Depois mova o ladrão, cujo terreno não rende nada, e roube uma carta de quem construiu ao lado.
help-seven-friendly = Quem tem mais de { $count } cartas na mão descarta metade. Depois mova o ladrão, cujo terreno não rende nada, e roube uma carta de quem construiu ao lado. Ele poupa quem tem até 2 pontos.
help-trading = Trocas com jogadores
help-trading-text = No seu turno, faça uma proposta. Cada jogador pode aceitar, negociar ou recusar, e você escolhe com quem fechar.
help-trading-off = Estão desligadas em Regras da casa.
help-bank = Trocas com o banco
help-bank-text = Dê 4 cartas iguais por 1 de outro tipo. Com uma construção em um porto, bastam 3, ou 2 do recurso do próprio porto.
help-devcards = Cartas de desenvolvimento
help-devcards-text = Jogue uma por turno, antes ou depois de rolar, mas não no turno em que a comprou.
help-devcards-strict = Jogue uma por turno, depois de terminar as trocas, mas não no turno em que a comprou. Um cavaleiro também pode vir antes de rolar.

## The rules of knights and barbarians.

help-knights-changes = O que muda
help-knights-points = Pontos
help-knights-points-text = A meta normal é 13. Não há cartas de desenvolvimento nem Maior Exército; no lugar, pontuam metrópoles, defesa, Monumentos e o mercador.
help-knights-starting = O começo
help-knights-starting-text = Sua segunda construção é uma cidade. Ela rende um recurso de cada terreno ao redor.
help-knights-dice = Três dados
help-knights-dice-text = O dado de eventos vale primeiro: três faces mostram o navio, e há uma para cada área. Depois a soma rende como sempre.
help-knights-robber = O ladrão dorme
help-knights-robber-text = Até o primeiro ataque, o 7 só faz descartar quem tem cartas demais.
help-knights-defence = Defesa
help-knights-attack = Depois de um ataque
help-knights-attack-text = Se a ilha resiste, quem mais defendeu ganha um ponto; no empate, cada um puxa uma carta de progresso. Uma cidade perdida vira aldeia; uma metrópole nunca se perde. Depois todos os cavaleiros ficam inativos.
help-knights-action = A ação do cavaleiro
help-knights-action-text = Um cavaleiro ativo desde o início do seu turno pode andar pelas suas rotas, expulsar um cavaleiro mais fraco ou afugentar o ladrão ou o pirata ao lado e roubar. Depois fica inativo.
help-knights-blocking = Bloqueio
help-knights-blocking-text = Ativo ou não, um cavaleiro corta a rota de um rival, e ninguém pode construir no vértice dele.
help-knights-cities = Cidades
help-knights-levels = Níveis
help-knights-levels-text = Cada nível custa seu número na mercadoria da área, e é preciso ter uma cidade. O nível 1 puxa carta com 1 ou 2 no dado vermelho, e cada nível soma um.
help-knights-track = Paga-se com { $good }. A partir do nível 3: { $ability }
help-knights-metropolis = Metrópoles
help-knights-metropolis-text = Quem chega primeiro ao nível 4 soma 2 pontos a uma cidade, e quem chega primeiro ao 5 os toma ou mantém para sempre. Os dois níveis exigem uma cidade sem metrópole, a menos que você já tenha a dessa área.
help-knights-decks = Os três baralhos

## What some maps and the expansion add: a heading and its text, in the help and once as a tip.

topic-ships = Navios
topic-ships-text = Um navio custa madeira e lã, e vai na água como a estrada vai na terra. Estradas e navios só se ligam nas suas construções, e ambos contam para a maior rota.
topic-moving-ships = Mover um navio
topic-moving-ships-text = Uma vez por turno, você pode mover o navio da ponta livre de uma linha, se não acabou de construí-lo. Toque no navio e depois no novo local.
topic-pirate = O pirata
topic-pirate-text = Em vez do ladrão, você pode mandar o pirata para qualquer hexágono de mar. Ele rouba de quem tem navio ali, e nenhum navio chega ou sai ao lado dele.
topic-gold = Ouro
topic-gold-text = Uma mina de ouro rende o recurso que você escolher: um por aldeia e dois por cidade.
topic-volcanoes = Vulcões
topic-volcanoes-text = Um vulcão rende como o ouro e depois entra em erupção. Um dado sorteia um dos vértices: uma aldeia ali se perde, e uma cidade vira aldeia.
topic-fog = Névoa
topic-fog-text = Alcance um vértice da névoa com uma estrada ou um navio para ver o que ela esconde. Terra que produz rende uma carta a quem a descobriu.
topic-missing-numbers = Terrenos sem número
topic-missing-numbers-text = Alcance um terreno desses com uma estrada ou um navio e ele recebe um número. Quando acabarem, você terá de trazer um de uma ilha inicial, e aquele terreno nunca mais rende.
topic-placing-harbours = Colocar portos
topic-placing-harbours-text = Neste mapa, os jogadores se revezam colocando os portos antes das aldeias. O porto não tem dono: serve a quem construir em seus píeres.
topic-trade-routes = Rotas comerciais
topic-trade-routes-text = Ligue duas construções em ilhas diferentes com uma linha contínua e ganhe 1 ponto. Se os donos forem diferentes, pontua quem construiu mais da linha.
topic-new-islands = Ilhas novas
topic-new-islands-text = Cada ilha em que você não começou vale pontos extras, enquanto você tiver uma construção nela.
topic-regions = Regiões
topic-regions-text = Terra de borda dourada vale pontos extras, uma vez por região, enquanto você tiver uma construção ao lado. Ninguém começa ali.
topic-gifts = Presentes
topic-gifts-text = O primeiro navio em um pacote dourado fica com ele para sempre: um ponto, uma carta de desenvolvimento grátis ou a taxa de um porto, sem precisar construir nele. Depois o navio pode seguir viagem.
topic-paired-turns = Turnos em par
topic-paired-turns-text = Com cinco ou seis, após cada turno joga quem está três lugares à esquerda. Essa pessoa não rola os dados nem troca com jogadores, mas pode fazer todo o resto, inclusive vencer.
topic-between-turns = Construir entre turnos
topic-between-turns-text = Após cada turno, os outros jogadores podem construir e comprar cartas com o que têm na mão. Nessa hora ninguém troca, joga carta nem vence.
topic-barbarians = Os bárbaros
topic-barbarians-text = Cada navio no dado de eventos os traz um passo mais perto, e o sétimo é um ataque. Se houver mais cidades que a soma das patentes dos cavaleiros ativos, quem menos defendeu perde uma cidade.
topic-knights = Cavaleiros
topic-knights-text = Toque no seu cavaleiro para ativá-lo, promovê-lo ou movê-lo. Ele só defende quando está ativo, o que a espada mostra, e as pontas do escudo indicam a patente.
topic-improvements = Mercadorias
topic-improvements-text = Cidades em floresta, pasto e montanha produzem papel, tecido e moeda. Gaste-os em Melhorar: os níveis dão cartas de progresso, e quem chega primeiro ao 4 ganha uma metrópole.
topic-progress-cards = Cartas de progresso
topic-progress-cards-text = Você puxa uma quando o dado de eventos mostra uma área e o dado vermelho é baixo o bastante para o seu nível. Depois de rolar, jogue quantas quiser em Cartas, e guarde no máximo 4.
