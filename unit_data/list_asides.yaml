# Words in other builders' army lists that choose nothing, and that the games' data does not have.
# Case, punctuation and plurals do not matter.

# A line that starts with one of these, or is a number of them, only sums the army up.
summaries:
  - Drops
  - Wounds
  - Auxiliaries
  - Secondary
  - Server version
  - Grand Alliance
  - Number of characters
  - Team captain

# Headings, and labels before an option.
labels:
  - Characters
  - Other datasheets
  - Allied units
  - Attached units
  - Configuration
  - Army rules
  - Army of Renown
  - Regiments of Renown
  - Enhancement
  - Detachment
  - Battle tactics cards
  - Wargear
  - Options
  - Selections
  - Force
  - Legends
  - Orruk Warclans

# Labels before the name of the unit that another is joined to.
ties: [Attached to, Leading, Leads, Led by, Leader, Joined to, Joins, Bodyguard, Supporting, Supported by]

# Labels below a unit that say it is joined to the others under the same heading. The last of them is the one led.
roles: [Attached as]
