import { survivesKills } from '../../faults/kill-rounds.ts';
import { makeTemporaryFolder } from '../../support/folders.ts';
import { report } from '../measure.ts';

const KILLS = 50;

export async function run(seed: number) {
  const folder = makeTemporaryFolder();
  const visitors = await survivesKills(folder.path, KILLS, seed).finally(folder.remove);
  report(`Visitors who lost nothing in ${KILLS} kills`, visitors, 'of as many');
}
