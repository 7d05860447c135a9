### The names of things. `docs/languages.md` says how a message asks for their forms.

# Glossary. The player is "tú", and no sentence needs "vosotros" or "ustedes".
# Pieces: camino, barco, poblado, ciudad, muralla, caballero (básico, fuerte, poderoso; activar, ascender), metrópoli.
# Cards: recurso, mercancía; a good is a recurso where only those can be meant, and otherwise a carta.
# To draw is sacar, and to steal robar. A trade is a cambio, with the banca or a player. A track is a rama.
# Board: casilla (tile), cruce (corner), lado (edge), puntitos (dots), puerto, ladrón, pirata, comerciante.
# Awards: Camino más largo, Ruta más larga, Mayor ejército.
# Network: servidor (the host program), anfitrión (a table's host), mesa, asiento, puntuación (rating), clave (key).
# Forms: .a and .the have an article, .to has "a" and the article, and .object follows a preposition.

## The reader, as a sentence names them.

person-you = tú
    .object = ti

## Lists and numbers.

list-comma = { $first }, { $next }
list-and = { $first } y { $last }
decimal-mark = ,
percent = { $number }%

## Cards in a hand.

good-lumber = madera
    .plural = maderas
good-brick = arcilla
    .plural = arcillas
good-wool = lana
    .plural = lanas
good-grain = trigo
    .plural = trigos
good-ore = mineral
    .plural = minerales
good-paper = papel
    .plural = papeles
good-cloth = tela
    .plural = telas
good-coin = moneda
    .plural = monedas
cards-of-a-good = { $count ->
        [one] { $count } { $good }
       *[other] { $count } { $good-plural }
    }
cards-none = nada

## What can be bought.

item-road = camino
    .a = un camino
item-ship = barco
    .a = un barco
item-town = poblado
    .a = un poblado
item-city = ciudad
    .a = una ciudad
item-devcard = carta de desarrollo
    .a = una carta de desarrollo
item-wall = muralla
    .a = una muralla
item-knight = caballero
    .a = un caballero
item-activation = activación de caballero
    .a = una activación de caballero
item-promotion = ascenso de caballero
    .a = un ascenso de caballero

## Development cards. These names are our own.

devcard-soldier = Caballero
devcard-road-building = Camineros
devcard-year-of-plenty = Bonanza
devcard-monopoly = Requisa
devcard-victory-point = Monumento

## Progress cards. These names are our own too.

progress-foresight = Presagio
progress-scaffolding = Andamios
progress-wall-crew = Albañiles
progress-number-swap = Permuta
progress-bumper-crop = Gran cosecha
progress-rich-seam = Filón
progress-city-grant = Subvención
progress-road-crew = Camineros
progress-training = Instrucción
progress-science-landmark = Monumento científico
progress-forced-swap = Canje forzoso
progress-first-pick = Privilegio
progress-market-stall = Puesto de venta
progress-market-day = Día de mercado
progress-resource-levy = Requisa de recursos
progress-commodity-levy = Requisa de mercancías
progress-shakedown = Extorsión
progress-turncoat = Tránsfuga
progress-road-closure = Camino cortado
progress-eviction = Desalojo
progress-spoilage = Merma
progress-informant = Informante
progress-muster = A las armas
progress-tribute = Tributo
progress-civic-landmark = Monumento cívico

## The tracks of city improvements.

track-science = ciencia
track-trade = comercio
track-politics = política

## Hexes.

terrain-forest = bosque
    .the = el bosque
    .to = al bosque
terrain-pasture = pasto
    .the = el pasto
    .to = al pasto
terrain-fields = campo
    .the = el campo
    .to = al campo
terrain-hills = colina
    .the = la colina
    .to = a la colina
terrain-mountains = montaña
    .the = la montaña
    .to = a la montaña
terrain-desert = desierto
    .the = el desierto
    .to = al desierto
terrain-gold = oro
    .the = la mina de oro
    .to = a la mina de oro
terrain-volcano = volcán
    .the = el volcán
    .to = al volcán
terrain-sea = mar
    .the = el mar
    .to = al mar
terrain-fog = niebla
    .the = la niebla
    .to = a la niebla
face-numbered = { $kind } { $number }
    .the = { $kind-id ->
        [volcano] el { $kind } { $number }
       *[other] el { $number } de { $kind }
    }
    .to = { $kind-id ->
        [volcano] al { $kind } { $number }
       *[other] al { $number } de { $kind }
    }
face-bare = { $terrain }
    .the = { $terrain-the }
    .to = { $terrain-to }

## Harbours and gifts.

harbour-general = puerto 3:1
harbour-special = puerto 2:1 de { $good }
gift-point = un punto
gift-card = una carta
gift-harbour = un { $harbour }

## Players' colours.

colour-red = Rojo
colour-blue = Azul
colour-white = Blanco
colour-amber = Ámbar
colour-plum = Ciruela
colour-mint = Menta

## The levels of bot.

level-dumb = Torpe
level-random = Al azar
level-smart = Listo
level-beginner = Novato
level-casual = Casual
level-skilled = Hábil
level-expert = Experto
level-master = Maestro
