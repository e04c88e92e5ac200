import type { Input } from '../contract/index.ts';
import { generateId } from '../model/documents/ids.ts';
import type { PropSource } from '../model/stories/story.ts';

type WholeEdit = Input<'saveStory'>;

type WithOptionalId<Item> = Item extends { id: string }
  ? { [Field in keyof Item as Exclude<Field, 'id'>]: WithOptionalIds<Item[Field]> } & {
      id?: string;
    }
  : Item;
type WithOptionalIds<Value> = Value extends (infer Item)[] ? WithOptionalId<Item>[] : Value;

/** The fields to change. A new clip, sticker or other member of a list needs no id. */
export type StoryEdit = { [Field in keyof WholeEdit]: WithOptionalIds<WholeEdit[Field]> } & {
  props?: PropSource[];
};

interface Member {
  id?: string;
  stickers?: Member[];
}

/** Where a member lies: its list, its index, and for a slide's sticker, that one's index. */
type Position = [list: string, ...indexes: number[]];

export function withMemberIds(edit: StoryEdit): WholeEdit {
  const given = JSON.stringify(edit);

  /** An import must give the same ids on each run, unless the caller has put that one elsewhere. */
  function newId(position: Position): string {
    const id = edit.externalId && idAt(position);
    return id && !given.includes(id) ? id : generateId();
  }

  function withIds(members: (Member | undefined)[], list: Position): Member[] {
    return members.map((member, index) => {
      const position: Position = [...list, index];
      const identified = { ...member, id: member?.id ?? newId(position) };
      const { stickers } = identified;
      return Array.isArray(stickers)
        ? { ...identified, stickers: withIds(stickers, position) }
        : identified;
    });
  }

  const fields = Object.entries(edit).map(([field, value]) => [
    field,
    Array.isArray(value) ? withIds(value, [field]) : value,
  ]);
  return Object.fromEntries(fields);
}

/** The start of the list's name, and each index counted from 1, in hexadecimal. */
function idAt([list, ...indexes]: Position): string {
  const letters = [...list.slice(0, 4)].map((letter) => letter.charCodeAt(0));
  const numbers = [...letters, ...indexes.map((index) => index + 1)];
  const digits = numbers.map((number) => number.toString(16).padStart(4, '0'));
  return digits.join('').padEnd(32, '0');
}
