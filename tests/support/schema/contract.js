import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import Ajv from "ajv";

export const readDocuments = () =>
  Object.fromEntries(
    ["schema.json", "openapi.json"].map((name) => [
      name,
      JSON.parse(readFileSync(`common/protocol/schema/${name}`)),
    ]),
  );

export const defined = (name) => `schema.json#/$defs/${name}`;
export const component = (name) => `openapi.json#/components/schemas/${name}`;
export const pointerTo = (pointer, ...keys) =>
  [pointer, ...keys.map((key) => String(key).replaceAll("/", "~1"))].join("/");

/**
 * The two published documents, read more strictly than a client should read them: a field that they
 * lack is an error. The contract also remembers which of their parts it has seen in use.
 * A pointer here is a document's name followed by a JSON pointer, such as `schema.json#/$defs/Join`.
 */
export class Contract {
  #ajv = new Ajv({ allowUnionTypes: true });
  #nodes = new Map();
  #links = new Map();
  #seen = new Set();

  constructor(documents = readDocuments()) {
    this.#ajv.addVocabulary(["openapi", "info", "servers", "security", "paths", "components"]);
    for (const [name, document] of Object.entries(documents)) {
      this.#ajv.addSchema(document, name);
      this.#index(`${name}#`, document);
    }
  }

  at(pointer) {
    return this.#nodes.get(pointer);
  }

  /** The pointer that the `$ref` at `pointer` leads to, or else `pointer`. */
  follow(pointer) {
    const { $ref } = this.at(pointer);
    return $ref?.startsWith("#") ? pointer.split("#")[0] + $ref : ($ref ?? pointer);
  }

  /** What an ordinary validator says. */
  allows(pointer, value) {
    return this.#ajv.getSchema(pointer)(value);
  }

  /** Throws unless `value` is valid and has only fields that the schema lists. */
  check(pointer, value) {
    if (!this.allows(pointer, value)) {
      const named = this.at(pointer).oneOf?.find(
        (_, i) =>
          this.at(this.follow(pointerTo(pointer, "oneOf", i))).properties.type.const === value.type,
      );
      const validate = this.#ajv.getSchema(named ? `schema.json${named.$ref}` : pointer);
      validate(value);
      assert.fail(`${this.#ajv.errorsText(validate.errors)}: ${JSON.stringify(value)}`);
    }
    this.#visit(pointer, value);
  }

  /** Whether the schema that applies to `value` lists the field `name`. */
  has(pointer, value, name) {
    return this.#schemasFor(pointer, value).some((part) => this.at(part).properties?.[name]);
  }

  markSeen(pointer) {
    this.#seen.add(pointer);
  }

  /** Every alternative, field, enum value, status and content type that has not been seen. */
  unseen() {
    const listed = [...this.#nodes].flatMap(([pointer, node]) => {
      if (pointer.endsWith("/enum")) return node.map((word) => pointerTo(pointer, word));
      if (/\/\$defs\/\w+\/(oneOf|anyOf)$/.test(pointer))
        return node.map((_, i) => pointerTo(pointer, i));
      return /\/(properties|responses|content)\/(?!default$|4XX$)[^/]+$/.test(pointer)
        ? [pointer]
        : [];
    });
    return listed.filter((pointer) => !this.#seen.has(pointer));
  }

  #index(pointer, node) {
    this.#nodes.set(pointer, node);
    if (!(node instanceof Object)) return;
    for (const [key, child] of Object.entries(node)) this.#index(pointerTo(pointer, key), child);
  }

  /** The pointers that lead on from a schema. They are kept, since every value needs them. */
  #linksOf(pointer) {
    if (!this.#links.has(pointer)) {
      const schema = this.at(pointer);
      const children = (key) =>
        Object.keys(schema[key] ?? {}).map((name) => [name, pointerTo(pointer, key, name)]);
      const pointers = (key) => children(key).map(([, child]) => child);
      this.#links.set(pointer, {
        included: [...pointers("allOf"), ...(schema.$ref ? [this.follow(pointer)] : [])],
        alternatives: [...pointers("anyOf"), ...pointers("oneOf")],
        properties: new Map(children("properties")),
        tupleItems: Array.isArray(schema.items) && pointers("items"),
        items: schema.items && pointerTo(pointer, "items"),
        isEnum: "enum" in schema,
      });
    }
    return this.#links.get(pointer);
  }

  /** Marks each part of the schema that a valid `value` uses, and throws at an unlisted field. */
  #visit(pointer, value) {
    const parts = this.#schemasFor(pointer, value);
    for (const part of parts) {
      this.markSeen(part);
      const { isEnum, items, tupleItems } = this.#linksOf(part);
      if (isEnum) this.markSeen(pointerTo(part, "enum", value));
      if (!items) continue;
      for (const [i, item] of value.entries())
        this.#visit(tupleItems ? tupleItems[i] : items, item);
    }
    if (value?.constructor !== Object) return;
    for (const name of Object.keys(value)) {
      const fields = parts.flatMap((part) => this.#linksOf(part).properties.get(name) ?? []);
      if (fields.length === 0)
        assert.fail(`the schema lacks "${name}" in ${JSON.stringify(value)}`);
      for (const field of fields) this.#visit(field, value[name]);
    }
  }

  /** Adds to `found` the schema at `pointer`, and each that it leads to and that applies to `value`. */
  #schemasFor(pointer, value, found = []) {
    const { included, alternatives } = this.#linksOf(pointer);
    found.push(pointer);
    for (const branch of included) this.#schemasFor(branch, value, found);
    for (const branch of alternatives) {
      if (this.allows(branch, value)) this.#schemasFor(branch, value, found);
    }
    return found;
  }
}
