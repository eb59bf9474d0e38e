import { plain } from '../common/words.ts';

const { npm_command, npm_lifecycle_event, npm_package_name } = process.env;

export const STARTED_BY_NPM = npm_lifecycle_event === 'start' && npm_package_name === 'iaijutsu';

/** A command for the user to type next, in the way that they started this one. */
export function commandLine(...args: string[]): string {
  const program = STARTED_BY_NPM ? 'npm start --' : npm_command === 'exec' ? 'npx iaijutsu' : 'iaijutsu';
  return [
    program,
    ...args.map((arg) => (/^[\p{L}\p{N}./\\:_-]+$/u.test(arg) ? arg : `"${plain(arg)}"`)),
  ].join(' ');
}
