# Sizes are width x height in millimetres.
papers:
  a4: 210x297
  letter: 215.9x279.4

card_sizes:
  poker: 63.5x88.9
  trading: 63x88
  bridge: 57.2x88.9
  tarot: 70x120
  mini: 44x68
  index: 76.2x127
  large: 95x126 # four to a sheet, for wordy imported rosters
  book: 3 by 2 # fills the paper, three across and two down

counter_sizes: [1/2in, 5/8in, 3/4in, 1in, 20mm, 25mm, 32mm, 40mm]

# The roster sheet, the catalogue and the quick reference.
margin: 12mm
columns: 2
text_size: 8.5
entry: # followed by the entry's tables, costs, rules and tracks
  - show: stats
