import { ChevronDown, Languages, Trash2 } from 'lucide';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Message } from '../../../sdk/model/messages/message.ts';
import { sumOf } from '../../../sdk/model/reports/sum.ts';
import { TOO_MANY_LANGUAGES, withoutLanguage } from '../../../sdk/model/versions/edit-versions.ts';
import { languageName } from '../../../sdk/model/versions/language-tags.ts';
import {
  languagesOf,
  VERSION_LIMITS,
  type Versions,
} from '../../../sdk/model/versions/versions.ts';
import { Button } from '../button.tsx';
import { ConfirmDialog } from '../confirm-dialog.tsx';
import { Icon } from '../icon.tsx';
import { Notice } from '../notice.tsx';
import { useTranslate } from '../use-translate.ts';
import { AddLanguage } from './add-language.tsx';
import { Standing } from './standing.tsx';
import { VersionFields } from './version-fields.tsx';
import { countUntranslated, type VersionPart } from './version-parts.ts';

interface VersionsEditorProps {
  parts: VersionPart[];
  /** Words that a reader gets with these, but that are written on other pages. They count too. */
  elsewhere?: VersionPart[];
  /** Languages to offer although these parts have nothing in them yet. */
  expected?: string[];
  /** Why a save was refused. It shows below them all, as its language may be out of sight. */
  problem?: Message;
  /** The whole `versions` of each part that has changed, by its key. */
  onChange(changed: Record<string, Versions>): void;
  /** Tells a preview which language is being written, or that none is. */
  onShow?(language: string | undefined): void;
  /** What else belongs under a language's fields. */
  children?(language: string): ReactNode;
}

/** Where an owner writes their words in further languages. It is one folded line until they do. */
export function VersionsEditor(props: VersionsEditorProps): ReactNode {
  const { parts, elsewhere = [], expected = [], problem, onChange, onShow, children } = props;
  const t = useTranslate();
  const [isOpen, setOpen] = useState(false);
  // A language is stored with its first text, and must not leave the screen with its last.
  const [begun, setBegun] = useState<string[]>([]);
  const [chosen, setChosen] = useState<string>();
  const [isRemoving, setRemoving] = useState(false);
  const summary = useRef<HTMLElement>(null);
  const chosenTab = useRef<HTMLButtonElement>(null);
  const [additions, setAdditions] = useState(0);

  const written = languagesOf(parts.map(({ thing }) => thing));
  const languages = [...new Set([...written, ...expected, ...begun])].sort();
  const language = languages.find((one) => one === chosen) ?? languages[0];
  const shown = isOpen ? language : undefined;
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a change of language is news.
  useEffect(() => {
    onShow?.(shown);
    return () => onShow?.(undefined);
  }, [shown]);
  useEffect(() => {
    if (additions > 0) chosenTab.current?.focus();
  }, [additions]);

  function keep(kept: string): void {
    if (!begun.includes(kept)) setBegun([...begun, kept]);
    setChosen(kept);
  }

  function remove(removed: string): void {
    const having = parts.filter(({ thing }) => thing.versions?.[removed]);
    const changed = having.map(({ key, thing }) => [key, withoutLanguage(thing, removed)]);
    if (changed.length > 0) onChange(Object.fromEntries(changed));
    setBegun(begun.filter((one) => one !== removed));
    summary.current?.focus();
  }

  const name = (tag: string): string => languageName(tag, t.locale);
  const byName = [...languages].sort((one, other) =>
    name(one).localeCompare(name(other), t.locale),
  );
  const counted = [...parts, ...elsewhere];
  const standing = (tags: string[]): ReactNode => (
    <Standing untranslated={sumOf(tags.map((tag) => countUntranslated(counted, tag)))} />
  );

  return (
    <>
      <details className="versions" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary ref={summary}>
          <Icon of={Languages} size={18} />
          <span className="versions-title">
            {language
              ? t('wizard.versions.title', 'Other languages')
              : t('wizard.versions.add', 'Add a language')}
          </span>
          {language && !isOpen && standing(languages)}
          <Icon of={ChevronDown} size={18} />
        </summary>
        {isOpen && (
          <div className="versions-body">
            <p className="hint">
              {t(
                'wizard.versions.hint',
                'People get the version in their own language. Where there is none, they get your original words.',
              )}
            </p>
            {language && (
              <>
                <div className="version-tabs">
                  {byName.map((tag) => (
                    <button
                      key={tag}
                      ref={tag === language ? chosenTab : undefined}
                      type="button"
                      className="button"
                      aria-pressed={tag === language}
                      onClick={() => setChosen(tag)}
                    >
                      {name(tag)} {standing([tag])}
                    </button>
                  ))}
                </div>
                <VersionFields
                  key={language}
                  parts={parts}
                  language={language}
                  onChange={(key, versions) => {
                    keep(language);
                    onChange({ [key]: versions });
                  }}
                />
                {children?.(language)}
                {(written.includes(language) || !expected.includes(language)) && (
                  <Button
                    look="quiet"
                    icon={Trash2}
                    onClick={() =>
                      written.includes(language) ? setRemoving(true) : remove(language)
                    }
                  >
                    {t('wizard.versions.remove', 'Remove this language')}
                  </Button>
                )}
              </>
            )}
            {languages.length < VERSION_LIMITS.languages ? (
              <AddLanguage
                taken={languages}
                onAdd={(added) => {
                  keep(added);
                  setAdditions(additions + 1);
                }}
              />
            ) : (
              <p className="hint">{t(TOO_MANY_LANGUAGES)}</p>
            )}
          </div>
        )}
        {isRemoving && language && (
          <ConfirmDialog
            heading={t('wizard.versions.removeHeading', 'Remove this language: {language}?', {
              language: name(language),
            })}
            action={t('wizard.versions.removeAction', 'Remove')}
            onConfirm={() => remove(language)}
            onClose={() => setRemoving(false)}
          >
            {t(
              'wizard.versions.removeEffect',
              'What you wrote in it is deleted, and its readers get your original words.',
            )}
          </ConfirmDialog>
        )}
      </details>
      {problem && <Notice tone="problem">{t(problem)}</Notice>}
    </>
  );
}
