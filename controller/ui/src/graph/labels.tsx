import { fields, text } from '../api/fields';
import { isFailure, isFinished } from '../api/phases';
import { formatDuration, lookOf, plural, useNow } from '../design';
import { LOOP, NOT_RUN, PLANNED, total, type Item } from './item';
import { itemCount } from './templates';

const BAR_ORDER = ['Succeeded', 'Skipped', 'Omitted', 'Failed', 'Error', 'Suspended', 'Running', 'Pending'];

export const hasStarted = (item: Item) => item.state !== PLANNED && item.state !== NOT_RUN;

export function templateName(item: Item): string {
  const call = fields(item.call);
  return item.node?.template || text(fields(call.templateRef).template ?? call.template);
}

/** The few words under an item's name, if there is more to say than its state. */
export function caption(item: Item): string {
  if (item.type === 'Retry' && item.members.length > 1) return plural(item.members.length, 'attempt');
  if (item.type === LOOP && !hasStarted(item)) {
    const count = itemCount(fields(item.call));
    return count === undefined ? 'for each item' : plural(count, 'item');
  }
  if (item.members.length > 0 && item.type !== 'Retry' && item.type !== 'Pod') {
    if (!hasStarted(item)) return plural(total(item), item.type === 'Steps' ? 'step' : 'task');
    const sum = (test: (state: string) => boolean) =>
      [...item.counts].reduce((count, [state, each]) => count + (test(state) ? each : 0), 0);
    const failed = sum(isFailure);
    if (failed > 0) return `${failed} of ${total(item)} failed`;
    return sum(isFinished) === total(item) ? `${total(item)} done` : `${sum(isFinished)} of ${total(item)} done`;
  }

  if (fields(item.node?.json.memoizationStatus).hit === true) return 'from the cache';
  if (item.state === PLANNED && fields(item.call).when) return `when ${text(fields(item.call).when)}`;
  return item.role?.toLowerCase() ?? '';
}

export function Elapsed({ item }: { item: Item }) {
  const { startedAt, finishedAt, state } = item;
  if (startedAt === undefined || state === 'Skipped' || state === 'Omitted') return null;
  if (finishedAt !== undefined) return formatDuration(finishedAt - startedAt);
  return isFinished(state) ? null : <Since start={startedAt} />;
}

function Since({ start }: { start: number }) {
  return formatDuration(useNow() - start);
}

/** The share of each state among the work inside an item. */
export function StateBar({ item }: { item: Item }) {
  return (
    <span className="state-bar" aria-hidden>
      {BAR_ORDER.filter((state) => item.counts.has(state)).map((state) => (
        <span
          key={state}
          className={`tone-${lookOf(state).tone}`}
          style={{ width: `${(100 * (item.counts.get(state) ?? 0)) / total(item)}%` }}
        />
      ))}
    </span>
  );
}
