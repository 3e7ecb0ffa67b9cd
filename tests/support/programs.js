import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

/** The first of these programs that is on PATH. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = paths.find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on PATH; ci/setup installs it`);
  return found;
}

/** Runs a program to its end and gives its output. A failure carries all that it printed. */
export async function run(program, args, { input, ...options } = {}) {
  const running = promisify(execFile)(program, args, { maxBuffer: 2 ** 28, ...options });
  running.child.stdin.on('error', () => {}).end(input);
  try {
    return (await running).stdout;
  } catch (error) {
    error.message += error.stdout ?? '';
    throw error;
  }
}

/** An empty folder outside the checkout, removed after the test. */
export async function temporaryFolder(t) {
  const folder = await mkdtemp(join(tmpdir(), 'damier-'));
  t.after(() => rm(folder, { recursive: true, force: true }));
  return folder;
}
