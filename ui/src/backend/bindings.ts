// Generated from Rust by crates/play/tests/bindings.rs.

export type Action = { "area": "game", "action": GameAction } | { "area": "library", "action": LibraryAction } | { "area": "lessons", "action": LessonAction } | { "area": "preferences", "action": Preferences } | { "area": "visible", "action": boolean } | { "area": "dismissNotice", "action": number };

export type ActionError = { "code": "illegal", reason: IllegalMove, } | { "code": "stale" } | { "code": "computersTurn" } | { "code": "unavailable" } | { "code": "library", reason: LibraryError, } | { "code": "badRequest", cause: string, };

export type BoardView = { variant: VariantView, columns: number, rows: number, 
/**
 * In reading order over the whole board.
 */
cells: Array<CellView>, 
/**
 * Ultimate's nine boards; none in the other games.
 */
boards: Array<SmallBoardView>, 
/**
 * The lines that ended the game.
 */
lines: Array<LineView>, 
/**
 * `None` once the game is over.
 */
toMove: Player | null, 
/**
 * The mark to be placed; `None` where the mover chooses it.
 */
mark: Mark | null, 
/**
 * The board to play in, from 0; `None` for a free move.
 */
target: number | null, 
/**
 * The cell of the last move.
 */
last: number | null, };

export type Catalogue = { offers: Array<Offer>, 
/**
 * A game in progress from each family.
 */
pictures: Array<BoardView>, 
/**
 * The named places on the strength dial.
 */
stops: Array<[Stop, number]>, 
/**
 * The last choices.
 */
setup: Setup, };

export type CellView = { 
/**
 * The move that choosing this cell makes, without a Wild mark.
 */
move: string, mark: Mark | null, 
/**
 * The cell that the mark would end up in; `None` where the move is not legal.
 */
lands: number | null, 
/**
 * Only for Ultimate's legal moves.
 */
sends: Destination | null, };

export type ConfirmMoves = "never" | "touch" | "always";

export type Destination = { "type": "board", board: number, } | { "type": "freeMove" } | { "type": "gameOver" };

export type Family = "ultimate" | "gravity" | "classic" | "fourInARow";

export type GameAction = { "type": "play", move: string, revision: number, } | { "type": "undo" } | { "type": "redo" } | { "type": "resign" } | { "type": "agreeDraw" } | { "type": "rematch" } | { "type": "new", setup: Setup, } | { "type": "setLevel", player: Player, level: Level, } | { "type": "pause", paused: boolean, };

export type GameId = string;

export type GameResult = { 
/**
 * `None` for a draw.
 */
winner: Player | null, reason: ResultReason, };

export type GameView = { id: GameId, 
/**
 * Goes back with a move, so that one chosen on an older board is refused.
 */
revision: number, board: BoardView, 
/**
 * The first player's, then the second's.
 */
seats: [SeatView, SeatView], 
/**
 * The side shown nearest to the player.
 */
near: Player, 
/**
 * Who made, or will make, the first of `moves`.
 */
opener: Player, moves: Array<string>, result: GameResult | null, thinking: boolean, 
/**
 * `None` unless two computers play.
 */
paused: boolean | null, canUndo: boolean, canRedo: boolean, canResign: boolean, 
/**
 * Neither side can make a line any more.
 */
canAgreeDraw: boolean, };

export type IllegalMove = { "code": "gameOver" } | { "code": "offBoard" } | { "code": "taken" } | { "code": "wrongBoard", mark: Mark, required: number, } | { "code": "boardClosed", board: number, } | { "code": "columnFull", column: number, } | { "code": "unsupported" };

export type KnownValue = "firstWins" | "secondWins" | "draw";

export type Language = "system" | "en" | "es" | "fr" | "de" | "pt";

export type LessonAction = { "type": "close" };

export type LessonQuery = { "type": "illustrations" };

export type LessonReply = { "type": "illustrations", "value": Array<BoardView> };

export type LessonsView = Record<symbol, never>;

export type Level = { 
/**
 * A place on the dial, from 0 to 100.
 */
strength: number, 
/**
 * Whether the app picks the strength, from the player's rating, when the game starts.
 */
adaptive: boolean, };

export type LibraryAction = { "type": "resume", id: GameId, };

export type LibraryError = { "code": "noSuchGame" };

export type LibraryQuery = { "type": "moves", id: GameId, };

export type LibraryReply = { "type": "moves", "value": Array<string> };

export type LibraryView = Record<symbol, never>;

export type LineView = { from: number, to: number, mark: Mark, };

export type Mark = "X" | "O";

export type Motion = "system" | "full" | "reduced";

export type Notice = { "code": "recovered" } | { "code": "unrecoverable" } | { "code": "unreadable" } | { "code": "newerVersion" };

export type Offer = { variant: VariantView, knownValue: KnownValue | null, 
/**
 * The player's rating, once there is one.
 */
rating: number | null, };

export type Palette = "ember" | "honey" | "berry";

export type Player = "first" | "second";

export type Preferences = { theme: Theme, palette: Palette, language: Language, motion: Motion, confirmMoves: ConfirmMoves, sound: boolean, haptics: boolean, previews: boolean, coordinates: boolean, coachMode: boolean, 
/**
 * Expert's time for a move.
 */
thinkMilliseconds: number, 
/**
 * Off once the offer has been taken or turned down.
 */
offerTutorial: boolean, };

export type Query = { "area": "catalogue" } | { "area": "library", "query": LibraryQuery } | { "area": "lessons", "query": LessonQuery };

export type Reply = { "area": "catalogue", "reply": Catalogue } | { "area": "library", "reply": LibraryReply } | { "area": "lessons", "reply": LessonReply };

export type ResultReason = "line" | "misereLine" | "mostBoards" | "noLine" | "resignation" | "agreement";

export type Seat = { "type": "person", name: string | null, } | { "type": "computer", level: Level, };

export type SeatView = { player: Player, 
/**
 * `None` in Wild games.
 */
mark: Mark | null, name: string | null, 
/**
 * `None` for a person.
 */
level: Level | null, 
/**
 * The highest named level that the computer reaches, and by how much it is passed.
 */
stop: [Stop, number] | null, 
/**
 * The person who plays against the computer.
 */
isYou: boolean, };

export type Setup = { variant: Variant, you: Seat, opponent: Seat, starter: Starter, };

export type SmallBoardView = { owner: Mark | null, drawn: boolean, 
/**
 * Whether it can still be played in at some point, as a won board can under `+open`.
 */
open: boolean, 
/**
 * Whether the mover may play in it now.
 */
playable: boolean, };

export type Starter = "you" | "opponent" | "alternate";

export type Stop = "easy" | "medium" | "hard" | "expert";

export type Theme = "system" | "light" | "dark" | "highContrast";

export type Variant = string;

export type VariantView = { name: Variant, family: Family, 
/**
 * The side of the board, in the families that have several.
 */
size: number | null, lineLength: number, gravity: boolean, 
/**
 * The suffixes that are on, but for gravity.
 */
options: Array<"open" | "shared" | "most" | "misere" | "wild">, };

export type View = { 
/**
 * Grows with every view, since views can overtake each other on their way to the screen.
 */
sequence: number, game: GameView, library: LibraryView, lessons: LessonsView, preferences: Preferences, notices: Array<Notice>, 
/**
 * Some change could not be written yet.
 */
unsaved: boolean, };
