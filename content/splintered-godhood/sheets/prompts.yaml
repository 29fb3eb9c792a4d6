title: Prompts and motifs
subtitle: For when the room goes quiet
for: The GM
accent: antigod
secret: true
order: 160
pages: 1
blocks:
  - table: stuck-prompts
    title: Stuck? Make something happen
    note: Ask for Will to keep steady, not Awareness to notice. Allow one simple action, and close the scene.
    show: all
    columns: 2
    brief: true
    stretch: true
  - table: motifs
    note: Choose a few, and let them turn up in every world.
    show: all
    columns: 3
    brief: true
    stretch: true
