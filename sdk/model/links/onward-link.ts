/** Where an owner sends people while a story is outside its schedule. */
export interface OnwardLink {
  /** That page's address. */
  url: string;
  /** Whether to go there at once. Otherwise people are shown the address, and choose. */
  isDirect: boolean;
}
