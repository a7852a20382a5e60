// Finds the syntax, the built-in objects and the web APIs that TypeScript files use. It asks the
// compiler for types, because only a type tells that `ctx.roundRect` is the canvas's method.

import { readFileSync } from "node:fs";
import { transformSync } from "esbuild";
import ts from "typescript";
import { isKnown, OLDEST } from "./support.js";

/** Returns a message for each piece of syntax that the build cannot rewrite for the oldest browsers. */
export function syntaxErrors(file) {
  try {
    transformSync(readFileSync(file, "utf8"), {
      loader: "ts",
      target: Object.entries(OLDEST).map((entry) => entry.join("")),
      logOverride: { "unsupported-regexp": "error" },
      logLevel: "silent",
    });
    return [];
  } catch (failure) {
    if (!failure.errors) throw failure;
    return failure.errors.map(({ location, text }) => `${file}:${location.line}: ${text}`);
  }
}

/** Returns each use of a feature as `{ place, feature, parent }`, except those with a fallback. */
export function scriptFeatures(files) {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ".");
  const program = ts.createProgram(files, options);
  const uses = [];
  for (const file of files) {
    const source = program.getSourceFile(file);
    const visit = (node) => {
      const use = ts.isIdentifier(node) && !hasFallback(node) && featureNamedBy(node, program);
      if (use) {
        const { line } = source.getLineAndCharacterOfPosition(node.getStart());
        uses.push({ place: `${file}:${line + 1}`, ...use });
      }
      if (!ts.isTypeNode(node) || ts.isExpressionWithTypeArguments(node)) node.forEachChild(visit);
    };
    program.getTypeChecker(); // This links each node to its parent.
    visit(source);
  }
  return uses;
}

/** Whether `?.` or `??` follows a property. That does not help a global, whose mere name throws. */
function hasFallback(name) {
  const access = name.parent;
  if (!ts.isPropertyAccessExpression(access) || access.name !== name) return false;
  const { questionDotToken, expression, operatorToken, left } = access.parent;
  if (questionDotToken) return expression === access;
  return operatorToken?.kind === ts.SyntaxKind.QuestionQuestionToken && left === access;
}

function featureNamedBy(name, program) {
  const checker = program.getTypeChecker();
  const receiver = receiverOf(name);
  const type = receiver && checker.getTypeAtLocation(receiver).getNonNullableType();
  const symbol = type
    ? checker.getApparentType(type).getProperty(name.text)
    : checker.getSymbolAtLocation(name);
  const declaration = symbol?.declarations?.[0];
  if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return;
  const candidates = [
    ...(type ? memberFeatures(name.text, declaration, type) : []),
    ...(symbol.flags & (ts.SymbolFlags.Variable | ts.SymbolFlags.Function) || isWindow(type)
      ? globalFeatures(name.text, declaration)
      : []),
  ];
  return candidates.find(({ feature }) => isKnown(feature));
}

/** Returns the `a` of `a.name` and of `{ name } = a`. */
function receiverOf(name) {
  const { parent } = name;
  if (ts.isPropertyAccessExpression(parent) && parent.name === name) return parent.expression;
  const isKey = ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === name;
  return isKey && ts.isObjectBindingPattern(parent.parent) ? parent.parent : undefined;
}

const isWindow = (type) => type?.getProperty("globalThis") !== undefined;

/** Returns "Intl" or "CSS" for what is declared inside one of those. */
const namespaceOf = (declaration) =>
  ts.findAncestor(declaration, ts.isModuleDeclaration)?.name.text;

function globalFeatures(name, declaration) {
  const namespace = namespaceOf(declaration);
  const features = namespace
    ? [`javascript.builtins.${namespace}.${name}`, `api.${namespace}.${name}_static`]
    : [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];
  return features.map((feature) => ({ feature }));
}

/** TypeScript declares many members in mixins, which MDN lists under the interfaces that have them. */
function memberFeatures(name, declaration, type) {
  const owner = declaration.parent;
  if (ts.isTypeLiteralNode(owner)) {
    return [{ feature: `api.${owner.parent.name?.text}.${name}_static` }];
  }
  const builtIn = owner.name?.text.replace(/^Readonly|Constructor$/g, "");
  const parents = [
    ["javascript.builtins", namespaceOf(declaration), builtIn].filter(Boolean).join("."),
    `api.${owner.name?.text}`,
    ...interfacesOf(type).map((it) => `api.${it}`),
  ];
  return parents.map((parent) => ({ feature: `${parent}.${name}`, parent }));
}

function interfacesOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(interfacesOf);
  return [type.getSymbol()?.name, ...(type.getBaseTypes() ?? []).flatMap(interfacesOf)];
}
