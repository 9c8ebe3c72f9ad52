export interface Notice {
  /** Null for a notice about the whole check. */
  file: string | null;
  line: number | null;
  message: string;
  /** The file may hold settings, and was not read. The check is then no pass. */
  unread?: true;
  /** Why a part of the file that may hold settings was not understood. */
  gap?: string;
}

export const locationOf = ({ file, line }: Pick<Notice, 'file' | 'line'>): string =>
  [file, line].filter(Boolean).join(':');

export const noticeText = (notice: Notice): string => [locationOf(notice), notice.message].filter(Boolean).join(': ');
