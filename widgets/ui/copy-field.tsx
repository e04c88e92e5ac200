import { type ReactNode, useId, useRef } from 'react';
import { CopyButton } from './copy-button.tsx';

interface CopyFieldProps {
  label: string;
  hint?: string;
  text: string;
  /** More than one shows the text as code. */
  rows?: number;
}

/** Text to take elsewhere, with a button that copies it. */
export function CopyField({ label, hint, text, rows = 1 }: CopyFieldProps): ReactNode {
  const id = useId();
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const select = (): void => field.current?.select();
  const shared = {
    id,
    ref: field,
    className: 'input',
    value: text,
    readOnly: true,
    dir: 'ltr',
    onFocus: select,
  };

  return (
    <div className="field copy-field">
      <label htmlFor={id}>{label}</label>
      {hint && <p className="hint">{hint}</p>}
      {rows > 1 ? <textarea {...shared} rows={rows} /> : <input {...shared} />}
      <CopyButton text={text} label={`Copy ${label.toLowerCase()}`} select={select} />
    </div>
  );
}
