// The battles that the server runs. Each lives in its save file, so there is nothing for a restart to lose.
import { createHmac, randomBytes, randomUUID, timingSafeEqual } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadSave, writeSave } from 'denizen/node';
import {
  type Battle,
  type BattleCommand,
  type BattleEvent,
  type BattleView,
  type BattleWorld,
  createBattle,
  restoreBattle,
} from 'denizen/tactics';
import { boss, bridge, chase, crypt, fog, skirmish } from 'denizen/worlds';

const BATTLES = new Map<unknown, BattleWorld>(Object.entries({ boss, bridge, chase, crypt, fog, skirmish }));

/** Brains play until a client must act, but no longer than this, in case no client has a unit left. */
const MOST_ROUNDS = 100;

/** A request that is turned down, with its HTTP status. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, reason: string) {
    super(reason);
    this.status = status;
  }
}

/** One team of one battle. */
export interface Seat {
  readonly battle: string;
  readonly team: string;
}

/** What each team saw of a command, and of the brains' answer. */
type News = ReadonlyMap<string, BattleEvent[]>;

export class Hall {
  private readonly folder: string;
  private readonly secret: Buffer;
  private readonly news = new EventEmitter().setMaxListeners(0);
  private lastCommand: Promise<unknown> = Promise.resolve();

  constructor(folder: string) {
    const secretFile = join(folder, 'secret');
    mkdirSync(folder, { recursive: true });
    if (!existsSync(secretFile)) writeFileSync(secretFile, randomBytes(32), { mode: 0o600 });
    this.folder = folder;
    this.secret = readFileSync(secretFile);
  }

  /** Starts a built-in battle, and gives a token for each team that a client plays. Brains play the rest. */
  async open(name: unknown, players: unknown): Promise<Record<string, string>> {
    const world = BATTLES.get(name);
    if (!world) throw new Refusal(400, `"world" must be one of ${[...BATTLES.keys()].join(', ')}.`);
    // With no seed given, a fresh one is drawn. It stays in the save, since it would tell a client every roll to come.
    const battle = createBattle(world);
    const { teams } = battle.view();
    if (!Array.isArray(players) || players.length === 0 || !players.every((team) => teams.includes(team))) {
      throw new Refusal(400, `"players" must list some of ${teams.join(', ')}.`);
    }
    for (const { id, team, brain } of battle.view().units) {
      if (brain === 'player' && !players.includes(team))
        battle.command({ type: 'setBrain', unit: id, brain: 'tactician' });
    }
    for (const team of players) battle.command({ type: 'control', team, brain: 'player' });
    battle.playRounds(MOST_ROUNDS);
    const id = randomUUID();
    await writeSave(this.fileOf(id), battle.save());
    return Object.fromEntries(players.map((team) => [team, this.tokenFor({ battle: id, team })]));
  }

  /** The seat that a token was given for. Tokens are signed, so none has to be stored. */
  seatOf(token: string): Seat {
    const [battle, team = ''] = token.split('.');
    const seat = { battle, team: Buffer.from(team, 'base64url').toString() };
    const [given, expected] = [Buffer.from(token), Buffer.from(this.tokenFor(seat))];
    if (given.length === expected.length && timingSafeEqual(given, expected)) return seat;
    throw new Refusal(401, 'Send a token from POST /battles as "Authorization: Bearer <token>".');
  }

  async view(seat: Seat): Promise<BattleView> {
    return (await this.load(seat)).view(seat.team);
  }

  /** Each route that one of a client's units can take, with the actions at its end and their forecasts. */
  async options(seat: Seat, unit: string): Promise<object[]> {
    const battle = await this.load(seat);
    if (!battle.view(seat.team).units.some(({ id, team }) => id === unit && team === seat.team)) {
      throw new Refusal(404, `Your team has no unit "${unit}".`);
    }
    const reach = battle.reach(unit);
    return reach.cells.map((cell) => ({ path: reach.pathTo(cell)?.cells, actions: battle.actions(unit, cell) }));
  }

  /** Carries out whatever a client sent, if it is legal, and lets the brains answer. Commands take turns. */
  command(seat: Seat, command: unknown): Promise<{ events: BattleEvent[]; view: BattleView }> {
    const done = this.lastCommand.then(async () => {
      const battle = await this.load(seat);
      const news: News = new Map(battle.world.teams.map((team) => [team, []]));
      for (const [team, events] of news) battle.watch(team, (event) => events.push(event));
      // Naming the team makes the battle check any JSON, and allow only orders for that team's own units.
      battle.command(command as BattleCommand, seat.team);
      battle.playRounds(MOST_ROUNDS);
      // Nobody hears of a turn until it is on disk.
      await writeSave(this.fileOf(seat.battle), battle.save());
      this.news.emit(seat.battle, news);
      return { events: news.get(seat.team) ?? [], view: battle.view(seat.team) };
    });
    this.lastCommand = done.catch(() => {});
    return done;
  }

  /** Passes on each event that a team sees, until the function that is returned is called. */
  listen(seat: Seat, listener: (event: BattleEvent) => void): () => void {
    const pass = (news: News): void => news.get(seat.team)?.forEach(listener);
    this.news.on(seat.battle, pass);
    return () => void this.news.off(seat.battle, pass);
  }

  private tokenFor({ battle, team }: Seat): string {
    const claim = `${battle}.${Buffer.from(team).toString('base64url')}`;
    return `${claim}.${createHmac('sha256', this.secret).update(claim).digest('base64url')}`;
  }

  private fileOf(battle: string): string {
    return join(this.folder, `${battle}.json`);
  }

  private async load({ battle }: Seat): Promise<Battle> {
    if (!existsSync(this.fileOf(battle))) throw new Refusal(404, 'That battle is gone.');
    return restoreBattle(await loadSave(this.fileOf(battle)));
  }
}
