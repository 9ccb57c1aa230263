# What Sortie writes into workbooks: the guide to each role, and an invented game to start from.

guide:
  name: The unit's name.
  faction: The army that it belongs to.
  cost: The price of the unit at its smallest size, such as 50 or 7.5; ? if it is unknown.
  category: Its heading in the roster, such as Hero. The sheet of army rules can limit a category.
  limit: How many an army may hold, such as 0-1, 1+, 2-4, unique or 0-1 per 1000 points.
  size: How many models it has, such as 1, 10-20 or 5+.
  extra-model: The price of each model above the smallest size.
  weapons: What it always carries, such as Sword; Claw x2. The sheet of weapons has their profiles.
  options: |-
    Axe (+6) / Lance (+8) is one of them. Horse (+12); Shield (+2) is any of them.
    Up to 2: Net (+1); Rope (+1); Torch (+1) limits the number, and Mount: Horse (+12) / Boar (+14) names a choice.
    After a price may stand: per model, needs Horse, not with Shield, replaces Sword, max 2, 1 per army, default.
    Sentences do too: One model may be a Sergeant (+5). 1 in 5 may swap Bow for Net (+3).
  abilities: "One on each line, such as Leader: Friends nearby may reroll."
  stat: Printed on the card as it is written. Add as many such columns as you like.

sample:
  Units:
    - [Faction, Name, Category, Cost, Size, Extra model, Limit, Move, Fight, Armour, Wounds, Weapons, Options, Abilities]
    - [Marsh Wardens, Reeve, Hero, 60, 1, "", 0-1, 5", 3+, 4+, 3, Sword,
       "Weapon: Great axe (+6, replaces Sword) / Lance (+8, needs Pony)\nPony (+12); Shield (+2, not with Great axe)",
       "Leader: Friends within 6\" may reroll morale."]
    - [Marsh Wardens, Fen Witch, Hero, 75, 1, "", unique, 5", 5+, "-", 2, Staff,
       "Charms, up to 2: Fog (+10); Mire (+15); Wisp (+5)", "Caster: Works one charm each turn."]
    - [Marsh Wardens, Pole Guard, Core, 50, 10-20, 5, 1+, 5", 4+, 5+, 1, Spear,
       "Halberd (+1 per model, replaces Spear); Banner (+10); Drummer (+5)", ""]
    - [Marsh Wardens, Fowlers, Core, 35, 5-10, 7, "", 5", 5+, 6+, 1, Bow; Knife, "Net (+3 each, max 2)", ""]
    - [Marsh Wardens, Bog Trolls, Rare, 90, 3-6, 30, 0-1 per 500 points, 6", 4+, 5+, 3, Club, "", "Stubborn: Never flees."]
    - [Crag Raiders, Chieftain, Hero, 70, 1, "", 0-1, 5", 2+, 4+, 3, Club, "Great axe (+6, replaces Club); Pony (+14)",
       "Leader: Friends within 6\" may reroll morale."]
    - [Crag Raiders, Reavers, Core, 60, 10-30, 6, 1+, 5", 4+, 6+, 1, Sword, "Spear (+1 per model); Banner (+10)", ""]
  Weapons:
    - [Weapon, Range, Attacks, Damage, Text]
    - [Sword, "-", 2, 1, ""]
    - [Great axe, "-", 2, 2, Strikes last.]
    - [Lance, 2", 1, 3, Only on the charge.]
    - [Staff, "-", 1, 1, ""]
    - [Spear, 2", 1, 1, ""]
    - [Halberd, 2", 1, 2, ""]
    - [Bow, 24", 1, 1, ""]
    - [Knife, "-", 1, 1, ""]
    - [Club, "-", 3, 2, ""]
  Army rules:
    - [Category, Limit]
    - [Hero, 1+; at most 25%]
    - [Core, at least 25%]
    - [Rare, at most 25%]
    - [Army sizes, "500, 1000, 1500"]
