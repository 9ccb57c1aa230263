abilities:
  two-close-combat:
    name: 2 close-combat
    text: Two of its soldiers fight in close combat, not one.
    effects: {close_attacks: 2}
  all-close-combat:
    name: All close-combat
    text: Every soldier fights in close combat.
  two-shots-each:
    name: 2 shots each
    text: Every soldier attacks twice.
    effects: {shots: 2}
  two-attacks:
    name: 2 attacks
    text: Every soldier attacks twice.
    effects: {shots: 2}
  two-shots:
    name: 2 shots
    text: Each ranged soldier attacks twice.
    effects: {ranged_shots: 2}
  ranged-two-shots:
    name: Ranged 2 shots
    text: Each ranged soldier attacks twice.
    effects: {ranged_shots: 2}
  close-combat-bonus:
    name: Close-combat +1 to-hit
  ranged-penalty:
    name: Ranged -1 to-hit
  horn-bombs:
    name: Horn Bombs
    text: See the race book.
    ruling: The supplement names Horn Bombs but gives no rules for them.
  fearless:
    name: Morale ~
    text: Never fails morale.
  healer:
    name: Healer
    text: Once a turn, restores 1 soldier to a base that still has one standing.
    effects: {heals: 1}
