import './mail-preview.css';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { composeMail } from '../../sdk/model/mails/compose-mail.ts';
import { PRODUCT_ICON_PATH } from '../../sdk/model/mails/html-masthead.ts';
import type { Mail, NoticeMail } from '../../sdk/model/mails/mail.ts';
import type { Translate } from '../../sdk/model/messages/translate.ts';
import { escapeHtml } from '../../sdk/model/text/html.ts';
import productIcon from '../../site/logo.svg';
import { type PageSettings, usePage } from './with-page.tsx';

/** A mail as a mail program would show it, with its text part folded away. */
export function MailPreview({ t, mail }: { t: Translate; mail: Mail | NoticeMail }): ReactNode {
  const unsubscribe =
    'unsubscribeLabel' in mail
      ? { label: mail.unsubscribeLabel, url: `${mail.host}/unsubscribe` }
      : undefined;
  const { senderName = 'Storylens', subject, html, text } = composeMail(t, mail, unsubscribe);
  const { theme } = usePage();
  // The sample host does not exist.
  const withIcon = html.replace(mail.host + PRODUCT_ICON_PATH, escapeHtml(productIcon));

  return (
    <article className="mail">
      <header>
        <strong dir="auto">{senderName}</strong>
        <span dir="auto">{subject}</span>
      </header>
      <Frame title={mail.kit ? 'The mail in a kit' : 'The mail'} html={inTheme(withIcon, theme)} />
      <details>
        <summary>Text part</summary>
        <pre dir="auto">{text}</pre>
      </details>
    </article>
  );
}

/** A mail follows the device, which the toolbar cannot change. */
function inTheme(html: string, theme: PageSettings['theme']): string {
  if (!theme) return html;
  return html.replace('(prefers-color-scheme:dark)', theme === 'dark' ? 'all' : 'not all');
}

/** As tall as its document. That may be measured, but can run no script and open no link. */
function Frame({ title, html }: { title: string; html: string }): ReactNode {
  const frame = useRef<HTMLIFrameElement>(null);
  const [body, setBody] = useState<HTMLElement>();
  const [height, setHeight] = useState<number>();
  useEffect(() => {
    const observer = new ResizeObserver(() => setHeight(body?.offsetHeight));
    if (body) observer.observe(body);
    return () => observer.disconnect();
  }, [body]);

  return (
    <iframe
      ref={frame}
      title={title}
      srcDoc={html}
      sandbox="allow-same-origin"
      height={height}
      onLoad={() => setBody(frame.current?.contentDocument?.body)}
    />
  );
}
