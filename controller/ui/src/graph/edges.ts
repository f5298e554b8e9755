import { groupBy } from '../groupBy';
import { descendants, type Item, memberHolding, RANGE } from './item';

/** More members than this, with the same neighbours, are drawn as a grid with one set of edges. */
const MAX_SIDE_BY_SIDE = 4;

/** The members of a group, as indexes, in blocks, and for each block the blocks that it needs. */
export interface Blocks {
  readonly members: number[][];
  readonly needs: number[][];
}

export function blocksOf(group: Item): Blocks {
  const needs = directNeeds(group);
  const followers = needs.map((): number[] => []);
  needs.forEach((before, index) => before.forEach((need) => followers[need]?.push(index)));

  const alike = groupBy(needs.keys(), (i) => JSON.stringify([needs[i], followers[i]]));
  const members = [...alike.values()]
    .flatMap((same) => {
      const [first = 0] = same;
      const neighbours = Math.max(needs[first]?.length ?? 0, followers[first]?.length ?? 0);
      const isGrid = same.length > MAX_SIDE_BY_SIDE || (same.length > 2 && neighbours > 2);
      return isGrid ? [same] : same.map((index) => [index]);
    })
    .sort(([a = 0], [b = 0]) => a - b);

  const blockOf = new Map(members.flatMap((block, i) => block.map((member) => [member, i])));
  return {
    members,
    needs: members.map(([first = 0]) => [...new Set(needs[first]?.flatMap((need) => blockOf.get(need) ?? []))]),
  };
}

/** For each member, the earlier members that it, or a call in its range, waits for. */
function directNeeds(group: Item): number[][] {
  const indexes = new Map(group.members.map((member, index) => [member, index]));
  const needs = group.members.map((member, index) => {
    const calls = descendants(member, (each) => each.type === RANGE);
    const found = new Set<number>();
    for (const shared of new Set(calls.map((call) => call.needs))) {
      for (const need of shared) {
        const holder = memberHolding(group, need);
        const before = holder && indexes.get(holder);
        if (before !== undefined && before < index) found.add(before);
      }
    }
    return [...found].sort((a, b) => a - b);
  });
  const isDense = needs.reduce((sum, each) => sum + each.length, 0) > 2 * needs.length;
  return isDense || group.members[0]?.type === RANGE ? withoutImplied(needs) : needs;
}

/** Drops each edge that a longer path implies. */
function withoutImplied(needs: number[][]): number[][] {
  const reached: bigint[] = [];
  return needs.map((before) => {
    const indirect = before.reduce((all, need) => all | (reached[need] ?? 0n), 0n);
    reached.push(before.reduce((all, need) => all | (1n << BigInt(need)), indirect));
    return before.filter((need) => ((indirect >> BigInt(need)) & 1n) === 0n);
  });
}
