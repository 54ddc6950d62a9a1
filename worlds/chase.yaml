# The experiment from Lutfi Hakim Yusra's paper on enemies in grid-based tactical RPGs.
denizen: 1
kind: battle
title: The chase
description: X finds the cheapest way around the walls to O, one step a round, and strikes.

map:
  moves: four # four, eight, or a hex layout
  rows:
    - "....."
    - ".#..."
    - "..#.."
    - "...#."
    - ".#..."
  legend:
    ".": { cost: 2 } # "#" is a wall unless the legend says otherwise

# Each round, red has its phase and then blue.
teams: [red, blue]

units:
  # A budget of 3 buys one step of 2, and the rest is lost. X arrives and first strikes in round 7.
  X: { team: red, at: [4, 4], brain: chaser, hp: 10, move: 3, attack: 4 }
  O: { team: blue, at: [0, 0], brain: idle, hp: 10, move: 0, attack: 0 }
