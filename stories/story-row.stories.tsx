import type { Meta, StoryObj } from '@storybook/react-vite';
import type { PlayerElement, StoryRowElement } from 'storylens/widgets';
import { rowStoryId } from './fixtures/playlists.ts';
import { given, NO_SUCH_STORY, SITE_NOT_ALLOWED } from './fixtures/setup.ts';
import { choiceControl, contentControls } from './stage/controls.ts';
import { SampleStoryRow, type StoryRowArgs } from './stage/sample-widgets.tsx';
import { find, see, shows } from './stage/steps.ts';
import { IN_LONG_TEXT, RIGHT_TO_LEFT } from './stage/text-cases.ts';
import { ON_A_PHONE } from './stage/viewports.ts';

const content = contentControls('title');

export default {
  title: 'Widgets/Story row',
  render: (args) => <SampleStoryRow {...args} />,
  args: { shape: 'bubbles', ...content.args },
  argTypes: { shape: choiceControl(['bubbles', 'cards']), ...content.argTypes },
} satisfies Meta<StoryRowArgs>;

type Story = StoryObj<StoryRowArgs>;

async function watchThird(): Promise<StoryRowElement> {
  const row = await find<StoryRowElement>('storylens-story-row[state=ready]');
  row.show(rowStoryId(2));
  const player = await find<PlayerElement>('storylens-player[playback=playing]');
  player.pause();
  const moving = row.shadowRoot?.getAnimations() ?? [];
  await Promise.allSettled(moving.map(({ finished }) => finished));
  return row;
}

export const Bubbles: Story = { play: shows('[part~=story]') };

export const Cards: Story = { ...Bubbles, args: { shape: 'cards' } };

export const OneSeen: Story = {
  async play() {
    (await watchThird()).close();
    await find('[part~=seen]:focus');
  },
};

export const Viewer: Story = {
  async play() {
    await watchThird();
  },
};

export const ViewerOnAPhone: Story = { ...Viewer, globals: ON_A_PHONE };

export const Loading: Story = {
  parameters: given({ faults: { getPlaylist: 'pending' } }),
  play: shows('.waiting'),
};

export const NothingOnTheAir: Story = {
  parameters: given({ rowLength: 0 }),
  play: shows('storylens-story-row[empty]'),
};

export const Offline: Story = {
  parameters: given({ faults: { getPlaylist: 'offline' } }),
  play: shows('button', 'Try again'),
};

export const NotFound: Story = {
  parameters: given({ faults: { getPlaylist: NO_SUCH_STORY } }),
  play: shows('storylens-story-row[empty][state=error]'),
};

export const SiteNotAllowed: Story = {
  parameters: given({ faults: { getPlaylist: SITE_NOT_ALLOWED } }),
  play: () => see('not allowed'),
};

export const LongText: Story = { ...Cards, globals: IN_LONG_TEXT };

export const RightToLeft: Story = { ...Bubbles, globals: RIGHT_TO_LEFT };

export const InABrandKit: Story = { ...Cards, parameters: given({ hasKit: true }) };
