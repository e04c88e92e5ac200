import { Flag } from 'lucide';
import { type ReactNode, useState } from 'react';
import { Icon } from '../../../widgets/ui/icon.tsx';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { client } from '../../client.ts';
import { ReportDialog } from './report-dialog.tsx';

export function ReportStory({ storyId, onOpen }: { storyId: string; onOpen(): void }): ReactNode {
  const t = useTranslate();
  const [isOpen, setIsOpen] = useState(false);
  const heading = t('site.report.heading', 'Report this story');

  function open(): void {
    onOpen();
    setIsOpen(true);
  }

  return (
    <>
      <button
        type="button"
        className="button icon-only report"
        aria-label={heading}
        title={heading}
        onClick={open}
      >
        <Icon of={Flag} size={18} />
      </button>
      <ReportDialog
        heading={heading}
        isOpen={isOpen}
        send={(reason, saveId) => client.moderation.reportStory(storyId, reason, { saveId })}
        onClose={() => setIsOpen(false)}
      />
    </>
  );
}
