import type { Meta, StoryContext, StoryObj } from '@storybook/react-vite';
import type { ChatDrawerElement } from 'storylens/widgets';
import { permissionDenied } from '../sdk/model/accounts/permissions.ts';
import { MAX_MESSAGE_LENGTH } from '../sdk/model/chats/chat.ts';
import { accentOf } from '../sdk/model/kits/kit-style.ts';
import { samplePhoto } from './fixtures/files.ts';
import { CHAT_ID, STORY_ID, sampleId } from './fixtures/ids.ts';
import { CAFE_KIT } from './fixtures/kits.ts';
import { given } from './fixtures/setup.ts';
import { cutOffCode } from './fixtures/widget-code.ts';
import { contentControls, FLAG_CONTROL } from './stage/controls.ts';
import { type ChatDrawerArgs, SampleChatDrawer } from './stage/sample-widgets.tsx';
import { choose, fill, find, press, scrollToText, see, shows } from './stage/steps.ts';
import { IN_LONG_TEXT, RIGHT_TO_LEFT, wordsOf } from './stage/text-cases.ts';
import { ON_A_PHONE } from './stage/viewports.ts';

const content = contentControls('brand', 'question', 'answer');

export default {
  title: 'Widgets/Chat drawer',
  render: (args) => <SampleChatDrawer {...args} />,
  args: { open: true, inline: false, ...content.args },
  argTypes: {
    open: FLAG_CONTROL,
    inline: FLAG_CONTROL,
    ...content.argTypes,
  },
} satisfies Meta<ChatDrawerArgs>;

type Story = StoryObj<ChatDrawerArgs>;

const CHATTED = given({ user: 'guest', chats: 'read' });
const ALL_CHATS = { recipient: '' };

async function ask(context: StoryContext<ChatDrawerArgs>): Promise<void> {
  await fill('Message', wordsOf(context).question);
  await press('Send');
}

export const Launcher: Story = {
  args: { open: false },
  play: shows('[part~=launcher]'),
};

export const UnreadReplies: Story = {
  args: { open: false },
  parameters: given({ user: 'guest', chats: 'unread' }),
  play: shows('[part~=badge]'),
};

export const Empty: Story = { play: () => see('Say hello') };

export const Conversation: Story = { parameters: CHATTED, play: () => see('Get replies by email') };

export const Inline: Story = { ...Conversation, args: { inline: true } };

/** They load as the button nears the view, so it stays only while they are on their way. */
export const EarlierMessages: Story = {
  parameters: given({ user: 'guest', chats: 'long', faults: { listMessages: 'pending' } }),
  play: () => see('Get replies by email').then(() => scrollToText('Show earlier')),
};

export const StoryAttached: Story = {
  async play(context) {
    const { question, title } = wordsOf(context);
    const drawer = await find<ChatDrawerElement>('storylens-chat-drawer');
    drawer.prefill({ message: question, story: STORY_ID });
    await see(title);
  },
};

export const Sending: Story = {
  parameters: given({ faults: { sendMessage: 'pending' } }),
  play: (context) => ask(context).then(() => see('Sending')),
};

export const NotSent: Story = {
  parameters: given({
    ...CHATTED.setup,
    faults: { sendMessage: 'offline', myChatsWith: 'dropped' },
  }),
  play: (context) => ask(context).then(() => see('Not sent')),
};

export const Refused: Story = {
  parameters: given({
    faults: {
      sendMessage: {
        code: 'permission-denied',
        message: 'This person is not taking messages from you.',
      },
    },
  }),
  play: (context) => ask(context).then(() => see('not taking messages')),
};

export const TooLong: Story = {
  async play() {
    await fill('Message', 'A sample sentence. '.repeat(MAX_MESSAGE_LENGTH / 10));
    await see('can be at most');
  },
};

export const UploadingAPicture: Story = {
  parameters: given({ faults: { upload: 'pending' } }),
  async play() {
    await choose(await samplePhoto());
    await find('progress[value]');
  },
};

export const Options: Story = {
  parameters: CHATTED,
  play: () => press('Options').then(() => see('Tell me by email')),
};

export const RepliesByEmail: Story = {
  parameters: CHATTED,
  play: () => press('Get replies by email').then(() => see('Send code')),
};

export const BlockedAndReporting: Story = {
  parameters: given({ user: 'guest', chats: 'blocked' }),
  async play() {
    await press('Options');
    await press('Report');
    await see('Send report');
  },
};

export const Reported: Story = {
  parameters: CHATTED,
  async play() {
    await press('Options');
    await press('Report');
    await press('Send report');
    await see('A manager will look at it');
  },
};

export const BegunOnAnotherSite: Story = {
  args: { chat: CHAT_ID },
  parameters: given({ user: 'account', chats: 'from-a-partner' }),
  play: () => press('Options').then(() => see('which can read it too')),
};

/** As a brand's members see it: with who answered, and with a button that the page has added. */
export const InAnInbox: Story = {
  args: {
    inline: true,
    chat: CHAT_ID,
    children: (
      <button type="button" slot="actions">
        Mark as done
      </button>
    ),
  },
  parameters: given({ user: 'account', chats: 'of-a-brand' }),
  play: () => see('Maya'),
};

export const AllChats: Story = {
  args: ALL_CHATS,
  parameters: given({ user: 'guest', chats: 'unread' }),
  play: () => see('Sample shop'),
};

export const ManyChats: Story = {
  args: ALL_CHATS,
  parameters: given({ user: 'guest', chats: 'many' }),
  play: () => scrollToText('Show more'),
};

export const NoChats: Story = { args: ALL_CHATS, play: () => see('No chats yet') };

export const Loading: Story = {
  parameters: given({ faults: { getRecipient: 'pending' } }),
  play: () => see('Loading'),
};

export const Offline: Story = {
  parameters: given({ faults: { getRecipient: 'offline' } }),
  play: () => see('No connection'),
};

export const UnknownRecipient: Story = {
  parameters: given({
    faults: {
      getRecipient: {
        code: 'not-found',
        message: 'This person cannot be found. They may have left.',
      },
    },
  }),
  play: () => see('cannot be found'),
};

export const MissingChat: Story = {
  args: { chat: sampleId(99) },
  play: () => see('This chat is not here'),
};

export const NotAllowedToChat: Story = {
  parameters: given({
    user: 'account',
    faults: {
      myChatsWith: { code: 'permission-denied', message: permissionDenied('chat') },
    },
  }),
  play: () => see('Allow it'),
};

export const FailsToOpen: Story = {
  args: { open: false },
  async play() {
    await find('[part~=launcher]');
    cutOffCode();
    await press('Chat');
    await see('Storylens cannot be reached');
  },
};

/** One that floats shows nothing at all. */
export const CodeFailsToLoad: Story = {
  args: { inline: true },
  beforeEach: cutOffCode,
  play: () => see('Please try again later'),
};

export const OnAPhone: Story = { ...Conversation, globals: ON_A_PHONE };

export const LongText: Story = { ...Conversation, globals: IN_LONG_TEXT };

export const LongTextInTheList: Story = { ...AllChats, globals: IN_LONG_TEXT };

export const RightToLeft: Story = { ...Conversation, globals: RIGHT_TO_LEFT };

export const InABrandKit: Story = {
  parameters: given({ user: 'guest', chats: 'read', hasKit: true }),
  play: () => see('Get replies by email'),
};

export const NewChatInABrandKit: Story = {
  parameters: given({ hasKit: true }),
  play: () => see(CAFE_KIT.name).then(shows('.greeting')),
};

/** It has asked the server nothing. The colour is from its snippet. */
export const LauncherInABrandKit: Story = {
  ...Launcher,
  args: { open: false, accent: accentOf(CAFE_KIT) },
};
