import './playground.css';
import type { ReactNode } from 'react';
import { CopyField } from '../../widgets/ui/copy-field.tsx';
import { Notice } from '../../widgets/ui/notice.tsx';
import {
  SampleChatDrawer,
  SamplePlayer,
  SamplePrizeCard,
  SampleWizard,
} from '../stage/sample-widgets.tsx';
import { Surface } from '../stage/surface.tsx';
import { type Brand, brandCss } from './brand.ts';
import { contrastProblems } from './contrast.ts';

const MOST_ROWS = 14;

/** The widgets wear the very text that is offered for copying. */
export function Playground({ brand }: { brand: Brand }): ReactNode {
  const css = brandCss(brand) || '/* These are the defaults, which need no CSS. */';
  const problems = [...contrastProblems(brand, 'light'), ...contrastProblems(brand, 'dark')];
  const rows = Math.min(MOST_ROWS, css.split('\n').length + 1);

  return (
    <div className="playground">
      <style>{css}</style>
      <Surface>
        <CopyField
          label="CSS"
          action="Copy the CSS"
          hint="Change the controls, then paste this into your page."
          text={css}
          rows={rows}
        />
        {problems.map((problem) => (
          <Notice key={problem} tone="warning">
            {problem}
          </Notice>
        ))}
        {problems.length === 0 && (
          <Notice tone="success">The text is readable, in light and in dark.</Notice>
        )}
      </Surface>
      <SamplePrizeCard />
      <SampleChatDrawer inline />
      <SamplePlayer />
      <SampleWizard step="touchpoint" />
    </div>
  );
}
