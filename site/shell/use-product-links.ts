import { useLayoutEffect } from 'react';
import { useNavigate } from 'react-router';
import { linkTarget } from '../../sdk/model/links/navigation.ts';
import { isSitePath } from '../../sdk/model/links/site-paths.ts';

/** Opens the product's own links inside the app and others in a new window, in widgets too. */
export function useProductLinks(): void {
  const navigate = useNavigate();

  // Before the first paint, or a click on a link that is already showing would reload the page.
  useLayoutEffect(() => {
    function onClick(event: MouseEvent): void {
      const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
      const isModified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
      if (!link || event.defaultPrevented || isModified || !isPageLink(link)) return;

      const target = linkTarget(link.href, location.origin);
      if (target.open === 'inside' && !isSitePath(link.pathname)) return;
      event.preventDefault();
      if (target.open === 'inside') void navigate(target.path);
      else window.open(target.url, '_blank', 'noopener');
    }

    document.addEventListener('click', onClick);
    return () => document.removeEventListener('click', onClick);
  }, [navigate]);
}

function isPageLink(link: HTMLAnchorElement): boolean {
  const staysOnPage = link.getAttribute('href')?.startsWith('#');
  return /^https?:$/.test(link.protocol) && !link.hasAttribute('download') && !staysOnPage;
}
