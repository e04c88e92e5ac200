import { z } from 'zod';
import type { Page } from '../model/document.ts';
import { CATEGORY_LIMITS } from '../model/limits.ts';
import type { Category } from '../model/story.ts';
import type { User } from '../model/user.ts';
import { id, paging, typedText } from './fields.ts';
import { type Empty, takes } from './operation.ts';

export const directoryOperations = {
  /** All of them, by name. */
  listCategories: takes(z.strictObject({})).returns<{ items: Category[] }>(),

  /** Without an id it makes a new one. */
  saveCategory: takes(
    z.strictObject({
      id: id.optional(),
      name: typedText(CATEGORY_LIMITS.nameLength).refine(Boolean, 'Give the category a name.'),
      closed: z.boolean().default(false),
    }),
  ).returns<Category>(),

  /** Its stories stay, in no category. */
  deleteCategory: takes(z.strictObject({ id })).returns<Empty>(),

  /** The approved creators, with their addresses, for a manager to choose from. */
  listCreators: takes(z.strictObject(paging)).returns<Page<User>>(),
};
