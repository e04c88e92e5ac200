import './segments.css';
import type { ReactNode } from 'react';
import type { Message } from '../../sdk/model/messages/message.ts';
import { Button } from '../../widgets/ui/button.tsx';
import { useTranslate } from '../../widgets/ui/use-translate.ts';

interface SegmentsProps<Value extends string> {
  label: string;
  options: readonly (readonly [Value, Message])[];
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

/** A few buttons side by side, of which one is pressed. */
export function Segments<Value extends string>(props: SegmentsProps<Value>): ReactNode {
  const t = useTranslate();
  const { label, options, value: chosen, onChange } = props;
  return (
    <fieldset className="segments" aria-label={label}>
      {options.map(([value, name]) => (
        <Button key={value} aria-pressed={value === chosen} onClick={() => onChange(value)}>
          {t(name)}
        </Button>
      ))}
    </fieldset>
  );
}
