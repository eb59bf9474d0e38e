import type { JSX } from 'preact';
import { useEffect, useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { dismiss, messageOf, notices } from './notices.ts';
import { IS_ONE_FILE } from './one-file.ts';
import { HomePage } from './pages/home.tsx';
import { route } from './route.ts';
import { isSuperseded } from './storage/database.ts';
import { lazy } from './ui/lazy.tsx';
import { hrefTo, Page } from './ui/page.tsx';

// The first screen does not wait for these.
const duelPages = () => import('./pages/duel-pages.ts');
const BackupPage = lazy(async () => (await duelPages()).BackupPage);
const DuelistsPage = lazy(async () => (await duelPages()).DuelistsPage);
const DuelsPage = lazy(async () => (await duelPages()).DuelsPage);
const LocalDuelPage = lazy(async () => (await duelPages()).LocalDuelPage);
const NewDuelPage = lazy(async () => (await duelPages()).NewDuelPage);
const RulesPage = lazy(async () => (await duelPages()).RulesPage);
const EditDuelistPage = lazy(async () => (await import('./duelists/edit-page.tsx')).EditDuelistPage);
const oddsPages = () => import('./odds/pages.ts');
const OddsPage = lazy(async () => (await oddsPages()).OddsPage);
const PartyPage = lazy(async () => (await oddsPages()).PartyPage);
const DicePage = lazy(async () => (await oddsPages()).DicePage);
const TournamentPage = lazy(async () => (await oddsPages()).TournamentPage);
const sharedPages = () => import('./shared/pages.ts');
const InvitePage = lazy(async () => (await sharedPages()).InvitePage);
const JoinPage = lazy(async () => (await sharedPages()).JoinPage);
const SharedDuelPage = lazy(async () => (await sharedPages()).SharedDuelPage);
const tournamentPages = () => import('./tournament/pages.ts');
const NewTournamentPage = lazy(async () => (await tournamentPages()).NewTournamentPage);
const LocalTournamentPage = lazy(async () => (await tournamentPages()).LocalTournamentPage);
const HostedTournamentPage = lazy(async () => (await tournamentPages()).HostedTournamentPage);

/** What a duel needs is fetched once the first screen has settled, in case the network is gone by then. */
const SETTLED_MS = 1500;

const SECTIONS = [
  {
    label: 'Duels',
    pages: ['duels', 'new', 'duel', 'table', 'invite', 'join', 'backup', 'new-tournament', 'bracket'],
  },
  { label: 'Duelists', pages: ['duelists'] },
  { label: 'Odds', pages: ['odds', 'party', 'dice', 'tournament'] },
  { label: 'Rules', pages: ['rules'] },
];

function CurrentPage(): JSX.Element {
  const [page, first = '', second = '', third] = route.value.path;
  const [fault, tryAgain] = useErrorBoundary();
  useLayoutEffect(() => {
    if (fault) addEventListener('hashchange', tryAgain);
    return () => removeEventListener('hashchange', tryAgain);
  }, [fault]);
  if (isSuperseded.value)
    return (
      <Page title="Open the newer one">
        <p role="alert">
          A newer copy of iaijutsu has been used in this browser, and this older one cannot read what it
          keeps. Your duelists and duels are safe: open the newer one to reach them.{' '}
          {IS_ONE_FILE ? 'This file can then be deleted.' : 'Close every tab of this one, and come back.'}
        </p>
      </Page>
    );
  if (fault) return <Page title="This page cannot be shown">{<p role="alert">{messageOf(fault)}</p>}</Page>;
  switch (page) {
    case 'new':
      return <NewDuelPage />;
    case 'duel':
      return <LocalDuelPage id={first} reviewing={second === 'review'} />;
    case 'duels':
      return <DuelsPage />;
    case 'duelists':
      return first ? <EditDuelistPage id={first} /> : <DuelistsPage />;
    case 'backup':
      return <BackupPage />;
    case 'odds':
      return <OddsPage />;
    case 'party':
      return <PartyPage />;
    case 'dice':
      return <DicePage />;
    case 'tournament':
      return <TournamentPage />;
    case 'new-tournament':
      return <NewTournamentPage />;
    case 'bracket':
      return second ? (
        <HostedTournamentPage id={first} secret={second} />
      ) : (
        <LocalTournamentPage id={first} />
      );
    case 'rules':
      return <RulesPage page={first || 'duel'} section={second} />;
    case 'invite':
      return <InvitePage id={first} />;
    case 'join':
      return <JoinPage id={first} secret={second} />;
    case 'table':
      return <SharedDuelPage id={first} secret={second} reviewing={third === 'review'} />;
    default:
      return <HomePage />;
  }
}

export function App(): JSX.Element {
  const [page = ''] = route.value.path;
  const address = route.value.path.join('/');
  useEffect(() => scrollTo(0, 0), [address]);
  useEffect(() => {
    setTimeout(() => duelPages().catch(() => {}), SETTLED_MS);
  }, []);
  return (
    <>
      <header class="masthead">
        <a class="wordmark" href="#/">
          iaijutsu
        </a>
        <nav aria-label="Sections">
          {SECTIONS.map(({ label, pages }) => (
            <a
              key={label}
              href={page === pages[0] ? `#/${page}` : hrefTo(pages[0] ?? '')}
              aria-current={pages.includes(page) ? 'page' : undefined}
            >
              {label}
            </a>
          ))}
        </nav>
      </header>
      <aside class="notices" aria-label="Notices" aria-live="polite">
        {notices.value.map((notice) => (
          <p key={notice.text}>
            <span>{notice.text}</span>
            {notice.action && (
              <button type="button" onClick={notice.action.run}>
                {notice.action.label}
              </button>
            )}
            <button type="button" onClick={() => dismiss(notice)}>
              Dismiss
            </button>
          </p>
        ))}
      </aside>
      <CurrentPage key={address} />
    </>
  );
}
