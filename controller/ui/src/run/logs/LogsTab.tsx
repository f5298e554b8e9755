import { useCallback, useMemo, useState } from 'react';
import { withParams } from '../../api/client';
import { text } from '../../api/fields';
import { isFailure, isFinished } from '../../api/phases';
import { Empty } from '../../design';
import { descendants, type Item } from '../../graph/item';
import { Links } from '../Links';
import { containersOf, pathOf, podOf, type Pod } from '../pods';
import type { Run } from '../run';
import type { Show, View } from '../view';
import type { Line } from './buffer';
import './logs.css';
import { LogViewer } from './LogViewer';
import { logAddress } from './source';

/** The value of `nodeId` that asks for the logs of all pods. */
const ALL = 'all';
/** With more pods than this, their logs are merged only on request. */
const FEW_PODS = 20;

export function LogsTab({ run, selected, view, show }: { run: Run; selected?: Item; view: View; show: Show }) {
  const pods = useMemo(() => {
    const items = descendants(run.tree.top).filter((item) => item.type === 'Pod');
    return new Map(items.flatMap((item) => podOf(run, item) ?? []).map((pod) => [pod.name, pod]));
  }, [run]);
  const [mergesByDefault] = useState(pods.size <= FEW_PODS && !(run.isOver && pods.size === 1));
  const first: Pod | undefined = pods.values().next().value;
  const pod = podOf(run, selected) ?? (view.nodeId === ALL || mergesByDefault ? undefined : first);
  const container = view.container || (pod?.container ?? 'main');

  const containers = useMemo(() => {
    const declared = (pod ? [pod] : [...pods.values()]).flatMap((each) => containersOf(each.item));
    return [...new Set([...declared.map((each) => text(each.name)), container, 'init', 'wait'])];
  }, [pod, pods, container]);
  const options = useMemo(
    () =>
      [...pods.values()].map(({ node, item }) => (
        <option key={node.id} value={node.id}>
          {pathOf(item)}
          {isFailure(node.phase) && ` (${node.phase})`}
        </option>
      )),
    [pods],
  );

  const placeOf = useCallback(
    (line: Line) => ({ tab: 'logs', nodeId: pods.get(line.pod)?.node.id, container, line: String(line.number) }),
    [pods, container],
  );
  const linkTo = useCallback(
    (line: Line) => withParams(location.pathname, { uid: run.uid, ...placeOf(line) }),
    [run.uid, placeOf],
  );
  const onLink = useCallback((line: Line) => show(placeOf(line), { push: true }), [show, placeOf]);
  const podLabel = useCallback(
    (name: string) => {
      const item = pods.get(name)?.item;
      return item ? pathOf(item) : name;
    },
    [pods],
  );

  if (!first) return <Empty title={run.isOver ? 'This run had no pods' : 'No pod has started yet'} />;
  return (
    <>
      <div className="row log-source">
        <label>
          Pod
          <select value={pod?.node.id ?? ALL} onChange={(event) => show({ nodeId: event.target.value })}>
            <option value={ALL}>All pods</option>
            {options}
          </select>
        </label>
        <label>
          Container
          <select value={container} onChange={(event) => show({ container: event.target.value, line: '' })}>
            {containers.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
        {pod && <Links scope="pod-logs" run={run} pod={pod} />}
      </div>
      {pod?.node.phase === 'Pending' && !run.isOver && container === pod.container ? (
        <Empty title="The pod has not started yet">{pod.node.message}</Empty>
      ) : (
        <LogViewer
          key={JSON.stringify([run.uid, pod?.name, pod?.node.startedAt, container])}
          address={(more) => logAddress(run, pod?.name ?? '', container, more)}
          fileName={`${pod?.name ?? run.name}-${container}.log`}
          isOver={run.isOver || (pod !== undefined && isFinished(pod.node.phase))}
          linkedLine={Number(view.line)}
          podLabel={pod ? undefined : podLabel}
          linkTo={linkTo}
          onLink={onLink}
        />
      )}
    </>
  );
}
