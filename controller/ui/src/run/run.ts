import { api, path, withParams } from '../api/client';
import { fields, text } from '../api/fields';
import { useLive, type Query } from '../api/hooks';
import { ARGO, type WatchEvent, type Workflow } from '../api/model';
import { isFinished } from '../api/phases';
import type { Item } from '../graph/item';
import { isWaiting } from '../graph/nodes';
import { buildTree, type RunTree } from '../graph/tree';

/** A workflow, with what every part of its page needs to know. */
export interface Run {
  readonly workflow: Workflow;
  readonly namespace: string;
  readonly name: string;
  readonly uid: string;
  readonly phase: string;
  readonly isOver: boolean;
  readonly isInCluster: boolean;
  readonly isInArchive: boolean;
  readonly tree: RunTree;
  /** The suspended nodes that need a person, which leaves out those that only sleep for a time. */
  readonly waiting: readonly Item[];
}

function readRun(workflow: Workflow, isDeleted = false): Run {
  const metadata = fields(workflow, 'metadata');
  const archiving = fields(metadata.labels)[`${ARGO}workflow-archiving-status`];
  const phase = text(fields(workflow, 'status').phase) || 'Pending';
  const isInCluster = !isDeleted && archiving !== 'Persisted';
  const tree = buildTree(workflow);
  const isOver = isFinished(phase) || !isInCluster;
  const suspended = isOver ? [] : tree.nodes.filter(isWaiting).flatMap((node) => tree.byId.get(node.id) ?? []);
  return {
    workflow,
    namespace: text(metadata.namespace),
    name: text(metadata.name),
    uid: text(metadata.uid),
    phase,
    isOver,
    isInCluster,
    isInArchive: archiving === 'Archived' || archiving === 'Persisted',
    tree,
    waiting: suspended.filter((item) => !fields(item.definition?.template.suspend).duration),
  };
}

/** The run of that name, kept current. With a `uid` it is that one, though its name may have been used again. */
export function useRun(namespace: string, name: string | undefined, uid = ''): Query<Run> {
  return useLive<Run, WatchEvent<Workflow>>(name && JSON.stringify([namespace, name, uid]), {
    load: async (signal) => readRun(await api.get(path`api/v1/workflows/${namespace}/${name}`, { uid }, signal)),
    // Without a resourceVersion, since that of a workflow that has been idle is too old to watch from.
    stream: (run) =>
      run.isInCluster
        ? withParams(path`api/v1/workflow-events/${namespace}`, {
            'listOptions.fieldSelector': `metadata.name=${run.name}`,
          })
        : undefined,
    apply: (run, events) => {
      const last = events.findLast(({ object }) => !uid || object.metadata.uid === uid);
      const isKnown = last?.object.metadata.resourceVersion === run.workflow.metadata.resourceVersion;
      return !last || (isKnown && last.type !== 'DELETED') ? run : readRun(last.object, last.type === 'DELETED');
    },
  });
}
