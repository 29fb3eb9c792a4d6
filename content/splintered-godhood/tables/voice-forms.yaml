title: Forms of the Voice
text: It can sway nations, but cannot plan or lift a finger.
source: Retold from Splintered Godhood, by Clinton J. Boomer. The additions are ours.
secret: true
rows:
  - A pale apparition that pours out hollow ravings.
  - A tune that nobody can shake off until they have killed.
  - A signal from between the stars that breeds monsters where it is heard.
  - A book of rites for raising the dead and ruling time and luck.
  - A trick of phrasing that no weak mind can disobey.
  - A lost sound, curled in a leader’s skull, urging ever worse ambitions.
  - A ring that coaches its wearer towards their foulest wish.
additions:
  - A rumour that becomes true once everyone has heard it.
  - A cracked bell that rings in the voice of whoever you miss most.
  - A caged bird whose every remark is made law.
  - A skipping rhyme that gains a verse after each disaster.
  - text: A tongue in a reliquary, which fits any mouth.
    tags: [body-horror]
  - A play that has never been performed to the end with the cast alive.
  - A coin whose stamped head murmurs to each new owner.
  - An oath of office, one word longer at every swearing.
