import { z } from 'zod';
import { id } from './fields.ts';
import { type Declaration, takes } from './operation.ts';

export const revision = z.int().nonnegative().optional();

const CREATING = {
  /**
   * An id that the caller makes up for this save. Calls that share it make one thing, so a retry
   * is safe.
   */
  saveId: id.optional(),
};
const EDITING = {
  ...CREATING,
  /** The `revision` that was edited. The save is refused if somebody else has saved since. */
  revision,
};

type Fields<Shape extends z.ZodRawShape> = z.ZodObject<Shape, z.core.$strict>;

function takesAlso<Shape extends z.ZodRawShape, More extends z.ZodRawShape>(
  input: Fields<Shape>,
  more: More,
): Declaration<Fields<Shape & More>> {
  return takes(input.extend(more) as z.ZodType as Fields<Shape & More>);
}

/** In place of `takes`, for an operation that makes a thing. Calls with one `saveId` make one. */
export function creates<Shape extends z.ZodRawShape>(
  input: Fields<Shape>,
): Declaration<Fields<Shape & typeof CREATING>> {
  return takesAlso(input, CREATING);
}

/**
 * In place of `takes`, for an operation that saves a form, and may also create. With a `revision`,
 * it is refused if somebody else has saved since.
 */
export function edits<Shape extends z.ZodRawShape>(
  input: Fields<Shape>,
): Declaration<Fields<Shape & typeof EDITING>> {
  return takesAlso(input, EDITING);
}
