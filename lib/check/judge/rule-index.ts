export * from '@/lib/rules/rule-index';
