// For the checker alone: the shapes that reach the scripts from outside.

/** A file to download, as release.py describes it. */
interface SiteFile {
  url: string;
  size: number;
  wireSize: number;
  sha256: string;
  isPacked: boolean;
  /** Empty for all but the page's own scripts. */
  lastLine: string;
}

/** Files that are fetched together. `Keep` in parts.py explains `keep`. */
interface Part {
  keep: "always" | "background" | "once-used";
  files: Record<string, SiteFile>;
}

/** The contents of a part's files, by name. */
type Files = Record<string, Uint8Array<ArrayBuffer>>;

type Load = (part: string) => Promise<Files>;

/** All that the page uses of Pyodide's file system. */
interface PyodideFiles {
  mkdirTree(path: string): void;
  readFile(path: string): Uint8Array;
  writeFile(path: string, bytes: Uint8Array, options: { canOwn: boolean }): void;
  createPreloadedFile(
    parent: string, name: string, bytes: Uint8Array, canRead: boolean, canWrite: boolean,
    onload: (value?: unknown) => void, onerror: () => void, dontCreateFile: boolean, canOwn: boolean,
  ): void;
}

/** All that the page uses of Pyodide. */
interface Pyodide {
  FS: PyodideFiles;
  canvas: { setCanvas2D(canvas: HTMLCanvasElement): void };
  registerJsModule(name: string, module: object): void;
  pyimport(name: "launch"): { prepare(): void; notice_new_files(): void; play(): Promise<void> };
  makeMemorySnapshot(): Uint8Array<ArrayBuffer>;
  _module: { HEAP32: Int32Array<ArrayBuffer> };
  _api: { config: { _makeSnapshot: boolean } };
}

type KernelExports = {
  memory: WebAssembly.Memory;
  inbox(): number;
  outbox(): number;
  load(length: number): number;
  begin(length: number): number;
  work(evaluations: number): number;
};

interface Kernel {
  begin(question: Uint8Array): void;
  /** The answer, or null if there is more to do. */
  work(evaluations: number): Uint8Array | null;
}

/** A worker's own scope, or one end of a channel. */
interface KernelPort {
  onmessage: ((event: MessageEvent) => unknown) | null;
  postMessage(message: object): void;
}

/** The page's end of that. A ticket with no question drops the question. */
interface KernelServer {
  post(message: { files?: Files | null; ticket?: number; question?: Uint8Array }): void;
  end(): void;
}

/** All that the page uses of MQTT.js. */
interface Mqtt {
  connect(options: object): MqttClient;
}

interface MqttClient {
  on(name: string, act: (...details: any[]) => unknown): void;
  subscribe(topics: string[]): void;
  publish(topic: string, message: Uint8Array, options: { retain: boolean }): void;
  end(isForced: boolean): void;
}

/** All that the page uses of uqr. */
interface QrEncoder {
  encode(text: string, options: { ecc: string; border: number }): { data: boolean[][] };
}

interface Window {
  /** What the game publishes. See docs/records.md. */
  twentynine?: { screen: string; language: string; controls: object[] };
}
