// Runs the WebAssembly build of MiniZinc that is in its npm package. The package drives that build
// only from a browser, so this script plays the browser's part.
//
//   node minizinc.cjs PACKAGE ARGUMENT...     as `minizinc ARGUMENT...`
//   node minizinc.cjs PACKAGE --source FILE   prints a standard file and all that it includes
const fs = require("node:fs");
const path = require("node:path");
const vm = require("node:vm");

/** Starts the package's web worker. Returns a function that posts a message and awaits the reply. */
async function startWorker(folder) {
  const dist = (name) => path.resolve(folder, "dist", name);
  let receive;
  let reply;
  const browser = vm.createContext({
    ...{ console, crypto, performance, setTimeout, clearTimeout, TextDecoder, URL, WebAssembly },
    location: new URL("file:///"),
    WorkerGlobalScope: Object,
    importScripts: () => {},
    addEventListener: (type, listener) => (receive = listener),
    postMessage: (message) => reply(message),
    fetch: async (file) =>
      new Response(fs.readFileSync(file), { headers: { "Content-Type": "application/wasm" } }),
  });
  const worker = fs.readFileSync(dist("minizinc-worker.js"), "utf8");
  vm.runInContext(`var self = globalThis; ${worker}`, browser);
  const ask = (data) =>
    new Promise((resolve) => {
      reply = resolve;
      receive({ data });
    });
  await ask({ wasmURL: dist("minizinc.wasm"), dataURL: dist("minizinc.data") });
  return ask;
}

/** The compiler has a file system of its own, so the folder of each file named is copied in. */
async function run(ask, given) {
  const files = {};
  const args = given.map((argument, position) => {
    if (!fs.existsSync(argument)) {
      return argument;
    }
    const folder = path.dirname(argument);
    for (const name of fs.readdirSync(folder, { recursive: true })) {
      if (/\.(mzn|msc)$/.test(name)) {
        files[`${position}/${name}`] = fs.readFileSync(path.join(folder, name), "utf8");
      }
    }
    return `/minizinc/${position}/${path.basename(argument)}`;
  });
  const result = await ask({ files, args });
  process.stdout.write(result.stdout ?? "");
  process.stderr.write(result.stderr ?? result.message ?? "");
  process.exitCode = result.code ? 1 : 0;
}

async function source(ask, file) {
  const names = new Set([file]);
  for (const name of names) {
    const { files } = await ask({ readStdlibFiles: [`std/${name}`] });
    const text = files[`std/${name}`];
    process.stdout.write(text + "\n");
    for (const [, included] of text.matchAll(/^include "(.+?)"/gm)) {
      names.add(included);
    }
  }
}

// Node would otherwise quote the worker, which is one very long line.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});
const [folder, ...args] = process.argv.slice(2);
startWorker(folder).then((ask) => (args[0] === "--source" ? source(ask, args[1]) : run(ask, args)));
