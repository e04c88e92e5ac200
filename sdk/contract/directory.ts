import { z } from 'zod';
import type { User } from '../model/accounts/user.ts';
import type { Page } from '../model/documents/document.ts';
import { msg } from '../model/messages/message.ts';
import type { MyStory } from '../model/reports/engagement.ts';
import { CATEGORY_LIMITS } from '../model/stories/limits.ts';
import type { Category } from '../model/stories/story.ts';
import type { StorySummary, World } from '../model/stories/world.ts';
import { id, paging, scopedId, typedText } from './fields.ts';
import { type Empty, takes } from './operation.ts';
import { because } from './reasons.ts';
import { edits } from './saving.ts';

/**
 * Worlds and categories. A world is a public list of stories: all of one creator's, or all in one
 * category. A person's collection lists the stories that they have watched.
 */
export const directoryOperations = {
  /** List categories. Gives all of them, in the order of their names. */
  listCategories: takes(z.strictObject({})).returns<{
    /** The categories. */
    items: Category[];
  }>(),

  /**
   * Create or change a category. With an `id`, it changes that category, and otherwise it makes a
   * new one.
   */
  saveCategory: edits(
    z.strictObject({
      /** The category to change. */
      id: id.optional(),
      /**
       * The category's name.
       * @example "Food and drink"
       */
      name: typedText(CATEGORY_LIMITS.nameLength).refine(
        Boolean,
        because(msg('error.category.nameMissing', 'Give the category a name.')),
      ),
      /** Whether only managers may put stories in it. */
      closed: z.boolean().default(false),
    }),
  ).returns<Category>(),

  /** Delete a category. Its stories stay, in no category. */
  deleteCategory: takes(
    z.strictObject({
      /** The category's id. */
      id,
    }),
  ).returns<Empty>(),

  /**
   * Get a world. Gives a page of the published stories of an approved creator or of a category,
   * with the newest first.
   */
  getWorld: takes(
    z.strictObject({
      /** The id of a creator or of a category. */
      worldId: id,
      ...paging,
    }),
  ).returns<World>(),

  /** List the categories' worlds. Gives the first stories of each category that has any. */
  listWorlds: takes(z.strictObject({})).returns<{
    /** A world for each of those categories. */
    items: World[];
  }>(),

  /**
   * Rebuild the owner's world. Brings the list of its stories up to date at once. Publishing does
   * the same in the background.
   */
  updateManifest: takes(z.strictObject({})).returns<{
    /** The stories that the world now has. */
    storyIds: string[];
  }>(),

  /**
   * List watched stories. Gives the caller's collection, with the latest first. Stories that have
   * gone are left out.
   */
  listMyStories: takes(z.strictObject(paging)).returns<Page<StorySummary & MyStory>>(),

  /** Forget a watched story. Takes it out of the caller's collection. */
  removeMyStory: takes(
    z.strictObject({
      /** The story's id. */
      storyId: scopedId,
    }),
  ).returns<Empty>(),

  /**
   * List creators. Gives the approved creators with their addresses, for a manager to choose from.
   */
  listCreators: takes(z.strictObject(paging)).returns<Page<User>>(),
};
