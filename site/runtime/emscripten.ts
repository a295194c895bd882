/** The parts of Pyodide's Emscripten module that the worker uses. None of it is public API. */

export interface Stream {
  stream_ops: object;
}

export interface FileSystem {
  streams: (Stream | null)[];
  ErrnoError: new (errno: number) => Error;
  open(path: string, flags: string): Stream;
  write(
    stream: Stream,
    buffer: Int8Array,
    offset: number,
    length: number,
    ...rest: unknown[]
  ): number;
  writeFile(path: string, data: Uint8Array, options: { canOwn: boolean }): void;
  mkdirTree(path: string): void;
  chdir(path: string): void;
  readFile(path: string): Uint8Array;
  readdir(path: string): string[];
  unlink(path: string): void;
  rmdir(path: string): void;
  utime(path: string, accessed: number, modified: number): void;
  analyzePath(path: string): { exists: boolean };
  lstat(path: string): { mode: number; size: number; mtime: Date };
  isDir(mode: number): boolean;
  isFile(mode: number): boolean;
}

export interface Module {
  FS: FileSystem;
  HEAPU8: Uint8Array;
  _Py_EMSCRIPTEN_SIGNAL_HANDLING: number;
  __PyRuntime: number;
  __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET: number;
  _emscripten_stack_get_base(): number;
  _emscripten_stack_get_end(): number;
  runtimeKeepalivePush(): void;
  _sbrk(increment: number): number;
  _PyGILState_Ensure(): number;
  _PyGILState_Release(state: number): void;
  _PyRun_SimpleString(source: number): number;
  stringToNewUTF8(text: string): number;
  stackSave(): number;
  stackRestore(pointer: number): void;
}

/** Python has printed its traceback. */
export class RunnerFailed extends Error {}

/** Runs Python without the bridge to JavaScript. */
export function execute(module: Module, source: string): void {
  const state = module._PyGILState_Ensure();
  const status = module._PyRun_SimpleString(module.stringToNewUTF8(source));
  module._PyGILState_Release(state);
  if (status !== 0) throw new RunnerFailed();
}

export type Imports = Record<string, unknown>;
type Import = (...args: number[]) => number;

/** Replaces a function that WebAssembly imports. Emscripten keeps its signature in properties. */
export function intercept(imports: Imports, name: string, wrap: (inner: Import) => Import): void {
  const inner = imports[name];
  if (typeof inner !== "function") throw new Error(`This Pyodide does not import ${name}.`);
  imports[name] = Object.assign(wrap(inner as Import), inner);
}
