import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { report } from './notices.js';

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return (props: Props): JSX.Element | null => {
    const [, setReady] = useState(false);
    useLayoutEffect(() => {
      load().then((component) => {
        Loaded = component;
        setReady(true);
      }, report);
    }, []);
    return Loaded ? <Loaded {...props} /> : null;
  };
}
