export { readValue, writeValue } from './types/all.ts';
