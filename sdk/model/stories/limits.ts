import { msg } from '../messages/message.ts';

export const STORY_LIMITS = {
  externalIdLength: 200,
  nameLength: 80,
  descriptionLength: 500,
  props: 12,
  touchpoints: 5,
  socials: 6,
  gifts: 1,
  labelLength: 30,
  captionsLength: 20_000,
  fileNameLength: 255,
  fewestPictureSeconds: 1,
  mostPictureSeconds: 60,
} as const;

export const CATEGORY_LIMITS = { count: 100, nameLength: 40 } as const;

export const MAX_IMAGE_PIXELS = 200_000_000;
export const TOO_MANY_PIXELS = msg(
  'error.file.tooManyPixels',
  'This picture has more than {count} megapixels. Choose a smaller one.',
  { count: MAX_IMAGE_PIXELS / 1e6 },
);
