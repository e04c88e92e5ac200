import { cornersFor, HEIGHT, photograph, WIDTH } from './camera.ts';

/** Each band draws a pose and a camera's faults. See `cornersFor` and `photograph`. */
export const BANDS = {
  easy: () => ({}),
  turned: (roll) => ({ pose: { roll: roll(20, 340) } }),
  'tilted 30°': () => ({ pose: { tilt: 30 } }),
  'tilted 45°': () => ({ pose: { tilt: 45 } }),
  'tilted 60°': () => ({ pose: { tilt: 60 } }),
  far: (roll) => ({ pose: { size: roll(0.2, 0.3) } }),
  shaken: (roll) => ({ streak: streakOf(roll, 9, 15) }),
  dim: (roll) => ({ light: roll(0.25, 0.35), noise: 6 }),
  'partly hidden': () => ({ hidden: 0.3 }),
  glare: (roll) => ({
    glare: { x: WIDTH / 2 + roll(-80, 80), y: HEIGHT / 2 + roll(-80, 80), radius: roll(50, 90) },
  }),
  'close-up': (roll) => ({ pose: { size: roll(1.5, 2.4), tilt: roll(0, 15) }, closeUp: true }),
  mixed: (roll) => ({
    pose: { size: roll(0.3, 0.5), roll: roll(-20, 20), tilt: roll(30, 55) },
    light: roll(0.35, 0.6),
    noise: 5,
    streak: streakOf(roll, 4, 9),
    hidden: 0.15,
  }),
};

function streakOf(roll, shortest, longest) {
  const [length, angle] = [roll(shortest, longest), roll(0, Math.PI)];
  return [length * Math.cos(angle), length * Math.sin(angle)];
}

const inFrame = ([x, y]) => x > 0 && y > 0 && x < WIDTH && y < HEIGHT;

/** A frame of a band, with all of the poster's corners in view or, in a close-up, none. */
export function shoot(band, poster, wall, roll) {
  for (;;) {
    const { pose, closeUp = false, ...faults } = band(roll);
    const corners = cornersFor(poster, {
      size: roll(0.5, 0.8),
      x: roll(-90, 90),
      y: roll(-70, 70),
      roll: roll(-5, 5),
      tilt: roll(0, 5),
      lean: roll(0, 360),
      ...pose,
    });
    if (corners.every((corner) => inFrame(corner) !== closeUp)) {
      return { corners, frame: photograph({ wall, poster, corners, roll, ...faults }) };
    }
  }
}
