# The play page's panel for the GM. These words are left out of the players' site.
gm_panel: For the GM only
gm_short: GM
gm_log: Secret log
gm_form: Its form, and where it is
gm_to_place: "{count} to place"
gm_damage: Damage
gm_damage_to: Damage to {name}
gm_drain: Once a round it drains {count} {name}.
gm_every_trait: In every trait
