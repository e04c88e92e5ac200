import { type Move, type MoveChoice, sizeOf } from '../../../sdk/model/brands/move.ts';
import type { Collection } from '../../../sdk/model/documents/document.ts';
import type { Belongings } from '../../accounts/belongings.ts';
import type { DocumentReader, DocumentWriter } from '../../ports/documents.ts';

/** By the account's id, so it has one move at a time, and no two brands can want the same story. */
export interface MoveRecord extends MoveChoice, Omit<Move, 'total'> {
  id: string;
  /** Tells it from the account's other moves. */
  moveId: string;
  host: string;
}

export const MOVES: Collection<MoveRecord> = { path: 'moves' };

/**
 * The stories and playlists that have left the account from which their ids follow. Kept for ever:
 * if the brand deletes one, that account must not put its own behind the brand's links and posters.
 */
const MOVED: Collection<{ id: string }> = { path: 'moved' };

export function markMoved(writer: DocumentWriter, id: string): void {
  writer.set(MOVED, { id });
}

export async function hasMoved(reader: DocumentReader, id: string): Promise<boolean> {
  return (await reader.get(MOVED, id)) !== undefined;
}

/**
 * The brand that a story or playlist of this account is on its way to. What it names may be there
 * already, and must go on showing meanwhile.
 */
export async function destinationOf(
  reader: DocumentReader,
  { id, userId }: { id: string; userId: string },
): Promise<string | undefined> {
  const move = await reader.get(MOVES, userId);
  if (!move || move.state === 'stopped') return undefined;
  return [...move.storyIds, ...move.playlistIds].includes(id) ? move.brandId : undefined;
}

export function presentMove(move: MoveRecord): Move {
  const { brandId, state, done, failedCopies } = move;
  return { brandId, state, done, total: sizeOf(move), failedCopies };
}

export const moveBelongings: Belongings = {
  name: 'moves',
  of: 'owner',
  holds: async (userId, reader) => (await reader.get(MOVES, userId)) !== undefined,
  erase: (userId, { documents }) =>
    documents.transact(async (transaction) => transaction.delete(MOVES, userId)),
};
