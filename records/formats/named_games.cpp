#include "records/formats/named_games.hpp"

#include <algorithm>

#include "game/text/named_moves.hpp"
#include "records/record.hpp"
#include "support/escaping.hpp"
#include "support/numbers.hpp"
#include "support/unicode.hpp"

namespace noughts {
namespace {

constexpr std::string_view kAroundNames = " \t,;|[]()\"'";

std::vector<Role> columns_given(const ReadingOptions& options) {
  if (options.first_cell || options.to_move)
    fail("the moves of a rules file are names, so --first-cell and --to-move do not apply.");
  std::vector<Role> columns =
      options.columns ? options.columns->columns : std::vector{Role::kMoves};
  if (options.result == ResultPlace::kFirst) columns.insert(columns.begin(), Role::kResult);
  if (options.index) columns.insert(columns.begin(), Role::kSkip);
  const auto is_known = [](Role role) {
    return role == Role::kSkip || role == Role::kMoves || role == Role::kResult;
  };
  if (!std::ranges::all_of(columns, is_known) || std::ranges::count(columns, Role::kMoves) != 1)
    fail("a rules file has whole games only, whose --columns are moves, result and skip.");
  return columns;
}

/// "moves", or "move" with any number.
bool names_moves(const std::string& name) {
  return name == "moves" || name == "transcript" || trim(name, "0123456789_ ") == "move";
}

void require_agreement(const std::vector<std::string>& results, Outcome outcome) {
  for (const std::string& result : results) {
    const std::optional<Verdict> verdict = verdict_of(lower_case(result));
    if (!verdict)
      fail("{} comes after the game has ended, and is not a result. Write win, lose or draw.",
           in_quotes(result));
    if (!agrees(*verdict, Mark::kX, outcome))
      fail("the label {} contradicts the moves, by which {}.", in_quotes(result),
           kOutcomePhrases.of(outcome));
  }
}

/// Plays the moves in `field`, and adds its other words to `results`.
void play_field(const RulesDefinition& rules, std::string_view field, Game& game,
                std::vector<std::string>& results) {
  for (const std::string_view written : split_words(field, kAroundNames)) {
    const std::string_view word = game.outcome() ? written : without_move_number(written);
    if (word.empty()) continue;
    const bool is_ending = verdict_of(lower_case(word)) || lower_case(word).starts_with("resign");
    if (game.outcome() || (is_ending && !named_move(rules, game, word))) {
      results.emplace_back(word);
    } else {
      play_named(rules, game, word);
    }
  }
}

}  // namespace

NamedGameReader::NamedGameReader(LineReader& text, const RulesFile& rules,
                                 const ReadingOptions& options, RowTally& tally)
    : text_(text),
      rules_(rules),
      tally_(tally),
      columns_(columns_given(options)),
      are_given_(columns_.size() > 1),
      checks_result_(options.result != ResultPlace::kNone),
      awaits_header_(options.header) {
  if (options.to_grade || options.as_player)
    std::ignore = Rules(rules).bitboards("a table of positions");
}

std::optional<GameRecord> NamedGameReader::next() {
  while (const std::optional<std::string_view> line = text_.next()) {
    tally_.line = text_.line();
    at_place(tally_.place(), [&] { require_text(*line); });
    const std::string text = fold_to_ascii(*line);
    const std::string_view content = trim(text, kAroundNames);
    if (content.empty() || starts_comment(content)) {
      tally_.ignore(content.empty() ? &RowCounts::empty : &RowCounts::comment, line->size());
      continue;
    }
    const Fields fields = written_fields(text);
    try {
      if (!std::exchange(awaits_header_, false)) {
        // Players' own lines have spaces alone, and most stop at a resignation.
        const Game game = read_game(fields, text.find_first_of(",;\t|") == kNowhere);
        if (game.outcome()) return game.record();
        tally_.leave_unfinished(game.record());
        continue;
      }
      take_header(fields);
    } catch (const RulesFault&) {
      throw;
    } catch (const Error& error) {
      if (!take_header(fields)) {
        tally_.reject(error.what());
        continue;
      }
    }
    tally_.ignore(&RowCounts::header, line->size());
  }
  return std::nullopt;
}

bool NamedGameReader::take_header(const Fields& fields) {
  std::vector<Role> columns;
  for (const std::string& field : fields) {
    const std::string name = lower_case(trim(field));
    if (!names_moves(name)) {
      columns.push_back(name == "result" ? Role::kResult : Role::kSkip);
    } else if (columns.empty() || columns.back() != Role::kMoves) {
      columns.push_back(Role::kMoves);
    }
  }
  if (std::ranges::count(columns, Role::kMoves) == 1) {
    // What a spreadsheet adds to a short row is no column.
    for (auto field = fields.rbegin(); trim(*field).empty(); ++field) columns.pop_back();
    if (!are_given_) columns_ = columns;
    return true;
  }
  // A title has words, and names no cell or button.
  const RulesDefinition& game = rules_.definition();
  const std::string text = join(fields, " ");
  const auto is_name = [&](std::string_view word) {
    const auto is_it = [&](const std::string& name) {
      return lower_case(name) == lower_case(word);
    };
    return std::ranges::any_of(game.cell_names, is_it) || std::ranges::any_of(game.buttons, is_it);
  };
  const auto is_word = [](std::string_view word) {
    return word.size() > 2 && std::ranges::all_of(word, is_letter) && !verdict_of(lower_case(word));
  };
  const std::vector<std::string_view> words = split_words(text, " \t-=");
  return tally_.counts().data + tally_.counts().skipped == 0 &&
         std::ranges::any_of(words, is_word) && std::ranges::none_of(words, is_name);
}

Game NamedGameReader::read_game(const Fields& fields, bool may_stop_early) const {
  const auto before =
      static_cast<std::size_t>(std::ranges::find(columns_, Role::kMoves) - columns_.begin());
  const std::size_t after = columns_.size() - 1 - before;
  std::size_t width = fields.size();
  while (width > columns_.size() && trim(fields[width - 1]).empty()) --width;
  if (width <= before)
    fail("the row has {}, where {} are expected.", count_of(width, "field"), columns_.size());

  // The moves end where the game does, and what follows in their fields can only be the result.
  Game game(rules_);
  std::vector<std::string> results;
  std::size_t field = before;
  for (; field < width && !game.outcome(); ++field)
    play_field(rules_.definition(), fields[field], game, results);
  if (!game.outcome() && may_stop_early && game.record().length() > 0) return game;
  if (!game.outcome())
    fail("the game is unfinished after {}.", count_of(game.record().length(), "move"));
  const std::size_t first_after = std::max(field, width - std::min(after, width));
  for (std::size_t at = 0; at < width; ++at) {
    const Role role = at < before        ? columns_[at]
                      : at < field       ? Role::kSkip
                      : at < first_after ? Role::kResult
                                         : columns_[before + 1 + at - first_after];
    if (role == Role::kResult && !trim(fields[at]).empty()) results.emplace_back(trim(fields[at]));
  }
  if (checks_result_) require_agreement(results, *game.outcome());
  return game;
}

}  // namespace noughts
