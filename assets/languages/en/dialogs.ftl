### Settings, typing, and controls that many screens share.

## Settings.

settings-language = Language
# The choice that follows the device or the browser. $language is that language's name for itself.
settings-language-of-the-system = Automatic ({ $language })
settings-text-size = Text size
settings-pace = Pace of the bots
# Three choices side by side: about 11 letters each.
settings-pace-normal = Normal
settings-pace-fast = Fast
settings-pace-instant = Instant
settings-sound = Sound
settings-vibration = Vibration
settings-reduced-motion = Reduced motion
settings-keyboard = Keyboard play
# The letters are keys, and are the same in every language.
settings-keys = Space rolls, E ends the turn, T trades, C opens your cards, 1 to 6 build, M takes a ship, K a knight, I opens improvements, H hints and Ctrl+Z undoes. Arrows choose a place and Enter confirms. Tab reaches everything else.

## The keyboard on the screen.

# Verbs, on buttons.
keyboard-copy = Copy
keyboard-paste = Paste
# The names of keys.
keyboard-shift = Shift
keyboard-backspace = Backspace
keyboard-space = Space
keyboard-nothing-to-copy = Nothing is typed.
keyboard-nothing-to-paste = There is no text to paste.
# "It" is the text that is being typed.
keyboard-too-long = { $count ->
        [one] It can have at most { $count } character.
       *[other] It can have at most { $count } characters.
    }

## What an empty field says that it is for.

field-seat-name = A name
field-own-name = Your name
# The name of one more person who plays on this device.
field-guest-name = Their name
field-address = The host's address
field-new-password = Choose a password
field-password = The table's password
field-chat = Your message
field-invitation = A table's code or link
# The secret code that a player's ratings belong to.
field-key = The key from your other device
field-map-title = The map's title
# "It" is the map.
field-map-blurb = One sentence on how it plays
field-map-code = Paste a map's code or link

## A number with a minus and a plus button. $label is plain text that names the number, such as "Players".

stepper-more = { $label }: more
stepper-fewer = { $label }: fewer
stepper-at-most = That is the most.
stepper-at-least = That is the least.

## The tray of cards that have been picked for a trade or a discard, as a screen reader names it.

# $good is a good.
tray-take-back = Take back { $good }
# $cards is a list of cards.
tray-take-back-one-of = Take back one of { $cards }

