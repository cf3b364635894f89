#include "game/file/check.hpp"

#include <array>
#include <fstream>

#include "game/file/trail.h"
#include "game/text/piece_drawing.hpp"
#include "support/escaping.hpp"
#include "support/numbers.hpp"
#include "support/text.hpp"

namespace noughts {
namespace {

static_assert(NOUGHTS_MOST_CELLS == kLongestSide * kLongestSide &&
              NOUGHTS_LONGEST_GAME == kLongestGame);

struct CheckerRun {
  noughts_trail trail{};
  std::string output;
};

CheckerRun run_checker(const Workshop& workshop, const RulesDefinition& rules, bool other_side) {
  std::string board;
  for (int cell = 0; cell < rules.cells(); ++cell) board += rules.is_on_board(cell) ? '1' : '0';
  CheckerRun run;
  run.output = workshop
                   .run(fmt::format("LD_PRELOAD= UBSAN_OPTIONS= "
                                    "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:"
                                    "handle_sigtrap=1:quarantine_size_mb=1:malloc_context_size=0:"
                                    "redzone=512 ./checker trail {} {} {} {:d}",
                                    rules.pieces.size(), rules.buttons.size(), board, other_side))
                   .text;
  std::ifstream(workshop.folder() / "trail", std::ios::binary)
      .read(reinterpret_cast<char*>(&run.trail), sizeof run.trail);
  return run;
}

/// What follows the first `start` in `text`, up to one of `ends`.
std::string_view after(std::string_view text, std::string_view start, std::string_view ends) {
  const std::size_t at = text.find(start);
  if (at == kNowhere) return "";
  text.remove_prefix(at + start.size());
  return text.substr(0, text.find_first_of(ends));
}

/// What a function did, by the report of a sanitizer.
std::string sanitizers_finding(std::string_view report) {
  if (const std::string_view words = after(report, "runtime error: ", "\n"); !words.empty()) {
    const bool reaches = words.find("out of bounds") != kNowhere;
    return fmt::format("{}: {}", reaches ? "reads or writes out of bounds" : "crashes, or may",
                       printable(words));
  }
  const std::string_view kind = after(report, "AddressSanitizer: ", " \n");
  if (kind == "stack-overflow") return "crashes: it calls itself without end, or has a huge array";
  if (kind == "heap-use-after-free")
    return "keeps state outside Game: it follows a pointer, and Game may hold none";
  if (kind.ends_with("flow") || kind == "unknown-crash") {
    return fmt::format("{} out of bounds, past an end of an array",
                       report.find("WRITE of size") != kNowhere ? "writes" : "reads");
  }
  return kind.empty() ? "crashes, or ends the program"
                      : fmt::format("crashes ({})", printable(kind));
}

/// What follows the function's name.
std::string cause_of(const CheckerRun& run, const RulesDefinition& rules) {
  const long long number = run.trail.number;
  switch (run.trail.fault) {
    case kEndlessLoop:
      return "is in an endless loop, or takes more than a second";
    case kWritesVariable:
      return "keeps state outside Game: it writes to a static or global variable. Move that into "
             "Game or into the function, or make it const";
    case kNotRepeatable:
      return "keeps state outside Game: the same moves give another position the second time. "
             "There may be no chance, no pointer, and no variable that is read before it is set";
    case kChangesGame:
      return "changes the Game, which only game_play may do";
    case kStartsOver:
      return fmt::format("sets the result to {}, so the game is over before its first move",
                         number);
    case kNoMove:
      return "gives no move, and yet there is no result. Let game_play set the result when the "
             "next side cannot move, or give the turn to the other side";
    case kBadCount:
      return fmt::format("returns {}, which is out of range: there may be 1 to {} moves", number,
                         thousands(kMostMoves));
    case kBadMove:
      return fmt::format(
          "gives the move {}, which is out of range. A move is a cell from 0 to {}, a GAME_STEP, "
          "or the GAME_BUTTON of a word in GAME_BUTTONS",
          number, rules.cells() - 1);
    case kMoveOffBoard:
      return fmt::format(
          "gives the move {}, which is out of range: GAME_CELL_NAMES says that its cell is not "
          "part of the board",
          number);
    case kRepeatedMove:
      return fmt::format("gives a repeated move: {} comes twice",
                         rules.name_of(static_cast<Move>(number)));
    case kBadPiece:
      return fmt::format("puts {} into cells[{}], a piece that is out of range: GAME_PIECES has {}",
                         static_cast<int>(static_cast<signed char>(run.trail.cells[number])),
                         number, count_of(rules.pieces.size(), "symbol"));
    case kBadSide:
      return fmt::format("sets the side to {}, which is out of range: it must be 1 or 2", number);
    case kBadResult:
      return fmt::format("sets the result to {}, which is out of range: it must be 0 to 3", number);
    case kBadFeature:
      return fmt::format("sets a bit of bits[{}] that is out of range: GAME_FEATURES is {}", number,
                         rules.features);
    default:
      return sanitizers_finding(run.output);
  }
}

[[noreturn]] void report_fault(const std::string& name, const CheckerRun& run,
                               const RulesDefinition& rules) {
  constexpr std::array kFunctions{"", "game_start", "game_moves", "game_play", "game_features"};
  const noughts_trail& trail = run.trail;
  if (trail.function == kNoFunction)
    fail("{}: the checker does not start: {}", name,
         printable(after("\n" + run.output, "\n", "\n")));
  const std::string_view line = after(run.output, "/rules.c:", ": \n");
  std::vector<std::string> moves;
  for (const Move move : std::span(trail.moves, std::clamp(trail.length, 0, kLongestGame)))
    moves.push_back(rules.name_of(move));
  fail("{}{}{}: {} {}.\n{}\n\n{}", name, line.empty() ? "" : ":", printable(line),
       kFunctions.at(trail.function), cause_of(run, rules),
       moves.empty() ? "This is at the start." : "These moves lead there: " + join(moves, " "),
       trim(draw_pieces(rules, {trail.cells, trail.cells + rules.cells()}), "\n"));
}

}  // namespace

RulesFacts check_rules(const Workshop& workshop, const RulesDefinition& rules) {
  workshop.compile_checker();
  const CheckerRun run = run_checker(workshop, rules, false);
  const noughts_trail& trail = run.trail;
  if (trail.fault != kSound) report_fault(workshop.name(), run, rules);
  // A step may be too rare for random games.
  return {.has_steps = trail.has_steps != 0 || rules.compiled->uses_of_step > 0,
          .either_side_can_start = run_checker(workshop, rules, true).trail.fault == kSound};
}

}  // namespace noughts
