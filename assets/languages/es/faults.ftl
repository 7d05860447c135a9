### What is wrong with a map, a table or a file. A fault is a clause, with no capital and no full stop of its own.

## Around a fault.

fault-sentence = { $cause }.
fault-on-line = error en la línea { $line }: { $cause }
fault-in-file = { $file }: { $cause }

## Why a game cannot start.

fault-wrong-seats = este mapa admite de { $fewest } a { $most } jugadores, no { $seats }
fault-low-target = una partida se juega al menos a { $least } puntos, no a { $target }

## What is amiss with a map that can be dealt. The editor has room for two or three short lines.

fault-no-income = nadie puede ganar, pues ninguna tierra edificable tiene número: ponle alguno
fault-target-out-of-reach = nadie puede llegar a { $target } puntos, pues solo hay { $most }: baja la meta
fault-target-barely-in-reach = cuesta llegar a { $target } puntos y la partida puede no acabar: mejor { $likely }
fault-reds-touch = hay un 6 o un 8 junto a otro, y eso crea un cruce muy rico

## A map's code, which is what its link holds. Keep QMAP1- and .END as they are.

fault-not-a-code = no es un código de mapa: debe empezar por QMAP1-
fault-code-too-long = el código es demasiado largo: el límite es de { $limit } caracteres
fault-code-cut = el código está incompleto: cópialo de nuevo, hasta el .END del final
fault-code-damaged = el código está dañado: cópialo de nuevo

## Why a map cannot be played. $island is a name. A port is a harbour.

fault-no-land = aún no hay tierra
fault-too-many-numbers = esta lista tiene { $count } números: déjala en { $limit } como máximo
fault-crowded-port = este puerto toca niebla, o comparte un cruce o una casilla de mar con otro
fault-gift-without-ships = solo un barco puede recoger un regalo, y el mapa no tiene barcos
fault-gift-out-of-reach = ninguna línea de { $ships } barcos llega a este regalo
fault-no-start-island = falta sitio para empezar: no hay ninguna isla inicial (`start = true`)
fault-too-little-room = falta sitio para empezar: { $seats } jugadores necesitan { $needed } cruces, y las islas iniciales tienen { $room }
fault-missing-good = ninguna isla inicial produce { $good }
fault-island-without-ships = no se puede llegar hasta { $island }: el mapa no tiene barcos
fault-island-out-of-reach = no se puede llegar hasta { $island }: no basta una línea de { $ships } barcos
fault-reds-together = en { $island } no hay forma de separar los 6 y los 8
fault-board-too-large = el tablero es demasiado grande: el límite es de { $hexes } casillas y { $edges } lados, mar incluido
fault-bad-name = un título o un nombre debe ser una línea de 1 a { $limit } letras
fault-too-many-islands = hay demasiadas islas: el límite es { $limit }
fault-fog-without-ships = la niebla puede ocultar mar, así que un tablero con niebla necesita barcos
fault-deck-too-large = el mazo admite { $limit } cartas como máximo
fault-bad-regions = puede haber hasta { $limit } regiones, cada una con algo de tierra y de 1 a { $bonus } puntos extra
fault-too-many-gifts = hay demasiados regalos: el límite es { $limit }
fault-bad-gift = un regalo necesita un lado propio, junto al mar y entre dos casillas del tablero

## Why a file cannot be opened. "It" is the file, and $cause is in English. A record is a saved game.

fault-file-empty = está vacío
fault-file-too-large = es demasiado grande: el límite es { $limit }
fault-file-too-deep = está demasiado anidado: el límite es de 127 niveles
fault-file-cut = está incompleto
fault-file-foreign = no es una partida de Quayholm
fault-file-inheritance = está dañado: hereda más jugadas de las que tiene
fault-file-checksum = fue modificado: su suma de control no coincide
fault-file-unreadable = no se puede leer: { $cause }
fault-file-not-json = no es JSON válido: { $cause }
fault-file-damaged = está dañado: { $cause }
fault-file-board-damaged = su tablero está dañado: { $cause }
fault-file-position-damaged = su posición está dañada: { $cause }
fault-file-edited = fue modificado: { $cause }
fault-file-dice-edited = fue modificado. { $cause }
fault-file-newer-version = es de la versión { $version }, de un Quayholm más nuevo; este lee hasta la versión { $newest }
fault-file-unknown-bot = necesita un bot, { $bot }, que este Quayholm no tiene
fault-file-newer = es de un Quayholm más nuevo

## Trouble with the data folder.

storage-cannot-save = No se puede guardar
storage-nothing-kept = Puedes seguir jugando, pero no se guarda nada.

    { $folder }: { $cause }
storage-cannot-read-settings = Ajustes ilegibles
storage-left-alone = El archivo se deja como está y los cambios no se guardan.
storage-unread = { $file }: { $cause }.

    { $sequel }
storage-settings-set-aside = Se aparta como { $file } y los ajustes empiezan de cero.
storage-cannot-read-draft = Borrador ilegible
storage-draft-out-of-bounds = queda fuera de cualquier tablero
storage-draft-set-aside = Se aparta como { $file }.
