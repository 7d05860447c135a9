### The help, the menu of a game, and what the game's things are for.

## A knight's readiness.

readiness-inactive = Inactivo: ni defiende ni actúa.
readiness-active = Activo: defiende, y podrá actuar el próximo turno.
readiness-ready = Listo: defiende y puede actuar.

## What each development card does. It is printed on the card, so room is tight.

effect-soldier = Mueve el ladrón y roba una carta.
effect-road-building = Construye gratis dos caminos o barcos.
effect-year-of-plenty = Toma de la banca dos recursos a elegir.
effect-monopoly = Elige un recurso: todos te dan cuanto tengan.
effect-victory-point = Un punto que los demás no ven.

## What each progress card does, likewise.

effect-foresight = En vez de tirar, elige qué marcan los dos dados de números.
effect-scaffolding = Compra una mejora de ciudad por una mercancía menos.
effect-wall-crew = Construye gratis una muralla.
effect-number-swap = Permuta dos números del tablero, salvo 2, 6, 8 y 12.
effect-bumper-crop = Toma 2 trigos por cada campo que toquen tus edificios.
effect-rich-seam = Toma 2 minerales por cada montaña que toquen tus edificios.
effect-city-grant = Construye una ciudad por 1 trigo y 2 minerales.
effect-road-crew = Construye gratis dos caminos, o barcos si los hay.
effect-training = Asciende gratis uno o dos caballeros.
effect-landmark = Un punto, desde que la sacas.
effect-forced-swap = Este turno, cada rival te canjea una mercancía por un recurso tuyo.
effect-first-pick = Mira la mano de un rival con más puntos y toma 2 cartas.
effect-market-stall = Pon el comerciante junto a un edificio tuyo: un punto y ese recurso a 2:1.
effect-market-day = El resto del turno, da un tipo de carta a la banca a 2:1.
effect-resource-levy = Elige un recurso y toma 2 de cada rival.
effect-commodity-levy = Elige una mercancía y toma 1 de cada rival.
effect-shakedown = Mueve el ladrón y roba una carta a cada rival de esa casilla.
effect-turncoat = Un rival cede un caballero, y puedes poner uno igual de fuerte.
effect-road-closure = Quita un camino o barco con un extremo libre; si es tuyo, ponlo en otro lugar.
effect-eviction = Expulsa a un caballero rival de un cruce que toque tu ruta.
effect-spoilage = Cada rival con tus puntos o más descarta media mano.
effect-informant = Mira las cartas de progreso de un rival y toma una.
effect-muster = Activa gratis todos tus caballeros.
effect-tribute = Cada rival con más puntos te da 2 cartas a su elección.

## What level 3 of each track allows.

ability-science = Si una tirada que no sea 7 no te da nada, toma un recurso.
ability-trade = Da mercancías a la banca a 2:1.
ability-politics = Asciende caballeros a poderosos.

## What can be bought, on the narrow buttons under the hand. "Activate" and "Promote" are verbs, done to a knight.

short-name-road = Camino
short-name-ship = Barco
short-name-town = Poblado
short-name-city = Ciudad
short-name-knight = Caballero
short-name-activation = Activar
short-name-promotion = Ascender
short-name-wall = Muralla
short-name-devcard = Carta

## Kinds of player: each level of bot's title and what to expect of it, and what a rival leans to. Each has one short line.

bot-title-dumb = Bot torpe
bot-about-dumb = Inofensivo y medio dormido.
bot-title-random = Bot al azar
bot-about-random = Cualquier jugada legal, sin plan.
bot-title-smart = Bot listo
bot-about-smart = Reglas fijas; nunca comercia.
bot-title-beginner = Bot novato
bot-about-beginner = Aún aprende. Fácil de vencer.
bot-title-casual = Bot casual
bot-about-casual = Juego amistoso, cambios justos.
bot-title-skilled = Bot hábil
bot-about-skilled = Te hace sudar la victoria.
bot-title-expert = Bot experto
bot-about-expert = Cuenta cartas. Duro de vencer.
bot-title-master = Bot maestro
bot-about-master = Se anticipa. El más fuerte.
bot-loves-roads = Adora los caminos
bot-loves-cities = Adora las ciudades
bot-loves-cards = Adora las cartas
bot-loves-harbours = Adora los puertos
not-a-bot = Persona

## The menu of a game.

game-menu-help = Precios y reglas
game-menu-invite = Invitar a mirar
game-menu-home = Inicio
game-menu-resign = Rendirse
game-menu-resign-offline = Ahora no hay conexión con el servidor.
game-menu-resign-old-host = El servidor necesita un Quayholm más nuevo para eso.
game-menu-resign-question = ¿Te rindes?
game-menu-resign-detail = Un bot ocupa tu asiento el resto de la partida. Puedes quedarte a mirar.

## The help.

help-title = Precios y reglas
help-tab-every-game = Siempre
help-tab-some-maps = Según mapa
help-tab-knights = Caballeros
help-learn-knights = Aprende en una partida corta

## What each purchase is for, under its name and price.

help-use-ship = Se une a tus barcos o edificios, en mapas con mar.
help-use-road = Se une a tus caminos o edificios.
help-use-town = 1 punto. En tu camino, a dos lados de todo edificio.
help-use-city = 2 puntos. Sustituye a un poblado y produce el doble.
help-use-devcard = Una carta de desarrollo.
help-use-knight = Básico e inactivo, en un cruce libre de tus rutas. Tienes dos de cada rango.
help-use-activation = El caballero defiende ya, y puede actuar desde tu próximo turno.
help-use-promotion = Sube un rango, una vez por turno y caballero. Poderoso exige política 3.
help-use-wall = Una por ciudad, tres en total. Cada una protege 2 cartas más ante un 7.

## The rules of every game. Most entries are a heading and its text.

help-winning = Cómo ganar
help-points = Puntos
help-points-usual = Llega antes que nadie a la meta, normalmente { $count } puntos, en tu propio turno.
help-points-here = Llega antes que nadie a la meta, aquí { $count } puntos, en tu propio turno.
help-longest-road = Camino más largo
help-longest-road-text = 2 puntos por el camino continuo más largo, de 5 o más. Un edificio rival lo corta.
help-largest-army = Mayor ejército
help-largest-army-text = 2 puntos por haber jugado más caballeros que nadie, y al menos 3.
help-playing = Cómo jugar
help-starting = El comienzo
help-starting-text = Todos colocan un poblado y un camino, y repiten en orden inverso. Tu segundo poblado te da un recurso de cada casilla que toca.
help-starting-tournament = Todos colocan un poblado y un camino; luego una ciudad y un camino en orden inverso; y luego un tercer camino. Tu ciudad te da un recurso de cada casilla que toca.
help-turn = Un turno
help-turn-text = Tira, y luego cambia y construye cuanto quieras. Las casillas con el número que salga producen para cada edificio vecino. Cuantos más puntitos tiene un número, más sale.
help-seven = Un siete
help-seven-text = Quien tenga más de { $count } cartas en la mano descarta la mitad. Luego mueve el ladrón, cuya casilla no produce, y roba una carta a alguien que haya construido al lado.
help-seven-friendly = Quien tenga más de { $count } cartas en la mano descarta la mitad. Luego mueve el ladrón, cuya casilla no produce, y roba una carta a alguien que haya construido al lado. Perdona a quien tenga 2 puntos o menos.
help-trading = Cambios con jugadores
help-trading-text = En tu turno, haz una oferta. Cada jugador puede aceptar, contraofertar o negarse, y tú eliges con quién cambias.
help-trading-off = Están desactivados en Reglas caseras.
help-bank = Cambios con la banca
help-bank-text = Da 4 cartas iguales por 1 de otro tipo. Con un edificio en un puerto bastan 3, o 2 del recurso de ese puerto.
help-devcards = Cartas de desarrollo
help-devcards-text = Juega una por turno, antes o después de tirar, pero no en el turno en que la compraste.
help-devcards-strict = Juega una por turno, al acabar los cambios, pero no en el turno en que la compraste. Un caballero también puede jugarse antes de tirar.

## The rules of knights and barbarians.

help-knights-changes = Qué cambia
help-knights-points = Puntos
help-knights-points-text = La meta habitual es 13. No hay cartas de desarrollo ni Mayor ejército; en su lugar puntúan las metrópolis, la defensa, los Monumentos y el comerciante.
help-knights-starting = El comienzo
help-knights-starting-text = Tu segundo edificio es una ciudad. Te da un recurso de cada casilla que toca.
help-knights-dice = Tres dados
help-knights-dice-text = Primero se resuelve el dado de eventos: tres caras muestran el barco, y hay una por rama. Luego la suma produce como siempre.
help-knights-robber = El ladrón duerme
help-knights-robber-text = Hasta el primer ataque, un 7 solo obliga a descartar a las manos grandes.
help-knights-defence = Defensa
help-knights-attack = Tras un ataque
help-knights-attack-text = Si la isla resiste, quien más defendió gana un punto; si hay empate, cada cual saca una carta de progreso. Una ciudad perdida pasa a ser poblado; una metrópoli nunca se pierde. Después, todos los caballeros quedan inactivos.
help-knights-action = La acción de un caballero
help-knights-action-text = Un caballero que estaba activo al empezar tu turno puede moverse por tus rutas, expulsar a otro más débil, o ahuyentar de su lado al ladrón o al pirata y robar. Después queda inactivo.
help-knights-blocking = Bloqueo
help-knights-blocking-text = Activo o no, un caballero corta las rutas rivales, y nadie puede construir en su cruce.
help-knights-cities = Ciudades
help-knights-levels = Niveles
help-knights-levels-text = Cada nivel cuesta su número en la mercancía de la rama, y necesitas una ciudad. El nivel 1 saca carta con 1 o 2 en el dado rojo, y cada nivel suma un número más.
help-knights-track = Se paga con { $good-plural }. Desde el nivel 3: { $ability }
help-knights-metropolis = Metrópolis
help-knights-metropolis-text = Quien llega antes al nivel 4 suma 2 puntos a una ciudad, y quien llega antes al 5 se los queda para siempre. Ambos niveles exigen una ciudad sin metrópoli, salvo que ya tengas la de esa rama.
help-knights-decks = Los tres mazos

## What some maps and the expansion add: a heading and its text, in the help and once as a tip.

topic-ships = Barcos
topic-ships-text = Un barco cuesta madera y lana, y va por agua como un camino por tierra. Caminos y barcos solo se unen en tus edificios, y ambos cuentan para la ruta más larga.
topic-moving-ships = Mover un barco
topic-moving-ships-text = Una vez por turno puedes mover el barco del extremo libre de una línea, si no lo acabas de construir. Toca el barco y luego su nuevo lugar.
topic-pirate = El pirata
topic-pirate-text = En vez del ladrón, puedes mandar el pirata a cualquier casilla de mar. Roba a alguien con un barco allí, y ningún barco puede llegar a su lado ni irse.
topic-gold = Oro
topic-gold-text = Una mina de oro da el recurso que elijas: uno por poblado y dos por ciudad.
topic-volcanoes = Volcanes
topic-volcanoes-text = Un volcán produce como el oro y luego entra en erupción. Un dado elige uno de sus cruces: si hay un poblado, se pierde, y una ciudad se reduce a poblado.
topic-fog = Niebla
topic-fog-text = Llega a un cruce con niebla con un camino o un barco para ver qué esconde. La tierra productiva da una carta a quien la descubre.
topic-missing-numbers = Casillas sin número
topic-missing-numbers-text = Al llegar a una con un camino o un barco, sacas un número para ella. Si ya no quedan, debes traer uno de una isla inicial, y esa casilla no vuelve a producir.
topic-placing-harbours = Colocar puertos
topic-placing-harbours-text = En este mapa los jugadores colocan los puertos por turnos antes que los poblados. Un puerto no es de nadie: sirve a quien construya en sus muelles.
topic-trade-routes = Rutas comerciales
topic-trade-routes-text = Une dos edificios de islas distintas con una línea continua y gana 1 punto. Si son de dueños distintos, puntúa quien construyó más parte de la línea.
topic-new-islands = Islas nuevas
topic-new-islands-text = Cada isla en la que no empezaste da puntos extra mientras tengas un edificio allí.
topic-regions = Regiones
topic-regions-text = La tierra con borde dorado da puntos extra, una vez por región, mientras tengas un edificio al lado. Nadie empieza allí.
topic-gifts = Regalos
topic-gifts-text = El primer barco que llega a un paquete dorado se lo queda: un punto, una carta de desarrollo gratis o la tasa de un puerto sin construir en él. Luego puedes mover el barco.
topic-paired-turns = Turnos en pareja
topic-paired-turns-text = Con cinco o seis, tras cada turno juega el tercer asiento a la izquierda. No tira ni cambia con jugadores, pero puede hacer todo lo demás, incluso ganar.
topic-between-turns = Construir entre turnos
topic-between-turns-text = Tras cada turno, los demás pueden construir y comprar cartas con lo que tengan en la mano. En ese momento nadie puede cambiar, jugar cartas ni ganar.
topic-barbarians = Los bárbaros
topic-barbarians-text = Cada barco en el dado de eventos los acerca un paso, y al séptimo atacan. Si las ciudades superan la suma de rangos de los caballeros activos, quien menos defendió pierde una ciudad.
topic-knights = Caballeros
topic-knights-text = Toca tu caballero para activarlo, ascenderlo o moverlo. Solo defiende si está activo, como indica su espada, y las puntas de su escudo son su rango.
topic-improvements = Mercancías
topic-improvements-text = Las ciudades en bosque, pasto y montaña producen papel, tela y monedas. Úsalos en Mejorar: los niveles dan cartas de progreso, y quien llega antes al 4 logra una metrópoli.
topic-progress-cards = Cartas de progreso
topic-progress-cards-text = Sacas una si el dado de eventos muestra una rama y el dado rojo es lo bastante bajo para tu nivel. Tras tirar, juega las que quieras en Cartas, y conserva 4 como máximo.
