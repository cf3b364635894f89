// What the C++ calls in JavaScript. Emscripten links this file in, and worker.js supplies `post`.
/* global addToLibrary, Module, stringToNewUTF8, UTF8ToString */

addToLibrary({
  noughts_plain_form__deps: ["$stringToNewUTF8", "$UTF8ToString"],
  /** @type {(text: number, bytes: number) => number} */
  noughts_plain_form: (text, bytes) =>
    stringToNewUTF8(
      UTF8ToString(text, bytes)
        .normalize("NFKC")
        .replace(new RegExp("\\p{Default_Ignorable_Code_Point}", "gu"), ""),
    ),

  noughts_progress__deps: ["$UTF8ToString"],
  /** @type {(share: number, words: number) => void} */
  noughts_progress: (share, words) =>
    Module.post({ progress: { share, words: UTF8ToString(words) } }),

  noughts_keep__deps: ["$UTF8ToString"],
  /** @type {(answer: number) => void} */
  noughts_keep: (answer) => Module.post({ kept: UTF8ToString(answer) }),
});
