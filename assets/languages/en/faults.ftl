### What is wrong with a map, a table or a file. A fault is a clause, with no capital and no full stop of its own.

## Around a fault.

# Makes a sentence of any fault below. Its first letter is then made a capital.
fault-sentence = { $cause }.
# A line of a map's file. $cause is in English if it is about how the file is written, so say that the map has a fault there.
fault-on-line = line { $line }: { $cause }
# $file is a path. $cause is a fault below, or the English words of the system.
fault-in-file = { $file }: { $cause }

## Why a game cannot start.

fault-wrong-seats = this map seats { $fewest } to { $most } players, not { $seats }
fault-low-target = a game is played to at least { $least } points, not { $target }

## What is amiss with a map that can be dealt. The editor has room for two or three short lines.

fault-no-income = nobody can win, since no land to build on has a number: give some of it one
fault-target-out-of-reach = nobody can reach { $target } points, since there are only { $most }: lower the target
fault-target-barely-in-reach = { $target } points are barely in reach, and games may never end: { $likely } would be safer
fault-reds-touch = a 6 or an 8 lies beside another, which makes a very rich corner

## A map's code, which is what its link holds. Keep QMAP1- and .END as they are.

fault-not-a-code = that is no map's code, which begins with QMAP1-
fault-code-too-long = the code is too long: the limit is { $limit } characters
fault-code-cut = the code is cut short: copy it again, up to the .END at its end
fault-code-damaged = the code is damaged: copy it again

## Why a map cannot be played. $island is a name. A port is a harbour.

fault-no-land = there is no land yet
fault-too-many-numbers = this list has { $count } numbers: shorten it to { $limit } at most
fault-crowded-port = this port touches fog, or shares a corner or a hex of sea with another port
fault-gift-without-ships = only a ship can take a gift, and the map has no ships
fault-gift-out-of-reach = no line of { $ships } ships gets to this gift
# Keep `start = true`, which is how a map's file says it.
fault-no-start-island = too little room for setup: no island is one to start on (`start = true`)
fault-too-little-room = too little room for setup: { $seats } players need { $needed } corners to start on, and the start islands have { $room }
fault-missing-good = no start island yields { $good }
fault-island-without-ships = { $island } is unreachable: the map has no ships
fault-island-out-of-reach = { $island } is unreachable: no line of { $ships } ships gets there
fault-reds-together = { $island } has no way to keep its 6s and 8s apart
fault-board-too-large = the board is too large: the limit is { $hexes } hexes with { $edges } edges, the sea included
fault-bad-name = a title or a name must be one line of 1 to { $limit } letters
fault-too-many-islands = there are too many islands: the limit is { $limit }
fault-fog-without-ships = fog may hide sea, so a board with fog needs ships
fault-deck-too-large = the deck holds at most { $limit } cards
fault-bad-regions = there are at most { $limit } regions, each with some land and a bonus of 1 to { $bonus }
fault-too-many-gifts = there are too many gifts: the limit is { $limit }
fault-bad-gift = a gift needs an edge of its own, with sea beside it and the board on both sides

## Why a file cannot be opened. "It" is the file, and $cause is in English. A record is a saved game.

fault-file-empty = it is empty
# $limit is a size with its unit, such as "64 KiB".
fault-file-too-large = it is too large: the limit is { $limit }
fault-file-too-deep = it is nested too deeply: the limit is 127 levels
fault-file-cut = it is cut short
fault-file-foreign = it is not a Quayholm record
fault-file-inheritance = it is damaged: it inherits more moves than it has
fault-file-checksum = it has been edited: its checksum does not match
fault-file-unreadable = it cannot be read: { $cause }
fault-file-not-json = it is not valid JSON: { $cause }
fault-file-damaged = it is damaged: { $cause }
fault-file-board-damaged = its board is damaged: { $cause }
fault-file-position-damaged = its position is damaged: { $cause }
fault-file-edited = it has been edited: { $cause }
fault-file-dice-edited = it has been edited. { $cause }
fault-file-newer-version = it is of version { $version }, from a newer Quayholm; this one reads up to version { $newest }
fault-file-unknown-bot = it needs a bot, { $bot }, that this Quayholm lacks
fault-file-newer = it is from a newer Quayholm

## Trouble with the data folder.

storage-cannot-save = Cannot save
# $cause is in the system's own words.
storage-nothing-kept = You can play on, but nothing is being kept.

    { $folder }: { $cause }
storage-cannot-read-settings = Cannot read settings
storage-left-alone = The file is left as it is, and changes are not kept.
# $cause may be in English. $sequel is a whole sentence on what becomes of the file.
storage-unread = { $file }: { $cause }.

    { $sequel }
storage-settings-set-aside = It is set aside as { $file }, and the settings start afresh.
# The draft is the map in the editor.
storage-cannot-read-draft = Cannot read the draft
storage-draft-out-of-bounds = it lies outside any board
storage-draft-set-aside = It is set aside as { $file }.
