import { distance } from '../../../sdk/vision/geometry.ts';
import { cornersFor, handHeld, meanError, photograph } from '../../support/camera.ts';
import { median, percent, report, timed } from '../measure.ts';

const FRAME_RATE = 30;
/** The share of a frame's time for which the shutter is open. */
const EXPOSURE = 0.5;

/** One sweep of a hand-held camera, at up to 13 pixels a frame. */
export function benchMotion({ posters, wall, roll }) {
  const [times, errors] = [[], []];
  for (const { image, tracker } of posters) {
    const behind = wall();
    tracker.reset();
    for (let at = 0; at < 2 * FRAME_RATE; at++) {
      const [pose, next] = [at, at + EXPOSURE].map((frame) => handHeld(frame / FRAME_RATE, 2));
      const corners = cornersFor(image, pose);
      const streak = [next.x - pose.x, next.y - pose.y];
      const frame = photograph({ wall: behind, poster: image, corners, roll, streak, noise: 3 });
      const found = timed(times, () => tracker.locate(frame));
      errors.push(found ? meanError(found, corners) : Number.POSITIVE_INFINITY);
    }
  }
  const followed = errors.map((error) => error < 3);
  report(`Moving frames within 3 px, of ${errors.length}`, percent(followed), '%', { atLeast: 97 });
  report('Median corner error in motion', median(errors), 'px', { atMost: 0.5 });
  report('Track', median(times), 'ms', { atMost: 8 });
}

export function benchRest({ posters, wall, roll }) {
  const jitters = posters.map(({ image, tracker }) => {
    const scene = { wall: wall(), poster: image, corners: cornersFor(image, handHeld(roll(0, 4))) };
    tracker.reset();
    const quads = Array.from({ length: 20 }, () =>
      tracker.locate(photograph({ ...scene, roll, noise: 5 })),
    );
    return quads.includes(null) ? Number.POSITIVE_INFINITY : jitterOf(quads);
  });
  report('Jitter at rest, worst poster', Math.max(...jitters), 'px RMS', { atMost: 0.2 });
}

function jitterOf(quads) {
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  const squares = [0, 1, 2, 3].flatMap((corner) => {
    const centre = [0, 1].map((axis) => mean(quads.map((quad) => quad[corner][axis])));
    return quads.map((quad) => distance(quad[corner], centre) ** 2);
  });
  return Math.sqrt(mean(squares));
}
