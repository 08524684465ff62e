import type english from '../en/learn';

export default {} satisfies typeof english;
