denizen: 1
kind: battle
title: The dragon's hall
description: Fell the dragon. Spread out against its fire, and corner it, or it will fly over the lava to its roost and mend.

map:
  rows:
    - "##############"
    - "#...%....L...#"
    - "#.......LL...#"
    - "#.P...P..LLLL#"
    - "....%........#"
    - ".............#"
    - "......%......#"
    - "#.P...P..LLLL#"
    - "#....%.......#"
    - "##############"
  legend:
    ".": { name: floor }
    "%": { name: rubble, cost: 2, cover: 2 }
    P: { name: pillar, wall: true }
    L: { name: lava, wall: true, opaque: false, costs: { flying: 1 } }

teams: [blue, red]
lineOfSight: true # walls and pillars block attacks

abilities:
  fire: { attack: 9, area: 1, range: [1, 3], accuracy: 100, effect: burning, cooldown: 2 }
  mend: { on: self, heal: 22, uses: 1 }
  frost: { attack: 6, effect: frozen, accuracy: 100, uses: 1 }
  ward: { on: ally, range: [1, 2], effect: warded, cooldown: 2 }

effects:
  burning: { rounds: 2, damage: 1 }
  frozen: { rounds: 1, stun: true }
  warded: { rounds: 2, shield: 8 }

# A brain is a mind written as data. This one is a guard that runs when it is badly hurt.
brains:
  whelp:
    name: Badly hurt?
    if: { healthBelow: 0.3 }
    do: flee
    else: { use: guard }

units:
  knight:
    name: Knight
    team: blue
    at: [2, 5]
    brain: player
    hp: 28
    move: 3
    attack: 9
    defense: 4
    accuracy: 95
  rogue:
    name: Rogue
    team: blue
    at: [1, 4]
    brain: player
    hp: 19
    move: 5
    attack: 9
    defense: 2
  archer:
    name: Archer
    team: blue
    at: [1, 6]
    brain: player
    hp: 17
    move: 4
    attack: 8
    defense: 1
    accuracy: 90
    range: [2, 3]
  mage:
    name: Mage
    team: blue
    at: [0, 4]
    brain: player
    hp: 16
    move: 4
    attack: 9
    accuracy: 90
    range: [1, 2]
    abilities: [frost]
  cleric:
    name: Cleric
    team: blue
    at: [0, 6]
    brain: player
    hp: 18
    move: 4
    attack: 4
    defense: 1
    range: [1, 2]
    heal: 8
    abilities: [ward]

  # The boss brain fights, retreats to recover under 45% health, and comes back enraged.
  dragon:
    name: Dragon
    team: red
    at: [11, 4]
    brain: boss
    leader: true
    size: 2
    movement: flying
    hp: 70
    move: 5
    attack: 11
    defense: 2
    accuracy: 90
    abilities: [fire, mend]
  keeper:
    name: Dragon knight
    team: red
    at: [9, 5]
    brain: bodyguard
    hp: 20
    move: 4
    attack: 8
    defense: 2
    accuracy: 85
  whelp-1:
    name: Whelp
    team: red
    at: [7, 2]
    brain: whelp
    hp: 12
    move: 4
    attack: 7
    accuracy: 85
    movement: flying
  whelp-2:
    name: Whelp
    team: red
    at: [8, 8]
    brain: whelp
    hp: 12
    move: 4
    attack: 7
    accuracy: 85
    movement: flying
