### Words that many screens use. Most are buttons.

common-back = Voltar
common-close = Fechar
common-cancel = Cancelar
common-confirm = Confirmar
common-done = Pronto
common-menu = Menu
common-settings = Ajustes
common-cards = { $count ->
        [1] { $count } carta
       *[other] { $count } cartas
    }
language-name = Português (Brasil)
