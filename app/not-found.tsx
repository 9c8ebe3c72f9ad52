export { NotFoundPage as default } from '@/components/frame/not-found-page';

export const metadata = { title: 'Not found' };
