import { ScrollText } from 'lucide-react';
import { fields, text } from '../../api/fields';
import { useCan } from '../../api/permissions';
import { isFailure } from '../../api/phases';
import { Button, Facts, formatTime, lookOf, Status } from '../../design';
import { idOf, type Item } from '../../graph/item';
import { Elapsed, templateName } from '../../graph/labels';
import { isWaiting } from '../../graph/nodes';
import { causeOf, failedMembers, readable } from '../cause';
import { Links } from '../Links';
import { LogTail } from '../logs/LogTail';
import { pathOf, podOf } from '../pods';
import type { Run } from '../run';
import { RetryFromNode } from '../steer/Actions';
import { SupplyForm } from '../steer/SupplyForm';
import type { Show } from '../view';

const MAX_LISTED = 20;

export function NodeSummary({ run, item, show }: { run: Run; item: Item; show: Show }) {
  const { node } = item;
  const pod = podOf(run, item);
  const json = fields(node?.json);
  const call = fields(item.call);
  const message = readable(node?.message ?? '', run.tree);
  const mayReadLogs = useCan('get', 'pods/log', run.namespace);
  const cause = isFailure(item.state) ? causeOf(item, run.tree) : undefined;
  const failed = failedMembers(item);
  const links = (items: readonly Item[]) =>
    items.length > 0 && (
      <ul className="item-links">
        {items.slice(0, MAX_LISTED).map((each) => (
          <li key={each.key}>
            <Status phase={each.state} iconOnly />
            <button type="button" className="link" onClick={() => show({ nodeId: idOf(each) })}>
              {each === cause ? pathOf(each) : each.label}
            </button>
          </li>
        ))}
        {items.length > MAX_LISTED && <li className="muted">and {items.length - MAX_LISTED} more</li>}
      </ul>
    );
  const counts = [...item.counts].map(([state, count]) => `${count} ${state.toLowerCase()}`).join(', ');
  const isRetry = item.type === 'Retry';
  const memoized = fields(json.memoizationStatus);

  return (
    <>
      {message && <div className={`notice tone-${lookOf(item.state).tone}`}>{message}</div>}
      {node && isWaiting(node) && <SupplyForm run={run} node={node} />}
      {pod && mayReadLogs && pod.node.phase !== 'Pending' && (
        <div className="stack">
          <div className="row">
            <h3 className="grow">End of the log</h3>
            <Button
              icon={ScrollText}
              onClick={() => show({ tab: 'logs', nodeId: pod.node.id, container: pod.container }, { push: true })}
            >
              Whole log
            </Button>
          </div>
          <LogTail run={run} pod={pod} />
        </div>
      )}
      <Facts
        facts={[
          ['Cause', !isRetry && cause && cause !== item && !failed.includes(cause) && links([cause])],
          [isRetry ? 'Attempts' : 'Failed', links(isRetry ? item.members : failed)],
          ['Inside', !isRetry && !pod && item.members.length > 0 && counts],
          ['Exit code', text(fields(json.outputs).exitCode)],
          ['Started', item.startedAt && formatTime(item.startedAt)],
          ['Finished', item.finishedAt && formatTime(item.finishedAt)],
          ['Duration', item.startedAt && <Elapsed item={item} />],
          ['Progress', !/^[01]\/1$/.test(text(json.progress)) && pod && text(json.progress)],
          ['Waits for lock', text(fields(json.synchronizationStatus).waiting)],
          [
            'Cache',
            memoized.key !== undefined && `${memoized.hit === true ? 'Hit' : 'Miss'} for ${text(memoized.key)}`,
          ],
          ['Runs after', links(item.needs)],
          ['Depends', text(call.depends)],
          ['When', text(call.when)],
          ['Type', [item.role, item.type].filter(Boolean).join(', ')],
          [
            'Template',
            [text(fields(json.templateRef ?? call.templateRef).name), templateName(item)].filter(Boolean).join(' / '),
          ],
          ['Pod', pod?.name],
          ['Host', text(pod?.node.json.hostNodeName)],
          ['Name', node?.name],
          ['Id', node?.id],
        ]}
      />
      <div className="row">
        {node && <RetryFromNode run={run} node={node} />}
        {pod && <Links scope="pod" run={run} pod={pod} />}
      </div>
    </>
  );
}
