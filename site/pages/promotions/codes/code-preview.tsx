import type { ReactNode } from 'react';
import { Button } from '../../../../widgets/ui/button.tsx';
import { CheckField } from '../../../../widgets/ui/check-field.tsx';
import { SelectField } from '../../../../widgets/ui/select-field.tsx';
import { countOf } from '../promotion-labels.tsx';
import type { CodeChoices, CodeReading } from './code-list.ts';

const SHOWN = 6;
const SHOWN_LETTERS = 40;

interface CodePreviewProps {
  reading: CodeReading;
  choices: CodeChoices;
  onChoose(change: CodeChoices): void;
  onAdd(): void;
  onDiscard(): void;
}

export function CodePreview({
  reading,
  choices,
  onChoose,
  onAdd,
  onDiscard,
}: CodePreviewProps): ReactNode {
  const { codes, repeats, skipped, columns, column, doubtful, spaced, twins, number, problem } =
    reading;
  const options = columns.map((label, index) => [`${index}`, label] as const);
  return (
    <section className="promo-preview form" aria-label="Preview">
      <div role="status">
        <strong>{problem ?? `${countOf(codes.length, 'code')} found`}</strong>
        <p className="promo-codes">{someOf(codes)}</p>
        {repeats.length > 0 && (
          <p>
            {countOf(repeats.length, 'repeat')} left out: {someOf(repeats)}
          </p>
        )}
        {skipped.length > 0 && <p>Not taken for codes: {someOf(skipped)}</p>}
        {number && (
          <p>
            {number} is stored as a number. If Excel shows zeros before it, save the sheet as CSV
            and import that.
          </p>
        )}
      </div>
      {columns.length > 0 && (
        <SelectField
          label="Column with the codes"
          options={column === undefined ? [['', 'Choose…'], ...options] : options}
          value={`${column ?? ''}`}
          onChange={(value) => onChoose({ column: Number(value) })}
        />
      )}
      {doubtful && (
        <CheckField
          label={`“${doubtful}” is a code, not a heading`}
          checked={choices.firstIsCode ?? false}
          onChange={(firstIsCode) => onChoose({ firstIsCode })}
        />
      )}
      {spaced && (
        <CheckField
          label={`Spaces separate the codes in “${startOf(spaced.text)}”`}
          checked={spaced.isSplit}
          onChange={(spacesSeparate) => onChoose({ spacesSeparate })}
        />
      )}
      {twins && (
        <CheckField
          label={`“${twins.pair[0]}” and “${twins.pair[1]}” are different codes`}
          checked={twins.areKept}
          onChange={(capitalsCount) => onChoose({ capitalsCount })}
        />
      )}
      <div className="actions">
        {codes.length > 0 && <Button onClick={onAdd}>Add {countOf(codes.length, 'code')}</Button>}
        <Button look="quiet" onClick={onDiscard}>
          Discard
        </Button>
      </div>
    </section>
  );
}

function startOf(text: string): string {
  return text.length > SHOWN_LETTERS ? `${text.slice(0, SHOWN_LETTERS)}…` : text;
}

function someOf(texts: string[]): string {
  return texts.slice(0, SHOWN).join(', ') + (texts.length > SHOWN ? ', …' : '');
}
