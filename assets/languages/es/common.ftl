### Words that many screens use. Most are buttons.

common-back = Atrás
common-close = Cerrar
common-cancel = Cancelar
common-confirm = Confirmar
common-done = Listo
common-menu = Menú
common-settings = Ajustes
common-cards = { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
language-name = Español
