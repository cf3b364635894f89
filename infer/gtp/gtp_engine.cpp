#include "infer/gtp/gtp_engine.hpp"

#include <algorithm>

#include "game/text/board_drawing.hpp"
#include "game/text/disc_board.hpp"
#include "game/text/move_list.hpp"
#include "game/text/transcript.hpp"
#include "infer/gtp/gtp_words.hpp"
#include "support/numbers.hpp"
#include "support/stopwatch.hpp"
#include "support/text.hpp"

namespace noughts {
namespace {

template <typename Value>
Value well_formed(const std::optional<Value>& argument) {
  if (!argument) fail("syntax error");
  return *argument;
}

/// The place in an array by Side.
std::size_t side_index(std::string_view colour) {
  return well_formed(colour_named(colour)) == Mark::kX ? 0 : 1;
}

GtpClock::Time time_of(std::string_view seconds, std::string_view moves) {
  return {well_formed(parse_number(seconds)), well_formed(parse_int(moves))};
}

}  // namespace

struct GtpEngine::Verb {
  std::string_view name;
  std::size_t arguments;
  std::string (*run)(GtpEngine& engine, Arguments arguments);
};

std::span<const GtpEngine::Verb> GtpEngine::verbs() {
  using Text = std::string;
  static constexpr auto kVerbs = std::to_array<Verb>({
      {"protocol_version", 0, [](GtpEngine&, Arguments) { return Text("2"); }},
      {"name", 0, [](GtpEngine&, Arguments) { return Text("noughts"); }},
      {"version", 0, [](GtpEngine&, Arguments) { return Text(NOUGHTS_VERSION); }},
      {"known_command", 1,
       [](GtpEngine&, Arguments words) {
         return Text(std::ranges::count(verbs(), words[0], &Verb::name) > 0 ? "true" : "false");
       }},
      {"list_commands", 0,
       [](GtpEngine&, Arguments) {
         std::vector<std::string_view> names;
         for (const Verb& verb : verbs()) names.push_back(verb.name);
         return join(names, "\n");
       }},
      {"quit", 0,
       [](GtpEngine& engine, Arguments) {
         engine.quit_ = true;
         return Text();
       }},
      // Quarry asks for these two, and its versions differ on the game's name.
      {"list_games", 0, [](GtpEngine&, Arguments) { return Text("Othello\nReversi"); }},
      {"set_game", 1,
       [](GtpEngine&, Arguments words) {
         if (words[0] != "othello" && words[0] != "reversi") fail("unsupported game");
         return Text();
       }},
      {"boardsize", 1,
       [](GtpEngine& engine, Arguments words) {
         if (well_formed(parse_int(words[0])) != engine.rules_.rows()) fail("unacceptable size");
         return engine.clear();
       }},
      {"clear_board", 0, [](GtpEngine& engine, Arguments) { return engine.clear(); }},
      {"komi", 1,
       [](GtpEngine&, Arguments words) {
         well_formed(parse_number(words[0]));
         return Text();
       }},
      {"time_settings", 3,
       [](GtpEngine& engine, Arguments words) {
         engine.clocks_.fill({well_formed(parse_number(words[0])), time_of(words[1], words[2])});
         return Text();
       }},
      {"time_left", 3,
       [](GtpEngine& engine, Arguments words) {
         engine.clocks_[side_index(words[0])].set_left(time_of(words[1], words[2]));
         return Text();
       }},
      {"play", 2, [](GtpEngine& engine, Arguments words) { return engine.play(words); }},
      {"genmove", 1,
       [](GtpEngine& engine, Arguments words) { return engine.generate(words[0], true); }},
      {"reg_genmove", 1,
       [](GtpEngine& engine, Arguments words) { return engine.generate(words[0], false); }},
      {"undo", 0,
       [](GtpEngine& engine, Arguments) {
         if (engine.history_.size() == 1) fail("cannot undo");
         engine.history_.pop_back();
         return Text();
       }},
      {"showboard", 0,
       [](GtpEngine& engine, Arguments) {
         const std::string drawing = draw_board(engine.rules_, {engine.game().turn()}, {});
         return '\n' +
                join(split_words(drawing, "\n"), "\n");  // An empty line would end the answer.
       }},
      {"final_score", 0, [](GtpEngine& engine, Arguments) { return engine.final_score(); }},
  });
  return kVerbs;
}

std::string GtpEngine::answer(std::string_view line) {
  const std::string text = without_controls(lower_case(line.substr(0, line.find('#'))));
  const std::vector<std::string_view> all = split_words(text);
  if (all.empty()) return "";
  const std::string_view id = std::ranges::all_of(all[0], is_digit) ? all[0] : "";
  const Arguments words = std::span(all).subspan(id.empty() ? 0 : 1);
  try {
    const auto verb = std::ranges::find(verbs(), words.empty() ? "" : words[0], &Verb::name);
    if (verb == verbs().end()) fail("unknown command");
    if (words.size() != 1 + verb->arguments) fail("syntax error");
    return fmt::format("={} {}\n\n", id, verb->run(*this, words.subspan(1)));
  } catch (const Error& error) {
    return fmt::format("?{} {}\n\n", id, error.what());
  }
}

bool GtpEngine::is_to_move(std::string_view colour) const {
  const Mark mark = well_formed(colour_named(colour));
  if (game().outcome()) return false;
  if (mark == Board{game().turn()}.to_move()) return true;
  Side last_mover = other(game().turn().side);
  for_each_move(rules_, game().record(), [&](const Turn& turn, Move) { last_mover = turn.side; });
  if (last_mover != game().turn().side)
    fail("illegal move: it is {}'s turn", kGtpColours.of(game().turn().side));
  return false;
}

std::string GtpEngine::clear() {
  history_.assign(1, Game(rules_));
  for (GtpClock& clock : clocks_) clock.restart();
  return "";
}

std::string GtpEngine::play(Arguments arguments) {
  Game next = game();
  const std::string_view name = arguments[1];
  std::string_view after_pass = name;
  take_passes(after_pass);
  const bool is_vertex = is_letter(name[0]) && parse_int(name.substr(1));
  if (!after_pass.empty() && !is_vertex) fail("syntax error");
  const bool moves = is_to_move(arguments[0]);
  if (moves ? !next.try_play(parse_move(rules_, name, 0).value_or(-1)) : is_vertex)
    fail("illegal move");
  history_.push_back(next);
  return "";
}

std::string GtpEngine::generate(std::string_view colour, bool keep) {
  Game next = game();
  std::string name = "pass";
  if (is_to_move(colour)) {
    GtpClock& clock = clocks_[side_index(colour)];
    player_.allow_seconds(
        clock.seconds_for_move((rules_.cells() - next.position().marks()) / 2 + 1));
    if (player_.samples()) player_.reseed(random_.bits());
    const Stopwatch stopwatch;
    const Evaluation evaluation = player_.evaluate(next);
    if (evaluation.resigns) return "resign";
    if (keep) clock.spend(stopwatch.seconds());
    const Move move = choose_move(player_, next, evaluation, explore_, random_);
    next.play(move);
    name = rules_.cell_name(move);
  }
  if (keep) history_.push_back(next);
  return name;
}

std::string GtpEngine::final_score() const {
  if (!game().outcome()) fail("cannot score");
  if (game().outcome() == Outcome::kDraw) return "0";
  return fmt::format("{}+{}", game().outcome() == Outcome::kFirstWins ? 'B' : 'W',
                     std::abs(rules_.margin(game().position())));
}

}  // namespace noughts
