import { useEffect } from 'react';
import { useKit } from '../dress/kit-context.ts';

// not-a-message: a brand's name.
export const PRODUCT_NAME = 'Storylens';

export function useTitle(title?: string): void {
  const name = useKit()?.name ?? PRODUCT_NAME;
  useEffect(() => {
    document.title = title && title !== name ? `${title} · ${name}` : name;
  }, [title, name]);
}
