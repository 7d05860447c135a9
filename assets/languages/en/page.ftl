### The web page around the game. It has no Fluent of its own, so these hold only text and plain variables.

page-description = Settle an island. Trade. Build. Win.
# What a screen reader calls the bar that fills as the game comes, and the log.
page-loading = Loading
page-moves = Moves
# The buttons under a field that is being typed.
page-done = Done
page-cancel = Cancel
# The title of a link that is sent to a friend.
page-share-title = Play Quayholm with me

## Why the game does not run.

page-needs-webgl = Quayholm needs WebGL2, which this browser lacks or has turned off.
# $cause is in the browser's own words, or such as "HTTP 404".
page-cannot-load = Quayholm could not be loaded ({ $cause }). Reload the page to try again.
page-stopped = Quayholm has stopped on a fault. Reload the page to go on from your last move.

## Why nothing is saved. Each is the $cause of storage-nothing-kept, and follows "Quayholm: ".

page-storage-full = this browser's storage is full
page-storage-blocked = this browser blocks its storage
