# StarMarines
counters:
  - title: Bases
    each: entry
    stand_in: true
    size: 1in
    pale: true
    symbol: true
    slots: [medium, heavy, pack, grenade, leader, controller]
    lines: ["{unit}", "{Ranged} · {Close}", "Mv {Move} Aim {Aim}", "Ar {Armor} Tg {Tough} Mo {Morale}"]
  - title: Special weapons
    each: pick
    slots: [medium, heavy, pack, grenade, robot-weapon]
    pale: true
    lines: ["{pick}", "{pick stats}"]
  - {title: Leaders, each: pick, slots: [leader, controller], pale: true, large: "★", lines: ["{pick}"]}
  - {title: Casualty markers, each: left, pale: true, large: "{value}", lines: [left]}
