reference:
  - title: Reading a base
    lines:
      - "A base: one counter for Qty soldiers, who move and fight together."
      - "Ranged (4) 2-2: a range of 4 hexes, AP 2, damage 2."
      - "Close 2-3: AP 2, damage 3."
      - "nil: the base has no attack of that kind."
      - "A stack: four counters at most. The base, its special weapon, its leader and a casualty marker."
  - title: Turn and movement
    lines:
      - "The turn: as in the main StarMarines rules. This supplement does not give it."
      - "Move 2 (4): 2 on the ground, or 4 by jump or flight."
      - "Vehicles: a soldier from a base cannot ride alone on a vehicle and fire from it."
  - title: Combat
    lines:
      - "Order: the special weapon attacks first, then the other soldiers."
      - "Attacks: one soldier makes a close attack and the rest ranged ones. Each card counts them at every strength."
      - "Frag weapons: make one attack on each soldier left in the base."
      - "Pelgari: look up AP and damage by range in their own weapons table."
      - "N'Kakk: every robot in a base carries the same weapon and uses its figures."
      - "Dice: as in the main rules."
  - title: Cover
    lines:
      - "Cover: as in the main rules. This supplement does not change it."
  - title: Casualties
    lines:
      - "The marker: shows soldiers left. A base at full strength has none; at 0 the base is removed."
      - "Who falls: ranged soldiers first, then close combat, then the special weapon, and the leader last."
      - "Healing: a healer gives 1 soldier back to one base each turn, if anyone in it is still standing."
  - title: Morale
    lines:
      - "Tests: as in the main rules. A Morale of ~ never fails."
  - title: Sortie's rulings
    lines:
      - "Cost: a base costs Cost × Qty, unless the army's settings say otherwise."
      - "2 shots each, 2 attacks: double every soldier's attack."
      - "2 shots, ranged 2 shots: double the ranged attacks only."
