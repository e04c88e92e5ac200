import { useQuery } from '@tanstack/react-query';
import type { StorylensError } from 'storylens';
import { isId } from '../../../sdk/model/documents/ids.ts';
import { personalClient } from '../../client.ts';
import { queryOf } from '../../queries.ts';
import { useChat } from './use-chat.ts';

interface Finding {
  isPerson?: boolean;
  /** It is not known yet, and an answer is on its way. */
  isLoading: boolean;
  error: Error | null;
  refetch(): unknown;
}

function isRecipient(id: string): Promise<boolean> {
  return personalClient.chats.getRecipient(id).then(
    () => true,
    (error: StorylensError) => (error.code === 'not-found' ? false : Promise.reject(error)),
  );
}

/** Whether an id that names none of the person's chats is somebody to write to. */
export function useIsPerson(id: string): Finding {
  const chats = useChat(personalClient, id);

  const { data, isLoading, error, refetch } = useQuery({
    ...queryOf(isRecipient, id),
    enabled: isId(id) && chats.items?.length === 0,
  });
  const awaitsChats = isId(id) && !chats.items && !chats.error;
  return { isPerson: data, isLoading: isLoading || awaitsChats, error, refetch };
}
