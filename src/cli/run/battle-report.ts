// A battle for a person to read: what happened in each round, and the board after it.
import { formatNumber } from '../../core/why.js';
import type { Point } from '../../nav/index.js';
import type { Battle, BattleEvent, BattleSummary, BattleView, Ending, UnitView } from '../../tactics/index.js';
import { drawCells } from '../cells.js';
import { table } from '../table.js';
import { colors, printable } from '../terminal.js';

const PAINTS = ['red', 'blue', 'green', 'yellow', 'magenta', 'cyan'] as const;
const ENDINGS: Readonly<Record<Exclude<Ending, 'draw'>, string>> = {
  rout: 'no enemy is left',
  leader: 'a leader has fallen',
  seize: 'the objective is seized',
  defend: 'the defense is decided',
  escort: 'the escort is decided',
  survive: 'it has held out',
};

const at = ({ x, y }: Point): string => `[${x}, ${y}]`;

function tellEvent(event: BattleEvent): string | undefined {
  switch (event.type) {
    case 'move':
      return `${event.unit} ${event.pushed ? 'is forced' : 'moves'} to ${at(event.path.at(-1) as Point)}${event.ambushedBy ? `, and runs into ${event.ambushedBy}` : ''}.`;
    case 'ability':
      return `${event.unit} uses ${event.ability} on ${event.target}.`;
    case 'cast':
      return `${event.unit} uses ${event.ability} at ${at(event.at)}.`;
    case 'open':
      return `${event.unit} opens ${event.chest === undefined ? 'the door' : `the chest ${event.chest}`} at ${at(event.at)}.`;
    case 'again':
      return `${event.unit} may act again.`;
    case 'strike': {
      const verb = { attack: 'strikes', splash: 'also strikes', counter: 'strikes back at' }[event.kind];
      const outcome = event.hit
        ? ` for ${formatNumber(event.damage)}, leaving ${formatNumber(event.hp)}`
        : ', and misses';
      return `${event.unit} ${verb} ${event.target}${outcome}.`;
    }
    case 'heal':
      return `${event.unit} heals ${event.target} by ${formatNumber(event.amount)}.`;
    case 'effect':
      return `${event.unit} has ${event.change} ${event.effect}.`;
    case 'health': {
      const change = `${event.amount < 0 ? 'loses' : 'gains'} ${formatNumber(Math.abs(event.amount))}`;
      const source = event.effect ?? event.cause;
      return `${event.unit} ${change}${source ? ` by ${source}` : ''}.`;
    }
    case 'fall':
      return `${event.unit} falls.`;
    case 'wake':
      return `The group ${event.group} wakes.`;
    case 'arrive':
      return `${event.unit} arrives at ${at(event.at)} for ${event.team}.`;
    case 'leave':
      return `${event.unit} leaves.`;
    case 'defect':
      return `${event.unit} goes over to ${event.team}.`;
    case 'say':
      return `"${event.text}"`;
    default:
      return undefined;
  }
}

/** Gives each unit a permanent mark of one or two characters: upper case for the first team, lower case for others. */
function markMaker(teams: readonly string[]): (unit: Pick<UnitView, 'id' | 'team'>) => string {
  const marks = new Map<string, string>();
  const taken = new Set<string>();
  return ({ id, team }) => {
    const known = marks.get(id);
    if (known) return known;
    const letter = /[a-z]/i.exec(id)?.[0] ?? 'u';
    const initial = team === teams[0] ? letter.toUpperCase() : letter.toLowerCase();
    const wishes = [...(/^\w\w?$/.test(id) ? [id] : []), ...[...'123456789'].map((digit) => initial + digit)];
    const mark = wishes.find((wish) => !taken.has(wish)) ?? `${initial}+`;
    marks.set(id, mark);
    taken.add(mark);
    return mark;
  };
}

export interface BattleReport {
  /** What has happened since the last call, and the board as it is now. */
  round(): string[];
  closing(): string[];
}

export function followBattle(battle: Battle): BattleReport {
  const { teams } = battle.view();
  const markOf = markMaker(teams);
  const paint = (team: string, text: string): string =>
    colors.bold(colors[PAINTS.find((name) => name === team) ?? PAINTS[teams.indexOf(team) % PAINTS.length]](text));
  const told: string[] = [];
  battle.on('*', (event) => told.push(...[tellEvent(event) ?? []].flat()));

  const board = ({ board: { width, height, moves, cells, terrains }, units }: BattleView): string[] => {
    const drawn = cells.map((terrain) => colors.dim(printable(terrains[terrain].symbol)));
    for (const unit of units) {
      for (let i = 0; i < unit.size * unit.size; i++) {
        const [x, y] = [unit.at.x + (i % unit.size), unit.at.y + Math.floor(i / unit.size)];
        drawn[y * width + x] = paint(unit.team, markOf(unit));
      }
    }
    return drawCells({ width, height, moves }, (x, y) => drawn[y * width + x]);
  };

  const verdict = ({ winner, ending, round }: BattleSummary): string => {
    if (ending === null) return `The battle is still open after round ${round}.`;
    return ending === 'draw'
      ? `A draw in round ${round}.`
      : `${printable(`${winner}`)} wins in round ${round}: ${ENDINGS[ending]}.`;
  };

  return {
    round: () => [...told.splice(0).map(printable), ...board(battle.view())].map((line) => `  ${line}`),
    closing(): string[] {
      const summary = battle.summary();
      const rows = summary.units.map((unit) => {
        const place = unit.left ? 'left' : unit.hp > 0 ? `[${unit.at.join(', ')}]` : 'fallen';
        return [markOf(unit), unit.id, unit.team, formatNumber(unit.hp), place];
      });
      return [...table(['mark', 'unit', 'team', 'hp', 'at'], rows), '', colors.bold(verdict(summary))];
    },
  };
}
