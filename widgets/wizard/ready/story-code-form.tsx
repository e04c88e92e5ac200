import { type ReactNode, useState } from 'react';
import { STORY_CODE_LIMITS, type StoryCode } from '../../../sdk/model/story-code.ts';
import { Notice } from '../../ui/notice.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { useAction } from '../../ui/use-action.ts';
import { FormDialog } from '../form-dialog.tsx';

interface StoryCodeFormProps {
  /** A code that exists can only be labelled anew: it may be in print. */
  known: Partial<StoryCode>;
  onSubmit(code: string | undefined, label: string): Promise<void>;
  onClose(): void;
}

export function StoryCodeForm({ known, onSubmit, onClose }: StoryCodeFormProps): ReactNode {
  const [label, setLabel] = useState(known.label ?? '');
  const [code, setCode] = useState(known.id ?? '');
  const { problem, run } = useAction();

  return (
    <FormDialog
      heading={known.id ?? 'New story code'}
      onSubmit={() => run(() => onSubmit(code.trim() || undefined, label))}
      onClose={onClose}
    >
      <TextField
        label="Where it hangs (optional)"
        placeholder="Shop window"
        dir="auto"
        takeFocus
        maxLength={STORY_CODE_LIMITS.labelLength}
        value={label}
        onChange={setLabel}
      />
      {known.id ? (
        problem && <Notice tone="problem">{problem}</Notice>
      ) : (
        <TextField
          label="Your own code (optional)"
          placeholder="Left empty, one is made up"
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
