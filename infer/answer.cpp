#include "infer/answer.hpp"

#include <array>
#include <charconv>
#include <cmath>

#include "game/text/board_drawing.hpp"
#include "game/text/board_text.hpp"
#include "game/text/game_text.hpp"
#include "search/solver.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

// This JSON is written by hand, since a stream may want a million lines of it. It holds no text
// but our own.

/// The moves that are not `meant` get null, and so does -inf.
void append_list(std::string& json, const std::vector<float>& values,
                 const std::function<bool(Move)>& meant = {}) {
  for (Move move = 0; move < std::ssize(values); ++move) {
    json += move == 0 ? '[' : ',';
    if ((meant && !meant(move)) || !std::isfinite(values[move])) {
      json += "null";
      continue;
    }
    std::array<char, 32> buffer{};
    const std::string_view number(
        buffer.data(),
        std::to_chars(buffer.data(), buffer.data() + buffer.size(), values[move]).ptr);
    json += number;
    if (number.find_first_of(".e") == std::string_view::npos) json += ".0";
  }
  json += ']';
}

std::string name_member(const Rules& rules, Move move) {
  return rules.names_moves() ? fmt::format(R"(,"name":"{}")", rules.move_name(move, 0)) : "";
}

/// The moves of a rules file have no room on its board, so the best are listed.
std::string best_moves_text(const Rules& rules, const Answer& answer) {
  constexpr std::size_t kMostShown = 6;
  const std::vector<float>& values = answer.evaluation.values;
  MoveList moves = answer.game.legal_moves();
  std::ranges::stable_sort(moves, std::greater(), [&](Move move) { return values[move]; });
  std::vector<std::string> shown;
  for (const Move move : std::span(moves).first(std::min(kMostShown, moves.size())))
    shown.push_back(fmt::format("{} {:+.2f}", rules.move_name(move, 0), values[move] + 0.0F));
  return fmt::format("Its highest values: {}\n", join(shown, ", "));
}

std::string explanation(const Player& player, const Answer& answer, int first_cell) {
  const BitboardRules& rules = *player.rules().bitboards();
  const Position position = answer.game.position();
  const std::string noun = rules.notation().lettered ? "" : std::string(rules.move_noun()) + ' ';
  std::string text;
  for (const Move move : Members(rules.legal_moves(position))) {
    const std::string line =
        fmt::format("  {}{:>2}  {:<10}  {}", noun, rules.move_name(move, first_cell),
                    prospect_text(rules, position, answer.solved[move]),
                    move == answer.move ? "<- chosen" : "");
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return fmt::format("\nIn best play, for {}{}:\n{}",
                     side_text(player.rules(), answer.game.side(), answer.starter),
                     counts_margin(rules) ? "" : ", counting both sides' moves", text);
}

}  // namespace

std::vector<std::string> captions_of(Shows shows, const Evaluation& evaluation) {
  std::vector<std::string> captions;
  if (shows == Shows::kNothing) return captions;
  for (const float value : evaluation.values) {
    captions.push_back(shows == Shows::kScores ? fmt::format("{:+.2f}", value + 0.0F)
                                               : fmt::format("{:.0f}%", 100 * value));
  }
  for (const Move move : Members(evaluation.undecided)) captions[move] = "?";
  return captions;
}

std::string prospect_text(const BitboardRules& rules, Position position, int score) {
  if (!counts_margin(rules))
    return fmt::format("{} in {}", result_word(score), moves_to_end(rules, position, score));
  return score == 0 ? "draw" : fmt::format("{} by {}", result_word(score), std::abs(score));
}

std::string answer_json(const Player& player, const Answer& answer, int first_cell) {
  const Rules& rules = player.rules();
  const Game& game = answer.game;
  const Mark to_move = game.side() == Side::kFirst ? answer.starter : other(answer.starter);
  std::string json = fmt::format(R"({{"board":"{}","to_move":"{}","move":{}{},"probabilities":)",
                                 position_text(game, answer.starter), kMarkNames.of(to_move),
                                 answer.move + first_cell, name_member(rules, answer.move));
  if (player.shows() == Shows::kProbabilities) {
    append_list(json, answer.evaluation.values);
  } else {
    json += "null";
  }
  if (player.shows() == Shows::kScores) {
    append_list(json += R"(,"scores":)", answer.evaluation.values, [&](Move move) {
      return game.is_legal(move) && !contains(Members(answer.evaluation.undecided), move);
    });
  }
  if (const auto& search = answer.evaluation.search) {
    std::vector<Move> line = search->line;
    for (Move& move : line) move += first_cell;
    json += fmt::format(R"(,"depth":{},"nodes":{},"line":[{}])", search->depth, search->nodes,
                        join(line, ","));
  }
  if (answer.evaluation.unproved()) json += R"(,"proved":false)";
  if (!answer.unmasked.empty()) append_list(json += R"(,"unmasked":)", answer.unmasked);
  if (!answer.solved.empty()) {
    std::vector<std::string> moves;
    for (const Move move : game.legal_moves()) {
      const int score = answer.solved[move];
      const std::string length = counts_margin(rules)
                                     ? "null"
                                     : std::to_string(moves_to_end(rules, game.position(), score));
      moves.push_back(fmt::format(R"({{"move":{}{},"result":"{}","moves":{},"score":{}}})",
                                  move + first_cell, name_member(rules, move), result_word(score),
                                  length, score));
    }
    json += fmt::format(R"(,"explain":[{}])", join(moves, ","));
  }
  return json + "}\n";
}

std::string answer_text(const Player& player, const Answer& answer, int first_cell, bool colour) {
  const Rules& rules = player.rules();
  std::string text =
      draw_game(answer.game,
                {captions_of(player.shows(), answer.evaluation), answer.move, colour, first_cell},
                answer.starter);
  text +=
      fmt::format("\n{} plays {}\n", side_text(player.rules(), answer.game.side(), answer.starter),
                  move_text(rules, answer.move, first_cell));
  if (rules.file() != nullptr && player.shows() == Shows::kScores)
    text += best_moves_text(rules, answer);
  if (const auto& search = answer.evaluation.search) {
    std::vector<std::string> line;
    for (const Move move : search->line) line.push_back(rules.move_name(move, first_cell));
    text += fmt::format("It looked {} ahead, in {}. Its best line: {}\n",
                        count_of(search->depth, "move"), count_of(search->nodes, "position"),
                        join(line, " "));
  }
  if (!answer.unmasked.empty()) {
    text += "\nThe network's output before masking:\n";
    text += draw_game(
        Game(rules),
        {captions_of(Shows::kProbabilities, {.values = answer.unmasked}), {}, colour, first_cell});
  }
  return answer.solved.empty() ? text : text + explanation(player, answer, first_cell);
}

}  // namespace noughts
