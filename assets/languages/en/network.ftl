### Playing with people at other devices. "The host" is the program that runs the games; "the table's host" is a person.
### People's and tables' names are plain text here, and are never "you".

## Play together, before there is a host.

together-title = Play together
together-name-first = Give your name first.
# A verb: run the games on this device. This and the next five are buttons, half a phone's width.
together-host = Host
together-type-address = Type an address
together-new-table = New table
# The tables that are open, not a verb.
together-open-tables = Open tables
together-find-game = Find a game
together-have-code = I have a code
together-server-first = Join a server first, by its address or a link to it.
together-go-back = Go back to a game
together-forget-game = Forget this game
together-forget-question = Forget this game?
together-forget-detail = You will not be able to take your seat again.
together-forget = Forget
together-nearby = Join nearby
# The line under a person's name.
together-is-hosting = is hosting on this network
together-nobody-nearby = Nobody yet. Whoever hosts on this Wi-Fi appears here.
together-cannot-search = This device cannot look for hosts. Type an address.
together-moved = The host has moved
together-go-there = Go there
together-moved-detail = { $name } is now at { $address }. If that is somebody else, they could take your seat.
together-go-back-to = Go back to { $table }
# $name is the person who hosts.
together-join-host = Join { $name }

## Hosting and connecting.

network-cannot-host = Cannot host
network-cannot-connect = Cannot connect
network-not-built-in = This Quayholm has no network play.
network-disconnected = Disconnected
network-host-no-folder = This device has no data folder.
network-host-not-built-in = This device has a Quayholm that cannot host.
network-host-already = Another Quayholm on this device is already hosting.
network-host-port-taken = Another program on this device is using port { $port }.
# $cause is the operating system's own words.
network-host-failed = This device cannot host: { $cause }.
network-game-unknown = This host does not know that game.
lobby-connecting = Connecting
# $cause is such as "the host hung up", or the operating system's own words.
lobby-no-luck = No luck so far: { $cause }. Still trying.
lobby-maybe-offline = You may be offline, or this site may have no tables.

## Following an invitation.

invited-title = You are invited
invited-take-seat = Take a seat
# Under the title. $code is such as K70M1-X9RT1.
invited-to = To the table { $code }, at { $address }
invited-cannot-join = Cannot join
invited-no-host = A code does not say where its table is. Join its host first, or use the whole link.
invited-watch-question = Watch the game?
invited-watch-detail = That game has already started. You can watch it, with every hand hidden.
# A verb.
invited-watch = Watch

## Inviting people.

invite-title = Invite
invite-no-network = This device is on no network.
# A button, half a phone's width.
invite-copy-link = Copy link
invite-share = Share
invite-copied = Copied.
invite-qr-code = The link as a QR code
invite-by-code = In the app, they join { $address } and give this code.

## The names that tables and maps are given.

lobby-table-of = { $name }'s table
lobby-table-of-strangers = A game with strangers
# A map that the table's host has brought.
lobby-map-brought = { $title } (host's own)

## The list of tables.

lobby-tables = Tables
# A new table that has one. A button, half a phone's width.
lobby-with-password = With a password
lobby-hosting-alone = You are hosting, but this device is on no network.
# Over the names of the people in the lobby.
lobby-here-now = Here now
# "Join nearby" is together-nearby. No full stop follows, since it could be taken for part of an address.
lobby-hosting = You are hosting. Others find you under Join nearby, or type { $addresses }
lobby-either-address = { $first } or { $next }
lobby-join-table = Join { $table }
# $map is a map's title.
lobby-seats-taken = { $map }, { $taken } of { $seats } seats taken
# $names is thirty names, with commas.
lobby-and-more = { $names } and { $count } more

## A table that has not started.

lobby-start = Start
lobby-invite = Invite friends
lobby-no-free-seat = There is no free seat.
# The name of somebody who has given none.
name-guest = Guest
lobby-add-guest = Another person on this device
lobby-turn-timer = Turn timer
lobby-bots-pause = Bots pause between moves
lobby-unlisted = Only by invitation
lobby-watchable = People may watch
lobby-host-too-old = The host needs a newer Quayholm for that.
# A small button.
lobby-add-bot = Add bot
lobby-remove-bot = Remove bot
lobby-change-level = Change level
lobby-change-colour = Change colour
# A seat that is free, not a verb.
lobby-open-seat = Open seat
lobby-only-host = Only { $name } can do that.
lobby-waiting-for-host = Waiting for { $name }
lobby-remove-person = Remove { $name }
# $name plays on $user's device.
lobby-seat-of-guest = { $name }, with { $user }
lobby-seat-of-bot = { $level-id ->
        [dumb] { $name }, dumb bot
        [random] { $name }, random bot
        [smart] { $name }, smart bot
        [beginner] { $name }, beginner bot
        [casual] { $name }, casual bot
        [skilled] { $name }, skilled bot
        [expert] { $name }, expert bot
       *[master] { $name }, master bot
    }
# In place of a name, for whoever has taken a colour.
lobby-somebody-else = Somebody else
lobby-no-table = You are at no table.
lobby-host-too-old-for-map = The host needs a newer Quayholm for that map.
lobby-map-too-long = That map's file is too long to bring to a table.

## How a table's host keeps order.

order-timer-detail = Everybody gets this long in each turn. After that, harmless moves are made for them.
# This and the next are buttons, a quarter of a phone's width.
order-timer-off = Off
order-timer-minutes = { $count } min
# "Them" is one person.
order-remove-question = Remove them?
order-remove = Remove
order-remove-from-game = A bot takes over from { $name } and anybody else at their device. They cannot come back.
# $name plays on $user's device.
order-remove-guest = { $name } loses the seat, and { $user } cannot bring more people.
order-remove-from-table = { $name } and anybody else at their device leave this table, and cannot come back to it.

## Finding a game among strangers.

finding-terms = Standard rules, with a turn timer. Games among people are rated, and whoever leaves loses.
ratings-title = Ratings
finding-players = Players
# A verb, on a small button.
finding-stop = Stop
finding-fill-with-bots = Fill with bots
finding-no-bots-yet = Bots are offered after half a minute.
# For people whose ratings are nearer to the reader's.
finding-closer-match = Waiting for a closer match
# More people.
finding-missing = Waiting for { $count } more
# $map is a map's title.
finding-wish = { $map }, { $count } players
finding-not-here = { $address } finds no games for strangers. Join a server that does.

## Ratings. A key is the secret that a rating belongs to.

# This and the next two are tabs, a third of a phone's width.
ratings-leaders = Leaders
ratings-history = My games
ratings-key = My key
ratings-none = No rated games yet.
ratings-show-key = Show my key
ratings-copy-key = Copy my key
ratings-other-key = Use another device's key
ratings-bad-key = That is no key
ratings-change-question = Change keys?
ratings-change-detail = This device's own key is forgotten, and its ratings with it, unless you have a copy.
ratings-change = Change
ratings-about-key = Your rating belongs to a key on this device. Give it on another device to play there as yourself. Anybody who has it can do the same, and a lost one cannot be found again.
ratings-games = { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
# $names has commas between them.
ratings-rivals = With { $names }
ratings-place = Place { $place } of { $count }
ratings-place-on = Place { $place } of { $count }, { $date }
ratings-date = { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }

## Chat.

chat-title = Chat
chat-type = Type a message
chat-empty = Nobody has spoken yet.
# In place of a name, when no person speaks.
chat-host-program = The host program
# In place of a person's words.
chat-muted = Muted
chat-line = { $name }: { $text }
chat-mute = Mute { $name }
# The opposite of muting.
chat-hear = Hear { $name }
# These six are buttons, a third of a phone's width. Everybody reads them in their own language.
chat-hello = Hello!
chat-good-luck = Good luck
chat-nice-move = Nice move
chat-thanks = Thanks
chat-hang-on = Hang on
chat-good-game = Good game

## During a game.

network-sending = Sending a move
network-reconnecting = Reconnecting to the host
# $time is such as 1:05.
network-time-left = { $time } left
