import type { Decorator } from '@storybook/react-vite';
import { createContext, type ReactNode, useContext, useLayoutEffect } from 'react';
import type { Theme } from '../../widgets/element/widget.ts';

const ThemeContext = createContext<Theme | undefined>(undefined);

/** The toolbar's choice. With none, the device chooses. */
export function useTheme(): Theme | undefined {
  return useContext(ThemeContext);
}

interface PageProps {
  theme?: Theme;
  isRightToLeft: boolean;
  children: ReactNode;
}

function Page({ theme, isRightToLeft, children }: PageProps): ReactNode {
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.style.colorScheme = theme ?? 'light dark';
    root.dir = isRightToLeft ? 'rtl' : 'ltr';
    root.lang = isRightToLeft ? 'ar' : 'en';
  }, [theme, isRightToLeft]);

  return (
    <ThemeContext value={theme}>
      <main className="stage">{children}</main>
    </ThemeContext>
  );
}

export const withPage: Decorator = (Story, { globals: { theme, text } }) => (
  <Page theme={theme === 'device' ? undefined : theme} isRightToLeft={text === 'rtl'}>
    <Story />
  </Page>
);
