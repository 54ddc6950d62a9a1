import { describe, expect, it } from 'vitest';
import * as z from 'zod/mini';
import { checkWorld } from './check.js';
import { about, between, cell, nameOf, table, whole, worldHeader } from './fields.js';

const schema = z.strictObject({
  ...worldHeader('farm'),
  crops: z._default(table(z.strictObject({ price: z._default(between(0, 99), 1) })), {}),
  fields: z.optional(
    table(
      z.strictObject({
        at: z.optional(cell),
        grows: z.optional(about('What is planted.', nameOf('crop', 'crops'))),
        yields: z.optional(table(whole(0), nameOf('crop', 'crops'))),
        soil: z.optional(z.enum(['clay', 'sand'])),
        size: z.optional(z.union([whole(1), z.strictObject({ width: whole(1) })])),
      }),
    ),
  ),
});
const check = (world) => checkWorld(schema, { denizen: 1, kind: 'farm', ...world });
const failure = (world) => {
  try {
    check(world);
  } catch (error) {
    return error;
  }
  throw new Error('The world was accepted.');
};

describe('checking a world', () => {
  it('fills in defaults', () => {
    expect(check({ crops: { rye: {} } }).crops).toEqual({ rye: { price: 1 } });
  });

  it('says where a setting that is not nested deep enough belongs', () => {
    expect(failure({ price: 2 }).message).toBe('price is not a setting. Did you mean crops.<id>.price?');
  });

  it('reports every problem at once, each with its path and the likely word', () => {
    const { code, message } = failure({
      crops: { wheat: { prise: 1 }, rye: { price: 100 }, 'a.b': {} },
      fields: { north: { at: [1], grows: 'weat', yields: { ry: 1.5 }, soil: 'caly' } },
    });
    expect(code).toBe('bad-world');
    expect(message.split('\n')).toEqual([
      'crops.wheat.prise is not a setting. Did you mean "price"?',
      'crops.rye.price must be at most 99, not 100.',
      'crops.a.b must be a name with no dots.',
      'fields.north.at must be a cell, written as [x, y].',
      'fields.north.yields.ry must be a whole number, not 1.5.',
      'fields.north.soil must be one of clay, sand, not "caly". Did you mean "clay"?',
      'fields.north.grows is "weat", which is no crop in this world. Did you mean "wheat"?',
      'fields.north.yields.ry is no crop in this world. Did you mean "rye"?',
    ]);
  });

  it('judges a setting with several forms by the form that was meant', () => {
    expect(failure({ fields: { a: { size: { width: 0 } } } }).message).toBe(
      'fields.a.size.width must be at least 1, not 0.',
    );
    expect(failure({ fields: { a: { size: 'big' } } }).message).toBe(
      'fields.a.size must be a number or a group of settings, not "big".',
    );
  });

  it('treats __proto__ and constructor as names', () => {
    const world = check(JSON.parse('{ "crops": { "__proto__": {}, "constructor": { "price": 2 } } }'));
    expect(new Map(Object.entries(world.crops))).toEqual(
      new Map([
        ['constructor', { price: 2 }],
        ['__proto__', { price: 1 }],
      ]),
    );
    expect(failure(JSON.parse('{ "crops": { "__proto__": { "price": -1 } } }')).problems[0].path).toEqual([
      'crops',
      '__proto__',
      'price',
    ]);
    expect(failure({ fields: { a: { grows: 'constructor' } } }).message).toContain('no crop');
  });

  it('says when a world is from a newer release', () => {
    expect(failure({ denizen: 2, novelty: true }).code).toBe('newer-version');
  });

  it('refuses data that contains itself', () => {
    const fields = {};
    fields.inner = fields;
    expect(failure({ fields }).code).toBe('over-limit');
  });
});
