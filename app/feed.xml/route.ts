import { feed } from '@/lib/api/download';

export const GET = feed(({ catalog }) => ({
  id: 'changes',
  title: 'Kubernetes feature gate changes',
  path: '/',
  gates: catalog.gates,
}));
