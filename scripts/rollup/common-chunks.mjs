import { relative, sep } from 'node:path';

/** @typedef {import('rollup').ManualChunkMeta} Graph */

// A visit is named by the code that it loads on demand: the start of a file's path, or a folder.

/** It uses every layer of the common code, and little else that another widget does. */
const PRIZE_CARD = ['widgets/prize-card/mount-', 'sdk/backend/session-identity'];

const PLAYER = ['widgets/player/mount-'];

/** Each layer's name and the visit that it serves, from the lightest to the heaviest. */
const LAYERS = {
  base: ['widgets/chat-drawer/mount-'],
  calls: PLAYER,
  session: ['widgets/player/extras/', 'sdk/backend/'],
  view: ['widgets/chat-drawer/panel/'],
  // The wizard and the reminder take their form pieces from here, which spares every card a chunk.
  'mount-prize-card': PRIZE_CARD,
};

/** Small modules that nearly always load together, and would each be a chunk. */
const PAIRS = {
  overlays: /\b(dialog-control|keep-overlay-events)\.ts$/,
  urls: /\b(links.urls|lent-settings)\.ts$/,
  answers: /\b(watch-query|use-answer)\.ts$/,
  // Whatever adds numbers up has loaded that layer already.
  session: /\breports.sum\.ts$/,
};

/**
 * Left alone, Rollup makes a chunk for each set of importers, and a dozen small files compress far
 * worse than one. So a module that the prize card shares goes into the layer of the lightest visit
 * that needs it, and the rest of a player's code stays together. Rollup places all others.
 * @returns {import('rollup').GetManualChunk}
 */
export function commonChunks() {
  /** @type {Map<string, string> | undefined} */
  let layers;
  return (id, graph) => {
    layers ??= assignLayers(graph);
    return layers.get(id) ?? Object.entries(PAIRS).find(([, files]) => files.test(id))?.[0];
  };
}

/** @param {Graph} graph */
function assignLayers(graph) {
  const unassigned = modulesLoadedBy(PRIZE_CARD, graph);
  /** @type {Map<string, string>} */
  const layers = new Map();
  for (const [layer, visit] of Object.entries(LAYERS)) {
    for (const id of modulesLoadedBy(visit, graph)) {
      if (unassigned.delete(id)) layers.set(id, layer);
    }
  }
  for (const id of modulesLoadedBy(PLAYER, graph)) {
    if (!layers.has(id)) layers.set(id, 'mount-player');
  }
  return layers;
}

/**
 * @param {string[]} visit
 * @param {Graph} graph
 */
function modulesLoadedBy(visit, graph) {
  const modules = new Set(visit.flatMap((path) => lazyModulesAt(path, graph)));
  for (const id of modules) {
    for (const imported of importsOf(id, graph)) modules.add(imported);
  }
  return modules;
}

/**
 * A package's index has no code of its own, and leads to more than any one importer takes. The
 * modules that export the imported names stand in its place.
 * @param {string} id
 * @param {Graph} graph
 */
function importsOf(id, graph) {
  return (graph.getModuleInfo(id)?.importedIds ?? []).flatMap((imported) => {
    const module = graph.getModuleInfo(imported);
    if (!module || module.isIncluded) return imported;
    const names = namesImportedBy(id, graph);
    return module.importedIds.filter((source) =>
      graph.getModuleInfo(source)?.exports?.some((name) => names.includes(name)),
    );
  });
}

/**
 * @param {string} id
 * @param {Graph} graph
 */
function namesImportedBy(id, graph) {
  return (graph.getModuleInfo(id)?.ast?.body ?? [])
    .flatMap((node) => (node.type === 'ImportDeclaration' ? node.specifiers : []))
    .flatMap((node) => ('imported' in node && 'name' in node.imported ? node.imported.name : []));
}

/**
 * @param {string} path
 * @param {Graph} graph
 */
function lazyModulesAt(path, graph) {
  const modules = [...graph.getModuleIds()]
    .filter((id) => graph.getModuleInfo(id)?.dynamicImporters.length)
    .filter((id) => relative('.', id).replaceAll(sep, '/').startsWith(path));
  if (modules.length === 0) throw new Error(`common-chunks.mjs: nothing is loaded from ${path}.`);
  return modules;
}
