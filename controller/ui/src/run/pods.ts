import { fields, objects, text, type Fields } from '../api/fields';
import { RANGE, type Item } from '../graph/item';
import { podName, type RunNode } from '../graph/nodes';
import type { Run } from './run';

export interface Pod {
  readonly item: Item;
  readonly node: RunNode;
  readonly name: string;
  /** The container whose log to show first: the one that failed, or else the main one. */
  readonly container: string;
}

/** The pod that did an item's work: its own, its last attempt's, or the one that it is a container of. */
export function podOf(run: Run, item: Item | undefined): Pod | undefined {
  if (item?.type === 'Retry')
    return podOf(
      run,
      item.members.findLast((attempt) => !attempt.role),
    );
  if (item?.type === 'Container') {
    const pod = podOf(run, item.parent);
    return pod && { ...pod, container: item.key.slice(item.key.lastIndexOf('.') + 1) };
  }
  const node = item?.node;
  if (!item || node?.type !== 'Pod' || fields(node.json.memoizationStatus).hit === true) return undefined;
  const names = containersOf(item).map((container) => text(container.name));
  const failed = names.find((name) => node.message.startsWith(`${name}: `));
  const inSet = item.members.length > 0 && !names.includes('main');
  return { item, node, name: podName(run.workflow, node), container: failed ?? ((inSet && names[0]) || 'main') };
}

/** The containers that an item's template declares. */
export function containersOf(item: Item): Fields[] {
  const template = fields(item.definition?.template);
  return [
    ...objects([template.container, template.script]).map((main) => ({ ...main, name: 'main' })),
    ...objects(fields(template.containerSet).containers),
    ...objects(template.initContainers),
    ...objects(template.sidecars),
  ];
}

/** An item's name with those of the calls around it, such as `test › 3: linux › Attempt 2`. */
export function pathOf(item: Item): string {
  const names = [item.label];
  for (let each = item.parent; each?.parent && (each.parent.parent || each.role); each = each.parent) {
    if (each.type !== RANGE) names.unshift(each.label);
  }
  return names.join(' › ');
}
