// The package's .d.ts files, which tsc writes from the JSDoc types.
import { existsSync } from 'node:fs';
import { posix, relative } from 'node:path';
import ts from 'typescript';
import { source } from './bundle.js';

/** Each public file, and the source whose exports it has. */
const ENTRIES = Object.entries({
  'damier.d.ts': 'wasm/damier.js',
  'damier-element.d.ts': 'web/embed/embed.js',
}).filter(([, entry]) => existsSync(source(entry)));

function createProgram() {
  const { config } = ts.readConfigFile(source('ci/config/tsconfig.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(
    config.compilerOptions,
    source('ci/config'),
  );
  const roots = [...ENTRIES.map(([, entry]) => entry), 'ci/web/imports.d.ts'];
  return ts.createProgram(roots.map(source), {
    ...options,
    noEmit: false,
    incremental: false,
    tsBuildInfoFile: undefined,
    declaration: true,
    emitDeclarationOnly: true,
    noCheck: true, // That is ci/lint's job.
  });
}

export async function buildTypings() {
  const program = createProgram();
  /** @type {import('./bundle.js').Files} */
  const files = new Map();

  /**
   * Adds the declarations of a source file and of those that they refer to, but no others.
   * @param {string} path
   */
  function declare(path) {
    const name = `types/${path.replace(/\.js$/, '.d.ts')}`;
    if (files.has(name)) return;
    const file = program.getSourceFile(source(path));
    if (!file) throw new Error(`the package's types would need ${path}, which is not ours`);
    let text = '';
    program.emit(file, (_name, emitted) => (text = emitted));
    if (!text)
      throw new Error(`tsc wrote no declarations for ${relative(source(), file.fileName)}`);
    files.set(name, text);
    for (const { fileName } of ts.preProcessFile(text).importedFiles) {
      declare(posix.join(posix.dirname(path), fileName));
    }
  }

  for (const [name, entry] of ENTRIES) {
    declare(entry);
    files.set(name, `export * from './types/${entry}';\n`);
  }
  return files;
}
