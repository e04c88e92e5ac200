import { useStore } from '@nanostores/react';
import { useMemo } from 'react';
import type { Chat, Client, LiveResult } from 'storylens';
import { isId } from '../../../sdk/model/documents/ids.ts';

/** Stands in while the address names nothing, and matches no chat. */
const NO_ID = '0'.repeat(32);

/** Follows the chat that has this id, if the client's owner has one. */
export function useChat(client: Client, id: string): LiveResult<Chat> {
  const chatId = isId(id) ? id : NO_ID;
  return useStore(useMemo(() => client.live('myChat', { chatId }), [client, chatId]));
}
