import { atom } from 'nanostores';
import type { Backend } from '../../sdk/backend/backend.ts';
import { mediaFilesOf } from '../../sdk/media/media.ts';
import { hasCode, StorylensError, toStorylensError } from '../../sdk/model/error.ts';
import { guessMediaKind } from '../../sdk/model/file-name.ts';
import { generateId } from '../../sdk/model/ids.ts';
import { STORY_LIMITS } from '../../sdk/model/limits.ts';
import type { MediaOutput } from '../../sdk/model/media.ts';
import { createQueue } from '../../sdk/model/queue.ts';
import type { StoryMedia } from '../../sdk/model/story.ts';
import type { Draft } from './draft.ts';

export type Slot = 'poster' | 'prop';

export type AttachmentStatus =
  /** `waiting` is for the connection to come back. `progress` runs from 0 to 1. */
  | { phase: 'uploading' | 'waiting' | 'preparing'; progress: number }
  | { phase: 'ready'; output: MediaOutput }
  | { phase: 'failed'; error: string };

/** A file on its way into the story, or in it. */
export interface Attachment {
  id: string;
  slot: Slot;
  /** Known only for a file that was picked since the page loaded. */
  fileName?: string;
  status: AttachmentStatus;
}

/** The server goes by content, so a file with no extension needs only some name. */
const UNKNOWN_EXTENSION = 'bin';

/** Takes files through upload and processing into a draft. A bad one leaves the draft as it was. */
export class Attachments {
  readonly $list = atom<Attachment[]>([]);
  /** Puts back the file that was last taken out of the story. */
  readonly $undoRemoval = atom<(() => void) | undefined>();
  readonly #work = new Map<string, AbortController>();
  /** Clips go up one by one, so that they join the story in the order in which they were picked. */
  readonly #inTurn = createQueue();

  constructor(
    private readonly backend: Backend,
    private readonly draft: Draft,
  ) {
    this.adoptSavedStory();
  }

  /** Shows the files that the saved story has, in place of any others. */
  adoptSavedStory(): void {
    this.#drop(() => true);
    this.$undoRemoval.set(undefined);
    const { poster, props = [] } = this.draft.$state.get().story ?? {};
    if (poster) this.#adopt(generateId(), 'poster', poster);
    for (const prop of props) this.#adopt(prop.id, 'prop', prop);
  }

  setPoster(file: File): void {
    this.#drop(({ slot, status }) => slot === 'poster' && status.phase !== 'ready');
    void this.#track(
      { id: generateId(), slot: 'poster', fileName: file.name },
      async (id, signal) => {
        if (guessMediaKind(file) === 'video') throw posterIsVideo();
        const path = await this.#upload(id, file, signal);
        const output = await this.#process(id, path, signal);
        if (output.kind !== 'image') throw posterIsVideo();

        this.#drop((other) => other.slot === 'poster' && other.id !== id);
        this.draft.change({ posterPath: path });
        return output;
      },
    );
  }

  addProps(files: File[]): void {
    this.$undoRemoval.set(undefined);
    this.#drop(({ slot, status }) => slot === 'prop' && status.phase === 'failed');
    for (const file of files) {
      void this.#track(
        { id: generateId(), slot: 'prop', fileName: file.name },
        async (id, signal) => {
          const path = await this.#inTurn(() => this.#uploadProp(id, file, signal));
          return this.#process(id, path, signal);
        },
      );
    }
  }

  /** Cancels a file's work, takes it out of the story, or dismisses its error. */
  remove(id: string): void {
    this.$undoRemoval.set(this.#undoFor(id));
    this.#drop((attachment) => attachment.id === id);
    this.#takeOutOfDraft(id);
  }

  #undoFor(id: string): (() => void) | undefined {
    const place = this.$list.get().findIndex((attachment) => attachment.id === id);
    const propPlace = this.draft.fields.props.findIndex((prop) => prop.id === id);
    const [attachment, prop] = [this.$list.get()[place], this.draft.fields.props[propPlace]];
    if (attachment?.status.phase !== 'ready' || !prop) return undefined;

    return () => {
      this.$undoRemoval.set(undefined);
      this.$list.set(this.$list.get().toSpliced(place, 0, attachment));
      this.draft.change({ props: this.draft.fields.props.toSpliced(propPlace, 0, prop) });
    };
  }

  #adopt(id: string, slot: Slot, { path, media }: StoryMedia): void {
    if (media.state === 'ready') {
      this.$list.set([
        ...this.$list.get(),
        { id, slot, status: { phase: 'ready', output: media } },
      ]);
    } else {
      void this.#track({ id, slot }, (_id, signal) => this.#process(id, path, signal));
    }
  }

  async #track(
    attachment: Omit<Attachment, 'status'>,
    work: (id: string, signal: AbortSignal) => Promise<MediaOutput>,
  ): Promise<void> {
    const { id } = attachment;
    const controller = new AbortController();
    this.#work.set(id, controller);
    this.$list.set([
      ...this.$list.get(),
      { ...attachment, status: { phase: 'uploading', progress: 0 } },
    ]);

    try {
      this.#setStatus(id, { phase: 'ready', output: await work(id, controller.signal) });
    } catch (error) {
      if (controller.signal.aborted) return;
      this.#setStatus(id, { phase: 'failed', error: toStorylensError(error).message });
      // A clip stays in the story unless the fault is its own.
      if (hasCode(error, 'invalid-argument')) this.#takeOutOfDraft(id);
    } finally {
      if (this.#work.get(id) === controller) this.#work.delete(id);
    }
  }

  /** A clip joins the story before it is transcoded, so that nobody has to wait for that. */
  async #uploadProp(id: string, file: File, signal: AbortSignal): Promise<string> {
    if (this.draft.fields.props.length >= STORY_LIMITS.props) {
      throw new StorylensError(
        'invalid-argument',
        `A story holds up to ${STORY_LIMITS.props} clips and pictures.`,
      );
    }
    const path = await this.#upload(id, file, signal);
    this.draft.change({ props: [...this.draft.fields.props, { id, path }] });
    return path;
  }

  async #upload(id: string, file: File, signal: AbortSignal): Promise<string> {
    signal.throwIfAborted();
    const task = await mediaFilesOf(this.backend).upload(file, {
      id,
      defaultExtension: UNKNOWN_EXTENSION,
    });
    signal.addEventListener('abort', () => task.cancel());
    if (signal.aborted) task.cancel();

    task.$progress.listen(({ sentBytes, totalBytes, waiting }) =>
      this.#setStatus(id, {
        phase: waiting ? 'waiting' : 'uploading',
        progress: sentBytes / (totalBytes || 1),
      }),
    );
    await task.done;
    signal.throwIfAborted();
    return task.path;
  }

  async #process(id: string, path: string, signal: AbortSignal): Promise<MediaOutput> {
    const onProgress = (progress: number): void =>
      this.#setStatus(id, { phase: 'preparing', progress });
    onProgress(0);
    const output = await mediaFilesOf(this.backend).process(path, { signal, onProgress });
    signal.throwIfAborted();
    return output;
  }

  #takeOutOfDraft(id: string): void {
    if (this.draft.fields.props.some((prop) => prop.id === id)) this.draft.removeProp(id);
  }

  #setStatus(id: string, status: AttachmentStatus): void {
    this.$list.set(
      this.$list.get().map((other) => (other.id === id ? { ...other, status } : other)),
    );
  }

  #drop(matches: (attachment: Attachment) => boolean): void {
    for (const { id } of this.$list.get().filter(matches)) this.#work.get(id)?.abort();
    this.$list.set(this.$list.get().filter((attachment) => !matches(attachment)));
  }
}

function posterIsVideo(): StorylensError {
  return new StorylensError(
    'invalid-argument',
    'The poster must be a picture. Videos go in the next step.',
  );
}

/** Whether the story would be missing this file if it were published now. */
export function isOnItsWay({ slot, status }: Attachment): boolean {
  if (status.phase === 'preparing') return slot === 'poster';
  return status.phase === 'uploading' || status.phase === 'waiting';
}

export function isSettled({ status }: Attachment): boolean {
  return status.phase === 'ready' || status.phase === 'failed';
}
