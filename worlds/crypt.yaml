denizen: 1
kind: battle
title: The lich's crypt
description: Break in and fell the lich before it raises an army. Shove its guards onto the spikes, and dance to strike twice.

map:
  rows:
    - "###############"
    - "#...#.....#...#"
    - "#...D...^.D.g.#"
    - "#...#.^...#...#"
    - "..........P...#"
    - "......^.......#"
    - "..........P...#"
    - "#...#.^...#...#"
    - "#.S.#...^.D.g.#"
    - "###############"
  legend:
    ".": { name: floor }
    P: { name: pillar, wall: true }
    D: { name: door, wall: true, opens: d }
    d: { name: open door }
    "^": { name: spikes, stepDamage: 6 }
    g: { name: miasma, damage: 3, spares: [undead] }
    S: { name: fountain, heal: 5, spares: [undead] }

teams: [blue, red]
lineOfSight: true
zoneOfControl: true # a step beside an enemy ends a move

abilities:
  shove: { attack: 5, accuracy: 100, push: 2, collision: 4, cooldown: 1 }
  hook: { attack: 3, accuracy: 100, range: [2, 4], pull: 3, cooldown: 1 }
  lightning: { shape: line, attack: 9, accuracy: 100, range: [1, 5], cooldown: 2 }
  gust: { shape: cone, attack: 3, accuracy: 100, range: [1, 3], push: 1, collision: 3, cooldown: 1 }
  dance: { on: ally, again: true }
  rally: { on: ally, area: 1, effect: bold, cooldown: 2 }
  raise: { summon: skeleton, range: [1, 2], cooldown: 2, uses: 3 }
  blight: { shape: blast, attack: 5, accuracy: 100, area: 1, range: [2, 4], effect: withered, cooldown: 1 }

effects:
  bold: { rounds: 1, attack: 3 }
  withered: { rounds: 1, defense: -2, move: -1 }
  swift: { rounds: 20, move: 2 }
  keen: { rounds: 20, attack: 3 }

chests:
  boots: { at: [1, 1], effect: swift, value: 0.3, openedBy: [blue] }
  blade: { at: [9, 1], effect: keen, heal: 6, openedBy: [blue] }

classes:
  hero: { team: blue, brain: player, move: 4, accuracy: 95 }
  undead: { team: red, movement: undead, move: 4, accuracy: 85 }
  skeleton: { class: undead, name: Skeleton, hp: 10, attack: 6 }
  bowman: { class: skeleton, name: Skeleton archer, hp: 9, range: [2, 3] }
  warden: { class: undead, name: Skeleton knight, hp: 14, move: 3, attack: 7, defense: 4, abilities: [shove] }

units:
  knight: { class: hero, name: Knight, at: [2, 5], hp: 28, attack: 8, defense: 3, abilities: [shove] }
  rogue: { class: hero, name: Rogue, at: [2, 4], hp: 22, move: 5, attack: 8, defense: 1, abilities: [hook] }
  mage: { class: hero, name: Mage, at: [1, 5], hp: 19, attack: 7, range: [1, 2], abilities: [lightning, gust] }
  dancer: { class: hero, name: Dancer, at: [1, 6], hp: 17, move: 5, attack: 3, defense: 1, abilities: [dance, rally] }

  warden: { class: warden, at: [9, 5] }
  skeleton-1: { class: skeleton, at: [8, 3] }
  skeleton-2: { class: skeleton, at: [8, 7] }
  bowman: { class: bowman, at: [11, 4] }
  lich:
    class: undead
    name: Lich
    at: [13, 5]
    leader: true
    anchored: true
    hp: 28
    move: 2
    attack: 7
    defense: 1
    range: [1, 2]
    abilities: [raise, blight]

script:
  thief:
    when: { opened: blade }
    say: Thief! The blade's owner rises to take it back.
    arrive:
      owner: { class: warden, name: Wight knight, at: [5, 1] }
  fury:
    when: { hurt: { unit: lich, below: 0.5 } }
    say: The lich shrieks, and miasma rolls across the doorway.
    terrain: [{ at: [10, 5], to: g }, { at: [11, 5], to: g }]
