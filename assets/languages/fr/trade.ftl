## Making up a trade.

trade-you-get = Tu reçois
trade-you-give = Tu donnes
trade-you-get-cards = { $cards-id ->
        [none] Tu ne reçois rien
       *[other] Tu reçois { $cards }
    }
trade-you-give-cards = { $cards-id ->
        [none] Tu ne donnes rien
       *[other] Tu donnes { $cards }
    }
trade-get-good = Recevoir { $good-of }
trade-any-good = Peu importe
trade-any-good-or-pick = Peu importe, ou choisis dessous
trade-with-bank = Banque
trade-with-players = Joueurs
trade-swap = Troquer
trade-offer = Proposer
trade-send-counter = Contre-offre

## Why a trade cannot be made. $good is a good.

trade-none-to-be-had = Il n’y a plus { $good-any } à obtenir.
trade-none-to-give = Tu n’as plus { $good-any } à donner.
trade-bank-rate = La banque prend { $count } { $good-plural } pour une carte.
trade-nothing-chosen = Choisis ce que tu reçois et ce que tu donnes.
trade-give-more = Donne plus : chaque carte de la banque coûte le taux d’une pile.
trade-get-more = { $paid ->
        [one] Ça paie { $paid } carte. Choisis-en encore { $count } à recevoir.
       *[other] Ça paie { $paid } cartes. Choisis-en encore { $count } à recevoir.
    }
trade-nothing-to-give = Tu n’as rien à donner en échange.

## Another player's offer. $name is the name of the player who makes it.

offer-title = { $name } propose un échange
offer-title-on-shared-device = { $asked }, échanger avec { $name } ?
offer-mute = Ignorer ses offres
offer-reject = Non
offer-counter = Négocier
offer-accept = Accepter
offer-counter-turned-down = { $players-id ->
        [you] { $name } a refusé ta contre-offre.
       *[other] { $name } a refusé la contre-offre faite par { $players-stressed }.
    }

## The reader's own offer, and each rival's answer.

offer-withdraw = Retirer
offer-change = Modifier
offer-answer-awaited = Réfléchit
offer-answer-no = Non
offer-answer-yes = Oui : conclure
offer-answer-counter = Conclure
offer-counter-terms = Reçois { $get }, donne { $give }
offer-answer-in-lesson = Je n’en ai pas. Essaie une autre ressource.
offer-deal-with = Conclure avec la place { $seat }, { $name }
