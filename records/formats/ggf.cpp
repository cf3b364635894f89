// GGF, the format of the GGS server: (;GM[Othello]TY[8]BO[8 ...]B[f5//1.2]W[d6]...;)

#include "game/text/board_text.hpp"
#include "records/formats/formats.hpp"
#include "support/numbers.hpp"

namespace noughts {
namespace {

/// `board` is the value of BO: the size, the cells and the side to move.
std::string why_not_the_start(const BitboardRules& rules, std::string_view board) {
  const std::string_view size = board.substr(0, board.find(' '));
  if (parse_int(size) != rules.rows())
    return advice_for_game(fmt::format("othello{}", size == "8" ? "" : size));
  const auto plain = [](std::string_view text) {
    return replace_all(lower_case(join(split_words(text), "")), "*", "x");
  };
  if (plain(board.substr(size.size())) == plain(board_text(rules, {first_turn(rules)}))) return "";
  return "the game does not begin at the usual start.";
}

/// `key` and `value` are in lower case.
void add_property(const BitboardRules& rules, std::string_view key, std::string_view value,
                  WrittenGame& game) {
  if (!game.other_game.empty()) return;
  const std::string_view move = value.substr(0, value.find('/'));
  if (key == "gm" && (value != "othello" || rules.as<Othello>() == nullptr)) {
    game.other_game = advice_for_game(std::string(value));
  } else if (key == "ty" && !parse_int(value)) {
    game.other_game = fmt::format("the variant {} is one that noughts lacks.", in_quotes(value));
  } else if (key == "bo") {
    game.other_game = why_not_the_start(rules, value);
  } else if (const auto margin = parse_number(value); key == "re" && margin) {
    game.outcome = outcome_of_lead(*margin);  // After :r, :t or :s, the board did not decide.
  } else if ((key == "b" || key == "w") && move != "pa" && move != "pass") {
    game.moves.emplace_back(move);
  }
}

/// `text` starts with the game's opening bracket.
WrittenGame take_ggf_game(const BitboardRules& rules, std::string_view& text) {
  std::string_view rest = trim(text.substr(2, text.find("(;GM[", 2) - 2));
  WrittenGame game;
  for (; !rest.starts_with(";)"); rest = trim(rest)) {
    const std::size_t open = rest.find('[');
    const std::size_t close = rest.find(']', open);
    if (close == kNowhere) {
      text.remove_prefix(std::min(text.find("(;GM[", 2), text.size()));
      return {.fault = "the game is cut short, or is not a run of KEY[value] up to ';)'."};
    }
    add_property(rules, lower_case(trim(rest.substr(0, open))),
                 lower_case(trim(rest.substr(open + 1, close - open - 1))), game);
    rest.remove_prefix(close + 1);
  }
  text.remove_prefix(rest.data() - text.data());
  return game;
}

}  // namespace

bool is_ggf(std::string_view start) { return start.find("(;GM[") != kNowhere; }

GameSource ggf_games(LineReader& text, const BitboardRules& rules, RowTally& tally) {
  return [&]() -> std::optional<WrittenGame> {
    for (std::size_t skipped = 0; text.peek(2) != "(;"; text.skip(1)) {
      if (text.peek(1).empty()) return std::nullopt;
      if (++skipped > limits::kBytesWithoutData)
        fail("{}: no game starts within the limit of {} MiB.", text.place(text.line() + 1),
             limits::kBytesWithoutData >> 20);
    }
    return take_game(text, tally, [&](auto& rest) { return take_ggf_game(rules, rest); });
  };
}

}  // namespace noughts
