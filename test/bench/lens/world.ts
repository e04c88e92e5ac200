import { buildIndex, createShortlist, createTracker } from '../../../dist/lib/vision.js';
import { BANDS, shoot } from '../../support/bands.ts';
import { median, percent, report, timed } from '../measure.ts';

/** From one frame of any band to a poster that its own target has confirmed. */
export function benchWorld({ posters, wall, roll }) {
  const index = buildIndex(posters.map(({ target }) => target));
  const shortlist = createShortlist(index);
  const bands = Object.values(BANDS);
  const [times, right, fetched] = [[], [], []];

  for (let take = 0; take < 3 * posters.length; take++) {
    const shown = take % posters.length;
    const { frame } = shoot(
      bands[Math.floor(roll(0, bands.length))],
      posters[shown].image,
      wall(),
      roll,
    );
    let targets = 0;
    const confirms = (place) => {
      targets++;
      return createTracker(posters[place].target).locate(frame);
    };
    right.push(timed(times, () => shortlist(frame).find(confirms)) === shown);
    fetched.push(targets);
  }
  report(`Right poster among ${posters.length}, of ${right.length}`, percent(right), '%', {
    atLeast: 95,
  });
  report('Recognise and confirm', median(times), 'ms', { atMost: 250 });
  report('Frames that needed only one target', percent(fetched.map((count) => count === 1)), '%');
  report('Index', index.length / 1000, 'KB');
}
