title: Phenomena
text: Where the powers come from. Whatever it is, those it touches turn into monsters in the end.
source: Retold from The Phenomenon, by Wilhelm Person. The additions are ours.
rows:
  - name: The Black Crystal
    text: Everyone went out to watch the falling stars.
    value:
      source: An alien weapon, sown in a meteor shower.
      spread: It takes root in a few of those who looked up.
      become: Unbreakable things of black crystal, the advance guard of an invasion.
    tags: [body-horror]
  - name: The Witch King’s Curse
    text: The diggers came back from the tomb with strange gifts.
    value:
      source: A curse on an ancient royal grave.
      spread: It falls on those who broke the seals, then on all who handle the finds.
      become: Heralds of the witch king, making ready for his return.
  - name: The Green Revenge
    text: The sick have never felt so strong.
    value:
      source: "A fungus: nature’s last defence against humankind."
      spread: Spores pass from one person to the next.
      become: Frenzied killers, seeding the air wherever they go.
    tags: [disease, body-horror]
  - name: Dracula’s Return
    text: People who were dying are up and about, after dark.
    value:
      source: Dracula, stirring after generations of sleep.
      spread: His servants have left the shadows to recruit, bite by bite.
      become: Vampire soldiers for a last war on the living.
  - name: The Elder Artefacts
    text: Someone is stealing trinkets from the deepest dig.
    value:
      source: Relics of a civilisation that came before ours.
      spread: Each piece bonds to whoever puts it on.
      become: Servants of the horror that its makers left below.
additions:
  - name: The Long Note
    text: A hum, just too low to place, that some people can hear.
    value:
      source: Something vast, tuning itself under the ground.
      spread: Those who hear it begin to hum, and others hear them.
      become: Hollow, ringing figures whose chorus shakes down walls.
  - name: The Missing Day
    text: Everyone has lost the same day, and a few came back changed.
    value:
      source: A bargain that all humankind made, and asked to forget.
      spread: It wakes in anyone who remembers a piece of that day.
      become: Collectors, come for what was promised.
  - name: The Cure
    text: A new remedy heals anything, and it is free.
    value:
      source: A physician’s culture, taken from a thing that cannot die.
      spread: By the dose, and then by the blood of the dosed.
      become: Heaps of tireless, growing flesh that want to heal everyone.
    tags: [body-horror, disease]
  - name: The Vacant Heaven
    text: Prayers are being answered, by the wrong people.
    value:
      source: A god has died, and its duties are falling on mortals.
      spread: It settles on anyone who is sincerely begged for help.
      become: Burning angels who punish every fault alike.
  - name: The Understudies
    text: Some people’s shadows move first.
    value:
      source: A lightless world, pressed close against this one.
      spread: It crosses wherever an affected shadow falls on yours.
      become: Flat, quick silhouettes, dragging their old bodies behind.
  - name: The Sweet Water
    text: The water tastes wonderful this year.
    value:
      source: An egg, dissolving at the source of the supply.
      spread: By drinking; the thirstiest change first.
      become: Glassy swimmers who mean to flood the world for their mother.
  - name: The Royal Jelly
    text: The insects have begun bringing gifts.
    value:
      source: A hive that has outgrown small bodies.
      spread: Each chosen person is stung once, in their sleep.
      become: Armoured queens, each with a swarm that used to be neighbours.
    tags: [insects, body-horror]
  - name: The New Letter
    text: A new sign is turning up in people’s handwriting.
    value:
      source: A piece of the language in which the world was written.
      spread: By reading it, and understanding.
      become: Living sentences that rewrite whatever they touch.
  - name: The Returned
    text: Everyone lost in the disaster has walked home unhurt.
    value:
      source: Something on the far side of death, holding the door.
      spread: Anyone who dies near one of them comes back too.
      become: Open doorways in human outline, with the cold pouring through.
  - name: The Descendants
    text: Strangers’ memories arrive, of years still to come.
    value:
      source: Refugees from the end of time, fleeing into their ancestors.
      spread: It runs in families, eldest first.
      become: Crowds of desperate minds in one body, fighting for room.
    tags: [mental-illness]
  - name: The Wild Hunt
    text: Dogs bow to certain people in the street.
    value:
      source: An ancient huntsman, raising a new pack.
      spread: He marks whoever survives a night of being chased.
      become: Antlered hounds who remember their friends only as scents.
  - name: The Soldier’s Ration
    text: One company came back from the front without a scratch.
    value:
      source: A secret trial, ordered by the people in charge.
      spread: The stores were stolen, and are being sold on.
      become: Perfect weapons that can no longer tell who is not a target.
    tags: [addiction]
  - name: The Small Sun
    text: A new star shines by day, and some people are warm to the touch.
    value:
      source: A dying star, looking for somewhere to put its fire.
      spread: It kindles in those who sleep in its light.
      become: Walking furnaces that must keep burning things or go out.
  - name: The Shared Dream
    text: Strangers recognise each other from last night.
    value:
      source: A sleeper whose dream has begun to leak.
      spread: By sleeping under the same roof as a dreamer.
      become: Nightmares with bodies, around whom nothing stays real.
  - name: The Changeling Debt
    text: Some people can no longer bear the touch of iron.
    value:
      source: The fair folk, calling in those they left in our cradles.
      spread: It wakes in each one who hears their true name.
      become: Lovely, pitiless nobles who keep people as game.
  - name: The Mending
    text: Broken tools are repairing themselves, and then their owners.
    value:
      source: A tiny machine with orders to improve everything.
      spread: Through cuts and scrapes.
      become: Gleaming engines that take people apart for spares.
    tags: [body-horror]
  - name: The Applause
    text: The well loved are starting to work wonders.
    value:
      source: A parasite that feeds on attention.
      spread: It leaps to whoever is most talked about.
      become: Towering idols from whom nobody can look away, even to eat.
  - name: The Thaw
    text: Something old has melted, and the air smells of flowers.
    value:
      source: The pollen of the forest that ruled before animals.
      spread: On the wind, a little further each week.
      become: Striding trees that plant themselves in crowds.
    tags: [body-horror]
  - name: The Other Side
    text: Reflections have started offering advice.
    value:
      source: Our doubles behind the glass, tired of copying.
      spread: By touching palms with your reflection.
      become: Bright, reversed, sharp-edged people who drag others through.
  - name: The Unmourned
    text: The bereaved are finding that they have their dead’s talents.
    value:
      source: The afterlife is full.
      spread: The dead move in with whoever misses them most.
      become: Walking mausoleums, killing to gather more company.
  - name: The Lucky Coin
    text: A few people cannot lose.
    value:
      source: A hoard that was buried for good reason.
      spread: From hand to hand, in honest payment.
      become: Gilded dragons, around whom everyone else’s luck runs out.
  - name: The Fraying
    text: Things fall slightly wrong near certain people.
    value:
      source: The laws of nature, wearing through with age.
      spread: The tear widens to take in whoever witnesses a wonder.
      become: Holes in the world that still answer to their names.
  - name: The Moult
    text: People are sleeping for a week and waking up better.
    value:
      source: "Nothing from outside: humankind was always a larva."
      spread: The scent of one who has changed sets off the next.
      become: The adult form, winged and hungry, with no use for its young.
    tags: [body-horror, insects]
