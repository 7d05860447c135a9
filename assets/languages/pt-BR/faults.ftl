### What is wrong with a map, a table or a file. A fault is a clause, with no capital and no full stop of its own.

## Around a fault.

fault-sentence = { $cause }.
fault-on-line = erro na linha { $line }: { $cause }
fault-in-file = { $file }: { $cause }

## Why a game cannot start.

fault-wrong-seats = este mapa é para { $fewest } a { $most } jogadores, não { $seats }
fault-low-target = uma partida vai até pelo menos { $least } pontos, não { $target }

## What is amiss with a map that can be dealt. The editor has room for two or three short lines.

fault-no-income = ninguém pode vencer, pois nenhuma terra onde se constrói tem número: numere alguma
fault-target-out-of-reach = ninguém chega a { $target } pontos, pois só há { $most }: baixe a meta
fault-target-barely-in-reach = mal dá para chegar a { $target } pontos, e o jogo pode não acabar: { $likely } seria mais seguro
fault-reds-touch = há um 6 ou 8 ao lado de outro, o que cria um vértice rico demais

## A map's code, which is what its link holds. Keep QMAP1- and .END as they are.

fault-not-a-code = isso não é um código de mapa, que começa com QMAP1-
fault-code-too-long = o código é longo demais: o limite é de { $limit } caracteres
fault-code-cut = o código está incompleto: copie de novo, até o .END do final
fault-code-damaged = o código está corrompido: copie de novo

## Why a map cannot be played. $island is a name. A port is a harbour.

fault-no-land = ainda não há terra
fault-too-many-numbers = esta lista tem { $count } números: deixe no máximo { $limit }
fault-crowded-port = este porto toca a névoa, ou divide um vértice ou um hexágono de mar com outro porto
fault-gift-without-ships = só um navio pega um presente, e o mapa não tem navios
fault-gift-out-of-reach = { $ships ->
        [1] nenhuma linha de { $ships } navio chega a este presente
       *[other] nenhuma linha de { $ships } navios chega a este presente
    }
fault-no-start-island = falta espaço para começar: nenhuma ilha é inicial (`start = true`)
fault-too-little-room = falta espaço para começar: { $seats } jogadores precisam de { $needed } vértices, e as ilhas iniciais têm { $room }
fault-missing-good = nenhuma ilha inicial produz { $good }
fault-island-without-ships = não há como alcançar { $island }: o mapa não tem navios
fault-island-out-of-reach = { $ships ->
        [1] não há como alcançar { $island }: nenhuma linha de { $ships } navio chega lá
       *[other] não há como alcançar { $island }: nenhuma linha de { $ships } navios chega lá
    }
fault-reds-together = { $island } não tem como manter seus 6 e 8 separados
fault-board-too-large = o tabuleiro é grande demais: o limite é de { $hexes } hexágonos com { $edges } arestas, contando o mar
fault-bad-name = um título ou nome deve ter uma só linha, de 1 a { $limit } letras
fault-too-many-islands = há ilhas demais: o limite é { $limit }
fault-fog-without-ships = a névoa pode esconder mar, então um tabuleiro com névoa precisa de navios
fault-deck-too-large = o baralho comporta no máximo { $limit } cartas
fault-bad-regions = pode haver até { $limit } regiões, cada uma com alguma terra e um bônus de 1 a { $bonus }
fault-too-many-gifts = há presentes demais: o limite é { $limit }
fault-bad-gift = um presente precisa de uma aresta só dele, junto ao mar e com tabuleiro dos dois lados

## Why a file cannot be opened. "It" is the file, and $cause is in English. A record is a saved game.

fault-file-empty = está vazio
fault-file-too-large = é grande demais: o limite é { $limit }
fault-file-too-deep = tem níveis aninhados demais: o limite é 127
fault-file-cut = está incompleto
fault-file-foreign = não é uma partida salva do Quayholm
fault-file-inheritance = está corrompido: herda mais jogadas do que tem
fault-file-checksum = foi editado: a soma de verificação não confere
fault-file-unreadable = não pode ser lido: { $cause }
fault-file-not-json = não é um JSON válido: { $cause }
fault-file-damaged = está corrompido: { $cause }
fault-file-board-damaged = o tabuleiro está corrompido: { $cause }
fault-file-position-damaged = a posição está corrompida: { $cause }
fault-file-edited = foi editado: { $cause }
fault-file-dice-edited = foi editado. { $cause }
fault-file-newer-version = é da versão { $version }, de um Quayholm mais novo; este lê até a versão { $newest }
fault-file-unknown-bot = precisa de um bot, { $bot }, que este Quayholm não tem
fault-file-newer = é de um Quayholm mais novo

## Trouble with the data folder.

storage-cannot-save = Erro ao salvar
storage-nothing-kept = Você pode continuar jogando, mas nada está sendo salvo.

    { $folder }: { $cause }
storage-cannot-read-settings = Erro ao ler os ajustes
storage-left-alone = O arquivo fica como está, e as mudanças não são salvas.
storage-unread = { $file }: { $cause }.

    { $sequel }
storage-settings-set-aside = Ele foi guardado como { $file }, e os ajustes voltam ao padrão.
storage-cannot-read-draft = Erro ao ler o rascunho
storage-draft-out-of-bounds = fica fora de qualquer tabuleiro
storage-draft-set-aside = Ele foi guardado como { $file }.
