import type { Meta, StoryObj } from '@storybook/react-vite';
import type { PlayerElement } from 'storylens/widgets';
import type { StickerSample } from './fixtures/sample-stickers.ts';
import { given, type Setup } from './fixtures/setup.ts';
import { contentControls } from './stage/controls.ts';
import { type PlayerArgs, SamplePlayer } from './stage/sample-widgets.tsx';
import { find, see } from './stage/steps.ts';
import { IN_LONG_TEXT, RIGHT_TO_LEFT } from './stage/text-cases.ts';

const content = contentControls('title', 'question', 'prize', 'link');

export default {
  title: 'Widgets/Stickers',
  // Untracked, so that no story finds the answer that another gave.
  render: (args) => <SamplePlayer tracking="off" {...args} />,
  args: { width: 324, ...content.args },
  argTypes: {
    width: { control: { type: 'range', min: 160, max: 540, step: 4 } },
    ...content.argTypes,
  },
} satisfies Meta<PlayerArgs>;

type Story = StoryObj<PlayerArgs>;

async function startAndPause(): Promise<void> {
  const player = await find<PlayerElement>('storylens-player[state=ready]');
  player.play();
  await find('[part~=sticker]');
  player.pause();
}

function showing(stickers: StickerSample): Story {
  return { parameters: given({ stickers }), play: startAndPause };
}

function answering(setup: Setup, option: number, outcome: string): Story {
  return {
    parameters: given(setup),
    async play() {
      await startAndPause();
      (await find(`.option:nth-child(${option + 1})`)).click();
      await see(outcome);
    },
  };
}

export const Text: Story = showing('text');

export const Link: Story = showing('link');

export const Product: Story = showing('product');

export const Poll: Story = showing('poll');

export const PollSending: Story = answering(
  { stickers: 'poll', faults: { answerPoll: 'pending' } },
  0,
  'Sending',
);

export const PollAnswered: Story = answering({ stickers: 'poll' }, 0, 'votes');

export const PollOffline: Story = answering(
  { stickers: 'poll', faults: { answerPoll: 'offline' } },
  0,
  'Try again',
);

export const PollChanged: Story = answering(
  {
    stickers: 'poll',
    faults: { answerPoll: { code: 'failed-precondition', message: 'Changed.' } },
  },
  0,
  'has changed',
);

export const Quiz: Story = showing('quiz');

export const QuizRight: Story = answering({ stickers: 'quiz' }, 1, 'right!');

export const QuizWrong: Story = answering({ stickers: 'quiz' }, 0, 'Right answer');

export const Countdown: Story = showing('countdown');

export const CountdownOver: Story = showing('countdownOver');

/** Stickers that were saved without a place. */
export const InAColumn: Story = showing('unplaced');

export const Small: Story = { ...Quiz, args: { width: 200 } };

export const LongText: Story = { ...QuizWrong, globals: IN_LONG_TEXT };

export const RightToLeft: Story = { ...QuizWrong, globals: RIGHT_TO_LEFT };

export const InABrandKit: Story = answering({ stickers: 'poll', hasKit: true }, 0, 'votes');
