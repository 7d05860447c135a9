### What a host, or the link to it, tells a player.
###
### "The host" is the program that runs the games, on a server or on somebody's device. "The table's host" is the person
### who opened a table. $name and $host are people's names, as plain text, unless a comment says otherwise.

## Entering, and taking a seat.

notice-not-entered = Enter the lobby, or rejoin a game, first.
notice-already-entered = You have already entered.
notice-name-taken = Somebody here already has that name.
notice-blank-name = A name needs something in it that can be seen.
notice-sprawling-name = That name would spill over other text.
notice-wrong-token = The host does not know that game any more.
notice-wrong-password = That is not the table's password.
notice-password-waits = Your last try at the password is still waiting its turn.
notice-removed = That table's host has removed you from it.
notice-no-more-guests = The table's host takes no more guests from this device.
notice-no-such-game = That table has started or closed.
notice-no-free-seat = That table has no free seat.
notice-already-seated = You already have a seat.
notice-not-seated = You have no seat at a table.
notice-too-many-tables = { $count ->
        [one] The host is full: it takes { $count } table.
       *[other] The host is full: it takes { $count } tables.
    }

## Setting a table.

notice-not-host = Only the table's host may do that.
notice-not-started = The game has not started.
notice-no-such-person = Nobody else at the table has that name.
notice-no-such-map = The host does not have that map.
notice-needs-update = { $name } needs a newer Quayholm for that game.
notice-no-such-bot = The host does not have that bot.
notice-bot-seat-taken = A bot needs a free seat.
# $count is a number of players.
notice-map-too-small = That map seats at most { $count }.
notice-bad-timer = A turn timer runs from 1 to { $count } seconds.
notice-wrong-seats = That game cannot be played: this map seats { $fewest } to { $most } players, not { $seats }.
notice-low-target = That game cannot be played: a game is played to at least { $least } points, not { $target }.
notice-bad-setup = That game cannot be played: { $cause }.
# $cause is part of a sentence, with no capital and no full stop.
notice-bad-map = That map cannot be used: { $cause }.
notice-bad-map-title = That map's title cannot be shown: the text must be one line of 1 to { $count } characters.

## Codes and watching.

notice-wrong-code = No table has that code. It may have closed before it started.
notice-full = That table is full.
notice-started = That game has already started.
notice-finished = That game has finished.
notice-too-new = That game needs a newer Quayholm: update it on this device.
notice-nothing-to-watch = No game that can be watched has that code.
notice-too-many-watchers = { $count ->
        [one] That game has { $count } watcher, and takes no more.
       *[other] That game has { $count } watchers, and takes no more.
    }
notice-only-watching = You are only watching.

## Strangers.

notice-no-matches = This host finds no games for strangers.
notice-already-finding = You are already looking for a game, here or on another device.
notice-no-bots-yet = { $count ->
        [one] Bots are offered after { $count } second of looking.
       *[other] Bots are offered after { $count } seconds of looking.
    }
notice-ratings-unreadable = The host cannot read its ratings just now.
notice-match-has-no-host = A game among strangers has no host.

## In a game.

notice-game-underway = The game has started.
notice-not-your-seat = That is not your seat.
notice-off-the-board = That place is not on the board.
notice-stale-move = That answered a question which has passed.
notice-illegal-move = That move is against the rules.
notice-game-too-long = This game has reached the limit of { $count } moves, and cannot go on.
notice-cannot-take-back = That move cannot be taken back.
notice-enough-taking-back = That is enough changes of mind for one turn.
notice-enough-offers = That is enough offers for one turn.
# The table's host has changed the turn timer too often.
notice-enough-timer-changes = That is enough changes for one turn.
notice-not-absent = Only an absent person's seat can be lent.
notice-no-such-device = No other device has a person of that name.
# "They" is one absent person.
notice-host-will-return = They are the host when they return. Let a bot play for them until then.

## Lines of chat.

notice-update-to-see-more = This host has maps and tables that need a newer Quayholm. Update it to see them.
notice-removed-from-table = The table's host has removed { $name }.
notice-removed-from-game = { $host } has removed { $name }, and a bot plays on.
notice-left-for-good = { $name } has left, and a bot plays on.
notice-timer-set = { $seconds ->
        [one] { $host } has set the turn timer to { $seconds } second.
       *[other] { $host } has set the turn timer to { $seconds } seconds.
    }
notice-timer-stopped = { $host } has stopped the turn timer.
notice-cannot-save = The host cannot save this game just now, so it waits. Nothing is lost.
notice-saved-again = The game is saved, and goes on.

## Dismissals.

notice-banned = This host has banned you.
notice-you-were-removed = The table's host has removed you from this game.
notice-you-left = You have left. Your seat will wait.
notice-seat-taken-up = Your seat has been taken up on another connection.
notice-table-closed = The table has closed.
notice-cannot-open-game = The host cannot open that game's files.
notice-too-many-guesses = Too many wrong guesses.
notice-too-many-connections = { $count ->
        [one] The host is full: it takes { $count } connection.
       *[other] The host is full: it takes { $count } connections.
    }
notice-too-many-from-address = { $count ->
        [one] The host takes { $count } connection from one address.
       *[other] The host takes { $count } connections from one address.
    }
notice-fast-dialling = Too fast: at most { $count } new connections a second from one address.
notice-fast-actions = { $count ->
        [one] Too fast: at most { $count } action a second.
       *[other] Too fast: at most { $count } actions a second.
    }
notice-fast-commands = Too fast: at most { $count } commands may wait for a table.
notice-fast-rejoins = Too fast: at most one rejoin a second.
notice-fast-watchers = Too fast: at most one new watcher a second.
notice-slow-reading = Too slow: at most { $count } messages may wait unread.
notice-slow-entry = { $count ->
        [one] Too slow: enter or rejoin within { $count } second.
       *[other] Too slow: enter or rejoin within { $count } seconds.
    }
# Here and in the next, both are numbers.
notice-older-host = The host speaks version { $host } and this device version { $device }: update Quayholm on the host.
notice-older-device = The host speaks version { $host } and this device version { $device }: update Quayholm on this device.
# $cause is a technical sentence in English.
notice-bad-message = The host cannot use what this device sent. { $cause }

## What a client finds out by itself, and no host sends.

notice-update-host = The versions differ: update Quayholm on the host.
notice-update-device = The versions differ: update Quayholm on this device.
notice-no-invitations = That host has no invitations: update Quayholm on it.
# $cause is a technical detail in English.
notice-nonsense = The host sent something that makes no sense: { $cause }.
notice-cannot-connect = This device cannot make that connection.
# This and the rest stand inside lobby-no-luck: "No luck so far: the host hung up."
notice-hung-up = the host hung up
notice-no-answer = there was no answer
notice-fell-silent = the host fell silent
notice-unreachable = the host does not answer
notice-slept = the page was asleep

## What was typed for a host or a table, and cannot be used.

# $cause is one of the four that follow.
typed-will-not-do = That will not do: { $cause }.
typed-bad-text = the text must be one line of 1 to { $count } characters
typed-bad-code = it must be { $count } letters and digits
typed-bad-address = an address looks like 192.168.1.20, example.org:7829 or wss://example.org
# "?table=" is part of a link, and stays as it is.
typed-bad-invitation = an invitation is a link with ?table= in it, or a code of ten letters and digits
