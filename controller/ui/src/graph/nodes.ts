import { fields, isFields, list, text, type Fields } from '../api/fields';
import { millis } from '../design/time';

/** An entry of `status.nodes`. */
export interface RunNode {
  readonly id: string;
  readonly name: string;
  readonly displayName: string;
  readonly type: string;
  readonly phase: string;
  readonly message: string;
  readonly boundaryId: string;
  readonly template: string;
  readonly startedAt: number | undefined;
  readonly finishedAt: number | undefined;
  /** The ids of the nodes that follow it, which are not the nodes inside it. */
  readonly children: readonly unknown[];
  readonly json: Fields;
}

export function readNodes(workflow: unknown): RunNode[] {
  return Object.entries(fields(workflow, 'status', 'nodes')).flatMap(([id, json]) =>
    isFields(json) ? [readNode(id, json)] : [],
  );
}

function readNode(id: string, json: Fields): RunNode {
  const name = text(json.name) || id;
  return {
    id,
    name,
    displayName: text(json.displayName) || name,
    type: text(json.type),
    phase: text(json.phase) || 'Pending',
    message: text(json.message),
    boundaryId: text(json.boundaryID),
    template: text(fields(json.templateRef).template) || text(json.templateName),
    startedAt: millis(json.startedAt),
    finishedAt: millis(json.finishedAt),
    children: list(json.children),
    json,
  };
}

/** Whether the node waits for someone to resume it. */
export function isWaiting(node: RunNode): boolean {
  return node.type === 'Suspend' && node.phase === 'Running';
}

const MAX_POD_PREFIX = 242;

/** The name of a Pod node's pod, by the rule of the controller that ran the workflow. */
export function podName(workflow: unknown, node: RunNode): string {
  const metadata = fields(workflow, 'metadata');
  const name = text(metadata.name);
  const format = fields(metadata.annotations)['workflows.argoproj.io/pod-name-format'];
  if (node.id === name || format === 'v1') return node.id;
  const prefix = node.template ? `${name}-${node.template}` : name;
  const hash = node.id.slice(node.id.lastIndexOf('-') + 1);
  return `${prefix.slice(0, MAX_POD_PREFIX).toLowerCase()}-${hash}`;
}
