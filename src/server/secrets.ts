import { createHash, createHmac, randomBytes } from 'node:crypto';

export function newId(): string {
  return randomBytes(9).toString('base64url');
}

export function newSecret(): string {
  return randomBytes(18).toString('base64url');
}

/** Secrets are random and long, so a fast hash is enough to keep them out of the database. */
export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

const SECRET_LENGTH = 24;
/** Of a word, no more is searched than a line can hold. */
const SEARCHED = 500;
const IN_A_LINK = /(?<=\/(?:table|join|bracket)\/[\w-]+\/)[\w-]{24}|(?<=\/webhooks\/\d+\/)[\w-]+/g;
export const LEFT_OUT = '(a secret)';

/** Takes out of a request's texts the secret of any link or webhook, and any bare secret that `isKnown` by its hash. */
export function withoutSecrets<Request extends object>(
  request: Request,
  isKnown: (hash: string) => boolean,
): Request {
  const inWord = (word: string): string => {
    for (let at = 0; at + SECRET_LENGTH <= Math.min(word.length, SEARCHED); at++) {
      const part = word.slice(at, at + SECRET_LENGTH);
      if (isKnown(hashOf(part))) return word.slice(0, at) + LEFT_OUT + inWord(word.slice(at + SECRET_LENGTH));
    }
    return word;
  };
  const inText = (_: string, value: unknown): unknown =>
    typeof value === 'string' ? value.replace(IN_A_LINK, LEFT_OUT).replace(/[\w-]{24,}/g, inWord) : value;
  return JSON.parse(JSON.stringify(request, inText));
}

/** The same claim made again gives the same secret, so a lost reply does not lose the seat. */
export function personalSecret(invitation: string, key: string): string {
  return createHmac('sha256', invitation).update(key).digest().subarray(0, 18).toString('base64url');
}
