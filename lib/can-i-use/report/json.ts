import { omit } from 'es-toolkit';
import type { Report } from '../ask';
import { answerText } from './sentences';

export const reportJson = (report: Report) => ({ answer: answerText(report), ...omit(report, ['readers']) });
