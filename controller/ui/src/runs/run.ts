import { api, path, withParams, type Params } from '../api/client';
import { useLive } from '../api/hooks';
import { ARGO, type Schema } from '../api/model';
import { isFinished } from '../api/phases';

export type Run = Schema<'RunRow'> & Required<Pick<Schema<'RunRow'>, 'namespace' | 'name' | 'uid' | 'phase'>>;
export type RunList = Omit<Schema<'RunRows'>, 'items'> & { items?: Run[] };

/** A live page of runs. The stream only tells that it has changed, since the server alone knows the order. */
export function useRuns(query: Params) {
  const address = withParams('api/plumbline/v1/runs', query);
  return useLive<RunList>(address, {
    load: (signal) => api.get(address, {}, signal),
    stream: ({ archiveFault, resourceVersion }) =>
      archiveFault
        ? 'poll'
        : withParams('api/plumbline/v1/workflow-events', {
            ...query,
            'listOptions.resourceVersion': resourceVersion,
            fields: 'result.type',
          }),
  });
}

export const pageOf = (run: Run) =>
  withParams(path`/workflows/${run.namespace}/${run.name}`, { uid: run.live ? undefined : run.uid });

export const titleOf = (run: Run) => run.annotations?.[`${ARGO}title`];

export const hasEnded = (run: Run) => isFinished(run.phase);

export function statusOf(run: Run): string {
  if (run.unreadable) return 'Malformed';
  return run.suspended && !hasEnded(run) ? 'Suspended' : run.phase;
}
