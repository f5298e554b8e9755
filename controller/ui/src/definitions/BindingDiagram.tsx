import { FileText, Files, Webhook } from 'lucide-react';
import { Link } from 'wouter';
import { BINDING, CLUSTER_TEMPLATE, pageOf, targetOf, TEMPLATE, type Target } from '../editor/kinds';
import type { Summary } from '../editor/manifests';
import { groupBy } from '../groupBy';

export function templateOf({ namespace = '', binding }: Summary): Target | undefined {
  const kind = binding?.clusterScope ? CLUSTER_TEMPLATE : TEMPLATE;
  return binding?.template ? targetOf(kind, namespace, binding.template) : undefined;
}

/** Each template, with the bindings that lead to it. */
export function BindingDiagram({ bindings }: { bindings: readonly Summary[] }) {
  const byPage = groupBy(bindings, (summary) => {
    const template = templateOf(summary);
    return template ? pageOf(template) : '';
  });
  const groups = [...byPage].map(([key, members]) => ({
    key,
    members,
    template: members[0] && templateOf(members[0]),
  }));
  return (
    <section className="card stack binding-diagram" aria-label="Diagram of bindings and templates">
      {groups.map(({ key, template, members }) => (
        <div key={key} className="binding-group">
          <ul>
            {members.map(({ namespace = '', name, binding }) => (
              <li key={`${namespace}/${name}`}>
                <Link className="box" href={pageOf(targetOf(BINDING, namespace, name))}>
                  <span>
                    <Webhook aria-hidden /> {name}
                  </span>
                  <code className="muted">{binding?.selector}</code>
                </Link>
              </li>
            ))}
          </ul>
          <span className="arrow" role="img" aria-label="starts" />
          {template ? (
            <Link className="box" href={key}>
              <span>
                {template.kind === TEMPLATE ? <FileText aria-hidden /> : <Files aria-hidden />} {template.name}
              </span>
              <span className="muted">
                {template.namespace ? `template in ${template.namespace}` : 'cluster template'}
              </span>
            </Link>
          ) : (
            <span className="box muted">No template</span>
          )}
        </div>
      ))}
    </section>
  );
}
