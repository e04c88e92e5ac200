import { setImmediate as endOfTurn } from 'node:timers/promises';

/** Gathers the items of one turn of the event loop, and hands them to `work` together. */
export function batching<Item, Outcome>(
  work: (items: Item[]) => Outcome[],
): (item: Item) => Promise<Outcome | undefined> {
  let open: { items: Item[]; outcomes: Promise<Outcome[]> } | undefined;

  async function finish(items: Item[]): Promise<Outcome[]> {
    await endOfTurn();
    open = undefined;
    return work(items);
  }

  return async (item) => {
    if (!open) {
      const items: Item[] = [];
      open = { items, outcomes: finish(items) };
    }
    const place = open.items.push(item) - 1;
    return (await open.outcomes)[place];
  };
}
