import type { Fact } from '../../game/facts.ts';

export const SCHOOL: Fact = {
  id: 'school',
  label: 'School',
  say: ({ school }) => (school ? `School ${school}` : 'no School'),
  read: ({ school = '' }) => ({ school }),
};
