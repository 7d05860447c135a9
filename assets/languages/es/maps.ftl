### Our own maps, the page that offers them, and sharing a map.

## Each map's title, blurb and places. A place is named inside a sentence, in this one form, so a name that needs no
## article is easiest.

map-classic-title = Clásico
map-classic-blurb = Una isla, cinco recursos y una carrera a diez puntos.
place-the-island = la isla
map-classic-large-title = Clásico grande
map-classic-large-blurb = Una isla más amplia, con sitio para cinco o seis.
map-outer-isles-title = Islas Lejanas
map-outer-isles-blurb = Zarpa de un hogar abarrotado hacia cuatro islotes, dos de ellos ricos en oro.
place-hearthland = Terruño
place-gull-rock = Peña Gaviota
place-dawn-cay = Cayo del Alba
place-seal-skerry = Peña Foca
place-dusk-cay = Cayo del Ocaso
map-the-veil-title = El Velo
map-the-veil-blurb = La niebla oculta los dos cabos y lo que haya al otro lado de la bahía.
place-crescent-coast = Costa Medialuna
place-the-veil = el Velo
map-cinder-ring-title = Aro de Ceniza
map-cinder-ring-blurb = Los volcanes dan el recurso que quieras, y a veces se cobran un poblado.
place-ashmount = Monte Ceniza
place-the-ember = la Brasa
place-smoke-reef = Arrecife de Humo
place-glass-reef = Arrecife de Cristal
map-thinning-fields-title = Campos Menguantes
map-thinning-fields-blurb = Las islas de fuera no tienen números, y pronto habrá que llevarlos desde casa.
place-old-acre = Campo Viejo
place-north-fallow = Barbecho Norte
place-east-fallow = Barbecho Este
place-west-fallow = Barbecho Oeste
map-two-shores-title = Dos Orillas
map-two-shores-blurb = Los jugadores ponen los puertos, y cada ruta comercial que cruza el estrecho puntúa.
place-westshore = Orilla Oeste
place-eastshore = Orilla Este
map-wide-waters-title = Alta Mar
map-wide-waters-blurb = Tres patrias rodean una niebla que esconde oro y fuego.
place-northreach = Confín Norte
place-eastreach = Confín Este
place-westreach = Confín Oeste
place-the-smoulder = el Rescoldo
map-head-to-head-title = Cara a Cara
map-head-to-head-blurb = Una isla estrecha para dos, con un centro rico donde nadie empieza y una banca escasa.
map-past-the-dunes-title = Tras las Dunas
map-past-the-dunes-blurb = Cruza el desierto o rodéalo por mar: la tierra de más allá y cada islote valen 2 puntos.
place-greenshore = Costa Verde
place-morning-key = Cayo Matutino
place-evening-key = Cayo Vespertino
place-the-far-ridge = Sierra Lejana
map-gift-rocks-title = Rocas del Regalo
map-gift-rocks-blurb = Nadie puede poblar las rocas, pero el primer barco en llegar a cada una halla un punto, una carta o un puerto.
place-longholm = Isla Larga
place-the-north-rocks = las Rocas del Norte
place-the-south-rocks = las Rocas del Sur
map-broad-acres-title = Anchos Campos
map-broad-acres-blurb = Una partida larga en tierra amplia, con más piezas y una sierra yerma en medio.
place-the-acres = los Campos

## Names that the editor gives to new islands and regions, and to a new map.

place-driftwood-key = Cayo Madero
place-tern-isle = Isla Charrán
place-saltmarsh = Marisma
place-kelp-holm = Isla Sargazo
place-far-cairn = Hito Lejano
place-otter-point = Punta Nutria
place-windward = Barlovento
place-leeward = Sotavento
place-last-light = Última Luz
place-islet = el Islote { $number }
place-the-far-side = el Otro Lado
place-the-outback = Tierra Adentro
place-the-uplands = las Tierras Altas
place-the-marches = la Frontera
place-the-wilds = la Espesura
map-untitled = Mi mapa

## Choosing a map.

maps-title = Elige un mapa
maps-open-file = Abrir archivo de mapa
maps-make-one = Crear uno
maps-surprise-me = Sorpresa
maps-paste-link = Pegar enlace
maps-cannot-use = No se puede usar el mapa
maps-edit = Editar { $map }
maps-has-flaw = Este mapa tiene un defecto

## Sharing a map.

map-share-title = Compartir el mapa
map-share-about = El enlace contiene todo el mapa. Basta con abrirlo o pegarlo en Elige un mapa.
map-share-copy = Copiar enlace
map-share-send = Enviar enlace
map-share-download = Descargar archivo
map-share-copied = Copiado.
map-share-file = Su archivo es { $file }

## Surprise me, which makes up a map. "It" is the map.

surprise-one-island = Una isla
surprise-with-islets = Con islotes
surprise-players = Jugadores
surprise-another = Otro
surprise-change = Editarlo
surprise-play = Jugarlo
surprise-title = Sorpresa { $number }
surprise-island-blurb = Una isla que nadie ha visto antes.
surprise-islets-blurb = Un hogar, e islotes por poblar que valen 2 puntos cada uno.

## What a sign on the board says when it is tapped.

sign-gift = Un regalo para el primer barco que llegue: { $gift }.
sign-region = { $count ->
        [one] Un edificio en esta región vale { $count } punto más, una sola vez.
       *[other] Un edificio en esta región vale { $count } puntos más, una sola vez.
    }
sign-no-setup = Nadie puede empezar aquí.
sign-closed = Nadie puede construir en esta isla.
sign-barren = Esta tierra nunca recibe número.
sign-start = Las partidas empiezan en esta isla.
