import assert from 'node:assert/strict';
import { test } from 'node:test';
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
