import type english from '../en/about';

export default {} satisfies typeof english;
