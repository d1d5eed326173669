### What has no words of its own, and so serves every language. A language may replace any of it.

list-text = { $text }
list-named = { $name }: { $text }
list-comma = { ", " }
list-sentence = { $text }.

time-relative = <t:{ $seconds }:R>

caption-card = { $card }
caption-then = { $first } { $card }
    .spoken = { $first }{ list-comma }{ $card }

typed-alone = { $text }: { $cause }
typed-reading = { $move } ({ $caption })

hint-proved = { $why }
hint-checked = { $why }

why-both = { $first } { $second }

button-more-short = …
    .spoken = { button-more }

tag-free = { "" }

board-name = **{ $game }**
board-name-changed = **{ $game }** ({ $changes })
board-stuck = **{ $why }**


stars-0 = { "" }

puzzle-idea = **{ $theme }.** { $idea }
puzzle-line-par = { $marks } { $moves }
puzzle-within = 🟩
puzzle-beyond = ❌

team-last = { $name } · { $last }
team-credit = { $name } ({ $n })

occasion-free = { "" }

score-par = **{ $n }** ⭐
score-round = { score-win }

series-win = { $game }
series-round = { leaderboard-title-round }

## Further ways to type a rank, a suit or a game, parted by commas. A language adds its own cases and spellings.

word-1 = ace
word-11 = jack
word-12 = queen
word-13 = king
word-spades = spades,spade
word-hearts = hearts,heart
word-diamonds = diamonds,diamond
word-clubs = clubs,club
alias-freecell = Free Cell

## Each game's rules page.

page-harp =
    ## { game-harp }
    { line-two-decks }
    - { line-harp-columns }
    - { line-harp-gap }
    - { line-harp-draw }
    - { line-borrow }
    ### { line-strategy }
    - { tip-survey }
    - { tip-borrow }
    - { tip-shift }
    - { tip-king }
page-short-harp =
    ## { game-short-harp }
    { line-short-harp }
    - { line-short-harp-columns }
    - { line-harp-gap }
    - { line-first-drawn } { line-two-passes }
    - { line-borrow }
    ### { line-strategy }
    - { tip-twice }
    - { tip-twins }
    - { tip-shift }
    - { tip-king }
page-big-harp =
    ## { game-big-harp }
    { line-two-decks }
    - { line-ten } { line-runs }
    - { line-three } { line-three-passes }
    - { line-borrow }
    ### { line-strategy }
    - { tip-twins }
    - { tip-threes }
    - { tip-right }
    - { tip-king }
page-endless-harp =
    ## { game-endless-harp }
    { line-endless } { line-two-decks }
    - { line-ten } { line-runs }
    - { line-three } { line-unlimited }
    - { line-borrow }
    ### { line-strategy }
    - { tip-look }
    - { tip-threes }
    - { tip-twins }
    - { tip-king }
page-gargantua =
    ## { game-gargantua }
    { line-two-decks }
    - { line-nine } { line-runs }
    - { line-one } { line-two-passes }
    - { line-borrow }
    ### { line-strategy }
    - { tip-twice }
    - { tip-twins }
    - { tip-split }
    - { tip-king }
page-double-1 =
    ## { game-double-1 }
    { line-double }
    - { line-nine } { line-runs }
    - { line-one } { line-unlimited }
    - { line-borrow }
    ### { line-strategy }
    - { tip-twins }
    - { tip-wait }
    - { tip-king }
    - { tip-rush }
page-double-3 =
    ## { game-double-3 }
    { line-double }
    - { line-nine } { line-runs }
    - { line-three } { line-unlimited }
    - { line-borrow }
    ### { line-strategy }
    - { tip-twins }
    - { tip-threes }
    - { tip-king }
    - { tip-rush }
page-klondike-1 =
    ## { game-klondike-1 }
    { line-solitaire }
    - { line-seven } { line-runs }
    - { line-one } { line-unlimited }
    - { line-borrow }
    ### { line-strategy }
    - { tip-turn }
    - { tip-wait }
    - { tip-king }
    - { tip-rush }
page-klondike-3 =
    ## { game-klondike-3 }
    { line-solitaire }
    - { line-seven } { line-runs }
    - { line-three } { line-unlimited }
    - { line-borrow }
    ### { line-strategy }
    - { tip-turn }
    - { tip-threes }
    - { tip-king }
    - { tip-rush }
page-forty-thieves =
    ## { game-forty-thieves }
    { line-two-decks }
    - { line-thieves }
    - { line-any-gap }
    - { line-one } { line-one-pass }
    - { line-stays }
    ### { line-strategy }
    - { tip-empty }
    - { tip-fill }
    - { tip-low }
    - { tip-waste }
page-canfield =
    ## { game-canfield }
    { line-canfield }
    - { line-canfield-columns }
    - { line-reserve }
    - { line-three } { line-unlimited }
    - { line-stays }
    ### { line-strategy }
    - { tip-reserve }
    - { tip-base }
    - { tip-threes }
    - { tip-keep }
page-spider-1 =
    ## { game-spider-1 }
    { line-spider-1 } { line-spider }
    - { line-spider-columns }
    - { line-spider-gap }
    - { line-spider-deal }
    ### { line-strategy }
    - { tip-whole }
    - { tip-column }
    - { tip-deal }
    - { tip-ends }
page-spider-2 =
    ## { game-spider-2 }
    { line-spider-2 } { line-spider }
    - { line-spider-columns }
    - { line-spider-gap }
    - { line-spider-deal }
    ### { line-strategy }
    - { tip-suit }
    - { tip-column }
    - { tip-deal }
    - { tip-ends }
page-spider-4 =
    ## { game-spider-4 }
    { line-spider-4 } { line-spider }
    - { line-spider-columns }
    - { line-spider-gap }
    - { line-spider-deal }
    ### { line-strategy }
    - { tip-suit }
    - { tip-mix }
    - { tip-column }
    - { tip-deal }
    - { tip-ends }
page-freecell =
    ## { game-freecell }
    { line-freecell }
    - { line-eight } { line-any-gap }
    - { line-cells }
    - { line-room }
    - { line-stays }
    - { line-microsoft }
    ### { line-strategy }
    - { tip-low }
    - { tip-cell }
    - { tip-empty }
    - { tip-rush }
page-pyramid =
    ## { game-pyramid }
    { line-pyramid }
    - { line-pyramid-free }
    - { line-pairs }
    - { line-pyramid-draw } { line-three-passes }
    - { line-leftovers }
    ### { line-strategy }
    - { tip-pair }
    - { tip-count }
    - { tip-under }
    - { tip-remember }
page-tripeaks =
    ## { game-tripeaks }
    { line-tripeaks }
    - { line-tripeaks-free }
    - { line-neighbours } { line-corner }
    - { line-turn } { line-one-pass }
    ### { line-strategy }
    - { tip-trace }
    - { tip-peaks }
    - { tip-ranks }
page-golf =
    ## { game-golf }
    { line-golf }
    - { line-golf-free }
    - { line-neighbours } { line-no-corner }
    - { line-turn } { line-one-pass }
    ### { line-strategy }
    - { tip-trace }
    - { tip-edges }
    - { tip-long }
label-onto = { $card }
