/**
 * Gives every job a clean interpreter by copying Python's memory back, which takes milliseconds.
 *
 * That is only a full reset if the job changed nothing outside that memory. All it can reach out
 * there goes through the module's imports, so any import not known to be harmless spoils the
 * interpreter, and the host replaces the whole worker.
 */

import { type Imports, intercept, type Module, type Stream } from "./emscripten";
import { copyMemory, type Memory, putBack } from "./snapshot";

const HARMLESS = new RegExp(
  `^(${[
    "_PyEM_TrampolineCall_JS|_Py_CheckEmscriptenSignals_Helper|_Py_emscripten_runtime",
    "clock_(res|time)_get|emscripten_(date|get)_now|_(tzset|timegm|mktime|localtime|gmtime)_js",
    "random_get|environ_(sizes_)?get|emscripten_(resize_heap|get_heap_max)",
    // Files can be read. The table of open files is compared, and the folder is put back.
    "fd_(read|pread|seek|close|write|fdstat_get)|__syscall_(fcntl64|ioctl|dup|dup3|chdir)",
    "__syscall_(f?stat64|lstat64|newfstatat|faccessat|readlinkat|getcwd|getdents64|getuid32_js)",
  ].join("|")})$`,
);
const OPENS_FOR_WRITING = 0o1103; // O_WRONLY | O_RDWR | O_CREAT | O_TRUNC
const LARGEST_KEPT_HEAP = 192 * 2 ** 20; // WebAssembly memory never shrinks.

export class Rewinder {
  private spoiled = false;
  private memory!: Memory;
  private stack = 0;
  private streams: (Stream | null)[] = [];

  watch(imports: Imports): void {
    for (const [name, value] of Object.entries(imports)) {
      if (typeof value !== "function" || "stub" in value || HARMLESS.test(name)) continue;
      intercept(imports, name, (inner) => (...args) => {
        const reads = name === "__syscall_openat" && !((args[2] ?? 0) & OPENS_FOR_WRITING);
        if (!reads) this.spoiled = true;
        return inner(...args);
      });
    }
  }

  /** Makes the present state the one that `rewind` returns to. */
  checkpoint(module: Module): void {
    this.memory = copyMemory(module);
    this.stack = module.stackSave();
    this.streams = [...module.FS.streams];
    this.spoiled = false;
  }

  canRewind(module: Module): boolean {
    const { streams } = module.FS;
    return (
      !this.spoiled &&
      module.HEAPU8.length <= LARGEST_KEPT_HEAP &&
      streams.every((stream, descriptor) => stream === (this.streams[descriptor] ?? null))
    );
  }

  rewind(module: Module): void {
    module.stackRestore(this.stack);
    putBack(module, this.memory);
    module.FS.chdir("/");
  }
}
