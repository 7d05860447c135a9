### The editor of maps.

## The page. Its four buttons and four tabs are each a quarter of a phone wide.

editor-undo = Desfazer
editor-redo = Refazer
editor-no-such-step = Não há mais passos.
editor-rules = Regras
editor-try = Testar
editor-share = Enviar
editor-save = Salvar
editor-canvas = O mapa
editor-fit = Ajustar
editor-tab-land = Terra
editor-tab-numbers = Números
editor-tab-coast = Costa
editor-tab-marks = Marcas
editor-fill-coast = Preencher a costa
editor-no-land-yet = Arraste na água para pintar terra.
editor-ready = { $tiles ->
        [1] { $harbours ->
                [1] Pronto para jogar: { $tiles } terreno, { $harbours } porto, até { $points } pontos.
               *[other] Pronto para jogar: { $tiles } terreno, { $harbours } portos, até { $points } pontos.
            }
       *[other] { $harbours ->
                [1] Pronto para jogar: { $tiles } terrenos, { $harbours } porto, até { $points } pontos.
               *[other] Pronto para jogar: { $tiles } terrenos, { $harbours } portos, até { $points } pontos.
            }
    }

## Brushes. Each has a name, whose first letter is made a capital, and a hint on its use. The two share one short line.

editor-brush-caption = { $name }: { $how }
brush-any-land = qualquer terra
brush-shuffled-hint = muda a cada partida
brush-fog-hint = terra ou mar, a descobrir
brush-terrain-hint = arraste para pintar
brush-erase = apagar
brush-erase-hint = arraste para tirar terrenos
brush-number = número { $number }
brush-number-hint = toque na terra para fixá-lo
brush-numberless = ainda sem número
brush-numberless-hint = vem ao ser alcançado
brush-barren = estéril
brush-barren-hint = terra que nunca tem número
brush-any-number = qualquer número
brush-harbour-hint = toque na costa
brush-any-harbour = qualquer porto
brush-any-harbour-hint = toque na costa; o tipo é sorteado
brush-harbour-gift = um porto de presente
brush-harbour-gift-hint = outro toque muda o tipo
brush-gift = { $gift } de presente
brush-gift-hint = para o primeiro navio
brush-start = ilha inicial
brush-start-hint = toque na ilha onde se começa
brush-closed = ilha fechada
brush-closed-hint = ninguém constrói nela
brush-no-setup = vértice vetado
brush-no-setup-hint = ninguém começa nele
brush-region = região
brush-region-hint = terra que vale pontos extras
brush-robber = ladrão
brush-robber-hint = toque onde ele começa
brush-pirate = pirata
brush-pirate-hint = toque no mar onde ele começa

## The map's rules.

editor-rules-title = Regras do mapa
editor-map-title = Título
editor-map-title-detail = O título dele
editor-blurb = Como se joga
editor-blurb-detail = Uma frase, para a lista de mapas
editor-fewest-players = Mínimo de jogadores
editor-most-players = Máximo de jogadores
editor-target = Pontos para vencer
editor-start-afresh = Recomeçar
editor-delete-map = Excluir mapa
editor-delete-question = Excluir este mapa?
editor-delete-detail = Ele sai da lista de mapas. O rascunho fica aqui até você começar outro.
editor-delete = Excluir
editor-at-sea = No mar
editor-ships = Navios
editor-pirate = Um pirata
editor-trade-routes = Pontos por rota comercial
editor-island-bonus = Bônus por ilha nova
editor-pieces = Peças de cada jogador
editor-roads = Estradas
editor-settlements = Aldeias
editor-cities = Cidades
editor-bank-and-deck = O banco e o baralho
editor-large-supply = Para cinco ou seis
editor-bank = Cartas por recurso
editor-region-bonus = Bônus de { $region }
editor-deck-cards = Cartas de { $card-capital }

## Try it: bots play on the map.

trial-title = Teste com bots
trial-wins = Vitórias por ordem de jogo
trial-first = 1º
trial-second = 2º
trial-third = 3º
trial-fourth = 4º
trial-fifth = 5º
trial-sixth = 6º
trial-all-used = Toda a terra foi usada.
trial-progress = { $played } de { $games } partidas, com { $bots } bots casuais
trial-length = { $count ->
        [1] Uma partida dura cerca de { $count } rodada.
       *[other] Uma partida dura cerca de { $count } rodadas.
    }
trial-unfinished = { $count ->
        [1] { $count } partida não terminou: tente uma meta menor.
       *[other] { $count } partidas não terminaram: tente uma meta menor.
    }
trial-unused = { $count ->
        [1] Quase ninguém usou { $count } terreno, agora escurecido no mapa.
       *[other] Quase ninguém usou { $count } terrenos, agora escurecidos no mapa.
    }
