import { isRightToLeft } from '../element/direction.ts';

const HOLD_MS = 250;
const SWIPE_PIXELS = 40;
const TAP_SLOP_PIXELS = 12;

/** The part of the width, from the reading side, where a tap goes back. */
const BACK_ZONE = 0.3;

export type Step = 'next' | 'previous';

export interface Stroke {
  /** Where it began, from 0 at the left edge to 1 at the right. */
  across: number;
  deltaX: number;
  deltaY: number;
  wasHeld: boolean;
}

/** What a finished touch or click asks for. Everything mirrors on a right-to-left page. */
export function stepFor(
  { across, deltaX, deltaY, wasHeld }: Stroke,
  rightToLeft: boolean,
): Step | undefined {
  if (Math.abs(deltaX) > Math.max(SWIPE_PIXELS, Math.abs(deltaY))) {
    return deltaX < 0 === rightToLeft ? 'previous' : 'next';
  }
  if (wasHeld || Math.hypot(deltaX, deltaY) > TAP_SLOP_PIXELS) return undefined;
  return (rightToLeft ? 1 - across : across) < BACK_ZONE ? 'previous' : 'next';
}

interface GestureHandlers {
  onStep(step: Step): void;
  onHold(held: boolean): void;
}

/** Controls lie above the surface, not inside it, so a tap on one never gets here. */
export function listenForGestures(surface: HTMLElement, { onStep, onHold }: GestureHandlers): void {
  let start: PointerEvent | undefined;
  let wasHeld = false;
  let holdTimer: ReturnType<typeof setTimeout> | undefined;

  function release(): void {
    clearTimeout(holdTimer);
    start = undefined;
    onHold(false);
  }

  surface.onpointerdown = (event) => {
    if (event.button !== 0 || start) return;
    start = event;
    wasHeld = false;
    holdTimer = setTimeout(() => {
      wasHeld = true;
      onHold(true);
    }, HOLD_MS);
    if (event.isTrusted) surface.setPointerCapture(event.pointerId);
  };

  surface.onpointerup = ({ pointerId, clientX, clientY }) => {
    if (pointerId !== start?.pointerId) return;
    const { left, width } = surface.getBoundingClientRect();
    const across = (start.clientX - left) / width;
    const stroke = {
      across,
      deltaX: clientX - start.clientX,
      deltaY: clientY - start.clientY,
      wasHeld,
    };
    const step = stepFor(stroke, isRightToLeft(surface));
    release();
    if (step) onStep(step);
  };

  surface.onpointercancel = release;
  // A long touch is a hold, not a request for the browser's menu.
  surface.oncontextmenu = () => !start;
}
