# The market of Escriche Grau's thesis: three shops, fourteen shoppers, and two needs.
denizen: 1
kind: market
title: Classic market
description: Three shops sell the same four goods. Shoppers remember who sold them what, and the cheap shop pays for it.

goods:
  fridge:
    price: 400 # what a shop pays
    lifetime: 30 # days, at quality 50
    shelf: 3
    reserve: 800 # a shop buys one only while its cash is above this
    start: 1
    judged: true # its seller is thanked or blamed for how long it lasts
    want: { below: 1, upTo: 1, ifAffordable: true }
    icon: fridge
    color: "#dfe9f0"
  washer:
    price: 300
    lifetime: 20
    shelf: 5
    reserve: 800
    start: 1
    judged: true
    want: { below: 1, upTo: 1, ifAffordable: true }
    icon: washer
    color: "#9fb8cc"
  detergent:
    price: 10
    lifetime: 50
    shelf: 10
    reserve: 150
    start: 2
    want: { below: 2, upTo: 3 }
    icon: detergent
    color: "#4f9fe0"
  food:
    price: 5
    lifetime: 7
    shelf: 15
    reserve: 150
    start: 3
    judged: true
    want: { below: 2, upTo: 5 }
    store: { in: fridge, below: 1, upTo: 1 } # with no fridge, it is bought a day at a time
    icon: food
    color: "#e0593f"

# Met each night. The feelings change the relationship with whoever sold the item.
needs:
  eat:
    order: 1
    uses: food
    meal: true
    feelings: { good: 2, middling: 0.5, bad: -1, broken: -1 }
  wear:
    order: 2
    label: clean outfits
    uses: detergent
    lasts: 3
    tool: washer
    toolWear: 1 # bad detergent takes a day off the washer
    sureAt: 50 # below this quality a wash may fail
    feelings: { good: 0.5, middling: 0.5, bad: 0.5, failed: -1, broken: -1 }

# A shop's score = bonus (if its standard is the one preferred) + affinity × relationship + affinity.
personalities:
  blab:
    color: "#f2c930"
    prefers: balance
    affinity: { blab: 1, rude: 1, friendly: 0.5, lonely: 0.5 }
  friendly:
    color: "#4caf50"
    prefers: balance
    affinity: { friendly: 1, lonely: 1, sociable: 1, rude: 0.5, selfish: 0.5 }
  lonely:
    color: "#8d5a34"
    prefers: balance
    affinity: { friendly: 1, sociable: 1, blab: 0.5, perfectionist: 0.5, rude: 0.5, selfish: 0.5 }
  perfectionist:
    color: "#8e4fc4"
    prefers: quality
    bonus: 10
    curiosity: 1 # sees every open shop before buying
    affinity: { saver: 1 }
  rude:
    color: "#d93a35"
    prefers: cheap
    affinity: { blab: 1, selfish: 1, friendly: 0.5, lonely: 0.5, sociable: 0.5 }
  saver:
    color: "#f5f5f0"
    prefers: balance
    bonus: 4
    affinity: { saver: 1, sociable: 1, selfish: 0.5 }
  selfish:
    color: "#2b2b33"
    prefers: cheap
    bonus: 10
    affinity: { perfectionist: 1, selfish: 1, friendly: 0.5, saver: 0.5 }
  sociable:
    color: "#3b82e0"
    prefers: balance
    affinity: { friendly: 1, sociable: 1, rude: 0.5 }

shops:
  left: { personality: rude, quality: [5, 60], margin: 10, standard: cheap, cash: 2000, at: [7, 4] }
  center: { personality: lonely, quality: [55, 95], margin: 20, standard: quality, cash: 2000, at: [14, 4] }
  right: { personality: sociable, quality: [40, 85], margin: 18, standard: balance, cash: 2000, at: [21, 4] }

shoppers:
  blab-1: { personality: blab, cash: 300, income: 50 }
  blab-2: { personality: blab }
  friendly-1: { personality: friendly }
  friendly-2: { personality: friendly }
  lonely-1: { personality: lonely }
  lonely-2: { personality: lonely }
  perfectionist-1: { personality: perfectionist }
  perfectionist-2: { personality: perfectionist }
  rude-1: { personality: rude, cash: 300, income: 50 }
  rude-2: { personality: rude }
  saver-1: { personality: saver }
  saver-2: { personality: saver }
  selfish-1: { personality: selfish }
  selfish-2: { personality: selfish }

calendar:
  shut: [Sunday]
  day: 20 # seconds at least; the day ends when the last shopper is home
  night: 4

shopping:
  order: [fridge, washer, food, detergent]
  curiosity: 0.4 # the chance of going to see another shop
  affinity: 0.75 # between personalities that name none
  queue: 10
  turn: 4 # seconds at the counter

items:
  good: 65
  bad: 35
  lifetime: [50, 150] # percent of the base lifetime, at quality 0 and 100
  judgment: { good: 2, middling: 0.5, bad: 1 } # for each day more or less than the base lifetime

money:
  cash: 500
  income: 70
  rent: 35
  bankruptAfter: 3 # nights in a row with negative cash

restocking:
  order: [fridge, washer, detergent, food]
  evenness: 40 # no shelf gets more than this many percentage points ahead of another

homes: [[1, 7], [1, 12], [1, 17], [27, 7], [27, 12], [27, 17], [7, 20], [11, 20], [17, 20], [21, 20]]
squares: [[14, 10]]

map:
  moves: eight
  legend:
    ".": { name: square }
    "=": { name: path }
    ",": { name: grass, cost: 2 }
    "*": { name: flowers, cost: 4 }
    T: { name: tree, wall: true }
    F: { name: fountain, wall: true }
    L: { name: lamp, wall: true }
    B: { name: bench, wall: true }
    H: { name: house, wall: true }
    S: { name: stall, wall: true }
  rows:
    - ",,,,,,,T,,,,T,,,T,,,,T,,,,,,,"
    - ",T,,,,,,,,,,,,,,,,,,,,,,,,,T,"
    - ",,,,SSSSSSSSSSSSSSSSSSSSS,,,,"
    - ",,T,SSSSSSSSSSSSSSSSSSSSS,T,,"
    - ",,,,SSSSSSSSSSSSSSSSSSSSS,,,,"
    - "HHH*.....................*HHH"
    - "HHH*.....................*HHH"
    - ",===.....................===,"
    - "**,,.....................,,**"
    - ",,,,L...................L,,,,"
    - "HHH*.....................*HHH"
    - "HHH,.....................,HHH"
    - ",===.....................===,"
    - "***,......L..FFF..L......,***"
    - ",,,,=,.B.....FFF.....B.,=,,,,"
    - "HHH*=,,,**.........**,,,=*HHH"
    - "HHH,=,T,,*,.......,*,,T,=,HHH"
    - ",====,,,,,,,,,=,,,,,,,,,====,"
    - ",,*,=,HHH,HHH*=*HHH,HHH,=,*,,"
    - "T,,,=*HHH,HHH*=*HHH,HHH*=,,,T"
    - ",,T,=====================,T,,"
