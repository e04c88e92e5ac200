import type { Descriptor } from './descriptor.ts';
import { viewOf } from './envelope.ts';
import type { Landmark } from './landmarks.ts';
import { VIEWS } from './views.ts';

/** Two for each coordinate, one for the view and brightness, one for the angle, and the descriptor. */
export const LANDMARK_BYTES = 22;
const PLACE_STEPS = 4096;
const ANGLE_STEPS = 128 / Math.PI;

export function encodeLandmarks(landmarks: Landmark[]): Uint8Array {
  const bytes = new Uint8Array(landmarks.length * LANDMARK_BYTES);
  landmarks.forEach(({ u, v, view, bright, angle, descriptor }, index) => {
    const record = viewOf(bytes.subarray(index * LANDMARK_BYTES));
    record.setInt16(0, Math.round(u * PLACE_STEPS));
    record.setInt16(2, Math.round(v * PLACE_STEPS));
    record.setUint8(4, 2 * VIEWS.indexOf(view) + Number(bright));
    record.setInt8(5, Math.round(angle * ANGLE_STEPS));
    for (const [word, bits] of descriptor.entries()) record.setInt32(6 + 4 * word, bits);
  });
  return bytes;
}

export function decodeLandmarks(bytes: Uint8Array): Landmark[] {
  const records = viewOf(bytes);
  const landmarks: Landmark[] = [];
  for (let at = 0; at + LANDMARK_BYTES <= bytes.length; at += LANDMARK_BYTES) {
    const kind = records.getUint8(at + 4);
    const view = VIEWS[kind >> 1];
    if (!view) continue;
    landmarks.push({
      u: records.getInt16(at) / PLACE_STEPS,
      v: records.getInt16(at + 2) / PLACE_STEPS,
      view,
      angle: records.getInt8(at + 5) / ANGLE_STEPS,
      bright: kind % 2 === 1,
      descriptor: [6, 10, 14, 18].map((word) => records.getInt32(at + word)) as Descriptor,
    });
  }
  return landmarks;
}
