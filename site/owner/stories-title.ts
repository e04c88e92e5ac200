import { type Message, msg } from '../../sdk/model/messages/message.ts';
import { brandId } from '../client.ts';

export const STORIES_TITLE: Message = brandId
  ? msg('site.stories.brandTitle', 'Stories')
  : msg('site.stories.title', 'My stories');
