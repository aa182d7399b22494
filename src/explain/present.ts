export { asJson, asText } from '../evaluate/types/all.ts';
