### The editor of maps.

## The page. Its four buttons and four tabs are each a quarter of a phone wide.

editor-undo = Deshacer
editor-redo = Rehacer
editor-no-such-step = No hay más pasos.
editor-rules = Reglas
editor-try = Probar
editor-share = Enviar
editor-save = Guardar
editor-canvas = El mapa
editor-fit = Todo
editor-tab-land = Tierra
editor-tab-numbers = Números
editor-tab-coast = Costa
editor-tab-marks = Marcas
editor-fill-coast = Llenar la costa
editor-no-land-yet = Arrastra sobre el agua para pintar tierra.
editor-ready = Listo para jugar: { $tiles ->
        [one] { $tiles } casilla
       *[other] { $tiles } casillas
    }, { $harbours ->
        [one] { $harbours } puerto
       *[other] { $harbours } puertos
    }, a { $points } puntos.

## Brushes. Each has a name, whose first letter is made a capital, and a hint on its use. The two share one short line.

editor-brush-caption = { $name }: { $how }
brush-any-land = tierra al azar
brush-shuffled-hint = cambia en cada partida
brush-fog-hint = tierra o mar, se verá al jugar
brush-terrain-hint = arrastra para pintar
brush-erase = borrar
brush-erase-hint = arrastra para quitar casillas
brush-number = número { $number }
brush-number-hint = toca tierra para fijarlo
brush-numberless = aún sin número
brush-numberless-hint = sale al llegar
brush-barren = yermo
brush-barren-hint = tierra que nunca tiene número
brush-any-number = número al azar
brush-harbour-hint = toca la costa
brush-any-harbour = puerto al azar
brush-any-harbour-hint = toca la costa; su tipo varía
brush-harbour-gift = puerto de regalo
brush-harbour-gift-hint = toca más para otro tipo
brush-gift = { $gift } de regalo
brush-gift-hint = para el primer barco
brush-start = isla inicial
brush-start-hint = toca una para empezar allí
brush-closed = isla cerrada
brush-closed-hint = nadie construye allí
brush-no-setup = cruce vedado
brush-no-setup-hint = nadie empieza allí
brush-region = región
brush-region-hint = tierra con puntos extra
brush-robber = ladrón
brush-robber-hint = toca donde empieza
brush-pirate = pirata
brush-pirate-hint = toca el mar donde empieza

## The map's rules.

editor-rules-title = Reglas del mapa
editor-map-title = Título
editor-map-title-detail = Su título
editor-blurb = Cómo se juega
editor-blurb-detail = Una frase para la lista de mapas
editor-fewest-players = Mín. de jugadores
editor-most-players = Máx. de jugadores
editor-target = Puntos para ganar
editor-start-afresh = Empezar de cero
editor-delete-map = Borrar mapa
editor-delete-question = ¿Borrar este mapa?
editor-delete-detail = Sale de la lista de mapas. El borrador sigue aquí hasta que empieces otro.
editor-delete = Borrar
editor-at-sea = En el mar
editor-ships = Barcos
editor-pirate = Un pirata
editor-trade-routes = Puntos por ruta comercial
editor-island-bonus = Extra por isla nueva
editor-pieces = Piezas de cada jugador
editor-roads = Caminos
editor-settlements = Poblados
editor-cities = Ciudades
editor-bank-and-deck = La banca y el mazo
editor-large-supply = Para cinco o seis
editor-bank = Cartas por recurso
editor-region-bonus = Extra por { $region }
editor-deck-cards = Cartas de { $card }

## Try it: bots play on the map.

trial-title = Los bots lo prueban
trial-wins = Victorias por orden de salida
trial-first = 1.º
trial-second = 2.º
trial-third = 3.º
trial-fourth = 4.º
trial-fifth = 5.º
trial-sixth = 6.º
trial-all-used = Se usó toda la tierra.
trial-progress = { $played } de { $games } partidas, con { $bots } bots casuales
trial-length = { $count ->
        [one] Una partida dura cerca de { $count } ronda.
       *[other] Una partida dura unas { $count } rondas.
    }
trial-unfinished = { $count ->
        [one] { $count } partida no terminó: prueba una meta más baja.
       *[other] { $count } partidas no terminaron: prueba una meta más baja.
    }
trial-unused = { $count ->
        [one] Casi nadie usó { $count } casilla, ahora oscurecida en el mapa.
       *[other] Casi nadie usó { $count } casillas, ahora oscurecidas en el mapa.
    }
