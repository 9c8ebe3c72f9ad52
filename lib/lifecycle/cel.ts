/** Where an API server compiles a CEL expression. Each place has an environment of its own. */
export const CEL_PLACES = ['crd', 'admission', 'mutation', 'device'] as const;
export type CelPlace = (typeof CEL_PLACES)[number];

/** A function, a macro or a piece of syntax, and the first release that takes it in a new expression. */
export interface CelFeature {
  /** `global` is `f(x)`, also with a namespace as in `sets.contains`; `member` is `x.f()`. */
  kind: 'global' | 'member' | 'syntax';
  name: string;
  /** How many arguments, where another count came in another release. */
  args?: number;
  /** Left out where it holds in every place. */
  places?: CelPlace[];
  /** Null where no known release takes it there. */
  from: string | null;
  /** A gate that must be on as well. */
  gate?: string;
  /** `binary`: a real server of `from` took it, and the nearest older one that was tried refused it. */
  basis: 'binary' | 'source';
  /** An expression that needs it, and nothing newer. The differential sends it to real servers. */
  example?: string;
}
