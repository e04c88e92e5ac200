import { type ReactNode, useCallback, useState } from 'react';
import { createPortal } from 'react-dom';
import { adoptStyles } from '../../widgets/element/style-sheets.ts';
import { BASE_STYLES } from '../../widgets/ui/base-styles.ts';
import checkField from '../../widgets/ui/check-field.css?inline';
import controls from '../../widgets/ui/controls.css?inline';
import selectField from '../../widgets/ui/select-field.css?inline';
import toolControls from '../../widgets/ui/tool-controls.css?inline';
import styles from './surface.css?inline';
import { usePage } from './with-page.tsx';

const STYLES = BASE_STYLES + controls + toolControls + checkField + selectField + styles;

interface SurfaceProps {
  /** With no card around its content. */
  bare?: boolean;
  children: ReactNode;
}

/** A shadow root with the tokens and the shared styles, as a widget has. */
export function Surface({ bare, children }: SurfaceProps): ReactNode {
  const [root, setRoot] = useState<ShadowRoot>();

  const attach = useCallback((host: HTMLElement | null) => {
    if (!host || host.shadowRoot) return;
    const shadow = host.attachShadow({ mode: 'open' });
    adoptStyles(shadow, STYLES);
    setRoot(shadow);
  }, []);

  return (
    <div ref={attach} {...{ theme: usePage().theme }}>
      {root &&
        createPortal(<div className={bare ? 'widget' : 'widget sheet'}>{children}</div>, root)}
    </div>
  );
}
