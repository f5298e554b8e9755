import { Play } from 'lucide-react';
import { useState, type FormEvent } from 'react';
import { useLocation } from 'wouter';
import { api, messageOf, path, send } from '../api/client';
import { text } from '../api/fields';
import type { Workflow } from '../api/model';
import { Button, Field, Notice } from '../design';
import { useDraft } from '../editor/drafts';
import { submitPageOf, TEMPLATE, type Target } from '../editor/kinds';
import type { Stored } from '../editor/manifests';
import { Preview } from '../editor/Preview';
import { startable } from '../editor/specs';
import { CopyButton } from '../run/text';
import { BASE } from '../shell/url';
import { ParameterField } from './ParameterField';
import { entries, faultOf, parametersOf } from './parameters';
import { fromQuery, tidyLabels, toQuery, type Choices } from './prefill';

interface Props {
  source: Target;
  stored: Stored;
  /** Where the workflow is to run. */
  namespace: string;
  /** What the page's address fills in, as a query. */
  prefill: string;
}

export function SubmitForm({ source, stored, namespace, prefill }: Props) {
  const [, navigate] = useLocation();
  const [draft, setDraft] = useDraft(source, 'form');
  const [files, setFiles] = useState(new Map<string, File | undefined>());
  const [progress, setProgress] = useState<string>();
  const [failure, setFailure] = useState<string>();
  const [tried, setTried] = useState(false);

  // A link's values win over what was typed into the form under another link.
  const edited = draft?.base === prefill;
  const [restored] = useState(edited);
  const choices = fromQuery(new URLSearchParams(edited ? draft.text : prefill));
  const choose = (part: Partial<Choices>) =>
    setDraft({ base: prefill, text: String(toQuery({ ...choices, ...part })) });

  const start = startable(stored.object, stored.references);
  const entrypoint = choices.entrypoint || start.entrypoint;
  const entrypoints = [...new Set([entrypoint, ...start.templates.map((template) => text(template.name))])];
  const parameters = parametersOf(start, entrypoint).map((parameter) => {
    const value = choices.values.get(parameter.name) ?? parameter.initial;
    return { parameter, value, fault: faultOf(parameter, value) };
  });
  const unknown = [...fromQuery(new URLSearchParams(prefill)).values.keys()].filter(
    (name) => !parameters.some(({ parameter }) => parameter.name === name),
  );

  const upload = async (artifact: string, file: File) => {
    setProgress(`Uploading ${file.name}…`);
    const body = new FormData();
    body.set('file', file);
    const answer = await send(path`upload-artifacts/${namespace}/${source.name}/${artifact}`, { method: 'POST', body });
    return `${artifact}=${((await answer.json()) as { key: string }).key}`;
  };

  const submit = async (event: FormEvent) => {
    event.preventDefault();
    setTried(true);
    const faulty = parameters.filter(({ fault }) => fault).map(({ parameter }) => parameter.name);
    setFailure(faulty.length > 0 ? `Check ${faulty.join(', ')} first.` : undefined);
    if (faulty.length > 0) return;
    try {
      const artifacts: string[] = [];
      for (const [artifact, file] of files) if (file) artifacts.push(await upload(artifact, file));
      setProgress('Submitting…');
      const { metadata } = await api.post<Workflow>(path`api/v1/workflows/${namespace}/submit`, {
        resourceKind: source.kind.name,
        resourceName: source.name,
        submitOptions: {
          entryPoint: entrypoint === start.entrypoint ? undefined : entrypoint,
          parameters: entries(
            parameters.map(({ parameter }) => parameter),
            choices.values,
          ),
          labels: tidyLabels(choices.labels),
          artifacts,
        },
      });
      setDraft(undefined);
      navigate(path`/workflows/${namespace}/${metadata?.name}`);
    } catch (refusal) {
      setFailure(messageOf(refusal));
      setProgress(undefined);
    }
  };

  return (
    <div className="panes">
      <form className="card stack submit-form" aria-label="Parameters" onSubmit={(event) => void submit(event)}>
        {stored.summary.description && <p className="description">{stored.summary.description}</p>}
        {stored.summary.fault && (
          <Notice tone="bad">
            This {source.kind.noun} has a fault: {stored.summary.fault}
          </Notice>
        )}
        {unknown.length > 0 && (
          <Notice tone="warn">The link sets {unknown.join(', ')}, which this form does not have.</Notice>
        )}
        {restored && edited && <Notice>The form holds the values that you entered earlier.</Notice>}
        {parameters.length === 0 && <p className="muted">It takes no parameters.</p>}
        {parameters.map(({ parameter, value, fault }) => (
          <ParameterField
            key={parameter.name}
            parameter={parameter}
            value={value}
            error={tried || value !== undefined ? fault : undefined}
            onChange={(next) => choose({ values: new Map(choices.values).set(parameter.name, next) })}
          />
        ))}
        {source.kind === TEMPLATE &&
          start.artifacts
            .map((artifact) => text(artifact.name))
            .map((name) => (
              <Field
                key={name}
                label={name}
                hint="Without a file, the workflow gets the artifact that the template names."
              >
                {(control) => (
                  <input
                    {...control}
                    type="file"
                    onChange={({ target }) => setFiles(new Map(files).set(name, target.files?.[0]))}
                  />
                )}
              </Field>
            ))}
        {source.kind !== TEMPLATE && start.artifacts.length > 0 && (
          <p className="muted">
            Its artifacts stay as they are: files can be uploaded only for a namespace's template.
          </p>
        )}
        <div className="run-options">
          <Field label="Entrypoint" hint="The template that runs first.">
            {(control) => (
              <select
                {...control}
                required={start.templates.length > 0}
                value={entrypoint}
                onChange={({ target }) => choose({ entrypoint: target.value })}
              >
                {entrypoints.map((name) => (
                  <option key={name} value={name}>
                    {name || 'Choose one'}
                  </option>
                ))}
              </select>
            )}
          </Field>
          <Field label="Labels" hint="Such as team=data, ticket=42.">
            {(control) => (
              <input {...control} value={choices.labels} onChange={({ target }) => choose({ labels: target.value })} />
            )}
          </Field>
        </div>
        {failure && <Notice tone="bad">{failure}</Notice>}
        <div className="row">
          <Button type="submit" variant="primary" icon={Play} disabled={progress !== undefined}>
            {progress ?? 'Submit'}
          </Button>
          <CopyButton
            label="Copy link"
            text={location.origin + BASE + submitPageOf({ ...source, namespace }, toQuery(choices))}
          />
          {edited && <Button onClick={() => setDraft(undefined)}>Reset</Button>}
        </div>
      </form>
      <Preview object={stored.object} references={stored.references} entrypoint={entrypoint} />
    </div>
  );
}
