import type { Decorator } from '@storybook/react-vite';
import { createContext, type ReactNode, useContext, useLayoutEffect } from 'react';
import type { Labels, Theme } from 'storylens/widgets';
import { LONG_LABELS } from '../fixtures/long-labels.ts';
import type { TextCase } from '../fixtures/words.ts';

/** What the toolbar has the page set on every widget. */
export interface PageSettings {
  theme?: Theme | '';
  labels?: Labels;
}

const PageContext = createContext<PageSettings>({});

export function usePage(): PageSettings {
  return useContext(PageContext);
}

interface PageProps {
  theme?: Theme;
  text: TextCase;
  children: ReactNode;
}

function Page({ theme, text, children }: PageProps): ReactNode {
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.style.colorScheme = theme ?? 'light dark';
    root.dir = text === 'rtl' ? 'rtl' : 'ltr';
    root.lang = text === 'rtl' ? 'ar' : 'en';
  }, [theme, text]);

  return (
    <PageContext value={{ theme, labels: text === 'long' ? LONG_LABELS : undefined }}>
      <main className="stage">{children}</main>
    </PageContext>
  );
}

export const withPage: Decorator = (Story, { globals: { theme, text } }) => (
  <Page theme={theme === 'device' ? undefined : theme} text={text}>
    <Story />
  </Page>
);
