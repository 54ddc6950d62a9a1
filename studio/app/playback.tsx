import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useChanges } from '../run/signal.js';
import type { AnySession } from '../run/stage.js';
import { IconButton, Select } from '../ui/controls.js';
import { useShortcuts } from '../ui/shortcuts.js';

const MOST_MARKS = 100;

/** The bar that scrubs. A mark stands wherever the user gave a command. */
function Scrubber({ session }: { readonly session: AnySession }): JSX.Element {
  const { timeline, stage } = session;
  const wanted = useRef<number | undefined>(undefined);
  const share = (moment: number): string => `${timeline.end ? (100 * moment) / timeline.end : 0}%`;
  // A drag reports many positions in a frame, and each seek may replay a stretch of the run.
  const scrub = (moment: number): void => {
    if (wanted.current === undefined) {
      requestAnimationFrame(() => {
        session.pause();
        session.seek(wanted.current ?? moment);
        wanted.current = undefined;
      });
    }
    wanted.current = moment;
  };
  const stepByKey = (event: KeyboardEvent): void => {
    const direction = ['ArrowLeft', '', 'ArrowRight'].indexOf(event.key) - 1;
    if (direction < -1) return;
    event.preventDefault();
    scrub((wanted.current ?? timeline.now) + direction * stage.stepTicks);
  };
  return (
    <div class="scrubber" style={{ '--played': share(timeline.now) }}>
      <div class="marks">
        {timeline.interventions.slice(-MOST_MARKS).map(({ to }, i) => (
          <i key={i} style={{ left: share(to) }} />
        ))}
      </div>
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={stage.momentName(session.sim)}
        min={0}
        max={timeline.end}
        value={wanted.current ?? timeline.now}
        onPointerDown={() => session.pause()}
        onInput={({ currentTarget }) => scrub(currentTarget.valueAsNumber)}
        onKeyDown={stepByKey}
      />
    </div>
  );
}

export function PlaybackControls({ session }: { readonly session: AnySession }): JSX.Element {
  useChanges(session);
  const { stage, timeline, playing } = session;
  const toggle = (): void => (session.playing ? session.pause() : session.play());
  const back = (): void => {
    session.pause();
    session.seek(timeline.now - stage.stepTicks);
  };
  const shift = (by: number): void =>
    session.setSpeed(stage.speeds[stage.speeds.indexOf(session.speed) + by] ?? session.speed);
  useShortcuts([
    { key: ' ', does: 'Play or pause', run: toggle },
    { key: '.', does: 'Step', run: () => session.step() },
    { key: ',', does: 'Step back', run: back },
    { key: ']', does: 'Faster', run: () => shift(1) },
    { key: '[', does: 'Slower', run: () => shift(-1) },
  ]);
  return (
    <section class="transport" aria-label="Playback">
      <IconButton icon="restart" label="Back to the start" onClick={() => session.restart()} />
      <IconButton icon="back" label="Step back" hint="," onClick={back} />
      <IconButton
        primary
        icon={playing ? 'pause' : 'play'}
        label={playing ? 'Pause' : 'Play'}
        hint="Space"
        onClick={toggle}
      />
      <IconButton icon="step" label="Step" hint="." onClick={() => session.step()} />
      <Select
        label="Speed"
        options={stage.speeds.map((value) => ({ value, name: `${value}×` }))}
        value={session.speed}
        onChange={(speed) => session.setSpeed(speed)}
      />
      <Scrubber session={session} />
      <span class="moment clip">{stage.momentName(session.sim)}</span>
    </section>
  );
}
