# What Sortie knows about spreadsheets of units in general. Words match whatever their case, spaces or punctuation.
# Each list of headings is for one role, and has the best first. A column with no role is a stat.

# These mean one thing, whatever stands below them.
headings:
  name: [Name, Unit name, Model name, Unit, Model]
  cost: [Cost, Points, Pts, Point cost, Points cost, Pts cost, Cost (pts), Cost (points), Points value, Pt, CST, Price]
  faction: [Faction, Factions, Faction name]
  abilities: [Abilities, Ability]

# A heading that holds one of the first words, and none of the second, may be the cost.
cost_words: [points, point, pts, cost]
not_cost_words: [hit, wound, hull, structure, action, victory, health, life, move, movement, magic, extra, additional]

# After a heading of the cost, these say that it is for one model.
for_each_model: [each, apiece, per model, /model, per figure, /figure, per base, /base, per stand, /stand, per man, per mini]

# Columns of army rules.
rule_headings:
  category: [Category, Battlefield role, Force org, Force org slot, FOC, FOC slot, Slot, Unit category, Role, Unit type,
             Type, Troop type, Section, Rarity, Choice, Class]
  limit: [Limit, Limits, Army limit, Unit limit, Availability, Avail, AVA, Allowed, Allowance, Restriction, Restrictions,
          Max units, Min units, Max allowed, Max copies, Unique,
          Units allowed]
  size: [Squad size, Unit size, Models, Number of models, No. of models, No. models, Model count, Models per unit,
         Figures, Group size, Team size, Mob size, Min size, Max size, Min models, Max models, Minimum size,
         Maximum size, Min unit size, Max unit size, Min squad size, Max squad size, Size range, Bases per unit, Stands per unit,
         Figs, No. of figs, No. of figures, Number of figures, No. of bases, No. of stands, No. in unit, Minis, Bodies,
         Min figures, Max figures, Min figs, Max figs]
  extra-model: [Extra model, Extra models, Extra model cost, Cost of an extra model, Additional model, Added model,
                Per extra, Extra cost, Extra pts, Extra points, Pts/extra, Extra figure, Per additional, Per model,
                Each extra, Add model, Extra, Additional]
  weapons: [Weapons, Weapon, Armament, Armed with, Ranged weapons, Ranged weapon, Melee weapons, Melee weapon,
            Default weapons, Weapon 1, Weapon 2, Weapon 3, Weapon 4, Equipment, Wargear, Gear, Loadout,
            Kit, Comes with, Carries, Arms, Weaponry, Standard equipment, Starting equipment,
            Starting weapon, Starting weapons]
  options: [Options, Option, Upgrades, Upgrade options, Weapon options, Wargear options, Equipment options, Mounts,
            Mount options, Command options, Extras, May take, May have, May buy, Can take, Can have, Can buy,
            Optional extras, Optional equipment]
  abilities: [Special rules, Special rule, Rules, Special abilities, Traits, Trait]

# These have other meanings too, so they count only above cells that fit: words, figures, ranges or limits.
doubtful_headings:
  name: [Units, Fighter, Character, Warrior, Troop, Troops, Squad, Regiment, Ship, Vehicle, Creature, Miniature, Figure,
         Title, Card, Entry, Datasheet, Profile, Chassis, First name, Hero]
  cost: [Point value, Base cost, Base points, Unit cost, PV, BV, Battle value, Value, Gold, GC, Credits, Ducats, Creds, Cr, Crowns, Coins,
         GP, Hire, Hire fee, Power, Power level, PL]
  cost-per-model: [PPM]
  faction: [Army, Warband, Race, Nation, Army list, Force, Side, Team, Gang, Clan, House, Allegiance, Tribe, Fleet,
            Codex, Crew, Nationality, Kingdom, Navy, Faction id]
  more-name: [Chassis, Model, Variant, Version, Pattern, Subname, Subtitle, Last name, Surname]
  size: [Size, Number, No., Qty, Quantity, Count, How many, Strength, Bases, Stands]
  abilities: [Special, Specials, Skills]
  limit: [Min-max, Max, Min, Maximum, Minimum]

# Words in a heading that say which end of a range its numbers are, or that a `yes` below it means at most one.
fewest: [min, minimum, least, fewest]
most: [max, maximum, most]
unique: [unique]

# A column of these is printed, unless a cell states a limit or a price.
remark_headings: [Remarks, Remark, Notes, Note, Comments, Comment]

# The further sheets of a workbook, by their names.
sheets:
  weapons: [Weapons, Weapon, Weapon profiles, Weapon stats, Armoury, Armory, Guns, Arsenal, Weapon list, Ranged weapons,
            Melee weapons]
  abilities: [Abilities, Special rules, Glossary, Traits, Keywords, Options, Upgrades, Equipment, Wargear, Gear, Items,
              Special abilities, Unit rules, Skills, Rules glossary]
  rules: [Army rules, Rules, Limits, Army limits, Categories, Composition, Army composition, Force organisation,
          Force organization, Force org, Restrictions, Army building, List building, Building an army, Army selection,
          Army construction, Force building, Force selection, Warband rules, Warband building, List rules,
          Building a force, Building a warband, Building your army, Army list rules, Mustering]

# Their columns.
weapon_headings: [Weapon, Weapons, Weapon name, Gun, Guns]
option_headings: [Upgrade, Upgrades, Option, Options, Item, Items, Gear, Equipment, Wargear, Extra, Upgrade name, Item name]
taker_headings: [Who, Who can have it, Who can take it, Who may take it, Who can take, Available to, Available for, For,
                 Applies to, Taken by, Allowed for, Allowed to, Open to, Used by, Usable by, Eligible, Eligible units,
                 Restricted to, Unit, Units, For unit]
text_headings: [Text, Special, Special rules, Rules, Rule, Effect, Abilities, Notes, Note, Description, Comment,
                Comments, Remarks, Traits, What it does, Meaning, Explanation, Details, Keywords]

# Sheets of units are factions, unless a name holds one of the first words, or all the names are among the second.
draft_words: [old, draft, copy, backup, wip, archive, previous, unused, template, example, test, changes, changelog, log,
              history, ideas]
category_sheets: [Heroes, Leaders, Characters, HQ, Command, Troops, Core, Infantry, Cavalry, Elites, Special, Specialists,
                  Rare, Support, Heavy support, Vehicles, Monsters, War machines, Artillery, Henchmen]

# A row with such a name and no abilities sums the others up.
totals: [Total, Totals, Sum, Subtotal, Grand total, Total points]

# A column of whole numbers under such a heading gives each card a row of boxes to tick.
tracks: [HP, Hit points, Wounds, Wound, W, Health, Life, Hull, Hull points]

# Under a heading with one of these words, 1-3 or +12 is a stat, and no size, limit or price.
ranged_stats: [range, rng, damage, dmg, attack, attacks, atk, defence, defense, def, hit, roll, dice, shots, move, speed,
               save, crit, close, short, medium, long]

# Figures under a heading with one of these words may be a rule. If they stay a stat, the author is asked.
rule_words: [max, maximum, min, minimum, limit, cap, allowed, number, qty, models, figures, upgrade, upgrades, option,
             options, slots, rarity, each, extra, copies]
