import { CopyPlus, OctagonX, Pause, Play, RotateCw, Square, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { fields } from '../../api/fields';
import { useCan } from '../../api/permissions';
import { isFailure } from '../../api/phases';
import { Button, confirm, plural, toastFailure } from '../../design';
import { isWaiting, type RunNode } from '../../graph/nodes';
import type { Run } from '../run';
import type { Show } from '../view';
import { DeleteDialog, RunAgainDialog } from './dialogs';
import { awaitedValues } from './SupplyForm';
import { steer } from './verbs';

function useRights({ namespace, name, isInCluster, isInArchive }: Run) {
  const update = useCan('update', 'workflows', namespace, name);
  const patch = useCan('patch', 'workflows', namespace, name);
  const create = useCan('create', 'workflows', namespace);
  const remove = useCan('delete', 'workflows', namespace, name);
  const removePods = useCan('delete', 'pods', namespace);
  const exists = isInCluster || isInArchive;
  return {
    resume: isInCluster && update,
    halt: isInCluster && patch,
    // An archived run is retried by creating it again.
    retry: isInCluster ? update && removePods : isInArchive && create,
    resubmit: exists && create,
    delete: exists && remove,
  };
}

const ENDINGS = {
  stop: { action: 'Stop', body: 'Its running pods are ended and nothing new starts. Its exit handlers still run.' },
  terminate: {
    action: 'Terminate',
    body: 'Its running pods are ended and nothing new starts, not even its exit handlers.',
  },
};

/** The verbs that apply to a run now, and that the user may use. */
export function Actions({ run, dialog, show }: { run: Run; dialog: string; show: Show }) {
  const may = useRights(run);
  const { suspend, shutdown } = fields(run.workflow, 'spec');
  const waiting = run.tree.nodes.filter(isWaiting);
  const halts = may.halt && !run.isOver;
  const resumes = may.resume && !run.isOver && !shutdown && (suspend === true || run.waiting.length > 0);
  const retries = may.retry && isFailure(run.phase);
  const close = () => show({});

  const act = (verb: 'suspend' | 'resume' | 'stop' | 'terminate') => steer(run, verb).catch(toastFailure);
  const end = async (verb: keyof typeof ENDINGS) => {
    if (await confirm({ ...ENDINGS[verb], title: `${ENDINGS[verb].action} ${run.name}?`, danger: true }))
      await act(verb);
  };
  const resume = async () => {
    const asking = waiting.find((node) => awaitedValues(node).length > 0);
    if (asking && suspend !== true) return show({ tab: 'workflow', nodeId: asking.id, nodePanelView: '' });
    // Resuming a run also lets every waiting node go on, which the user may not have meant.
    const body = `This also resumes ${plural(waiting.length, 'suspended node')}, such as ${waiting[0]?.displayName}.`;
    const isPlain = waiting.length + Number(suspend === true) <= 1;
    if (isPlain || (await confirm({ title: `Resume ${run.name}?`, body, action: 'Resume' }))) await act('resume');
  };

  return (
    <>
      {resumes && (
        <Button variant="primary" icon={Play} onClick={() => void resume()}>
          Resume
        </Button>
      )}
      {halts && !shutdown && suspend !== true && (
        <Button icon={Pause} onClick={() => void act('suspend')}>
          Suspend
        </Button>
      )}
      {halts && !shutdown && (
        <Button icon={Square} onClick={() => void end('stop')}>
          Stop
        </Button>
      )}
      {halts && shutdown !== 'Terminate' && (
        <Button icon={OctagonX} onClick={() => void end('terminate')}>
          Terminate
        </Button>
      )}
      {retries && (
        <Button variant="primary" icon={RotateCw} onClick={() => show({ sidePanel: 'retry' })}>
          Retry
        </Button>
      )}
      {may.resubmit && (
        <Button icon={CopyPlus} onClick={() => show({ sidePanel: 'resubmit' })}>
          Resubmit
        </Button>
      )}
      {may.delete && (
        <Button variant="danger" icon={Trash2} onClick={() => show({ sidePanel: 'delete' })}>
          Delete
        </Button>
      )}
      {dialog === 'retry' && retries && <RunAgainDialog run={run} verb="retry" onClose={close} />}
      {dialog === 'resubmit' && may.resubmit && <RunAgainDialog run={run} verb="resubmit" onClose={close} />}
      {dialog === 'delete' && may.delete && <DeleteDialog run={run} onClose={close} />}
    </>
  );
}

/** Runs a node that succeeded again, and all that follows it. */
export function RetryFromNode({ run, node }: { run: Run; node: RunNode }) {
  const [isOpen, setOpen] = useState(false);
  if (!useRights(run).retry || !run.isOver || node.phase !== 'Succeeded') return null;
  return (
    <>
      <Button icon={RotateCw} onClick={() => setOpen(true)}>
        Run again from here
      </Button>
      {isOpen && <RunAgainDialog run={run} verb="retry" from={node} onClose={() => setOpen(false)} />}
    </>
  );
}
