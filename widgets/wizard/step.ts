import type { WizardStep } from '../../sdk/model/site-paths.ts';
import type { Story } from '../../sdk/model/story.ts';
import type { Editor } from './editor.ts';

export interface StepProps {
  editor: Editor;
  onStep(step: WizardStep): void;
  onPublished(story: Story): void;
}

export const STEP_TEXTS: Record<WizardStep, { name: string; heading: string; lead: string }> = {
  start: {
    name: 'Start',
    heading: 'Name your story',
    lead: 'People see this over the video, and when they share it.',
  },
  story: {
    name: 'Poster',
    heading: 'Add your poster',
    lead: 'It is the first thing that people see, before the video plays.',
  },
  video: {
    name: 'Video',
    heading: 'Bring it to life',
    lead: 'Clips and pictures play in this order. Upright ones fill the screen best.',
  },
  ready: {
    name: 'Ready',
    heading: 'Share your story',
    lead: 'Once it is published, it plays from a link or on any web page.',
  },
};
