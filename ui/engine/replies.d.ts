import type * as Engine from './types.js';

/** What each command is answered with. */
export interface ProgressReplies {
  statistics: Engine.Statistics;
  history: Engine.HistoryPage;
  achievements: Engine.Achievement[];
  earned: Engine.Achievement[];
  calendar: Engine.Calendar;
  daily: Engine.Opened;
  watch: Engine.Frame;
  seek: Engine.Frame;
  playOn: Engine.Opened;
  share: Engine.ShareCode;
  redeem: Engine.Opened;
}

export interface LedgerReplies {
  kept: Engine.KeptGame[];
  keep: Engine.KeptGame[];
  discard: Engine.KeptGame[];
  resume: Engine.Resumed;
  export: Engine.Exported;
  import: Engine.Added;
  erase: null;
}
