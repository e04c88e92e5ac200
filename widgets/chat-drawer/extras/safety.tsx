import { Ban, Flag } from 'lucide';
import { type ReactNode, useState } from 'react';
import type { Backend } from '../../../sdk/backend/backend.ts';
import { call } from '../../../sdk/backend/call.ts';
import type { Chat } from '../../../sdk/model/chat.ts';
import { Form } from '../../ui/form.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Notice } from '../../ui/notice.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { useAction } from '../../ui/use-action.ts';

interface SafetyProps {
  backend: Backend;
  chat: Chat;
}

export function Safety({ backend, chat }: SafetyProps): ReactNode {
  const { busy, problem, run } = useAction();
  const toggle = (): Promise<void> =>
    run(() => call(backend, 'setChatBlocked', { chatId: chat.id, blocked: !chat.blocked }));

  return (
    <>
      <h3>Safety</h3>
      <p className="hint" role="status">
        {chat.blocked
          ? `${chat.peerName} is blocked, and cannot write to you.`
          : 'Somebody who is blocked cannot write to you.'}
      </p>
      <button type="button" className="button" aria-busy={busy} onClick={toggle}>
        <Icon of={Ban} size={18} />
        {chat.blocked ? 'Unblock' : 'Block'}
      </button>
      {problem && <Notice tone="problem">{problem}</Notice>}
      <Report backend={backend} chat={chat} />
    </>
  );
}

function Report({ backend, chat }: SafetyProps): ReactNode {
  const [stage, setStage] = useState<'offered' | 'writing' | 'sent'>('offered');
  const [reason, setReason] = useState('');
  const { busy, problem, run } = useAction();

  if (stage === 'sent')
    return <Notice tone="success">Thank you. A manager will look at it.</Notice>;
  if (stage === 'offered') {
    return (
      <button type="button" className="button" onClick={() => setStage('writing')}>
        <Icon of={Flag} size={18} />
        Report
      </button>
    );
  }

  async function send(): Promise<void> {
    await call(backend, 'reportChat', { chatId: chat.id, reason });
    setStage('sent');
  }
  return (
    <Form onSubmit={() => run(send)}>
      <TextField
        label="What is wrong?"
        rows={3}
        takeFocus
        value={reason}
        problem={problem}
        onChange={setReason}
      />
      <p className="hint">A manager will see the latest messages of this chat.</p>
      <button type="submit" className="button danger" aria-busy={busy}>
        Send report
      </button>
    </Form>
  );
}
