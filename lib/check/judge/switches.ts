export * from '@/lib/rules/switches';
