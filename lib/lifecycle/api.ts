import { compareVersions, minorOf } from './version';

/** Consecutive minors, both ends included. An end that is left out is open. */
export interface Span {
  from?: string;
  to?: string;
}

export const inSpan = ({ from, to }: Span, version: string): boolean =>
  (!from || compareVersions(from, minorOf(version)) <= 0) && (!to || compareVersions(minorOf(version), to) <= 0);

export const inSpans = (spans: Span[], version: string): boolean => spans.some((span) => inSpan(span, version));

/** One key of an API type. */
export interface Member {
  /** The type of its value, or of each item. Left out for scalars and free-form values. */
  type?: string;
  shape?: 'list' | 'map';
  /** A scalar whose `false`, `0` or `""` is kept. Any other scalar takes those for unset. */
  keepsZero?: true;
  /** Nothing below it is read strictly, so an unknown field there is dropped. */
  lenient?: true;
  /** Left out where every release of its type has it. */
  in?: Span[];
}

/** A kind in one API version. */
export interface ApiKind {
  apiVersion: string;
  kind: string;
  /** Null for a kind that was gone before the field data begins. */
  type: string | null;
  /** Where an API server can serve it. */
  served: Span[];
  /** False where the API version must be named in `--runtime-config`. */
  byDefault: boolean;
}

/** What the API types of the built-in kinds hold. */
export interface ApiSchema {
  /** The minors that were read. */
  from: string;
  to: string;
  /** The pre-release that stands for `to`, where the release itself was not read. */
  preRelease: string | null;
  kinds: ApiKind[];
  /** By Go package and name, such as `core/v1.PodSpec`. */
  types: Record<string, Record<string, Member>>;
}

/** `core/v1.PodSpec` is `core.PodSpec` in every API version. */
export const unversioned = (type: string): string => type.replace(/\/\w+\./, '.');
