# The stats that say how much harm one model can take, in rosters and game data from other builders. The first that a
# unit has is tracked on its card and in table mode, under the name on the right. Case and punctuation do not matter.
stats:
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
