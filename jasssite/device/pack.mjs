// Runs pack.py under Pyodide, whose Python alone can compile bytecode for it, and compresses the result.
import { createHash } from "node:crypto";
import { copyFileSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";

const work = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(`${work}/package/pyodide.mjs`));
// With a fixed hash seed the same packages give the same files, which browsers then need not fetch again.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/work", work);
python.runPython(readFileSync(new URL("pack.py", import.meta.url), "utf8"));
for (const name of ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"]) {
  copyFileSync(`${work}/package/${name}`, `${work}/packed/${name}`);
}

const index = {};
for (const name of readdirSync(`${work}/packed`).sort()) {
  const path = `${work}/packed/${name}`;
  const bytes = readFileSync(path);
  // The best quality would take minutes, and save a tenth.
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
  const compressed = brotliCompressSync(bytes, { params });
  writeFileSync(`${path}.br`, compressed);
  writeFileSync(`${path}.gz`, gzipSync(bytes));
  rmSync(path);
  index[name] = { size: bytes.length, download: compressed.length, sha256: createHash("sha256").update(bytes).digest("hex") };
}
writeFileSync(`${work}/packed/index.json`, JSON.stringify(index));
