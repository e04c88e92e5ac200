import type { KitLook } from '../kits/brand-kit.ts';
import type { Cue } from '../media/captions.ts';
import type { Size } from '../media/image-size.ts';
import type { VideoPart } from '../media/media.ts';
import type { Message } from '../messages/message.ts';
import type { Area } from './place.ts';
import type { SocialLink } from './social.ts';
import type { SlideSticker, StickerLists } from './sticker.ts';

export const PICTURE_SECONDS = 5;

/** The id of the slide that shows the poster, in a story that has nothing else. */
export const POSTER_SLIDE_ID = 'poster';

interface SlideBase extends Size {
  id: string;
  /** Seconds. */
  duration: number;
  /** The dominant colour, as CSS. */
  colour: string;
  /** A newer server may put other kinds here. */
  stickers?: SlideSticker[];
}

export interface VideoSlide extends SlideBase {
  kind: 'video';
  parts: VideoPart[];
  cues: Cue[];
}

export interface PictureSlide extends SlideBase {
  kind: 'picture';
  url: string;
  alt: string;
}

export type Slide = VideoSlide | PictureSlide;

export interface Poster extends Size {
  url: string;
  thumbUrl: string;
  coverUrl: string;
  colour: string;
}

/** All that a player needs, in one reply. */
export interface StoryBundle extends StickerLists {
  id: string;
  userId: string;
  name: string;
  /** For a story without a name, the message of which `name` is the English. */
  nameStandIn?: Message;
  description: string;
  /** The story's page, for sharing. */
  url: string;
  /** While it is `transcoding` there are no slides, and there may be no poster yet. */
  state: 'ready' | 'transcoding';
  poster?: Poster;
  /** The poster is only its first slide, so the lens has nothing to find. */
  posterFromSlide?: boolean;
  slides: Slide[];
  videoArea: Area;
  socials: (SocialLink & { label: string })[];
  /** When it goes off the air, if its schedule has an end. */
  showUntil?: number;
  /** Its owner's look, if they have a brand kit. */
  kit?: KitLook;
  /** It shows a working copy, which nobody can yet write to or be reminded of. */
  isPreview?: true;
}

export function bundleTitle(bundle: StoryBundle, t: (message: Message) => string): string {
  return bundle.nameStandIn ? t(bundle.nameStandIn) : bundle.name;
}
