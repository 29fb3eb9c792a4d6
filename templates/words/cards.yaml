# The files of cut-outs, and the line at the top of each of their pages.
cards_cards: Cards
cards_tents: Tents
cards_chits: Chits
gm_cards_cards: GM’s cards
gm_cards_tents: GM’s tents
gm_cards_chits: GM’s chits
cards_cut: Print on one side at actual size, and cut between the marks.
cards_fold: Print on one side at actual size. Cut between the marks, fold on the dashed line and glue.
cards_duplex: Print on both sides at actual size, flipping on the short edge. Cut between the marks.
cards_tent: Print at actual size. Cut between the marks, fold on the dashed line and stand it up.
