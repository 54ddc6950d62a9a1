import { expect, it } from 'vitest';
import { toMermaid } from '../index.js';
import { play } from '../puppet.fixture.js';

it('draws a machine with its trees, and lights what is running', () => {
  const ada = play({
    initial: 'idle',
    anyState: [{ on: 'die', to: 'dead' }],
    states: { idle: { do: { if: { is: 'tired' }, do: 'fail', else: { wait: 2 } } }, dead: { end: 'failure' } },
  });
  ada.tick();
  expect(toMermaid(ada.mind.inspect(ada.state))).toBe(`flowchart TD
  subgraph n0 ["states"]
    n1((("dead")))
    n2("idle")
    n3{{"is tired?"}}
    n4(["fail"])
    n3 -->|"yes"| n4
    n5(["wait 2"])
    n3 -->|"no"| n5
    n2 -.- n3
    n0start((" ")) ==> n2
    n0any(["any state"])
    n0any ==>|"die"| n1
  end
  classDef running stroke-width:4px
  class n2,n3,n5 running
`);
});

it("draws a planner's goals and steps", () => {
  const { mind } = play({
    goals: { fed: { wants: { fed: true } } },
    steps: { fail: { sets: { fed: true } } },
    facts: { fed: { is: 'fed' } },
  });
  expect(toMermaid(mind.inspect())).toContain('n0[["planner"]]\n  n0goal0>"fed"] -.- n0\n  n1(["fail"])');
});

it('keeps names as text', () => {
  expect(toMermaid(play({ name: '"]<b>é\n', do: 'fail' }).mind.inspect())).toContain('n0(["#34;#93;#60;b#62;é#10;"])');
});

it.each([
  ['Face direction LR', 'Face direction#32;LR'],
  ['1. Look', '1#46; Look'],
  ['- Look', '#45; Look'],
  ['1.5 - 2', '1.5 - 2'],
])('keeps the name %j from being read as a direction or a list', (name, written) => {
  expect(toMermaid(play({ name, do: 'fail' }).mind.inspect())).toContain(`n0(["${written}"])`);
});
