import { describe, expect, it } from 'vitest';
import { openSave, sealSave } from './save.js';

const first = { kind: 'farm', migrations: [] };
const third = { kind: 'farm', migrations: [({ cows }) => ({ herd: cows }), ({ herd }) => ({ herds: [herd] })] };

describe('the save envelope', () => {
  it('brings an old save up through each migration', () => {
    expect(openSave(third, sealSave(first, { cows: 3 }))).toEqual({ herds: [3] });
    expect(openSave(third, sealSave(third, { herds: [4] }))).toEqual({ herds: [4] });
  });

  it.each([
    [sealSave(third, {}), 'newer-version', 'newer Denizen'],
    [{ denizenSave: 1, kind: 'zoo' }, 'bad-save', '"zoo"'],
    [{ denizenSave: 0, kind: 'farm' }, 'bad-save', 'version'],
    ['{}', 'bad-save', 'JSON.parse'],
    [null, 'bad-save', 'not a Denizen save'],
  ])('refuses %j', (save, code, words) => {
    expect(() => openSave(first, save)).toThrow(
      expect.objectContaining({ code, message: expect.stringContaining(words) }),
    );
  });
});
