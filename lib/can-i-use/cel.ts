// Which functions and syntax an object's CEL expressions use. Only this file loads the parser.
import { parse } from '@bufbuild/cel';
import { attempt, groupBy, memoize, sortBy, uniq } from 'es-toolkit';
import { unversioned } from '@/lib/lifecycle/api';
import type { CelFeature, CelPlace } from '@/lib/lifecycle/cel';
import type { Field, Need } from '@/lib/lifecycle/fields';
import { addMinors, compareVersions, versionOrder } from '@/lib/lifecycle/version';
import { Unjudged } from '@/lib/input/objects';
import type { ReadCel } from './find';
import type { Part } from '@/lib/input/part';

type Expression = ReturnType<typeof parse>['expr'];
type Construct = Pick<CelFeature, 'kind' | 'name' | 'args'> & { words: string };

/** The API types that hold expressions, and under which keys. */
const HOLDERS: Record<string, [CelPlace, ...keys: string[]]> = {
  'apiextensions.ValidationRule': ['crd', 'rule', 'messageExpression'],
  'admissionregistration.Validation': ['admission', 'expression', 'messageExpression'],
  'admissionregistration.Variable': ['admission', 'expression'],
  'admissionregistration.MatchCondition': ['admission', 'expression'],
  'admissionregistration.AuditAnnotation': ['admission', 'valueExpression'],
  'admissionregistration.ApplyConfiguration': ['mutation', 'expression'],
  'admissionregistration.JSONPatch': ['mutation', 'expression'],
  'resource.CELDeviceSelector': ['device', 'expression'],
};

const RESERVED =
  /^(?:as|break|const|continue|else|for|function|if|import|let|loop|package|namespace|return|var|void|while)$/;
const ORDERING = /^_[<>]=?_$/;
// These give values whose size a CRD's cost estimate can take to be unbounded, and so refuse to compare.
const GIVES_OPAQUE = /^(?:url|quantity|add|sub|ip|cidr|masked)$/;
const NUMBER_TYPES: Record<string, string> = {
  integer: 'int',
  number: 'double',
  int64Value: 'int',
  uint64Value: 'uint',
  doubleValue: 'double',
};

// Strings come first, so that nothing in one is taken for a comment or for optional syntax.
const TOKENS =
  /(?<string>[rR]("""|'''|"|')[^]*?\2|("""|'''|"|')(?:\\[^]|[^\\])*?\3)|(?<comment>\/\/.*)|(?<=[.[{,]\s{0,99})\?/g;

/** The parser lacks `a.?b`, `a[?b]`, `[?a]` and `{?a: b}`. Without its `?`, each is syntax that it has. */
function withoutOptionals(text: string): { plain: string; hasOptionals: boolean } {
  const uncommented = text.replace(TOKENS, (token) => (token.startsWith('//') ? '' : token));
  const plain = uncommented.replace(TOKENS, (token) => (token === '?' ? '' : token));
  return { plain, hasOptionals: plain !== uncommented };
}

function childrenOf({ exprKind }: Expression): (Expression | undefined)[] {
  switch (exprKind.case) {
    case 'selectExpr':
      return [exprKind.value.operand];
    case 'callExpr':
      return [exprKind.value.target, ...exprKind.value.args];
    case 'listExpr':
      return exprKind.value.elements;
    case 'structExpr':
      return exprKind.value.entries.flatMap(({ keyKind, value }) => [
        keyKind.case === 'mapKey' ? keyKind.value : undefined,
        value,
      ]);
    case 'comprehensionExpr':
      return [exprKind.value.iterRange, exprKind.value.loopStep];
    default:
      return [];
  }
}

const itemsOf = (schema: Part | undefined): Part | undefined =>
  schema?.get('items') ?? schema?.get('additionalProperties');

/** The schema of each variable. Empty outside a CRD, where values have no type until they are evaluated. */
type Scope = Map<string, Part | undefined>;

function schemaOf(expression: Expression | undefined, scope: Scope): Part | undefined {
  const kind = expression?.exprKind;
  if (kind?.case === 'identExpr') return scope.get(kind.value.name);
  if (kind?.case === 'comprehensionExpr') return schemaOf(kind.value.iterRange, scope);
  if (kind?.case === 'selectExpr') {
    const outer = schemaOf(kind.value.operand, scope);
    return (
      outer?.get('properties')?.get(kind.value.field.replace(/^__(\w+)__$/, '$1')) ?? outer?.get('additionalProperties')
    );
  }
  if (kind?.case !== 'callExpr') return undefined;
  if (kind.value.function === '_[_]') return itemsOf(schemaOf(kind.value.args[0], scope));
  return /^(?:value|orValue)$/.test(kind.value.function) ? schemaOf(kind.value.target, scope) : undefined;
}

function numberType(expression: Expression, scope: Scope): string | undefined {
  const kind = expression.exprKind;
  if (kind.case === 'callExpr' && kind.value.function === 'size') return 'int';
  const type =
    kind.case === 'constExpr' ? kind.value.constantKind.case : schemaOf(expression, scope)?.get('type')?.text;
  return NUMBER_TYPES[type ?? ''];
}

function scopeInside({ exprKind: kind }: Expression, scope: Scope): Scope {
  if (kind.case === 'comprehensionExpr') {
    return new Map(scope).set(kind.value.iterVar, schemaOf(kind.value.iterRange, scope)?.get('items'));
  }
  // The parser leaves a macro with two variables as a call.
  const second = kind.case === 'callExpr' && kind.value.args.length > 2 ? kind.value.args[1]!.exprKind : null;
  if (kind.case !== 'callExpr' || second?.case !== 'identExpr') return scope;
  return new Map(scope).set(second.value.name, itemsOf(schemaOf(kind.value.target, scope)));
}

const calledIn = ({ exprKind: kind }: Expression): string => (kind.case === 'callExpr' ? kind.value.function : '');

function constructAt(
  { exprKind: kind }: Expression,
  scope: Scope,
  isGlobal: (name: string) => boolean,
): Construct | null {
  if (kind.case === 'selectExpr' && RESERVED.test(kind.value.field)) {
    const { operand, field } = kind.value;
    const isProperty = schemaOf(operand, scope)?.get('properties')?.get(field);
    return isProperty
      ? { kind: 'syntax', name: 'reserved-word', words: `.${field} (not escaped as __${field}__)` }
      : null;
  }
  if (kind.case !== 'callExpr') return null;
  const { function: name, target, args } = kind.value;
  if (ORDERING.test(name)) {
    const [left, right] = args.map((one) => numberType(one, scope));
    const isMixed = left && right && left !== right;
    return isMixed ? { kind: 'syntax', name: 'mixed-numbers', words: `a comparison of ${left} and ${right}` } : null;
  }
  const opaque =
    /^_[=!]=_$/.test(name) && scope.get('self') && args.map(calledIn).find((one) => GIVES_OPAQUE.test(one));
  if (opaque) {
    const operator = name.slice(1, -1);
    // A URL came to have a size. The others only got an estimate for `==`.
    const row = operator === '==' || opaque === 'url' ? 'opaque-equality' : 'opaque-inequality';
    return { kind: 'syntax', name: row, words: `${operator} on the result of ${opaque}()` };
  }
  if (!/^[a-z]/i.test(name)) return null;
  const qualified = target?.exprKind.case === 'identExpr' ? `${target.exprKind.value.name}.${name}` : name;
  const called = isGlobal(qualified) ? qualified : name;
  return {
    kind: target && called === name ? 'member' : 'global',
    name: called,
    args: args.length,
    words: `${called}()`,
  };
}

function constructsOf(text: string, self: Part | undefined, isGlobal: (name: string) => boolean): Construct[] {
  const { plain, hasOptionals } = withoutOptionals(text);
  const found: Construct[] = hasOptionals ? [{ kind: 'syntax', name: 'optional', words: 'optional syntax (.?)' }] : [];
  function visit(expression: Expression, scope: Scope, inLoop = false): void {
    const construct = constructAt(expression, scope, isGlobal);
    // Inside a macro's loop, servers never checked that both numbers have one type.
    if (construct && !(inLoop && construct.name === 'mixed-numbers')) found.push(construct);
    const inner = scopeInside(expression, scope);
    const step = expression.exprKind.case === 'comprehensionExpr' ? expression.exprKind.value.loopStep : null;
    for (const child of childrenOf(expression)) if (child) visit(child, inner, inLoop || child === step);
  }
  const { expr, sourceInfo } = parse(plain);
  visit(expr, new Map(['self', 'oldSelf'].map((name) => [name, self])));
  for (const call of Object.values(sourceInfo?.macroCalls ?? {})) {
    const macro = constructAt(call, new Map(), isGlobal);
    if (macro) found.push(macro);
  }
  return found;
}

/** Marks an expression with what it uses, as fields that a release before each one's own rejects. */
export function celReader(features: CelFeature[]): ReadCel {
  const rows = new Map(Object.entries(groupBy(features, ({ kind, name }) => `${kind} ${name}`)));
  const isGlobal = (name: string) => rows.has(`global ${name}`);
  // Verdicts are kept by a field's identity.
  const fieldOf = memoize((key: string): Field => {
    const [detail, from, gate] = JSON.parse(key) as [string, string | null, string | null];
    const needs: Need[] = [{ gate: null, off: 'rejected', ...(from && { to: addMinors(from, -1) }) }];
    if (from && gate) needs.push({ gate, off: 'rejected', from });
    return { type: '', path: '', detail, needs };
  });

  // What the oldest server that was tried takes may be older still, so it dates nothing.
  const [oldest] = features.flatMap(({ from }) => from ?? []).sort(compareVersions);

  function needOf({ kind, name, args, words }: Construct, place: CelPlace): Field | [] {
    const here = rows.get(`${kind} ${name}`)?.filter(({ places }) => places?.includes(place) ?? true) ?? [];
    const row = here.find((one) => one.args === args) ?? here.find((one) => one.args === undefined);
    if (row && row.from === oldest) return [];
    const form = row?.args === undefined ? words : `${words} of ${row.args} arguments`;
    return fieldOf(
      JSON.stringify(row?.from ? [form, row.from, row.gate] : [`${words} (which no known release has there)`, null]),
    );
  }

  return (struct, type) => {
    const [place, ...keys] = HOLDERS[unversioned(type)] ?? [];
    const expressions = keys.flatMap((key) => struct.get(key) ?? []).filter(({ text }) => text?.trim());
    return expressions.map((part) => {
      const self = place === 'crd' ? (struct.parent?.parent ?? undefined) : undefined;
      const [error, constructs] = attempt<Construct[], Error>(() => constructsOf(part.text!, self, isGlobal));
      if (error)
        throw new Unjudged('unparsed', `One of its CEL expressions does not parse: ${part.text!.trim().slice(0, 60)}`);
      const needed = uniq(constructs.flatMap((one) => needOf(one, place!)));
      // Where no release that was asked about refuses any, the last is named: so that is the newest.
      return [part, sortBy(needed, [({ needs: [first] }) => (first!.to ? versionOrder(first!.to) : Infinity)])];
    });
  };
}
