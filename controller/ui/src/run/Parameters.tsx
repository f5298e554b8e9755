import { fields, objects, text } from '../api/fields';
import { CopyButton, LongText } from './text';

/** The parameters of some inputs, outputs or arguments, and a script's result. */
export function Parameters({ of }: { of: unknown }) {
  const { parameters, result } = fields(of);
  const all = [...objects(parameters), ...(result === undefined ? [] : [{ name: 'result', value: result }])];
  return all.map((parameter, index) => {
    const { name, value, default: fallback, description } = fields(parameter);
    const shown = text(value ?? fallback);
    return (
      <div key={index} className="parameter">
        <div className="row">
          <strong>{text(name)}</strong>
          <span className="muted grow">{text(description)}</span>
          {shown && <CopyButton text={shown} label={`Copy ${text(name)}`} quiet />}
        </div>
        {shown ? (
          <LongText text={shown} />
        ) : (
          <span className="muted">{(value ?? fallback) === '' ? 'Empty' : 'No value'}</span>
        )}
      </div>
    );
  });
}
