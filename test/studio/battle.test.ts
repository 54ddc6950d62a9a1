import { createBattle } from 'denizen/tactics';
import { skirmish } from 'denizen/worlds';
import { describe, expect, it } from 'vitest';
import { frameBoard } from '../../studio/battle/board/framing.js';
import { Layout } from '../../studio/battle/board/layout.js';
import { Camera } from '../../studio/canvas/camera.js';
import { useBrowser } from '../browser.fixture.js';

const browser = useBrowser();

const DUEL = `
denizen: 1
kind: battle
map:
  rows: ["..f......", ".........", "........."]
  legend: { f: { name: forest, cost: 2, cover: 1 } }
teams: [blue, red]
abilities:
  smite: { attack: 20, uses: 1 }
units:
  knight: { name: Knight, team: blue, at: [0, 1], brain: player, hp: 10, move: 3, attack: 5, abilities: [smite], sight: 2 }
  cleric: { name: Cleric, team: blue, at: [0, 2], brain: player, hp: 6, move: 3, attack: 1, heal: 4, sight: 2 }
  orc: { name: <b>Orc</b>, team: red, at: [4, 1], brain: chaser, hp: 12, move: 2, attack: 3 }
`;

/** Opens a world's text. Unless a test is about animation, there is none, which is far less to draw. */
async function open(text, reducedMotion = 'reduce') {
  const page = await browser.studio({ world: 'chase' }, { reducedMotion });
  await page.evaluate((text) => studio.open({ file: 'test.yaml', text, original: text, origin: 'opened' }, 1), text);
  await page.getByRole('button', { name: 'End phase' }).waitFor();
  const canvas = page.locator('.picture canvas');
  const box = await canvas.boundingBox();
  const [layout, camera] = [new Layout(await page.evaluate(() => studio.session.sim.view().board)), new Camera()];
  camera.resize(box.width, box.height);
  frameBoard(camera, layout);
  const pixelOf = (x, y) => camera.toScreen(layout.center({ x, y }));
  const hover = (x, y) => page.mouse.move(box.x + pixelOf(x, y).x, box.y + pixelOf(x, y).y);
  return {
    page,
    /** From a cell's center to near its top left corner, where no figure covers it. */
    corner: [-23 * camera.scale, -23 * camera.scale],
    hover,
    click: (x, y) => page.mouse.click(box.x + pixelOf(x, y).x, box.y + pixelOf(x, y).y),
    button: (name) => page.getByRole('button', { name, exact: true }).click(),
    press: async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    },
    shows: (region, text) =>
      page.getByRole('region', { name: region, exact: true }).filter({ hasText: text }).waitFor(),
    says: (text) => page.locator('.battle-status', { hasText: text }).waitFor(),
    ends: (text) => page.getByRole('alert', { name: 'Ending' }).filter({ hasText: text }).waitFor(),
    health: () => page.evaluate(() => Object.fromEntries(studio.session.sim.summary().units.map((u) => [u.id, u.hp]))),
    /** The red, green and blue of a cell, off its center, once the picture has been drawn. */
    color: (x, y, dx = -24, dy = 0) =>
      canvas.evaluate(
        async (element, at) => {
          for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
          return [...element.getContext('2d').getImageData(at.x, at.y, 1, 1).data.slice(0, 3)];
        },
        { x: pixelOf(x, y).x + dx, y: pixelOf(x, y).y + dy },
      ),
  };
}

describe('a battle in the studio', () => {
  it('is won by clicks, with a forecast before each action', async () => {
    const { click, hover, button, shows, says, ends, health } = await open(DUEL, 'no-preference');
    await click(0, 1);
    await hover(2, 0);
    await says(/Forest.*cost 2 · cover 1/);
    await click(4, 1);
    await shows('Forecast', /<b>Orc<\/b>\s*12 → 7.*Knight\s*10 → 7.*Strikes back: 3 damage/);
    expect(await health()).toEqual({ cleric: 6, knight: 10, orc: 12 });
    await click(4, 1);
    expect(await health()).toEqual({ cleric: 6, knight: 7, orc: 7 });

    await click(0, 2);
    await click(2, 1);
    await button('Heal Knight');
    await shows('Forecast', '7 → 10');
    await button('Confirm');
    await shows('Log', '<b>Orc</b> hits Knight for 3');

    await click(3, 1);
    await click(4, 1);
    await shows('Forecast', /falls.*No strike back/);
    await button('Confirm');
    await ends('Victory');
    expect(await health()).toEqual({ cleric: 6, knight: 7, orc: 0 });
  });

  it('is won by keyboard, with an ability', async () => {
    const { press, shows, says, ends } = await open(DUEL);
    await press('n', 'w', 'n', 'ArrowRight', 'ArrowRight', 'ArrowRight');
    await says('route 3 of 3');
    await press('Enter', 'a', 'a');
    await shows('Forecast', /Smite.*12 → 0/);
    await press('Enter');
    await ends('Victory');
  });

  it('is lost from the other side', async () => {
    const { page, press, ends, says } = await open(DUEL.replace('hp: 12', 'hp: 4'));
    await page.getByLabel('Side').selectOption('Play red');
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await ends('Defeat');
    await press(',');
    await says('Blue phase');
  });

  it("scrubs back over the player's orders, replays them, and replaces them", async () => {
    const { page, click, press, health, shows } = await open(DUEL);
    for (const x of [0, 4, 4]) await click(x, 1);
    await press('e');
    await shows('Log', 'hits Knight');
    const played = await health();
    await press(',', ',', ',');
    expect(await health()).toEqual({ cleric: 6, knight: 10, orc: 12 });
    await press('.', '.', '.');
    expect(await health()).toEqual(played);
    await press(',', ',', ',', 'n', 'w');
    expect(await page.evaluate(() => studio.session.timeline.end)).toBe(1);
  });

  it('shows reach, threat, scores, the options turned down and intentions, and changes nothing', async () => {
    const { page, click, hover, button, color, says, shows } = await open(DUEL);
    const save = () => page.evaluate(() => JSON.stringify(studio.session.sim.save()));
    const [before, near, far, beyond] = [await save(), await color(3, 1), await color(7, 1), await color(8, 1)];
    await button('Threat');
    expect((await color(7, 1))[1]).toBeLessThan(far[1] - 30);
    expect(await color(8, 1)).toEqual(beyond);
    await hover(7, 1);
    await says('threat to blue 3');
    await button('Threat');

    await button('Intentions');
    expect(await color(3, 1)).not.toEqual(near);
    await button('Intentions');
    expect(await color(3, 1)).toEqual(near);

    await click(0, 1);
    expect((await color(3, 1))[2]).toBeGreaterThan(near[2] + 30);
    await button('Scores');
    const { why, scores } = await page.evaluate(() => {
      const { sim } = studio.session;
      return { why: sim.decide('knight').why, scores: sim.scores('knight') };
    });
    await shows('Options', `Turned down${why.options.find(({ chosen }) => !chosen).name.replace('orc', '<b>Orc</b>')}`);
    const [best] = scores;
    await hover(best.at.x, best.at.y);
    await shows('Score', String(Number(best.score.toFixed(2))));
    expect(await save()).toBe(before);
  });

  it('hides what the fog hides, and lets a unit look before it acts', async () => {
    const { page, click, hover, button, color, says, shows } = await open(`${DUEL}fog: true`);
    await shows('Team red', 'None in sight');
    await hover(4, 1);
    await says(/^Ground.*Your phase: 2 to act/);
    expect((await color(6, 1))[1]).toBeLessThan((await color(1, 1))[1] - 50);
    const listed = () => page.getByLabel('Character').locator('option').allTextContents();
    await click(0, 1);
    await shows('Inspector', 'What a tactician would do');
    expect(await listed()).toEqual(['Cleric', 'Knight']);
    await click(2, 1);
    await button('Move');
    await shows('Orders', 'Wait');
    await hover(4, 1);
    await says(/^<b>Orc/);
    expect(await page.evaluate(() => studio.session.sim.view().ready)).toContain('knight');
    await page.getByLabel('Character').selectOption('<b>Orc</b> (orc)');
    await shows('Inspector', 'attack 3');
    expect(await page.getByRole('region', { name: 'Inspector' }).locator('h2').allTextContents()).toEqual(['Change']);
  });

  it("works out a large battle's threat once a phase while it plays, and afresh on a pause", async () => {
    const ranks = Array.from(
      { length: 80 },
      (_, i) =>
        `  u${i}: { team: ${i % 2 ? 'red' : 'blue'}, at: [${(i % 2) * 8}, ${i >> 1}], brain: chaser, hp: 9, move: 1, attack: 1 }`,
    );
    const map = `map: { rows: ${JSON.stringify(Array(40).fill('.........'))} }`;
    const text = ['denizen: 1', 'kind: battle', map, 'teams: [blue, red]', 'units:', ...ranks].join('\n');
    const page = await browser.studio({ world: 'chase' }, { reducedMotion: 'reduce' });
    await page.evaluate((text) => studio.open({ file: 'big.yaml', text, original: text, origin: 'opened' }, 1), text);
    await page.getByText('Blue must').waitFor();
    await page.getByRole('button', { name: 'Threat' }).click();
    const counts = await page.evaluate(async () => {
      const { session } = studio;
      const [threat, asked] = [session.sim.threat.bind(session.sim), []];
      session.sim.threat = (...args) => asked.push(args) && threat(...args);
      session.play();
      while (session.timeline.now < 5) await new Promise(requestAnimationFrame);
      const whilePlaying = asked.length;
      session.pause();
      return [whilePlaying, asked.length];
    });
    expect(counts).toEqual([1, 2]);
  });

  it('plays brain against brain, thinking over frames, to the same end as Node', async () => {
    const page = await browser.studio({ world: 'skirmish', seed: '5' }, { reducedMotion: 'reduce' });
    await page.getByLabel('Side').selectOption('Watch');
    await page.getByLabel('Difficulty').fill('0.5');
    await page.getByLabel('Speed').selectOption('16×');
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await page.getByRole('alert', { name: 'Ending' }).waitFor();

    const battle = createBattle(skirmish, { seed: 5 });
    battle.command({ type: 'control', team: 'blue', brain: 'tactician' });
    battle.command({ type: 'setDifficulty', difficulty: 0.5 });
    battle.playRounds(200);
    const [live, replayed] = await page.evaluate(() => {
      const { session } = studio;
      const summary = session.sim.summary();
      session.seek(0);
      session.seek(session.timeline.end);
      return [summary, session.sim.summary()];
    });
    expect(live).toEqual(battle.summary());
    expect(replayed).toEqual(live);
  });
});

/** A world with one open field. Each unit is given as the rest of its settings. */
const field = (units, more = '', rows = ['.......', '.......', '.......']) => `
denizen: 1
kind: battle
map: { rows: ${JSON.stringify(rows)}, legend: { D: { wall: true, opens: . }, ^: { stepDamage: 4 } } }
teams: [blue, red]
classes:
  hero: { team: blue, brain: player, hp: 15, move: 2, attack: 5, sight: 3 }
  foe: { team: red, brain: idle, hp: 20, move: 2, attack: 6 }
effects: { warded: { rounds: 2, shield: 20 }, dazed: { rounds: 1, stun: true } }
abilities:
  ward: { on: ally, effect: warded }
  bash: { attack: 2, effect: dazed, accuracy: 80 }
  fireball: { attack: 9, area: 1, range: [1, 3] }
  shove: { attack: 1, push: 2, collision: 3 }
  bolt: { shape: line, attack: 7, range: [1, 4] }
  dance: { on: ally, again: true }
  call: { summon: foe }
units:
${Object.entries(units)
  .map(([id, settings]) => `  ${id}: { class: ${settings} }`)
  .join('\n')}
${more}`;

describe('a forecast in the studio', () => {
  it('counts a shield, and tells of no fall that it prevents', async () => {
    const { click, button, shows, page, health } = await open(
      field({
        Archer: 'hero, at: [1, 1]',
        Cleric: 'hero, at: [0, 1], abilities: [ward]',
        Orc: 'foe, at: [2, 1], attack: 16',
      }),
    );
    for (const x of [0, 0]) await click(x, 1);
    await button('Ward Archer');
    await button('Confirm');
    for (const x of [1, 2]) await click(x, 1);
    await shows('Forecast', /Archer\s*15\/15.*Strikes back: 16 damage, 16 absorbed/);
    expect(await page.getByRole('region', { name: 'Forecast' }).textContent()).not.toContain('falls');
    await button('Confirm');
    expect((await health()).Archer).toBe(15);
  });

  it('shows a strike back to a stun only after a miss', async () => {
    const { click, button, shows } = await open(
      field({ Knight: 'hero, at: [1, 1], abilities: [bash]', Orc: 'foe, at: [2, 1]' }),
    );
    for (const x of [1, 1]) await click(x, 1);
    await button('Bash Orc');
    await shows('Forecast', /stuns.*80% to hit.*Knight\s*15\/15.*After a miss: 6 damage/);
  });

  it('warns of a blast that splashes an ally', async () => {
    const { click, button, shows, color, corner } = await open(
      field({ Mage: 'hero, at: [0, 1], abilities: [fireball]', Rogue: 'hero, at: [3, 0]', Orc: 'foe, at: [3, 1]' }),
    );
    for (const x of [0, 0]) await click(x, 1);
    await button('Fireball Orc');
    await shows('Forecast', /Rogue\s*15 → 6.*Hits your ally/);
    const [red, green] = await color(3, 0, ...corner);
    expect(red).toBeGreaterThan(green + 50);
  });
});

describe('the studio in fog', () => {
  it("draws an enemy's reach and intentions the same without the enemies that were never seen", async () => {
    const seen = { Scout: 'hero, at: [0, 1]', Wolf: 'foe, at: [3, 1], brain: tactician, move: 3' };
    const hidden = { Bandit: 'foe, at: [4, 1], brain: tactician, move: 5', Thug: 'foe, at: [3, 0], brain: chaser' };
    const pictures = [];
    for (const units of [seen, { ...seen, ...hidden }]) {
      const { page, click, button, color } = await open(field(units, 'fog: true'));
      await button('Intentions');
      await click(3, 1);
      await color(0, 0);
      pictures.push(await page.locator('.picture canvas').evaluate((canvas) => canvas.toDataURL()));
    }
    expect(pictures[1] === pictures[0]).toBe(true);
  });

  it("logs every hit on one's own units, and does not name who struck", async () => {
    const sniper = 'foe, at: [5, 1], brain: guard, move: 0, attack: 15, range: [2, 5], sight: 6';
    const units = { Scout: 'hero, at: [1, 1]', Mage: 'hero, at: [0, 0], hp: 40, defense: 20', Sniper: sniper };
    const { page, press, shows } = await open(field(units, 'fog: true'));
    await press('e');
    await shows('Log', 'Something in the fog hits Scout for 15');
    await shows('Log', 'Scout falls');
    expect(await page.getByRole('region', { name: 'Log' }).textContent()).not.toContain('Sniper');
  });
});

it('plays a line, a push, a dance, a summons and a door', async () => {
  const units = {
    Mage: 'hero, at: [1, 1], abilities: [bolt, call]',
    Dancer: 'hero, at: [0, 1], abilities: [dance]',
    Knight: 'hero, at: [2, 0], abilities: [shove]',
    Rogue: 'hero, at: [2, 2]',
    Orc: 'foe, at: [3, 1]',
    Imp: 'foe, at: [3, 0]',
  };
  const world = field(units, 'chests: { loot: { at: [1, 2] } }', ['....^#.', '.......', '...D...']);
  const { page, click, hover, button, shows, health } = await open(world);
  const clicks = async (...cells) => {
    for (const cell of cells) await click(...cell);
  };
  await clicks([1, 1], [1, 1]);
  await button('Bolt');
  await hover(1, 0);
  await shows('Forecast', 'It touches nobody');
  await hover(2, 1);
  await shows('Forecast', /Orc\s*20 → 13/);
  await click(2, 1);

  await clicks([0, 1], [0, 1]);
  await button('Dance Mage');
  await button('Confirm');
  await clicks([1, 1], [1, 1]);
  await button('Call');
  await clicks([2, 1]);
  await shows('Forecast', 'Summons: foe');
  await button('Confirm');

  await clicks([2, 0], [2, 0]);
  await button('Shove Imp');
  await shows('Forecast', /Imp\s*20 → 12.*moved 1 · 4 from traps · 3 on impact.*No strike back/);
  await button('Confirm');

  await clicks([2, 2], [2, 2]);
  await shows('Orders', 'Open chest');
  await clicks([3, 2], [3, 2]);
  await shows('Log', 'Rogue opens a door');
  expect(await health()).toMatchObject({ Orc: 13, Imp: 12, 'Mage-foe-1': 20 });
  expect(await page.evaluate(() => studio.session.sim.view().board.cells[17])).toBe(
    await page.evaluate(() => studio.session.sim.view().board.cells[0]),
  );
});
