import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { ensureTools } from '../../../scripts/setup/dependencies.mjs';

const PEERS = fileURLToPath(new URL('../peers', import.meta.url));

/** Each other way of playing one file, as the body of a page that starts it muted and at once. */
export async function peerPages(videoUrl: string, serve) {
  await ensureTools(PEERS, 'the other players');
  const ofZuck = (name: string) => readFile(`${PEERS}/node_modules/zuck.js/dist/${name}`, 'utf8');
  const zuckStyles = (await ofZuck('zuck.min.css')) + (await ofZuck('skins/snapgram.min.css'));
  const item = { id: 'clip', type: 'video', length: 0, src: videoUrl, time: 1 };
  const stories = [{ id: 'story', name: 'Story', photo: 'data:,', time: 1, items: [item] }];

  const { outputFiles } = await build({
    stdin: {
      resolveDir: PEERS,
      contents: `
        import { createElement } from 'react';
        import { createRoot } from 'react-dom/client';
        import Stories from 'react-insta-stories';
        const stories = [{ type: 'video', url: ${JSON.stringify(videoUrl)}, muted: true }];
        createRoot(document.querySelector('main')).render(createElement(Stories, { stories }));`,
    },
    bundle: true,
    minify: true,
    write: false,
  });

  return {
    'zuck.js': `<link rel="stylesheet" href="${serve('zuck.css', zuckStyles)}">
      <main id="stories"></main>
      <script src="${serve('zuck.js', await ofZuck('zuck.min.js'))}"></script>
      <script>
        const options = { openEffect: false, localStorage: false, stories: ${JSON.stringify(stories)} };
        Zuck(document.querySelector('main'), options);
        document.querySelector('.story a').click();
      </script>`,
    'react-insta-stories': `<main></main>
      <script src="${serve('react.js', outputFiles[0].contents)}"></script>`,
  };
}
