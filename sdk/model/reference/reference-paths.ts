export const REFERENCE_PATH = '/developers/reference';

/** The page of an operation, an event or a subject. */
export function referencePath(id: string): string {
  return `${REFERENCE_PATH}/${id}`;
}
