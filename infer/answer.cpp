#include "infer/answer.hpp"

#include <array>
#include <charconv>
#include <cmath>

#include "game/text/board_drawing.hpp"
#include "game/text/board_text.hpp"
#include "search/solver.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

// This JSON is written by hand, since a stream may want a million lines of it. It holds no text
// but our own.

/// The moves that are not in `meant` get null, and so does -inf.
void append_list(std::string& json, const std::vector<float>& values, MoveSet meant = ~MoveSet{0}) {
  for (Move move = 0; move < std::ssize(values); ++move) {
    json += move == 0 ? '[' : ',';
    std::array<char, 32> buffer{};
    const std::string_view number(
        buffer.data(),
        std::to_chars(buffer.data(), buffer.data() + buffer.size(), values[move]).ptr);
    const bool shown = has(meant, move) && std::isfinite(values[move]);
    json += shown ? number : "null";
    if (shown && number.find_first_of(".e") == std::string_view::npos) json += ".0";
  }
  json += ']';
}

std::string name_member(const Rules& rules, Move move) {
  return rules.notation().lettered ? fmt::format(R"(,"name":"{}")", rules.cell_name(move)) : "";
}

std::string explanation(const Player& player, const Answer& answer, int first_cell) {
  const Rules& rules = player.rules();
  const Position position = answer.board.position;
  const std::string noun = rules.notation().lettered ? "" : std::string(rules.move_noun()) + ' ';
  std::string text;
  for (const Move move : Members(rules.legal_moves(position))) {
    const std::string line =
        fmt::format("  {}{:>2}  {:<10}  {}", noun, rules.move_name(move, first_cell),
                    prospect_text(rules, position, answer.solved[move]),
                    move == answer.move ? "<- chosen" : "");
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return fmt::format("\nIn best play, for {}{}:\n{}", letter(answer.board.to_move()),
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

std::string prospect_text(const Rules& rules, Position position, int score) {
  if (!counts_margin(rules))
    return fmt::format("{} in {}", result_word(score), moves_to_end(rules, position, score));
  return score == 0 ? "draw" : fmt::format("{} by {}", result_word(score), std::abs(score));
}

std::string answer_json(const Player& player, const Answer& answer, int first_cell) {
  const Rules& rules = player.rules();
  const Position position = answer.board.position;
  std::string json =
      fmt::format(R"({{"board":"{}","to_move":"{}","move":{}{},"probabilities":)",
                  board_text(rules, answer.board), kMarkNames.of(answer.board.to_move()),
                  answer.move + first_cell, name_member(rules, answer.move));
  if (player.shows() == Shows::kProbabilities) {
    append_list(json, answer.evaluation.values);
  } else {
    json += "null";
  }
  if (player.shows() == Shows::kScores) {
    append_list(json += R"(,"scores":)", answer.evaluation.values,
                rules.legal_moves(position) & ~answer.evaluation.undecided);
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
    for (const Move move : Members(rules.legal_moves(position))) {
      const int score = answer.solved[move];
      const std::string length =
          counts_margin(rules) ? "null" : std::to_string(moves_to_end(rules, position, score));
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
      draw_board(rules, answer.board,
                 {captions_of(player.shows(), answer.evaluation), answer.move, colour, first_cell});
  text += fmt::format("\n{} plays {}\n", letter(answer.board.to_move()),
                      move_phrase(rules, answer.move, first_cell));
  if (const auto& search = answer.evaluation.search) {
    std::vector<std::string> line;
    for (const Move move : search->line) line.push_back(rules.move_name(move, first_cell));
    text += fmt::format("It looked {} ahead, in {}. Its best line: {}\n",
                        count_of(search->depth, "move"), count_of(search->nodes, "position"),
                        join(line, " "));
  }
  if (!answer.unmasked.empty()) {
    text += "\nThe network's output before masking:\n";
    text += draw_board(
        rules, {first_turn(rules)},
        {captions_of(Shows::kProbabilities, {.values = answer.unmasked}), {}, colour, first_cell});
  }
  return answer.solved.empty() ? text : text + explanation(player, answer, first_cell);
}

}  // namespace noughts
