# Two settlements that make their own living. No money comes in or goes out: people earn it by working, and spend it.
# Millbrook, in the west, grows wheat and grinds flour. Highfield, in the east, grows barley and brews ale. A carter
# carries what each lacks over the bridge.
denizen: 1
kind: market
title: The valley
description: Forty people farm, bake, brew and gossip in two villages. Shut the mill, and watch the price of bread.

# Nothing is `restocked` from outside. A price here is only what a good is usually worth.
goods:
  wheat: { price: 1.4, lifetime: 200, shelf: 900, restocked: false, color: "#e3c15a" }
  flour: { price: 2.8, lifetime: 90, shelf: 200, restocked: false, color: "#f4efe2" }
  bread: { price: 4, lifetime: 8, shelf: 120, restocked: false, start: 3, want: { below: 3, upTo: 4 } }
  barley: { price: 1.4, lifetime: 200, shelf: 600, restocked: false, icon: grain, color: "#b9b24f" }
  ale: { price: 4, lifetime: 30, shelf: 80, restocked: false, start: 1, want: { below: 1, upTo: 2 } }
  firewood: { price: 2, lifetime: 300, shelf: 120, restocked: false, start: 1, want: { below: 1, upTo: 2 } }
  remedy: { price: 5, lifetime: 60, shelf: 16, restocked: false }

needs:
  eat: { uses: bread, meal: true, feelings: { good: 0.5, bad: -0.5 } }
  drink: { order: 1, label: evenings of ale, uses: ale, lasts: 2 }
  warmth: { order: 2, label: warm nights, uses: firewood, lasts: 4 }
  fever: { order: 3, uses: remedy, personal: { chance: 0.004, endsAfter: 2 } }

personalities:
  plain: { color: "#3b82e0", routine: idler }
  kind: { color: "#4caf50", routine: idler, affinity: { kind: 1, dour: 0.9 } }
  merry: { color: "#f2c930", routine: idler, affinity: { merry: 1, dour: 0.5 } }
  gossip: { color: "#e0763b", routine: idler, affinity: { gossip: 1, proud: 0.6 } }
  dour: { color: "#6b6f7a", routine: idler, affinity: { merry: 0.5, gossip: 0.5 } }
  proud: { color: "#8e4fc4", routine: idler, affinity: { proud: 0.5 } }

shops:
  farm: { label: Hugo's Farm, personality: proud, at: [5, 4], sells: [wheat], margin: 125, cash: 600 }
  mill: { label: The Mill, personality: kind, at: [12, 4], sells: [flour], margin: 25, cash: 500, keptBy: ada }
  bakery:
    { label: Dov's Bakery, personality: plain, at: [19, 4], sells: [bread], margin: 55, quality: [45, 90], cash: 400 }
  tavern:
    {
      label: The Heron,
      personality: gossip,
      at: [12, 16],
      sells: [ale, remedy],
      margin: 30,
      hours: [10, 1],
      shut: [],
      cash: 400,
    }
  hall: { label: Reeve's Hall, personality: proud, at: [5, 16], sells: [firewood], margin: 40, cash: 700, rent: 0 }
  store: { label: Tess's Store, personality: proud, at: [34, 4], sells: [flour, firewood], margin: 20, cash: 400 }
  bakehouse:
    { label: The Bakehouse, personality: gossip, at: [41, 4], sells: [bread], margin: 40, quality: [25, 80], cash: 400 }
  brewery:
    { label: The Brewery, personality: dour, at: [41, 16], sells: [ale], margin: 45, quality: [40, 90], cash: 400 }
  croft: { label: Bea's Croft, personality: proud, at: [48, 16], sells: [barley], margin: 135, cash: 400 }
  abbey: { label: The Abbey, personality: kind, at: [48, 4], sells: [remedy], margin: 20, cash: 700, rent: 0 }

shoppers:
  aldous: { label: Aldous, personality: proud, routine: reeve, home: [3, 26] }
  maud: { label: Maud, personality: gossip, routine: guard, home: [3, 26] }
  ada: { label: Ada, personality: kind, routine: miller, home: [7, 26] }
  bram: { label: Bram, personality: plain, routine: miller, home: [7, 26] }
  cleo: { label: Cleo, personality: merry, routine: miller, home: [7, 26] }
  dov: { label: Dov, personality: plain, routine: baker, home: [12, 26] }
  edda: { label: Edda, personality: gossip, routine: baker, home: [12, 26] }
  finn: { label: Finn, personality: merry, routine: baker, home: [18, 26] }
  gita: { label: Gita, personality: kind, routine: baker, home: [18, 26] }
  hugo: { label: Hugo, personality: proud, routine: farmer, home: [22, 26] }
  ines: { label: Ines, personality: plain, routine: farmer, home: [22, 26] }
  joss: { label: Joss, personality: merry, routine: farmer, home: [3, 30] }
  kira: { label: Kira, personality: dour, routine: farmer, home: [3, 30] }
  lev: { label: Lev, personality: plain, routine: farmer, home: [7, 30] }
  mina: { label: Mina, personality: gossip, routine: host, home: [12, 30] }
  nico: { label: Nico, personality: merry, routine: host, home: [12, 30] }
  oona: { label: Oona, personality: dour, routine: guard, home: [18, 30] }
  pim: { label: Pim, personality: plain, routine: watch, home: [18, 30] }
  quin: { label: Quin, personality: dour, routine: woodcutter, home: [18, 30] }
  rosa: { label: Rosa, personality: kind, routine: woodcutter, home: [18, 30] }
  sven: { label: Sven, personality: plain, routine: carter, home: [7, 30] }
  tess: { label: Tess, personality: proud, routine: grocer, home: [31, 26] }
  udo: { label: Udo, personality: plain, routine: grocer, home: [31, 26] }
  vera: { label: Vera, personality: gossip, routine: ovenhand, home: [35, 26] }
  wim: { label: Wim, personality: kind, routine: ovenhand, home: [35, 26] }
  xena: { label: Xena, personality: merry, routine: ovenhand, home: [41, 26] }
  yuri: { label: Yuri, personality: dour, routine: brewer, home: [46, 26] }
  zora: { label: Zora, personality: merry, routine: brewer, home: [46, 26] }
  arlo: { label: Arlo, personality: plain, routine: brewer, home: [41, 26] }
  bea: { label: Bea, personality: proud, routine: reaper, home: [50, 26] }
  cato: { label: Cato, personality: plain, routine: reaper, home: [50, 26] }
  dara: { label: Dara, personality: gossip, routine: reaper, home: [35, 30] }
  emil: { label: Emil, personality: dour, routine: reaper, home: [35, 30] }
  faye: { label: Faye, personality: kind, routine: monk, home: [41, 30] }
  gus: { label: Gus, personality: merry, routine: monk, home: [41, 30] }
  hana: { label: Hana, personality: kind, routine: monk, home: [46, 30] }
  ivo: { label: Ivo, personality: plain, routine: monk, home: [46, 30] }
  juno: { label: Juno, personality: gossip, routine: bridgeward, home: [50, 30] }
  kai: { label: Kai, personality: dour, routine: bridgeward, home: [50, 30] }
  lena: { label: Lena, personality: merry, routine: bridgeward, home: [50, 30] }

places:
  fields: { label: The wheat fields, at: [7, 34] }
  woods: { label: The woods, at: [21, 34] }
  gate: { label: The south gate, at: [15, 36] }
  green: { label: Millbrook green, at: [19, 20], social: true }
  shrine: { label: The shrine, at: [20, 16], indoors: true, social: true }
  graves: { label: The graveyard, at: [22, 30] }
  bridge: { label: The bridge, at: [28, 11], social: true }
  terraces: { label: The barley terraces, at: [46, 34] }
  garden: { label: The herb garden, at: [33, 34] }
  yard: { label: The brewery yard, at: [34, 20], social: true }
  chapel: { label: The chapel, at: [32, 16], indoors: true, social: true }

# Of the entries that hold, the last is in force. &name marks an entry, and *name repeats it.
routines:
  farmer:
    - { from: 7, at: fields, doing: hoeing, days: &workdays [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday] }
    - &errands { from: 11, vary: 1 } # free time
    - { from: 13.5, at: fields, doing: hoeing, days: *workdays }
    - &green { from: 18, at: green, doing: drinking, vary: 0.6 }
    - &shrine { from: 9, until: 11.5, at: shrine, doing: praying, days: [Sunday] }
    - &greenRest { from: 14, until: 18, at: green, doing: resting, days: [Sunday], vary: 1 }
    - &graveside { from: 18, at: graves, doing: mourning, when: isMourning }
    - &shelter { from: 18, at: home, when: { happening: rain } }
  reaper:
    - { from: 7, at: terraces, doing: reaping, days: *workdays }
    - *errands
    - { from: 13.5, at: terraces, doing: reaping, days: *workdays }
    - &yard { from: 18, at: yard, doing: drinking, vary: 0.6 }
    - &chapel { from: 9, until: 11.5, at: chapel, doing: praying, days: [Sunday] }
    - &yardRest { from: 14, until: 18, at: yard, doing: resting, days: [Sunday], vary: 1 }
    - *graveside
    - *shelter
  miller:
    - { from: 7, at: mill, doing: grinding, days: *workdays }
    - *errands
    - { from: 13.5, at: mill, doing: grinding, days: *workdays }
    - *green
    - *shrine
    - *greenRest
    - *graveside
    - *shelter
  baker:
    - { from: 6.5, at: bakery, doing: baking, days: *workdays }
    - *errands
    - { from: 13.5, at: bakery, doing: baking, days: *workdays }
    - *green
    - *shrine
    - *greenRest
    - *graveside
    - *shelter
  woodcutter:
    - { from: 7, at: woods, doing: chopping, days: *workdays }
    - *errands
    - { from: 13.5, at: woods, doing: chopping, days: *workdays }
    - *green
    - *shrine
    - *greenRest
    - *graveside
    - *shelter
  guard:
    - { from: 7, at: gate, doing: guarding, days: *workdays }
    - *errands
    - { from: 13.5, at: gate, doing: guarding, days: *workdays }
    - *green
    - *shrine
    - *greenRest
    - *graveside
    - *shelter
  reeve:
    - { from: 7, at: hall, doing: counting, days: *workdays }
    - *errands
    - { from: 13.5, at: hall, doing: counting, days: *workdays }
    - *green
    - *shrine
    - *greenRest
    - *graveside
    - *shelter
  host:
    - { from: 7, at: tavern, doing: pouring, days: *workdays }
    - *errands
    - { from: 13.5, at: tavern, doing: pouring, days: *workdays }
    - *green
    - *shrine
    - *greenRest
    - *graveside
    - *shelter
  grocer:
    - { from: 7, at: store, doing: stacking, days: *workdays }
    - *errands
    - { from: 13.5, at: store, doing: stacking, days: *workdays }
    - *yard
    - *chapel
    - *yardRest
    - *graveside
    - *shelter
  ovenhand:
    - { from: 6.5, at: bakehouse, doing: baking, days: *workdays }
    - *errands
    - { from: 13.5, at: bakehouse, doing: baking, days: *workdays }
    - *yard
    - *chapel
    - *yardRest
    - *graveside
    - *shelter
  brewer:
    - { from: 7, at: brewery, doing: brewing, days: *workdays }
    - *errands
    - { from: 13.5, at: brewery, doing: brewing, days: *workdays }
    - *yard
    - *chapel
    - *yardRest
    - *graveside
    - *shelter
  monk:
    - { from: 7, at: garden, doing: weeding, days: *workdays }
    - *errands
    - { from: 13.5, at: garden, doing: weeding, days: *workdays }
    - *yard
    - *chapel
    - *yardRest
    - *graveside
    - *shelter
  bridgeward:
    - { from: 7, at: bridge, doing: guarding, days: *workdays }
    - *errands
    - { from: 13.5, at: bridge, doing: guarding, days: *workdays }
    - *yard
    - *chapel
    - *yardRest
    - *graveside
    - *shelter
  watch:
    - { from: 13 }
    - { from: 19, until: 4, at: gate, doing: guarding }
  carter:
    - { from: 6.5, at: mill, doing: loading, days: *workdays }
    - { from: 8, at: hall, doing: loading, days: *workdays }
    - { from: 9.5, at: store, doing: unloading, days: *workdays }
    - { from: 11.5, at: brewery, doing: loading, days: *workdays }
    - { from: 13, at: abbey, doing: loading, days: *workdays }
    - { from: 14.5, at: tavern, doing: unloading, days: *workdays }
    - { from: 16.5 }
    - *green
    - *shrine
    - *graveside
    - *shelter
  idler:
    - { from: 10 }
    - { from: 15, at: bridge, doing: fishing }

work:
  wage: 1.3
  reach: 10 # each shop buys from its neighbors, and the rest comes by cart
  idle: idler
  services: 0.02 # tithes, tolls and board, which pay the guards, the monks and the tavern's staff
  recipes:
    growWheat: { makes: { wheat: 3 }, hours: 1.9 }
    grind: { uses: { wheat: 2 }, makes: { flour: 2 }, hours: 0.6 }
    bake: { uses: { flour: 2 }, makes: { bread: 2 }, hours: 1 }
    growBarley: { makes: { barley: 2 }, hours: 1.8 }
    brew: { uses: { barley: 2 }, makes: { ale: 2 }, hours: 1 }
    chop: { makes: { firewood: 1 }, hours: 1 }
    distill: { makes: { remedy: 1 }, hours: 3 }
  businesses:
    farm:
      {
        recipes: [growWheat],
        staff: [hugo, ines, joss, kira, lev],
        at: [fields],
        routine: farmer,
        cover: 10,
        owners: [hugo],
        landlord: aldous,
      }
    mill: { recipes: [grind], staff: [ada, bram, cleo], routine: miller, owners: [ada], landlord: aldous }
    bakery: { recipes: [bake], staff: [dov, edda, finn, gita], routine: baker, owners: [dov, edda], landlord: aldous }
    tavern: { staff: [mina, nico], routine: host, owners: [mina], landlord: aldous, services: 1 }
    hall:
      {
        recipes: [chop],
        staff: [aldous, maud, oona, pim, quin, rosa],
        positions: 7,
        at: [woods, gate],
        routine: woodcutter,
        services: 4,
      }
    store: { staff: [tess, udo], routine: grocer, owners: [tess], landlord: faye, services: 1 }
    bakehouse: { recipes: [bake], staff: [vera, wim, xena], routine: ovenhand, owners: [vera], landlord: faye }
    brewery: { recipes: [brew], staff: [yuri, zora, arlo], routine: brewer, owners: [yuri, zora], landlord: faye }
    croft:
      {
        recipes: [growBarley],
        staff: [bea, cato, dara, emil],
        at: [terraces],
        routine: reaper,
        cover: 10,
        owners: [bea],
        landlord: faye,
      }
    abbey:
      {
        recipes: [distill],
        staff: [faye, gus, hana, ivo, juno, kai, lena],
        positions: 8,
        at: [garden, bridge],
        routine: monk,
        services: 6,
      }
  carters:
    sven: { capacity: 100 }

# A year is 120 days.
happenings:
  spring: { label: Spring, from: 1, every: 120, days: 30 }
  summer: { label: Summer, from: 31, every: 120, days: 30, yields: { wheat: 1.1, barley: 1.1 } }
  autumn: { label: Harvest, from: 61, every: 120, days: 30, yields: { wheat: 1.45, barley: 1.45 } }
  winter:
    { label: Winter, from: 91, every: 120, days: 30, yields: { wheat: 0.75, barley: 0.75 }, demand: { firewood: 2 } }
  rain: { label: Rain, chance: 0.12, days: [1, 2] }
  blight: { label: Blight, chance: 0.015, during: summer, days: [15, 35], yields: { wheat: 0.55 } }
  hail: { label: Hail, chance: 0.015, during: spring, days: [10, 25], yields: { barley: 0.4 } }
  lowWater: { label: Low water at the mill, chance: 0.004, days: [4, 9], yields: { flour: 0.7 } }

calendar:
  day: 160
  night: 20
  shut: [Sunday]
  clock: { dawn: 6, dusk: 22, hours: [7, 19], closing: 21 }

shopping: { speed: 5.5, turn: 0.5, queue: 6, queueAgain: false, knownShops: 5, order: [bread], curiosity: 0 }

money: { cash: 180, income: 0, rent: 2, bankruptAfter: 60, buyback: 0.95 }

thrift: { tolerance: 160, usualMargin: 45, whim: 0 }
fading: {}

society:
  company: 0
  pause: 6
  # biome-ignore format: one family to a line would bury the rest of the file.
  families: [[aldous, maud], [ada, bram, cleo], [dov, edda], [finn, gita], [hugo, ines], [joss, kira], [lev, sven], [mina, nico], [oona, pim], [quin, rosa], [tess, udo], [vera, wim], [xena, arlo], [yuri, zora], [bea, cato], [dara, emil], [faye, gus], [hana, ivo], [juno, kai]]
  friends: [[ada, hugo], [sven, mina, tess], [zora, nico], [faye, rosa]]
  grudges: { dov: [vera], vera: [dov], hugo: [aldous], yuri: [mina] }
  personalities:
    gossip: { talkative: 0.95, gossip: 9, criticize: 2 }
    kind: { chat: 6, bother: 0 }
    merry: { talkative: 0.9, chat: 6, bother: 0 }
    dour: { talkative: 0.3, criticize: 3, bother: 1 }
    proud: { criticize: 2, report: 2 }

gossip: { fairMargin: 45, smear: 0.02 }
speech: {}

deeds:
  kinds:
    theft: { opinion: -4, text: "{doer} was caught stealing", textAgainst: "{doer} stole from {victim}" }
    assault: { opinion: -8, seenWithin: 8, text: "{doer} started a brawl", textAgainst: "{doer} attacked {victim}" }
    murder: { opinion: -30, seenWithin: 10, text: "{doer} killed a stranger", textAgainst: "{doer} killed {victim}" }
    gift: { opinion: 1.5, text: "{doer} gave alms", textAgainst: "{doer} gave {victim} a present" }
    rescue: { opinion: 6, seenWithin: 10, text: "{doer} defended the valley", textAgainst: "{doer} saved {victim}" }
requests: {}
chronicle: {}

homes: [[3, 26], [7, 26], [46, 26], [50, 26]]
squares: [[12, 9], [41, 9]]

map:
  legend:
    ".": { name: square }
    "=": { name: path }
    "+": { name: bridge }
    ",": { name: grass, cost: 2 }
    _: { name: lawn }
    "*": { name: flowers, cost: 3 }
    ":": { name: field, cost: 2 }
    "~": { name: water, wall: true }
    "|": { name: fence, wall: true }
    T: { name: tree, wall: true }
    F: { name: fountain, wall: true }
    W: { name: well, wall: true }
    L: { name: lamp, wall: true }
    B: { name: bench, wall: true }
    O: { name: barrel, wall: true }
    H: { name: house, wall: true }
    S: { name: stall, wall: true }
  rows:
    - ",,,,,,,,,T,,,,,,,T,,,,,,,,~~,,,,,,,,T,,,,,,,T,,,,,,,,,"
    - ",,,,,,,,,,,,,,,,,,,,,,,,,,~~,,,,,,,,,,,,,,,,,,,,,,,,,,"
    - ",,SSSSSSSSSSSSSSSSSSSSS,T,~~,T,SSSSSSSSSSSSSSSSSSSSS,,"
    - "T,SSSSSSSSSSSSSSSSSSSSS,,,~~,,,SSSSSSSSSSSSSSSSSSSSS,T"
    - ",,SSSSSSSSSSSSSSSSSSSSS,,,~~,,,SSSSSSSSSSSSSSSSSSSSS,,"
    - ",......................O,,~~,,O......................,"
    - ",.......................,,~~,,.......................,"
    - ",.......................,,~~,,.......................,"
    - ",.......................,,~~,,.......................,"
    - ",.____.................L,,~~,,L.................____.,"
    - ",L_T__..B.......B.......==++==.......B.......B..__T_L,"
    - "==========================++=========================="
    - "=,,,,,,,,,,,,,,,==,*****,,~~,,*****,==,,,,,,,,,,,,,,,="
    - "=,,,,,,,,,,,,,,,==,HHHH*,,~~,,*HHHH,==,,,,,,,,,,,,,,,="
    - "=,SSSSSSSSSSSSSS==,HHHH*,T~~T,*HHHH,==SSSSSSSSSSSSSS,="
    - "=,SSSSSSSSSSSSSS==,HHHH*,,~~,,*HHHH,==SSSSSSSSSSSSSS,="
    - "=,SSSSSSSSSSSSSS========,,~~,,========SSSSSSSSSSSSSS,="
    - "=................______T,,~~,,O======................="
    - "=................_______,,~~,,=FF====................="
    - "=................____W__,,~~,,=FF====................="
    - "=................_______,*~~*,=======................="
    - "=L.......B.......*_____L,,~~,,L====OO.......B.......L="
    - "=========================,~~,========================="
    - "=,,,,,,,,,,,,,,=,,,,,,,,=,~~,=,,,,,,,,=,,,,,,,,,,,,,,="
    - "=,HHH,HHH,,HHH,=,HHH,HHH=,~~,=HHH,HHH,=,HHH,,HHH,HHH,="
    - "=,HHH,HHH**HHH,=,HHH,HHH=T~~T=HHH,HHH,=,HHH**HHH,HHH,="
    - "=========================,~~,========================="
    - "=,,,,,,,,,,,,,,=,,,,,,,,=,~~,=,,,,,,,,=,,,,,,,,,,,,,,="
    - "=,HHH,HHH,,HHH,=,HHH****=,~~,=****HHH,=,HHH,,HHH,HHH,="
    - "=,HHH,HHH**HHH,=,HHH****=,~~,=****HHH,=,HHH**HHH,HHH,="
    - "=========================,~~,========================="
    - ",|||||===|||||,=,,,,,,,,,,~~,,,,,,,,,,=,|||||===|||||,"
    - ",:::::::::::::,=,,T,,T,,,,~~,,*******,=,:::::::::::::,"
    - ",:::::::::::::,=,,,,,,,,T,~~,,*******,=,:::::::::::::,"
    - ",:::::::::::::,======,,,,,~~,,***======,:::::::::::::,"
    - ",:::::::::::::,=,,,,,,,,,T~~,,*******,=,:::::::::::::,"
    - ",:::::::::::::,=,T,,,,,T,,~~,,*******,=,:::::::::::::,"
    - ",,,,,,,,,,,,,,,=,,,,T,,,,,~~,,,,,,,,,,=,,,,,,,,,,,,,,,"
