import { fields, text } from '../api/fields';
import { isFinished } from '../api/phases';
import { adopt, descendants, type Item, LOOP, newItem, NOT_RUN, PLANNED, RANGE } from './item';
import { nest, type Nesting } from './nesting';
import { isWaiting, readNodes, type RunNode } from './nodes';
import { orderMembers } from './order';
import { addPlanned } from './planned';
import { itemCount } from './templates';

/** A larger group is split into ranges, which bounds the work of laying out any one group. */
export const MAX_MEMBERS = 100;

/** The first of these states that a member has is the state of a loop or a range. */
const PRECEDENCE = ['Suspended', 'Running', 'Pending', 'Error', 'Failed', 'Succeeded'];

export interface RunTree extends Nesting {
  readonly nodes: readonly RunNode[];
}

/** Everything that a workflow has run and is still to run, nested. It accepts any JSON. */
export function buildTree(workflow: unknown): RunTree {
  const nodes = readNodes(workflow);
  const tree = { ...nest(nodes), nodes };
  addPlanned(workflow, tree);
  const items = descendants(tree.top);
  items.forEach(orderMembers);
  for (const item of items.toReversed()) {
    mergeOnlyAttempt(item, tree);
    splitIntoRanges(item, tree);
  }

  for (const node of nodes) {
    // A step group is not drawn, but Argo's links may name one.
    const steps = tree.byId.get(node.boundaryId);
    if (node.type === 'StepGroup' && steps) tree.byId.set(node.id, steps);
  }

  const all = descendants(tree.top);
  const ended = new Set(isFinished(text(fields(workflow, 'status').phase)) ? [tree.top] : []);
  for (const item of all) {
    const { node, parent } = item;
    if (node ? isFinished(node.phase) : parent && ended.has(parent)) ended.add(item);
  }
  all.reverse().forEach((item) => summarize(item, ended.has(item)));
  return tree;
}

/** A default `retryStrategy` wraps every template in a Retry node, which would double the frames. */
function mergeOnlyAttempt(retry: Item, { byId, byKey }: Nesting) {
  const [attempt, another] = retry.members;
  if (retry.type !== 'Retry' || !attempt?.node || another) return;
  if (attempt.type !== 'Steps' && attempt.type !== 'DAG') return;
  retry.type = attempt.type;
  retry.members = [];
  attempt.members.forEach((member) => adopt(retry, member));
  byKey.delete(attempt.key);
  byId.set(attempt.node.id, retry);
}

function splitIntoRanges(group: Item, { byKey }: Nesting) {
  for (let level = 0; group.members.length > MAX_MEMBERS; level++) {
    const { members } = group;
    group.members = [];
    for (let start = 0; start < members.length; start += MAX_MEMBERS) {
      const part = members.slice(start, start + MAX_MEMBERS);
      const ends = [part[0], part.at(-1)].map((each) => each?.label ?? '');
      const first = ends[0]?.split(' … ')[0] ?? '';
      const last = ends[1]?.split(' … ').at(-1) ?? '';
      const name = (label: string) => (group.type === LOOP ? label.replace(/: .*/s, '') : label);
      const range = newItem(`${group.key} ${level}:${start}`, `${name(first)} … ${name(last)}`, RANGE);
      part.forEach((member) => adopt(range, member));
      byKey.set(range.key, adopt(group, range));
    }
  }
}

function summarize(item: Item, hasEnded: boolean) {
  const { node, members, counts } = item;
  const add = (state: string, count: number) => counts.set(state, (counts.get(state) ?? 0) + count);
  const absent = hasEnded ? NOT_RUN : PLANNED;
  const states = new Set(members.map((member) => member.state));
  const started = members.flatMap((member) => member.startedAt ?? []);

  let toCome = 0;
  if (item.type === LOOP && started.length > 0) {
    const items = descendants(item, (each) => each === item || each.type === RANGE);
    const seen = items.filter((each) => each !== item && each.node && !each.role).length;
    toCome = Math.max(0, (itemCount(fields(item.call)) ?? 0) - seen);
  }

  if (node) {
    item.state = isWaiting(node) ? 'Suspended' : node.phase;
    item.startedAt = node.startedAt;
    item.finishedAt = node.finishedAt;
  } else {
    const foremost = PRECEDENCE.find((state) => states.has(state));
    const isPartial = !hasEnded && (toCome > 0 || states.has(PLANNED));
    item.state = foremost && isPartial && isFinished(foremost) ? 'Running' : (foremost ?? members[0]?.state ?? absent);
    if (started.length > 0) item.startedAt = Math.min(...started);
    const finished = members.flatMap((member) => member.finishedAt ?? []);
    if (isFinished(item.state) && finished.length > 0) item.finishedAt = Math.max(...finished);
  }

  // Earlier attempts are history, and a pod is one piece of work however many containers it has.
  const counted = item.type === 'Retry' ? members.slice(-1) : item.type === 'Pod' ? [] : members;
  counted.forEach((member) => member.counts.forEach((count, state) => add(state, count)));
  if (counted.length === 0) add(item.state, 1);
  if (toCome > 0) add(absent, toCome);
}
