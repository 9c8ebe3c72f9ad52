import { feed } from '@/lib/api/download';

export const GET = feed(({ library }) => ({
  id: 'changes',
  title: 'Kubernetes feature gate changes',
  path: '/',
  gates: library.gates,
}));
