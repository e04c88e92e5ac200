import type { AriaAttributes, DetailedHTMLProps, HTMLAttributes, Ref } from 'react';
import type { DetailsOf, ElementOf, EventsOf, SettingsOf, WidgetTag } from '../tags.ts';

/** `onReady` for `storylens-ready`, and so on. */
type Handlers<Details> = {
  [Name in keyof Details & string as `on${Capitalize<Name>}`]?: (
    event: CustomEvent<Details[Name]>,
  ) => void;
};

type PlainProps = AriaAttributes &
  Pick<
    HTMLAttributes<HTMLElement>,
    'id' | 'className' | 'style' | 'lang' | 'dir' | 'hidden' | 'slot' | 'children'
  >;

export type WidgetProps<Tag extends WidgetTag> = SettingsOf<Tag> &
  Handlers<DetailsOf<Tag>> &
  PlainProps & { ref?: Ref<ElementOf<Tag>> };

/** On a bare tag, React attaches an `on…` prop to the event of exactly that name. */
type Listeners<Events> = {
  [Name in keyof Events & string as `on${Name}`]?: (event: Events[Name]) => void;
};

type BareTags = {
  [Tag in WidgetTag]: DetailedHTMLProps<HTMLAttributes<ElementOf<Tag>>, ElementOf<Tag>> &
    SettingsOf<Tag> &
    Listeners<EventsOf<Tag>>;
};

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends BareTags {}
  }
}
