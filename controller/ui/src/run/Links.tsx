import { ExternalLink } from 'lucide-react';
import { fields, text } from '../api/fields';
import { fillLink, useInfo } from '../api/info';
import type { Pod } from './pods';
import type { Run } from './run';

/** The links of one scope from the controller's ConfigMap, about the run or one of its pods. */
export function Links({ scope, run, pod }: { scope: 'workflow' | 'pod' | 'pod-logs'; run: Run; pod?: Pod }) {
  const times = pod?.node.json ?? fields(run.workflow, 'status');
  const subject = {
    metadata: pod ? { namespace: run.namespace, name: pod.name } : run.workflow.metadata,
    status: { startedAt: text(times.startedAt) || undefined, finishedAt: text(times.finishedAt) || undefined },
    workflow: run.workflow,
  };
  return useInfo()
    ?.links?.filter((link) => link.scope === scope)
    .map((link, index) => {
      const href = fillLink(link.url, subject);
      return (
        href && (
          <a key={index} className="button" href={href} target={link.target || '_blank'} rel="noreferrer">
            <ExternalLink aria-hidden />
            {link.name}
          </a>
        )
      );
    });
}
