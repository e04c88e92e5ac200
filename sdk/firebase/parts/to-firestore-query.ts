import {
  collection,
  collectionGroup,
  type Firestore,
  type Query as FirestoreQuery,
  limit,
  orderBy,
  query,
  where,
} from 'firebase/firestore';
import type { Document, Query } from '../../model/document.ts';

export function toFirestoreQuery<T extends Document>(
  database: Firestore,
  plain: Query<T>,
): FirestoreQuery {
  const { path, group } = plain.from;
  return query(
    group ? collectionGroup(database, path) : collection(database, path),
    ...(plain.where ?? []).map((filter) => where(...filter)),
    ...(plain.orderBy ? [orderBy(...plain.orderBy)] : []),
    limit(plain.limit),
  );
}
