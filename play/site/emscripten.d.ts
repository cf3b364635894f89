// The names that Emscripten gives to imports.js and worker.js.

interface Engine {
  post(news: object): void;
  stringToNewUTF8(text: string): number;
  UTF8ToString(address: number): string;
  _noughts_answer(route: number, request: number): number;
  _free(address: number): void;
}

declare const Module: Engine;
declare function loadEngine(options: {
  instantiateWasm(imports: WebAssembly.Imports, use: (instance: WebAssembly.Instance) => void): void;
}): Promise<Engine>;
declare function addToLibrary(functions: object): void;
declare function stringToNewUTF8(text: string): number;
declare function UTF8ToString(address: number, bytes?: number): string;
