// What goes to and from the Rust in web/engine. A job's settings have the names of the library's builder methods.

export type Bytes = Uint8Array<ArrayBuffer>;
export type Files = Record<string, Bytes>;
export type Side = "black" | "white";

export interface Pupil {
  name: string;
  level: string | null;
  language: string | null;
  large_print: boolean | null;
}

export interface PageSetup {
  paper?: string;
  language?: string;
  large_print?: boolean;
  title?: string;
  theme?: string;
  font?: string[];
}

export interface SheetOptions {
  per_page?: string;
  hints: boolean;
  handout: boolean;
  booklet: boolean;
  impose: boolean;
  duplex: boolean;
  full_key: boolean;
  no_stars: boolean;
  stars: boolean;
  test: boolean;
  slides: boolean;
}

export interface PuzzlesJob {
  game: string;
  page: PageSetup;
  sheets: SheetOptions;
  seed?: number;
  kind: string[];
  idea: string[];
  count?: number;
  level?: string;
  pupils: Pupil[];
  history?: string;
  versions?: number;
  swap: number[];
}

export interface PrintJob {
  source: string;
  page: PageSetup;
  sheets: SheetOptions;
  pupils: Pupil[];
}

export interface UnitJob {
  source: string;
  page: PageSetup;
  pupils: Pupil[];
  duplex: boolean;
}

export interface LessonJob extends UnitJob {
  slides: boolean;
}

export interface KitJob {
  game: string;
  page: PageSetup;
  piece?: string;
  board_size?: string;
  shape?: string;
  board_only: boolean;
  no_labels: boolean;
  copies?: number;
}

export const MARKS = ["arrow", "ring", "cross", "letter", "outline", "mirror"] as const;
export type Mark = (typeof MARKS)[number];

export interface DiagramJob extends Partial<Record<Mark, string[]>> {
  game: string;
  page: PageSetup;
  position?: string;
  record?: string;
  after?: number;
  moves?: string;
  strip?: boolean;
  animation?: boolean;
  caption?: string;
  alt?: string;
  show?: string[];
  bottom?: string;
  width?: string;
  no_labels?: boolean;
}

export interface ClassListJob {
  source: string;
  name_column: string[];
  rows?: string;
  sheet?: string;
}

export type Job =
  | { puzzles: PuzzlesJob }
  | { print: PrintJob }
  | { lesson: LessonJob }
  | { unit: UnitJob }
  | { kit: KitJob }
  | { diagram: DiagramJob };

/** A job, with the files that it names. */
export interface Order {
  job: Job;
  files: Files;
}

export interface Note {
  text: string;
  isWarning: boolean;
}

export interface MappedPoint {
  name: string;
  piece: Side | null;
  x: number;
  y: number;
}

export interface BoardMap {
  position: string;
  points: MappedPoint[];
}

export interface DocumentSummary {
  name: string;
  pages: number;
  bookmarks: { name: string; page: number }[];
  alt: string;
  board: BoardMap | null;
}

export interface Summary {
  documents: [DocumentSummary, ...DocumentSummary[]];
  notes: Note[];
  /** The positions of each sheet's puzzles. */
  shares: string[][];
  set: string | null;
  history: string | null;
}

export type Format = "svg" | "png" | "pdf" | "gif" | "zip";

export type Action = "look" | { play: string } | "reply" | "undo" | "hint" | "resign";

export interface Step {
  game: string;
  record?: string;
  computer?: { side: Side; strength: string; seed: number };
  action: Action;
}

export interface Choice {
  move: string;
  points: string[];
}

export interface GameState {
  record: string;
  moves: string[];
  turn: Side;
  choices: Choice[];
  situation: string | null;
  ending: string | null;
  hint: { text: string; points: string[] } | null;
}

export interface BuiltIn {
  name: string;
  title: string | null;
  description: string | null;
  ages: string | null;
}

export interface Catalogue {
  games: { name: string; kinds: string[]; ideas: { name: string; title: string }[]; rules: string[] }[];
  levels: string[];
  papers: string[];
  languages: string[];
  densities: string[];
  shapes: string[];
  shows: string[];
  strengths: string[];
  pieces: { name: string; size: string }[];
  lessons: BuiltIn[];
  units: BuiltIn[];
  sets: BuiltIn[];
  records: BuiltIn[];
  themes: BuiltIn[];
}

/** Each call stands alone, so that any worker can answer it. `ticket` lets one reuse what it has made. */
export interface Calls {
  make: { request: Order & { ticket: number }; reply: Summary };
  render: { request: Order & { ticket: number; format: Format; document: number; page: number }; reply: Bytes };
  readClass: { request: { job: ClassListJob; files: Files }; reply: { pupils: Pupil[]; notes: Note[] } };
  play: { request: { step: Step; files: Files }; reply: GameState };
}

export interface Progress {
  stage: "finding" | "proving" | "laying-out" | "searching" | "writing";
  done: number;
  total: number;
}

export interface Call<Name extends keyof Calls = keyof Calls> {
  module: WebAssembly.Module;
  name: Name;
  request: Calls[Name]["request"];
}

export type FromWorker = { progress: Progress } | { reply: unknown } | { refusal: string } | { crash: string };
