const DAY = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', year: 'numeric', timeZone: 'UTC' });

/** "11 Dec 2024". */
export const describeDate = (isoDate: string): string => DAY.format(new Date(isoDate));
