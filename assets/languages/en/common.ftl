### Words that many screens use. Most are buttons.

common-back = Back
common-close = Close
common-cancel = Cancel
common-confirm = Confirm
common-done = Done
common-menu = Menu
common-settings = Settings
common-cards = { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }

# This language's name for itself, with a capital, as the list of languages shows it: "Deutsch", "Português (Brasil)".
language-name = English
