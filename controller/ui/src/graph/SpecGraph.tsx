import { useMemo } from 'react';
import { fields, objects, text } from '../api/fields';
import { Empty } from '../design';
import { Graph } from './Graph';
import { buildTree } from './tree';
import { useFolds } from './useFolds';

/**
 * The graph that a workflow would run, from its entrypoint or else its first template. The workflow may be any JSON,
 * such as what someone is still typing. Referenced templates are drawn if `status.storedTemplates` has them.
 */
export function SpecGraph({ workflow }: { workflow: unknown }) {
  const { top } = useMemo(() => {
    const spec = fields(workflow, 'spec');
    const entrypoint = text(spec.entrypoint) || objects(spec.templates)[0]?.name;
    const { storedTemplates } = fields(workflow, 'status');
    return buildTree({ spec: { ...spec, entrypoint }, status: { storedTemplates } });
  }, [workflow]);
  const folding = useFolds(top, undefined);
  if (top.members.length === 0) return <Empty title="There is no template to draw" />;
  return <Graph top={top} folding={folding} isPreview />;
}
