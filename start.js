// Runs the command from a clone, in any shell. PowerShell can drop the flags that follow `npm start --`.
import { execFileSync } from 'node:child_process';

try {
  execFileSync(process.execPath, ['scripts/bootstrap.js'], {
    cwd: new URL('.', import.meta.url),
    stdio: 'inherit',
  });
} catch {
  process.exit(1);
}
await import('./dist/cli/main.js');
