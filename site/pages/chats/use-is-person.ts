import { useStore } from '@nanostores/react';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import type { StorylensError } from 'storylens';
import { isId } from '../../../sdk/model/ids.ts';
import { client } from '../../client.ts';

/** Stands in while the address names nothing, and matches no chat. */
const NO_ID = '0'.repeat(32);

/** Whether an id that names none of the person's chats is somebody to write to. */
export function useIsPerson(id: string): UseQueryResult<boolean> {
  const chatId = isId(id) ? id : NO_ID;
  const { items: chats } = useStore(useMemo(() => client.live('myChat', { chatId }), [chatId]));

  return useQuery({
    queryKey: ['is a person', id],
    enabled: isId(id) && chats?.length === 0,
    queryFn: () =>
      client.call('getRecipient', { recipientId: id }).then(
        () => true,
        (error: StorylensError) => (error.code === 'not-found' ? false : Promise.reject(error)),
      ),
  });
}
