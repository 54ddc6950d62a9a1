denizen: 1
kind: battle
title: Skirmish at the crossroads
description: Five against five. Rout the raiders, from the cover of the woods if you can, and mind their mage.

map:
  rows:
    - ",Hff,,=,,~~r,"
    - ",,f,h,=,,~~,,"
    - ",,,hh,=,ff,,,"
    - ",,,,,,=,,f,,,"
    - "============="
    - ",,,f,,=,,,,,,"
    - ",,,ff,=,hh,,,"
    - ",r,,,,=,h,f,,"
    - ",rr,,,=,,ff,,"
  legend:
    ",": { name: grass }
    "=": { name: road }
    f: { name: forest, cost: 2, cover: 1, evade: 20, costs: { horse: 3 } }
    h: { name: hill, cost: 2, height: 1 } # attacks from higher ground do 1 more
    H: { name: house, wall: true }
    "~": { name: water, wall: true, opaque: false }
    r: { name: rock, wall: true }

teams: [blue, red]

abilities:
  bash: { attack: 6, effect: dazed, cooldown: 3 }
  fireball: { attack: 8, area: 1, range: [2, 2], cooldown: 2 } # burns friends too
  venom: { attack: 6, effect: poison, cooldown: 2 }

effects:
  dazed: { rounds: 1, stun: true }
  poison: { rounds: 3, damage: 2 }

units:
  knight:
    name: Knight
    team: blue
    at: [3, 4]
    brain: player
    hp: 26
    move: 3
    attack: 8
    defense: 4
    accuracy: 95
    abilities: [bash]
  rider:
    name: Rider
    team: blue
    at: [2, 3]
    brain: player
    hp: 20
    move: 6
    attack: 8
    defense: 2
    accuracy: 90
    movement: horse
  archer:
    name: Archer
    team: blue
    at: [2, 5]
    brain: player
    hp: 16
    move: 4
    attack: 8
    defense: 1
    accuracy: 90
    range: [2, 3]
  mage:
    name: Mage
    team: blue
    at: [1, 3]
    brain: player
    hp: 14
    move: 4
    attack: 8
    accuracy: 90
    range: [1, 2]
    abilities: [fireball]
  cleric:
    name: Cleric
    team: blue
    at: [1, 5]
    brain: player
    hp: 15
    move: 4
    attack: 4
    defense: 1
    heal: 7

  ogre:
    name: Ogre
    team: red
    at: [9, 4]
    brain: tactician
    hp: 28
    move: 3
    attack: 9
    defense: 2
    accuracy: 80
  spear:
    name: Raider spear
    team: red
    at: [10, 5]
    brain: tactician
    hp: 21
    move: 4
    attack: 8
    defense: 2
    accuracy: 90
  rogue:
    name: Raider rogue
    team: red
    at: [10, 3]
    brain: assassin
    hp: 17
    move: 5
    attack: 7
    defense: 1
    abilities: [venom]
  bowman:
    name: Raider archer
    team: red
    at: [11, 5]
    brain: tactician
    hp: 15
    move: 4
    attack: 7
    defense: 1
    accuracy: 90
    range: [2, 3]
  warlock:
    name: Raider mage
    team: red
    at: [11, 3]
    brain: tactician
    hp: 13
    move: 4
    attack: 7
    accuracy: 85
    range: [1, 2]
    abilities: [fireball]
