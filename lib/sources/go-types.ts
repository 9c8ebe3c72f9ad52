import { takeRightWhile } from 'es-toolkit';

/** A field of a Go struct that is written to JSON. */
export interface GoField {
  /** Empty for an embedded struct, whose fields stand in its place. */
  key: string;
  /** `package.Name` for a named type, with the package's import path; else a Go built-in. */
  type: string;
  pointer: boolean;
  shape?: 'list' | 'map';
  comment: string;
}

export interface GoType {
  comment: string;
  /** For a struct. */
  fields?: GoField[];
  /** For any other type: what it is declared as. */
  underlying?: Pick<GoField, 'type' | 'shape'>;
}

const IMPORT = /^(?:\t|import )(\w+ )?"([\w./-]+)"$/gm;
const DECLARATION = /^type (\w+) (?:= )?(?:struct ?\{(?: ?\}|\n([^]*?)^\})|(\S+))/gm;
const FIELD = /^\t(?:\w+\s+)?([\w.*[\]]+)\s+`[^`]*?json:"([^",]*)/;

/** Markers may stand in a block of their own, a blank line above the type's description. */
const lastComments = (text: string): string =>
  takeRightWhile(text.split('\n'), (line) => line === '' || line.startsWith('//')).join('\n');

/** Reads the type declarations of one gofmt-ed file of API types. Keys are `package.Name`. */
export function readGoTypes(source: string, ownPackage: string): Map<string, GoType> {
  const imports = new Map(
    Array.from(source.matchAll(IMPORT), ([, alias, from]) => [alias?.trim() ?? from!.split('/').at(-1), from]),
  );

  function reference(written: string): Omit<GoField, 'key' | 'comment'> {
    const [, prefix = '', name = ''] = /^(.*?)([\w.]+)$/.exec(written) ?? [];
    const [first = '', second] = name.split('.');
    const type = second ? `${imports.get(first)}.${second}` : /^[A-Z]/.test(first) ? `${ownPackage}.${first}` : first;
    const shape = prefix.includes('map[') ? 'map' : prefix.includes('[]') && name !== 'byte' ? 'list' : undefined;
    return { type, pointer: prefix.startsWith('*'), shape };
  }

  function fieldsIn(body: string): GoField[] {
    const fields: GoField[] = [];
    let comment = '';
    for (const line of body.split('\n')) {
      const [, type, key] = FIELD.exec(line) ?? [];
      if (type && key !== '-') fields.push({ key: key!, ...reference(type), comment });
      comment = /^\s*\/\//.test(line) ? `${comment}${line}\n` : line.trim() ? '' : comment;
    }
    return fields;
  }

  const types = new Map<string, GoType>();
  let end = 0;
  for (const { 0: whole, 1: name, 2: body, 3: underlying, index } of source.matchAll(DECLARATION)) {
    types.set(`${ownPackage}.${name}`, {
      comment: lastComments(source.slice(end, index)),
      ...(underlying ? { underlying: reference(underlying) } : { fields: fieldsIn(body ?? '') }),
    });
    end = index + whole.length;
  }
  return types;
}
