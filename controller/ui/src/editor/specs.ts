import { fields, objects, text, type Fields } from '../api/fields';

/** What a form needs of a template or a cron workflow. */
export interface Startable {
  readonly entrypoint: string;
  readonly templates: readonly Fields[];
  readonly parameters: readonly Fields[];
  readonly artifacts: readonly Fields[];
  readonly annotations: Fields;
}

/** The spec of the workflow that an object starts. */
function workflowSpec(object: unknown): Fields {
  const spec = fields(object, 'spec');
  return 'workflowSpec' in spec ? fields(spec.workflowSpec) : spec;
}

/** The target of the object's `workflowTemplateRef`, if it is among the references. */
function referencedBy(object: unknown, references: unknown): Fields | undefined {
  const { name, clusterScope } = fields(workflowSpec(object).workflowTemplateRef);
  return objects(references).find(
    (each) =>
      fields(each.metadata).name === name && (each.kind === 'ClusterWorkflowTemplate') === (clusterScope === true),
  );
}

/** The object's own fields override those of the template that it refers to. */
export function startable(object: unknown, references?: unknown): Startable {
  const referenced = referencedBy(object, references);
  const [base, own] = [workflowSpec(referenced), workflowSpec(object)];
  const byName = (key: string) => {
    const merged = new Map<string, Fields>();
    for (const each of [base, own].flatMap((spec) => objects(fields(spec.arguments)[key]))) {
      const replacesValue = 'value' in each || 'valueFrom' in each;
      const reset = replacesValue ? { value: undefined, valueFrom: undefined } : {};
      merged.set(text(each.name), { ...merged.get(text(each.name)), ...reset, ...each });
    }
    return [...merged.values()];
  };
  return {
    entrypoint: text(own.entrypoint ?? base.entrypoint),
    templates: objects(base.templates ?? own.templates),
    parameters: byName('parameters'),
    artifacts: byName('artifacts'),
    annotations: {
      ...fields(referenced, 'metadata', 'annotations'),
      ...fields(object, 'metadata', 'annotations'),
    },
  };
}

/** The workflow that an object would start, with the templates that it calls where the controller would store them. */
export function previewOf(object: unknown, references: unknown, entrypoint?: string) {
  const start = startable(object, references);
  const stored = objects(references).flatMap((owner) => {
    const scope = owner.kind === 'ClusterWorkflowTemplate' ? 'cluster' : 'namespaced';
    const name = text(fields(owner.metadata).name);
    return objects(fields(owner.spec).templates).map((each) => [`${scope}/${name}/${text(each.name)}`, each] as const);
  });
  return {
    spec: {
      ...workflowSpec(referencedBy(object, references)),
      ...workflowSpec(object),
      entrypoint: entrypoint ?? start.entrypoint,
      templates: start.templates,
    },
    status: { storedTemplates: Object.fromEntries(stored) },
  };
}
