import { type ReactNode, useState } from 'react';
import { STORY_CODE_LIMITS, type StoryCode } from '../../../sdk/model/story-code.ts';
import { Notice } from '../../ui/notice.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { useAction } from '../../ui/use-action.ts';
import { useTranslate } from '../../ui/use-translate.ts';
import { FormDialog } from '../form-dialog.tsx';

interface StoryCodeFormProps {
  /** A code that exists can only be labelled anew: it may be in print. */
  known: Partial<StoryCode>;
  onSubmit(code: string | undefined, label: string): Promise<void>;
  onClose(): void;
}

export function StoryCodeForm({ known, onSubmit, onClose }: StoryCodeFormProps): ReactNode {
  const t = useTranslate();
  const [label, setLabel] = useState(known.label ?? '');
  const [code, setCode] = useState(known.id ?? '');
  const { problem, run } = useAction();

  return (
    <FormDialog
      heading={known.id ?? t('New story code')}
      onSubmit={() => run(() => onSubmit(code.trim() || undefined, label))}
      onClose={onClose}
    >
      <TextField
        label={t('Where it hangs (optional)')}
        placeholder={t('Shop window')}
        dir="auto"
        takeFocus
        maxLength={STORY_CODE_LIMITS.labelLength}
        value={label}
        onChange={setLabel}
      />
      {known.id ? (
        problem && <Notice tone="problem">{t(problem)}</Notice>
      ) : (
        <TextField
          label={t('Your own code (optional)')}
          placeholder={t('Left empty, one is made up')}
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
  );
}
