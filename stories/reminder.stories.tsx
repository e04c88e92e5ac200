import type { Meta, StoryObj } from '@storybook/react-vite';
import { inDays } from './fixtures/sample-story.ts';
import { given } from './fixtures/setup.ts';
import { cutOffCode } from './fixtures/widget-code.ts';
import { outsideTheHomeScreen, withoutPush } from './stage/browser-abilities.ts';
import { contentControls } from './stage/controls.ts';
import { type PrizeCardArgs, SamplePrizeCard } from './stage/sample-widgets.tsx';
import { fill, find, press, see, shows } from './stage/steps.ts';
import { IN_LONG_TEXT, RIGHT_TO_LEFT } from './stage/text-cases.ts';
import { ON_A_PHONE } from './stage/viewports.ts';

// The dialog has no tag of its own. These stories open it from a promotion that is still to come.

export default {
  title: 'Widgets/Reminder',
  render: (args) => <SamplePrizeCard {...args} />,
  parameters: given({ prizes: 'instant', offer: { start: inDays(3) } }),
  ...contentControls('headline'),
} satisfies Meta<PrizeCardArgs>;

type Story = StoryObj<PrizeCardArgs>;

function opensAndSees(text: string): () => Promise<void> {
  return () => press('Remind me').then(shows('dialog p', text));
}

async function setReminder(): Promise<void> {
  await press('Remind me');
  await press('Set reminder');
}

export const ChoosingATime: Story = {
  play: () => press('Remind me').then(() => see('Remind me on')),
};

export const RememberedGuest: Story = {
  parameters: given({ user: 'guest', confirmed: 'ana@example.com', newCreator: true }),
  play: () => press('Remind me').then(() => see('Confirmed as ana@example.com')),
};

export const TimeInThePast: Story = {
  async play() {
    await press('Remind me');
    await fill('Remind me on', '2020-01-01T09:00');
    await press('Set reminder');
    await see('still to come');
  },
};

export const Saved: Story = { play: () => setReminder().then(() => see('Tell me by email')) };

export const SignedInCustomer: Story = {
  parameters: given({ user: 'guest', isCustomer: true, notifications: { mail: 'on' } }),
  play: () => setReminder().then(() => see('We can reach you by email.')),
};

export const AskingForAnAddress: Story = {
  async play() {
    await setReminder();
    await press('Tell me by email');
    await see('Send code');
  },
};

export const Reachable: Story = {
  parameters: given({ notifications: { mail: 'on', pushing: true } }),
  play: () => setReminder().then(() => see('Notifications are on')),
};

export const Unsubscribed: Story = {
  parameters: given({ notifications: { mail: 'off' } }),
  play: () => setReminder().then(() => see('turned our emails off')),
};

export const AccountWithoutAnAddress: Story = {
  parameters: given({ user: 'account' }),
  play: () => setReminder().then(() => see('Add an email address')),
};

export const NoNotificationsInThisBrowser: Story = {
  beforeEach: withoutPush,
  play: () => setReminder().then(() => see('Notifications not supported')),
};

export const AGuestOnAnIphone: Story = {
  beforeEach: outsideTheHomeScreen,
  play: () => setReminder().then(() => see('confirm your email here first')),
};

export const AGuestOnAnIphoneOnTheSite: Story = {
  parameters: given({ onHost: true }),
  beforeEach: outsideTheHomeScreen,
  play: () => setReminder().then(shows('a', 'Sign in')),
};

export const Loading: Story = {
  parameters: given({ faults: { getReminderOffer: 'pending' } }),
  play: opensAndSees('Loading'),
};

export const Offline: Story = {
  parameters: given({ faults: { getReminderOffer: 'offline' } }),
  play: opensAndSees('Storylens cannot be reached'),
};

export const CodeFailsToLoad: Story = {
  async play() {
    await find('button', 'Remind me');
    cutOffCode();
    await press('Remind me');
    await see('Storylens cannot be reached');
  },
};

export const OnAPhone: Story = { ...Saved, globals: ON_A_PHONE };

export const LongText: Story = { ...ChoosingATime, globals: IN_LONG_TEXT };

export const RightToLeft: Story = { ...Saved, globals: RIGHT_TO_LEFT };
