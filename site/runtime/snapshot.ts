/**
 * Python's memory just after start-up. The build makes it once, and a worker copies it in, which
 * is far quicker than starting Python.
 *
 * The file has two 32-bit lengths, then the static data, then the heap. The stack between those two
 * is left out. Static data is stored as its difference from the module's own, which halves the file.
 */

import type { Module } from "./emscripten";

const HEADER = 8;

/** All of Python's memory that matters between calls. */
export interface Memory {
  statics: Uint8Array;
  heapStart: number;
  heap: Uint8Array;
}

export function copyMemory(module: Module): Memory {
  const heapStart = module._emscripten_stack_get_base();
  return {
    statics: module.HEAPU8.slice(0, module._emscripten_stack_get_end()),
    heapStart,
    heap: module.HEAPU8.slice(heapStart, module._sbrk(0)),
  };
}

export function putBack(module: Module, { statics, heapStart, heap }: Memory): void {
  const top = module._sbrk(0);
  // This one word depends on the browser: it points at a faster way to call C, if there is one.
  const words = new Int32Array(module.HEAPU8.buffer);
  const slot =
    (module.__PyRuntime + (words[module.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4] ?? 0)) / 4;
  const trampoline = words[slot] ?? 0;
  module.HEAPU8.set(statics);
  module.HEAPU8.set(heap, heapStart);
  module.HEAPU8.fill(0, heapStart + heap.length, top);
  words[slot] = trampoline;
}

/** `pristine` is the module's memory before any of its code has run. */
export function writeSnapshot(memory: Memory, pristine: ArrayBuffer): Uint8Array {
  const { statics, heapStart, heap } = memory;
  const file = new Uint8Array(HEADER + statics.length + heap.length);
  new Uint32Array(file.buffer, 0, 2).set([statics.length, heapStart]);
  file.set(statics, HEADER);
  file.set(heap, HEADER + statics.length);
  toggle(file.subarray(HEADER, HEADER + statics.length), pristine);
  return file;
}

/** Uses `file` up. */
export function readSnapshot(file: Uint8Array, pristine: ArrayBuffer): Memory {
  const [length = 0, heapStart = 0] = new Uint32Array(file.buffer, file.byteOffset, 2);
  const statics = file.subarray(HEADER, HEADER + length);
  toggle(statics, pristine);
  return { statics, heapStart, heap: file.subarray(HEADER + length) };
}

function toggle(statics: Uint8Array, pristine: ArrayBuffer): void {
  const ours = new Int32Array(statics.buffer, statics.byteOffset, statics.length / 4);
  const theirs = new Int32Array(pristine);
  for (let at = 0; at < ours.length; at++) ours[at] = (ours[at] ?? 0) ^ (theirs[at] ?? 0);
}
