import { type ReactNode, Suspense } from 'react';
import { Route, Switch, useLocation } from 'wouter';
import { useLiveConnection } from '../api/live.ts';
import { useForgetFormerUser, useMe, useUser } from '../api/session.ts';
import { useTurnAlert } from '../home/game-list.ts';
import { ButtonLink } from '../ui/button.tsx';
import { Page } from '../ui/page.tsx';
import { EmptyState, Loaded, Loading } from '../ui/states.tsx';
import { Toasts } from '../ui/toast.tsx';
import { CrashBarrier } from './crash-barrier.tsx';
import { Navigation } from './navigation.tsx';
import type { Route as ScreenRoute } from './route.ts';
import { routeTable } from './route-table.ts';
import styles from './shell.module.css';
import { useFreshStart } from './use-fresh-start.ts';

/** Until a screen shows its own. */
const STAND_IN_HEADING = <h1 className="visually-hidden">Wordkeep</h1>;

function NotFound(): ReactNode {
  return (
    <Page title="Page not found">
      <EmptyState
        word="LOST"
        title="There is nothing at this address"
        action={<ButtonLink href="/">Go home</ButtonLink>}
      >
        The link may be incomplete, or what it led to may be gone.
      </EmptyState>
    </Page>
  );
}

function Frame({ screen: Screen, section, layout = 'page' }: Omit<ScreenRoute, 'path'>): ReactNode {
  const [path] = useLocation();
  const me = useMe();
  return (
    <>
      {layout === 'page' && <Navigation current={section} />}
      <main id="main" tabIndex={-1} className={styles[layout]}>
        <CrashBarrier key={path}>
          <Suspense
            fallback={
              <>
                {STAND_IN_HEADING}
                <Loading />
              </>
            }
          >
            {!me.data && STAND_IN_HEADING}
            <Loaded query={me}>{() => <Screen />}</Loaded>
          </Suspense>
        </CrashBarrier>
      </main>
    </>
  );
}

export function App(): ReactNode {
  const connectionLost = useLiveConnection(useUser()?.id);
  useForgetFormerUser();
  useTurnAlert();
  useFreshStart();
  return (
    <>
      <Switch>
        {routeTable.map(({ path, ...route }) => (
          <Route key={path} path={path}>
            <Frame {...route} />
          </Route>
        ))}
        <Route>
          <Frame screen={NotFound} />
        </Route>
      </Switch>
      <div role="status">
        {connectionLost && (
          <p className={styles.reconnecting} data-offline={!navigator.onLine || undefined}>
            {!navigator.onLine && 'You are offline. '}Reconnecting…
          </p>
        )}
      </div>
      <Toasts />
    </>
  );
}
