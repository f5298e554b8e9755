import { fields } from '../api/fields';
import { isFailure } from '../api/phases';
import { descendants, type Item, RANGE } from '../graph/item';
import type { RunTree } from '../graph/tree';

const NAMED_CHILD = /child '([^']+)' failed(?: \(.*\))?/;

/** The innermost failed item that a failure comes from, which is the item itself if none does. */
export function causeOf(failed: Item, tree: RunTree): Item | undefined {
  let cause = failed;
  for (let next = failedMember(cause, tree); next; next = failedMember(cause, tree)) cause = next;
  return cause === tree.top ? undefined : cause;
}

/** The failed members of a group, also those that are in its ranges. */
export function failedMembers(group: Item): Item[] {
  return descendants(group, (each) => each === group || each.type === RANGE).filter(
    (each) => each !== group && each.type !== RANGE && isFailure(each.state),
  );
}

function failedMember(group: Item, tree: RunTree): Item | undefined {
  const failed = failedMembers(group);
  if (group.type === 'Retry') return failed.findLast((each) => !each.role);

  // The controller names the child; others may have failed too and been forgiven or handled.
  const id = NAMED_CHILD.exec(group.node?.message ?? '')?.[1];
  for (let named = tree.byId.get(id ?? ''); named; named = named.parent) {
    if (failed.includes(named)) return named;
  }
  const isMinor = (item: Item) => Number(Boolean(item.role ?? fields(item.call).continueOn));
  return failed.sort((a, b) => isMinor(a) - isMinor(b) || (a.finishedAt ?? 0) - (b.finishedAt ?? 0))[0];
}

/** A message with the name of the child that it gives the id of. */
export function readable(message: string, tree: RunTree): string {
  return message.replace(NAMED_CHILD, (whole, id: string) => {
    const child = tree.byId.get(id);
    return child ? `${child.node?.displayName ?? child.label} failed` : whole;
  });
}
