export interface Series {
  name: string;
  colour: string;
  /** Drawn as an outline: for figures that are lower bounds. */
  hollow?: boolean;
}

export interface Datum {
  value: number;
  /** The value in words, for the tooltip and the table. */
  text: string;
  /** The gates behind it. */
  href: string;
}

export interface ChartModel {
  title: string;
  /** What one row is: a release, a SIG, a gate. */
  subject: string;
  shape: 'stacked-columns' | 'stacked-bars' | 'paired-bars';
  unit?: string;
  series: Series[];
  /** Each has one datum, or null, for each series. */
  rows: { label: string; data: (Datum | null)[] }[];
}
