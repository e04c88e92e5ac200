import { z } from 'zod';
import type { StoryBundle } from '../model/bundle.ts';
import { parseCaptions } from '../model/captions.ts';
import type { Page } from '../model/document.ts';
import { STORY_LIMITS } from '../model/limits.ts';
import type { Story } from '../model/story.ts';
import { id, paging, propId, scopedId, typedText, uploadPath } from './fields.ts';
import { type Empty, takes } from './operation.ts';

const captions = z
  .string()
  .max(STORY_LIMITS.captionsLength)
  .superRefine((source, context) => {
    const result = parseCaptions(source);
    if ('problem' in result) context.addIssue(result.problem);
  });

const prop = z.strictObject({
  id: propId,
  path: uploadPath,
  alt: typedText(STORY_LIMITS.descriptionLength).optional(),
  captions: captions.optional(),
});

const props = z
  .array(prop)
  .max(STORY_LIMITS.props, `A story holds at most ${STORY_LIMITS.props} clips and pictures.`)
  .refine(
    (list) => new Set(list.map((item) => item.id)).size === list.length,
    'Each prop needs an id of its own.',
  );

const oneStory = z.strictObject({ storyId: scopedId });

export const storyOperations = {
  /** A published story, for anybody. */
  getStory: takes(oneStory).returns<StoryBundle>(),

  /** The caller's working copy, as a player would show it. */
  previewStory: takes(oneStory).returns<StoryBundle>(),

  getOwnStory: takes(oneStory).returns<Story>(),

  /** The caller's stories, newest first. */
  listStories: takes(z.strictObject(paging)).returns<Page<Story>>(),

  /** Creates a story, or changes the fields given. Viewers see nothing until `publishStory`. */
  saveStory: takes(
    z.strictObject({
      /** A new id made by the caller, `{userId}.{generatedId}`, makes creating safe to retry. */
      storyId: scopedId.optional(),
      /** The revision that was edited. The save is refused if another editor has saved since. */
      revision: z.int().nonnegative().optional(),
      editorId: id.optional(),
      name: typedText(STORY_LIMITS.nameLength).optional(),
      description: typedText(STORY_LIMITS.descriptionLength).optional(),
      posterPath: uploadPath.optional(),
      props: props.optional(),
    }),
  ).returns<Story>(),

  publishStory: takes(oneStory).returns<Story>(),

  unpublishStory: takes(oneStory).returns<Story>(),

  /** Takes a story off the air, or puts it back, without changing what was published. */
  setStoryDisabled: takes(oneStory.extend({ disabled: z.boolean() })).returns<Story>(),

  deleteStory: takes(oneStory).returns<Empty>(),
};
