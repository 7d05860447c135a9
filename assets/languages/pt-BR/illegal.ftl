### Why the rules refuse a move.

## Refusals. Each is shown in a bubble, or under a button that cannot be pressed.

illegal-game-over = A partida acabou.
illegal-not-your-turn = Não é a sua vez.
illegal-others-discarding = Espere os outros descartarem.
illegal-others-picking = Espere os outros escolherem o que o ouro compra.
illegal-not-asked = Não é hora disso.
illegal-roll-first = Primeiro role os dados.
illegal-already-rolled = Você já rolou os dados.
illegal-still-trading = Primeiro termine as trocas.
illegal-trading-over = As trocas deste turno acabaram.
illegal-only-building = Entre turnos, só se pode construir e comprar cartas.
illegal-occupied = Já há algo ali.
illegal-too-close = Fica perto demais de outra construção.
illegal-not-connected = Isso não se liga às suas estradas.
illegal-not-your-town = Uma cidade substitui uma das suas aldeias.
illegal-not-land = Isso não fica em terra.
illegal-not-astart-island = Você não pode começar nessa ilha.
illegal-unsafe-start = Você não pode começar ao lado de névoa ou vulcão.
illegal-not-aport-site = O porto vai na costa da própria ilha, longe da névoa e de outros portos.
illegal-not-adonor = Esse terreno não pode ceder o número.
illegal-no-ships = Não há navios neste mapa.
illegal-not-sea = Um navio precisa de água.
illegal-ship-not-connected = Isso não se liga aos seus navios ou construções.
illegal-pirate-blocks = O pirata domina essas águas.
illegal-not-your-ship = Você não tem navio ali.
illegal-one-ship-per-turn = Você já moveu um navio neste turno.
illegal-ship-just-built = Um navio não se move no turno em que foi construído.
illegal-ship-not-open = Só o navio da ponta livre de uma linha pode se mover.
illegal-nowhere-to-sail = Esse navio não tem para onde ir.
illegal-no-ship-can-move = Você não tem navio livre para mover.
illegal-bank-empty = O banco está sem cartas.
illegal-robber-must-move = O ladrão precisa ir para outro terreno.
illegal-pirate-must-move = O pirata precisa ir para outras águas.
illegal-into-fog = Nem ladrão nem pirata entram na névoa.
illegal-spared = Jogadores com até 2 pontos são poupados.
illegal-not-avictim = Esse jogador não pode ser roubado aqui.
illegal-card-not-held = Você não tem essa carta.
illegal-bought-this-turn = Comprada neste turno.
illegal-one-card-per-turn = Você já jogou uma carta neste turno.
illegal-victory-is-automatic = Nesta partida, os pontos contam sozinhos.
illegal-player-trades-off = Nesta partida, os jogadores não trocam entre si.
illegal-one-sided = Cada lado precisa dar algo.
illegal-same-resource = O mesmo tipo de carta não pode estar dos dois lados.
illegal-no-such-offer = Essa proposta foi encerrada.
illegal-own-offer = Você não pode responder à própria proposta.
illegal-not-agreed = Esse jogador não aceitou estes termos.
illegal-no-knights = Esta partida é sem cavaleiros e bárbaros.
illegal-no-devcards = Partidas com cavaleiros não têm cartas de desenvolvimento.
illegal-others-choosing = Espere os outros escolherem.
illegal-not-achoice = Essa não é uma das opções.
illegal-only-resources = Escolha recursos, não mercadorias.
illegal-no-commodity = Essa troca não tem mercadoria.
illegal-fallen-city-first = Primeiro reconstrua sua cidade caída.
illegal-not-awall-site = A muralha vai em uma cidade sua que ainda não tenha uma.
illegal-needs-city = Você precisa de uma cidade para melhorar.
illegal-needs-free-city = Você precisa de uma cidade sem metrópole.
illegal-last-level = Você já chegou ao último nível.
illegal-not-your-knight = Você não tem cavaleiro ali.
illegal-already-active = Esse cavaleiro já está ativo.
illegal-knight-inactive = Primeiro ative esse cavaleiro.
illegal-just-activated = Um cavaleiro não age no turno em que foi ativado.
illegal-already-mighty = Esse cavaleiro já é poderoso.
illegal-promoted-this-turn = Esse cavaleiro já foi promovido neste turno.
illegal-needs-politics = Cavaleiros poderosos exigem nível 3 de política.
illegal-no-path = Suas rotas não levam até lá.
illegal-not-weaker = Um cavaleiro só expulsa um cavaleiro rival mais fraco.
illegal-nothing-to-chase = Esse cavaleiro não está ao lado do ladrão nem do pirata.
illegal-too-many-progress-cards = Jogue ou descarte cartas de progresso até ficar com 4.
illegal-within-progress-limit = Você só pode descartar uma carta de progresso se tiver mais de 4.
illegal-no-swap-due = Você não pode forçar uma troca com esse jogador agora.
illegal-no-level-in-reach = Você não consegue pagar nenhum nível, mesmo com uma carta de desconto.
illegal-no-numbers-to-swap = Não há dois números que possam ser trocados.
illegal-no-rival-has-cards = Nenhum rival tem cartas.
illegal-no-leader-has-cards = Nenhum rival com mais pontos que você tem cartas.
illegal-no-merchant-site = O mercador não tem outro lugar para ir.
illegal-robber-sleeps = O ladrão dorme até o primeiro ataque dos bárbaros.
illegal-no-rival-has-knights = Nenhum rival tem cavaleiros.
illegal-no-open-link = Nenhuma estrada ou navio tem ponta livre.
illegal-no-knight-to-evict = Não há cavaleiro rival nas suas rotas.
illegal-nothing-to-spoil = Nenhum rival com pelo menos os seus pontos tem 2 cartas.
illegal-no-rival-has-progress = Nenhum rival tem cartas de progresso.
illegal-closed-island = Ninguém pode construir nessa ilha.
illegal-barred-start = Neste mapa, você não pode começar ali.
illegal-paired-turn = O turno em par não tem rolagem nem trocas entre jogadores.
illegal-other = As regras não permitem isso.
illegal-cannot-afford = Você ainda precisa de { $cards }.
illegal-bank-lacks = O banco está sem { $cards }.
illegal-wrong-count = Escolha exatamente { $count }.
illegal-too-few-points = Você precisa de mais { $count } para vencer.
illegal-no-site = Você não tem onde pôr { $item-a }.
illegal-no-hex-of = Nenhuma construção sua toca um terreno que produz { $good }.
illegal-no-knight-of-rank = { $rank ->
        [1] Seus dois cavaleiros básicos estão no tabuleiro.
        [2] Seus dois cavaleiros fortes estão no tabuleiro.
       *[3] Seus dois cavaleiros poderosos estão no tabuleiro.
    }

## No piece is left.

illegal-none-left-road = Todas as suas estradas estão no tabuleiro.
illegal-none-left-ship = Todos os seus navios estão no tabuleiro.
illegal-none-left-town = Todas as suas aldeias estão no tabuleiro. Uma cidade libera uma.
illegal-none-left-city = Todas as suas cidades estão no tabuleiro.
illegal-none-left-devcard = O baralho acabou.
illegal-none-left-wall = Todas as suas muralhas estão no tabuleiro.
illegal-none-left-knight = Seus dois cavaleiros básicos estão no tabuleiro. Uma promoção libera um.
illegal-none-left-activation = Você não tem cavaleiro inativo.
illegal-none-left-promotion = Nenhum cavaleiro seu pode ser promovido agora.

## Another step comes first.

illegal-owed-place-town = Primeiro coloque sua aldeia.
illegal-owed-place-city = Primeiro coloque sua cidade.
illegal-owed-place-link = Primeiro coloque sua estrada.
illegal-owed-discard = Primeiro descarte.
illegal-owed-move-robber = Primeiro mova o ladrão.
illegal-owed-rob = Primeiro escolha quem roubar.
illegal-owed-place-port = Primeiro coloque o porto.
illegal-owed-pick-gold = Primeiro escolha o que seu ouro compra.
illegal-owed-roll-volcano = Primeiro role o dado do vulcão.
illegal-owed-swap-chit = Primeiro escolha um número para mover.
illegal-owed-special-build = Primeiro termine de construir.
illegal-owed-play = Primeiro termine seu turno.
illegal-owed-answer = Primeiro responda à proposta.
illegal-owed-resolve-total = Primeiro espere os dados.
illegal-owed-choose-deck = Primeiro escolha de qual baralho puxar.
illegal-owed-lose-city = Primeiro escolha a cidade que será saqueada.
illegal-owed-discard-progress = Primeiro descarte uma carta de progresso.
illegal-owed-take-relief = Primeiro escolha um recurso.
illegal-owed-place-metropolis = Primeiro coloque sua metrópole.
illegal-owed-retreat = Primeiro mova seu cavaleiro expulso.
illegal-owed-train = Primeiro promova um segundo cavaleiro, ou dispense.
illegal-owed-swap-commodity = Primeiro dê uma mercadoria.
illegal-owed-first-pick = Primeiro escolha as cartas que vai pegar.
illegal-owed-give-up-knight = Primeiro escolha o cavaleiro que sai.
illegal-owed-place-turncoat = Primeiro coloque seu novo cavaleiro, ou dispense.
illegal-owed-rebuild-road = Primeiro reconstrua sua estrada, ou dispense.
illegal-owed-rebuild-ship = Primeiro reconstrua seu navio, ou dispense.
illegal-owed-inform = Primeiro pegue uma carta de progresso, ou dispense.
illegal-owed-pay-tribute = Primeiro escolha as cartas que vai dar.
