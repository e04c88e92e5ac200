import { type ReactNode, useState } from 'react';
import type { Input } from 'storylens';
import { readStoryCode, storyCodePath } from '../../sdk/model/stories/story-code.ts';
import { Button } from '../../widgets/ui/button.tsx';
import { FormDialog } from '../../widgets/ui/form-dialog.tsx';
import { TextField } from '../../widgets/ui/text-field.tsx';
import { useAction } from '../../widgets/ui/use-action.ts';
import { useTranslate } from '../../widgets/ui/use-translate.ts';

export type LinkWish = Input<'setWorldLink'>;

interface LinkCodeDialogProps {
  onSubmit(wish: LinkWish): Promise<void>;
  onClose(): void;
}

export function LinkCodeDialog({ onSubmit, onClose }: LinkCodeDialogProps): ReactNode {
  const t = useTranslate();
  const [code, setCode] = useState('');
  const { error, problem, run, reset } = useAction();
  const link = location.host + storyCodePath(readStoryCode(code) ?? '…');

  function submit(move?: true): Promise<void> {
    return run(() => onSubmit({ code, move }).then(onClose));
  }

  function type(typed: string): void {
    setCode(typed);
    reset();
  }

  return (
    <FormDialog
      heading={t('site.share.codeHeading', 'Choose how the link ends')}
      onSubmit={() => submit()}
      onClose={onClose}
    >
      <TextField
        label={t('site.share.code', 'Letters and digits')}
        dir="ltr"
        takeFocus
        autoCapitalize="characters"
        autoComplete="off"
        spellCheck={false}
        maxLength={40}
        value={code}
        problem={problem}
        onChange={type}
      />
      {error?.details.confirmWith === 'move' && (
        <Button onClick={() => submit(true)}>
          {t('site.share.moveCode', 'Make it open this page instead')}
        </Button>
      )}
      <p className="hint">
        {t('site.share.codeHint', 'The link will be {link}. The present one goes on working.', {
          link,
        })}
      </p>
    </FormDialog>
  );
}
