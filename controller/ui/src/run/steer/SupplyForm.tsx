import { fields, objects, type Fields } from '../../api/fields';
import { useCan } from '../../api/permissions';
import { Button, confirm, toast, toastFailure } from '../../design';
import type { RunNode } from '../../graph/nodes';
import type { Run } from '../run';
import { ActionForm, useParameterFields } from './ActionForm';
import { steer } from './verbs';

/** The outputs that a Suspend node waits for. The input of the same name gives choices, a description and a default. */
export function awaitedValues(node: RunNode): Fields[] {
  const inputs = objects(fields(node.json.inputs).parameters);
  return objects(fields(node.json.outputs).parameters)
    .filter((output) => output.value == null && fields(output.valueFrom).supplied)
    .map((output) => {
      const input = fields(inputs.find((each) => each.name === output.name));
      return { ...input, ...output, valueFrom: undefined, value: fields(output.valueFrom).default ?? input.value };
    });
}

/** Lets one waiting node go on, with its values, or fails it. */
export function SupplyForm({ run, node }: { run: Run; node: RunNode }) {
  const { values, controls } = useParameterFields(awaitedValues(node));
  if (!useCan('update', 'workflows', run.namespace, run.name) || run.isOver) return null;

  const nodeFieldSelector = `id=${node.id}`;
  const resume = async () => {
    const outputParameters = JSON.stringify(Object.fromEntries(values.map(({ name, value }) => [name, value])));
    // One request, so that the values are never set on a node that stays suspended.
    if (values.length > 0) await steer(run, 'set', { nodeFieldSelector, outputParameters, phase: 'Succeeded' });
    else await steer(run, 'resume', { nodeFieldSelector });
    toast(`Resumed ${node.displayName}.`);
  };
  const reject = async () => {
    const question = { title: `Fail ${node.displayName}?`, body: 'The run goes on as it does after any failed step.' };
    if (await confirm({ ...question, action: 'Fail the node', danger: true })) {
      await steer(run, 'set', { nodeFieldSelector, phase: 'Failed', message: 'Failed by a user' });
    }
  };
  return (
    <div className="card">
      <ActionForm
        action="Resume the node"
        onSubmit={resume}
        other={
          <Button variant="danger" onClick={() => void reject().catch(toastFailure)}>
            Fail…
          </Button>
        }
      >
        <p>{values.length > 0 ? 'This node waits for these values.' : 'This node waits to be resumed.'}</p>
        {controls}
      </ActionForm>
    </div>
  );
}
