import { useState } from 'react';
import { useLocation } from 'wouter';
import { api, path } from '../../api/client';
import { fields, objects } from '../../api/fields';
import { isFailure } from '../../api/phases';
import { Button, Dialog, toast } from '../../design';
import type { RunNode } from '../../graph/nodes';
import { effectiveSpec } from '../../graph/templates';
import type { Run } from '../run';
import { ActionForm, useParameterFields } from './ActionForm';
import { addressOf, steer } from './verbs';

interface Props {
  run: Run;
  onClose: () => void;
}

function Choice({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}) {
  return (
    <label>
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} /> {label}
    </label>
  );
}

/** Retries or resubmits a run, with other parameters if the user wishes. A retry may start `from` a node. */
export function RunAgainDialog({ run, verb, from, onClose }: Props & { verb: 'retry' | 'resubmit'; from?: RunNode }) {
  const [, navigate] = useLocation();
  const [memoized, setMemoized] = useState(false);
  const { values, controls } = useParameterFields(objects(fields(effectiveSpec(run.workflow).arguments).parameters));
  const action = verb === 'retry' ? 'Retry' : 'Resubmit';
  const submit = async () => {
    const parameters = values.filter((each) => each.isChanged).map(({ name, value }) => `${name}=${value}`);
    const more = from ? { restartSuccessful: true, nodeFieldSelector: `id=${from.id}` } : memoized && { memoized };
    const { metadata } = await steer(run, verb, { parameters, ...more });
    onClose();
    toast(`${verb === 'retry' ? 'Retrying' : 'Submitted'} ${metadata.name}.`);
    if (metadata.uid !== run.uid) {
      navigate(
        path`/workflows/${run.namespace}/${metadata.name}` + (verb === 'retry' ? path`?uid=${metadata.uid}` : ''),
      );
    }
  };
  return (
    <Dialog title={`${action} ${run.name}?`} onClose={onClose}>
      <ActionForm action={action} onSubmit={submit} other={<Button onClick={onClose}>Cancel</Button>}>
        <p>
          {verb === 'resubmit'
            ? 'This starts a new run and leaves this one as it is.'
            : `${from ? `${from.displayName}, any failed nodes,` : 'The failed nodes'} and all that followed them run again. Their pods and results are deleted.`}
        </p>
        {controls}
        {verb === 'resubmit' && isFailure(run.phase) && (
          <Choice label="Keep the results of the nodes that succeeded" checked={memoized} onChange={setMemoized} />
        )}
      </ActionForm>
    </Dialog>
  );
}

export function DeleteDialog({ run, onClose }: Props) {
  const [, navigate] = useLocation();
  const [fromArchive, setFromArchive] = useState(!run.isInCluster);
  const submit = async () => {
    if (fromArchive) await api.delete(addressOf(run, true), { namespace: run.namespace });
    // The uid keeps a newer run of the same name from being deleted in its place.
    if (run.isInCluster) await api.delete(addressOf(run), { 'deleteOptions.preconditions.uid': run.uid });
    toast(`Deleted ${run.name}.`);
    navigate(path`/workflows/${run.namespace}`);
  };
  return (
    <Dialog title={`Delete ${run.name}?`} onClose={onClose}>
      <ActionForm action="Delete" danger onSubmit={submit} other={<Button onClick={onClose}>Cancel</Button>}>
        <p>
          {run.isInCluster
            ? 'The run and its pods are deleted from the cluster.'
            : 'The run is deleted from the archive.'}{' '}
          This cannot be undone.
        </p>
        {run.isInCluster && run.isInArchive && (
          <Choice label="Delete it from the archive too" checked={fromArchive} onChange={setFromArchive} />
        )}
      </ActionForm>
    </Dialog>
  );
}
