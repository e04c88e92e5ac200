import { ACCESS } from '../../sdk/model/accounts/audience.ts';
import type { PreviewedPoster } from '../../sdk/model/print/sheet.ts';
import { publicAddress } from '../media/media-addresses.ts';
import { type ActorContext, ownerOperation } from '../operations/operation.ts';
import { measurePoster } from './picture-sources.ts';
import { groundOf, planRun } from './print-run.ts';
import { selectSheets } from './select-sheets.ts';
import type { StoryPoster } from './story-poster.ts';

/** A poster's first measuring may fetch its whole file. */
const MEASURED_AT_ONCE = 4;

export const previewSheets = ownerOperation(
  'previewSheets',
  ACCESS.stories,
  'editStories',
  async (subject, context) => {
    const run = await planRun(await selectSheets(subject, context), context);
    const posters: PreviewedPoster[] = [];
    for (let next = 0; next < run.posters.length; next += MEASURED_AT_ONCE) {
      const batch = run.posters.slice(next, next + MEASURED_AT_ONCE);
      posters.push(...(await Promise.all(batch.map((poster) => preview(poster, context)))));
    }

    const { sheets, omitted, imprint } = run;
    const logo = imprint.logo && {
      ...imprint.logo,
      url: publicAddress(imprint.logo.url, context.host),
    };
    return { sheets, posters, omitted, imprint: { ...imprint, logo } };
  },
);

async function preview(poster: StoryPoster, context: ActorContext): Promise<PreviewedPoster> {
  return {
    ...(await measurePoster(poster, context)),
    storyId: poster.storyId,
    name: poster.name,
    url: publicAddress(poster.copy.url, context.host),
    ground: groundOf(poster),
    isReplaced: poster.isReplaced || undefined,
  };
}
