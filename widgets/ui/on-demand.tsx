import { type ComponentType, type ReactNode, useEffect, useState } from 'react';

/**
 * A part whose code is fetched when it is first drawn, so that only those who see it pay for it.
 * Unlike `lazy`, it fails alone, and tries again whenever its parent draws it anew.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Meanwhile?: ComponentType<Props & { hasFailed?: boolean }>,
): ComponentType<Props> {
  let loaded: ComponentType<Props> | undefined;

  return function OnDemand(props: Props): ReactNode {
    const Part = loaded;
    const [hasFailed, setHasFailed] = useState<boolean>();
    // biome-ignore lint/correctness/useExhaustiveDependencies: new props are the cue to try again.
    useEffect(() => {
      if (Part) return;
      load().then(
        (part) => {
          loaded = part;
          setHasFailed(false);
        },
        () => setHasFailed(true),
      );
    }, [props]);

    if (Part) return <Part {...props} />;
    return Meanwhile && <Meanwhile {...props} hasFailed={hasFailed} />;
  };
}
