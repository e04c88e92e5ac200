import { z } from 'zod';
import { NETWORK_IDS } from '../model/stories/social.ts';
import { id, leadingCode, propId, scopedId, typedText } from './fields.ts';
import { type Empty, takes } from './operation.ts';

const visit = z.strictObject({
  /** The story that is being watched. */
  storyId: scopedId,
  /**
   * Where it is watched. In a story row, this is `row` for the story that was pressed, and
   * `row-next` for those that follow.
   */
  source: typedText(40).default('web'),
  /** The story code that led the viewer here. One that is not this story's is ignored. */
  code: leadingCode,
});

/** Any id is taken, since its slide may just have been removed. */
const slide = z.string().max(40);

/**
 * Engagement. These record what a viewer did, for the owner's reports. The player calls them by
 * itself, so you need them only for a player of your own. What an owner does in their own story is
 * not counted.
 */
export const engagementOperations = {
  /** Count a view. With a session, this also puts the story in the caller's collection. */
  addMyStory: takes(
    visit.extend({
      /**
       * The id of the first slide. A player that gives it must go on to call `addSlideView` and
       * `addLensView`.
       */
      slide: slide.optional(),
    }),
  ).returns<Empty>(),

  /** Count a slide. Call it when a view comes to a slide for the first time. */
  addSlideView: takes(
    visit.extend({
      /**
       * The id of the slide that was reached. One that the story does not have is ignored.
       * @example "5d41402abc4b2a76b9719d911017c592"
       */
      slide,
      /** The id of the slide before it. */
      from: slide.optional(),
    }),
  ).returns<Empty>(),

  /** Count a view on the poster. Call it once for each view that played through the lens. */
  addLensView: takes(visit).returns<Empty>(),

  /** Count a completion. Call it once for each view that reached the story's end. */
  addCompletion: takes(
    visit.extend({
      /** The id of the last slide. */
      slide: slide.optional(),
    }),
  ).returns<Empty>(),

  /**
   * Count a tap. Records a press on a button, a promotion, or a link, product or countdown sticker.
   */
  addTp: takes(
    visit.extend({
      /** The id of the button or sticker that was pressed. */
      tp: propId,
      /** A new id made by the caller, which makes this safe to retry. */
      id: id.optional(),
    }),
  ).returns<Empty>(),

  /** Count a social click. Records a press on one of the story's social links. */
  addSocialClick: takes(
    visit.extend({
      /** The id of the social link. */
      socialId: propId,
    }),
  ).returns<Empty>(),

  /** Count a share. Records that the viewer pressed Share. */
  addShare: takes(
    visit.extend({
      /** The network that it was shared to, where that is known. */
      network: z.enum(NETWORK_IDS).optional(),
    }),
  ).returns<Empty>(),
};
