### Model-translated; no native speaker has checked it. Players are "вы". Names of games and cards are not declined.
### stock колода, waste сброс, home дом, column столбец, cell ячейка, run цепочка, pass проход, move ход

card-card = { $rank }{ $suit }
    .spoken = { $rank } { $suit }

suit-spades = ♠
    .spoken = пик
suit-hearts = ♥
    .spoken = червей
suit-diamonds = ♦
    .spoken = бубен
suit-clubs = ♣
    .spoken = треф

level-easy = Легко
level-normal = Средне
level-hard = Сложно

pile-stock = Колода
pile-waste = Сброс
pile-reserve = Резерв
pile-column = Столбец
pile-foundation = Дом
pile-cell = Ячейка
pile-place = Место

draw-draw = Взять
draw-redeal = Пересдать
draw-deal = Сдать

game-harp = Арфа
game-short-harp = Короткая арфа
game-big-harp = Большая арфа
game-endless-harp = Бесконечная арфа
game-gargantua = Гаргантюа
game-double-1 = Двойная косынка (по 1)
game-double-3 = Двойная косынка (по 3)
game-klondike-1 = Косынка (по 1)
game-klondike-3 = Косынка (по 3)
game-forty-thieves = Сорок разбойников
game-canfield = Кэнфилд
game-spider-1 = Паук (одна масть)
game-spider-2 = Паук (две масти)
game-spider-4 = Паук (четыре масти)
game-freecell = Свободная ячейка
game-pyramid = Пирамида
game-tripeaks = Три вершины
game-golf = Гольф

summary-harp = Две колоды, карты ходят по одной.
summary-short-harp = Арфа на 48 карт, для короткого перерыва.
summary-big-harp = Две колоды, ходят цепочки, по три карты.
summary-endless-harp = Большая арфа без лимита проходов.
summary-gargantua = Две колоды, ходят цепочки, два прохода.
summary-double-1 = Две колоды, проходы не ограничены.
summary-double-3 = Две колоды, по три карты, без лимита.
summary-klondike-1 = Классика с одной колодой.
summary-klondike-3 = Классика, по три карты из колоды.
summary-forty-thieves = Две колоды, в масть, один проход. Сложно.
summary-canfield = Одна колода, четыре столбца и резерв.
summary-spider-1 = Цепочки от короля до туза, одна масть.
summary-spider-2 = Цепочки от короля до туза, две масти.
summary-spider-4 = Цепочки от короля до туза, четыре масти.
summary-freecell = Солитер: всё открыто, четыре ячейки.
summary-pyramid = Убирайте пары с суммой 13.
summary-tripeaks = Разберите три вершины: на одну выше или ниже.
summary-golf = Разберите семь столбцов: на одну выше или ниже.

rank-1 = Т
    .spoken = Туз
rank-11 = В
    .spoken = Валет
rank-12 = Д
    .spoken = Дама
rank-13 = К
    .spoken = Король

rule-columns = { $game }: столбцы идут с 1 по { $n }.
rule-no-borrowing = { $game }: из дома карту вернуть нельзя.
rule-same-column = Карта должна перейти в другой столбец.
rule-gap = { $game }: в пустой столбец кладут только короля.
rule-gap-from-home = Из дома в пустой столбец можно положить только короля.
rule-deal-on-gap = { $game }: пока есть пустой столбец, сдавать нельзя.
rule-no-cards = Карт в колоде больше нет.
rule-passes =
    { $n ->
        [one] { $game }: по колоде разрешено пройти { $n } раз, и проходов не осталось.
        [few] { $game }: по колоде разрешено пройти { $n } раза, и проходов не осталось.
       *[many] { $game }: по колоде разрешено пройти { $n } раз, и проходов не осталось.
    }
rule-no-pass = Проходов по колоде не осталось.
rule-short-column = В столбце { $column } меньше открытых карт, чем { $n }.
rule-empty-column = Столбец { $column } пуст.
rule-top-only = { $pile }: ходит только верхняя карта.
rule-no-pile = { $pile }: в игре «{ $game }» этого нет.
rule-empty-pile = { $pile }: там нет карт.
rule-cells = { $game }: ячейки идут с 1 по { $n }.
rule-empty-cell = Ячейка { $n } пуста.
rule-cell-takes = В ячейку кладут одну карту, последнюю в столбце.
rule-cells-full = Свободных ячеек нет.
rule-no-room =
    { $n ->
        [one] Свободных ячеек и столбцов хватает, чтобы перенести туда только { $n } карту.
        [few] Свободных ячеек и столбцов хватает, чтобы перенести туда только { $n } карты.
       *[many] Свободных ячеек и столбцов хватает, чтобы перенести туда только { $n } карт.
    }
rule-whole-runs = { $game }: в дом уходит только целая цепочка от короля до туза, и уходит сама.
rule-already-home = Эта карта уже в доме.
rule-home-singly = В дом карты идут по одной.
rule-not-next-home = Карты уходят в дом по порядку и по масти. До этой карты очередь ещё не дошла: { $card }.
rule-singly = { $game }: карты ходят по одной.
rule-king-run = { $game }: цепочка ходит только в пустой столбец и только с королём во главе.
rule-suit-run = { $game }: вместе ходит только цепочка одной масти.
rule-too-long = Предел ходов в партии: { $most }. Отмените ход или начните сначала.
rule-needs-places = { $game }: в ходе указывают, куда идёт карта, например 5-3.
rule-name-card = { $game }: ход — это карта, например 7H, или d, чтобы взять.
rule-name-pair = { $game }: ход — это пара, например 7H+6D, король или d, чтобы взять.
rule-thirteen = { $game }: две карты уходят, если в сумме дают 13, а король уходит один.
rule-not-free = Играть можно только свободной картой: открытой и ничем не накрытой.
rule-no-corner = { $game }: короля и туза нельзя класть друг на друга.
rule-neighbours = В сброс идёт карта на одну старше или младше верхней.
rule-building-alternate = { $game }: в столбцах карты идут по убыванию, с чередованием цвета.
rule-building-suit = { $game }: в столбцах карты идут по убыванию, в масть.
rule-building-any = { $game }: в столбцах карты идут по убыванию, масть любая.
rule-run-alternate = Вместе ходит только убывающая цепочка с чередованием цвета.
rule-run-suit = Вместе ходит только убывающая цепочка одной масти.
rule-run-any = Вместе ходит только убывающая цепочка.

notation-not-a-card = { $text } — не карта. Карты пишут так: 7H, TD или KS.
notation-not-a-move = { $text } — не ход. Ходы пишут так: d, w-3, 5-f или 5-3x4.
notation-deal-number = Номер расклада — целое число от 0 до { $most }.
notation-no-game = Игры { $text } нет. Есть такие: { $known }.
notation-near-game = Игры { $text } нет. Может быть, { $games }?
notation-no-level = Уровня { $text } нет. Есть такие: { $known }.
house-button = Свои правила
house-choose = **Свои правила: { $game }.** Такие партии не идут в статистику. Эти правила можно ввести и как название игры: `{ $spelling }`
house-play = Играть по этим правилам
house-rules = Свои правила: { $changes }.
house-passes =
    { $n ->
        [one] { $n } проход
        [few] { $n } прохода
       *[many] { $n } проходов
    }
house-passes-unlimited = проходы без ограничений
house-draw = брать по { $n }
house-gap-king = в пустой столбец король
house-gap-any = в пустой столбец любая карта
house-runs-none = цепочки не ходят
house-runs-king = ходят цепочки с королём
house-runs-any = ходят любые цепочки
house-uncounted = Эта партия не идёт в статистику.
house-unproved = Выигрышный расклад не нашёлся вовремя.
house-unranked = Со своими правилами в игре { $game } нет расклада дня, дуэлей, разбора и партии с тренером.
house-no-rule = Правила { $text } нет. Есть такие: { $known }.
house-no-value = У правила { $name } нет значения { $text }. Есть такие: { $known }.
house-twice = Правило { $name } указано дважды.
house-not-taken = В игре { $game } нет своих правил. Они есть в Арфе, Косынке и их родственниках.
house-no-spelling = Эти правила игры { $game } нельзя записать: это не известная игра со своими правилами.

record-shape = Запись — это объект JSON с полями "format", "game" и "deck".
record-unknown-text = Этот текст не похож на партию. Бот читает запись в JSON или одну позицию FreeCell, по столбцу в строке; за ней могут идти ходы вида 3a 8h.
record-at-line = Строка { $line }: { $cause }
record-no-key = В записи нет "{ $name }".
record-not-text = "{ $name }" должно быть одной строкой, а не { $text }.
record-not-count = "{ $name }" должно быть целым числом от 0 до { $most }, а не { $text }.
record-not-utf = В "{ $name }" есть байты не в UTF-8. Сохраните файл в UTF-8.
record-format = Формат { $text } неизвестен; эта версия читает форматы 1 и 2.
record-pack = Эти карты ({ $n }) — не колода игры «{ $game }» ({ $pack }): { $faults }.
record-missing = не хватает { $cards }
record-surplus = лишние { $cards }
record-broken = Запись в строке { $line } не является правильным JSON: { $cause }.
record-too-deep = слишком велика или слишком вложена
record-cut-short = она обрывается
record-goes-wrong = ошибка начинается с { $text }
record-too-long = Предел символов в записи: { $most }.
record-too-long-at = Строка { $line }: предел символов в записи — { $most }.
record-too-many-moves = Предел ходов в записи: { $most }; в этой их { $n }.
record-bad-move = Ход { $number }: { $cause }
record-illegal = Ход { $number } ({ $move }) невозможен: { $cause }
record-near-key = В записи есть ключ { $text }. Если это "{ $name }", так и напишите; если нет, переименуйте его.
record-key-twice = В записи дважды есть "{ $name }", в разном регистре. Оставьте один.

position-shape = В формате 2 нужен "start" со списком "columns", по строке на столбец.
position-columns = { $game }: столбцов { $n }, а в позиции { $found }. Пустой пишется как "".
position-no-cells = { $game }: ячеек нет.
position-cells = "cells" — это список строк, всего { $n }: карта или "" для свободной ячейки.
position-face-down = Столбец { $column } кончается закрытой картой. Поставьте верхнюю после |.
position-redeals =
    { $n ->
        [one] { $game }: перевернуть сброс можно только { $n } раз, так что "redeals_left" слишком велико.
        [few] { $game }: перевернуть сброс можно только { $n } раза, так что "redeals_left" слишком велико.
       *[many] { $game }: перевернуть сброс можно только { $n } раз, так что "redeals_left" слишком велико.
    }
position-needs-base = { $game }: нужно начальное достоинство "base", например "7".
position-not-a-rank = "base" { $text } — не достоинство. Бывают A, от 2 до 9, T, J, Q и K.
position-no-base = { $game }: "base" не нужно, дома начинаются с туза.
position-surplus = Этих карт больше, чем в колоде игры «{ $game }»: { $cards }.
position-not-home = Неуказанные карты лежат в доме, но { $cards } там быть не могут: более ранняя карта ещё в игре.
position-broken-runs = Неуказанные карты лежат в доме, но { $cards } там быть не могут: туда уходят только целые цепочки.
position-places = { $game }: мест { $n }, а в позиции { $found }. Пустое пишется как -.
position-hollow = Место { $n } пусто, хотя на нём лежит карта.
position-needs-waste = { $game }: нужна карта в "waste".

look-green = Зелёное сукно
look-blue = Морская синь
look-wine = Бордовый бархат
look-night = Полночь
look-classic = Классические
look-four-colour = Четыре цвета
look-high-contrast = Контрастные

count-move =
    { $n ->
        [one] { $n } ход
        [few] { $n } хода
       *[many] { $n } ходов
    }
count-hint =
    { $n ->
        [one] { $n } подсказка
        [few] { $n } подсказки
       *[many] { $n } подсказок
    }
count-undo =
    { $n ->
        [one] { $n } отмена
        [few] { $n } отмены
       *[many] { $n } отмен
    }
count-restart =
    { $n ->
        [one] { $n } повтор
        [few] { $n } повтора
       *[many] { $n } повторов
    }

caption-draw = Взять
caption-redeal = Взять (пересдать)
caption-move = { $cards } { $source } → { $target }
    .spoken = { $cards } { $source } { $target }
caption-run = { $card }+{ $n }
    .spoken = { $card } плюс { $n }
caption-home = дом
    .spoken = в дом
caption-onto = { $card } столбец { $column }
    .spoken = на карту { $card } в столбце { $column }
caption-gap = пустой столбец { $column }
    .spoken = в пустой столбец { $column }
caption-cell = ячейка
    .spoken = в ячейку
caption-pair = { $card } + { $other }
    .spoken = { $card } и { $other }

source-column = столбец { $column }
    .spoken = из столбца { $column }
source-waste = сброс
    .spoken = из сброса
source-reserve = резерв
    .spoken = из резерва
source-foundation = дом
    .spoken = из дома
source-cell = ячейка
    .spoken = из ячейки

typed-too-long = Слишком длинно. Предел символов за раз: { $most }.
typed-empty = Здесь нет хода. Попробуйте d (взять карту) или 7h 3 (7♥ в столбец 3).
typed-not-a-move = Ход { $number }, { $text }, непонятен. Попробуйте d (взять карту) или 7h 3 (7♥ в столбец 3).
typed-in-list = Ход { $number }, { $text }: { $cause }
typed-ambiguous = Это может означать несколько ходов. Введите { $moves }.
typed-ambiguous-unseen = Это может означать несколько ходов. Отправьте только предыдущие ходы и проверьте стол.
typed-no-base = Эта карта не лежит последней ни в одном столбце: { $card }.
typed-no-gap = Такого пустого столбца нет.
typed-no-card = Нет открытой карты { $card }, которая может туда пойти.
typed-no-move = Этой карте некуда идти.
typed-returned =
    { $cause }
    Ход не сделан. Вы ввели: { $text }
typed-box = Один ход или несколько
typed-example = d берёт карту. 7h 3 кладёт 7♥ в столбец 3.
typed-cell-example = 7h 3 кладёт 7♥ в столбец 3, а 7h ячейка — в ячейку.
typed-charged =
    { $n ->
        [one] { $cause } Ваши предыдущие ходы открыли новые карты, поэтому это стоит { $n } очко.
        [few] { $cause } Ваши предыдущие ходы открыли новые карты, поэтому это стоит { $n } очка.
       *[many] { $cause } Ваши предыдущие ходы открыли новые карты, поэтому это стоит { $n } очков.
    }
typed-stopped = { $cause } Предыдущие ходы сделаны.
typed-cell-taken = Ячейка { $letter } занята.
typed-as-card = { $text } прочитано как карта { $card }, а не как стандартная нотация.
typed-as-standard = Прочитано как стандартная нотация: { $text } обозначает места, а не карту.
typed-not-a-card = Ход { $number }, { $text }, непонятен. Попробуйте d (взять карту) или 7h (сыграть 7♥).
typed-not-a-pair = Ход { $number }, { $text }, непонятен. Попробуйте d (взять карту) или 7h+6d (убрать 7♥ и 6♦).
typed-card-example = d берёт карту. 7h 8s играет 7♥, а затем 8♠.
typed-pair-example = d берёт карту. 7h+6d убирает 7♥ и 6♦.
typed-two-meanings = { $text } можно понять двояко. Введите { $card }, если это карта, иначе { $move }.
typed-ace-or-ten = { $text } может означать туза или десятку. Введите { $ace } для туза или { $ten } для десятки.
typed-near = { $cause } Может быть, { $name }?

hint-guess = Это лишь догадка. { $why }
hint-hurried = Бот занят, поэтому это лишь догадка. { $why }
hint-won = Партия выиграна.
hint-lost = Эту партию уже не выиграть.
hint-dead-end = Полезных ходов больше нет.
hint-stuck = Похоже, полезных ходов нет.
hint-coach = Совет тренера. { $why }
hint-peeked = { $why } Совет опирается на карты, которых вы не видите.
why-gain = { $move }: { $gain }
why-manoeuvre = { $aim } Первый ход: { $move }.
aim-win = Завершите партию победой.
aim-run = Соберите цепочку целиком.
aim-free =
    { $n ->
        [one] Разберите столбец { $column }: в нём скрыта { $n } карта.
        [few] Разберите столбец { $column }: в нём скрыты { $n } карты.
       *[many] Разберите столбец { $column }: в нём скрыто { $n } карт.
    }
aim-reserve = Возьмите карту из резерва.
aim-home = Цель — убрать в дом карту { $card }.
aim-stock = Нужно место для карты из колоды: { $card }.
aim-empty = Освободите столбец { $column }.
aim-join = Соедините карты в цепочки подлиннее.
aim-pair = Берите карты, пока не сможете убрать { $cards }.
aim-chain = Сыграйте серию { $cards }.
aim-chain-stop = Сыграйте серию { $cards } и остановитесь.
aim-draw-chain = Берите карты, пока не сможете сыграть { $cards }.
why-harm = { $move } хуже: { $harm }
why-proved = { $move }: это ведёт к победе.
why-judged = { $move }: похоже, так лучше всего.
why-preferred = { $move }: похоже, это лучше, чем { $other }.
gain-wins = это победа.
gain-completes = цепочка будет собрана.
gain-turns-up = откроется карта в столбце { $column } (закрытых там { $n }).
gain-reveals =
    { $n ->
        [one] откроется { $n } карта.
        [few] откроются { $n } карты.
       *[many] откроется { $n } карт.
    }
gain-reserve = в резерве станет на карту меньше.
gain-safe = эта карта больше никому не нужна.
gain-twin-home = тогда в дом уйдёт её двойник, { $card }.
gain-then-home = затем { $card } может уйти в дом.
gain-then-onto = затем возможен ход { $card } → { $other }.
gain-then-gap = затем { $card } может занять пустой столбец.
gain-then-turns-up = затем { $card } сможет уйти и откроет карту.
gain-empties = столбец { $column } освободится.
gain-fills = пока есть пустой столбец, сдавать нельзя.
gain-in-suit = получится цепочка одной масти (карт: { $n }).
gain-cell = освободится ячейка.
gain-digs-lower = ниже лежит { $card }, и эта карта нужна раньше.
gain-digs = глубже лежит { $card }, и эта карта может уйти в дом.
gain-saves = иначе { $card } останется в сбросе.
gain-uncovers = освободится { $card }.
gain-uncovers-waste = в сбросе освободится { $card }.
gain-from-stock = в колоде станет на карту меньше.
gain-free-look = проходов сколько угодно, поэтому колоду можно просмотреть без потерь.
gain-no-move = сыграть нечем.
gain-nothing-new = ни один ход не открывает карту и не завершает цепочку.
gain-can-wait = из сброса играть нечего, а остальные ходы подождут.
gain-comes-again = { $card } подождёт: сброс ещё вернётся в колоду.
gain-redeal = сброс возвращается в колоду.
gain-no-pair = ни одна пара не снимает карту с пирамиды.
gain-keeps = карта { $card } остаётся на потом.
gain-clears-one = со стола уходит карта.
gain-king = королю пара не нужна.
gain-chain = затем пойдут: { $cards }.
gain-clears =
    { $n ->
        [one] из пирамиды уйдёт { $n } карта.
        [few] из пирамиды уйдут { $n } карты.
       *[many] из пирамиды уйдёт { $n } карт.
    }
harm-dead-end = после этого полезных ходов не останется.
harm-buries = это последний проход, и { $card } останется в сбросе (всего карт: { $n }).
harm-pass =
    { $n ->
        [one] будет потрачен { $n } проход.
        [few] будет потрачено { $n } прохода.
       *[many] будет потрачено { $n } проходов.
    }
harm-skips = { $card } вернётся только в следующем проходе.
harm-deals = все столбцы будут накрыты.
harm-covers = { $card } окажется под другой картой.
harm-covers-home = { $card } не сможет уйти в дом.
harm-no-place = { $card } останется без места.
harm-cell = ячейка будет занята.
harm-gap = последний пустой столбец будет занят.
harm-mixes = разные масти вместе не переносятся.
harm-blocks = это завалит закрытые карты в столбце { $column } (их { $n }).
harm-forgoes = пропадёт ход { $move }.
harm-no-partner = тогда { $card } уже никогда не уйдёт.
harm-stuck = тогда { $card } навсегда останется в столбце { $column }.
harm-never-home = тогда { $card } уже не попадёт в дом.
harm-extra = тогда { $card } потребует лишнего хода.
harm-returns = тогда придётся вернуть карту из дома: { $card }.
harm-wasted = этот ход тратится впустую.
harm-lost = тогда задачу уже не решить.
harm-longer = тогда ходов понадобится больше.

step-last = Было: { $step }
told-moved = Ваш ход: { $move }.
told-cleared = Со стола убрано: { $cards }.
told-drew = Из колоды взято: { $cards }.
told-drew-many = Взятий из колоды: { $n }, последняя карта — { $card }.
told-redealt = Сброс снова стал колодой.
told-dealt = В каждый столбец легло по одной карте.
told-turned = В столбце { $column } открылась карта { $card }.
told-revealed = Открылась карта { $card }.
told-reserve = В резерве теперь { $card }.
told-refilled = Столбец { $column } заняла карта { $card }.
told-run-left = Цепочка { $suit } ушла в дом.
told-homed = В дом ушло: { $cards }.
told-many-homed = В дом ушло карт: { $n }.
told-more = Затем было ещё событий: { $n }.
step-drew = из колоды { $cards }
step-redealt = колода пересдана
step-dealt = сдан ряд
step-run-left = цепочка { $suit } ушла в дом
step-many-homed =
    { $n ->
        [one] { $n } карта в дом
        [few] { $n } карты в дом
       *[many] { $n } карт в дом
    }
step-more = ещё { $n }

scene-deals-left =
    { $n ->
        [one] ещё { $n } сдача
        [few] ещё { $n } сдачи
       *[many] ещё { $n } сдач
    }
scene-unlimited = Без лимита
scene-hint = Подсказка: { $move }.
scene-empty = пусто
scene-stock = Колода: { $n }.
scene-stock-redeal = Колода: { $n }, можно пройти заново.
scene-waste = Сброс: { $card }.
scene-waste-fan = Сброс: { $card }, ниже { $under }.
scene-reserve = Резерв: { $card }, всего { $n }.
scene-no-reserve = Резерв: пусто.
scene-cells = Ячейки: { $cards }.
scene-free-cells = Ячейки: все { $n } свободны.
scene-free = свободна
scene-runs = Собрано цепочек: { $n } из { $of }.
scene-home = Дом: { $cards }.
scene-home-base = Дом, начальная карта { $rank }: { $cards }.
scene-column = Столбец { $column }: { $cards }.
scene-column-down = Столбец { $column }: закрытых { $n }, { $cards }.
scene-gaps =
    { $n ->
        [one] Пустой столбец: { $columns }.
        [few] Пустые столбцы: { $columns }.
       *[many] Пустые столбцы: { $columns }.
    }
scene-stock-shown = Колода по порядку: { $cards }.
scene-coming = Дальше в этом проходе можно сыграть: { $cards }.
scene-coming-next = В следующем проходе можно сыграть: { $cards }.
scene-pass = Проход { $n }/{ $of }
scene-left =
    { $n ->
        [one] ещё { $n } ход
        [few] ещё { $n } хода
       *[many] ещё { $n } ходов
    }
scene-over =
    { $n ->
        [one] { $n } лишний ход
        [few] { $n } лишних хода
       *[many] { $n } лишних ходов
    }
scene-row = Ряд { $n }: { $cards }.
scene-gone = убрано { $n }
scene-face-down = закрыто { $n }
scene-free-card = { $card } (свободна)
scene-stock-top = Колода: { $n }, сверху { $card }.
scene-won-home = Все карты в доме: { $n }.
scene-won-cleared = Все карты убраны: { $n }.

picture-base = Старт { $rank }
picture-runs = Цепочки
picture-of = { $n } из { $of }
picture-reserve = Резерв
picture-won = Победа!
picture-in-moves =
    { $n ->
        [one] за { $n } ход
        [few] за { $n } хода
       *[many] за { $n } ходов
    }
picture-cards-home = Прогресс
picture-won-of = Побед: { $n } из { $of }
picture-day-won = Победа
picture-day-played = Сыграно
picture-day-rest = Выходной
picture-rating =
    { $n ->
        [one] Рейтинг за { $n } задачу
        [few] Рейтинг за { $n } задачи
       *[many] Рейтинг за { $n } задач
    }
picture-next-first = Колода по порядку
picture-puzzle = Задача: { $game }
picture-home = Дом
picture-left =
    { $n ->
        [one]
            ход
            в запасе
        [few]
            хода
            в запасе
       *[many]
            ходов
            в запасе
    }
picture-over =
    { $n ->
        [one]
            ход
            сверх цели
        [few]
            хода
            сверх цели
       *[many]
            ходов
            сверх цели
    }
picture-gaps =
    { $n ->
        [one] { $n } пустой
        [few] { $n } пустых
       *[many] { $n } пустых
    }
picture-solved-in =
    { $n ->
        [one] Решено за { $n } ход
        [few] Решено за { $n } хода
       *[many] Решено за { $n } ходов
    }
picture-can-be = Можно за { $n }
picture-by-threes = Колода, по три карты
picture-hinted =
    { $n ->
        [one] Прогресс, { $n } подсказка
        [few] Прогресс, { $n } подсказки
       *[many] Прогресс, { $n } подсказок
    }
picture-pairs =
    Пары дают 13
    { $jack } 11, { $queen } 12, { $king } 13
picture-neighbours =
    На одну выше
    или ниже
picture-no-corner =
    Выше или ниже,
    но не { $king } и { $ace }
picture-chain = Подряд: { $n }

stock-title = Колода
stock-seen = Колода, насколько вы её видели.
stock-ticked = Отмеченные выйдут сверху, если до них ничего не брать
stock-unseen = ещё не видели: { $n }
stock-empty = Пусто
stock-stock = Колода по порядку
stock-waste = Сброс, верхняя карта в конце
stock-next-pass = Сброс в порядке следующего прохода
stock-playable = { $text } (доступна)

guide-alt = Стол игры «{ $game }».
guide-stock = Колода
guide-waste = Сброс
guide-deals = По карте в столбец, если нет пустых
guide-draws =
    { $n ->
        [one] По { $draw } в сброс, { $n } проход
        [few] По { $draw } в сброс, { $n } прохода
       *[many] По { $draw } в сброс, { $n } проходов
    }
guide-runs = Готовые цепочки
guide-foundations = Дом
guide-whole-runs = От короля до туза в масть — уходит со стола
guide-from-base = В масть от начальной, туз на короля
guide-from-lowest = По масти, от { $rank } до короля
guide-columns = Столбцы
guide-moving = Ходы
guide-gap = Пустой столбец
guide-refilled = Заполняется из резерва, пока он есть
guide-cells = Ячейки
guide-hold = В каждую — одна любая карта
guide-unlimited = По { $draw } в сброс, проходы без лимита
guide-building-alternate = По убыванию, чередуя цвет
guide-building-suit = По убыванию, в масть
guide-building-any = По убыванию, масть любая
guide-takes-king = Только для короля
guide-takes-any = Для любой карты

moving-run = Любая цепочка ходит целиком
moving-suit_run = Цепочка одной масти ходит целиком
moving-king_run = По одной карте, кроме цепочки короля
moving-single = Только по одной карте
moving-room = Одна карта и ещё по одной за ячейку

label-move = { $card }{ $source }→{ $target }{ $place }
    .spoken = { $card }{ $source } { $target }{ $place }
label-onto = { $card }
    .spoken = на карту { $card }
label-gap = пусто
    .spoken = в пустой столбец
label-at-column = ({ $column })
    .spoken = { " " }в столбце { $column }
label-at-waste = (сброс)
    .spoken = { " " }из сброса
label-at-reserve = (резерв)
    .spoken = { " " }из резерва
label-at-cell = (ячейка)
    .spoken = { " " }из ячейки
label-at-foundation = (дом)
    .spoken = { " " }из дома
label-chain =
    { $n ->
        [one] { $move } ({ $n } карта)
        [few] { $move } ({ $n } карты)
       *[many] { $move } ({ $n } карт)
    }
    .spoken =
        { $n ->
            [one] { $move }, всего { $n } карта
            [few] { $move }, всего { $n } карты
           *[many] { $move }, всего { $n } карт
        }
label-fetch = { $draw } { $move }
    .spoken = { $draw }, затем { $move }
label-draws =
    { $n ->
        [one] Взять { $n } раз
        [few] Взять { $n } раза
       *[many] Взять { $n } раз
    }
label-skip = Через { $n }: { $move }
    .spoken =
        { $n ->
            [one] Пропустить { $n } карту, затем { $move }
            [few] Пропустить { $n } карты, затем { $move }
           *[many] Пропустить { $n } карт, затем { $move }
        }
label-bury = ⚠ Сбросить { $n }, { $move }
    .spoken = Оставить в сбросе { $n }, затем { $move }
label-pass = { $start }, { $move }
    .spoken = { $start }, затем { $move }
label-pass-skip = { $start }, через { $n }: { $move }
    .spoken = { $start }, пропустить { $n }, затем { $move }
label-pass-bury = ⚠ Заново, сбросить { $n }, { $move }
    .spoken = Начать последний проход и сбросить { $n }, затем { $move }
label-new-pass = Новый проход
label-numbered-pass = Проход { $n }
label-last-pass = Последний проход
label-all-home = Все { $n } в дом
label-menu =
    { $n ->
        [one] Ещё { $n } ход
        [few] Ещё { $n } хода
       *[many] Ещё { $n } ходов
    }
label-others = Ещё { $n }…
label-borrowings = Вернуть из дома…
label-stock-farther = Дальше в колоде
label-menu-and-stock = Другие ходы и карты колоды
label-next-pass = В следующем проходе…
label-other-twin = 2-я { $card }
    .spoken = вторая карта { $card }
label-where-to = { $card }→…
    .spoken = { $card }, с выбором места

button-draw = Взять
button-draw-on = Брать, пока не подойдёт
button-finish = Собрать
button-play-out = Доиграть за меня (как подсказка)
button-undo = Отмена
button-redo = Вернуть
button-restart = Сначала
button-go-back = Откатить
button-give-up = Сдаться
button-end = Закончить
button-hint = Подсказка
button-follow =
    { $n ->
        [one] Сделать { $n } ход
        [few] Сделать { $n } хода
       *[many] Сделать { $n } ходов
    }
button-outlook = Ещё можно выиграть?
button-more = …
    .spoken = Ещё
button-type = Ввести ходы
button-stock = Смотреть колоду
button-rules = Правила
button-again = Новая партия
button-same = Тот же расклад
button-share = Поделиться
button-ranks = Лидеры
button-review = Разбор
button-replay = Показать повтор
button-export = Экспорт
button-back = К игре
button-play = Играть: { $game }
button-my-own = Начать свою
button-retry = Ещё раз
button-another = Следующая задача
button-today = Задача дня
button-todays-game = Расклад дня
button-priced = { $label } −{ $n }
    .spoken =
        { $n ->
            [one] { $label }, стоит { $n } очко
            [few] { $label }, стоит { $n } очка
           *[many] { $label }, стоит { $n } очков
        }
button-draw-rest = Взять остальные
button-draw-last = ⚠ Закончить последний проход
    .spoken = Закончить последний проход
button-empty = Пусто
button-back-moves =
    { $n ->
        [one] Назад на { $n } ход
        [few] Назад на { $n } хода
       *[many] Назад на { $n } ходов
    }
button-take-back = Отменить ход
button-find-slip = К моей ошибке (подсказка)
button-easy = Сыграть лёгкую партию
button-alike = Ещё такую
button-solution = Решение
button-coach = Сыграть с тренером
button-anyway = Всё равно: { $label }

command-draw-on = дальше
command-undo = назад,отменить
command-hint = совет
command-outlook = шанс
command-give-up = конец
command-stock = колода
command-more = помощь,еще
command-again = новая
command-same = повторить
command-export = запись
command-auto = авто
command-stats = статистика
command-quit = выход
command-yes = д,да
command-another = задача,следующая

confirm-restart = Начать сначала? Это всё равно что отменить все ходы.
confirm-restart-yes = Да, сначала
confirm-give-up = Закончить эту партию насовсем?
confirm-give-up-yes = Да, сдаться

tag-together = Вместе
tag-sparring = С тренером
tag-what-if = А если бы
tag-daily = Расклад дня
tag-past-daily = Прошлый день
tag-challenge = Дуэль
tag-pasted = Вставлено

deal-winnable = решаемый
deal-number = решаемый расклад { $number }
deal-unproved = расклад { $number }, может не сойтись
deal-microsoft = расклад Microsoft { $number }
deal-microsoft-lost = расклад Microsoft { $number }, нерешаемый
deal-microsoft-unproved = расклад Microsoft { $number }, может не сойтись
deal-own = расклад { $number }, не из набора Microsoft
deal-microsoft-proved = решаемый расклад Microsoft { $number }

board-hint = 💡 { $why }
    .spoken = Подсказка: { $why }
board-clock = Время идёт. Закрытие { $when }.
board-beat =
    { $n ->
        [one] Победа быстрее чем за { $n } ход даёт больше очков. Конец { $when }.
        [few] Победа быстрее чем за { $n } хода даёт больше очков. Конец { $when }.
       *[many] Победа быстрее чем за { $n } ходов даёт больше очков. Конец { $when }.
    }
board-points =
    { $n ->
        [one] { $n } очко
        [few] { $n } очка
       *[many] { $n } очков
    }
board-count =
    { $n ->
        [one] рубеж: { $n } ход
        [few] рубеж: { $n } хода
       *[many] рубеж: { $n } ходов
    }
board-chain =
    { $n ->
        [one] 🔥 { $n } карта подряд!
        [few] 🔥 { $n } карты подряд!
       *[many] 🔥 { $n } карт подряд!
    }
    .spoken =
        { $n ->
            [one] { $n } карта подряд!
            [few] { $n } карты подряд!
           *[many] { $n } карт подряд!
        }
board-stale = Эта кнопка устарела. Вот стол сейчас.
board-later = Разбор и повтор откроются { $when }.
board-fill-gap = Перед сдачей займите пустой столбец.
board-last-pass = ⚠ Последний проход. Карта в сбросе освободится, только если сыграть те, что лежат на ней.
board-tray = Под столбцами — колода по порядку. Золотым картам есть место, а серые останутся закрытыми.
board-next-is-last = ⚠ Следующий проход — последний.
board-won =
    { $n ->
        [one] 🎉 **Победа за { $n } ход!**
        [few] 🎉 **Победа за { $n } хода!**
       *[many] 🎉 **Победа за { $n } ходов!**
    }
board-over-home = Партия окончена: в доме { $n } из { $of }
board-over-cleared = Партия окончена: убрано { $n } из { $of }
board-at-best-home = Партия окончена. В лучший момент в доме было { $n } из { $of }
board-at-best-cleared = Партия окончена. В лучший момент было убрано { $n } из { $of }

outlook-winnable = **Да**, выиграть можно. Подсказка покажет как.
outlook-unwinnable = **Нет**, выиграть уже нельзя.
outlook-unknown = **Неясно.** Путь к победе не найден.
outlook-back =
    { $n ->
        [one] { $n } ход назад ещё можно было выиграть.
        [few] { $n } хода назад ещё можно было выиграть.
       *[many] { $n } ходов назад ещё можно было выиграть.
    }
outlook-chance = Отсюда тренер выигрывает **примерно в { $chance }** случаев.

task-1 = В столбце красную шестёрку кладут на чёрную семёрку, и так далее. Сыграйте 6♥→7♠.
task-2 = Открылся туз. Чтобы выиграть, соберите каждую масть в доме от туза до короля. Отправьте туза в дом.
task-3 = За новыми картами нажмите «Взять».
task-4 = Верхней картой сброса можно ходить. Положите 5♣ на 6♥.
task-5 = Это новый стол. В «Арфе» цепочка целиком не ходит. Чтобы освободить 9♠, сначала переложите 7♣ на 8♦.
task-6 = 8♥ можно положить и на 9♣. Переложите её туда.
task-7 = Теперь 9♠ свободна. Переложите её, и откроется карта.
task-8 = Это новый стол. Для 6♣ нужна красная семёрка, а она в доме. Верните 7♥ на 8♠.
task-9 = Теперь положите 6♣ на 7♥.
task-10 = Вот новый стол. Королю нужен пустой столбец, поэтому сначала уберите карту из столбца 1.
task-11 = Король может перейти в пустой столбец со всей своей цепочкой. Перенесите его.
task-12 = Колода кончилась. Нажмите «{ draw-redeal }», чтобы пройти её ещё раз. Так можно дважды за партию.
task-done = Вот и вся «Арфа». Теперь попробуйте короткую: это пять минут, а в тупике поможет подсказка.
task-left = Вы вышли из обучения. Начать заново: /tutorial.
task-title = Обучение
task-heading = **Обучение { $n }/{ $of }**
task-follow = Этот ход — на потом. { $text }

review-heading = **Разбор**
review-habit = **В следующий раз:** { $habit }
review-drawn-past =
    { $n ->
        [one] Вы { $n } раз брали карту, когда можно было сыграть.
        [few] Вы { $n } раза брали карту, когда можно было сыграть.
       *[many] Вы { $n } раз брали карту, когда можно было сыграть.
    }
review-move = Ход { $n }
review-way-on = Как продолжить
ending-won = Ваших ходов: **{ $n }**. У тренера на том же раскладе: **{ $coach }**.
ending-won-alone = Вы выиграли расклад, который тренер проигрывает.
ending-unwinnable = Этот расклад вообще нельзя было выиграть.
ending-undecided = Бот не может сказать, выигрывался ли этот расклад.
ending-undecided-after = Перед ходом { $n } партию ещё можно было выиграть. Что было дальше, бот сказать не может.
review-percent = { $n } %
review-working = Тренер смотрит вашу партию… { $done }
review-chart = Оценка шансов на победу
review-alt = Шансы на победу по ходу партии: { $chances }.
review-overview = Обзор
review-tell = Показать
review-from-here = Играть отсюда

afterwards-record = Эта партия в виде файла, для `harp-bot replay`.
afterwards-replay =
    { $n ->
        [one] { $name }: «{ $game }» за { $n } ход.
        [few] { $name }: «{ $game }» за { $n } хода.
       *[many] { $name }: «{ $game }» за { $n } ходов.
    }
afterwards-replay-alt = Партия, ход за ходом.

start-already = У вас уже есть открытая партия: { $game }.
start-continue = Продолжить
start-replace = Сдаться и начать новую
start-choose = Выберите игру
start-open =
    { $n ->
        [one] У вас { $n } открытая партия.
        [few] У вас { $n } открытые партии.
       *[many] У вас { $n } открытых партий.
    }
start-ended = Выберите одну из законченных партий.
start-none-ended = Законченных партий у вас пока нет.
start-other-game = Выберите игру

result-points =
    { $n ->
        [one] **{ $n } очко**
        [few] **{ $n } очка**
       *[many] **{ $n } очков**
    }
result-count =
    { $n ->
        [one] Целью был { $n } ход.
        [few] Целью было { $n } хода.
       *[many] Целью было { $n } ходов.
    }
result-for-win = { $n } за победу
result-for-progress = { $n } за продвижение
result-under = +{ $n } за сэкономленные ходы
result-over = −{ $n } за лишние ходы
result-for-hints = −{ $n } за подсказки
result-for-undos = −{ $n } за отмены
result-sum =
    { $n ->
        [one] **{ $n } очко**: { $parts }
        [few] **{ $n } очка**: { $parts }
       *[many] **{ $n } очков**: { $parts }
    }
result-floored =
    { $n ->
        [one] **{ $n } очко**, как до первой подсказки или отмены
        [few] **{ $n } очка**, как до первой подсказки или отмены
       *[many] **{ $n } очков**, как до первой подсказки или отмены
    }
result-hinted =
    { $n ->
        [one] 💡 { $n } подсказка
        [few] 💡 { $n } подсказки
       *[many] 💡 { $n } подсказок
    }
result-unhinted = без подсказок
result-chain = больше всего карт подряд: { $n }

daily-today = Играть сегодняшний
daily-this = Сыграть тоже
daily-finish = Доиграть вчерашний
daily-which = Вчерашний у вас ещё открыт и закроется { $when }. Какой сейчас?
daily-card = **{ $series }, { $day }** · { $level }
round-shared =
    { $n ->
        [one] **Раунд за { $day }: { $n } очко**
        [few] **Раунд за { $day }: { $n } очка**
       *[many] **Раунд за { $day }: { $n } очков**
    }
round-spoken-week = { $name }, всего { $total }: { $days }.
daily-curve =
    { $n ->
        [one] Прогресс по ходу партии, в конце { $n } карта.
        [few] Прогресс по ходу партии, в конце { $n } карты.
       *[many] Прогресс по ходу партии, в конце { $n } карт.
    }
daily-streak =
    { $n ->
        [one] серия: { $n } день
        [few] серия: { $n } дня
       *[many] серия: { $n } дней
    }
daily-still-ranked = Задачу за { $day } ещё можно решить на звёзды на другом вашем сервере. Если вы увидите её здесь, там она не зачтётся.
daily-play-anyway = Сыграть вне зачёта
daily-show-anyway = Всё равно показать решение

challenge-offer = Дуэль: { $name } и { $opponent }, **{ $game }**, карты у обоих одни. Вызов можно принять, он истекает { $when }.
challenge-accept = Принять
challenge-play = Играть
challenge-running = { $name } и { $opponent } играют каждый у себя: **{ $game }**. Конец { $when }.
challenge-accepted = { $name }, { $opponent } принимает ваш вызов.
challenge-wins = **Дуэль, { $game }**: побеждает { $name }.
challenge-draw = **Дуэль, { $game }**: ничья.
challenge-absent = не сыграно
challenge-decline = Отказаться
challenge-declined = { $name }, { $opponent } отклоняет ваш вызов.
challenge-withdrawn = { $opponent }, { $name } отзывает свой вызов.
challenge-rematch = Реванш
challenge-score = Счёт: { $name } { $score } { $opponent }
open-offer = { $name } бросает вызов всем: **{ $game }**, одни и те же карты, каждый играет сам. Конец { $when }.
open-named = Если вы сыграете, здесь появятся ваше имя и результат.
open-playing = Ещё играют: { $n }
open-over = **Вызов, { $game }**: итоги.
open-unplayed = **Вызов, { $game }**: никто не сыграл.
challenge-draws =
    { $n ->
        [one] { $n } ничья
        [few] { $n } ничьи
       *[many] { $n } ничьих
    }

period-today = сегодня
period-yesterday = вчера
period-week = эта неделя
period-last-week = прошлая неделя
period-month = этот месяц
period-last-month = прошлый месяц
period-all = всё время

scope-server = этот сервер
scope-everyone = все
leaderboard-title-win = Расклад дня: { $game }
leaderboard-title-par = Задача дня
leaderboard-title-round = Раунд дня

leaderboard-somebody = *игрок*
leaderboard-empty = Здесь пока никого нет. Станьте первым!
leaderboard-previous = Назад
leaderboard-next = Дальше
leaderboard-own = Моё место
leaderboard-week = Неделя по дням. У каждого идут в счёт пять лучших.
leaderboard-post = Показать всем
leaderboard-ties = Все имена при равенстве
leaderboard-tie =
    { $n ->
        [one] Место { $place }: { $n } игрок
        [few] Место { $place }: { $n } игрока
       *[many] Место { $place }: { $n } игроков
    }
listing-leave = Убрать меня из таблиц
listing-notice = Участники сервера видят ваше имя и результаты.
listing-left = Вас больше нет в таблицах этого сервера, даже если вы продолжите играть.
listing-come-back = Вернуть меня
leaderboard-overview = Обзор
leaderboard-all = Все места
leaderboard-to-everyone = Все серверы
leaderboard-to-server = Этот сервер
leaderboard-period = Выберите период
leaderboard-played =
    { $n ->
        [one] Сыграл { $n } игрок
        [few] Сыграли { $n } игрока
       *[many] Сыграли { $n } игроков
    }
leaderboard-players =
    { $n ->
        [one] { $n } игрок
        [few] { $n } игрока
       *[many] { $n } игроков
    }
leaderboard-place = Ваше место: { $n }
leaderboard-better = { $place }, лучше, чем у { $share }
leaderboard-bar-stars =
    { $n ->
        [one] { $n } игрок: { $range } из 3 звёзд
        [few] { $n } игрока: { $range } из 3 звёзд
       *[many] { $n } игроков: { $range } из 3 звёзд
    }
leaderboard-bar-points =
    { $n ->
        [one] { $n } игрок с очками { $range }
        [few] { $n } игрока с очками { $range }
       *[many] { $n } игроков с очками { $range }
    }
leaderboard-some = { $names } и ещё { $n }
leaderboard-not-kept = Таблица за этот день больше не хранится.

stats-of = Статистика: { $name }
stats-streak =
    { $n ->
        [one] Серия: **{ $n } день**, рекорд { $longest }
        [few] Серия: **{ $n } дня**, рекорд { $longest }
       *[many] Серия: **{ $n } дней**, рекорд { $longest }
    }
stats-tally =
    { $n ->
        [one] **{ $game }** { $level }: { $n } партия, побед { $wins }
        [few] **{ $game }** { $level }: { $n } партии, побед { $wins }
       *[many] **{ $game }** { $level }: { $n } партий, побед { $wins }
    }
stats-best =
    { $n ->
        [one] рекорд { $time }, { $n } ход
        [few] рекорд { $time }, { $n } хода
       *[many] рекорд { $time }, { $n } ходов
    }
stats-none = Партий пока нет. Начните с /play.
stats-calendar = Расклады дня, { $month }: { $days }.
stats-ratings = Последние значения рейтинга: { $ratings }.
stats-day-won = { $n }-е: победа
stats-day-played = { $n }-е: сыграно
stats-day-rest = { $n }-е: выходной
stats-no-days = пока нет
stats-puzzles = **Задач дня** решено: { $n } ({ $stars })
stats-rating = **Рейтинг в задачах { $rating }**
stats-weakest = слабая тема: { $theme }
stats-practise = Тренировать: { $theme }

setting-title = **Ваши настройки** для всех партий и серверов. Стол текстом нужен для программ экранного доступа.
setting-theme = Стол
setting-cards = Карты
setting-auto = Автоходы
setting-private = По умолчанию видно только мне
setting-text_board = Стол текстом
setting-public_name = Моё имя на других серверах
setting-on = { $name }: вкл.
setting-off = { $name }: выкл.
setting-preview = Пример
setting-sample = Пример стола.
setting-remind = Напоминать о серии
setting-challenges = Принимать вызовы
setting-rating = Рейтинг в задачах
setting-language = Язык
setting-follow = как в Discord
setting-jqk = Карты с J, Q, K
setting-leave-all = Уйти из таблиц лидеров серверов без этого бота

forget-question = Ваши партии, результаты, имя и настройки удалятся навсегда; сначала можно забрать копию. { $kept }
forget-kept = Бот сохранит только код, вычисленный из вашего ID. Он не даст резервной копии вернуть ваши данные, а вам — сыграть сегодняшний расклад дважды. Дневные лимиты сохранятся, и вас не будет в таблицах, из которых вы вышли или где вас скрыли.
forget-takeout = Скачать мои данные
forget-erase = Удалить всё
forget-cancel = Отмена
forget-copy = Это всё, что бот хранит о вас. Если партия ещё идёт или остаётся в секрете, в файле сказано, что её карты скрыты.
forget-done = Ваши данные удалены. { $kept }
forget-cancelled = Ничего не удалено.
forget-cut-short = Действие прервано: ваши данные удаляются.
link-privacy = Конфиденциальность
link-terms = Условия
link-report = Сообщить о проблеме
forget-ends-boards = **Общие партии, которые вы начали, закончатся для всех.**
forget-ends-challenges = **Ваши текущие дуэли закончатся и для соперников.**

server-channel = Ежедневный пост выходит в <#{ $channel }> в { $time }. Следующий будет { $when }.
server-round = Раунд дня — это задача и пасьянс **{ $game }**.
server-round-puzzle = Раунд дня состоит только из задачи.
server-from-tomorrow = Это начнёт действовать завтра, так как сегодня уже играли.
server-resting = Две недели никто не играл. Посты в <#{ $channel }> возобновятся, когда кто-нибудь сыграет.
welcome-text =
    Привет! Я раскладываю пасьянсы. Каждый день есть задача на две минуты и партия, с одними и теми же картами для всех.
    Если вы управляете сервером, нажмите «Настроить» и выберите, где их публиковать.
welcome-set-up = Настроить
welcome-zone = Крупный город в вашем часовом поясе
welcome-channel = Канал для ежедневного поста
welcome-game = Пасьянс дня
champion-button = Чемпионы
champion-heading = **Чемпионы этого сервера**
champion-week = Неделя с { $day }: { $names }, { $score }
champion-role = Чемпион недели получает роль <@&{ $role }> на следующую неделю.
champion-none = Чемпион не получает роли. Выбрать её можно через /server champion.
champion-stop = Не выдавать роль
champion-no-role = ⚠️ На этой неделе роли <@&{ $role }> нет ни у кого. { $cause }
champion-too-many = Первое место разделили больше { $n } игроков.
champion-fault-gone = Роль удалена. Выберите другую через /server champion.
champion-fault-special = Этой ролью управляет сам Discord. Выберите обычную через /server champion.
champion-fault-powers = У этой роли есть право или канал, которых нет у @everyone, а чемпионом может стать любой. Уберите их и повторите /server champion.
champion-fault-admin = Тому, кто выбирает роль, нужны право «Управлять ролями» и роль выше. Такой админ должен вызвать /server champion.
champion-fault-bot = Боту нужно право «Управлять ролями», а его роль должна стоять выше этой. Затем повторите /server champion.
server-no-channel = Ежедневного поста пока нет. Выберите канал командой /server announce, и пост будет выходить в { $time }.
server-hidden = { $name }: игрок скрыт из таблиц лидеров этого сервера.
server-shown = { $name }: игрок снова виден в таблицах лидеров этого сервера.
server-role = Он упоминает <@&{ $role }>.
server-role-gone = ⚠️ Роль для упоминания удалена, уведомлений никто не получит. Укажите другую: /server announce.
server-role-mute = ⚠️ Не удаётся упомянуть <@&{ $role }>. Разрешите всем @упоминать эту роль.
server-language = Язык: **{ $language }**
server-stopped = Ежедневный пост выключен.
server-time = Часовой пояс: **{ $zone }**, там сейчас { $time }. Следующий день начнётся { $when }. Пояс меняет команда /server time.
server-preview = Пост выглядит так:
server-post-now = Отправить пост сейчас
server-posted = Сегодняшний пост отправлен в <#{ $channel }>.
server-post-done = Сегодня отправлять больше нечего.
server-post-later = Discord сейчас не принял пост. Попробуйте через минуту.
server-played = Игроков: **{ $today }** сегодня, **{ $week }** на этой неделе и **{ $before }** на прошлой.
server-hidden-list = Скрыты из таблиц лидеров: { $names }
server-which-zone = Какой часовой пояс вы имеете в виду под { $text }?
server-choose-zone = Выберите часовой пояс
server-stop-pinging = Не упоминать роль
server-stop-posting = Выключить пост

post-opening =
    { $n ->
        [one] **Задача дня: выиграйте за { $n } ход** · { $day }
        [few] **Задача дня: выиграйте за { $n } хода** · { $day }
       *[many] **Задача дня: выиграйте за { $n } ходов** · { $day }
    }
post-fault = Ежедневный пост не отправлен. { $cause } Когда исправите, отправьте его через /server show.
post-fault-gone = Канала больше нет. Выберите другой командой /server announce.
post-fault-barred = Боту нужны права «Просматривать канал» и «Отправлять сообщения» в <#{ $channel }>.
post-fault-blocked = Discord отклонил пост в <#{ $channel }>, возможно, из-за правила Автомода.
post-streak =
    { $n ->
        [one] 🔥 Серия этого сервера: **{ $n } день**
        [few] 🔥 Серия этого сервера: **{ $n } дня**
       *[many] 🔥 Серия этого сервера: **{ $n } дней**
    }
post-best-yesterday = Лучший результат вчера: { $names }, { $score }
post-best-last-month = 🏆 Лучший результат месяца: { $names }, { $score }
post-champion = 👑 Первое место за неделю: { $names }, { $score }
post-so-far = Очки за сегодня:
post-final = Итоги дня:
post-others =
    { $n ->
        [one] и ещё { $n } игрок
        [few] и ещё { $n } игрока
       *[many] и ещё { $n } игроков
    }
post-thread = Обсуждение, { $day }
post-daily = Расклад дня: { $series }
post-solution = Вчерашнее решение
post-play = Решить задачу

help-text =
    { "" }**Пасьянсы в Discord**
    /puzzle — задача дня на две минуты.
    /play начинает партию, а /board показывает её снова.
    /daily — расклад дня, один для всех.
    Каждая кнопка — это ход: `7♥→8♠` кладёт 7♥ на 8♠. Ходы можно и вводить через /move.
    Научиться помогут /tutorial и /rules, а соревноваться — /leaderboard, /stats и /challenge.
    /settings открывает настройки, /forget удаляет ваши данные. Админам стоит начать с /server show.
help-first =
    { "*" }*Пасьянсы в Discord**
    Каждая кнопка — это ход: `7♥→8♠` кладёт 7♥ на 8♠.
    Начните с задачи дня: это две минуты, а сначала будет урок. Если партия затерялась в чате, /board покажет её снова.
    Для программ экранного доступа в /settings есть стол текстом.
help-more = Все команды и игры

slash-game = Арфа, Косынка, Паук… Начните вводить, чтобы увидеть все
slash-play = Разложить пасьянс
slash-play-level = Если не выбрать — средний
slash-play-deal = Сыграть расклад с этим номером
slash-play-private = Стол видите только вы
slash-play-shuffle = Случайный расклад, может не сойтись
slash-board = Вернуть свою партию сюда
slash-board-private = Стол видите только вы
slash-board-ended = Выбрать законченную партию для разбора или экспорта
slash-move = Ввести ходы для вашей последней партии
slash-move-moves = Например d (взять карту), 7h 3 (7♥ в столбец 3) или отмена
slash-daily = Сыграть расклад дня, один для всех
slash-daily-date = Прошлый день, вне зачёта, например 2026-01-31
slash-leaderboard = Кто впереди в задаче и раскладах дня
slash-leaderboard-period = Если не выбрать — сегодня
slash-leaderboard-scope = Этот сервер или все
slash-stats = Ваш рейтинг в задачах, серия, победы и рекорды
slash-stats-player = Если не выбрать — вы
slash-challenge = Вызвать одного игрока или всех на один расклад или задачу
slash-challenge-player = Не указывайте, чтобы вызвать всех. Выберите бота, чтобы сыграть с тренером
slash-help = Как пользоваться ботом
slash-rules = Правила и стратегия игры
slash-tutorial = Освоить ходы «Арфы» за двенадцать шагов
slash-settings = Язык, стол, карты, автоходы, стол текстом и приватность
slash-forget = Удалить всё, что бот о вас хранит
slash-server = Игра, пост дня, язык и лидеры этого сервера
slash-server-show = Показать настройки этого сервера
slash-server-time = Задать начало дня на этом сервере и час ежедневного поста
slash-server-time-zone = Введите город, страну или смещение, например +3. День начнётся там в полночь
slash-server-time-hour = Час ежедневного поста, от 2 до 23
slash-server-game = Выбрать пасьянс дня, который вместе с задачей составляет раунд
slash-server-announce = Публиковать раунд дня в канале, с текущими результатами
slash-server-champion = Выбрать роль для чемпиона недели
slash-server-champion-role = Роль без собственных прав. Не указывайте, чтобы увидеть текущую
slash-server-announce-channel = Канал или ветка. Не указывайте, чтобы увидеть настройки поста или выключить его
slash-server-hide = Скрыть игрока из лидеров этого сервера или показать снова
slash-server-hide-player = Кого
slash-server-hide-hidden = False покажет снова
slash-puzzle = Задача дня на две минуты, одна для всех
slash-puzzle-game = Задача вне зачёта из «Арфы», «Большой арфы» или «Косынки» вместо сегодняшней
slash-puzzle-date = Прошлый день, вне зачёта и с решением, например 2026-01-31
slash-play-together = Стол, за которым может играть весь канал
slash-server-announce-role = Роль, которую упомянет пост
slash-puzzle-theme = Потренировать одну тему вместо задачи дня
slash-puzzle-level = Тренировочная задача этого уровня вместо сегодняшней
slash-play-paste = Вставить позицию FreeCell или запись партии
slash-server-language = Выбрать язык того, что читает весь сервер
slash-server-language-language = Не указывайте, чтобы следовать Discord

refused-not-yours = Это партия другого игрока. Вы можете начать свою.
refused-gone = Эта партия больше не хранится. Начните новую: /play.
refused-over = Эта партия окончена. Начните новую: /play.
refused-no-game = У вас нет открытой партии. Начните: /play.
refused-changed = После вопроса партия изменилась, поэтому ничего не сделано. Повторите /play.
refused-still-open = Это покажет закрытые карты, поэтому дождитесь конца партии.
refused-secret = Другие ещё могут играть этот расклад, поэтому он пока в секрете. Откроется { $when }.
refused-no-undo = Отменять нечего.
refused-no-hint = Подсказки сейчас нет. Сначала попросите её.
refused-no-redo = Возвращать нечего.
refused-nothing-to-draw = В этом проходе брать больше нечего.
refused-cannot-finish = Сама партия пока не соберётся: ещё нужны решения.
refused-solver-busy = Бот сейчас думает, поэтому это не засчитано. Спросите чуть позже.
refused-dealing = Расклад для вас уже готовится. Сейчас будет.
refused-no-deal = Не удалось подготовить расклад. Попробуйте через минуту.
refused-unsearchable = Решатель и тренер знают не все правила игры «{ $game }», поэтому это недоступно.
refused-not-a-date = { $text } — не дата с 2000 года. Пишите сначала год, например { $day }.
refused-not-yet = Этот день ({ $day }) ещё не наступил. Следующий откроется { $when }.
refused-late = Этот день ({ $day }) прошёл. Сыграть вне зачёта можно, когда закончат остальные: { $when }.
refused-forgotten = Вы уже играли сегодня до /forget. Ваш следующий день откроется { $when }.
refused-nothing-to-share = Результат есть только у законченного расклада дня.
refused-shared = Этот результат уже есть в этом канале.
refused-self-challenge = Выберите кого-то другого. Играть в одиночку: /play.
refused-bot = Другие боты не играют. Выберите человека или этого бота, чтобы сыграть с тренером.
refused-run-out = Этот вызов истёк. Бросьте новый: /challenge.
refused-not-challenged = Принять может только тот, кого вызвали. Свой вызов: /challenge.
refused-others-challenge = Это дуэль двух других игроков. Свой вызов: /challenge.
refused-not-running = Эта дуэль не идёт.
refused-no-server = Здесь нет сервера. Спросите на сервере или выберите охват «все».
refused-private-stats = Этого игрока нет в таблицах лидеров сервера, поэтому его статистика скрыта.
refused-not-admin = Нужно право «Управлять сервером».
refused-cannot-post = Боту нужны права «Просматривать канал» и «Отправлять сообщения» в том канале. Ничего не изменено.
refused-unknown-button = Эта кнопка больше не работает. Начать партию: /play.
refused-command-changed = Эта команда только что изменилась. Перезагрузите Discord и повторите.
refused-restarting = Бот перезапускается. Ничего не изменено: повторите чуть позже.
refused-busy = Бот сейчас занят. Ничего не изменено: повторите чуть позже.
refused-one-job = Бот занят вашим прошлым запросом. Ответ сейчас будет.
refused-host-only = Начать сначала или закончить партию может только хозяин стола.
refused-not-your-step = Этот ход сделал кто-то другой. Отменить его может только он или хозяин стола.
refused-private-together = Стол для всех не может быть личным. Выберите что-то одно.
refused-no-puzzle = Такой задачи нет.
refused-accepted = Этот вызов уже принят.
refused-role-alone = Укажите и канал. Ничего не изменено.
refused-role = Бот не может упомянуть эту роль. Выберите не @everyone и разрешите всем её @упоминать. Ничего не изменено.
refused-coach-puzzle = Задачу тренер решит сразу. Вызовите его на целую партию.
refused-no-slip = Ошибок не было: вы ещё можете справиться.
refused-theme-and-date = У задачи дня своя тема и свой уровень. Чтобы выбрать их, не указывайте дату.
refused-many-shared = Открытых общих столов у вас { $n }, это предел. Сначала закончите один: их найдёт /board.
refused-no-challenges = Этот игрок не принимает вызовы.
refused-many-unanswered =
    { $n ->
        [one] Сегодня вы вызывали этого игрока { $n } раз, и без ответа. Попробуйте завтра.
        [few] Сегодня вы вызывали этого игрока { $n } раза, и без ответа. Попробуйте завтра.
       *[many] Сегодня вы вызывали этого игрока { $n } раз, и без ответа. Попробуйте завтра.
    }
refused-many-offers =
    { $n ->
        [one] Сегодня вы бросили { $n } вызов, это предел. Попробуйте завтра.
        [few] Сегодня вы бросили { $n } вызова, это предел. Попробуйте завтра.
       *[many] Сегодня вы бросили { $n } вызовов, это предел. Попробуйте завтра.
    }
refused-one-open = У вас уже есть открытый вызов в этом канале. Новый можно будет бросить, когда он закончится.
refused-cut-short = Бот перезапускается, поэтому действие прервано. Повторите чуть позже.
refused-one-paste = Вставляйте по одной партии.
refused-paste-alone = У вставленной партии свои карты. Уберите «{ name-deal }», «{ name-shuffle }» и «{ name-together }».
refused-contest-copy = Это карты открытого расклада дня или дуэли. Вставьте их после закрытия.
refused-no-zone = Часовой пояс { $text } не найден. Введите ближайший крупный город и выберите из списка.

trouble-full = Диск бота заполнен, поэтому это не сохранилось. Сообщите его админу.
trouble-locked = База данных бота занята, поэтому это не сохранилось. Повторите чуть позже.
trouble-read_only = Бот не может писать в базу данных, поэтому это не сохранилось. Сообщите его админу.
trouble-damaged = База данных бота повреждена. Сообщите его админу.
trouble-newer = Бот старее своей базы данных. Сообщите его админу.
trouble-unreachable = У бота нет связи с базой данных. Повторите чуть позже.
trouble-refused = База данных бота настроена неверно. Сообщите его админу.

discord-coming = Сейчас будет.
discord-bug = У нас что-то сломалось, ошибка записана. Партия сохранена: её покажет /board.
discord-not-taken = Discord не принял ответ бота. Партия сохранена: её покажет /board.
discord-box-too-late = Бот не успел открыть поле ввода. Нажмите ещё раз или используйте /move.
discord-no-uploads = Discord ограничивает загрузку на этом сервере, поэтому файла нет. В ЛС с ботом это работает.
discord-forced-private = Discord показал это только вам, поэтому сообщение отозвано. Здесь у вас нет права «Использовать внешние приложения» или права писать. Выберите другой канал или попросите админа добавить бота.
discord-no-member = Бот не видит этот канал. Чтобы писать самому, он должен быть на этом сервере: <{ $link }>

terminal-help =
    Ходы: d (взять), w3 (из сброса в столбец 3), 5f (из столбца 5 в дом), 5-3, 5-c (в ячейку), 7h 8s, 7h+6d или несколько.
    Слова: дальше (брать, пока не подойдёт), отмена, вернуть, подсказка, шанс, колода, собрать, сначала, сдаться,
           правила, статистика, разбор, новая, задача, авто (автоходы), помощь, выход. Каждый ход сохраняется.
terminal-stock = Колода { $n }
terminal-stock-redeal = Колода { $n } (пересдать)
terminal-waste = Сброс { $cards }
terminal-reserve = Резерв { $cards }
terminal-cells = Ячейки { $cards }
terminal-home = Дом
terminal-moves = Ходы: { $moves }
terminal-yes-no = [д/Н]
terminal-replace = У вас есть открытая партия: { $game }. Сдаться?
terminal-stale = Эта партия продолжилась в другом терминале, поэтому ничего не изменено.
terminal-no-picture = Не удалось записать картинку в { $path }: { $cause }.
terminal-record =
    Запись этой партии:
    { $record }
terminal-next-cards = Далее { $cards }
terminal-next-win = Введите «новая» для новой партии, «повторить» для этого расклада, «разбор», «статистика» или «выход».
terminal-next-par = Введите «следующая» для новой задачи, «сначала» для этой, «решение» или «выход».
terminal-solution = Решение:
terminal-go-back = Вернуться туда?
terminal-anyway = { $price } Продолжить?

reminder-text =
    { $n ->
        [one] День закончится { $when }. Решите задачу, чтобы сохранить серию в { $n } день.
        [few] День закончится { $when }. Решите задачу, чтобы сохранить серию в { $n } дня.
       *[many] День закончится { $when }. Решите задачу, чтобы сохранить серию в { $n } дней.
    }
reminder-stop = Не напоминать
reminder-stopped = Напоминаний больше не будет. Включить снова: /settings.
reminder-started = Напоминания включены. Перед концом серии одно придёт сюда.
reminder-closed = Discord не даёт боту писать вам в ЛС, поэтому напоминания выключены. Разрешите ЛС с сервера, где есть бот, и включите их в /settings.
reminder-untested = Discord не принял пробное сообщение, поэтому напоминания пока выключены. Попробуйте через минуту.

coach-gives-up = Тренер не видит, как открыть ещё карту или выиграть.
habit-buried = В последнем проходе проверяйте, какие карты останутся в сбросе.
habit-use-card = Прежде чем брать карту, проверьте, нет ли хода.
habit-passes = Делайте полезные ходы до начала нового прохода.
habit-tidy = Перед сдачей соедините все цепочки, какие можно.
habit-places = Прежде чем занять место, проверьте, не нужно ли оно другой карте.
habit-uncovered = Не накрывайте карту, которая вот-вот может уйти.
habit-gaps = Берегите последний пустой столбец, пока он не принесёт пользу.
habit-cells = Кладите карту в ячейку, только если видите, как её оттуда убрать.
habit-in-suit = По возможности собирайте карты одной масти.
habit-turn-up = Выбирайте ходы, которые открывают карты, и не заваливайте закрытые.
habit-chains = Если подходят две карты, посчитайте, с какой уйдёт больше карт подряд.
habit-partners = Прежде чем потратить карту, проверьте, не зависит ли от неё другая.
turn-mistake = Ход { $n } был ошибкой. До него партию можно было выиграть.
turn-likely = Ход { $n }, вероятно, был ошибкой: шансы упали примерно с { $before } до { $after }.
turn-luck = Ход { $n } проиграл партию. Он выглядел разумным, но карты легли неудачно.
turn-good = Ход { $n }, вероятно, был вашим лучшим решением.
turn-stopped = Когда партия закончилась, её ещё можно было выиграть.
moment-ask = Здесь вы сыграли **{ $played }**. Найдёте ход получше?
moment-same = Это тот же самый ход. Попробуйте другой.
moment-no-better = Останется примерно { $chance } шансов. Есть ход лучше.
moment-right = ✅ Верно, шанс остаётся { $chance }.
moment-mistake = Лучше было { $why }
moment-stopped = { $why } Если сыграть отсюда, остальное покажут подсказки.
moment-luck = Вы сыграли **{ $played }**. При таком раскладе победу сохранял ход { $better }.
moment-good = Вы сыграли { $why }

sparring-how = Тренер играет теми же картами. Побеждает тот, у кого больше очков.
sparring-playing = Тренер ещё играет…
sparring-also =
    { $n ->
        [one] Тренер выиграл этот расклад за { $n } ход.
        [few] Тренер выиграл этот расклад за { $n } хода.
       *[many] Тренер выиграл этот расклад за { $n } ходов.
    }
sparring-you-win = **Вы обыграли тренера.**
sparring-it-wins = **Побеждает тренер.**
sparring-draw = **Ничья.**
sparring-got =
    { $n ->
        [one] Тренер набрал { $n } очко.
        [few] Тренер набрал { $n } очка.
       *[many] Тренер набрал { $n } очков.
    }
sparring-got-in =
    { $moves ->
        [one] Очки тренера: { $n }, за { $moves } ход.
        [few] Очки тренера: { $n }, за { $moves } хода.
       *[many] Очки тренера: { $n }, за { $moves } ходов.
    }

stars-1 = ⭐
    .spoken = Одна звезда.
stars-2 = ⭐⭐
    .spoken = Две звезды.
stars-3 = ⭐⭐⭐
    .spoken = Три звезды.

puzzle-none = { $game }: задач нет. Они есть для пасьянсов { game-harp }, { game-big-harp } и { game-klondike-1 }.
puzzle-no-twins = В игре «{ $game }» одна колода, двойников нет. Попробуйте «Арфу» или «Большую арфу».
puzzle-name = Задача
puzzle-summary = Маленькая концовка «Арфы», все карты открыты.
puzzle-title = **Задача: { $game }**
puzzle-goal =
    { $n ->
        [one] **Выиграйте за { $n } ход**
        [few] **Выиграйте за { $n } хода**
       *[many] **Выиграйте за { $n } ходов**
    }
puzzle-how = Соберите все карты в дом. Считаются только ходы в столбец, например красная 6 на чёрную 7.
lesson-heading = Урок { $n } из { $of }
lesson-1 = Карты уходят в дом по порядку, поэтому освободите валетов. Красную даму кладут на чёрного короля.
lesson-2 = Взять карту из колоды или убрать её в дом — не ход. Сначала возьмите карту, потом выбирайте.
lesson-3 = В пустой столбец можно положить только короля. Откройте даму пик и освободите валетов.
lesson-4 = В «Арфе» две колоды, поэтому у каждой карты есть двойник. Какой король пик мешает?
lesson-skip = Сразу к задаче дня
lesson-next = Следующий урок
lesson-done = Теперь можно браться за задачу дня: её решают все.
puzzle-rules =
    ## Правила задачи: { $game }
    Соберите все карты в дом за указанное число ходов.
    - Ходом считается карта, положенная в столбец. Брать из колоды и класть в дом можно бесплатно.
    - В столбце карту кладут на следующую по старшинству другого цвета. Пустой столбец принимает короля.
    - { $moving }.
    - В дом карты идут по порядку и по масти. Карту можно вернуть в столбец, это стоит один ход.
    - Вся колода открыта. Карты берут по { $draw }, второго прохода нет.
    - ⭐⭐⭐ даётся за кратчайшее решение с первой попытки, ⭐⭐ после отмены хода, ⭐ за любую другую победу.
puzzle-again = Эта задача вам раньше не далась. Попытка не влияет на рейтинг.
puzzle-free = Это бесплатно. Взять карту или отправить её в дом — не ход.
puzzle-counted = Это был ход: карта легла в столбец.
puzzle-slip = ❌ Ход **{ $move }** был ошибкой: { $harm }
puzzle-slipped = Ошибкой был ход **{ $move }**: { $harm }
puzzle-key = Ваш ключевой ход — **{ $move }**. Ход { $other } не подошёл бы: { $harm }
puzzle-too-many =
    { $n ->
        [one] За { $n } ход уже не успеть.
        [few] За { $n } хода уже не успеть.
       *[many] За { $n } ходов уже не успеть.
    }
puzzle-stuck = **Выиграть уже нельзя.**
puzzle-longer = Так можно выиграть, но ходов выйдет больше.
puzzle-not-ready = Задача дня будет готова через минуту. А пока вот другая.
puzzle-at-par =
    { $n ->
        [one] { $stars } **Решено за { $n } ход**, меньше нельзя.
        [few] { $stars } **Решено за { $n } хода**, меньше нельзя.
       *[many] { $stars } **Решено за { $n } ходов**, меньше нельзя.
    }
puzzle-over-par =
    { $n ->
        [one] { $stars } Решено за { $n } ход. Можно за { $par }.
        [few] { $stars } Решено за { $n } хода. Можно за { $par }.
       *[many] { $stars } Решено за { $n } ходов. Можно за { $par }.
    }
puzzle-unsolved = Не решено.
puzzle-stands = В зачёт идёт лучшее: { $stars }
puzzle-rating = Рейтинг { $rating } ({ $gain })
puzzle-rating-cause = { $rating }: { $cause }
cause-hint = вы взяли подсказку.
cause-undo = вы отменили ход.
cause-restart = вы начали заново.
cause-slip = была ошибка.
cause-too-many = слишком много ходов.
cause-gave-up = вы сдались.
cause-left = прошлая задача осталась недорешённой.
cause-closed = прежняя задача закрылась раньше, чем вы её решили.
price-rating = Это снизит ваш рейтинг.
price-two-stars = После этого вы получите не больше двух звёзд.
price-two-stars-rated = После этого вы получите не больше двух звёзд, а рейтинг снизится.
price-one-star = После подсказки вы получите только одну звезду.
price-one-star-rated = После подсказки вы получите только одну звезду, а рейтинг снизится.
puzzle-line = Задача «Арфы» { $day } { $stars }
puzzle-line-over = { $marks } { $moves }, лишних { $n }
puzzle-solution = **Решение** { $n }/{ $of }: { $move }
puzzle-previous = Назад
puzzle-next = Дальше
puzzle-done = Готово
puzzle-seen = Это вне зачёта: вы уже видели эту задачу или её решение.

theme-borrow = Возврат
theme-hold-back = Выдержка
theme-twins = Двойники
theme-make-room = Расчистка
theme-split = Разрыв цепочки
theme-rescue = Спасение

team-open = Играть может любой.
team-by = Последний ход: { $name }.
team-late = Кто-то сходил раньше, и ваше нажатие ничего не изменило.
team-credits = Играли: { $names }.

occasion-together = вместе
occasion-sparring = с тренером
occasion-what-if = вне зачёта, из разбора
occasion-daily = расклад дня, { $day }
occasion-past-daily = { $day }, вне зачёта
occasion-challenge = дуэль
occasion-pasted = вставлено, вне зачёта

reached-win-won =
    { $moves ->
        [one] победа за { $moves } ход
        [few] победа за { $moves } хода
       *[many] победа за { $moves } ходов
    }
reached-par-won =
    { $moves ->
        [one] решено за { $moves } ход
        [few] решено за { $moves } хода
       *[many] решено за { $moves } ходов
    }
reached-win-home = в доме { $n } из { $of }
reached-win-cleared = убрано { $n } из { $of }
reached-par-home = не решено

score-win =
    { $n ->
        [one] **{ $n } очко**
        [few] **{ $n } очка**
       *[many] **{ $n } очков**
    }

series-par = Задача ({ $game })

ranking-win = Продвижение даёт до 100 очков, победа ещё 50, экономия ходов до 20. Подсказки и отмены стоят очков. За неделю идут в счёт пять лучших дней.
ranking-par = 3 ⭐ за минимум ходов с первой попытки, 2 после отмены, 1 за любое другое решение. За неделю считаются пять лучших дней.
ranking-round = В раунде складываются очки за расклад дня и по 10 за каждую звезду в задаче. За неделю идут в счёт пять лучших дней.

about-borrow = { $name }: вернуть карту из дома
about-hold-back = { $name }: не спешить с картой в дом
about-twins = { $name }: выбрать из двух одинаковых карт
about-make-room = { $name }: освободить столбец для короля
about-split = { $name }: снять карту с подходящего места
about-rescue = { $name }: переложить карту из сброса в столбец

elsewhere-pack = В позиции не каждая карта встречается один раз: { $faults }.
elsewhere-foundation = { $text } — не дом. Их пишут так: H-0, S-A или D-T.
elsewhere-columns = В позиции восемь столбцов, по одному в строке, а здесь их { $n }. Пустой — это одно двоеточие.
elsewhere-shape = Это не позиция FreeCell: в столбце { $column } больше карт не по порядку, чем бывает при раздаче.
elsewhere-blank-lines = Неясно, какие пустые строки означают пустые столбцы. Запишите каждый пустой столбец одним двоеточием.
elsewhere-move = Ход { $number }, { $text }, не в стандартной нотации. Она выглядит так: 3a, a8, 8h или 26v4.
elsewhere-title = Вставить партию
elsewhere-box = Позиция FreeCell или запись партии
elsewhere-example = Восемь строк карт вроде 4C 2C 9C, по одной на столбец. Дальше могут идти ходы.

pace-quick = Быстро, { $n } мин
pace-medium = Классика, { $n } мин
pace-long = Долго, { $n } мин

language-name = Русский

date-day = { DATETIME($day, dateStyle: "medium") }

alias-klondike-1 = Косынка,Пасьянс,Клондайк
alias-spider-1 = Паук
alias-freecell = Солитер

word-home = дом,домой,дома
word-cell = ячейка,ячейку,ячейки
word-gap = пусто
word-empty = пустой
word-waste = сброс,сброса
word-reserve = резерв,резерва
word-col = столбец,столбца,в столбце,стб
word-to = на,в
word-and = и
word-plus = плюс
word-draw = взять,пересдать,сдать
word-solitaire = пасьянс
word-filler = из,карту,куда,цель,затем
word-1 = туза
word-11 = валета
word-12 = даму
word-13 = короля
word-spades = пики
word-hearts = черви,черв
word-diamonds = бубны,буби,бубей
word-clubs = трефы,крести,крестей

name-play = играть
name-board = стол
name-help = помощь
name-rules = правила
name-tutorial = обучение
name-move = ход
name-daily = расклад-дня
name-puzzle = задача
name-leaderboard = лидеры
name-stats = статистика
name-challenge = дуэль
name-settings = настройки
name-forget = забыть
name-server = сервер
name-show = показать
name-announce = пост
name-hide = скрыть
name-champion = чемпион
name-time = время
name-zone = пояс
name-hour = час
name-language = язык
name-game = игра
name-level = уровень
name-deal = расклад
name-private = лично
name-shuffle = случайный
name-together = вместе
name-paste = вставить
name-ended = законченные
name-moves = ходы
name-date = дата
name-theme = тема
name-period = период
name-scope = охват
name-player = игрок
name-channel = канал
name-role = роль
name-hidden = скрыт
