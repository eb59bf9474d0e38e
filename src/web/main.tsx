import { registerSW } from 'virtual:pwa-register';
import { render } from 'preact';
import { App } from './app.tsx';
import { notify } from './notices.ts';
import './styles/index.css';

render(<App />, document.body);

// A new release waits until it is asked for, or until every tab is closed, so that it never interrupts a duel.
const update = registerSW({
  onNeedRefresh() {
    // Once it takes over, this tab's scripts are gone. The plugin would not reload a tab that is on its first visit.
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    notify('A new version is ready. Your duels are kept.', { label: 'Load it', run: () => update() });
  },
  onNeedReload() {},
});
