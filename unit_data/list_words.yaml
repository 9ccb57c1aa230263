# The words of army lists that the games' data does not explain.

# For writing lists. Case does not matter, and * stands for any words.

# An entry with such a name only shows or hides offers. It is left out of lists.
switches: [Show *, Show/Hide *, Hide *, "* are visible", Allow Legends]

# A tournament list numbers the units that have one of these as their section or as a keyword.
characters: [Character, Characters, Epic Hero, Hero, Heroes, HQ, Headquarters, Commander, Leader, Lords, Officer]

# Its header names the unit that has one of these options.
commanders: [Warlord, General, Army General]

# Its header names each option that was chosen from such a group, under the label on the left, with its bearer.
honours:
  Enhancement: ["*Enhancement", "*Enhancements", "Enhancements *"]
  Trait: ["*Heroic Traits", "*Warlord Traits", "*Warlord Trait"]
  Artefact: ["*Artefacts of Power"]
  Relic: ["*Relics", "Relics of *"]

# For reading other builders' lists: words that choose nothing. Case, punctuation and plurals do not matter.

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

# Headings that players put above their units in any game.
headings: [Units, Troops, Core, Elites, HQ, Heroes, Leaders, Infantry, Cavalry, Vehicles, Support, Heavy support, Reserves,
  Other, Others, Transports]

# Other builders' headings, and labels before an option.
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
  - On foot
  - Orruk Warclans

# Labels before the name of the unit that another is joined to.
ties: [Attached to, Leading, Leads, Led by, Leader, Joined to, Joins, Bodyguard, Supporting, Supported by, Goes with]

# Labels below a unit that say it is joined to the others under the same heading. The last of them is the one led.
roles: [Attached as]

# Labels below a unit whose words only describe it, though they may happen to be an option's name.
descriptions: [Category, Categories, Keywords, Profiles]

# The same where units are trees of parts. In other games, such words may be options.
rule_labels: [Rules, Abilities]

# Last words of a unit's name that players leave off.
unit_nouns: [Squad, Squadron, Team, Unit, Mob, Pack, Section]
