### Every word that a player reads. A blank such as { $card } is filled by the program.
### Write a command by its English name, as /play. Discord shows it as a link in the reader's language.
### `.spoken` takes the place of its message for screen readers.

## Cards. The letters are those that the country prints.

card-card = { $rank }{ $suit }
    .spoken = { $rank } of { $suit }

suit-spades = ♠
    .spoken = spades
suit-hearts = ♥
    .spoken = hearts
suit-diamonds = ♦
    .spoken = diamonds
suit-clubs = ♣
    .spoken = clubs

level-easy = Easy
level-normal = Normal
level-hard = Hard

pile-stock = stock
pile-waste = waste
pile-reserve = reserve
pile-column = column
pile-foundation = home pile
pile-cell = cell
pile-place = place

draw-draw = Draw
draw-redeal = Redeal
draw-deal = Deal

game-harp = Harp
game-short-harp = Short Harp
game-big-harp = Big Harp
game-endless-harp = Endless Harp
game-gargantua = Gargantua
game-double-1 = Double Solitaire (draw 1)
game-double-3 = Double Solitaire (draw 3)
game-klondike-1 = Klondike (draw 1)
game-klondike-3 = Klondike (draw 3)
game-forty-thieves = Forty Thieves
game-canfield = Canfield
game-spider-1 = Spider (one suit)
game-spider-2 = Spider (two suits)
game-spider-4 = Spider (four suits)
game-freecell = FreeCell
game-pyramid = Pyramid
game-tripeaks = TriPeaks
game-golf = Golf

summary-harp = Two decks, and cards move one at a time.
summary-short-harp = Harp with 48 cards, for a coffee break.
summary-big-harp = Two decks. Runs move together, and you draw three.
summary-endless-harp = Big Harp, with no limit on passes.
summary-gargantua = Klondike with two decks and only two passes.
summary-double-1 = Klondike with two decks.
summary-double-3 = Klondike with two decks, drawing three.
summary-klondike-1 = The classic, with one deck.
summary-klondike-3 = The classic, with one deck, drawing three.
summary-forty-thieves = A hard game: two decks, built by suit, in one pass.
summary-canfield = One deck, four columns and a reserve.
summary-spider-1 = Build runs from King to Ace, in one suit.
summary-spider-2 = Build runs from King to Ace, in two suits.
summary-spider-4 = Build runs from King to Ace, in four suits.
summary-freecell = Every card is face up, and four cells can hold one each.
summary-pyramid = Remove pairs that add up to 13.
summary-tripeaks = Clear three peaks by playing one rank up or down.
summary-golf = Clear seven columns by playing one rank up or down.

rank-1 = A
    .spoken = Ace
rank-11 = J
    .spoken = Jack
rank-12 = Q
    .spoken = Queen
rank-13 = K
    .spoken = King

## Why a move is refused.

rule-columns = { $game } has columns 1 to { $n }.
rule-no-borrowing = In { $game } a card cannot come back from home.
rule-same-column = A card must move to another column.
rule-gap = In { $game } an empty column takes only a King.
rule-gap-from-home = From home, only a King may go to an empty column.
rule-deal-on-gap = In { $game } no cards are dealt while a column is empty.
rule-no-cards = There are no cards left to draw.
rule-passes =
    { $n ->
        [one] { $game } allows one pass through the stock, and none is left.
       *[other] { $game } allows { $n } passes through the stock, and none is left.
    }
rule-no-pass = No pass through the stock is left.
rule-short-column = Column { $column } does not have { $n } face-up cards.
rule-empty-column = Column { $column } is empty.
rule-top-only = Only the top card of the { $pile } can move.
rule-no-pile = { $game } has no { $pile }.
rule-empty-pile = The { $pile } is empty.
rule-cells = { $game } has cells 1 to { $n }.
rule-empty-cell = Cell { $n } is empty.
rule-cell-takes = A cell takes one card, from the end of a column.
rule-cells-full = No cell is free.
rule-no-room =
    { $n ->
        [one] With no free cell and no spare column, only 1 card can move.
       *[other] With these free cells and empty columns, at most { $n } cards can move there.
    }
rule-whole-runs = In { $game } only a whole run from King to Ace goes home, and it goes by itself.
rule-already-home = That card is already home.
rule-home-singly = Cards go home one at a time.
rule-not-next-home = The { $card } cannot go home yet. Each suit goes home in order.
rule-singly = In { $game } cards move one at a time.
rule-king-run = In { $game } a run can only move to an empty column, led by a King.
rule-suit-run = In { $game } only a run of one suit moves together.
rule-too-long = A game holds at most { $most } moves. Undo or restart to go on.
rule-needs-places = In { $game }, say where the card goes. For example, 5-3 moves it from column 5 to column 3.
rule-name-card = In { $game } a move is one card, such as 7H, or d to draw.
rule-name-pair = In { $game }, type a pair such as 7H+6D, a King by itself, or d to draw.
rule-thirteen = In { $game }, two cards leave if they add up to 13. A King leaves by itself.
rule-not-free = That card is not free: it is covered or face down.
rule-no-corner = In { $game } King and Ace are not neighbours, so neither can be played on the other.
rule-neighbours = A card must be one rank above or below the top card of the waste.
rule-building-alternate = In { $game } columns are built down by one rank, in alternate colours.
rule-building-suit = In { $game } columns are built down by one rank, in the same suit.
rule-building-any = In { $game } columns are built down by one rank, in any suit.
rule-run-alternate = Cards move together only as a run, built down in alternate colours.
rule-run-suit = Cards move together only as a run, built down in the same suit.
rule-run-any = Cards move together only as a run, built down in any suit.

notation-not-a-card = { $text } is not a card. Cards look like 7H, TD or KS.
notation-not-a-move = { $text } is not a move. Moves look like d, w-3, 5-f or 5-3x4.
notation-deal-number = A deal number is a whole number from 0 to { $most }.
notation-no-game = There is no game { $text }. The games are: { $known }.
notation-near-game = There is no game { $text }. Did you mean { $games }?
notation-no-level = There is no level { $text }. The levels are: { $known }.
house-button = House rules
house-choose = **House rules for { $game }.** Such games count in no statistics. You can also type these rules as a game: `{ $spelling }`
house-play = Play with these rules
house-rules = House rules: { $changes }.
house-passes =
    { $n ->
        [one] { $n } pass
       *[other] { $n } passes
    }
house-passes-unlimited = unlimited passes
house-draw = draw { $n }
house-gap-king = Kings fill gaps
house-gap-any = anything fills gaps
house-runs-none = no runs move
house-runs-king = Kings' runs move
house-runs-any = all runs move
house-uncounted = This game counts in no statistics.
house-unproved = No winnable deal was found in time.
house-unranked = With house rules, { $game } has no daily, challenge, review or game against the coach.
house-no-rule = There is no house rule { $text }. The rules are: { $known }.
house-no-value = The house rule { $name } cannot be { $text }. Its values are: { $known }.
house-twice = The house rule { $name } is given twice.
house-not-taken = { $game } takes no house rules. Harp, Klondike and their relatives do.
house-no-spelling = These rules of { $game } cannot be written down, because they are not a listed game with house rules.

## Why a pasted game cannot be read. The words in quotes are the record's own, and stay as they are.

record-shape = A record is a JSON object with "format", "game" and "deck".
record-unknown-text = This text is not a game. The bot reads a game record in JSON, or one FreeCell board with a column on each line, which moves such as 3a 8h may follow.
record-at-line = Line { $line }: { $cause }
record-no-key = The record has no "{ $name }".
record-not-text = The record's "{ $name }" must be one string, not { $text }.
record-not-count = The record's "{ $name }" must be a whole number from 0 to { $most }, not { $text }.
record-not-utf = The record's "{ $name }" holds bytes that are not UTF-8. Save the file as UTF-8.
record-format = Unknown record format { $text }; this version reads formats 1 and 2.
record-pack = The deck of { $n } cards is not the { $pack }-card pack of { $game }: { $faults }.
record-missing = missing { $cards }
record-surplus = too many of { $cards }
record-broken = The record at line { $line } is not valid JSON: { $cause }.
record-too-deep = too large or too deep
record-cut-short = it ends too early
record-goes-wrong = it goes wrong at { $text }
record-too-long = A record has at most { $most } characters.
record-too-long-at = Line { $line }: a record has at most { $most } characters.
record-too-many-moves = A record has at most { $most } moves; this one has { $n }.
record-bad-move = Move { $number }: { $cause }
record-illegal = Move { $number } ({ $move }) is illegal: { $cause }
record-near-key = The record has a key { $text }. If that means "{ $name }", spell it so; if not, rename it.
record-key-twice = The record has "{ $name }" twice, in different letter cases. Keep one.

position-shape = A format 2 record needs a "start" with a list of "columns", one text for each.
position-columns = { $game } has { $n } columns, and the start lists { $found }. An empty one is "".
position-no-cells = { $game } has no cells.
position-cells = The "cells" are a list of { $n } texts, each one card or "" for a free cell.
position-face-down = Column { $column } ends face down. Put its top card after the |.
position-redeals =
    { $n ->
        [one] { $game } has at most 1 redeal, so "redeals_left" is too high.
       *[other] { $game } has at most { $n } redeals, so "redeals_left" is too high.
    }
position-needs-base = A start of { $game } needs its "base" rank, such as "7".
position-not-a-rank = The "base" { $text } is not a rank. Ranks are A, 2 to 9, T, J, Q and K.
position-no-base = { $game } has no "base": its home piles start with the Ace.
position-surplus = The start has too many of these cards for { $game }: { $cards }.
position-not-home = Cards that are not listed are home, but { $cards } cannot be: a card that goes home earlier is still in play.
position-broken-runs = Cards that are not listed are home, but { $cards } cannot be: only whole runs go home.
position-places = { $game } has { $n } places, and the layout lists { $found }. An empty one is -.
position-hollow = Place { $n } is empty, but a card is listed on top of it.
position-needs-waste = A start of { $game } needs a card on the "waste".

look-green = Green baize
look-blue = Ocean blue
look-wine = Wine velvet
look-night = Midnight
look-classic = Classic
look-four-colour = Four colours
look-high-contrast = High contrast

count-move =
    { $n ->
        [one] { $n } move
       *[other] { $n } moves
    }
count-hint =
    { $n ->
        [one] { $n } hint
       *[other] { $n } hints
    }
count-undo =
    { $n ->
        [one] { $n } undo
       *[other] { $n } undos
    }
count-restart =
    { $n ->
        [one] { $n } restart
       *[other] { $n } restarts
    }

## A move in a hint or in the terminal. Players can type it back, by the words under `word`.

caption-draw = Draw
caption-redeal = Draw (redeal)
caption-move = { $cards } { $source } → { $target }
    .spoken = { $cards } from { $source } to { $target }
caption-run = { $card }+{ $n }
    .spoken = { $card } plus { $n }
caption-home = home
caption-onto = { $card } col { $column }
    .spoken = { $card } in column { $column }
caption-gap = empty col { $column }
    .spoken = empty column { $column }
caption-cell = cell
caption-pair = { $card } + { $other }
    .spoken = { $card } and { $other }

source-column = col { $column }
    .spoken = column { $column }
source-waste = waste
    .spoken = the waste
source-reserve = reserve
    .spoken = the reserve
source-foundation = home
source-cell = cell
    .spoken = its cell

typed-too-long = That is too long: type at most { $most } characters at once.
typed-empty = There is no move in that. Try d (draw) or 7h 3 (7♥ to column 3).
typed-not-a-move = Move { $number }, { $text }, was not understood. Try d (draw) or 7h 3 (7♥ to column 3).
typed-in-list = Move { $number }, { $text }: { $cause }
typed-ambiguous = That could mean more than one move. Type { $moves }.
typed-ambiguous-unseen = That could mean more than one move. Send only the earlier moves, and look at the board again.
typed-no-base = No column ends in { $card }.
typed-no-gap = There is no such empty column.
typed-no-card = There is no face-up { $card } that can go there.
typed-no-move = That card has no legal move.
typed-returned =
    { $cause }
    No move was made. You typed: { $text }
typed-box = One or more moves
typed-example = d draws. 7h 3 puts the 7♥ on column 3.
typed-cell-example = 7h 3 puts the 7♥ on column 3, and 7h cell puts it in a cell.
typed-charged =
    { $n ->
        [one] { $cause } Your earlier moves showed a new card, so this costs { $n } point.
       *[other] { $cause } Your earlier moves showed new cards, so this costs { $n } points.
    }
typed-stopped = { $cause } The moves before it were played.
typed-cell-taken = Cell { $letter } is taken.
typed-as-card = { $text } was read as the { $card }, and not as FreeCell notation.
typed-as-standard = { $text } was read as a move in FreeCell notation, and not as a card.
typed-not-a-card = Move { $number }, { $text }, was not understood. Try d (draw) or 7h (play the 7♥).
typed-not-a-pair = Move { $number }, { $text }, was not understood. Try d (draw) or 7h+6d (remove 7♥ and 6♦).
typed-card-example = d draws. 7h 8s plays the 7♥ and then the 8♠.
typed-pair-example = d draws. 7h+6d removes the 7♥ and the 6♦.
typed-two-meanings = { $text } could be a card or a move. Type { $card } for the card, or { $move } for the move.
typed-ace-or-ten = { $text } could be the Ace or the ten. Type { $ace } for the Ace, or { $ten } for the ten.
typed-near = { $cause } Did you mean { $name }?

hint-guess = This is a guess. { $why }
hint-hurried = The bot is busy, so this is a guess. { $why }
hint-won = The game is won.
hint-lost = This game can no longer be won.
hint-dead-end = No move can help from here.
hint-stuck = No move seems to help.
hint-coach = The coach's choice. { $why }
hint-peeked = { $why } This rests on cards that you cannot see.

## A reason. { $move } is a button's label, such as "7♥→8♠". A gain or a harm follows it after a colon.

why-gain = { $move }: { $gain }
why-manoeuvre = { $aim } Start with { $move }.
aim-win = Win the game.
aim-run = Complete a run.
aim-free =
    { $n ->
        [one] Free column { $column }, which hides { $n } card.
       *[other] Free column { $column }, which hides { $n } cards.
    }
aim-reserve = Take a card from the reserve.
aim-home = Get the { $card } home.
aim-stock = Make room for the { $card } from the stock.
aim-empty = Empty column { $column }.
aim-join = Join cards into longer runs.
aim-pair = Draw until you can remove { $cards }.
aim-chain = Play the chain { $cards }.
aim-chain-stop = Play the chain { $cards }, and stop there.
aim-draw-chain = Draw until you can play { $cards }.
why-harm = { $move } is worse: { $harm }
why-proved = { $move }: this leads to a win.
why-judged = { $move }: this looks best.
why-preferred = { $move }: this looks better than { $other }.
gain-wins = it wins the game.
gain-completes = it completes a run.
gain-turns-up =
    { $n ->
        [one] it turns up the last face-down card in column { $column }.
       *[other] it turns up one of { $n } face-down cards in column { $column }.
    }
gain-reveals =
    { $n ->
        [one] it turns up a card.
       *[other] it turns up { $n } cards.
    }
gain-reserve = it takes a card from the reserve.
gain-safe = nothing on the table needs to go on this card.
gain-twin-home = then the other { $card } can go home.
gain-then-home = then the { $card } can go home.
gain-then-onto = then the { $card } can go on the { $other }.
gain-then-gap = then the { $card } can take the empty column.
gain-then-turns-up = then moving the { $card } turns up a card.
gain-empties = it empties column { $column }.
gain-fills = you cannot deal while a column is empty.
gain-in-suit = it makes a run of { $n } in one suit.
gain-cell = it frees a cell.
gain-digs-lower = the { $card } under it has to get out first.
gain-digs = it helps to uncover the { $card }, which can go home.
gain-saves = the next draw would bury the { $card }.
gain-uncovers = it uncovers the { $card }.
gain-uncovers-waste = it uncovers the { $card } on the waste.
gain-from-stock = it gets a card out of the stock.
gain-free-look = passes are unlimited, so looking through the stock costs nothing.
gain-no-move = no card can be played.
gain-nothing-new = no move turns up a card or completes a run.
gain-can-wait = the waste has nothing to play, and the other moves can wait.
gain-comes-again = the { $card } can wait, since the waste comes round again.
gain-redeal = it brings the waste round again.
gain-no-pair = no pair takes a card from the pyramid.
gain-keeps = it keeps the { $card } for later.
gain-clears-one = it clears a card from the table.
gain-king = a King needs no partner.
gain-chain = then you can play { $cards }.
gain-clears =
    { $n ->
        [one] it removes a card from the pyramid.
       *[other] it removes { $n } cards from the pyramid.
    }
harm-dead-end = it leaves no move that helps.
harm-buries =
    { $n ->
        [one] in this last pass, it buries the { $card }.
       *[other] in this last pass, it buries the { $card }, and { $n } cards in all.
    }
harm-pass =
    { $n ->
        [one] it uses up a pass through the stock.
       *[other] it uses up { $n } passes through the stock.
    }
harm-skips = the { $card } then has to wait for the next pass.
harm-deals = it covers every column.
harm-covers = it covers the { $card }.
harm-covers-home = it covers the { $card }, which could go home.
harm-no-place = it leaves no place for the { $card }.
harm-cell = it fills a cell.
harm-gap = it fills the last empty column.
harm-mixes = mixed suits cannot move together.
harm-blocks =
    { $n ->
        [one] it blocks a face-down card in column { $column }.
       *[other] it blocks { $n } face-down cards in column { $column }.
    }
harm-forgoes = you miss the chance to play { $move } now.
harm-no-partner = then the { $card } can never be removed.
harm-stuck = then the { $card } can never leave column { $column }.
harm-never-home = then the { $card } can never get home.
harm-extra = then the { $card } needs an extra move.
harm-returns = then the { $card } has to come back from home.
harm-wasted = it wastes a move.
harm-lost = then the puzzle cannot be solved.
harm-longer = it takes more moves.

## The parts of the list after "Last:".

step-last = Last: { $step }
told-moved = You moved { $move }.
told-cleared = You cleared { $cards }.
told-drew = You drew { $cards }.
told-drew-many = You drew { $n } times, and last came { $card }.
told-redealt = The waste became the stock again.
told-dealt = Each column was dealt a card.
told-turned = { $card } turned up in column { $column }.
told-revealed = { $card } turned up.
told-reserve = { $card } is next in the reserve.
told-refilled = { $card } filled column { $column }.
told-run-left = A run of { $suit } went home.
told-homed = { $cards } went home.
told-many-homed = { $n } cards went home.
told-more = Then { $n } more things happened.
step-drew = drew { $cards }
step-redealt = redealt
step-dealt = dealt a row
step-run-left = a run of { $suit } went home
step-many-homed =
    { $n ->
        [one] { $n } card went home
       *[other] { $n } cards went home
    }
step-more = { $n } more

## The board for screen readers, and a picture's alt text.

scene-deals-left =
    { $n ->
        [one] { $n } deal left
       *[other] { $n } deals left
    }
scene-unlimited = Unlimited passes
scene-hint = Hint: { $move }.
scene-empty = empty
scene-stock = Stock: { $n }.
scene-stock-redeal = Stock: { $n }, can be redealt.
scene-waste = Waste: { $card }.
scene-waste-fan = Waste: { $card }, covering { $under }.
scene-reserve = Reserve: { $card }, { $n } in all.
scene-no-reserve = Reserve: empty.
scene-cells = Cells: { $cards }.
scene-free-cells = Cells: all { $n } free.
scene-free = free
scene-runs = Finished runs: { $n } of { $of }.
scene-home = Home: { $cards }.
scene-home-base = Home, starting from { $rank }: { $cards }.
scene-column = Column { $column }: { $cards }.
scene-column-down = Column { $column }: { $n } face down, { $cards }.
scene-gaps =
    { $n ->
        [one] Empty column: { $columns }.
       *[other] Empty columns: { $columns }.
    }
scene-stock-shown = Stock, next card first: { $cards }.
scene-coming = Playable later in this pass: { $cards }.
scene-coming-next = Playable in the next pass: { $cards }.
scene-pass = Pass { $n } of { $of }
scene-left =
    { $n ->
        [one] { $n } move left
       *[other] { $n } moves left
    }
scene-over =
    { $n ->
        [one] { $n } move too many
       *[other] { $n } moves too many
    }
scene-row = Row { $n }: { $cards }.
scene-gone = { $n } gone
scene-face-down = { $n } face down
scene-free-card = { $card } (free)
scene-stock-top = Stock: { $n }, showing { $card }.
scene-won-home = All { $n } cards are home.
scene-won-cleared = All { $n } cards are cleared.

## Words in pictures. A long one is drawn smaller.

picture-base = Start: { $rank }
picture-runs = Runs
picture-of = { $n } of { $of }
picture-reserve = Reserve
picture-won = You won!
picture-in-moves =
    { $n ->
        [one] in { $n } move
       *[other] in { $n } moves
    }
picture-cards-home = Progress
picture-won-of = { $n } won of { $of } played
picture-day-won = Won
picture-day-played = Played
picture-day-rest = Rest day
picture-rating =
    { $n ->
        [one] Puzzle rating over { $n } puzzle
       *[other] Puzzle rating over { $n } puzzles
    }
picture-next-first = Stock, next card first
picture-puzzle = { $game } puzzle
picture-home = Home
picture-left =
    { $n ->
        [one]
            move
            left
       *[other]
            moves
            left
    }
picture-over =
    { $n ->
        [one]
            move
            too many
       *[other]
            moves
            too many
    }
picture-gaps =
    { $n ->
        [one] empty
       *[other] { $n } empty
    }
picture-solved-in = Solved in { $n } moves
picture-can-be = Best possible: { $n }
picture-by-threes = Stock, drawn in threes
picture-hinted =
    { $n ->
        [one] Progress, with { $n } hint
       *[other] Progress, with { $n } hints
    }
picture-pairs =
    Pairs make 13
    { $jack } 11, { $queen } 12, { $king } 13
picture-neighbours =
    One rank
    up or down
picture-no-corner =
    One up or down.
    Not { $king } with { $ace }.
picture-chain = Chain { $n }

stock-title = Reading the stock
stock-seen = The stock, as far as you have seen it.
stock-ticked = A ticked card will come up on top, unless you play an earlier one
stock-unseen =
    { $n ->
        [one] { $n } card not yet seen
       *[other] { $n } cards not yet seen
    }
stock-empty = Empty
stock-stock = Stock, next card first
stock-waste = Waste, top card last
stock-next-pass = Waste, in its order for the next pass
stock-playable = { $text } (playable)

## The legend in the picture of the rules.

guide-alt = The table of { $game }.
guide-stock = Stock
guide-waste = Waste
guide-deals = Deals a card to each column, if none is empty
guide-draws =
    { $n ->
        [one] Draw { $draw } at a time, in { $n } pass
       *[other] Draw { $draw } at a time, in { $n } passes
    }
guide-runs = Finished runs
guide-foundations = Home
guide-whole-runs = King to Ace in one suit leaves the table
guide-from-base = Up in suit from the first card, Ace after King
guide-from-lowest = Up in suit from { $rank } to King
guide-columns = Columns
guide-moving = Moving
guide-gap = Empty column
guide-refilled = The reserve fills it, while it lasts
guide-cells = Free cells
guide-hold = Each holds any one card
guide-unlimited = Draw { $draw } at a time, in any number of passes
guide-building-alternate = Build down in alternate colours
guide-building-suit = Build down in the same suit
guide-building-any = Build down in any suit
guide-takes-king = Takes a King
guide-takes-any = Takes any card

moving-run = Any run moves together
moving-suit_run = A run of one suit moves together
moving-king_run = One card at a time, except a King's run
moving-single = One card moves at a time
moving-room = One card, plus one for each free cell

## The buttons that make a move.

label-move = { $card }{ $source }→{ $target }{ $place }
    .spoken = { $card }{ $source } to { $target }{ $place }
label-gap = empty
    .spoken = an empty column
label-at-column = ({ $column })
    .spoken = { " " }in column { $column }
label-at-waste = (waste)
    .spoken = { " " }from the waste
label-at-reserve = (reserve)
    .spoken = { " " }from the reserve
label-at-cell = (cell)
label-at-foundation = (home)
    .spoken = { " " }from home
label-chain = { $move } ({ $n } cards)
    .spoken = { $move }, which sends { $n } cards home in all
label-fetch = { $draw } { $move }
    .spoken = { $draw }, then { $move }
label-draws =
    { $n ->
        [one] Draw once
       *[other] Draw { $n } times
    }
label-skip = Skip { $n }, { $move }
    .spoken =
        { $n ->
            [one] Skip { $n } card, then { $move }
           *[other] Skip { $n } cards, then { $move }
        }
label-bury = ⚠ Bury { $n }, { $move }
    .spoken = Bury { $n } in the waste, then { $move }
label-pass = { $start }, { $move }
    .spoken = { $start }, then { $move }
label-pass-skip = { $start }, skip { $n }, { $move }
    .spoken = { $start }, skip { $n }, then { $move }
label-pass-bury = ⚠ Redeal and bury { $n }, { $move }
    .spoken = Start the last pass and bury { $n } in the waste, then { $move }
label-new-pass = New pass
label-numbered-pass = Start pass { $n }
label-last-pass = Last pass
label-all-home = All { $n } home
label-menu =
    { $n ->
        [one] { $n } more move
       *[other] { $n } more moves
    }
label-others = { $n } more…
label-borrowings = Back from home…
label-stock-farther = Later in the stock
label-menu-and-stock = More moves, and later in the stock
label-next-pass = In the next pass…
label-other-twin = other { $card }
    .spoken = the other { $card }
label-where-to = { $card }→…
    .spoken = { $card }, with a choice of places

## Draw, Undo, Hint and More should fit one line of a phone: about 22 letters in all.

button-draw = Draw
button-draw-on = Draw until a card fits
button-finish = Finish
button-play-out = Play it out (counts as a hint)
button-undo = Undo
button-redo = Redo
button-restart = Restart
button-go-back = Go back
button-give-up = Give up
button-end = End game
button-hint = Hint
button-follow =
    { $n ->
        [one] Make this { $n } move
       *[other] Make these { $n } moves
    }
button-outlook = Can I still win?
button-more = More…
button-type = Type moves
button-stock = See the stock
button-rules = Rules
button-again = New game
button-same = Same deal again
button-share = Share
button-ranks = Leaderboard
button-review = Review
button-replay = Post replay
button-export = Export
button-back = Back
button-play = Play { $game }
button-my-own = Start my own game
button-retry = Try again
button-another = Next puzzle
button-today = Today's puzzle
button-todays-game = Today's game
button-priced = { $label } −{ $n }
    .spoken =
        { $n ->
            [one] { $label }, costs { $n } point
           *[other] { $label }, costs { $n } points
        }
button-draw-rest = Draw the rest
button-draw-last = ⚠ Use up the last pass
    .spoken = Use up the last pass
button-empty = Empty
button-back-moves =
    { $n ->
        [one] Go back { $n } move
       *[other] Go back { $n } moves
    }
button-take-back = Take it back
button-find-slip = Find my mistake (counts as a hint)
button-easy = Play an Easy game
button-alike = More like this
button-solution = Solution
button-coach = Play the coach
button-anyway = { $label } anyway

## Further words that can be typed in place of a button, parted by commas.

command-draw-on = n,next,draw to next play
command-undo = u
command-hint = h
command-outlook = win
command-give-up = end game
command-stock = stock
command-more = help
command-again = new,next game
command-same = same,again
command-export = record
command-auto = auto
command-stats = stats,statistics
command-quit = q,quit,exit
command-yes = y,yes
command-another = another,another one,puzzle

confirm-restart = Start again? That counts as undoing every move.
confirm-restart-yes = Yes, restart
confirm-give-up = End this game for good?
confirm-give-up-yes = Yes, give up

tag-together = Together
tag-sparring = Against the coach
tag-what-if = What if
tag-daily = Daily
tag-past-daily = Past daily
tag-challenge = Challenge
tag-pasted = Pasted

deal-winnable = winnable
deal-number = winnable deal { $number }
deal-unproved = deal { $number }, maybe unwinnable
deal-microsoft = Microsoft deal { $number }
deal-microsoft-lost = Microsoft deal { $number }, which cannot be won
deal-microsoft-unproved = Microsoft deal { $number }, maybe unwinnable
deal-own = deal { $number } (beyond Microsoft's numbers)
deal-microsoft-proved = winnable Microsoft deal { $number }

board-hint = 💡 { $why }
    .spoken = Hint: { $why }
board-clock = The clock is running. This game closes { $when }.
board-beat =
    { $n ->
        [one] Win in under { $n } move for extra points. It closes { $when }.
       *[other] Win in under { $n } moves for extra points. It closes { $when }.
    }
board-points =
    { $n ->
        [one] { $n } point
       *[other] { $n } points
    }
board-count =
    { $n ->
        [one] { $n } move to beat
       *[other] { $n } moves to beat
    }
board-chain = 🔥 A chain of { $n } cards!
    .spoken = A chain of { $n } cards!
board-stale = That button was out of date. This is the current board.
board-later = Review and replay open { $when }.
board-fill-gap = Fill the empty column before you deal.
board-last-pass = ⚠ This is your last pass. A buried card is free again only once those on it are played.
board-tray = Below is the stock, in order. Gold cards fit, and grey stay covered.
board-next-is-last = ⚠ The next pass is the last.
board-won =
    { $n ->
        [one] 🎉 **You won in { $n } move!**
       *[other] 🎉 **You won in { $n } moves!**
    }
board-over-home = Game over: { $n } of { $of } cards home
board-over-cleared = Game over: { $n } of { $of } cards cleared
board-at-best-home = Game over. At one point, { $n } of { $of } cards were home
board-at-best-cleared = Game over. At one point, { $n } of { $of } cards were cleared

outlook-winnable = **Yes**, this can be won. Hint shows how.
outlook-unwinnable = **No**, this can no longer be won.
outlook-unknown = **Not sure.** The bot found no way to win.
outlook-back =
    { $n ->
        [one] It was winnable { $n } move ago.
       *[other] It was winnable { $n } moves ago.
    }
outlook-chance = From here the coach wins **about { $chance }** of the time.

## The tutorial.

task-1 = In a column, a red 6 goes on a black 7, and so on. Put the 6♥ on the 7♠.
task-2 = That turned up an Ace. You win by sending each suit home, from Ace to King. Send it home.
task-3 = For new cards, press Draw.
task-4 = The top card of the waste can be played. Put the 5♣ on the 6♥.
task-5 = Here is a new board. In Harp, cards move one at a time. To free the 9♠, first put the 7♣ on the 8♦.
task-6 = The 8♥ also fits on the 9♣. Move it there.
task-7 = Now the 9♠ is free. Move it, and a card turns up.
task-8 = Here is a new board. The 6♣ needs a red 7, and one is home. Bring the 7♥ back onto the 8♠.
task-9 = Now put the 6♣ on the 7♥.
task-10 = Here is a new board. A King needs an empty column, so first move the card in column 1.
task-11 = A King may take its whole run into an empty column. Move it there.
task-12 = The stock is empty. Press Redeal to go through it again. You can do that twice in a game.
task-done = That is all of Harp. Try Short Harp next: it takes five minutes, and Hint helps when you are stuck.
task-left = You have left the tutorial. /tutorial starts it again.
task-title = Tutorial
task-heading = **Tutorial { $n }/{ $of }**
task-follow = That move is for later. { $text }

review-heading = **Review**
review-habit = **Next time:** { $habit }
review-drawn-past =
    { $n ->
        [one] You drew past a card that you could play { $n } time.
       *[other] You drew past a card that you could play { $n } times.
    }
review-move = Move { $n }
review-way-on = The way on
ending-won = Your moves: **{ $n }**. The coach's on the same cards: **{ $coach }**.
ending-won-alone = You won a deal that the coach loses.
ending-unwinnable = This deal could not be won at all.
ending-undecided = The bot cannot tell whether this deal could be won.
ending-undecided-after = The game could still be won before move { $n }. After that, the bot cannot tell.
review-percent = { $n }%
review-working = The coach is going through your game… { $done }
review-chart = Estimated chance to win
review-alt = The chance to win over the game: { $chances }.
review-overview = Overview
review-tell = Show me
review-from-here = Play from here

afterwards-record = This game as a file, for `harp-bot replay`.
afterwards-replay =
    { $n ->
        [one] { $name } played { $game } in { $n } move.
       *[other] { $name } played { $game } in { $n } moves.
    }
afterwards-replay-alt = The game, move by move.

start-already = You already have a game open: { $game }.
start-continue = Continue it
start-replace = Give it up and start a new one
start-choose = Choose a game
start-open = You have { $n } games open.
start-ended = Choose one of your finished games.
start-none-ended = You have not finished a game yet.
start-other-game = Choose a game

result-points =
    { $n ->
        [one] **{ $n } point**
       *[other] **{ $n } points**
    }
result-count =
    { $n ->
        [one] The count was { $n } move.
       *[other] The count was { $n } moves.
    }
result-for-win = { $n } for the win
result-for-progress = { $n } for progress
result-under = +{ $n } for saved moves
result-over = −{ $n } for extra moves
result-for-hints = −{ $n } for hints
result-for-undos = −{ $n } for undos
result-sum =
    { $n ->
        [one] **{ $n } point**: { $parts }
       *[other] **{ $n } points**: { $parts }
    }
result-floored =
    { $n ->
        [one] **{ $n } point**. Hints and undos cannot take away what you had before the first one.
       *[other] **{ $n } points**. Hints and undos cannot take away what you had before the first one.
    }
result-hinted =
    { $n ->
        [one] 💡 { $n } hint
       *[other] 💡 { $n } hints
    }
result-unhinted = no hints
result-chain = longest chain { $n }

daily-today = Play today's
daily-this = Play it too
daily-finish = Finish yesterday's
daily-which = You have not finished yesterday's game, which closes { $when }. Which one do you want to play?
daily-card = **{ $series } daily, { $day }** · { $level }
round-shared =
    { $n ->
        [one] **Round of { $day }: { $n } point**
       *[other] **Round of { $day }: { $n } points**
    }
round-spoken-week = { $name } has { $total } in all: { $days }.
daily-curve = Progress over the game, ending at { $n } cards.
daily-streak =
    { $n ->
        [one] streak: { $n } day
       *[other] streak: { $n } days
    }
daily-still-ranked = You can still play the puzzle of { $day } for stars in another of your servers. If you see it here first, it will not count there.
daily-play-anyway = Play it unranked
daily-show-anyway = Show the solution anyway

challenge-offer = { $name } challenges { $opponent }: **{ $game }**, the same cards for both. The offer ends { $when }.
challenge-accept = Accept
challenge-play = Play
challenge-running = { $name } and { $opponent } are playing **{ $game }**, each privately. It ends { $when }.
challenge-accepted = { $name }, { $opponent } has accepted your challenge.
challenge-wins = **{ $game } challenge**: { $name } wins.
challenge-draw = **{ $game } challenge**: a draw.
challenge-absent = did not play
challenge-decline = Decline
challenge-declined = { $opponent } has declined the challenge from { $name }.
challenge-withdrawn = { $name } has withdrawn the challenge to { $opponent }.
challenge-rematch = Rematch
challenge-score = So far: { $name } { $score } { $opponent }
open-offer = { $name } challenges everybody: **{ $game }**, the same cards for all, each in private. It ends { $when }.
open-named = If you play, your name and result appear here.
open-playing =
    { $n ->
        [one] { $n } is still playing
       *[other] { $n } are still playing
    }
open-over = **{ $game } challenge**: the final result.
open-unplayed = **{ $game } challenge**: nobody played.
challenge-draws =
    { $n ->
        [one] { $n } draw
       *[other] { $n } draws
    }

period-today = today
period-yesterday = yesterday
period-week = this week
period-last-week = last week
period-month = this month
period-last-month = last month
period-all = all time

scope-server = this server
scope-everyone = everyone
leaderboard-title-win = Daily { $game }
leaderboard-title-par = Daily puzzle
leaderboard-title-round = Daily round

leaderboard-somebody = *a player*
leaderboard-empty = Nobody is on this leaderboard yet. Be the first!
leaderboard-previous = Previous
leaderboard-next = Next
leaderboard-own = My place
leaderboard-week = The week by days. Each player's best five count.
leaderboard-post = Post for everybody
leaderboard-ties = See every name of a tie
leaderboard-tie =
    { $n ->
        [one] Place { $place }: { $n } player
       *[other] Place { $place }: { $n } players
    }
listing-leave = Take me off the leaderboards
listing-notice = Members here see your name and results.
listing-left = You are off this server's leaderboards, and stay off when you play.
listing-come-back = Put me back on
leaderboard-overview = Overview
leaderboard-all = All places
leaderboard-to-everyone = All servers
leaderboard-to-server = This server
leaderboard-period = Choose a period
leaderboard-played = { $n } played
leaderboard-players =
    { $n ->
        [one] { $n } player
       *[other] { $n } players
    }
leaderboard-place = Your place: { $n }
leaderboard-better = { $place }, ahead of { $share } of the others
leaderboard-bar-stars =
    { $n ->
        [one] { $n } player with { $range } of 3 stars
       *[other] { $n } players with { $range } of 3 stars
    }
leaderboard-bar-points =
    { $n ->
        [one] { $n } player with { $range } points
       *[other] { $n } players with { $range } points
    }
leaderboard-some = { $names } and { $n } more
leaderboard-not-kept = That day's leaderboard is no longer kept.

stats-of = Statistics of { $name }
stats-streak =
    { $n ->
        [one] Streak: **{ $n } day**, longest { $longest }
       *[other] Streak: **{ $n } days**, longest { $longest }
    }
stats-tally =
    { $n ->
        [one] **{ $game }** { $level }: { $n } game, { $wins } won
       *[other] **{ $game }** { $level }: { $n } games, { $wins } won
    }
stats-best =
    { $n ->
        [one] best { $time }, { $n } move
       *[other] best { $time }, { $n } moves
    }
stats-none = No games yet. /play starts one.
stats-calendar = Dailies of { $month }: { $days }.
stats-ratings = Latest puzzle ratings: { $ratings }.
stats-day-won = day { $n } won
stats-day-played = day { $n } played
stats-day-rest = day { $n } was a rest day
stats-no-days = none yet
stats-puzzles = **Daily puzzles** solved: { $n } ({ $stars })
stats-rating = **Puzzle rating { $rating }**
stats-weakest = weakest theme: { $theme }
stats-practise = Practise: { $theme }

setting-title = **Your settings**, for every game and server. The text board is for screen readers.
setting-theme = Theme
setting-cards = Cards
setting-auto = Automatic moves
setting-private = Private by default
setting-text_board = Text board
setting-public_name = Show my name in other servers
setting-on = { $name }: on
setting-off = { $name }: off
setting-preview = Preview
setting-sample = A sample board.
setting-remind = Streak reminder
setting-challenges = Accept challenges
setting-rating = Puzzle rating
setting-language = Language
setting-follow = as in Discord
setting-jqk = Cards with J, Q, K
setting-leave-all = Take me off servers that lack this bot

forget-question =
    This deletes your games, results, name and settings for good. You can export them first.
    { $kept }
forget-kept = The bot keeps only a code made from your id. With it, a backup cannot bring your data back, and you cannot play today's deal twice. Daily limits still apply. You stay off any leaderboard that you left or were hidden from.
forget-takeout = Export my data
forget-erase = Delete everything
forget-cancel = Cancel
forget-copy = This is everything that the bot has stored about you. Where a game is still open or secret, the file says that its cards are withheld.
forget-done =
    Your data is deleted.
    { $kept }
forget-cancelled = Nothing was deleted.
forget-cut-short = That was stopped, because your data is being deleted.
link-privacy = Privacy policy
link-terms = Terms
link-report = Report a problem
forget-ends-boards = **The shared boards that you host will end for everybody.**
forget-ends-challenges = **Your running challenges will end for your opponents too.**

server-channel = The daily post goes to <#{ $channel }> at { $time }. The next one comes { $when }.
server-round = The daily round is the puzzle and **{ $game }**.
server-round-puzzle = The daily round is the puzzle alone.
server-from-tomorrow = That begins tomorrow, because somebody has played today.
server-resting = Nobody has played for two weeks, so the post in <#{ $channel }> rests until somebody does.
welcome-text =
    Hello! I deal solitaire. Each day there is a two-minute puzzle and a game, with the same cards for everybody here.
    If you manage this server, Set up chooses where I post them.
welcome-set-up = Set up
welcome-zone = A large city in your time zone
welcome-channel = The channel for the daily post
welcome-game = The daily game
champion-button = Champions
champion-heading = **This server's champions**
champion-week = Week of { $day }: { $names }, { $score }
champion-role = Each week's champion holds <@&{ $role }> for the next week.
champion-none = The champion gets no role. You can name one with /server champion.
champion-stop = Give no role
champion-no-role = ⚠️ Nobody holds <@&{ $role }> this week. { $cause }
champion-too-many = More than { $n } players tied.
champion-fault-gone = The role was deleted. Choose another with /server champion.
champion-fault-special = Discord manages that role itself. Choose an ordinary one with /server champion.
champion-fault-powers = That role has a permission or a channel that @everyone lacks, and anybody can become champion. Take that away, then use /server champion again.
champion-fault-admin = Whoever chooses the role needs Manage Roles and a higher role of their own. Let such an admin use /server champion.
champion-fault-bot = The bot needs Manage Roles, and its own role above that one. Then use /server champion again.
server-no-channel = There is no daily post yet. Name a channel with /server announce, and it comes at { $time }.
server-hidden = { $name } is hidden from this server's leaderboards.
server-shown = { $name } is allowed on this server's leaderboards.
server-role = The post pings <@&{ $role }>.
server-role-gone = ⚠️ The post's role was deleted, so nobody is pinged. Choose another with /server announce.
server-role-mute = ⚠️ The post cannot ping <@&{ $role }>. In that role's settings, turn on "Allow anyone to @mention this role".
server-language = Language: **{ $language }**
server-stopped = The daily post is off.
server-time = The time zone is **{ $zone }**, where it is now { $time }. The next day begins { $when }. /server time changes the zone.
server-preview = This is how the post looks:
server-post-now = Send today's post now
server-posted = Today's post is in <#{ $channel }>.
server-post-done = There is no post left to send today.
server-post-later = Discord did not take the post just now. Try again in a minute.
server-played = Players: **{ $today }** today, **{ $week }** this week, and **{ $before }** the week before.
server-hidden-list = Hidden from the leaderboards: { $names }
server-which-zone = Which time zone do you mean by { $text }?
server-choose-zone = Choose a time zone
server-stop-pinging = Stop pinging the role
server-stop-posting = Turn the post off

post-opening = **Today's puzzle: win in { $n } moves** · { $day }
post-fault = The daily post could not be sent. { $cause } Once that is fixed, /server show can send it.
post-fault-gone = Its channel no longer exists. Name another with /server announce.
post-fault-barred = The bot needs View Channel and Send Messages in <#{ $channel }>.
post-fault-blocked = Discord refused the post in <#{ $channel }>, perhaps because of an AutoMod rule.
post-streak =
    { $n ->
        [one] 🔥 This server's streak: **{ $n } day**
       *[other] 🔥 This server's streak: **{ $n } days**
    }
post-best-yesterday = Yesterday's best: { $names }, { $score }
post-best-last-month = 🏆 Last month's best: { $names }, { $score }
post-champion = 👑 Champion of last week: { $names }, { $score }
post-so-far = Points so far today:
post-final = The day's final points:
post-others =
    { $n ->
        [one] and { $n } more player
       *[other] and { $n } more players
    }
post-thread = Solitaire talk, { $day }
post-daily = { $series } daily
post-solution = Yesterday's solution
post-play = Play the puzzle

help-text =
    { "" }**Solitaire in Discord**
    /puzzle is today's two-minute puzzle.
    /play starts a game, and /board brings it back.
    /daily is today's deal, the same for everyone.
    Each button is a move: `7♥→8♠` puts the 7♥ on the 8♠. You can also type moves with /move.
    Learn with /tutorial and /rules. Compete with /leaderboard, /stats and /challenge.
    /settings has your options, and /forget deletes your data. Admins start with /server show.
help-first =
    { "*" }*Solitaire in Discord**
    Each button is a move: `7♥→8♠` puts the 7♥ on the 8♠.
    Start with today's puzzle, which takes two minutes and teaches you first. If you lose your game in the chat, /board brings it back.
    For screen readers, /settings has a text board.
help-more = All commands and games

## What Discord shows of commands and options: at most 100 characters.

slash-game = Harp, Solitaire, Spider… Start typing to see them all
slash-play = Start a game of solitaire
slash-play-level = Normal unless you choose
slash-play-deal = Play the deal with this number
slash-play-private = Only you see the board
slash-play-shuffle = A random shuffle, which may not be winnable
slash-board = Show your game again, here
slash-board-private = Only you see the board
slash-board-ended = Choose one of your finished games, to review or export
slash-move = Type one or more moves for the game that you played last
slash-move-moves = Such as d (draw), 7h 3 (7♥ to column 3) or undo
slash-daily = Play today's deal, the same for everyone
slash-daily-date = An earlier day, unranked, such as 2026-01-31
slash-leaderboard = See who did best in the puzzle and the daily deals
slash-leaderboard-period = Today unless you choose
slash-leaderboard-scope = This server, or everyone
slash-stats = Your puzzle rating, streak, wins and best times
slash-stats-player = Yourself unless you choose
slash-challenge = Challenge one player, or everybody here, to the same deal or puzzle
slash-challenge-player = Leave it out to challenge everybody here. Pick this bot to play its coach
slash-help = How to use this bot
slash-rules = A game's rules and strategy
slash-tutorial = Learn Harp in twelve moves
slash-settings = Language, theme, cards, automatic moves, text board and privacy
slash-forget = Delete everything that the bot has stored about you
slash-server = This server's featured game, daily post, language and leaderboard
slash-server-show = Show this server's settings
slash-server-time = Set when this server's day begins, and the hour of the daily post
slash-server-time-zone = Type a city, a country or an offset such as +9. The day begins at midnight there
slash-server-time-hour = The hour of the daily post, from 2 to 23
slash-server-game = Choose the daily game, which makes the round together with the puzzle
slash-server-announce = Post each day's round in a channel, with its results as they come
slash-server-champion = Choose a role for each week's champion
slash-server-champion-role = A role with no permissions of its own. Leave it out to see the present one
slash-server-announce-channel = A channel or a thread. Leave it out to see the post's settings, or to turn it off
slash-server-hide = Hide a player from this server's leaderboard, or show them again
slash-server-hide-player = The player to hide or show
slash-server-hide-hidden = Choose False to show the player again
slash-puzzle = Today's two-minute puzzle, the same for everybody
slash-puzzle-game = An unranked puzzle of Harp, Big Harp or Klondike, in place of today's
slash-puzzle-date = An earlier day, unranked and with its solution, such as 2026-01-31
slash-play-together = A board that anyone in this channel may play
slash-server-announce-role = A role for the post to ping
slash-puzzle-theme = Practise a puzzle with this theme, in place of today's
slash-puzzle-level = Practise a puzzle of this level, in place of today's
slash-play-paste = Paste a FreeCell board or a game record
slash-server-language = Choose the language of the messages that everyone here sees
slash-server-language-language = Leave it out to follow Discord

refused-not-yours = This game belongs to another player. You can start your own.
refused-gone = That game is no longer stored. Start a new one with /play.
refused-over = This game is over. Start another with /play.
refused-no-game = You have no open game. Start one with /play.
refused-changed = The game has changed since you were asked, so nothing was done. Use /play again.
refused-still-open = That would show face-down cards, so it has to wait until the game is over.
refused-secret = Others may still be playing this deal, so it stays secret for now. It opens { $when }.
refused-no-undo = There is nothing to take back.
refused-no-hint = There is no hint to follow. Press Hint first.
refused-no-redo = There is nothing to redo.
refused-nothing-to-draw = There is nothing to draw in this pass.
refused-cannot-finish = The game cannot finish by itself yet.
refused-solver-busy = The bot is busy, so this was not counted. Ask again in a moment.
refused-dealing = A deal is already being prepared for you. It will be here in a moment.
refused-no-deal = The deal could not be prepared just now. Please try again in a minute.
refused-unsearchable = The solver and the coach do not know all the rules of { $game }, so this is not available.
refused-not-a-date = { $text } is not a date that the bot knows. Write the year first, as in { $day }. Dates begin in 2000.
refused-not-yet = { $day } has not begun yet. The next day opens { $when }.
refused-late = { $day } is over here, but others are still playing it. You can play it unranked { $when }.
refused-forgotten = You had already played today when you used /forget. You can play again { $when }.
refused-nothing-to-share = Only a finished daily has a result.
refused-shared = This result is already in this channel.
refused-self-challenge = Pick somebody else to challenge. To play alone, use /play.
refused-bot = Other bots do not play. Pick a person, or this bot to play its coach.
refused-run-out = This challenge has expired. Start another with /challenge.
refused-not-challenged = Only the challenged player can accept. Start your own with /challenge.
refused-others-challenge = This challenge is between two other players. Start your own with /challenge.
refused-not-running = This challenge is not running.
refused-no-server = You are not in a server here. Ask in one, or choose "everyone" as the scope.
refused-private-stats = That player is not on this server's leaderboards, so their statistics are private.
refused-not-admin = This needs the Manage Server permission.
refused-cannot-post = The bot needs View Channel and Send Messages in that channel. Nothing was changed.
refused-unknown-button = That button is no longer in use. /play starts a game.
refused-command-changed = That command has just changed. Reload Discord and try again.
refused-restarting = The bot is restarting. Nothing was changed: try again in a moment.
refused-busy = The bot is busy right now. Nothing was changed: try again in a moment.
refused-one-job = The bot is busy with your last request. It will be here in a moment.
refused-host-only = Only the host can restart or end this game.
refused-not-your-step = Somebody else made that move. Only they or the host can take it back.
refused-private-together = A board for everyone cannot be private. Choose one of the two.
refused-no-puzzle = There is no such puzzle.
refused-accepted = This challenge has been accepted already.
refused-role-alone = Name the channel too. Nothing was changed.
refused-role = The bot cannot ping that role. Pick one other than @everyone, and turn on "Allow anyone to @mention this role" in its settings. Nothing was changed.
refused-coach-puzzle = The coach would solve a puzzle at once. Challenge it to a whole game.
refused-no-slip = You have made no mistake, so you can still solve it.
refused-theme-and-date = A day's puzzle has its own theme and level. Leave out the date to choose them.
refused-many-shared = You already host { $n } shared boards, which is the limit. Find one with /board, and end it first.
refused-no-challenges = That player does not accept challenges.
refused-many-unanswered = You have challenged that player { $n } times today, and none was accepted. Try again tomorrow.
refused-many-offers = You have sent { $n } challenges today, which is the limit. Try again tomorrow.
refused-one-open = You already have a challenge open in this channel. You can start another once it ends.
refused-cut-short = The bot is restarting, so that was stopped. Try again in a moment.
refused-one-paste = Paste one game at a time.
refused-paste-alone = A pasted game has its own cards. Leave out deal, shuffle and together.
refused-contest-copy = Those are the cards of a daily or a challenge that is still open. Paste them once it has closed.
refused-no-zone = { $text } is not a time zone that the bot knows. Type a large city near you, and pick a suggestion.

trouble-full = The bot's disk is full, so that was not saved. Please tell its admin.
trouble-locked = The bot's database is busy, so that was not saved. Try again in a moment.
trouble-read_only = The bot cannot write to its database, so that was not saved. Please tell its admin.
trouble-damaged = The bot's database is damaged. Please tell its admin.
trouble-newer = The bot is older than its database. Please tell its admin.
trouble-unreachable = The bot cannot reach its database. Try again in a moment.
trouble-refused = The bot's database is not set up correctly. Please tell its admin.

discord-coming = Here it comes.
discord-bug = Something went wrong on our side, and it is logged. Your game is saved: /board shows it.
discord-not-taken = Discord did not take the bot's answer. Your game is saved: /board shows it.
discord-box-too-late = The bot was too slow to open the text box. Press again, or use /move.
discord-no-uploads = Discord is limiting uploads in this server, so the file is left out. It works in a DM with the bot.
discord-forced-private = Only you would have seen that message, so the bot withdrew it. To post here, you need Send Messages and Use External Apps. Try another channel, or ask an admin to add the bot.
discord-no-member = The bot cannot see that channel. To post by itself it has to be in this server: <{ $link }>

terminal-help =
    Moves: d (draw), w3 (waste to column 3), 5f (column 5 home), 5-3 (column 5 to 3), 5-c (to a cell),
    7h 8s (7♥ on 8♠), 7h+6d (a pair), or several at once. Every move is saved.
    Words: next (draw until a card fits), undo, redo, hint, win (can I still win?), stock, finish, restart,
    give up, rules, stats, review, new, puzzle, auto (automatic moves on or off), help, quit.
terminal-stock = Stock { $n }
terminal-stock-redeal = Stock { $n } (redeal)
terminal-waste = Waste { $cards }
terminal-reserve = Reserve { $cards }
terminal-cells = Cells { $cards }
terminal-home = Home
terminal-moves = Moves: { $moves }
terminal-yes-no = [y/N]
terminal-replace = You have a game open: { $game }. Give it up?
terminal-stale = This game moved on in another terminal, so nothing was changed.
terminal-no-picture = The picture could not be written to { $path }: { $cause }.
terminal-record =
    The record of this game:
    { $record }
terminal-next-cards = Next { $cards }
terminal-next-win = Type new for the next game, same for this deal again, review, stats or quit.
terminal-next-par = Type another for the next puzzle, restart for this one again, solution, or quit.
terminal-solution = Solution:
terminal-go-back = Go back there?
terminal-anyway = { $price } Go on?

reminder-text =
    { $n ->
        [one] Today ends { $when }. Solve its puzzle to keep your streak of { $n } day.
       *[other] Today ends { $when }. Solve its puzzle to keep your streak of { $n } days.
    }
reminder-stop = Stop reminders
reminder-stopped = No more reminders. /settings turns them on again.
reminder-started = Reminders are on. One will come here when your streak is about to end.
reminder-closed = Discord does not let the bot DM you, so reminders are off. Allow DMs from a server that the bot is in, then turn them on in /settings.
reminder-untested = Discord did not take a test DM just now, so reminders are still off. Try again in a minute.

coach-gives-up = The coach sees no way to turn up another card or to win.
habit-buried = In the last pass, check which cards a draw will bury.
habit-use-card = Before you draw, check whether a card can be played.
habit-passes = Make your useful moves before you start a new pass.
habit-tidy = Join every run that you can before you deal.
habit-places = Before you put a card on another, check which other card needs that place.
habit-uncovered = Do not cover a card that is about to move.
habit-gaps = Keep your last empty column until filling it gains something.
habit-cells = Put a card in a cell only when you can see how it gets out.
habit-in-suit = Build in the same suit whenever you can.
habit-turn-up = Prefer moves that turn up a card, and avoid building on columns that hide cards.
habit-chains = When two cards fit, count which one starts the longer chain.
habit-partners = Before you use a card, check that no other card depends on it.
turn-mistake = Move { $n } was a mistake. Until then, the game could be won.
turn-likely = Move { $n } was probably a mistake: your chance fell from about { $before } to { $after }.
turn-luck = Move { $n } lost the game. It looked sound, but the cards were unkind.
turn-good = Move { $n } was probably your best decision.
turn-stopped = The game could still be won when it ended.
moment-ask = You played **{ $played }** here. Can you find a better move?
moment-same = That is the move that you played. Try another.
moment-no-better = That leaves a chance of about { $chance }. There is a better move.
moment-right = ✅ Yes, that keeps a { $chance } chance.
moment-mistake = A better move is { $why }
moment-stopped = { $why } If you play from here, Hint shows the rest of the way.
moment-luck = You played **{ $played }**. As the cards lay, { $better } would have kept the win.
moment-good = You played { $why }

sparring-how = The coach plays the same cards. Whoever gets more points wins.
sparring-playing = The coach is still playing…
sparring-also =
    { $n ->
        [one] On the same cards, the coach won in { $n } move.
       *[other] On the same cards, the coach won in { $n } moves.
    }
sparring-you-win = **You beat the coach.**
sparring-it-wins = **The coach wins.**
sparring-draw = **A draw.**
sparring-got =
    { $n ->
        [one] The coach got { $n } point.
       *[other] The coach got { $n } points.
    }
sparring-got-in =
    { $moves ->
        [one] The coach got { $n } points in { $moves } move.
       *[other] The coach got { $n } points in { $moves } moves.
    }

stars-1 = ⭐
    .spoken = One star.
stars-2 = ⭐⭐
    .spoken = Two stars.
stars-3 = ⭐⭐⭐
    .spoken = Three stars.

puzzle-none = { $game } has no puzzles. Harp, Big Harp and Klondike (draw 1) do.
puzzle-no-twins = { $game } has one deck, and so no twins. Try Harp or Big Harp.
puzzle-name = Puzzle
puzzle-summary = The last few moves of a Harp game, with every card shown.
puzzle-title = **{ $game } puzzle**
puzzle-goal =
    { $n ->
        [one] **Win in { $n } move**
       *[other] **Win in { $n } moves**
    }
puzzle-how = Get every card home. Only moves onto a column count, such as a red 6 onto a black 7.
lesson-heading = Lesson { $n } of { $of }
lesson-1 = Cards go home in order, so free the Jacks. A red Queen fits on a black King.
lesson-2 = Drawing and going home cost no move. Draw first, and then choose.
lesson-3 = Only a King may go into an empty column. Uncover the Q♠, and free the Jacks.
lesson-4 = Harp has two decks, so every card has a twin. Which K♠ is in the way?
lesson-skip = Skip to today's puzzle
lesson-next = Next lesson
lesson-done = You are ready for today's puzzle, which everybody plays.
puzzle-rules =
    ## Rules of a { $game } puzzle
    Get every card home in the number of moves that the board gives.
    - Putting a card on a column counts as a move. Drawing and going home are free.
    - In a column, a red 6 goes on a black 7, and so on. An empty column takes a King.
    - { $moving }.
    - Cards go home in order and by suit. One may come back to a column, which costs a move.
    - You see the whole stock. Each draw turns { $draw }, and there is no second pass.
    - You get ⭐⭐⭐ for the fewest moves at the first try, ⭐⭐ after an undo, and ⭐ for any other win.
puzzle-again = You missed this one before. This try is not rated.
puzzle-free = That was free. Drawing and going home cost no move.
puzzle-counted = That counted as a move, because the card went on a column.
puzzle-slip = ❌ **{ $move }** was a mistake: { $harm }
puzzle-slipped = The mistake was **{ $move }**: { $harm }
puzzle-key = Your key move was **{ $move }**. { $other } would have failed: { $harm }
puzzle-too-many =
    { $n ->
        [one] You can't finish in { $n } move now.
       *[other] You can't finish in { $n } moves now.
    }
puzzle-stuck = **This can no longer be won.**
puzzle-longer = This way wins, but takes more moves.
puzzle-not-ready = Today's puzzle is ready in a minute. Here is one for the meantime.
puzzle-at-par =
    { $n ->
        [one] { $stars } **Solved in { $n } move**, the fewest possible.
       *[other] { $stars } **Solved in { $n } moves**, the fewest possible.
    }
puzzle-over-par = { $stars } Solved in { $n } moves. It can be done in { $par }.
puzzle-unsolved = Not solved.
puzzle-stands = Your best try counts: { $stars }
puzzle-rating = Rating { $rating } ({ $gain })
puzzle-rating-cause = { $rating }: { $cause }
cause-hint = you took a hint.
cause-undo = you undid a move.
cause-restart = you started again.
cause-slip = you made a mistake.
cause-too-many = you needed too many moves.
cause-gave-up = you gave up.
cause-left = you left your last puzzle unfinished.
cause-closed = an earlier puzzle closed before you finished it.
price-rating = That lowers your puzzle rating.
price-two-stars = After that you can get two stars at most.
price-two-stars-rated = After that you can get two stars at most, and your puzzle rating falls.
price-one-star = After a hint you can get only one star.
price-one-star-rated = After a hint you can get only one star, and your puzzle rating falls.
puzzle-line = Harp puzzle { $day } { $stars }
puzzle-line-over = { $marks } { $moves }, which is { $n } too many
puzzle-solution = **Solution** { $n }/{ $of }: { $move }
puzzle-previous = Previous
puzzle-next = Next
puzzle-done = Done
puzzle-seen = This is unranked, because you have seen this puzzle or its solution before.

theme-borrow = Borrow
theme-hold-back = Hold back
theme-twins = Twins
theme-make-room = Make room
theme-split = Split a run
theme-rescue = Rescue

team-open = Anyone here can play.
team-by = The last move was by { $name }.
team-late = Somebody else moved first, so your press changed nothing.
team-credits = Played by { $names }.

occasion-together = together
occasion-sparring = against the coach
occasion-what-if = unranked, from a review
occasion-daily = daily of { $day }
occasion-past-daily = { $day }, unranked
occasion-challenge = challenge
occasion-pasted = pasted, unranked

reached-win-won =
    { $moves ->
        [one] won in { $moves } move
       *[other] won in { $moves } moves
    }
reached-par-won =
    { $moves ->
        [one] solved in { $moves } move
       *[other] solved in { $moves } moves
    }
reached-win-home = { $n } of { $of } cards home
reached-win-cleared = { $n } of { $of } cards cleared
reached-par-home = not solved

score-win =
    { $n ->
        [one] **{ $n } point**
       *[other] **{ $n } points**
    }

series-par = { $game } puzzle

ranking-win = Progress earns up to 100 points, a win 50 more, and few moves up to 20. Hints and undos cost points. Your best five days of each week count.
ranking-par = A win in the fewest moves earns 3 ⭐, or 2 after an undo. Any other win earns 1. Your best five days of each week count.
ranking-round = A round adds the daily game's points to 10 for each star of the puzzle. Your best five days of each week count.

about-borrow = { $name }: bring a card back from home
about-hold-back = { $name }: do not send a card home yet
about-twins = { $name }: choose between two equal cards
about-make-room = { $name }: clear a column for a King
about-split = { $name }: take a card off one that it fits
about-rescue = { $name }: save a card from the waste before it is buried

elsewhere-pack = The board does not have each card once: { $faults }.
elsewhere-foundation = { $text } is not a home pile. Write them like H-0, S-A or D-T.
elsewhere-columns = A board has eight columns, one to a line, and this has { $n }. An empty one is a lone colon.
elsewhere-shape = No FreeCell game can reach this board. Column { $column } has too many cards that are out of sequence.
elsewhere-blank-lines = It is not clear which blank lines are empty columns. Write each empty column as a lone colon.
elsewhere-move = Move { $number }, { $text }, is not in the standard notation, which looks like 3a, a8, 8h or 26v4.
elsewhere-title = Paste a game
elsewhere-box = A FreeCell board, or a game record
elsewhere-example = Eight lines of cards such as 4C 2C 9C, one for each column. Moves may follow.

pace-quick = Quick, { $n } min
pace-medium = Classic, { $n } min
pace-long = Long, { $n } min

## This language's own name for itself.

language-name = English

date-day = { $iso }

## Further names by which a game can be typed, parted by commas.

alias-klondike-1 = Solitaire
alias-spider-1 = Spider

## Words in typed moves, parted by commas. Each stands for the English one, which always works too.
## A `filler` is skipped. `solitaire` may stand beside a game's name.

word-home = home
word-cell = cell
word-gap = gap
word-empty = empty
word-waste = waste
word-reserve = reserve
word-col = col,column,in column
word-to = to,into
word-and = and
word-plus = plus
word-draw = draw
word-solitaire = solitaire,patience
word-filler = the,an,its,then,from,in

## Their names: lower case, no spaces, at most 32 characters, and unlike any other one in English.

name-play = play
name-board = board
name-help = help
name-rules = rules
name-tutorial = tutorial
name-move = move
name-daily = daily
name-puzzle = puzzle
name-leaderboard = leaderboard
name-stats = stats
name-challenge = challenge
name-settings = settings
name-forget = forget
name-server = server
name-show = show
name-announce = announce
name-hide = hide
name-champion = champion
name-time = time
name-zone = zone
name-hour = hour
name-language = language
name-game = game
name-level = level
name-deal = deal
name-private = private
name-shuffle = shuffle
name-together = together
name-paste = paste
name-ended = ended
name-moves = moves
name-date = date
name-theme = theme
name-period = period
name-scope = scope
name-player = player
name-channel = channel
name-role = role
name-hidden = hidden
