title: Names for the Antigod
source: Retold from Splintered Godhood, by Clinton J. Boomer. The additions are ours.
secret: true
rows:
  - Nicholas
  - Lucifer
  - Mother of Hell
  - The Secret Astrochymist
  - Japheth the Unquenching Rain
additions:
  - The Landlord of Hours
  - Our Lady of the Last Word
  - Old Mister Afterwards
  - The Widow of All Kings
  - Ossuary Jane
  - The Patient Creditor
  - Hesper the Unforgiven
  - The Ninth Dawn
  - Grandfather Tallow
  - The Smiling Remainder
  - Ishmerai Who Was Promised
  - text: The Bride in the Foundations
    tags: [confinement]
  - Little Brother Famine
  - text: The Cartographer of Wounds
    tags: [gore]
  - Saint Nobody
  - The Once and Only
  - Queen Vesper Undivided
  - The Shepherd of Ash
  - Auntie Midnight
  - The Rightful Owner
  - Marrow-in-Glory
  - The Guest Who Stays
  - Orphiel the Unsubtracted
  - The Choir of One
  - Dear Constance
