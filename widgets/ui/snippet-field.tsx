import { type ReactNode, useState } from 'react';
import { CheckField } from './check-field.tsx';
import { CopyField } from './copy-field.tsx';

/** What a partner pastes: the script form, or on request the frame form. */
export function SnippetField({ script, frame }: Record<'script' | 'frame', string>): ReactNode {
  const [wantsFrame, setWantsFrame] = useState(false);
  return (
    <>
      <CopyField
        label="Snippet"
        hint="Paste it into the HTML of any page."
        text={wantsFrame ? frame : script}
        rows={3}
      />
      <CheckField
        label="My site builder does not allow scripts"
        checked={wantsFrame}
        onChange={setWantsFrame}
      />
    </>
  );
}
