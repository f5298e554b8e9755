import { useMemo, useState } from 'react';
import type { Run } from './run';
import { YamlView } from './text';

export function Manifest({ run }: { run: Run }) {
  const [hasStatus, setStatus] = useState(false);
  const { metadata, spec, status } = run.workflow;
  const value = useMemo(
    () => ({
      apiVersion: 'argoproj.io/v1alpha1',
      kind: 'Workflow',
      metadata: { ...metadata, managedFields: undefined },
      spec,
      status: hasStatus ? status : undefined,
    }),
    [metadata, spec, status, hasStatus],
  );
  return (
    <div className="stack">
      <label>
        <input type="checkbox" checked={hasStatus} onChange={(event) => setStatus(event.target.checked)} /> Include the
        status
      </label>
      <YamlView value={value} name={run.name} />
    </div>
  );
}
