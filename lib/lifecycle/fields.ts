import { sortBy, uniq, uniqBy } from 'es-toolkit';
import { inSpan, inSpans, unversioned, type ApiSchema, type Span } from './api';
import { placesOf, type Place } from './field-places';

/** What a cluster does with an object, from the best to the worst. */
export const OUTCOMES = ['works', 'dropped', 'node-refused', 'rejected', 'unknown-field', 'not-served'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** What a field needs in some releases, and what happens without it. */
export interface Need extends Span {
  /** Null where no gate helps. */
  gate: string | null;
  off: 'dropped' | 'node-refused' | 'rejected' | 'not-served';
  /** For a gate that tightens validation: `off` is what happens while it is on. */
  inverted?: boolean;
  /** Kinds in which the API server stores it all the same, though it takes no effect, as in a CronJob's template. */
  storedIn?: string[];
}

/** A test of a value. With no part given, any value passes. */
export interface ValueTest {
  values?: string[];
  /** A regular expression. */
  pattern?: string;
  /** An address or a range that programs read in different ways. */
  ambiguousIp?: boolean;
  /** For a list: it has more items than this. */
  moreThan?: number;
  /** For a list: its items, with a space between them, have more characters than this. */
  longerThan?: number;
}

/** A test of another part of the same type. As far as its path and the field's agree, it means the same list item. */
export interface Condition extends ValueTest {
  path: string;
  /** The value must be the name of an item that has this path, such as `volumes.image`. */
  nameOf?: string;
  /** It holds where nothing at `path` passes the test. */
  not?: boolean;
}

export const NODE_PARTS = ['kubelet', 'runtime', 'kube-proxy', 'driver'] as const;
export type NodePart = (typeof NODE_PARTS)[number];

/** A path, a value, a relaxed validation or a whole kind. It belongs to its type, wherever that type is used. */
export interface Field extends ValueTest {
  /** Without a version: `core.PodSpec`. */
  type: string;
  /** From the type, with no list indexes. Empty for a whole kind. */
  path: string;
  when?: Condition[];
  /** Where it does not hold in every kind that has the type. */
  kinds?: string[];
  /** In words, what its tests and `when` pick out: "with a colon or other punctuation". */
  detail?: string;
  /** Of several that are not met, the first decides the outcome. */
  needs: Need[];
  /** What must support it besides the control plane. */
  alsoNeeds?: NodePart[];
  /** Which runtime or driver will do, where that is known: "the CSI driver ebs.csi.aws.com". */
  support?: Partial<Record<NodePart, string>>;
  /** A kubelet whose gate is off refuses the Pod, whatever the value. */
  kubeletRefuses?: boolean;
  /** A sentence on what to use in its place. */
  instead?: string;
  /** The releases that store what is below it without validation, so that only what is made from it is rejected. */
  unvalidated?: Span;
  /** The value that means the same as leaving the field out. */
  defaultValue?: string;
  /** A small manifest of our own, in YAML. */
  example?: string;
}

export interface FieldData extends ApiSchema {
  fields: Field[];
}

/** A field, as a gate's page lists it. */
export interface GateField {
  /** `Pod spec.hostUsers`, or `ResourceClaim` for a whole kind. */
  label: string;
  /** The kind that `path` starts from. */
  kind: string;
  /** `spec.containers[].lifecycle.preStop.sleep`. Empty for a whole kind. */
  path: string;
  /** Up to three other paths in that kind, leaving out the same path in another list of containers. */
  alsoAt: string[];
  /** Empty where any value needs the gate. */
  values: string[];
  detail: string | null;
  /** Every kind that holds it, `kind` first. */
  kinds: string[];
  /** Its path in each of them, such as `spec.template.spec.hostUsers`. */
  paths: string[];
  /** Every gate that it needs in some release. */
  gates: string[];
  /** What the API server does while this gate is off. */
  off: Need['off'];
  /** The cluster writes it, so a manifest has no use for it. */
  status: boolean;
  alsoNeeds: NodePart[];
  example: string | null;
}

export const gatesOfField = ({ needs }: Pick<Field, 'needs'>): string[] =>
  uniq(needs.flatMap(({ gate }) => gate ?? []));

const SELDOM_WRITTEN = /(init|ephemeral)Container|postStart|downwardAPI|^spec\.resources\./g;
const isStatus = ({ path }: Place): boolean => /(^|\.)status\b/.test(path);

/** The place that people use first. A kind that only embeds another's status does not stand for it. */
const byUse = (places: Place[]): Place[] =>
  sortBy(places, [
    (place) => Number(isStatus(place)) + Number(place.path.includes('.status.')),
    ({ kind }) => Number(kind !== 'Pod'),
    ({ path }) => path.match(SELDOM_WRITTEN)?.length ?? 0,
  ]);

function otherPaths([first, ...others]: Place[]): string[] {
  const own = [first!, ...others.filter(({ kind }) => kind === first!.kind)].map(({ path }) => path);
  return uniqBy(own, (path) => path.replace(/(initC|ephemeralC|c)ontainer/, '')).slice(1, 4);
}

/** What people write comes first, and status last. */
export function fieldsOf(data: FieldData, gate: string): GateField[] {
  const listed = data.fields.flatMap((field): GateField[] => {
    const need = field.needs.findLast((one) => one.gate === gate);
    const places = need ? byUse(placesOf(data, field)) : [];
    if (!need || !places[0]) return [];
    const { kind, path } = places[0];
    return [
      {
        label: `${kind} ${path}`.trim(),
        kind,
        path,
        alsoAt: otherPaths(places),
        values: field.values ?? [],
        detail: field.detail ?? null,
        kinds: uniq(places.map((place) => place.kind)),
        paths: uniq(places.map((place) => place.path)),
        gates: gatesOfField(field),
        off: need.off,
        status: isStatus(places[0]),
        alsoNeeds: field.alsoNeeds ?? [],
        example: field.example ?? null,
      },
    ];
  });
  return sortBy(listed, [({ status }) => Number(status)]);
}

/** The API versions to name in `--runtime-config` for the gate's kinds: the newest of each that has no default one. */
export function apiVersionsFor(data: FieldData, gate: string, release: string): string[] {
  const wholeKinds = data.fields.filter(
    ({ path, needs }) => path === '' && needs.some((need) => need.gate === gate && inSpan(need, release)),
  );
  return uniq(
    wholeKinds.flatMap((field) => {
      const served = data.kinds.filter(
        ({ type, served }) => type && unversioned(type) === field.type && inSpans(served, release),
      );
      // Kinds are in the order of their versions' names, which puts alpha before beta.
      return served.some(({ byDefault }) => byDefault) ? [] : (served.at(-1)?.apiVersion ?? []);
    }),
  );
}
