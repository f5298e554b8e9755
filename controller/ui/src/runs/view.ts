import type { Params } from '../api/client';
import { ARGO } from '../api/model';
import { groupBy } from '../groupBy';
import { statusOf, type Run } from './run';

export const PHASES = ['Pending', 'Running', 'Succeeded', 'Failed', 'Error'];
export const PAGE_SIZES = [50, 100, 500];
export const DEFAULT_SORT = '-started';

/** The parameters of the URL that narrow the list. The last three are Argo's names for `name`. */
export const FILTERS = [
  'name',
  'phase',
  'label',
  'template',
  'cron',
  'createdAfter',
  'finishedBefore',
  'Contains',
  'Prefix',
  'Exact',
];

export const nameFilterOf = (url: URLSearchParams) =>
  url.get('name') ?? url.get('Contains') ?? url.get('Prefix') ?? url.get('Exact') ?? '';

export function pagingOf(url: URLSearchParams): { offset: number; limit: number } {
  const count = (name: string) => Math.max(0, Math.floor(Number(url.get(name)))) || 0;
  return { offset: count('offset'), limit: Math.min(count('limit') || 50, 500) };
}

/** The server's query for a page's URL. */
export function queryOf(url: URLSearchParams): Params {
  const labelled = (parameter: string, label: string) =>
    url.has(parameter) ? [`${ARGO}${label} in (${url.getAll(parameter).join(',')})`] : [];
  const selector = [
    ...url.getAll('label'),
    ...labelled('phase', 'phase'),
    ...labelled('template', 'workflow-template'),
    ...labelled('cron', 'cron-workflow'),
  ];
  return {
    search: nameFilterOf(url).trim(),
    'listOptions.labelSelector': selector.filter(Boolean).join(','),
    createdAfter: url.get('createdAfter') ?? undefined,
    finishedBefore: url.get('finishedBefore') ?? undefined,
    sort: url.get('sort') ?? DEFAULT_SORT,
    ...pagingOf(url),
  };
}

export const templateOf = (run: Run) =>
  run.labels?.[`${ARGO}workflow-template`] ?? run.labels?.[`${ARGO}cluster-workflow-template`];

const GROUPINGS = new Map<string, (run: Run) => string | undefined>([
  ['status', statusOf],
  ['namespace', (run) => run.namespace],
  ['template', templateOf],
  ['schedule', (run) => run.labels?.[`${ARGO}cron-workflow`]],
  ['creator', (run) => run.labels?.[`${ARGO}creator`]],
]);

const labelsOf = (run: Run) => new Map(Object.entries(run.labels ?? {}));

/** What these runs can be grouped by: a fixed choice, or `label:KEY`. */
export function groupingsOf(runs: Run[]): string[] {
  const keys = new Set(runs.flatMap((run) => [...labelsOf(run).keys()]).filter((key) => !key.startsWith(ARGO)));
  return [...GROUPINGS.keys(), ...[...keys].sort().map((key) => `label:${key}`)];
}

/** The groups in the order of their first run. Runs without a value come last, under the empty name. */
export function groupsOf(runs: Run[], by: string): [string, Run[]][] {
  const valueOf = GROUPINGS.get(by) ?? ((run: Run) => labelsOf(run).get(by.replace(/^label:/, '')));
  const groups = groupBy(runs, (run) => valueOf(run) ?? '');
  return [...groups].sort(([a], [b]) => Number(a === '') - Number(b === ''));
}
