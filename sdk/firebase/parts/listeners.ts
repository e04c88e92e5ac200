import { FirebaseError } from 'firebase/app';
import { type DocumentSnapshot, doc, type Firestore, onSnapshot } from 'firebase/firestore';
import type { StreamOptions } from '../../backend/read-stream.ts';
import type { StreamRequest } from '../../contract/live.ts';
import type { Owned } from '../../model/accounts/ownership.ts';
import { membersOf } from '../../model/brands/membership.ts';
import { buildLiveQuery, hasLostGrant } from '../../model/documents/live-queries.ts';
import { fromSnapshot, toFirestoreQuery } from './translation.ts';

type Wanted = StreamRequest['queries'][number];
type Session = Owned & { grants?: string[] };

/** So that a listener also hears when its result is confirmed, or no longer is. */
const WITH_METADATA = { includeMetadataChanges: true };

/** One listener for each query, and one on the session, which says who the viewer is. */
export class Listeners {
  private readonly stops: (() => void)[] = [];
  private readonly unanswered: Set<Wanted>;
  private viewer?: Session;
  private end!: () => void;
  private fail!: (error: unknown) => void;

  constructor(
    private readonly database: Firestore,
    private readonly queries: Wanted[],
    private readonly options: StreamOptions,
  ) {
    this.unanswered = new Set(queries);
  }

  run(sessionId: string): Promise<void> {
    return new Promise((resolve, reject) => {
      [this.end, this.fail] = [resolve, reject];
      const stop = onSnapshot(doc(this.database, 'sessions', sessionId), WITH_METADATA, {
        next: (snapshot) => this.onSession(snapshot).catch(reject),
        error: reject,
      });
      const { signal } = this.options;
      signal.addEventListener('abort', this.end);
      this.stops.push(stop, () => signal.removeEventListener('abort', this.end));
    });
  }

  stop(): void {
    for (const stop of this.stops) stop();
  }

  // not-a-message: the bridge words these errors by their codes.
  private async onSession(snapshot: DocumentSnapshot): Promise<void> {
    if (this.options.signal.aborted) return;
    // Firestore has no other way of saying so.
    if (snapshot.metadata.fromCache) throw new FirebaseError('unavailable', 'It is offline.');
    const session = snapshot.data() as Session | undefined;
    if (!session) throw new FirebaseError('unauthenticated', 'The session has ended.');

    if (!this.viewer) {
      this.viewer = session;
      const { brand } = this.options;
      if (brand) this.endOnNewStanding(brand, session.userId);
      this.queries.forEach((wanted, index) => {
        this.listen(brand ? { userId: brand } : session, wanted, index);
      });
    } else if (hasLostGrant(this.viewer, session)) {
      this.end();
    }
  }

  /** The queries are then opened anew, and the rules judge them by what is left. */
  private endOnNewStanding(brand: string, userId: string): void {
    let known: string | undefined;
    const stop = onSnapshot(doc(this.database, membersOf(brand).path, userId), WITH_METADATA, {
      error: this.fail,
      next: (snapshot) => {
        if (snapshot.metadata.fromCache) return;
        const role = snapshot.get('role');
        const standing = `${role} ${snapshot.get('suspensionTime')}`;
        known ??= standing;
        // not-a-message: the bridge words it by its code.
        if (!role) this.fail(new FirebaseError('permission-denied', 'They are not a member.'));
        else if (standing !== known) this.end();
      },
    });
    this.stops.push(stop);
  }

  private listen(viewer: Owned, wanted: Wanted, index: number): void {
    const { signal, onOpen, onEvent } = this.options;
    const query = buildLiveQuery(wanted.name, viewer, wanted.input);
    let known = wanted.digest;

    const stop = onSnapshot(toFirestoreQuery(this.database, query), WITH_METADATA, {
      error: this.fail,
      next: ({ docs, metadata }) => {
        // A cached result may be only a part of the true one.
        if (metadata.fromCache || signal.aborted) return;
        const items = docs.map((found) => fromSnapshot(query.from, found));
        const digest = JSON.stringify(items);
        if (digest !== known) onEvent({ index, items, digest });
        known = digest;

        // No sooner, or a query that is refused would be tried again without a pause.
        if (this.unanswered.delete(wanted) && this.unanswered.size === 0) onOpen();
      },
    });
    this.stops.push(stop);
  }
}
