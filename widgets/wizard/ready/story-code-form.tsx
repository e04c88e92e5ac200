import { type ReactNode, useState } from 'react';
import type { Input } from '../../../sdk/contract/index.ts';
import { hasCode } from '../../../sdk/model/errors/error.ts';
import type { Message } from '../../../sdk/model/messages/message.ts';
import { STORY_CODE_LIMITS, type StoryCode } from '../../../sdk/model/stories/story-code.ts';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { SelectField } from '../../ui/select-field.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { useAction } from '../../ui/use-action.ts';
import { useTranslate } from '../../ui/use-translate.ts';

export type CodeRequest = Omit<Input<'setStoryCode'>, 'storyId'>;

interface StoryCodeFormProps {
  /** A code that exists keeps its letters: it may be in print. */
  known: Partial<StoryCode>;
  onSubmit(request: CodeRequest): Promise<void>;
  onClose(): void;
}

export function StoryCodeForm({ known, onSubmit, onClose }: StoryCodeFormProps): ReactNode {
  const t = useTranslate();
  /** Only what was touched here is sent, so that another window's change to the rest stands. */
  const [changes, setChanges] = useState<Pick<CodeRequest, 'label' | 'opens'>>({});
  const { label = known.label ?? '', opens = known.opens ?? 'story' } = changes;
  const [code, setCode] = useState(known.id ?? '');
  /** Which other story of theirs the code opens, as a sentence. */
  const [elsewhere, setElsewhere] = useState<Message>();
  const { problem, run } = useAction();
  const request = known.id
    ? { code, ...changes, isEdit: true }
    : { code: code.trim() || undefined, label: label || undefined, opens, isNew: true };

  async function submit(saveId: string): Promise<void> {
    try {
      await onSubmit({ ...request, saveId });
    } catch (error) {
      if (!hasCode(error, 'already-exists') || error.details.confirmWith !== 'move') throw error;
      setElsewhere(error.reason);
    }
  }

  return (
    <>
      <FormDialog
        heading={known.id ?? t('wizard.code.new', 'New story code')}
        onSubmit={() => run(submit)}
        onClose={onClose}
      >
        <TextField
          label={t('wizard.code.label', 'Where it hangs (optional)')}
          placeholder={t('wizard.code.labelExample', 'Shop window')}
          dir="auto"
          takeFocus
          maxLength={STORY_CODE_LIMITS.labelLength}
          value={label}
          onChange={(typed) => setChanges({ ...changes, label: typed })}
        />
        <SelectField
          label={t('wizard.code.opens', 'A scan opens')}
          value={opens}
          options={[
            ['story', t('wizard.code.opensStoryChoice', 'The story by itself')],
            ['lens', t('wizard.code.opensLensChoice', 'The lens, on the poster')],
          ]}
          onChange={(chosen) => setChanges({ ...changes, opens: chosen })}
        />
        <p className="hint">
          {t(
            'wizard.code.opensHint',
            'You can change this after printing. Whoever refuses the camera can still watch the story.',
          )}
        </p>
        {known.id ? (
          problem && <Notice tone="problem">{t(problem)}</Notice>
        ) : (
          <TextField
            label={t('wizard.code.own', 'Your own code (optional)')}
            placeholder={t('wizard.code.ownHint', 'Left empty, one is made up')}
            dir="ltr"
            autoCapitalize="characters"
            autoComplete="off"
            spellCheck={false}
            maxLength={40}
            value={code}
            problem={problem}
            onChange={setCode}
          />
        )}
      </FormDialog>
      {elsewhere && (
        <ConfirmDialog
          heading={t('wizard.code.confirmMove', 'Move the code to this story?')}
          action={t('wizard.code.move', 'Move it here')}
          onConfirm={() => onSubmit({ ...request, isNew: false, move: true })}
          onClose={() => setElsewhere(undefined)}
        >
          {t(
            'wizard.code.moveWarning',
            '{reason} Posters that are printed with it will open this story instead.',
            {
              reason: elsewhere,
            },
          )}
        </ConfirmDialog>
      )}
    </>
  );
}
