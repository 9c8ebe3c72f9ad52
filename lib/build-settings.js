// What `npm run export` tells the build. Next compiles these in, so the browser knows them too.

/** The site is being written as files, so no server will read a request. */
export const IS_STATIC_SITE = process.env.NEXT_PUBLIC_STATIC_SITE === 'true';

/** The sub-path that it is served under, such as `/gatewatch`. */
export const BASE_PATH = process.env.NEXT_PUBLIC_BASE_PATH ?? '';
