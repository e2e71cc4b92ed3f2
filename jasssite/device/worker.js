// Runs rooms/device/ under Pyodide. Its first message is the setup; it answers each later one in turn.
// It is served with the runtime's files, since only its response may allow WebAssembly.
const APP = "/app";
const LIBRARIES = "/libraries.zip";

async function fetched(url) {
  const answer = await fetch(url);
  if (!answer.ok) throw new Error(`${url}: ${answer.status}`);
  return answer;
}

const bytesOf = async (url) => new Uint8Array(await (await fetched(url)).arrayBuffer());
// A blob takes none of the tab's memory until it is read.
const blobOf = async (url) => (await fetched(url)).blob();
const read = (blob) => new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));

async function startPython(files) {
  const { loadPyodide } = await import(files["pyodide.mjs"]);
  return loadPyodide({
    indexURL: new URL(".", new URL(files["pyodide.mjs"], location)).href,
    lockFileContents: await (await fetched(files["pyodide-lock.json"])).text(),
    // The libraries' bytecode has no docstrings, and they have to know that.
    env: { PYTHONOPTIMIZE: "2", PYTHONPATH: `${APP}:${LIBRARIES}`, PYDANTIC_DISABLE_PLUGINS: "true" },
  });
}

async function connect({ files, ...setup }) {
  const [python, libraries, core, code, numpy, weights] = await Promise.all([
    startPython(files),
    ...["libraries.zip", "pydantic_core.zip", "code.zip"].map((name) => bytesOf(files[name])),
    // Few matches need these, but by then an upgrade may have removed them from the cache.
    ...["numpy.zip", "weights.npz"].map((name) => blobOf(files[name])),
  ]);
  const unpack = (archive) => {
    python.unpackArchive(archive, "zip", { extractDir: APP });
    python.runPython("import importlib; importlib.invalidate_caches()");
  };
  python.FS.writeFile(LIBRARIES, libraries);
  unpack(core);
  unpack(code);
  return python.pyimport("rooms.device.startup").connect(JSON.stringify(setup), () => {
    unpack(read(numpy));
    python.FS.writeFile(`${APP}/bots/schieber/hard/weights.npz`, read(weights));
  });
}

let connecting;

onmessage = async ({ data }) => {
  if (!connecting) return void (connecting = connect(data));
  try {
    postMessage(JSON.parse((await connecting)(JSON.stringify(data))));
  } catch (error) {
    postMessage({ failure: String(error.stack ?? error), messages: [] });
  }
};
