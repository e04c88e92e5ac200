import type { ReactNode } from 'react';
import type { PageKit } from 'storylens';
import { isWordmark } from '../../sdk/model/kits/brand-kit.ts';

interface KitMarkProps {
  kit: Pick<PageKit, 'name' | 'logo'>;
  /** By default, the device chooses. */
  scheme?: 'light' | 'dark';
}

/** A kit's logo, with its name unless the logo spells that. */
export function KitMark({ kit: { name, logo }, scheme }: KitMarkProps): ReactNode {
  const spellsName = logo && isWordmark(logo);
  return (
    <span className="kit-mark">
      {logo && (
        <picture>
          {!scheme && <source srcSet={logo.darkUrl} media="(prefers-color-scheme: dark)" />}
          <img
            src={scheme === 'dark' ? logo.darkUrl : logo.url}
            alt={spellsName ? name : ''}
            style={{ aspectRatio: logo.width / logo.height }}
          />
        </picture>
      )}
      {!spellsName && <bdi>{name}</bdi>}
    </span>
  );
}
