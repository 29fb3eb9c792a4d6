title: Forms of the Voice
text: It can sway nations, but cannot plan or lift a finger.
source: Retold from Splintered Godhood, by Clinton J. Boomer. The additions are ours.
secret: true
rows:
  - name: The Apparition
    text: A pale apparition that pours out hollow ravings.
  - name: The Killing Tune
    text: A tune that nobody can shake off until they have killed.
  - name: The Signal
    text: A signal from between the stars that breeds monsters where it is heard.
  - name: The Grimoire
    text: A book of rites for raising the dead and ruling time and luck.
  - name: The Phrasing
    text: A trick of phrasing that no weak mind can disobey.
  - name: The Inner Sound
    text: A lost sound, curled in a leader’s skull, urging ever worse ambitions.
  - name: The Whispering Ring
    text: A ring that coaches its wearer towards their foulest wish.
additions:
  - name: The Rumour
    text: A rumour that becomes true once everyone has heard it.
  - name: The Cracked Bell
    text: A cracked bell that rings in the voice of whoever you miss most.
  - name: The Lawgiving Bird
    text: A caged bird whose every remark is made law.
  - name: The Skipping Rhyme
    text: A skipping rhyme that gains a verse after each disaster.
  - name: The Holy Tongue
    text: A tongue in a reliquary, which fits any mouth.
    tags: [body-horror]
  - name: The Unfinished Play
    text: A play that has never been performed to the end with the cast alive.
  - name: The Murmuring Coin
    text: A coin whose stamped head murmurs to each new owner.
  - name: The Lengthening Oath
    text: An oath of office, one word longer at every swearing.
