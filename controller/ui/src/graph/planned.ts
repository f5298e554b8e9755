import { fields, list, objects, text, type Fields } from '../api/fields';
import { adopt, ancestors, type Item, LOOP, newItem } from './item';
import type { Nesting } from './nesting';
import {
  type Definition,
  dependencies,
  effectiveSpec,
  exitHandler,
  isLooped,
  LOCAL,
  nodeType,
  tasksToRun,
  Templates,
} from './templates';

/** Templates that call each other can describe more calls than any page could hold. */
const MAX_PLANNED = 20_000;

/** Gives each item its template, and adds an item for each call that has no node yet. */
export function addPlanned(workflow: unknown, { top, byKey }: Nesting) {
  const templates = new Templates(workflow);
  let planned = 0;
  let position = 0;

  function addCall(parent: Item, key: string, label: string, call: Fields, scope: string): Item {
    let item = byKey.get(key);
    if (item?.parent !== parent) {
      item = newItem(item ? `${key} ${planned}` : key, label, '');
      byKey.set(item.key, adopt(parent, item));
      planned++;
    }
    item.call = call;
    item.position = ++position;
    item.definition = templates.resolve(call, scope);
    item.type ||= isLooped(call) ? LOOP : item.definition ? nodeType(item.definition.template) : '';
    addExitHandler(item, call, scope);
    return item;
  }

  function addExitHandler(owner: Item, declaration: Fields, scope: string) {
    const handler = exitHandler(declaration);
    if (!handler || !owner.parent || owner.type === LOOP) return;
    const label = owner.parent === top ? 'onExit' : `${owner.label}.onExit`;
    const item = addCall(owner.parent, `${owner.key}.onExit`, label, handler, scope);
    item.role = 'Exit handler';
    item.needs = [owner];
  }

  function addGraph(parent: Item, calls: Fields[], scope: string) {
    const byName = new Map<string, Item>();
    for (const call of calls) {
      const name = text(call.name);
      byName.set(name, addCall(parent, `${parent.key}.${name}`, name, call, scope));
    }
    for (const item of byName.values()) {
      const before = dependencies(fields(item.call)).flatMap((name) => byName.get(name) ?? []);
      item.needs = before.filter((each) => each !== item);
    }
  }

  function addMembers(item: Item, { template, scope }: Definition) {
    if (item.type === 'DAG') {
      addGraph(item, tasksToRun(fields(template.dag)), scope);
    } else if (item.type === 'Steps') {
      list(template.steps).forEach((group, index) => {
        for (const step of objects(group)) {
          const name = text(step.name);
          addCall(item, `${item.key}[${index}].${name}`, name, step, scope);
        }
      });
    } else if (item.type === 'Pod') {
      addGraph(item, objects(fields(template.containerSet).containers), scope);
      item.members.forEach((container) => (container.type = 'Container'));
    } else if (item.type === LOOP && item.members.length === 0 && !item.node) {
      const each = adopt(item, newItem(`${item.key}(*)`, 'each item', nodeType(template)));
      each.definition = { template, scope };
      byKey.set(each.key, each);
    }
  }

  const spec = effectiveSpec(workflow);
  const name = text(fields(workflow, 'metadata').name) || text(spec.entrypoint);
  if (spec.entrypoint) {
    const entry = { template: spec.entrypoint };
    addExitHandler(addCall(top, name, name, entry, LOCAL), spec, LOCAL);
  }

  // Breadth first, so that the limit drops the deepest calls.
  const queue = [...top.members];
  for (const item of queue) {
    const { node, parent } = item;
    const repeats = parent?.type === LOOP || parent?.type === 'Retry';
    if (node && item.type !== 'Container') {
      // A node has the template's name with its tags filled in; an inline one has no name.
      item.definition =
        templates.resolve(node.json, text(node.json.templateScope) || LOCAL) ??
        item.definition ??
        (repeats ? parent.definition : undefined);
    }
    const { definition } = item;
    if (definition && (node || (planned < MAX_PLANNED && !isRecursion(item)))) {
      addMembers(item, definition);
    }
    for (const member of item.members) queue.push(member);
  }
}

function isRecursion(item: Item): boolean {
  return ancestors(item).some((each) => each.type !== LOOP && each.definition?.template === item.definition?.template);
}
