import type english from '../en/library';

export default {} satisfies typeof english;
