import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { source } from '../../ci/web/bundle.js';

/** The first major version of each action that no longer asks for Node 20, which GitHub has retired. */
const OLDEST = {
  'actions/checkout': 5,
  'actions/deploy-pages': 5,
  'actions/download-artifact': 7,
  'actions/upload-artifact': 6,
  'actions/upload-pages-artifact': 5,
};

test('the workflow uses no action that asks for Node 20', () => {
  const workflow = readFileSync(source('.github/workflows/ci.yml'), 'utf8');
  const uses = [...workflow.matchAll(/uses: (\S+)@v?(\w+)/g)];
  assert.ok(uses.length > 0);
  for (const [text, action, major] of uses) assert.ok(Number(major) >= OLDEST[action], text);
});
