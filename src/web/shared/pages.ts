export { InvitePage } from './invite.tsx';
export { JoinPage } from './join.tsx';
export { SharedDuelPage } from './shared-duel.tsx';
