# The classic market with everything that the thesis left for later. Each section from `thrift` down is a system:
# set one to null to switch it off.
denizen: 1
kind: market
extends: classic
title: Living town
description: Sixty people gossip, make friends and hunt for bargains, while three merchants fight for their custom.

goods:
  fridge: { shelf: 5 }
  washer: { shelf: 6 }
  detergent: { shelf: 24 }
  food: { shelf: 70 }

# Early birds and latecomers. The bonuses give each shop a following of about the same size.
personalities:
  blab: { goesOut: [10, 15] }
  friendly: { goesOut: [9, 16], prefers: quality, bonus: 1 }
  lonely: { goesOut: [13, 16], prefers: quality, bonus: 1.2 }
  perfectionist: { goesOut: [8, 10], bonus: 2 }
  rude: { goesOut: [11, 16] }
  saver: { goesOut: [8, 12], bonus: 1 }
  selfish: { goesOut: [8, 14], bonus: 2 }
  sociable: { goesOut: [12, 16] }

shops:
  left: { label: Penny's, keeper: merchant, quality: [30, 60], margin: 30, cash: 6000, at: [8, 4] }
  center: { label: The Emporium, keeper: merchant, quality: [60, 90], margin: 30, cash: 6000, at: [15, 4] }
  right: { label: Corner Store, keeper: merchant, quality: [45, 75], margin: 30, cash: 6000, at: [22, 4] }

shoppers: null
population:
  size: 60
  cash: [500, 1100]
  income: [65, 105]
  # biome-ignore format: one name to a line would bury the rest of the file.
  names: [Ada, Bram, Cleo, Dov, Edda, Finn, Gita, Hugo, Ines, Joss, Kira, Lev, Mina, Nico, Oona, Pim, Quin, Rosa, Sven,
    Tess, Udo, Vera, Wim, Xena, Yuri, Zora, Arlo, Bea, Cato, Dara, Emil, Faye, Gus, Hana, Ivo, Juno, Kai, Lena, Milo,
    Nell, Otto, Pia, Rafi, Sana, Theo, Uma, Vic, Wren, Yara, Zeke, Anya, Boaz, Cora, Dirk, Elke, Fitz, Gwen, Hal, Isla,
    Jude, Kit]

calendar:
  day: 110
  night: 8
  clock: { dawn: 7, dusk: 22, hours: [8, 20], closing: 21 }

shopping:
  speed: 3
  turn: 1.2
  queueAgain: false # look and buy in one turn

money:
  cash: 800
  income: 85
  upkeep: 0.03 # the rest of life takes 3% of what people have, so nobody grows rich forever
  rent: 80

thrift:
  personalities:
    perfectionist: { weight: 15, tolerance: 110, whim: 0 }
    rude: { queue: 2 }
    saver: { weight: 33, tolerance: 75 }
    selfish: { weight: 28, queue: 3 }
    sociable: { whim: 0.15 }

fading: {}

# No brand is plainly the best buy, so keepers differ over them.
brands:
  makes:
    frostless: { label: Frostless, good: fridge, price: 375, quality: [30, 62] }
    polar: { label: Polar, good: fridge, price: 393, quality: [45, 75] }
    glacier: { label: Glacier, good: fridge, price: 413, quality: [65, 90] }
    rattler: { label: Rattler, good: washer, price: 280, quality: [30, 62] }
    tumble: { label: Tumble, good: washer, price: 294, quality: [45, 75] }
    whisper: { label: Whisper, good: washer, price: 308, quality: [65, 90] }
    sudso: { label: Sudso, good: detergent, price: 9, quality: [30, 62] }
    lather: { label: Lather, good: detergent, price: 10, quality: [45, 75] }
    snowdrop: { label: Snowdrop, good: detergent, price: 11.5, quality: [65, 90] }
    tinned: { label: Tin Can, good: food, price: 4.6, quality: [30, 62] }
    meadow: { label: Meadow, good: food, price: 5, quality: [45, 75] }
    orchard: { label: Orchard, good: food, price: 5.7, quality: [65, 90] }

society:
  gathers: [12, 16.5]
  personalities:
    blab: { company: 0.25, talkative: 0.95, gossip: 9, criticize: 2 }
    friendly: { company: 0.15, chat: 7, bother: 0 }
    lonely: { company: 0.3, talkative: 0.3, bother: 0 }
    perfectionist: { company: 0.03, criticize: 4, report: 4 }
    rude: { company: 0.05, chat: 1, bother: 4, criticize: 3 }
    saver: { company: 0.05, gossip: 5 }
    selfish: { company: 0.03, talkative: 0.3, bother: 1.5 }
    sociable: { company: 0.35, talkative: 0.9, chat: 6, bother: 0 }

gossip:
  personalities:
    blab: { trust: 0.85, smear: 0.2 }
    friendly: { trust: 0.8, lies: 0 }
    perfectionist: { trust: 0.5, lies: 0 }
    rude: { smear: 0.15, lies: 0.7 }
    selfish: { trust: 0.55, lies: 0.8 }

goals:
  personalities:
    lonely: { seeFriend: 3, lonelyAfter: 3 }
    saver: { equip: 4 }
    selfish: { lonelyAfter: 14 }
    sociable: { seeFriend: 4, lonelyAfter: 2 }

attitudes:
  personalities:
    rude: { offense: 4 }
    friendly: { discount: 5, offense: 1 }

haggling:
  personalities:
    rude: { patience: 6, cut: [15, 30] }
    saver: { chance: 0.9 }

newcomers:
  names: [Fresh Start, The New Place, Good & Plenty, Market Gem, Second Wind]

speech:
  personalities:
    blab: { chat: ["You will never guess, {listener}!", "Have you heard the latest?"] }
    lonely: { chat: ["It is good to see a face.", "Stay a while, {listener}?"] }
    rude: { chat: ["What do you want?", "Hmph."], sale: ["Hand it over."], tooDear: ["Robbery!"] }
    saver: { sale: ["A fair price, for once."], tooDear: ["I will wait for a sale."] }

# biome-ignore format: one door to a line would bury the map.
homes: [[2, 5], [28, 5], [2, 9], [28, 9], [2, 13], [28, 13], [2, 22],
  [6, 22], [10, 22], [13, 22], [17, 22], [20, 22], [24, 22], [28, 22]]
squares: [[11, 12], [19, 12]]

# The streets reach each edge, so that they join up when a city repeats the map.
map:
  legend:
    "~": { name: water, wall: true }
    "+": { name: bridge }
    W: { name: well, wall: true }
    O: { name: barrel, wall: true }
  rows:
    - ",,,,,,,,T,,,,T,,,T,,,,T,,,,,,,="
    - "=,T,,,,,,,,,,,,,,,,,,,,,,,,,T,="
    - "=,,,TSSSSSSSSSSSSSSSSSSSSST,,,="
    - "=HHH,SSSSSSSSSSSSSSSSSSSSS,HHH="
    - "=HHH*SSSSSSSSSSSSSSSSSSSSS*HHH="
    - "=====.....................====="
    - "=,,,,.....................,,,,="
    - "=HHH*.....................*HHH="
    - "=HHH*.....................*HHH="
    - "=====.....................====="
    - "=,,,,.....................,,,,="
    - "=HHH*L...................L*HHH="
    - "=HHH*.....................*HHH="
    - "=====.....................====="
    - "=,,**..........W..........**,,="
    - "=,T,*O...L..B.....B..L...O*,T,="
    - "=,,,,**,=,**,,***,,**,=,**,,,,="
    - "+~~~~~~~+~~~~~~~~~~~~~+~~~~~~~+"
    - "+~~~~~~~+~~~~~~~~~~~~~+~~~~~~~+"
    - "=,,,,,,,=,,,,,,,,,,,,,=,,,,,,,="
    - "=HHH,HHH=HHHHHH,HHHHHH=HHH,HHH="
    - "=HHH*HHH=HHHHHH*HHHHHH=HHH*HHH="
    - "==============================="
