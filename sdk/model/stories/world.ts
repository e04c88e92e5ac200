import type { Page } from '../documents/document.ts';

/** Enough of a published story to show it in a grid. */
export interface StorySummary {
  /**
   * The story's id.
   * @format scoped-id
   */
  id: string;
  /**
   * Its name.
   * @example "Market day"
   */
  name: string;
  /** The address of a small copy of its poster. */
  thumbUrl?: string;
  /** The poster's dominant colour, as CSS. */
  colour?: string;
}

/** A creator's published stories, or a category's, newest first. */
export interface World extends Page<StorySummary> {
  /** The id of the creator or of the category. */
  id: string;
  /** Which of the two it is. */
  kind: 'creator' | 'category';
  /**
   * The name of the creator or of the category.
   * @example "Fern & Kettle"
   */
  name: string;
  /** The address of the creator's photo. */
  photoUrl?: string;
}

export function worldPath(worldId: string): string {
  return `/stories/world/${worldId}`;
}
