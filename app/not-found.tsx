import { Missing } from '@/components/ui/missing';

export const metadata = { title: 'Not found' };

export default function NotFound() {
  return <Missing message="There is no page at this address." />;
}
