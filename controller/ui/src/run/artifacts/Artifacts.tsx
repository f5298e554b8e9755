import { Download, Eye, File } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { path } from '../../api/client';
import { fields, text, type Fields } from '../../api/fields';
import { Button, Dialog, Loading } from '../../design';
import type { Run } from '../run';
import { LongText } from '../text';

const Preview = lazy(() => import('./Preview'));

const STORES = ['s3', 'gcs', 'azure', 'oss', 'artifactory', 'hdfs', 'http', 'git', 'plugin'];

interface Props {
  run: Run;
  nodeId: string;
  side: 'inputs' | 'outputs';
  artifact: Fields;
  /** Says whose artifact it is, in a list of several nodes'. */
  owner?: string;
}

export function Artifact({ run, nodeId, side, artifact, owner }: Props) {
  const [isOpen, setOpen] = useState(false);
  const name = text(artifact.name);
  const store = STORES.find((each) => artifact[each]);
  const place = fields(store && artifact[store]);
  const key = text(place.key ?? place.blob ?? place.path ?? place.url ?? place.repo);
  const source = run.isInCluster ? path`workflows/${run.name}` : path`archived-workflows/${run.uid}`;
  const address = `${path`artifact-files/${run.namespace}`}/${source}/${path`${nodeId}/${side}/${name}`}`;
  const isStored = key !== '' && store !== 'git' && artifact.deleted !== true;
  const download = (label?: string) => (
    <a
      className={label ? 'button' : 'button quiet'}
      href={address}
      download
      aria-label={`Download ${name}`}
      title="Download"
    >
      <Download aria-hidden />
      {label}
    </a>
  );
  return (
    <div className="artifact">
      <File aria-hidden />
      <div className="grow">
        {owner && <span className="muted">{owner} › </span>}
        <strong>{name}</strong>
        <div className="muted truncate" title={key}>
          {artifact.deleted === true ? 'Deleted by artifact garbage collection' : key}
        </div>
        {artifact.raw !== undefined && <LongText text={text(fields(artifact.raw).data)} />}
      </div>
      {isStored && (
        <>
          <Button
            variant="quiet"
            icon={Eye}
            aria-label={`Preview ${name}`}
            title="Preview"
            onClick={() => setOpen(true)}
          />
          {download()}
        </>
      )}
      {isOpen && (
        <Dialog title={name} wide onClose={() => setOpen(false)}>
          <Suspense fallback={<Loading />}>
            <Preview address={address} name={key} />
          </Suspense>
          <div className="row dialog-actions">
            {download('Download')}
            <Button onClick={() => setOpen(false)}>Close</Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
