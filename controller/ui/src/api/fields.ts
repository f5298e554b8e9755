// A stored object may hold any JSON at any place, so the pages read it through these.

export type Fields = Readonly<Partial<Record<string, unknown>>>;

const NONE: Fields = Object.freeze({});

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The object at a path of keys, or an empty one. */
export function fields(value: unknown, ...path: string[]): Fields {
  const found = path.reduce((each, key) => (isFields(each) ? each[key] : undefined), value);
  return isFields(found) ? found : NONE;
}

export function list(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

/** The objects of a list. */
export function objects(value: unknown): Fields[] {
  return list(value).filter(isFields);
}

export function text(value: unknown): string {
  if (value == null) return '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}
