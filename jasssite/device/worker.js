// Runs rooms/device/ under Pyodide. Its first message is the setup; it answers each later one in turn.
// It is served with the runtime's files, since only its response may allow WebAssembly.
const APP = "/app";
const LIBRARIES = "/libraries.zip";

async function bytesOf(url) {
  const answer = await fetch(url);
  if (!answer.ok) throw new Error(`${url}: ${answer.status}`);
  return new Uint8Array(await answer.arrayBuffer());
}

async function startPython(files) {
  const { loadPyodide } = await import(files["pyodide.mjs"]);
  return loadPyodide({
    indexURL: new URL(".", new URL(files["pyodide.mjs"], location)).href,
    lockFileContents: await (await fetch(files["pyodide-lock.json"])).text(),
    // The libraries' bytecode has no docstrings, and they have to know that.
    env: { PYTHONOPTIMIZE: "2", PYTHONPATH: `${APP}:${LIBRARIES}`, PYDANTIC_DISABLE_PLUGINS: "true" },
  });
}

async function connect({ files, ...setup }) {
  // numpy is fetched now though few matches need it, since an upgrade may remove it from the cache.
  const archives = ["libraries.zip", "pydantic_core.zip", "code.zip", "numpy.zip", "weights.npz"];
  const [python, libraries, core, code, numpy, weights] = await Promise.all([
    startPython(files),
    ...archives.map((name) => bytesOf(files[name])),
  ]);
  const unpack = (archive) => {
    python.unpackArchive(archive, "zip", { extractDir: APP });
    python.runPython("import importlib; importlib.invalidate_caches()");
  };
  python.FS.writeFile(LIBRARIES, libraries);
  unpack(core);
  unpack(code);
  return python.pyimport("rooms.device.startup").connect(JSON.stringify(setup), () => {
    unpack(numpy);
    python.FS.writeFile(`${APP}/bots/schieber/hard/weights.npz`, weights);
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
