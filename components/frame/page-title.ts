export const pageTitle = (title: string): string => `${title} · Gatewatch`;
