// Bandits raid the valley. People flee home, the guards fight a battle on the valley's own map, and the fallen are
// mourned. The market and the battle share nothing but ids and cells.
import { createMarket } from 'denizen/market';
import { createBattle } from 'denizen/tactics';
import { valley } from 'denizen/worlds';

const market = createMarket(valley, { seed: 1 });
const nameOf = (id: string): string => market.shopper(id).label;
const cellOf = (id: string): [number, number] => [Math.round(market.pose(id).x), Math.round(market.pose(id).y)];
const waitUntil = (isDone: () => boolean): void => {
  while (!isDone()) market.advance(0.5);
};

// The alarm is raised in the middle of a working day.
market.advanceDays(8);
waitUntil(() => (market.clock().hour ?? 0) >= 10);
const since = market.time;
const guards = market.shopperIds().filter((id) => ['guard', 'watch'].includes(market.shopper(id).routine ?? ''));
console.log(`${market.poses().length} people are out of doors when the bandits are seen.`);
market.command({ type: 'sendTo', place: 'home' });
market.command({ type: 'sendTo', place: 'gate', shoppers: guards, doing: 'fighting' });
waitUntil(() =>
  market.shopperIds().every((id) => market.shopper(id).place === (guards.includes(id) ? 'gate' : 'home')),
);
console.log(
  `Only ${market
    .poses()
    .map(({ id }) => nameOf(id))
    .join(', ')} stay out.`,
);

// A bandit joins the market as a player does, so that people can have an opinion of him.
const bandits = ['Grim', 'Rook', 'Scar', 'Vex'];
for (const id of bandits) market.command({ type: 'addShopper', id, personality: 'dour', player: true });
const [gateX, gateY] = cellOf(guards[0]);
const fighter = { brain: 'tactician', hp: 14, move: 4, accuracy: 85 };
const units = Object.fromEntries([
  ...guards.map((id) => [id, { ...fighter, team: 'guards', at: cellOf(id), attack: 7, defense: 1 }]),
  ...bandits.map((id, i) => [id, { ...fighter, team: 'bandits', at: [gateX - 12 + i, gateY], attack: 6 }]),
]);
const battle = createBattle(
  { denizen: 1, kind: 'battle', map: valley.map, teams: ['guards', 'bandits'], units },
  { seed: 1 },
);

// Each fall in the battle is a deed and a death in the valley.
battle.on('fall', ({ unit, at, by }) => {
  if (by && guards.includes(by)) market.command({ type: 'deed', kind: 'rescue', by, at });
  else if (by) market.command({ type: 'deed', kind: 'murder', by, against: unit, at });
  market.command({ type: 'die', shopper: unit, at });
});
market.on('mourned', ({ shopper, label, day, days }) =>
  console.log(`${nameOf(shopper)} mourns ${label} until day ${day + days}.`),
);
battle.playRounds(30);
console.log(`The ${battle.summary().winner} win.`);

market.command({ type: 'release' });
market.advanceDays(3);
for (const { day, text } of market.chronicle({ since })) console.log(`Day ${day}: ${text}`);
