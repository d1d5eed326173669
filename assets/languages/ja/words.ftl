### Model-translated; no native speaker has checked it. Sentences are polite (です・ます), buttons are plain.
### stock 山札, waste 捨て札, home 組札, column 列, gap 空き列, cell セル, run 連番, pass 周, move 手

list-named = { $name }：{ $text }
list-comma = 、
list-sentence = { $text }。

card-card = { $rank }{ $suit }
    .spoken = { $suit }の{ $rank }

suit-spades = ♠
    .spoken = スペード
suit-hearts = ♥
    .spoken = ハート
suit-diamonds = ♦
    .spoken = ダイヤ
suit-clubs = ♣
    .spoken = クラブ

level-easy = かんたん
level-normal = ふつう
level-hard = むずかしい

pile-stock = 山札
pile-waste = 捨て札
pile-reserve = 予備札
pile-column = 列
pile-foundation = 組札
pile-cell = セル
pile-place = 場所

draw-draw = めくる
draw-redeal = 次の周
draw-deal = 配る

game-harp = ハープ
game-short-harp = ショートハープ
game-big-harp = ビッグハープ
game-endless-harp = エンドレスハープ
game-gargantua = ガルガンチュア
game-double-1 = ダブルソリティア（1枚）
game-double-3 = ダブルソリティア（3枚）
game-klondike-1 = クロンダイク（1枚）
game-klondike-3 = クロンダイク（3枚）
game-forty-thieves = 40人の盗賊
game-canfield = キャンフィールド
game-spider-1 = スパイダー（1スート）
game-spider-2 = スパイダー（2スート）
game-spider-4 = スパイダー（4スート）
game-freecell = フリーセル
game-pyramid = ピラミッド
game-tripeaks = トライピークス
game-golf = ゴルフ

summary-harp = 2組使用。カードは1枚ずつ動かす。
summary-short-harp = 48枚で遊ぶハープ。休憩時間にどうぞ。
summary-big-harp = 2組使用。連番ごと動かせる。3枚めくり。
summary-endless-harp = ビッグハープの周回無制限版。
summary-gargantua = 2組使用。連番ごと動かせる。2周まで。
summary-double-1 = 2組使用。連番ごと動かせる。周回無制限。
summary-double-3 = 2組使用。3枚めくり。周回無制限。
summary-klondike-1 = 定番のソリティア。
summary-klondike-3 = 定番のソリティアの3枚めくり。
summary-forty-thieves = 2組使用。同じスートで重ねる。高難度。
summary-canfield = 1組使用。4つの列と予備札。
summary-spider-1 = KからAの連番を作る。スートは1種類。
summary-spider-2 = KからAの連番を作る。スートは2種類。
summary-spider-4 = KからAの連番を作る。スートは4種類。
summary-freecell = すべて表向き。4つのセルに仮置き。
summary-pyramid = 合計13のペアで崩す。
summary-tripeaks = 1つ違いの数字で3つの山を崩す。
summary-golf = 1つ違いの数字で7つの列を片づける。

rank-1 = A
    .spoken = エース
rank-11 = J
    .spoken = ジャック
rank-12 = Q
    .spoken = クイーン
rank-13 = K
    .spoken = キング

rule-columns = { $game }の列は1から{ $n }までです。
rule-no-borrowing = { $game }では、組札からカードを戻せません。
rule-same-column = 別の列に動かしてください。
rule-gap = { $game }では、空き列に置けるのはKだけです。
rule-deal-on-gap = { $game }では、空き列があると配れません。
rule-no-cards = めくるカードがもうありません。
rule-passes = { $game }の山札は{ $n }周までで、もう残っていません。
rule-no-pass = 山札の周回はもう残っていません。
rule-short-column = 列{ $column }には表向きのカードが{ $n }枚ありません。
rule-empty-column = 列{ $column }は空です。
rule-top-only = { $pile }は一番上のカードしか動かせません。
rule-no-pile = { $game }に{ $pile }はありません。
rule-empty-pile = { $pile }は空です。
rule-cells = { $game }のセルは1から{ $n }までです。
rule-empty-cell = セル{ $n }は空です。
rule-cell-takes = セルに置けるのは、列の最後の1枚だけです。
rule-cells-full = 空いているセルがありません。
rule-no-room = 今の空きセルと空き列では、そこへ動かせるのは{ $n }枚までです。
rule-whole-runs = { $game }では、KからAまでそろった連番だけが自動で組札に入ります。
rule-already-home = そのカードはもう組札にあります。
rule-home-singly = 組札へは1枚ずつ動かします。
rule-not-next-home = 組札には同じマークを順番に置きます。{ $card }の番はまだです。
rule-singly = { $game }では、カードは1枚ずつ動かします。
rule-king-run = { $game }で動かせる連番は、Kから始まるものだけで、行き先は空き列です。
rule-suit-run = { $game }でまとめて動かせるのは、同じスートの連番だけです。
rule-too-long = 1ゲームは{ $most }手までです。手を戻すか、最初からやり直してください。
rule-needs-places = { $game }では、5-3 のように行き先も指定します。
rule-name-card = { $game }では、7H のようにカードを指定します。めくるときは d です。
rule-name-pair = { $game }では、7H+6D のようなペアかKを指定します。めくるときは d です。
rule-thirteen = { $game }で取れるのは、合計13の2枚か、K1枚です。
rule-not-free = 使えるのは、表向きで上に何もないカードだけです。
rule-no-corner = { $game }では、KとAはつながりません。
rule-neighbours = 捨て札に出せるのは、一番上と1つ違いの数字だけです。
rule-building-alternate = { $game }では、1つ小さい数字を赤黒交互に重ねます。
rule-building-suit = { $game }では、1つ小さい数字を同じスートで重ねます。
rule-building-any = { $game }では、1つ小さい数字を重ねます。スートは自由です。
rule-run-alternate = まとめて動かせるのは、赤黒交互の連番だけです。
rule-run-suit = まとめて動かせるのは、同じスートの連番だけです。
rule-run-any = まとめて動かせるのは、連番だけです。

notation-not-a-card = { $text } はカードではありません。7H、TD、KS のように書きます。
notation-not-a-move = { $text } は手として読めません。d、w-3、5-f、5-3x4 のように書きます。
notation-deal-number = ゲーム番号は0から{ $most }までの整数です。
notation-no-game = { $text } というゲームはありません。あるのは { $known } です。
notation-no-level = { $text } という難易度はありません。あるのは { $known } です。

record-shape = 記録は "format"、"game"、"deck" を持つJSONオブジェクトです。
record-unknown-text = このテキストはゲームとして読めません。読めるのは、JSONの記録か、1行に1列を書いたフリーセルの盤面1つです。盤面の後には 3a 8h のような手順を続けられます。
record-at-line = { $line }行目：{ $cause }
record-no-key = 記録に "{ $name }" がありません。
record-not-text = "{ $name }" は { $text } ではなく、1つの文字列にしてください。
record-not-count = "{ $name }" は { $text } ではなく、0から{ $most }までの整数にしてください。
record-not-utf = "{ $name }" にUTF-8でないバイトがあります。UTF-8で保存してください。
record-format = 形式 { $text } は不明です。読めるのは形式1と2です。
record-pack = この{ $n }枚は、{ $game }の{ $pack }枚と合いません：{ $faults }。
record-missing = 不足 { $cards }
record-surplus = 余分 { $cards }
record-broken = { $line }行目の記録が正しいJSONではありません：{ $cause }。
record-too-deep = 大きすぎるか、入れ子が深すぎます
record-cut-short = 途中で終わっています
record-goes-wrong = { $text } から先が誤っています
record-too-long = 記録は{ $most }文字までです。
record-too-long-at = { $line }行目：記録は{ $most }文字までです。
record-too-many-moves = 記録は{ $most }手までですが、これは{ $n }手あります。
record-bad-move = { $number }手目：{ $cause }
record-illegal = { $number }手目（{ $move }）はできません：{ $cause }
record-near-key = 記録に { $text } というキーがあります。"{ $name }" のことならそう書き、違うなら名前を変えてください。
record-key-twice = 記録に "{ $name }" が大文字小文字違いで2つあります。1つにしてください。

position-shape = 形式2には "start" と、列ごとの文字列を並べた "columns" が必要です。
position-columns = { $game }は{ $n }列ですが、局面には{ $found }列あります。空き列は "" と書きます。
position-no-cells = { $game }にセルはありません。
position-cells = "cells" は{ $n }個の文字列のリストです。カード1枚か、空きなら "" を書きます。
position-face-down = 列{ $column }が裏向きで終わっています。一番上のカードを | の後に書いてください。
position-redeals = { $game }で山札を戻せるのは{ $n }回までなので、"redeals_left" が大きすぎます。
position-needs-base = { $game }には、"7" のような開始の数字 "base" が必要です。
position-not-a-rank = "base" の { $text } は数字として読めません。A、2から9、T、J、Q、K が使えます。
position-no-base = { $game }に "base" はありません。組札はAから始まります。
position-surplus = 次のカードが{ $game }の枚数より多くあります：{ $cards }。
position-not-home = 書かれていないカードは組札にある扱いですが、{ $cards }は無理です。先に入るカードがまだ残っています。
position-broken-runs = 書かれていないカードは組札にある扱いですが、{ $cards }は無理です。入るのはそろった連番だけです。
position-places = { $game }の場所は{ $n }か所ですが、局面には{ $found }か所あります。空きは - と書きます。
position-hollow = 場所{ $n }は空なのに、上にカードがあります。
position-needs-waste = { $game }には "waste" にカードが必要です。

look-green = グリーン
look-blue = オーシャンブルー
look-wine = ワインレッド
look-night = ミッドナイト
look-classic = クラシック
look-four-colour = 4色
look-high-contrast = ハイコントラスト

count-move = { $n }手
count-hint = ヒント{ $n }回
count-undo = 戻す{ $n }回
count-restart = やり直し{ $n }回

caption-draw = めくる
caption-redeal = めくる（次の周）
caption-move = { $cards } { $source } → { $target }
    .spoken = { $cards }を{ $source }から{ $target }へ
caption-run = { $card }+{ $n }
    .spoken = { $card }ほか{ $n }枚
caption-home = 組札
caption-onto = { $card } 列{ $column }
    .spoken = 列{ $column }の{ $card }
caption-gap = 空き列{ $column }
    .spoken = 空き列{ $column }
caption-cell = セル
caption-pair = { $card } + { $other }
    .spoken = { $card }と{ $other }

source-column = 列{ $column }
    .spoken = 列{ $column }
source-waste = 捨て札
    .spoken = 捨て札
source-reserve = 予備札
    .spoken = 予備札
source-foundation = 組札
source-cell = セル
    .spoken = セル

typed-too-long = 長すぎます。一度に入力できるのは{ $most }文字までです。
typed-empty = 手が入力されていません。例：d、w3、5f、7h 3
typed-not-a-move = { $number }手目の { $text } は手として読めません。例：d、w3、5f、7h 3
typed-in-list = { $number }手目の { $text }：{ $cause }
typed-alone = { $text }：{ $cause }
typed-ambiguous = 当てはまる手が複数あります。どれかを入力してください：{ $moves }
typed-ambiguous-unseen = 当てはまる手が複数あります。先にその前の手を送ってください。
typed-no-base = { $card }で終わる列はありません。
typed-no-gap = その空き列はありません。
typed-no-card = そこへ動かせる表向きの{ $card }はありません。
typed-no-move = そのカードは動かせません。
typed-returned =
    { $cause }
    何も動かしていません。入力：{ $text }
typed-box = 手（複数可）
typed-example = 例：w3 5f d d、7h 8s、戻す
typed-cell-example = 例：5-c c1-3 5f、7h 8s、戻す
typed-charged = { $cause }その前に新しいカードが見えたので、{ $n }点かかります。
typed-stopped = { $cause }その前の手までは進めました。
typed-cell-taken = セル{ $letter }はふさがっています。
typed-as-card = { $text } は標準表記ではなく、カードの{ $card }として読みました。
typed-as-standard = 標準表記として読んだので、{ $text } はカードではなく場所を指します。
typed-not-a-card = { $number }手目の { $text } は手として読めません。例：d、7h
typed-not-a-pair = { $number }手目の { $text } は手として読めません。例：d、7h+6d
typed-card-example = 例：7h 8s d、戻す
typed-pair-example = 例：7h+6d d、戻す
typed-two-meanings = { $text } は2通りに読めます。カードなら { $card }、そうでなければ { $move } と入力してください。

hint-guess = 推測：{ $why }
hint-hurried = ソルバーが混んでいるので推測です：{ $why }
hint-won = クリア済みです。
hint-lost = このゲームはもうクリアできません。
hint-dead-end = 役に立つ手はもうありません。
hint-stuck = 役に立つ手はなさそうです。
hint-coach = コーチ：{ $why }
why-gain = { $move }：{ $gain }

why-both = { $first }{ $second }
why-harm = { $move }はよくありません。{ $harm }
why-proved = { $move }：この手から勝てます。
why-judged = { $move }：これが最善に見えます。
why-preferred = { $move }：{ $other }より良さそうです。
why-luck = 新しく出た{ $n }枚が不運でした：{ $cards }。
gain-wins = これで勝ちです。
gain-completes = 連番が完成します。
gain-turns-up = 列{ $column }の裏向き{ $n }枚のうち1枚が開きます。
gain-reveals = { $n }枚が開きます。
gain-reserve = リザーブが1枚減ります。
gain-safe = このカードを必要とするカードはもうありません。
gain-twin-home = もう1枚の{ $card }を組札に置けるようになります。
gain-then-home = 次に{ $card }を組札に置けます。
gain-then-onto = 次に{ $card }を{ $other }に置けます。
gain-then-gap = 次に{ $card }を空いた列に置けます。
gain-then-turns-up = 次に{ $card }を動かすと1枚開きます。
gain-way = 列{ $column }のカードを開く準備になります。
gain-empties = 列{ $column }が空きます。
gain-fills = 空いた列があると配れません。
gain-in-suit = 同じマークの{ $n }枚の連番になります。
gain-cell = セルが1つ空きます。
gain-digs-lower = 下にある{ $card }を先に出す必要があります。
gain-digs = 組札に置ける{ $card }に近づきます。
gain-saves = 次にめくると{ $card }が埋まってしまいます。
gain-uncovers = { $card }が使えるようになります。
gain-uncovers-waste = 捨て札の{ $card }が使えるようになります。
gain-from-stock = 山札のカードを1枚使えます。
gain-free-look = 何周でもできるので、山札を見ておいても損はありません。
gain-no-move = 出せるカードがありません。
gain-nothing-new = ほかの手はカードを移すだけです。
gain-king = Kは1枚で取れます。
gain-chain = 続けて{ $cards }を出せます。
gain-clears = ピラミッドから{ $n }枚取れます。
harm-dead-end = その後は有効な手がなくなります。
harm-buries = 最後の周で{ $card }など{ $n }枚が埋まります。
harm-pass = 山札を{ $n }周分使ってしまいます。
harm-skips = { $card }は次の周まで使えなくなります。
harm-deals = すべての列がふさがります。
harm-covers = { $card }がふさがります。
harm-covers-home = 組札に置ける{ $card }がふさがります。
harm-no-place = { $card }の置き場がなくなります。
harm-cell = セルが1つ埋まります。
harm-gap = 最後の空いた列が埋まります。
harm-mixes = マークが混ざると一緒に動かせません。
harm-blocks = 列{ $column }の裏向き{ $n }枚が開きにくくなります。
harm-forgoes = いま出せる{ $move }を見送ることになります。
harm-no-partner = { $card }が二度と取れなくなります。
harm-stuck = { $card }が列{ $column }から二度と動かせなくなります。
harm-never-home = { $card }を組札に置けなくなります。
harm-extra = { $card }のために1手余計にかかります。
harm-wasted = { $card }をそこに置くと1手むだになります。
harm-lost = パズルが解けなくなります。
harm-longer = この手数では解けなくなります。


step-last = 直前：{ $step }
step-drew = 山札から{ $cards }
step-drew-many = 山札から … { $cards }
    .spoken = 何枚もめくり、最後は{ $cards }
step-redealt = 次の周へ
step-dealt = 1段配布
step-turned = { $card }が表に
    .spoken = 列{ $column }の{ $card }が表に
step-reserve-turned = 予備札の次は{ $card }
step-refilled = { $card }が列{ $column }へ
step-run-left = { $suit }の連番が組札へ
step-homed = { $cards }が組札へ
step-many-homed = { $n }枚が組札へ
step-more = ほか{ $n }件
step-revealed = { $card }が表に

scene-deals-left = 配るのはあと{ $n }回
scene-unlimited = 周回無制限
scene-hint = ヒント：{ $move }。
scene-range = { $first }から{ $last }まで
scene-empty = なし
scene-stock = 山札：{ $n }枚。
scene-stock-redeal = 山札：{ $n }枚、次の周に進めます。
scene-waste = 捨て札：{ $card }。
scene-waste-fan = 捨て札：{ $card }、その下に{ $under }。
scene-reserve = 予備札：{ $card }、全部で{ $n }枚。
scene-no-reserve = 予備札：なし。
scene-cells = セル：{ $cards }。
scene-free-cells = セル：{ $n }つとも空き。
scene-free = 空き
scene-runs = 完成した連番：{ $of }組中{ $n }組。
scene-home = 組札：{ $cards }。
scene-home-base = 組札（{ $rank }から開始）：{ $cards }。
scene-column = 列{ $column }：{ $cards }。
scene-column-down = 列{ $column }：裏向き{ $n }枚、{ $cards }。
scene-stock-shown = 山札（めくる順）：{ $cards }。
scene-coming = この周でこの先出せるカード：{ $cards }。
scene-coming-next = 次の周で出せるカード：{ $cards }。
scene-pass = { $n }/{ $of }周目
scene-left = 残り{ $n }手
scene-over = { $n }手オーバー
scene-row = { $n }段目：{ $cards }。
scene-gone = なし
scene-face-down = 裏向き
scene-free-cards = 使えるカード：{ $cards }。
scene-stock-top = 山札：{ $n }枚、一番上は{ $card }。
scene-won-home = { $n }枚すべてが組札に入りました。
scene-won-cleared = { $n }枚すべてを取りました。

picture-base = 開始 { $rank }
picture-runs = 完成
picture-of = { $n } / { $of }
picture-reserve = 予備札
picture-won = クリア！
picture-in-moves = { $n }手
picture-went-by = 通過
picture-last-of = { $of }枚中、最後の{ $n }枚
picture-cards-home = 進み具合
picture-won-of = { $of }回中{ $n }回クリア
picture-day-won = クリア
picture-day-played = プレイ
picture-day-rest = 休み
picture-rating = パズルのレート（{ $n }問）
picture-next-first = 山札（めくる順）
picture-puzzle = { $game }のパズル
picture-home = 組札
picture-left =
    手
    以内
picture-over =
    手
    オーバー
picture-gaps = 空き{ $n }列
picture-solved-in = { $n }手でクリア
picture-can-be = 最短は{ $n }手
picture-by-threes = 山札（3枚ずつ）
picture-hinted = 進み具合（ヒント{ $n }回）
picture-pairs =
    合計13のペア
    { $jack } 11、{ $queen } 12、{ $king } 13
picture-neighbours =
    1つ違いの
    数字を出す
picture-no-corner =
    1つ違いを出す
    { $king }と{ $ace }はつながらない
picture-chain = { $n }枚連続

stock-title = 山札の中身
stock-seen = これまでに見た山札です。
stock-ticked = 印のカードは、先に何も取らなければ一番上に出ます
stock-unseen = 未確認 { $n }枚
stock-empty = なし
stock-stock = 山札（めくる順）
stock-waste = 捨て札（一番上が最後）
stock-next-pass = 捨て札（次の周の順）
stock-playable = { $text }（使用可）

guide-alt = { $game }の盤面。
guide-stock = 山札
guide-waste = 捨て札
guide-deals = 空き列がなければ、各列に1枚配る
guide-draws = { $draw }枚ずつ捨て札へ。{ $n }周まで
guide-runs = 完成した連番
guide-foundations = 組札
guide-whole-runs = 同じスートのKからAで場から消える
guide-from-base = スートごとに開始の数字から。Kの次はA
guide-from-lowest = 同じマークで{ $rank }からKまで
guide-columns = 列
guide-moving = 移動
guide-gap = 空き列
guide-refilled = 予備札がある間は自動で埋まる
guide-cells = セル
guide-hold = 好きなカードを1枚ずつ置ける
guide-unlimited = { $draw }枚ずつ捨て札へ。周回無制限
guide-building-alternate = 赤黒交互に、小さい数字を重ねる
guide-building-suit = 同じスートで、小さい数字を重ねる
guide-building-any = スート自由で、小さい数字を重ねる
guide-takes-king = Kだけ置ける
guide-takes-any = どのカードも置ける

moving-run = 連番はまとめて動かせる
moving-suit_run = 同じスートの連番はまとめて動かせる
moving-king_run = 1枚ずつ。Kの連番は空き列へ
moving-single = 1枚ずつ動かす
moving-room = 空きセル+1枚。空き列ごとに2倍

label-move = { $card }{ $source }→{ $target }{ $place }
    .spoken = { $card }{ $source }を{ $target }{ $place }へ
label-gap = 空き
    .spoken = 空き列
label-at-column = ({ $column })
    .spoken = （列{ $column }）
label-at-waste = (捨て札)
    .spoken = （捨て札）
label-at-reserve = (予備札)
    .spoken = （予備札）
label-at-cell = (セル)
label-at-foundation = (組札)
    .spoken = （組札）
label-chain = { $move }（計{ $n }枚）
    .spoken = { $move }、全部で{ $n }枚
label-fetch = { $draw } { $move }
    .spoken = { $draw }、次に{ $move }
label-draws = { $n }回めくる
label-skip = { $n }枚飛ばし { $move }
    .spoken = { $n }枚飛ばして、{ $move }
label-bury = ⚠ { $n }枚捨てて { $move }
    .spoken = { $n }枚を捨て札に埋めて、{ $move }
label-pass = { $start } { $move }
    .spoken = { $start }、{ $move }
label-pass-skip = { $start } { $n }枚飛ばし { $move }
    .spoken = { $start }、{ $n }枚飛ばして、{ $move }
label-pass-bury = ⚠ { $start } { $n }枚捨てて { $move }
    .spoken = { $start }、{ $n }枚を捨て札に埋めて、{ $move }
label-new-pass = 次の周
label-numbered-pass = { $n }周目
label-last-pass = 最後の周
label-buried = { $n }枚が捨て札に埋まり、山札には戻りません。
label-all-home = { $n }枚を組札へ
label-menu = ほか{ $n }手
label-others = ほか{ $n }手…
label-borrowings = 組札から戻す（{ $n }）…
label-stock = 山札から出す（{ $n }）
label-stock-farther = 山札のさらに先（{ $n }）
label-group = { $start }：{ $cards }…
label-from-column = 列{ $column }から
label-from-stock = 山札から
label-from-waste = 捨て札から
label-from-reserve = 予備札から
label-from-cell = セルから
label-from-foundation = 組札から

button-draw = めくる
button-draw-on = 出せるまでめくる
button-finish = 自動で完成
button-play-out = 最後まで自動（ヒント1回）
button-undo = 戻す
button-redo = 進める
button-restart = 最初から
button-go-back = さかのぼる
button-give-up = あきらめる
button-end = 終了する
button-hint = ヒント
button-outlook = まだ勝てる？
button-more = 他
button-type = 手を入力
button-stock = 山札を見る
button-rules = ルール
button-again = 新しいゲーム
button-same = 同じ配置で
button-share = シェア
button-ranks = ランキング
button-review = 振り返り
button-replay = リプレイを投稿
button-export = 書き出す
button-back = 盤面へ
button-play = { $game }で遊ぶ
button-my-own = 自分も始める
button-retry = もう一度
button-another = 次の問題
button-today = 今日のパズル
button-priced = { $label } −{ $n }
    .spoken = { $label }、{ $n }点かかります
button-draw-rest = 残りをめくる
button-draw-last = ⚠ 最後の周を使い切る
    .spoken = 最後の周を使い切る
button-empty = なし
button-back-moves = { $n }手戻る
button-take-back = その手を戻す
button-find-slip = ミスまで戻る（ヒント1回）
button-easy = かんたんで遊ぶ
button-alike = 似た問題
button-solution = 解答
button-coach = コーチと対戦

command-draw-on = 次,つぎ
command-undo = もどす,元に戻す
command-hint = ひんと
command-outlook = 勝率
command-give-up = 終了
command-stock = 山札
command-more = ヘルプ
command-again = 新規
command-same = 同じ
command-export = 記録
command-auto = 自動
command-stats = 成績
command-quit = やめる
command-yes = はい
command-another = パズル

confirm-restart = 最初からやり直しますか？すべての手を戻したことになります。
confirm-restart-yes = やり直す
confirm-give-up = このゲームを終了しますか？再開はできません。
confirm-give-up-yes = はい、あきらめる

tag-together = みんなで
tag-sparring = コーチと対戦
tag-what-if = もしも
tag-daily = デイリー
tag-past-daily = 過去のデイリー
tag-challenge = 対戦
tag-pasted = 貼り付け

deal-winnable = クリア可能
deal-number = { $number }番（クリア可能）
deal-unproved = { $number }番（クリアできるかは不明）
deal-microsoft = Microsoftの{ $number }番
deal-microsoft-lost = Microsoftの{ $number }番（クリア不可能）
deal-microsoft-unproved = Microsoftの{ $number }番（クリアできるかは不明）
deal-own = 独自の番号で{ $number }番
deal-microsoft-proved = Microsoftの{ $number }番（クリア可能）

board-hint = 💡 { $why }
    .spoken = ヒント：{ $why }
board-clock = 計測中です。締め切りは{ $when }。
board-points = { $n }点
board-chain = 🔥 { $n }枚連続！
    .spoken = { $n }枚連続！
board-stale = 古いボタンでした。こちらが今の盤面です。
board-later = 振り返りとリプレイは{ $when }に公開されます。
board-prices = 点数：{ $prices }
    .spoken = { $prices }。
board-fill-gap = 配る前に空き列を埋めてください。
board-last-pass = ⚠ 山札は最後の周です。
board-next-is-last = ⚠ 次が最後の周です。
board-won = 🎉 **{ $n }手でクリア！**
board-over-home = ゲーム終了：組札は{ $of }枚中{ $n }枚
board-over-cleared = ゲーム終了：取ったのは{ $of }枚中{ $n }枚
board-at-best-home = ゲーム終了。組札は最高で{ $of }枚中{ $n }枚
board-at-best-cleared = ゲーム終了。取ったのは最高で{ $of }枚中{ $n }枚

outlook-winnable = **勝てます**。手順はヒントで。
outlook-unwinnable = **もう勝てません**。
outlook-unknown = **わかりません**。勝ち筋は見つかりませんでした。
outlook-back = { $n }手前なら勝てました。
outlook-chance = ここからのコーチの勝率は**約{ $chance }**です。

task-1 = 列には、小さい数字を赤黒交互に重ねます。6♥を7♠に置きましょう。
task-2 = Aが出ました。各スートをAからKまで組札に集めます。組札へ送りましょう。
task-3 = 新しいカードを出すには「めくる」を押します。
task-4 = 捨て札の一番上は使えます。5♣を6♥に置きましょう。
task-5 = 新しい盤面です。ハープでは連番をまとめて動かせません。9♠を出すため、まず7♣を8♦に仮置きします。
task-6 = 9♣も9♠と同じように台になります。8♥をそこへ動かしましょう。
task-7 = 9♠が動かせます。動かすと、カードが表になります。
task-8 = 新しい盤面です。6♣には赤の7が必要で、組札に1枚あります。7♥を8♠に戻しましょう。
task-9 = これで6♣の置き場所ができました。
task-10 = 新しい盤面です。空き列に置けるのはKだけで、ちょうど1枚あります。列1を空けましょう。
task-11 = まとめて動かせるのは、空き列へ行くKの連番だけです。動かしましょう。
task-12 = 山札がなくなりました。「次の周」で捨て札が同じ順で山札に戻ります。1ゲームに2回までです。
task-done = ハープの遊び方はこれで全部です。次は3分で遊べるショートハープをどうぞ。困ったらヒントが使えます。
task-left = チュートリアルを終了しました。/{ name-tutorial } でもう一度始められます。
task-title = チュートリアル
task-heading = **チュートリアル { $n }/{ $of }**
task-follow = 今は矢印のとおりに動かしましょう。{ $text }

review-heading = **振り返り**（見えていたカードだけで判断）
review-none = ミスも、特に不運なカードも見つかりませんでした。
review-more = ほかに小さな下落が{ $n }回あります。
review-accuracy = **正確さ { $share }**（判断全体の平均）
review-habit = **次回のコツ**：{ $habit }
review-percent = { $n }%
review-working = コーチがゲームを確認しています… { $done }
review-chart = 勝率
review-alt = 勝率の推移：{ $chances }。
review-overview = 全体
review-tell = 答えを見る
review-from-here = ここから遊ぶ

afterwards-record = このゲームのファイルです。`harp-bot replay` で使えます。
afterwards-replay = { $name }さんの{ $game }、{ $n }手。
afterwards-replay-alt = ゲームを1手ずつ再生したもの。

start-already = プレイ中のゲームがあります：{ $game }
start-continue = 続ける
start-replace = あきらめて新しく始める
start-choose = ゲームを選ぶ
start-open = プレイ中のゲームが{ $n }件あります。
start-ended = 最近終わったゲームです。
start-none-ended = 終わったゲームはまだありません。
start-other-game = ゲームを選ぶ

result-points = **{ $n }点**
result-for-hints = ヒントで−{ $n }
result-for-undos = 戻すで−{ $n }
result-sum = **{ $n }点**：{ $gross }、{ $charges }
result-floored = **{ $n }点**（初めてヒントや戻すを使う前の点数）
result-hinted = 💡 ヒント{ $n }回
result-unhinted = ヒントなし
result-chain = 最長{ $n }枚連続

daily-today = 今日の分を遊ぶ
daily-this = 自分も遊ぶ
daily-finish = 昨日の分を続ける
daily-which = 昨日の分がまだ途中で、締め切りは{ $when }です。どちらにしますか？
daily-card = **{ $day }のデイリー { $series }** · { $level }
daily-curve = ゲームの進み具合。最後は{ $n }枚。
daily-streak = { $n }日連続

challenge-offer = { $name }さんが{ $opponent }さんに挑戦：同じ配置の**{ $game }**。期限は{ $when }です。
challenge-accept = 受ける
challenge-play = 遊ぶ
challenge-running = { $name }さんと{ $opponent }さんが、それぞれ非公開で**{ $game }**を対戦中。終了は{ $when }です。
challenge-accepted = { $name }さん、{ $opponent }さんが挑戦を受けました。
challenge-wins = **{ $game }の対戦**：{ $name }さんの勝ち。
challenge-draw = **{ $game }の対戦**：引き分け。
challenge-absent = 未プレイ
challenge-decline = 断る
challenge-declined = { $opponent }さんは{ $name }さんの挑戦を断りました。
challenge-withdrawn = { $name }さんは{ $opponent }さんへの挑戦を取り下げました。
challenge-rematch = 再戦
challenge-score = 通算：{ $name } { $score } { $opponent }

period-today = 今日
period-yesterday = 昨日
period-week = 今週
period-last-week = 先週
period-month = 今月
period-last-month = 先月
period-all = 全期間

scope-server = このサーバー
scope-everyone = 全体
leaderboard-title-win = デイリー{ $game }
leaderboard-title-par = デイリーパズル

leaderboard-somebody = *プレイヤー*
leaderboard-empty = まだ誰もいません。一番乗りをどうぞ！
leaderboard-previous = 前へ
leaderboard-next = 次へ
leaderboard-own = 自分の順位
leaderboard-leave = 自分を外す
leaderboard-left = このサーバーのランキングから外れました。ここで結果を共有すると、また載ります。
leaderboard-overview = 概要
leaderboard-all = 全順位
leaderboard-to-everyone = 全サーバー
leaderboard-to-server = このサーバー
leaderboard-period = 期間を選ぶ
leaderboard-played = { $n }人がプレイ
leaderboard-players = { $n }人
leaderboard-place = あなたは{ $n }位
leaderboard-better = { $place }、{ $share }の人より上
leaderboard-bar-stars = 星{ $range }：{ $n }人
leaderboard-bar-points = { $range }点：{ $n }人
leaderboard-some = { $names }ほか{ $n }人

stats-of = { $name }さんの成績
stats-streak = **{ $n }日連続**、最長{ $longest }日
stats-tally = **{ $game }** { $level }：{ $n }回中{ $wins }回クリア
stats-best = ベスト { $time }、{ $n }手
stats-none = まだゲームがありません。/{ name-play } で始められます。
stats-calendar = { $month }のデイリー：{ $days }。
stats-ratings = 最近のパズルのレート：{ $ratings }。
stats-day-won = { $n }日クリア
stats-day-played = { $n }日プレイ
stats-day-rest = { $n }日：休み
stats-no-days = まだなし
stats-puzzles = **今日のパズル**のクリア数：{ $n }（{ $stars }）
stats-rating = **パズルのレート { $rating }**
stats-weakest = 苦手なテーマ：{ $theme }
stats-practise = 練習：{ $theme }

setting-title = **あなたの設定**（すべてのゲームとサーバーで共通）
setting-theme = 背景
setting-cards = カード
setting-auto = 自動移動
setting-private = いつも非公開
setting-text_board = 盤面を文字で
setting-public_name = 他のサーバーに名前を表示
setting-on = { $name }：オン
setting-off = { $name }：オフ
setting-preview = プレビュー
setting-sample = 盤面の見本。
setting-remind = 連続記録のお知らせ
setting-challenges = 挑戦を受け付ける
setting-language = 言語
setting-follow = Discordに合わせる
setting-jqk = J、Q、Kで表示
setting-leave-all = このボットがいないサーバーのランキングから外れる

forget-question = ゲーム、成績、名前、設定を完全に削除します。先にコピーを受け取れます。{ $kept }
forget-kept = 残るのはIDの鍵付きハッシュだけです。バックアップから復活させない、同じ日を二度遊ばせない、上限や管理者の非表示を保つ、という目的に使います。
forget-takeout = データを書き出す
forget-erase = すべて削除
forget-cancel = キャンセル
forget-copy = ボットが持つあなたの全データです。プレイ中や非公開の配置は含みません。
forget-done = データを削除しました。{ $kept }
forget-cancelled = 何も削除していません。
forget-cut-short = データを削除中のため、中断しました。

server-featured = おすすめ：**{ $game }**
server-channel = 毎日の投稿は{ $time }に<#{ $channel }>へ送ります。次回は{ $when }です。
server-no-channel = 毎日の投稿はまだありません。/server announce でチャンネルを指定すると、{ $time }に投稿します。
server-hidden = { $name }さんをこのサーバーのランキングで非表示にしました。
server-shown = { $name }さんをこのサーバーのランキングに表示します。
server-role = <@&{ $role }> にメンションします。
server-role-gone = ⚠️ メンション先のロールが削除されたため、誰にも通知されません。/{ name-server } { name-announce } で別のロールを指定してください。
server-role-mute = ⚠️ <@&{ $role }> にメンションできません。そのロールで、全員からの@メンションを許可してください。
server-language = 言語：**{ $language }**
server-stopped = 毎日の投稿をオフにしました。
server-time = タイムゾーンは**{ $zone }**で、現在{ $time }です。次の日は{ $when }に始まります。変更は /server time でできます。
server-preview = 投稿は次のように表示されます。
server-post-now = 今日の分をいま投稿する
server-posted = 今日の分を<#{ $channel }>に投稿しました。
server-post-done = 今日はもう投稿するものがありません。
server-post-later = Discordが投稿を受け付けませんでした。1分後にもう一度お試しください。
server-played = プレイ人数：今日**{ $today }**人、今週**{ $week }**人、先週**{ $before }**人。
server-hidden-list = ランキングで非表示：{ $names }

post-opening = **今日のパズル：{ $n }手でクリア** · { $day }
post-fault = 毎日の投稿を送れませんでした。{ $cause }直したあとは /server show から送れます。
post-fault-gone = チャンネルがなくなっています。/server announce で別のチャンネルを指定してください。
post-fault-barred = <#{ $channel }> で、ボットに「チャンネルを見る」と「メッセージを送信」の権限が必要です。
post-fault-blocked = <#{ $channel }> への投稿をDiscordが拒否しました。AutoModのルールが原因かもしれません。
post-streak = 🔥 このサーバーは**{ $n }日連続**
post-best-yesterday = 昨日のトップ（{ $series }）：{ $names }、{ $score }
post-best-last-week = 👑 先週のトップ（{ $series }）：{ $names }、{ $score }
post-best-last-month = 🏆 先月のトップ（{ $series }）：{ $names }、{ $score }
post-daily = デイリー { $series }
post-solution = 昨日の解答
post-solvers = 昨日のクリア者：
post-play = 遊ぶ

help-text =
    { "" }**Discordでソリティア**
    `/{ name-puzzle }`：2分で解ける今日のパズル。
    `/{ name-play }`：1ゲーム遊ぶ。`/{ name-board }` で呼び戻せます。
    `/{ name-daily }`：全員が同じ配置。
    ボタンが1手です。`7♥→8♠` は7♥を8♠に置きます。入力するなら `/{ name-move }`。
    覚える：`/{ name-tutorial }`、`/{ name-rules }`　競う：`/{ name-leaderboard }`、`/{ name-stats }`、`/{ name-challenge }`
    自分用：`/{ name-settings }`、`/{ name-forget }`　管理者用：`/{ name-server }`

slash-game = ハープ、ソリティア、スパイダー…入力すると一覧が出ます
slash-play = ソリティアを始める
slash-play-level = 選ばなければ「ふつう」
slash-play-deal = この番号の配置で遊ぶ
slash-play-private = 盤面を自分だけに表示する
slash-play-shuffle = ランダムな配置。クリアできないこともあります
slash-board = 自分のゲームをここに呼び戻す
slash-board-private = 盤面を自分だけに表示する
slash-board-ended = 終わったゲームを選んで、振り返る・書き出す
slash-move = 最後に遊んだゲームに手を入力する
slash-move-moves = 例：w3 5f d d、7h 8s、戻す
slash-daily = 全員共通の今日の配置で遊ぶ
slash-daily-date = 過去の日（ランキング対象外）。例：2026-01-31
slash-leaderboard = パズルとデイリーの上位者を見る
slash-leaderboard-period = 選ばなければ今日
slash-leaderboard-scope = このサーバーか、全体か
slash-stats = パズルのレート、連続記録、クリア数、ベストタイム
slash-stats-player = 選ばなければ自分
slash-challenge = 同じ配置やパズルで誰かに挑戦する
slash-challenge-player = 挑戦する相手。このボットを選ぶとコーチと対戦
slash-help = このボットの使い方
slash-rules = ゲームのルールとコツ
slash-tutorial = ハープの動かし方を12ステップで覚える
slash-settings = 言語、背景、カード、自動移動、文字の盤面、プライバシー
slash-forget = ボットが持つ自分のデータをすべて削除する
slash-server = このサーバーのゲーム、毎日の投稿、言語、ランキング
slash-server-show = このサーバーの設定を見る
slash-server-time = このサーバーの1日の始まりと、毎日の投稿の時刻を設定する
slash-server-time-zone = 都市名、国名、または +9 などの時差を入力します。その地域の0時に日付が変わります
slash-server-time-hour = 毎日の投稿の時刻（2〜23時）
slash-server-game = ランキングと対戦の標準にするゲームまたはパズルを選ぶ
slash-server-announce = 毎日のパズルと昨日のクリア者をチャンネルに投稿する
slash-server-announce-channel = 省くと投稿を止めます
slash-server-hide = このサーバーのランキングで誰かを非表示にする、または戻す
slash-server-hide-player = 対象の人
slash-server-hide-hidden = Falseで再表示します
slash-puzzle = 2分で解ける、全員共通の今日のパズル
slash-puzzle-game = 今日の分の代わりに、ハープ、ビッグハープ、クロンダイクの練習問題
slash-puzzle-date = 過去の日（ランキング対象外、解答つき）。例：2026-01-31
slash-play-together = チャンネルの誰でも動かせる盤面
slash-server-announce-role = 投稿でメンションするロール
slash-puzzle-theme = 今日の分の代わりに、テーマを1つ練習する
slash-puzzle-level = 今日のパズルの代わりに、この難易度で練習する
slash-play-paste = フリーセルの盤面やゲームの記録を貼り付ける
slash-server-language = サーバー全体に見える内容の言語を選ぶ
slash-server-language-language = 省くとDiscordに合わせます

refused-not-yours = これは他の人のゲームです。自分のゲームを始められます。
refused-gone = そのゲームはもう保存されていません。/{ name-play } で新しく始めてください。
refused-over = このゲームは終わりました。/{ name-play } で新しく始めてください。
refused-no-game = プレイ中のゲームがありません。/{ name-play } で始めてください。
refused-changed = 確認の後にゲームが進んだので、何もしていません。もう一度 /{ name-play } を使ってください。
refused-still-open = 裏向きのカードが見えてしまうので、ゲームが終わるまでお待ちください。
refused-secret = この配置は他の人がプレイ中かもしれないので、まだ非公開です。公開は{ $when }です。
refused-no-undo = 戻せる手がありません。
refused-no-redo = 進められる手がありません。
refused-nothing-to-draw = この周でめくれるカードはもうありません。
refused-cannot-finish = 自動で完成させるには、まだ判断が必要です。
refused-solver-busy = ボットが考え中のため、今回は数えていません。少し後でもう一度どうぞ。
refused-dealing = 配置を準備中です。まもなく表示されます。
refused-no-deal = 配置を準備できませんでした。1分後にもう一度お試しください。
refused-unsearchable = ソルバーとコーチが{ $game }のルールに対応していないため、この機能は使えません。
refused-not-a-date = { $text } は2000年以降の日付ではありません。{ $day } のように年から書いてください。
refused-not-yet = { $day }はまだ始まっていません。次の日は{ $when }に始まります。
refused-late = { $day }は終了しました。全員が終わる{ $when }から、ランキング対象外で遊べます。
refused-forgotten = 今日は /{ name-forget } の前にプレイ済みです。次の日は{ $when }に始まります。
refused-nothing-to-share = 結果があるのは、終わったデイリーだけです。
refused-shared = この結果はもうこのチャンネルにあります。
refused-self-challenge = 他の人を選んでください。一人で遊ぶなら /{ name-play } です。
refused-bot = 他のボットは遊べません。人を選ぶか、このボットを選んでコーチと対戦してください。
refused-run-out = この挑戦は期限切れです。/{ name-challenge } で新しく始めてください。
refused-not-challenged = 受けられるのは挑戦された人だけです。自分の対戦は /{ name-challenge } で始められます。
refused-others-challenge = これは他の二人の対戦です。自分の対戦は /{ name-challenge } で始められます。
refused-not-running = この対戦は進行中ではありません。
refused-no-server = ここはサーバーではありません。サーバーで使うか、範囲に「全体」を選んでください。
refused-private-stats = その人はこのサーバーのランキングに載っていないため、成績は非公開です。
refused-not-admin = 「サーバー管理」の権限が必要です。
refused-cannot-post = そのチャンネルで、ボットに「チャンネルを見る」と「メッセージを送信」の権限が必要です。何も変更していません。
refused-unknown-button = そのボタンはもう使えません。/{ name-play } でゲームを始められます。
refused-command-changed = そのコマンドは更新されたばかりです。Discordを再読み込みしてお試しください。
refused-restarting = ボットを再起動中です。何も変更していません。少し後でお試しください。
refused-busy = ボットが混み合っています。何も変更していません。少し後でお試しください。
refused-one-job = 前の依頼を処理中です。まもなく表示されます。
refused-host-only = やり直しや終了ができるのはホストだけです。
refused-not-your-step = それは他の人の手です。戻せるのは本人かホストだけです。
refused-private-together = みんなで遊ぶ盤面は非公開にできません。どちらかを選んでください。
refused-no-puzzle = そのパズルはありません。
refused-accepted = この挑戦はすでに受けられています。
refused-role-alone = チャンネルも指定してください。何も変更していません。
refused-role = そのロールにはメンションできません。@everyone 以外を選び、全員からの@メンションを許可してください。何も変更していません。
refused-coach-puzzle = パズルではコーチがすぐ解いてしまいます。通常のゲームで挑戦してください。
refused-no-slip = ミスはありません。まだクリアできます。
refused-theme-and-date = その日のパズルはテーマと難易度が決まっています。選ぶときは日付を外してください。
refused-many-shared = ホスト中の盤面が上限の{ $n }件です。先に1つ終了してください。/{ name-board } で見つかります。
refused-no-challenges = その人は挑戦を受け付けていません。
refused-many-unanswered = 今日はその人に{ $n }回挑戦し、受けられていません。明日またどうぞ。
refused-many-offers = 今日の挑戦は上限の{ $n }回に達しました。明日またどうぞ。
refused-cut-short = ボットを再起動中のため、中断しました。少し後でお試しください。
refused-one-paste = 貼り付けは1ゲームずつお願いします。
refused-paste-alone = 貼り付けたゲームには配置が含まれます。「{ name-deal }」「{ name-shuffle }」「{ name-together }」は省いてください。
refused-contest-copy = それは開催中のデイリーか対戦の配置です。終了後に貼り付けてください。
refused-no-zone = { $text }というタイムゾーンは見つかりません。近くの大都市を入力して、候補から選んでください。
refused-which-zone = { $text }に当てはまるタイムゾーンは複数あります（{ $zones }など）。候補から選んでください。

trouble-full = ボットのディスクがいっぱいで、保存できませんでした。管理者にお知らせください。
trouble-locked = データベースが混んでいて、保存できませんでした。少し後でお試しください。
trouble-read_only = データベースに書き込めず、保存できませんでした。管理者にお知らせください。
trouble-damaged = ボットのデータベースが壊れています。管理者にお知らせください。
trouble-newer = ボットがデータベースより古いバージョンです。管理者にお知らせください。
trouble-unreachable = データベースに接続できません。少し後でお試しください。
trouble-refused = データベースの設定が正しくありません。管理者にお知らせください。

discord-coming = まもなく表示します。
discord-bug = こちら側で問題が起き、記録しました。ゲームは保存されていて、/{ name-board } で表示できます。
discord-not-taken = Discordがボットの応答を受け付けませんでした。ゲームは保存されていて、/{ name-board } で表示できます。
discord-box-too-late = 入力欄を開くのが間に合いませんでした。もう一度押すか、/{ name-move } を使ってください。
discord-no-uploads = このサーバーではDiscordがアップロードを制限しているため、ファイルを省きました。ボットとのDMなら使えます。
discord-forced-private = Discordがあなたにだけ表示したため、取り下げました。ここでは「外部のアプリを使用」か書き込みの権限がありません。別のチャンネルを使うか、管理者にボットの追加を頼んでください。
discord-no-member = ボットはそのチャンネルを見られません。自動で投稿するには、このサーバーへの追加が必要です：<{ $link }>

terminal-help =
    手：d（めくる）、w3（捨て札を列3へ）、5f（列5を組札へ）、5-3、5-c（セルへ）、7h 8s、7h+6d。続けて入力もできます。
    言葉：次（出せるまでめくる）、戻す、進める、ヒント、勝率、山札、自動で完成、最初から、あきらめる、
          ルール、成績、振り返り、新規、パズル、自動（自動移動の切り替え）、ヘルプ、やめる。毎手保存されます。
terminal-stock = 山札 { $n }
terminal-stock-redeal = 山札 { $n }（次の周）
terminal-waste = 捨て札 { $cards }
terminal-reserve = 予備札 { $cards }
terminal-cells = セル { $cards }
terminal-home = 組札
terminal-moves = 手：{ $moves }
terminal-yes-no = [y/N]
terminal-replace = プレイ中のゲームがあります：{ $game }。あきらめますか？
terminal-stale = このゲームは別のターミナルで進んだため、何も変更していません。
terminal-no-picture = 画像を { $path } に書き込めませんでした：{ $cause }。
terminal-record =
    このゲームの記録：
    { $record }
terminal-next-cards = 次は { $cards }
terminal-next-win = 「新規」で次のゲーム、「同じ」で同じ配置。ほかに「振り返り」「成績」「やめる」。
terminal-next-par = 「次の問題」で次のパズル、「最初から」でやり直し。ほかに「解答」「やめる」。
terminal-solution = 解答：
terminal-go-back = そこまで戻りますか？

reminder-text = { $n }日連続の記録が{ $when }に途切れます。今日のパズルなら2分で続けられます。
reminder-stop = お知らせを止める
reminder-stopped = お知らせを止めました。/{ name-settings } で再開できます。
reminder-started = お知らせをオンにしました。連続記録が途切れそうなとき、ここに届きます。
reminder-closed = ボットからDMを送れないため、お知らせはオフです。ボットのいるサーバーからのDMを許可して、/{ name-settings } でオンにしてください。
reminder-untested = テストのDMを送れなかったため、お知らせはオフのままです。1分後にお試しください。

coach-gives-up = コーチには、新しいカードを出す手も勝つ手も見つかりません。
habit-buried = 最後の周では、めくると埋まるカードを確かめましょう。
habit-use-card = めくる前に、出せるカードがないか確かめましょう。
habit-passes = 次の周に入る前に、有効な手を済ませましょう。
habit-tidy = 配る前に、つなげられる連番をつなげましょう。
habit-places = 置く前に、その場所が必要なカードがほかにないか確かめましょう。
habit-uncovered = すぐ動かせるカードの上には置かないようにしましょう。
habit-gaps = 最後の空いた列は、役に立つときまで残しましょう。
habit-cells = セルに置くのは、出す方法が見えているときだけにしましょう。
habit-in-suit = できるだけ同じマークで重ねましょう。
habit-turn-up = 裏向きのカードを開く手を優先し、ふさがないようにしましょう。
habit-chains = 2枚出せるときは、どちらが長く続くか数えましょう。
habit-partners = カードを使う前に、それが必要なカードがほかにないか確かめましょう。
turn-mistake = { $n }手目のミス：勝率が{ $before }から{ $after }に下がりました
turn-luck = { $n }手目の不運：勝率が{ $before }から{ $after }に下がりました
turn-good = { $n }手目は好手でした
turn-stopped = 勝率{ $before }のところでやめました
moment-ask = ここで**{ $played }**を選びました。もっと良い手を見つけられますか？
moment-same = それは実際に選んだ手です。ほかの手を試してください。
moment-no-better = その手の勝率は{ $chance }です。もっと良い手があります。
moment-right = ✅ 正解です。勝率{ $chance }を保てます。
moment-mistake = コーチの手は { $why }
moment-stopped = コーチならこう続けます。{ $why }
moment-luck = **{ $played }**を選びました。{ $why }
moment-good = 選んだ手は { $why }




sparring-how = コーチも同じ配置で遊びます。点の高いほうが勝ちです。
sparring-playing = コーチはまだプレイ中です…
sparring-also = コーチはこの配置を{ $n }手でクリアしました。
sparring-you-win = **コーチに勝ちました**。
sparring-it-wins = **コーチの勝ちです**。
sparring-draw = **引き分けです**。
sparring-got = コーチは{ $n }点でした。
sparring-got-in = コーチは{ $moves }手で{ $n }点でした。

stars-1 = ⭐
    .spoken = 星1つ。
stars-2 = ⭐⭐
    .spoken = 星2つ。
stars-3 = ⭐⭐⭐
    .spoken = 星3つ。

puzzle-none = { $game }にパズルはありません。あるのはハープ、ビッグハープ、クロンダイクです。
puzzle-no-twins = { $game }は1組なので、双子がありません。ハープかビッグハープをどうぞ。
puzzle-name = パズル
puzzle-summary = すべて表向きの、ハープの小さな終盤問題。
puzzle-title = **{ $game }のパズル**
puzzle-goal = **{ $n }手でクリア**
puzzle-how = すべてのカードを組札に置きましょう。列では、色違いで1つ大きい数字の上に置けます。列に置いたときだけ1手と数えます。
puzzle-rules =
    ## { $game }パズルのルール
    決められた手数で、すべてのカードを組札に置きましょう。
    - 列にカードを置くと1手です。めくる操作と組札に置く操作は数えません。
    - 列では、色違いで1つ大きい数字の上に置けます。空いた列にはKを置けます。
    - { $moving }。
    - 組札には同じマークを順番に置きます。列に戻すこともできますが、1手かかります。
    - 山札はすべて見えています。{ $draw }枚ずつめくり、2周目はありません。
    - 1回目に最短手数で解くと⭐⭐⭐、手を戻すと⭐⭐、それ以外のクリアは⭐です。
puzzle-again = 前に解けなかった問題です。今回はレートに影響しません。
puzzle-free = 今のは数えません。めくるのと組札へ送るのは0手です。
puzzle-counted = 列に置いたので、今のは1手です。
puzzle-slip = ❌ **{ $move }**はミスでした。{ $harm }
puzzle-slipped = ミスは**{ $move }**でした。{ $harm }
puzzle-too-many = もう{ $n }手では解けません。
puzzle-stuck = **もうクリアできません**。
puzzle-longer = この手順でも解けますが、手数が増えます。
puzzle-not-ready = 今日のパズルは1分ほどで用意できます。それまでこちらをどうぞ。
puzzle-at-par = { $stars } **{ $n }手でクリア**。最短です。
puzzle-over-par = { $stars } { $n }手でクリア。最短は{ $par }手です。
puzzle-unsolved = 未クリア。
puzzle-idea = **{ $theme }**：{ $idea }
puzzle-stands = 記録はベストの { $stars }
puzzle-rating = レート { $rating }（{ $gain }）
puzzle-rating-cause = { $rating }：{ $cause }
cause-hint = ヒントを使ったためです。
cause-undo = 手を戻したためです。
cause-restart = やり直したためです。
cause-slip = ミスがあったためです。
cause-too-many = 手数が多かったためです。
cause-gave-up = あきらめたためです。
cause-left = 前のパズルを途中でやめたためです。
cause-closed = 前のパズルが解き終える前に締め切られたためです。
puzzle-line = ハープのパズル { $day } { $stars }
puzzle-line-over = { $marks } { $moves }、{ $n }手オーバー
puzzle-solution = **解答** { $n }/{ $of }：{ $move }
puzzle-previous = 前へ
puzzle-next = 次へ
puzzle-done = 閉じる

theme-borrow = 借り出し
theme-hold-back = がまん
theme-twins = 双子
theme-make-room = 列空け
theme-split = 連番崩し
theme-rescue = 救出


crew-open = ここの誰でも動かせます。
crew-late = 他の人が先に動かしたので、今の操作は反映されていません。
crew-credits = プレイした人：{ $names }

occasion-together = みんなで
occasion-sparring = コーチと対戦
occasion-what-if = 振り返りから、記録なし
occasion-daily = { $day }のデイリー
occasion-past-daily = { $day }、ランキング対象外
occasion-challenge = 対戦
occasion-pasted = 貼り付け、記録なし

reached-win-won = { $moves }手でクリア
reached-par-won = { $moves }手でクリア
reached-win-home = 組札は{ $of }枚中{ $n }枚
reached-win-cleared = 取ったのは{ $of }枚中{ $n }枚
reached-par-home = 未クリア

score-win = **{ $n }点**

series-par = { $game }のパズル

ranking-win = 進み具合で最大100点、クリアで50点。ヒントと戻すは減点です。週の成績は上位5日分で決まります。
ranking-par = 一発で最短なら⭐3、戻して最短なら2、それ以外のクリアは1。週の成績は上位5日分で決まります。

about-borrow = { $name }：組札からカードを戻す
about-hold-back = { $name }：まだ組札に入れない
about-twins = { $name }：同じ2枚のどちらかを選ぶ
about-make-room = { $name }：Kのために列を空ける
about-split = { $name }：つながったカードを離す
about-rescue = { $name }：捨て札を列に移す

elsewhere-pack = 盤面のカードが1枚ずつそろっていません：{ $faults }。
elsewhere-foundation = { $text } は組札として読めません。H-0、S-A、D-T のように書きます。
elsewhere-columns = 盤面は1行1列で8列ですが、これは{ $n }列です。空き列はコロンだけを書きます。
elsewhere-shape = これはフリーセルの盤面ではありません。{ $column }列目の順不同のカードが、配られる枚数を超えています。
elsewhere-blank-lines = どの空行が空き列なのか判断できません。空き列はコロンだけの行にしてください。
elsewhere-move = { $number }手目の { $text } は標準表記ではありません。3a、a8、8h、26v4 のように書きます。
elsewhere-title = ゲームを貼り付ける
elsewhere-box = フリーセルの盤面、またはゲームの記録
elsewhere-example = 4C 2C 9C のようなカードを1列1行で8行。続けて手も書けます。


pace-quick = 短め { $n }分
pace-medium = 定番 { $n }分
pace-long = 長め { $n }分

language-name = 日本語

date-day = { DATETIME($day, dateStyle: "long") }

alias-klondike-1 = ソリティア,クロンダイク
alias-spider-1 = スパイダー

word-home = 組札,ホーム
word-cell = セル
word-gap = 空き
word-empty = 空の
word-waste = 捨て札
word-reserve = 予備札
word-col = 列
word-to = を
word-and = と
word-draw = めくる,次の周,配る

name-play = プレイ
name-board = 盤面
name-help = ヘルプ
name-rules = ルール
name-tutorial = チュートリアル
name-move = 入力
name-daily = デイリー
name-puzzle = パズル
name-leaderboard = ランキング
name-stats = 成績
name-challenge = 対戦
name-settings = 設定
name-forget = データ削除
name-server = サーバー
name-show = 表示
name-announce = 投稿
name-hide = 非表示
name-time = 時間
name-zone = タイムゾーン
name-hour = 時刻
name-language = 言語
name-game = ゲーム
name-level = 難易度
name-deal = 番号
name-private = 非公開
name-shuffle = シャッフル
name-together = みんなで
name-paste = 貼り付け
name-ended = 終了済み
name-moves = 手
name-date = 日付
name-theme = テーマ
name-period = 期間
name-scope = 範囲
name-player = プレイヤー
name-channel = チャンネル
name-role = ロール
name-hidden = 隠す
