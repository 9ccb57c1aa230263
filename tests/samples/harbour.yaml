name: Harbour
limits: [250]
model_noun: hand
model_plural: crew
stats: [{label: Wounds}, {label: Armour}]
track: {label: Wounds, stat: Wounds, per_model: true}
procedure:
  mechanic: hit-and-save
  stats: {armor: Armour}
  values: {die: 6, weapon_dice: Shots, weapon_hit: Hit}
weapons:
  musket: {name: Musket, stats: {Shots: 1, Hit: 4, Coat: 5}}
  knife: {name: Knife, stats: {Shots: 1, Hit: 5, Coat: 4}}
  claw: {name: Claw, stats: {Shots: 1, Hit: 3, Coat: 6}}
  blunderbuss: {name: Blunderbuss, cost: 4, replaces: [musket], stats: {Shots: 3, Hit: 5, Coat: 4}}
  pike: {name: Pike, cost: 1, replaces: [musket], stats: {Shots: 1, Hit: 3, Coat: 5}}
  sabre: {name: Sabre, cost: 2, replaces: [knife], requires: [sergeant], stats: {Shots: 2, Hit: 3, Coat: 5}}
abilities:
  caster: {name: Caster (X), text: Casts X spells in a turn.}
options:
  shield: {name: Shield, cost: 1}
  sergeant: {name: Sergeant, cost: 5, leader: true, sets: {Wounds: 2}}
slots:
  shields: {name: Shields, kind: many, options: [shield], most: 1, per_models: 1, repeatable: true}
  command: {name: Command, kind: many, options: [sergeant, sabre]}
  special: {name: Special weapons, kind: many, options: [blunderbuss], most: 1, per_models: 5, repeatable: true}
  pikes: {name: Pikes, kind: many, options: [pike], most: 1, per_models: 1, repeatable: true}
factions:
  watch:
    name: Watch
    units:
      watchmen:
        {name: Watchmen, cost: 40, size: 5, max_size: 10, stats: {Wounds: 1, Armour: Coat}, weapons: [musket, knife],
         slots: [shields, command, special, pikes]}
      crab: {name: Crab, cost: 110, stats: {Wounds: 6, Armour: Coat}, weapons: [claw], weapon_counts: {claw: 2}}
      priest: {name: Priest, cost: 45, stats: {Wounds: 2, Armour: Coat}, abilities: [caster], ability_values: {caster: 2}}
      eel: {name: Eel, cost: 9, stats: {Wounds: 1, Armour: Coat}, unread: [Only at high tide]}
