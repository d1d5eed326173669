### Model-translated; no native speaker has checked it. Players are "tu". Cards take no article, so that nothing has to agree.
### stock pioche, waste défausse, home base, column colonne, cell cellule, run suite, pass passage, move coup

list-named = { $name } : { $text }

card-card = { $rank }{ $suit }
    .spoken = { $rank } de { $suit }

suit-spades = ♠
    .spoken = pique
suit-hearts = ♥
    .spoken = cœur
suit-diamonds = ♦
    .spoken = carreau
suit-clubs = ♣
    .spoken = trèfle

level-easy = Facile
level-normal = Normal
level-hard = Difficile

pile-stock = pioche
pile-waste = défausse
pile-reserve = réserve
pile-column = colonne
pile-foundation = base
pile-cell = cellule
pile-place = place

draw-draw = Piocher
draw-redeal = Nouveau passage
draw-deal = Distribuer

game-harp = Harpe
game-short-harp = Petite Harpe
game-big-harp = Grande Harpe
game-endless-harp = Harpe sans fin
game-gargantua = Gargantua
game-double-1 = Double Solitaire (1 carte)
game-double-3 = Double Solitaire (3 cartes)
game-klondike-1 = Klondike (1 carte)
game-klondike-3 = Klondike (3 cartes)
game-forty-thieves = Quarante Voleurs
game-canfield = Canfield
game-spider-1 = Spider (une couleur)
game-spider-2 = Spider (deux couleurs)
game-spider-4 = Spider (quatre couleurs)
game-freecell = FreeCell
game-pyramid = Pyramide
game-tripeaks = TriPeaks
game-golf = Golf

summary-harp = Deux jeux, une seule carte bouge à la fois.
summary-short-harp = La Harpe à 48 cartes, pour la pause café.
summary-big-harp = Deux jeux, suites mobiles, tirage par trois.
summary-endless-harp = La Grande Harpe, passages illimités.
summary-gargantua = Deux jeux, suites mobiles, deux passages.
summary-double-1 = Deux jeux, suites mobiles, passages illimités.
summary-double-3 = Deux jeux, tirage par trois, passages illimités.
summary-klondike-1 = Le classique, avec un seul jeu.
summary-klondike-3 = Le classique, avec tirage par trois.
summary-forty-thieves = Deux jeux, par couleur, un passage. Difficile.
summary-canfield = Un jeu, quatre colonnes et une réserve.
summary-spider-1 = Des suites du Roi à l’As, en une couleur.
summary-spider-2 = Des suites du Roi à l’As, en deux couleurs.
summary-spider-4 = Des suites du Roi à l’As, en quatre couleurs.
summary-freecell = Tout est visible, quatre cellules libres.
summary-pyramid = Retire les paires qui font 13.
summary-tripeaks = Vide trois pics, une valeur de plus ou de moins.
summary-golf = Vide sept colonnes, une valeur de plus ou de moins.

rank-1 = A
    .spoken = As
rank-11 = V
    .spoken = Valet
rank-12 = D
    .spoken = Dame
rank-13 = R
    .spoken = Roi

rule-columns = { $game } a les colonnes 1 à { $n }.
rule-no-borrowing = { $game } : une carte ne revient pas de la base.
rule-same-column = Une carte doit aller dans une autre colonne.
rule-gap = { $game } : une colonne vide n’accepte qu’un Roi.
rule-gap-from-home = Depuis la base, seul un Roi peut aller dans une colonne vide.
rule-deal-on-gap = { $game } : on ne distribue pas tant qu’une colonne est vide.
rule-no-cards = Il n’y a plus de carte à piocher.
rule-passes =
    { $n ->
        [one] { $game } permet { $n } passage dans la pioche, et il n’en reste plus.
       *[other] { $game } permet { $n } passages dans la pioche, et il n’en reste plus.
    }
rule-no-pass = Il ne reste aucun passage dans la pioche.
rule-short-column = La colonne { $column } n’a pas { $n } cartes visibles.
rule-empty-column = La colonne { $column } est vide.
rule-top-only = Seule la carte du dessus de la { $pile } peut bouger.
rule-no-pile = { $game } n’a pas de { $pile }.
rule-empty-pile = La { $pile } est vide.
rule-cells = { $game } a les cellules 1 à { $n }.
rule-empty-cell = La cellule { $n } est vide.
rule-cell-takes = Une cellule reçoit une carte, la dernière d’une colonne.
rule-cells-full = Aucune cellule n’est libre.
rule-no-room =
    { $n ->
        [one] Avec ces cellules et colonnes libres, { $n } carte au plus peut y aller.
       *[other] Avec ces cellules et colonnes libres, { $n } cartes au plus peuvent y aller.
    }
rule-whole-runs = { $game } : seule une suite entière du Roi à l’As monte, et toute seule.
rule-already-home = Cette carte est déjà sur la base.
rule-home-singly = Les cartes montent sur la base une par une.
rule-not-next-home = Les cartes montent à la base dans l’ordre, et ce n’est pas encore le tour de celle-ci : { $card }.
rule-singly = { $game } : les cartes se déplacent une par une.
rule-king-run = { $game } : une suite ne va que dans une colonne vide, avec un Roi en tête.
rule-suit-run = { $game } : seule une suite d’une même couleur se déplace en bloc.
rule-too-long = Une partie compte au plus { $most } coups. Annule ou recommence pour continuer.
rule-needs-places = { $game } : un coup dit où va la carte, comme 5-3.
rule-name-card = { $game } : un coup est une carte, comme 7H, ou d pour piocher.
rule-name-pair = { $game } : un coup est une paire, comme 7H+6D, un Roi, ou d pour piocher.
rule-thirteen = { $game } : deux cartes partent si elles font 13, et un Roi part seul.
rule-not-free = Seule une carte libre se joue : visible, sans carte dessus.
rule-no-corner = { $game } : le Roi et l’As ne se jouent pas l’un sur l’autre.
rule-neighbours = Une carte va sur la défausse si elle vaut un de plus ou de moins que celle du dessus.
rule-building-alternate = { $game } : les colonnes descendent en alternant rouge et noir.
rule-building-suit = { $game } : les colonnes descendent dans la même couleur (♠ sur ♠).
rule-building-any = { $game } : les colonnes descendent, quelle que soit la couleur.
rule-run-alternate = Seule une suite descendante, alternant rouge et noir, se déplace en bloc.
rule-run-suit = Seule une suite descendante d’une même couleur se déplace en bloc.
rule-run-any = Seule une suite descendante se déplace en bloc.

notation-not-a-card = { $text } n’est pas une carte. Exemples : 7H, TD ou KS.
notation-not-a-move = { $text } n’est pas un coup. Exemples : d, w-3, 5-f ou 5-3x4.
notation-deal-number = Un numéro de donne est un entier de 0 à { $most }.
notation-no-game = Le jeu { $text } n’existe pas. Les jeux sont : { $known }.
notation-near-game = Le jeu { $text } n’existe pas. Voulais-tu dire { $games } ?
notation-no-level = Le niveau { $text } n’existe pas. Les niveaux sont : { $known }.
house-button = Règles maison
house-choose = **Règles maison : { $game }.** Ces parties ne comptent dans aucune statistique. Tu peux aussi taper ces règles comme nom de jeu : `{ $spelling }`
house-play = Jouer avec ces règles
house-rules = Règles maison : { $changes }.
house-passes =
    { $n ->
        [one] { $n } passage
       *[other] { $n } passages
    }
house-passes-unlimited = passages illimités
house-draw = pioche par { $n }
house-gap-king = un Roi par colonne vide
house-gap-any = toute carte en colonne vide
house-runs-none = aucune suite ne bouge
house-runs-king = les suites de Roi bougent
house-runs-any = toute suite bouge
house-uncounted = Cette partie ne compte dans aucune statistique.
house-unproved = Aucune donne gagnable n’a été trouvée à temps.
house-unranked = Avec des règles maison, { $game } n’a ni donne du jour, ni défi, ni analyse, ni partie contre le coach.
house-no-rule = La règle maison { $text } n’existe pas. Les règles sont : { $known }.
house-no-value = La règle maison { $name } ne peut pas valoir { $text }. Ses valeurs sont : { $known }.
house-twice = La règle maison { $name } est donnée deux fois.
house-not-taken = { $game } n’accepte pas de règles maison. Harpe, Klondike et leurs cousins, si.
house-no-spelling = Ces règles de { $game } ne peuvent pas s’écrire, car ce n’est pas un jeu connu avec des règles maison.

record-shape = Un enregistrement est un objet JSON avec "format", "game" et "deck".
record-unknown-text = Ce texte n’est pas une partie. Le bot lit un enregistrement en JSON, ou une seule position de FreeCell avec une colonne par ligne, suivie ou non de coups comme 3a 8h.
record-at-line = Ligne { $line } : { $cause }
record-no-key = Il manque "{ $name }" dans l’enregistrement.
record-not-text = "{ $name }" doit être un seul texte, et non { $text }.
record-not-count = "{ $name }" doit être un entier de 0 à { $most }, et non { $text }.
record-not-utf = "{ $name }" contient des octets qui ne sont pas de l’UTF-8. Enregistre le fichier en UTF-8.
record-format = Le format { $text } est inconnu ; cette version lit les formats 1 et 2.
record-pack = Ces { $n } cartes ne sont pas les { $pack } cartes du jeu ({ $game }) : { $faults }.
record-missing = il manque { $cards }
record-surplus = en trop { $cards }
record-broken = L’enregistrement de la ligne { $line } n’est pas du JSON valide : { $cause }.
record-too-deep = trop grand ou trop imbriqué
record-cut-short = il s’arrête trop tôt
record-goes-wrong = l’erreur commence à { $text }
record-too-long = Un enregistrement a au plus { $most } caractères.
record-too-long-at = Ligne { $line } : un enregistrement a au plus { $most } caractères.
record-too-many-moves = Un enregistrement a au plus { $most } coups ; celui-ci en a { $n }.
record-bad-move = Coup { $number } : { $cause }
record-illegal = Le coup { $number } ({ $move }) est interdit : { $cause }
record-near-key = L’enregistrement a une clé { $text }. Si c’est "{ $name }", écris-la ainsi ; sinon, renomme-la.
record-key-twice = L’enregistrement a deux fois "{ $name }", avec une casse différente. Gardes-en une.

position-shape = Le format 2 demande un "start" avec une liste "columns", un texte par colonne.
position-columns = { $game } a { $n } colonnes, et la position en donne { $found }. Une colonne vide s’écrit "".
position-no-cells = { $game } n’a pas de cellules.
position-cells = "cells" est une liste de { $n } textes : une carte, ou "" pour une cellule libre.
position-face-down = La colonne { $column } finit face cachée. Mets sa dernière carte après le |.
position-redeals = { $game } permet de refaire la pioche { $n } fois au plus : "redeals_left" est trop grand.
position-needs-base = { $game } demande sa valeur de départ "base", comme "7".
position-not-a-rank = "base" { $text } n’est pas une valeur. Les valeurs sont A, 2 à 9, T, J, Q et K.
position-no-base = { $game } n’a pas de "base" : ses piles partent de l’As.
position-surplus = Ces cartes sont plus nombreuses que dans le jeu ({ $game }) : { $cards }.
position-not-home = Les cartes non citées sont sur la base, mais c’est impossible pour { $cards } : une carte qui monte avant est encore en jeu.
position-broken-runs = Les cartes non citées sont sur la base, mais c’est impossible pour { $cards } : seules les suites entières montent.
position-places = { $game } a { $n } places, et la position en donne { $found }. Une place vide s’écrit -.
position-hollow = La place { $n } est vide alors qu’une carte repose dessus.
position-needs-waste = { $game } demande une carte dans "waste".

look-green = Tapis vert
look-blue = Bleu océan
look-wine = Velours bordeaux
look-night = Minuit
look-classic = Classiques
look-four-colour = Quatre couleurs
look-high-contrast = Contraste élevé

count-move =
    { $n ->
        [one] { $n } coup
       *[other] { $n } coups
    }
count-hint =
    { $n ->
        [one] { $n } indice
       *[other] { $n } indices
    }
count-undo =
    { $n ->
        [one] { $n } annulation
       *[other] { $n } annulations
    }
count-restart =
    { $n ->
        [one] { $n } nouvel essai
       *[other] { $n } nouveaux essais
    }

caption-draw = Piocher
caption-redeal = Piocher (nouveau passage)
caption-move = { $cards } { $source } → { $target }
    .spoken = { $cards } de { $source } vers { $target }
caption-run = { $card }+{ $n }
    .spoken = { $card } plus { $n }
caption-home = base
    .spoken = la base
caption-onto = { $card } col { $column }
    .spoken = { $card } en colonne { $column }
caption-gap = col { $column } vide
    .spoken = la colonne { $column } vide
caption-cell = cellule
    .spoken = une cellule
caption-pair = { $card } + { $other }
    .spoken = { $card } et { $other }

source-column = col { $column }
    .spoken = la colonne { $column }
source-waste = défausse
    .spoken = la défausse
source-reserve = réserve
    .spoken = la réserve
source-foundation = base
    .spoken = la base
source-cell = cellule
    .spoken = sa cellule

typed-too-long = C’est trop long : { $most } caractères au plus à la fois.
typed-empty = Il n’y a aucun coup là-dedans. Essaie d (piocher) ou 7h 3 (7♥ en colonne 3).
typed-not-a-move = Le coup { $number }, { $text }, n’a pas été compris. Essaie d (piocher) ou 7h 3 (7♥ en colonne 3).
typed-in-list = Coup { $number }, { $text } : { $cause }
typed-alone = { $text } : { $cause }
typed-ambiguous = Cela peut désigner plusieurs coups. Tape { $moves }.
typed-ambiguous-unseen = Cela peut désigner plusieurs coups. Envoie seulement les coups précédents, puis consulte la table.
typed-no-base = Aucune colonne ne finit par { $card }.
typed-no-gap = Cette colonne vide n’existe pas.
typed-no-card = { $card } n’est pas visible, ou ne peut pas aller là.
typed-no-move = Cette carte ne peut aller nulle part.
typed-returned =
    { $cause }
    Rien n’a été joué. Tu as tapé : { $text }
typed-box = Un ou plusieurs coups
typed-example = d pioche. 7h 3 pose le 7♥ en colonne 3.
typed-cell-example = 7h 3 pose le 7♥ en colonne 3, et 7h cellule le met dans une cellule.
typed-charged =
    { $n ->
        [one] { $cause } Tes coups précédents ont montré de nouvelles cartes, ce qui coûte { $n } point.
       *[other] { $cause } Tes coups précédents ont montré de nouvelles cartes, ce qui coûte { $n } points.
    }
typed-stopped = { $cause } Les coups précédents ont été joués.
typed-cell-taken = La cellule { $letter } est prise.
typed-as-card = { $text } a été lu comme la carte { $card }, et non en notation standard.
typed-as-standard = Lu en notation standard : { $text } désigne des places, pas une carte.
typed-not-a-card = Le coup { $number }, { $text }, n’a pas été compris. Essaie d (piocher) ou 7h (jouer le 7♥).
typed-not-a-pair = Le coup { $number }, { $text }, n’a pas été compris. Essaie d (piocher) ou 7h+6d (retirer 7♥ et 6♦).
typed-card-example = d pioche. 7h 8s joue le 7♥ puis le 8♠.
typed-pair-example = d pioche. 7h+6d retire le 7♥ et le 6♦.
typed-two-meanings = { $text } a deux sens. Tape { $card } pour la carte, sinon { $move }.
typed-ace-or-ten = { $text } peut être l’As ou le dix. Tape { $ace } pour l’As ou { $ten } pour le dix.
typed-near = { $cause } Voulais-tu dire { $name } ?

hint-guess = Ce n’est qu’une supposition. { $why }
hint-hurried = Le bot est occupé, ce n’est donc qu’une supposition. { $why }
hint-won = La partie est gagnée.
hint-lost = Cette partie ne peut plus être gagnée.
hint-dead-end = Plus aucun coup n’aide.
hint-stuck = Aucun coup ne semble aider.
hint-coach = Conseil du coach. { $why }
hint-peeked = { $why } Cela repose sur des cartes que tu ne vois pas.
why-gain = { $move } : { $gain }
why-manoeuvre = { $aim } Commence par { $move }.
aim-win = Gagne la partie.
aim-run = Termine une suite.
aim-free =
    { $n ->
        [one] Dégage la colonne { $column }, qui cache { $n } carte.
       *[other] Dégage la colonne { $column }, qui cache { $n } cartes.
    }
aim-reserve = Prends une carte de la réserve.
aim-home = Fais monter { $card }.
aim-stock = Fais une place pour { $card }, de la pioche.
aim-empty = Vide la colonne { $column }.
aim-join = Allonge tes suites.
aim-pair = Pioche jusqu’à pouvoir retirer { $cards }.
aim-chain = Joue la série { $cards }.
aim-chain-stop = Joue la série { $cards }, et arrête-toi là.
aim-draw-chain = Pioche jusqu’à pouvoir jouer { $cards }.
why-harm = { $move } est moins bon : { $harm }
why-proved = { $move } : cela mène à la victoire.
why-judged = { $move } : cela semble le mieux.
why-preferred = { $move } : cela semble mieux que { $other }.
gain-wins = cela gagne la partie.
gain-completes = cela complète une suite.
gain-turns-up =
    { $n ->
        [one] cela retourne la dernière carte cachée de la colonne { $column }.
       *[other] cela retourne une des { $n } cartes cachées de la colonne { $column }.
    }
gain-reveals =
    { $n ->
        [one] cela retourne une carte.
       *[other] cela retourne { $n } cartes.
    }
gain-reserve = cela retire une carte de la réserve.
gain-safe = aucune autre carte n’a besoin de celle-ci.
gain-twin-home = sa jumelle, { $card }, peut alors monter.
gain-then-home = tu peux ensuite monter { $card }.
gain-then-onto = tu peux ensuite poser { $card } sur { $other }.
gain-then-gap = tu peux ensuite poser { $card } dans la colonne vide.
gain-then-turns-up = tu peux ensuite déplacer { $card } et retourner une carte.
gain-empties = cela libère la colonne { $column }.
gain-fills = on ne peut pas distribuer avec une colonne vide.
gain-in-suit = cela forme une suite de { $n } cartes de même couleur (♠ sur ♠).
gain-cell = cela libère une cellule.
gain-digs-lower = dessous se trouve { $card }, qui doit sortir d’abord.
gain-digs = plus bas se trouve { $card }, qui peut monter.
gain-saves = la prochaine pioche enterrerait { $card }.
gain-uncovers = cela dégage { $card }.
gain-uncovers-waste = cela dégage { $card } dans la défausse.
gain-from-stock = cela sort une carte de la pioche.
gain-free-look = les passages sont illimités : regarder la pioche ne coûte rien.
gain-no-move = aucune carte n’est jouable.
gain-nothing-new = aucun coup ne retourne de carte ni ne termine de suite.
gain-can-wait = la défausse n’a rien à jouer, et les autres coups peuvent attendre.
gain-comes-again = { $card } peut attendre, car la défausse repassera.
gain-redeal = la défausse repasse dans la pioche.
gain-no-pair = aucune paire ne retire de carte de la pyramide.
gain-keeps = cela garde { $card } pour plus tard.
gain-clears-one = cela retire une carte de la table.
gain-king = un Roi n’a pas besoin de partenaire.
gain-chain = tu peux ensuite jouer { $cards }.
gain-clears =
    { $n ->
        [one] cela retire une carte de la pyramide.
       *[other] cela retire { $n } cartes de la pyramide.
    }
harm-dead-end = ensuite, plus aucun coup n’aide.
harm-buries =
    { $n ->
        [one] cela enterre au dernier passage { $card }.
       *[other] cela enterre au dernier passage { $n } cartes, dont { $card }.
    }
harm-pass =
    { $n ->
        [one] cela consomme un passage de la pioche.
       *[other] cela consomme { $n } passages de la pioche.
    }
harm-skips = { $card } devrait attendre le prochain passage.
harm-deals = cela recouvre toutes les colonnes.
harm-covers = cela recouvre { $card }.
harm-covers-home = cela recouvre { $card }, qui pourrait monter.
harm-no-place = il ne reste alors pas de place pour { $card }.
harm-cell = cela occupe une cellule.
harm-gap = cela remplit la dernière colonne vide.
harm-mixes = des couleurs mêlées ne se déplacent pas ensemble.
harm-blocks =
    { $n ->
        [one] cela bloque une carte cachée de la colonne { $column }.
       *[other] cela bloque { $n } cartes cachées de la colonne { $column }.
    }
harm-forgoes = cela laisse passer { $move }, jouable maintenant.
harm-no-partner = on ne pourrait plus jamais retirer { $card }.
harm-stuck = { $card } ne pourrait plus jamais quitter la colonne { $column }.
harm-never-home = { $card } ne pourrait plus jamais atteindre la base.
harm-extra = { $card } coûterait un coup de plus.
harm-returns = il faudrait reprendre { $card } de la base.
harm-wasted = cela gaspille un coup.
harm-lost = l’énigme n’aurait plus de solution.
harm-longer = il faut alors plus de coups.

step-last = Dernier coup : { $step }
told-moved = Tu as joué { $move }.
told-cleared = Tu as retiré { $cards }.
told-drew = Tu as pioché { $cards }.
told-drew-many = Tu as pioché { $n } fois, jusqu’à { $card }.
told-redealt = La défausse est redevenue la pioche.
told-dealt = Chaque colonne a reçu une carte.
told-turned = Carte retournée en colonne { $column } : { $card }.
told-revealed = Carte retournée : { $card }.
told-reserve = La réserve montre maintenant { $card }.
told-refilled = { $card } a rempli la colonne { $column }.
told-run-left = Une suite à { $suit } est montée.
told-homed = Sur la base : { $cards }.
told-many-homed = { $n } cartes sont montées.
told-more = Puis il s’est passé { $n } autres choses.
step-drew = pioché { $cards }
step-redealt = nouveau passage
step-dealt = rangée distribuée
step-run-left = une suite à { $suit } est montée
step-many-homed =
    { $n ->
        [one] { $n } carte sur la base
       *[other] { $n } cartes sur la base
    }
step-more = { $n } de plus

scene-deals-left =
    { $n ->
        [one] encore { $n } donne
       *[other] encore { $n } donnes
    }
scene-unlimited = Sans limite
scene-hint = Indice : { $move }.
scene-empty = vide
scene-stock = Pioche : { $n }.
scene-stock-redeal = Pioche : { $n }, peut être refaite.
scene-waste = Défausse : { $card }.
scene-waste-fan = Défausse : { $card }, sur { $under }.
scene-reserve = Réserve : { $card }, { $n } en tout.
scene-no-reserve = Réserve : vide.
scene-cells = Cellules : { $cards }.
scene-free-cells = Cellules : les { $n } sont libres.
scene-free = libre
scene-runs = Suites achevées : { $n } sur { $of }.
scene-home = Base : { $cards }.
scene-home-base = Base, valeur de départ { $rank } : { $cards }.
scene-column = Colonne { $column } : { $cards }.
scene-column-down =
    { $n ->
        [one] Colonne { $column } : { $n } carte cachée, { $cards }.
       *[other] Colonne { $column } : { $n } cartes cachées, { $cards }.
    }
scene-gaps =
    { $n ->
        [one] Colonne vide : { $columns }.
       *[other] Colonnes vides : { $columns }.
    }
scene-stock-shown = Pioche, dans l’ordre : { $cards }.
scene-coming = Jouables plus tard dans ce passage : { $cards }.
scene-coming-next = Jouables au prochain passage : { $cards }.
scene-pass = Passage { $n }/{ $of }
scene-left =
    { $n ->
        [one] encore { $n } coup
       *[other] encore { $n } coups
    }
scene-over =
    { $n ->
        [one] { $n } coup de trop
       *[other] { $n } coups de trop
    }
scene-row = Rangée { $n } : { $cards }.
scene-gone =
    { $n ->
        [one] { $n } retirée
       *[other] { $n } retirées
    }
scene-face-down = { $n } face cachée
scene-free-card = { $card } (libre)
scene-stock-top = Pioche : { $n }, dessus { $card }.
scene-won-home = Les { $n } cartes sont sur la base.
scene-won-cleared = Les { $n } cartes sont retirées.

picture-base = Départ { $rank }
picture-runs = Suites
picture-of = { $n } sur { $of }
picture-reserve = Réserve
picture-won = Gagné !
picture-in-moves =
    { $n ->
        [one] en { $n } coup
       *[other] en { $n } coups
    }
picture-cards-home = Progression
picture-won-of =
    { $n ->
        [one] { $n } victoire sur { $of }
       *[other] { $n } victoires sur { $of }
    }
picture-day-won = Gagné
picture-day-played = Joué
picture-day-rest = Repos
picture-rating =
    { $n ->
        [one] Cote sur { $n } énigme
       *[other] Cote sur { $n } énigmes
    }
picture-next-first = Pioche, dans l’ordre
picture-puzzle = Énigme : { $game }
picture-home = Bases
picture-left =
    { $n ->
        [one]
            coup
            restant
       *[other]
            coups
            restants
    }
picture-over =
    { $n ->
        [one]
            coup
            de trop
       *[other]
            coups
            de trop
    }
picture-gaps =
    { $n ->
        [one] vide
       *[other] { $n } vides
    }
picture-solved-in = Résolue en { $n } coups
picture-can-be = Faisable en { $n }
picture-by-threes = Pioche, par trois
picture-hinted =
    { $n ->
        [one] Progression, avec { $n } indice
       *[other] Progression, avec { $n } indices
    }
picture-pairs =
    Paires de 13
    { $jack } 11, { $queen } 12, { $king } 13
picture-neighbours =
    Un de plus
    ou de moins
picture-no-corner =
    Un de plus ou moins,
    pas de { $king } à { $ace }
picture-chain = Chaîne { $n }

stock-title = La pioche
stock-seen = La pioche, pour ce que tu en as vu.
stock-ticked = Les cartes cochées sortent dessus, si tu n’en prends aucune avant
stock-unseen =
    { $n ->
        [one] { $n } carte pas encore vue
       *[other] { $n } cartes pas encore vues
    }
stock-empty = Vide
stock-stock = Pioche, dans l’ordre
stock-waste = Défausse, le dessus en dernier
stock-next-pass = Défausse, dans l’ordre du prochain passage
stock-playable = { $text } (jouable)

guide-alt = La table : { $game }.
guide-stock = Pioche
guide-waste = Défausse
guide-deals = Une carte par colonne, si aucune n’est vide
guide-draws =
    { $n ->
        [one] Pioche par { $draw } vers la défausse, { $n } passage
       *[other] Pioche par { $draw } vers la défausse, { $n } passages
    }
guide-runs = Suites achevées
guide-foundations = Bases
guide-whole-runs = Du Roi à l’As d’une couleur, la suite sort
guide-from-base = Par couleur depuis le départ, As sur Roi
guide-from-lowest = Par enseigne, de la valeur { $rank } au Roi
guide-columns = Colonnes
guide-moving = Déplacer
guide-gap = Colonne vide
guide-refilled = La réserve la comble, tant qu’il en reste
guide-cells = Cellules
guide-hold = Chacune garde une carte
guide-unlimited = Pioche par { $draw } vers la défausse, sans limite
guide-building-alternate = Descendent en alternant rouge et noir
guide-building-suit = Descendent dans la même enseigne
guide-building-any = Descendent en toute couleur
guide-takes-king = Accepte un Roi
guide-takes-any = Accepte toute carte

moving-run = Toute suite bouge en bloc
moving-suit_run = Une suite d’une couleur bouge en bloc
moving-king_run = Une carte à la fois, sauf la suite d’un Roi
moving-single = Une seule carte à la fois
moving-room = Une carte, plus une par cellule libre

label-move = { $card }{ $source }→{ $target }{ $place }
    .spoken = { $card }{ $source } vers { $target }{ $place }
label-gap = vide
    .spoken = une colonne vide
label-at-column = ({ $column })
    .spoken = { " " }en colonne { $column }
label-at-waste = (défausse)
    .spoken = { " " }de la défausse
label-at-reserve = (réserve)
    .spoken = { " " }de la réserve
label-at-cell = (cellule)
label-at-foundation = (base)
    .spoken = { " " }de la base
label-chain = { $move } ({ $n } cartes)
    .spoken = { $move }, { $n } cartes en tout
label-fetch = { $draw } { $move }
    .spoken = { $draw }, puis { $move }
label-draws =
    { $n ->
        [one] Piocher une fois
       *[other] Piocher { $n } fois
    }
label-skip = Saute { $n }, { $move }
    .spoken =
        { $n ->
            [one] Saute { $n } carte, puis { $move }
           *[other] Saute { $n } cartes, puis { $move }
        }
label-bury = ⚠ Enterre { $n }, { $move }
    .spoken = Enterre { $n } dans la défausse, puis { $move }
label-pass = { $start }, { $move }
    .spoken = { $start }, puis { $move }
label-pass-skip = { $start }, saute { $n }, { $move }
    .spoken = { $start }, saute { $n }, puis { $move }
label-pass-bury = ⚠ Redonne et enterre { $n }, { $move }
    .spoken = Commence le dernier passage et enterre { $n }, puis { $move }
label-new-pass = Nouveau passage
label-numbered-pass = Passage { $n }
label-last-pass = Dernier passage
label-all-home = Monter les { $n }
label-menu =
    { $n ->
        [one] { $n } autre coup
       *[other] { $n } autres coups
    }
label-others = { $n } de plus…
label-borrowings = Depuis la base…
label-stock-farther = Plus loin dans la pioche
label-menu-and-stock = Autres coups, et suite de la pioche
label-next-pass = Au prochain passage…
label-other-twin = 2e { $card }
    .spoken = l’autre { $card }
label-where-to = { $card }→…
    .spoken = { $card }, avec plusieurs places

button-draw = Piocher
button-draw-on = Piocher jusqu’à pouvoir jouer
button-finish = Terminer
button-play-out = Finir pour moi (compte comme un indice)
button-undo = Annuler
button-redo = Rétablir
button-restart = Recommencer
button-go-back = Revenir
button-give-up = Abandonner
button-end = Finir la partie
button-hint = Indice
button-follow =
    { $n ->
        [one] Jouer ce { $n } coup
       *[other] Jouer ces { $n } coups
    }
button-outlook = Puis-je encore gagner ?
button-more = …
    .spoken = Plus
button-type = Taper des coups
button-stock = Voir la pioche
button-rules = Règles
button-again = Nouvelle partie
button-same = Même donne
button-share = Partager
button-ranks = Classement
button-review = Analyse
button-replay = Publier le replay
button-export = Exporter
button-back = Retour
button-play = Jouer : { $game }
button-my-own = Lancer ma partie
button-retry = Réessayer
button-another = Énigme suivante
button-today = Énigme du jour
button-todays-game = Partie du jour
button-priced = { $label } −{ $n }
    .spoken =
        { $n ->
            [one] { $label }, coûte { $n } point
           *[other] { $label }, coûte { $n } points
        }
button-draw-rest = Piocher le reste
button-draw-last = ⚠ Épuiser le dernier passage
    .spoken = Épuiser le dernier passage
button-empty = Vide
button-back-moves =
    { $n ->
        [one] Revenir de { $n } coup
       *[other] Revenir de { $n } coups
    }
button-take-back = Reprendre ce coup
button-find-slip = Revenir à l’erreur (un indice)
button-easy = Jouer une partie facile
button-alike = Du même genre
button-solution = Solution
button-coach = Défier le coach
button-anyway = { $label } quand même

command-draw-on = suivant
command-undo = retour
command-hint = astuce
command-outlook = chance
command-give-up = abandon
command-stock = pioche
command-more = aide,plus
command-again = nouvelle
command-same = même
command-export = enregistrement
command-auto = auto
command-stats = statistiques
command-quit = quitter
command-yes = o,oui
command-another = énigme,autre

confirm-restart = Recommencer ? Cela revient à annuler tous les coups.
confirm-restart-yes = Oui, recommencer
confirm-give-up = Mettre fin à cette partie pour de bon ?
confirm-give-up-yes = Oui, abandonner

tag-together = Ensemble
tag-sparring = Contre le coach
tag-what-if = Et si…
tag-daily = Donne du jour
tag-past-daily = Donne passée
tag-challenge = Défi
tag-pasted = Collée

deal-winnable = gagnable
deal-number = donne gagnable { $number }
deal-unproved = donne { $number }, peut-être ingagnable
deal-microsoft = donne Microsoft { $number }
deal-microsoft-lost = donne Microsoft { $number }, ingagnable
deal-microsoft-unproved = donne Microsoft { $number }, peut-être ingagnable
deal-own = donne { $number }, qui n’est pas de Microsoft
deal-microsoft-proved = donne Microsoft gagnable { $number }

board-hint = 💡 { $why }
    .spoken = Indice : { $why }
board-clock = Le chrono tourne. Clôture { $when }.
board-beat =
    { $n ->
        [one] Gagne en moins de { $n } coup pour un bonus. Fin { $when }.
       *[other] Gagne en moins de { $n } coups pour un bonus. Fin { $when }.
    }
board-points =
    { $n ->
        [one] { $n } point
       *[other] { $n } points
    }
board-count =
    { $n ->
        [one] { $n } coup à battre
       *[other] { $n } coups à battre
    }
board-chain = 🔥 Une chaîne de { $n } cartes !
    .spoken = Une chaîne de { $n } cartes !
board-stale = Ce bouton était périmé. Voici la table actuelle.
board-later = L’analyse et le replay s’ouvrent { $when }.
board-fill-gap = Remplis la colonne vide avant de distribuer.
board-last-pass = ⚠ Dernier passage. Une carte enterrée ne se libère que si tu joues celles qui la couvrent.
board-tray = Sous les colonnes, voici la pioche dans l’ordre. Les cartes dorées ont une place, les grises restent couvertes.
board-next-is-last = ⚠ Le prochain passage est le dernier.
board-won =
    { $n ->
        [one] 🎉 **Gagné en { $n } coup !**
       *[other] 🎉 **Gagné en { $n } coups !**
    }
board-over-home = Partie finie : cartes montées : { $n } sur { $of }
board-over-cleared = Partie finie : cartes retirées : { $n } sur { $of }
board-at-best-home = Partie finie. Au mieux, cartes montées : { $n } sur { $of }
board-at-best-cleared = Partie finie. Au mieux, cartes retirées : { $n } sur { $of }

outlook-winnable = **Oui**, c’est gagnable. Indice montre comment.
outlook-unwinnable = **Non**, ce n’est plus gagnable.
outlook-unknown = **Pas sûr.** Aucune victoire trouvée.
outlook-back =
    { $n ->
        [one] C’était gagnable il y a { $n } coup.
       *[other] C’était gagnable il y a { $n } coups.
    }
outlook-chance = D’ici, le coach gagne dans **environ { $chance }** des cas.

task-1 = En colonne, un 6 rouge va sur un 7 noir, et ainsi de suite. Pose le 6♥ sur le 7♠.
task-2 = Voilà un As. Tu gagnes en montant toutes les cartes à la base, de l’As au Roi. Monte-le.
task-3 = Pour de nouvelles cartes, appuie sur Piocher.
task-4 = La carte du dessus de la défausse se joue. Pose le 5♣ sur le 6♥.
task-5 = Voici une nouvelle table. À la Harpe, une suite ne bouge pas en bloc. Pour libérer le 9♠, gare d’abord le 7♣ sur le 8♦.
task-6 = Le 8♥ va aussi sur le 9♣. Pose-le dessus.
task-7 = Le 9♠ est libre. Déplace-le, et une carte se retourne.
task-8 = Voici une nouvelle table. Le 6♣ veut un 7 rouge, et il y en a un sur la base. Redescends le 7♥ pour le poser sur le 8♠.
task-9 = Pose maintenant le 6♣ sur le 7♥.
task-10 = Voici une nouvelle table. Un Roi a besoin d’une colonne vide : déplace d’abord la carte de la colonne 1.
task-11 = Un Roi peut emmener toute sa suite dans une colonne vide. Déplace-le.
task-12 = La pioche est vide. Appuie sur « { draw-redeal } » pour revoir la défausse. C’est possible deux fois par partie.
task-done = Tu connais toute la Harpe. Essaie maintenant la version courte : elle dure cinq minutes, et Indice t’aide si tu bloques.
task-left = Tu as quitté le tutoriel. /tutorial le relance.
task-title = Tutoriel
task-heading = **Tutoriel { $n }/{ $of }**
task-follow = Ce coup viendra plus tard. { $text }

review-heading = **Analyse**
review-habit = **La prochaine fois :** { $habit }
review-drawn-past = Tu as pioché { $n } fois alors qu’une carte était jouable.
review-move = Coup { $n }
review-way-on = La suite
ending-won = Tes coups : **{ $n }**. Ceux du coach avec les mêmes cartes : **{ $coach }**.
ending-won-alone = Tu as gagné une donne que le coach perd.
ending-unwinnable = Cette donne était impossible à gagner.
ending-undecided = Le bot ne sait pas dire si cette donne était gagnable.
ending-undecided-after = La partie était encore gagnable avant le coup { $n }. Ensuite, le bot ne sait pas.
review-percent = { $n } %
review-working = Le coach parcourt ta partie… { $done }
review-chart = Chance de gagner estimée
review-alt = Les chances de gagner au fil de la partie : { $chances }.
review-overview = Vue d’ensemble
review-tell = Montrer
review-from-here = Jouer d’ici

afterwards-record = Cette partie en fichier, pour `harp-bot replay`.
afterwards-replay =
    { $n ->
        [one] { $name } a joué une partie ({ $game }) en { $n } coup.
       *[other] { $name } a joué une partie ({ $game }) en { $n } coups.
    }
afterwards-replay-alt = La partie, coup par coup.

start-already = Tu as déjà une partie en cours : { $game }.
start-continue = La continuer
start-replace = L’abandonner et recommencer
start-choose = Choisis un jeu
start-open = Tu as { $n } parties en cours.
start-ended = Choisis une de tes parties finies.
start-none-ended = Tu n’as pas encore fini de partie.
start-other-game = Choisis un jeu

result-points =
    { $n ->
        [one] **{ $n } point**
       *[other] **{ $n } points**
    }
result-count =
    { $n ->
        [one] Il fallait battre { $n } coup.
       *[other] Il fallait battre { $n } coups.
    }
result-for-win = { $n } pour la victoire
result-for-progress = { $n } pour la progression
result-under = +{ $n } pour les coups économisés
result-over = −{ $n } pour les coups en trop
result-for-hints = −{ $n } pour les indices
result-for-undos = −{ $n } pour les annulations
result-sum =
    { $n ->
        [one] **{ $n } point** : { $parts }
       *[other] **{ $n } points** : { $parts }
    }
result-floored =
    { $n ->
        [one] **{ $n } point**, comme avant ton premier indice ou retour
       *[other] **{ $n } points**, comme avant ton premier indice ou retour
    }
result-hinted =
    { $n ->
        [one] 💡 { $n } indice
       *[other] 💡 { $n } indices
    }
result-unhinted = sans indice
result-chain = plus longue chaîne : { $n }

daily-today = Jouer celle du jour
daily-this = Y jouer aussi
daily-finish = Finir celle d’hier
daily-which = Celle d’hier est encore ouverte pour toi, et ferme { $when }. Laquelle ?
daily-card = **{ $series } du { $day }** · { $level }
round-shared =
    { $n ->
        [one] **Manche du { $day } : { $n } point**
       *[other] **Manche du { $day } : { $n } points**
    }
round-spoken-week = { $name } a { $total } en tout : { $days }.
daily-curve = La progression au fil de la partie, jusqu’à { $n } cartes.
daily-streak =
    { $n ->
        [one] série : { $n } jour
       *[other] série : { $n } jours
    }
daily-still-ranked = Tu peux encore jouer l’énigme du { $day } pour des étoiles sur un autre de tes serveurs. Si tu la vois d’abord ici, elle n’y comptera pas.
daily-play-anyway = Jouer hors classement
daily-show-anyway = Voir la solution quand même

challenge-offer = { $name } défie { $opponent } : **{ $game }**, les mêmes cartes pour les deux. L’offre expire { $when }.
challenge-accept = Accepter
challenge-play = Jouer
challenge-running = { $name } et { $opponent } s’affrontent en privé : **{ $game }**. Fin { $when }.
challenge-accepted = { $name }, { $opponent } a accepté ton défi.
challenge-wins = **Défi, { $game }** : { $name } gagne.
challenge-draw = **Défi, { $game }** : égalité.
challenge-absent = n’a pas joué
challenge-decline = Refuser
challenge-declined = { $opponent } a refusé le défi de { $name }.
challenge-withdrawn = { $name } a retiré son défi à { $opponent }.
challenge-rematch = Revanche
challenge-score = Jusqu’ici : { $name } { $score } { $opponent }
open-offer = { $name } défie tout le monde : **{ $game }**, les mêmes cartes pour tous, chacun en privé. Fin { $when }.
open-named = Si tu joues, ton nom et ton résultat s’affichent ici.
open-playing =
    { $n ->
        [one] { $n } joue encore
       *[other] { $n } jouent encore
    }
open-over = **Défi { $game }** : le résultat final.
open-unplayed = **Défi { $game }** : personne n’a joué.
challenge-draws =
    { $n ->
        [one] { $n } égalité
       *[other] { $n } égalités
    }

period-today = aujourd’hui
period-yesterday = hier
period-week = cette semaine
period-last-week = semaine dernière
period-month = ce mois-ci
period-last-month = mois dernier
period-all = depuis toujours

scope-server = ce serveur
scope-everyone = tout le monde
leaderboard-title-win = { $game } du jour
leaderboard-title-par = Énigme du jour
leaderboard-title-round = Manche du jour

leaderboard-somebody = *quelqu’un*
leaderboard-empty = Personne n’est encore classé. Lance-toi !
leaderboard-previous = Précédent
leaderboard-next = Suivant
leaderboard-own = Ma place
leaderboard-week = La semaine, jour par jour. Les cinq meilleurs de chacun comptent.
leaderboard-post = Publier pour tous
leaderboard-ties = Voir tous les ex æquo
leaderboard-tie =
    { $n ->
        [one] Place { $place } : { $n } joueur
       *[other] Place { $place } : { $n } joueurs
    }
listing-leave = Me retirer des classements
listing-notice = Les membres d’ici voient ton nom et tes résultats.
listing-left = Tu n’apparais plus dans les classements de ce serveur, même si tu joues encore.
listing-come-back = Me remettre
leaderboard-overview = Aperçu
leaderboard-all = Tout le classement
leaderboard-to-everyone = Tous les serveurs
leaderboard-to-server = Ce serveur
leaderboard-period = Choisis une période
leaderboard-played =
    { $n ->
        [one] { $n } a joué
       *[other] { $n } ont joué
    }
leaderboard-players =
    { $n ->
        [one] { $n } joueur
       *[other] { $n } joueurs
    }
leaderboard-place = Ta place : { $n }
leaderboard-better = { $place }, mieux que { $share }
leaderboard-bar-stars =
    { $n ->
        [one] { $n } joueur avec { $range } sur 3 étoiles
       *[other] { $n } joueurs avec { $range } sur 3 étoiles
    }
leaderboard-bar-points =
    { $n ->
        [one] { $n } joueur avec { $range } points
       *[other] { $n } joueurs avec { $range } points
    }
leaderboard-some = { $names } et { $n } de plus
leaderboard-not-kept = Le classement de ce jour n’est plus conservé.

stats-of = Statistiques de { $name }
stats-streak =
    { $n ->
        [one] Série : **{ $n } jour**, record { $longest }
       *[other] Série : **{ $n } jours**, record { $longest }
    }
stats-tally =
    { $n ->
        [one] **{ $game }** { $level } : { $n } partie, victoires { $wins }
       *[other] **{ $game }** { $level } : { $n } parties, victoires { $wins }
    }
stats-best =
    { $n ->
        [one] record { $time }, { $n } coup
       *[other] record { $time }, { $n } coups
    }
stats-none = Pas encore de partie. /play en lance une.
stats-calendar = Donnes du jour, { $month } : { $days }.
stats-ratings = Dernières cotes : { $ratings }.
stats-day-won = le { $n } gagné
stats-day-played = le { $n } joué
stats-day-rest = le { $n } : repos
stats-no-days = aucune
stats-puzzles = **Énigmes du jour** résolues : { $n } ({ $stars })
stats-rating = **Cote d’énigmes { $rating }**
stats-weakest = thème le plus faible : { $theme }
stats-practise = S’exercer : { $theme }

setting-title = **Tes réglages**, pour toutes les parties et tous les serveurs. La table en texte est faite pour les lecteurs d’écran.
setting-theme = Tapis
setting-cards = Cartes
setting-auto = Coups automatiques
setting-private = Privé par défaut
setting-text_board = Table en texte
setting-public_name = Mon nom sur d’autres serveurs
setting-on = { $name } : oui
setting-off = { $name } : non
setting-preview = Aperçu
setting-sample = Un exemple de table.
setting-remind = Rappel de série
setting-challenges = Accepter les défis
setting-rating = Classement d’énigmes
setting-language = Langue
setting-follow = comme Discord
setting-jqk = Cartes avec J, Q, K
setting-leave-all = Quitter les classements des serveurs sans ce bot

forget-question = Tes parties, résultats, nom et réglages seront effacés pour de bon ; tu peux d’abord en prendre une copie. { $kept }
forget-kept = Le bot ne garde qu’un code calculé à partir de ton identifiant. Il empêche une sauvegarde de ramener tes données, et t’empêche de rejouer la donne du jour. Les limites quotidiennes restent valables, et tu restes hors des classements que tu as quittés ou qui te masquent.
forget-takeout = Exporter mes données
forget-erase = Tout effacer
forget-cancel = Annuler
forget-copy = Voici tout ce que le bot a enregistré sur toi. Si une partie est encore ouverte ou secrète, le fichier indique que ses cartes sont retenues.
forget-done = Tes données sont effacées. { $kept }
forget-cancelled = Rien n’a été effacé.
forget-cut-short = Interrompu, car tes données sont en cours d’effacement.
link-privacy = Confidentialité
link-terms = Conditions
link-report = Signaler un problème
forget-ends-boards = **Les parties communes que tu héberges prendront fin pour tout le monde.**
forget-ends-challenges = **Tes défis en cours prendront fin aussi pour tes adversaires.**

server-channel = Le message quotidien paraît dans <#{ $channel }> à { $time }. Le prochain arrive { $when }.
server-round = La manche du jour réunit l’énigme et ce jeu : **{ $game }**.
server-round-puzzle = La manche du jour se limite à l’énigme.
server-from-tomorrow = Cela commence demain, car quelqu’un a déjà joué aujourd’hui.
server-resting = Personne n’a joué depuis deux semaines. Le message dans <#{ $channel }> reprendra dès que quelqu’un jouera.
welcome-text =
    Bonjour ! Je distribue des solitaires. Chaque jour, il y a une énigme de deux minutes et une partie, avec les mêmes cartes pour tout le monde ici.
    Si tu gères ce serveur, Configurer te laisse choisir où je les publie.
welcome-set-up = Configurer
welcome-zone = Une grande ville de ton fuseau horaire
welcome-channel = Le salon du message quotidien
welcome-game = La partie du jour
champion-button = Champions
champion-heading = **Les champions de ce serveur**
champion-week = Semaine du { $day } : { $names }, { $score }
champion-role = Le champion de chaque semaine porte <@&{ $role }> la semaine suivante.
champion-none = Le champion ne reçoit aucun rôle. Tu peux en choisir un avec /server champion.
champion-stop = Ne donner aucun rôle
champion-no-role = ⚠️ Personne ne porte <@&{ $role }> cette semaine. { $cause }
champion-too-many = Plus de { $n } joueurs sont ex æquo.
champion-fault-gone = Le rôle a été supprimé. Choisis-en un autre avec /server champion.
champion-fault-special = Discord gère ce rôle lui-même. Choisis un rôle ordinaire avec /server champion.
champion-fault-powers = Ce rôle a une permission ou un salon que @everyone n’a pas, et n’importe qui peut devenir champion. Retire cela, puis relance /server champion.
champion-fault-admin = Pour choisir ce rôle, il faut « Gérer les rôles » et un rôle plus élevé. Un tel admin doit utiliser /server champion.
champion-fault-bot = Le bot a besoin de « Gérer les rôles », et son rôle doit être au-dessus de celui-ci. Relance ensuite /server champion.
server-no-channel = Il n’y a pas encore de message quotidien. Choisis un salon avec /server announce, et il paraîtra à { $time }.
server-hidden = { $name } n’apparaît plus dans les classements de ce serveur.
server-shown = { $name } peut apparaître dans les classements de ce serveur.
server-role = Il mentionne <@&{ $role }>.
server-role-gone = ⚠️ Le rôle à mentionner a été supprimé, personne n’est donc notifié. Indiques-en un autre avec /server announce.
server-role-mute = ⚠️ Il ne peut pas mentionner <@&{ $role }>. Autorise tout le monde à @mentionner ce rôle.
server-language = Langue : **{ $language }**
server-stopped = Le message quotidien est désactivé.
server-time = Le fuseau horaire est **{ $zone }**, où il est { $time }. Le prochain jour commence { $when }. /server time change le fuseau.
server-preview = Voici à quoi ressemble le message :
server-post-now = Envoyer celui du jour
server-posted = Le message du jour est dans <#{ $channel }>.
server-post-done = Il n’y a plus de message à envoyer aujourd’hui.
server-post-later = Discord n’a pas accepté le message. Réessaie dans une minute.
server-played = Joueurs : **{ $today }** aujourd’hui, **{ $week }** cette semaine et **{ $before }** la précédente.
server-hidden-list = Masqués dans les classements : { $names }
server-which-zone = Quel fuseau horaire veux-tu dire par { $text } ?
server-choose-zone = Choisis un fuseau horaire
server-stop-pinging = Ne plus mentionner le rôle
server-stop-posting = Désactiver le message

post-opening = **Énigme du jour : gagne en { $n } coups** · { $day }
post-fault = Le message quotidien n’a pas pu être envoyé. { $cause } Une fois cela réglé, /server show permet de l’envoyer.
post-fault-gone = Son salon n’existe plus. Choisis-en un autre avec /server announce.
post-fault-barred = Le bot a besoin de « Voir le salon » et « Envoyer des messages » dans <#{ $channel }>.
post-fault-blocked = Discord a refusé le message dans <#{ $channel }>, peut-être à cause d’une règle AutoMod.
post-streak =
    { $n ->
        [one] 🔥 Série de ce serveur : **{ $n } jour**
       *[other] 🔥 Série de ce serveur : **{ $n } jours**
    }
post-best-yesterday = En tête hier : { $names }, { $score }
post-best-last-month = 🏆 En tête le mois dernier : { $names }, { $score }
post-champion = 👑 Titre de la semaine dernière : { $names }, { $score }
post-so-far = Points du jour, pour l’instant :
post-final = Points définitifs du jour :
post-others =
    { $n ->
        [one] et { $n } autre joueur
       *[other] et { $n } autres joueurs
    }
post-thread = On parle solitaire, { $day }
post-daily = { $series } du jour
post-solution = Solution d’hier
post-play = Jouer l’énigme

help-text =
    { "" }**Le solitaire dans Discord**
    /puzzle est l’énigme du jour, en deux minutes.
    /play lance une partie, et /board la réaffiche.
    /daily est la donne du jour, la même pour tous.
    Chaque bouton est un coup : `7♥→8♠` pose le 7♥ sur le 8♠. Tu peux aussi les taper avec /move.
    Apprends avec /tutorial et /rules. Mesure-toi avec /leaderboard, /stats et /challenge.
    /settings ouvre tes réglages, /forget efface tes données. Les admins commencent par /server show.
help-first =
    { "*" }*Le solitaire dans Discord**
    Chaque bouton est un coup : `7♥→8♠` pose le 7♥ sur le 8♠.
    Commence par l’énigme du jour : deux minutes, avec une leçon d’abord. Si ta partie se perd dans le salon, /board la ramène.
    Pour les lecteurs d’écran, /settings propose la table en texte.
help-more = Toutes les commandes et tous les jeux

slash-game = Harpe, Solitaire, Spider… Commence à taper pour tout voir
slash-play = Lance une partie de solitaire
slash-play-level = Normal par défaut
slash-play-deal = Joue la donne qui porte ce numéro
slash-play-private = La table n’est visible que par toi
slash-play-shuffle = Un mélange au hasard, peut-être ingagnable
slash-board = Ramène ta partie ici
slash-board-private = La table n’est visible que par toi
slash-board-ended = Choisis une partie finie, à analyser ou exporter
slash-move = Tape des coups pour ta dernière partie
slash-move-moves = Par exemple d (piocher), 7h 3 (7♥ en colonne 3) ou annuler
slash-daily = Joue la donne du jour, la même pour tous
slash-daily-date = Un jour passé, hors classement, comme 2026-01-31
slash-leaderboard = Qui mène à l’énigme et aux donnes du jour
slash-leaderboard-period = Aujourd’hui par défaut
slash-leaderboard-scope = Ce serveur, ou tout le monde
slash-stats = Ta cote d’énigmes, ta série, tes victoires et tes records
slash-stats-player = Toi par défaut
slash-challenge = Défie un joueur, ou tout le monde ici, sur la même donne ou énigme
slash-challenge-player = Laisse vide pour défier tout le monde ici. Choisis ce bot pour affronter son coach
slash-help = Comment utiliser ce bot
slash-rules = Les règles et la stratégie d’un jeu
slash-tutorial = Apprends les coups de la Harpe en douze étapes
slash-settings = Langue, tapis, cartes, coups automatiques, table en texte et vie privée
slash-forget = Efface tout ce que le bot a sur toi
slash-server = Jeu, message du jour, langue et classement de ce serveur
slash-server-show = Affiche les réglages de ce serveur
slash-server-time = Règle le début du jour sur ce serveur et l’heure du message quotidien
slash-server-time-zone = Tape une ville, un pays ou un décalage comme +1. Le jour y commence à minuit
slash-server-time-hour = L’heure du message quotidien, de 2 à 23
slash-server-game = Choisis la partie du jour, qui forme la manche avec l’énigme
slash-server-announce = Publie chaque manche dans un salon, avec les résultats en direct
slash-server-champion = Choisis un rôle pour le champion de chaque semaine
slash-server-champion-role = Un rôle sans permission propre. Laisse vide pour voir le rôle actuel
slash-server-announce-channel = Un salon ou un fil. Sans lui, tu vois les réglages et peux désactiver le message
slash-server-hide = Masque quelqu’un du classement de ce serveur, ou réaffiche-le
slash-server-hide-player = Qui
slash-server-hide-hidden = False le réaffiche
slash-puzzle = L’énigme du jour en deux minutes, la même pour tous
slash-puzzle-game = Une énigme libre de Harpe, Grande Harpe ou Klondike, au lieu de celle du jour
slash-puzzle-date = Un jour passé, hors classement et avec sa solution, comme 2026-01-31
slash-play-together = Une table où tout le salon peut jouer
slash-server-announce-role = Un rôle que le message mentionne
slash-puzzle-theme = Travaille un thème, au lieu de l’énigme du jour
slash-puzzle-level = Une énigme d’entraînement de ce niveau, au lieu de celle du jour
slash-play-paste = Colle une position de FreeCell ou un enregistrement
slash-server-language = Choisis la langue de ce que tout le serveur lit
slash-server-language-language = Laisse vide pour suivre Discord

refused-not-yours = Cette partie est à quelqu’un d’autre. Tu peux lancer la tienne.
refused-gone = Cette partie n’est plus conservée. Lances-en une avec /play.
refused-over = Cette partie est finie. Lances-en une autre avec /play.
refused-no-game = Tu n’as pas de partie en cours. Lances-en une avec /play.
refused-changed = La partie a changé depuis la question, rien n’a donc été fait. Refais /play.
refused-still-open = Cela montre des cartes cachées : il faut attendre la fin de la partie.
refused-secret = D’autres jouent peut-être encore cette donne, qui reste donc secrète. Elle s’ouvre { $when }.
refused-no-undo = Il n’y a rien à annuler.
refused-no-hint = Il n’y a pas d’indice à suivre. Appuie d’abord sur Indice.
refused-no-redo = Il n’y a rien à rétablir.
refused-nothing-to-draw = Il n’y a plus rien à piocher dans ce passage.
refused-cannot-finish = Il reste des choix à faire avant que la partie se termine seule.
refused-solver-busy = Le bot réfléchit, cela n’a donc pas compté. Redemande dans un instant.
refused-dealing = Une donne se prépare déjà pour toi. Elle arrive.
refused-no-deal = La donne n’a pas pu être préparée. Réessaie dans une minute.
refused-unsearchable = Le solveur et le coach ne connaissent pas toutes les règles de { $game } : ce n’est donc pas possible.
refused-not-a-date = { $text } n’est pas une date à partir de 2000. Écris l’année d’abord, comme { $day }.
refused-not-yet = Le { $day } n’a pas encore commencé. Le prochain jour s’ouvre { $when }.
refused-late = Le { $day } est passé. Il sera jouable hors classement quand les autres auront fini, { $when }.
refused-forgotten = Tu as joué aujourd’hui avant /forget. Ton prochain jour s’ouvre { $when }.
refused-nothing-to-share = Seule une donne du jour finie a un résultat.
refused-shared = Ce résultat est déjà dans ce salon.
refused-self-challenge = Choisis quelqu’un d’autre. Pour jouer en solo, utilise /play.
refused-bot = Les autres bots ne jouent pas. Choisis une personne, ou ce bot pour affronter son coach.
refused-run-out = Ce défi a expiré. Lances-en un autre avec /challenge.
refused-not-challenged = Seule la personne défiée peut accepter. Lance ton défi avec /challenge.
refused-others-challenge = Ce défi oppose deux autres personnes. Lance le tien avec /challenge.
refused-not-running = Ce défi n’est pas en cours.
refused-no-server = Il n’y a pas de serveur ici. Demande sur un serveur, ou choisis la portée « tout le monde ».
refused-private-stats = Cette personne n’est pas dans les classements de ce serveur, ses statistiques sont donc privées.
refused-not-admin = Il faut la permission « Gérer le serveur ».
refused-cannot-post = Le bot a besoin de « Voir le salon » et « Envoyer des messages » dans ce salon. Rien n’a changé.
refused-unknown-button = Ce bouton ne sert plus. /play lance une partie.
refused-command-changed = Cette commande vient de changer. Recharge Discord et réessaie.
refused-restarting = Le bot redémarre. Rien n’a changé : réessaie dans un instant.
refused-busy = Le bot est occupé. Rien n’a changé : réessaie dans un instant.
refused-one-job = Le bot travaille sur ta dernière demande. Elle arrive.
refused-host-only = Seul l’hôte peut recommencer ou finir cette partie.
refused-not-your-step = Quelqu’un d’autre a joué ce coup. Seuls cette personne et l’hôte peuvent l’annuler.
refused-private-together = Une table pour tous ne peut pas être privée. Choisis l’un ou l’autre.
refused-no-puzzle = Cette énigme n’existe pas.
refused-accepted = Ce défi a déjà été accepté.
refused-role-alone = Indique aussi le salon. Rien n’a changé.
refused-role = Le bot ne peut pas mentionner ce rôle. Choisis-en un autre que @everyone, et autorise tout le monde à le @mentionner. Rien n’a changé.
refused-coach-puzzle = Le coach résoudrait une énigme aussitôt. Défie-le sur une partie entière.
refused-no-slip = Aucun coup n’était une erreur : tu peux encore y arriver.
refused-theme-and-date = L’énigme d’un jour a son thème et son niveau. Retire la date pour les choisir.
refused-many-shared = Tu héberges { $n } tables ouvertes, c’est la limite. Finis-en une : /board les retrouve.
refused-no-challenges = Cette personne n’accepte pas les défis.
refused-many-unanswered = Tu as défié cette personne { $n } fois aujourd’hui, sans succès. Réessaie demain.
refused-many-offers = Tu as lancé { $n } défis aujourd’hui, c’est la limite. Réessaie demain.
refused-one-open = Tu as déjà un défi ouvert dans ce salon. Tu pourras en lancer un autre quand il sera fini.
refused-cut-short = Le bot redémarre, cela a donc été interrompu. Réessaie dans un instant.
refused-one-paste = Colle une seule partie à la fois.
refused-paste-alone = Une partie collée a ses propres cartes. Retire { name-deal }, { name-shuffle } et { name-together }.
refused-contest-copy = Ce sont les cartes d’une donne du jour ou d’un défi en cours. Colle-les après la clôture.
refused-no-zone = { $text } n’est pas un fuseau horaire connu. Tape une grande ville proche et choisis une suggestion.

trouble-full = Le disque du bot est plein, rien n’a donc été enregistré. Préviens son admin.
trouble-locked = La base de données du bot est occupée, rien n’a donc été enregistré. Réessaie dans un instant.
trouble-read_only = Le bot ne peut pas écrire dans sa base de données, rien n’a donc été enregistré. Préviens son admin.
trouble-damaged = La base de données du bot est endommagée. Préviens son admin.
trouble-newer = Le bot est plus ancien que sa base de données. Préviens son admin.
trouble-unreachable = Le bot ne joint pas sa base de données. Réessaie dans un instant.
trouble-refused = La base de données du bot est mal configurée. Préviens son admin.

discord-coming = Ça arrive.
discord-bug = Un problème est survenu chez nous, et il est noté. Ta partie est enregistrée : /board l’affiche.
discord-not-taken = Discord n’a pas pris la réponse du bot. Ta partie est enregistrée : /board l’affiche.
discord-box-too-late = Le bot a été trop lent pour ouvrir le champ. Appuie de nouveau, ou utilise /move.
discord-no-uploads = Discord limite les envois sur ce serveur, le fichier manque donc. Cela marche en MP avec le bot.
discord-forced-private = Discord ne l’a montré qu’à toi, le message a donc été retiré. Ici, il te manque « Utiliser des applications externes », ou le droit d’écrire. Essaie un autre salon, ou demande à un admin d’ajouter le bot.
discord-no-member = Le bot ne voit pas ce salon. Pour publier seul, il doit être sur ce serveur : <{ $link }>

terminal-help =
    Coups : d (piocher), w3 (défausse vers colonne 3), 5f (colonne 5 vers la base), 5-3, 5-c (cellule), 7h 8s, 7h+6d, ou plusieurs.
    Mots : suivant (piocher jusqu’à pouvoir jouer), annuler, rétablir, indice, chance, pioche, terminer, recommencer, abandonner,
           règles, statistiques, analyse, nouvelle, énigme, auto (coups automatiques), aide, quitter. Tout est enregistré.
terminal-stock = Pioche { $n }
terminal-stock-redeal = Pioche { $n } (nouveau passage)
terminal-waste = Défausse { $cards }
terminal-reserve = Réserve { $cards }
terminal-cells = Cellules { $cards }
terminal-home = Base
terminal-moves = Coups : { $moves }
terminal-yes-no = [o/N]
terminal-replace = Tu as une partie en cours : { $game }. L’abandonner ?
terminal-stale = Cette partie a avancé dans un autre terminal, rien n’a donc changé.
terminal-no-picture = Impossible d’écrire l’image dans { $path } : { $cause }.
terminal-record =
    L’enregistrement de cette partie :
    { $record }
terminal-next-cards = Ensuite { $cards }
terminal-next-win = Tape nouvelle pour une autre partie, même pour cette donne, analyse, statistiques ou quitter.
terminal-next-par = Tape autre pour l’énigme suivante, recommencer pour celle-ci, solution ou quitter.
terminal-solution = Solution :
terminal-go-back = Y revenir ?
terminal-anyway = { $price } Continuer ?

reminder-text =
    { $n ->
        [one] La journée finit { $when }. Résous son énigme pour garder ta série de { $n } jour.
       *[other] La journée finit { $when }. Résous son énigme pour garder ta série de { $n } jours.
    }
reminder-stop = Arrêter les rappels
reminder-stopped = Plus de rappels. /settings les réactive.
reminder-started = Les rappels sont activés. Tu en recevras un ici avant la fin de ta série.
reminder-closed = Discord ne laisse pas le bot t’écrire en MP, les rappels sont donc coupés. Autorise les MP d’un serveur où est le bot, puis active-les dans /settings.
reminder-untested = Discord n’a pas pris le MP d’essai, les rappels restent donc coupés. Réessaie dans une minute.

coach-gives-up = Le coach ne voit aucun moyen de découvrir une carte ni de gagner.
habit-buried = Au dernier passage, regarde quelles cartes tu enterres en piochant.
habit-use-card = Avant de piocher, regarde si une carte est jouable.
habit-passes = Joue tes coups utiles avant de commencer un nouveau passage.
habit-tidy = Réunis toutes les suites possibles avant de distribuer.
habit-places = Avant de prendre une place, regarde quelle autre carte en a besoin.
habit-uncovered = Ne recouvre pas une carte qui est prête à bouger.
habit-gaps = Garde ta dernière colonne vide jusqu’à ce que la remplir serve.
habit-cells = Ne mets une carte en cellule que si tu vois comment l’en sortir.
habit-in-suit = Construis dans la même couleur (♠ sur ♠) dès que possible.
habit-turn-up = Préfère les coups qui retournent des cartes cachées, et ne les bloque pas.
habit-chains = Quand deux cartes vont, compte laquelle lance la plus longue chaîne.
habit-partners = Avant d’utiliser une carte, vérifie qu’aucune autre n’en dépend.
turn-mistake = Le coup { $n } était une erreur. Jusque-là, la partie était gagnable.
turn-likely = Le coup { $n } était sans doute une erreur : ta chance est passée d’environ { $before } à { $after }.
turn-luck = Le coup { $n } a perdu la partie. Il semblait bon, mais les cartes étaient mal placées.
turn-good = Le coup { $n } était sans doute ta meilleure décision.
turn-stopped = La partie était encore gagnable quand elle s’est terminée.
moment-ask = Tu as joué **{ $played }** ici. Trouves-tu un meilleur coup ?
moment-same = C’est le coup que tu as joué. Essaie-en un autre.
moment-no-better = Cela laisse environ { $chance } de chances. Il y a un meilleur coup.
moment-right = ✅ Oui, cela garde { $chance } de chances.
moment-mistake = Il y avait mieux avec { $why }
moment-stopped = { $why } Si tu joues d’ici, Indice montre la suite.
moment-luck = Tu as joué **{ $played }**. Vu la place des cartes, { $better } aurait préservé la victoire.
moment-good = Tu as joué { $why }

sparring-how = Le coach joue les mêmes cartes. Le plus de points gagne.
sparring-playing = Le coach joue encore…
sparring-also =
    { $n ->
        [one] Le coach a gagné cette donne en { $n } coup.
       *[other] Le coach a gagné cette donne en { $n } coups.
    }
sparring-you-win = **Tu as battu le coach.**
sparring-it-wins = **Le coach gagne.**
sparring-draw = **Égalité.**
sparring-got =
    { $n ->
        [one] Le coach a fait { $n } point.
       *[other] Le coach a fait { $n } points.
    }
sparring-got-in =
    { $moves ->
        [one] Le coach a fait { $n } points en { $moves } coup.
       *[other] Le coach a fait { $n } points en { $moves } coups.
    }

stars-1 = ⭐
    .spoken = Une étoile.
stars-2 = ⭐⭐
    .spoken = Deux étoiles.
stars-3 = ⭐⭐⭐
    .spoken = Trois étoiles.

puzzle-none = { $game } n’a pas d’énigmes. Il y en a pour { game-harp }, { game-big-harp } et { game-klondike-1 }.
puzzle-no-twins = { $game } n’a qu’un jeu, donc pas de jumelles. Essaie la Harpe ou la Grande Harpe.
puzzle-name = Énigme
puzzle-summary = Une petite finale de Harpe, toutes cartes visibles.
puzzle-title = **Énigme : { $game }**
puzzle-goal =
    { $n ->
        [one] **Gagne en { $n } coup**
       *[other] **Gagne en { $n } coups**
    }
puzzle-how = Monte toutes les cartes. Seuls comptent les coups vers une colonne, comme un 6 rouge sur un 7 noir.
lesson-heading = Leçon { $n } sur { $of }
lesson-1 = Les cartes montent dans l’ordre, alors libère les Valets. Une Dame rouge va sur un Roi noir.
lesson-2 = Piocher et monter une carte ne coûtent aucun coup. Pioche d’abord, puis choisis.
lesson-3 = Seul un Roi peut aller dans une colonne vide. Dégage la Dame de pique, et libère les Valets.
lesson-4 = La Harpe se joue à deux jeux : chaque carte a sa jumelle. Quel Roi de pique gêne ?
lesson-skip = Passer à l’énigme du jour
lesson-next = Leçon suivante
lesson-done = Tu peux passer à l’énigme du jour, la même pour tout le monde.
puzzle-rules =
    ## Règles de l’énigme : { $game }
    Monte toutes les cartes à la base dans le nombre de coups indiqué.
    - Poser une carte sur une colonne compte comme un coup. Piocher et monter une carte sont gratuits.
    - En colonne, un 6 rouge va sur un 7 noir, et ainsi de suite. Une colonne vide accepte un Roi.
    - { $moving }.
    - Les cartes montent dans l’ordre, ♠ sur ♠. Une carte peut redescendre en colonne, ce qui coûte un coup.
    - Tu vois toute la pioche. Chaque tirage en retourne { $draw }, et il n’y a pas de second passage.
    - Tu gagnes ⭐⭐⭐ pour le minimum de coups au premier essai, ⭐⭐ après une annulation et ⭐ pour toute autre victoire.
puzzle-again = Tu avais manqué celle-ci. Cet essai n’est pas classé.
puzzle-free = C’était gratuit. Piocher et monter ne coûtent aucun coup.
puzzle-counted = C’était un coup, car la carte a fini en colonne.
puzzle-slip = ❌ **{ $move }** était une erreur : { $harm }
puzzle-slipped = L’erreur était **{ $move }** : { $harm }
puzzle-key = Ton coup clé était **{ $move }**. { $other } aurait échoué : { $harm }
puzzle-too-many =
    { $n ->
        [one] Tu ne peux plus finir en { $n } coup.
       *[other] Tu ne peux plus finir en { $n } coups.
    }
puzzle-stuck = **Ce n’est plus gagnable.**
puzzle-longer = Ce chemin gagne, mais en plus de coups.
puzzle-not-ready = L’énigme du jour sera prête dans une minute. En voici une pour patienter.
puzzle-at-par =
    { $n ->
        [one] { $stars } **Résolue en { $n } coup**, le minimum.
       *[other] { $stars } **Résolue en { $n } coups**, le minimum.
    }
puzzle-over-par = { $stars } Résolue en { $n } coups. C’est faisable en { $par }.
puzzle-unsolved = Non résolue.
puzzle-stands = Ton meilleur essai compte : { $stars }
puzzle-rating = Cote { $rating } ({ $gain })
puzzle-rating-cause = { $rating } : { $cause }
cause-hint = tu as pris un indice.
cause-undo = tu as annulé un coup.
cause-restart = tu as recommencé.
cause-slip = tu as fait une erreur.
cause-too-many = il t’a fallu trop de coups.
cause-gave-up = tu as abandonné.
cause-left = tu n’as pas fini ta dernière énigme.
cause-closed = une énigme précédente a fermé avant que tu la finisses.
price-rating = Cela fait baisser ta cote.
price-two-stars = Ensuite, tu auras deux étoiles au plus.
price-two-stars-rated = Ensuite, tu auras deux étoiles au plus, et ta cote baissera.
price-one-star = Après un indice, tu n’auras qu’une étoile.
price-one-star-rated = Après un indice, tu n’auras qu’une étoile, et ta cote baissera.
puzzle-line = Énigme de Harpe { $day } { $stars }
puzzle-line-over = { $marks } { $moves }, { $n } de trop
puzzle-solution = **Solution** { $n }/{ $of } : { $move }
puzzle-previous = Précédent
puzzle-next = Suivant
puzzle-done = Fini
puzzle-seen = Ceci n’est pas classé, car tu as déjà vu cette énigme ou sa solution.

theme-borrow = Reprendre
theme-hold-back = Retenir
theme-twins = Jumelles
theme-make-room = Faire de la place
theme-split = Couper une suite
theme-rescue = Sauver

team-open = Tout le monde ici peut jouer.
team-by = Le dernier coup est de { $name }.
team-late = Quelqu’un a joué avant toi, ton appui n’a donc rien changé.
team-credits = Jouée par { $names }.

occasion-together = ensemble
occasion-sparring = contre le coach
occasion-what-if = hors classement, depuis une analyse
occasion-daily = donne du { $day }
occasion-past-daily = { $day }, hors classement
occasion-challenge = défi
occasion-pasted = collée, hors classement

reached-win-won =
    { $moves ->
        [one] gagnée en { $moves } coup
       *[other] gagnée en { $moves } coups
    }
reached-par-won =
    { $moves ->
        [one] résolue en { $moves } coup
       *[other] résolue en { $moves } coups
    }
reached-win-home = cartes montées : { $n } sur { $of }
reached-win-cleared = cartes retirées : { $n } sur { $of }
reached-par-home = non résolue

score-win =
    { $n ->
        [one] **{ $n } point**
       *[other] **{ $n } points**
    }

series-par = Énigme ({ $game })

ranking-win = La progression rapporte jusqu’à 100 points, une victoire 50 de plus, et peu de coups jusqu’à 20. Indices et annulations coûtent des points. Tes cinq meilleurs jours de chaque semaine comptent.
ranking-par = 3 ⭐ pour le minimum de coups au premier essai, 2 après une annulation, 1 pour toute autre réussite. Une semaine compte ses cinq meilleurs jours.
ranking-round = Une manche additionne les points de la partie du jour et 10 par étoile de l’énigme. Tes cinq meilleurs jours de chaque semaine comptent.

about-borrow = { $name } : ramener une carte de la base
about-hold-back = { $name } : ne pas monter une carte trop tôt
about-twins = { $name } : choisir entre deux cartes identiques
about-make-room = { $name } : vider une colonne pour un Roi
about-split = { $name } : ôter une carte bien placée
about-rescue = { $name } : poser en colonne une carte de la défausse

elsewhere-pack = La position n’a pas chaque carte une seule fois : { $faults }.
elsewhere-foundation = { $text } n’est pas une base. Exemples : H-0, S-A ou D-T.
elsewhere-columns = Une position a huit colonnes, une par ligne, et celle-ci en a { $n }. Une colonne vide est un deux-points seul.
elsewhere-shape = Ce n’est pas une position de FreeCell : la colonne { $column } a plus de cartes en désordre qu’on n’en distribue.
elsewhere-blank-lines = On ne sait pas quelles lignes vides sont des colonnes vides. Écris chaque colonne vide avec un deux-points seul.
elsewhere-move = Le coup { $number }, { $text }, n’est pas en notation standard. Exemples : 3a, a8, 8h ou 26v4.
elsewhere-title = Coller une partie
elsewhere-box = Position de FreeCell ou enregistrement
elsewhere-example = Huit lignes de cartes comme 4C 2C 9C, une par colonne. Des coups peuvent suivre.

pace-quick = Rapide, { $n } min
pace-medium = Classique, { $n } min
pace-long = Long, { $n } min

language-name = Français

date-day = { DATETIME($day, dateStyle: "medium") }

alias-klondike-1 = Solitaire,Réussite
alias-spider-1 = Araignée

word-home = base
word-cell = cellule
word-gap = trou
word-empty = vide
word-waste = défausse
word-reserve = réserve
word-col = colonne,en colonne
word-to = vers,sur,à,au,en,dans
word-and = et
word-plus = plus
word-draw = piocher,nouveau passage,distribuer,tirer,donner
word-solitaire = solitaire,réussite,patience
word-filler = le,la,une,un,sa,de,du,depuis,puis
word-12 = reine

name-play = jouer
name-board = table
name-help = aide
name-rules = règles
name-tutorial = tutoriel
name-move = coup
name-daily = donne-du-jour
name-puzzle = énigme
name-leaderboard = classement
name-stats = stats
name-challenge = défi
name-settings = réglages
name-forget = oublier
name-server = serveur
name-show = afficher
name-announce = annoncer
name-hide = masquer
name-champion = champion
name-time = horaire
name-zone = fuseau
name-hour = heure
name-language = langue
name-game = jeu
name-level = niveau
name-deal = donne
name-private = privé
name-shuffle = mélanger
name-together = ensemble
name-paste = coller
name-ended = finies
name-moves = coups
name-date = date
name-theme = thème
name-period = période
name-scope = portée
name-player = personne
name-channel = salon
name-role = rôle
name-hidden = masqué
