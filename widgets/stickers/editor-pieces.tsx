import { type IconNode, Plus } from 'lucide';
import type { ReactNode } from 'react';
import { STORY_LIMITS } from '../../sdk/model/stories/limits.ts';
import { Icon } from '../ui/icon.tsx';
import { TextField } from '../ui/text-field.tsx';
import { useTranslate } from '../ui/use-translate.ts';

interface AddButtonProps {
  icon: IconNode;
  name: string;
  detail: string;
  onClick(): void;
}

export function AddButton({ icon, name, detail, onClick }: AddButtonProps): ReactNode {
  return (
    <button type="button" className="offer" onClick={onClick}>
      <Icon of={icon} />
      <span className="about">
        <strong dir="auto">{name}</strong>
        <span className="hint">{detail}</span>
      </span>
      <Icon of={Plus} size={18} />
    </button>
  );
}

interface LabelFieldProps {
  value: string;
  /** What the button says if this is left empty. */
  fallback: string;
  onChange(value: string): void;
}

export function LabelField({ fallback, ...field }: LabelFieldProps): ReactNode {
  const t = useTranslate();
  return (
    <TextField
      {...field}
      label={t('wizard.buttons.text', 'Button text')}
      dir="auto"
      autoComplete="off"
      placeholder={fallback}
      maxLength={STORY_LIMITS.labelLength}
    />
  );
}

/** As a browser's address bar would show it. */
export function shortLink(url: string): string {
  const short = url.replace(/^https?:\/\/(www\.)?|\/$/g, '');
  try {
    return decodeURI(short);
  } catch {
    // Its percent signs stand for no letters.
    return short;
  }
}
