import type { HTMLAttributes, PublicProps } from 'vue';
import type { ElementOf, EventsOf, SettingsOf, WidgetTag } from '../tags.ts';

export { defineWidgets } from '../define-widgets.ts';

/** Vue's checker looks for the handler of `@storylens-ready` under `onStorylensReady`. */
type Listeners<Events> = {
  [Name in keyof Events as Name extends `storylens-${infer Short}`
    ? `onStorylens${Capitalize<Short>}`
    : never]?: (event: Events[Name]) => void;
};

/** Vue checks an element in a template as it would a component with these props. */
type AsComponent<Tag extends WidgetTag> = new () => ElementOf<Tag> & {
  $props: SettingsOf<Tag> & Listeners<EventsOf<Tag>> & HTMLAttributes & PublicProps;
};

type WidgetComponents = { [Tag in WidgetTag]: AsComponent<Tag> };

declare module 'vue' {
  interface GlobalComponents extends WidgetComponents {}
}
