import { describe, expect, it } from 'vitest';
import { Emitter } from './events.js';

const emitter = () => new Emitter(['sale', 'night']);

describe('events', () => {
  it('reach listeners only when flushed, in order', () => {
    const [events, heard] = [emitter(), []];
    events.on('sale', () => heard.push('a sale'));
    events.on('*', ({ type }) => heard.push(type));
    events.emit({ type: 'night' });
    events.emit({ type: 'sale' });
    expect(heard).toEqual([]);
    events.flush();
    expect(heard).toEqual(['night', 'a sale', 'sale']);
  });

  it('stop at once for a listener that is removed during a delivery', () => {
    const [events, heard] = [emitter(), []];
    events.on('sale', () => stop());
    const stop = events.on('sale', (event) => heard.push(event));
    events.emit({ type: 'sale' });
    events.flush();
    expect(heard).toEqual([]);
  });

  it('still reach the others when a listener throws', () => {
    const [events, heard] = [emitter(), []];
    events.on('sale', () => {
      throw new Error('boom');
    });
    events.on('*', ({ type }) => heard.push(type));
    events.emit({ type: 'sale' });
    events.emit({ type: 'night' });
    expect(() => events.flush()).toThrow('boom');
    expect([heard, events.delivering]).toEqual([['sale', 'night'], false]);
  });

  it('refuse a misspelled type', () => {
    expect(() => emitter().on('sael', () => {})).toThrow('Did you mean "sale"?');
  });
});
