#include "records/record_reader.hpp"

#include <algorithm>

#include "game/file/built_in.hpp"
#include "game/text/named_moves.hpp"
#include "game/text/transcript.hpp"
#include "support/input_file.hpp"
#include "support/limits.hpp"
#include "support/numbers.hpp"
#include "support/output_file.hpp"

namespace noughts {
namespace {

/// The extension that tells what a file holds: ".wtb" for "games.WTB.gz".
std::string data_extension(const std::string& path) {
  return file_extension(path.substr(0, path.size() - (file_extension(path) == ".gz" ? 3 : 0)));
}

/// Nothing for a table.
GameSource named_format(const std::string& path, LineReader& text, const Rules& rules,
                        RowTally& tally) {
  const std::string extension = data_extension(path);
  if (extension == ".wtb") return wthor_games(path, rules.bitboards("WTHOR"), tally);
  const std::string_view start = text.peek(limits::kLineBytes);
  if (start.substr(0, 64).find('\0') != kNowhere)
    fail("{}: this is a binary file, not text. Unpack it, or export it as CSV.", text.name());
  const std::string top = lower_case(trim(start).substr(0, 64));
  if (top.starts_with("<!doctype html") || top.starts_with("<html") || top.starts_with("<?xml"))
    fail("{}: this is a web page (HTML), not data. Download the raw file instead.", text.name());
  if (is_kaggle_episode(start))
    return kaggle_games(text, rules.bitboards("a Kaggle episode"), tally);
  if (starts_json(start)) return nullptr;
  if (extension == ".ggf" || is_ggf(start)) return ggf_games(text, rules.bitboards("GGF"), tally);
  if (extension == ".pgn" || extension == ".pdn" || is_pgn(start))
    return pgn_games(text, rules, tally);
  return nullptr;
}

std::optional<Move> move_named(const BitboardRules& rules, std::string_view name) {
  const std::string top = fmt::format("{}1", name.substr(0, 1));
  if (rules.gravity() && name.size() <= 2) name = top;
  const std::optional<int> cell = take_cell(rules, name);
  return name.empty() ? cell : std::nullopt;
}

/// Plays `moves` up to the first that is not legal, and says why that is not. Empty if all are.
std::string play_all(const Rules& rules, const std::vector<std::string>& moves, Game& game) {
  for (const std::string& name : moves) {
    if (rules.file() != nullptr) {
      try {
        play_named(rules.file()->definition(), game, name);
        continue;
      } catch (const RulesFault&) {
        throw;
      } catch (const Error& error) {
        return error.what();
      }
    }
    const std::optional<Move> move = move_named(*rules.bitboards(), name);
    if (!move)
      return fmt::format("move {} is {}, which is not a cell of {}.", game.record().length() + 1,
                         in_quotes(name), rules.name());
    if (!game.try_play(*move)) return game.why_illegal(*move, 0);
  }
  return "";
}

/// For `moves` that are not legal: what else they are, unless they merely hold a mistake.
std::string other_game_of(const BitboardRules& rules, const std::vector<std::string>& moves) {
  for (const BitboardRules& other : usual_games()) {
    Game game(other);
    if (other.notation().lettered && moves.size() > 4 && play_all(other, moves, game).empty())
      return advice_for_game(other.name());
  }
  const auto count_off = [&](const Grid& grid) {
    return std::ranges::count_if(
        moves, [&](std::string_view name) { return !take_cell(grid, name) || !name.empty(); });
  };
  if (rules.gravity() ? count_off(Grid(8, 8)) == std::ssize(moves) && moves[0].size() == 1
                      : count_off(rules) < 3)
    return "";
  for (const std::string& name : built_in_rules_names()) {
    const Rules other = Rules::parse(name);
    if (Game game(other); moves.size() > 4 && play_all(other, moves, game).empty())
      return advice_for_game(name);
  }
  if (4 * count_off(Grid(26, 26)) > std::ssize(moves))
    return "the moves are not cells such as f5, so this is a game that noughts lacks.";
  return count_off(Grid(8, 8)) > 0
             ? std::string(kLargerBoard)
             : fmt::format("the moves are not those of {}. Give their --rules.", rules.name());
}

}  // namespace

std::optional<Rules> rules_of_files(const std::vector<std::string>& paths) {
  for (const std::string& path : paths) {
    const std::string extension = data_extension(path);
    if (extension == ".wtb" || extension == ".ggf" || extension == ".obf") return Othello();
    if (extension == ".pdn") return Rules::parse("checkers");
  }
  return std::nullopt;
}

std::string advice_for_game(const std::string& name) {
  try {
    return fmt::format("this is a game of {0}. Use --rules {0}.", Rules::parse(name).name());
  } catch (const Error&) {
    return fmt::format("this is a game of {}, which noughts lacks.", in_quotes(name));
  }
}

RecordReader::RecordReader(const std::string& path, const Rules& rules,
                           const ReadingOptions& options, const Notes& notes)
    : text_(path),
      rules_(rules),
      checks_results_(options.result != ResultPlace::kNone),
      tally_(text_.name(), notes) {
  refuse_rules_file(path, "a file of games");
  tally_.skip_bad = options.skip_bad;
  tally_.advice = "Use --skip-bad to leave such games out.";
  games_ = named_format(path, text_, rules_, tally_);
  if (games_ && options.to_grade) fail("{} holds whole games, not positions.", text_.name());
  if (games_) return;
  if (const RulesFile* file = rules_.file()) {
    named_.emplace(text_, *file, options, tally_);
    return;
  }
  const BitboardRules& game = *rules_.bitboards();
  ReadingOptions settled = options;
  if (data_extension(path) == ".obf" && !options.columns && game.notation().shows_side)
    settled.columns = Layout::parse("obf");
  table_.emplace(path, text_, game, settled, tally_, notes);
  if (table_->layout() == Layout()) plain_.emplace(game);
}

bool RecordReader::next(GameRecord& game) {
  if (plain_ && table_->is_at_line()) {
    if (const std::size_t bytes = plain_->parse(text_.buffered().data(), game)) {
      text_.skip_line(bytes);
      tally_.take();
      return true;
    }
  }
  Record record;
  const bool found = next(record);
  game = record.game;
  return found;
}

bool RecordReader::next(LabelledPosition& position) {
  Record record;
  const bool found = next(record);
  position = record.position;
  return found;
}

bool RecordReader::next(Record& record) {
  std::optional<Record> found = table_ ? table_->next() : std::nullopt;
  if (const std::optional<GameRecord> game = named_ ? named_->next() : std::nullopt)
    found = {*game};
  for (std::optional<WrittenGame> game; games_ && !found && (game = games_());)
    found = check(*game);
  found ? tally_.take() : tally_.finish();
  record = found.value_or(Record());
  return found.has_value();
}

std::optional<Record> RecordReader::check(const WrittenGame& written) {
  if (!written.other_game.empty()) {
    tally_.leave_unused(written.other_game);
    return std::nullopt;
  }
  Game game(rules_);
  std::string fault = written.fault.empty() ? play_all(rules_, written.moves, game) : written.fault;
  if (!fault.empty() && written.fault.empty() && counts().data == 0 && rules_.file() == nullptr) {
    if (const std::string other = other_game_of(*rules_.bitboards(), written.moves); !other.empty())
      fail("{}: {}", place(), other);
  }
  if (fault.empty() && !game.outcome()) {
    tally_.leave_unfinished(game.record());
    return std::nullopt;
  }
  if (fault.empty() && checks_results_ && written.outcome && written.outcome != game.outcome())
    fault = fmt::format("the result contradicts the moves, by which {}.",
                        kOutcomePhrases.of(game.record().outcome));
  if (fault.empty()) return Record{game.record()};
  tally_.reject(fault);
  return std::nullopt;
}

GameRecord read_one_game(const std::string& path, const Rules& rules, const ReadingOptions& options,
                         std::uint64_t number, const Notes& notes) {
  struct Found {
    GameRecord game;
  };
  RecordReader reader(path, rules, options, notes);
  if (reader.holds_positions()) fail("{} holds positions, not games.", input_name(path));
  // A game keeps its number in the file, also after some that cannot be used.
  const auto count = [&counts = reader.counts()] {
    return counts.data + counts.unfinished + counts.unused + counts.skipped;
  };
  const auto take = [&](const GameRecord& game) {
    if (count() >= number) throw Found{game};
  };
  reader.keep_unfinished(take);
  try {
    for (GameRecord game; reader.next(game);) take(game);
  } catch (const Found& found) {
    if (count() == number) return found.game;
  }
  if (count() >= number) {
    fail("{}: game {} is bad, or is of another variant or start. 'noughts records' says which.",
         input_name(path), thousands(number));
  }
  fail("{} has {}, and so no game {}.", input_name(path), count_of(count(), "game"),
       thousands(number));
}

}  // namespace noughts
