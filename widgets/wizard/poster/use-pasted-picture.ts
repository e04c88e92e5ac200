import { useEffect } from 'react';
import { guessMediaKind } from '../../../sdk/model/media/file-name.ts';

/** A paste goes to the document, not to what has the focus. One into a field of the page is its own. */
export function usePastedPicture(onPicture: (file: File) => void): void {
  useEffect(() => {
    function take(event: ClipboardEvent): void {
      const [target] = event.composedPath();
      const isField = target instanceof HTMLElement && target.matches(':read-write');
      const files = [...(event.clipboardData?.files ?? [])];
      const picture = files.find((file) => guessMediaKind(file) !== 'video');
      if (!picture || isField || event.defaultPrevented) return;
      event.preventDefault();
      onPicture(picture);
    }
    document.addEventListener('paste', take);
    return () => document.removeEventListener('paste', take);
  }, [onPicture]);
}
