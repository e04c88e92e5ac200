import type { ArgTypes, Meta, StoryObj } from '@storybook/react-vite';
import { given } from './fixtures/setup.ts';
import { find, see } from './stage/steps.ts';
import { type Brand, controlName } from './theme/brand.ts';
import { Playground as BrandPlayground } from './theme/playground.tsx';
import { isColour, type Scheme, TOKENS, type Token } from './theme/tokens.ts';

interface Control {
  name: string;
  value: string | number;
  type: ArgTypes[string];
}

function colourControl(token: Token, scheme: Scheme): Control {
  const table = { category: `Colours, ${scheme}` };
  return {
    name: controlName(token, scheme),
    value: token[scheme],
    type: { control: 'color', table },
  };
}

function shapeControl({ name, light }: Token): Control {
  const table = { category: 'Type and shape' };
  if (!light.endsWith('px')) return { name, value: light, type: { control: 'text', table } };
  const control = { type: 'range', min: 0, max: 32 } as const;
  return { name, value: Number.parseInt(light, 10), type: { control, table } };
}

const CONTROLS = [
  ...TOKENS.filter((token) => !isColour(token)).map(shapeControl),
  ...TOKENS.filter(isColour).map((token) => colourControl(token, 'light')),
  ...TOKENS.filter(isColour).map((token) => colourControl(token, 'dark')),
];

export default {
  title: 'Design/Brand theme',
  render: (brand) => <BrandPlayground brand={brand} />,
  args: Object.fromEntries(CONTROLS.map(({ name, value }) => [name, value])),
  argTypes: Object.fromEntries(CONTROLS.map(({ name, type }) => [name, type])),
  parameters: given({ user: 'guest', chats: 'read', prizes: 'instant' }),
} satisfies Meta<Brand>;

async function play(): Promise<void> {
  await see('Enter to win');
  await see('Get replies by email');
  await find('storylens-wizard[state=ready]');
  await see('The text is readable');
}

export const Playground: StoryObj<Brand> = {
  args: { primary: '#0f6b63', 'dark-primary': '#5eead4', 'dark-on-primary': '#04302b' },
  play,
};

export const PaperAndInk: StoryObj<Brand> = {
  args: {
    font: 'Georgia, serif',
    radius: 2,
    'control-radius': 2,
    primary: '#9a3412',
    background: '#f6efe2',
    surface: '#fffaf0',
    text: '#2b2118',
    muted: '#675646',
    border: '#dccfb8',
    'dark-primary': '#fdba74',
    'dark-on-primary': '#2b1505',
    'dark-background': '#17120d',
    'dark-surface': '#231b14',
    'dark-text': '#f8f0e3',
    'dark-muted': '#bfae99',
    'dark-border': '#45372a',
  },
  play,
};
