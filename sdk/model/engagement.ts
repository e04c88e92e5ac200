/** A story that a person has watched. */
export interface MyStory {
  id: string;
  /** How many messages they sent about it. */
  chatCount: number;
}

/** One use of a call to action, in its owner's activity feed. */
export interface Touchpoint {
  id: string;
  time: number;
}

export interface Reminder {
  id: string;
  date: number;
  ownerId: string;
  title: string;
  url: string;
}

/** A short printed code that opens a story. The code itself is the id. */
export interface StoryCode {
  id: string;
  storyId: string;
  userId: string;
  time: number;
}
