# Ids that were released after those in ../ids.yaml.
sci-fight:
  units:
    any/vehicle: [crew, mounted, grenades, missiles]
  slots:
    crew: [civilian, recruit, seasoned, veteran, elite, hero]
    mounted: [heavy-assault-rifle, assault-cannon, heavy-laser, laser-cannon, flamer, heavy-bolter, bolt-cannon,
      grenade-launcher, missile-launcher, assault-rifle, laser-rifle, bolter, webber, artillery]
  gear: []
  stats: []
