### What the games of Learn teach.

## Each lesson is a heading and two sentences at most, on a small sheet. A word with a capital, such as Offer, Trade,
## Cards, Knight or Improve, is the label of a button, and Red is the colour that the learner goes by.

lesson-welcome = ¡Tierra a la vista!
lesson-welcome-text = Eres Rojo, en una carrera a 6 puntos contra dos bots amables. Los dados de esta partida están preparados para enseñártelo todo rápido.
lesson-settle = Coloca un poblado
lesson-settle-text = Vale 1 punto y recoge recursos de las casillas que toca. Elige un cruce marcado cuyos números tengan muchos puntitos: son los que más salen.
lesson-road = Traza un camino
lesson-road-text = Tus próximos poblados irán en tus caminos, a dos pasos o más de cualquier otro. Apunta este hacia tierra libre.
lesson-settle-again = Y uno más
lesson-settle-again-text = Tu segundo poblado produce al instante: una carta por cada casilla que toca. Busca recursos que le falten al primero.
lesson-roll = Tira y recoge
lesson-roll-text = Cada turno empieza con una tirada. Las casillas con ese número producen para todos los que han construido al lado, tire quien tire.
lesson-build = Construye
lesson-build-text = Cada botón bajo tu mano muestra un precio, con lo que te falta subrayado en rojo. Compra lo que puedas y termina tu turno, o toca el icono de la luz para ver una pista.
lesson-trade = Cambia con los demás
lesson-trade-text = ¿Te falta un recurso? Toca una carta que te sobre, elige qué quieres por ella y pulsa Ofrecer: estos bots aceptan siempre que pueden.
lesson-bank = Cambia con la banca
lesson-bank-text = En Cambiar, la banca siempre da 1 recurso cualquiera por 4 iguales. Construye en un puerto y solo pedirá 3, o 2.
lesson-discard = Demasiadas cartas
lesson-discard-text = Cuando sale un 7, quien tiene más de 7 recursos pierde la mitad. Gástalos antes de que vuelva a pasar.
lesson-robber = El ladrón
lesson-robber-text = El 7 no produce nada, y tú mueves el ladrón. Ponlo en la mejor casilla de un rival, que deja de producir, y róbale una carta.
lesson-card = Cartas de desarrollo
lesson-card-text = Con lana, trigo y mineral compras una carta: un caballero, caminos gratis, recursos o un punto secreto. Desde tu próximo turno, juégala en Cartas.
lesson-win = Ve por la victoria
lesson-win-text = Cada poblado es 1 punto, y hacerlo ciudad suma 1 más. El camino más largo, de 5 o más, vale 2, igual que tener más caballeros, desde 3.
lesson-knights-welcome = Caballeros y bárbaros
lesson-knights-welcome-text = Eres Rojo, con un poblado y una ciudad, en una carrera a 6 puntos con dados preparados. No hay cartas de desarrollo, y se tira un tercer dado con los otros dos.
lesson-recruit = Recluta un caballero
lesson-recruit-text = La barra sobre la isla avisa de que tu ciudad está expuesta: cada bot tiene un caballero, y tú ninguno. Pulsa Caballero y pon uno en tu camino.
lesson-activate = Actívalo
lesson-activate-text = Un caballero solo defiende si está activo, como indica su espada. Toca tu caballero en la isla y actívalo por un trigo.
lesson-promote = Logra la mejor defensa
lesson-promote-text = Tu ciudad está a salvo y, si la isla resiste, quien más defendió gana un punto. Toca otra vez tu caballero y asciéndelo para que cuente 2.
lesson-after-the-attack = Tras un ataque
lesson-after-the-attack-text = Todos los caballeros quedan inactivos, y los bárbaros vuelven a empezar. El ladrón dormía, pero desde ahora un 7 lo mueve.
lesson-improve = Mejora tus ciudades
lesson-improve-text = Una ciudad produce papel, tela o moneda en vez de su segunda madera, lana o mineral. Pulsa Mejorar y gasta tu papel en ciencia.
lesson-orders = Caballeros en marcha
lesson-orders-text = Un caballero que estaba activo al empezar tu turno puede moverse por tus caminos, expulsar a otro más débil o ahuyentar al ladrón de su lado. Eso lo deja inactivo.
lesson-metropolis = Gana con una metrópoli
lesson-metropolis-text = Quien llega antes al nivel 4 de una rama hace metrópoli una ciudad: 2 puntos más, y a salvo de ataques. Ahorra 4 papeles y, si tu mano crece, una muralla protege 2 cartas más ante un 7.
