import { Ban, Copy, Pause, Play, RotateCcw, Square, Trash2, type LucideIcon } from 'lucide-react';
import { useState } from 'react';
import { api, messageOf, path } from '../api/client';
import { useQuery } from '../api/hooks';
import { can } from '../api/permissions';
import { Button, confirm, plural, toast } from '../design';
import { hasEnded, type Run } from './run';

const RIGHTS = {
  create: { verb: 'create', resource: 'workflows' },
  update: { verb: 'update', resource: 'workflows' },
  patch: { verb: 'patch', resource: 'workflows' },
  delete: { verb: 'delete', resource: 'workflows' },
  deletePods: { verb: 'delete', resource: 'pods' },
} as const;
type Right = keyof typeof RIGHTS;

interface Action {
  name: string;
  done: string;
  icon: LucideIcon;
  fits: (run: Run) => boolean | undefined;
  needs: (run: Run) => Right[];
  /** What the user must agree to first. */
  warning?: string;
}

const active = (run: Run) => run.live && !hasEnded(run) && !run.unreadable;
const patch = (): Right[] => ['patch'];

const ACTIONS: Action[] = [
  { name: 'Suspend', done: 'Suspended', icon: Pause, needs: patch, fits: (run) => active(run) && !run.suspended },
  { name: 'Resume', done: 'Resumed', icon: Play, needs: () => ['update'], fits: (run) => active(run) && run.suspended },
  {
    name: 'Stop',
    done: 'Stopped',
    icon: Square,
    needs: patch,
    fits: active,
    warning: 'Running steps are ended, and exit handlers run.',
  },
  {
    name: 'Terminate',
    done: 'Terminated',
    icon: Ban,
    needs: patch,
    fits: active,
    warning: 'Running steps are ended, and exit handlers do not run.',
  },
  {
    name: 'Retry',
    done: 'Retried',
    icon: RotateCcw,
    needs: (run) => [run.live ? 'update' : 'create', 'deletePods'],
    fits: (run) => hasEnded(run) && run.phase !== 'Succeeded' && !run.unreadable,
    warning: 'The failed steps run again, and their pods are deleted.',
  },
  {
    name: 'Resubmit',
    done: 'Resubmitted',
    icon: Copy,
    needs: () => ['create'],
    fits: (run) => !run.unreadable,
    warning: 'Each starts again as a new workflow.',
  },
  {
    name: 'Delete',
    done: 'Deleted',
    icon: Trash2,
    needs: () => ['delete'],
    fits: () => true,
    warning: 'A workflow that is only in the archive is deleted from there. This cannot be undone.',
  },
];

/** Leaves most of the browser's connections to the rest of the page. */
const AT_ONCE = 3;

async function perform({ name }: Action, run: Run, archiveToo: boolean) {
  const live = path`api/v1/workflows/${run.namespace}/${run.name}`;
  const archived = path`api/v1/archived-workflows/${run.uid}`;
  if (name === 'Delete') {
    // The uid keeps a newer workflow of the same name safe.
    if (run.live) await api.delete(live, { 'deleteOptions.preconditions.uid': run.uid });
    if (run.archived && (archiveToo || !run.live)) await api.delete(archived, { namespace: run.namespace });
  } else {
    await api.put(`${run.live ? live : archived}/${name.toLowerCase()}`, { namespace: run.namespace });
  }
}

/** Offers each action for those of the selected runs that it fits, and that the user may change. */
export function BulkActions({ runs, onDone }: { runs: Run[]; onDone: (failedUids: string[]) => void }) {
  const [busy, setBusy] = useState(false);
  const namespaces = [...new Set(runs.map((run) => run.namespace))].sort();
  const granted = useQuery(namespaces.join(), async () => {
    const checks = namespaces.flatMap((namespace) =>
      Object.entries(RIGHTS).map(async ([right, check]) =>
        (await can({ ...check, namespace })) ? `${right} ${namespace}` : '',
      ),
    );
    return new Set(await Promise.all(checks));
  }).data;
  if (runs.length === 0) return null;

  const start = async (action: Action, targets: Run[]) => {
    let archiveToo = false;
    const body = (
      <>
        <p>{action.warning}</p>
        <ul>
          {targets.slice(0, 8).map((run) => (
            <li key={run.uid}>{run.name}</li>
          ))}
          {targets.length > 8 && <li>and {targets.length - 8} more</li>}
        </ul>
        {action.name === 'Delete' && targets.some((run) => run.live && run.archived) && (
          <label className="row">
            <input type="checkbox" onChange={({ target }) => (archiveToo = target.checked)} />
            Also delete the archived copies of the others
          </label>
        )}
      </>
    );
    const question = {
      title: `${action.name} ${plural(targets.length, 'workflow')}?`,
      body,
      action: action.name,
      danger: action.name !== 'Resubmit',
    };
    if (action.warning && !(await confirm(question))) return;
    setBusy(true);
    const waiting = targets.values();
    const failures = new Map<string, string>();
    const work = async () => {
      for (const run of waiting)
        await perform(action, run, archiveToo).catch((error: unknown) =>
          failures.set(run.uid, `${run.name}: ${messageOf(error)}`),
        );
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    if (failures.size < targets.length) toast(`${action.done} ${plural(targets.length - failures.size, 'workflow')}.`);
    if (failures.size > 0)
      toast(
        [`${action.name} failed for ${plural(failures.size, 'workflow')}.`, ...[...failures.values()].slice(0, 3)].join(
          '\n',
        ),
        'bad',
      );
    setBusy(false);
    onDone([...failures.keys()]);
  };

  return (
    <div className="row" role="group" aria-label="Selected workflows">
      <strong>{runs.length} selected</strong>
      {ACTIONS.map((action) => {
        const targets = runs.filter(
          (run) => action.fits(run) && action.needs(run).every((right) => granted?.has(`${right} ${run.namespace}`)),
        );
        return (
          targets.length > 0 && (
            <Button
              key={action.name}
              icon={action.icon}
              variant={action.name === 'Delete' ? 'danger' : undefined}
              disabled={busy}
              onClick={() => void start(action, targets)}
            >
              {action.name}
              {targets.length < runs.length && ` ${targets.length}`}
            </Button>
          )
        );
      })}
    </div>
  );
}
