import type { ComponentType } from 'react';
import type { AccessRule } from '../sdk/model/audience.ts';

export interface PageEntry {
  load(): Promise<{ Page: ComponentType }>;
  /** Others are sent to sign in, and back. Left out, the page is for everybody. */
  access?: AccessRule;
  /** Shown without the navigation. */
  bare?: true;
}
