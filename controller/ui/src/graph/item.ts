import type { Fields } from '../api/fields';
import type { RunNode } from './nodes';
import type { Definition } from './templates';

/** The states of an item that has no node: it may yet start, or its parent has ended. */
export const PLANNED = 'Not started';
export const NOT_RUN = 'Not run';

/** The types of item that are no type of node. */
export const LOOP = 'Loop';
export const RANGE = 'Range';

/** A box of the graph: a node, a call that has not started, a loop, or a range of a large group. */
export interface Item {
  /** The name that its node has or will have, so that it stays the same when the node starts. */
  readonly key: string;
  label: string;
  type: string;
  state: string;
  node?: RunNode;
  /** The step, task or hook that it stands for. */
  call?: Fields;
  definition?: Definition | undefined;
  /** Where its call stands in the spec; 0 if that is not known. */
  position: number;
  role?: 'Exit handler' | 'Hook';
  parent?: Item;
  /** The items inside it, each after those that it needs. */
  members: Item[];
  /** What it waits for. The steps of a group share one array, which keeps wide groups cheap. */
  needs: readonly Item[];
  /** How many of the items at the bottom of it are in each state. */
  counts: Map<string, number>;
  startedAt?: number | undefined;
  finishedAt?: number | undefined;
}

export function newItem(key: string, label: string, type: string): Item {
  const counts = new Map<string, number>();
  return { key, label, type, state: PLANNED, position: 0, members: [], needs: [], counts };
}

export function adopt(parent: Item, member: Item): Item {
  member.parent = parent;
  parent.members.push(member);
  return member;
}

/** The items around an item, outermost first, without the top of the tree. */
export function ancestors(item: Item): Item[] {
  const found: Item[] = [];
  for (let each = item.parent; each?.parent; each = each.parent) found.push(each);
  return found.reverse();
}

/** An item and everything inside it, each before its members. */
export function descendants(item: Item, enters: (item: Item) => boolean = () => true): Item[] {
  const found: Item[] = [];
  const stack = [item];
  for (let each = stack.pop(); each; each = stack.pop()) {
    found.push(each);
    if (enters(each)) for (const member of each.members.toReversed()) stack.push(member);
  }
  return found;
}

/** The member of a group that is, or holds, an item. */
export function memberHolding(group: Item, item: Item | undefined): Item | undefined {
  let each = item;
  while (each && each.parent !== group) each = each.parent;
  return each;
}

export function total(item: Item): number {
  return [...item.counts.values()].reduce((sum, count) => sum + count, 0);
}

/** What stands for an item in an address. */
export function idOf(item: Item): string {
  return item.node?.id ?? item.key;
}
