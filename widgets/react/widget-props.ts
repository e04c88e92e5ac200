import type { CSSProperties, ReactNode, Ref } from 'react';

/** `onReady` for `storylens-ready`, and so on. */
type Handlers<Events> = {
  [Name in keyof Events & string as `on${Capitalize<Name>}`]?: (
    event: CustomEvent<Events[Name]>,
  ) => void;
};

export type WidgetProps<Element, Settable extends keyof Element, Events> = Partial<
  Pick<Element, Settable>
> &
  Handlers<Events> & {
    ref?: Ref<Element>;
    id?: string;
    className?: string;
    style?: CSSProperties;
    children?: ReactNode;
  };

/** React attaches an `on…` prop of a custom element to the event of exactly that name. */
export function toElementProps(props: object): object {
  const entries = Object.entries(props).map(([name, value]) => [
    name.replace(/^on([A-Z]\w*)$/, (_name, event: string) => `onstorylens-${event.toLowerCase()}`),
    value,
  ]);
  return Object.fromEntries(entries);
}
