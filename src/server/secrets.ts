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

/** The same claim made again gives the same secret, so a lost reply does not lose the seat. */
export function personalSecret(invitation: string, key: string): string {
  return createHmac('sha256', invitation).update(key).digest().subarray(0, 18).toString('base64url');
}
