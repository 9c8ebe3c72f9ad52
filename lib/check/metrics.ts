export * from '@/lib/rules/metrics';
