# The words by which Sortie knows what to put where in the lists that it writes.
# Case does not matter, and * stands for any words.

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
