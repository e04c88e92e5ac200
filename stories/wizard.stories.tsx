import type { Meta, StoryObj } from '@storybook/react-vite';
import { fireEvent } from 'storybook/test';
import { WIZARD_STEPS } from '../sdk/model/links/site-paths.ts';
import { STORY_LIMITS } from '../sdk/model/stories/limits.ts';
import { NO_CONTENT } from '../sdk/model/stories/story.ts';
import { DAY_MS } from '../sdk/model/time/durations.ts';
import { stillOf } from './fixtures/artwork.ts';
import { unplug } from './fixtures/camera.ts';
import { blankPicture, samplePhoto, unreadableFile } from './fixtures/files.ts';
import { CREATOR_ID, sampleId } from './fixtures/ids.ts';
import { SAMPLE_VERSIONS } from './fixtures/sample-story.ts';
import { type Fault, given, NO_SUCH_STORY } from './fixtures/setup.ts';
import { CODE_OF_ANOTHER_STORY } from './fixtures/stories.ts';
import { cutOffCode } from './fixtures/widget-code.ts';
import { choiceControl, contentControls } from './stage/controls.ts';
import { SampleChatDrawer, SampleWizard, type WizardArgs } from './stage/sample-widgets.tsx';
import { choose, fill, find, press, scrollToText, see, shows } from './stage/steps.ts';
import { IN_LONG_TEXT, RIGHT_TO_LEFT } from './stage/text-cases.ts';
import { ON_A_PHONE } from './stage/viewports.ts';

const content = contentControls('title', 'description', 'link');

export default {
  title: 'Widgets/Wizard',
  render: (args) => <SampleWizard {...args} />,
  parameters: given({ user: 'guest' }),
  args: { step: 'start', ...content.args },
  argTypes: { step: choiceControl(WIZARD_STEPS), ...content.argTypes },
} satisfies Meta<WizardArgs>;

type Story = StoryObj<WizardArgs>;

const NEW_STORY = { story: '' };
const CHANGED_ELSEWHERE: Fault = {
  code: 'aborted',
  message: 'This story was changed in another window.',
};
const DRAFT = { published: false };
const ONLY_A_POSTER = given({ story: { ...NO_CONTENT, ...DRAFT } });
const ALL_TOUCHPOINTS = Array.from({ length: STORY_LIMITS.touchpoints }, (_, index) => ({
  id: sampleId(80 + index),
  kind: 'message' as const,
  label: `Sample button ${index + 1}`,
  place: { x: 0.5, y: 0.15 * (index + 1) },
}));

const seePreview = shows('[part~=poster]');

/** The wizard saves as one types. */
function typesAndSees(text: string): () => Promise<void> {
  return () => fill('Name', 'A sample name').then(() => see(text));
}

async function addCode(code: string): Promise<void> {
  await press('Add another code');
  await fill('Your own code', code);
  await press('Done');
}

export const StartEmpty: Story = {
  args: NEW_STORY,
  parameters: given({ newCreator: true }),
  play: () => see('Untitled story'),
};

export const StartAfterAReload: Story = { args: NEW_STORY, play: () => see('Go on with a story') };

export const MyStories: Story = { play: () => press('My stories').then(shows('dialog li')) };

export const MyStoriesEmpty: Story = {
  ...StartEmpty,
  play: () => press('My stories').then(() => see('will be here')),
};

export const DeletingAStory: Story = {
  async play() {
    await press('My stories');
    await press('Delete');
    await see('This cannot be undone');
  },
};

export const UnpublishedChanges: Story = { play: typesAndSees('Unpublished changes') };

export const Start: Story = { play: seePreview };

export const PosterEmpty: Story = {
  args: { ...NEW_STORY, step: 'story' },
  play: () => see('Choose a poster'),
};

export const Poster: Story = { args: { step: 'story' }, play: () => see('Tracks well') };

export const PosterTooLikeAnother: Story = {
  args: { step: 'story' },
  parameters: given({ lookAlikes: ['same', 'alike'] }),
  play: () => see('too like another of yours'),
};

export const PosterOfASeries: Story = {
  args: { step: 'story' },
  parameters: given({ lookAlikes: ['alike'] }),
  play: () => see('make the part that differs larger'),
};

export const PosterHardToTrack: Story = {
  args: PosterEmpty.args,
  async play() {
    await choose(await blankPicture());
    await see('You can still publish it');
  },
};

export const PosterStraightening: Story = {
  args: PosterEmpty.args,
  parameters: given({ faults: { upload: 'pending' } }),
  async play() {
    await choose(await samplePhoto());
    await see('Straighten your poster');
  },
};

export const PosterCornerHeld: Story = {
  ...PosterStraightening,
  async play() {
    await choose(await samplePhoto());
    await fireEvent.keyDown(await find('button', 'Top left corner'), { key: 'ArrowRight' });
    await find('.magnifier');
  },
};

export const PosterRefused: Story = {
  args: PosterEmpty.args,
  play: () => choose(unreadableFile()).then(() => see('Choose another file')),
};

export const PosterFromTheCamera: Story = {
  args: PosterEmpty.args,
  play: () => press('Take a photo').then(() => see('Take it')),
};

export const VideoEmpty: Story = {
  args: { step: 'video' },
  parameters: ONLY_A_POSTER,
  play: () => see('Add a video or pictures'),
};

export const Video: Story = { args: { step: 'video' }, play: () => see('Fill the poster') };

export const TransparentVideo: Story = {
  ...Video,
  parameters: given({ hasArt: true }),
  play: () => see('Transparent'),
};

export const VideoUploading: Story = {
  args: { step: 'video' },
  parameters: given({ faults: { upload: 'pending' } }),
  async play() {
    await choose(await samplePhoto(), 'Add a video');
    await find('button', 'Pause');
  },
};

export const VideoUploadPaused: Story = {
  args: { step: 'video' },
  parameters: given({ ...ONLY_A_POSTER.setup, faults: { upload: 'pending' } }),
  async play() {
    await choose(await samplePhoto());
    await press('Pause');
    await see('Paused');
  },
};

export const VideoWaitingForAConnection: Story = {
  args: { step: 'video' },
  parameters: given({ ...ONLY_A_POSTER.setup, faults: { upload: 'offline' } }),
  async play() {
    await choose(await samplePhoto());
    await see('Waiting for a connection');
  },
};

export const VideoPreparing: Story = {
  args: { step: 'video' },
  parameters: given({ video: 'transcoding' }),
  play: shows('progress[value="0.6"]'),
};

export const VideoCaptionsRefused: Story = {
  ...Video,
  async play() {
    await press('Remove captions');
    await choose(unreadableFile(), 'Add captions');
    await see('No captions were found');
  },
};

export const VideoRecorder: Story = {
  ...VideoEmpty,
  play: () => press('Record a clip').then(() => see('Start recording')),
};

export const VideoRecording: Story = {
  ...VideoEmpty,
  async play() {
    await press('Record a clip');
    await press('Start recording');
    await see('Stop and add');
  },
};

export const VideoAskingForTheCamera: Story = {
  args: { step: 'video' },
  parameters: given({ ...ONLY_A_POSTER.setup, camera: 'asking' }),
  play: () => press('Record a clip').then(() => see('Starting the camera')),
};

export const VideoCameraRefused: Story = {
  args: { step: 'video' },
  parameters: given({ ...ONLY_A_POSTER.setup, camera: 'refused' }),
  play: () => press('Record a clip').then(() => see('The camera is not allowed')),
};

export const CameraStopped: Story = {
  args: PosterEmpty.args,
  async play() {
    await press('Take a photo');
    await see('Take it');
    unplug((await find<HTMLVideoElement>('video.viewfinder')).srcObject as MediaStream);
    await see('The camera has stopped');
  },
};

export const VideoUnavailable: Story = {
  args: { step: 'video' },
  parameters: given({
    ...ONLY_A_POSTER.setup,
    config: { videoUnavailable: 'This server cannot take videos. Pictures still work.' },
  }),
  play: () => see('Add pictures'),
};

export const TouchpointsEmpty: Story = {
  args: { step: 'touchpoint' },
  parameters: ONLY_A_POSTER,
  play: () => see('What you add gets a place here'),
};

export const Touchpoints: Story = {
  args: { step: 'touchpoint' },
  play: () => see('Drag each one to its place'),
};

export const TouchpointsWithoutAPoster: Story = {
  args: { step: 'touchpoint' },
  parameters: given({ story: { poster: undefined } }),
  play: () => scrollToText('Placing needs a poster'),
};

export const TouchpointsAtTheLimit: Story = {
  args: { step: 'touchpoint' },
  parameters: given({ story: { touchpoints: ALL_TOUCHPOINTS } }),
  play: () => see('A story holds up to'),
};

export const TouchpointWithABadLink: Story = {
  ...TouchpointsEmpty,
  async play() {
    await press('Link');
    await fill('Web address', 'not a link');
    await press('Done');
    await find('[aria-invalid=true]');
  },
};

export const TouchpointRemoved: Story = {
  ...Touchpoints,
  play: () => press('Remove').then(() => see('Undo')),
};

export const Social: Story = { ...Touchpoints, args: { step: 'social' } };

export const SocialForm: Story = {
  ...Social,
  play: () => press('YouTube').then(() => see('User name or link')),
};

export const SocialNameOnLinkedIn: Story = {
  ...Social,
  async play() {
    await press('LinkedIn');
    await fill('User name or link', 'sample');
    await see('Whose page is it?');
  },
};

export const Gifts: Story = { ...Touchpoints, args: { step: 'gifts' } };

export const GiftsAsAGuest: Story = {
  args: { step: 'gifts' },
  parameters: ONLY_A_POSTER,
  play: () => see('Promotions need an account'),
};

export const GiftsToChooseFrom: Story = {
  args: { step: 'gifts' },
  parameters: given({ ...ONLY_A_POSTER.setup, user: 'account', onHost: true }),
  play: () => see('Open until'),
};

export const GiftsWithNoPromotion: Story = {
  args: { step: 'gifts' },
  parameters: given({ ...ONLY_A_POSTER.setup, user: 'account', onHost: true, newCreator: true }),
  play: () => see('no promotion running'),
};

export const GiftByItsLink: Story = {
  args: { step: 'gifts' },
  parameters: given({ ...ONLY_A_POSTER.setup, user: 'account' }),
  play: () => press('Attach a promotion').then(() => see('Its link')),
};

export const ReadyWithoutAPoster: Story = {
  args: { ...NEW_STORY, step: 'ready' },
  play: () => see('A story needs a poster'),
};

export const ReadyToPublish: Story = {
  args: { step: 'ready' },
  parameters: given({ story: DRAFT }),
  play: seePreview,
};

export const AddingALanguage: Story = {
  args: { step: 'ready' },
  parameters: given({ story: DRAFT }),
  play: () => press('Add a language').then(shows('select', 'Language to add')),
};

export const WritingInOtherLanguages: Story = {
  args: { step: 'ready' },
  parameters: given({ story: { ...DRAFT, versions: SAMPLE_VERSIONS }, stickers: 'poll' }),
  async play() {
    await press('Other languages');
    await press('French');
    await see('Preview: French');
  },
};

export const ReadyWhileAVideoIsPrepared: Story = {
  args: { step: 'ready' },
  parameters: given({ story: DRAFT, video: 'transcoding' }),
  play: shows('progress[value="0.6"]'),
};

export const Published: Story = {
  args: { step: 'ready' },
  play: () => see('Add another code').then(seePreview),
};

export const PublishedWithChanges: Story = {
  args: { step: 'ready' },
  parameters: given({ story: { revision: 2 }, newCreator: true }),
  play: () => see('Make a code').then(() => see('Publish changes')),
};

function publishedFor(firstDay: number, lastDay: number): Story['parameters'] {
  const schedule = {
    showFrom: Date.now() + firstDay * DAY_MS,
    showUntil: Date.now() + lastDay * DAY_MS,
    timeZone: 'Europe/Paris',
    fallback: { kind: 'link', url: 'https://shop.example/' },
  } as const;
  return given({ story: { ...schedule, publishedSchedule: schedule } });
}

export const Scheduled: Story = {
  args: { step: 'ready' },
  parameters: publishedFor(3, 10),
  play: () => see('It goes on the air by itself').then(seePreview),
};

export const ScheduleRunning: Story = {
  args: { step: 'ready' },
  parameters: publishedFor(-3, 4),
  play: () => see('On the air until').then(seePreview),
};

export const ScheduleEnded: Story = {
  args: { step: 'ready' },
  parameters: publishedFor(-10, -3),
  play: () => see('This story has ended').then(seePreview),
};

export const ScheduleForm: Story = {
  ...Scheduled,
  play: () => press('Schedule').then(() => see('printed codes lead to')),
};

export const ScheduleEndsBeforeItStarts: Story = {
  ...Scheduled,
  async play() {
    await press('Schedule');
    await fill('End date', '2020-01-01');
    await press('Done');
    await see('The end must come after the start');
  },
};

export const Disabled: Story = {
  args: { step: 'ready' },
  parameters: given({ story: { disabled: true } }),
  play: () => see('This story is disabled').then(seePreview),
};

export const Enabled: Story = {
  ...Disabled,
  play: () => press('Enable').then(() => see('Anybody with the link')),
};

export const TakenDown: Story = {
  args: { step: 'ready' },
  parameters: given({
    story: { ...DRAFT, takenDown: true, takeDownReason: 'The poster is not yours.' },
  }),
  play: () => see('The poster is not yours').then(seePreview),
};

export const Restored: Story = {
  args: { step: 'ready' },
  parameters: given({ story: { time: 0, moderationTime: Date.now() } }),
  play: () => see('has restored this story').then(seePreview),
};

export const PublishedWithoutAFailedClip: Story = {
  args: { step: 'ready' },
  parameters: given({ video: 'failed' }),
  play: () => see('without a clip that could not be used'),
};

export const PublishedAsAGuest: Story = {
  args: { step: 'ready' },
  parameters: given({ story: DRAFT, onHost: true }),
  play: () => press('Publish').then(shows('a', 'Keep my story')),
};

export const PublishingFromAStaleWindow: Story = {
  args: { step: 'ready' },
  parameters: given({ story: DRAFT, faults: { publishStory: CHANGED_ELSEWHERE } }),
  play: () => press('Publish').then(() => see('Use that version')),
};

export const Unpublishing: Story = {
  args: { step: 'ready' },
  play: () => press('Unpublish').then(() => see('Unpublish this story?')),
};

export const NewStoryCode: Story = {
  args: { step: 'ready' },
  play: () => press('Add another code').then(() => see('New story code')),
};

export const StoryCodeAddedTwice: Story = {
  args: { step: 'ready' },
  play: () => addCode('sample').then(() => see('has that code already')),
};

export const MovingAStoryCode: Story = {
  args: { step: 'ready' },
  play: () => addCode(CODE_OF_ANOTHER_STORY).then(() => see('Move it here')),
};

export const DeletingAStoryCode: Story = {
  args: { step: 'ready' },
  play: () => press('Delete SAMPLE').then(() => see('Delete SAMPLE?')),
};

export const StoryCodeDeleted: Story = {
  args: { step: 'ready' },
  async play(context) {
    await DeletingAStoryCode.play?.(context);
    await press('Delete');
    await scrollToText('no longer opens the story');
  },
};

export const PrintingAnEarlierPoster: Story = {
  args: { step: 'story' },
  async play() {
    await choose(await blankPicture(), 'Replace poster');
    await see('Unpublished changes');
    await press('7');
    await scrollToText('The PDF has the poster that is published');
  },
};

export const StoryCodesOffline: Story = {
  args: { step: 'ready' },
  parameters: given({ faults: { listStoryCodes: 'offline' } }),
  play: () => scrollToText('Storylens cannot be reached'),
};

export const PrintWarning: Story = {
  args: { step: 'ready' },
  parameters: given({
    story: { poster: { path: 'small.jpg', media: { state: 'ready', ...stillOf('silverhorn') } } },
  }),
  play: () => scrollToText('will look soft'),
};

export const PrintPreview: Story = {
  args: { step: 'ready' },
  play: () => press('Preview the page').then(() => see('Download PDF')),
};

export const PrintPreviewOfAnEarlierPoster: Story = {
  args: { step: 'story' },
  async play(context) {
    await PrintingAnEarlierPoster.play?.(context);
    await PrintPreview.play?.(context);
  },
};

export const PrintPreviewOffline: Story = {
  args: { step: 'ready' },
  parameters: given({ faults: { previewSheets: 'offline' } }),
  play: () => press('Preview the page').then(() => see('Storylens cannot be reached')),
};

export const Saving: Story = {
  parameters: given({ faults: { saveStory: 'pending' } }),
  play: typesAndSees('Saving…'),
};

export const NotSavedWhileOffline: Story = {
  parameters: given({ faults: { saveStory: 'offline' } }),
  play: typesAndSees('Not saved'),
};

export const ChangedInAnotherWindow: Story = {
  parameters: given({ faults: { saveStory: CHANGED_ELSEWHERE } }),
  play: typesAndSees('Keep mine'),
};

export const DeletedMeanwhile: Story = {
  parameters: given({ faults: { saveStory: NO_SUCH_STORY } }),
  play: typesAndSees('can no longer be saved'),
};

export const AsAManager: Story = {
  parameters: given({ user: 'account', onHost: true, story: { managerId: CREATOR_ID } }),
  play: () => see('editing this as a manager').then(seePreview),
};

export const NotAllowedToSave: Story = {
  args: NEW_STORY,
  parameters: given({ user: 'account', ungranted: true }),
  play: () => see('Allow it'),
};

export const GrantWithdrawn: Story = {
  parameters: given({ user: 'account', withdrawn: true }),
  play: () => see('This page is signed out'),
};

export const SignInBlocked: Story = {
  play: () => press('Sign in to keep it').then(() => see('You are still a guest here')),
};

export const Loading: Story = {
  parameters: given({ faults: { getOwnStory: 'pending' } }),
  play: () => see('Loading'),
};

export const Offline: Story = {
  parameters: given({ faults: { getOwnStory: 'offline' } }),
  play: () => see('could not be loaded'),
};

export const Missing: Story = {
  parameters: given({ faults: { getOwnStory: NO_SUCH_STORY } }),
  play: () => see('cannot be edited here'),
};

export const CodeFailsToLoad: Story = {
  beforeEach: cutOffCode,
  play: () => see('Please try again later'),
};

export const OnAPhone: Story = { ...Video, globals: ON_A_PHONE };

export const BesideAChatOnAPhone: Story = {
  args: { step: 'video' },
  globals: ON_A_PHONE,
  render: (args) => (
    <>
      <SampleWizard {...args} />
      <SampleChatDrawer />
    </>
  ),
  play: () => see('Fill the poster').then(shows('[part~=launcher]')),
};

export const LongText: Story = { ...Touchpoints, globals: IN_LONG_TEXT };

export const RightToLeft: Story = { ...Touchpoints, globals: RIGHT_TO_LEFT };

export const OnAClosedServer: Story = {
  args: NEW_STORY,
  parameters: given({ config: { authors: 'invited' } }),
  play: () => see('Only invited people can create and publish here.'),
};
