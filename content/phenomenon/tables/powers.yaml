title: Superpowers
text: "The Human chooses each new power: one of these, or any that suits the story."
source: Retold from The Phenomenon, by Wilhelm Person. The additions are ours.
rows:
  - name: Stop time
    text: The world hangs still while you move.
  - name: Time travel
    text: You step into yesterday, or next year.
  - name: Healing hands
    text: Wounds close under your touch.
  - name: Invulnerability
    text: Nothing breaks your skin.
  - name: Super strength
    text: You lift whatever you can grip.
  - name: Flight
    text: The ground lets go of you.
  - name: Death-ray eyes
    text: Your stare kills.
  - name: Robot or animal form
    text: You turn to steel, or fur.
    tags: [body-horror]
  - name: Teleportation
    text: You are there, with no journey.
  - name: Invisibility
    text: Light passes through you.
  - name: Fire-starting
    text: Things burn when you want them to.
  - name: Stolen looks
    text: One touch, and you look like them.
  - name: Hypnosis
    text: People do as you softly suggest.
  - name: Insect claws
    text: Your arms become mantis blades.
    tags: [body-horror, insects]
additions:
  - name: Mind reading
    text: You hear what they decide not to say.
  - name: Telekinesis
    text: Whatever you can see, you can throw.
  - name: Walk through walls
    text: Stone parts like cold water.
  - name: Super speed
    text: You arrive before your footsteps.
  - name: Question the dead
    text: They answer, and they cannot lie.
  - name: Storm calling
    text: Thunder follows your temper, even indoors.
  - name: Duplication
    text: There are more of you, mostly in agreement.
  - name: Killing frost
    text: You draw the heat out of anything.
  - name: Memory theft
    text: You take a moment from them and keep it.
  - name: Living shadow
    text: Your shadow runs errands.
  - name: Second sight
    text: You see the next ten seconds.
  - name: Beast speech
    text: Animals report to you, and obey.
  - name: Magnetism
    text: Iron leans towards you.
  - name: Giant growth
    text: You swell until the roof gives.
    tags: [body-horror]
  - name: Shrinking
    text: A keyhole is a corridor.
  - name: Force field
    text: Nothing crosses the line you draw.
  - name: Dream walking
    text: Any sleeper’s mind is an open house.
  - name: Shattering voice
    text: Your shout brings down walls.
  - name: Lightning
    text: It lives in your arms and wants out.
  - name: Regrowth
    text: Whatever is cut off comes back.
    tags: [body-horror, gore]
  - name: Illusions
    text: They see what you describe.
  - name: Taste lies
    text: Every falsehood has a flavour.
  - name: Gravity
    text: You choose which way is down.
  - name: Decay
    text: Your touch does the work of centuries.
  - name: Swarm body
    text: You come apart into ten thousand wings.
    tags: [insects, body-horror]
  - name: Possession
    text: You look out through their eyes, and steer.
    tags: [body-horror]
  - name: Wild growth
    text: Roots and thorns rise where you point.
  - name: Luck stealing
    text: Their good fortune becomes yours.
  - name: Any door
    text: Each leads to any other you have used.
  - name: Object reading
    text: Things tell you who held them, and why.
  - name: Wound giving
    text: You pass your injuries to someone else.
    tags: [gore]
  - name: Silence
    text: No sound lives near you unless you allow it.
  - name: Smoke form
    text: You pour through cracks and hang in the air.
  - name: Bone shaping
    text: You grow keys, knives and armour.
    tags: [body-horror]
  - name: Terror
    text: You look like the thing they fear most.
  - name: Binding word
    text: A promise made to you cannot be broken.
  - name: Water command
    text: It stands, walks and strikes for you.
  - name: Unerring hunt
    text: You always know where one chosen person is.
  - name: Forgettable
    text: You fade from minds as you leave the room.
  - name: Sleep touch
    text: A fingertip, and they drop.
  - name: Stone shaping
    text: Walls and floors are clay to you.
  - name: Undo
    text: You take back the last thing you did.
