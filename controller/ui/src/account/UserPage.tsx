import { LogIn, LogOut } from 'lucide-react';
import { api } from '../api/client';
import { useQuery } from '../api/hooks';
import { useNamespaces } from '../api/info';
import type { Schema } from '../api/model';
import { Button, Facts, Loaded, Page, toastFailure } from '../design';
import { BASE } from '../shell/url';
import { useAuthModes } from './login';

function logOut() {
  api.post('auth/logout', {}).then(() => location.assign(`${BASE}/login`), toastFailure);
}

export default function UserPage() {
  const query = useQuery('user', (signal) => api.get<Schema<'GetUserInfoResponse'>>('api/v1/userinfo', {}, signal));
  const hasLogin = useAuthModes().data?.some((mode) => mode !== 'server');
  const isNobody = query.data !== undefined && !query.data.subject;
  const rights = useNamespaces().data;
  const secure = location.protocol === 'https:';
  const settings = [
    `export ARGO_SERVER=${location.hostname}:${location.port || (secure ? 443 : 80)}`,
    'export ARGO_HTTP1=true',
    `export ARGO_SECURE=${secure}`,
    BASE && `export ARGO_BASE_HREF=${BASE}`,
    hasLogin && 'export ARGO_TOKEN="Bearer $(kubectl create token ACCOUNT)"',
    'plumbline list',
  ];
  return (
    <Page
      title="User"
      actions={
        hasLogin && (
          <Button icon={isNobody ? LogIn : LogOut} onClick={logOut}>
            {isNobody ? 'Log in' : 'Log out'}
          </Button>
        )
      }
    >
      <Loaded query={query}>
        {(user) => (
          <section className="card stack prose">
            <h2>Who you are</h2>
            {hasLogin === false && <p>This server asks for no login. Everyone acts with its own rights.</p>}
            <Facts
              facts={[
                ['Name', user.name],
                ['Email', user.email],
                ['Subject', user.subject],
                ['Issuer', user.issuer],
                ['Groups', user.groups?.join(', ')],
                ['Service account', [user.serviceAccountNamespace, user.serviceAccountName].filter(Boolean).join('/')],
                ['Namespaces', rights && (rights.all ? 'All' : rights.namespaces.join(', ') || 'None')],
              ]}
            />
          </section>
        )}
      </Loaded>
      <section className="card stack prose">
        <h2>Use the command line</h2>
        <p>
          With these settings, <code>plumbline</code> and <code>argo</code> work through this server.
        </p>
        <pre>{settings.filter(Boolean).join('\n')}</pre>
      </section>
    </Page>
  );
}
