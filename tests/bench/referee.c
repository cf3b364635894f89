/* Plays matches in any game that is written as a rules file, and is the fixed MCTS opponent.
 *
 *   cc -O2 -DRULES='"../../rules/breakthrough.c"' referee.c -o referee -lm
 *   ./referee paths DEPTH                                  counts the paths of 1 to DEPTH whole
 * turns
 *   ./referee match PAIRS OPENING SEED PLAYER OPPONENT     PAIRS starts of OPENING random moves,
 * from both sides
 *   ./referee bot mcts:1000                                answers one move list per line, as a
 * cmd: bot
 *
 * A player is `random`, `mcts:PLAYOUTS`, or a shell command that answers one move list per line.
 * OPPONENT may be `mcts:equal`, which thinks for as long as PLAYER has on average, or `mcts:10x`
 * for ten times that.
 */
#define _POSIX_C_SOURCE 200809L
#include <math.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define GAME_CELLS (GAME_ROWS * GAME_COLUMNS)
#define GAME_STEP(from, to) (((from) + 1) * GAME_CELLS + (to))
#define GAME_BUTTON(index) ((GAME_CELLS + 1) * GAME_CELLS + (index))
#define GAME_TO(move) ((move) % GAME_CELLS)
#define GAME_FROM(move) ((move) / GAME_CELLS - 1)
#include RULES

enum {
  REF_MOVES = 1024,
  REF_LENGTH = 1000,
  REF_NODES = 1 << 24,
  REF_DRAW = 3,
  REF_TEXT = 32 * REF_LENGTH
};

static void ref_fail(const char* what, const char* detail) {
  fprintf(stderr, "referee: %s: %s\n", what, detail);
  exit(2);
}

static double ref_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec + now.tv_nsec / 1e9;
}

static int ref_below(uint64_t* state, int count) {
  *state = *state * 6364136223846793005u + 1442695040888963407u;
  return (int)((*state >> 32) * (uint64_t)count >> 32);
}

static Game ref_start(void) {
  Game game;
  memset(&game, 0, sizeof game);
  game.side = 1;
  game_start(&game);
  return game;
}

static int ref_random_move(const Game* game, uint64_t* random) {
  int moves[REF_MOVES];
  return moves[ref_below(random, game_moves(game, moves))];
}

/* Names */

static inline int ref_word(const char* words, int index, char* out) {
  for (words += strspn(words, " "); index > 0; index--)
    words += strcspn(words, " "), words += strspn(words, " ");
  return sprintf(out, "%.*s", (int)strcspn(words, " "), words);
}

static int ref_cell_name(int cell, char* out) {
#ifdef GAME_CELL_NAMES
  return ref_word(GAME_CELL_NAMES, cell, out);
#else
  return sprintf(out, "%c%d", 'a' + cell % GAME_COLUMNS, cell / GAME_COLUMNS + 1);
#endif
}

static int ref_move_name(int move, char* out) {
#ifdef GAME_BUTTONS
  if (move >= GAME_BUTTON(0)) return ref_word(GAME_BUTTONS, move - GAME_BUTTON(0), out);
#endif
  int length = 0;
  if (GAME_FROM(move) >= 0) length = ref_cell_name(GAME_FROM(move), out), out[length++] = '-';
  return length + ref_cell_name(GAME_TO(move), out + length);
}

static int ref_named_move(const Game* game, const char* name) {
  int moves[REF_MOVES];
  for (int i = game->result ? 0 : game_moves(game, moves); i-- > 0;) {
    char known[64];
    ref_move_name(moves[i], known);
    if (!strcmp(known, name)) return moves[i];
  }
  return -1;
}

/* UCT with random playouts, which also backs up proved results. */

typedef struct {
  int move, first_child, children, visits;
  float points; /* for the side that made the move */
  int proved;   /* a result, or 0 */
} RefNode;

static RefNode ref_tree[REF_NODES];
static int ref_used;
static uint64_t ref_luck = 1;

static float ref_points(int result, int side) {
  return result == side ? 1 : result == REF_DRAW ? 0.5f : 0;
}

static void ref_expand(RefNode* node, const Game* game) {
  int moves[REF_MOVES];
  node->first_child = ref_used;
  node->children = game_moves(game, moves);
  for (int left = node->children; left > 0; left--) {
    int pick = ref_below(&ref_luck, left);
    ref_tree[ref_used++] = (RefNode){.move = moves[pick]};
    moves[pick] = moves[left - 1];
  }
}

static RefNode* ref_select(const RefNode* node, int side) {
  RefNode* best = NULL;
  float highest = -1, log_visits = logf((float)node->visits + 1);
  for (RefNode* child = ref_tree + node->first_child;
       child < ref_tree + node->first_child + node->children; child++) {
    if (child->visits == 0) return child;
    float urge = child->proved
                     ? ref_points(child->proved, side)
                     : child->points / child->visits + 0.7f * sqrtf(log_visits / child->visits);
    if (urge > highest) highest = urge, best = child;
  }
  return best;
}

static int ref_proved(const RefNode* node, int side) {
  int best = 3 - side;
  for (const RefNode* child = ref_tree + node->first_child;
       child < ref_tree + node->first_child + node->children; child++) {
    if (child->proved == side) return side;
    if (!child->proved) best = 0;
    if (child->proved == REF_DRAW && best) best = REF_DRAW;
  }
  return best;
}

static int ref_visit(RefNode* node, Game* game) {
  if (game->result) node->proved = game->result;
  if (node->proved) return node->proved;
  if (node != ref_tree &&
      (node->visits == 0 || (!node->children && ref_used > REF_NODES - REF_MOVES))) {
    for (int length = 0; !game->result && length < REF_LENGTH; length++)
      game_play(game, ref_random_move(game, &ref_luck));
    return game->result ? game->result : REF_DRAW;
  }
  if (!node->children) ref_expand(node, game);
  int side = game->side;
  RefNode* child = ref_select(node, side);
  game_play(game, child->move);
  int result = ref_visit(child, game);
  child->visits++;
  child->points += ref_points(result, side);
  if (child->proved) node->proved = ref_proved(node, side);
  return result;
}

static int ref_mcts(const Game* game, int playouts, double deadline) {
  RefNode* root = ref_tree;
  *root = (RefNode){0};
  ref_used = 1;
  do {
    Game copy = *game;
    ref_visit(root, &copy);
  } while (++root->visits < playouts && !root->proved &&
           (root->visits % 8 || ref_now() < deadline));
  int move = -1;
  double highest = -2e9;
  for (RefNode* child = ref_tree + 1; child <= ref_tree + root->children; child++) {
    double rank = child->visits + child->points / (child->visits + 1);
    if (child->proved && child->proved != REF_DRAW)
      rank += child->proved == game->side ? 1e9 : -1e9;
    if (rank > highest) highest = rank, move = child->move;
  }
  return move;
}

/* Players and matches */

typedef struct {
  const char* name;
  FILE *to, *from;
  double seconds, moves, playouts;
} RefPlayer;

static void ref_launch(RefPlayer* player) {
  int down[2], up[2];
  if (pipe(down) || pipe(up)) ref_fail("no pipe for", player->name);
  if (fork() == 0) {
    dup2(down[0], 0), dup2(up[1], 1), close(down[1]), close(up[0]);
    execl("/bin/sh", "sh", "-c", player->name, (char*)NULL);
    _exit(127);
  }
  close(down[0]), close(up[1]);
  player->to = fdopen(down[1], "w"), player->from = fdopen(up[0], "r");
}

static int ref_ask(RefPlayer* player, const Game* game, const char* history, double equal_seconds) {
  double start = ref_now();
  int move;
  if (!strcmp(player->name, "random")) {
    move = ref_random_move(game, &ref_luck);
  } else if (!strncmp(player->name, "mcts:", 5)) {
    int number = atoi(player->name + 5), timed = !number || strchr(player->name, 'x');
    move = timed ? ref_mcts(game, 1 << 30, start + equal_seconds * (number ? number : 1))
                 : ref_mcts(game, number, INFINITY);
    player->playouts += ref_tree->visits;
  } else {
    char answer[256];
    int starting = !player->to; /* its start is not thinking time */
    if (starting) ref_launch(player);
    fprintf(player->to, "%s\n", history), fflush(player->to);
    if (!fgets(answer, sizeof answer, player->from)) ref_fail("no answer from", player->name);
    answer[strcspn(answer, "\r\n")] = 0;
    if ((move = ref_named_move(game, answer)) < 0)
      fprintf(stderr, "after%s\n", history), ref_fail("not a legal move", answer);
    if (starting) return move;
  }
  player->seconds += ref_now() - start, player->moves++;
  return move;
}

static void ref_match(int pairs, int opening, uint64_t seed, RefPlayer player, RefPlayer opponent) {
  static char history[REF_TEXT];
  int counts[3] = {0};
  for (int played = 0; played < 2 * pairs; seed++)
    for (int side = 1; side <= 2; side++) {
      uint64_t random = seed * 0x9e3779b97f4a7c15u;
      Game game = ref_start();
      int length = 0, used = history[0] = 0;
      for (; !game.result && length < REF_LENGTH; length++) {
        int move = length < opening ? ref_random_move(&game, &random)
                   : game.side == side
                       ? ref_ask(&player, &game, history, 0)
                       : ref_ask(&opponent, &game, history,
                                 player.moves ? player.seconds / player.moves : 0.01);
        if (used) history[used++] = ' ';
        used += ref_move_name(move, history + used);
        game_play(&game, move);
      }
      if (length > opening)
        played++, counts[(int)(2 * ref_points(game.result ? game.result : REF_DRAW, side))]++;
    }
  printf(
      "{\"score\": %.3f, \"wins\": %d, \"draws\": %d, \"losses\": %d, \"player_ms\": %.2f, "
      "\"opponent_ms\": %.2f, \"opponent_playouts\": %.0f}\n",
      (counts[2] + counts[1] / 2.0) / (2 * pairs), counts[2], counts[1], counts[0],
      1e3 * player.seconds / player.moves, 1e3 * opponent.seconds / opponent.moves,
      opponent.playouts / opponent.moves);
}

static void ref_bot(RefPlayer player) {
  static char line[REF_TEXT];
  while (fgets(line, sizeof line, stdin)) {
    Game game = ref_start();
    for (char* name = strtok(line, " ,\r\n"); name; name = strtok(NULL, " ,\r\n")) {
      int move = ref_named_move(&game, name);
      if (move < 0) ref_fail("not a legal move", name);
      game_play(&game, move);
    }
    if (game.result) ref_fail("no move to make", "the game is over");
    ref_move_name(ref_ask(&player, &game, "", 0), line);
    puts(line), fflush(stdout);
  }
}

static long long ref_paths(const Game* game, int depth) {
  if (depth == 0) return 1;
  int moves[REF_MOVES];
  long long paths = 0;
  for (int i = game->result ? 0 : game_moves(game, moves); i-- > 0;) {
    Game next = *game;
    game_play(&next, moves[i]);
    paths += ref_paths(&next, depth - (next.result || next.side != game->side));
  }
  return paths;
}

int main(int argc, char** argv) {
  signal(SIGPIPE, SIG_IGN);
  Game start = ref_start();
  if (argc == 3 && !strcmp(argv[1], "paths"))
    for (int depth = 1; depth <= atoi(argv[2]); depth++) printf("%lld\n", ref_paths(&start, depth));
  else if (argc == 3 && !strcmp(argv[1], "bot"))
    ref_bot((RefPlayer){.name = argv[2]});
  else if (argc == 7 && !strcmp(argv[1], "match"))
    ref_match(atoi(argv[2]), atoi(argv[3]), strtoull(argv[4], NULL, 10),
              (RefPlayer){.name = argv[5]}, (RefPlayer){.name = argv[6]});
  else
    ref_fail("usage", "paths DEPTH | match PAIRS OPENING SEED PLAYER OPPONENT | bot PLAYER");
  return 0;
}
