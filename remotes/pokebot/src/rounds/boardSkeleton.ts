/** The heights of a board and its first guesses, while a round loads. */
export const BOARD_SKELETON = ['28rem', '9rem', '9rem'];
