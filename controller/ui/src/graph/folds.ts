import { isFinished } from '../api/phases';
import { ancestors, type Item, LOOP, RANGE } from './item';

/** Whether each group is open, by key. A group keeps its entry, so a live update moves nothing. */
export type Folds = ReadonlyMap<string, boolean>;

/** Nested groups start open only while the graph has fewer boxes than this. */
const READABLE_BOXES = 40;
const SMALL_LOOP = 8;

/** Decides for each group that is seen for the first time. Without any, it returns its argument. */
export function withDefaults(folds: Folds, top: Item): Folds {
  const added = new Map<string, boolean>();
  const shown = [...top.members];
  for (const item of shown) {
    if (item.members.length === 0 && item.type !== LOOP) continue;
    if (!folds.has(item.key)) {
      const fits = shown.length + item.members.length <= READABLE_BOXES;
      added.set(item.key, isEntrypoint(item) || (fits && opensByItself(item)));
    }
    if (folds.get(item.key) ?? added.get(item.key)) shown.push(...item.members);
  }
  return added.size === 0 ? folds : new Map([...folds, ...added]);
}

function isEntrypoint(item: Item): boolean {
  return !item.parent?.parent && !item.role;
}

function opensByItself(item: Item): boolean {
  if (item.parent?.type === LOOP || item.parent?.type === 'Retry') return false;
  // A loop that has not ended may grow to any size.
  if (item.type === LOOP) return isFinished(item.state) && item.members.length <= SMALL_LOOP;
  return item.type !== RANGE && item.type !== 'Retry';
}

/** Opens the groups around an item. */
export function revealing(folds: Folds, item: Item): Folds {
  const closed = ancestors(item).filter((each) => folds.get(each.key) !== true);
  if (closed.length === 0) return folds;
  return new Map([...folds, ...closed.map((each) => [each.key, true] as const)]);
}
