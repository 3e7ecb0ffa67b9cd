import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { source } from '../../ci/web/bundle.js';
import { run, temporaryFolder } from '../support/programs.js';
import { runCProgram } from './install.js';

const MAIN = String.raw`#include <damier/damier.h>
#include <stdio.h>

int main(void) {
    char *reply = damier_call("{\"op\":\"search\",\"moves\":[\"32-28\",\"18-23\",\"37-32\"],\"depth\":6}");
    puts(reply);
    damier_free(reply);
}
`;

test('a C program finds the installed library, and searches with it', async (t) => {
  assert.equal(JSON.parse(await runCProgram(t, MAIN)).move.text, '23-29');
});

const inFrench = (locales) => String.raw`#include <cJSON.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    if (setenv("LOCPATH", "${locales}", 1) || !setlocale(LC_NUMERIC, "comma")) return 1;
    cJSON *read = cJSON_Parse("[2.5]");
    printf("%.1f %s", 0.5, read ? cJSON_PrintUnformatted(read) : "refused");
}
`;

test('cJSON built from source reads and writes 2.5 where the locale has 2,5', async (t) => {
  const locales = await temporaryFolder(t);
  await run('localedef', ['-i', 'fr_FR', '-f', 'ISO-8859-15', `${locales}/comma`]);
  const folders = [
    process.env.CJSON_SOURCE_DIR,
    source('build/cjson'),
    source('build/wasm/_deps/cjson-src'),
  ];
  const project = `cmake_minimum_required(VERSION 3.20)
project(Example C)
set(CJSON_SOURCE_DIR "${folders.find((folder) => existsSync(`${folder}/cJSON.c`))}")
include("${source('core/cjson.cmake')}")
add_executable(example main.c)
target_link_libraries(example PRIVATE damier_cjson)
`;
  assert.equal(await runCProgram(t, inFrench(locales), project), '0,5 [2.5]');
});
