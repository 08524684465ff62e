import type english from '../en/puzzles';

export default {} satisfies typeof english;
