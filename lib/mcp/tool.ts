import { z } from 'zod';
import type { Current } from '@/lib/db/current';

export interface Tool<Shape extends z.ZodRawShape = z.ZodRawShape> {
  title: string;
  description: string;
  inputSchema: z.ZodObject<Shape>;
  /** Throws a `RequestError` or an `InputError` that says what to send instead. */
  answer(data: Current, args: z.output<z.ZodObject<Shape>>): object | Promise<object>;
}

/** An unknown argument is refused: ignoring a misspelt filter would give a wrong answer. */
export function tool<Shape extends z.ZodRawShape>(
  { args, ...words }: { title: string; description: string; args: Shape },
  answer: Tool<Shape>['answer'],
): Tool<Shape> {
  const inputSchema = z.strictObject(args, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `There is no argument ${issue.keys.join(' or ')}. Send only: ${Object.keys(args).join(', ')}.`
        : undefined,
  });
  return { ...words, inputSchema, answer };
}

/** One of the API's parameters as an argument. A number is refused, since the release 1.30 would arrive as 1.3. */
export const stringArgument = (parameter: z.ZodString, description = parameter.description!) =>
  z
    .string({ error: `Send a string, in quotes. ${description}` })
    .trim()
    .min(1, `It is empty. ${description}`)
    .pipe(parameter)
    .describe(description);
