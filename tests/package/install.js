// Damier as a stranger gets it, in a folder outside the checkout.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { source } from '../../ci/web/bundle.js';
import { run, temporaryFolder } from '../support/programs.js';

export async function writeFiles(folder, files) {
  await mkdir(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
}

/** A project with the packed tarball installed. `t` is a test, or has node:test's `after`. */
export async function projectWithPackage(t) {
  const folder = await temporaryFolder(t);
  const quiet = ['--offline', '--ignore-scripts', '--cache', join(folder, '.cache')];
  const packed = await run('npm', ['pack', '--json', '--pack-destination', folder, ...quiet], {
    cwd: source(),
  });
  await writeFiles(folder, { 'package.json': '{ "private": true, "type": "module" }' });
  await run('npm', ['install', `./${JSON.parse(packed)[0].filename}`, ...quiet], { cwd: folder });
  return folder;
}

export const FIND_DAMIER = `cmake_minimum_required(VERSION 3.16)
project(Example C)
find_package(Damier REQUIRED)
add_executable(example main.c)
target_link_libraries(example PRIVATE Damier::damier)
`;

/** Installs the C library, builds a program against it, runs it and gives its output. */
export async function runCProgram(t, main, cmakeLists = FIND_DAMIER) {
  const cwd = await temporaryFolder(t);
  await writeFiles(cwd, { 'main.c': main, 'CMakeLists.txt': cmakeLists });
  await run('cmake', ['--install', source('build/native'), '--prefix', join(cwd, 'prefix')]);
  await run('cmake', ['-B', 'build', `-DCMAKE_PREFIX_PATH=${join(cwd, 'prefix')}`], { cwd });
  await run('cmake', ['--build', 'build'], { cwd });
  return run(join(cwd, 'build', cmakeLists.match(/add_executable\((\S+)/)[1]), []);
}
