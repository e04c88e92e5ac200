import { useStore } from '@nanostores/react';
import { Printer } from 'lucide';
import type { ReactNode } from 'react';
import type { Backend } from '../../../sdk/backend/backend.ts';
import type { PrintSubject } from '../../../sdk/contract/print.ts';
import { printsOf } from '../../../sdk/prints/prints.ts';
import { Dialog } from '../dialog.tsx';
import { Icon } from '../icon.tsx';
import { NoAnswerNotice } from '../no-answer-notice.tsx';
import { useAnswer } from '../use-answer.ts';
import { useTranslate } from '../use-translate.ts';
import { OldPosters } from './old-posters.tsx';
import { Omissions } from './omissions.tsx';
import { $choices, printedLocale } from './print-choices.ts';
import { PrintForm } from './print-form.tsx';

export interface PrintDialogProps {
  backend: Backend;
  subject: PrintSubject;
  heading: string;
  onClose(): void;
  /** Notices of the page's own. */
  children?: ReactNode;
}

/** Shows the pages of a PDF, and downloads it. Its styles are in print-dialog.css. */
export function PrintDialog(props: PrintDialogProps): ReactNode {
  const { backend, subject, heading, onClose, children } = props;
  const t = useTranslate();
  const locale = printedLocale(useStore($choices), t);
  const answer = useAnswer(
    () => printsOf(backend).preview(subject, locale),
    JSON.stringify([subject, locale]),
  );
  const preview = answer.value;
  const omissions = preview && (
    <Omissions backend={backend} omitted={preview.omitted} onCodesMade={answer.askAgain} />
  );

  return (
    <Dialog heading={heading} className="print-dialog" startsOnClose onClose={onClose}>
      {!preview && <NoAnswerNotice answer={answer} />}
      {!preview && !answer.error && (
        <div className="print-stage print-loading" role="status">
          <span className="visually-hidden">{t('wizard.print.loading', 'Loading the pages…')}</span>
        </div>
      )}
      {preview?.sheets.length === 0 && (
        <div className="print-empty">
          <Icon of={Printer} size={32} />
          <h3>{t('wizard.print.empty', 'Nothing to print yet')}</h3>
          <p className="hint">
            {t('wizard.print.emptyAdvice', 'Each page has a story’s poster and one of its codes.')}
          </p>
          {omissions}
        </div>
      )}
      {preview && preview.sheets.length > 0 && (
        <PrintForm
          backend={backend}
          subject={subject}
          preview={preview}
          onDownloadEnded={answer.askAgain}
        >
          <OldPosters posters={preview.posters} />
          {omissions}
          {children}
        </PrintForm>
      )}
    </Dialog>
  );
}
