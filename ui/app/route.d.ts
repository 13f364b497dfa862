import type { Comparison, ConnectPurpose, Drill, Frame, Imported, Judged, MinesPosition, MinesPreview, Subject } from '../engine/types.js';
import type { AnyCommand, AnyScene, Exported } from './game.js';

/** A screen or a panel, and what it shows. `shell/routes.js` says who draws each. */
export type Route =
  | { screen: 'home' | 'live' | 'settings' | 'addToHomeScreen' }
  /** `command` fetches the first scene. */
  | { screen: 'play'; game: string; command?: AnyCommand }
  | { screen: 'replay'; frame: Frame; source: Source }
  | { screen: 'position'; position?: MinesPosition }
  | { screen: 'preview'; preview: MinesPreview; source: Source }
  | { screen: 'setup'; game: string }
  /** `imported` tells of a level pack that has just been opened. `toEditor` ends the trial of a level. */
  | { screen: 'journey'; game: string; imported?: Imported; toEditor?: boolean }
  /** Without a game, these have a tab for each. */
  | { screen: 'learn' | 'together'; game?: string }
  /** A lesson that is `inCourse` leads on to the next. Any other goes back to where it came from. */
  | { screen: 'puzzle'; game: string; drill: Drill; inCourse?: boolean; mistake?: Judged }
  /** `scene` is the game's last. */
  | { screen: 'challenge'; played: Played; scene: AnyScene }
  /** `link` is the friend's, if it has just been opened. `others` compare the same game with other runs. */
  | { screen: 'comparison'; played: Played; comparison: Comparison; link?: string; others?: Comparison[] }
  | { screen: 'progress' | 'history' | 'deleted' }
  /** A day that `isLinked` may not exist, or not have begun here. */
  | { screen: 'daily'; day?: string; isLinked?: boolean; toSpecials?: boolean }
  | { screen: 'code' | 'scan' }
  /** The first subject is shown first. */
  | { screen: 'share'; subjects: { board?: Subject; replay?: Subject; level?: Subject }; files?: Exported & { game: string } }
  /** `code` is a pairing code that the player has agreed to use. */
  | { screen: 'sync'; code?: string }
  | { screen: 'connect'; purpose?: ConnectPurpose; code?: string }
  | { screen: 'pair'; link: string }
  | { screen: 'importBackup'; file: Blob }
  /** `next` is the link to open once the progress has come. */
  | { screen: 'bringProgress'; next: string | null }
  | { screen: 'realBrowser' };

export type RouteTo<Screen extends Route['screen']> = Route & { screen: Screen };

/** Where a board, a replay or a position comes from. `anyway` accepts the loss of a record. */
export type Source = { anyway?: boolean } & (
  | { kind: 'code'; text: string; watch?: boolean }
  /** `agreed` says that the player has seen how a text was read. */
  | { kind: 'file'; file: Blob | string; agreed?: boolean }
  | { kind: 'daily'; game: string; day: string }
  /** `theirs` names a friend's run. `toReview` opens the replay at its first mistake. */
  | { kind: 'history'; id: string; theirs?: string; toReview?: boolean }
  | { kind: 'playOn'; replay: string }
);

/** A game in the history. */
export interface Played {
  game: string;
  id: string;
  options: unknown;
  isLive?: boolean;
}
