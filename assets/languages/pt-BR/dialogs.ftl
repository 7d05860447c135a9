### Settings, typing, and controls that many screens share.

## Settings.

settings-language = Idioma
settings-language-of-the-system = Automático ({ $language })
settings-text-size = Tamanho do texto
settings-pace = Ritmo dos bots
settings-pace-normal = Normal
settings-pace-fast = Rápido
settings-pace-instant = Imediato
settings-sound = Som
settings-vibration = Vibração
settings-reduced-motion = Menos animações
settings-keyboard = Jogar no teclado
settings-keys = Espaço rola os dados, E encerra o turno, T troca, C abre suas cartas, 1 a 6 constroem, M pega um navio, K um cavaleiro, I abre as melhorias, H dá uma dica e Ctrl+Z desfaz. As setas escolhem o local e Enter confirma. Tab leva a todo o resto.

## The keyboard on the screen.

keyboard-copy = Copiar
keyboard-paste = Colar
keyboard-shift = Shift
keyboard-backspace = Apagar
keyboard-space = Espaço
keyboard-nothing-to-copy = Nada foi digitado.
keyboard-nothing-to-paste = Não há texto para colar.
keyboard-too-long = { $count ->
        [1] O limite é de { $count } caractere.
       *[other] O limite é de { $count } caracteres.
    }

## What an empty field says that it is for.

field-seat-name = Um nome
field-own-name = Seu nome
field-guest-name = Nome da pessoa
field-address = Endereço do servidor
field-new-password = Escolha uma senha
field-password = Senha da mesa
field-chat = Sua mensagem
field-invitation = Código ou link da mesa
field-key = A chave do seu outro aparelho
field-map-title = Título do mapa
field-map-blurb = Uma frase sobre como se joga
field-map-code = Cole o código ou link do mapa

## A number with a minus and a plus button. $label is plain text that names the number, such as "Players".

stepper-more = { $label }: mais
stepper-fewer = { $label }: menos
stepper-at-most = Esse é o máximo.
stepper-at-least = Esse é o mínimo.

## The tray of cards that have been picked for a trade or a discard, as a screen reader names it.

tray-take-back = Pegar { $good } de volta
tray-take-back-one-of = Pegar de volta uma carta entre { $cards }
