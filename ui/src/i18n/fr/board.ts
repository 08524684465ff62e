export { default } from '../en/board';
