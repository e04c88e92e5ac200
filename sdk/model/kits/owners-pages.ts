/** The pages that show an owner's things to visitors, by how their paths begin. */
const PAGES = [
  ['/c/', 'code'],
  ['/stories/story/', 'story'],
  ['/stories/world/', 'world'],
  ['/scenes/world/', 'world'],
  ['/scenes/try/', 'story'],
  ['/scenes/', 'story'],
  ['/promotions/item/', 'promotion'],
  ['/promotions/fairness/', 'promotion'],
  ['/promotions/redeem/', 'promotion'],
  ['/gifts/gift/', 'gift'],
  ['/chats/chat/', 'chat'],
] as const;

/** The name of the `<meta>` in which the server hands a page its kit. */
export const KIT_META = 'storylens-kit';

/** The id of the `<style>` that dresses a page until its script has run. */
export const KIT_STYLE_ID = 'kit-style';

export interface PageSubject {
  kind: (typeof PAGES)[number][1];
  /** As it stands in the path. */
  id: string;
}

/** What a page is about, if it is one that an owner's kit dresses. */
export function subjectOfPage(path: string): PageSubject | undefined {
  const [start, kind] = PAGES.find(([prefix]) => path.startsWith(prefix)) ?? [];
  return start && kind && { kind, id: path.slice(start.length).replace(/\/$/, '') };
}
