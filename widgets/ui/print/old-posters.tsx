import type { ReactNode } from 'react';
import { msg } from '../../../sdk/model/messages/message.ts';
import type { PreviewedPoster } from '../../../sdk/model/print/sheet.ts';
import { Notice } from '../notice.tsx';
import { useTranslate } from '../use-translate.ts';

export const OLD_POSTER = msg(
  'wizard.print.oldPoster',
  'The PDF has the poster that is published. Publish your changes to print the new one.',
);

/** Says so if a story's author has chosen another poster than the one that would be printed. */
export function OldPosters({ posters }: { posters: PreviewedPoster[] }): ReactNode {
  const t = useTranslate();
  const replaced = posters.filter(({ isReplaced }) => isReplaced);
  if (!replaced[0]) return null;

  const amongOthers = msg(
    'wizard.print.oldPosters',
    {
      plural: 'count',
      one: '“{name}” has a new poster that is not published. The PDF has the published one.',
      other:
        '{count} stories have new posters that are not published, such as “{name}”. The PDF has the published ones.',
    },
    { count: replaced.length, name: replaced[0].name },
  );
  return <Notice tone="warning">{t(posters.length > 1 ? amongOthers : OLD_POSTER)}</Notice>;
}
