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
