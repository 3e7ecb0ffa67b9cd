// Holds the browser floor: fails on any API or CSS in the page, the element or the library that
// MDN's data says one of these browsers lacks. Syntax is esbuild's business.
//   node ci/config/floor.js
import { parse, walk } from 'css-tree';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { relative } from 'node:path';
import ts from 'typescript';
import { source } from '../web/bundle.js';

export const FLOOR = { chrome: 111, firefox: 121, safari: 16.4 };

/** What a browser may lack, since the code asks for it first or loses only a nicety without it. */
const OPTIONAL = new Set([
  '@page',
  'Clipboard.write',
  'ClipboardItem',
  'Element.ariaDescription',
  'Navigator.share',
  'Navigator.wakeLock',
  'WakeLock.request',
  'WakeLockSentinel.release',
  'break-after: avoid',
  'contain-intrinsic-height',
  'content-visibility',
  'field-sizing',
  'font-family: ui-monospace',
  'forced-color-adjust',
  'light-dark()',
  'print-color-adjust',
  'scrollbar-width',
  'user-select',
]);

const isOptional = (name) =>
  OPTIONAL.has(name) || OPTIONAL.has(name.split(': ')[0]) || /-(webkit|moz)-/.test(name);

const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** The browsers of the floor that lack a feature. One that the data does not know passes. */
function lacking(feature) {
  const support = feature?.__compat?.support ?? {};
  return Object.keys(FLOOR).filter((browser) =>
    [support[browser] ?? { version_added: '1' }].flat().every((claim) => {
      const since = Number.parseFloat(String(claim.version_added).replace('≤', ''));
      return !(since <= FLOOR[browser]) || claim.prefix || claim.alternative_name || claim.flags;
    }),
  );
}

const FUNCTIONS = { ...css.types, ...css.types.color, ...css.types.gradient, ...css.types.image };

/** The features that a style sheet uses, each as its name and its data. */
function featuresOfCss(text) {
  const found = [];
  walk(parse(text, { parseCustomProperty: true }), function ({ type, name, property, unit }) {
    const owner = this.declaration?.property;
    if (type === 'Declaration') found.push([property, css.properties[property]]);
    if (type === 'Identifier' && owner)
      found.push([`${owner}: ${name}`, css.properties[owner]?.[name]]);
    if (type === 'Function') found.push([`${name}()`, FUNCTIONS[name]]);
    if (type === 'Dimension') found.push([unit, css.types.length[unit]]);
    if (type === 'Atrule') found.push([`@${name}`, css['at-rules'][name]]);
    if (type === 'NestingSelector') found.push(['&', css.selectors.nesting]);
    if (/^Pseudo/.test(type)) found.push([`:${name}`, css.selectors[name]]);
  });
  return found;
}

/** The data of a built-in's member, which MDN files under the class or one that it extends. */
function memberOf(type, member) {
  const name = type.getSymbol()?.name.replace(/^Readonly|Constructor$/, '') ?? '';
  const owner = api[name] ?? javascript.builtins[name];
  const feature = owner?.[member] ?? owner?.[`${member}_static`];
  if (feature) return [`${name}.${member}`, feature];
  const others = type.isUnionOrIntersection() ? type.types : (type.target ?? type).getBaseTypes();
  return others?.map((other) => memberOf(other, member)).find(Boolean);
}

/** The built-ins that a script uses, and the features of the styles that it holds as text. */
function* featuresOfScript(node, checker) {
  const isBuiltIn = (name) =>
    checker
      .getSymbolAtLocation(name)
      ?.declarations?.some((one) => /\/lib\.[\w.]+\.d\.ts$/.test(one.getSourceFile().fileName));
  if (ts.isPropertyAccessExpression(node)) {
    const type = checker.getTypeAtLocation(node.expression).getNonNullableType();
    const { text } = node.name;
    if (isBuiltIn(node.name)) yield memberOf(checker.getApparentType(type), text) ?? [text];
    yield* featuresOfScript(node.expression, checker);
    return;
  }
  if (ts.isIdentifier(node) && isBuiltIn(node))
    yield [node.text, api[node.text] ?? api.Window[node.text] ?? javascript.builtins[node.text]];
  if (ts.isVariableDeclaration(node) && /STYLES$/.test(node.name.getText()))
    yield* featuresOfCss(
      node.initializer
        .getText()
        .slice(1, -1)
        .replace(/\$\{[^}]*\}/g, ''),
    );
  const children = [];
  node.forEachChild((child) => void children.push(child));
  for (const child of children) yield* featuresOfScript(child, checker);
}

/** What is above the floor in some scripts and style sheets, a line for each feature of each. */
export function findAboveFloor(paths) {
  const options = {
    allowJs: true,
    module: ts.ModuleKind.Preserve,
    target: ts.ScriptTarget.ESNext,
    types: [],
  };
  const program = ts.createProgram(
    paths.filter((path) => path.endsWith('.js')),
    options,
  );
  const checker = program.getTypeChecker();
  return paths.flatMap((path) => {
    const features = path.endsWith('.js')
      ? featuresOfScript(program.getSourceFile(path), checker)
      : featuresOfCss(readFileSync(path, 'utf8'));
    return [...new Map(features)]
      .filter(([name, feature]) => !isOptional(name) && lacking(feature).length > 0)
      .map(
        ([name, feature]) =>
          `${relative(source(), path)}: ${name} is not in ${lacking(feature)
            .map((browser) => `${browser} ${FLOOR[browser]}`)
            .join(', ')}`,
      );
  });
}

if (process.argv[1] === source('ci/config/floor.js')) {
  const paths = ['wasm', 'web'].flatMap((folder) =>
    readdirSync(source(folder), { recursive: true })
      .filter((path) => /\.(js|css)$/.test(path) && !path.startsWith('server'))
      .map((path) => source(`${folder}/${path}`)),
  );
  const faults = findAboveFloor(paths);
  for (const fault of faults) console.error(fault);
  process.exitCode = Number(faults.length > 0);
}
