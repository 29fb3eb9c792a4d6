# How the game looks, on paper and on screen.

fonts:
  # Choose from spectral, fira-sans, anton and cormorant-garamond.
  text: spectral
  headings: fira-sans

colours:
  # A colour needs its quotes.
  accent: "#24527a"

# To add a picture beside each title, put an SVG or PNG in this folder and name it here.
# emblem: emblem.svg
