import type {
  Collection,
  Direction,
  Document,
  Page,
  Query,
} from '../../sdk/model/documents/document.ts';

export interface DocumentReader {
  get<T extends Document>(collection: Collection<T>, id: string): Promise<T | undefined>;
  query<T extends Document>(query: Query<T>): Promise<Page<T>>;
  count<T extends Document>(query: Pick<Query<T>, 'from' | 'where' | 'orderBy'>): Promise<number>;
}

export type AfterCommit = (documents: Pick<DocumentStore, 'transact'>) => Promise<void> | void;

/** The half of a transaction that cannot read, and so can be used at any point in it. */
export interface DocumentWriter {
  /** How many documents to spread a count over, where one would take too few writes a second. */
  readonly counterShards: number;
  set<T extends Document>(collection: Collection<T>, document: T): void;
  delete<T extends Document>(collection: Collection<T>, id: string): void;
  /** Runs once the writes have landed. A crash can skip it, and its failure undoes nothing. */
  afterCommit(work: AfterCommit): void;
}

/** All reads come before the first write. The writes land together or not at all. */
export interface Transaction extends DocumentReader, DocumentWriter {}

/** A document database, kept to what Firestore can do. */
export interface DocumentStore extends DocumentReader {
  /** The body runs again if what it read has changed, so it must have no other effect. */
  transact<Result>(body: (transaction: Transaction) => Promise<Result>): Promise<Result>;

  /**
   * Reports the result soon and after it changes, until the returned function is called. Changes that
   * come close together may be reported as one. Listeners may share the items, so none changes them.
   */
  watch<T extends Document>(query: Query<T>, listener: (items: T[]) => void): () => void;

  /**
   * Reports each document that is set in a collection through this store, once it has landed.
   * Unlike `watch` it costs no read, and knows nothing of other processes.
   */
  watchOwnWrites<T extends Document>(
    collection: Collection<T>,
    listener: (document: T) => void,
  ): () => void;
}

/** A query that filters, orders or spans a group needs the index with exactly its fields. */
export interface Index {
  /** The last segment of the collection's path. */
  collection: string;
  group?: boolean;
  equal?: string[];
  orderBy?: [field: string, direction: Direction];
}
