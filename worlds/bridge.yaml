denizen: 1
kind: battle
title: Hold the bridge
description: Keep the horde from the gate for eight rounds. A cell holds one attacker, but the river is falling.

map:
  rows:
    - "#,,,,f,~~,,f,,"
    - "#,,,,,,~~,,,,,"
    - "#,,hh,,~~,f,,,"
    - "G,,,,,,~~,,,,,"
    - "G======BB====="
    - "G,,,,,,~~,,,,,"
    - "#,,hh,,~~,,f,,"
    - "#,,,,f,~~,,,,,"
    - "#,,,,,,~~,f,,,"
  legend:
    ",": { name: grass }
    "=": { name: road }
    G: { name: gate, cover: 1 }
    B: { name: bridge }
    "~": { name: water, wall: true, opaque: false }
    m: { name: ford, cost: 2, evade: -10 } # the ford, once the script uncovers it
    f: { name: forest, cost: 2, cover: 1, evade: 20 }
    h: { name: hill, cost: 2, height: 1 }

teams: [blue, red]

# Blue wins as round 8 ends, and loses at once if an enemy ends a move on the gate.
objectives:
  gate: { kind: defend, team: blue, cells: [[0, 3], [0, 4], [0, 5]], rounds: 8 }

abilities:
  ward: { on: ally, range: [1, 2], effect: warded, cooldown: 2 }
  volley: { attack: 7, area: 1, uses: 2 }

effects:
  warded: { rounds: 2, shield: 7 }

units:
  knight:
    name: Knight
    team: blue
    at: [4, 4]
    brain: player
    hp: 26
    move: 3
    attack: 8
    defense: 4
    accuracy: 95
  spear:
    name: Spear
    team: blue
    at: [4, 5]
    brain: player
    hp: 21
    move: 4
    attack: 8
    defense: 2
    accuracy: 90
  archer:
    name: Archer
    team: blue
    at: [4, 2]
    brain: player
    hp: 15
    move: 4
    attack: 8
    defense: 1
    accuracy: 90
    range: [2, 3]
    abilities: [volley]
  cleric:
    name: Cleric
    team: blue
    at: [3, 4]
    brain: player
    hp: 15
    move: 4
    attack: 4
    defense: 1
    heal: 7
    abilities: [ward]

  orc-1:
    name: Orc spear
    team: red
    at: [10, 4]
    hp: 16
    move: 4
    attack: 8
    defense: 1
    accuracy: 85
  orc-2:
    name: Orc spear
    team: red
    at: [10, 3]
    hp: 16
    move: 4
    attack: 8
    defense: 1
    accuracy: 85
  bowman:
    name: Orc archer
    team: red
    at: [11, 5]
    hp: 12
    move: 4
    attack: 7
    accuracy: 85
    range: [2, 3]

script:
  ogre:
    round: 2
    say: An ogre lumbers up the road. To the north, the river is falling.
    arrive:
      ogre:
        name: Ogre
        team: red
        at: [13, 4]
        hp: 28
        move: 3
        attack: 10
        defense: 2
        accuracy: 80
      orc-3:
        name: Orc spear
        team: red
        at: [13, 5]
        hp: 16
        move: 4
        attack: 8
        defense: 1
        accuracy: 85
  ford:
    round: 4
    say: The ford is open, and the wolves have found it.
    terrain:
      - { at: [7, 1], to: m }
      - { at: [8, 1], to: m }
    arrive:
      wolf-1:
        name: Wolf
        team: red
        at: [11, 1]
        hp: 11
        move: 6
        attack: 7
        accuracy: 90
      wolf-2:
        name: Wolf
        team: red
        at: [12, 0]
        hp: 11
        move: 6
        attack: 7
        accuracy: 90
  rear:
    round: 5
    say: The rest of the horde is here.
    arrive:
      shaman:
        name: Orc mage
        team: red
        at: [12, 3]
        hp: 12
        move: 4
        attack: 8
        accuracy: 85
        range: [1, 2]
