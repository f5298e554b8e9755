import { api } from './client';
import { text } from './fields';
import { useQuery } from './hooks';
import { type ObjectMeta, type Schema, type Workflow } from './model';

export type ConfiguredLink = Required<Schema<'InfoLink'>>;
export type Info = Omit<Schema<'InfoResponse'>, 'links' | 'columns'> & {
  links?: ConfiguredLink[];
  columns?: Required<Schema<'InfoColumn'>>[];
};

function once<T>(address: string): () => Promise<T> {
  let answer: Promise<T> | undefined;
  return () =>
    (answer ??= api.get<T>(address).catch((error: unknown) => {
      answer = undefined;
      throw error;
    }));
}

const info = once<Info>('api/v1/info');
const usable = once<Schema<'NamespacesResponse'>>('api/plumbline/v1/namespaces');

export const useInfo = () => useQuery('info', info).data;

/** The namespaces in which the user may list workflows, and whether also across `all`. */
export const useNamespaces = () =>
  useQuery('namespaces', async () => ({ namespaces: [], all: false, ...(await usable()) }));

export interface LinkSubject {
  metadata?: ObjectMeta;
  status?: { startedAt?: string; finishedAt?: string };
  workflow?: Workflow;
}

/** Fills in a configured link's `${...}` variables. Undefined unless the result is an http or https address. */
export function fillLink(url: string, subject: LinkSubject, now = new Date()): string | undefined {
  const startedAt = subject.status?.startedAt ?? now.toISOString();
  const finishedAt = subject.status?.finishedAt ?? now.toISOString();
  const status = {
    ...subject.status,
    startedAt,
    finishedAt,
    startedAtEpoch: Date.parse(startedAt),
    finishedAtEpoch: Date.parse(finishedAt),
  };
  const filled = url.replace(/\$\{([^}]*)\}/g, (_, name: string) =>
    encodeURIComponent(text(lookUp({ ...subject, status }, name))).replaceAll('%3A', ':'),
  );
  try {
    return /^https?:$/.test(new URL(filled, 'http://relative.invalid').protocol) ? filled : undefined;
  } catch {
    return undefined;
  }
}

/** Follows a dotted path whose keys, like those of labels, may hold dots themselves. */
function lookUp(value: unknown, name: string): unknown {
  if (typeof value !== 'object' || value === null) return undefined;
  for (const [key, child] of Object.entries(value)) {
    if (key === name) return child;
    const found = name.startsWith(`${key}.`) ? lookUp(child, name.slice(key.length + 1)) : undefined;
    if (found !== undefined) return found;
  }
  return undefined;
}
