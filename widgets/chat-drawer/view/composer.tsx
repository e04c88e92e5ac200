import { useStore } from '@nanostores/react';
import { ImagePlus, SendHorizontal } from 'lucide';
import {
  type ChangeEvent,
  type ClipboardEvent,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
  useLayoutEffect,
  useRef,
} from 'react';
import { MESSAGE_TOO_LONG } from '../../../sdk/model/chats/chat.ts';
import { IconButton } from '../../ui/button.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import { useTranslate } from '../../ui/use-translate.ts';
import { isTooLong, type Thread } from '../panel/thread.ts';
import type { PanelLink } from './panel-link.ts';

const Attached = onDemand(async () => (await import('../attachments/attached.tsx')).Attached);

/** The key code of a press that belongs to an input method. Safari gives no other sign of it. */
const COMPOSING = 229;

interface ComposerProps {
  panel: PanelLink;
  thread: Thread;
  field: RefObject<HTMLTextAreaElement | null>;
  onSent(): void;
}

export function Composer({ panel, thread, field, onSent }: ComposerProps): ReactNode {
  const t = useTranslate();
  const draft = useStore(thread.$draft);
  const uploads = useStore(thread.$uploads);
  const picker = useRef<HTMLInputElement>(null);
  const { message, storyId, problem } = draft;

  // biome-ignore lint/correctness/useExhaustiveDependencies: the height follows the text.
  useLayoutEffect(() => {
    // A draft that was kept is drawn just before the panel opens, and cannot be measured until then.
    queueMicrotask(() => field.current && fitToText(field.current));
  }, [message]);

  function send(): void {
    field.current?.focus();
    if (thread.send()) onSent();
  }

  async function sendPicture(file: File | undefined): Promise<void> {
    if (file && (await thread.sendPicture(file))) onSent();
  }

  function detachStory(): void {
    thread.detachStory();
    field.current?.focus();
  }

  function sendOnEnter({ nativeEvent: event }: KeyboardEvent): void {
    const isComposing = event.isComposing || event.keyCode === COMPOSING;
    if (event.key !== 'Enter' || event.shiftKey || isComposing) return;
    event.preventDefault();
    send();
  }

  function sendPasted({ clipboardData }: ClipboardEvent): void {
    // Word processors add a picture of the text that was copied.
    if (!clipboardData?.getData('text')) void sendPicture(clipboardData?.files[0]);
  }

  function sendPicked({ currentTarget: input }: ChangeEvent<HTMLInputElement>): void {
    void sendPicture(input.files?.[0]);
    // Or picking the same file again would raise no event.
    input.value = '';
  }

  return (
    <div className="composer" part="composer">
      <div>
        {(storyId || uploads.length > 0) && (
          <Attached panel={panel} storyId={storyId} uploads={uploads} onDetach={detachStory} />
        )}
        <p id="problem" className="failed" role="alert">
          {isTooLong(draft) ? t(MESSAGE_TOO_LONG) : problem && t(problem)}
        </p>
      </div>
      <IconButton
        icon={ImagePlus}
        label={t('chat.attach', 'Add a picture')}
        onClick={() => picker.current?.click()}
      />
      <textarea
        ref={field}
        part="field"
        rows={1}
        dir="auto"
        placeholder={t('chat.placeholder', 'Write here…')}
        enterKeyHint="send"
        aria-label={t('chat.field', 'Message')}
        aria-describedby="problem"
        data-first-focus
        value={message}
        onChange={({ currentTarget }) => thread.type(currentTarget.value)}
        onKeyDown={sendOnEnter}
        onPaste={sendPasted}
      />
      <IconButton icon={SendHorizontal} label={t('chat.send', 'Send')} onClick={send} />
      <input ref={picker} type="file" accept="image/*,.heic,.heif" hidden onChange={sendPicked} />
    </div>
  );
}

function fitToText(field: HTMLTextAreaElement): void {
  field.style.height = '';
  if (field.value) field.style.height = `${field.scrollHeight + 2}px`;
}
