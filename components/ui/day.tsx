import { describeDate } from '@/lib/text/dates';

export const Day = ({ date, otherwise = 'date not known' }: { date: string | null; otherwise?: string }) =>
  date ? <time dateTime={date}>{describeDate(date)}</time> : <span className="muted small">{otherwise}</span>;
