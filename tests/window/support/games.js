// Games to set a scene with.

/** Ultimate, 36 moves in: two boards won, and X to play in board 7. */
export const MIDGAME =
  '5-1 1-2 2-2 2-9 9-8 8-2 2-4 4-2 2-6 6-3 3-1 1-6 6-8 8-8 8-9 9-2 2-1 1-7 7-1 1-5 5-7 7-6 6-6 6-2 ' +
  '2-3 3-6 6-1 1-1 1-3 3-7 7-7 7-2 4-5 5-5 5-4 4-7';

/** The same game to its drawn end, with empty cells left in won boards. */
export const DRAWN_GAME =
  `${MIDGAME} 7-5 4-1 1-9 9-1 1-8 8-4 4-6 6-5 9-9 9-6 6-7 7-9 9-7 7-8 8-7 7-3 3-8 8-5 4-3 3-3 ` +
  '3-5 4-9 4-4 6-4 3-4 3-9 1-4 6-9';

/** 3×3, which O loses by force with the first move. */
export const LOST_BY_O = 'a1 b1 b2 c3 a3 a2 c1';
