import { findBundled } from '../../referee/bundled.ts';
import { ifUndecided, type SetupRequest } from '../../referee/setup.ts';
import { rulesNamed } from '../../rules/index.ts';
import { beginDuel } from '../clients/local.ts';
import { go } from '../route.ts';

export async function practise(id: string): Promise<void> {
  const rules = rulesNamed(id);
  const { practice } = rules;
  const [own, foe] = [findBundled(practice.a), findBundled(practice.b)];
  if (!own || !foe) return;
  const request: SetupRequest = {
    sheets: { a: own.sheet, b: foe.sheet },
    players: { a: 'person', b: 'ordinary' },
    gm: false,
    undecided: ifUndecided(rules, 'resheathe'),
    terms: practice.terms,
  };
  go(`duel/${await beginDuel(request, { practice: true })}`);
}
