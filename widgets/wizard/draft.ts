import { atom, type WritableAtom } from 'nanostores';
import { ensureOwner } from '../../sdk/auth/ensure-owner.ts';
import type { Backend } from '../../sdk/backend/backend.ts';
import { call } from '../../sdk/backend/call.ts';
import { isPassingFault } from '../../sdk/backend/retry.ts';
import { formatScopedId, generateId } from '../../sdk/model/documents/ids.ts';
import { createQueue } from '../../sdk/model/documents/queue.ts';
import { hasCode, type StorylensError, toStorylensError } from '../../sdk/model/errors/error.ts';
import {
  type EditableFields,
  editableFieldsOf,
  hasUnpublishedChanges,
  type PropFields,
  type Story,
} from '../../sdk/model/stories/story.ts';
import { storiesOf } from '../../sdk/stories/stories.ts';

const TYPING_PAUSE_MS = 600;

export interface DraftState {
  fields: EditableFields;
  /** As the server last gave it. Absent until the first save. */
  story?: Story;
  /** Whether `fields` holds anything that the server does not. */
  unsaved: boolean;
  saveError?: StorylensError;
}

/** The story is gone, or no longer this person's, so trying again is of no use. */
export function isBeyondSaving(error: StorylensError | undefined): boolean {
  return error?.code === 'not-found' || error?.code === 'unauthenticated';
}

export function differsFromPublished({ story, unsaved }: DraftState): boolean {
  return story?.published === true && (unsaved || hasUnpublishedChanges(story));
}

/** A story being edited. It saves itself, and a failed save loses nothing that was typed. */
export class Draft {
  readonly $state: WritableAtom<DraftState>;
  readonly #editorId = generateId();
  /** Made here, so that a first save whose reply is lost does not make two stories. */
  readonly #generatedId = generateId();
  #timer?: ReturnType<typeof setTimeout>;
  readonly #inTurn = createQueue();

  constructor(
    private readonly backend: Backend,
    story?: Story,
  ) {
    this.$state = atom({ fields: editableFieldsOf(story), story, unsaved: false });
  }

  get fields(): EditableFields {
    return this.$state.get().fields;
  }

  /** For typing: saves after a pause. */
  type(change: Partial<EditableFields>): void {
    this.#update({ fields: { ...this.fields, ...change }, unsaved: true });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.saveChanges(), TYPING_PAUSE_MS);
  }

  change(change: Partial<EditableFields>): void {
    this.type(change);
    this.saveChanges();
  }

  typeInProp(id: string, change: PropFields): void {
    this.type({
      props: this.fields.props.map((prop) => (prop.id === id ? { ...prop, ...change } : prop)),
    });
  }

  changeProp(id: string, change: PropFields): void {
    this.typeInProp(id, change);
    this.saveChanges();
  }

  removeProp(id: string): void {
    const props = this.fields.props.filter((prop) => prop.id !== id);
    if (props.length < this.fields.props.length) this.change({ props });
  }

  /** Gives up what is not saved. */
  discard(): void {
    clearTimeout(this.#timer);
    this.#update({ unsaved: false });
  }

  saveChanges(): void {
    if (this.$state.get().unsaved) void this.trySave();
  }

  /** Creates the story if need be. A failure shows as `saveError`. */
  trySave(): Promise<Story | undefined> {
    return this.#inTurn(() => this.#save()).catch(() => undefined);
  }

  /** Only what this window has seen. Another's edits show as a clash, in `saveError`. */
  publish(): Promise<Story> {
    return this.#afterSaving(
      ({ id, revision }) => storiesOf(this.backend).publish(id, { revision }),
      (story) => story.published && !hasUnpublishedChanges(story),
    );
  }

  unpublish(): Promise<Story> {
    return this.#afterSaving(
      ({ id }) => storiesOf(this.backend).unpublish(id),
      (story) => !story.published,
    );
  }

  enable(): Promise<Story> {
    return this.#afterSaving(
      ({ id }) => storiesOf(this.backend).setDisabled(id, false),
      (story) => !story.disabled,
    );
  }

  /** Learns who can watch the story by now, which another window or a manager may have changed. */
  catchUp(): Promise<unknown> {
    return this.#inTurn(() => this.#readAgain());
  }

  /** Settles a clash with another window: by taking its version, or by saving over it. */
  resolveConflict(keep: 'theirs' | 'mine'): Promise<unknown> {
    return this.#inTurn(async () => {
      const storyId = this.$state.get().story?.id ?? '';
      const story = await call(this.backend, 'getOwnStory', { storyId });
      if (keep === 'theirs')
        this.$state.set({ fields: editableFieldsOf(story), story, unsaved: false });
      else this.#update({ story, unsaved: true });
      return this.#save();
    }).catch(() => undefined);
  }

  #afterSaving(
    act: (saved: Story) => Promise<Story>,
    isDone: (story: Story) => boolean,
  ): Promise<Story> {
    return this.#inTurn(async () => {
      const saved = await this.#save();
      try {
        return this.#adopt(await act(saved), saved);
      } catch (error) {
        if (hasCode(error, 'aborted')) this.#update({ saveError: error });
        // It may be only the reply that was lost.
        const story = isPassingFault(error) && (await this.#readAgain());
        if (story && isDone(story)) return story;
        throw error;
      }
    });
  }

  /** Gives nothing if that fails. */
  async #readAgain(): Promise<Story | undefined> {
    const known = this.$state.get().story;
    if (!known) return undefined;
    return call(this.backend, 'getOwnStory', { storyId: known.id }).then(
      (story) => this.#adopt(story, known),
      () => undefined,
    );
  }

  /** Another window's revision is not ours to build on: keeping the old one exposes the clash. */
  #adopt(latest: Story, { revision }: Story): Story {
    const story = { ...latest, revision };
    // What another window has published since has all of this one's edits in it.
    if (story.publishedRevision)
      story.publishedRevision = Math.min(story.publishedRevision, revision);
    this.#update({ story });
    return story;
  }

  async #save(): Promise<Story> {
    clearTimeout(this.#timer);
    const { fields, story, unsaved } = this.$state.get();
    if (story && !unsaved) return story;

    try {
      const ownerId = await ensureOwner(this.backend);
      const saved = await storiesOf(this.backend).save({
        ...fields,
        storyId: story?.id ?? formatScopedId({ prefix: ownerId, generatedId: this.#generatedId }),
        revision: story?.revision ?? 0,
        editorId: this.#editorId,
      });
      this.#update({ story: saved, unsaved: this.fields !== fields, saveError: undefined });
      return saved;
    } catch (error) {
      this.#update({ saveError: toStorylensError(error) });
      throw error;
    }
  }

  #update(change: Partial<DraftState>): void {
    this.$state.set({ ...this.$state.get(), ...change });
  }
}
