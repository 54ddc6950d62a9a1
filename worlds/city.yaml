# The town, repeated. Change `population.size`, and the streets, shops and homes grow with it.
denizen: 1
kind: market
extends: town
title: City
description: The living town at scale, with a square, three shops and a dozen homes for every sixty people.

population:
  size: 2000
  district: 60

shopping:
  knownShops: 4
