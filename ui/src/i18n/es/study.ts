import type english from '../en/study';

export default {} satisfies typeof english;
