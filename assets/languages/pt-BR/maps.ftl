### Our own maps, the page that offers them, and sharing a map.

## Each map's title, blurb and places. A place is named inside a sentence, in this one form, so a name that needs no
## article is easiest.

map-classic-title = Clássico
map-classic-blurb = Uma ilha, cinco recursos e uma corrida até dez pontos.
place-the-island = Terra Firme
map-classic-large-title = Clássico Grande
map-classic-large-blurb = Uma ilha maior, com espaço para cinco ou seis.
map-outer-isles-title = Ilhas de Fora
map-outer-isles-blurb = Zarpe de um lar apertado rumo a quatro ilhotas, duas delas ricas em ouro.
place-hearthland = Terra Natal
place-gull-rock = Pedra da Gaivota
place-dawn-cay = Ilhota da Aurora
place-seal-skerry = Laje da Foca
place-dusk-cay = Ilhota do Ocaso
map-the-veil-title = O Véu
map-the-veil-blurb = A névoa esconde os dois cabos e o que houver do outro lado da baía.
place-crescent-coast = Costa Crescente
place-the-veil = Véu de Névoa
map-cinder-ring-title = Anel de Cinzas
map-cinder-ring-blurb = Vulcões rendem o recurso que você quiser, e de vez em quando levam uma aldeia.
place-ashmount = Monte Cinzento
place-the-ember = Brasa Viva
place-smoke-reef = Recife da Fumaça
place-glass-reef = Recife de Vidro
map-thinning-fields-title = Terra Cansada
map-thinning-fields-blurb = As ilhas de fora não têm números, e logo o jeito é trazê-los de casa.
place-old-acre = Roça Velha
place-north-fallow = Pousio do Norte
place-east-fallow = Pousio do Leste
place-west-fallow = Pousio do Oeste
map-two-shores-title = Duas Margens
map-two-shores-blurb = Vocês colocam os portos e pontuam por cada rota comercial que cruza o estreito.
place-westshore = Margem Oeste
place-eastshore = Margem Leste
map-wide-waters-title = Mar Aberto
map-wide-waters-blurb = Três terras cercam uma névoa que esconde ouro e fogo.
place-northreach = Pontal do Norte
place-eastreach = Pontal do Leste
place-westreach = Pontal do Oeste
place-the-smoulder = Fogo Lento
map-head-to-head-title = Mano a Mano
map-head-to-head-blurb = Uma ilha apertada para dois, com um centro rico onde ninguém começa e um banco enxuto.
map-past-the-dunes-title = Além das Dunas
map-past-the-dunes-blurb = Cruze o deserto ou contorne-o por mar: a terra do outro lado e cada ilhota valem 2 pontos.
place-greenshore = Costa Verde
place-morning-key = Ilhota da Manhã
place-evening-key = Ilhota da Tarde
place-the-far-ridge = Serra Distante
map-gift-rocks-title = Pedras da Sorte
map-gift-rocks-blurb = Ninguém constrói nas pedras, mas o primeiro navio em cada uma acha um ponto, uma carta ou um porto.
place-longholm = Ilha Comprida
place-the-north-rocks = Pedras do Norte
place-the-south-rocks = Pedras do Sul
map-broad-acres-title = Campos Vastos
map-broad-acres-blurb = Um jogo longo em terra ampla, com mais peças para construir e uma serra estéril no meio.
place-the-acres = Campos Vastos

## Names that the editor gives to new islands and regions, and to a new map.

place-driftwood-key = Ilhota dos Troncos
place-tern-isle = Ilha do Atobá
place-saltmarsh = Brejo Salgado
place-kelp-holm = Ilha das Algas
place-far-cairn = Marco Distante
place-otter-point = Ponta da Lontra
place-windward = Barlavento
place-leeward = Sotavento
place-last-light = Última Luz
place-islet = Ilhota { $number }
place-the-far-side = Banda de Lá
place-the-outback = Sertão Fundo
place-the-uplands = Terras Altas
place-the-marches = Confins
place-the-wilds = Mata Virgem
map-untitled = Meu mapa

## Choosing a map.

maps-title = Escolher mapa
maps-open-file = Abrir arquivo de mapa
maps-make-one = Criar um
maps-surprise-me = Surpresa
maps-paste-link = Colar link
maps-cannot-use = Este mapa não serve
maps-edit = Editar { $map }
maps-has-flaw = Este mapa tem um defeito

## Sharing a map.

map-share-title = Enviar este mapa
map-share-about = O link contém o mapa inteiro. Basta abri-lo, ou colá-lo em Escolher mapa.
map-share-copy = Copiar link
map-share-send = Enviar link
map-share-download = Baixar o arquivo
map-share-copied = Copiado.
map-share-file = O arquivo é { $file }

## Surprise me, which makes up a map. "It" is the map.

surprise-one-island = Uma ilha
surprise-with-islets = Com ilhotas
surprise-players = Jogadores
surprise-another = Outro
surprise-change = Editar
surprise-play = Jogar nele
surprise-title = Surpresa { $number }
surprise-island-blurb = Uma ilha que ninguém viu antes.
surprise-islets-blurb = Um lar, e ilhotas para colonizar que valem 2 pontos cada.

## What a sign on the board says when it is tapped.

sign-gift = Um presente para o primeiro navio aqui: { $gift }.
sign-region = { $count ->
        [1] Uma construção nesta região vale { $count } ponto a mais, uma só vez.
       *[other] Uma construção nesta região vale { $count } pontos a mais, uma só vez.
    }
sign-no-setup = Ninguém pode começar aqui.
sign-closed = Ninguém pode construir nesta ilha.
sign-barren = Esta terra nunca recebe número.
sign-start = As partidas começam nesta ilha.
