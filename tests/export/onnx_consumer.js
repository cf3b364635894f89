// Answers a JSON list of boards or observations, in one batch, with the ONNX file that its argument names.
import { readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { env, InferenceSession, Tensor } from "onnxruntime-web";

setFlagsFromString("--liftoff-only"); // Optimising the runtime takes longer than the one batch.
env.wasm.numThreads = 1;
const session = await InferenceSession.create(readFileSync(process.argv[2]));
const boards = JSON.parse(readFileSync(0, "utf8"));
const shapeOf = (list) => (Array.isArray(list) ? [list.length, ...shapeOf(list[0])] : []);
const input = new Tensor("float32", boards.flat(3), shapeOf(boards));
const inputs = input.dims.length === 2 ? { board: input } : { observation: input };
const [[name, { data, dims }]] = Object.entries(await session.run(inputs));
const rowOf = (row) => [...data.slice(row * dims[1], (row + 1) * dims[1])];
const rows = dims.length === 1 ? [...data] : boards.map((_, row) => rowOf(row));
console.log(JSON.stringify({ [name]: rows }));
