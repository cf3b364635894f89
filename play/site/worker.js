// A worker that runs the C++. Its first message is the WebAssembly, and each later one a request.
/* global loadEngine */

/** @type {Promise<Engine> | undefined} */
let loading;

/**
 * @param {Engine} engine
 * @param {{route: string, request: object}} message
 * @param {MessagePort} port
 */
function answer(engine, { route, request }, port) {
  engine.post = (news) => port.postMessage(news);
  const texts = [route, JSON.stringify(request)].map((text) => engine.stringToNewUTF8(text));
  try {
    const text = engine.UTF8ToString(engine._noughts_answer(texts[0], texts[1]));
    return text[0] === "+" ? { text: text.slice(1) } : { failure: JSON.parse(text.slice(1)) };
  } finally {
    texts.forEach((address) => engine._free(address));
  }
}

self.onmessage = async ({ data, ports: [port] }) => {
  if (!loading) {
    loading = WebAssembly.compile(data).then((module) =>
      loadEngine({
        instantiateWasm: (imports, use) => void WebAssembly.instantiate(module, imports).then(use),
      }),
    );
    return;
  }
  try {
    port.postMessage(answer(await loading, data, port));
  } catch (error) {
    port.postMessage({ failure: { error: `the browser could not run noughts (${error}).` } });
  }
};
