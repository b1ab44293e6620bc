// Checks the styles and scripts that are served, htmx included, against the
// oldest supported browsers, by MDN's compatibility tables.
import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import browserslist from "browserslist";
import { generate, parse, walk } from "css-tree";

const tables = createRequire(import.meta.url)("@mdn/browser-compat-data");
const folder = new URL("../static/", import.meta.url);
const read = (file) => readFileSync(new URL(file, folder), "utf8");

// What is used though some browser lacks it, and why that does no harm.
const harmless = {
  ":focus-visible": "the browser draws its own ring",
  "::selection": "iOS draws its own selection",
  "::-webkit-details-marker": "only Safari needs it",
  "forced-color-adjust": "only a browser that forces colours needs it",
  "(forced-colors)": "as forced-color-adjust",
  cursor: "a phone has none",
  resize: "a phone does not resize fields",
  "-webkit-tap-highlight-color": "only phones highlight a tap",
  "user-select: all": "a long press selects the text",
  "@page": "the print dialog chooses the paper and its margins",
  size: "as @page",
  "break-after: avoid": "a printed heading may end a column",
  ".submitter": "js/shims.js",
  ".reason": "htmx reads it to report a timeout, and js/line.js keeps its own",
  ".adoptedStyleSheets": "htmx is told to add no styles",
  ".replaceSync": "htmx is told to add no styles",
  ".canIntercept": "htmx is told to keep out of the history",
  ".hashChange": "htmx is told to keep out of the history",
  ".intercept": "htmx is told to keep out of the history",
  ".navigationType": "htmx is told to keep out of the history",
  ".moveBefore": "htmx asks first",
  ".parseHTMLUnsafe": "htmx asks first",
  ".startViewTransition": "htmx asks first",
  ".share": "js/share.js falls back to the clipboard",
};
// Members of htmx's own objects, which share a name with something new.
const htmxOwn = "capture changed config createHTML createScript delay path reconnect retry s show sourceElement transition".split(" ");

const mdnNames = {
  ios_saf: ["safari_ios"],
  chrome: ["chrome", "chrome_android", "webview_android"],
  samsung: ["samsunginternet_android"],
  firefox: ["firefox"],
};
const floor = browserslist(null, { path: new URL("dist", folder).pathname }).map((entry) => {
  const [name, version] = entry.split(" ");
  return { name, version: parseFloat(version) };
});

/** Lists the browsers of the floor that lack a feature. A prefixed form counts where hasPrefixed says so. */
function lacking(feature, hasPrefixed = () => false) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  const serves = (version) => (entry) =>
    parseFloat(`${entry.version_added}`.replace("≤", "")) <= version &&
    !(parseFloat(entry.version_removed) <= version) &&
    !entry.flags &&
    (!entry.prefix || hasPrefixed(entry.prefix));
  return floor.flatMap(({ name, version }) => mdnNames[name].filter((browser) => ![support[browser] ?? []].flat().some(serves(version))));
}

const { properties, selectors, types, "at-rules": atRules } = tables.css;

function unitFeature(unit) {
  if (unit.startsWith("cq")) return types.length.container_query_length_units;
  const size = { d: "dynamic", s: "small", l: "large" }[/^([dsl])v/.exec(unit)?.[1]];
  return types.length[size ? `viewport_percentage_units_${size}` : unit];
}

/** The features that a node of a style sheet uses, by their names. */
function cssFeatures(node, property) {
  const { name } = node;
  switch (node.type) {
    case "Atrule":
      return { [`@${name}`]: atRules[name] };
    case "Feature":
      return { [`(${name})`]: atRules.media[name] };
    case "FeatureRange":
      return { "a range in a query": atRules.media.range_syntax };
    case "PseudoClassSelector":
      return { [`:${name}`]: selectors[name] };
    case "PseudoElementSelector":
      return { [`::${name}`]: selectors[name] };
    case "Nth":
      return node.selector ? { ":nth-child(of)": selectors["nth-child"].of_syntax } : {};
    case "Declaration":
      return { [property]: properties[property] };
    case "Dimension":
      return { [node.unit]: unitFeature(node.unit) };
    case "Function":
      return { [`${name}()`]: types[name] ?? types.color[name] ?? types.gradient[name] };
    case "Identifier":
      return { [`${property}: ${name}`]: properties[property]?.[name] ?? (name === "safe" && properties["align-content"].safe) };
    case "Operator":
      return property === "content" && node.value === "/" ? { "alt text in content": properties.content.alt_text } : {};
    default:
      return {};
  }
}

function cssFaults(text) {
  const faults = [];
  walk(parse(text, { parseCustomProperty: true }), function (node) {
    const declaration = node.type === "Declaration" ? node : this.declaration;
    const property = declaration?.property;
    const siblings = this.block?.children.toArray() ?? [];
    const declares = (name) => siblings.find((sibling) => sibling.property === name);
    // A browser skips a declaration that it cannot read, and keeps the one before. With var() it reads any.
    const fallsBack = declaration && declares(property) !== declaration && !generate(declaration).includes("var(");
    if (fallsBack || property in harmless || (node.type === "Atrule" && node.name === "supports")) return walk.skip;
    // The tables date these two by flexbox. Grids have always had them.
    const inFlexbox = siblings.some((sibling) => generate(sibling) === "display:flex");
    if (node.type === "Identifier" && /^(start|end)$/.test(node.name) && !inFlexbox) return;
    for (const [name, feature] of Object.entries(cssFeatures(node, property))) {
      faults.push([name, lacking(feature, (prefix) => declares(prefix + property))]);
    }
  });
  return faults;
}

// The bundles have no types, so a member counts as missing only if every interface that has it lacks it.
// tsc, with its lib at ES2021, knows the language's own objects exactly.
const owners = { ...tables.api, ...tables.javascript.builtins };
const members = new Map();
for (const owner of Object.values(owners)) {
  for (const [key, feature] of Object.entries(owner)) {
    const name = key.replace(/_static$/, "");
    members.set(name, [...(members.get(name) ?? []), feature]);
  }
}
for (const name of htmxOwn) members.delete(name);

function* scriptFaults(text, file) {
  // Feature tests: `"name" in`, `typeof name` and `window.name`.
  const isGuarded = (name) => new RegExp(`"${name}" ?in|typeof ${name}\\b|(window|globalThis|self)\\.${name}\\b`).test(text);
  // Our own scripts name properties freely, so only their calls count. Of htmx, every member does.
  for (const [, name] of text.matchAll(file.endsWith(".min.js") ? /\.(\w+)/g : /\.(\w+)\(/g)) {
    const missing = members.get(name)?.map((feature) => lacking(feature));
    if (missing?.every((browsers) => browsers.length) && !isGuarded(name)) yield [`.${name}`, missing[0]];
  }
  for (const [, name] of text.matchAll(/(?<![.\w#"'`-])([A-Z]\w{3,}(?=[.(])|(?<=new )\w+|[a-z]+[A-Z]\w+(?=\())/g)) {
    if (!isGuarded(name)) yield [name, lacking(owners[name] ?? tables.api.Window[name])];
  }
}

const report = new Set();
for (const file of readdirSync(new URL("dist", folder))) {
  const find = { css: cssFaults, js: scriptFaults }[file.split(".").pop()];
  for (const [name, browsers] of find?.(read(`dist/${file}`), file) ?? []) {
    if (browsers.length && !(name in harmless)) report.add(`static/dist/${file}: ${name} is missing from ${browsers.join(", ")}`);
  }
}

// Samsung Internet 15 is Chromium 90, and has no name of its own in esbuild.
const target = floor.filter(({ name }) => name !== "samsung").map(({ name, version }) => name.replace("_saf", "") + version).join();
if (!read("static.go").includes(`--target=${target} `)) report.add(`static/static.go: esbuild's target must be ${target}`);

for (const line of report) console.error(line);
process.exitCode = report.size ? 1 : 0;
