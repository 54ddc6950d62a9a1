denizen: 1
kind: battle
title: Through the mist
description: Bring the merchant to the fort. You see only what your company sees, and so do the bandits.

map:
  moves: hex-odd-rows
  rows:
    - "^^,,ff,,,^^,,F"
    - "^,,,f,,h,,^,,,"
    - ",,f,,,,hh,,,f,"
    - ",,ff,,~~,,f,,,"
    - ",,,,,m~~,,,,h,"
    - ",hh,,mm,,ff,,,"
    - ",,,f,,,,,,f,,^"
    - ",,,,,,,h,,,,^^"
    - ",,,,ff,,,m~~~^"
    - ",,,,,f,,mm~~~~"
  legend:
    ",": { name: grass }
    f: { name: forest, cost: 2, cover: 1, evade: 20, opaque: true } # you can see into a forest, but not past it
    h: { name: hill, cost: 2, height: 1 }
    m: { name: marsh, cost: 3, evade: -10 }
    "~": { name: water, wall: true, opaque: false }
    "^": { name: mountain, wall: true }
    F: { name: fort, cover: 2 }

teams: [blue, red]
fog: true

# Blue wins when the merchant ends a move in the fort, and loses if the merchant falls.
objectives:
  caravan: { kind: escort, team: blue, unit: merchant, cells: [[13, 0]] }

abilities:
  bite: { attack: 6, effect: bleeding, cooldown: 2 }

effects:
  bleeding: { rounds: 2, damage: 2 }

units:
  merchant:
    name: Merchant
    team: blue
    at: [0, 9]
    brain: player
    hp: 22
    move: 3
    attack: 2
    defense: 1
    sight: 3
  knight:
    name: Knight
    team: blue
    at: [1, 8]
    brain: player
    hp: 26
    move: 3
    attack: 8
    defense: 4
    accuracy: 95
    sight: 3
  scout:
    name: Scout rider
    team: blue
    at: [2, 8]
    brain: player
    hp: 18
    move: 5
    attack: 7
    defense: 1
    accuracy: 90
    sight: 5
  archer:
    name: Archer
    team: blue
    at: [1, 9]
    brain: player
    hp: 16
    move: 4
    attack: 8
    defense: 1
    accuracy: 90
    range: [2, 3]
    sight: 4
  cleric:
    name: Cleric
    team: blue
    at: [0, 8]
    brain: player
    hp: 15
    move: 4
    attack: 4
    defense: 1
    heal: 6
    sight: 3

  # Two bandits walk their rounds until they meet someone.
  lookout:
    name: Bandit spear
    team: red
    at: [9, 2]
    brain: patrol
    route: [[2, 1], [9, 2]]
    hp: 17
    move: 3
    attack: 8
    defense: 1
    accuracy: 85
    sight: 4
  bowman:
    name: Bandit archer
    team: red
    at: [11, 6]
    brain: patrol
    route: [[8, 3], [11, 6]]
    hp: 13
    move: 3
    attack: 7
    accuracy: 85
    range: [2, 3]
    sight: 4

  # A group sleeps until one of it is hurt or could attack. Then all of it wakes.
  wolf-1:
    name: Wolf
    team: red
    at: [9, 5]
    group: den
    brain: assassin
    hp: 11
    move: 5
    attack: 6
    accuracy: 90
    sight: 3
    abilities: [bite]
  wolf-2:
    name: Wolf
    team: red
    at: [10, 5]
    group: den
    brain: assassin
    hp: 11
    move: 5
    attack: 6
    accuracy: 90
    sight: 3
    abilities: [bite]
  chief:
    name: Bandit ogre
    team: red
    at: [12, 1]
    group: camp
    brain: guard
    hp: 24
    move: 3
    attack: 9
    defense: 2
    accuracy: 85
    sight: 4
  cutpurse:
    name: Bandit rogue
    team: red
    at: [13, 1]
    group: camp
    brain: guard
    hp: 14
    move: 4
    attack: 8
    defense: 1
    sight: 4
