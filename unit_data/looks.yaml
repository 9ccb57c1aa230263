# The looks of games whose data names none: spreadsheets, and the data and rosters of other builders.
# Words are matched whole, in any case, and with or without a plural "s".

# Factions take these in turn.
colours: ["#24589e", "#a32c2c", "#2f7040", "#6b3fa0", "#a35a12", "#17727a", "#9c2f6b", "#55612a", "#3d4a5c", "#6f4a2f",
  "#3f45a8", "#7d6608", "#1d5f52"]

# Where factions do not take turns, a name that speaks of a colour gets it.
named_colours:
  "#a32c2c": [Red, Blood, Crimson, Scarlet]
  "#24589e": [Blue, Azure, Ultramarine]
  "#2f7040": [Green, Emerald, Jade, Orc, Ork, Orruk, Goblin]
  "#6b3fa0": [Purple, Violet]
  "#7d6608": [Gold, Golden, Yellow]
  "#3d4a5c": [Black, Raven, Grey, Gray, Iron, Steel, Silver]

# A faction whose name holds one of these words gets that emblem, in any setting.
emblems:
  crown: [Kingdom, Royal, Crown, Realm]
  eagle: [Empire, Imperial, Roman, Rome, Prussia, Prussian]
  skull: [Undead, Death, Dead, Pirate]
  axe: [Orc, Ork, Orruk, Goblin, Viking, Barbarian]
  hammer: [Dwarf, Dwarves, Duardin, Stormcast]
  oak: [Elf, Elves, Wood, Forest, Sylvan]
  flame: [Fire, Demon, Daemon, Infernal]
  eye: [Chaos, Cult, Shadow]
  hive: [Hive, Swarm, Brood, Tyranid]
  anchor: [Navy, Fleet]
  lily: [France, French]

# In any setting, a unit with one of these words gets that symbol. The last such word of its name decides.
symbols:
  orc: [Orc, Ork, Orruk, Uruk, Goblin, Hobgoblin, Grot, Boyz, Warboss]
  brute: [Brute, Ogre, Ogor, Troll, Troggoth, Giant, Minotaur, Demon, Daemon]
  skeleton: [Skeleton, Zombie, Undead, Ghoul, Mummy, Lich, Wight]
  wraith: [Wraith, Ringwraith, Ghost, Spectre, Banshee, Necromancer, Vampire]
  dragon: [Dragon, Drake, Wyvern, Wyrm]
  dwarf: [Dwarf, Dwarves, Duardin]
  elf: [Elf, Elves, Elven, Aelf]
  wolf: [Wolf, Wolves, Hound, Warg, Dog, Werewolf]
  beast: [Beast, Monster, Elephant, Mammoth]
  bug: [Bug, Spider, Swarm, Insect, Tyranid]
  crawler: [Crab, Scorpion, Beetle]
  serpent: [Serpent, Snake, Hydra]
  reptile: [Lizard, Lizardmen, Saurus, Dinosaur]
  flyer: [Bat, Harpy, Harpies, Gargoyle]
  assassin: [Assassin, Spy, Thief, Ninja]
  wizard: [Wizard, Mage, Archmage, Sorcerer, Sorceress, Shaman, Warlock, Druid]
  archer: [Archer, Bowman, Bowmen, Longbowmen, Crossbowman, Crossbowmen]
  spearman: [Spearman, Spearmen, Pikeman, Pikemen, Halberdier]
  knight: [Paladin, Crusader, Templar]
  hoplite: [Hoplite, Legionary, Legionaries, Spartan, Gladiator]
  musketeer: [Musketeer, Fusilier, Voltigeur]
  cavalry: [Cavalry, Horse, Horseman, Horsemen, Hussar, Cuirassier, Chariot]
  catapult: [Catapult, Trebuchet, Ballista, Onager]
  sailing-ship: [Galleon, Sloop, Brig, Schooner, Caravel]
  galley: [Galley, Trireme, Longship]
  submarine: [Submarine]
  robot: [Robot, Droid, Automaton, Android, Necron]
  walker: [Mech, Mecha]
  tank: [Tank]
  truck: [Truck, Lorry, Jeep]
  stronghold: [Castle, Fort, Fortress, Fortification, Tower]

# A game is in the setting whose clues its names hold most of, if that setting is clearly ahead. A setting's `symbols`
# are tried for each word before those above, and its `roles` only when no word has a symbol.
unsure:
  emblems: [shield, laurel, lozenge, sun, swords, compass, crown, crescent, fortress, roundel, flame, chevrons]
  roles:
    leader: [Commander, Captain, Leader, Sergeant, Officer, Lieutenant, General, Boss, Chief, Warlord, Hero, Champion]
    monarch: [King, Emperor, Prince]
    wizard: [Priest, Witch, Seer, Prophet]
    cannon: [Cannon, Artillery, Mortar]
    medic: [Medic, Healer, Doctor, Surgeon]
    sniper: [Sniper, Marksman, Sharpshooter]

settings:
  science fiction:
    clues: ["40,000", 40k, Heresy, Space, Galactic, Laser, Las, Lasgun, Plasma, Bolter, Boltgun, Blaster, Gauss, Pulse,
      Alien, Xenos, Robot, Droid, Drone, Cyborg, Mech, Psyker, Psychic, Psionic, Orbital, Grav, Melta, Energy, Neural,
      Corporation, Hover, Starcraft]
    one: trooper
    several: squad
    emblems: [winged-star, skull, cog, crystal, talon, comet, chevrons, triad, circuit, hexagon, eye, fang, sun, shield]
    symbols:
      medic: [Medic, Healer, Doctor, Surgeon, Apothecary]
      sniper: [Sniper, Marksman, Sharpshooter]
      scout: [Scout, Ranger, Recon]
      heavy: [Gunner]
      flamer: [Flamer]
      blades: [Swordsman, Duellist, Berserker]
      armoured: [Terminator, Battlesuit, Exosuit]
      hero: [Wizard, Sorcerer, Psyker]
      robot: [Drone]
      bike: [Bike, Biker, Speeder, Cavalry]
      tank: [Transport, Artillery]
      walker: [Walker, Dreadnought, Titan]
      starship: [Aircraft, Flyer, Gunship, Starship, Cruiser, Frigate, Carrier, Interceptor, Bomber]
    roles:
      commander: [Commander, Captain, Leader, Sergeant, Officer, Lieutenant, General, Boss, Chief, Warlord]
      hero: [Hero, Champion, Lord, King, Character]
      heavy: [Heavy]
      tank: [Vehicle]
  fantasy:
    clues: [Fantasy, Sigmar, Middle-earth, Wizard, Mage, Magic, Spell, Caster, Arcane, Scroll, Orc, Goblin, Troll, Ogre,
      Elf, Elves, Dwarf, Dwarves, Dragon, Undead, Skeleton, Vampire, Necromancer, Kingdom, Knight, Spear, Spearmen, Bow,
      Archer, Crossbow, Lance, Halberd]
    one: warrior
    several: warrior
    emblems: [shield, crown, sword, horns, fortress, sun, crescent, oak, lily, flame, eagle, fang, hammer, eye]
    symbols:
      knight: [Knight]
      cavalry: [Rider, Lancer]
      archer: [Ranger, Scout, Crossbow, Hunter]
      cannon: [Cannon, Mortar, Bombard, Artillery]
      sailing-ship: [Ship]
      wizard: [Priest, Witch, Seer]
    roles:
      monarch: [King, Emperor, Prince]
      knight: [Commander, Captain, Leader, Lord, General, Warlord, Hero, Champion]
  ancient and medieval:
    clues: [Ancient, Medieval, Roman, Rome, Greek, Persian, Gaul, Carthage, Viking, Saxon, Norman, Hoplite, Legionary,
      Legionaries, Phalanx, Pilum, Javelin, Sling, Slinger, Chariot, Trireme, Auxilia, Warband]
    one: warrior
    several: spearman
    emblems: [laurel, eagle, shield, sun, swords, horns, crescent, lily, fortress, axe, crown]
    symbols:
      hoplite: [Centurion, Legate, Praetorian]
      knight: [Knight]
      cavalry: [Rider, Lancer, Equites]
      galley: [Ship]
    roles:
      monarch: [King, Emperor, Prince]
      standard: [Commander, Captain, Leader, General, Warlord]
  black powder:
    clues: [Napoleonic, Waterloo, Musket, Musketeer, Fusilier, Flintlock, Hussar, Dragoon, Cuirassier, Sabre, Voltigeur,
      Powder, Pdr, Confederate]
    one: musketeer
    several: musketeer
    emblems: [eagle, crown, laurel, lily, swords, roundel, sun, fortress, shield]
    symbols:
      cavalry: [Dragoon, Lancer, Uhlan]
      cannon: [Cannon, Artillery, Battery, Howitzer, Mortar, Gun]
      sailing-ship: [Ship, Frigate]
    roles:
      standard: [Commander, Captain, Colonel, General, Marshal, Officer]
  modern:
    clues: [WW1, WW2, WWI, WWII, Panzer, Sherman, Soviet, Wehrmacht, Platoon, Rifleman, Riflemen, SMG, LMG, MMG, HMG,
      Bazooka, Halftrack, Jeep, Paratrooper, Airborne]
    one: soldier
    several: soldier
    emblems: [roundel, chevrons, winged-star, shield, swords, laurel, lozenge, compass]
    symbols:
      sniper: [Sniper, Marksman]
      tank: [Panzer, Sherman, Halftrack]
      cannon: [Artillery, Howitzer, Battery]
      aeroplane: [Aircraft, Plane, Fighter, Bomber]
      truck: [Transport]
    roles:
      leader: [Commander, Captain, Lieutenant, Major, Officer, HQ]
  sail:
    clues: [Sail, Galleon, Sloop, Brig, Schooner, Rate, Broadside, Carronade, Rigging, Mast, Pirate, Privateer]
    one: sailing-ship
    several: sailing-ship
    emblems: [anchor, ships-wheel, compass, trident, crown, swords, lily]
  naval:
    clues: [Naval, Navy, Sea, Atlantic, Pacific, Battleship, Battlecruiser, Submarine, Torpedo, Sonar, Knots, HMS, USS]
    one: warship
    several: warship
    emblems: [anchor, compass, trident, ships-wheel, roundel, sun, crown]
    symbols:
      carrier: [Carrier]
      aeroplane: [Aircraft, Plane, Fighter, Bomber]
