import { describe, expect, it } from 'vitest';
import { asyncAction, checkMind } from '../index.js';
import { behaviors, play, viaJson } from '../puppet.fixture.js';

const settle = () => new Promise((resolve) => setImmediate(resolve));

function stage() {
  const tweens = [];
  const tween = {
    run: asyncAction((puppet, _, { first, since }) => {
      puppet.log.push(first ? 'tween' : `tween again since ${since}`);
      return new Promise((resolve, reject) => tweens.push({ resolve, reject }));
    }),
    interrupt: (puppet) => void puppet.log.push('stop'),
  };
  const ada = play({ sequence: ['tween', { say: 'done' }] }, {}, { actions: { ...behaviors.actions, tween } });
  const reload = () => {
    ada.state = ada.mind.restore(viaJson(ada.mind.save(ada.state))).state;
  };
  return { ada, tweens, reload };
}

describe('an action that waits on a promise', () => {
  it.each([
    [undefined, 'success'],
    [{ target: 'door' }, 'success'],
    [false, 'failure'],
    ['failure', 'failure'],
  ])('is called once, and runs until it gives %j', async (value, status) => {
    const { ada, tweens } = stage();
    expect([ada.ticks(3), ada.status, ada.wakeAt()]).toEqual([['tween', '', ''], 'running', 2]);
    tweens[0].resolve(value);
    await settle();
    ada.tick();
    expect([ada.status, ada.tick()]).toEqual([status, 'tween']);
  });

  it('is called again after a save in between, unless its result had come', async () => {
    const { ada, tweens, reload } = stage();
    ada.tick(5);
    reload();
    expect(ada.ticks(2)).toEqual(['tween again since 5', '']);
    tweens[1].resolve();
    await settle();
    reload();
    expect(ada.tick()).toBe('done');
  });

  it('shares its promise with a copy', async () => {
    const { ada, tweens } = stage();
    ada.tick();
    const original = ada.state;
    ada.state = ada.mind.copy(original);
    expect(ada.tick()).toBe('');
    tweens[0].resolve();
    await settle();
    expect(ada.tick()).toBe('done');
    ada.state = original;
    expect(ada.tick()).toBe('done');
  });

  it.each(['resolve', 'reject'])('ignores a promise that was abandoned and then calls %s', async (end) => {
    const { ada, tweens } = stage();
    expect([ada.tick(), ada.interrupt(), ada.tick()]).toEqual(['tween', 'stop', 'tween']);
    tweens[0][end]();
    await settle();
    expect([ada.tick(), ada.status]).toEqual(['', 'running']);
  });

  it('throws a rejection at the next tick, and then tries again', async () => {
    const { ada, tweens } = stage();
    ada.tick();
    tweens[0].reject(new Error('No sprite'));
    await settle();
    expect(() => ada.tick()).toThrow(/"tween" failed for ada.*No sprite/);
    expect(ada.tick()).toBe('tween again since 0');
  });

  it('may be written in place, but not as a hook', async () => {
    const fade = asyncAction(async () => {});
    const ada = play(fade);
    ada.tick();
    await settle();
    ada.tick();
    expect(ada.status).toBe('success');
    expect(checkMind({}, { initial: 'a', states: { a: { enter: fade } } })[0].message).toContain('a hook cannot');
  });
});
