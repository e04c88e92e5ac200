import { call } from '../backend/call.ts';
import { callWithId } from '../backend/call-with-id.ts';
import { perBackend } from '../backend/per-backend.ts';
import type { Input, Result } from '../contract/index.ts';
import type { Paper } from '../model/print/papers.ts';
import type { StoryCode } from '../model/stories/story-code.ts';
import { storyCodePath } from '../model/stories/story-code.ts';

export interface StoryCodes {
  /** The story that a code opens. It sends no token, which a story would have to wait for. */
  find(code: string): Promise<Result<'findStoryCode'>>;
  /** The same, or outside its story's schedule, the link or notice that the owner chose. */
  follow(code: string): Promise<Result<'followStoryCode'>>;
  /** Oldest first, with the poster that they are printed on. */
  list(storyId: string): Promise<Result<'listStoryCodes'>>;
  /** Gives a story a code, or changes one of its codes. Without `code`, one is made up. */
  set(storyId: string, details?: Omit<Input<'setStoryCode'>, 'storyId'>): Promise<StoryCode>;
  /** With `storyId`, only from that story, and safe to repeat. */
  delete(code: string, storyId?: string): Promise<void>;
  /** What a code's QR code holds. */
  link(code: string): string;
  /** The story's poster with that code, as a PDF. */
  print(code: string, paper: Paper): Promise<Blob>;
}

export const storyCodesOf = perBackend(
  (backend): StoryCodes => ({
    find: (code) => backend.call('findStoryCode', { code }),
    follow: (code) => backend.call('followStoryCode', { code }),
    list: (storyId) => call(backend, 'listStoryCodes', { storyId }),
    set: (storyId, details) => callWithId(backend, 'setStoryCode', { ...details, storyId }),
    async delete(code, storyId) {
      await call(backend, 'deleteStoryCode', { code, storyId });
    },
    link: (code) => backend.host + storyCodePath(code),

    async print(code, paper) {
      const { pdf } = await call(backend, 'printPoster', { code, paper });
      const bytes = Uint8Array.from(atob(pdf), (character) => character.charCodeAt(0));
      return new Blob([bytes], { type: 'application/pdf' });
    },
  }),
);
