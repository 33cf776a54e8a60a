// The cheapest game that boardgame.io can serve: a move adds one to a number, and ends the turn.
export const SEATS = 5;

export const trivialGame = (state) => ({
  name: "trivial",
  deltaState: true,
  disableUndo: true,
  setup: () => ({ ...state, count: 0 }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    count: {
      client: false,
      move: ({ G }) => {
        G.count += 1;
      },
    },
  },
});
