import { fileURLToPath } from 'node:url';
import { Command, InvalidArgumentError, Option } from 'commander';
import { once } from '../../common/memo.ts';
import { listed, plain } from '../../common/words.ts';
import { LIMITS, type Limits } from '../../server/limits.ts';
import { wholeNumber } from '../flags.ts';
import { commandLine } from '../invocation.ts';
import { stdout } from '../output.ts';

interface ServeFlags {
  readonly port: number;
  readonly host: string;
  readonly data?: string;
  readonly limit?: Partial<Limits>;
  readonly behindProxy?: boolean;
  readonly discordApi: string;
}

export function serveCommand(): Command {
  return new Command('serve')
    .description('serve the web app, and host duels between players on different devices')
    .option('--port <n>', 'the port to listen on; 0 picks a free one', wholeNumber(0, 65535), 8455)
    .option('--host <host>', '0.0.0.0 lets in phones on your network', '127.0.0.1')
    .addOption(dataOption())
    .option('--limit <name=n>', `change a limit, repeatable: ${Object.keys(LIMITS).join(', ')}`, limit)
    .option('--behind-proxy', "take each client's address from X-Forwarded-For")
    .option(
      '--discord-api <url>',
      'where posts for Discord go, for tests',
      address,
      'https://discord.com/api',
    )
    .action(start);
}

export function dataOption(): Option {
  return new Option('--data <folder>', "where shared duels are kept; your system's data folder unless given");
}

export async function dataFolder(given: string | undefined): Promise<string> {
  // Merely loading this fails for a user with no home folder, as a service's may be.
  return given ?? (await import('env-paths')).default('iaijutsu', { suffix: '' }).data;
}

function address(text: string): string {
  if (/^https?:/.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError('Give a whole address, such as http://127.0.0.1:9000/api.');
}

function limit(text: string, earlier: Partial<Limits> = {}): Partial<Limits> {
  const [name = '', value = ''] = text.split('=');
  if (!Object.hasOwn(LIMITS, name))
    throw new InvalidArgumentError(`The limits are ${listed(Object.keys(LIMITS))}.`);
  return { ...earlier, [name]: wholeNumber(1, 1e9)(value) };
}

async function start({
  port,
  host,
  data,
  limit: changed,
  behindProxy = false,
  discordApi,
}: ServeFlags): Promise<void> {
  // Loaded only now, so that no other command waits for it.
  const { serve } = await import('../../server/serve.ts');
  const { local, shared, database, stop } = await serve({
    port,
    host,
    behindProxy,
    discordApi,
    data: await dataFolder(data),
    limits: { ...LIMITS, ...changed },
    webApp: fileURLToPath(new URL('../web', import.meta.url)),
    solverScript: new URL('solver-process.js', import.meta.url),
  });
  // npm passes on a Ctrl-C that the terminal has already sent, so a second signal is no call for haste.
  const stopOnce = once(async () => {
    await stop();
    console.error('iaijutsu has stopped. Every duel is kept.');
    process.exit();
  });
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, stopOnce);
  stdout.table([
    `iaijutsu is ready. Open ${stdout.style('bold', local)}`,
    shared
      ? `On phones on the same network, open ${stdout.style('bold', shared)}`
      : behindProxy
        ? "Players use your proxy's address. Create duels there, so that their links do too."
        : `To let in phones on your network: ${commandLine('serve', '--host', '0.0.0.0')}`,
    `To duel in this terminal instead: ${commandLine('duel')}`,
    database
      ? `Shared duels are kept in ${plain(database)}. Ctrl-C stops the server.`
      : `Shared duels are off, since SQLite could not be loaded on this computer (${process.platform}, ${process.arch}). All else works. Ctrl-C stops the server.`,
  ]);
}
