/** A sentence with `{placeholders}`, or a choice between such sentences. */
export type Wording = string | Choice;

/** An ICU `plural` or `select`. It names the value that chooses, and each form is a whole text. */
export interface Choice {
  /** The name of the number that chooses among the forms, such as `one` and `other`. */
  readonly plural?: string;
  /** The name of the text that chooses among the forms. */
  readonly select?: string;
  /** The form for when no other fits. */
  readonly other: Wording;
  readonly [form: string]: Wording | undefined;
}

export type Value = string | number | Message;

/** Something to say, in no language yet. It is plain data, so it can be sent and stored. */
export interface Message {
  /** Stays the same when the English changes. Its first word names its catalogue. */
  id: string;
  /** Its English: a sentence with `{placeholders}`, or a choice between such sentences. */
  english: Wording;
  /** What goes into the placeholders, by name. */
  values?: Record<string, Value>;
}

export type MessageId = `${string}.${string}`;

/** What stands between braces. A value that chooses counts as a placeholder too. */
type Placeholder<Text> = Text extends string
  ? Text extends `${string}{${infer Inside}}${infer Rest}`
    ? Inside | Placeholder<Rest>
    : never
  : { [Key in keyof Text]: PlaceholderAt<Key, Text[Key]> }[keyof Text];

type PlaceholderAt<Key, Text> = Key extends 'plural'
  ? `${Text & string}, number`
  : Key extends 'select'
    ? Text
    : Placeholder<Text>;

type NumberName<Inside> = Inside extends `${infer Name}, number` ? Name : never;
type OtherName<Inside> = Exclude<Inside, `${string}, number`> & string;

/** The values that a wording asks for. */
export type ValuesOf<English, Allowed = Value> = Record<NumberName<Placeholder<English>>, number> &
  Record<OtherName<Placeholder<English>>, Allowed>;

export type ValuesArgument<English> = [Placeholder<English>] extends [never]
  ? []
  : [values: ValuesOf<English>];

/** A message that is worded later or elsewhere. Where the reader is at hand, `t` takes the same. */
export function msg<const English extends Wording>(
  id: MessageId,
  english: English,
  ...values: ValuesArgument<English>
): Message;
export function msg(id: MessageId, english: Wording, values?: Message['values']): Message {
  return { id, english, values };
}

/** For a text that came without an identity: from an older server, a library or stored data. */
export function unnamed(text: string): Message {
  return { id: '', english: text };
}
