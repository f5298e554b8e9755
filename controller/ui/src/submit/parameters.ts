import { fields, list, objects, text, type Fields } from '../api/fields';
import type { Startable } from '../editor/specs';

/** Annotations that list a parameter's choices without limiting it to them, as `enum` does. */
const CHOICES = 'choices.plumbline.dev/';
const MULTIPLE_CHOICES = 'multiple-choices.plumbline.dev/';

export type Control =
  | { readonly type: 'text' }
  | { readonly type: 'checkbox' }
  | { readonly type: 'select' | 'suggest'; readonly choices: readonly string[] }
  | { readonly type: 'multiple'; readonly choices: readonly string[]; readonly json: boolean };

export interface Parameter {
  readonly name: string;
  readonly description: string;
  readonly control: Control;
  /** The value that the template gives, if it gives one. */
  readonly initial: string | undefined;
  /** Where the value comes from when none is given, such as a ConfigMap. */
  readonly source: string | undefined;
  /** An input of the entrypoint, rather than an argument of the workflow. */
  readonly isInput: boolean;
}

/** The workflow's arguments, then the inputs of the entrypoint that no argument fills. */
export function parametersOf(start: Startable, entrypoint: string): Parameter[] {
  const template = start.templates.find((each) => each.name === entrypoint);
  const inputs = objects(fields(template, 'inputs').parameters).filter(
    (input) => !start.parameters.some((argument) => argument.name === input.name),
  );
  return [
    ...start.parameters.map((each) => parameter(each, start.annotations, false)),
    ...inputs.map((each) => parameter(each, start.annotations, true)),
  ];
}

export function parameter(declared: Fields, annotations: Fields, isInput: boolean): Parameter {
  const name = text(declared.name);
  const given = declared.value ?? declared.default ?? undefined;
  const initial = given === undefined ? undefined : text(given);
  const configMap = fields(declared.valueFrom, 'configMapKeyRef');
  const source = configMap.name ? `the ConfigMap ${text(configMap.name)}` : 'its valueFrom';
  return {
    name,
    description: text(declared.description),
    control: control(list(declared.enum).map(text), initial, name, annotations),
    initial,
    source: declared.valueFrom ? source : undefined,
    isInput,
  };
}

function control(allowed: string[], initial: string | undefined, name: string, annotations: Fields): Control {
  const isFlag = initial === 'true' || initial === 'false';
  if (allowed.some((each) => each.includes('{{'))) return { type: 'suggest', choices: allowed };
  if (allowed.length > 0) {
    const both = [...allowed].sort().join() === 'false,true';
    return both && isFlag ? { type: 'checkbox' } : { type: 'select', choices: [...new Set(allowed)] };
  }
  const several = annotations[MULTIPLE_CHOICES + name];
  const items = jsonList(initial ?? '');
  if (several !== undefined) {
    return { type: 'multiple', choices: split(text(several)), json: !initial || items !== undefined };
  }
  const suggested = annotations[CHOICES + name];
  if (suggested !== undefined) return { type: 'suggest', choices: split(text(suggested)) };
  if (items?.length && new Set(items).size === items.length) {
    return { type: 'multiple', choices: items, json: true };
  }
  return { type: isFlag ? 'checkbox' : 'text' };
}

function jsonList(value: string): string[] | undefined {
  try {
    const parsed: unknown = JSON.parse(value);
    return Array.isArray(parsed) && parsed.every((each) => typeof each === 'string') ? parsed : undefined;
  } catch {
    return undefined;
  }
}

/** The items of a JSON list of strings, or else of text with commas between them. */
export function split(value: string): string[] {
  const items =
    jsonList(value) ??
    value
      .split(',')
      .map((each) => each.trim())
      .filter(Boolean);
  return [...new Set(items)];
}

export function join(items: readonly string[], json: boolean): string {
  return json ? JSON.stringify(items) : items.join(',');
}

export function isRequired({ initial, source }: Parameter): boolean {
  return initial === undefined && source === undefined;
}

/** Why a value cannot be submitted, if it cannot. A link may hold any value, also one that the control cannot show. */
export function faultOf(parameter: Parameter, value: string | undefined): string | undefined {
  const { control } = parameter;
  if (value === undefined) return isRequired(parameter) ? 'This needs a value.' : undefined;
  const allowed =
    control.type === 'select' ? control.choices : control.type === 'checkbox' ? ['true', 'false'] : undefined;
  return allowed && !allowed.includes(value) && value !== parameter.initial
    ? `“${value}” is not one of ${allowed.join(', ')}.`
    : undefined;
}

/**
 * The `name=value` entries to submit. An untouched input is left to its template, because its
 * default may hold tags that have no meaning in a workflow's arguments.
 */
export function entries(parameters: readonly Parameter[], values: ReadonlyMap<string, string>): string[] {
  return parameters.flatMap(({ name, initial, source, isInput }) => {
    const value = values.get(name) ?? initial;
    const leftToTemplate = source ? !value || value === initial : isInput && value === initial;
    return value === undefined || leftToTemplate ? [] : [`${name}=${value}`];
  });
}
