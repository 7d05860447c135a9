### Settings, typing, and controls that many screens share.

## Settings.

settings-language = Idioma
settings-language-of-the-system = Automático ({ $language })
settings-text-size = Tamaño de letra
settings-pace = Ritmo de los bots
settings-pace-normal = Normal
settings-pace-fast = Rápido
settings-pace-instant = Inmediato
settings-sound = Sonido
settings-vibration = Vibración
settings-reduced-motion = Menos animaciones
settings-keyboard = Jugar con teclado
settings-keys = Espacio tira los dados, E termina el turno, T abre los cambios, C abre tus cartas, 1 a 6 construyen, M toma un barco, K un caballero, I abre las mejoras, H da una pista y Ctrl+Z deshace. Las flechas eligen un lugar y Enter confirma. Tab llega a todo lo demás.

## The keyboard on the screen.

keyboard-copy = Copiar
keyboard-paste = Pegar
keyboard-shift = Mayús
keyboard-backspace = Borrar
keyboard-space = Espacio
keyboard-nothing-to-copy = No hay nada escrito.
keyboard-nothing-to-paste = No hay texto que pegar.
keyboard-too-long = { $count ->
        [one] Puede tener { $count } carácter como máximo.
       *[other] Puede tener { $count } caracteres como máximo.
    }

## What an empty field says that it is for.

field-seat-name = Un nombre
field-own-name = Tu nombre
field-guest-name = Su nombre
field-address = La dirección del servidor
field-new-password = Elige una contraseña
field-password = La contraseña de la mesa
field-chat = Tu mensaje
field-invitation = Código o enlace de una mesa
field-key = La clave de tu otro dispositivo
field-map-title = El título del mapa
field-map-blurb = Una frase sobre cómo se juega
field-map-code = Pega el código o enlace del mapa

## A number with a minus and a plus button. $label is plain text that names the number, such as "Players".

stepper-more = { $label }: más
stepper-fewer = { $label }: menos
stepper-at-most = Es el máximo.
stepper-at-least = Es el mínimo.

## The tray of cards that have been picked for a trade or a discard, as a screen reader names it.

tray-take-back = Retirar { $good }
tray-take-back-one-of = Retirar una carta de entre { $cards }
