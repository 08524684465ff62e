export { default } from '../en/settings';
