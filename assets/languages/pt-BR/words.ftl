### Model-translated; no native speaker has checked it. Players are "você".
### stock monte, waste descarte, home base, column coluna, cell célula, run sequência, pass passada, move jogada

card-card = { $rank }{ $suit }
    .spoken = { $rank } de { $suit }

suit-spades = ♠
    .spoken = espadas
suit-hearts = ♥
    .spoken = copas
suit-diamonds = ♦
    .spoken = ouros
suit-clubs = ♣
    .spoken = paus

level-easy = Fácil
level-normal = Normal
level-hard = Difícil

pile-stock = Monte
pile-waste = Descarte
pile-reserve = Reserva
pile-column = Coluna
pile-foundation = Base
pile-cell = Célula
pile-place = Lugar

draw-draw = Comprar
draw-redeal = Repor
draw-deal = Distribuir

game-harp = Harpa
game-short-harp = Harpa curta
game-big-harp = Grande Harpa
game-endless-harp = Harpa sem Fim
game-gargantua = Gargântua
game-double-1 = Paciência Dupla (1 carta)
game-double-3 = Paciência Dupla (3 cartas)
game-klondike-1 = Klondike (1 carta)
game-klondike-3 = Klondike (3 cartas)
game-forty-thieves = Quarenta Ladrões
game-canfield = Canfield
game-spider-1 = Spider (um naipe)
game-spider-2 = Spider (dois naipes)
game-spider-4 = Spider (quatro naipes)
game-freecell = FreeCell
game-pyramid = Pirâmide
game-tripeaks = TriPeaks
game-golf = Golf

summary-harp = Dois baralhos, uma carta de cada vez.
summary-short-harp = Harpa com 48 cartas, para a pausa do café.
summary-big-harp = Dois baralhos, sequências inteiras, compra três.
summary-endless-harp = A Grande Harpa, com passadas sem limite.
summary-gargantua = Dois baralhos, sequências, só duas passadas.
summary-double-1 = Dois baralhos, sequências, passadas sem limite.
summary-double-3 = Dois baralhos, compra três, passadas sem limite.
summary-klondike-1 = A Paciência clássica, com um baralho.
summary-klondike-3 = A Paciência clássica, comprando três.
summary-forty-thieves = Dois baralhos, por naipe, uma passada. Difícil.
summary-canfield = Um baralho, quatro colunas e uma reserva.
summary-spider-1 = Monte sequências de Rei a Ás, com um naipe.
summary-spider-2 = Monte sequências de Rei a Ás, com dois naipes.
summary-spider-4 = Monte sequências de Rei a Ás, com quatro naipes.
summary-freecell = Tudo à vista, e quatro células livres.
summary-pyramid = Retire pares que somem 13.
summary-tripeaks = Limpe três picos, um acima ou um abaixo.
summary-golf = Limpe sete colunas, um acima ou um abaixo.

rank-1 = A
    .spoken = Ás
rank-11 = J
    .spoken = Valete
rank-12 = Q
    .spoken = Dama
rank-13 = K
    .spoken = Rei

rule-columns = { $game } tem as colunas de 1 a { $n }.
rule-no-borrowing = { $game }: nenhuma carta volta da base.
rule-same-column = A carta precisa ir para outra coluna.
rule-gap = { $game }: uma coluna vazia só aceita um Rei.
rule-gap-from-home = Da base, só um Rei pode ir para uma coluna vazia.
rule-deal-on-gap = { $game }: não se distribui enquanto houver coluna vazia.
rule-no-cards = Não há mais cartas para comprar.
rule-passes =
    { $n ->
        [0] { $game } permite { $n } passadas pelo monte, e não resta nenhuma.
        [one] { $game } permite { $n } passada pelo monte, e não resta nenhuma.
       *[other] { $game } permite { $n } passadas pelo monte, e não resta nenhuma.
    }
rule-no-pass = Não resta nenhuma passada pelo monte.
rule-short-column = A coluna { $column } não tem { $n } cartas abertas.
rule-empty-column = A coluna { $column } está vazia.
rule-top-only = { $pile }: só a carta de cima pode sair.
rule-no-pile = { $pile }: isso não existe neste jogo ({ $game }).
rule-empty-pile = { $pile }: não há cartas aí.
rule-cells = { $game } tem as células de 1 a { $n }.
rule-empty-cell = A célula { $n } está vazia.
rule-cell-takes = Numa célula cabe uma carta, a última de uma coluna.
rule-cells-full = Nenhuma célula está livre.
rule-no-room =
    { $n ->
        [0] Com essas células e colunas livres, no máximo { $n } cartas podem ir para lá.
        [one] Com essas células e colunas livres, no máximo { $n } carta pode ir para lá.
       *[other] Com essas células e colunas livres, no máximo { $n } cartas podem ir para lá.
    }
rule-whole-runs = { $game }: só sobe uma sequência inteira de Rei a Ás, e sozinha.
rule-already-home = Essa carta já está na base.
rule-home-singly = As cartas sobem para a base uma de cada vez.
rule-not-next-home = As cartas vão para a base em ordem e por naipe, e ainda não é a vez desta: { $card }.
rule-singly = { $game }: as cartas andam uma de cada vez.
rule-king-run = { $game }: uma sequência só vai para uma coluna vazia, e com um Rei à frente.
rule-suit-run = { $game }: só anda junta uma sequência de um naipe.
rule-too-long = Uma partida tem no máximo { $most } jogadas. Desfaça ou reinicie para seguir.
rule-needs-places = { $game }: a jogada diz para onde a carta vai, como 5-3.
rule-name-card = { $game }: a jogada é uma carta, como 7H, ou d para comprar.
rule-name-pair = { $game }: a jogada é um par, como 7H+6D, um Rei, ou d para comprar.
rule-thirteen = { $game }: duas cartas saem se somarem 13, e um Rei sai sozinho.
rule-not-free = Só se joga uma carta livre: aberta e sem outra em cima.
rule-no-corner = { $game }: Rei e Ás não podem ser jogados um sobre o outro.
rule-neighbours = Uma carta vai para o descarte se valer um a mais ou a menos que a de cima.
rule-building-alternate = { $game }: as colunas descem de um em um, alternando as cores.
rule-building-suit = { $game }: as colunas descem de um em um, no mesmo naipe.
rule-building-any = { $game }: as colunas descem de um em um, em qualquer naipe.
rule-run-alternate = Só anda junta uma sequência que desça alternando as cores.
rule-run-suit = Só anda junta uma sequência que desça no mesmo naipe.
rule-run-any = Só anda junta uma sequência que desça.

notation-not-a-card = { $text } não é uma carta. As cartas são como 7H, TD ou KS.
notation-not-a-move = { $text } não é uma jogada. As jogadas são como d, w-3, 5-f ou 5-3x4.
notation-deal-number = O número de uma partida é um inteiro de 0 a { $most }.
notation-no-game = Não existe o jogo { $text }. Os jogos são: { $known }.
notation-near-game = Não existe o jogo { $text }. Você quis dizer { $games }?
notation-no-level = Não existe o nível { $text }. Os níveis são: { $known }.
house-button = Regras da casa
house-choose = **Regras da casa: { $game }.** Essas partidas não contam nas estatísticas. Você também pode digitar estas regras como jogo: `{ $spelling }`
house-play = Jogar com estas regras
house-rules = Regras da casa: { $changes }.
house-passes =
    { $n ->
        [0] { $n } passadas
        [one] { $n } passada
       *[other] { $n } passadas
    }
house-passes-unlimited = passadas ilimitadas
house-draw = comprar { $n }
house-gap-king = só Reis nos espaços
house-gap-any = qualquer carta nos espaços
house-runs-none = sequências não se movem
house-runs-king = sequências de Rei se movem
house-runs-any = toda sequência se move
house-uncounted = Esta partida não conta nas estatísticas.
house-unproved = Nenhuma partida vencível foi achada a tempo.
house-unranked = Com regras da casa, { $game } não tem partida do dia, desafio, análise nem partida contra o treinador.
house-no-rule = Não existe a regra { $text }. As regras são: { $known }.
house-no-value = A regra { $name } não pode ser { $text }. Os valores são: { $known }.
house-twice = A regra { $name } aparece duas vezes.
house-not-taken = { $game } não aceita regras da casa. Harpa, Klondike e seus parentes aceitam.
house-no-spelling = Estas regras de { $game } não podem ser escritas, porque não são um jogo conhecido com regras da casa.

record-shape = Um registro é um objeto JSON com "format", "game" e "deck".
record-unknown-text = Este texto não é uma partida. O bot lê um registro em JSON, ou uma única posição de FreeCell com uma coluna por linha, seguida ou não de jogadas como 3a 8h.
record-at-line = Linha { $line }: { $cause }
record-no-key = Falta "{ $name }" no registro.
record-not-text = "{ $name }" deve ser um só texto, e não { $text }.
record-not-count = "{ $name }" deve ser um inteiro de 0 a { $most }, e não { $text }.
record-not-utf = "{ $name }" tem bytes que não são UTF-8. Salve o arquivo como UTF-8.
record-format = O formato { $text } é desconhecido; esta versão lê os formatos 1 e 2.
record-pack = Estas { $n } cartas não são as { $pack } de { $game }: { $faults }.
record-missing = faltam { $cards }
record-surplus = sobram { $cards }
record-broken = O registro da linha { $line } não é JSON válido: { $cause }.
record-too-deep = grande ou aninhado demais
record-cut-short = ele termina cedo demais
record-goes-wrong = o erro começa em { $text }
record-too-long = Um registro tem no máximo { $most } caracteres.
record-too-long-at = Linha { $line }: um registro tem no máximo { $most } caracteres.
record-too-many-moves = Um registro tem no máximo { $most } jogadas; este tem { $n }.
record-bad-move = Jogada { $number }: { $cause }
record-illegal = A jogada { $number } ({ $move }) não vale: { $cause }
record-near-key = O registro tem a chave { $text }. Se for "{ $name }", escreva assim; se não, mude o nome dela.
record-key-twice = O registro tem "{ $name }" duas vezes, com maiúsculas diferentes. Deixe uma.

position-shape = O formato 2 precisa de "start" com uma lista "columns", um texto por coluna.
position-columns = { $game } tem { $n } colunas, e a posição traz { $found }. Uma vazia é "".
position-no-cells = { $game } não tem células.
position-cells = "cells" é uma lista de { $n } textos: uma carta, ou "" se a célula está livre.
position-face-down = A coluna { $column } termina fechada. Ponha a última carta dela depois do |.
position-redeals =
    { $n ->
        [0] { $game } deixa repor o monte no máximo { $n } vezes: "redeals_left" está alto demais.
        [one] { $game } deixa repor o monte no máximo { $n } vez: "redeals_left" está alto demais.
       *[other] { $game } deixa repor o monte no máximo { $n } vezes: "redeals_left" está alto demais.
    }
position-needs-base = { $game } precisa do valor inicial "base", como "7".
position-not-a-rank = "base" { $text } não é um valor. Os valores são A, 2 a 9, T, J, Q e K.
position-no-base = { $game } não tem "base": as bases começam pelo Ás.
position-surplus = Estas cartas aparecem mais vezes que no baralho de { $game }: { $cards }.
position-not-home = As cartas não citadas estão na base, mas isso não vale para { $cards }: uma que sobe antes ainda está em jogo.
position-broken-runs = As cartas não citadas estão na base, mas isso não vale para { $cards }: só sobem sequências inteiras.
position-places = { $game } tem { $n } lugares, e a posição traz { $found }. Um vazio é -.
position-hollow = O lugar { $n } está vazio, mas tem uma carta em cima.
position-needs-waste = { $game } precisa de uma carta em "waste".

look-green = Feltro verde
look-blue = Azul oceano
look-wine = Veludo vinho
look-night = Meia-noite
look-classic = Clássicas
look-four-colour = Quatro cores
look-high-contrast = Alto contraste

count-move =
    { $n ->
        [0] { $n } jogadas
        [one] { $n } jogada
       *[other] { $n } jogadas
    }
count-hint =
    { $n ->
        [0] { $n } dicas
        [one] { $n } dica
       *[other] { $n } dicas
    }
count-undo =
    { $n ->
        [0] { $n } jogadas desfeitas
        [one] { $n } jogada desfeita
       *[other] { $n } jogadas desfeitas
    }
count-restart =
    { $n ->
        [0] { $n } recomeços
        [one] { $n } recomeço
       *[other] { $n } recomeços
    }

caption-draw = Comprar
caption-redeal = Comprar (repor)
caption-move = { $cards } { $source } → { $target }
    .spoken = { $cards } { $source } para { $target }
caption-run = { $card }+{ $n }
    .spoken = { $card } mais { $n }
caption-home = base
    .spoken = a base
caption-onto = { $card } col { $column }
    .spoken = { $card } na coluna { $column }
caption-gap = col { $column } vazia
    .spoken = a coluna { $column } vazia
caption-cell = célula
    .spoken = uma célula
caption-pair = { $card } + { $other }
    .spoken = { $card } e { $other }

source-column = col { $column }
    .spoken = da coluna { $column }
source-waste = descarte
    .spoken = do descarte
source-reserve = reserva
    .spoken = da reserva
source-foundation = base
    .spoken = da base
source-cell = célula
    .spoken = da célula

typed-too-long = Está longo demais: no máximo { $most } caracteres por vez.
typed-empty = Não há nenhuma jogada aí. Tente d (comprar) ou 7h 3 (7♥ para a coluna 3).
typed-not-a-move = A jogada { $number }, { $text }, não foi entendida. Tente d (comprar) ou 7h 3 (7♥ para a coluna 3).
typed-in-list = Jogada { $number }, { $text }: { $cause }
typed-ambiguous = Isso pode ser mais de uma jogada. Digite { $moves }.
typed-ambiguous-unseen = Isso pode ser mais de uma jogada. Envie só as jogadas anteriores e consulte a mesa de novo.
typed-no-base = Nenhuma coluna termina em { $card }.
typed-no-gap = Essa coluna vazia não existe.
typed-no-card = Não há { $card } à vista que possa ir para lá.
typed-no-move = Essa carta não tem para onde ir.
typed-returned =
    { $cause }
    Nada foi jogado. Você digitou: { $text }
typed-box = Uma ou mais jogadas
typed-example = d compra. 7h 3 põe o 7♥ na coluna 3.
typed-cell-example = 7h 3 põe o 7♥ na coluna 3, e 7h célula o põe numa célula.
typed-charged =
    { $n ->
        [0] { $cause } Suas jogadas anteriores mostraram cartas novas, então isso custa { $n } pontos.
        [one] { $cause } Suas jogadas anteriores mostraram cartas novas, então isso custa { $n } ponto.
       *[other] { $cause } Suas jogadas anteriores mostraram cartas novas, então isso custa { $n } pontos.
    }
typed-stopped = { $cause } As jogadas anteriores foram feitas.
typed-cell-taken = A célula { $letter } está ocupada.
typed-as-card = { $text } foi lido como a carta { $card }, e não como notação padrão.
typed-as-standard = Lido como notação padrão: { $text } indica lugares, não uma carta.
typed-not-a-card = A jogada { $number }, { $text }, não foi entendida. Tente d (comprar) ou 7h (jogar o 7♥).
typed-not-a-pair = A jogada { $number }, { $text }, não foi entendida. Tente d (comprar) ou 7h+6d (retirar 7♥ e 6♦).
typed-card-example = d compra. 7h 8s joga o 7♥ e depois o 8♠.
typed-pair-example = d compra. 7h+6d retira o 7♥ e o 6♦.
typed-two-meanings = { $text } pode ser duas coisas. Digite { $card } para a carta, ou então { $move }.
typed-ace-or-ten = { $text } pode ser o Ás ou o dez. Digite { $ace } para o Ás ou { $ten } para o dez.
typed-near = { $cause } Você quis dizer { $name }?

hint-guess = É só um palpite. { $why }
hint-hurried = O bot está ocupado, então é um palpite. { $why }
hint-won = A partida está ganha.
hint-lost = Não dá mais para ganhar esta partida.
hint-dead-end = Nenhuma jogada ajuda mais.
hint-stuck = Nenhuma jogada parece ajudar.
hint-coach = Sugestão do treinador. { $why }
hint-peeked = { $why } Isso se baseia em cartas que você não vê.
why-gain = { $move }: { $gain }
why-manoeuvre = { $aim } Comece com { $move }.
aim-win = Vença o jogo.
aim-run = Complete uma sequência.
aim-free =
    { $n ->
        [one] Libere a coluna { $column }, que esconde { $n } carta.
       *[other] Libere a coluna { $column }, que esconde { $n } cartas.
    }
aim-reserve = Tire uma carta da reserva.
aim-home = Suba { $card } para a base.
aim-stock = Abra espaço para { $card }, do monte.
aim-empty = Esvazie a coluna { $column }.
aim-join = Junte cartas em sequências mais longas.
aim-pair = Compre até poder retirar { $cards }.
aim-chain = Jogue a série { $cards }.
aim-chain-stop = Jogue a série { $cards } e pare aí.
aim-draw-chain = Compre até poder jogar { $cards }.
why-harm = { $move } é pior: { $harm }
why-proved = { $move }: isso leva à vitória.
why-judged = { $move }: parece o melhor.
why-preferred = { $move }: parece melhor que { $other }.
gain-wins = isso vence a partida.
gain-completes = completa uma sequência.
gain-turns-up =
    { $n ->
        [0] abre uma das { $n } cartas fechadas da coluna { $column }.
        [one] abre a última carta fechada da coluna { $column }.
       *[other] abre uma das { $n } cartas fechadas da coluna { $column }.
    }
gain-reveals =
    { $n ->
        [0] abre { $n } cartas.
        [one] abre uma carta.
       *[other] abre { $n } cartas.
    }
gain-reserve = tira uma carta da reserva.
gain-safe = nenhuma outra carta precisa desta.
gain-twin-home = assim a gêmea, { $card }, pode subir.
gain-then-home = depois dá para subir { $card }.
gain-then-onto = depois dá para pôr { $card } sobre { $other }.
gain-then-gap = depois dá para pôr { $card } na coluna vazia.
gain-then-turns-up = depois dá para mover { $card } e abrir uma carta.
gain-empties = esvazia a coluna { $column }.
gain-fills = não dá para distribuir com uma coluna vazia.
gain-in-suit = forma uma sequência de { $n } do mesmo naipe.
gain-cell = libera uma célula.
gain-digs-lower = embaixo está { $card }, que precisa sair antes.
gain-digs = mais abaixo está { $card }, que pode subir.
gain-saves = a próxima compra enterraria { $card }.
gain-uncovers = libera { $card }.
gain-uncovers-waste = libera { $card } no descarte.
gain-from-stock = tira uma carta do monte.
gain-free-look = as passadas são ilimitadas, então olhar o monte não custa nada.
gain-no-move = nenhuma carta pode ser jogada.
gain-nothing-new = nenhuma jogada vira uma carta nem completa uma sequência.
gain-can-wait = o descarte não tem nada jogável, e as outras jogadas podem esperar.
gain-comes-again = { $card } pode esperar, pois o descarte passa de novo.
gain-redeal = o descarte volta para o monte.
gain-no-pair = nenhum par tira uma carta da pirâmide.
gain-keeps = assim { $card } fica para depois.
gain-clears-one = tira uma carta da mesa.
gain-king = um Rei não precisa de par.
gain-chain = depois dá para jogar { $cards }.
gain-clears =
    { $n ->
        [0] tira { $n } cartas da pirâmide.
        [one] tira uma carta da pirâmide.
       *[other] tira { $n } cartas da pirâmide.
    }
harm-dead-end = depois nenhuma jogada ajuda mais.
harm-buries =
    { $n ->
        [0] enterra na última passada { $n } cartas, entre elas { $card }.
        [one] enterra na última passada { $card }.
       *[other] enterra na última passada { $n } cartas, entre elas { $card }.
    }
harm-pass =
    { $n ->
        [0] gasta { $n } passadas do monte.
        [one] gasta uma passada do monte.
       *[other] gasta { $n } passadas do monte.
    }
harm-skips = { $card } teria de esperar a próxima passada.
harm-deals = cobre todas as colunas.
harm-covers = cobre { $card }.
harm-covers-home = cobre { $card }, que poderia subir.
harm-no-place = não deixa lugar para { $card }.
harm-cell = ocupa uma célula.
harm-gap = ocupa a última coluna vazia.
harm-mixes = naipes misturados não se movem juntos.
harm-blocks =
    { $n ->
        [0] bloqueia { $n } cartas fechadas da coluna { $column }.
        [one] bloqueia uma carta fechada da coluna { $column }.
       *[other] bloqueia { $n } cartas fechadas da coluna { $column }.
    }
harm-forgoes = abre mão de { $move }, que dá para jogar agora.
harm-no-partner = nunca mais daria para tirar { $card }.
harm-stuck = { $card } nunca mais sairia da coluna { $column }.
harm-never-home = { $card } nunca mais chegaria à base.
harm-extra = { $card } custaria uma jogada a mais.
harm-returns = seria preciso trazer { $card } de volta da base.
harm-wasted = desperdiça uma jogada.
harm-lost = o quebra-cabeça ficaria sem solução.
harm-longer = exige mais jogadas.

step-last = Última: { $step }
told-moved = Você moveu { $move }.
told-cleared = Você retirou { $cards }.
told-drew = Você comprou { $cards }.
told-drew-many = Você comprou { $n } vezes, até { $card }.
told-redealt = O descarte voltou a ser o monte.
told-dealt = Cada coluna recebeu uma carta.
told-turned = Na coluna { $column } apareceu { $card }.
told-revealed = Apareceu { $card }.
told-reserve = A reserva agora mostra { $card }.
told-refilled = { $card } preencheu a coluna { $column }.
told-run-left = Subiu uma sequência de { $suit }.
told-homed = Para a base: { $cards }.
told-many-homed = Subiram { $n } cartas.
told-more = Depois aconteceram mais { $n } coisas.
step-drew = comprou { $cards }
step-redealt = monte reposto
step-dealt = fileira distribuída
step-run-left = subiu uma sequência de { $suit }
step-many-homed =
    { $n ->
        [0] { $n } cartas para a base
        [one] { $n } carta para a base
       *[other] { $n } cartas para a base
    }
step-more = mais { $n }

scene-deals-left =
    { $n ->
        [0] restam { $n } rodadas
        [one] resta { $n } rodada
       *[other] restam { $n } rodadas
    }
scene-unlimited = Sem limite
scene-hint = Dica: { $move }.
scene-empty = sem cartas
scene-stock = Monte: { $n }.
scene-stock-redeal = Monte: { $n }, dá para repor.
scene-waste = Descarte: { $card }.
scene-waste-fan = Descarte: { $card }, sobre { $under }.
scene-reserve = Reserva: { $card }, { $n } ao todo.
scene-no-reserve = Reserva: vazia.
scene-cells = Células: { $cards }.
scene-free-cells = Células: as { $n } livres.
scene-free = livre
scene-runs = Sequências prontas: { $n } de { $of }.
scene-home = Base: { $cards }.
scene-home-base = Base, valor inicial { $rank }: { $cards }.
scene-column = Coluna { $column }: { $cards }.
scene-column-down =
    { $n ->
        [0] Coluna { $column }: { $n } fechadas, { $cards }.
        [one] Coluna { $column }: { $n } fechada, { $cards }.
       *[other] Coluna { $column }: { $n } fechadas, { $cards }.
    }
scene-gaps =
    { $n ->
        [one] Coluna vazia: { $columns }.
       *[other] Colunas vazias: { $columns }.
    }
scene-stock-shown = Monte, em ordem: { $cards }.
scene-coming = Jogáveis mais adiante nesta passada: { $cards }.
scene-coming-next = Jogáveis na próxima passada: { $cards }.
scene-pass = Passada { $n }/{ $of }
scene-left =
    { $n ->
        [0] restam { $n } jogadas
        [one] resta { $n } jogada
       *[other] restam { $n } jogadas
    }
scene-over =
    { $n ->
        [0] { $n } jogadas a mais
        [one] { $n } jogada a mais
       *[other] { $n } jogadas a mais
    }
scene-row = Fileira { $n }: { $cards }.
scene-gone =
    { $n ->
        [one] { $n } retirada
       *[other] { $n } retiradas
    }
scene-face-down =
    { $n ->
        [one] { $n } fechada
       *[other] { $n } fechadas
    }
scene-free-card = { $card } (livre)
scene-stock-top = Monte: { $n }, em cima { $card }.
scene-won-home = As { $n } cartas estão na base.
scene-won-cleared = As { $n } cartas foram retiradas.

picture-base = Início { $rank }
picture-runs = Sequências
picture-of = { $n } de { $of }
picture-reserve = Reserva
picture-won = Você ganhou!
picture-in-moves =
    { $n ->
        [0] em { $n } jogadas
        [one] em { $n } jogada
       *[other] em { $n } jogadas
    }
picture-cards-home = Progresso
picture-won-of = Vitórias: { $n } de { $of }
picture-day-won = Ganhou
picture-day-played = Jogou
picture-day-rest = Folga
picture-rating =
    { $n ->
        [0] Rating em { $n } quebra-cabeças
        [one] Rating em { $n } quebra-cabeça
       *[other] Rating em { $n } quebra-cabeças
    }
picture-next-first = Monte, em ordem
picture-puzzle = Quebra-cabeça de { $game }
picture-home = Bases
picture-left =
    { $n ->
        [0]
            jogadas
            restantes
        [one]
            jogada
            restante
       *[other]
            jogadas
            restantes
    }
picture-over =
    { $n ->
        [0]
            jogadas
            a mais
        [one]
            jogada
            a mais
       *[other]
            jogadas
            a mais
    }
picture-gaps =
    { $n ->
        [0] { $n } vazias
        [one] vazia
       *[other] { $n } vazias
    }
picture-solved-in = Resolvido em { $n } jogadas
picture-can-be = Dá para fazer em { $n }
picture-by-threes = Monte, de três em três
picture-hinted =
    { $n ->
        [0] Progresso, com { $n } dicas
        [one] Progresso, com { $n } dica
       *[other] Progresso, com { $n } dicas
    }
picture-pairs =
    Pares somam 13
    { $jack } 11, { $queen } 12, { $king } 13
picture-neighbours =
    Um acima
    ou um abaixo
picture-no-corner =
    Um acima ou abaixo,
    não de { $king } a { $ace }
picture-chain = Série { $n }

stock-title = O monte
stock-seen = O monte, até onde você viu.
stock-ticked = As marcadas ficam por cima, se você não usar nenhuma antes
stock-unseen =
    { $n ->
        [0] { $n } cartas ainda não vistas
        [one] { $n } carta ainda não vista
       *[other] { $n } cartas ainda não vistas
    }
stock-empty = Vazio
stock-stock = Monte, em ordem
stock-waste = Descarte, a de cima por último
stock-next-pass = Descarte, na ordem da próxima passada
stock-playable = { $text } (jogável)

guide-alt = A mesa de { $game }.
guide-stock = Monte
guide-waste = Descarte
guide-deals = Uma carta por coluna, se nenhuma está vazia
guide-draws =
    { $n ->
        [0] Compra { $draw } para o descarte, { $n } passadas
        [one] Compra { $draw } para o descarte, { $n } passada
       *[other] Compra { $draw } para o descarte, { $n } passadas
    }
guide-runs = Sequências prontas
guide-foundations = Bases
guide-whole-runs = De Rei a Ás num naipe, sai da mesa
guide-from-base = Por naipe desde o início, Ás sobre Rei
guide-from-lowest = Por naipe, de { $rank } a Rei
guide-columns = Colunas
guide-moving = Mover
guide-gap = Coluna vazia
guide-refilled = A reserva a preenche, enquanto durar
guide-cells = Células
guide-hold = Cada uma guarda uma carta
guide-unlimited = Compra { $draw } para o descarte, sem limite
guide-building-alternate = Descem alternando as cores
guide-building-suit = Descem no mesmo naipe
guide-building-any = Descem em qualquer naipe
guide-takes-king = Aceita um Rei
guide-takes-any = Aceita qualquer carta

moving-run = Toda sequência anda junta
moving-suit_run = Sequência de um naipe anda junta
moving-king_run = Uma por vez, exceto a sequência de um Rei
moving-single = Uma carta de cada vez
moving-room = Uma carta, mais uma por célula livre

label-move = { $card }{ $source }→{ $target }{ $place }
    .spoken = { $card }{ $source } para { $target }{ $place }
label-gap = vazia
    .spoken = uma coluna vazia
label-at-column = ({ $column })
    .spoken = { " " }na coluna { $column }
label-at-waste = (descarte)
    .spoken = { " " }do descarte
label-at-reserve = (reserva)
    .spoken = { " " }da reserva
label-at-cell = (célula)
label-at-foundation = (base)
    .spoken = { " " }da base
label-chain = { $move } ({ $n } cartas)
    .spoken = { $move }, { $n } cartas ao todo
label-fetch = { $draw } { $move }
    .spoken = { $draw }, depois { $move }
label-draws =
    { $n ->
        [0] Comprar { $n } vezes
        [one] Comprar uma vez
       *[other] Comprar { $n } vezes
    }
label-skip = Pule { $n }, { $move }
    .spoken =
        { $n ->
            [0] Pule { $n } cartas, depois { $move }
            [one] Pule { $n } carta, depois { $move }
           *[other] Pule { $n } cartas, depois { $move }
        }
label-bury = ⚠ Enterre { $n }, { $move }
    .spoken = Enterre { $n } no descarte, depois { $move }
label-pass = { $start }, { $move }
    .spoken = { $start }, depois { $move }
label-pass-skip = { $start }, pule { $n }, { $move }
    .spoken = { $start }, pule { $n }, depois { $move }
label-pass-bury = ⚠ Reponha e enterre { $n }, { $move }
    .spoken = Comece a última passada e enterre { $n }, depois { $move }
label-new-pass = Nova passada
label-numbered-pass = Passada { $n }
label-last-pass = Última passada
label-all-home = Subir as { $n }
label-menu =
    { $n ->
        [0] Mais { $n } jogadas
        [one] Mais { $n } jogada
       *[other] Mais { $n } jogadas
    }
label-others = Mais { $n }…
label-borrowings = Tirar da base…
label-stock-farther = Mais adiante no monte
label-menu-and-stock = Mais jogadas, também do monte
label-next-pass = Na próxima passada…
label-other-twin = 2º { $card }
    .spoken = a outra carta { $card }
label-where-to = { $card }→…
    .spoken = { $card }, com vários lugares

button-draw = Comprar
button-draw-on = Comprar até poder jogar
button-finish = Completar
button-play-out = Terminar por mim (conta como dica)
button-undo = Desfazer
button-redo = Refazer
button-restart = Reiniciar
button-go-back = Retroceder
button-give-up = Desistir
button-end = Encerrar partida
button-hint = Dica
button-follow =
    { $n ->
        [one] Fazer esta { $n } jogada
       *[other] Fazer estas { $n } jogadas
    }
button-outlook = Ainda dá para ganhar?
button-more = …
    .spoken = Mais
button-type = Digitar jogadas
button-stock = Ver o monte
button-rules = Regras
button-again = Nova partida
button-same = Mesmas cartas
button-share = Compartilhar
button-ranks = Ranking
button-review = Análise
button-replay = Postar replay
button-export = Exportar
button-back = Voltar
button-play = Jogar { $game }
button-my-own = Começar a minha
button-retry = Tentar de novo
button-another = Próximo quebra-cabeça
button-today = Quebra-cabeça do dia
button-todays-game = Jogo do dia
button-priced = { $label } −{ $n }
    .spoken =
        { $n ->
            [0] { $label }, custa { $n } pontos
            [one] { $label }, custa { $n } ponto
           *[other] { $label }, custa { $n } pontos
        }
button-draw-rest = Comprar o resto
button-draw-last = ⚠ Gastar a última passada
    .spoken = Gastar a última passada
button-empty = Vazio
button-back-moves =
    { $n ->
        [0] Voltar { $n } jogadas
        [one] Voltar { $n } jogada
       *[other] Voltar { $n } jogadas
    }
button-take-back = Desfazer essa
button-find-slip = Voltar ao erro (uma dica)
button-easy = Jogar uma partida fácil
button-alike = Mais como este
button-solution = Solução
button-coach = Desafiar o treinador
button-anyway = { $label } mesmo assim

command-draw-on = seguir,próxima
command-undo = volta
command-hint = palpite
command-outlook = ganhar
command-give-up = encerrar
command-stock = monte
command-more = ajuda,mais
command-again = nova
command-same = mesma
command-export = registro
command-auto = auto
command-stats = estatísticas
command-quit = sair
command-yes = s,sim
command-another = quebra-cabeça,outro,problema

confirm-restart = Começar de novo? Conta como desfazer todas as jogadas.
confirm-restart-yes = Sim, reiniciar
confirm-give-up = Encerrar esta partida de vez?
confirm-give-up-yes = Sim, desistir

tag-together = Em grupo
tag-sparring = Contra o treinador
tag-what-if = E se…
tag-daily = Partida do dia
tag-past-daily = Partida antiga
tag-challenge = Desafio
tag-pasted = Colada

deal-winnable = tem solução
deal-number = partida { $number }, com solução
deal-unproved = partida { $number }, talvez sem solução
deal-microsoft = partida { $number } da Microsoft
deal-microsoft-lost = partida { $number } da Microsoft, sem solução
deal-microsoft-unproved = partida { $number } da Microsoft, talvez sem solução
deal-own = partida { $number }, que não é da Microsoft
deal-microsoft-proved = partida { $number } da Microsoft, com solução

board-hint = 💡 { $why }
    .spoken = Dica: { $why }
board-clock = O relógio está correndo. Fecha { $when }.
board-beat =
    { $n ->
        [one] Vença em menos de { $n } jogada para ganhar mais pontos. Fecha { $when }.
       *[other] Vença em menos de { $n } jogadas para ganhar mais pontos. Fecha { $when }.
    }
board-points =
    { $n ->
        [0] { $n } pontos
        [one] { $n } ponto
       *[other] { $n } pontos
    }
board-count =
    { $n ->
        [one] { $n } jogada a bater
       *[other] { $n } jogadas a bater
    }
board-chain = 🔥 Uma série de { $n } cartas!
    .spoken = Uma série de { $n } cartas!
board-stale = Esse botão era antigo. Esta é a mesa atual.
board-later = A análise e o replay abrem { $when }.
board-fill-gap = Preencha a coluna vazia antes de distribuir.
board-last-pass = ⚠ Última passada. Uma carta enterrada só fica livre se você jogar as que estão por cima.
board-tray = Abaixo das colunas está o monte, em ordem. As cartas douradas já encaixam, e as cinzas ficam cobertas.
board-next-is-last = ⚠ A próxima passada é a última.
board-won =
    { $n ->
        [0] 🎉 **Você ganhou em { $n } jogadas!**
        [one] 🎉 **Você ganhou em { $n } jogada!**
       *[other] 🎉 **Você ganhou em { $n } jogadas!**
    }
board-over-home = Fim de jogo: { $n } de { $of } cartas na base
board-over-cleared = Fim de jogo: { $n } de { $of } cartas retiradas
board-at-best-home = Fim de jogo. Você chegou a { $n } de { $of } cartas na base
board-at-best-cleared = Fim de jogo. Você chegou a { $n } de { $of } cartas retiradas

outlook-winnable = **Sim**, dá para ganhar. A Dica mostra como.
outlook-unwinnable = **Não**, não dá mais para ganhar.
outlook-unknown = **Não se sabe.** Nenhuma vitória foi encontrada.
outlook-back =
    { $n ->
        [0] Dava para ganhar { $n } jogadas atrás.
        [one] Dava para ganhar { $n } jogada atrás.
       *[other] Dava para ganhar { $n } jogadas atrás.
    }
outlook-chance = Daqui o treinador ganha em **cerca de { $chance }** das vezes.

task-1 = Na coluna, um 6 vermelho vai sobre um 7 preto, e assim por diante. Ponha o 6♥ sobre o 7♠.
task-2 = Apareceu um Ás. Você ganha levando cada naipe para a base, de Ás a Rei. Leve-o para lá.
task-3 = Para ver cartas novas, toque em Comprar.
task-4 = A carta de cima do descarte pode ser jogada. Ponha o 5♣ sobre o 6♥.
task-5 = Esta é uma mesa nova. Na Harpa, uma sequência não anda junta. Para liberar o 9♠, deixe antes o 7♣ sobre o 8♦.
task-6 = O 8♥ também cabe sobre o 9♣. Leve-o para lá.
task-7 = Agora o 9♠ está livre. Mova-o, e uma carta se abre.
task-8 = Esta é uma mesa nova. O 6♣ precisa de um 7 vermelho, e há um na base. Desça o 7♥ sobre o 8♠.
task-9 = Agora ponha o 6♣ sobre o 7♥.
task-10 = Aqui está uma nova mesa. Um rei precisa de uma coluna vazia, então mova primeiro a carta da coluna 1.
task-11 = Um Rei pode levar a sequência inteira para uma coluna vazia. Mova-o para lá.
task-12 = O monte acabou. Toque em “{ draw-redeal }” para passar por ele de novo. Dá para fazer isso duas vezes por partida.
task-done = Isso é toda a Harpa. Agora tente a versão curta: leva cinco minutos, e Dica ajuda se você travar.
task-left = Você saiu do tutorial. /tutorial começa de novo.
task-title = Tutorial
task-heading = **Tutorial { $n }/{ $of }**
task-follow = Essa jogada fica para depois. { $text }

review-heading = **Análise**
review-habit = **Da próxima vez:** { $habit }
review-drawn-past =
    { $n ->
        [one] Você comprou { $n } vez quando podia jogar uma carta.
       *[other] Você comprou { $n } vezes quando podia jogar uma carta.
    }
review-move = Jogada { $n }
review-way-on = Como seguir
ending-won = Suas jogadas: **{ $n }**. As do treinador com as mesmas cartas: **{ $coach }**.
ending-won-alone = Você venceu uma distribuição que o treinador perde.
ending-unwinnable = Esta distribuição não podia ser vencida.
ending-undecided = O bot não sabe dizer se esta distribuição podia ser vencida.
ending-undecided-after = O jogo ainda podia ser vencido antes da jogada { $n }. Depois disso, o bot não sabe.
review-percent = { $n }%
review-working = O treinador está revendo sua partida… { $done }
review-chart = Chance estimada de vencer
review-alt = A chance de ganhar ao longo da partida: { $chances }.
review-overview = Resumo
review-tell = Mostrar
review-from-here = Jogar daqui

afterwards-record = Esta partida em arquivo, para `harp-bot replay`.
afterwards-replay =
    { $n ->
        [0] { $name } jogou { $game } em { $n } jogadas.
        [one] { $name } jogou { $game } em { $n } jogada.
       *[other] { $name } jogou { $game } em { $n } jogadas.
    }
afterwards-replay-alt = A partida, jogada a jogada.

start-already = Você já tem uma partida aberta: { $game }.
start-continue = Continuar
start-replace = Desistir e começar outra
start-choose = Escolha um jogo
start-open = Você tem { $n } partidas abertas.
start-ended = Escolha uma das suas partidas encerradas.
start-none-ended = Você ainda não encerrou nenhuma partida.
start-other-game = Escolha um jogo

result-points =
    { $n ->
        [0] **{ $n } pontos**
        [one] **{ $n } ponto**
       *[other] **{ $n } pontos**
    }
result-count =
    { $n ->
        [one] A marca a bater era { $n } jogada.
       *[other] A marca a bater era { $n } jogadas.
    }
result-for-win = { $n } pela vitória
result-for-progress = { $n } pelo progresso
result-under = +{ $n } por jogadas poupadas
result-over = −{ $n } por jogadas a mais
result-for-hints = −{ $n } por dicas
result-for-undos = −{ $n } por desfazer
result-sum =
    { $n ->
        [one] **{ $n } ponto**: { $parts }
       *[other] **{ $n } pontos**: { $parts }
    }
result-floored =
    { $n ->
        [0] **{ $n } pontos**, o que você tinha antes de pedir uma dica ou desfazer
        [one] **{ $n } ponto**, o que você tinha antes de pedir uma dica ou desfazer
       *[other] **{ $n } pontos**, o que você tinha antes de pedir uma dica ou desfazer
    }
result-hinted =
    { $n ->
        [0] 💡 { $n } dicas
        [one] 💡 { $n } dica
       *[other] 💡 { $n } dicas
    }
result-unhinted = sem dicas
result-chain = maior série: { $n }

daily-today = Jogar a de hoje
daily-this = Jogar também
daily-finish = Terminar a de ontem
daily-which = A de ontem ainda está aberta para você, e fecha { $when }. Qual agora?
daily-card = **{ $series }, { $day }** · { $level }
round-shared =
    { $n ->
        [one] **Rodada de { $day }: { $n } ponto**
       *[other] **Rodada de { $day }: { $n } pontos**
    }
round-spoken-week = { $name } tem { $total } no total: { $days }.
daily-curve = O progresso da partida, até { $n } cartas.
daily-streak =
    { $n ->
        [0] ofensiva: { $n } dias
        [one] ofensiva: { $n } dia
       *[other] ofensiva: { $n } dias
    }
daily-still-ranked = Você ainda pode jogar o quebra-cabeça de { $day } por estrelas em outro servidor seu. Se o vir aqui antes, lá ele não vale.
daily-play-anyway = Jogar sem ranking
daily-show-anyway = Ver a solução mesmo assim

challenge-offer = { $name } desafia { $opponent }: **{ $game }**, com as mesmas cartas. O convite expira { $when }.
challenge-accept = Aceitar
challenge-play = Jogar
challenge-running = { $name } e { $opponent } estão jogando **{ $game }**, cada um em particular. Termina { $when }.
challenge-accepted = { $name }, { $opponent } aceitou seu desafio.
challenge-wins = **Desafio de { $game }**: { $name } venceu.
challenge-draw = **Desafio de { $game }**: empate.
challenge-absent = não jogou
challenge-decline = Recusar
challenge-declined = { $opponent } recusou o desafio de { $name }.
challenge-withdrawn = { $name } retirou o desafio a { $opponent }.
challenge-rematch = Revanche
challenge-score = Até agora: { $name } { $score } { $opponent }
open-offer = { $name } desafia todo mundo: **{ $game }**, as mesmas cartas para todos, cada um em particular. Termina { $when }.
open-named = Se você jogar, seu nome e seu resultado aparecem aqui.
open-playing =
    { $n ->
        [one] { $n } ainda está jogando
       *[other] { $n } ainda estão jogando
    }
open-over = **Desafio de { $game }**: o resultado final.
open-unplayed = **Desafio de { $game }**: ninguém jogou.
challenge-draws =
    { $n ->
        [one] { $n } empate
       *[other] { $n } empates
    }

period-today = hoje
period-yesterday = ontem
period-week = esta semana
period-last-week = semana passada
period-month = este mês
period-last-month = mês passado
period-all = desde sempre

scope-server = este servidor
scope-everyone = todos
leaderboard-title-win = { $game } do dia
leaderboard-title-par = Quebra-cabeça do dia
leaderboard-title-round = Rodada do dia

leaderboard-somebody = *alguém*
leaderboard-empty = Ainda não há ninguém neste ranking. Saia na frente!
leaderboard-previous = Anterior
leaderboard-next = Próxima
leaderboard-own = Minha posição
leaderboard-week = A semana, dia a dia. Contam os cinco melhores de cada um.
leaderboard-post = Publicar para todos
leaderboard-ties = Ver todos os empatados
leaderboard-tie =
    { $n ->
        [one] Lugar { $place }: { $n } jogador
       *[other] Lugar { $place }: { $n } jogadores
    }
listing-leave = Sair dos rankings
listing-notice = Os membros daqui veem seu nome e seus resultados.
listing-left = Você saiu dos rankings deste servidor, e continua fora mesmo jogando.
listing-come-back = Voltar a aparecer
leaderboard-overview = Resumo
leaderboard-all = Todas as posições
leaderboard-to-everyone = Todos os servidores
leaderboard-to-server = Este servidor
leaderboard-period = Escolha um período
leaderboard-played =
    { $n ->
        [0] { $n } jogaram
        [one] { $n } jogou
       *[other] { $n } jogaram
    }
leaderboard-players =
    { $n ->
        [0] { $n } jogadores
        [one] { $n } jogador
       *[other] { $n } jogadores
    }
leaderboard-place = Sua posição: { $n }
leaderboard-better = { $place }, melhor que { $share }
leaderboard-bar-stars =
    { $n ->
        [one] { $n } jogador com { $range } de 3 estrelas
       *[other] { $n } jogadores com { $range } de 3 estrelas
    }
leaderboard-bar-points =
    { $n ->
        [one] { $n } jogador com { $range } pontos
       *[other] { $n } jogadores com { $range } pontos
    }
leaderboard-some = { $names } e mais { $n }
leaderboard-not-kept = O ranking desse dia não é mais guardado.

stats-of = Estatísticas de { $name }
stats-streak =
    { $n ->
        [0] Ofensiva: **{ $n } dias**, recorde { $longest }
        [one] Ofensiva: **{ $n } dia**, recorde { $longest }
       *[other] Ofensiva: **{ $n } dias**, recorde { $longest }
    }
stats-tally =
    { $n ->
        [0] **{ $game }** { $level }: { $n } partidas, vitórias { $wins }
        [one] **{ $game }** { $level }: { $n } partida, vitórias { $wins }
       *[other] **{ $game }** { $level }: { $n } partidas, vitórias { $wins }
    }
stats-best =
    { $n ->
        [0] recorde { $time }, { $n } jogadas
        [one] recorde { $time }, { $n } jogada
       *[other] recorde { $time }, { $n } jogadas
    }
stats-none = Nenhuma partida ainda. /play começa uma.
stats-calendar = Partidas do dia, { $month }: { $days }.
stats-ratings = Últimos ratings: { $ratings }.
stats-day-won = dia { $n }: ganhou
stats-day-played = dia { $n }: jogou
stats-day-rest = dia { $n }: folga
stats-no-days = nenhuma ainda
stats-puzzles = **Quebra-cabeças do dia** resolvidos: { $n } ({ $stars })
stats-rating = **Rating de quebra-cabeças { $rating }**
stats-weakest = tema mais fraco: { $theme }
stats-practise = Treinar: { $theme }

setting-title = **Suas configurações**, para todos os jogos e servidores. A mesa em texto é para leitores de tela.
setting-theme = Mesa
setting-cards = Cartas
setting-auto = Jogadas automáticas
setting-private = Particular por padrão
setting-text_board = Mesa em texto
setting-public_name = Meu nome em outros servidores
setting-on = { $name }: sim
setting-off = { $name }: não
setting-preview = Prévia
setting-sample = Uma mesa de exemplo.
setting-remind = Lembrete de ofensiva
setting-challenges = Aceitar desafios
setting-rating = Pontuação de quebra-cabeças
setting-language = Idioma
setting-follow = como no Discord
setting-jqk = Cartas com J, Q, K
setting-leave-all = Sair dos rankings de servidores sem este bot

forget-question = Isto apaga para sempre suas partidas, resultados, nome e configurações; antes, você pode pegar uma cópia. { $kept }
forget-kept = O bot guarda só um código calculado a partir do seu id. Ele impede que um backup traga seus dados de volta e que você repita a partida de hoje. Os limites diários continuam valendo, e você segue fora dos rankings de que saiu ou em que foi ocultado.
forget-takeout = Exportar meus dados
forget-erase = Apagar tudo
forget-cancel = Cancelar
forget-copy = Isto é tudo o que o bot guardou sobre você. Se uma partida ainda está aberta ou é secreta, o arquivo avisa que as cartas dela foram retidas.
forget-done = Seus dados foram apagados. { $kept }
forget-cancelled = Nada foi apagado.
forget-cut-short = Isso foi interrompido, porque seus dados estão sendo apagados.
link-privacy = Privacidade
link-terms = Termos
link-report = Relatar um problema
forget-ends-boards = **As partidas em grupo que você abriu vão terminar para todos.**
forget-ends-challenges = **Seus desafios em andamento também vão terminar para os adversários.**

server-channel = A postagem diária sai em <#{ $channel }> às { $time }. A próxima chega { $when }.
server-round = A rodada do dia é o quebra-cabeça e este jogo: **{ $game }**.
server-round-puzzle = A rodada do dia é só o quebra-cabeça.
server-from-tomorrow = Isso começa amanhã, porque alguém já jogou hoje.
server-resting = Ninguém joga há duas semanas. A publicação em <#{ $channel }> volta quando alguém jogar.
welcome-text =
    Olá! Eu dou as cartas da paciência. Todo dia há um quebra-cabeça de dois minutos e um jogo, com as mesmas cartas para todos aqui.
    Se você gerencia este servidor, escolha em Configurar onde eu os publico.
welcome-set-up = Configurar
welcome-zone = Uma cidade grande do seu fuso horário
welcome-channel = O canal da publicação diária
welcome-game = O jogo do dia
champion-button = Campeões
champion-heading = **Os campeões deste servidor**
champion-week = Semana de { $day }: { $names }, { $score }
champion-role = O campeão de cada semana fica com <@&{ $role }> na semana seguinte.
champion-none = O campeão não recebe cargo. Você pode escolher um com /server champion.
champion-stop = Não dar cargo
champion-no-role = ⚠️ Nesta semana ninguém fica com <@&{ $role }>. { $cause }
champion-too-many = Mais de { $n } jogadores empataram.
champion-fault-gone = O cargo foi excluído. Escolha outro com /server champion.
champion-fault-special = O próprio Discord gerencia esse cargo. Escolha um comum com /server champion.
champion-fault-powers = Esse cargo tem uma permissão ou um canal que @everyone não tem, e qualquer um pode ser campeão. Remova isso e use /server champion de novo.
champion-fault-admin = Quem escolhe o cargo precisa de “Gerenciar cargos” e de um cargo mais alto. Um admin assim deve usar /server champion.
champion-fault-bot = O bot precisa de “Gerenciar cargos”, e o cargo dele deve ficar acima desse. Depois use /server champion de novo.
server-no-channel = Ainda não há postagem diária. Escolha um canal com /server announce e ela sai às { $time }.
server-hidden = { $name } não aparece mais nos rankings deste servidor.
server-shown = { $name } pode aparecer nos rankings deste servidor.
server-role = A postagem menciona <@&{ $role }>.
server-role-gone = ⚠️ O cargo da postagem foi excluído, então ninguém é avisado. Indique outro com /server announce.
server-role-mute = ⚠️ A postagem não consegue mencionar <@&{ $role }>. Permita que qualquer um @mencione esse cargo.
server-language = Idioma: **{ $language }**
server-stopped = A postagem diária está desligada.
server-time = O fuso horário é **{ $zone }**, onde agora são { $time }. O próximo dia começa { $when }. /server time muda o fuso.
server-preview = A postagem fica assim:
server-post-now = Postar a de hoje agora
server-posted = A postagem de hoje está em <#{ $channel }>.
server-post-done = Hoje não há mais nada para postar.
server-post-later = O Discord não aceitou a postagem agora. Tente de novo em um minuto.
server-played = Jogadores: **{ $today }** hoje, **{ $week }** nesta semana e **{ $before }** na anterior.
server-hidden-list = Ocultos nos rankings: { $names }
server-which-zone = Qual fuso horário você quer dizer com { $text }?
server-choose-zone = Escolha um fuso horário
server-stop-pinging = Parar de mencionar o cargo
server-stop-posting = Desligar a postagem

post-opening = **Quebra-cabeça do dia: ganhe em { $n } jogadas** · { $day }
post-fault = Não foi possível enviar a postagem diária. { $cause } Depois de resolver, envie com /server show.
post-fault-gone = O canal não existe mais. Escolha outro com /server announce.
post-fault-barred = O bot precisa de “Ver canal” e “Enviar mensagens” em <#{ $channel }>.
post-fault-blocked = O Discord recusou a postagem em <#{ $channel }>, talvez por uma regra do AutoMod.
post-streak =
    { $n ->
        [0] 🔥 Ofensiva deste servidor: **{ $n } dias**
        [one] 🔥 Ofensiva deste servidor: **{ $n } dia**
       *[other] 🔥 Ofensiva deste servidor: **{ $n } dias**
    }
post-best-yesterday = Melhor de ontem: { $names }, { $score }
post-best-last-month = 🏆 Melhor do mês passado: { $names }, { $score }
post-champion = 👑 Título da semana passada: { $names }, { $score }
post-so-far = Pontos de hoje, até agora:
post-final = Pontos finais do dia:
post-others =
    { $n ->
        [one] e mais { $n } jogador
       *[other] e mais { $n } jogadores
    }
post-thread = Papo de paciência, { $day }
post-daily = { $series } do dia
post-solution = Solução de ontem
post-play = Jogar o quebra-cabeça

help-text =
    { "" }**Paciência no Discord**
    /puzzle é o quebra-cabeça do dia, de dois minutos.
    /play começa uma partida, e /board a traz de volta.
    /daily é a partida do dia, igual para todos.
    Cada botão é uma jogada: `7♥→8♠` põe o 7♥ sobre o 8♠. Também dá para digitá-las com /move.
    Aprenda com /tutorial e /rules. Compita com /leaderboard, /stats e /challenge.
    /settings tem suas opções, e /forget apaga seus dados. Admins começam por /server show.
help-first =
    { "*" }*Paciência no Discord**
    Cada botão é uma jogada: `7♥→8♠` põe o 7♥ sobre o 8♠.
    Comece pelo quebra-cabeça do dia: leva dois minutos e ensina primeiro. Se o seu jogo sumir no chat, /board o traz de volta.
    Para leitores de tela, /settings tem a mesa em texto.
help-more = Todos os comandos e jogos

slash-game = Harpa, Paciência, Spider… Comece a digitar para ver todos
slash-play = Comece uma partida de paciência
slash-play-level = Normal, se você não escolher
slash-play-deal = Jogue a partida com este número
slash-play-private = Só você vê a mesa
slash-play-shuffle = Embaralhada ao acaso, talvez sem solução
slash-board = Traga sua partida para cá
slash-board-private = Só você vê a mesa
slash-board-ended = Escolha uma partida encerrada, para analisar ou exportar
slash-move = Digite jogadas para a sua última partida
slash-move-moves = Por exemplo d (comprar), 7h 3 (7♥ para a coluna 3) ou desfazer
slash-daily = Jogue a partida do dia, igual para todos
slash-daily-date = Um dia anterior, fora do ranking, como 2026-01-31
slash-leaderboard = Quem está na frente no quebra-cabeça e nas partidas do dia
slash-leaderboard-period = Hoje, se você não escolher
slash-leaderboard-scope = Este servidor, ou todos
slash-stats = Seu rating de quebra-cabeças, ofensiva, vitórias e recordes
slash-stats-player = Você, se não escolher
slash-challenge = Desafie um jogador, ou todos aqui, no mesmo jogo ou quebra-cabeça
slash-challenge-player = Deixe vazio para desafiar todos aqui. Escolha este bot para jogar contra o treinador
slash-help = Como usar este bot
slash-rules = As regras e a estratégia de um jogo
slash-tutorial = Aprenda as jogadas da Harpa em doze passos
slash-settings = Idioma, mesa, cartas, jogadas automáticas, mesa em texto e privacidade
slash-forget = Apague tudo o que o bot guarda sobre você
slash-server = Jogo, postagem diária, idioma e ranking deste servidor
slash-server-show = Mostre as configurações deste servidor
slash-server-time = Defina quando o dia começa neste servidor e a hora da postagem
slash-server-time-zone = Digite uma cidade, um país ou algo como -3. O dia começa lá à meia-noite
slash-server-time-hour = A hora da postagem diária, de 2 a 23
slash-server-game = Escolha o jogo do dia, que forma a rodada com o quebra-cabeça
slash-server-announce = Publica a rodada de cada dia em um canal, com os resultados ao vivo
slash-server-champion = Escolha um cargo para o campeão de cada semana
slash-server-champion-role = Um cargo sem permissões próprias. Deixe vazio para ver o atual
slash-server-announce-channel = Um canal ou tópico. Deixe em branco para ver as configurações ou desligar a postagem
slash-server-hide = Oculte alguém do ranking deste servidor, ou mostre de novo
slash-server-hide-player = Quem
slash-server-hide-hidden = False mostra de novo
slash-puzzle = O quebra-cabeça do dia, de dois minutos, igual para todos
slash-puzzle-game = Um quebra-cabeça livre de Harpa, Grande Harpa ou Klondike, em vez do de hoje
slash-puzzle-date = Um dia anterior, fora do ranking e com a solução, como 2026-01-31
slash-play-together = Uma mesa em que todo o canal pode jogar
slash-server-announce-role = Um cargo para a postagem mencionar
slash-puzzle-theme = Treine um tema, em vez do quebra-cabeça de hoje
slash-puzzle-level = Treine um quebra-cabeça deste nível, em vez do de hoje
slash-play-paste = Cole uma posição de FreeCell ou um registro
slash-server-language = Escolha o idioma do que o servidor inteiro lê
slash-server-language-language = Deixe em branco para seguir o Discord

refused-not-yours = Esta partida é de outra pessoa. Você pode começar a sua.
refused-gone = Essa partida não está mais guardada. Comece outra com /play.
refused-over = Esta partida acabou. Comece outra com /play.
refused-no-game = Você não tem partida aberta. Comece uma com /play.
refused-changed = A partida mudou desde a pergunta, então nada foi feito. Use /play de novo.
refused-still-open = Isso mostra cartas fechadas, então precisa esperar o fim da partida.
refused-secret = Outros ainda podem estar jogando esta partida, então ela segue secreta. Abre { $when }.
refused-no-undo = Não há nada para desfazer.
refused-no-hint = Não há dica para seguir. Aperte Dica primeiro.
refused-no-redo = Não há nada para refazer.
refused-nothing-to-draw = Não há mais nada para comprar nesta passada.
refused-cannot-finish = Ainda há decisões a tomar antes que a partida se complete sozinha.
refused-solver-busy = O bot está pensando, então isso não contou. Peça de novo daqui a pouco.
refused-dealing = Uma partida já está sendo preparada para você. Ela chega já.
refused-no-deal = Não deu para preparar a partida agora. Tente de novo em um minuto.
refused-unsearchable = O solucionador e o treinador não conhecem todas as regras de { $game }, então isso não está disponível.
refused-not-a-date = { $text } não é uma data de 2000 em diante. Escreva o ano primeiro, como { $day }.
refused-not-yet = O dia { $day } ainda não começou. O próximo abre { $when }.
refused-late = O dia { $day } já passou. Dá para jogá-lo fora do ranking quando os outros terminarem, { $when }.
refused-forgotten = Você jogou hoje antes de usar /forget. Seu próximo dia abre { $when }.
refused-nothing-to-share = Só uma partida do dia encerrada tem resultado.
refused-shared = Este resultado já está neste canal.
refused-self-challenge = Escolha outra pessoa. Para jogar só, use /play.
refused-bot = Outros bots não jogam. Escolha uma pessoa, ou este bot para enfrentar o treinador.
refused-run-out = Este desafio expirou. Comece outro com /challenge.
refused-not-challenged = Só quem foi desafiado pode aceitar. Comece o seu com /challenge.
refused-others-challenge = Este desafio é entre outras duas pessoas. Comece o seu com /challenge.
refused-not-running = Este desafio não está em andamento.
refused-no-server = Aqui não há servidor. Peça em um, ou escolha o alcance “todos”.
refused-private-stats = Essa pessoa não está nos rankings deste servidor, então as estatísticas dela são privadas.
refused-not-admin = Isso exige a permissão “Gerenciar servidor”.
refused-cannot-post = O bot precisa de “Ver canal” e “Enviar mensagens” nesse canal. Nada foi alterado.
refused-unknown-button = Esse botão não é mais usado. /play começa uma partida.
refused-command-changed = Esse comando acabou de mudar. Recarregue o Discord e tente de novo.
refused-restarting = O bot está reiniciando. Nada foi alterado: tente de novo daqui a pouco.
refused-busy = O bot está ocupado. Nada foi alterado: tente de novo daqui a pouco.
refused-one-job = O bot ainda está no seu último pedido. Ele chega já.
refused-host-only = Só quem abriu a mesa pode reiniciar ou encerrar esta partida.
refused-not-your-step = Outra pessoa fez essa jogada. Só ela, ou quem abriu a mesa, pode desfazê-la.
refused-private-together = Uma mesa para todos não pode ser particular. Escolha um dos dois.
refused-no-puzzle = Esse quebra-cabeça não existe.
refused-accepted = Este desafio já foi aceito.
refused-role-alone = Indique também o canal. Nada foi alterado.
refused-role = O bot não consegue mencionar esse cargo. Escolha um que não seja @everyone, e permita que qualquer um o @mencione. Nada foi alterado.
refused-coach-puzzle = O treinador resolveria um quebra-cabeça na hora. Desafie-o para uma partida inteira.
refused-no-slip = Nenhuma jogada foi um erro: você ainda consegue.
refused-theme-and-date = O quebra-cabeça de cada dia tem tema e nível próprios. Tire a data para escolhê-los.
refused-many-shared = Você tem { $n } mesas de grupo abertas, que é o limite. Encerre uma: /board as encontra.
refused-no-challenges = Essa pessoa não aceita desafios.
refused-many-unanswered = Você desafiou essa pessoa { $n } vezes hoje, sem resposta. Tente amanhã.
refused-many-offers = Você enviou { $n } desafios hoje, que é o limite. Tente amanhã.
refused-one-open = Você já tem um desafio aberto neste canal. Poderá começar outro quando ele terminar.
refused-cut-short = O bot está reiniciando, então isso foi interrompido. Tente de novo daqui a pouco.
refused-one-paste = Cole uma partida de cada vez.
refused-paste-alone = Uma partida colada tem as próprias cartas. Tire { name-deal }, { name-shuffle } e { name-together }.
refused-contest-copy = Essas são as cartas de uma partida do dia ou de um desafio em aberto. Cole depois que fechar.
refused-no-zone = { $text } não é um fuso horário conhecido. Digite uma cidade grande próxima e escolha uma sugestão.

trouble-full = O disco do bot está cheio, então isso não foi salvo. Avise o admin dele.
trouble-locked = O banco de dados do bot está ocupado, então isso não foi salvo. Tente de novo daqui a pouco.
trouble-read_only = O bot não consegue gravar no banco de dados, então isso não foi salvo. Avise o admin dele.
trouble-damaged = O banco de dados do bot está danificado. Avise o admin dele.
trouble-newer = O bot é mais antigo que o banco de dados dele. Avise o admin.
trouble-unreachable = O bot não alcança o banco de dados. Tente de novo daqui a pouco.
trouble-refused = O banco de dados do bot está mal configurado. Avise o admin dele.

discord-coming = Já vai.
discord-bug = Algo deu errado do nosso lado, e ficou registrado. Sua partida está salva: /board a mostra.
discord-not-taken = O Discord não aceitou a resposta do bot. Sua partida está salva: /board a mostra.
discord-box-too-late = O bot demorou para abrir a caixa. Toque de novo, ou use /move.
discord-no-uploads = O Discord está limitando envios neste servidor, então o arquivo ficou de fora. Funciona na DM com o bot.
discord-forced-private = O Discord mostrou isso só para você, então foi retirado. Aqui falta a você “Usar aplicativos externos”, ou o direito de escrever. Tente outro canal, ou peça a um admin que adicione o bot.
discord-no-member = O bot não vê esse canal. Para postar sozinho, ele precisa estar neste servidor: <{ $link }>

terminal-help =
    Jogadas: d (comprar), w3 (descarte para a coluna 3), 5f (coluna 5 para a base), 5-3, 5-c (célula), 7h 8s, 7h+6d, ou várias.
    Palavras: seguir (comprar até poder jogar), desfazer, refazer, dica, ganhar (ainda dá?), monte, completar, reiniciar, desistir,
              regras, estatísticas, análise, nova, quebra-cabeça, auto (jogadas automáticas), ajuda, sair. Tudo fica salvo.
terminal-stock = Monte { $n }
terminal-stock-redeal = Monte { $n } (repor)
terminal-waste = Descarte { $cards }
terminal-reserve = Reserva { $cards }
terminal-cells = Células { $cards }
terminal-home = Base
terminal-moves = Jogadas: { $moves }
terminal-yes-no = [s/N]
terminal-replace = Você tem uma partida aberta: { $game }. Desistir dela?
terminal-stale = Esta partida avançou em outro terminal, então nada foi alterado.
terminal-no-picture = Não foi possível gravar a imagem em { $path }: { $cause }.
terminal-record =
    O registro desta partida:
    { $record }
terminal-next-cards = A seguir { $cards }
terminal-next-win = Digite nova para outra partida, mesma para repetir as cartas, análise, estatísticas ou sair.
terminal-next-par = Digite outro para o próximo quebra-cabeça, reiniciar para este, solução ou sair.
terminal-solution = Solução:
terminal-go-back = Voltar para lá?
terminal-anyway = { $price } Continuar?

reminder-text =
    { $n ->
        [0] O dia termina { $when }. Resolva o quebra-cabeça para manter sua sequência de { $n } dias.
        [one] O dia termina { $when }. Resolva o quebra-cabeça para manter sua sequência de { $n } dia.
       *[other] O dia termina { $when }. Resolva o quebra-cabeça para manter sua sequência de { $n } dias.
    }
reminder-stop = Parar lembretes
reminder-stopped = Sem mais lembretes. /settings liga de novo.
reminder-started = Os lembretes estão ligados. Um chega aqui quando sua ofensiva estiver para acabar.
reminder-closed = O Discord não deixa o bot mandar DM para você, então os lembretes estão desligados. Permita DMs de um servidor em que o bot está, e ligue-os em /settings.
reminder-untested = O Discord não aceitou a DM de teste, então os lembretes seguem desligados. Tente de novo em um minuto.

coach-gives-up = O treinador não vê como abrir outra carta nem como ganhar.
habit-buried = Na última passada, veja quais cartas você enterra ao comprar.
habit-use-card = Antes de comprar, veja se dá para jogar uma carta.
habit-passes = Faça as jogadas úteis antes de começar outra passada.
habit-tidy = Junte todas as sequências que puder antes de distribuir.
habit-places = Antes de ocupar um lugar, veja que outra carta precisa dele.
habit-uncovered = Não cubra uma carta que está prestes a sair.
habit-gaps = Guarde a última coluna vazia até que ocupá-la renda algo.
habit-cells = Só ponha uma carta numa célula se souber como tirá-la.
habit-in-suit = Monte no mesmo naipe sempre que puder.
habit-turn-up = Prefira jogadas que abrem cartas fechadas, e não as bloqueie.
habit-chains = Quando duas cartas servem, conte qual começa a série mais longa.
habit-partners = Antes de gastar uma carta, confira se nenhuma outra depende dela.
turn-mistake = A jogada { $n } foi um erro. Até ali, o jogo podia ser vencido.
turn-likely = A jogada { $n } foi provavelmente um erro: sua chance caiu de cerca de { $before } para { $after }.
turn-luck = A jogada { $n } perdeu o jogo. Parecia boa, mas as cartas não ajudaram.
turn-good = A jogada { $n } foi provavelmente sua melhor decisão.
turn-stopped = O jogo ainda podia ser vencido quando terminou.
moment-ask = Aqui você jogou **{ $played }**. Consegue achar uma jogada melhor?
moment-same = Essa é a jogada que você fez. Tente outra.
moment-no-better = Isso deixa cerca de { $chance } de chance. Há uma jogada melhor.
moment-right = ✅ Isso mesmo, a chance fica em { $chance }.
moment-mistake = É melhor { $why }
moment-stopped = { $why } Se você jogar daqui, Dica mostra o resto do caminho.
moment-luck = Você jogou **{ $played }**. Do jeito que as cartas estavam, { $better } teria mantido a vitória.
moment-good = Você jogou { $why }

sparring-how = O treinador joga as mesmas cartas. Ganha quem fizer mais pontos.
sparring-playing = O treinador ainda está jogando…
sparring-also =
    { $n ->
        [0] O treinador ganhou com estas cartas em { $n } jogadas.
        [one] O treinador ganhou com estas cartas em { $n } jogada.
       *[other] O treinador ganhou com estas cartas em { $n } jogadas.
    }
sparring-you-win = **Você venceu o treinador.**
sparring-it-wins = **O treinador venceu.**
sparring-draw = **Empate.**
sparring-got =
    { $n ->
        [0] O treinador fez { $n } pontos.
        [one] O treinador fez { $n } ponto.
       *[other] O treinador fez { $n } pontos.
    }
sparring-got-in =
    { $moves ->
        [0] O treinador fez { $n } pontos em { $moves } jogadas.
        [one] O treinador fez { $n } pontos em { $moves } jogada.
       *[other] O treinador fez { $n } pontos em { $moves } jogadas.
    }

stars-1 = ⭐
    .spoken = Uma estrela.
stars-2 = ⭐⭐
    .spoken = Duas estrelas.
stars-3 = ⭐⭐⭐
    .spoken = Três estrelas.

puzzle-none = { $game } não tem quebra-cabeças. Eles existem para { game-harp }, { game-big-harp } e { game-klondike-1 }.
puzzle-no-twins = { $game } tem um só baralho, e por isso não há gêmeas. Tente Harpa ou Grande Harpa.
puzzle-name = Quebra-cabeça
puzzle-summary = Um pequeno final de Harpa, com tudo à vista.
puzzle-title = **Quebra-cabeça de { $game }**
puzzle-goal =
    { $n ->
        [0] **Ganhe em { $n } jogadas**
        [one] **Ganhe em { $n } jogada**
       *[other] **Ganhe em { $n } jogadas**
    }
puzzle-how = Suba todas as cartas. Só contam as jogadas para uma coluna, como um 6 vermelho sobre um 7 preto.
lesson-heading = Lição { $n } de { $of }
lesson-1 = As cartas sobem em ordem, então libere os valetes. Uma dama vermelha vai sobre um rei preto.
lesson-2 = Comprar e subir cartas não custa jogada. Compre primeiro e depois escolha.
lesson-3 = Só um rei pode ir para uma coluna vazia. Descubra a dama de espadas e libere os valetes.
lesson-4 = A Harpa usa dois baralhos, então cada carta tem uma gêmea. Qual rei de espadas atrapalha?
lesson-skip = Pular para o de hoje
lesson-next = Próxima lição
lesson-done = Você já pode jogar o quebra-cabeça do dia, que é igual para todos.
puzzle-rules =
    ## Regras do quebra-cabeça: { $game }
    Leve todas as cartas para as bases no número de jogadas indicado.
    - Pôr uma carta numa coluna conta como jogada. Comprar e subir cartas é grátis.
    - Na coluna, a carta vai sobre a imediatamente maior da outra cor. Uma coluna vazia aceita um Rei.
    - { $moving }.
    - As cartas sobem em ordem e por naipe. Uma pode voltar para uma coluna, o que custa uma jogada.
    - Você vê o monte inteiro. Cada compra vira { $draw }, e não há segunda passada.
    - Você ganha ⭐⭐⭐ pelo mínimo de jogadas na primeira tentativa, ⭐⭐ depois de desfazer e ⭐ por qualquer outra vitória.
puzzle-again = Você errou este antes. Esta tentativa não vale rating.
puzzle-free = Essa foi de graça. Comprar e subir não custam jogada.
puzzle-counted = Essa contou como jogada, porque terminou numa coluna.
puzzle-slip = ❌ **{ $move }** foi um erro: { $harm }
puzzle-slipped = O erro foi **{ $move }**: { $harm }
puzzle-key = Sua jogada-chave foi **{ $move }**. { $other } teria falhado: { $harm }
puzzle-too-many =
    { $n ->
        [0] Não dá mais para terminar em { $n } jogadas.
        [one] Não dá mais para terminar em { $n } jogada.
       *[other] Não dá mais para terminar em { $n } jogadas.
    }
puzzle-stuck = **Não dá mais para ganhar.**
puzzle-longer = Assim você ganha, mas com mais jogadas.
puzzle-not-ready = O quebra-cabeça de hoje fica pronto em um minuto. Aqui vai outro enquanto isso.
puzzle-at-par =
    { $n ->
        [one] { $stars } **Resolvido em { $n } jogada**, o mínimo.
       *[other] { $stars } **Resolvido em { $n } jogadas**, o mínimo.
    }
puzzle-over-par = { $stars } Resolvido em { $n } jogadas. Dá para fazer em { $par }.
puzzle-unsolved = Não resolvido.
puzzle-stands = Vale a sua melhor: { $stars }
puzzle-rating = Rating { $rating } ({ $gain })
puzzle-rating-cause = { $rating }: { $cause }
cause-hint = você pediu uma dica.
cause-undo = você desfez uma jogada.
cause-restart = você recomeçou.
cause-slip = você cometeu um erro.
cause-too-many = você precisou de jogadas demais.
cause-gave-up = você desistiu.
cause-left = você deixou o último quebra-cabeça pela metade.
cause-closed = um quebra-cabeça anterior fechou antes de você terminar.
price-rating = Isso baixa seu rating.
price-two-stars = Depois disso, você ganha no máximo duas estrelas.
price-two-stars-rated = Depois disso, você ganha no máximo duas estrelas, e seu rating cai.
price-one-star = Depois de uma dica, você só ganha uma estrela.
price-one-star-rated = Depois de uma dica, você só ganha uma estrela, e seu rating cai.
puzzle-line = Quebra-cabeça de Harpa { $day } { $stars }
puzzle-line-over = { $marks } { $moves }, { $n } a mais
puzzle-solution = **Solução** { $n }/{ $of }: { $move }
puzzle-previous = Anterior
puzzle-next = Próxima
puzzle-done = Pronto
puzzle-seen = Isto não vale para o ranking, porque você já viu este quebra-cabeça ou a solução.

theme-borrow = Descer
theme-hold-back = Segurar
theme-twins = Gêmeas
theme-make-room = Abrir espaço
theme-split = Partir a sequência
theme-rescue = Resgatar

team-open = Qualquer um aqui pode jogar.
team-by = A última jogada foi de { $name }.
team-late = Alguém jogou antes, então seu toque não mudou nada.
team-credits = Jogada por { $names }.

occasion-together = em grupo
occasion-sparring = contra o treinador
occasion-what-if = fora do ranking, de uma análise
occasion-daily = partida de { $day }
occasion-past-daily = { $day }, fora do ranking
occasion-challenge = desafio
occasion-pasted = colada, fora do ranking

reached-win-won =
    { $moves ->
        [0] ganha em { $moves } jogadas
        [one] ganha em { $moves } jogada
       *[other] ganha em { $moves } jogadas
    }
reached-par-won =
    { $moves ->
        [0] resolvido em { $moves } jogadas
        [one] resolvido em { $moves } jogada
       *[other] resolvido em { $moves } jogadas
    }
reached-win-home = { $n } de { $of } cartas na base
reached-win-cleared = { $n } de { $of } cartas retiradas
reached-par-home = não resolvido

score-win =
    { $n ->
        [0] **{ $n } pontos**
        [one] **{ $n } ponto**
       *[other] **{ $n } pontos**
    }

series-par = Quebra-cabeça de { $game }

ranking-win = O progresso vale até 100 pontos, a vitória mais 50, e poucas jogadas até 20. Dicas e desfazer custam pontos. Contam seus cinco melhores dias de cada semana.
ranking-par = 3 ⭐ pelo mínimo de jogadas na primeira tentativa, 2 depois de desfazer, 1 por qualquer outra solução. Na semana, valem os cinco melhores dias.
ranking-round = Uma rodada soma os pontos do jogo do dia e 10 por estrela do quebra-cabeça. Contam seus cinco melhores dias de cada semana.

about-borrow = { $name }: trazer uma carta de volta da base
about-hold-back = { $name }: não subir uma carta ainda
about-twins = { $name }: escolher entre duas cartas iguais
about-make-room = { $name }: esvaziar uma coluna para um Rei
about-split = { $name }: tirar uma carta de onde ela cabe
about-rescue = { $name }: levar uma carta do descarte a uma coluna

elsewhere-pack = A posição não tem cada carta uma vez: { $faults }.
elsewhere-foundation = { $text } não é uma base. Elas são como H-0, S-A ou D-T.
elsewhere-columns = Uma posição tem oito colunas, uma por linha, e esta tem { $n }. Uma vazia é só um dois-pontos.
elsewhere-shape = Esta não é uma posição de FreeCell: a coluna { $column } tem mais cartas fora de ordem do que o jogo distribui.
elsewhere-blank-lines = Não está claro quais linhas em branco são colunas vazias. Escreva cada coluna vazia só com dois-pontos.
elsewhere-move = A jogada { $number }, { $text }, não está na notação padrão, que é como 3a, a8, 8h ou 26v4.
elsewhere-title = Colar uma partida
elsewhere-box = Posição de FreeCell, ou registro
elsewhere-example = Oito linhas de cartas como 4C 2C 9C, uma por coluna. Depois podem vir jogadas.

pace-quick = Rápido, { $n } min
pace-medium = Clássico, { $n } min
pace-long = Longo, { $n } min

language-name = Português (Brasil)

date-day = { DATETIME($day, dateStyle: "medium") }

alias-klondike-1 = Paciência,Solitário
alias-spider-1 = Aranha

word-home = base
word-cell = célula
word-gap = vaga
word-empty = vazia,vazio
word-waste = descarte
word-reserve = reserva
word-col = coluna,na coluna
word-to = para,pra,pro,sobre,em,no,na
word-and = e
word-plus = mais
word-draw = comprar,repor,distribuir,virar
word-solitaire = paciência,solitário
word-filler = o,a,uma,um,do,da,de,depois
word-12 = rainha

name-play = jogar
name-board = mesa
name-help = ajuda
name-rules = regras
name-tutorial = tutorial
name-move = jogada
name-daily = partida-do-dia
name-puzzle = quebra-cabeça
name-leaderboard = ranking
name-stats = estatísticas
name-challenge = desafiar
name-settings = configurações
name-forget = esquecer
name-server = servidor
name-show = mostrar
name-announce = anunciar
name-hide = ocultar
name-champion = campeão
name-time = horário
name-zone = fuso
name-hour = hora
name-language = idioma
name-game = jogo
name-level = nível
name-deal = número
name-private = particular
name-shuffle = embaralhar
name-together = em-grupo
name-paste = colar
name-ended = encerradas
name-moves = jogadas
name-date = data
name-theme = tema
name-period = período
name-scope = alcance
name-player = pessoa
name-channel = canal
name-role = cargo
name-hidden = oculto
