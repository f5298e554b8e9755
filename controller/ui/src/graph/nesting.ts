import { fields } from '../api/fields';
import { adopt, type Item, LOOP, memberHolding, newItem } from './item';
import type { RunNode } from './nodes';

/** What an attempt, `(0)`, or an item of a loop, `(0:label)`, adds to the name of its call. */
const SUFFIX = /\((\d+)(:[^()]*)?\)$/;
const HOOK = /\.(onExit|hooks\.[^.()]+)$/;

export interface Nesting {
  readonly top: Item;
  readonly byKey: Map<string, Item>;
  readonly byId: Map<string, Item>;
}

/**
 * Puts each node inside the one that holds it. The status records only the order of nodes and the
 * enclosing template, so loops, attempts, containers and hooks are known by their names.
 */
export function nest(nodes: readonly RunNode[]): Nesting {
  const nesting: Nesting = { top: newItem('', '', ''), byKey: new Map(), byId: new Map() };
  // A holder's name is shorter, so it is placed first, and no malformed status can make a cycle.
  for (const node of nodes.toSorted((a, b) => a.name.length - b.name.length)) {
    if (node.type !== 'StepGroup') place(node, nesting);
  }
  link(nodes, nesting);
  return nesting;
}

function place(node: RunNode, { top, byKey, byId }: Nesting) {
  const key = byKey.has(node.name) ? `${node.name} ${node.id}` : node.name;
  const item = newItem(key, node.displayName, node.type === 'TaskGroup' ? LOOP : node.type);
  item.node = node;
  let parent = byId.get(node.boundaryId) ?? top;

  const suffix = SUFFIX.exec(node.name);
  const hook = HOOK.exec(node.name);
  if (suffix) {
    const call = node.name.slice(0, suffix.index);
    const [whole, index = '', label] = suffix;
    if (label !== undefined && !byKey.has(call)) {
      // The items of a looped step have no node around them.
      const loop = newItem(call, call.slice(call.lastIndexOf('.') + 1), LOOP);
      byKey.set(call, adopt(parent, loop));
    }
    parent = byKey.get(call) ?? parent;
    if (label === undefined) item.label = `Attempt ${Number(index) + 1}`;
    else if (node.displayName.endsWith(whole))
      item.label = label === `:${index}` ? index : `${index}: ${label.slice(1)}`;
  } else if (node.type === 'Container') {
    parent = byKey.get(node.name.slice(0, node.name.lastIndexOf('.'))) ?? parent;
  } else if (hook && (parent === top || fields(node.json.nodeFlag).hooked === true)) {
    const owner = byKey.get(node.name.slice(0, hook.index));
    item.role = hook[1] === 'onExit' ? 'Exit handler' : 'Hook';
    item.needs = owner ? [owner] : [];
    parent = owner?.parent ?? parent;
    if (parent === top) item.label = hook[0].slice(1);
  }
  byKey.set(key, adopt(parent, item));
  byId.set(node.id, item);
}

/** Gives tasks and containers the edges of the status. A known template replaces them later. */
function link(nodes: readonly RunNode[], { byId }: Nesting) {
  const needs = new Map<Item, Set<Item>>();
  for (const node of nodes) {
    for (const id of node.children) {
      const next = typeof id === 'string' ? byId.get(id) : undefined;
      const group = next?.parent;
      if (!next || next.role || (group?.type !== 'DAG' && group?.type !== 'Pod')) continue;
      const before = memberHolding(group, byId.get(node.id));
      if (before && before !== next) needs.set(next, (needs.get(next) ?? new Set()).add(before));
    }
  }
  needs.forEach((before, item) => (item.needs = [...before]));
}
