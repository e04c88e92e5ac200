import { invalidField } from '../errors/error.ts';
import { msg } from '../messages/message.ts';

/** Where a story's printed codes and reminders lead outside its schedule. */
export type Fallback =
  | {
      /** Shows a notice that the story is not on the air. */
      kind: 'notice';
    }
  | {
      /** Opens another story. */
      kind: 'story';
      /** That story's id. */
      storyId: string;
    }
  | {
      /** Leads to a web page. */
      kind: 'link';
      /** That page's address. */
      url: string;
    };

/** When a published story is on the air. A side that is 0 or absent is open. */
export interface Schedule {
  /** Its first moment on the air, in milliseconds since 1970. With 0 or none, it has no start. */
  showFrom?: number;
  /** Its first moment off the air, in milliseconds since 1970. With 0 or none, it has no end. */
  showUntil?: number;
  /** The zone in which its owner chose and reads those two. */
  timeZone?: string;
  /** Where its printed codes lead outside the schedule. */
  fallback?: Fallback;
}

export type OutsideSchedule = 'scheduled' | 'ended';

/** As an edit, it removes a schedule. */
export const NO_SCHEDULE = { showFrom: 0, showUntil: 0, fallback: { kind: 'notice' } } as const;

/** In its stored form, which leaves out what is open. What `edit` does not name is as `before`. */
export function scheduleOf(edit: Schedule, before: Schedule = {}): Schedule {
  const fallback = edit.fallback ?? before.fallback;
  return {
    showFrom: (edit.showFrom ?? before.showFrom) || undefined,
    showUntil: (edit.showUntil ?? before.showUntil) || undefined,
    timeZone: edit.timeZone ?? before.timeZone,
    fallback: fallback?.kind === 'notice' ? undefined : fallback,
  };
}

export function hasSchedule({ showFrom, showUntil }: Schedule): boolean {
  return Boolean(showFrom || showUntil);
}

export function assertInOrder({ showFrom, showUntil }: Schedule, field = 'showUntil'): void {
  if (!showFrom || !showUntil || showFrom < showUntil) return;
  throw invalidField(
    field,
    msg('error.story.endBeforeStart', 'The end must come after the start.'),
  );
}

export function outsideSchedule(
  { showFrom, showUntil }: Schedule,
  now: number,
): OutsideSchedule | undefined {
  if (showFrom && now < showFrom) return 'scheduled';
  return showUntil && now >= showUntil ? 'ended' : undefined;
}

/** The next moment at which any of them starts or ends. Nothing made from them may be kept longer. */
export function nextChange(schedules: Schedule[], now: number): number | undefined {
  const ahead = schedules
    .flatMap(({ showFrom = 0, showUntil = 0 }) => [showFrom, showUntil])
    .filter((time) => time > now);
  return ahead.length > 0 ? Math.min(...ahead) : undefined;
}
