/* Side 1 joins the top to the bottom, and side 2 the left to the right. There is no draw.
 *
 * In place of its first move, the second player may swap: the first stone becomes its own, and is
 * mirrored so that it lies between its new owner's edges as it did between the old one's. */
#define GAME_TITLE "Hex"
#define GAME_GOAL "Join the two edges of your colour with a chain of stones."
#define GAME_ROWS 11
#define GAME_COLUMNS 11
#define GAME_LOOK "hexagons"
#define GAME_EDGES "xoxo"
#define GAME_BUTTONS "swap"
#define GAME_FEATURES 7

enum { SIZE = 11, SWAP = GAME_BUTTON(0) };

typedef struct {
  signed char cells[SIZE * SIZE];
  signed char joined[SIZE * SIZE]; /* 1 for a stone with a chain to its side's top or left edge */
  int side, result;
  int moves_made;
} Game;

/* A cell's six neighbours, clockwise: so many rows down, and so many columns to the right. */
static const int ways[6][2] = {{-1, 0}, {-1, 1}, {0, 1}, {1, 0}, {1, -1}, {0, -1}};

/* -1 if it is off the board. */
static int neighbour(int cell, int way) {
  int row = cell / SIZE + ways[way][0], column = cell % SIZE + ways[way][1];
  return row >= 0 && row < SIZE && column >= 0 && column < SIZE ? row * SIZE + column : -1;
}

void game_start(Game* game) { (void)game; }

int game_moves(const Game* game, int* moves) {
  int count = 0;
  for (int cell = 0; cell < GAME_CELLS; cell++) {
    moves[count] = cell;
    count += game->cells[cell] == 0; /* Only an empty cell stays in the list. */
  }
  if (game->moves_made == 1) moves[count++] = SWAP;
  return count;
}

/* How far `cell` lies from the mover's top or left edge. */
static int distance(const Game* game, int cell) {
  return game->side == 1 ? cell / SIZE : cell % SIZE;
}

static int is_own(const Game* game, int cell) {
  return cell >= 0 && game->cells[cell] == game->side;
}

/* Marks a stone and its whole chain as joined. If that reaches the far edge, the mover has won. */
static void join(Game* game, int cell) {
  game->joined[cell] = 1;
  if (distance(game, cell) == SIZE - 1) game->result = game->side;
  for (int way = 0; way < 6; way++) {
    int next = neighbour(cell, way);
    if (is_own(game, next) && !game->joined[next]) join(game, next);
  }
}

static void place(Game* game, int cell) {
  int joins = distance(game, cell) == 0;
  for (int way = 0; way < 6; way++) {
    int next = neighbour(cell, way);
    if (is_own(game, next) && game->joined[next]) joins = 1;
  }
  game->cells[cell] = (signed char)game->side;
  if (joins) join(game, cell);
}

void game_play(Game* game, int move) {
  if (move == SWAP) {
    int first = 0;
    while (game->cells[first] == 0) first++;
    game->cells[first] = game->joined[first] = 0;
    move = first % SIZE * SIZE + first / SIZE;
  }
  place(game, move);
  game->moves_made++;
  game->side = 3 - game->side;
}

/* ---- The rules end here. The rest shows the network what is linked to each edge. ----
 *
 * Two cells are linked if they touch, or if they share two empty neighbours: when the opponent
 * takes one of those, the other is left. Players call that a bridge. */

enum { NEAR_EDGE = 1, FAR_EDGE = 2, BOTH_EDGES = 4, MAY_SWAP = 64 };
enum { WIDE = SIZE + 2, WALL = 3 };

/* The board with a wall around it, so that every cell has six neighbours. */
typedef struct {
  signed char cells[WIDE * WIDE];
  unsigned char links[3][WIDE * WIDE]; /* for each side, the edges that a cell is linked to */
} Map;

/* Links a stone of `side`, or an empty cell where one could go, and all that follows from it. */
static void link_to(Map* map, int side, int edge, int at) {
  static const int steps[7] = {-WIDE, 1 - WIDE, 1, WIDE, WIDE - 1, -1, -WIDE};
  if (map->links[side][at] & edge) return;
  if (map->cells[at] == 0 || map->cells[at] == side) map->links[side][at] |= edge;
  if (map->cells[at] != side) return;
  for (int way = 0; way < 6; way++) {
    int one = steps[way], other = steps[way + 1];
    link_to(map, side, edge, at + one);
    if (map->cells[at + one] == 0 && map->cells[at + other] == 0)
      link_to(map, side, edge, at + one + other);
  }
}

/* An edge's cells lie `along` from each other, and the next row lies `inward` from them. */
static void link_edge(Map* map, int side, int edge, int corner, int along, int inward) {
  for (int i = 0, at = corner; i < SIZE; i++, at += along) {
    link_to(map, side, edge, at);
    if (map->cells[at] == 0 && map->cells[at + along] == 0) link_to(map, side, edge, at + inward);
  }
}

static int with_both(int edges) {
  return edges == (NEAR_EDGE | FAR_EDGE) ? edges | BOTH_EDGES : edges;
}

/* Three bits for the mover, three for the opponent, and one on a stone that may be swapped. */
void game_features(const Game* game, unsigned char* bits) {
  Map map = {{0}, {{0}}};
  for (int at = 0; at < WIDE * WIDE; at++) map.cells[at] = WALL;
  for (int row = 0; row < SIZE; row++)
    for (int column = 0; column < SIZE; column++)
      map.cells[(row + 1) * WIDE + column + 1] = game->cells[row * SIZE + column];

  int top_left = WIDE + 1, bottom_right = SIZE * WIDE + SIZE;
  link_edge(&map, 1, NEAR_EDGE, top_left, 1, WIDE);
  link_edge(&map, 1, FAR_EDGE, bottom_right, -1, -WIDE);
  link_edge(&map, 2, NEAR_EDGE, top_left, WIDE, 1);
  link_edge(&map, 2, FAR_EDGE, bottom_right, -WIDE, -1);

  const unsigned char *mine = map.links[game->side], *theirs = map.links[3 - game->side];
  for (int row = 0; row < SIZE; row++)
    for (int column = 0; column < SIZE; column++) {
      int at = (row + 1) * WIDE + column + 1;
      bits[row * SIZE + column] = (unsigned char)(with_both(mine[at]) | with_both(theirs[at]) << 3);
    }
  for (int cell = 0; cell < GAME_CELLS && game->moves_made == 1; cell++)
    if (game->cells[cell] != 0) bits[cell] |= MAY_SWAP;
}
