import type { Meta, StoryObj } from '@storybook/react-vite';
import type { CSSProperties, ReactNode } from 'react';
import { see } from './stage/steps.ts';
import { Surface } from './stage/surface.tsx';
import { wordsOf } from './stage/text-cases.ts';
import { isColour, TOKENS, type Token } from './theme/tokens.ts';

export default { title: 'Design/Tokens' } satisfies Meta;

interface TilesProps {
  tokens: Token[];
  /** The property of each swatch that shows its token. */
  shownAs: keyof CSSProperties;
}

function Tiles({ tokens, shownAs }: TilesProps): ReactNode {
  return (
    <ul className="tiles">
      {tokens.map(({ name, light, dark }) => (
        <li key={name}>
          <span className="swatch" style={{ [shownAs]: `var(--_${name})` }} />
          <code dir="ltr">--storylens-{name}</code>
          <span className="hint">{light === dark ? light : `${light}, in dark ${dark}`}</span>
        </li>
      ))}
    </ul>
  );
}

export const Colours: StoryObj = {
  render: () => (
    <Surface>
      <Tiles tokens={TOKENS.filter(isColour)} shownAs="backgroundColor" />
    </Surface>
  ),
  play: () => see('#6d28d9, in dark #b9a0ff'),
};

export const Corners: StoryObj = {
  render: () => (
    <Surface>
      <Tiles tokens={TOKENS.filter(({ name }) => name.endsWith('radius'))} shownAs="borderRadius" />
    </Surface>
  ),
  play: () => see('control-radius'),
};

export const Type: StoryObj = {
  render(_args, context) {
    const { title, description, caption } = wordsOf(context);
    return (
      <Surface>
        <h2>{title}</h2>
        <strong>{caption}</strong>
        <p>{description}</p>
        <p className="hint">
          <code>--storylens-font</code>: {TOKENS.find(({ name }) => name === 'font')?.light}
        </p>
      </Surface>
    );
  },
  play: () => see('Open Sans'),
};
