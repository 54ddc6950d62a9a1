/**
 * One library's way of doing a row's work. `create` makes `{ agent, brain }`, and `step` gives that one frame.
 * @typedef {{ name: string, create: (id: number) => object, step: (made: object, frame: number) => void }} Entrant
 */

export const createAgent = (id) => ({ id, frame: 0, progress: 0, work: 0 });

/** @returns {Entrant} */
export function ticking(mind) {
  return {
    name: 'Denizen',
    create: (id) => ({ agent: createAgent(id), brain: mind.start() }),
    step({ agent, brain }, frame) {
      agent.frame = frame;
      mind.tick(brain, agent, frame);
    },
  };
}
