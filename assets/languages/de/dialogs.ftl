### Settings, typing, and controls that many screens share.

## Settings.

settings-language = Sprache
settings-language-of-the-system = Automatisch ({ $language })
settings-text-size = Textgröße
settings-pace = Tempo der Bots
settings-pace-normal = Normal
settings-pace-fast = Schnell
settings-pace-instant = Sofort
settings-sound = Ton
settings-vibration = Vibration
settings-reduced-motion = Weniger Bewegung
settings-keyboard = Tastatursteuerung
settings-keys = Die Leertaste würfelt, E beendet den Zug, T handelt, C öffnet deine Karten, 1 bis 6 bauen, M nimmt ein Schiff, K einen Ritter, I öffnet den Stadtausbau, H gibt einen Tipp, Strg+Z macht rückgängig. Die Pfeile wählen eine Stelle, Enter bestätigt. Tab erreicht alles andere.

## The keyboard on the screen.

keyboard-copy = Kopieren
keyboard-paste = Einfügen
keyboard-shift = Umschalt
keyboard-backspace = Rücktaste
keyboard-space = Leertaste
keyboard-nothing-to-copy = Es ist nichts eingegeben.
keyboard-nothing-to-paste = Es gibt keinen Text zum Einfügen.
keyboard-too-long = { $count ->
        [one] Höchstens { $count } Zeichen ist erlaubt.
       *[other] Höchstens { $count } Zeichen sind erlaubt.
    }

## What an empty field says that it is for.

field-seat-name = Ein Name
field-own-name = Dein Name
field-guest-name = Name der Person
field-address = Adresse des Hosts
field-new-password = Wähle ein Passwort
field-password = Passwort des Tisches
field-chat = Deine Nachricht
field-invitation = Code oder Link eines Tisches
field-key = Schlüssel deines anderen Geräts
field-map-title = Titel des Spielplans
field-map-blurb = Ein Satz dazu, wie er sich spielt
field-map-code = Code oder Link des Plans einfügen

## A number with a minus and a plus button. $label is plain text that names the number, such as "Players".

stepper-more = { $label }: mehr
stepper-fewer = { $label }: weniger
stepper-at-most = Mehr geht nicht.
stepper-at-least = Weniger geht nicht.

## The tray of cards that have been picked for a trade or a discard, as a screen reader names it.

tray-take-back = { $good } zurücknehmen
tray-take-back-one-of = Eine Karte von { $cards } zurücknehmen
