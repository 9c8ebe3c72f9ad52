export * from '@/lib/rules/facts';
