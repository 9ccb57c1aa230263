# The keys that format 1 has, by the record that holds them. It never changes.
Amendment: [place, value]
Army: [name, game_name, game_id, banner, cards, measure, totals, limits, faction_totals, priced, unofficial_points,
  problems, entry_noun, model_noun, listed_stats, card_template, counter_template, procedure, reference, credits,
  roster]
Banner: [name, colour, emblem]
Card: [tag, unit_name, custom_name, unit_id, banner, section, symbol, size, base_cost, write_in, other_costs, stats,
  profiles, rules, picks, track, house_rules, gone, notes, photo]
Change: [label, book, value]
Choice: [slot, option, count, roll, name, price, stats]
Condition: [lost, acted, leader_lost, broken, pinned, tested, has_healed]
Entry: [tag, unit, name, size, choices, price, stats, notes, photo, last_known]
Faction: [name, id, colour, emblem, order, ruling, units]
Game: [name, id, format, title, blurb, credits, entry_noun, model_noun, limits, measures, unofficial_points,
  cost_per_model, resizable, stats, track, procedure, cards, counters, rulings, slots, write_ins, weapons, abilities,
  options, factions, reference]
Gear: [name, id, text, stats, cost, sets, needs, effects, ruling, house_rules]
HouseRules: [game, amendments, units, weapons, abilities, options, slots, factions]
Pick: [slot, slot_name, name, count, cost, source, roll, stats, effects]
Place: [kind, id, field, key]
Problem: [severity, message, tag]
Procedure: [mechanic, stats, values, situations, note]
Profile: [group, name, stats, count, slot, effects]
ReferenceTopic: [title, lines, table]
Roster: [game, name, faction, limit, measure, leeway, allies, cost_per_entry, notes, entries]
Rule: [name, text, effects]
Slot: [name, id, kind, options, asks, required, carried_by, army_max, hint, effects, ruling]
StatSpec: [label, name, shows, listed]
Step: [title, working, changes, ends_turn]
Topic: [title, lines, weapons]
Track: [label, total, step]
TrackSpec: [label, stat, step]
Unit: [name, id, cost, size, section, symbol, tag, stats, weapons, abilities, slots, defaults, prices, rolls, typical,
  usual, ruling, house_rules]
