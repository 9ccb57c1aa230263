# The words by which Sortie knows a unit's models in rosters and game data from other builders.
# Case and punctuation do not matter.

# The stats that say how much harm one model can take. The first that a unit has is tracked on its card and in table
# mode, under the name on the right.
wounds:
  W: Wounds
  Wounds: Wounds
  Wound: Wounds
  HP: HP
  Hit points: Hit points
  Health: Health
  Health points: Health
  Life: Life
  Hull points: Hull points
  Hull: Hull

# The stats that say how many models the whole unit has.
size: [Models, Minis, Miniatures, Figures, Model count]

# The stats that give a base in millimetres, such as 32 or 25x50.
base: [Base, Base size]

# An option with one of these stats is a model, whatever the data calls it.
of_a_model: [Morale]

# A kind of profile with one of these words in its name is a weapon.
weapons: [Weapon, Weapons, Attack, Attacks]

# A model leads its squad if its name, or that of one of its options, holds one of these words.
leaders: [Leader, Sergeant, Sgt, Serjeant, Corporal, NCO, Champion, Boss, Nob, Superior, Exarch, Alpha, Prime, Captain]

# Tables of weapons come in this order, by a word in their heading. Any others follow.
weapon_order: [Ranged, Missile, Shooting, Assault, Melee, Combat]

# A sign before a profile's name, and the word that it adds to the heading of its table.
signs: {"⌖": Ranged, "⚔": Melee, "➤": ""}

# Words that say nothing of a text, in the name of its kind or in its label.
filler: [Ability, Abilities, Rule, Rules, Special, Unit, Upgrade, Description, Text, Details, Effect, Note, Notes]

# Kinds of profile that hold the book's common rules.
common_rules: [Special rule, Special rules, Universal rule, Universal rules, Keyword, Keywords]

# A kind of profile with one of these words in its name is a card in its own game.
cards: [Card, Cards]

# A unit's stats that only serve to build the list.
for_building: [Cost, Points, Pts, Max, Unit size, Unit composition, Upgrade bar, Primary, Secondary]

# An option with one of these words in its name only changes what a builder offers.
switches: [Show, Hide, Visible]

# Columns that hold remarks. They follow their table as text.
notes: [Note, Notes]
