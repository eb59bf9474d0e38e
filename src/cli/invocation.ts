import { basename, join, relative } from 'node:path';
import type { Command } from 'commander';
import { Refusal } from '../common/refusal.ts';
import { listed, plain } from '../common/words.ts';

const { npm_command, npm_lifecycle_event, npm_package_name, npm_package_json = '' } = process.env;
const [, script = ''] = process.argv;

export const STARTED_BY_NPM = npm_lifecycle_event === 'start' && npm_package_name === 'iaijutsu';

/** A command for the user to type next, in the way that they started this one. */
export function commandLine(...args: string[]): string {
  const start = STARTED_BY_NPM ? join(npm_package_json, '..', 'start.js') : script;
  const program =
    basename(start) === 'start.js'
      ? ['node', relative('.', start)]
      : npm_command === 'exec'
        ? ['npx', 'iaijutsu']
        : ['iaijutsu'];
  return [...program, ...args]
    .map((arg) => (/^[\p{L}\p{N}./\\:_-]+$/u.test(arg) ? arg : `"${plain(arg)}"`))
    .join(' ');
}

/** Without its `--`, which PowerShell can drop, npm takes a flag for its own, and the command would run without it. */
export function refuseLostFlags(command: Command | undefined): void {
  const lost = (command?.options ?? []).flatMap(({ long = '' }) =>
    `npm_config_${long.slice(2).replaceAll('-', '_')}` in process.env ? long : [],
  );
  if (lost.length)
    throw new Refusal(
      'bad-setup',
      `npm has kept ${listed(lost)} for itself. Write "${commandLine()}" in place of "npm start --".`,
    );
}
