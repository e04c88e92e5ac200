import { type Message, msg } from '../../sdk/model/messages/message.ts';

/** For a list that is empty, and that its reader cannot fill. */
export const NOT_AN_AUTHOR: Message = msg(
  'site.authors.notOne',
  'Only invited people create here. Members of a brand do so while they act for it.',
);
