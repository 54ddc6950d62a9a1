# A fantasy market with its own goods, needs, folk and week. The engine is the same one that runs `classic`.
denizen: 1
kind: market
title: Village fair
description: Dwarves, elves and halflings buy bread, firewood and potions, on every day of their short week but Moonday.

goods:
  bread:
    price: 3
    lifetime: 5
    shelf: 24
    start: 2
    judged: true
    want: { below: 2, upTo: 4 }
    store: { in: larder, below: 1, upTo: 1 } # without a larder, the mice get what is left
    icon: bread
    color: "#d9a05b"
  firewood:
    price: 4
    lifetime: 60
    shelf: 14
    start: 2
    want: { below: 1, upTo: 3 }
    icon: firewood
    color: "#8a5a33"
  potion:
    price: 18
    lifetime: 30
    shelf: 8
    reserve: 60
    start: 1
    want: { below: 1, upTo: 1, ifAffordable: true }
    icon: potion
    color: "#c04fd0"
  cauldron:
    price: 70
    lifetime: 25
    shelf: 4
    reserve: 200
    start: 1
    judged: true
    want: { below: 1, upTo: 1, ifAffordable: true }
    icon: pot
    color: "#4a4f58"
  larder:
    price: 110
    lifetime: 40
    shelf: 3
    reserve: 250
    start: 1
    judged: true
    want: { below: 1, upTo: 1, ifAffordable: true }
    icon: larder
    color: "#b98a55"

needs:
  sup:
    uses: bread
    meal: true
    feelings: { good: 1, middling: 0.25, bad: -1, broken: -1 }
  stew:
    label: bowls of stew
    uses: firewood
    lasts: 2
    tool: cauldron
    toolWear: 1 # green wood scorches the pot
    sureAt: 40
    feelings: { good: 0.5, middling: 0.25, failed: -1, broken: -1 }
  ward:
    label: warded nights
    uses: potion
    lasts: 6
    sureAt: 70 # a weak potion may fizzle
    feelings: { good: 2, middling: 1, bad: 1, failed: -3 }

personalities:
  dwarf: { color: "#c2622d", prefers: sturdy, bonus: 4, curiosity: 0.1, affinity: { dwarf: 1, elf: 0.4 } }
  elf: { color: "#58b368", prefers: fine, bonus: 6, curiosity: 1, affinity: { elf: 1, dwarf: 0.4, goblin: 0.25 } }
  goblin: { color: "#8a9a2b", prefers: cheap, bonus: 8, affinity: { goblin: 1, elf: 0.5 } }
  halfling: { color: "#f0c04a", curiosity: 0.6, affinity: { halfling: 1, dwarf: 1 } }
  witch: { color: "#6b4bb5", brain: stickler, affinity: { goblin: 1, witch: 0.5 } }

# A witch's trip differs from everyone else's in one state: she compares every stall, but only when she needs a potion.
brains:
  stickler:
    states:
      compare:
        do:
          name: Hunting for a potion?
          if: { all: [hasShopToSee, { shortOf: potion }] }
          do: { goto: browse }
          else: { goto: plan }

shops:
  forge:
    { label: The Forge, personality: dwarf, quality: [55, 85], margin: 30, standard: sturdy, at: [7, 4], cash: 800 }
  glade: { label: The Glade, personality: elf, quality: [65, 100], margin: 45, standard: fine, at: [14, 4], cash: 800 }
  heap: { label: The Heap, personality: goblin, quality: [15, 65], margin: 20, standard: cheap, at: [21, 4], cash: 800 }

population:
  size: 20
  mix: { dwarf: 3, elf: 2, goblin: 2, halfling: 3, witch: 1 }
  cash: [60, 160]
  income: [17, 24]
  # biome-ignore format: one name to a line would bury the rest of the file.
  names: [Alder, Bracken, Clover, Dunstan, Ember, Fennel, Gorse, Hazel, Ivy, Juniper, Kestrel, Linnet, Moss, Nutkin,
    Osier, Pippin, Quill, Rowan, Sorrel, Tansy]

shoppers:
  granny: { label: Granny Nettle, personality: witch, cash: 200, income: 25 }

calendar:
  week: [Ashday, Brookday, Cornday, Dewday, Moonday]
  shut: [Moonday]
  day: 75
  night: 5
  clock: { dawn: 6, dusk: 20, hours: [7, 18], closing: 19 }

shopping:
  order: [bread, larder, cauldron, firewood, potion]
  speed: 4
  turn: 2

money:
  rent: 14
  upkeep: 0.01

restocking:
  order: [bread, firewood, potion, cauldron, larder]

homes: [[1, 7], [1, 12], [8, 18], [18, 18], [7, 21], [11, 21], [17, 21]]
squares: [[11, 11], [17, 11]]

map:
  moves: eight
  legend:
    "=": { name: path }
    "+": { name: bridge }
    ",": { name: grass, cost: 2 }
    "*": { name: flowers, cost: 4 }
    ":": { name: field, cost: 4 }
    "~": { name: water, wall: true }
    "|": { name: fence, wall: true }
    T: { name: tree, wall: true }
    R: { name: rock, wall: true }
    W: { name: well, wall: true }
    O: { name: barrel, wall: true }
    L: { name: lamp, wall: true }
    B: { name: bench, wall: true }
    H: { name: house, wall: true }
    S: { name: stall, wall: true }
  rows:
    - ",,T,,,,,,,T,,,,,,,T,,,,,,~~,,"
    - "T,,,,,,,,,,,,,,,,,,,,,,,,~~,T"
    - ",,,,SSSSSSSSSSSSSSSSSSSSS~~,,"
    - ",T,OSSSSSSSSSSSSSSSSSSSSS~~,,"
    - ",,,,SSSSSSSSSSSSSSSSSSSSS~~T,"
    - "HHH,=====================~~,,"
    - "HHH*=====================~~~,"
    - ",========================,~~,"
    - "*,,,,===================L,~~R"
    - ",,,,L==,,===========,,===,~~,"
    - "HHH,,==,T,=========,*,===,~~,"
    - "HHH*,==,,,=========,,====++=="
    - ",==================*,===,,~~,"
    - "**,,,==================,,~~~,"
    - ",,,,,,========W=======,,~~~,T"
    - "|||||,=,,,,B=====,,,,=,,~~,,,"
    - "|:::|,=HHH,,,===,HHH,=,,~~~R,"
    - "|:::|,=HHH*,T,=,*HHH*=,~~~~~,"
    - "|:::==================,~~~~~,"
    - "|||||,HHH,HHH,=,HHH,,,,,~~~,,"
    - ",*,,,,HHH*HHH*=*HHH*,T,,,~~,T"
    - "T,,,,===============,,,*,~~,,"
