import { atom } from 'nanostores';
import type { Backend } from '../../../sdk/backend/backend.ts';
import { hasCode, StorylensError, toStorylensError } from '../../../sdk/model/error.ts';
import { guessMediaKind } from '../../../sdk/model/file-name.ts';
import { generateId } from '../../../sdk/model/ids.ts';
import { STORY_LIMITS } from '../../../sdk/model/limits.ts';
import type { MediaOutput } from '../../../sdk/model/media.ts';
import { createQueue } from '../../../sdk/model/queue.ts';
import type { StoryMedia } from '../../../sdk/model/story.ts';
import type { Draft } from '../draft.ts';
import type { Attachment, AttachmentStatus } from './attachment.ts';
import { FileWork } from './file-work.ts';

const POSTER_IS_VIDEO = 'The poster must be a picture. Videos go in the next step.';
const STORY_IS_FULL = 'A story holds up to {count} clips and pictures.';

type Unstarted = Omit<Attachment, 'status'>;

/** Keeps a draft's files and the list that shows them in step. A bad file changes no draft. */
export class Attachments {
  readonly $list = atom<Attachment[]>([]);
  /** Puts back the file that was last taken out of the story. */
  readonly $undoRemoval = atom<(() => void) | undefined>();
  readonly #work = new Map<string, FileWork>();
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
    if (poster) this.#adopt({ id: generateId(), slot: 'poster' }, poster);
    for (const prop of props) this.#adopt({ id: prop.id, slot: 'prop' }, prop);
  }

  /** Gives the picture once it is the poster, and nothing if it does not become that. */
  setPoster(file: File): Promise<MediaOutput | undefined> {
    const id = generateId();
    this.#drop(({ slot, status }) => slot === 'poster' && status.phase !== 'ready');

    return this.#track({ id, slot: 'poster', fileName: file.name }, async (work) => {
      if (guessMediaKind(file) === 'video') throw refusal(POSTER_IS_VIDEO);
      const path = await work.upload(file);
      const output = await work.process(path);
      if (output.kind !== 'image') throw refusal(POSTER_IS_VIDEO);

      this.#drop((other) => other.slot === 'poster' && other.id !== id);
      this.draft.change({ posterPath: path });
      return output;
    });
  }

  addProps(files: File[]): void {
    this.$undoRemoval.set(undefined);
    this.#drop(({ slot, status }) => slot === 'prop' && status.phase === 'failed');
    for (const file of files) this.#addProp(file);
  }

  /** The old clip stays in the story until the new one is ready to take its place. */
  replaceProp(oldId: string, file: File): void {
    const id = generateId();
    void this.#track({ id, slot: 'prop', fileName: file.name }, async (work) => {
      this.#showThumbnail(id, file, work);
      const path = await work.upload(file);
      const output = await work.process(path);

      const isOld = (other: { id: string }): boolean => other.id === oldId;
      const { props } = this.draft.fields;
      if (!props.some(isOld)) throw refusal('The clip that this was to replace has been removed.');
      this.$list.set(swapped(this.$list.get(), id, oldId));
      this.#drop(isOld);
      this.draft.change({ props: props.map((prop) => (isOld(prop) ? { id, path } : prop)) });
      return output;
    });
  }

  /** Swaps a prop with the one before or after it. */
  move(id: string, by: -1 | 1): void {
    const { props } = this.draft.fields;
    const otherId = props[props.findIndex((prop) => prop.id === id) + by]?.id;
    if (!otherId) return;
    this.$list.set(swapped(this.$list.get(), id, otherId));
    this.draft.change({ props: swapped(props, id, otherId) });
  }

  /** Cancels a file's work, takes it out of the story, or dismisses its error. */
  remove(id: string): void {
    this.$undoRemoval.set(this.#undoFor(id));
    this.#drop((attachment) => attachment.id === id);
    this.draft.removeProp(id);
  }

  /** A clip joins the story before it is transcoded, so that nobody has to wait for that. */
  #addProp(file: File): void {
    const id = generateId();
    const join = async (work: FileWork): Promise<string> => {
      if (this.draft.fields.props.length >= STORY_LIMITS.props) throw refusal(STORY_IS_FULL);
      const path = await work.upload(file);
      this.draft.change({ props: [...this.draft.fields.props, { id, path }] });
      return path;
    };
    void this.#track({ id, slot: 'prop', fileName: file.name }, async (work) => {
      this.#showThumbnail(id, file, work);
      return work.process(await this.#inTurn(() => join(work)));
    });
  }

  #showThumbnail(id: string, file: File, work: FileWork): void {
    void work.localThumbnail(file).then((localThumbUrl) => this.#update(id, { localThumbUrl }));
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

  #adopt(attachment: Unstarted, { path, media }: StoryMedia): void {
    if (media.state === 'ready') this.#append(attachment, { phase: 'ready', output: media });
    else void this.#track(attachment, (work) => work.process(path));
  }

  async #track(
    attachment: Unstarted,
    steps: (work: FileWork) => Promise<MediaOutput>,
  ): Promise<MediaOutput | undefined> {
    const { id } = attachment;
    const work = new FileWork(this.backend, (status) => this.#update(id, { status }));
    this.#work.set(id, work);
    this.#append(attachment, { phase: 'uploading', progress: 0 });

    try {
      const output = await steps(work);
      this.#update(id, { status: { phase: 'ready', output } });
      return output;
    } catch (error) {
      if (work.isCancelled) return undefined;
      // A clip stays in the story unless the fault is its own.
      if (hasCode(error, 'invalid-argument')) this.draft.removeProp(id);
      this.#update(id, { status: { phase: 'failed', error: toStorylensError(error).message } });
      return undefined;
    }
  }

  #append(attachment: Unstarted, status: AttachmentStatus): void {
    this.$list.set([...this.$list.get(), { ...attachment, status }]);
  }

  #update(id: string, change: Partial<Attachment>): void {
    this.$list.set(
      this.$list.get().map((other) => (other.id === id ? { ...other, ...change } : other)),
    );
  }

  #drop(matches: (attachment: Attachment) => boolean): void {
    for (const { id } of this.$list.get().filter(matches)) {
      this.#work.get(id)?.cancel();
      this.#work.delete(id);
    }
    this.$list.set(this.$list.get().filter((attachment) => !matches(attachment)));
  }
}

function refusal(message: string): StorylensError {
  return new StorylensError('invalid-argument', message);
}

function swapped<Item extends { id: string }>(
  items: Item[],
  oneId: string,
  otherId: string,
): Item[] {
  const partnerOf = { [oneId]: otherId, [otherId]: oneId };
  return items.map((item) => items.find(({ id }) => id === partnerOf[item.id]) ?? item);
}
