// GGF, the format of the GGS server: (;GM[Othello]TY[8]BO[8 ...]B[f5//1.2]W[d6]...;)

#include "game/text/board_text.hpp"
#include "records/formats/formats.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

/// `board` is the value of BO: the size, the cells and the side to move.
std::string why_not_the_start(const Rules& rules, std::string_view board) {
  const std::string_view size = board.substr(0, board.find(' '));
  if (parse_int(size) != rules.rows())
    return advice_for_game(fmt::format("othello{}", size == "8" ? "" : size));
  const auto plain = [](std::string_view text) {
    return replace_all(lower_case(join(split_words(text), "")), "*", "x");
  };
  if (plain(board.substr(size.size())) == plain(board_text(rules, {first_turn(rules)}))) return "";
  return "the game does not begin at the usual start.";
}

/// `text` lies between the game's brackets, in lower case.
WrittenGame ggf_game(const Rules& rules, std::string_view text) {
  WrittenGame game;
  const auto is_other = [&](const std::string& cause) {
    if (game.other_game.empty()) game.other_game = cause;
  };
  for (std::size_t end = 0; !(text = trim(text)).empty(); text.remove_prefix(end + 1)) {
    const std::size_t open = text.find('[');
    end = text.find(']', open);
    if (end == kNowhere) return {.fault = in_quotes(text) + " is not of the form KEY[value]."};
    const std::string_view key = trim(text.substr(0, open));
    const std::string_view value = trim(text.substr(open + 1, end - open - 1));
    if (key == "gm" && (value != "othello" || rules.as<Othello>() == nullptr)) {
      is_other(advice_for_game(std::string(value)));
    } else if (key == "ty" && !parse_int(value)) {
      is_other(
          fmt::format("the game is of the variant {}, which noughts lacks.", in_quotes(value)));
    } else if (key == "bo") {
      is_other(why_not_the_start(rules, value));
    } else if (const auto margin = parse_number(value); key == "re" && margin) {
      game.outcome = outcome_of_lead(*margin);  // After :r, :t or :s, the board did not decide.
    } else if (key == "b" || key == "w") {
      const std::string_view move = value.substr(0, value.find('/'));
      if (move != "pa" && move != "pass") game.moves.emplace_back(move);
    }
  }
  return game;
}

}  // namespace

bool is_ggf(std::string_view start) { return start.find("(;GM[") != kNowhere; }

GameSource ggf_games(LineReader& text, const Rules& rules, RowTally& tally) {
  return [&]() -> std::optional<WrittenGame> {
    for (std::size_t skipped = 0; text.peek(2) != "(;"; text.skip(1)) {
      if (text.peek(1).empty()) return std::nullopt;
      if (++skipped > limits::kBytesWithoutData)
        fail("{}: no game starts within the limit of {} MiB.", text.place(text.line() + 1),
             limits::kBytesWithoutData >> 20);
    }
    tally.line = text.line() + 1;
    text.skip(2);
    const std::string_view ahead = text.peek(kGameBytes);
    // A name or a comment may hold the brackets too, but not after the end of a value.
    std::size_t end = ahead.find(";)");
    while (end != kNowhere && end > 0 && !trim(ahead.substr(0, end)).ends_with(']'))
      end = ahead.find(";)", end + 1);
    const std::string_view inside = ahead.substr(0, end);
    if (const std::size_t next = inside.find("(;GM["); next != kNowhere || end == kNowhere) {
      if (next == kNowhere && ahead.size() == kGameBytes)
        fail("{}: the game is longer than the limit of {} KiB.", tally.place(), kGameBytes >> 10);
      text.skip(std::min(next, ahead.size()));
      return WrittenGame{.fault = "the game is cut short: it has no ';)' at its end."};
    }
    WrittenGame game = ggf_game(rules, lower_case(inside));
    text.skip(end);
    return game;
  };
}

}  // namespace noughts
