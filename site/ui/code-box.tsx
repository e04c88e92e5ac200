import './code-box.css';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { storyCodePath } from '../../sdk/model/stories/story-code.ts';
import { storyPath } from '../../sdk/model/stories/story-paths.ts';
import { Button } from '../../widgets/ui/button.tsx';
import { Form } from '../../widgets/ui/form.tsx';
import { TextField } from '../../widgets/ui/text-field.tsx';
import { useAction } from '../../widgets/ui/use-action.ts';
import { useTranslate } from '../../widgets/ui/use-translate.ts';
import { client } from '../client.ts';

/** Opens a story by the code on its poster. */
export function CodeBox({ initial = '' }: { initial?: string }): ReactNode {
  const t = useTranslate();
  const navigate = useNavigate();
  const [typed, setTyped] = useState(initial);
  const { busy, problem, run } = useAction();

  async function find(): Promise<void> {
    const { storyId, code, offAir, path } = await client.storyCodes.follow(typed);
    await navigate(path ?? (offAir ? storyCodePath(code) : storyPath(storyId, code)));
  }

  return (
    <div className="code-box">
      <Form onSubmit={() => run(find)}>
        <TextField
          label={t('site.storyCode.field', 'Code from a poster')}
          dir="ltr"
          autoCapitalize="characters"
          autoComplete="off"
          enterKeyHint="go"
          spellCheck={false}
          value={typed}
          problem={problem}
          onChange={setTyped}
        />
        <Button type="submit" aria-busy={busy}>
          {t('site.storyCode.watch', 'Watch')}
        </Button>
      </Form>
    </div>
  );
}
