import type { ComponentProps, ReactNode } from 'react';

/** To an address that an owner gave. It is not told the page's own, which can hold a key. */
export function OwnersLink(props: ComponentProps<'a'>): ReactNode {
  return <a target="_blank" rel="nofollow ugc noreferrer" {...props} />;
}
