### Model-translated; no native speaker has checked it. Players are "tú", in words that serve Spain and the Americas.
### stock mazo, waste descarte, home base, column columna, cell celda, run escalera, pass pasada, move jugada

card-card = { $rank }{ $suit }
    .spoken = { $rank } de { $suit }

suit-spades = ♠
    .spoken = picas
suit-hearts = ♥
    .spoken = corazones
suit-diamonds = ♦
    .spoken = diamantes
suit-clubs = ♣
    .spoken = tréboles

level-easy = Fácil
level-normal = Normal
level-hard = Difícil

pile-stock = Mazo
pile-waste = Descarte
pile-reserve = Reserva
pile-column = Columna
pile-foundation = Base
pile-cell = Celda
pile-place = Lugar

draw-draw = Robar
draw-redeal = Voltear
draw-deal = Repartir

game-harp = Arpa
game-short-harp = Arpa corta
game-big-harp = Gran Arpa
game-endless-harp = Arpa sin fin
game-gargantua = Gargantúa
game-double-1 = Solitario doble (1 carta)
game-double-3 = Solitario doble (3 cartas)
game-klondike-1 = Klondike (1 carta)
game-klondike-3 = Klondike (3 cartas)
game-forty-thieves = Cuarenta Ladrones
game-canfield = Canfield
game-spider-1 = Spider (un palo)
game-spider-2 = Spider (dos palos)
game-spider-4 = Spider (cuatro palos)
game-freecell = FreeCell
game-pyramid = Pirámide
game-tripeaks = TriPeaks
game-golf = Golf

summary-harp = Dos barajas, y las cartas van de una en una.
summary-short-harp = Arpa con 48 cartas, para la pausa del café.
summary-big-harp = Dos barajas, escaleras enteras, robas tres.
summary-endless-harp = La Gran Arpa, con pasadas sin límite.
summary-gargantua = Dos barajas, escaleras enteras, dos pasadas.
summary-double-1 = Dos barajas, escaleras, pasadas sin límite.
summary-double-3 = Dos barajas, robas tres, pasadas sin límite.
summary-klondike-1 = El clásico, con una baraja.
summary-klondike-3 = El clásico, robando de tres en tres.
summary-forty-thieves = Dos barajas, por palo, una pasada. Difícil.
summary-canfield = Una baraja, cuatro columnas y una reserva.
summary-spider-1 = Forma escaleras de Rey a As, con un palo.
summary-spider-2 = Forma escaleras de Rey a As, con dos palos.
summary-spider-4 = Forma escaleras de Rey a As, con cuatro palos.
summary-freecell = Carta Blanca: todo a la vista, y cuatro celdas.
summary-pyramid = Quita parejas que sumen 13.
summary-tripeaks = Despeja tres picos, uno arriba o uno abajo.
summary-golf = Despeja siete columnas, uno arriba o uno abajo.

rank-1 = A
    .spoken = As
rank-11 = J
    .spoken = Jota
rank-12 = Q
    .spoken = Reina
rank-13 = K
    .spoken = Rey

rule-columns = { $game } tiene las columnas 1 a { $n }.
rule-no-borrowing = En { $game } ninguna carta vuelve de la base.
rule-same-column = La carta tiene que ir a otra columna.
rule-gap = En { $game } una columna vacía solo admite un Rey.
rule-gap-from-home = Desde la base, solo un Rey puede ir a una columna vacía.
rule-deal-on-gap = En { $game } no se reparte mientras haya una columna vacía.
rule-no-cards = No quedan cartas que robar.
rule-passes =
    { $n ->
        [one] { $game } permite { $n } pasada por el mazo, y no queda ninguna.
       *[other] { $game } permite { $n } pasadas por el mazo, y no queda ninguna.
    }
rule-no-pass = No queda ninguna pasada por el mazo.
rule-short-column = La columna { $column } no tiene { $n } cartas boca arriba.
rule-empty-column = La columna { $column } está vacía.
rule-top-only = { $pile }: solo se mueve la carta de arriba.
rule-no-pile = { $pile }: eso no existe en { $game }.
rule-empty-pile = { $pile }: no tiene cartas.
rule-cells = { $game } tiene las celdas 1 a { $n }.
rule-empty-cell = La celda { $n } está vacía.
rule-cell-takes = En una celda cabe una carta, la última de una columna.
rule-cells-full = No hay celdas libres.
rule-no-room =
    { $n ->
        [one] Con estas celdas y columnas libres, puede ir ahí como mucho { $n } carta.
       *[other] Con estas celdas y columnas libres, pueden ir ahí como mucho { $n } cartas.
    }
rule-whole-runs = En { $game } solo sube una escalera entera de Rey a As, y lo hace sola.
rule-already-home = Esa carta ya está en la base.
rule-home-singly = Las cartas suben a la base de una en una.
rule-not-next-home = Las cartas suben a la base en orden y por palo, y aún no le toca a esta: { $card }.
rule-singly = En { $game } las cartas se mueven de una en una.
rule-king-run = En { $game } una escalera solo va a una columna vacía, y encabezada por un Rey.
rule-suit-run = En { $game } solo se mueve junta una escalera de un palo.
rule-too-long = Una partida tiene como mucho { $most } jugadas. Deshaz o reinicia para seguir.
rule-needs-places = En { $game } una jugada dice adónde va la carta, como 5-3.
rule-name-card = En { $game } una jugada es una carta, como 7H, o d para robar.
rule-name-pair = En { $game } una jugada es una pareja, como 7H+6D, un Rey, o d para robar.
rule-thirteen = En { $game } dos cartas salen si suman 13, y un Rey sale solo.
rule-not-free = Solo se juega una carta libre: a la vista y sin otra encima.
rule-no-corner = En { $game } el Rey y el As no se pueden jugar uno sobre otro.
rule-neighbours = Una carta va al descarte si vale uno más o uno menos que la de arriba.
rule-building-alternate = En { $game } las columnas bajan de uno en uno, alternando colores.
rule-building-suit = En { $game } las columnas bajan de uno en uno, con el mismo palo.
rule-building-any = En { $game } las columnas bajan de uno en uno, con cualquier palo.
rule-run-alternate = Solo se mueve junta una escalera que baje alternando colores.
rule-run-suit = Solo se mueve junta una escalera que baje con el mismo palo.
rule-run-any = Solo se mueve junta una escalera que baje.

notation-not-a-card = { $text } no es una carta. Las cartas son como 7H, TD o KS.
notation-not-a-move = { $text } no es una jugada. Las jugadas son como d, w-3, 5-f o 5-3x4.
notation-deal-number = Un número de reparto es un entero de 0 a { $most }.
notation-no-game = No existe el juego { $text }. Los juegos son: { $known }.
notation-near-game = No existe el juego { $text }. ¿Querías decir { $games }?
notation-no-level = No existe el nivel { $text }. Los niveles son: { $known }.
house-button = Reglas de la casa
house-choose = **Reglas de la casa: { $game }.** Estas partidas no cuentan en las estadísticas. También puedes escribir estas reglas como juego: `{ $spelling }`
house-play = Jugar con estas reglas
house-rules = Reglas de la casa: { $changes }.
house-passes =
    { $n ->
        [one] { $n } pasada
       *[other] { $n } pasadas
    }
house-passes-unlimited = pasadas ilimitadas
house-draw = robar { $n }
house-gap-king = solo Reyes en los huecos
house-gap-any = cualquier carta en los huecos
house-runs-none = no se mueven escaleras
house-runs-king = se mueven escaleras de Rey
house-runs-any = se mueve toda escalera
house-uncounted = Esta partida no cuenta en las estadísticas.
house-unproved = No se encontró a tiempo un reparto ganable.
house-unranked = Con reglas de la casa, { $game } no tiene partida del día, retos, análisis ni partida contra el entrenador.
house-no-rule = No existe la regla { $text }. Las reglas son: { $known }.
house-no-value = La regla { $name } no puede ser { $text }. Sus valores son: { $known }.
house-twice = La regla { $name } aparece dos veces.
house-not-taken = { $game } no admite reglas de la casa. Arpa, Klondike y sus parientes, sí.
house-no-spelling = Estas reglas de { $game } no se pueden escribir, porque no son un juego conocido con reglas de la casa.

record-shape = Un registro es un objeto JSON con "format", "game" y "deck".
record-unknown-text = Este texto no es una partida. El bot lee un registro en JSON, o una sola posición de FreeCell con una columna por línea, seguida o no de jugadas como 3a 8h.
record-at-line = Línea { $line }: { $cause }
record-no-key = Al registro le falta "{ $name }".
record-not-text = "{ $name }" debe ser un solo texto, no { $text }.
record-not-count = "{ $name }" debe ser un entero de 0 a { $most }, no { $text }.
record-not-utf = "{ $name }" tiene bytes que no son UTF-8. Guarda el archivo como UTF-8.
record-format = No se conoce el formato { $text }; esta versión lee los formatos 1 y 2.
record-pack = Estas { $n } cartas no son las { $pack } de { $game }: { $faults }.
record-missing = faltan { $cards }
record-surplus = sobran { $cards }
record-broken = El registro de la línea { $line } no es JSON válido: { $cause }.
record-too-deep = demasiado grande o anidado
record-cut-short = termina antes de tiempo
record-goes-wrong = el error empieza en { $text }
record-too-long = Un registro tiene como mucho { $most } caracteres.
record-too-long-at = Línea { $line }: un registro tiene como mucho { $most } caracteres.
record-too-many-moves = Un registro tiene como mucho { $most } jugadas; este tiene { $n }.
record-bad-move = Jugada { $number }: { $cause }
record-illegal = La jugada { $number } ({ $move }) no es válida: { $cause }
record-near-key = El registro tiene la clave { $text }. Si es "{ $name }", escríbela así; si no, cámbiale el nombre.
record-key-twice = El registro tiene "{ $name }" dos veces, con distintas mayúsculas. Deja una.

position-shape = El formato 2 necesita "start" con una lista "columns", un texto por columna.
position-columns = { $game } tiene { $n } columnas, y la posición da { $found }. Una vacía es "".
position-no-cells = { $game } no tiene celdas.
position-cells = "cells" es una lista de { $n } textos: una carta, o "" si la celda está libre.
position-face-down = La columna { $column } acaba boca abajo. Pon su última carta tras el |.
position-redeals =
    { $n ->
        [one] { $game } deja voltear el mazo { $n } vez como mucho: "redeals_left" es demasiado alto.
       *[other] { $game } deja voltear el mazo { $n } veces como mucho: "redeals_left" es demasiado alto.
    }
position-needs-base = { $game } necesita su valor inicial "base", como "7".
position-not-a-rank = "base" { $text } no es un valor. Los valores son A, 2 a 9, T, J, Q y K.
position-no-base = { $game } no tiene "base": sus bases empiezan por el As.
position-surplus = Estas cartas salen más veces que en la baraja de { $game }: { $cards }.
position-not-home = Las cartas que no se nombran están en la base, pero no puede ser con { $cards }: sigue en juego una que sube antes.
position-broken-runs = Las cartas que no se nombran están en la base, pero no puede ser con { $cards }: solo suben escaleras enteras.
position-places = { $game } tiene { $n } lugares, y la posición da { $found }. Uno vacío es -.
position-hollow = El lugar { $n } está vacío, aunque tiene una carta encima.
position-needs-waste = { $game } necesita una carta en "waste".

look-green = Tapete verde
look-blue = Azul océano
look-wine = Terciopelo granate
look-night = Medianoche
look-classic = Clásicas
look-four-colour = Cuatro colores
look-high-contrast = Alto contraste

count-move =
    { $n ->
        [one] { $n } jugada
       *[other] { $n } jugadas
    }
count-hint =
    { $n ->
        [one] { $n } pista
       *[other] { $n } pistas
    }
count-undo =
    { $n ->
        [one] { $n } jugada deshecha
       *[other] { $n } jugadas deshechas
    }
count-restart =
    { $n ->
        [one] { $n } reinicio
       *[other] { $n } reinicios
    }

caption-draw = Robar
caption-redeal = Robar (voltear)
caption-move = { $cards } { $source } → { $target }
    .spoken = { $cards } desde { $source } a { $target }
caption-run = { $card }+{ $n }
    .spoken = { $card } más { $n }
caption-home = base
    .spoken = la base
caption-onto = { $card } col { $column }
    .spoken = { $card } en la columna { $column }
caption-gap = col { $column } vacía
    .spoken = la columna { $column } vacía
caption-cell = celda
    .spoken = una celda
caption-pair = { $card } + { $other }
    .spoken = { $card } y { $other }

source-column = col { $column }
    .spoken = la columna { $column }
source-waste = descarte
    .spoken = el descarte
source-reserve = reserva
    .spoken = la reserva
source-foundation = base
    .spoken = la base
source-cell = celda
    .spoken = su celda

typed-too-long = Es demasiado largo: como mucho { $most } caracteres cada vez.
typed-empty = Ahí no hay ninguna jugada. Prueba d (robar) o 7h 3 (7♥ a la columna 3).
typed-not-a-move = La jugada { $number }, { $text }, no se entiende. Prueba d (robar) o 7h 3 (7♥ a la columna 3).
typed-in-list = Jugada { $number }, { $text }: { $cause }
typed-ambiguous = Eso puede ser más de una jugada. Escribe { $moves }.
typed-ambiguous-unseen = Eso puede ser más de una jugada. Envía solo las jugadas anteriores y vuelve a consultar la mesa.
typed-no-base = Ninguna columna acaba en { $card }.
typed-no-gap = No existe esa columna vacía.
typed-no-card = No hay { $card } a la vista que pueda ir ahí.
typed-no-move = Esa carta no puede ir a ningún sitio.
typed-returned =
    { $cause }
    No se jugó nada. Escribiste: { $text }
typed-box = Una o varias jugadas
typed-example = d roba. 7h 3 pone el 7♥ en la columna 3.
typed-cell-example = 7h 3 pone el 7♥ en la columna 3, y 7h celda lo pone en una celda.
typed-charged =
    { $n ->
        [one] { $cause } Tus jugadas anteriores mostraron cartas nuevas, así que esto cuesta { $n } punto.
       *[other] { $cause } Tus jugadas anteriores mostraron cartas nuevas, así que esto cuesta { $n } puntos.
    }
typed-stopped = { $cause } Las jugadas anteriores se hicieron.
typed-cell-taken = La celda { $letter } está ocupada.
typed-as-card = { $text } se leyó como la carta { $card }, no como notación estándar.
typed-as-standard = Se leyó como notación estándar: { $text } nombra lugares, no una carta.
typed-not-a-card = La jugada { $number }, { $text }, no se entiende. Prueba d (robar) o 7h (jugar el 7♥).
typed-not-a-pair = La jugada { $number }, { $text }, no se entiende. Prueba d (robar) o 7h+6d (quitar 7♥ y 6♦).
typed-card-example = d roba. 7h 8s juega el 7♥ y luego el 8♠.
typed-pair-example = d roba. 7h+6d quita el 7♥ y el 6♦.
typed-two-meanings = { $text } puede ser dos cosas. Escribe { $card } para la carta, o si no { $move }.
typed-ace-or-ten = { $text } puede ser el As o el diez. Escribe { $ace } para el As o { $ten } para el diez.
typed-near = { $cause } ¿Querías decir { $name }?

hint-guess = Es solo una suposición. { $why }
hint-hurried = El bot está ocupado, así que es una suposición. { $why }
hint-won = La partida está ganada.
hint-lost = Esta partida ya no se puede ganar.
hint-dead-end = Ya ninguna jugada ayuda.
hint-stuck = Ninguna jugada parece ayudar.
hint-coach = Consejo del entrenador. { $why }
hint-peeked = { $why } Esto se basa en cartas que no puedes ver.
why-gain = { $move }: { $gain }
why-manoeuvre = { $aim } Empieza con { $move }.
aim-win = Gana la partida.
aim-run = Completa una escalera.
aim-free =
    { $n ->
        [one] Despeja la columna { $column }, que oculta { $n } carta.
       *[other] Despeja la columna { $column }, que oculta { $n } cartas.
    }
aim-reserve = Saca una carta de la reserva.
aim-home = Sube { $card } a la base.
aim-stock = Haz sitio para { $card }, del mazo.
aim-empty = Vacía la columna { $column }.
aim-join = Une cartas en escaleras más largas.
aim-pair = Roba hasta poder retirar { $cards }.
aim-chain = Juega la racha { $cards }.
aim-chain-stop = Juega la racha { $cards } y detente ahí.
aim-draw-chain = Roba hasta poder jugar { $cards }.
why-harm = { $move } es peor: { $harm }
why-proved = { $move }: esto lleva a ganar.
why-judged = { $move }: parece lo mejor.
why-preferred = { $move }: parece mejor que { $other }.
gain-wins = gana la partida.
gain-completes = completa una escalera.
gain-turns-up =
    { $n ->
        [one] descubre la última carta oculta de la columna { $column }.
       *[other] descubre una de las { $n } cartas ocultas de la columna { $column }.
    }
gain-reveals =
    { $n ->
        [one] descubre una carta.
       *[other] descubre { $n } cartas.
    }
gain-reserve = saca una carta de la reserva.
gain-safe = ninguna otra carta necesita esta.
gain-twin-home = así puede subir su gemela, { $card }.
gain-then-home = luego puedes subir { $card } a la base.
gain-then-onto = luego puedes poner { $card } sobre { $other }.
gain-then-gap = luego puedes poner { $card } en la columna vacía.
gain-then-turns-up = luego puedes mover { $card } y descubrir una carta.
gain-empties = deja vacía la columna { $column }.
gain-fills = no se puede repartir con una columna vacía.
gain-in-suit = forma una escalera de { $n } del mismo palo.
gain-cell = libera una celda.
gain-digs-lower = debajo está { $card }, que tiene que salir antes.
gain-digs = más abajo está { $card }, que puede subir.
gain-saves = el próximo robo enterraría { $card }.
gain-uncovers = deja libre { $card }.
gain-uncovers-waste = deja libre { $card } en el descarte.
gain-from-stock = saca una carta del mazo.
gain-free-look = las pasadas son ilimitadas, así que mirar el mazo no cuesta nada.
gain-no-move = no hay ninguna carta jugable.
gain-nothing-new = ninguna jugada destapa una carta ni completa una escalera.
gain-can-wait = el descarte no tiene nada jugable, y las demás jugadas pueden esperar.
gain-comes-again = { $card } puede esperar, porque el descarte vuelve a pasar.
gain-redeal = el descarte vuelve al mazo.
gain-no-pair = ninguna pareja quita una carta de la pirámide.
gain-keeps = así guardas { $card } para después.
gain-clears-one = quita una carta de la mesa.
gain-king = un Rey no necesita pareja.
gain-chain = luego puedes jugar { $cards }.
gain-clears =
    { $n ->
        [one] quita una carta de la pirámide.
       *[other] quita { $n } cartas de la pirámide.
    }
harm-dead-end = después ya no sirve ninguna jugada.
harm-buries =
    { $n ->
        [one] entierra en la última pasada { $card }.
       *[other] entierra en la última pasada { $n } cartas, entre ellas { $card }.
    }
harm-pass =
    { $n ->
        [one] gasta una pasada del mazo.
       *[other] gasta { $n } pasadas del mazo.
    }
harm-skips = { $card } tendría que esperar a la próxima pasada.
harm-deals = tapa todas las columnas.
harm-covers = tapa { $card }.
harm-covers-home = tapa { $card }, que podría subir.
harm-no-place = no deja sitio para { $card }.
harm-cell = ocupa una celda.
harm-gap = ocupa la última columna vacía.
harm-mixes = los palos mezclados no se mueven juntos.
harm-blocks =
    { $n ->
        [one] bloquea una carta oculta de la columna { $column }.
       *[other] bloquea { $n } cartas ocultas de la columna { $column }.
    }
harm-forgoes = renuncia a { $move }, que se puede jugar ahora.
harm-no-partner = ya nunca se podría quitar { $card }.
harm-stuck = { $card } ya nunca podría salir de la columna { $column }.
harm-never-home = { $card } ya nunca podría llegar a la base.
harm-extra = { $card } costaría una jugada más.
harm-returns = habría que bajar { $card } de la base.
harm-wasted = desperdicia una jugada.
harm-lost = el puzle ya no tendría solución.
harm-longer = hacen falta más jugadas.

step-last = Última: { $step }
told-moved = Moviste { $move }.
told-cleared = Retiraste { $cards }.
told-drew = Robaste { $cards }.
told-drew-many = Robaste { $n } veces, hasta { $card }.
told-redealt = El descarte volvió a ser el mazo.
told-dealt = Cada columna recibió una carta.
told-turned = En la columna { $column } salió { $card }.
told-revealed = Salió { $card }.
told-reserve = La reserva muestra ahora { $card }.
told-refilled = { $card } llenó la columna { $column }.
told-run-left = Subió una escalera de { $suit }.
told-homed = A la base: { $cards }.
told-many-homed = Subieron { $n } cartas.
told-more = Después pasaron { $n } cosas más.
step-drew = robaste { $cards }
step-redealt = mazo volteado
step-dealt = fila repartida
step-run-left = subió una escalera de { $suit }
step-many-homed =
    { $n ->
        [one] { $n } carta a la base
       *[other] { $n } cartas a la base
    }
step-more = { $n } más

scene-deals-left =
    { $n ->
        [one] queda { $n } reparto
       *[other] quedan { $n } repartos
    }
scene-unlimited = Sin límite
scene-hint = Pista: { $move }.
scene-empty = sin cartas
scene-stock = Mazo: { $n }.
scene-stock-redeal = Mazo: { $n }, se puede voltear.
scene-waste = Descarte: { $card }.
scene-waste-fan = Descarte: { $card }, sobre { $under }.
scene-reserve = Reserva: { $card }, { $n } en total.
scene-no-reserve = Reserva: vacía.
scene-cells = Celdas: { $cards }.
scene-free-cells = Celdas: las { $n } libres.
scene-free = libre
scene-runs = Escaleras hechas: { $n } de { $of }.
scene-home = Base: { $cards }.
scene-home-base = Base, valor inicial { $rank }: { $cards }.
scene-column = Columna { $column }: { $cards }.
scene-column-down = Columna { $column }: { $n } boca abajo, { $cards }.
scene-gaps =
    { $n ->
        [one] Columna vacía: { $columns }.
       *[other] Columnas vacías: { $columns }.
    }
scene-stock-shown = Mazo, en orden: { $cards }.
scene-coming = Jugables más adelante en esta pasada: { $cards }.
scene-coming-next = Jugables en la próxima pasada: { $cards }.
scene-pass = Pasada { $n }/{ $of }
scene-left =
    { $n ->
        [one] queda { $n } jugada
       *[other] quedan { $n } jugadas
    }
scene-over =
    { $n ->
        [one] { $n } jugada de más
       *[other] { $n } jugadas de más
    }
scene-row = Fila { $n }: { $cards }.
scene-gone =
    { $n ->
        [one] { $n } quitada
       *[other] { $n } quitadas
    }
scene-face-down = { $n } boca abajo
scene-free-card = { $card } (libre)
scene-stock-top = Mazo: { $n }, arriba { $card }.
scene-won-home = Las { $n } cartas están en la base.
scene-won-cleared = Las { $n } cartas están quitadas.

picture-base = Inicio { $rank }
picture-runs = Escaleras
picture-of = { $n } de { $of }
picture-reserve = Reserva
picture-won = ¡Ganaste!
picture-in-moves =
    { $n ->
        [one] en { $n } jugada
       *[other] en { $n } jugadas
    }
picture-cards-home = Progreso
picture-won-of =
    { $n ->
        [one] { $n } ganada de { $of }
       *[other] { $n } ganadas de { $of }
    }
picture-day-won = Ganado
picture-day-played = Jugado
picture-day-rest = Descanso
picture-rating =
    { $n ->
        [one] Puntuación en { $n } puzle
       *[other] Puntuación en { $n } puzles
    }
picture-next-first = Mazo, en orden
picture-puzzle = Puzle de { $game }
picture-home = Bases
picture-left =
    { $n ->
        [one]
            jugada
            restante
       *[other]
            jugadas
            restantes
    }
picture-over =
    { $n ->
        [one]
            jugada
            de más
       *[other]
            jugadas
            de más
    }
picture-gaps =
    { $n ->
        [one] vacía
       *[other] { $n } vacías
    }
picture-solved-in = Resuelto en { $n } jugadas
picture-can-be = Se puede en { $n }
picture-by-threes = Mazo, de tres en tres
picture-hinted =
    { $n ->
        [one] Progreso, con { $n } pista
       *[other] Progreso, con { $n } pistas
    }
picture-pairs =
    Parejas de 13
    { $jack } 11, { $queen } 12, { $king } 13
picture-neighbours =
    Uno arriba
    o uno abajo
picture-no-corner =
    Uno más o menos,
    no de { $king } a { $ace }
picture-chain = Cadena { $n }

stock-title = El mazo
stock-seen = El mazo, hasta donde lo has visto.
stock-ticked = Las marcadas quedan arriba, si antes no usas ninguna
stock-unseen =
    { $n ->
        [one] { $n } carta aún sin ver
       *[other] { $n } cartas aún sin ver
    }
stock-empty = Vacío
stock-stock = Mazo, en orden
stock-waste = Descarte, la de arriba al final
stock-next-pass = Descarte, como saldrá en la próxima pasada
stock-playable = { $text } (jugable)

guide-alt = La mesa de { $game }.
guide-stock = Mazo
guide-waste = Descarte
guide-deals = Una carta por columna, si ninguna está vacía
guide-draws =
    { $n ->
        [one] Roba { $draw } al descarte, { $n } pasada
       *[other] Roba { $draw } al descarte, { $n } pasadas
    }
guide-runs = Escaleras hechas
guide-foundations = Bases
guide-whole-runs = De Rey a As de un palo, sale de la mesa
guide-from-base = Por palo desde el inicio, As sobre Rey
guide-from-lowest = Por palo, de { $rank } a Rey
guide-columns = Columnas
guide-moving = Mover
guide-gap = Columna vacía
guide-refilled = La reserva la llena, mientras dure
guide-cells = Celdas
guide-hold = Cada una guarda una carta
guide-unlimited = Roba { $draw } al descarte, pasadas sin límite
guide-building-alternate = Bajan alternando colores
guide-building-suit = Bajan con el mismo palo
guide-building-any = Bajan con cualquier palo
guide-takes-king = Admite un Rey
guide-takes-any = Admite cualquier carta

moving-run = Toda escalera se mueve junta
moving-suit_run = Una escalera de un palo se mueve junta
moving-king_run = Carta a carta, salvo la escalera de un Rey
moving-single = Una sola carta cada vez
moving-room = Una carta, más una por celda libre

label-move = { $card }{ $source }→{ $target }{ $place }
    .spoken = { $card }{ $source } a { $target }{ $place }
label-gap = vacía
    .spoken = una columna vacía
label-at-column = ({ $column })
    .spoken = { " " }en la columna { $column }
label-at-waste = (descarte)
    .spoken = { " " }del descarte
label-at-reserve = (reserva)
    .spoken = { " " }de la reserva
label-at-cell = (celda)
label-at-foundation = (base)
    .spoken = { " " }de la base
label-chain = { $move } ({ $n } cartas)
    .spoken = { $move }, { $n } cartas en total
label-fetch = { $draw } { $move }
    .spoken = { $draw }, y luego { $move }
label-draws =
    { $n ->
        [one] Robar una vez
       *[other] Robar { $n } veces
    }
label-skip = Salta { $n }, { $move }
    .spoken =
        { $n ->
            [one] Salta { $n } carta, y luego { $move }
           *[other] Salta { $n } cartas, y luego { $move }
        }
label-bury = ⚠ Entierra { $n }, { $move }
    .spoken = Entierra { $n } en el descarte, y luego { $move }
label-pass = { $start }, { $move }
    .spoken = { $start }, y luego { $move }
label-pass-skip = { $start }, salta { $n }, { $move }
    .spoken = { $start }, salta { $n }, y luego { $move }
label-pass-bury = ⚠ Voltea y entierra { $n }, { $move }
    .spoken = Empieza la última pasada y entierra { $n }, y luego { $move }
label-new-pass = Nueva pasada
label-numbered-pass = Pasada { $n }
label-last-pass = Última pasada
label-all-home = Subir las { $n }
label-menu =
    { $n ->
        [one] { $n } jugada más
       *[other] { $n } jugadas más
    }
label-others = { $n } más…
label-borrowings = Bajar de la base…
label-stock-farther = Más adelante en el mazo
label-menu-and-stock = Más jugadas, también del mazo
label-next-pass = En la próxima pasada…
label-other-twin = 2.º { $card }
    .spoken = la otra carta { $card }
label-where-to = { $card }→…
    .spoken = { $card }, con varios sitios

button-draw = Robar
button-draw-on = Robar hasta poder jugar
button-finish = Completar
button-play-out = Terminar por mí (cuenta como pista)
button-undo = Deshacer
button-redo = Rehacer
button-restart = Reiniciar
button-go-back = Retroceder
button-give-up = Rendirse
button-end = Acabar partida
button-hint = Pista
button-follow =
    { $n ->
        [one] Hacer esta { $n } jugada
       *[other] Hacer estas { $n } jugadas
    }
button-outlook = ¿Aún puedo ganar?
button-more = …
    .spoken = Más
button-type = Escribir jugadas
button-stock = Ver el mazo
button-rules = Reglas
button-again = Nueva partida
button-same = Mismo reparto
button-share = Compartir
button-ranks = Clasificación
button-review = Análisis
button-replay = Publicar repetición
button-export = Exportar
button-back = Volver
button-play = Jugar { $game }
button-my-own = Empezar la mía
button-retry = Reintentar
button-another = Siguiente puzle
button-today = Puzle del día
button-todays-game = Partida del día
button-priced = { $label } −{ $n }
    .spoken =
        { $n ->
            [one] { $label }, cuesta { $n } punto
           *[other] { $label }, cuesta { $n } puntos
        }
button-draw-rest = Robar el resto
button-draw-last = ⚠ Agotar la última pasada
    .spoken = Agotar la última pasada
button-empty = Vacío
button-back-moves =
    { $n ->
        [one] Retroceder { $n } jugada
       *[other] Retroceder { $n } jugadas
    }
button-take-back = Deshacerla
button-find-slip = Volver a mi error (una pista)
button-easy = Jugar una partida fácil
button-alike = Más como este
button-solution = Solución
button-coach = Retar al entrenador
button-anyway = { $label } de todos modos

command-draw-on = seguir,siguiente
command-undo = atrás
command-hint = consejo
command-outlook = ganar
command-give-up = abandonar
command-stock = mazo
command-more = ayuda,más
command-again = nueva
command-same = mismo
command-export = registro
command-auto = auto
command-stats = estadísticas
command-quit = salir
command-yes = s,sí,si
command-another = puzle,otro,problema

confirm-restart = ¿Empezar de nuevo? Cuenta como deshacer todas las jugadas.
confirm-restart-yes = Sí, reiniciar
confirm-give-up = ¿Acabar esta partida para siempre?
confirm-give-up-yes = Sí, me rindo

tag-together = En grupo
tag-sparring = Contra el entrenador
tag-what-if = Y si…
tag-daily = Partida del día
tag-past-daily = Día pasado
tag-challenge = Reto
tag-pasted = Pegada

deal-winnable = con solución
deal-number = reparto { $number }, con solución
deal-unproved = reparto { $number }, quizá sin solución
deal-microsoft = reparto { $number } de Microsoft
deal-microsoft-lost = reparto { $number } de Microsoft, sin solución
deal-microsoft-unproved = reparto { $number } de Microsoft, quizá sin solución
deal-own = reparto { $number }, que no es de Microsoft
deal-microsoft-proved = reparto { $number } de Microsoft, con solución

board-hint = 💡 { $why }
    .spoken = Pista: { $why }
board-clock = El reloj corre. Cierra { $when }.
board-beat =
    { $n ->
        [one] Gana en menos de { $n } jugada para sumar más puntos. Cierra { $when }.
       *[other] Gana en menos de { $n } jugadas para sumar más puntos. Cierra { $when }.
    }
board-points =
    { $n ->
        [one] { $n } punto
       *[other] { $n } puntos
    }
board-count =
    { $n ->
        [one] { $n } jugada a batir
       *[other] { $n } jugadas a batir
    }
board-chain = 🔥 ¡Una cadena de { $n } cartas!
    .spoken = ¡Una cadena de { $n } cartas!
board-stale = Ese botón era antiguo. Esta es la mesa actual.
board-later = El análisis y la repetición se abren { $when }.
board-fill-gap = Llena la columna vacía antes de repartir.
board-last-pass = ⚠ Última pasada. Una carta enterrada solo queda libre si juegas las que la tapan.
board-tray = Bajo las columnas está el mazo, en orden. Las cartas doradas encajan ya, y las grises quedan tapadas.
board-next-is-last = ⚠ La próxima pasada es la última.
board-won =
    { $n ->
        [one] 🎉 **¡Ganaste en { $n } jugada!**
       *[other] 🎉 **¡Ganaste en { $n } jugadas!**
    }
board-over-home = Fin de la partida: { $n } de { $of } cartas en la base
board-over-cleared = Fin de la partida: { $n } de { $of } cartas quitadas
board-at-best-home = Fin de la partida. Llegaste a { $n } de { $of } cartas en la base
board-at-best-cleared = Fin de la partida. Llegaste a { $n } de { $of } cartas quitadas

outlook-winnable = **Sí**, se puede ganar. Pista te dice cómo.
outlook-unwinnable = **No**, ya no se puede ganar.
outlook-unknown = **No se sabe.** No apareció ninguna solución.
outlook-back =
    { $n ->
        [one] Se podía ganar hace { $n } jugada.
       *[other] Se podía ganar hace { $n } jugadas.
    }
outlook-chance = Desde aquí el entrenador gana **cerca del { $chance }** de las veces.

task-1 = En una columna, un 6 rojo va sobre un 7 negro, y así con todas. Pon el 6♥ sobre el 7♠.
task-2 = Apareció un As. Ganas al subir cada palo a la base, de As a Rey. Súbelo.
task-3 = Para sacar cartas nuevas, pulsa Robar.
task-4 = La carta de arriba del descarte se puede jugar. Pon el 5♣ sobre el 6♥.
task-5 = Esta es una mesa nueva. En Arpa una escalera no se mueve junta. Para liberar el 9♠, deja antes el 7♣ sobre el 8♦.
task-6 = El 8♥ también cabe sobre el 9♣. Ponlo ahí.
task-7 = Ahora el 9♠ está libre. Muévelo, y se descubre una carta.
task-8 = Esta es una mesa nueva. El 6♣ necesita un 7 rojo, y hay uno en la base. Baja el 7♥ sobre el 8♠.
task-9 = Ahora pon el 6♣ sobre el 7♥.
task-10 = Aquí tienes otra mesa. Un rey necesita una columna vacía, así que mueve primero la carta de la columna 1.
task-11 = Un Rey puede llevar toda su escalera a una columna vacía. Muévelo ahí.
task-12 = El mazo está vacío. Pulsa «{ draw-redeal }» para pasarlo otra vez. Puedes hacerlo dos veces por partida.
task-done = Eso es todo el Arpa. Prueba ahora la versión corta: dura cinco minutos, y Pista te ayuda si te atascas.
task-left = Has salido del tutorial. Puedes repetirlo con /tutorial.
task-title = Tutorial
task-heading = **Tutorial { $n }/{ $of }**
task-follow = Esa jugada es para después. { $text }

review-heading = **Análisis**
review-habit = **La próxima vez:** { $habit }
review-drawn-past =
    { $n ->
        [one] Robaste { $n } vez cuando podías jugar una carta.
       *[other] Robaste { $n } veces cuando podías jugar una carta.
    }
review-move = Jugada { $n }
review-way-on = Cómo seguir
ending-won = Tus jugadas: **{ $n }**. Las del entrenador con las mismas cartas: **{ $coach }**.
ending-won-alone = Ganaste un reparto que el entrenador pierde.
ending-unwinnable = Este reparto no se podía ganar.
ending-undecided = El bot no sabe si este reparto se podía ganar.
ending-undecided-after = La partida aún se podía ganar antes de la jugada { $n }. Después, el bot no lo sabe.
review-percent = { $n } %
review-working = El entrenador repasa tu partida… { $done }
review-chart = Probabilidad estimada de ganar
review-alt = La probabilidad de ganar durante la partida: { $chances }.
review-overview = Resumen
review-tell = Ver la mejor
review-from-here = Jugar desde aquí

afterwards-record = Esta partida como archivo, para `harp-bot replay`.
afterwards-replay =
    { $n ->
        [one] { $name } jugó { $game } en { $n } jugada.
       *[other] { $name } jugó { $game } en { $n } jugadas.
    }
afterwards-replay-alt = La partida, jugada a jugada.

start-already = Ya tienes una partida abierta: { $game }.
start-continue = Continuarla
start-replace = Dejarla y empezar otra
start-choose = Elige un juego
start-open = Tienes { $n } partidas abiertas.
start-ended = Elige una de tus partidas acabadas.
start-none-ended = Aún no has acabado ninguna partida.
start-other-game = Elige un juego

result-points =
    { $n ->
        [one] **{ $n } punto**
       *[other] **{ $n } puntos**
    }
result-count =
    { $n ->
        [one] Había que batir { $n } jugada.
       *[other] Había que batir { $n } jugadas.
    }
result-for-win = { $n } por ganar
result-for-progress = { $n } por el avance
result-under = +{ $n } por jugadas ahorradas
result-over = −{ $n } por jugadas de más
result-for-hints = −{ $n } por pistas
result-for-undos = −{ $n } por deshacer
result-sum =
    { $n ->
        [one] **{ $n } punto**: { $parts }
       *[other] **{ $n } puntos**: { $parts }
    }
result-floored =
    { $n ->
        [one] **{ $n } punto**, los que tenías antes de pedir una pista o deshacer
       *[other] **{ $n } puntos**, los que tenías antes de pedir una pista o deshacer
    }
result-hinted =
    { $n ->
        [one] 💡 { $n } pista
       *[other] 💡 { $n } pistas
    }
result-unhinted = sin pistas
result-chain = cadena más larga: { $n }

daily-today = Jugar la de hoy
daily-this = Jugar también
daily-finish = Acabar la de ayer
daily-which = No has acabado la partida de ayer, que cierra { $when }. ¿Cuál quieres jugar?
daily-card = **{ $series } del { $day }** · { $level }
round-shared =
    { $n ->
        [one] **Ronda del { $day }: { $n } punto**
       *[other] **Ronda del { $day }: { $n } puntos**
    }
round-spoken-week = { $name } tiene { $total } en total: { $days }.
daily-curve = El progreso de la partida, hasta { $n } cartas.
daily-streak =
    { $n ->
        [one] racha: { $n } día
       *[other] racha: { $n } días
    }
daily-still-ranked = Aún puedes jugar el puzle del { $day } por estrellas en otro de tus servidores. Si lo ves antes aquí, allí no contará.
daily-play-anyway = Jugar sin puntuar
daily-show-anyway = Ver la solución igualmente

challenge-offer = { $name } reta a { $opponent }: **{ $game }**, con las mismas cartas. La oferta caduca { $when }.
challenge-accept = Aceptar
challenge-play = Jugar
challenge-running = { $name } y { $opponent } juegan **{ $game }**, cada cual en privado. Acaba { $when }.
challenge-accepted = { $name }, { $opponent } aceptó tu reto.
challenge-wins = **Reto de { $game }**: gana { $name }.
challenge-draw = **Reto de { $game }**: empate.
challenge-absent = no jugó
challenge-decline = Rechazar
challenge-declined = { $opponent } rechazó el reto de { $name }.
challenge-withdrawn = { $name } retiró su reto a { $opponent }.
challenge-rematch = Revancha
challenge-score = Hasta ahora: { $name } { $score } { $opponent }
open-offer = { $name } reta a todos: **{ $game }**, las mismas cartas para todos, cada uno en privado. Termina { $when }.
open-named = Si juegas, tu nombre y tu resultado aparecen aquí.
open-playing =
    { $n ->
        [one] { $n } sigue jugando
       *[other] { $n } siguen jugando
    }
open-over = **Reto de { $game }**: el resultado final.
open-unplayed = **Reto de { $game }**: nadie jugó.
challenge-draws =
    { $n ->
        [one] { $n } empate
       *[other] { $n } empates
    }

period-today = hoy
period-yesterday = ayer
period-week = esta semana
period-last-week = semana pasada
period-month = este mes
period-last-month = mes pasado
period-all = desde siempre

scope-server = este servidor
scope-everyone = todos
leaderboard-title-win = { $game } del día
leaderboard-title-par = Puzle del día
leaderboard-title-round = Ronda del día

leaderboard-somebody = *alguien*
leaderboard-empty = Aún no hay nadie en esta clasificación. ¡Estrénala!
leaderboard-previous = Anterior
leaderboard-next = Siguiente
leaderboard-own = Mi puesto
leaderboard-week = La semana, día a día. Cuentan los cinco mejores de cada uno.
leaderboard-post = Publicar para todos
leaderboard-ties = Ver todos los empatados
leaderboard-tie =
    { $n ->
        [one] Puesto { $place }: { $n } jugador
       *[other] Puesto { $place }: { $n } jugadores
    }
listing-leave = Salir de las clasificaciones
listing-notice = Los miembros de aquí ven tu nombre y tus resultados.
listing-left = Ya no apareces en las clasificaciones de este servidor, aunque sigas jugando.
listing-come-back = Volver a aparecer
leaderboard-overview = Resumen
leaderboard-all = Todos los puestos
leaderboard-to-everyone = Todos los servidores
leaderboard-to-server = Este servidor
leaderboard-period = Elige un periodo
leaderboard-played =
    { $n ->
        [one] Jugó { $n }
       *[other] Jugaron { $n }
    }
leaderboard-players =
    { $n ->
        [one] { $n } jugador
       *[other] { $n } jugadores
    }
leaderboard-place = Tu puesto: { $n }
leaderboard-better = { $place }, mejor que el { $share }
leaderboard-bar-stars =
    { $n ->
        [one] { $n } jugador con { $range } de 3 estrellas
       *[other] { $n } jugadores con { $range } de 3 estrellas
    }
leaderboard-bar-points =
    { $n ->
        [one] { $n } jugador con { $range } puntos
       *[other] { $n } jugadores con { $range } puntos
    }
leaderboard-some = { $names } y { $n } más
leaderboard-not-kept = La clasificación de ese día ya no se conserva.

stats-of = Estadísticas de { $name }
stats-streak =
    { $n ->
        [one] Racha: **{ $n } día**, la mejor { $longest }
       *[other] Racha: **{ $n } días**, la mejor { $longest }
    }
stats-tally =
    { $n ->
        [one] **{ $game }** { $level }: { $n } partida, victorias { $wins }
       *[other] **{ $game }** { $level }: { $n } partidas, victorias { $wins }
    }
stats-best =
    { $n ->
        [one] récord { $time }, { $n } jugada
       *[other] récord { $time }, { $n } jugadas
    }
stats-none = Aún no hay partidas. /play empieza una.
stats-calendar = Partidas del día en { $month }: { $days }.
stats-ratings = Últimas puntuaciones de puzles: { $ratings }.
stats-day-won = día { $n }: ganado
stats-day-played = día { $n }: jugado
stats-day-rest = día { $n }: descanso
stats-no-days = aún ninguna
stats-puzzles = **Puzles del día** resueltos: { $n } ({ $stars })
stats-rating = **Puntuación de puzles { $rating }**
stats-weakest = tema más flojo: { $theme }
stats-practise = Practicar: { $theme }

setting-title = **Tus ajustes**, para todas las partidas y servidores. La mesa en texto es para lectores de pantalla.
setting-theme = Tapete
setting-cards = Cartas
setting-auto = Jugadas automáticas
setting-private = Privado por defecto
setting-text_board = Mesa en texto
setting-public_name = Mi nombre en otros servidores
setting-on = { $name }: sí
setting-off = { $name }: no
setting-preview = Vista previa
setting-sample = Una mesa de ejemplo.
setting-remind = Aviso de racha
setting-challenges = Aceptar retos
setting-rating = Puntuación de puzles
setting-language = Idioma
setting-follow = como en Discord
setting-jqk = Cartas con J, Q, K
setting-leave-all = Salir de las clasificaciones de servidores sin este bot

forget-question = Esto borra para siempre tus partidas, resultados, nombre y ajustes; antes puedes llevarte una copia. { $kept }
forget-kept = El bot solo conserva un código calculado a partir de tu id. Impide que una copia de seguridad recupere tus datos y que repitas la partida de hoy. Los límites diarios siguen valiendo, y sigues fuera de las clasificaciones que dejaste o en las que te ocultaron.
forget-takeout = Exportar mis datos
forget-erase = Borrar todo
forget-cancel = Cancelar
forget-copy = Esto es todo lo que el bot ha guardado sobre ti. Si una partida sigue abierta o es secreta, el archivo indica que sus cartas se retienen.
forget-done = Tus datos están borrados. { $kept }
forget-cancelled = No se borró nada.
forget-cut-short = Eso se interrumpió, porque se están borrando tus datos.
link-privacy = Privacidad
link-terms = Condiciones
link-report = Informar de un problema
forget-ends-boards = **Las partidas compartidas que organizas terminarán para todos.**
forget-ends-challenges = **Tus retos en curso también terminarán para tus rivales.**

server-channel = La publicación diaria sale en <#{ $channel }> a las { $time }. La próxima llega { $when }.
server-round = La ronda del día es el puzle y este juego: **{ $game }**.
server-round-puzzle = La ronda del día es solo el puzle.
server-from-tomorrow = Empieza mañana, porque alguien ya ha jugado hoy.
server-resting = Nadie ha jugado en dos semanas. El mensaje en <#{ $channel }> volverá cuando alguien juegue.
welcome-text =
    ¡Hola! Reparto solitarios. Cada día hay un puzle de dos minutos y una partida, con las mismas cartas para todos aquí.
    Si administras este servidor, en Configurar eliges dónde los publico.
welcome-set-up = Configurar
welcome-zone = Una ciudad grande de tu zona horaria
welcome-channel = El canal del mensaje diario
welcome-game = La partida del día
champion-button = Campeones
champion-heading = **Los campeones de este servidor**
champion-week = Semana del { $day }: { $names }, { $score }
champion-role = El campeón de cada semana lleva <@&{ $role }> la semana siguiente.
champion-none = El campeón no recibe ningún rol. Puedes elegir uno con /server champion.
champion-stop = No dar ningún rol
champion-no-role = ⚠️ Esta semana nadie lleva <@&{ $role }>. { $cause }
champion-too-many = Empataron más de { $n } jugadores.
champion-fault-gone = El rol se eliminó. Elige otro con /server champion.
champion-fault-special = Discord gestiona ese rol por su cuenta. Elige uno normal con /server champion.
champion-fault-powers = Ese rol tiene un permiso o un canal que @everyone no tiene, y cualquiera puede ser campeón. Quítaselo y vuelve a usar /server champion.
champion-fault-admin = Quien elige el rol necesita «Gestionar roles» y un rol superior. Un admin así debe usar /server champion.
champion-fault-bot = El bot necesita «Gestionar roles», y su rol debe estar por encima de ese. Luego vuelve a usar /server champion.
server-no-channel = Aún no hay publicación diaria. Elige un canal con /server announce y saldrá a las { $time }.
server-hidden = { $name } ya no aparece en las clasificaciones de este servidor.
server-shown = { $name } puede aparecer en las clasificaciones de este servidor.
server-role = Menciona a <@&{ $role }>.
server-role-gone = ⚠️ El rol que mencionaba se borró, así que no avisa a nadie. Indica otro con /server announce.
server-role-mute = ⚠️ No puede mencionar a <@&{ $role }>. Permite que cualquiera pueda @mencionar ese rol.
server-language = Idioma: **{ $language }**
server-stopped = La publicación diaria está desactivada.
server-time = La zona horaria es **{ $zone }**, donde ahora son las { $time }. El próximo día empieza { $when }. /server time cambia la zona.
server-preview = Así se ve la publicación:
server-post-now = Publicar ya la de hoy
server-posted = La publicación de hoy está en <#{ $channel }>.
server-post-done = Hoy ya no queda nada por publicar.
server-post-later = Discord no aceptó la publicación ahora. Inténtalo en un minuto.
server-played = Jugadores: **{ $today }** hoy, **{ $week }** esta semana y **{ $before }** la anterior.
server-hidden-list = Ocultos en las clasificaciones: { $names }
server-which-zone = ¿A qué zona horaria te refieres con { $text }?
server-choose-zone = Elige una zona horaria
server-stop-pinging = Dejar de mencionar el rol
server-stop-posting = Desactivar la publicación

post-opening = **Puzle del día: gana en { $n } jugadas** · { $day }
post-fault = No se pudo enviar la publicación diaria. { $cause } Cuando lo arregles, puedes enviarla con /server show.
post-fault-gone = Su canal ya no existe. Elige otro con /server announce.
post-fault-barred = El bot necesita «Ver canal» y «Enviar mensajes» en <#{ $channel }>.
post-fault-blocked = Discord rechazó la publicación en <#{ $channel }>, quizá por una regla de AutoMod.
post-streak =
    { $n ->
        [one] 🔥 Racha de este servidor: **{ $n } día**
       *[other] 🔥 Racha de este servidor: **{ $n } días**
    }
post-best-yesterday = Lo mejor de ayer: { $names }, { $score }
post-best-last-month = 🏆 Lo mejor del mes pasado: { $names }, { $score }
post-champion = 👑 Título de la semana pasada: { $names }, { $score }
post-so-far = Puntos de hoy, por ahora:
post-final = Puntos finales del día:
post-others =
    { $n ->
        [one] y { $n } jugador más
       *[other] y { $n } jugadores más
    }
post-thread = Charla de solitario, { $day }
post-daily = { $series } del día
post-solution = Solución de ayer
post-play = Jugar el puzle

help-text =
    { "" }**Solitario en Discord**
    /puzzle es el puzle del día, de dos minutos.
    /play empieza una partida y /board la recupera.
    /daily es la partida del día, igual para todos.
    Cada botón es una jugada: `7♥→8♠` pone el 7♥ sobre el 8♠. También puedes escribirlas con /move.
    Aprende con /tutorial y /rules. Compite con /leaderboard, /stats y /challenge.
    /settings tiene tus ajustes y /forget borra tus datos. Los admins empiezan con /server show.
help-first =
    { "*" }*Solitario en Discord**
    Cada botón es una jugada: `7♥→8♠` pone el 7♥ sobre el 8♠.
    Empieza por el puzle del día: dura dos minutos y primero te enseña. Si pierdes tu partida en el chat, /board la recupera.
    Para lectores de pantalla, /settings tiene la mesa en texto.
help-more = Todos los comandos y juegos

slash-game = Arpa, Solitario, Spider… Empieza a escribir para verlos todos
slash-play = Empieza una partida de solitario
slash-play-level = Normal si no eliges
slash-play-deal = Juega el reparto con este número
slash-play-private = Solo tú ves la mesa
slash-play-shuffle = Barajado al azar, quizá sin solución
slash-board = Trae tu partida aquí
slash-board-private = Solo tú ves la mesa
slash-board-ended = Elige una partida acabada, para analizarla o exportarla
slash-move = Escribe jugadas para tu última partida
slash-move-moves = Por ejemplo d (robar), 7h 3 (7♥ a la columna 3) o deshacer
slash-daily = Juega la partida del día, igual para todos
slash-daily-date = Un día anterior, sin puntuar, como 2026-01-31
slash-leaderboard = Quién va delante en el puzle y las partidas del día
slash-leaderboard-period = Hoy si no eliges
slash-leaderboard-scope = Este servidor, o todos
slash-stats = Tu puntuación de puzles, racha, victorias y récords
slash-stats-player = Tú si no eliges
slash-challenge = Reta a un jugador, o a todos aquí, al mismo reparto o puzle
slash-challenge-player = Déjalo vacío para retar a todos aquí. Elige este bot para jugar contra su entrenador
slash-help = Cómo usar este bot
slash-rules = Las reglas y la estrategia de un juego
slash-tutorial = Aprende las jugadas de Arpa en doce pasos
slash-settings = Idioma, tapete, cartas, jugadas automáticas, mesa en texto y privacidad
slash-forget = Borra todo lo que el bot guarda de ti
slash-server = Juego, publicación diaria, idioma y clasificación de este servidor
slash-server-show = Muestra los ajustes de este servidor
slash-server-time = Elige cuándo empieza el día en este servidor y la hora de la publicación
slash-server-time-zone = Escribe una ciudad, un país o algo como -5. El día empieza allí a medianoche
slash-server-time-hour = La hora de la publicación diaria, de 2 a 23
slash-server-game = Elige la partida del día, que forma la ronda junto con el puzle
slash-server-announce = Publica la ronda de cada día en un canal, con los resultados al momento
slash-server-champion = Elige un rol para el campeón de cada semana
slash-server-champion-role = Un rol sin permisos propios. Déjalo vacío para ver el actual
slash-server-announce-channel = Un canal o un hilo. Omítelo para ver los ajustes o desactivar la publicación
slash-server-hide = Oculta a alguien de la clasificación de este servidor, o vuelve a mostrarlo
slash-server-hide-player = A quién
slash-server-hide-hidden = False vuelve a mostrarlo
slash-puzzle = El puzle del día, de dos minutos, igual para todos
slash-puzzle-game = Un puzle libre de Arpa, Gran Arpa o Klondike, en vez del de hoy
slash-puzzle-date = Un día anterior, sin puntuar y con su solución, como 2026-01-31
slash-play-together = Una mesa en la que puede jugar todo el canal
slash-server-announce-role = Un rol al que mencionar en la publicación
slash-puzzle-theme = Practica un tema, en vez del puzle de hoy
slash-puzzle-level = Practica un puzle de este nivel, en lugar del de hoy
slash-play-paste = Pega una posición de FreeCell o un registro
slash-server-language = Elige el idioma de lo que lee todo el servidor
slash-server-language-language = Omítelo para seguir a Discord

refused-not-yours = Esta partida es de otra persona. Puedes empezar la tuya.
refused-gone = Esa partida ya no está guardada. Empieza otra con /play.
refused-over = Esta partida acabó. Empieza otra con /play.
refused-no-game = No tienes ninguna partida abierta. Empieza una con /play.
refused-changed = La partida cambió desde la pregunta, así que no se hizo nada. Usa /play otra vez.
refused-still-open = Eso muestra cartas ocultas, así que espera a que acabe la partida.
refused-secret = Puede que otros aún jueguen este reparto, así que sigue en secreto. Se abre { $when }.
refused-no-undo = No hay nada que deshacer.
refused-no-hint = No hay ninguna pista que seguir. Pulsa Pista primero.
refused-no-redo = No hay nada que rehacer.
refused-nothing-to-draw = No queda nada que robar en esta pasada.
refused-cannot-finish = Aún hay decisiones que tomar antes de que la partida se complete sola.
refused-solver-busy = El bot está pensando, así que esto no contó. Vuelve a pedirlo en un momento.
refused-dealing = Ya se está preparando un reparto para ti. Llega enseguida.
refused-no-deal = No se pudo preparar el reparto. Prueba de nuevo en un minuto.
refused-unsearchable = El solucionador y el entrenador no conocen todas las reglas de { $game }, así que esto no está disponible.
refused-not-a-date = { $text } no es una fecha a partir de 2000. Escribe primero el año, como { $day }.
refused-not-yet = El { $day } aún no ha empezado. El próximo día se abre { $when }.
refused-late = El { $day } ya pasó. Se podrá jugar sin puntuar cuando acaben los demás, { $when }.
refused-forgotten = Ya jugaste hoy, antes de usar /forget. Tu próximo día se abre { $when }.
refused-nothing-to-share = Solo una partida del día acabada tiene resultado.
refused-shared = Este resultado ya está en este canal.
refused-self-challenge = Elige a otra persona. Para jugar por tu cuenta, usa /play.
refused-bot = Los otros bots no juegan. Elige a una persona, o a este bot para jugar contra su entrenador.
refused-run-out = Este reto caducó. Empieza otro con /challenge.
refused-not-challenged = Solo puede aceptar la persona retada. Empieza el tuyo con /challenge.
refused-others-challenge = Este reto es entre otras dos personas. Empieza el tuyo con /challenge.
refused-not-running = Este reto no está en curso.
refused-no-server = Aquí no hay servidor. Pídelo en uno, o elige el ámbito «todos».
refused-private-stats = Esa persona no aparece en las clasificaciones de este servidor, así que sus estadísticas son privadas.
refused-not-admin = Hace falta el permiso «Gestionar servidor».
refused-cannot-post = El bot necesita «Ver canal» y «Enviar mensajes» en ese canal. No se cambió nada.
refused-unknown-button = Ese botón ya no se usa. /play empieza una partida.
refused-command-changed = Ese comando acaba de cambiar. Recarga Discord y prueba de nuevo.
refused-restarting = El bot se está reiniciando. No se cambió nada: prueba en un momento.
refused-busy = El bot está ocupado. No se cambió nada: prueba en un momento.
refused-one-job = El bot sigue con tu última petición. Llega enseguida.
refused-host-only = Solo quien abrió la mesa puede reiniciar o acabar esta partida.
refused-not-your-step = Esa jugada es de otra persona. Solo ella, o quien abrió la mesa, puede deshacerla.
refused-private-together = Una mesa para todos no puede ser privada. Elige una de las dos cosas.
refused-no-puzzle = Ese puzle no existe.
refused-accepted = Este reto ya se aceptó.
refused-role-alone = Indica también el canal. No se cambió nada.
refused-role = El bot no puede mencionar ese rol. Elige uno que no sea @everyone, y permite que cualquiera pueda @mencionarlo. No se cambió nada.
refused-coach-puzzle = El entrenador resolvería un puzle al instante. Rétalo a una partida entera.
refused-no-slip = Ninguna jugada fue un error: aún puedes lograrlo.
refused-theme-and-date = El puzle de cada día tiene su tema y su nivel. Quita la fecha para elegirlos.
refused-many-shared = Tienes { $n } mesas de grupo abiertas, que es el límite. Acaba una: /board las encuentra.
refused-no-challenges = Esa persona no acepta retos.
refused-many-unanswered = Hoy retaste a esa persona { $n } veces, sin que aceptara. Prueba mañana.
refused-many-offers = Hoy enviaste { $n } retos, que es el límite. Prueba mañana.
refused-one-open = Ya tienes un reto abierto en este canal. Podrás empezar otro cuando termine.
refused-cut-short = El bot se está reiniciando, así que eso se interrumpió. Prueba en un momento.
refused-one-paste = Pega una sola partida cada vez.
refused-paste-alone = Una partida pegada trae sus cartas. Omite { name-deal }, { name-shuffle } y { name-together }.
refused-contest-copy = Esas son las cartas de una partida del día o de un reto que siguen abiertos. Pégalas cuando cierre.
refused-no-zone = { $text } no es una zona horaria conocida. Escribe una ciudad grande cercana y elige una sugerencia.

trouble-full = El disco del bot está lleno, así que eso no se guardó. Avisa a su admin.
trouble-locked = La base de datos del bot está ocupada, así que eso no se guardó. Prueba en un momento.
trouble-read_only = El bot no puede escribir en su base de datos, así que eso no se guardó. Avisa a su admin.
trouble-damaged = La base de datos del bot está dañada. Avisa a su admin.
trouble-newer = El bot es más antiguo que su base de datos. Avisa a su admin.
trouble-unreachable = El bot no llega a su base de datos. Prueba en un momento.
trouble-refused = La base de datos del bot está mal configurada. Avisa a su admin.

discord-coming = Ya va.
discord-bug = Algo falló de nuestro lado, y quedó anotado. Tu partida está guardada: /board la muestra.
discord-not-taken = Discord no aceptó la respuesta del bot. Tu partida está guardada: /board la muestra.
discord-box-too-late = El bot tardó demasiado en abrir el cuadro. Pulsa otra vez, o usa /move.
discord-no-uploads = Discord limita las subidas en este servidor, así que falta el archivo. Funciona por MD con el bot.
discord-forced-private = Discord te lo mostró solo a ti, así que se retiró. Aquí te falta «Usar aplicaciones externas», o no puedes escribir. Prueba otro canal, o pide a un admin que añada el bot.
discord-no-member = El bot no ve ese canal. Para publicar por su cuenta tiene que estar en este servidor: <{ $link }>

terminal-help =
    Jugadas: d (robar), w3 (descarte a la columna 3), 5f (columna 5 a la base), 5-3, 5-c (celda), 7h 8s, 7h+6d, o varias.
    Palabras: seguir (robar hasta poder jugar), deshacer, rehacer, pista, ganar (¿aún puedo?), mazo, completar, reiniciar, rendirse,
              reglas, estadísticas, análisis, nueva, puzle, auto (jugadas automáticas), ayuda, salir. Todo se guarda.
terminal-stock = Mazo { $n }
terminal-stock-redeal = Mazo { $n } (voltear)
terminal-waste = Descarte { $cards }
terminal-reserve = Reserva { $cards }
terminal-cells = Celdas { $cards }
terminal-home = Base
terminal-moves = Jugadas: { $moves }
terminal-yes-no = [s/N]
terminal-replace = Tienes una partida abierta: { $game }. ¿La dejas?
terminal-stale = Esta partida avanzó en otra terminal, así que no se cambió nada.
terminal-no-picture = No se pudo escribir la imagen en { $path }: { $cause }.
terminal-record =
    El registro de esta partida:
    { $record }
terminal-next-cards = Siguen { $cards }
terminal-next-win = Escribe nueva para otra partida, mismo para este reparto, análisis, estadísticas o salir.
terminal-next-par = Escribe otro para el siguiente puzle, reiniciar para este, solución o salir.
terminal-solution = Solución:
terminal-go-back = ¿Volver ahí?
terminal-anyway = { $price } ¿Seguir?

reminder-text =
    { $n ->
        [one] El día termina { $when }. Resuelve su puzle para mantener tu racha de { $n } día.
       *[other] El día termina { $when }. Resuelve su puzle para mantener tu racha de { $n } días.
    }
reminder-stop = No avisarme más
reminder-stopped = No habrá más avisos. /settings los reactiva.
reminder-started = Los avisos están activados. Te llegará uno aquí cuando tu racha vaya a acabar.
reminder-closed = Discord no deja que el bot te envíe MD, así que no hay avisos. Permite los MD de un servidor donde esté el bot, y actívalos en /settings.
reminder-untested = Discord no aceptó el MD de prueba, así que sigue sin haber avisos. Prueba en un minuto.

coach-gives-up = El entrenador no ve cómo descubrir otra carta ni cómo ganar.
habit-buried = En la última pasada, mira qué cartas entierras al robar.
habit-use-card = Antes de robar, mira si puedes jugar una carta.
habit-passes = Haz tus jugadas útiles antes de empezar otra pasada.
habit-tidy = Une todas las escaleras que puedas antes de repartir.
habit-places = Antes de ocupar un sitio, mira qué otra carta lo necesita.
habit-uncovered = No tapes una carta que está a punto de moverse.
habit-gaps = Guarda la última columna vacía hasta que ocuparla sirva de algo.
habit-cells = Pon una carta en una celda solo si ves cómo sacarla.
habit-in-suit = Construye con el mismo palo siempre que puedas.
habit-turn-up = Prefiere las jugadas que descubren cartas ocultas, y no las bloquees.
habit-chains = Si encajan dos cartas, cuenta cuál empieza la cadena más larga.
habit-partners = Antes de gastar una carta, comprueba que ninguna otra depende de ella.
turn-mistake = La jugada { $n } fue un error. Hasta entonces, la partida se podía ganar.
turn-likely = La jugada { $n } fue probablemente un error: tu probabilidad bajó de un { $before } a un { $after }.
turn-luck = La jugada { $n } perdió la partida. Parecía buena, pero las cartas no acompañaron.
turn-good = La jugada { $n } fue probablemente tu mejor decisión.
turn-stopped = La partida aún se podía ganar cuando terminó.
moment-ask = Aquí jugaste **{ $played }**. ¿Encuentras una jugada mejor?
moment-same = Esa es la jugada que hiciste. Prueba otra.
moment-no-better = Eso deja cerca de un { $chance }. Hay una jugada mejor.
moment-right = ✅ Sí, eso mantiene un { $chance } de probabilidad.
moment-mistake = Es mejor { $why }
moment-stopped = { $why } Si juegas desde aquí, Pista muestra el resto del camino.
moment-luck = Jugaste **{ $played }**. Tal como estaban las cartas, { $better } habría mantenido la victoria.
moment-good = Jugaste { $why }

sparring-how = El entrenador juega las mismas cartas. Gana quien haga más puntos.
sparring-playing = El entrenador sigue jugando…
sparring-also =
    { $n ->
        [one] El entrenador ganó con estas cartas en { $n } jugada.
       *[other] El entrenador ganó con estas cartas en { $n } jugadas.
    }
sparring-you-win = **Venciste al entrenador.**
sparring-it-wins = **Gana el entrenador.**
sparring-draw = **Empate.**
sparring-got =
    { $n ->
        [one] El entrenador hizo { $n } punto.
       *[other] El entrenador hizo { $n } puntos.
    }
sparring-got-in =
    { $moves ->
        [one] El entrenador hizo { $n } puntos en { $moves } jugada.
       *[other] El entrenador hizo { $n } puntos en { $moves } jugadas.
    }

stars-1 = ⭐
    .spoken = Una estrella.
stars-2 = ⭐⭐
    .spoken = Dos estrellas.
stars-3 = ⭐⭐⭐
    .spoken = Tres estrellas.

puzzle-none = { $game } no tiene puzles. Los hay de { game-harp }, { game-big-harp } y { game-klondike-1 }.
puzzle-no-twins = { $game } tiene una sola baraja, y por eso no hay gemelas. Prueba Arpa o Gran Arpa.
puzzle-name = Puzle
puzzle-summary = Un pequeño final de Arpa, con todo a la vista.
puzzle-title = **Puzle de { $game }**
puzzle-goal =
    { $n ->
        [one] **Gana en { $n } jugada**
       *[other] **Gana en { $n } jugadas**
    }
puzzle-how = Sube todas las cartas. Solo cuentan las jugadas a una columna, como un 6 rojo sobre un 7 negro.
lesson-heading = Lección { $n } de { $of }
lesson-1 = Las cartas suben en orden, así que libera las jotas. Una reina roja va sobre un rey negro.
lesson-2 = Robar y subir cartas no cuesta ninguna jugada. Roba primero y luego elige.
lesson-3 = Solo un rey puede ir a una columna vacía. Destapa la reina de picas y libera las jotas.
lesson-4 = El Arpa usa dos barajas, así que cada carta tiene una gemela. ¿Qué rey de picas estorba?
lesson-skip = Saltar al puzle del día
lesson-next = Siguiente lección
lesson-done = Ya puedes jugar el puzle del día, que es igual para todos.
puzzle-rules =
    ## Reglas del puzle: { $game }
    Sube todas las cartas a las bases en el número de jugadas indicado.
    - Poner una carta en una columna cuenta como jugada. Robar y subir cartas es gratis.
    - En una columna, cada carta va sobre la inmediata superior del otro color. Una columna vacía admite un Rey.
    - { $moving }.
    - Las cartas suben en orden y por palo. Una puede volver a una columna, lo que cuesta una jugada.
    - Ves todo el mazo. Cada robo saca { $draw }, y no hay segunda pasada.
    - Ganas ⭐⭐⭐ con el mínimo de jugadas al primer intento, ⭐⭐ tras deshacer y ⭐ con cualquier otra victoria.
puzzle-again = Este se te resistió antes. Este intento no puntúa.
puzzle-free = Eso fue gratis. Robar y subir no cuestan jugadas.
puzzle-counted = Eso fue una jugada, porque acabó en una columna.
puzzle-slip = ❌ **{ $move }** fue un error: { $harm }
puzzle-slipped = El error fue **{ $move }**: { $harm }
puzzle-key = Tu jugada clave fue **{ $move }**. { $other } habría fallado: { $harm }
puzzle-too-many =
    { $n ->
        [one] Ya no puedes terminar en { $n } jugada.
       *[other] Ya no puedes terminar en { $n } jugadas.
    }
puzzle-stuck = **Ya no se puede ganar.**
puzzle-longer = Así se gana, pero con más jugadas.
puzzle-not-ready = El puzle de hoy estará en un minuto. Aquí tienes otro mientras tanto.
puzzle-at-par =
    { $n ->
        [one] { $stars } **Resuelto en { $n } jugada**, el mínimo.
       *[other] { $stars } **Resuelto en { $n } jugadas**, el mínimo.
    }
puzzle-over-par = { $stars } Resuelto en { $n } jugadas. Se puede en { $par }.
puzzle-unsolved = Sin resolver.
puzzle-stands = Cuenta tu mejor intento: { $stars }
puzzle-rating = Puntuación { $rating } ({ $gain })
puzzle-rating-cause = { $rating }: { $cause }
cause-hint = pediste una pista.
cause-undo = deshiciste una jugada.
cause-restart = volviste a empezar.
cause-slip = cometiste un error.
cause-too-many = necesitaste demasiadas jugadas.
cause-gave-up = te rendiste.
cause-left = dejaste tu último puzle sin terminar.
cause-closed = un puzle anterior se cerró antes de que lo terminaras.
price-rating = Eso baja tu puntuación de puzles.
price-two-stars = Después podrás ganar dos estrellas como mucho.
price-two-stars-rated = Después podrás ganar dos estrellas como mucho, y tu puntuación bajará.
price-one-star = Tras una pista solo podrás ganar una estrella.
price-one-star-rated = Tras una pista solo podrás ganar una estrella, y tu puntuación bajará.
puzzle-line = Puzle de Arpa { $day } { $stars }
puzzle-line-over = { $marks } { $moves }, { $n } de más
puzzle-solution = **Solución** { $n }/{ $of }: { $move }
puzzle-previous = Anterior
puzzle-next = Siguiente
puzzle-done = Listo
puzzle-seen = Esto no puntúa, porque ya has visto este puzle o su solución.

theme-borrow = Bajar
theme-hold-back = Retener
theme-twins = Gemelas
theme-make-room = Hacer sitio
theme-split = Partir una escalera
theme-rescue = Rescatar

team-open = Cualquiera de aquí puede jugar.
team-by = La última jugada fue de { $name }.
team-late = Alguien jugó antes, así que tu pulsación no cambió nada.
team-credits = Jugada por { $names }.

occasion-together = en grupo
occasion-sparring = contra el entrenador
occasion-what-if = desde un análisis, no puntúa
occasion-daily = partida del { $day }
occasion-past-daily = { $day }, no puntúa
occasion-challenge = reto
occasion-pasted = pegada, no puntúa

reached-win-won =
    { $moves ->
        [one] ganada en { $moves } jugada
       *[other] ganada en { $moves } jugadas
    }
reached-par-won =
    { $moves ->
        [one] resuelto en { $moves } jugada
       *[other] resuelto en { $moves } jugadas
    }
reached-win-home = { $n } de { $of } cartas en la base
reached-win-cleared = { $n } de { $of } cartas quitadas
reached-par-home = sin resolver

score-win =
    { $n ->
        [one] **{ $n } punto**
       *[other] **{ $n } puntos**
    }

series-par = Puzle de { $game }

ranking-win = El avance da hasta 100 puntos, ganar 50 más, y usar pocas jugadas hasta 20. Las pistas y deshacer cuestan puntos. Cuentan tus cinco mejores días de cada semana.
ranking-par = 3 ⭐ por el mínimo de jugadas al primer intento, 2 tras deshacer, 1 por cualquier otra solución. De cada semana cuentan los cinco mejores días.
ranking-round = Una ronda suma los puntos de la partida del día y 10 por cada estrella del puzle. Cuentan tus cinco mejores días de cada semana.

about-borrow = { $name }: traer una carta de la base
about-hold-back = { $name }: no subir todavía una carta
about-twins = { $name }: elegir entre dos cartas iguales
about-make-room = { $name }: vaciar una columna para un Rey
about-split = { $name }: quitar una carta de donde encaja
about-rescue = { $name }: llevar una carta del descarte a una columna

elsewhere-pack = La posición no tiene cada carta una vez: { $faults }.
elsewhere-foundation = { $text } no es una base. Son como H-0, S-A o D-T.
elsewhere-columns = Una posición tiene ocho columnas, una por línea, y esta tiene { $n }. Una vacía son dos puntos solos.
elsewhere-shape = Esta no es una posición de FreeCell: la columna { $column } tiene más cartas sin ordenar de las que se reparten.
elsewhere-blank-lines = No está claro qué líneas en blanco son columnas vacías. Escribe cada columna vacía como dos puntos solos.
elsewhere-move = La jugada { $number }, { $text }, no está en notación estándar, que es como 3a, a8, 8h o 26v4.
elsewhere-title = Pegar una partida
elsewhere-box = Posición de FreeCell, o registro
elsewhere-example = Ocho líneas de cartas como 4C 2C 9C, una por columna. Pueden seguir jugadas.

pace-quick = Rápido, { $n } min
pace-medium = Clásico, { $n } min
pace-long = Largo, { $n } min

language-name = Español

date-day = { DATETIME($day, dateStyle: "medium") }

alias-klondike-1 = Solitario
alias-spider-1 = Araña
alias-freecell = Carta Blanca

word-home = base
word-cell = celda
word-gap = hueco
word-empty = vacía,vacío
word-waste = descarte
word-reserve = reserva
word-col = columna,en la columna
word-to = a,al,en,sobre,hacia,encima de,encima del
word-and = y
word-plus = más
word-draw = robar,voltear,repartir
word-solitaire = solitario
word-filler = el,la,una,un,su,desde,del,de,luego
word-12 = dama

name-play = jugar
name-board = mesa
name-help = ayuda
name-rules = reglas
name-tutorial = tutorial
name-move = mover
name-daily = partida-del-día
name-puzzle = puzle
name-leaderboard = clasificación
name-stats = estadísticas
name-challenge = retar
name-settings = ajustes
name-forget = olvidar
name-server = servidor
name-show = mostrar
name-announce = anunciar
name-hide = ocultar
name-champion = campeón
name-time = horario
name-zone = zona
name-hour = hora
name-language = idioma
name-game = juego
name-level = nivel
name-deal = reparto
name-private = privado
name-shuffle = barajar
name-together = en-grupo
name-paste = pegar
name-ended = acabadas
name-moves = jugadas
name-date = fecha
name-theme = tema
name-period = periodo
name-scope = ámbito
name-player = persona
name-channel = canal
name-role = rol
name-hidden = oculto
