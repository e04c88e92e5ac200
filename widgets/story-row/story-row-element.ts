import type { RowItem } from '../../sdk/model/playlists/playlist.ts';
import { type PropertyKinds, WidgetElement } from '../element/widget-element.ts';
import type { MountedStoryRow, mountStoryRow } from './mount-story-row.ts';
import type { StoryRowApi, StoryRowEvents } from './story-row-api.ts';
import hostStyles from './story-row-host.css?inline';

/**
 * A row of stories that open in a full-screen viewer. It is 120 px high, or 200 px with cards. Set
 * its `height`, and the stories follow.
 *
 * @tagname storylens-story-row
 * @attr {string} playlist - The playlist's id.
 * @attr {string} world - A creator's id, for all of their stories in place of a playlist.
 * @attr {'bubbles' | 'cards'} shape - By default, round bubbles.
 * @attr {boolean} empty - Set by the element while no story is on the air, or its playlist has been deleted. It then has no height.
 * @slot - Shown until the script arrives, and if the stories cannot be loaded. The snippet puts a link here.
 * @fires storylens-watch - A story was chosen in the row. Cancel it to show the story in your own way.
 * @fires storylens-dismiss - The viewer has closed.
 * @fires storylens-view - A story has played for a second in the viewer, or was acted on.
 * @fires storylens-progress - It passed 25, 50 or 75% of its length.
 * @fires storylens-complete - It reached its end.
 * @fires storylens-share - Share was pressed. Cancel it to share in your own way.
 * @fires storylens-touchpoint - A touchpoint or the gift was pressed. Cancel it to act in your own way.
 * @fires storylens-social - A social link was pressed. It can be cancelled too.
 * @fires storylens-product - A product card was pressed. Cancel it to add its `sku` to your cart; otherwise its link opens.
 * @csspart row - The strip that scrolls.
 * @csspart story - Each bubble or card.
 * @csspart seen - Those of them that have been watched on this device.
 * @csspart picture - A story's picture.
 * @csspart name - A story's name.
 * @csspart arrow - The buttons that scroll the row, where there is a mouse.
 * @csspart message - What shows in place of stories that cannot be loaded.
 * @csspart viewer - The full-screen dialog.
 * @csspart neighbour - The stories beside the one that plays, on a wide screen.
 * @csspart button - The viewer's and its players' buttons.
 * @cssprop --storylens-ring - The ring of an unseen story: a colour or a gradient. By default, the accent colour if one is set.
 * @cssprop --storylens-seen-ring - The ring of a story that has been seen.
 * @cssprop [--storylens-row-gap=4px] - The space between two stories.
 * @cssprop [--storylens-stage=#14111c] - The viewer's background.
 */
export class StoryRowElement
  extends WidgetElement<MountedStoryRow, StoryRowEvents>
  implements StoryRowApi
{
  static override properties: PropertyKinds = {
    ...WidgetElement.properties,
    playlist: 'text',
    world: 'text',
    shape: 'text',
    items: 'object',
  };

  declare playlist: string;
  declare world: string;
  declare shape: 'bubbles' | 'cards' | '';
  /** Stories to show as given and all as unseen, in place of fetching a playlist. It serves a preview. */
  declare items: RowItem[] | undefined;

  constructor() {
    super(hostStyles);
  }

  /** Opens the viewer on that story, or else on the row's first. */
  show(storyId?: string): void {
    this.command((row) => row.show(storyId));
  }

  /** Closes the viewer. */
  close(): void {
    this.command((row) => row.close());
  }

  protected async load(): Promise<typeof mountStoryRow> {
    return (await import('./mount-story-row.ts')).mountStoryRow;
  }
}
