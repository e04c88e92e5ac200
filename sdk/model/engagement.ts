/** A story that a person has watched. */
export interface MyStory {
  id: string;
  /** How many messages they sent about it. */
  chatCount: number;
}

/** One use of a call to action, in its owner's activity feed. */
export interface TouchpointUse {
  id: string;
  time: number;
}

/** A short printed code that opens a story. The code itself is the id. */
export interface StoryCode {
  id: string;
  storyId: string;
  userId: string;
  time: number;
}
