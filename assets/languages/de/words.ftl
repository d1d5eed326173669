### Model-translated; no native speaker has checked it. Players are "du".
### stock Talon, waste Ablage, home Ziel, column Spalte, cell Zelle, run Folge, pass Durchgang, move Zug

card-card = { $rank }{ $suit }
    .spoken = { $suit } { $rank }

suit-spades = ♠
    .spoken = Pik
suit-hearts = ♥
    .spoken = Herz
suit-diamonds = ♦
    .spoken = Karo
suit-clubs = ♣
    .spoken = Kreuz

level-easy = Leicht
level-normal = Normal
level-hard = Schwer

pile-stock = Talon
pile-waste = Ablage
pile-reserve = Reserve
pile-column = Spalte
pile-foundation = Ziel
pile-cell = Zelle
pile-place = Platz

draw-draw = Ziehen
draw-redeal = Neuer Durchgang
draw-deal = Geben

game-harp = Harfe
game-short-harp = Kurze Harfe
game-big-harp = Große Harfe
game-endless-harp = Endlose Harfe
game-gargantua = Gargantua
game-double-1 = Doppel-Solitär (1 Karte)
game-double-3 = Doppel-Solitär (3 Karten)
game-klondike-1 = Klondike (1 Karte)
game-klondike-3 = Klondike (3 Karten)
game-forty-thieves = Vierzig Räuber
game-canfield = Canfield
game-spider-1 = Spider (eine Farbe)
game-spider-2 = Spider (zwei Farben)
game-spider-4 = Spider (vier Farben)
game-freecell = FreeCell
game-pyramid = Pyramide
game-tripeaks = TriPeaks
game-golf = Golf

summary-harp = Zwei Kartenspiele, Karten werden einzeln bewegt.
summary-short-harp = Harfe mit 48 Karten, für die Kaffeepause.
summary-big-harp = Zwei Kartenspiele, ganze Folgen, drei ziehen.
summary-endless-harp = Wie Große Harfe, beliebig viele Durchgänge.
summary-gargantua = Zwei Kartenspiele, ganze Folgen, zwei Durchgänge.
summary-double-1 = Zwei Kartenspiele, beliebig viele Durchgänge.
summary-double-3 = Zwei Kartenspiele, drei ziehen, ohne Limit.
summary-klondike-1 = Der Klassiker mit einem Kartenspiel.
summary-klondike-3 = Der Klassiker, mit je drei Karten vom Talon.
summary-forty-thieves = Zwei Kartenspiele, farbrein, ein Durchgang. Schwer.
summary-canfield = Ein Kartenspiel, vier Spalten und eine Reserve.
summary-spider-1 = Baue Folgen von König bis Ass, in einer Farbe.
summary-spider-2 = Baue Folgen von König bis Ass, in zwei Farben.
summary-spider-4 = Baue Folgen von König bis Ass, in vier Farben.
summary-freecell = Alle Karten offen, vier Zellen zum Parken.
summary-pyramid = Entferne Paare, die zusammen 13 ergeben.
summary-tripeaks = Räume drei Gipfel ab, eins höher oder tiefer.
summary-golf = Räume sieben Spalten ab, eins höher oder tiefer.

rank-1 = A
    .spoken = Ass
rank-11 = B
    .spoken = Bube
rank-12 = D
    .spoken = Dame
rank-13 = K
    .spoken = König

rule-columns = { $game } hat die Spalten 1 bis { $n }.
rule-no-borrowing = { $game }: Keine Karte kommt vom Ziel zurück.
rule-same-column = Eine Karte muss in eine andere Spalte.
rule-gap = { $game }: In eine leere Spalte darf nur ein König.
rule-gap-from-home = Aus dem Ziel darf nur ein König in eine leere Spalte.
rule-deal-on-gap = { $game }: Solange eine Spalte leer ist, wird nicht gegeben.
rule-no-cards = Es gibt keine Karten mehr zu ziehen.
rule-passes =
    { $n ->
        [one] { $game } erlaubt { $n } Durchgang durch den Talon, und keiner ist übrig.
       *[other] { $game } erlaubt { $n } Durchgänge durch den Talon, und keiner ist übrig.
    }
rule-no-pass = Es ist kein Durchgang mehr übrig.
rule-short-column = Spalte { $column } hat keine { $n } offenen Karten.
rule-empty-column = Spalte { $column } ist leer.
rule-top-only = { $pile }: Nur die oberste Karte lässt sich bewegen.
rule-no-pile = { $pile }: Das gibt es in diesem Spiel nicht ({ $game }).
rule-empty-pile = { $pile }: Dort liegt keine Karte.
rule-cells = { $game } hat die Zellen 1 bis { $n }.
rule-empty-cell = Zelle { $n } ist leer.
rule-cell-takes = Eine Zelle fasst eine Karte, die letzte einer Spalte.
rule-cells-full = Keine Zelle ist frei.
rule-no-room =
    { $n ->
        [one] Mit diesen freien Zellen und Spalten kann höchstens { $n } Karte dorthin.
       *[other] Mit diesen freien Zellen und Spalten können höchstens { $n } Karten dorthin.
    }
rule-whole-runs = { $game }: Nur eine ganze Folge von König bis Ass geht ins Ziel, und zwar von selbst.
rule-already-home = Diese Karte ist schon im Ziel.
rule-home-singly = Karten gehen einzeln ins Ziel.
rule-not-next-home = Karten gehen der Reihe nach ins Ziel, und { $card } ist noch nicht dran.
rule-singly = { $game }: Karten werden einzeln bewegt.
rule-king-run = { $game }: Mehrere Karten lassen sich nur bewegen, wenn ein König sie in eine leere Spalte führt.
rule-suit-run = { $game }: Nur eine Folge einer Farbe wird als Ganzes bewegt.
rule-too-long = Ein Spiel hat höchstens { $most } Züge. Nimm Züge zurück oder beginne neu.
rule-needs-places = { $game }: Ein Zug sagt, wohin eine Karte geht, etwa 5-3.
rule-name-card = { $game }: Ein Zug ist eine Karte wie 7H, oder d zum Ziehen.
rule-name-pair = { $game }: Ein Zug ist ein Paar wie 7H+6D, ein König, oder d zum Ziehen.
rule-thirteen = { $game }: Zwei Karten gehen weg, wenn sie 13 ergeben, ein König allein.
rule-not-free = Nur eine freie Karte kann gespielt werden: offen und ohne Karte darauf.
rule-no-corner = { $game }: König und Ass passen nicht aufeinander.
rule-neighbours = Auf die Ablage darf eine Karte, die eins höher oder tiefer ist als die oberste.
rule-building-alternate = { $game }: Spalten werden abwärts gebaut, Rot und Schwarz im Wechsel.
rule-building-suit = { $game }: Spalten werden abwärts gebaut, in derselben Farbe (♠ auf ♠).
rule-building-any = { $game }: Spalten werden abwärts gebaut, die Farbe ist egal.
rule-run-alternate = Karten lassen sich nur als absteigende Folge zusammen bewegen, Rot und Schwarz im Wechsel.
rule-run-suit = Karten lassen sich nur als absteigende Folge einer Farbe zusammen bewegen.
rule-run-any = Karten lassen sich nur als absteigende Folge zusammen bewegen.

notation-not-a-card = { $text } ist keine Karte. Karten sehen so aus: 7H, TD oder KS.
notation-not-a-move = { $text } ist kein Zug. Züge sehen so aus: d, w-3, 5-f oder 5-3x4.
notation-deal-number = Eine Spielnummer ist eine ganze Zahl von 0 bis { $most }.
notation-no-game = Das Spiel { $text } gibt es nicht. Es gibt: { $known }.
notation-near-game = Das Spiel { $text } gibt es nicht. Meintest du { $games }?
notation-no-level = Die Stufe { $text } gibt es nicht. Es gibt: { $known }.
house-button = Hausregeln
house-choose = **Hausregeln: { $game }.** Solche Spiele zählen in keiner Statistik. Du kannst diese Regeln auch als Spiel eintippen: `{ $spelling }`
house-play = Mit diesen Regeln spielen
house-rules = Hausregeln: { $changes }.
house-passes =
    { $n ->
        [one] { $n } Durchgang
       *[other] { $n } Durchgänge
    }
house-passes-unlimited = beliebig viele Durchgänge
house-draw = { $n } ziehen
house-gap-king = Könige füllen Lücken
house-gap-any = jede Karte füllt Lücken
house-runs-none = keine Folge zieht
house-runs-king = Königsfolgen ziehen
house-runs-any = jede Folge zieht
house-uncounted = Dieses Spiel zählt in keiner Statistik.
house-unproved = Kein lösbares Spiel wurde rechtzeitig gefunden.
house-unranked = Mit Hausregeln gibt es für { $game } kein Tagesspiel, kein Duell, keine Analyse und kein Spiel gegen den Trainer.
house-no-rule = Es gibt keine Hausregel { $text }. Die Regeln sind: { $known }.
house-no-value = Die Hausregel { $name } kann nicht { $text } sein. Ihre Werte sind: { $known }.
house-twice = Die Hausregel { $name } ist doppelt angegeben.
house-not-taken = Für { $game } gibt es keine Hausregeln, nur für Harfe, Klondike und Verwandte.
house-no-spelling = Diese Regeln für { $game } lassen sich nicht aufschreiben, weil sie kein bekanntes Spiel mit Hausregeln sind.

record-shape = Eine Aufzeichnung ist ein JSON-Objekt mit "format", "game" und "deck".
record-unknown-text = Dieser Text ist kein Spiel. Der Bot liest eine Aufzeichnung in JSON oder eine einzelne FreeCell-Stellung mit einer Spalte je Zeile, auf die Züge wie 3a 8h folgen dürfen.
record-at-line = Zeile { $line }: { $cause }
record-no-key = In der Aufzeichnung fehlt "{ $name }".
record-not-text = "{ $name }" muss ein einzelner Text sein, nicht { $text }.
record-not-count = "{ $name }" muss eine ganze Zahl von 0 bis { $most } sein, nicht { $text }.
record-not-utf = "{ $name }" enthält Bytes, die kein UTF-8 sind. Speichere die Datei als UTF-8.
record-format = Das Format { $text } ist unbekannt; diese Version liest die Formate 1 und 2.
record-pack = Diese { $n } Karten sind nicht die { $pack } Karten des Spiels ({ $game }): { $faults }.
record-missing = es fehlen { $cards }
record-surplus = zu oft { $cards }
record-broken = Die Aufzeichnung in Zeile { $line } ist kein gültiges JSON: { $cause }.
record-too-deep = zu groß oder zu tief verschachtelt
record-cut-short = sie endet zu früh
record-goes-wrong = der Fehler beginnt bei { $text }
record-too-long = Eine Aufzeichnung hat höchstens { $most } Zeichen.
record-too-long-at = Zeile { $line }: Eine Aufzeichnung hat höchstens { $most } Zeichen.
record-too-many-moves = Eine Aufzeichnung hat höchstens { $most } Züge; diese hat { $n }.
record-bad-move = Zug { $number }: { $cause }
record-illegal = Zug { $number } ({ $move }) ist nicht erlaubt: { $cause }
record-near-key = Die Aufzeichnung hat den Schlüssel { $text }. Ist "{ $name }" gemeint, schreib ihn so; sonst benenne ihn um.
record-key-twice = Die Aufzeichnung hat "{ $name }" zweimal, verschieden geschrieben. Behalte eins.

position-shape = Format 2 braucht "start" mit einer Liste "columns", ein Text je Spalte.
position-columns = { $game } hat { $n } Spalten, die Stellung nennt { $found }. Eine leere ist "".
position-no-cells = { $game } hat keine Zellen.
position-cells = "cells" ist eine Liste von { $n } Texten, je eine Karte oder "" für eine freie Zelle.
position-face-down = Spalte { $column } endet verdeckt. Setze ihre oberste Karte hinter das |.
position-redeals =
    { $n ->
        [one] { $game } erlaubt höchstens { $n } neuen Durchgang, "redeals_left" ist also zu hoch.
       *[other] { $game } erlaubt höchstens { $n } neue Durchgänge, "redeals_left" ist also zu hoch.
    }
position-needs-base = { $game } braucht den Startwert "base", etwa "7".
position-not-a-rank = "base" { $text } ist kein Kartenwert. Die Werte sind A, 2 bis 9, T, J, Q und K.
position-no-base = { $game } hat kein "base": Das Ziel beginnt mit dem Ass.
position-surplus = Diese Karten kommen öfter vor, als das Spiel ({ $game }) sie hat: { $cards }.
position-not-home = Nicht genannte Karten sind im Ziel, aber für { $cards } geht das nicht: Eine frühere Karte ist noch im Spiel.
position-broken-runs = Nicht genannte Karten sind im Ziel, aber für { $cards } geht das nicht: Nur ganze Folgen gehen ins Ziel.
position-places = { $game } hat { $n } Plätze, die Stellung nennt { $found }. Ein leerer ist -.
position-hollow = Platz { $n } ist leer, obwohl eine Karte darauf liegt.
position-needs-waste = { $game } braucht eine Karte in "waste".

look-green = Grüner Filz
look-blue = Meerblau
look-wine = Weinroter Samt
look-night = Mitternacht
look-classic = Klassisch
look-four-colour = Vier Farben
look-high-contrast = Hoher Kontrast

count-move =
    { $n ->
        [one] { $n } Zug
       *[other] { $n } Züge
    }
count-hint =
    { $n ->
        [one] { $n } Tipp
       *[other] { $n } Tipps
    }
count-undo =
    { $n ->
        [one] { $n } Rücknahme
       *[other] { $n } Rücknahmen
    }
count-restart =
    { $n ->
        [one] { $n } Neustart
       *[other] { $n } Neustarts
    }

caption-draw = Ziehen
caption-redeal = Ziehen (neuer Durchgang)
caption-move = { $cards } { $source } → { $target }
    .spoken = { $cards } aus { $source } auf { $target }
caption-run = { $card }+{ $n }
    .spoken = { $card } plus { $n }
caption-home = Ziel
    .spoken = den Zielstapel
caption-onto = { $card } Spalte { $column }
    .spoken = { $card } in Spalte { $column }
caption-gap = leere Spalte { $column }
    .spoken = die leere Spalte { $column }
caption-cell = Zelle
    .spoken = eine Zelle
caption-pair = { $card } + { $other }
    .spoken = { $card } und { $other }

source-column = Spalte { $column }
    .spoken = Spalte { $column }
source-waste = Ablage
    .spoken = der Ablage
source-reserve = Reserve
    .spoken = der Reserve
source-foundation = Ziel
    .spoken = dem Ziel
source-cell = Zelle
    .spoken = der Zelle

typed-too-long = Das ist zu lang: höchstens { $most } Zeichen auf einmal.
typed-empty = Darin steckt kein Zug. Versuche d (ziehen) oder 7h 3 (7♥ in Spalte 3).
typed-not-a-move = Zug { $number }, { $text }, ist unverständlich. Versuche d (ziehen) oder 7h 3 (7♥ in Spalte 3).
typed-in-list = Zug { $number }, { $text }: { $cause }
typed-ambiguous = Das kann mehrere Züge meinen. Tippe { $moves }.
typed-ambiguous-unseen = Das kann mehrere Züge meinen. Schick nur die Züge davor, und sieh dir den Tisch noch einmal an.
typed-no-base = Keine Spalte endet mit { $card }.
typed-no-gap = So eine leere Spalte gibt es nicht.
typed-no-card = { $card } liegt nirgends offen oder kann nicht dorthin.
typed-no-move = Diese Karte kann nirgends hin.
typed-returned =
    { $cause }
    Es wurde nichts gespielt. Deine Eingabe: { $text }
typed-box = Ein Zug oder mehrere
typed-example = d zieht. 7h 3 legt 7♥ in Spalte 3.
typed-cell-example = 7h 3 legt 7♥ in Spalte 3, und 7h Zelle legt sie in eine Zelle.
typed-charged =
    { $n ->
        [one] { $cause } Deine Züge davor haben neue Karten gezeigt, daher kostet das { $n } Punkt.
       *[other] { $cause } Deine Züge davor haben neue Karten gezeigt, daher kostet das { $n } Punkte.
    }
typed-stopped = { $cause } Die Züge davor wurden gespielt.
typed-cell-taken = Zelle { $letter } ist belegt.
typed-as-card = { $text } wurde als Karte { $card } gelesen, nicht als Standardnotation.
typed-as-standard = Als Standardnotation gelesen: { $text } nennt Plätze und keine Karte.
typed-not-a-card = Zug { $number }, { $text }, ist unverständlich. Versuche d (ziehen) oder 7h (7♥ spielen).
typed-not-a-pair = Zug { $number }, { $text }, ist unverständlich. Versuche d (ziehen) oder 7h+6d (7♥ und 6♦ entfernen).
typed-card-example = d zieht. 7h 8s spielt 7♥ und dann 8♠.
typed-pair-example = d zieht. 7h+6d entfernt 7♥ und 6♦.
typed-two-meanings = { $text } kann zweierlei heißen. Tippe { $card } für die Karte, sonst { $move }.
typed-ace-or-ten = { $text } kann das Ass oder die Zehn sein. Tippe { $ace } für das Ass oder { $ten } für die Zehn.
typed-near = { $cause } Meintest du { $name }?

hint-guess = Das ist nur geraten. { $why }
hint-hurried = Der Bot ist beschäftigt, also ist das geraten. { $why }
hint-won = Das Spiel ist gewonnen.
hint-lost = Dieses Spiel ist nicht mehr zu gewinnen.
hint-dead-end = Kein Zug hilft mehr.
hint-stuck = Kein Zug scheint zu helfen.
hint-coach = Der Trainer rät dazu. { $why }
hint-peeked = { $why } Das beruht auf Karten, die du nicht siehst.
why-gain = { $move }: { $gain }
why-manoeuvre = { $aim } Beginne mit { $move }.
aim-win = Gewinne das Spiel.
aim-run = Vervollständige eine Folge.
aim-free =
    { $n ->
        [one] Räume Spalte { $column }, in der { $n } Karte verdeckt liegt.
       *[other] Räume Spalte { $column }, in der { $n } Karten verdeckt liegen.
    }
aim-reserve = Nimm eine Karte aus der Reserve.
aim-home = Bring { $card } ins Ziel.
aim-stock = Schaff Platz für { $card } aus dem Talon.
aim-empty = Leere Spalte { $column }.
aim-join = Verbinde Karten zu längeren Folgen.
aim-pair = Zieh, bis du { $cards } entfernen kannst.
aim-chain = Spiel die Kette { $cards }.
aim-chain-stop = Spiel die Kette { $cards }, und hör dort auf.
aim-draw-chain = Zieh, bis du { $cards } spielen kannst.
why-harm = { $move } ist schlechter: { $harm }
why-proved = { $move }: Das führt zum Sieg.
why-judged = { $move }: Das sieht am besten aus.
why-preferred = { $move }: Das sieht besser aus als { $other }.
gain-wins = Damit ist das Spiel gewonnen.
gain-completes = Das vollendet eine Folge.
gain-turns-up =
    { $n ->
        [one] Das deckt die letzte verdeckte Karte in Spalte { $column } auf.
       *[other] Das deckt eine von { $n } verdeckten Karten in Spalte { $column } auf.
    }
gain-reveals =
    { $n ->
        [one] Das deckt eine Karte auf.
       *[other] Das deckt { $n } Karten auf.
    }
gain-reserve = Die Reserve wird um eine Karte kleiner.
gain-safe = Keine andere Karte braucht diese noch.
gain-twin-home = Dann kann die zweite Karte { $card } ins Ziel.
gain-then-home = Dann kann { $card } ins Ziel.
gain-then-onto = Dann passt { $card } auf { $other }.
gain-then-gap = Dann kann { $card } in die leere Spalte.
gain-then-turns-up = Dann kann { $card } weg und deckt eine Karte auf.
gain-empties = Das räumt Spalte { $column } frei.
gain-fills = Solange eine Spalte leer ist, kannst du nicht geben.
gain-in-suit = Das ergibt eine Folge aus { $n } Karten in derselben Farbe (♠ auf ♠).
gain-cell = Das macht eine Zelle frei.
gain-digs-lower = Darunter liegt { $card } und muss zuerst heraus.
gain-digs = Weiter unten liegt { $card } und kann ins Ziel.
gain-saves = Das nächste Ziehen würde { $card } begraben.
gain-uncovers = Das legt { $card } frei.
gain-uncovers-waste = Das legt { $card } auf der Ablage frei.
gain-from-stock = Das holt eine Karte aus dem Talon.
gain-free-look = Die Durchgänge sind unbegrenzt, also kostet das Durchsehen nichts.
gain-no-move = Keine Karte ist spielbar.
gain-nothing-new = kein Zug deckt eine Karte auf oder vollendet eine Folge.
gain-can-wait = die Ablage hat nichts Spielbares, und die anderen Züge können warten.
gain-comes-again = { $card } kann warten, denn die Ablage kommt wieder.
gain-redeal = so kommt die Ablage wieder in den Talon.
gain-no-pair = kein Paar nimmt eine Karte aus der Pyramide.
gain-keeps = so bleibt { $card } für später.
gain-clears-one = das räumt eine Karte vom Tisch.
gain-king = Ein König braucht keinen Partner.
gain-chain = Danach kannst du { $cards } spielen.
gain-clears =
    { $n ->
        [one] Das entfernt eine Karte aus der Pyramide.
       *[other] Das entfernt { $n } Karten aus der Pyramide.
    }
harm-dead-end = Danach hilft kein Zug mehr.
harm-buries =
    { $n ->
        [one] Das begräbt im letzten Durchgang { $card }.
       *[other] Das begräbt im letzten Durchgang { $n } Karten, darunter { $card }.
    }
harm-pass =
    { $n ->
        [one] Das verbraucht einen Durchgang.
       *[other] Das verbraucht { $n } Durchgänge.
    }
harm-skips = Dann muss { $card } bis zum nächsten Durchgang warten.
harm-deals = Das deckt jede Spalte zu.
harm-covers = Das deckt { $card } zu.
harm-covers-home = Das deckt { $card } zu, statt die Karte ins Ziel zu lassen.
harm-no-place = Dann ist für { $card } kein Platz mehr.
harm-cell = Das belegt eine Zelle.
harm-gap = Das füllt die letzte leere Spalte.
harm-mixes = Gemischte Farben lassen sich nicht zusammen bewegen.
harm-blocks =
    { $n ->
        [one] Das blockiert eine verdeckte Karte in Spalte { $column }.
       *[other] Das blockiert { $n } verdeckte Karten in Spalte { $column }.
    }
harm-forgoes = Damit verfällt { $move }, obwohl es jetzt passt.
harm-no-partner = Dann lässt sich { $card } nie mehr entfernen.
harm-stuck = Dann kommt { $card } nie mehr aus Spalte { $column } heraus.
harm-never-home = Dann kommt { $card } nie mehr ins Ziel.
harm-extra = Dann braucht { $card } einen Zug mehr.
harm-returns = Dann muss { $card } aus dem Ziel zurück.
harm-wasted = Das verschenkt einen Zug.
harm-lost = Dann ist das Rätsel nicht mehr lösbar.
harm-longer = Das braucht mehr Züge.

step-last = Zuletzt: { $step }
told-moved = Dein Zug: { $move }.
told-cleared = Du hast { $cards } abgeräumt.
told-drew = Du hast { $cards } gezogen.
told-drew-many = Du hast { $n }-mal gezogen, zuletzt { $card }.
told-redealt = Die Ablage wurde wieder zum Talon.
told-dealt = Jede Spalte hat eine Karte bekommen.
told-turned = In Spalte { $column } wurde { $card } aufgedeckt.
told-revealed = { $card } wurde aufgedeckt.
told-reserve = In der Reserve liegt jetzt { $card }.
told-refilled = { $card } hat Spalte { $column } gefüllt.
told-run-left = Eine Folge in { $suit } ging ins Ziel.
told-homed = Ins Ziel kam: { $cards }.
told-many-homed = { $n } Karten gingen ins Ziel.
told-more = Dann geschahen { $n } weitere Dinge.
step-drew = { $cards } gezogen
step-redealt = neuer Durchgang
step-dealt = eine Reihe gegeben
step-run-left = eine Folge in { $suit } ging ins Ziel
step-many-homed =
    { $n ->
        [one] { $n } Karte ins Ziel
       *[other] { $n } Karten ins Ziel
    }
step-more = { $n } weitere

scene-deals-left = noch { $n }-mal geben
scene-unlimited = Ohne Limit
scene-hint = Tipp: { $move }.
scene-empty = leer
scene-stock = Talon: { $n }.
scene-stock-redeal = Talon: { $n }, ein neuer Durchgang ist möglich.
scene-waste = Ablage: { $card }.
scene-waste-fan = Ablage: { $card }, darunter { $under }.
scene-reserve = Reserve: { $card }, insgesamt { $n }.
scene-no-reserve = Reserve: leer.
scene-cells = Zellen: { $cards }.
scene-free-cells = Zellen: alle { $n } frei.
scene-free = frei
scene-runs = Fertige Folgen: { $n } von { $of }.
scene-home = Ziel: { $cards }.
scene-home-base = Ziel, Startwert { $rank }: { $cards }.
scene-column = Spalte { $column }: { $cards }.
scene-column-down = Spalte { $column }: { $n } verdeckt, { $cards }.
scene-gaps =
    { $n ->
        [one] Leere Spalte: { $columns }.
       *[other] Leere Spalten: { $columns }.
    }
scene-stock-shown = Talon, nächste Karte zuerst: { $cards }.
scene-coming = Später in diesem Durchgang spielbar: { $cards }.
scene-coming-next = Im nächsten Durchgang spielbar: { $cards }.
scene-pass = Durchgang { $n }/{ $of }
scene-left =
    { $n ->
        [one] noch { $n } Zug
       *[other] noch { $n } Züge
    }
scene-over =
    { $n ->
        [one] { $n } Zug zu viel
       *[other] { $n } Züge zu viel
    }
scene-row = Reihe { $n }: { $cards }.
scene-gone = { $n } weg
scene-face-down = { $n } verdeckt
scene-free-card = { $card } (frei)
scene-stock-top = Talon: { $n }, oben { $card }.
scene-won-home = Alle { $n } Karten sind im Ziel.
scene-won-cleared = Alle { $n } Karten sind abgeräumt.

picture-base = Start { $rank }
picture-runs = Folgen
picture-of = { $n } von { $of }
picture-reserve = Reserve
picture-won = Gewonnen!
picture-in-moves =
    { $n ->
        [one] in { $n } Zug
       *[other] in { $n } Zügen
    }
picture-cards-home = Fortschritt
picture-won-of = { $n } von { $of } gewonnen
picture-day-won = Gewonnen
picture-day-played = Gespielt
picture-day-rest = Ruhetag
picture-rating = Wertung über { $n } Rätsel
picture-next-first = Talon, nächste zuerst
picture-puzzle = Rätsel: { $game }
picture-home = Ziel
picture-left =
    { $n ->
        [one]
            Zug
            übrig
       *[other]
            Züge
            übrig
    }
picture-over =
    { $n ->
        [one]
            Zug
            zu viel
       *[other]
            Züge
            zu viel
    }
picture-gaps =
    { $n ->
        [one] leer
       *[other] { $n } leer
    }
picture-solved-in = Gelöst in { $n } Zügen
picture-can-be = Es geht in { $n }
picture-by-threes = Talon, je drei Karten
picture-hinted =
    { $n ->
        [one] Fortschritt, mit { $n } Tipp
       *[other] Fortschritt, mit { $n } Tipps
    }
picture-pairs =
    Paare ergeben 13
    { $jack } 11, { $queen } 12, { $king } 13
picture-neighbours =
    Eins höher
    oder tiefer
picture-no-corner =
    Eins auf oder ab,
    nicht { $king } zu { $ace }
picture-chain = Kette { $n }

stock-title = Der Talon
stock-seen = Der Talon, soweit du ihn gesehen hast.
stock-ticked = Karten mit Haken kommen oben an, wenn du davor keine nimmst
stock-unseen =
    { $n ->
        [one] { $n } Karte noch nicht gesehen
       *[other] { $n } Karten noch nicht gesehen
    }
stock-empty = Leer
stock-stock = Talon, nächste Karte zuerst
stock-waste = Ablage, oberste Karte zuletzt
stock-next-pass = Ablage, wie im nächsten Durchgang
stock-playable = { $text } (spielbar)

guide-alt = Der Tisch: { $game }.
guide-stock = Talon
guide-waste = Ablage
guide-deals = Eine Karte je Spalte, wenn keine leer ist
guide-draws =
    { $n ->
        [one] Je { $draw } auf die Ablage, { $n } Durchgang
       *[other] Je { $draw } auf die Ablage, { $n } Durchgänge
    }
guide-runs = Fertige Folgen
guide-foundations = Ziel
guide-whole-runs = König bis Ass einer Farbe geht vom Tisch
guide-from-base = Farbrein ab Startwert, auch Ass auf König
guide-from-lowest = Farbrein von { $rank } bis König
guide-columns = Spalten
guide-moving = Bewegen
guide-gap = Leere Spalte
guide-refilled = Die Reserve füllt sie, solange sie reicht
guide-cells = Freie Zellen
guide-hold = Jede fasst eine beliebige Karte
guide-unlimited = Je { $draw } auf die Ablage, beliebig oft
guide-building-alternate = Abwärts, Rot und Schwarz im Wechsel
guide-building-suit = Abwärts und farbrein
guide-building-any = Abwärts, die Farbe ist egal
guide-takes-king = Nimmt einen König
guide-takes-any = Nimmt jede Karte

moving-run = Jede Folge wird als Ganzes bewegt
moving-suit_run = Eine Folge einer Farbe wird als Ganzes bewegt
moving-king_run = Karte für Karte, außer der Folge eines Königs
moving-single = Immer nur eine Karte
moving-room = Eine Karte, plus eine je freie Zelle

label-move = { $card }{ $source }→{ $target }{ $place }
    .spoken = { $card }{ $source } auf { $target }{ $place }
label-gap = leer
    .spoken = eine leere Spalte
label-at-column = ({ $column })
    .spoken = { " " }in Spalte { $column }
label-at-waste = (Ablage)
    .spoken = { " " }von der Ablage
label-at-reserve = (Reserve)
    .spoken = { " " }aus der Reserve
label-at-cell = (Zelle)
label-at-foundation = (Ziel)
    .spoken = { " " }vom Ziel
label-chain = { $move } ({ $n } Karten)
    .spoken = { $move }, insgesamt { $n } Karten
label-fetch = { $draw } { $move }
    .spoken = { $draw }, dann { $move }
label-draws =
    { $n ->
        [one] Einmal ziehen
       *[other] { $n }-mal ziehen
    }
label-skip = { $n } weiter, { $move }
    .spoken =
        { $n ->
            [one] { $n } Karte überspringen, dann { $move }
           *[other] { $n } Karten überspringen, dann { $move }
        }
label-bury = ⚠ { $n } begraben, { $move }
    .spoken = { $n } in der Ablage begraben, dann { $move }
label-pass = { $start }, { $move }
    .spoken = { $start }, dann { $move }
label-pass-skip = { $start }, { $n } weiter, { $move }
    .spoken = { $start }, { $n } überspringen, dann { $move }
label-pass-bury = ⚠ Neuer Durchgang, { $n } begraben, { $move }
    .spoken = Letzten Durchgang beginnen und { $n } begraben, dann { $move }
label-new-pass = Neuer Durchgang
label-numbered-pass = Durchgang { $n }
label-last-pass = Letzter Durchgang
label-all-home = Alle { $n } ins Ziel
label-menu =
    { $n ->
        [one] { $n } weiterer Zug
       *[other] { $n } weitere Züge
    }
label-others = { $n } weitere…
label-borrowings = Aus dem Ziel…
label-stock-farther = Weiter hinten im Talon
label-menu-and-stock = Weitere Züge, auch aus dem Talon
label-next-pass = Im nächsten Durchgang…
label-other-twin = 2. { $card }
    .spoken = die zweite Karte { $card }
label-where-to = { $card }→…
    .spoken = { $card }, mit mehreren Plätzen

button-draw = Ziehen
button-draw-on = Ziehen, bis eine passt
button-finish = Abschließen
button-play-out = Zu Ende spielen (zählt als Tipp)
button-undo = Zurück
button-redo = Wieder vor
button-restart = Neustart
button-go-back = Zurückgehen
button-give-up = Aufgeben
button-end = Spiel beenden
button-hint = Tipp
button-follow =
    { $n ->
        [one] Diesen { $n } Zug machen
       *[other] Diese { $n } Züge machen
    }
button-outlook = Kann ich noch gewinnen?
button-more = Mehr
button-type = Züge eintippen
button-stock = Talon ansehen
button-rules = Regeln
button-again = Neues Spiel
button-same = Dieselben Karten
button-share = Teilen
button-ranks = Rangliste
button-review = Analyse
button-replay = Replay posten
button-export = Export
button-back = Zum Spiel
button-play = { $game } spielen
button-my-own = Eigenes Spiel starten
button-retry = Noch einmal
button-another = Nächstes Rätsel
button-today = Tagesrätsel
button-todays-game = Tagesspiel
button-priced = { $label } −{ $n }
    .spoken =
        { $n ->
            [one] { $label }, kostet { $n } Punkt
           *[other] { $label }, kostet { $n } Punkte
        }
button-draw-rest = Den Rest ziehen
button-draw-last = ⚠ Letzten Durchgang leeren
    .spoken = Letzten Durchgang leeren
button-empty = Leer
button-back-moves =
    { $n ->
        [one] { $n } Zug zurück
       *[other] { $n } Züge zurück
    }
button-take-back = Zurücknehmen
button-find-slip = Zu meinem Fehler (ein Tipp)
button-easy = Leichtes Spiel starten
button-alike = Mehr davon
button-solution = Lösung
button-coach = Gegen den Trainer
button-anyway = Trotzdem: { $label }

command-draw-on = weiter
command-undo = rückgängig
command-hint = hinweis
command-outlook = chance
command-give-up = beenden
command-stock = talon
command-more = hilfe
command-again = neu
command-same = nochmal
command-export = aufzeichnung
command-auto = auto
command-stats = statistik
command-quit = ende
command-yes = j,ja
command-another = rätsel,nächstes

confirm-restart = Neu beginnen? Das zählt, als nähmst du jeden Zug zurück.
confirm-restart-yes = Ja, neu beginnen
confirm-give-up = Dieses Spiel endgültig beenden?
confirm-give-up-yes = Ja, aufgeben

tag-together = Gemeinsam
tag-sparring = Gegen Trainer
tag-what-if = Was wäre, wenn
tag-daily = Tagesspiel
tag-past-daily = Altes Tagesspiel
tag-challenge = Duell
tag-pasted = Eingefügt

deal-winnable = lösbar
deal-number = lösbares Spiel { $number }
deal-unproved = Spiel { $number }, vielleicht unlösbar
deal-microsoft = Microsoft-Spiel { $number }
deal-microsoft-lost = Microsoft-Spiel { $number }, unlösbar
deal-microsoft-unproved = Microsoft-Spiel { $number }, vielleicht unlösbar
deal-own = Spiel { $number }, kein Microsoft-Spiel
deal-microsoft-proved = lösbares Microsoft-Spiel { $number }

board-hint = 💡 { $why }
    .spoken = Tipp: { $why }
board-clock = Die Uhr läuft. Schluss { $when }.
board-beat =
    { $n ->
        [one] Ein Sieg in weniger als { $n } Zug bringt Extrapunkte. Es endet { $when }.
       *[other] Ein Sieg in weniger als { $n } Zügen bringt Extrapunkte. Es endet { $when }.
    }
board-points =
    { $n ->
        [one] { $n } Punkt
       *[other] { $n } Punkte
    }
board-count =
    { $n ->
        [one] Vorgabe: { $n } Zug
       *[other] Vorgabe: { $n } Züge
    }
board-chain = 🔥 Eine Kette aus { $n } Karten!
    .spoken = Eine Kette aus { $n } Karten!
board-stale = Dieser Knopf war veraltet. Das ist der aktuelle Stand.
board-later = Analyse und Replay gibt es { $when }.
board-fill-gap = Fülle die leere Spalte, bevor du gibst.
board-last-pass = ⚠ Letzter Durchgang. Eine begrabene Karte wird erst frei, wenn die Karten darauf gespielt sind.
board-tray = Unter den Spalten liegt der Talon, der Reihe nach. Goldene Karten passen jetzt, graue bleiben verdeckt.
board-next-is-last = ⚠ Der nächste Durchgang ist der letzte.
board-won =
    { $n ->
        [one] 🎉 **Gewonnen in { $n } Zug!**
       *[other] 🎉 **Gewonnen in { $n } Zügen!**
    }
board-over-home = Spiel vorbei: { $n } von { $of } Karten im Ziel
board-over-cleared = Spiel vorbei: { $n } von { $of } Karten abgeräumt
board-at-best-home = Spiel vorbei. Zeitweise waren { $n } von { $of } Karten im Ziel
board-at-best-cleared = Spiel vorbei. Zeitweise waren { $n } von { $of } Karten abgeräumt

outlook-winnable = **Ja**, du kannst noch gewinnen. Der Tipp zeigt, wie.
outlook-unwinnable = **Nein**, das ist nicht mehr zu gewinnen.
outlook-unknown = **Unklar.** Es wurde kein Weg gefunden.
outlook-back =
    { $n ->
        [one] Vor { $n } Zug war es noch zu gewinnen.
       *[other] Vor { $n } Zügen war es noch zu gewinnen.
    }
outlook-chance = Von hier gewinnt der Trainer in **etwa { $chance }** der Fälle.

task-1 = In einer Spalte kommt eine rote 6 auf eine schwarze 7, und so weiter. Leg 6♥ auf 7♠.
task-2 = Das hat ein Ass aufgedeckt. Du gewinnst, wenn alle Karten von Ass bis König im Ziel sind. Lege das Ass dorthin.
task-3 = Für neue Karten drücke Ziehen.
task-4 = Die oberste Karte der Ablage ist spielbar. Lege 5♣ auf 6♥.
task-5 = Hier ist ein neuer Tisch. Bei der Harfe werden Karten einzeln bewegt. Um 9♠ zu befreien, parke erst 7♣ auf 8♦.
task-6 = 8♥ passt auch auf 9♣. Lege sie dorthin.
task-7 = Jetzt ist 9♠ frei. Leg die Karte um, und eine neue wird aufgedeckt.
task-8 = Hier ist ein neuer Tisch. 6♣ braucht eine rote 7, und eine liegt im Ziel. Hole 7♥ zurück auf 8♠.
task-9 = Lege jetzt 6♣ auf 7♥.
task-10 = Hier ist ein neuer Tisch. Ein König braucht eine leere Spalte, also bewege zuerst die Karte in Spalte 1.
task-11 = Ein König darf seine ganze Folge in eine leere Spalte mitnehmen. Lege ihn dorthin.
task-12 = Der Talon ist leer. Drücke „{ draw-redeal }“, dann kommt die Ablage noch einmal. Das geht zweimal pro Spiel.
task-done = Das ist schon ganz Harfe. Probier als Nächstes die kurze Variante: Sie dauert fünf Minuten, und Tipp hilft dir weiter.
task-left = Du hast die Anleitung beendet. /tutorial startet sie neu.
task-title = Anleitung
task-heading = **Anleitung { $n }/{ $of }**
task-follow = Dieser Zug kommt später. { $text }

review-heading = **Analyse**
review-habit = **Nächstes Mal:** { $habit }
review-drawn-past = Du hast { $n }-mal gezogen, obwohl eine Karte spielbar war.
review-move = Zug { $n }
review-way-on = Der Weg weiter
ending-won = Deine Züge: **{ $n }**. Der Trainer mit denselben Karten: **{ $coach }**.
ending-won-alone = Du hast ein Spiel gewonnen, das der Trainer verliert.
ending-unwinnable = Dieses Spiel war gar nicht zu gewinnen.
ending-undecided = Der Bot kann nicht sagen, ob dieses Spiel zu gewinnen war.
ending-undecided-after = Vor Zug { $n } war das Spiel noch zu gewinnen. Für die Zeit danach weiß es der Bot nicht.
review-percent = { $n } %
review-working = Der Trainer geht dein Spiel durch … { $done }
review-chart = Geschätzte Gewinnchance
review-alt = Die Siegchance im Lauf des Spiels: { $chances }.
review-overview = Übersicht
review-tell = Zeigen
review-from-here = Von hier spielen

afterwards-record = Dieses Spiel als Datei, für `harp-bot replay`.
afterwards-replay =
    { $n ->
        [one] { $name } hat { $game } in { $n } Zug gespielt.
       *[other] { $name } hat { $game } in { $n } Zügen gespielt.
    }
afterwards-replay-alt = Das Spiel, Zug für Zug.

start-already = Du hast schon ein offenes Spiel: { $game }.
start-continue = Weiterspielen
start-replace = Aufgeben und neu beginnen
start-choose = Wähle ein Spiel
start-open = Du hast { $n } offene Spiele.
start-ended = Wähle eines deiner beendeten Spiele.
start-none-ended = Du hast noch kein Spiel beendet.
start-other-game = Wähle ein Spiel

result-points =
    { $n ->
        [one] **{ $n } Punkt**
       *[other] **{ $n } Punkte**
    }
result-count =
    { $n ->
        [one] Die Vorgabe war { $n } Zug.
       *[other] Die Vorgabe war { $n } Züge.
    }
result-for-win = { $n } für den Sieg
result-for-progress = { $n } für den Fortschritt
result-under = +{ $n } für gesparte Züge
result-over = −{ $n } für zusätzliche Züge
result-for-hints = −{ $n } für Tipps
result-for-undos = −{ $n } für Rücknahmen
result-sum =
    { $n ->
        [one] **{ $n } Punkt**: { $parts }
       *[other] **{ $n } Punkte**: { $parts }
    }
result-floored =
    { $n ->
        [one] **{ $n } Punkt**, wie vor deinem ersten Tipp oder Zurück
       *[other] **{ $n } Punkte**, wie vor deinem ersten Tipp oder Zurück
    }
result-hinted =
    { $n ->
        [one] 💡 { $n } Tipp
       *[other] 💡 { $n } Tipps
    }
result-unhinted = ohne Tipps
result-chain = längste Kette { $n }

daily-today = Heutiges spielen
daily-this = Auch spielen
daily-finish = Gestriges beenden
daily-which = Das gestrige ist für dich noch offen und schließt { $when }. Welches jetzt?
daily-card = **Tagesspiel { $series }, { $day }** · { $level }
round-shared =
    { $n ->
        [one] **Runde vom { $day }: { $n } Punkt**
       *[other] **Runde vom { $day }: { $n } Punkte**
    }
round-spoken-week = { $name } hat insgesamt { $total }: { $days }.
daily-curve = Der Fortschritt im Spiel, am Ende { $n } Karten.
daily-streak =
    { $n ->
        [one] Serie: { $n } Tag
       *[other] Serie: { $n } Tage
    }
daily-still-ranked = Das Rätsel vom { $day } kannst du in einem anderen deiner Server noch um Sterne spielen. Siehst du es zuerst hier, zählt es dort nicht.
daily-play-anyway = Ohne Wertung spielen
daily-show-anyway = Lösung trotzdem zeigen

challenge-offer = { $name } fordert { $opponent } heraus: **{ $game }**, dieselben Karten für beide. Das Angebot endet { $when }.
challenge-accept = Annehmen
challenge-play = Spielen
challenge-running = { $name } und { $opponent } spielen **{ $game }**, jeweils privat. Es endet { $when }.
challenge-accepted = { $name }, { $opponent } hat dein Duell angenommen.
challenge-wins = **Duell, { $game }**: { $name } gewinnt.
challenge-draw = **Duell, { $game }**: unentschieden.
challenge-absent = hat nicht gespielt
challenge-decline = Ablehnen
challenge-declined = { $opponent } hat das Duell mit { $name } abgelehnt.
challenge-withdrawn = { $name } hat das Duell mit { $opponent } zurückgezogen.
challenge-rematch = Revanche
challenge-score = Bisher: { $name } { $score } { $opponent }
open-offer = { $name } fordert alle heraus: **{ $game }**, dieselben Karten für alle, jeder für sich. Es endet { $when }.
open-named = Wenn du mitspielst, stehen hier dein Name und dein Ergebnis.
open-playing =
    { $n ->
        [one] { $n } spielt noch
       *[other] { $n } spielen noch
    }
open-over = **Herausforderung in { $game }**: der Endstand.
open-unplayed = **Herausforderung in { $game }**: Niemand hat gespielt.
challenge-draws = { $n } Unentschieden

period-today = heute
period-yesterday = gestern
period-week = diese Woche
period-last-week = letzte Woche
period-month = dieser Monat
period-last-month = letzter Monat
period-all = gesamt

scope-server = dieser Server
scope-everyone = alle
leaderboard-title-win = { $game } des Tages
leaderboard-title-par = Tagesrätsel
leaderboard-title-round = Tagesrunde

leaderboard-somebody = *jemand*
leaderboard-empty = Hier steht noch niemand. Mach den Anfang!
leaderboard-previous = Zurück
leaderboard-next = Weiter
leaderboard-own = Mein Platz
leaderboard-week = Die Woche nach Tagen. Es zählen jeweils die besten fünf.
leaderboard-post = Für alle posten
leaderboard-ties = Alle Namen eines Gleichstands
leaderboard-tie = Platz { $place }: { $n } Spieler
listing-leave = Aus den Ranglisten austragen
listing-notice = Mitglieder hier sehen deinen Namen und deine Ergebnisse.
listing-left = Du stehst nicht mehr in den Ranglisten dieses Servers, auch wenn du weiterspielst.
listing-come-back = Wieder eintragen
leaderboard-overview = Überblick
leaderboard-all = Alle Plätze
leaderboard-to-everyone = Alle Server
leaderboard-to-server = Dieser Server
leaderboard-period = Zeitraum wählen
leaderboard-played =
    { $n ->
        [one] { $n } hat gespielt
       *[other] { $n } haben gespielt
    }
leaderboard-players = { $n } Spieler
leaderboard-place = Dein Platz: { $n }
leaderboard-better = { $place }, besser als { $share }
leaderboard-bar-stars = { $n } Spieler mit { $range } von 3 Sternen
leaderboard-bar-points = { $n } Spieler mit { $range } Punkten
leaderboard-some = { $names } und { $n } weitere
leaderboard-not-kept = Die Rangliste dieses Tages wird nicht mehr aufbewahrt.

stats-of = Statistik von { $name }
stats-streak =
    { $n ->
        [one] Serie: **{ $n } Tag**, längste { $longest }
       *[other] Serie: **{ $n } Tage**, längste { $longest }
    }
stats-tally =
    { $n ->
        [one] **{ $game }** { $level }: { $n } Spiel, { $wins } gewonnen
       *[other] **{ $game }** { $level }: { $n } Spiele, { $wins } gewonnen
    }
stats-best =
    { $n ->
        [one] Bestzeit { $time }, { $n } Zug
       *[other] Bestzeit { $time }, { $n } Züge
    }
stats-none = Noch keine Spiele. /play startet eins.
stats-calendar = Tagesspiele im { $month }: { $days }.
stats-ratings = Letzte Rätselwertungen: { $ratings }.
stats-day-won = { $n }. gewonnen
stats-day-played = { $n }. gespielt
stats-day-rest = { $n }. Ruhetag
stats-no-days = noch keine
stats-puzzles = **Tagesrätsel** gelöst: { $n } ({ $stars })
stats-rating = **Rätselwertung { $rating }**
stats-weakest = schwächstes Motiv: { $theme }
stats-practise = Üben: { $theme }

setting-title = **Deine Einstellungen**, für alle Spiele und Server. Der Tisch als Text ist für Screenreader gedacht.
setting-theme = Tisch
setting-cards = Karten
setting-auto = Automatische Züge
setting-private = Standardmäßig privat
setting-text_board = Tisch als Text
setting-public_name = Mein Name auf anderen Servern
setting-on = { $name }: an
setting-off = { $name }: aus
setting-preview = Vorschau
setting-sample = Ein Beispieltisch.
setting-remind = Serien-Erinnerung
setting-challenges = Duelle annehmen
setting-rating = Rätselwertung
setting-language = Sprache
setting-follow = wie in Discord
setting-jqk = Karten mit J, Q, K
setting-leave-all = Ranglisten von Servern ohne diesen Bot verlassen

forget-question = Das löscht deine Spiele, Ergebnisse, deinen Namen und deine Einstellungen endgültig; vorher kannst du eine Kopie holen. { $kept }
forget-kept = Der Bot behält nur einen Code, der aus deiner ID berechnet ist. Er verhindert, dass eine Sicherung deine Daten zurückholt und dass du das heutige Spiel zweimal spielst. Tageslimits gelten weiter, und du fehlst weiter in Ranglisten, die du verlassen hast oder in denen du ausgeblendet bist.
forget-takeout = Daten exportieren
forget-erase = Alles löschen
forget-cancel = Abbrechen
forget-copy = Das ist alles, was der Bot über dich gespeichert hat. Ist ein Spiel noch offen oder geheim, steht in der Datei, dass seine Karten zurückgehalten werden.
forget-done = Deine Daten sind gelöscht. { $kept }
forget-cancelled = Es wurde nichts gelöscht.
forget-cut-short = Das wurde abgebrochen, weil deine Daten gerade gelöscht werden.
link-privacy = Datenschutz
link-terms = Bedingungen
link-report = Problem melden
forget-ends-boards = **Die gemeinsamen Spiele, die du leitest, enden für alle.**
forget-ends-challenges = **Deine laufenden Duelle enden auch für deine Gegner.**

server-channel = Der tägliche Beitrag erscheint um { $time } in <#{ $channel }>. Der nächste kommt { $when }.
server-round = Die Tagesrunde besteht aus dem Rätsel und diesem Spiel: **{ $game }**.
server-round-puzzle = Die Tagesrunde ist nur das Rätsel.
server-from-tomorrow = Das gilt ab morgen, weil heute schon jemand gespielt hat.
server-resting = Seit zwei Wochen hat niemand gespielt. Der Beitrag in <#{ $channel }> ruht, bis wieder jemand spielt.
welcome-text =
    Hallo! Ich gebe Solitär. Jeden Tag gibt es ein Zwei-Minuten-Rätsel und ein Spiel, mit denselben Karten für alle hier.
    Wenn du diesen Server verwaltest, wählst du unter Einrichten, wo ich sie poste.
welcome-set-up = Einrichten
welcome-zone = Eine Großstadt in deiner Zeitzone
welcome-channel = Der Kanal für den täglichen Beitrag
welcome-game = Das Tagesspiel
champion-button = Champions
champion-heading = **Die Champions dieses Servers**
champion-week = Woche vom { $day }: { $names }, { $score }
champion-role = Der Champion jeder Woche trägt in der nächsten Woche <@&{ $role }>.
champion-none = Der Champion bekommt keine Rolle. Mit /server champion kannst du eine wählen.
champion-stop = Keine Rolle vergeben
champion-no-role = ⚠️ Diese Woche trägt niemand <@&{ $role }>. { $cause }
champion-too-many = Mehr als { $n } Spieler liegen gleichauf.
champion-fault-gone = Die Rolle wurde gelöscht. Wähle mit /server champion eine andere.
champion-fault-special = Diese Rolle verwaltet Discord selbst. Wähle mit /server champion eine gewöhnliche.
champion-fault-powers = Diese Rolle hat ein Recht oder einen Kanal, den @everyone nicht hat, und jeder kann Champion werden. Entferne das, und nutze dann erneut /server champion.
champion-fault-admin = Wer die Rolle wählt, braucht „Rollen verwalten“ und selbst eine höhere Rolle. Ein solcher Admin muss /server champion nutzen.
champion-fault-bot = Der Bot braucht „Rollen verwalten“, und seine Rolle muss über dieser stehen. Nutze dann erneut /server champion.
server-no-channel = Es gibt noch keinen täglichen Beitrag. Nenne mit /server announce einen Kanal, dann erscheint er um { $time }.
server-hidden = { $name } ist in den Ranglisten dieses Servers ausgeblendet.
server-shown = { $name } darf in den Ranglisten dieses Servers stehen.
server-role = Er pingt <@&{ $role }>.
server-role-gone = ⚠️ Die Rolle dafür wurde gelöscht, niemand wird gepingt. Nenne mit /server announce eine andere.
server-role-mute = ⚠️ Er kann <@&{ $role }> nicht pingen. Erlaube bei der Rolle, dass alle sie @erwähnen.
server-language = Sprache: **{ $language }**
server-stopped = Der tägliche Beitrag ist ausgeschaltet.
server-time = Die Zeitzone ist **{ $zone }**, dort ist es jetzt { $time }. Der nächste Tag beginnt { $when }. /server time ändert die Zone.
server-preview = So sieht der Beitrag aus:
server-post-now = Heutigen Beitrag jetzt senden
server-posted = Der heutige Beitrag steht in <#{ $channel }>.
server-post-done = Heute ist kein Beitrag mehr zu senden.
server-post-later = Discord hat den Beitrag gerade nicht angenommen. Versuch es in einer Minute noch einmal.
server-played = Spieler: **{ $today }** heute, **{ $week }** diese Woche und **{ $before }** in der Woche davor.
server-hidden-list = In den Ranglisten ausgeblendet: { $names }
server-which-zone = Welche Zeitzone meinst du mit { $text }?
server-choose-zone = Zeitzone wählen
server-stop-pinging = Rolle nicht mehr pingen
server-stop-posting = Beitrag ausschalten

post-opening = **Tagesrätsel: Gewinne in { $n } Zügen** · { $day }
post-fault = Der tägliche Beitrag konnte nicht gesendet werden. { $cause } Danach kannst du ihn mit /server show senden.
post-fault-gone = Sein Kanal existiert nicht mehr. Nenne mit /server announce einen anderen.
post-fault-barred = Der Bot braucht „Kanal ansehen“ und „Nachrichten senden“ in <#{ $channel }>.
post-fault-blocked = Discord hat den Beitrag in <#{ $channel }> abgelehnt, vielleicht wegen einer AutoMod-Regel.
post-streak =
    { $n ->
        [one] 🔥 Serie dieses Servers: **{ $n } Tag**
       *[other] 🔥 Serie dieses Servers: **{ $n } Tage**
    }
post-best-yesterday = Gestern vorn: { $names }, { $score }
post-best-last-month = 🏆 Im letzten Monat vorn: { $names }, { $score }
post-champion = 👑 Champion der letzten Woche: { $names }, { $score }
post-so-far = Punkte bisher heute:
post-final = Endstand des Tages:
post-others =
    { $n ->
        [one] und { $n } weitere Person
       *[other] und { $n } weitere Personen
    }
post-thread = Solitär-Plausch, { $day }
post-daily = Tagesspiel { $series }
post-solution = Gestrige Lösung
post-play = Rätsel spielen

help-text =
    { "" }**Solitär in Discord**
    /puzzle ist das Zwei-Minuten-Rätsel des Tages.
    /play startet ein Spiel, und /board holt es zurück.
    /daily ist das Tagesspiel, für alle gleich.
    Jeder Knopf ist ein Zug: `7♥→8♠` legt 7♥ auf 8♠. Mit /move kannst du Züge auch eintippen.
    Lerne mit /tutorial und /rules. Miss dich mit /leaderboard, /stats und /challenge.
    /settings zeigt deine Einstellungen, /forget löscht deine Daten. Admins beginnen mit /server show.
help-first =
    { "*" }*Solitär in Discord**
    Jeder Knopf ist ein Zug: `7♥→8♠` legt 7♥ auf 8♠.
    Beginne mit dem Tagesrätsel. Es dauert zwei Minuten und erklärt sich zuerst. Geht dein Spiel im Chat verloren, holt /board es zurück.
    Für Screenreader gibt es in /settings den Tisch als Text.
help-more = Alle Befehle und Spiele

slash-game = Harfe, Solitär, Spider … Tippe los, um alle zu sehen
slash-play = Starte eine Partie Solitär
slash-play-level = Normal, wenn du nichts wählst
slash-play-deal = Spiele die Verteilung mit dieser Nummer
slash-play-private = Nur du siehst den Tisch
slash-play-shuffle = Zufällig gemischt, vielleicht unlösbar
slash-board = Hole dein Spiel hierher zurück
slash-board-private = Nur du siehst den Tisch
slash-board-ended = Wähle ein beendetes Spiel, zum Analysieren oder Exportieren
slash-move = Tippe Züge für das Spiel ein, das du zuletzt gespielt hast
slash-move-moves = Etwa d (ziehen), 7h 3 (7♥ in Spalte 3) oder zurück
slash-daily = Spiele das Tagesspiel, für alle gleich
slash-daily-date = Ein früherer Tag, ohne Wertung, etwa 2026-01-31
slash-leaderboard = Wer bei Rätsel und Tagesspielen vorn liegt
slash-leaderboard-period = Heute, wenn du nichts wählst
slash-leaderboard-scope = Dieser Server oder alle
slash-stats = Deine Rätselwertung, Serie, Siege und Bestzeiten
slash-stats-player = Du selbst, wenn du niemanden wählst
slash-challenge = Fordere eine Person oder alle hier zum selben Spiel oder Rätsel heraus
slash-challenge-player = Ohne Angabe forderst du alle hier heraus. Wähle diesen Bot, um gegen den Trainer zu spielen
slash-help = So benutzt du diesen Bot
slash-rules = Regeln und Strategie eines Spiels
slash-tutorial = Lerne die Züge der Harfe in zwölf Schritten
slash-settings = Sprache, Tisch, Karten, automatische Züge, Textansicht und Privatsphäre
slash-forget = Lösche alles, was der Bot über dich hat
slash-server = Spiel, täglicher Beitrag, Sprache und Rangliste dieses Servers
slash-server-show = Zeige die Einstellungen dieses Servers
slash-server-time = Festlegen, wann der Tag auf diesem Server beginnt und wann der Beitrag kommt
slash-server-time-zone = Tippe eine Stadt, ein Land oder etwa +2. Der Tag beginnt dort um Mitternacht
slash-server-time-hour = Die Stunde des täglichen Beitrags, von 2 bis 23
slash-server-game = Wähle das Tagesspiel, das mit dem Rätsel die Runde bildet
slash-server-announce = Poste jede Tagesrunde in einem Kanal, mit den laufenden Ergebnissen
slash-server-champion = Wähle eine Rolle für den Champion jeder Woche
slash-server-champion-role = Eine Rolle ohne eigene Rechte. Ohne Angabe siehst du die jetzige
slash-server-announce-channel = Ein Kanal oder Thread. Ohne Angabe siehst du die Einstellungen und kannst den Beitrag ausschalten
slash-server-hide = Blende jemanden in der Rangliste dieses Servers aus oder wieder ein
slash-server-hide-player = Wen
slash-server-hide-hidden = False blendet wieder ein
slash-puzzle = Das Zwei-Minuten-Rätsel des Tages, für alle gleich
slash-puzzle-game = Ein freies Rätsel in Harfe, Großer Harfe oder Klondike statt des heutigen
slash-puzzle-date = Ein früherer Tag, ohne Wertung und mit Lösung, etwa 2026-01-31
slash-play-together = Ein Tisch, an dem alle im Kanal spielen dürfen
slash-server-announce-role = Eine Rolle, die der Beitrag pingt
slash-puzzle-theme = Übe ein Motiv statt des Tagesrätsels
slash-puzzle-level = Ein Rätsel dieser Stufe üben, statt des heutigen
slash-play-paste = Füge eine FreeCell-Stellung oder eine Aufzeichnung ein
slash-server-language = Wähle die Sprache für alles, was der ganze Server liest
slash-server-language-language = Weglassen, um Discord zu folgen

refused-not-yours = Dieses Spiel gehört jemand anderem. Du kannst ein eigenes starten.
refused-gone = Dieses Spiel ist nicht mehr gespeichert. Starte mit /play ein neues.
refused-over = Dieses Spiel ist vorbei. Starte mit /play ein neues.
refused-no-game = Du hast kein offenes Spiel. Starte eins mit /play.
refused-changed = Das Spiel hat sich seit der Frage geändert, daher ist nichts passiert. Nutze /play noch einmal.
refused-still-open = Das zeigt verdeckte Karten und muss bis zum Spielende warten.
refused-secret = Andere spielen diese Karten vielleicht noch, daher bleiben sie geheim. Sie werden { $when } frei.
refused-no-undo = Es gibt nichts zurückzunehmen.
refused-no-hint = Es gibt keinen Tipp, dem du folgen kannst. Drück zuerst auf Tipp.
refused-no-redo = Es gibt nichts zu wiederholen.
refused-nothing-to-draw = In diesem Durchgang gibt es nichts mehr zu ziehen.
refused-cannot-finish = Dieses Spiel braucht noch Entscheidungen, bevor es von selbst aufgeht.
refused-solver-busy = Der Bot denkt gerade nach, daher zählt das nicht. Frag gleich noch einmal.
refused-dealing = Für dich wird schon gemischt. Die Karten kommen gleich.
refused-no-deal = Die Karten ließen sich gerade nicht vorbereiten. Versuch es in einer Minute wieder.
refused-unsearchable = Löser und Trainer kennen nicht alle Regeln für { $game }, daher geht das nicht.
refused-not-a-date = { $text } ist kein Datum ab 2000. Schreib das Jahr zuerst, etwa { $day }.
refused-not-yet = Der { $day } hat noch nicht begonnen. Der nächste Tag beginnt { $when }.
refused-late = Der { $day } ist vorbei. Ohne Wertung geht er, sobald die anderen fertig sind: { $when }.
refused-forgotten = Du hast heute schon vor /forget gespielt. Dein nächster Tag beginnt { $when }.
refused-nothing-to-share = Nur ein beendetes Tagesspiel hat ein Ergebnis.
refused-shared = Dieses Ergebnis steht schon in diesem Kanal.
refused-self-challenge = Wähle jemand anderen. Allein spielst du mit /play.
refused-bot = Andere Bots spielen nicht. Wähle einen Menschen, oder diesen Bot für den Trainer.
refused-run-out = Dieses Duell ist abgelaufen. Starte mit /challenge ein neues.
refused-not-challenged = Annehmen kann nur, wer herausgefordert wurde. Starte mit /challenge ein eigenes Duell.
refused-others-challenge = Dieses Duell spielen zwei andere. Starte mit /challenge ein eigenes.
refused-not-running = Dieses Duell läuft nicht.
refused-no-server = Hier ist kein Server. Frag auf einem, oder wähle den Bereich „alle“.
refused-private-stats = Diese Person steht in keiner Rangliste dieses Servers, daher ist ihre Statistik privat.
refused-not-admin = Dafür brauchst du die Berechtigung „Server verwalten“.
refused-cannot-post = Der Bot braucht dort „Kanal ansehen“ und „Nachrichten senden“. Nichts wurde geändert.
refused-unknown-button = Diesen Knopf gibt es nicht mehr. /play startet ein Spiel.
refused-command-changed = Dieser Befehl hat sich gerade geändert. Lade Discord neu und versuch es wieder.
refused-restarting = Der Bot startet neu. Nichts wurde geändert: Versuch es gleich wieder.
refused-busy = Der Bot ist gerade beschäftigt. Nichts wurde geändert: Versuch es gleich wieder.
refused-one-job = Der Bot arbeitet noch an deiner letzten Anfrage. Sie kommt gleich.
refused-host-only = Nur wer den Tisch eröffnet hat, kann neu beginnen oder das Spiel beenden.
refused-not-your-step = Diesen Zug hat jemand anderes gemacht. Zurücknehmen kann ihn nur diese Person, oder wer den Tisch eröffnet hat.
refused-private-together = Ein Tisch für alle kann nicht privat sein. Wähle eins von beiden.
refused-no-puzzle = Dieses Rätsel gibt es nicht.
refused-accepted = Dieses Duell wurde schon angenommen.
refused-role-alone = Nenne auch den Kanal. Nichts wurde geändert.
refused-role = Der Bot kann diese Rolle nicht pingen. Wähle eine andere als @everyone und erlaube, dass alle sie @erwähnen. Nichts wurde geändert.
refused-coach-puzzle = Ein Rätsel hätte der Trainer sofort gelöst. Fordere ihn zu einem ganzen Spiel heraus.
refused-no-slip = Kein Zug war ein Fehler: Du kannst es noch schaffen.
refused-theme-and-date = Das Rätsel eines Tages hat sein eigenes Motiv und seine Stufe. Lass das Datum weg, um sie zu wählen.
refused-many-shared = Du hast { $n } offene gemeinsame Tische, mehr geht nicht. Beende erst einen: /board findet sie.
refused-no-challenges = Diese Person nimmt keine Duelle an.
refused-many-unanswered = Du hast diese Person heute { $n }-mal vergeblich herausgefordert. Versuch es morgen wieder.
refused-many-offers = Du hast heute { $n } Duelle angeboten, mehr geht nicht. Versuch es morgen wieder.
refused-one-open = Du hast in diesem Kanal schon eine offene Herausforderung. Wenn sie endet, kannst du eine neue starten.
refused-cut-short = Der Bot startet neu, daher wurde das abgebrochen. Versuch es gleich wieder.
refused-one-paste = Füge nur ein Spiel auf einmal ein.
refused-paste-alone = Ein eingefügtes Spiel hat eigene Karten. Lass { name-deal }, { name-shuffle } und { name-together } weg.
refused-contest-copy = Das sind die Karten eines offenen Tagesspiels oder Duells. Füge sie ein, wenn es vorbei ist.
refused-no-zone = { $text } ist keine bekannte Zeitzone. Tippe eine große Stadt in deiner Nähe und wähle einen Vorschlag.

trouble-full = Der Speicher des Bots ist voll, daher wurde das nicht gesichert. Bitte sag seinem Admin Bescheid.
trouble-locked = Die Datenbank des Bots ist beschäftigt, daher wurde das nicht gesichert. Versuch es gleich wieder.
trouble-read_only = Der Bot kann nicht in seine Datenbank schreiben, daher wurde das nicht gesichert. Bitte sag seinem Admin Bescheid.
trouble-damaged = Die Datenbank des Bots ist beschädigt. Bitte sag seinem Admin Bescheid.
trouble-newer = Der Bot ist älter als seine Datenbank. Bitte sag seinem Admin Bescheid.
trouble-unreachable = Der Bot erreicht seine Datenbank nicht. Versuch es gleich wieder.
trouble-refused = Die Datenbank des Bots ist falsch eingerichtet. Bitte sag seinem Admin Bescheid.

discord-coming = Kommt sofort.
discord-bug = Bei uns ist etwas schiefgegangen, es ist protokolliert. Dein Spiel ist gesichert: /board zeigt es.
discord-not-taken = Discord hat die Antwort des Bots nicht angenommen. Dein Spiel ist gesichert: /board zeigt es.
discord-box-too-late = Der Bot war zu langsam für das Eingabefeld. Drück noch einmal oder nutze /move.
discord-no-uploads = Discord begrenzt Uploads auf diesem Server, daher fehlt die Datei. In einer DM mit dem Bot geht es.
discord-forced-private = Discord hat das nur dir gezeigt, daher wurde es zurückgezogen. Dir fehlt hier „Externe Apps verwenden“, oder du darfst nicht schreiben. Nimm einen anderen Kanal, oder bitte einen Admin, den Bot hinzuzufügen.
discord-no-member = Der Bot sieht diesen Kanal nicht. Um selbst zu posten, muss er auf diesem Server sein: <{ $link }>

terminal-help =
    Züge: d (ziehen), w3 (Ablage auf Spalte 3), 5f (Spalte 5 ins Ziel), 5-3, 5-c (in eine Zelle), 7h 8s, 7h+6d, oder mehrere.
    Wörter: weiter (ziehen, bis es passt), zurück, wieder vor, tipp, chance, talon, abschließen, neustart, aufgeben,
           regeln, statistik, analyse, neu, rätsel, auto (automatische Züge), hilfe, ende. Jeder Zug wird gesichert.
terminal-stock = Talon { $n }
terminal-stock-redeal = Talon { $n } (neuer Durchgang)
terminal-waste = Ablage { $cards }
terminal-reserve = Reserve { $cards }
terminal-cells = Zellen { $cards }
terminal-home = Ziel
terminal-moves = Züge: { $moves }
terminal-yes-no = [j/N]
terminal-replace = Du hast ein offenes Spiel: { $game }. Aufgeben?
terminal-stale = Dieses Spiel ging in einem anderen Terminal weiter, daher wurde nichts geändert.
terminal-no-picture = Das Bild ließ sich nicht nach { $path } schreiben: { $cause }.
terminal-record =
    Die Aufzeichnung dieses Spiels:
    { $record }
terminal-next-cards = Danach { $cards }
terminal-next-win = Tippe neu für das nächste Spiel, nochmal für dieselben Karten, analyse, statistik oder ende.
terminal-next-par = Tippe nächstes für ein neues Rätsel, neustart für dieses, lösung oder ende.
terminal-solution = Lösung:
terminal-go-back = Dorthin zurück?
terminal-anyway = { $price } Weiter?

reminder-text =
    { $n ->
        [one] Der Tag endet { $when }. Löse sein Rätsel, um deine Serie von { $n } Tag zu halten.
       *[other] Der Tag endet { $when }. Löse sein Rätsel, um deine Serie von { $n } Tagen zu halten.
    }
reminder-stop = Nicht mehr erinnern
reminder-stopped = Keine Erinnerungen mehr. /settings schaltet sie wieder ein.
reminder-started = Erinnerungen sind an. Hier kommt eine, bevor deine Serie endet.
reminder-closed = Discord lässt den Bot dir keine DM senden, daher sind Erinnerungen aus. Erlaube DMs von einem Server mit dem Bot und schalte sie in /settings ein.
reminder-untested = Discord hat gerade keine Test-DM angenommen, daher bleiben Erinnerungen aus. Versuch es in einer Minute wieder.

coach-gives-up = Der Trainer sieht keinen Weg zu einer neuen Karte oder zum Sieg.
habit-buried = Prüfe im letzten Durchgang, welche Karten das Ziehen begräbt.
habit-use-card = Prüfe vor dem Ziehen, ob eine Karte spielbar ist.
habit-passes = Mach deine nützlichen Züge, bevor du einen neuen Durchgang beginnst.
habit-tidy = Füge alle Folgen zusammen, bevor du gibst.
habit-places = Prüfe, welche andere Karte einen Platz braucht, bevor du ihn belegst.
habit-uncovered = Decke keine Karte zu, die gleich weg kann.
habit-gaps = Halte die letzte leere Spalte frei, bis das Füllen etwas bringt.
habit-cells = Lege eine Karte nur in eine Zelle, wenn du siehst, wie sie wieder herauskommt.
habit-in-suit = Baue in derselben Farbe (♠ auf ♠), wann immer es geht.
habit-turn-up = Bevorzuge Züge, die verdeckte Karten aufdecken, und blockiere diese nicht.
habit-chains = Wenn zwei Karten passen, zähle, welche die längere Kette beginnt.
habit-partners = Prüfe, ob eine andere Karte auf sie angewiesen ist, bevor du eine Karte verbrauchst.
turn-mistake = Zug { $n } war ein Fehler. Bis dahin war das Spiel zu gewinnen.
turn-likely = Zug { $n } war wohl ein Fehler: Deine Chance fiel von etwa { $before } auf { $after }.
turn-luck = Zug { $n } verlor das Spiel. Er sah vernünftig aus, aber die Karten lagen schlecht.
turn-good = Zug { $n } war wohl deine beste Entscheidung.
turn-stopped = Am Ende war das Spiel noch zu gewinnen.
moment-ask = Du hast hier **{ $played }** gespielt. Findest du einen besseren Zug?
moment-same = Das ist der Zug, den du gespielt hast. Versuch einen anderen.
moment-no-better = Damit bleibt eine Chance von etwa { $chance }. Es gibt einen besseren Zug.
moment-right = ✅ Ja, damit bleibt eine Chance von { $chance }.
moment-mistake = Besser ist { $why }
moment-stopped = { $why } Wenn du von hier spielst, zeigt dir Tipp den Rest des Wegs.
moment-luck = Du hast **{ $played }** gespielt. So wie die Karten lagen, hätte { $better } den Sieg erhalten.
moment-good = Du hast so gespielt: { $why }

sparring-how = Der Trainer spielt dieselben Karten. Wer mehr Punkte hat, gewinnt.
sparring-playing = Der Trainer spielt noch …
sparring-also =
    { $n ->
        [one] Der Trainer hat diese Karten in { $n } Zug gewonnen.
       *[other] Der Trainer hat diese Karten in { $n } Zügen gewonnen.
    }
sparring-you-win = **Du hast den Trainer geschlagen.**
sparring-it-wins = **Der Trainer gewinnt.**
sparring-draw = **Unentschieden.**
sparring-got =
    { $n ->
        [one] Der Trainer holte { $n } Punkt.
       *[other] Der Trainer holte { $n } Punkte.
    }
sparring-got-in =
    { $moves ->
        [one] Der Trainer holte { $n } Punkte in { $moves } Zug.
       *[other] Der Trainer holte { $n } Punkte in { $moves } Zügen.
    }

stars-1 = ⭐
    .spoken = Ein Stern.
stars-2 = ⭐⭐
    .spoken = Zwei Sterne.
stars-3 = ⭐⭐⭐
    .spoken = Drei Sterne.

puzzle-none = Für { $game } gibt es keine Rätsel, aber für { game-harp }, { game-big-harp } und { game-klondike-1 }.
puzzle-no-twins = { $game } hat nur ein Kartenspiel und daher keine Zwillinge. Nimm Harfe oder Große Harfe.
puzzle-name = Rätsel
puzzle-summary = Ein kleines Endspiel der Harfe, mit offenen Karten.
puzzle-title = **Rätsel: { $game }**
puzzle-goal =
    { $n ->
        [one] **Gewinne in { $n } Zug**
       *[other] **Gewinne in { $n } Zügen**
    }
puzzle-how = Bring alle Karten ins Ziel. Es zählen nur Züge auf eine Spalte, etwa eine rote 6 auf eine schwarze 7.
lesson-heading = Lektion { $n } von { $of }
lesson-1 = Karten gehen der Reihe nach ins Ziel, also befreie die Buben. Eine rote Dame passt auf einen schwarzen König.
lesson-2 = Ziehen und der Weg ins Ziel kosten keinen Zug. Zieh zuerst, und wähle dann.
lesson-3 = In eine leere Spalte darf nur ein König. Leg die Pik-Dame frei, und befreie die Buben.
lesson-4 = Harfe hat zwei Kartenspiele, also gibt es jede Karte doppelt. Welcher Pik-König ist im Weg?
lesson-skip = Gleich zum Tagesrätsel
lesson-next = Nächste Lektion
lesson-done = Du bist bereit für das Tagesrätsel, das alle spielen.
puzzle-rules =
    ## Rätselregeln: { $game }
    Bring alle Karten ins Ziel, mit so vielen Zügen, wie angegeben sind.
    - Eine Karte auf eine Spalte zu legen zählt als Zug. Ziehen und ins Ziel legen sind gratis.
    - In einer Spalte kommt eine rote 6 auf eine schwarze 7, und so weiter. In eine leere Spalte darf ein König.
    - { $moving }.
    - Ins Ziel gehen die Karten der Reihe nach, ♠ auf ♠. Eine Karte darf zurück auf eine Spalte, was einen Zug kostet.
    - Du siehst den ganzen Talon. Jedes Ziehen deckt { $draw } auf, und es gibt keinen zweiten Durchgang.
    - Es gibt ⭐⭐⭐ für die wenigsten Züge im ersten Versuch, ⭐⭐ nach einer Rücknahme und ⭐ für jeden anderen Sieg.
puzzle-again = Dieses Rätsel hast du einmal nicht gelöst. Der Versuch wird nicht gewertet.
puzzle-free = Das war gratis. Ziehen und der Weg ins Ziel kosten keinen Zug.
puzzle-counted = Das war ein Zug, denn die Karte kam in eine Spalte.
puzzle-slip = ❌ **{ $move }** war ein Fehler: { $harm }
puzzle-slipped = Der Fehler war **{ $move }**: { $harm }
puzzle-key = Dein Schlüsselzug war **{ $move }**. { $other } wäre gescheitert: { $harm }
puzzle-too-many =
    { $n ->
        [one] In { $n } Zug schaffst du es nicht mehr.
       *[other] In { $n } Zügen schaffst du es nicht mehr.
    }
puzzle-stuck = **Das ist nicht mehr zu gewinnen.**
puzzle-longer = Dieser Weg gewinnt, braucht aber mehr Züge.
puzzle-not-ready = Das Tagesrätsel ist in einer Minute fertig. Hier ist eins für zwischendurch.
puzzle-at-par =
    { $n ->
        [one] { $stars } **Gelöst in { $n } Zug**, weniger geht nicht.
       *[other] { $stars } **Gelöst in { $n } Zügen**, weniger geht nicht.
    }
puzzle-over-par = { $stars } Gelöst in { $n } Zügen. Es geht in { $par }.
puzzle-unsolved = Nicht gelöst.
puzzle-stands = Dein Bestes zählt: { $stars }
puzzle-rating = Wertung { $rating } ({ $gain })
puzzle-rating-cause = { $rating }: { $cause }
cause-hint = Du hast einen Tipp genommen.
cause-undo = Du hast einen Zug zurückgenommen.
cause-restart = Du hast neu begonnen.
cause-slip = Du hast einen Fehler gemacht.
cause-too-many = Du hast zu viele Züge gebraucht.
cause-gave-up = Du hast aufgegeben.
cause-left = Du hast dein letztes Rätsel nicht beendet.
cause-closed = Ein früheres Rätsel endete, bevor du fertig warst.
price-rating = Das senkt deine Rätselwertung.
price-two-stars = Danach bekommst du höchstens zwei Sterne.
price-two-stars-rated = Danach bekommst du höchstens zwei Sterne, und deine Wertung sinkt.
price-one-star = Nach einem Tipp bekommst du nur einen Stern.
price-one-star-rated = Nach einem Tipp bekommst du nur einen Stern, und deine Wertung sinkt.
puzzle-line = Harfenrätsel { $day } { $stars }
puzzle-line-over = { $marks } { $moves }, { $n } zu viel
puzzle-solution = **Lösung** { $n }/{ $of }: { $move }
puzzle-previous = Zurück
puzzle-next = Weiter
puzzle-done = Fertig
puzzle-seen = Das zählt nicht, weil du dieses Rätsel oder seine Lösung schon gesehen hast.

theme-borrow = Zurückholen
theme-hold-back = Abwarten
theme-twins = Zwillinge
theme-make-room = Platz schaffen
theme-split = Folge trennen
theme-rescue = Retten

team-open = Alle hier können mitspielen.
team-by = Der letzte Zug kam von { $name }.
team-late = Jemand war schneller, dein Knopfdruck hat nichts geändert.
team-credits = Gespielt von { $names }.

occasion-together = gemeinsam
occasion-sparring = gegen den Trainer
occasion-what-if = ohne Wertung, aus einer Analyse
occasion-daily = Tagesspiel vom { $day }
occasion-past-daily = { $day }, ohne Wertung
occasion-challenge = Duell
occasion-pasted = eingefügt, ohne Wertung

reached-win-won =
    { $moves ->
        [one] gewonnen in { $moves } Zug
       *[other] gewonnen in { $moves } Zügen
    }
reached-par-won =
    { $moves ->
        [one] gelöst in { $moves } Zug
       *[other] gelöst in { $moves } Zügen
    }
reached-win-home = { $n } von { $of } Karten im Ziel
reached-win-cleared = { $n } von { $of } Karten abgeräumt
reached-par-home = nicht gelöst

score-win =
    { $n ->
        [one] **{ $n } Punkt**
       *[other] **{ $n } Punkte**
    }

series-par = Rätsel ({ $game })

ranking-win = Fortschritt bringt bis zu 100 Punkte, ein Sieg 50 mehr, wenige Züge bis zu 20. Tipps und Zurücknehmen kosten Punkte. Deine fünf besten Tage jeder Woche zählen.
ranking-par = 3 ⭐ für die wenigsten Züge im ersten Versuch, 2 nach einer Rücknahme, 1 für jede andere Lösung. Pro Woche zählen die besten fünf Tage.
ranking-round = Eine Runde zählt die Punkte des Tagesspiels und 10 für jeden Stern im Rätsel. Deine fünf besten Tage jeder Woche zählen.

about-borrow = { $name }: eine Karte vom Ziel zurückholen
about-hold-back = { $name }: eine Karte noch nicht ins Ziel legen
about-twins = { $name }: zwischen zwei gleichen Karten wählen
about-make-room = { $name }: eine Spalte für einen König leeren
about-split = { $name }: eine passende Karte wieder wegnehmen
about-rescue = { $name }: eine Karte der Ablage anlegen

elsewhere-pack = Die Stellung hat nicht jede Karte genau einmal: { $faults }.
elsewhere-foundation = { $text } ist kein Zielstapel. Sie sehen so aus: H-0, S-A oder D-T.
elsewhere-columns = Eine Stellung hat acht Spalten, eine je Zeile, diese hat { $n }. Eine leere ist ein Doppelpunkt.
elsewhere-shape = Das ist keine FreeCell-Stellung: Spalte { $column } hat mehr ungeordnete Karten, als FreeCell austeilt.
elsewhere-blank-lines = Es ist unklar, welche Leerzeilen leere Spalten sind. Schreibe jede leere Spalte als einzelnen Doppelpunkt.
elsewhere-move = Zug { $number }, { $text }, ist keine Standardnotation. Sie sieht so aus: 3a, a8, 8h oder 26v4.
elsewhere-title = Spiel einfügen
elsewhere-box = FreeCell-Stellung oder Aufzeichnung
elsewhere-example = Acht Zeilen mit Karten wie 4C 2C 9C, eine je Spalte. Züge dürfen folgen.

pace-quick = Kurz, { $n } Min.
pace-medium = Klassisch, { $n } Min.
pace-long = Lang, { $n } Min.

language-name = Deutsch

date-day = { DATETIME($day, dateStyle: "medium") }

alias-klondike-1 = Solitär
alias-spider-1 = Spinne

word-home = ziel,zielstapel
word-cell = zelle
word-gap = lücke,luecke
word-empty = leere,leer
word-waste = ablage
word-reserve = reserve
word-col = spalte,in spalte
word-to = auf,nach,ins,in,zum,zur,zu
word-and = und
word-plus = plus
word-draw = ziehen,neuer durchgang,wenden,geben
word-solitaire = solitär,patience
word-filler = der,die,das,dem,den,eine,aus,von,vom,dann
word-13 = koenig

name-play = spielen
name-board = tisch
name-help = hilfe
name-rules = regeln
name-tutorial = anleitung
name-move = zug
name-daily = tagesspiel
name-puzzle = rätsel
name-leaderboard = rangliste
name-stats = statistik
name-challenge = duell
name-settings = einstellungen
name-forget = vergessen
name-server = server
name-show = zeigen
name-announce = ankündigen
name-hide = ausblenden
name-champion = champion
name-time = zeit
name-zone = zone
name-hour = stunde
name-language = sprache
name-game = spiel
name-level = stufe
name-deal = nummer
name-private = privat
name-shuffle = mischen
name-together = gemeinsam
name-paste = einfügen
name-ended = beendet
name-moves = züge
name-date = datum
name-theme = motiv
name-period = zeitraum
name-scope = bereich
name-player = person
name-channel = kanal
name-role = rolle
name-hidden = ausgeblendet
