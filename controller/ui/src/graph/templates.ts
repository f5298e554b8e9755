import { fields, isFields, list, objects, text, type Fields } from '../api/fields';

/** A template, with the scope in which the names that it calls resolve. */
export interface Definition {
  readonly template: Fields;
  readonly scope: string;
}

export const LOCAL = 'local';

/** The spec that a workflow runs, which is the stored one if it refers to a template. */
export function effectiveSpec(workflow: unknown): Fields {
  const stored = fields(workflow, 'status').storedWorkflowTemplateSpec;
  return isFields(stored) ? stored : fields(workflow, 'spec');
}

/** The templates that a workflow holds: its own, and those copied into its status. */
export class Templates {
  private readonly byKey: Map<string, Fields>;

  constructor(workflow: unknown) {
    const stored = Object.entries(fields(workflow, 'status', 'storedTemplates'));
    this.byKey = new Map(stored.map(([key, template]) => [key, fields(template)]));
    for (const template of objects(effectiveSpec(workflow).templates)) {
      this.byKey.set(`${LOCAL}/${text(template.name)}`, template);
    }
  }

  /** The template of a step, a task, a hook or an entry of `status.nodes`. */
  resolve(call: Fields, from: string): Definition | undefined {
    if (isFields(call.inline)) return { template: call.inline, scope: from };
    const reference = fields(call.templateRef);
    const name = text(reference.template ?? call.template ?? call.templateName);
    const own = from.startsWith(`${LOCAL}/`) ? LOCAL : from;
    const scope = reference.name
      ? `${reference.clusterScope === true ? 'cluster' : 'namespaced'}/${text(reference.name)}`
      : own;
    const template = this.byKey.get(`${scope}/${name}`);
    return template && { template, scope };
  }
}

const NODE_TYPES = {
  steps: 'Steps',
  dag: 'DAG',
  suspend: 'Suspend',
  http: 'HTTP',
  plugin: 'Plugin',
} as const;

/** The type of the node that a template gives. */
export function nodeType(template: Fields): string {
  return Object.entries(NODE_TYPES).find(([body]) => template[body])?.[1] ?? 'Pod';
}

/** The names of the tasks that a task waits for. */
export function dependencies(task: Fields): string[] {
  const mentioned = text(task.depends).match(/[\w-]+(\.\w+)?/g) ?? [];
  const names = mentioned.map((each) => each.replace(/\..*/, ''));
  return [...new Set([...list(task.dependencies).map(text), ...names])];
}

/** The tasks of a DAG that will run: its targets and their ancestors. */
export function tasksToRun(dag: Fields): Fields[] {
  const tasks = objects(dag.tasks);
  const target = text(dag.target).trim();
  if (!target || target.includes('{{')) return tasks;
  const byName = new Map(tasks.map((task) => [text(task.name), task]));
  const wanted = new Set(target.split(/\s+/));
  for (const name of wanted) {
    dependencies(fields(byName.get(name))).forEach((each) => wanted.add(each));
  }
  return tasks.filter((task) => wanted.has(text(task.name)));
}

export function isLooped(call: Fields): boolean {
  return Boolean(call.withItems ?? call.withParam ?? call.withSequence);
}

/** How many items a loop has, if the spec alone says so. */
export function itemCount(call: Fields): number | undefined {
  if (Array.isArray(call.withItems)) return call.withItems.length;
  const { start, end, count } = fields(call.withSequence);
  const total =
    count === undefined ? Math.abs(Number(text(end) || NaN) - Number(text(start))) + 1 : Number(text(count));
  return Number.isInteger(total) && total >= 0 ? total : undefined;
}

/** The exit handler of a workflow or a call, in the form of a call. */
export function exitHandler(owner: Fields): Fields | undefined {
  const hook = fields(owner.hooks).exit;
  if (isFields(hook)) return hook;
  return owner.onExit ? { template: owner.onExit } : undefined;
}
