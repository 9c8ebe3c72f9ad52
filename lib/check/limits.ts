export * from '@/lib/input/limits';
