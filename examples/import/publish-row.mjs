import { openAsBlob } from 'node:fs';
import { parse } from 'node:path';
import { findFile } from './find-file.mjs';

/** The column that each field of a story comes from. */
const HEADINGS = {
  externalId: 'Id',
  name: 'Name',
  description: 'Description',
  posterPath: 'Poster',
  'props.0.path': 'Video',
  'touchpoints.0.url': 'Link',
  'touchpoints.0.label': 'Button',
};

/** What went wrong, in the words of whoever keeps the spreadsheet. */
export function problemOf({ message, details }) {
  const heading = HEADINGS[details?.field];
  return heading ? `${heading}: ${message.replace(`${details.field}: `, '')}` : message;
}

/** Makes the story match its row. A row that has not changed costs a few calls, and changes nothing. */
export async function publishRow(fields, { client, folder, onProgress }) {
  const { id, name, description, poster, video } = fields;

  async function addFile(fileName) {
    const showing = (step) => ({ onProgress: (part) => onProgress(`${step} ${fileName}`, part) });
    const file = await openAsBlob(await findFile(folder, fileName));
    const path = await client.media.uploadOnce(file, showing('uploading'));
    await client.media.process(path, showing('preparing')).catch((error) => {
      throw new Error(`${fileName}: ${error.message}`, { cause: error });
    });
    return path;
  }

  const posterPath = await addFile(poster);
  const props = video ? [{ path: await addFile(video) }] : [];
  const story = await client.stories.save({
    externalId: id,
    name: name || parse(poster).name,
    description,
    posterPath,
    props: video === undefined ? undefined : props,
    touchpoints: buttonsOf(fields),
  });

  const isUnchanged = story.published && story.publishedRevision === story.revision;
  if (!isUnchanged) await client.stories.publish(story.id, { revision: story.revision });
  return { outcome: isUnchanged ? 'unchanged' : 'published', link: client.stories.link(story.id) };
}

function buttonsOf({ link, button }) {
  if (link === undefined) return undefined;
  return link ? [{ kind: 'link', url: link, label: button || 'Learn more' }] : [];
}
