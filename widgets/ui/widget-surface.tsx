import { type ReactNode, useCallback, useState } from 'react';
import { createPortal } from 'react-dom';
import { adoptStyles } from '../element/style-sheets.ts';
import { BASE_STYLES } from './base-styles.ts';

interface WidgetSurfaceProps {
  css: string;
  theme?: string;
  children: ReactNode;
}

/** A shadow root with the tokens and these styles, as a widget has. */
export function WidgetSurface({ css, theme, children }: WidgetSurfaceProps): ReactNode {
  const [root, setRoot] = useState<ShadowRoot>();

  const attach = useCallback(
    (host: HTMLElement | null) => {
      if (!host || host.shadowRoot) return;
      const shadow = host.attachShadow({ mode: 'open' });
      adoptStyles(shadow, BASE_STYLES + css);
      setRoot(shadow);
    },
    [css],
  );

  return (
    <div ref={attach} {...{ theme }}>
      {root && createPortal(children, root)}
    </div>
  );
}
