/* Plays random games of a rules file that was compiled with the sanitizers, and stops at the first
 * fault. It may die at any moment, so it keeps what it is doing in a file: see trail.h.
 *
 *     checker TRAIL PIECES BUTTONS BOARD OTHER_SIDE
 *
 * BOARD has a 1 for each cell that is part of the board, and a 0 for each other. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <link.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <unistd.h>

#include "compiled_rules.h"
#include "trail.h"

extern const struct noughts_rules noughts_compiled_rules;
void __sanitizer_print_stack_trace(void);

enum { kMostMoves = 1024, kEnoughPositions = 100000, kTicksPerSecond = 10 };

static const struct noughts_rules* const rules = &noughts_compiled_rules;
static volatile struct noughts_trail* trail;
static int cells, pieces, buttons, other_side;
static const char* board;

static void stop(enum noughts_fault fault, long long number) {
  trail->fault = fault;
  trail->number = number;
  _exit(1);
}

/* ---- Endless loops ---- */

static volatile sig_atomic_t ticks, ticks_in_call;

static void on_tick(int signal) {
  (void)signal;
  ++ticks;
  if (++ticks_in_call < kTicksPerSecond) return;
  __sanitizer_print_stack_trace();
  stop(kEndlessLoop, 0);
}

/* ---- State outside Game: the variables of the rules' library may not be written to ---- */

static uintptr_t variables_start, variables_end;
static struct sigaction sanitizers_action;
static volatile sig_atomic_t wrote_a_variable;

static int find_variables(struct dl_phdr_info* library, size_t size, void* unused) {
  (void)size, (void)unused;
  if (strstr(library->dlpi_name, "checked.so") == NULL) return 0;
  const uintptr_t page = sysconf(_SC_PAGESIZE);
  for (const ElfW(Phdr)* part = library->dlpi_phdr; part < library->dlpi_phdr + library->dlpi_phnum;
       ++part) {
    if (part->p_type != PT_LOAD || (part->p_flags & PF_W) == 0) continue;
    variables_start = (library->dlpi_addr + part->p_vaddr) / page * page;
    variables_end = library->dlpi_addr + part->p_vaddr + part->p_memsz;
  }
  return 1;
}

static void protect_variables(int access) {
  /* NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers. */
  mprotect((void*)variables_start, variables_end - variables_start, access);
}

/* A sanitizer that is about to report writes there too, so the call is allowed to go on. */
static void on_bad_access(int signal, siginfo_t* origin, void* context) {
  (void)context;
  const uintptr_t address = (uintptr_t)origin->si_addr;
  if (wrote_a_variable || address < variables_start || address >= variables_end) {
    sigaction(signal, &sanitizers_action, NULL);
    return;
  }
  wrote_a_variable = 1;
  protect_variables(PROT_READ | PROT_WRITE);
  __sanitizer_print_stack_trace();
}

static void set_traps(void) {
  dl_iterate_phdr(find_variables, NULL);
  struct sigaction action = {.sa_sigaction = on_bad_access, .sa_flags = SA_SIGINFO | SA_ONSTACK};
  sigaction(SIGSEGV, &action, &sanitizers_action);
  protect_variables(PROT_READ);
  signal(SIGVTALRM, on_tick);
  const struct timeval tick = {0, 1000000 / kTicksPerSecond};
  setitimer(ITIMER_VIRTUAL, &(struct itimerval){tick, tick}, NULL);
}

/* ---- The calls, each with its checks ---- */

static void enter(enum noughts_function function) {
  trail->function = function;
  ticks_in_call = 0;
}

static void leave(void) {
  if (wrote_a_variable) stop(kWritesVariable, 0);
}

static uint64_t mix(uint64_t hash, uint64_t number) {
  hash = (hash + number + 1) * 0x9e3779b97f4a7c15U;
  return hash ^ hash >> 29;
}

/* Each position has memory of its own, so that a pointer into an earlier one is caught. */
static char* copy_of(const char* game) {
  return memcpy(malloc(rules->game_bytes), game, rules->game_bytes);
}

static void show(const char* game) {
  memcpy((char*)trail->cells, game + rules->cells_offset, cells);
}

/* Returns a hash of what a player sees. */
static uint64_t check_position(const char* game, struct noughts_status status) {
  leave();
  show(game);
  if (status.result < 0 || status.result > 3) stop(kBadResult, status.result);
  if (status.result == 0 && status.side != 1 && status.side != 2) stop(kBadSide, status.side);
  uint64_t hash = mix(status.side, status.result);
  for (int cell = 0; cell < cells; ++cell) {
    const unsigned char piece = game[rules->cells_offset + cell];
    if (piece > pieces) stop(kBadPiece, cell);
    hash = hash * 31 + piece;
  }
  return hash;
}

static void check_move(int move) {
  const int first_button = (cells + 1) * cells;
  if (move < 0 || move >= first_button + buttons) stop(kBadMove, move);
  if (move >= first_button) return;
  if (board[move % cells] == '0' || (move >= cells && board[move / cells - 1] == '0'))
    stop(kMoveOffBoard, move);
  if (move >= cells) trail->has_steps = 1;
}

/* Fills `moves`, returns their count, and adds them and the features to `hash`. */
static int check_moves(const char* game, int* moves, uint64_t* hash) {
  static unsigned last_given[(NOUGHTS_MOST_CELLS + 1) * NOUGHTS_MOST_CELLS + kMostMoves], call;
  char* copy = copy_of(game);
  enter(kGameMoves);
  memset(moves, -1, kMostMoves * sizeof(int));
  const int count = rules->moves(copy, moves);
  leave();
  if (count == 0) stop(kNoMove, 0);
  if (count < 0 || count > kMostMoves) stop(kBadCount, count);
  ++call;
  for (int i = 0; i < count; ++i) {
    check_move(moves[i]);
    if (last_given[moves[i]] == call) stop(kRepeatedMove, moves[i]);
    last_given[moves[i]] = call;
    *hash += mix(0, moves[i]);
  }
  if (memcmp(copy, game, rules->game_bytes) != 0) stop(kChangesGame, 0);
  if (rules->features > 0) {
    unsigned char* bits = calloc(cells, 1);
    enter(kGameFeatures);
    rules->fill_features(copy, bits);
    leave();
    for (int cell = 0; cell < cells; ++cell) {
      if (bits[cell] >> rules->features != 0) stop(kBadFeature, cell);
      *hash = *hash * 31 + bits[cell];
    }
    if (memcmp(copy, game, rules->game_bytes) != 0) stop(kChangesGame, 0);
    free(bits);
  }
  free(copy);
  return count;
}

/* Plays move `number` on `game`, and returns the hash of the new position. */
static uint64_t check_play(char* game, int number, int move, struct noughts_status* status) {
  show(game);
  trail->moves[number] = move;
  trail->length = number + 1;
  enter(kGamePlay);
  *status = rules->play(game, move);
  return check_position(game, *status);
}

/* ---- The games ---- */

/* A game is played twice. The first time, other moves are tried on copies along the way, which
 * changes nothing unless the rules keep something outside Game. Returns its length. */
static int play_game(uint64_t seed, int is_repeat) {
  static uint64_t hashes[NOUGHTS_LONGEST_GAME + 1];
  static int* moves;
  if (moves == NULL) moves = malloc(kMostMoves * sizeof(int));
  char* game = calloc(rules->game_bytes, 1);
  trail->length = 0;
  show(game);
  enter(kGameStart);
  struct noughts_status status = rules->start(game, other_side);
  uint64_t hash = check_position(game, status);
  if (status.result != 0) stop(kStartsOver, status.result);

  for (int length = 0;; ++length) {
    if (ticks >= (other_side ? 1 : 2) * kTicksPerSecond) stop(kSound, 0);
    const int goes_on = status.result == 0 && length < NOUGHTS_LONGEST_GAME;
    const int count = goes_on ? check_moves(game, moves, &hash) : 0;
    if (is_repeat && hashes[length] != hash) stop(kNotRepeatable, 0);
    hashes[length] = hash;
    if (!goes_on) {
      free(game);
      return length;
    }
    seed = mix(seed, length);
    if (!is_repeat) {
      char* other = copy_of(game);
      check_play(other, length, moves[(seed >> 32) % count], &status);
      free(other);
    }
    char* next = copy_of(game);
    free(game);
    game = next;
    hash = check_play(game, length, moves[(uint32_t)seed % count], &status);
  }
}

int main(int argc, char** argv) {
  const int file = argc == 6 ? open(argv[1], O_RDWR | O_CREAT | O_TRUNC, 0600) : -1;
  if (file < 0 || ftruncate(file, sizeof *trail) != 0) return 2;
  trail = mmap(NULL, sizeof *trail, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
  if (trail == MAP_FAILED) return 2;
  cells = rules->rows * rules->columns;
  pieces = (int)strtol(argv[2], NULL, 10);
  buttons = (int)strtol(argv[3], NULL, 10);
  board = argv[4];
  other_side = argv[5][0] == '1';
  set_traps();

  for (int game = 0, left = other_side ? kEnoughPositions / 5 : kEnoughPositions; left > 0;
       ++game) {
    left -= play_game(game, 0);
    /* A fault that only a second run shows seldom hides for long. */
    if (game % 4 == 0) play_game(game, 1);
  }
  stop(kSound, 0);
}
