import { useStore } from '@nanostores/react';
import { Eye, Plus, Printer, QrCode } from 'lucide';
import { type ReactNode, useState } from 'react';
import { call } from '../../../sdk/backend/call.ts';
import { type Story, storyTitle } from '../../../sdk/model/stories/story.ts';
import { STORY_CODE_LIMITS, type StoryCode } from '../../../sdk/model/stories/story-code.ts';
import { Button } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { NoAnswerNotice } from '../../ui/no-answer-notice.tsx';
import { Notice } from '../../ui/notice.tsx';
import { LocalHostNotice } from '../../ui/print/local-host-notice.tsx';
import { OLD_POSTER } from '../../ui/print/old-posters.tsx';
import { PrintDialog } from '../../ui/print/print-dialog.tsx';
import { PrintFields } from '../../ui/print/print-fields.tsx';
import { useAction } from '../../ui/use-action.ts';
import { useAnswer } from '../../ui/use-answer.ts';
import { useKeptCurrent } from '../../ui/use-kept-current.ts';
import { useTranslate } from '../../ui/use-translate.ts';
import { NoPosterNotice, Outcome } from '../notices.tsx';
import type { StepProps } from '../step.ts';
import { CodeRow } from './code-row.tsx';
import { type CodeRequest, StoryCodeForm } from './story-code-form.tsx';

/** A story's codes, and the poster to print with each. */
export function Printing({
  editor,
  story,
  onStep,
}: Pick<StepProps, 'editor' | 'onStep'> & { story: Story }): ReactNode {
  const t = useTranslate();
  const { backend, draft } = editor;
  const storyId = story.id;
  const answer = useAnswer(
    () => call(backend, 'listStoryCodes', { storyId }),
    `${storyId} ${story.publishedRevision}`,
  );
  useKeptCurrent(answer.askAgain);
  const { items: codes = [], poster } = answer.value ?? {};
  const { posterPath, posterFromSlide } = useStore(draft.$state).fields;
  const [isPreviewing, setPreviewing] = useState(false);
  const [editing, setEditing] = useState<Partial<StoryCode>>();
  const [doomed, setDoomed] = useState<StoryCode>();
  const [deleted, setDeleted] = useState<StoryCode>();
  const [lastSetId, setLastSetId] = useState<string>();
  const undoing = useAction();
  // A trail's codes are printed with the trail.
  const printable = codes.filter(({ trailId }) => !trailId).length;
  const previewLabel =
    printable > 1
      ? t('wizard.print.all', 'Print all codes')
      : t('wizard.print.previewPage', 'Preview the page');

  async function setCode(request: CodeRequest): Promise<void> {
    // Also after a failure, which may be a lost reply or a list that was out of date.
    const code = await call(backend, 'setStoryCode', { storyId, ...request }).finally(
      answer.askAgain,
    );
    setLastSetId(code.id);
    setEditing(undefined);
    setDeleted(undefined);
  }

  async function deleteCode(code: StoryCode): Promise<void> {
    await call(backend, 'deleteStoryCode', { code: code.id, storyId }).finally(answer.askAgain);
    setDeleted(code);
  }

  return (
    <section className="column printing">
      <header>
        <h3>{t('wizard.print.heading', 'Print it')}</h3>
        <p className="hint">
          {t(
            'wizard.print.lead',
            'A code and its QR code open the story. Make one for each place where the poster hangs, and your reports will compare them.',
          )}
        </p>
      </header>
      <NoAnswerNotice answer={answer} />
      {posterFromSlide && (
        <NoPosterNotice onStep={onStep}>
          {t(
            'wizard.print.needsPoster',
            'Codes open this story, but a PDF and the lens need a poster of its own.',
          )}
        </NoPosterNotice>
      )}
      {codes.length > 0 && (
        <>
          {poster && <PrintFields posters={[{ ...poster, name: storyTitle(story, t) }]} />}
          <LocalHostNotice host={backend.host} />
          {poster && poster.path !== posterPath && <Notice tone="warning">{t(OLD_POSTER)}</Notice>}
          <ul className="attachments">
            {codes.map((code) => (
              <CodeRow
                key={code.id}
                backend={backend}
                code={code}
                hasPoster={Boolean(poster)}
                justSet={code.id === lastSetId}
                onEdit={() => setEditing(code)}
                onDelete={() => setDoomed(code)}
              />
            ))}
          </ul>
        </>
      )}
      {deleted && (
        <Outcome
          tone={undoing.problem ? 'problem' : 'info'}
          action={
            <Button
              look="quiet"
              onClick={() =>
                undoing.run(() =>
                  setCode({ code: deleted.id, label: deleted.label, opens: deleted.opens }),
                )
              }
            >
              {t('wizard.undo', 'Undo')}
            </Button>
          }
        >
          {undoing.problem
            ? t(undoing.problem)
            : t('wizard.code.deleted', '{code} no longer opens the story.', { code: deleted.id })}
        </Outcome>
      )}
      {answer.value && (
        <div className="tools">
          {codes.length < STORY_CODE_LIMITS.perStory && (
            <Button icon={codes.length > 0 ? Plus : QrCode} onClick={() => setEditing({})}>
              {codes.length > 0
                ? t('wizard.code.addAnother', 'Add another code')
                : t('wizard.code.addFirst', 'Make a code')}
            </Button>
          )}
          {poster && printable > 0 && (
            <Button icon={printable > 1 ? Printer : Eye} onClick={() => setPreviewing(true)}>
              {previewLabel}
            </Button>
          )}
        </div>
      )}
      {isPreviewing && (
        <PrintDialog
          backend={backend}
          subject={{ storyId }}
          heading={previewLabel}
          onClose={() => setPreviewing(false)}
        />
      )}
      {editing && (
        <StoryCodeForm known={editing} onSubmit={setCode} onClose={() => setEditing(undefined)} />
      )}
      {doomed && (
        <ConfirmDialog
          heading={t('wizard.code.confirmDelete', 'Delete {code}?', { code: doomed.id })}
          action={t('wizard.delete', 'Delete')}
          onConfirm={() => deleteCode(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          {doomed.trailId
            ? t(
                'wizard.code.deleteTrailWarning',
                'The QR code of the trail’s poster will stop working. You will have to print that poster again from the promotion’s Trail tab.',
              )
            : t(
                'wizard.code.deleteWarning',
                'Posters that are printed with it will no longer open the story.',
              )}
        </ConfirmDialog>
      )}
    </section>
  );
}
