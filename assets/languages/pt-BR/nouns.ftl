### The names of things. `docs/languages.md` says how a message asks for their forms.
###
### Glossary: madeira, tijolo, lã, trigo, minério; papel, tecido, moeda. Good and resource: recurso ("carta" where
### commodities count too). Commodity: mercadoria. Estrada, navio, aldeia, cidade, muralha, cavaleiro, ladrão, porto.
### Tile: terreno. Corner: vértice. Dot: bolinha. Roll: rolar. Draw: puxar. Trade: trocar. Track: área. Rank: patente.
### Seat: lugar. The host program: servidor. A table's host: anfitrião. The player is "você".
###
### Forms: .a (um, uma), .the (o, a), .in (no, na), .of (do, da), .your (seu, sua), .another (outro, outra), .plural
### and .lower. Places take no article. Counts choose by [1], since [one] would also match zero.

## The reader, as a sentence names them.

person-you = você

## Lists and numbers.

list-comma = { $first }, { $next }
list-and = { $first } e { $last }
decimal-mark = ,
percent = { $number }%

## Cards in a hand.

good-lumber = madeira
    .the = a madeira
    .in = na madeira
    .of = da madeira
    .your = sua madeira
    .another = outra madeira
    .plural = madeiras
good-brick = tijolo
    .the = o tijolo
    .in = no tijolo
    .of = do tijolo
    .your = seu tijolo
    .another = outro tijolo
    .plural = tijolos
good-wool = lã
    .the = a lã
    .in = na lã
    .of = da lã
    .your = sua lã
    .another = outra lã
    .plural = lãs
good-grain = trigo
    .the = o trigo
    .in = no trigo
    .of = do trigo
    .your = seu trigo
    .another = outro trigo
    .plural = trigos
good-ore = minério
    .the = o minério
    .in = no minério
    .of = do minério
    .your = seu minério
    .another = outro minério
    .plural = minérios
good-paper = papel
    .the = o papel
    .in = no papel
    .of = do papel
    .your = seu papel
    .another = outro papel
    .plural = papéis
good-cloth = tecido
    .the = o tecido
    .in = no tecido
    .of = do tecido
    .your = seu tecido
    .another = outro tecido
    .plural = tecidos
good-coin = moeda
    .the = a moeda
    .in = na moeda
    .of = da moeda
    .your = sua moeda
    .another = outra moeda
    .plural = moedas
cards-of-a-good = { $count ->
        [1] { $count } { $good }
       *[other] { $count } { $good-plural }
    }
cards-none = nada

## What can be bought.

item-road = estrada
    .a = uma estrada
    .your = sua estrada
item-ship = navio
    .a = um navio
    .your = seu navio
item-town = aldeia
    .a = uma aldeia
    .your = sua aldeia
item-city = cidade
    .a = uma cidade
    .your = sua cidade
item-devcard = carta de desenvolvimento
    .a = uma carta de desenvolvimento
    .your = sua carta de desenvolvimento
item-wall = muralha
    .a = uma muralha
    .your = sua muralha
item-knight = cavaleiro
    .a = um cavaleiro
    .your = seu cavaleiro
item-activation = ativação de cavaleiro
    .a = uma ativação de cavaleiro
    .your = sua ativação de cavaleiro
item-promotion = promoção de cavaleiro
    .a = uma promoção de cavaleiro
    .your = sua promoção de cavaleiro

## Development cards. These names are our own.

devcard-soldier = Cavaleiro
    .a = um Cavaleiro
devcard-road-building = Mutirão
    .a = um Mutirão
devcard-year-of-plenty = Bolada
    .a = uma Bolada
devcard-monopoly = Confisco
    .a = um Confisco
devcard-victory-point = Monumento
    .a = um Monumento

## Progress cards. These names are our own too.

progress-foresight = Previsão
progress-scaffolding = Andaimes
progress-wall-crew = Pedreiros
progress-number-swap = Permuta
progress-bumper-crop = Supersafra
progress-rich-seam = Veio Rico
progress-city-grant = Verba Urbana
progress-road-crew = Mutirão
progress-training = Treino
progress-science-landmark = Monumento Científico
progress-forced-swap = Troca Forçada
progress-first-pick = Preferência
progress-market-stall = Barraca de Feira
progress-market-day = Dia de Feira
progress-resource-levy = Confisco de Recurso
progress-commodity-levy = Confisco de Mercadoria
progress-shakedown = Arrastão
progress-turncoat = Vira-Casaca
progress-road-closure = Via Interditada
progress-eviction = Despejo
progress-spoilage = Desperdício
progress-informant = Informante
progress-muster = Convocação
progress-tribute = Tributo
progress-civic-landmark = Monumento Cívico

## The tracks of city improvements.

track-science = ciência
    .of = da ciência
track-trade = comércio
    .of = do comércio
track-politics = política
    .of = da política

## Hexes.

terrain-forest = floresta
    .the = a floresta
    .in = na floresta
    .of = da floresta
    .your = sua floresta
    .another = outra floresta
terrain-pasture = pasto
    .the = o pasto
    .in = no pasto
    .of = do pasto
    .your = seu pasto
    .another = outro pasto
terrain-fields = campo
    .the = o campo
    .in = no campo
    .of = do campo
    .your = seu campo
    .another = outro campo
terrain-hills = colina
    .the = a colina
    .in = na colina
    .of = da colina
    .your = sua colina
    .another = outra colina
terrain-mountains = montanha
    .the = a montanha
    .in = na montanha
    .of = da montanha
    .your = sua montanha
    .another = outra montanha
terrain-desert = deserto
    .the = o deserto
    .in = no deserto
    .of = do deserto
    .your = seu deserto
    .another = outro deserto
terrain-gold = ouro
    .the = o ouro
    .in = no ouro
    .of = do ouro
    .your = seu ouro
    .another = outro ouro
terrain-volcano = vulcão
    .the = o vulcão
    .in = no vulcão
    .of = do vulcão
    .your = seu vulcão
    .another = outro vulcão
terrain-sea = mar
    .the = o mar
    .in = no mar
    .of = do mar
    .your = seu mar
    .another = outro mar
terrain-fog = névoa
    .the = a névoa
    .in = na névoa
    .of = da névoa
    .your = sua névoa
    .another = outra névoa
face-numbered = { $kind } { $number }
    .the = { $kind-the } { $number }
    .in = { $kind-in } { $number }
    .of = { $kind-of } { $number }
    .your = { $kind-your } { $number }
    .another = { $kind-another } { $number }
face-bare = { $terrain }
    .the = { $terrain-the }
    .in = { $terrain-in }
    .of = { $terrain-of }
    .your = { $terrain-your }
    .another = { $terrain-another }

## Harbours and gifts.

harbour-general = porto 3:1
harbour-special = porto 2:1 de { $good }
gift-point = um ponto
gift-card = uma carta
gift-harbour = um { $harbour }

## Players' colours.

colour-red = Vermelho
colour-blue = Azul
colour-white = Branco
colour-amber = Âmbar
colour-plum = Roxo
colour-mint = Menta

## The levels of bot.

level-dumb = Bobo
    .lower = bobo
    .plural = bobos
level-random = Aleatório
    .lower = aleatório
    .plural = aleatórios
level-smart = Esperto
    .lower = esperto
    .plural = espertos
level-beginner = Iniciante
    .lower = iniciante
    .plural = iniciantes
level-casual = Casual
    .lower = casual
    .plural = casuais
level-skilled = Avançado
    .lower = avançado
    .plural = avançados
level-expert = Craque
    .lower = craque
    .plural = craques
level-master = Mestre
    .lower = mestre
    .plural = mestres
