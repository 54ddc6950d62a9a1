# The town's goods and people. The game adds `homes`, `squares` and each shop's `at` from the objects of the map.
denizen: 1
kind: market
title: Mushroom Green
map: { file: town.tmj, moves: eight }

goods:
  bread: { price: 4, lifetime: 3, shelf: 30, start: 1, judged: true, want: { below: 2, upTo: 2 } }
  cheese: { price: 8, lifetime: 8, shelf: 16, start: 1, judged: true, want: { below: 1, upTo: 2 } }
  mushroom: { price: 12, lifetime: 4, shelf: 12, reserve: 100000, want: { below: 1, upTo: 1 } } # only you supply them

needs:
  supper: { uses: bread, meal: true, feelings: { good: 2, middling: 0.5, bad: -2, broken: -2 } }
  breakfast: { uses: cheese, feelings: { good: 2, middling: 0.5, bad: -2, broken: -2 } }

personalities:
  chatty: { color: "#f2c930" }
  thrifty: { color: "#3fb58a" }
  proud: { color: "#a06cd5", curiosity: 1 }
  traveler: { color: "#e2544b" }

shops:
  bakery: { label: The Bakery, personality: proud, sells: [bread], quality: [80, 95], margin: 15 }
  grocer: { label: The Grocer, personality: chatty, quality: [45, 80], margin: 25 }
  peddler: { label: The Peddler, personality: thrifty, quality: [5, 40], margin: 0 }

shoppers:
  you: { label: stranger, personality: traveler, player: true, cash: 20, income: 0 }
  ada: { label: Ada, personality: chatty }
  bram: { label: Bram, personality: chatty }
  cleo: { label: Cleo, personality: chatty }
  dov: { label: Dov, personality: thrifty }
  edda: { label: Edda, personality: thrifty }
  finn: { label: Finn, personality: thrifty }
  gita: { label: Gita, personality: proud }
  hugo: { label: Hugo, personality: proud }
  ines: { label: Ines, personality: proud }

money: { sign: $, cash: 60, income: 18, buyback: 0.75 }
calendar: { day: 50, night: 4, clock: { dawn: 7, dusk: 21 } }
shopping: { speed: 2.5, queue: 4, turn: 2, setOut: 12 }

# These systems bring people to the square, give them opinions to share, and put those into words.
thrift: {}
society: { company: 1, gathers: [12, 16] }
gossip: {}
speech: { sale: [], soldOut: ["If only someone would bring in a {good}."] }
