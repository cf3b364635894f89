// The noughts library: make or read games, train a player, ask it for moves, grade it and export
// it.
//
//     noughts::Games games = noughts::random_games(20000, {{"keep", "all"}, {"seed", "1"}});
//     noughts::Player player = noughts::train(games, {{"recipe", "retrograde"}});
//     std::cout << noughts::grade(player).text();
//     player.export_to("player.h");
//
// Failures throw a std::runtime_error whose message names the cause. A move is a cell or, with
// gravity, a column, counted from 0. In a rules file it is the number that the file gives it.
//
// Wherever rules are named, a path that ends in .c is a rules file. That is compiled and run, so
// pass only trusted text.

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace noughts {

/// The shortest way to a move. A Bot serves one thread at a time; different Bots are independent.
class Bot {
 public:
  /// `player` is a model or table file, "bundled", "random", "mcts", "heuristic", "minimax",
  /// "minimax:DEPTH" or "cmd:COMMAND", with any options, as in "bundled@level=3". `rules` is a name
  /// such as "connect4"; without it a file's own rules hold, or else tic-tac-toe's. A .pt file is a
  /// program, and so is a cmd: player: pass only trusted text.
  explicit Bot(const std::string& player, const std::string& rules = "");
  Bot(Bot&& other) noexcept;
  Bot& operator=(Bot&& other) noexcept;
  ~Bot();

  /// The move for a board in any spelling that `noughts infer` takes: a cell or, with gravity, a
  /// column, counted from 0. Nothing if the game is over. With equal counts X is to move. If the
  /// side that an Othello board names must pass, the move is the other side's.
  [[nodiscard]] std::optional<int> move(std::string_view board);
  /// The same for cells and a side, as Game::from_cells takes them.
  [[nodiscard]] std::optional<int> move(const std::vector<int>& cells,
                                        std::optional<int> side = {});

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// Inside the library, these names belong to classes of its own.
#ifndef NOUGHTS_INSIDE
inline
#endif
    namespace v1 {

/// Flags of the commands without their dashes, with their values as text: "on" or "off" for a flag
/// that has none, and a line for each of several files. Any other name is refused.
using Options = std::map<std::string, std::string>;

/// The name and the help of each option of "datagen", "records", "train", "grade", "arena",
/// "review", "export" or "player". A verb has all its command's flags, but for those such as --json
/// that say how to print.
[[nodiscard]] std::vector<std::pair<std::string, std::string>> options_of(const std::string& verb);

enum class Result { kGoesOn = 0, kFirstWins = 1, kSecondWins = 2, kDraw = 3 };

/// A game under way. A pass is not a move: after play(), side() says who is next.
class Game {
 public:
  /// `rules` is a name such as "connect4" or "hex", a size such as "4x4k4", or "mygame.c".
  explicit Game(const std::string& rules = "tictactoe");
  /// From a board in any spelling that `noughts infer` takes. `side` is for one that does not name
  /// it.
  [[nodiscard]] static Game from_board(std::string_view board,
                                       const std::string& rules = "tictactoe",
                                       std::optional<int> side = {});
  /// From what cells() and side() give. Othello needs the side, since its cells do not show it.
  [[nodiscard]] static Game from_cells(const std::vector<int>& cells, std::optional<int> side,
                                       const std::string& rules = "tictactoe");

  [[nodiscard]] std::string rules() const;
  /// Whether its rules are a C file, be it yours or one that is built in, such as "hex".
  [[nodiscard]] bool is_rules_file() const;
  [[nodiscard]] int rows() const;
  [[nodiscard]] int columns() const;
  /// Moves are numbered from 0 up to this.
  [[nodiscard]] int move_count() const;

  /// Row by row from the top: 0 empty, 1 the player who started, 2 the other. A rules file may have
  /// more pieces.
  [[nodiscard]] std::vector<int> cells() const;
  /// Who is to move, 1 or 2; 0 once the game is over.
  [[nodiscard]] int side() const;
  [[nodiscard]] std::vector<int> legal_moves() const;
  [[nodiscard]] Result result() const;

  /// Throws for an illegal move, and then changes nothing.
  void play(int move);
  /// The same for a move as people write it: "4" or "f5".
  void play(std::string_view move);
  [[nodiscard]] std::string move_name(int move) const;

  /// One line, such as "x...o...x". For a rules file it is the moves so far, which from_board and
  /// Bot take too.
  [[nodiscard]] std::string board() const;
  /// For a terminal.
  [[nodiscard]] std::string drawing() const;
  /// The moves so far. Nothing for a game that started from a board.
  [[nodiscard]] std::optional<std::vector<int>> history() const;

  /// Planes, rows and columns.
  [[nodiscard]] std::array<int, 3> observation_shape() const;
  /// What a network sees, with the pieces of `side`, 1 or 2, first. Only the side to move gets the
  /// planes of the moves and the features.
  [[nodiscard]] std::vector<std::int8_t> observation(int side) const;

  /// For another process of the same release. That must have loaded any rules file before, since
  /// from_bytes() compiles nothing. Games and Player have these two as well.
  [[nodiscard]] std::string bytes() const;
  [[nodiscard]] static Game from_bytes(std::string_view bytes);

 private:
  friend struct Access;
  struct State;
  explicit Game(std::shared_ptr<const State> state);
  std::shared_ptr<const State> state_;
};

/// For each game, and each move: what best play leads to for the side that makes it, or NaN if it
/// is not legal. That is 1, 0 or -1, and in Othello the final margin. It takes the option
/// time-limit, in seconds for one game, and throws past that, and for rules that have no solver.
[[nodiscard]] std::vector<double> solve(const std::vector<Game>& games,
                                        const Options& options = {});

/// Many games of one kind, which move together. One that ends starts again. Each pointer is to
/// size() rows. It serves one call at a time.
class Batch {
 public:
  /// It takes the option seed, for random_moves().
  Batch(const std::string& rules, std::size_t count, const Options& options = {});
  Batch(Batch&& other) noexcept;
  Batch& operator=(Batch&& other) noexcept;
  ~Batch();

  [[nodiscard]] std::size_t size() const;
  /// A copy. An index past the end throws std::out_of_range.
  [[nodiscard]] Game game(std::size_t index) const;

  /// Each row is Game::observation() for the side to move.
  void observe(std::int8_t* observations) const;
  /// Each row has Game::move_count() flags.
  void legal(bool* flags) const;
  /// Who is to move, 1 or 2.
  void sides(std::int8_t* sides) const;
  void random_moves(std::int64_t* moves);

  /// A reward is 1, 0 or -1, for the side that moved. An illegal move throws, and then no game
  /// moves.
  void step(const std::int64_t* moves, float* rewards, bool* done);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Finished games, in memory.
class Games {
 public:
  [[nodiscard]] std::string rules() const;
  [[nodiscard]] std::size_t size() const;
  /// An index past the end throws std::out_of_range.
  [[nodiscard]] std::vector<int> moves(std::size_t index) const;
  [[nodiscard]] Result result(std::size_t index) const;

  /// `count` of them, from the one at `first` on, in steps of `step`.
  [[nodiscard]] Games slice(std::size_t first, std::size_t count, std::ptrdiff_t step = 1) const;

  [[nodiscard]] std::string bytes() const;
  [[nodiscard]] static Games from_bytes(std::string_view bytes);

  /// With the options of records.
  void write(const std::string& path, const Options& options = {}) const;
  /// What the reader had to say of their file.
  [[nodiscard]] std::vector<std::string> notes() const;

 private:
  friend struct Access;
  struct State;
  explicit Games(std::shared_ptr<const State> state);
  std::shared_ptr<const State> state_;
};

/// Plays `count` games, with the options of datagen.
[[nodiscard]] Games random_games(std::uint64_t count, const Options& options = {});

/// With the options of records.
[[nodiscard]] Games read_games(const std::string& path, const Options& options = {});

/// Examples for a network of your own. Calls `visit` with each one's board, and a 0 or 1 for each
/// move. Options: labels ("backup", the default, or "winner") and input ("raw", "signed" or
/// "stones"). Returns any notes on the games.
std::vector<std::string> for_each_example(
    const Games& games,
    const std::function<void(const std::vector<std::int8_t>& board,
                             const std::vector<std::int8_t>& labels)>& visit,
    const Options& options = {});

/// Gets `count` inputs, one after another, and returns the numbers for each, one row after another.
using BatchFunction =
    std::function<std::vector<double>(const std::vector<std::int8_t>& inputs, std::size_t count)>;

/// Anything that chooses moves. Copies share one player, which serves one call at a time.
class Player {
 public:
  /// `name` is any PLAYER of the commands, such as "model.json" or "bundled@level=3". A .pt file is
  /// a program, and so is a cmd: player: pass only trusted text.
  /// With the options of player.
  explicit Player(const std::string& name, const Options& options = {});
  /// Your own network, whose inputs are observations. With the option gives=scores it returns a
  /// number for each move. With gives=values those are from -1 to 1, and it may return one for the
  /// position instead. It also takes rules, nodes, time, explore, name and seed.
  Player(const BatchFunction& function, const Options& options);

  /// A copy with these options changed: depth, nodes, time, skill, level, explore, input, name and
  /// seed. Any of the first five replaces all five. It does not read the player's file again.
  [[nodiscard]] Player with(const Options& options) const;

  [[nodiscard]] std::string name() const;
  [[nodiscard]] std::string rules() const;

  /// Nothing if the game is over.
  [[nodiscard]] std::optional<int> move(const Game& game);
  /// For each move, 0 where it is illegal. Nothing unless the player is a network that has them.
  [[nodiscard]] std::optional<std::vector<double>> probabilities(const Game& game);
  /// For each move, NaN where it is illegal. Nothing unless the player scores moves.
  [[nodiscard]] std::optional<std::vector<double>> values(const Game& game);

  /// The same for many games, one row after another. A finished game's row is all NaN.
  [[nodiscard]] std::optional<std::vector<double>> values(const std::vector<Game>& games);

  /// They hold its network or table. A .pt from elsewhere is read again, and a program started
  /// again.
  [[nodiscard]] std::string bytes() const;
  /// A player that is a function needs that again. The bytes may name a program, so pass only
  /// trusted ones.
  [[nodiscard]] static Player from_bytes(std::string_view bytes,
                                         const BatchFunction& function = {});

  /// With the options of export.
  void export_to(const std::string& path, const Options& options = {}) const;

  /// Remarks from loading or training it.
  [[nodiscard]] std::vector<std::string> notes() const;
  /// What `noughts train` gives with --json, --log and --plot. Empty unless train() made it.
  [[nodiscard]] std::string training_json() const;
  [[nodiscard]] std::string curve_csv() const;
  [[nodiscard]] std::string curve_svg() const;

 private:
  friend struct Access;
  struct State;
  explicit Player(std::shared_ptr<State> state);
  std::shared_ptr<State> state_;
};

/// With the options of train. Those that say how to read a file are for the second form.
[[nodiscard]] Player train(const Games& games, const Options& options = {});
[[nodiscard]] Player train(const std::vector<std::string>& files, const Options& options = {});
/// As `noughts train` with no FILE.
[[nodiscard]] Player train_on_own_games(const Options& options = {});

class Grade {
 public:
  /// One of the numbers in json(): "quickest", or "first.p_win".
  [[nodiscard]] double number(const std::string& key) const;
  /// "perfect", "never loses", "no loss seen", "can be beaten", or "error" after an illegal move.
  [[nodiscard]] std::string verdict() const;
  /// What `noughts grade` prints with --json, and without.
  [[nodiscard]] std::string json() const;
  [[nodiscard]] std::string text() const;
  /// What limits it, such as moves that a search could not prove.
  [[nodiscard]] std::vector<std::string> notes() const;

 private:
  friend struct Access;
  struct State;
  explicit Grade(std::shared_ptr<const State> state);
  std::shared_ptr<const State> state_;
};

/// With the options of grade. It throws if `require` is not met. The options that say how to load
/// a player are for the second form, whose `name` is as Player takes it.
[[nodiscard]] Grade grade(const Player& player, const Options& options = {});
[[nodiscard]] Grade grade(const std::string& name, const Options& options = {});

/// `function` gets boards, and returns a move for each, or a score for each move of each. On a
/// small board it is called once, with every position. What it throws comes through. It takes the
/// options rules, input and name too.
[[nodiscard]] Grade grade(const BatchFunction& function, const Options& options = {});

/// What a command prints with --json and without, what it says beside that, and its plot, if any.
struct Report {
  std::string json;
  std::string text;
  std::vector<std::string> notes;
  std::string svg;
};

/// A player, or a name as Player takes it.
using Entry = std::variant<Player, std::string>;

/// With the options of arena. It throws if a player fails.
[[nodiscard]] Report arena(const std::vector<Entry>& players, const Options& options = {});

/// With the options of review. The game is the option moves, or else is in `file`.
[[nodiscard]] Report review(const Entry& player, const Options& options,
                            const std::string& file = "");

/// While one lives, long calls on its thread report to `progress` often: a share from 0 to 1, and a
/// few words. It may throw to stop the call, and that exception comes through.
class Watcher {
 public:
  explicit Watcher(std::function<void(double share, const std::string& words)> progress);
  Watcher(const Watcher&) = delete;
  Watcher& operator=(const Watcher&) = delete;
  ~Watcher();

 private:
  friend struct Access;
  struct State;
  std::unique_ptr<State> state_;
};

[[nodiscard]] std::string version();

/// That of the LibTorch which .pt files and some recipes load on first use. Empty if there is none.
[[nodiscard]] std::string libtorch_version();

/// For a program that holds another LibTorch, since two in one process can crash it. From now on,
/// whatever needs ours throws with `message`.
void forbid_libtorch(const std::string& message);

}  // namespace v1
}  // namespace noughts
