"""A game in progress: its state, its moves, and the panels that the play page draws."""
