import { takeOut } from '../../ui/dom.ts';

export interface Row {
  key: string;
  create(): HTMLElement;
  update?(node: HTMLElement): void;
}

/** Leaves the rows that stay where they are, so that they keep their focus and are announced once. */
export class KeyedList {
  #nodes = new Map<string, HTMLElement>();

  constructor(readonly node: HTMLElement) {}

  show(rows: Row[]): void {
    const nodes = new Map<string, HTMLElement>();
    for (const row of rows) {
      const node = this.#nodes.get(row.key) ?? row.create();
      row.update?.(node);
      nodes.set(row.key, node);
    }
    for (const [key, node] of this.#nodes) if (!nodes.has(key)) takeOut(node);

    let place = this.node.firstChild;
    for (const node of nodes.values()) {
      if (node === place) place = node.nextSibling;
      else this.node.insertBefore(node, place);
    }
    this.#nodes = nodes;
  }
}
