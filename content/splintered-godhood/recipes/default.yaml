title: Tonight’s scenario
about: Worlds and Twists for every seat, and everything that the GM keeps hidden.
players: {min: 4, max: <<game.characters.most>>}

options:
  light-twists:
    label: Light Twists
    about: One Twist at most on each world and each character. Kinder to new players.
  ready-made:
    label: Ready-made characters
    about: Each seat gets a legal character, filled in on a character sheet.
  invent:
    label: Invent at the table
    about: Leave worlds and Twists as lines for the players to fill in.
  anti-shards:
    label: Anti-Shards
    about: Each Shard is a hole where its Trait should be.
    secret: true
  secret-shard:
    label: A player is a Shard
    about: One character is a Shard, and does not know it.
    secret: true

steps:
  - name: splinters
    repeat: seats
    blank_when: invent
    steps:
      - {name: world, label: "", draw: worlds}
      - name: twists
        label: From <<this>>
        draw: world-twists
        repeat: earlier_seats
        unless: light-twists
      - name: twists
        label: From <<this>>
        draw: world-twists
        repeat: previous_seat
        spare: 2
        when: light-twists

  - name: characters
    repeat: seats
    steps:
      - name: twists
        label: From <<this>>
        draw: character-twists
        repeat: later_seats
        unless: light-twists
        blank_when: invent
      - name: twists
        label: From <<this>>
        draw: character-twists
        repeat: next_seat
        spare: 2
        when: light-twists
        blank_when: invent
      - {name: name, draw: names, when: ready-made}
      - {name: concept, label: Who, draw: character-concepts, when: ready-made}
      - {name: desire, draw: desires, when: ready-made}
      - {name: low-point, draw: low-points, when: ready-made}
      - name: traits
        allocate: character
        when: ready-made
        details:
          best: <<game.point_buy.best>>
          worst: <<game.point_buy.worst>>
          pool: Pool

  - name: antigod
    secret: true
    steps:
      - {name: name, label: "", draw: antigod-names}
      - {name: aim, draw: antigod-aims}
      - {name: shape, label: Once united, draw: united-shapes}

  - name: secret-shard
    label: One character is
    secret: true
    when: secret-shard
    deal: traits
    wording: The Shard of <<result>>.

  - name: shards
    repeat: traits
    secret: true
    steps:
      - {name: splinter, label: Lies in, deal: seats, deck: worlds, wording: <<result>>’s Splinter}
      - name: form
        unless: anti-shards
        not_for: secret-shard
        draw: {flesh: flesh-forms, voice: voice-forms, will: will-forms, awareness: awareness-forms}
      - name: form
        when: anti-shards
        not_for: secret-shard
        draw:
          flesh: anti-flesh-forms
          voice: anti-voice-forms
          will: anti-will-forms
          awareness: anti-awareness-forms
      - name: player
        label: ""
        only_for: secret-shard
        text: The character from <<splinter>>, who has no idea. They keep their ordinary scores,
          and win by killing the rest and joining the other Shards.
      - name: scores
        label: At the start
        allocate: rival
        unless: anti-shards
        not_for: secret-shard
      - name: scores
        label: At the start
        allocate: drained_rival
        when: anti-shards
        not_for: secret-shard
      - {name: growth, label: "", allocate: growth, based_on: scores, not_for: secret-shard}

  # The Shards' deck: with five players the one world left over, and with four any of them.
  - name: ascension
    label: Must unite in
    secret: true
    deal: seats
    deck: worlds
    wording: <<result>>’s Splinter

  - {name: stacking, label: The worlds are, secret: true, draw: stackings}
  - {name: motifs, secret: true, repeat: 4, draw: motifs}
  - {name: openings, secret: true, repeat: seats, draw: opening-scenes}
  - {name: prompts, secret: true, repeat: 5, draw: stuck-prompts}

  - name: npcs
    secret: true
    repeat: 6
    steps:
      - {name: name, label: "", draw: names}
      - {name: profile, label: "", draw: npc-profiles}
      - name: traits
        label: ""
        allocate: variation
        based_on: profile
        total: <<game.npcs.least_points>>-<<game.npcs.most_points>>
        highest: <<game.npcs.highest>>
      - {name: want, label: Wants, draw: npc-wants}
      - {name: tell, draw: npc-tells}
      - {name: home, deal: seats, may_repeat: true, wording: <<result>>’s Splinter}

pages:
  - title: The whole scenario
    secret: true
    sections:
      - title: The Antigod
        style: feature
        show: [antigod, ascension, stacking]
      - title: Its Shards
        unless: anti-shards
        each: shards
        style: table
        show: [[form.text, player], splinter]
      - title: Its Anti-Shards
        when: anti-shards
        each: shards
        heading: Anti-<<this>>
        style: table
        show: [[form.text, player], splinter]
      - title: The Splinters
        each: splinters
        style: table
        show: [world, twists.name, characters.this.twists.name]
        column_titles: [World, World Twists, Character Twists]

  - title: Round the table
    subtitle: A scene to start on, and every Twist in full.
    secret: true
    notes: What the players made of them
    sections:
      - &openings
        title: Opening scenes
        text: Follow the kit’s Order of play, with this as your dossier. Bend each scene to its world and character.
        show: [openings]
        unless: {players: 4}
      # Fewer Twists leave room for type that is easier to read aloud.
      - {<<: *openings, style: large, unless: {players: 5}}
      - {title: Twists on the worlds, each: splinters, style: table, show: [twists]}
      - {title: Twists on the characters, each: characters, style: table, show: [twists]}

  - title: Within reach
    subtitle: For the moment when everyone looks at you.
    secret: true
    sections:
      - {title: People to meet, each: npcs, heading: "", style: cards, columns: 3}
      - {title: When play stalls, style: checklist, show: [prompts]}
      - {title: Motifs to keep bringing back, columns: 4, show: [motifs]}

  - title: How the Shards grow
    subtitle: Their scores once each round’s Power is spent.
    secret: true
    notes: Who carries each Shard, and what is it doing?
    sections:
      - unless: anti-shards
        text: >-
          A Shard needs Awareness <<game.point_buy.unlocks.see.score>> to find the others, Voice
          <<game.point_buy.unlocks.speak.score>> to call to them and Will
          <<game.point_buy.unlocks.step.score>> to cross. Subtract any damage as you go.
        each: shards
        heading: Shard of <<this>>
        style: cards
        columns: 2
        show: [form.name, player, scores, growth]
      - when: anti-shards
        text: >-
          Once a round, each drains its missing Trait from one victim, by as much as it is below
          zero. Subtract any damage as you go.
        each: shards
        heading: Anti-<<this>>
        style: cards
        columns: 2
        show: [form.name, player, scores, growth]
      - show: [secret-shard]

  - title: Ready-made characters
    subtitle: All their starting Power is counted in. They may still move points before the first scene.
    secret: true
    when: ready-made
    sections:
      - each: characters
        style: cards
        columns: 2
        show: [name, concept, desire, low-point, traits]

  - title: <<this>>
    subtitle: Take place <<this.number>>, counting from the GM’s left. Read this, then make it yours.
    each: splinters
    notes: Names, places and things to remember
    sections:
      - title: Your Splinter
        text: The world where you live. Whatever this leaves unsaid is yours to decide.
        unless: invent
        style: feature
        show: [world]
      - title: Your Splinter
        text: Choose a moment in history, and let it go differently for twenty to fifty years.
        when: invent
        style: feature
        show: [world]
      - title: How the others twist your world
        text: A Twist makes it stranger. Ask each giver what theirs means here.
        style: large
        show: [twists]
      - title: Your character
        text: All your starting Power is counted in. Until the first scene, you may move it as you like.
        show:
          - characters.this.name
          - characters.this.concept
          - characters.this.desire
          - characters.this.low-point
          - characters.this.traits
      - title: How the others twist you
        text: Ask each giver what theirs means. Where two things disagree, both are true. Work out how.
        style: large
        show: [characters.this.twists]
      - {title: "What is an ordinary day like, where you live?", lines: 3, unless: ready-made}
      - {title: "What does everyone there know, and never say?", lines: 3, unless: ready-made}

  - sheet: character-sheet
    when: ready-made
    each: splinters
    fill:
      name: <<characters.this.name>>
      player: <<this>>
      seat: <<this.number>>
      flesh: <<characters.this.traits.flesh>>
      voice: <<characters.this.traits.voice>>
      will: <<characters.this.traits.will>>
      awareness: <<characters.this.traits.awareness>>
      <<characters.this.traits.best>>-best: yes
      <<characters.this.traits.worst>>-worst: yes
      power: <<characters.this.traits.pool>>
      desire: <<characters.this.desire>>
      low-point: <<characters.this.low-point>>
      days: <<characters.this.concept>>
      splinter: <<world.text>>
      twists: <<characters.this.twists.text>>
