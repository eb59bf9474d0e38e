/** What one server will put up with. Each is far above what a table of players needs. */
export const LIMITS = {
  'body-bytes': 64_000,
  'tournament-bytes': 1_000_000,
  'duels-an-hour': 100,
  'tournaments-an-hour': 20,
  'test-posts-an-hour': 60,
  'requests-a-minute': 1200,
  'streams-a-client': 200,
  streams: 10_000,
  'entries-a-duel': 20_000,
  'posts-waiting': 2000,
  'solver-queue': 64,
  'solver-milliseconds': 60_000,
  'solver-megabytes': 750,
};

export type Limits = typeof LIMITS;
