// Generated from the Rust types by `./dev types`. Do not edit.

/**
 * It is earned when `have` reaches `need`, which it never passes.
 */
export type Achievement = { id: string, game: string | null, have: number, need: number, };

/**
 * What a sync or an import changed.
 */
export type Added = { games: number, 
/**
 * Unfinished games, named or not.
 */
underWay: number, levels: number, 
/**
 * Attempts at puzzles, and lessons passed.
 */
puzzles: number, 
/**
 * Unfinished games and levels that were deleted on another device.
 */
removed: number, 
/**
 * Unfinished games and levels that an import found in an older and a newer form.
 */
outdated: number, 
/**
 * Items that the player is not told of one by one: notes, markers, extras and unknown items.
 */
other: number, };

/**
 * Why a request was refused. A refused request changes nothing. The English is for the command
 * line: the page words each kind itself.
 */
export type AppError = { "kind": "malformed", detail: string, } | { "kind": "unknownGame", game: string, } | { "kind": "newer" } | { "kind": "noRound" } | { "kind": "paused" } | { "kind": "nothingToUndo" } | { "kind": "nothingToRedo" } | { "kind": "noWayBack" } | { "kind": "stale" } | { "kind": "locked" } | { "kind": "fileTooLarge", max: number, } | { "kind": "fileNotText" } | { "kind": "fileEmpty" } | { "kind": "incomplete" } | { "kind": "notFound" } | { "kind": "noPuzzle" } | { "kind": "spoilsDaily" } | { "kind": "costsRecord" } | { "kind": "badName", max: number, } | { "kind": "badBackup" } & BackupFault | { "kind": "badCode" } & CodeFault | { "kind": "badMinesFile" } & MinesFileFault | { "kind": "badPack" } & BadPack | RuleError;

export type AppRequest = { "type": "home", 
/**
 * The player's date, if the answer is to have a `today`.
 */
today?: Day, } | { "type": "configure", settings: Settings, } | { "type": "dismiss" } | { "type": "suspend" } | { "type": "stopThinking" } | { "type": "backup", command: BackupCommand, } | { "type": "kept", command: KeptCommand, } | { "type": "learn", command: LearnCommand, } | { "type": "levels", command: LevelsCommand, } | { "type": "live", command: LiveCommand, } | { "type": "mines", command: MinesCommand, } | { "type": "progress", command: ProgressCommand, } | { "type": "share", command: ShareCommand, } | { "type": "table", game: string, command: Command<unknown, unknown, unknown>, };

export type Average = { games: number, score: number, };

export type BackupCommand = { "type": "export", 
/**
 * It will be pasted into a message, and not saved as a file.
 */
forMessage?: boolean, } | { "type": "erase" };

/**
 * Why a backup, or a batch from another device, was refused.
 */
export type BackupFault = { "cause": "notBackup" } | { "cause": "damaged", detail: string, } | { "cause": "newer" } | { "cause": "badGame", number: number, detail: string, };

export type BackupReplies = { export: string, import: Added, erase: null, };

/**
 * Why a pack, or a level from the editor, was refused.
 */
export type BadPack = { 
/**
 * The level at fault, from 1. `null` if it is the pack as a whole, or the editor's level.
 */
level: number | null, name: string | null, cause: PackFault, };

export type Calendar = { 
/**
 * The days in a row up to today, or up to yesterday if today has not been played.
 */
streak: number, bestStreak: number, 
/**
 * Those days and weeks of the month that have been played.
 */
days: Array<CalendarDay>, 
/**
 * The chosen day's.
 */
week: Period, 
/**
 * The options and the medals of that week's specials, by game.
 */
specials: Record<string, [unknown, Medals | null]>, 
/**
 * What earns each medal, by game.
 */
medals: { [key in string]: Medals }, };

export type CalendarDay = { day: Period, 
/**
 * The best of each game.
 */
results: Array<Entry>, 
/**
 * The games whose board is begun and not finished.
 */
underWay: Array<string>, inStreak: boolean, };

/**
 * What the home screen says of one game.
 */
export type Card = { game: string, underWay: boolean, options: unknown, best: number | null, 
/**
 * The last game's result is still on the table. `Resume` shows it, and `Open` replaces it.
 */
hasResult: boolean, 
/**
 * The table holds a daily board, which is passed over. `OpenWith` these options shows the card's.
 */
skipsDaily: boolean, 
/**
 * `null` for custom options.
 */
preset: string | null, 
/**
 * The day whose board this is.
 */
daily: string | null, 
/**
 * The number of a level that comes with the game.
 */
levelNumber: number | null, 
/**
 * The name of one of the player's own levels.
 */
levelName: string | null, 
/**
 * Who sent it as a challenge. Empty if they gave no name.
 */
challenger: string | null, 
/**
 * What its two players are called. A name may be empty.
 */
names: [string, string] | null, 
/**
 * Which of them sat here, if it was played on two devices.
 */
seat: number | null, };

export type CatAction = { "wall": Cell } | { "step": Cell } | "chase";

export type CatAnswer = { "kind": "hint", wall: Cell, idea: Idea, 
/**
 * Where to look for it.
 */
area: Array<Cell>, 
/**
 * The escape that it cuts, from the cat through the wall to the edge. Empty if none.
 */
route: Array<Cell>, 
/**
 * The fewest walls that still win, this one included, if that is known.
 */
toGo: number | null, } | { "kind": "steps", steps: Array<Cell>, } | { "kind": "lost", 
/**
 * How many moves stood in the last position that is proved winnable.
 */
backTo: number, } | { "kind": "review", 
/**
 * How many moves stood before the one that lost the win.
 */
backTo: number, 
/**
 * The position then, and the cell that was played in it.
 */
board: Array<string>, cat: Cell, played: Cell, 
/**
 * The moves that are proved to win there.
 */
winning: Array<Cell>, 
/**
 * One win from there, played out to the enclosure. Empty for the cat.
 */
line: Array<Turn>, } | { "kind": "vision", 
/**
 * Steps to the edge; `null` for walls and cells with no way out.
 */
distances: Array<Array<number | null>>, 
/**
 * Where the cat would go if no wall were built, from its own cell on.
 */
route: Array<Cell>, } | { "kind": "unknown" };

/**
 * What the cat does after a wrong wall, if each further wall blocks its nearest exit.
 */
export type CatEscape = { 
/**
 * From the wrong wall on.
 */
turns: Array<Turn>, 
/**
 * The way that is still open when the walls have run out, from the cat's next step.
 */
rest: Array<Cell>, };

/**
 * Whom the boards favour, on whichever side that person plays.
 */
export type CatHandicap = "even" | "first" | "second";

export type CatObstacle = "walls" | "limit";

export type CatOptions = { grid: Grid, size: number, 
/**
 * How many walls are dealt.
 */
walls: number, cat: Mind, finish: Finish, 
/**
 * The game is lost once this many walls are placed without a win.
 */
limit: number | null, 
/**
 * Played in place of a deal.
 */
level?: SetBoard, 
/**
 * Absent if the player builds against the computer's cat.
 */
players?: CatPlayers, };

/**
 * Two people, who swap sides each round. The first one builds in the first round.
 */
export type CatPair = { handicap: CatHandicap, 
/**
 * The rounds that each has won before this one.
 */
wins: [number, number], };

export type CatPairView = { 
/**
 * The person who is the cat, from 0.
 */
cat: number, 
/**
 * The rounds that each has won, including this one once it is over.
 */
wins: [number, number], };

export type CatPlayers = { "against": Waller } | { "pair": CatPair };

export type CatPuzzleBoard = { grid: Grid, board: Array<string>, cat: Mind, 
/**
 * The cat must be enclosed with no more walls than this, the first included.
 */
within: number | null, };

export type CatQuestion = "hint" | "review" | "vision";

/**
 * Why Trap the Cat refuses an option or a board.
 */
export type CatRefusal = { "kind": "evenSize" } | { "kind": "catCount", found: number, } | { "kind": "catOnEdge" } | { "kind": "noFairDeal", field: CatObstacle, value: number, nearest: CatOptions | null, seed: Seed, };

export type CatStatus = "roaming" | "enclosed" | "trapped" | "escaped" | "outOfWalls";

export type CatView = { grid: Grid, 
/**
 * Rows of `.`, `#` (wall) and `C` (cat).
 */
board: Array<string>, cat: Cell, 
/**
 * The walls built since the deal, oldest first.
 */
placed: Array<Cell>, status: CatStatus, 
/**
 * How many walls it took to enclose the cat, which is what par counts.
 */
enclosedAt: number | null, 
/**
 * From 1, in a built-in level.
 */
levelNumber: number | null, 
/**
 * How many steps the cat has taken.
 */
steps: number, 
/**
 * Where the cat can go, while it waits for a person to move it.
 */
choices: Array<Cell>, 
/**
 * Set if two people play.
 */
pair: CatPairView | null, };

export type CatWhy = { idea: Idea, 
/**
 * The cells through which the cat would force its way out if no wall were built, if it is perfect.
 */
threat: Array<Cell>, 
/**
 * The way out that the first answer cuts.
 */
route: Array<Cell>, 
/**
 * A win played out, if the walls are limited.
 */
line: Array<Turn>, };

/**
 * A place on a board: `[row, col]`, from 0.
 */
export type Cell = [number, number];

/**
 * A chance from 0 to 1. It is written as whole per cent, where only a certainty reads 0 or 100.
 *
 * ```
 * use ninelives_games::Chance;
 *
 * let chances = [0.0, 0.001, 0.336, 0.999, 1.0].map(Chance);
 * assert_eq!(serde_json::to_string(&chances)?, "[0,1,34,99,100]");
 * # Ok::<(), serde_json::Error>(())
 * ```
 */
export type Chance = number;

/**
 * Why a code cannot be read, or cannot be made.
 */
export type CodeFault = { "cause": "noCode" } | { "cause": "damaged" } | { "cause": "newer" } | { "cause": "tooLong", max: number, } | { "cause": "illegal", detail: string, } | { "cause": "notDealt" };

/**
 * Answered with a `Scene`, unless it says otherwise.
 */
export type Command<Options, Action, Question> = { "type": "setup", 
/**
 * Options to add to every preset. The bests and locks are then given for those modes.
 */
modes?: object, } | { "type": "open" } | { "type": "openWith", options: Options, } | { "type": "new", options?: Options, seed?: Seed, 
/**
 * The game under way is not given up, but waits among the unfinished ones.
 */
keep?: boolean, } | { "type": "restart" } | { "type": "goBack" } | { "type": "play", action: Action, 
/**
 * Repeats the action, from 1 to 200 times, or until the game ends.
 */
times?: number, } | { "type": "ask", question: Question, } | { "type": "findPar" } | { "type": "undo" } | { "type": "rewind", moves: number, } | { "type": "redo" } | { "type": "pause" } | { "type": "resume" } | { "type": "bookmark", bookmark: unknown, };

/**
 * Two runs, as the page shows them.
 */
export type Comparison = { 
/**
 * Names the friend's run.
 */
run: Id, name: string, yours: RunResult, theirs: RunResult, 
/**
 * Their moves came with the link, and lead to their score.
 */
isChecked: boolean, 
/**
 * 1 if the player is ahead, -1 if behind, and 0 if they are level.
 */
lead: number, };

/**
 * What a snake ran into.
 */
export type Crash = "wall" | "body" | "head";

export type DailyBoard = { game: string, options: unknown, difficulty: Difficulty, };

/**
 * `YYYY-MM-DD`, the player's local date.
 */
export type Day = string;

/**
 * One step of reasoning, small enough for one sentence.
 */
export type Deduction = { reason: Reason, pattern: Pattern, 
/**
 * The numbers that it rests on. A total stands just past the end of its row or column.
 */
numbers: Array<Cell>, 
/**
 * The mines beside those numbers that it treats as known. Each is proved, and in a hint also
 * flagged. With `MineCount`, all the known mines on the board.
 */
found: Array<Cell>, 
/**
 * The other flags there, which it does not count, except for those on its safe cells.
 */
doubted: Array<Cell>, safe: Array<Cell>, mines: Array<Cell>, };

export type DeletedItem = { "kind": "game" } & KeptGame | { "kind": "level", id: Id, level: Level, };

export type Difficulty = "easy" | "medium" | "hard";

export type Disproved = "dugMine" | "flaggedSafe";

export type Drill = { "kind": "lesson", id: string, } | { "kind": "puzzles", theme: string | null, } | { "kind": "daily" } | { "kind": "rush" } | { "kind": "practice" } | { "kind": "mistake", position: string, 
/**
 * The move that was made there.
 */
played?: Cell, };

export type Ending = { 
/**
 * Names the game in the history. Empty in a replay.
 */
id: Id, outcome: Outcome, score: number | null, 
/**
 * The final score of the game that it raced.
 */
rivalScore: number | null, 
/**
 * This game set the best score.
 */
isBest: boolean, 
/**
 * If so, the previous best score.
 */
beaten: number | null, stars: number | null, medal: Medal | null, 
/**
 * How good the score is against par or the medals, on any board. A poster's title goes by it.
 */
merit: Medal | null, 
/**
 * How much of a hidden board was cleared, in per cent.
 */
cleared: number | null, 
/**
 * A new game will be the next level, the next round of a match, or what follows an introduction.
 */
hasNext: boolean, };

export type Entry = { id: Id, game: string, 
/**
 * The name that it was kept under.
 */
name: string | null, options: unknown, outcome: Outcome, score: number | null, elapsedMs: number, endedUnixMs: number, 
/**
 * It does not count, because the player had help in it or earlier on its board.
 */
assisted: boolean, 
/**
 * A daily board that was not finished on its day.
 */
late: boolean, medal: Medal | null, comparisons: Array<Comparison>, 
/**
 * `null` for custom options.
 */
preset: string | null, 
/**
 * The day whose board this is.
 */
daily: string | null, 
/**
 * The number of a level that comes with the game.
 */
levelNumber: number | null, 
/**
 * The name of one of the player's own levels.
 */
levelName: string | null, 
/**
 * Who sent it as a challenge. Empty if they gave no name.
 */
challenger: string | null, 
/**
 * What its two players are called. A name may be empty.
 */
names: [string, string] | null, 
/**
 * Which of them sat here, if it was played on two devices.
 */
seat: number | null, };

export type Exported = { mbf: Array<number>, csv: string, };

/**
 * The name of a number that the player can choose. The page translates it.
 *
 * ```
 * use ninelives_games::Field;
 *
 * let refusal = Field("apples").check(0, 1..=9).unwrap_err();
 * assert_eq!(refusal.to_string(), "apples must be from 1 to 9, not 0");
 * ```
 */
export type Field = string;

/**
 * What a field must hold.
 */
export type FieldShape = "text" | "number" | "list" | "rows";

/**
 * What a file is meant as. It may still be damaged, which its own reader then explains.
 */
export type FileKind = { "kind": "backup" } | { "kind": "pack" } | { "kind": "code", text: string, } | { "kind": "mines" };

/**
 * What a file that the player has brought is to be read as.
 */
export type FileRequest = { "type": "identify" } | { "type": "backup" } | { "type": "pack" } | { "type": "mines", 
/**
 * Reads a text as a position if it could be either a position or a board.
 */
wantsPosition: boolean, 
/**
 * The player has seen the preview.
 */
agreed: boolean, 
/**
 * Opens it even if that gives away a daily board that is still to be played.
 */
anyway: boolean, };

/**
 * What wins the game.
 */
export type Finish = "enclose" | "capture";

/**
 * One step of a replay. A step is a move, or one tick of a real-time game.
 */
export type Frame = { 
/**
 * Names the replay in later requests.
 */
replay: Id, game: string, scene: Scene<unknown, unknown>, step: number, steps: number, 
/**
 * When this step is shown, at normal speed.
 */
atMs: number, 
/**
 * When the next one is.
 */
nextMs: number | null, totalMs: number, 
/**
 * It is from the history, and not from a code.
 */
own: boolean, 
/**
 * Whether a review would stop this board from setting a record. `null` if the game has no review.
 */
reviewCosts: boolean | null, };

export type GameStatistics = { game: string, all: Tally, 
/**
 * Most played first.
 */
groups: Array<Group>, };

/**
 * What a puzzle asks for.
 */
export type Goal = "allSafe" | "oneSafe" | "allMines" | "allChords" | "coinToss" | "safestGuess" | "wall";

export type Grid = "hex" | "square4" | "square8";

/**
 * The games of one preset in one mode, or all the rest.
 */
export type Group = { preset: string | null, 
/**
 * `null` for the rest, whose scores do not compare: it has no bests and no trend.
 */
options: unknown, tally: Tally, lowestWins: boolean, bests: Array<Entry>, 
/**
 * Only in Minesweeper.
 */
pace: Pace | null, 
/**
 * Scores, oldest first. If there are over 60, the medians of 60 equal groups.
 */
trend: Array<number>, 
/**
 * When the last game of each point ended.
 */
trendUnixMs: Array<number>, 
/**
 * How many scores there are.
 */
scored: number, 
/**
 * The averages of the last 5, 12 and 50 scores, where there are that many.
 */
averages: Array<Average>, };

export type Heading = "up" | "right" | "down" | "left";

export type HistoryFilter = "won" | "lost" | "daily" | "levels" | "together";

export type HistoryPage = { total: number, 
/**
 * Newest first.
 */
games: Array<Entry>, };

export type Home = { settings: Settings, games: Array<Card>, today: Today | null, 
/**
 * How many games the history holds.
 */
finished: number, 
/**
 * Whether History has anything to show: a game that is finished, unfinished or deleted.
 */
hasHistory: boolean, notices: Array<Notice>, 
/**
 * Whether changes are reaching storage.
 */
isSaving: boolean, };

/**
 * Sixteen hexadecimal digits, unless it came from outside and has yet to be checked.
 */
export type Id = string;

/**
 * The easiest first.
 */
export type Idea = "net" | "exit" | "two-ways" | "distance" | "wait" | "lure";

export type Imported = { added: number, duplicates: number, };

/**
 * A level on the map.
 */
export type JourneyStop = { options: unknown, 
/**
 * `None` until it is done.
 */
stars: number | null, };

/**
 * What a review makes of one move.
 */
export type Judged = { 
/**
 * The number of moves played, including this one.
 */
step: number, cell: Cell, verdict: Verdict, 
/**
 * The chance that this dig would hit a mine.
 */
risk: Chance | null, 
/**
 * `false` if a search ran out of budget, so a dig judged uncertain may in fact have been
 * provable.
 */
exact: boolean, 
/**
 * For a mistake, the position before it as a [`Puzzle::position`].
 */
position: string | null, };

/**
 * What the solver makes of a level.
 */
export type Judgement = { "kind": "winnable", 
/**
 * `None` if the budget was enough to prove a win, but not the quickest.
 */
par: number | null, options: CatOptions, } | { "kind": "unwinnable" } | { "kind": "overLimit", par: number, } | { "kind": "enclosed" } | { "kind": "unknown" };

export type KeptCommand = { "type": "list", game?: string, skip: number, take: number, } | { "type": "keep", game: string, name: string, } | { "type": "resume", id: Id, } | { "type": "discard", id: Id, } | { "type": "deleted" } | { "type": "putBack", id: Id, };

export type KeptGame = { id: Id, game: string, name: string | null, options: unknown, moves: number, elapsedMs: number, 
/**
 * `null` for custom options.
 */
preset: string | null, 
/**
 * The day whose board this is.
 */
daily: string | null, 
/**
 * The number of a level that comes with the game.
 */
levelNumber: number | null, 
/**
 * The name of one of the player's own levels.
 */
levelName: string | null, 
/**
 * Who sent it as a challenge. Empty if they gave no name.
 */
challenger: string | null, 
/**
 * What its two players are called. A name may be empty.
 */
names: [string, string] | null, 
/**
 * Which of them sat here, if it was played on two devices.
 */
seat: number | null, };

export type KeptPage = { total: number, games: Array<KeptGame>, };

export type KeptReplies = { list: KeptPage, keep: null, resume: string, discard: null, deleted: Array<DeletedItem>, putBack: null, };

export type LearnCommand = { "type": "overview", game: string, today: Day, } | { "type": "begin", game: string, drill: Drill, today: Day, } | { "type": "pick", puzzle: Id, cell: Cell, } | { "type": "flag", puzzle: Id, cell: Cell, } | { "type": "hint", puzzle: Id, } | { "type": "next", puzzle: Id, today: Day, } | { "type": "review", replay: Id, from: number, today: Day, };

export type LearnOverview = { 
/**
 * `null` before the first rated puzzle.
 */
rating: number | null, lessons: Array<LessonState>, themes: Array<ThemeState>, 
/**
 * How many positions are due for practice today, and how many later.
 */
due: number, later: number, bestRush: number, 
/**
 * What to do next.
 */
next: Drill, };

export type LearnReplies = { overview: LearnOverview, begin: PuzzleScene, pick: PuzzleScene, flag: PuzzleScene, hint: PuzzleScene, next: PuzzleScene, review: ReviewPart, };

export type LessonState = { id: string, passed: boolean, };

/**
 * A level as a pack holds it.
 */
export type Level = { name?: string | null, grid: Grid, board: Array<string>, cat: Mind, limit?: number | null, 
/**
 * Worked out afresh for every level that comes from outside.
 */
par?: number | null, };

/**
 * What the editor holds and the player has not kept yet. It stays on its device.
 */
export type LevelDraft = { 
/**
 * The version of the kept level being changed. Format 1 has its id.
 */
id?: Id, level: Level, 
/**
 * The drawing at the largest board size, so that shrinking the board loses no wall.
 */
whole?: Array<string>, };

export type LevelEntry = { 
/**
 * The number of a built-in level, from 1.
 */
id: string, 
/**
 * Only for the player's own levels. An edit names the version, so that it cannot overwrite an edit
 * from another device.
 */
version?: Id, name: string | null, options: CatOptions, 
/**
 * From 0 to 3.
 */
stars: number, };

export type LevelList = { chapters: Array<Array<LevelEntry>>, draft: LevelDraft | null, };

export type LevelsCommand = { "type": "list" } | { "type": "own", skip: number, take: number, } | { "type": "judge", level: Level, 
/**
 * Answers at once, though more thought might settle more.
 */
quick?: boolean, } | { "type": "keep", id?: Id, level: Level, } | { "type": "draft", draft: LevelDraft | null, } | { "type": "remove", id: Id, } | { "type": "export" };

export type LevelsReplies = { list: LevelList, judge: Judgement, own: OwnLevelsPage, keep: null, draft: null, remove: null, export: Array<string>, import: Imported, };

export type LiveChoice = { game: string, 
/**
 * The seat that has the handicap.
 */
favoured: number | null, 
/**
 * The name of a board other than the game's usual one.
 */
board?: string, };

/**
 * Answered with a `LiveScene`.
 */
export type LiveCommand = { "type": "watch", isAway: boolean, } | { "type": "wish", choice: LiveChoice | null, } | { "type": "play", action: unknown, } | { "type": "tick" } | { "type": "giveUp" } | { "type": "leave" };

/**
 * Whether the two can play, and if not, why.
 */
export type LiveContact = "together" | "greeting" | "paused" | "away" | "silent" | "lost" | "left" | "fault" | "otherRelease";

export type LiveRace = { 
/**
 * In per cent.
 */
cleared: [number, number], 
/**
 * How long this side must wait before its next move.
 */
waitMs: number, 
/**
 * It waits because it has dug a mine, and not for the other's head start.
 */
isPenalty: boolean, };

export type LiveRound = { 
/**
 * Tells it from every other round, of this meeting or another.
 */
key: Id, choice: LiveChoice, 
/**
 * Its ending is won or lost as this side sees it. It is paused whenever this side may not move.
 */
scene: Scene<unknown, unknown>, 
/**
 * `null` while the round is paused, and 0 once it runs.
 */
countdownMs: number | null, race: LiveRace | null, isGivenUp: boolean, };

export type LiveScene = { serial: number, contact: LiveContact, 
/**
 * This side's. Every pair below is by seat.
 */
seat: number, names: [string, string], wins: [number, number], wishes: [LiveChoice | null, LiveChoice | null], 
/**
 * The one in hand, or the last to end.
 */
round: LiveRound | null, };

/**
 * A colour scheme for part of a game. It has no effect on play.
 */
export type Look = { part: LookPart, id: string, have: number, need: number, price: Price, isUnlocked: boolean, };

/**
 * What a look changes.
 */
export type LookPart = "coat" | "snake" | "field";

export type Medal = "bronze" | "silver" | "gold";

/**
 * The scores that earn each medal on a daily board.
 */
export type Medals = { 
/**
 * `None` if any score will do, because only a win has one.
 */
bronze: number | null, silver: number, gold: number, };

/**
 * What one game has unlocked or completed, found by computing the progress with and without it.
 */
export type Milestones = { looks: Array<Look>, 
/**
 * The chapter of levels that it finished, from 1.
 */
chapter: number | null, 
/**
 * That was the last level left.
 */
endsJourney: boolean, };

/**
 * How a cat chooses its step, weakest first.
 */
export type Mind = "ray" | "shortest" | "routes" | "perfect";

export type MinesAction = { "dig": Cell } | { "flag": Cell } | { "cycle": Cell } | { "settle": Cell } | "auto";

export type MinesAnswer = { "kind": "hint", deduction: Deduction, } | { "kind": "wrongFlag", cell: Cell, deduction: Deduction, } | { "kind": "guess", cell: Cell, mineChance: Chance, exact: boolean, } | { "kind": "odds", 
/**
 * The board that the chances are of.
 */
cells: Array<string>, 
/**
 * The chance that digging each cell hits a mine; `null` for open ones.
 */
chances: Array<Array<Chance | null>>, 
/**
 * `false` if the count ran out of budget, and these are estimates.
 */
exact: boolean, } | { "kind": "loss", 
/**
 * How many moves stood before the fatal one, and the board then.
 */
backTo: number, cells: Array<string>, 
/**
 * The cell that the player got wrong: the mine that was dug, or the flag behind a chord.
 */
cell: Cell, 
/**
 * Its chance of a mine, as the player could know it.
 */
mineChance: Chance, exact: boolean, cause: MinesCause, } | { "kind": "win", figures: MinesFigures, } | { "kind": "timing", figures: MinesFigures, 
/**
 * The longest first.
 */
hesitations: Array<MinesHesitation>, };

/**
 * Why a game was lost. Digs are judged from the numbers and the total of mines, never from flags.
 */
export type MinesCause = { "kind": "wrongFlag", proof: Deduction | null, } | { "kind": "blunder", proof: Deduction, } | { "kind": "needless", missed: Deduction, } | { "kind": "poorGuess", bestChance: Chance, } | { "kind": "badLuck" };

export type MinesClues = "plain" | "liar" | "double";

export type MinesCommand = { "type": "export", 
/**
 * Without one, it is the board on the table.
 */
replay?: Id, } | { "type": "origin", replay: Id, } | { "type": "analyse", position: MinesPosition, };

/**
 * Has no `Default`, because the page holds the default values.
 */
export type MinesControls = { holdMs: number, 
/**
 * In Flag mode, holding a cell digs it.
 */
holdDigs: boolean, 
/**
 * A tap on a number flags its neighbours, if they must all be mines.
 */
flagsAround: boolean, questionMarks: boolean, 
/**
 * A loss starts the next game at once.
 */
instantRestart: boolean, noAnimation: boolean, 
/**
 * A win's result gives 3BV and efficiency.
 */
showsFigures: boolean, 
/**
 * The largest side of a cell, in CSS pixels. At 0 the field fills its space.
 */
cellSize: number, };

export type MinesFieldView = { grid: MinesGrid, clues: MinesClues, 
/**
 * As `neighbours`, for an odd row.
 */
oddNeighbours: Array<[number, number]>, 
/**
 * Before the deal, every line of a field that will have totals has `null`.
 */
totals: MinesTotals, 
/**
 * The digs in a level that nothing proved safe.
 */
mistakes: Array<Cell>, };

export type MinesFigures = { ms: number, 
/**
 * The fewest clicks that clear the board without flags.
 */
bbbv: number, 
/**
 * How much of that was cleared.
 */
solved: number, openings: number, 
/**
 * 3BV cleared a second; 0 if the game took no time.
 */
rate: number, 
/**
 * 3BV cleared a click.
 */
efficiency: number, digs: number, chords: number, 
/**
 * The clicks that left a flag on a mine.
 */
flags: number, 
/**
 * All other clicks.
 */
wasted: number, 
/**
 * If the board was not cleared, how long that would have taken at this rate.
 */
projectedMs: number | null, };

/**
 * Why a file is no board, replay or position of Minesweeper. `format` is a name such as `AVF`.
 */
export type MinesFileFault = { "cause": "unknown" } | { "cause": "cut", format: string, } | { "cause": "damaged", format: string, } | { "cause": "version", format: string, version: string, } | { "cause": "otherRules" } | { "cause": "tooManyEvents", max: number, } | { "cause": "notLaid" } | { "cause": "misfit", row: number, col: number, } | { "cause": "emptyRow" } | { "cause": "several", row: number, col: number, } | { "cause": "count", stated: number, found: number, } | { "cause": "twoBoards", line: number, } | { "cause": "gaps" } | { "cause": "tooLarge", max: number, } | { "cause": "otherJson" } | { "cause": "isPosition" } | { "cause": "isBoard" };

/**
 * The hardest reasoning that a board needs.
 */
export type MinesGrade = "easy" | "tricky" | "hard";

export type MinesGrid = "square" | "hex" | "cross" | "knight";

/**
 * A long wait before a move.
 */
export type MinesHesitation = { 
/**
 * How many moves stood.
 */
step: number, ms: number, 
/**
 * Where the move was then made.
 */
cell: Cell, 
/**
 * What proves that move, or else another. `null` if it had to be a guess.
 */
deduction: Deduction | null, };

export type MinesOptions = { rows: number, cols: number, mines: number, 
/**
 * The first dig's neighbours are safe too.
 */
opening: boolean, 
/**
 * Flags on exactly the mines also win. That allows probing without risk, so it sets no records.
 */
winByFlags: boolean, 
/**
 * Logic alone clears the board from the first dig.
 */
noGuess: boolean, 
/**
 * Counts only with `no_guess`.
 */
grade: MinesWantedGrade, grid?: MinesGrid, clues?: MinesClues, 
/**
 * Some safe cells show no number.
 */
blanks?: boolean, 
/**
 * Some rows and columns show their number of mines.
 */
totals?: boolean, 
/**
 * A level of the journey, from 1. Its score is the number of mistakes.
 */
level?: number, 
/**
 * One side of a live race. A mine that is dug gets a flag, and the game goes on.
 */
race?: boolean, 
/**
 * The board came from a file or a code, and sets no records. A file's first dig may be a mine.
 */
imported?: boolean, };

export type MinesPosition = { 
/**
 * Rows of `.` (covered), `F` (flag) and `0` to `8`.
 */
cells: Array<string>, 
/**
 * The total, with those that are flagged. Without it, advice rests on the numbers alone.
 */
mines: number | null, };

export type MinesPositionAdvice = { 
/**
 * Each cell's chance of a mine; `null` for open ones. With no total, also for all that are not proved.
 */
chances: Array<Array<Chance | null>>, exact: boolean, 
/**
 * The simplest deduction, as a hint would have it.
 */
next: MinesAnswer | null, 
/**
 * The best guess, if no cell is safe and the total is known.
 */
guess: Cell | null, 
/**
 * Whether every covered cell is proved a mine.
 */
cleared: boolean, };

/**
 * A text as it was read, for the player to agree to.
 */
export type MinesPreview = { 
/**
 * A position's cells, or a board's mines and numbers.
 */
cells: Array<string>, mines: number | null, isBoard: boolean, remarks: Array<MinesRemark>, };

export type MinesPuzzleBoard = { cells: Array<string>, 
/**
 * The cells that a number counts, as row and column offsets from it.
 */
neighbours: Array<[number, number]>, 
/**
 * The total, flagged or not.
 */
mines: number, };

export type MinesQuestion = "hint" | { "hintAbout": Cell } | "odds" | "review" | "timing";

/**
 * Why Minesweeper refuses options or a position.
 */
export type MinesRefusal = { "kind": "noLogicalBoard", nearest: MinesOptions | null, } | { "kind": "impossibleView" } | { "kind": "noTotal" } | { "kind": "noDarkCells" } | { "kind": "notClassic" } | { "kind": "unevenTotals" };

/**
 * What the reader of a text left out, or had to decide. The player sees these before the text is used.
 */
export type MinesRemark = { "kind": "line", line: number, text: string, } | { "kind": "rowLabels", first: string, last: string, } | { "kind": "section", text: string, } | { "kind": "margin" } | { "kind": "spacing" } | { "kind": "emptyLines" } | { "kind": "emptyCells" } | { "kind": "gaps" } | { "kind": "spaces" };

export type MinesReplies = { export: Exported, origin: ReplayDetails | null, analyse: MinesPositionAdvice, };

/**
 * The mines in each row and column, where that is shown. A list is empty if none is.
 */
export type MinesTotals = { rowTotals: Array<number | null>, colTotals: Array<number | null>, };

export type MinesView = { 
/**
 * Rows of `.` (covered), `F` (flag), `0`–`9` and `a`–`c` (numbers), `?` (blank) and `_` (no cell).
 * After a loss also `*` (mine), `X` (the mine that was hit) and `!` (wrong flag).
 */
cells: Array<string>, 
/**
 * The covered cells that bear a question mark.
 */
doubted: Array<Cell>, 
/**
 * The cells that a number in an even row counts, as row and column offsets from it.
 */
neighbours: Array<[number, number]>, 
/**
 * Left out for a classic field.
 */
field?: MinesFieldView, 
/**
 * Mines less flags.
 */
minesLeft: number, 
/**
 * Where the last move was made.
 */
last: Cell | null, 
/**
 * Known once a no-guess board has been dealt.
 */
grade: MinesGrade | null, };

export type MinesWantedGrade = "any" | "easy" | "tricky" | "hard";

export type MinesWhy = { 
/**
 * The deductions in order. Each may use the cells that earlier ones decided.
 */
steps: Array<Deduction>, 
/**
 * The chance of a mine in each cell; `null` for open ones.
 */
chances: Array<Array<Chance | null>>, };

export type NextLevel = { game: string, number: number, options: unknown, };

/**
 * The `Question` type of a game that gives no advice.
 */
export type NoQuestion = never;

/**
 * Something about the saves that the player should know.
 */
export type Notice = { "kind": "restored", name: string, } | { "kind": "damaged", name: string, } | { "kind": "missing", name: string, } | { "kind": "unreadable", name: string, } | { "kind": "newer" } | { "kind": "unavailable", detail: string, } | { "kind": "unsaved", failure: SaveFailure, };

export type Opened = { "kind": "table", game: string, } | { "kind": "replay", frame: Frame, } | { "kind": "position", position: MinesPosition, } | { "kind": "results", game: string, id: Id, options: unknown, comparison: Comparison, } | { "kind": "ownChallenge", id: Id, };

/**
 * How a game ended.
 *
 * ```
 * use ninelives_games::Outcome;
 *
 * assert_eq!(serde_json::to_string(&[Outcome::Won, Outcome::Winner(1)])?, r#"["won",{"winner":1}]"#);
 * # Ok::<(), serde_json::Error>(())
 * ```
 */
export type Outcome = "won" | "lost" | { "winner": number } | "draw";

/**
 * Some of the player's own levels, the oldest first.
 */
export type OwnLevelsPage = { total: number, levels: Array<LevelEntry>, };

export type Pace = { 
/**
 * 3BV a second, in thousandths.
 */
rate: Trend, 
/**
 * 3BV a click, in thousandths.
 */
efficiency: Trend, 
/**
 * The best of the games in which every move was a dig.
 */
noFlagBests: Array<Entry>, };

export type PackFault = { "kind": "tooLarge", max: number, } | { "kind": "tooMany", max: number, found: number, } | { "kind": "noRoom", max: number, } | { "kind": "notText" } | { "kind": "notJson", line: number, column: number, } | { "kind": "notObject" } | { "kind": "empty" } | { "kind": "missingField", field: string, } | { "kind": "wrongField", field: string, expected: FieldShape, } | { "kind": "unknownId", field: string, found: string, expected: Array<string>, } | { "kind": "longName", max: number, } | { "kind": "rules", error: RuleError, } | { "kind": "unwinnable" } | { "kind": "overLimit", par: number, } | { "kind": "enclosed" };

/**
 * In the order in which they are looked for. A named row of numbers goes before the pair that is in it.
 */
export type Pattern = "one-number" | "1-1" | "1-2-1" | "1-2-2-1" | "1-2" | "reduce" | "overlap" | "corner" | "chain" | "count";

/**
 * A day with its boards, or a week with its specials, which is written as `W` and its Monday.
 */
export type Period = string;

/**
 * Ready-made options, with the player's best score.
 */
export type Preset<Options> = { id: string, options: Options, best: number | null, 
/**
 * If there is no best with these options, one in other modes.
 */
bestInModes: [Options, number] | null, };

export type Price = "stars" | "awards" | "days";

export type ProgressCommand = { "type": "statistics" } | { "type": "history", game?: string, only?: HistoryFilter, skip: number, take: number, } | { "type": "achievements" } | { "type": "earned", game: string, } | { "type": "milestones", game: string, } | { "type": "journey", game: string, } | { "type": "looks" } | { "type": "nearest" } | { "type": "calendar", today: Day, chosen: Day, } | { "type": "daily", game: string, day: Period, } | { "type": "watch", id: Id, 
/**
 * Shows a friend's run that it was compared with. That is help on its board.
 */
theirs?: Id, } | { "type": "comparisons", id: Id, } | { "type": "seek", replay: Id, step?: number, ms?: number, } | { "type": "ask", replay: Id, question: unknown, whole: boolean, } | { "type": "playOn", replay: Id, 
/**
 * Plays on even though no later try at that daily or challenge will count.
 */
anyway?: boolean, };

export type ProgressReplies = { statistics: Statistics, history: HistoryPage, achievements: Array<Achievement>, earned: Array<Achievement>, milestones: Milestones, journey: Array<JourneyStop>, looks: Array<Look>, nearest: Reward | null, calendar: Calendar, daily: Opened, watch: Frame, comparisons: Array<Comparison>, seek: Frame, ask: MinesAnswer, playOn: Opened, };

export type PuzzleScene = { 
/**
 * Names the run of puzzles in later requests.
 */
puzzle: Id, game: string, drill: Drill, board: unknown, goal: Goal, stage: PuzzleStage, solved: boolean | null, 
/**
 * The right moves so far, and the wrong ones.
 */
picked: Array<Cell>, flagged: Array<Cell>, wrong: Array<Cell>, 
/**
 * The last wrong move dug a proved mine, or flagged a cell that is proved safe.
 */
disproved: Disproved | null, refutation: unknown, 
/**
 * Why the move fails that was made here in a game.
 */
mistake: unknown, 
/**
 * It opens a lesson, with its answer shown.
 */
isExample: boolean, 
/**
 * How many answers are still to be found.
 */
left: number, 
/**
 * A cell to have in view, on a board too large for the screen.
 */
focus: Cell | null, 
/**
 * This and `look` are held back while the player is unaided.
 */
theme: string | null, look: Array<Cell>, 
/**
 * This, `why` and `difficulty` are held back until it is over.
 */
answers: Array<Cell>, why: unknown, difficulty: number | null, count: number, 
/**
 * What `count` must reach in a lesson, and how many positions are still due in practice.
 */
target: number, 
/**
 * In a rush.
 */
missesLeft: number, leftMs: number, bestRush: number, rating: number, ratingChange: number, comesBack: boolean, 
/**
 * In a lesson, the first later lesson that has not been passed.
 */
nextLesson: string | null, 
/**
 * No puzzle follows.
 */
isLast: boolean, };

/**
 * How much help has been shown. A miss or a hint moves to the next stage.
 */
export type PuzzleStage = "unaided" | "aided" | "found" | "shown";

export type PuzzlesToday = { 
/**
 * The game of the daily puzzle.
 */
game: string, 
/**
 * `null` until it has been tried.
 */
solved: boolean | null, 
/**
 * How many positions are due for practice, in all games.
 */
due: number, };

export type Reason = { "kind": "satisfied" } | { "kind": "full" } | { "kind": "atLeast", shared: Array<Cell>, count: number, } | { "kind": "atMost", shared: Array<Cell>, count: number, } | { "kind": "liar" } | { "kind": "weighed", need: number, } | { "kind": "pair", shared: Array<Cell>, values: Array<number>, } | { "kind": "chain", forcedMines: Array<Cell>, forcedSafe: Array<Cell>, broken: Cell | null, } | { "kind": "mineCount", left: number, };

/**
 * What a replay from a file has beyond its moves.
 */
export type ReplayDetails = { format: string, 
/**
 * Empty if there is none, or it is in an encoding that the file does not name.
 */
player: string, 
/**
 * The pointer over the board: milliseconds on the game's clock, and a column and a row in hundredths.
 */
trail: Array<[number, number, number]>, };

export type ReviewPart = { moves: Array<Judged>, 
/**
 * Where the next part begins, unless this is the last.
 */
next: number | null, };

/**
 * Something that is still to be earned.
 */
export type Reward = { "kind": "award" } & Achievement | { "kind": "look" } & Look;

/**
 * Why the rules refuse an option, a board or a move.
 */
export type RuleError = { "kind": "outOfRange", field: Field, min: number, max: number, value: number, } | { "kind": "raggedRow", row: number, expected: number, found: number, } | { "kind": "unknownSymbol", cell: Cell, symbol: string, expected: string, } | { "kind": "offBoard", cell: Cell, } | { "kind": "noEffect", cell: Cell, } | { "kind": "gameOver" } | { "kind": "illegalMove", notation: string, };

/**
 * How far one side of a challenge got.
 */
export type RunResult = { 
/**
 * `null` while the game is under way.
 */
outcome: Outcome | null, score: number | null, 
/**
 * Of a hidden board, in per cent.
 */
cleared: number | null, assisted: boolean, };

export type SaveFailure = { 
/**
 * There was no space left.
 */
full: boolean, detail: string, };

/**
 * A round as the player sees it.
 */
export type Scene<Options, View> = { 
/**
 * Grows with each scene of a table. A `SceneUpdate` and a reply can arrive in either order, so
 * the page keeps the highest. It is 0 in a replay.
 */
serial: number, options: Options, 
/**
 * The name that the game is kept under.
 */
name: string | null, 
/**
 * `null` where it would give the board away.
 */
seed: Seed | null, view: View, 
/**
 * How many moves lead to this view.
 */
moves: number, elapsedMs: number, clockRuns: boolean, paused: boolean, assisted: boolean, 
/**
 * Whether it can set a best score or earn stars, provided that it is not assisted.
 */
isRanked: boolean, canUndo: boolean, canRedo: boolean, canRestart: boolean, canGoBack: boolean, 
/**
 * The best score with these options.
 */
best: number | null, 
/**
 * The best score that a dealt board allows, once `FindPar` has found it.
 */
par: number | null, needsPar: boolean, 
/**
 * The score for each medal. Only on a daily board where a medal can still be earned.
 */
medals: Medals | null, 
/**
 * Two people play it.
 */
hasTwoPlayers: boolean, challenge: Comparison | null, 
/**
 * When the friend had cleared each per cent of a hidden board.
 */
paceMs: Array<number>, 
/**
 * What the page last asked to have remembered for this board.
 */
bookmark: unknown, ending: Ending | null, 
/**
 * `null` for custom options.
 */
preset: string | null, 
/**
 * The day whose board this is.
 */
daily: string | null, 
/**
 * The number of a level that comes with the game.
 */
levelNumber: number | null, 
/**
 * The name of one of the player's own levels.
 */
levelName: string | null, 
/**
 * Who sent it as a challenge. Empty if they gave no name.
 */
challenger: string | null, 
/**
 * What its two players are called. A name may be empty.
 */
names: [string, string] | null, 
/**
 * Which of them sat here, if it was played on two devices.
 */
seat: number | null, };

/**
 * A table's scene, after a change that no reply has shown. If `game` is `live`, it is a `LiveScene`.
 */
export type SceneUpdate = { game: string, scene: Scene<unknown, unknown>, };

/**
 * Fixes every random choice in a game.
 */
export type Seed = number;

/**
 * A set board, as part of a game's options.
 */
export type SetBoard = { board: Array<string>, 
/**
 * `None` if the solver could not find it within its budget.
 */
par: number | null, 
/**
 * The board came from a code and is not a level. It has no stars and sets no records.
 */
imported?: boolean, };

/**
 * Choices that stay on their device. A new one is offered those of the device that it pairs with.
 */
export type Settings = { theme: Theme, 
/**
 * `system`, or the name of one of the page's languages.
 */
language: string, haptics: boolean, 
/**
 * In per cent.
 */
volume: number, skin: Skin, textSize: TextSize, 
/**
 * Adds to the system's own setting, as `reduce_motion` does.
 */
highContrast: boolean, reduceMotion: boolean, leftHanded: boolean, 
/**
 * Snake is steered without its direction pad.
 */
hidesPad?: boolean, 
/**
 * The player has been told that help costs a game its record.
 */
knowsHelpCosts?: boolean, 
/**
 * The games whose introductory prompts the player has finished.
 */
learned: Array<string>, 
/**
 * The unlocked looks that are in use.
 */
looks?: { [key in LookPart]?: string }, 
/**
 * `None` until the player changes them.
 */
controls?: MinesControls, 
/**
 * The player's name on the challenges that they send, and in live games.
 */
name?: string, 
/**
 * What two players on this device are called.
 */
pairNames?: [string, string], 
/**
 * When a backup was last saved, shared or copied.
 */
backedUpUnixMs?: number, };

/**
 * What the panel for a new game offers.
 */
export type Setup<Options> = { presets: Array<Preset<Options>>, 
/**
 * What a new game would be dealt with.
 */
options: Options, 
/**
 * The next rounds of the last few undecided matches, from any device, the latest first.
 */
openMatches: Array<Options>, 
/**
 * The round on the table.
 */
scene: Scene<Options, unknown> | null, };

export type ShareCode = { code: string, 
/**
 * For boards, levels and challenges, and for a replay if it has a web address and is short enough.
 */
link: string | null, 
/**
 * The link, as rows of `#` and `.` without a quiet zone. A challenge's may leave the run out.
 */
qr: Array<string> | null, 
/**
 * It is a challenge whose run was too long to send.
 */
isUnchecked: boolean, 
/**
 * It is a challenge whose run had help.
 */
assisted: boolean, };

export type ShareCommand = { "type": "share", subject: Subject, 
/**
 * Where the web app is. Without it, a link opens only where the app is installed.
 */
webAddress: string | null, } | { "type": "redeem", text: string, 
/**
 * Opens a replay even if it gives away a daily board that is still to be played, and a
 * challenge's board even if it has been played.
 */
anyway?: boolean, 
/**
 * Shows a challenge's run, as if it were a replay.
 */
watch?: boolean, };

export type ShareReplies = { share: ShareCode, redeem: Opened, };

export type Skin = "cat" | "dog" | "duck";

export type SnakeAction = { "steer": Heading } | { "steerSecond": Heading } | "tick" | "fly" | "finish";

export type SnakeContest = { 
/**
 * Two players, or one player and rivals, or rivals alone. Players come first.
 */
drivers: Array<SnakeDriver>, 
/**
 * The rounds won before this one: by the first snake, and by the rest.
 */
wins: [number, number], 
/**
 * How many crashes each of the first two snakes is turned away from, in each round.
 */
spareLives?: [number, number], };

/**
 * Who steers a snake: a person, or a computer rival of some strength.
 */
export type SnakeDriver = "player" | "easy" | "medium" | "hard";

export type SnakeGhost = { body: Array<Cell>, heading: Heading, points: number, over: boolean, 
/**
 * The player's points less the ghost's, at the same tick.
 */
lead: number, };

export type SnakeGolden = { cell: Cell, 
/**
 * The ticks that it has left, and that it had.
 */
left: number, lasts: number, };

/**
 * What the twists have put on the board.
 */
export type SnakeItems = { bricks: Array<Cell>, toadstools: Array<Cell>, 
/**
 * Apples that cannot be eaten yet.
 */
locks: Array<SnakeLock>, 
/**
 * It is among the apples too.
 */
golden: SnakeGolden | null, };

export type SnakeLock = { apple: Cell, 
/**
 * `None` once it is fetched, while a snake still lies on the apple.
 */
key: Cell | null, };

/**
 * How a match stands, with this round once it is over.
 */
export type SnakeMatchScore = { wins: [number, number], isDecided: boolean, 
/**
 * What the first two snakes have left.
 */
spareLives: [number, number], };

/**
 * A level of releases 0.1 and 0.2, whose map is now that of a stage. Records carry the whole map, so a later release may redraw one.
 */
export type SnakeMaze = { 
/**
 * From 1.
 */
number: number, 
/**
 * `#` is a wall and `.` is free.
 */
map: Array<string>, 
/**
 * The apples that pass it.
 */
target: number, };

export type SnakeOptions = { rows: number, cols: number, 
/**
 * The snake's length at the start.
 */
length: number, speed: Speed, 
/**
 * The edges join.
 */
wrap: boolean, 
/**
 * The head may not enter the cell that the tail is leaving.
 */
solidTail: boolean, 
/**
 * Several apples at once.
 */
feast?: boolean, 
/**
 * A crash only stops the snake, as long as it has somewhere to turn.
 */
peaceful?: boolean, 
/**
 * A race against the best run, on its seed.
 */
ghost?: boolean, 
/**
 * Two pairs of portals, on a board without a map.
 */
portals?: boolean, twists?: Array<SnakeTwist>, stage?: SnakeStage, 
/**
 * So many apples win the game, which then sets no record. The first lies straight ahead.
 */
goal?: number, maze?: SnakeMaze, 
/**
 * A board that is no level: `#` is a wall, `.` is free, and a pair of `A` to `D` is a portal.
 */
map?: Array<string>, contest?: SnakeContest, 
/**
 * The board came from a code. It sets no records, and earns no stars.
 */
imported?: boolean, };

export type SnakePilot = { 
/**
 * The pilot is certain to fill the board.
 */
sure: boolean, 
/**
 * The cells that it means to enter next.
 */
route: Array<Cell>, };

export type SnakeRival = { 
/**
 * Empty from the tick after its crash.
 */
body: Array<Cell>, heading: Heading, crash: Crash | null, };

export type SnakeStage = { 
/**
 * From 1.
 */
number: number, 
/**
 * It ends after so many.
 */
ticks: number, 
/**
 * The points that earn one, two and three stars.
 */
stars: [number, number, number], };

/**
 * In the order in which they act. A flip goes first, so that harm is kept away from the new head.
 */
export type SnakeTwist = "flip" | "bricks" | "toadstools" | "keys" | "mice" | "golden";

export type SnakeView = { 
/**
 * Head first.
 */
body: Array<Cell>, 
/**
 * After a crash, or while blocked, it points at what was hit.
 */
heading: Heading, 
/**
 * Those that can be eaten.
 */
apples: Array<Cell>, eaten: number, points: number, ticks: number, 
/**
 * How long the page must wait before it asks for the next tick.
 */
tickMs: number, crash: Crash | null, 
/**
 * What has stopped a peaceful snake, until it turns to a free cell.
 */
blocked: Crash | null, 
/**
 * Set while the pilot steers.
 */
pilot: SnakePilot | null, ghost: SnakeGhost | null, portals: Array<[Cell, Cell]>, 
/**
 * Every snake but the first.
 */
rivals: Array<SnakeRival>, standing: SnakeMatchScore | null, 
/**
 * Absent without twists.
 */
items?: SnakeItems, 
/**
 * How many apples it has eaten, whatever it has lost since.
 */
meals: number, 
/**
 * How many of the last of them followed each other quickly.
 */
run: number, 
/**
 * In the last tick it turned away from a crash.
 */
hasDodged: boolean, };

export type Speed = "rising" | "relaxed" | "slow" | "medium" | "fast";

export type Statistics = { 
/**
 * Every finished game, the assisted ones too.
 */
games: number, byGame: Array<GameStatistics>, };

export type Strength = "weak" | "strong";

export type Subject = { "kind": "board", game: string, } | { "kind": "replay", game: string, } | { "kind": "watchedBoard", replay: Id, } | { "kind": "watchedReplay", replay: Id, } | { "kind": "level", level: Level, } | { "kind": "challenge", id: Id, name: string, 
/**
 * The friend's run that it answers, if that is not the one that it was played against.
 */
answers?: Id, };

export type Tally = { games: number, wins: number, 
/**
 * A run of Snake on an open board is neither won nor lost, and nor is a draw.
 */
losses: number, streak: number, bestStreak: number, playedMs: number, 
/**
 * Games that had help. They are left out of the other figures.
 */
assisted: number, };

export type TextSize = "normal" | "large" | "largest";

export type Theme = "system" | "light" | "dark";

export type ThemeState = { id: string, 
/**
 * Of the last ten attempts at most.
 */
solved: number, tried: number, strength: Strength | null, };

export type Today = { streak: number, 
/**
 * `None` until one of its boards has been begun.
 */
played: CalendarDay | null, 
/**
 * The same for this week's specials.
 */
specials: CalendarDay | null, boards: Array<DailyBoard>, nextLevels: Array<NextLevel>, puzzles: PuzzlesToday, };

export type Trend = { 
/**
 * Scores, oldest first. If there are over 60, the medians of 60 equal groups.
 */
trend: Array<number>, 
/**
 * When the last game of each point ended.
 */
trendUnixMs: Array<number>, 
/**
 * How many scores there are.
 */
scored: number, 
/**
 * The averages of the last 5, 12 and 50 scores, where there are that many.
 */
averages: Array<Average>, };

/**
 * A wall and the computer's answer. There is none if the wall ends the game, or a person is the cat.
 */
export type Turn = { wall: Cell, reply: Cell | null, };

/**
 * From the best to the worst, in each game.
 */
export type Verdict = "safe" | "guess" | "needless" | "blunder" | "quickest" | "held" | "wasted" | "losing" | "escaping" | "cornered";

/**
 * Weakest first.
 */
export type Waller = "kind" | "keen" | "perfect";

export type PairedDevice = { id: string, name: string, syncedUnixMs: number | null, 
/**
 * How many finished games have been added here since then.
 */
unsent: number | null, reach: Reach, };

/**
 * What a code is for. Both devices must have chosen the same.
 */
export type ConnectPurpose = "sync" | "friend";

/**
 * How a sync with a paired device can come about.
 */
export type Reach = "call" | "connected" | "newCodes";

export type SyncActivity = { "kind": "idle" } | { "kind": "connecting" } | { "kind": "waiting" } | { "kind": "syncing", device: string, } | { "kind": "done", device: string, added: Added, sent: number, 
/**
 * If nothing moved, what the last sync with that device added and sent, if that was a moment ago.
 * Both players may have tapped, and the second tap must not hide what the first did.
 */
earlier: [Added, number] | null, } | { "kind": "failed", cause: SyncFailure, };

export type SyncCommand = { "type": "status" } | { "type": "invite", 
/**
 * Where the web app is, if that is known.
 */
webAddress: string | null, purpose: ConnectPurpose, } | { "type": "withdraw" } | { "type": "join", code: string, purpose: ConnectPurpose, } | { "type": "start" } | { "type": "stop" } | { "type": "rename", id: string | null, name: string, } | { "type": "remove", id: string, } | { "type": "automatic", on: boolean, };

/**
 * The likely cause of a failure, from this device's point of view.
 */
export type SyncFailure = "badCode" | "damagedCode" | "takenCode" | "wrongCode" | "expired" | "otherPurpose" | "voided" | "noNetwork" | "otherNetwork" | "unreachable" | "notListening" | "noAnswer" | "noWayThrough" | "permission" | "noWebRtc" | "olderPeer" | "newerPeer" | "notPaired" | "noDevices" | "interrupted" | "badData" | "peerRefusedData" | "storage" | "peerStorage" | "internal";

export type SyncInvitation = { 
/**
 * What to type. A browser's code is too long for that.
 */
code: string | null, link: string, qr: Array<string>, expiresInMs: number, 
/**
 * This device has read a browser's code, and that browser must now read this one.
 */
hasReadOther: boolean, };

export type SyncStatus = { 
/**
 * Grows with every change. An event can arrive before an earlier reply, so the page keeps the highest.
 */
serial: number, name: string, automatic: boolean, listening: boolean, 
/**
 * A browser cannot be called.
 */
isBrowser: boolean, devices: Array<PairedDevice>, invitation: SyncInvitation | null, activity: SyncActivity, 
/**
 * Counts the devices and friends that have connected by a code since the launch.
 */
pairings: number, 
/**
 * Those of the device just paired with, if this one had no games and has other settings.
 */
offeredSettings: Settings | null, };
