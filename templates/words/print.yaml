# Kits and booklets.
print_kit: Kit
print_booklet: Booklet
print_booklet_contents: Inside
print_booklet_how: To make this booklet
print_booklet_flip: Print on both sides, flipping on the short edge.
print_booklet_fold: Keep the leaves in order, fold the stack in half and staple the fold.
gm_print_players_kit: Players’ kit
gm_print_booklet: GM’s booklet
