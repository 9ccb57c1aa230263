# The looks of games whose data names none: spreadsheets, and the data and rosters of other builders.

# Factions take these in turn. The two lists differ in length, so pairs repeat only after many factions.
colours: ["#24589e", "#a32c2c", "#2f7040", "#6b3fa0", "#a35a12", "#17727a", "#9c2f6b", "#55612a", "#3d4a5c", "#6f4a2f",
  "#3f45a8", "#7d6608", "#1d5f52"]
emblems: [shield, skull, laurel, crown, sword, crescent, talon, fortress, sun, axe, eye, cog, winged-star, horns, crystal,
  fang, comet, chevrons, hive, triad, circuit, hexagon]

# A unit whose name holds one of these words gets that symbol.
symbols:
  commander: [Commander, Captain, Leader, Sergeant, Officer, Lieutenant, General, Boss, Chief, Warlord]
  hero: [Hero, Champion, Lord, King, Character]
  medic: [Medic, Healer, Doctor, Surgeon]
  sniper: [Sniper, Marksman, Sharpshooter]
  scout: [Scout, Ranger, Recon]
  heavy: [Heavy, Gunner]
  flamer: [Flamer]
  assassin: [Assassin, Spy]
  blades: [Swordsman, Duellist, Knight, Berserker]
  brute: [Brute, Ogre, Troll, Giant]
  robot: [Robot, Droid, Automaton]
  bike: [Bike, Biker, Speeder]
  tank: [Tank, Transport, Artillery, Vehicle]
  walker: [Walker, Mech, Dreadnought]
  flyer: [Flyer, Bat, Dragon, Aircraft]
  beast: [Beast, Hound, Wolf, Monster, Cavalry]
  bug: [Bug, Spider, Swarm]
