export interface Promotion {
  id: string;
  name: string;
  /** Milliseconds since the epoch, as is `end`. 0 leaves that side open. */
  start: number;
  end: number;
  disabled: boolean;
}

export const PROMOTION_DEFAULTS = { start: 0, end: 0, disabled: false } as const;

export interface Prize {
  id: string;
  [field: string]: unknown;
}

export type EntryStatus = 'new' | 'processed' | 'redeemed' | 'forfeited';

export interface Entry {
  id: string;
  time: number;
  won: boolean;
  name: string;
  userId: string;
  status: EntryStatus;
  /** The promotion owner's user id. */
  owner: string;
  prizeName: string;
}
