title: Quick NPCs
label: NPC
secret: true
order: 3
table: npc-profiles
blanks: 6
