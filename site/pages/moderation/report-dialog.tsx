import { type ReactNode, useState } from 'react';
import { MAX_FEEDBACK_LENGTH } from '../../../sdk/model/moderation/feedback.ts';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { client } from '../../client.ts';
import { Toast } from '../../ui/toast.tsx';
import { ReasonDialog } from './reason-dialog.tsx';

interface ReportDialogProps {
  heading: string;
  isOpen: boolean;
  send(reason: string, saveId: string): Promise<void>;
  onClose(): void;
}

/** Takes a visitor's report for the managers, and thanks them once it has closed. */
export function ReportDialog({ heading, isOpen, send, onClose }: ReportDialogProps): ReactNode {
  const t = useTranslate();
  const [isSent, setIsSent] = useState(false);
  if (isOpen && isSent) setIsSent(false);

  async function confirm(reason: string, saveId: string): Promise<void> {
    await client.auth.ensureUser();
    await send(reason, saveId);
    onClose();
    setIsSent(true);
  }

  return (
    <>
      {isOpen && (
        <ReasonDialog
          heading={heading}
          label={t('site.feedback.complaint', 'What is wrong?')}
          maxLength={MAX_FEEDBACK_LENGTH}
          action={t('site.feedback.sendReport', 'Send report')}
          look="primary"
          onConfirm={confirm}
          onClose={onClose}
        >
          {t(
            'site.report.effect',
            'It goes to the people who run this site. Its creator is not told who sent it.',
          )}
        </ReasonDialog>
      )}
      {isSent && (
        <Toast tone="success" onClose={() => setIsSent(false)}>
          {t('site.feedback.sent', 'Thank you. We have it.')}
        </Toast>
      )}
    </>
  );
}
