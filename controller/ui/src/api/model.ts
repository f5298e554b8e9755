import type { components } from '../../target/schema';

type Schemas = components['schemas'];

/** A type of the server's OpenAPI document, by the last part of its name. */
export type Schema<Name extends string> = Schemas[Extract<keyof Schemas, Name | `${string}.${Name}`>];

export type ObjectMeta = Schema<'ObjectMeta'>;
export type Workflow = Schema<'Workflow'>;
export type WorkflowTemplate = Schema<'WorkflowTemplate'>;
export type CronWorkflow = Schema<'CronWorkflow'>;

export interface List<T> {
  metadata: Schema<'ListMeta'>;
  items: T[] | null;
}

export interface WatchEvent<T> {
  type: 'ADDED' | 'MODIFIED' | 'DELETED';
  object: T;
}

/** The prefix of Argo's labels and annotations. */
export const ARGO = 'workflows.argoproj.io/';
