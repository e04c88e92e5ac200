import { mediaBelongings, uploadSessionBelongings } from '../media/media-belongings.ts';
import { grantBelongings } from '../permissions/grants.ts';
import { storyBelongings } from '../stories/story-belongings.ts';
import type { Belongings } from './belongings.ts';

/** A subject that stores anything for a user joins this list. Stories go before their files. */
export const ALL_BELONGINGS: readonly Belongings[] = [
  storyBelongings,
  uploadSessionBelongings,
  mediaBelongings,
  grantBelongings,
];
