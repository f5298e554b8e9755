import { groupBy } from '../groupBy';
import { type Item, LOOP } from './item';

/** Sorts a group's members so that each follows those it needs, and chains what runs in turn. */
export function orderMembers(group: Item) {
  const work = group.members.filter((member) => !member.role);
  const number = (member: Item) => Number(/\d+/.exec(member.key.slice(group.key.length))?.[0]);
  let sorted: Item[];
  if (group.type === 'Steps' || group.type === 'Retry' || group.type === LOOP) {
    const stages = groupBy(inSpecOrder(work), (member) => number(member) || 0);
    const inTurn = [...stages].sort(([a], [b]) => a - b).map(([, stage]) => stage);
    if (group.type !== LOOP) {
      inTurn.forEach((stage, i) => stage.forEach((each) => (each.needs = inTurn[i - 1] ?? [])));
    }
    sorted = inTurn.flat();
  } else {
    sorted = byRank(inSpecOrder(work));
  }
  const hooks = groupBy(
    group.members.filter((member) => member.role),
    (hook) => hook.needs[0],
  );
  const withHooks = sorted.flatMap((member) => [member, ...(hooks.get(member) ?? [])]);
  group.members = [...new Set([...withHooks, ...group.members])];
}

/** An order that does not change as the calls start. */
function inSpecOrder(members: Item[]): Item[] {
  return members.toSorted((a, b) => a.position - b.position || (a.key < b.key ? -1 : 1));
}

/** Sorts by the longest path from a root. Members on a cycle, which is invalid, come last. */
function byRank(members: Item[]): Item[] {
  const followers = new Map<Item, Item[]>(members.map((member) => [member, []]));
  const waiting = new Map<Item, number>();
  for (const member of members) {
    const needs = member.needs.filter((need) => followers.has(need));
    needs.forEach((need) => followers.get(need)?.push(member));
    waiting.set(member, needs.length);
  }
  const sorted: Item[] = [];
  let rank = members.filter((member) => waiting.get(member) === 0);
  while (rank.length > 0) {
    const next: Item[] = [];
    for (const member of inSpecOrder(rank)) {
      sorted.push(member);
      for (const follower of followers.get(member) ?? []) {
        const left = (waiting.get(follower) ?? 0) - 1;
        waiting.set(follower, left);
        if (left === 0) next.push(follower);
      }
    }
    rank = next;
  }
  return [...new Set([...sorted, ...members])];
}
