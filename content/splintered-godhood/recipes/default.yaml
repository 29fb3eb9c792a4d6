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
  secret-shard:
    label: A player is a Shard
    about: One character is a Shard, and does not know it.

steps:
  - name: splinters
    repeat: seats
    blank_when: invent
    steps:
      - {name: world, draw: worlds}
      - name: twists
        label: Twist from <<this>>
        draw: world-twists
        repeat: earlier_seats
        unless: light-twists
      - name: twists
        label: Twist from <<this>>
        draw: world-twists
        repeat: previous_seat
        spare: 2
        when: light-twists

  - name: characters
    repeat: seats
    steps:
      - name: twists
        label: Twist from <<this>>
        draw: character-twists
        repeat: later_seats
        unless: light-twists
        blank_when: invent
      - name: twists
        label: Twist from <<this>>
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
          pool: <<game.point_buy.name>>

  - name: antigod
    secret: true
    steps:
      - {name: name, draw: antigod-names}
      - {name: aim, draw: antigod-aims}
      - {name: shape, label: Once united, draw: united-shapes}

  - name: secret-shard
    label: A player is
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
        only_for: secret-shard
        text: The character who lives in <<splinter>>. They have ordinary scores and no idea, and
          can win by killing the rest and joining the other Shards.
      - {name: scores, allocate: rival, unless: anti-shards, not_for: secret-shard}
      - {name: scores, allocate: drained_rival, when: anti-shards, not_for: secret-shard}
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
  - {name: openings, label: Opening scene, secret: true, repeat: seats, draw: opening-scenes}
  - {name: prompts, secret: true, repeat: 4, draw: stuck-prompts}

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
        total: 9-11
        highest: 5
      - {name: want, label: Wants, draw: npc-wants}
      - {name: tell, draw: npc-tells}
      - {name: home, deal: seats, may_repeat: true, wording: <<result>>’s Splinter}

pages:
  - title: The whole scenario
    subtitle: Decide nothing else yet. The players will give you the rest.
    secret: true
    sections:
      - title: The Antigod
        show: [antigod, ascension, stacking]
      - title: Its Shards
        unless: anti-shards
        each: shards
        style: table
        prints: text
        show: [[form, player], splinter, scores]
      - title: Its Anti-Shards
        when: anti-shards
        each: shards
        heading: Anti-<<this>>
        style: table
        prints: text
        show: [[form, player], splinter, scores]
      - title: The Splinters
        each: splinters
        style: table
        show: [world]
      - title: Motifs to keep bringing back
        show: [motifs]
        columns: 4

  - title: Round the table
    subtitle: Each seat’s Twists, and a scene to start on.
    secret: true
    sections:
      - each: splinters
        heading: <<this>>
        style: cards
        show: [openings.this, twists, characters.this.twists]

  - title: As the night goes on
    secret: true
    sections:
      - title: How the Shards grow
        text: Their scores once each round’s Power is spent.
        each: shards
        style: cards
        columns: 2
        show: [growth]
      - title: People to meet
        each: npcs
        heading: ""
        style: cards
        columns: 3
      - title: When play stalls
        show: [prompts]
        columns: 2

  - title: Ready-made characters
    secret: true
    when: ready-made
    sections:
      - each: characters
        style: cards
        show: [name, concept, desire, low-point, traits]

  - title: <<this>>
    subtitle: Read this, then make it yours. The table fills in the rest.
    each: splinters
    notes: Names, places and things to remember
    sections:
      - title: Your Splinter
        style: large
        show: [world]
      - title: How the others twisted it
        show: [twists]
      - title: Your character
        show:
          - characters.this.name
          - characters.this.concept
          - characters.this.desire
          - characters.this.low-point
          - characters.this.traits
      - title: How the others twisted you
        show: [characters.this.twists]
      - {title: What does an ordinary day look like in your world?, lines: 3}
      - {title: <<game.characters.questions.3>>, lines: 3}

  - sheet: character-sheet
    when: ready-made
    each: splinters
    fill:
      name: <<characters.this.name>>
      player: <<this>>
      flesh: <<characters.this.traits.flesh>>
      voice: <<characters.this.traits.voice>>
      will: <<characters.this.traits.will>>
      awareness: <<characters.this.traits.awareness>>
      strength: <<characters.this.traits.best>>
      weakness: <<characters.this.traits.worst>>
      power: <<characters.this.traits.pool>>
      desire: <<characters.this.desire>>
      low-point: <<characters.this.low-point>>
      days: <<characters.this.concept>>
      splinter: <<world.text>>
      twists: <<characters.this.twists.text>>
