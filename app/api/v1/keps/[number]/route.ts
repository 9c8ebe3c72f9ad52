import { ENDPOINTS } from '@/lib/api/endpoints';

export const { GET } = ENDPOINTS.getKep;
