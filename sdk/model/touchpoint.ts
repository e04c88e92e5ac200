import type { Place } from './place.ts';

export type TouchpointAction =
  | { kind: 'link'; url: string }
  | { kind: 'message' }
  /** `date` is when the thing happens that people want to be reminded of. */
  | { kind: 'reminder'; date: number }
  | { kind: 'call'; phone: string }
  | { kind: 'email'; email: string };

export type TouchpointKind = TouchpointAction['kind'];

/** A call to action. */
export type Touchpoint = TouchpointAction & { id: string; label: string; place: Place };
