import type { Place } from '../art/scenery.js';
import type { Pen } from '../board/paint.js';
import type { Failure } from '../engine/client.js';
import type { Cell, Command, Frame, Judged, LookPart, Medal, Preset, PuzzleScene, Scene, Setup } from '../engine/types.js';
import type { Child } from '../kit/dom.js';
import type { FormField } from '../kit/form.js';
import type { Effect } from '../kit/sound.js';
import type { Route, RouteTo } from './route.js';

/** What the home screen needs from a game's folder. */
export interface GameCard<Options = any> {
  id: string;
  name(): string;
  /** For a row of tabs or tiles, where the name is long. */
  shortName?(): string;
  /** A game's end shows its board's secret, so only a first try can count. */
  hasSecretBoard?: boolean;
  tagline(): string;
  /** Given if the game has numbered levels. */
  levelName?(number: number): string;
  presetName(id: string): string;
  /** Names a board that goes by more than its preset: a level, or one from a code or a file. */
  specialName?(board: NamedBoard<Options>): string | null;
  /** Names the modes that are on, where a preset's name leaves them out. */
  describeModes?(options: Options): string;
  /** Without options, it is the score of an ordinary game. */
  formatScore(score: number, options?: Options): string;
  /** Draws its picture, on a square 300 wide around the origin. */
  drawCard(pen: Pen): void;
  /** A small picture of a board with these options. */
  preview(options: Options): Element;
}

/** What the other screens need from it. */
export interface GameUi<Options, View, Action, Question = never, Answer = never> extends GameCard<Options> {
  /** It has no undo, and stays paused until the player resumes it. */
  realTime?: boolean;
  /** Its score is a time, so its board is covered while the clock is stopped. */
  isTimed?(options: Options): boolean;
  /** What its score measures, for a chart. */
  scoreName(): string;
  /** Each of its achievements' drawing, as strokes on a 24×24 square. */
  badges?: Record<string, string>;
  /** The scenery around a board. */
  place(board: NamedBoard<Options>): Place;
  /** Draws how a game ended, on a square 300 wide around the origin. It must not give the board away. */
  drawPoster(pen: Pen, scene: Scene<Options, View>): void;
  /** A poster's title. There are four for each merit. */
  title(key: `${Medal | 'none'}${1 | 2 | 3 | 4}`): string;
  /** The part of it that looks change, drawn in one of them on a square 100 wide. */
  look: { part: LookPart; draw(pen: Pen, id: string | null): void };
  /** What its Play page offers. */
  chooser(setup: Setup<Options>): Chooser;
  /** Its map, with a place for each chapter. */
  journey: {
    places: Place[];
    page(route: RouteTo<'journey'>, signal: AbortSignal): Promise<{ content: Child[]; onShown?(): void }>;
  };
  /** Short games that teach it, if it has no lessons. */
  exercises?(): { id: string; title: string; note: string; options: Options }[];
  /** Given if the game has lessons, puzzles and a review. */
  learning?: Learning;
  /** What its Friends page offers. */
  together?: {
    ways(presets: Preset<Options>[]): Way<Options>[];
    /** The rounds that each side of a match has won before a round. */
    score(options: Options): Stat[];
    /** Whether a result is a win or a loss against another side, and not a score to compare. */
    isDuel(options: Options): boolean;
  };
  /** Given if two friends can play it, each on their own device. */
  live?: {
    /** How it is played. */
    note(): string;
    /** The boards that it can be played on, by the engine's names. The usual one is `''`. */
    boards?(): { label: string; choices: Record<string, string> };
    /** What its handicap gives. */
    handicap(): string;
    /** Without it, the usual board is used. */
    mount?(session: LiveSession<Options, View, Action>): Board<Options, View>;
    /** A line of guidance. `friend` is their name. */
    status(scene: Scene<Options, View>, friend: string, mode?: string): string;
    /** Shown beside the score. */
    stats?(scene: Scene<Options, View>): Stat[];
  };
  /** Options that would work, after the engine has refused these. */
  remedies?(error: Failure, options: Options): { label: string; options: Options; seed?: number }[];
  describe(options: Options): string;
  /** Buttons for experts, shown beside the custom form. */
  extras?(): HTMLElement[];
  /** Its part of the settings. */
  settingsForm?(): HTMLElement;
  /** Buttons that save a board in other programs' formats. */
  exports?(board: Exported): HTMLElement[];
  /** The custom form. A field named `seed` sets the seed; the others are options. */
  fields(): FormField[];
  stats(scene: Scene<Options, View>): Stat[];
  /** A line of guidance for a game under way. `mode` is the board's. */
  status(scene: Scene<Options, View>, mode?: string): string;
  /** What a screen reader is told after a move. */
  announce?(scene: Scene<Options, View>): string;
  /** The sounds of a move. */
  effects(before: View, after: View): Effect[];
  verdict(scene: Scene<Options, View>): Verdict;
  guide: Guide<Options, View>;
  mount(session: Session<Options, View, Action, Question, Answer>): Board<Options, View>;
  mountReplay(host: ReplayHost): ReplayBoard<Options, View>;
}

export interface Verdict {
  title: string;
  /** The sentence that judges the game. Without one, it is compared with the best. */
  detail?: string;
  /** Shown in place of a score. */
  figure?: string;
  /** It could not have been done better. */
  isPerfect?: boolean;
  /** Names the next game, where that is more than playing again. */
  next?: string;
}

/** The form that chooses a game to play alone. */
export interface Chooser {
  fields: FormField[];
  values: Record<string, unknown>;
  /** `modes` and `sides` are options to add to the preset. A custom board takes the modes too. */
  read(values: Record<string, any>): { preset: string; modes: object; sides?: object };
}

/** The board of a scene on the table, or of a replay. */
export interface Exported {
  scene?: AnyScene;
  replay?: string;
}

/** A replay that is running or paused. */
export interface Playback {
  frame: Frame;
  isPlaying: boolean;
  speed: number;
  /** How long the frame on show lasts. */
  readonly lastsMs: number;
  /** Makes a request that names this replay. */
  link: { ask<Reply>(request: (replay: string) => Promise<Reply>): Promise<Reply> };
  pause(): void;
  stopAt(step: number): void;
}

export interface ReplayHost {
  signal: AbortSignal;
  playback: Playback;
  rename(title: string): void;
}

export interface ReplayBoard<Options, View> {
  element: HTMLElement;
  /** Shown beside the speeds. */
  tools?: HTMLElement[];
  /** Shown above the timeline. */
  note?: HTMLElement;
  viewTool?: HTMLElement;
  /** `before` is the scene that showed until now, or null at first. */
  show(scene: Scene<Options, View>, before: Scene<Options, View> | null): void;
  /** Follows every change of the playback. `cell` is that of a move which the review points out. */
  mark?(cell: Cell | undefined): void;
}

/** What the engine says of a board wherever it lists one. */
export type NamedBoard<Options> = Pick<
  Scene<Options, unknown>,
  'options' | 'preset' | 'daily' | 'levelNumber' | 'levelName' | 'challenger' | 'names' | 'seat'
>;

/** A way for two people to play on one device. */
export interface Way<Options> {
  id: string;
  title: string;
  note: string;
  picture: Element;
  fields: FormField[];
  /** The fields' values at first. */
  usual: Record<string, string>;
  options(values: Record<string, any>): Options;
}

/** How a game teaches itself. `mode` is the board's. */
export interface Guide<Options, View> {
  /** The prompt for this moment of a first game, or null where the status line matters more. */
  tip(scene: Scene<Options, View>, mode?: string): string | null;
  rules(scene: Scene<Options, View>, mode?: string): string[];
  keys(scene: Scene<Options, View>, mode?: string): [keys: string, does: string][];
}

/** The words and the board of a game's lessons and puzzles. */
export interface Learning {
  /** Of a lesson, or of the theme with the same id. */
  name(id: string): string;
  /** Its idea, in a line. */
  idea(id: string): string;
  lesson(id: string): string;
  picture(id: string): Element;
  judge(move: Judged): string;
  mount(host: PuzzleHost): PuzzleBoard;
  /** A real game to offer once the lesson `after` is passed. */
  tryOut?: { after: string; label(): string; options: object };
}

export interface PuzzleHost {
  /** The move in a game that the puzzle comes from. */
  mistake?: Judged;
  signal: AbortSignal;
  play(type: 'pick' | 'flag', cell: Cell): void;
  /** Has the board shown again, because its words have changed. */
  reword(): void;
}

export interface PuzzleBoard {
  element: HTMLElement;
  /** Shown beside Hint. */
  tool?: HTMLElement;
  viewTool?: HTMLElement;
  /** `step` is that of the explanation, or null for the player's own moves. */
  show(scene: PuzzleScene, step: number | null): PuzzleWords;
  key(event: KeyboardEvent): boolean;
}

export interface PuzzleWords {
  text: string;
  unseen?: string;
  /** How many steps the explanation has. None, if it shows already. */
  steps: number;
  /** Shown above the board. */
  stat?: string;
}

export interface Stat {
  id: string;
  label: string;
  value: string;
}

/** How a board talks to the engine. */
export interface Session<Options, View, Action, Question = never, Answer = never> {
  /** The latest scene. */
  scene: Scene<Options, View>;
  /** Aborts when the screen goes away. */
  signal: AbortSignal;
  /** Resolves, once the new scene is shown, to whether the engine took the command. */
  send(command: Command<Options, Action, never>): Promise<boolean>;
  /** Resolves to null if the position has changed meanwhile. */
  ask(question: Question): Promise<Answer | null>;
  /** Stores how this board is shown. It comes back as the scene's `bookmark`. */
bookmark(value: unknown): void;
/** Shows a remark under the board until the next move. */
  say(remark: Remark | null): void;
  /** The board's `mode` has changed, and with it the guidance. */
  reword(): void;
}

/** Its scene is paused whenever this side may not move. */
export interface LiveSession<Options, View, Action> extends Session<Options, View, Action, any, any> {
  /** Resolves once the scene is shown. It has not moved on if the friend's input is late. */
  tick(): Promise<unknown>;
}

export interface Remark {
  /** Becomes the card's `data-kind`. */
  kind: string;
  /** The name of the pattern, which leads to its lesson. */
  topic?: { label: string; route: Route };
  text: string;
  /** What a screen reader needs in place of the marks on the board. */
  unseen?: string;
  actions?: HTMLElement[];
  onDismiss?(): void;
}

/** What the result says once the game has been looked over, and what it offers in place of Review. */
export interface Debrief {
  detail?: string;
  action?: HTMLElement;
}

/** Why the scene changed: the command that was sent, or `update` if the engine sent it unasked. */
export type Cause = AnyCommand['type'] | 'update';

export interface Board<Options, View> {
  element: HTMLElement;
  /** What a tap does, where the player can choose. */
  mode?: string;
  /** Shown under the board while the game is under way. */
  controls?: HTMLElement;
  /** Added to the dock, which has room for four with Undo. */
  tools?: HTMLElement[];
  /** Those of them that give no help, and so are offered in a live game. */
  liveTools?: HTMLElement[];
  /** A line about the board, shown above it. */
  banner?: HTMLElement;
  /** The switch that lets the computer play. It is in the menu, and beside the message while it is on. */
  autoTool?: HTMLElement;
  /** Shown beside the message. */
  viewTool?: HTMLElement;
  /** Whether the game that has just ended gives way to the next at once. */
  skipsResult?(): boolean;
  debrief?(): Promise<Debrief | null>;
  /** How long the ending plays before the result panel appears. */
  endingMs: number;
  /** `before` is null on a fresh board, where there is nothing to animate from. */
  show(before: Scene<Options, View> | null, cause: Cause): void;
  /** Returns whether the key was the board's. */
  key(event: KeyboardEvent): boolean;
}

export type AnyGame = GameUi<unknown, unknown, unknown, unknown, unknown>;
export type AnyCommand = Command<unknown, unknown, unknown>;
export type AnyNamedBoard = NamedBoard<unknown>;
export type AnyScene = Scene<unknown, unknown>;
export type AnySession = Session<unknown, unknown, unknown, unknown, unknown>;
