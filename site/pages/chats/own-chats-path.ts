import { chatPath } from '../../../sdk/model/chats/chat-paths.ts';
import { brandId } from '../../client.ts';

/** Where the person's own chats are listed. While a brand is chosen, `/chats` is that brand's. */
export const OWN_CHATS_PATH = brandId ? chatPath('') : '/chats';
